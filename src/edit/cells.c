/* Recording changed cells, a chunk at a time. */
#include "edit/cells.h"

#include "map/rules.h"

#include <string.h>

/* An area within one chunk. A fill makes many that hold one tile throughout, and those take no array. */
typedef struct cells_record {
    kl_record record;
    kilim_layer *layer;
    kilim_area area;
    kilim_cell *cells;
    kilim_cell everywhere;
} cells_record;

static size_t count_of(kilim_area area)
{
    return (size_t)area.width * (size_t)area.height;
}

static bool pack(cells_record *self, const kilim_allocator *allocator, const kilim_cell *cells)
{
    size_t count = count_of(self->area);
    self->everywhere = cells[0];
    self->cells = NULL;
    if (memcmp(cells, cells + 1, (count - 1) * sizeof *cells) == 0) return true;
    self->cells = kl_allocate(allocator, count, sizeof *cells);
    if (self->cells) memcpy(self->cells, cells, count * sizeof *cells);
    return self->cells != NULL;
}

/* What rules do follows from the cells alone, so it needs no record: writing the old cells undoes it too. */
static bool write_and_follow(kilim_layer *layer, kilim_area area, const kilim_cell *cells, const kilim_cell *old)
{
    if (!kl_layer_write_cells(layer, area, cells, (size_t)area.width)) return false;
    if (kl_rules_follow(layer, area)) return true;
    kl_layer_write_cells(layer, area, old, (size_t)area.width);
    kl_rules_follow(layer, area);
    return false;
}

static bool flip_cells(kl_record *record, kilim_history *history)
{
    cells_record *self = (cells_record *)record, flipped = *self;
    if (self->layer->presence == KL_DESTROYED) return true;
    const kilim_allocator *allocator = history->allocator;
    kilim_cell old[KL_CHUNK_CELLS] = {0}, cells[KL_CHUNK_CELLS] = {0};
    kilim_layer_read_cells(self->layer, self->area, old, NULL);
    if (!pack(&flipped, allocator, old)) return false;

    for (size_t i = 0; !self->cells && i < count_of(self->area); i++) cells[i] = self->everywhere;
    bool written = write_and_follow(self->layer, self->area, self->cells ? self->cells : cells, old);
    kl_free(allocator, written ? self->cells : flipped.cells);
    if (written) *self = flipped;
    return written;
}

static void release_cells(kl_record *record, kl_store *store)
{
    kl_free(&store->allocator, ((cells_record *)record)->cells);
    kl_layer_release(store, ((cells_record *)record)->layer);
}

static bool edit_within_chunk(kilim_history *history, kilim_layer *layer, kilim_area area, kl_cell_rule *rule,
                              const void *user, kilim_error *error)
{
    kilim_cell cells[KL_CHUNK_CELLS] = {0}, *cell = cells;
    kilim_layer_read_cells(layer, area, cells, NULL);
    bool differs = false;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++, cell++) {
            kilim_cell wanted = rule(user, (kilim_coord){x, y}, *cell);
            differs |= wanted != *cell;
            *cell = wanted;
        }
    }
    if (!differs) return true;

    static const kl_record_kind kind = {flip_cells, release_cells};
    cells_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (!self) return false;
    kl_layer_retain(self->layer = layer);
    self->area = area;
    if (!pack(self, history->allocator, cells)) {
        kl_record_destroy(history, &self->record);
        return kl_fail_memory(error);
    }
    if (!kl_record_apply(history, &self->record, error)) return false;
    if (self->cells) self->record.bytes += count_of(area) * sizeof *cells;
    return true;
}

bool kl_edit_cells(kilim_history *history, kilim_layer *layer, kilim_area area, kl_cell_rule *rule, const void *user,
                   kilim_error *error)
{
    if (kl_area_is_empty(area)) return true;
    if ((int64_t)area.width * area.height > KL_MAX_EDIT_CELLS)
        return KL_FAIL(error, KILIM_ERROR_LIMIT, "an edit covers at most %d cells", KL_MAX_EDIT_CELLS);
    for (int y = area.y & ~KL_CHUNK_MASK; y < area.y + area.height; y += KL_CHUNK_SIDE) {
        for (int x = area.x & ~KL_CHUNK_MASK; x < area.x + area.width; x += KL_CHUNK_SIDE) {
            kilim_area part = kl_area_intersection(area, (kilim_area){x, y, KL_CHUNK_SIDE, KL_CHUNK_SIDE});
            if (!edit_within_chunk(history, layer, part, rule, user, error)) return false;
        }
    }
    return true;
}
