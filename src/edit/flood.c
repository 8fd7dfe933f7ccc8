/* Flood fill: find the region first, since the pattern may hold the very tile that is being replaced. */
#include "edit/cells.h"
#include "grid/lattice.h"

/* The cells of one chunk that belong to the region. */
typedef struct patch {
    kilim_coord corner;
    uint16_t rows[KL_CHUNK_SIDE];
    const kilim_cell *cells;         /* the layer's; NULL where all are empty */
    uint8_t waiting[KL_CHUNK_CELLS]; /* those whose neighbours have not been looked at */
    int waiting_count;
    bool is_busy;
    struct patch *next_busy;
} patch;

typedef struct flood {
    kilim_history *history;
    kilim_layer *layer;
    kilim_area bounds;
    kilim_cell replaced;
    kl_arena arena;
    KL_ARRAY(patch *) patches;
    kl_cells numbers; /* at a chunk's coordinates, its place among the patches, from 1 */
    patch *busy;
    size_t cell_count;
} flood;

static patch *patch_at(flood *self, kilim_coord cell)
{
    int x = cell.x >> KL_CHUNK_SHIFT, y = cell.y >> KL_CHUNK_SHIFT;
    kilim_cell number = kl_cells_get(&self->numbers, x, y);
    if (number) return KL_AT(self->patches, number - 1);
    patch *added = kl_arena_allocate(&self->arena, 1, sizeof *added);
    if (!added || !KL_APPEND(self->history->allocator, self->patches, added)) return NULL;
    added->corner = (kilim_coord){x * KL_CHUNK_SIDE, y * KL_CHUNK_SIDE};
    added->cells = kl_cells_find_chunk(&self->layer->cells, x, y);
    number = (kilim_cell)self->patches.count;
    return kl_cells_write_row(&self->numbers, self->history->allocator, x, y, &number, 1) ? added : NULL;
}

static bool holds(const patch *part, kilim_coord cell)
{
    return part->rows[cell.y & KL_CHUNK_MASK] >> (cell.x & KL_CHUNK_MASK) & 1;
}

/* `near` is the patch that the cell most likely lies in, or NULL. False without memory. */
static bool reach(flood *self, patch *near, kilim_coord cell)
{
    if (!kl_area_has(self->bounds, cell)) return true;
    bool is_near = near && !(((cell.x ^ near->corner.x) | (cell.y ^ near->corner.y)) & ~KL_CHUNK_MASK);
    patch *part = is_near ? near : patch_at(self, cell);
    if (!part) return false;
    int index = kl_index_in_chunk(cell.x, cell.y);
    if (holds(part, cell) || (part->cells ? part->cells[index] : 0) != self->replaced) return true;

    part->rows[cell.y & KL_CHUNK_MASK] |= (uint16_t)(1 << (cell.x & KL_CHUNK_MASK));
    part->waiting[part->waiting_count++] = (uint8_t)index;
    self->cell_count++;
    if (!part->is_busy) {
        part->is_busy = true;
        part->next_busy = self->busy;
        self->busy = part;
    }
    return true;
}

/* A chunk is finished before the next is begun, so that few steps need a look-up. */
static bool find_region(flood *self, kilim_coord start, kilim_error *error)
{
    const kl_lattice lattice = kl_lattice_of(&self->history->map->info.grid, false);
    if (!reach(self, NULL, start)) return kl_fail_memory(error);
    for (patch *part; (part = self->busy); part->is_busy = false) {
        self->busy = part->next_busy;
        while (part->waiting_count) {
            int index = part->waiting[--part->waiting_count];
            kilim_coord cell = {part->corner.x + (index & KL_CHUNK_MASK), part->corner.y + (index >> KL_CHUNK_SHIFT)};
            for (int i = 0; i < lattice.step_count; i++)
                if (!reach(self, part, kl_step(&lattice.grid, cell, lattice.steps[i]))) return kl_fail_memory(error);
        }
        if (self->cell_count > KL_MAX_EDIT_CELLS)
            return KL_FAIL(error, KILIM_ERROR_LIMIT, "a fill covers at most %d cells", KL_MAX_EDIT_CELLS);
    }
    return true;
}

typedef struct pouring {
    const patch *part;
    kl_repeat repeat;
} pouring;

static kilim_cell pour_rule(const void *user, kilim_coord cell, kilim_cell old)
{
    const pouring *self = user;
    return holds(self->part, cell) ? kl_repeat_rule(&self->repeat, cell, old) : old;
}

static bool pour(flood *self, kl_repeat repeat, kilim_error *error)
{
    for (size_t i = 0; i < self->patches.count; i++) {
        const patch *part = self->patches.items[i];
        kilim_area chunk = {part->corner.x, part->corner.y, KL_CHUNK_SIDE, KL_CHUNK_SIDE};
        if (!kl_edit_cells(self->history, self->layer, kl_area_intersection(chunk, self->bounds), pour_rule,
                           &(pouring){part, repeat}, error))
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
    bool done = find_region(&self, start, error) && pour(&self, (kl_repeat){pattern, start}, error);
    kl_cells_clear(&self.numbers, history->allocator);
    kl_free(history->allocator, self.patches.items);
    kl_arena_clear(&self.arena);
    return done;
}

bool kilim_edit_flood_fill(kilim_history *history, kilim_layer *layer, kilim_coord start, kilim_area within,
                           const kilim_pattern *pattern, kilim_error *error)
{
    return kl_edit_end(history, "Fill", fill(history, layer, start, within, pattern, error));
}
