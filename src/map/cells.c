#include "map/cells.h"

#include "base/geometry.h"
#include "base/memory.h"

/* A chunk's allocation. */
typedef struct block {
    kilim_cell cells[KL_CHUNK_CELLS];
    kl_ranked ranked;
    uint64_t version;
} block;

static kl_chunk *find_slot(const kl_cells *cells, int x, int y)
{
    for (uint32_t i = kl_hash_coord(x, y);; i++) {
        kl_chunk *slot = &cells->slots[i & (cells->capacity - 1)];
        if (!slot->cells || (slot->x == x && slot->y == y)) return slot;
    }
}

const kilim_cell *kl_cells_find_chunk(const kl_cells *cells, int chunk_x, int chunk_y)
{
    return cells->count ? find_slot(cells, chunk_x, chunk_y)->cells : NULL;
}

uint64_t kl_chunk_version(const kilim_cell *chunk)
{
    return ((const block *)chunk)->version;
}

kilim_cell kl_cells_get(const kl_cells *cells, int x, int y)
{
    const kilim_cell *chunk = kl_cells_find_chunk(cells, x >> KL_CHUNK_SHIFT, y >> KL_CHUNK_SHIFT);
    return chunk ? chunk[kl_index_in_chunk(x, y)] : 0;
}

/* The table is at most half full, and the edges lie behind it in its allocation. */
static bool resize_table(kl_cells *cells, const kilim_allocator *allocator, uint32_t capacity)
{
    kl_cells resized = *cells;
    resized.capacity = capacity;
    resized.slots = kl_allocate_zeroed(allocator, capacity / 2, 2 * sizeof(kl_chunk) + sizeof(kl_edges));
    if (!resized.slots) return false;
    resized.edges = (kl_edges *)(resized.slots + capacity);
    for (uint32_t i = 0; i < cells->count; i++) resized.edges[i] = cells->edges[i];
    for (uint32_t i = 0; i < cells->capacity; i++) {
        kl_chunk chunk = cells->slots[i];
        if (chunk.cells) *find_slot(&resized, chunk.x, chunk.y) = chunk;
    }
    kl_free(allocator, cells->slots);
    *cells = resized;
    return true;
}

static void measure(kl_cells *cells)
{
    kilim_area chunks = kl_edges_area(cells->edges, cells->count);
    cells->used = (kilim_area){chunks.x * KL_CHUNK_SIDE, chunks.y * KL_CHUNK_SIDE, chunks.width * KL_CHUNK_SIDE,
                               chunks.height * KL_CHUNK_SIDE};
}

static kilim_cell *add_chunk(kl_cells *cells, const kilim_allocator *allocator, int x, int y)
{
    if (cells->count * 2 >= cells->capacity &&
        !resize_table(cells, allocator, cells->capacity ? cells->capacity * 2 : 2))
        return NULL;
    block *chunk = kl_allocate_zeroed(allocator, 1, sizeof *chunk);
    if (!chunk) return NULL;
    chunk->ranked.at = (kilim_coord){x, y};
    kl_edges_add(cells->edges, cells->count++, &chunk->ranked);
    *find_slot(cells, x, y) = (kl_chunk){x, y, chunk->cells};
    measure(cells);
    return chunk->cells;
}

/* Moves the chunks behind the slot up, where a search for them would otherwise end at the gap. */
static void vacate(kl_cells *cells, const kl_chunk *slot)
{
    uint32_t mask = cells->capacity - 1, gap = (uint32_t)(slot - cells->slots);
    for (uint32_t i = (gap + 1) & mask; cells->slots[i].cells; i = (i + 1) & mask) {
        uint32_t home = kl_hash_coord(cells->slots[i].x, cells->slots[i].y);
        if (((i - home) & mask) < ((i - gap) & mask)) continue;
        cells->slots[gap] = cells->slots[i];
        gap = i;
    }
    cells->slots[gap] = (kl_chunk){0};
}

static void remove_if_empty(kl_cells *cells, const kilim_allocator *allocator, int x, int y)
{
    const kl_chunk *slot = find_slot(cells, x, y);
    block *chunk = (block *)slot->cells;
    for (int i = 0; i < KL_CHUNK_CELLS; i++)
        if (chunk->cells[i]) return;
    vacate(cells, slot);
    kl_edges_remove(cells->edges, cells->count--, &chunk->ranked);
    kl_free(allocator, chunk);
    measure(cells);
    if (!cells->count)
        kl_cells_clear(cells, allocator);
    else if (cells->count < cells->capacity / 8)
        (void)resize_table(cells, allocator, cells->capacity / 2); /* without memory, the larger one still serves */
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
        ((block *)chunk)->version = ++cells->writes;
        kilim_cell *target = chunk + kl_index_in_chunk(x, y);
        kilim_cell overwritten = 0;
        for (int i = 0; i < length; i++) {
            overwritten |= target[i];
            target[i] = row[i] & KILIM_CELL_GID ? row[i] : 0; /* flags alone are nothing */
        }
        if (overwritten && !has_tiles) remove_if_empty(cells, allocator, chunk_x, chunk_y);
    }
    return true;
}

void kl_cells_clear(kl_cells *cells, const kilim_allocator *allocator)
{
    for (uint32_t i = 0; i < cells->capacity; i++) kl_free(allocator, cells->slots[i].cells);
    kl_free(allocator, cells->slots);
    *cells = (kl_cells){0};
}
