/* Cells. A layer of the baseline lists those that differ, each with what it replaced. Any other is written whole.
 *
 * Applying first reads and checks the cells of all maps, and writes them last. Writing makes rules run, which is
 * the dearest part, and needs all layers to be in place. */
#include "base/sort.h"
#include "map/rules.h"
#include "saves/changes.h"

enum {
    FURTHEST_CHUNK = KL_MAX_CELL_COORD >> KL_CHUNK_SHIFT
};

static const kilim_cell no_cells[KL_CHUNK_CELLS];

static const kilim_cell *chunk_at(const kilim_layer *layer, int x, int y)
{
    const kilim_cell *cells = kl_cells_find_chunk(&layer->cells, x, y);
    return cells ? cells : no_cells;
}

/* Where the last chunk lay, as each is given by the way from there. */
typedef struct layer_writer {
    kl_change_writer *writer;
    const kilim_layer *layer;
    kilim_coord last;
    bool is_whole, has_begun;
} layer_writer;

static void begin_layer(layer_writer *self)
{
    kl_encode_layer(self->writer, self->layer);
    kl_encode_unsigned(self->writer->out, self->is_whole);
    self->has_begun = self->writer->is_played = true;
}

static void put_chunk(layer_writer *self, int x, int y, const kilim_cell *old)
{
    kl_encoder *out = self->writer->out;
    const kilim_cell *cells = chunk_at(self->layer, x, y);
    unsigned count = 0;
    for (int i = 0; i < KL_CHUNK_CELLS; i++) count += cells[i] != old[i];
    if (!count) return;
    if (!self->has_begun) begin_layer(self);
    kl_encode_unsigned(out, count);
    kl_encode_signed(out, x - self->last.x);
    kl_encode_signed(out, y - self->last.y);
    self->last = (kilim_coord){x, y};
    for (int i = 0, next = 0; i < KL_CHUNK_CELLS; i++) {
        if (cells[i] == old[i]) continue;
        if (count < KL_CHUNK_CELLS) kl_encode_unsigned(out, (uint64_t)(i - next));
        next = i + 1;
        kl_encode_cell(self->writer, cells[i]);
        if (!self->is_whole) kl_encode_cell(self->writer, old[i]);
    }
}

static void put_all_chunks(layer_writer *self)
{
    const kilim_allocator *allocator = self->writer->out->arena.allocator;
    const kl_cells *cells = &self->layer->cells;
    if (cells->count || !kl_layer_is_added(self->layer)) begin_layer(self);
    kl_sort_keys keys = {0};
    bool listed = KL_RESERVE(allocator, keys, cells->count);
    for (uint32_t i = 0; listed && keys.items && i < cells->capacity; i++)
        if (cells->slots[i].cells)
            keys.items[keys.count++] = (kl_sort_key){cells->slots[i].y, kl_row_order(cells->slots[i].x, 0), i};
    if (!kl_encoder_check(self->writer->out, listed && kl_sort(&keys, allocator))) keys.count = 0;
    for (size_t i = 0; i < keys.count; i++)
        put_chunk(self, cells->slots[keys.items[i].index].x, cells->slots[keys.items[i].index].y, no_cells);
    kl_free(allocator, keys.items);
}

static void put_noted_chunks(layer_writer *self)
{
    const kl_change_writer *writer = self->writer;
    uint32_t key = self->layer->origin.key;
    size_t first = 0;
    for (size_t end = writer->chunks.count; first < end;) {
        size_t middle = first + (end - first) / 2;
        if (writer->chunks.items[middle]->layer_key < key)
            first = middle + 1;
        else
            end = middle;
    }
    for (; first < writer->chunks.count && writer->chunks.items[first]->layer_key == key; first++) {
        const kl_chunk_note *note = writer->chunks.items[first];
        put_chunk(self, note->x, note->y, note->is_empty ? no_cells : note->cells);
    }
}

