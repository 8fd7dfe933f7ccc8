#include "layers.h"

#include <limits.h>

enum {
    CHUNK_CELLS = KILIM_CHUNK_SIDE * KILIM_CHUNK_SIDE,
    CHUNK_TEXELS = CHUNK_CELLS * sizeof(uint16_t) / 16,
    MOST_WHOLE_CHUNKS = 4096, /* 1024x1024 cells, or 2 MiB */
    SPARE_UPLOADS = 4,        /* a frame */
    MOST_CHUNKS_TO_LOOK_AROUND = 1024
};

static const kilim_area EVERYWHERE = {-(1 << 29), -(1 << 29), 1 << 30, 1 << 30};

typedef struct stored_chunk {
    kilim_coord at;
    int32_t address;
    uint32_t visit;   /* the last walk that met it */
    uint64_t version; /* 0 once the layer has lost it */
} stored_chunk;

void kl_gl_layers_init(kl_gl_layers *layers, kl_gl_device *device, size_t budget)
{
    layers->store.device = device;
    layers->store.unit = KL_GL_UNIT_CELLS;
    layers->store.budget = budget;
    layers->table = (kl_gl_table){.key_size = sizeof(uint64_t), .entry_size = sizeof(kl_gl_layer)};
}

void kl_gl_layers_begin_frame(kl_gl_layers *layers)
{
    layers->spare_uploads = SPARE_UPLOADS;
}

static void upload_slot(kl_gl_layers *layers, const kl_gl_layer *layer, size_t slot)
{
    const stored_chunk *chunk = kl_gl_table_at(&layer->chunks, slot);
    int32_t texel[4] = {chunk ? chunk->at.x : 0, chunk ? chunk->at.y : 0, chunk ? chunk->address : -1, 0};
    kl_gl_store_write(&layers->store, (size_t)layer->table_address + slot, texel, 1);
}

/* A table that has grown has moved all its entries. */
static bool upload_table_if_grown(kl_gl_layers *layers, kl_gl_layer *layer)
{
    if (layer->table_capacity == layer->chunks.capacity) return true;
    layer->table_capacity = layer->chunks.capacity;
    if (!kl_gl_store_allocate(&layers->store, layer->table_capacity, &layer->table_address)) return false;
    for (size_t slot = 0; slot < layer->table_capacity; slot++) upload_slot(layers, layer, slot);
    return true;
}

static stored_chunk *upload_chunk(kl_gl_layers *layers, kl_gl_layer *layer, const kilim_chunk *chunk)
{
    uint16_t indices[CHUNK_CELLS];
    bool is_new;
    stored_chunk *stored = kl_gl_table_get(&layer->chunks, layers->store.device, &chunk->at, &is_new);
    if (!stored || (is_new && !kl_gl_store_allocate(&layers->store, CHUNK_TEXELS, &stored->address)) ||
        !kl_gl_palette_index(&layer->palette, layers->store.device, chunk->cells, indices))
        return NULL;
    stored->version = chunk->version;
    kl_gl_store_write(&layers->store, (size_t)stored->address, indices, CHUNK_TEXELS);
    if (is_new && layer->table_capacity == layer->chunks.capacity)
        upload_slot(layers, layer, kl_gl_table_slot_of(&layer->chunks, stored));
    return stored;
}

static bool holds(kilim_area outer, kilim_area inner)
{
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

/* Blanks the chunks of an area that the last walk over it did not meet: they have lost their last tile. */
static void blank_lost_chunks(kl_gl_layers *layers, kl_gl_layer *layer, kilim_area area)
{
    static const uint16_t blank[CHUNK_CELLS] = {0};
    uint64_t width = (uint64_t)area.width, places = width * (uint64_t)area.height;
    bool reads_table = places > layer->chunks.capacity; /* which is then the shorter to go through */
    for (uint64_t i = 0; i < (reads_table ? layer->chunks.capacity : places); i++) {
        kilim_coord at = {area.x + (int)(i % width), area.y + (int)(i / width)};
        stored_chunk *chunk =
            reads_table ? kl_gl_table_at(&layer->chunks, (size_t)i) : kl_gl_table_find(&layer->chunks, &at);
        if (!chunk || !chunk->version || chunk->visit == layer->visit ||
            !holds(area, (kilim_area){chunk->at.x, chunk->at.y, 1, 1}))
            continue;
        chunk->version = 0;
        kl_gl_store_write(&layers->store, (size_t)chunk->address, blank, CHUNK_TEXELS);
    }
}

/* Makes an area current, unless that takes more uploads than are left of the allowance. */
static bool update_area(kl_gl_layers *layers, kl_gl_layer *layer, const kilim_command *command, kilim_area area,
                        int *allowance)
{
    if (holds(layer->current, area)) return true;
    layer->visit++;
    kilim_chunk chunk;
    for (uint64_t cursor = 0; kilim_command_next_chunk(command, area, &cursor, &chunk);) {
        stored_chunk *stored = kl_gl_table_find(&layer->chunks, &chunk.at);
        if (!stored || stored->version != chunk.version) {
            if (!*allowance) return true;
            --*allowance;
            if (!(stored = upload_chunk(layers, layer, &chunk))) return false;
        }
        stored->visit = layer->visit;
    }
    blank_lost_chunks(layers, layer, area);
    layer->current = area;
    return true;
}

kl_gl_layer *kl_gl_layers_update(kl_gl_layers *layers, const kilim_command *command)
{
    const kilim_grid_command *grid = &command->grid;
    bool is_new;
    kl_gl_layer *layer = kl_gl_table_get(&layers->table, layers->store.device, &grid->id, &is_new);
    if (!layer) return NULL;
    bool is_vast = grid->chunk_count > MOST_WHOLE_CHUNKS;
    if (is_new) {
        /* A table that grows has to be uploaded whole, so it starts with room to spare. */
        layer->chunks = (kl_gl_table){.key_size = sizeof(kilim_coord), .entry_size = sizeof(stored_chunk)};
        if (!kl_gl_table_reserve(&layer->chunks, layers->store.device,
                                 is_vast ? MOST_WHOLE_CHUNKS : grid->chunk_count + 1))
            return NULL;
    }
    if (layer->cells_version != grid->cells_version) layer->current = (kilim_area){0};
    layer->cells_version = grid->cells_version;

    kilim_area seen = grid->chunks, around = {seen.x - 1, seen.y - 1, seen.width + 2, seen.height + 2};
    kilim_area needed = is_new && !is_vast ? EVERYWHERE : seen;
    if (!update_area(layers, layer, command, needed, &(int){INT_MAX})) return NULL;
    /* A few chunks a frame, ahead of the view, spare the frame in which a whole row of them would come into it. */
    bool looks_around = layers->spare_uploads && (int64_t)seen.width * seen.height <= MOST_CHUNKS_TO_LOOK_AROUND;
    if (looks_around && !update_area(layers, layer, command, around, &layers->spare_uploads)) return NULL;
    return upload_table_if_grown(layers, layer) ? layer : NULL;
}

void kl_gl_layers_forget(kl_gl_layers *layers)
{
    for (size_t slot = 0; slot < layers->table.capacity; slot++) {
        kl_gl_layer *layer = kl_gl_table_at(&layers->table, slot);
        if (!layer) continue;
        kl_gl_palette_clear(&layer->palette, layers->store.device);
        kl_gl_table_clear(&layer->chunks, layers->store.device);
    }
    kl_gl_table_clear(&layers->table, layers->store.device);
}
