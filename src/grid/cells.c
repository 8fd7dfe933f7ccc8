#include "grid/cells.h"

#include "base/geometry.h"
#include "base/memory.h"

#include <limits.h>

/* A chunk's allocation. */
typedef struct block {
    kilim_cell cells[KL_CHUNK_CELLS];
    kl_heap_entry extremes;
    uint64_t version; /* twice the count of writes, and 1 more if it holds a turned tile */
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

static bool has_turned_tiles(const block *chunk)
{
    return chunk->version & 1;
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

/* The table is at most half full, and the heaps lie behind it in its allocation. */
static bool resize_table(kl_cells *cells, const kilim_allocator *allocator, uint32_t capacity)
{
    kl_cells resized = *cells;
    resized.capacity = capacity;
    resized.slots = kl_allocate_zeroed(allocator, capacity / 2, 2 * sizeof(kl_chunk) + sizeof(kl_heap_row));
    if (!resized.slots) return false;
    resized.extremes = (kl_heap_row *)(resized.slots + capacity);
    for (uint32_t i = 0; i < cells->count; i++) resized.extremes[i] = cells->extremes[i];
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
    const kl_heap_row *heaps = cells->extremes;
    int x = kl_extremes_top(heaps, KL_MIN_X)->x, y = kl_extremes_top(heaps, KL_MIN_Y)->y;
    kilim_area chunks = {x, y, kl_extremes_top(heaps, KL_MAX_X)->x - x + 1,
                         kl_extremes_top(heaps, KL_MAX_Y)->y - y + 1};
    cells->used = kl_area_scaled(chunks, KL_CHUNK_SIDE);
    cells->lowest_gid = (uint32_t)kl_extremes_top(heaps, KL_MIN_GID)->lowest_gid;
    cells->highest_gid = (uint32_t)kl_extremes_top(heaps, KL_MAX_GID)->highest_gid;
}

static block *add_chunk(kl_cells *cells, const kilim_allocator *allocator, int x, int y)
{
    if (cells->count * 2 >= cells->capacity &&
        !resize_table(cells, allocator, cells->capacity ? cells->capacity * 2 : 2))
        return NULL;
    block *chunk = kl_allocate_zeroed(allocator, 1, sizeof *chunk);
    if (!chunk) return NULL;
    chunk->extremes = (kl_heap_entry){x, y, .lowest_gid = INT_MAX};
    kl_extremes_add(cells->extremes, cells->count++, &chunk->extremes);
    *find_slot(cells, x, y) = (kl_chunk){x, y, chunk->cells};
    return chunk;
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

static void remove_chunk(kl_cells *cells, const kilim_allocator *allocator, block *chunk)
{
    vacate(cells, find_slot(cells, chunk->extremes.x, chunk->extremes.y));
    kl_extremes_remove(cells->extremes, cells->count--, &chunk->extremes);
    cells->turned_chunks -= has_turned_tiles(chunk);
    kl_free(allocator, chunk);
    if (!cells->count) {
        kl_cells_clear(cells, allocator);
        return;
    }
    measure(cells);
    if (cells->count < cells->capacity / 8)
        (void)resize_table(cells, allocator, cells->capacity / 2); /* without memory, the larger one still serves */
}

/* What some cells hold. `highest_gid` is 0 where none is a tile. */
typedef struct summary {
    int lowest_gid, highest_gid;
    bool has_turned_tiles;
} summary;

static summary summarize(const kilim_cell *cells, int count)
{
    int below_lowest = KILIM_CELL_GID, highest = 0;
    kilim_cell flags = 0;
    for (int i = 0; i < count; i++) {
        int gid = (int)(cells[i] & KILIM_CELL_GID);
        below_lowest = kl_min(below_lowest, (gid - 1) & (int)KILIM_CELL_GID); /* so an empty cell never wins */
        highest = kl_max(highest, gid);
        flags |= gid ? cells[i] : 0;
    }
    return (summary){below_lowest + 1, highest, flags & (KILIM_CELL_FLIP_DIAGONAL | KILIM_CELL_TURN_120)};
}

/* Writes cells into one row of a chunk. `added` is their summary. */
static void write_into(kl_cells *cells, const kilim_allocator *allocator, block *chunk, int index,
                       const kilim_cell *row, int count, summary added)
{
    kilim_cell *target = chunk->cells + index, overwritten = 0;
    for (int i = 0; i < count; i++) {
        overwritten |= target[i];
        target[i] = row[i] & KILIM_CELL_GID ? row[i] : 0; /* flags alone are nothing */
    }
    kl_heap_entry *entry = &chunk->extremes;
    summary now = {kl_min(entry->lowest_gid, added.lowest_gid), kl_max(entry->highest_gid, added.highest_gid),
                   has_turned_tiles(chunk) || added.has_turned_tiles};
    cells->writes++;
    if (overwritten) now = summarize(chunk->cells, KL_CHUNK_CELLS);
    if (!now.highest_gid) {
        remove_chunk(cells, allocator, chunk);
        return;
    }
    cells->turned_chunks += (uint32_t)(now.has_turned_tiles - has_turned_tiles(chunk));
    chunk->version = 2 * cells->writes + now.has_turned_tiles;
    if (now.lowest_gid == entry->lowest_gid && now.highest_gid == entry->highest_gid) return;
    entry->lowest_gid = now.lowest_gid;
    entry->highest_gid = now.highest_gid;
    kl_extremes_update(cells->extremes, cells->count, entry);
    measure(cells);
}

bool kl_cells_write_row(kl_cells *cells, const kilim_allocator *allocator, int x, int y, const kilim_cell *row,
                        int count)
{
    for (int length; count > 0; x += length, row += length, count -= length) {
        length = kl_min(count, KL_CHUNK_SIDE - (x & KL_CHUNK_MASK));
        int chunk_x = x >> KL_CHUNK_SHIFT, chunk_y = y >> KL_CHUNK_SHIFT;
        summary added = summarize(row, length);
        block *chunk = cells->count ? (block *)find_slot(cells, chunk_x, chunk_y)->cells : NULL;
        if (!chunk && !added.highest_gid) continue;
        if (!chunk) chunk = add_chunk(cells, allocator, chunk_x, chunk_y);
        if (!chunk) return false;
        write_into(cells, allocator, chunk, kl_index_in_chunk(x, y), row, length, added);
    }
    return true;
}

bool kl_cells_copy(kl_cells *cells, const kl_cells *original, const kilim_allocator *allocator)
{
    cells->writes = original->writes;
    for (uint32_t i = 0; i < original->capacity; i++) {
        const kl_chunk *from = &original->slots[i];
        block *chunk = from->cells ? add_chunk(cells, allocator, from->x, from->y) : NULL;
        if (from->cells && !chunk) return false;
        if (chunk)
            write_into(cells, allocator, chunk, 0, from->cells, KL_CHUNK_CELLS, summarize(from->cells, KL_CHUNK_CELLS));
    }
    return true;
}

void kl_cells_swap(kl_cells *cells, kl_cells *other)
{
    if (other->writes <= cells->writes) other->writes = cells->writes + 1;
    kl_swap(cells, other, sizeof *cells);
}

void kl_cells_clear(kl_cells *cells, const kilim_allocator *allocator)
{
    for (uint32_t i = 0; i < cells->capacity; i++) kl_free(allocator, cells->slots[i].cells);
    kl_free(allocator, cells->slots);
    *cells = (kl_cells){.writes = cells->writes}; /* so that no version is given twice */
}