/* What the game has painted over the rules' tiles comes last, since the rules have to run before that. */
void kl_write_cells(kl_change_writer *writer)
{
    for (int ruled = 0; ruled < 2; ruled++) {
        for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(writer->map, layer));) {
            if (layer->info.kind != KILIM_LAYER_TILES || !(layer->marks & KL_RULED) != !ruled) continue;
            layer_writer self = {writer, layer, .is_whole = writer->map->baseline.is_whole || kl_layer_is_added(layer)};
            (self.is_whole ? put_all_chunks : put_noted_chunks)(&self);
            if (self.has_begun) kl_encode_unsigned(writer->out, 0);
        }
    }
}

typedef struct new_cell {
    kilim_cell cell;
    int index; /* in its chunk */
} new_cell;

typedef struct new_chunk {
    struct new_chunk *next;
    int x, y, count;
    new_cell cells[];
} new_chunk;

/* What has been read for one layer. */
typedef struct kl_new_cells {
    struct kl_new_cells *next;
    kilim_layer *layer;
    bool is_whole;
    new_chunk *chunks;
} new_cells;

static kilim_area area_of(const new_chunk *chunk)
{
    return kl_area_scaled((kilim_area){chunk->x, chunk->y, 1, 1}, KL_CHUNK_SIDE);
}

static void read_chunk(kl_change_reader *reader, const new_cells *target, new_chunk *chunk)
{
    const kilim_layer *layer = target->layer;
    const kilim_cell *present = chunk_at(layer, chunk->x, chunk->y);
    kilim_area room = kl_map_room(reader->map), area = area_of(chunk);
    for (int i = 0, index = 0; i < chunk->count; i++, index++) {
        if (chunk->count < KL_CHUNK_CELLS) index += (int)kl_decode_unsigned(reader->in, KL_CHUNK_CELLS);
        kilim_coord at = {area.x + index % KL_CHUNK_SIDE, area.y + index / KL_CHUNK_SIDE};
        /* A file's layer may be larger than its map. */
        if (!kl_expect(reader->in, index < KL_CHUNK_CELLS && (kl_area_has(room, at) || present[index]),
                       "the place of a cell"))
            return;
        kilim_cell cell = kl_decode_cell(reader), old = target->is_whole ? 0 : kl_decode_cell(reader);
        if (!target->is_whole && !(layer->marks & KL_RULED) && present[index] != old && present[index] != cell)
            KL_MISFIT(reader, "cell (%d, %d) of the layer \"%s\" in \"%s\" is not the one that the game changed", at.x,
                      at.y, layer->info.name, reader->map->info.name);
        chunk->cells[i] = (new_cell){cell, index};
    }
}

static void read_layer(kl_change_reader *reader, new_cells *target)
{
    kl_decoder *in = reader->in;
    new_chunk **end = &target->chunks;
    kilim_coord last = {0};
    for (size_t count; (count = (size_t)kl_decode_unsigned(in, KL_CHUNK_CELLS));) {
        last.x += kl_decode_int(in, -FURTHEST_CHUNK - last.x, FURTHEST_CHUNK - last.x);
        last.y += kl_decode_int(in, -FURTHEST_CHUNK - last.y, FURTHEST_CHUNK - last.y);
        if (!kl_spend(reader, KL_LIMIT_MEMORY, sizeof no_cells)) return;
        new_chunk *chunk = kl_arena_allocate(in->arena, 1, sizeof *chunk + count * sizeof(new_cell));
        if (!kl_decoder_check(in, chunk != NULL)) return;
        chunk->x = last.x;
        chunk->y = last.y;
        chunk->count = (int)count;
        read_chunk(reader, target, chunk);
        *end = chunk;
        end = &chunk->next;
    }
}

