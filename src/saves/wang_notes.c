/* What Wang painting remembers of a layer (map/wang_notes.h), so that it goes on in the same way after a load. */
#include "base/sort.h"
#include "saves/changes.h"

typedef struct listing {
    kl_change_writer *writer;
    const kilim_layer *layer;
    KL_ARRAY(const kl_wang_note *) notes;
    kl_sort_keys order;
} listing;

/* NULL where the note is outdated. */
static const kilim_tileset *tileset_of(const kilim_layer *layer, const kl_wang_note *note)
{
    const kilim_tileset *tileset = kilim_map_tileset_at(layer->map, kl_map_tileset_index(layer->map, note->first_gid));
    bool holds = tileset && tileset->info.first_gid == note->first_gid && note->set_number <= tileset->wang_set_count &&
                 kilim_layer_get_cell(layer, note->cell.x, note->cell.y) == note->stand_in;
    return holds ? tileset : NULL;
}

static bool list_note(void *user, void *value)
{
    listing *self = user;
    const kl_wang_note *note = value;
    const kilim_allocator *allocator = self->writer->out->arena.allocator;
    kl_sort_key key = {0, kl_row_order(note->cell.x, note->cell.y), (uint32_t)self->notes.count};
    if (tileset_of(self->layer, note))
        kl_encoder_check(self->writer->out,
                         KL_APPEND(allocator, self->notes, note) && KL_APPEND(allocator, self->order, key));
    return true;
}

static void put_note(kl_change_writer *writer, const kilim_layer *layer, const kl_wang_note *note)
{
    kl_encode_layer(writer, layer);
    kl_encode_signed(writer->out, note->cell.x);
    kl_encode_signed(writer->out, note->cell.y);
    kl_encode_tileset(writer, tileset_of(layer, note));
    kl_encode_unsigned(writer->out, note->set_number - 1);
    kl_encode_cell(writer, note->stand_in);
    kl_encode_bytes(writer->out, note->colors, sizeof note->colors);
    kl_encode_unsigned(writer->out, note->is_gap);
}

void kl_write_wang_notes(kl_change_writer *writer)
{
    const kilim_allocator *allocator = writer->out->arena.allocator;
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(writer->map, layer));) {
        if (!layer->wang_notes) continue;
        listing self = {writer, .layer = layer};
        kl_table_filter(layer->wang_notes, allocator, list_note, &self);
        if (!kl_encoder_check(writer->out, kl_sort(&self.order, allocator))) self.order.count = 0;
        for (size_t i = 0; i < self.order.count; i++)
            put_note(writer, layer, self.notes.items[self.order.items[i].index]);
        KL_FREE_ALL(allocator, self.notes.items, self.order.items);
    }
}

typedef struct note_step {
    kl_step step;
    kilim_layer *layer;
    kl_wang_note other;
} note_step;

/* Putting the old note back replaces or removes one, so it needs no memory. */
static void finish_note(kl_step *step, bool keep)
{
    note_step *self = (note_step *)step;
    if (!keep && self->layer) kl_wang_notes_swap(&self->layer->wang_notes, &step->map->store->allocator, &self->other);
}

/* A note that no longer fits its set is dropped: painting then goes by the cell's tile. */
void kl_apply_wang_notes(kl_change_reader *reader)
{
    kl_decoder *in = reader->in;
    while (kl_has_more(in)) {
        kilim_layer *layer = kl_decode_layer_of_kind(reader, KILIM_LAYER_TILES);
        kl_wang_note note = {.cell.x = kl_decode_int(in, -KL_MAX_CELL_COORD, KL_MAX_CELL_COORD)};
        note.cell.y = kl_decode_int(in, -KL_MAX_CELL_COORD, KL_MAX_CELL_COORD);
        const kilim_tileset *tileset = kl_decode_tileset(reader);
        note.set_number = (uint32_t)kl_decode_unsigned(in, UINT32_MAX - 1) + 1;
        note.stand_in = kl_decode_cell(reader);
        const uint8_t *colors = kl_decode_bytes(in, sizeof note.colors);
        note.is_gap = kl_decode_bool(in);
        const kilim_wang_set *set = colors ? kilim_tileset_wang_set_at(tileset, note.set_number - 1) : NULL;
        for (size_t i = 0; set && i < sizeof note.colors; i++)
            if ((note.colors[i] = colors[i]) > set->color_count) set = NULL;
        bool fits = set && kl_spend(reader, KL_LIMIT_MEMORY, 2 * sizeof(note_step));
        note_step *step = fits ? kl_add_step(reader->all, reader->map, sizeof *step, finish_note) : NULL;
        if (!step) continue;
        step->other = note;
        step->other.first_gid = tileset->info.first_gid;
        if (kl_decoder_check(in, kl_wang_notes_swap(&layer->wang_notes, reader->allocator, &step->other)))
            step->layer = layer;
    }
}
