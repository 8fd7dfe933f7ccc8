/* Flood fill: find the region first, since the pattern may hold the very tile that is being replaced. */
#include "edit/cells.h"
#include "grid/lattice.h"

/* The cells of one chunk that belong to the region. */
typedef struct patch {
    kilim_coord corner;
    uint16_t rows[KL_CHUNK_SIDE];    /* a bit for each cell */
    const kilim_cell *cells;         /* the layer's; NULL where all are empty */
    uint8_t waiting[KL_CHUNK_CELLS]; /* those whose neighbours have not been looked at */
    int waiting_count;
    bool is_queued;
    struct patch *next_queued;
} patch;

typedef struct flood {
    kilim_history *history;
    kilim_layer *layer;
    kilim_area bounds;
    kilim_cell replaced;
    kl_arena arena;
    KL_ARRAY(patch *) patches;
    kl_table by_corner;
    patch *queue; /* the patches that have waiting cells */
    size_t cell_count;
} flood;

static patch *patch_at(flood *self, kilim_coord cell)
{
    kilim_coord corner = {cell.x & ~KL_CHUNK_MASK, cell.y & ~KL_CHUNK_MASK};
    patch *part = kl_table_get(&self->by_corner, KL_KEY(corner));
    if (part) return part;
    const kilim_allocator *allocator = self->history->allocator;
    part = kl_arena_allocate(&self->arena, 1, sizeof *part);
    if (!part || !KL_APPEND(allocator, self->patches, part)) return NULL;
    part->corner = corner;
    part->cells = kl_cells_find_chunk(&self->layer->cells, cell.x >> KL_CHUNK_SHIFT, cell.y >> KL_CHUNK_SHIFT);
    return kl_table_put(&self->by_corner, allocator, KL_KEY(corner), part) ? part : NULL;
}

static bool is_in_region(const patch *part, kilim_coord cell)
{
    return part->rows[cell.y & KL_CHUNK_MASK] >> (cell.x & KL_CHUNK_MASK) & 1;
}

/* Adds a cell to the region if it belongs there. `near` is the patch that the cell most likely lies in, or NULL. False
 * without memory. */
static bool visit(flood *self, patch *near, kilim_coord cell)
{
    if (!kl_area_has(self->bounds, cell)) return true;
    bool is_near = near && !(((cell.x ^ near->corner.x) | (cell.y ^ near->corner.y)) & ~KL_CHUNK_MASK);
    patch *part = is_near ? near : patch_at(self, cell);
    if (!part) return false;
    int index = kl_index_in_chunk(cell.x, cell.y);
    if (is_in_region(part, cell) || (part->cells ? part->cells[index] : 0) != self->replaced) return true;

    part->rows[cell.y & KL_CHUNK_MASK] |= (uint16_t)(1 << (cell.x & KL_CHUNK_MASK));
    part->waiting[part->waiting_count++] = (uint8_t)index;
    self->cell_count++;
    if (!part->is_queued) {
        part->is_queued = true;
        part->next_queued = self->queue;
        self->queue = part;
    }
    return true;
}

/* A chunk is finished before the next is begun, so that few steps need a look-up. */
static bool find_region(flood *self, kilim_coord start, kilim_error *error)
{
    const kl_lattice lattice = kl_lattice_of(&self->history->map->info.grid, false);
    if (!visit(self, NULL, start)) return kl_fail_memory(error);
    for (patch *part; (part = self->queue); part->is_queued = false) {
        self->queue = part->next_queued;
        while (part->waiting_count) {
            int index = part->waiting[--part->waiting_count];
            kilim_coord cell = {part->corner.x + (index & KL_CHUNK_MASK), part->corner.y + (index >> KL_CHUNK_SHIFT)};
            for (int i = 0; i < lattice.step_count; i++)
                if (!visit(self, part, kl_step(&lattice.grid, cell, lattice.steps[i]))) return kl_fail_memory(error);
        }
        if (self->cell_count > KL_MAX_EDIT_CELLS)
            return KL_FAIL(error, KILIM_ERROR_LIMIT, "a fill covers at most %d cells", KL_MAX_EDIT_CELLS);
    }
    return true;
}

typedef struct patch_fill {
    const patch *part;
    kl_repeat repeat;
} patch_fill;

static kilim_cell patch_rule(const void *user, kilim_coord cell, kilim_cell old)
{
    const patch_fill *self = user;
    return is_in_region(self->part, cell) ? kl_repeat_rule(&self->repeat, cell, old) : old;
}

static bool fill_region(flood *self, kl_repeat repeat, kilim_error *error)
{
    for (size_t i = 0; i < self->patches.count; i++) {
        const patch *part = self->patches.items[i];
        kilim_area chunk = {part->corner.x, part->corner.y, KL_CHUNK_SIDE, KL_CHUNK_SIDE};
        if (!kl_edit_cells(self->history, self->layer, kl_area_intersection(chunk, self->bounds), patch_rule,
                           &(patch_fill){part, repeat}, error))
            return false;
    }
    return true;
}

static bool fill(kilim_history *history, kilim_layer *layer, kilim_coord start, kilim_area within,
                 const kilim_pattern *pattern, kilim_error *error)
{
    if (!kl_edit_check_kind(history, layer, KILIM_LAYER_TILES, error) || !kl_check_pattern(pattern, error))
        return false;
    if (kl_areas_equal(within, (kilim_area){0}))
        within = history->map->info.infinite ? layer->cells.used : kl_map_room(history->map);
    flood self = {
        .history = history,
        .layer = layer,
        .bounds = kl_clip_to_room(history->map, within),
        .replaced = kl_cells_get(&layer->cells, start.x, start.y),
        .arena.allocator = history->allocator,
    };
    bool done = find_region(&self, start, error) && fill_region(&self, (kl_repeat){pattern, start}, error);
    kl_table_clear(&self.by_corner, history->allocator);
    kl_free(history->allocator, self.patches.items);
    kl_arena_clear(&self.arena);
    return done;
}

bool kilim_edit_flood_fill(kilim_history *history, kilim_layer *layer, kilim_coord start, kilim_area within,
                           const kilim_pattern *pattern, kilim_error *error)
{
    return kl_edit_end(history, "Fill", fill(history, layer, start, within, pattern, error));
}