void kl_apply_cells(kl_change_reader *reader)
{
    kl_decoder *in = reader->in;
    kl_table seen = {0};
    while (kl_has_more(in)) {
        kilim_layer *layer = kl_decode_layer_of_kind(reader, KILIM_LAYER_TILES);
        bool is_whole = kl_decode_bool(in);
        if (!kl_expect(in,
                       layer && is_whole == (reader->is_whole || kl_layer_is_added(layer)) &&
                           !kl_table_get(&seen, KL_KEY(layer)),
                       "the list of tile layers"))
            break;
        new_cells *target = kl_arena_allocate(in->arena, 1, sizeof *target);
        if (!kl_decoder_check(in, target && kl_table_put(&seen, reader->allocator, KL_KEY(layer), target))) break;
        *target = (new_cells){.layer = layer, .is_whole = is_whole};
        read_layer(reader, target);
        *reader->all->last_cells = target;
        reader->all->last_cells = &target->next;
    }
    kl_table_clear(&seen, reader->allocator);
}

/* The changes are made in a copy of the layer's cells, so that taking them back needs no memory. */
typedef struct cells_step {
    kl_step step;
    kilim_layer *layer; /* once it has the copy */
    kl_cells other;
} cells_step;

static void finish_cells(kl_step *step, bool keep)
{
    cells_step *self = (cells_step *)step;
    if (!keep && self->layer) kl_cells_swap(&self->layer->cells, &self->other);
    kl_cells_clear(&self->other, &step->map->store->allocator);
}

static bool build_cells(kl_cells *target, const new_cells *source)
{
    const kilim_allocator *allocator = &source->layer->map->store->allocator;
    target->writes = source->layer->cells.writes;
    if (!source->is_whole && !kl_cells_copy(target, &source->layer->cells, allocator)) return false;
    for (const new_chunk *chunk = source->chunks; chunk; chunk = chunk->next) {
        kilim_area area = area_of(chunk);
        kilim_cell cells[KL_CHUNK_CELLS];
        memcpy(cells, source->is_whole ? no_cells : chunk_at(source->layer, chunk->x, chunk->y), sizeof cells);
        for (int i = 0; i < chunk->count; i++) cells[chunk->cells[i].index] = chunk->cells[i].cell;
        kl_note_cells(source->layer, area);
        if (!kl_cells_write(target, allocator, area, cells, KL_CHUNK_SIDE)) return false;
    }
    return true;
}

static bool commit_layer(cells_step *step, const new_cells *source)
{
    kilim_layer *layer = source->layer;
    if (!build_cells(&step->other, source)) return false;
    kl_cells_swap(&layer->cells, &step->other);
    step->layer = layer;
    kl_map_touch(layer->map);
    bool done = !source->is_whole || kl_rules_follow(layer, kl_map_room(layer->map));
    for (const new_chunk *chunk = source->chunks; done && !source->is_whole && chunk; chunk = chunk->next)
        done = kl_rules_follow(layer, area_of(chunk));
    return done;
}

typedef struct rules_step {
    kl_step step;
    struct kl_rules_checkpoint *checkpoint;
} rules_step;

static void finish_rules(kl_step *step, bool keep)
{
    const rules_step *self = (const rules_step *)step;
    if (self->checkpoint) step->map->origin.rules->end_checkpoint(self->checkpoint, !keep);
}

static void set_checkpoint(kl_application *all, kilim_map *map)
{
    kl_map_rules *rules = map->origin.rules;
    rules_step *step = rules ? kl_add_step(all, map, sizeof *step, finish_rules) : NULL;
    if (!step) return;
    step->checkpoint = rules->begin_checkpoint(rules, map->store);
    kl_decoder_check(&all->in, step->checkpoint != NULL);
}

void kl_commit_cells(kl_application *all)
{
    const kilim_map *last_map = NULL;
    for (const new_cells *source = all->first_cells; source && kl_decoder_ok(&all->in); source = source->next) {
        kilim_map *map = source->layer->map;
        if (source == all->first_cells || map != last_map) set_checkpoint(all, map);
        last_map = map;
        cells_step *step = kl_add_step(all, map, sizeof *step, finish_cells);
        if (step) kl_decoder_check(&all->in, commit_layer(step, source));
    }
}
