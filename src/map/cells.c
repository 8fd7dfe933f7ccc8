#include "map/cells.h"

#include "base/geometry.h"
#include "base/memory.h"

static kl_chunk *find_slot(const kl_cells *cells, int x, int y)
{
    uint64_t hash = ((uint64_t)(uint32_t)y << 32 | (uint32_t)x) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15U;
    for (uint32_t i = (uint32_t)(hash >> 32);; i++) {
        kl_chunk *slot = &cells->slots[i & (cells->capacity - 1)];
        if (!slot->cells || (slot->x == x && slot->y == y)) return slot;
    }
}

const kilim_cell *kl_cells_find_chunk(const kl_cells *cells, int chunk_x, int chunk_y)
{
    return cells->count ? find_slot(cells, chunk_x, chunk_y)->cells : NULL;
}

kilim_cell kl_cells_get(const kl_cells *cells, int x, int y)
{
    const kilim_cell *chunk = kl_cells_find_chunk(cells, x >> KL_CHUNK_SHIFT, y >> KL_CHUNK_SHIFT);
    return chunk ? chunk[kl_index_in_chunk(x, y)] : 0;
}

static bool grow_table(kl_cells *cells, const kilim_allocator *allocator)
{
    kl_cells grown = *cells;
    grown.capacity = cells->capacity ? cells->capacity * 2 : 2;
    grown.slots = kl_allocate_zeroed(allocator, grown.capacity, sizeof *grown.slots);
    if (!grown.slots) return false;
    for (uint32_t i = 0; i < cells->capacity; i++) {
        kl_chunk chunk = cells->slots[i];
        if (chunk.cells) *find_slot(&grown, chunk.x, chunk.y) = chunk;
    }
    kl_free(allocator, cells->slots);
    *cells = grown;
    return true;
}

static kilim_cell *add_chunk(kl_cells *cells, const kilim_allocator *allocator, int x, int y)
{
    if (cells->count * 2 >= cells->capacity && !grow_table(cells, allocator)) return NULL;
    kilim_cell *chunk = kl_allocate_zeroed(allocator, KL_CHUNK_CELLS, sizeof *chunk);
    if (!chunk) return NULL;
    *find_slot(cells, x, y) = (kl_chunk){x, y, chunk};
    cells->count++;
    kilim_area area = {x * KL_CHUNK_SIDE, y * KL_CHUNK_SIDE, KL_CHUNK_SIDE, KL_CHUNK_SIDE};
    cells->used = kl_area_union(cells->used, area);
    return chunk;
}

/* Widens the range of gids to hold these, and says whether any is a tile. */
static bool note_gids(kl_cells *cells, const kilim_cell *row, int count)
{
    uint32_t below_lowest = cells->lowest_gid - 1, highest = 0; /* less 1, so that 0 wraps round and never wins */
    kilim_cell flags = 0;
    for (int i = 0; i < count; i++) {
        flags |= row[i];
        uint32_t gid = row[i] & KILIM_CELL_GID;
        below_lowest = gid - 1 < below_lowest ? gid - 1 : below_lowest;
        highest = gid > highest ? gid : highest;
    }
    cells->flags |= flags & (KILIM_CELL_FLIP_DIAGONAL | KILIM_CELL_TURN_120);
    cells->lowest_gid = below_lowest + 1;
    if (highest > cells->highest_gid) cells->highest_gid = highest;
    return highest != 0;
}

bool kl_cells_write_row(kl_cells *cells, const kilim_allocator *allocator, int x, int y, const kilim_cell *row,
                        int count)
{
    for (int length; count > 0; x += length, row += length, count -= length) {
        length = kl_min(count, KL_CHUNK_SIDE - (x & KL_CHUNK_MASK));
        int chunk_x = x >> KL_CHUNK_SHIFT, chunk_y = y >> KL_CHUNK_SHIFT;
        bool has_tiles = note_gids(cells, row, length);
        kilim_cell *chunk = cells->count ? find_slot(cells, chunk_x, chunk_y)->cells : NULL;
        if (!chunk && !has_tiles) continue;
        if (!chunk) chunk = add_chunk(cells, allocator, chunk_x, chunk_y);
        if (!chunk) return false;
        kilim_cell *target = chunk + kl_index_in_chunk(x, y);
        for (int i = 0; i < length; i++) target[i] = row[i] & KILIM_CELL_GID ? row[i] : 0; /* flags alone are nothing */
    }
    return true;
}

void kl_cells_clear(kl_cells *cells, const kilim_allocator *allocator)
{
    for (uint32_t i = 0; i < cells->capacity; i++) kl_free(allocator, cells->slots[i].cells);
    kl_free(allocator, cells->slots);
    *cells = (kl_cells){0};
}
