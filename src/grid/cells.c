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

/* What a chunk holds. `highest_gid` is 0 where no cell is a tile. */
typedef struct summary {
    int lowest_gid, highest_gid;
    bool has_turned_tiles;
} summary;

/* Adds some of a chunk's rows to what is known of the others. */
static summary summarize(const block *chunk, int first_row, int rows, summary others)
{
    int below_lowest = others.lowest_gid - 1, highest = others.highest_gid;
    kilim_cell flags = 0;
    for (int i = first_row * KL_CHUNK_SIDE; i < (first_row + rows) * KL_CHUNK_SIDE; i++) {
        int gid = (int)(chunk->cells[i] & KILIM_CELL_GID);
        below_lowest = kl_min(below_lowest, (gid - 1) & (int)KILIM_CELL_GID); /* so an empty cell never wins */
        highest = kl_max(highest, gid);
        flags |= chunk->cells[i];
    }
    return (summary){below_lowest + 1, highest,
                     others.has_turned_tiles || flags & (KILIM_CELL_FLIP_DIAGONAL | KILIM_CELL_TURN_120)};
}

/* Records a write that left the chunk with these contents. A chunk with no tile left is freed. */
static void finish_write(kl_cells *cells, const kilim_allocator *allocator, block *chunk, summary now)
{
    cells->writes++;
    if (!now.highest_gid) {
        remove_chunk(cells, allocator, chunk);
        return;
    }
    cells->turned_chunks += (uint32_t)(now.has_turned_tiles - has_turned_tiles(chunk));
    chunk->version = 2 * cells->writes + now.has_turned_tiles;
    kl_heap_entry *entry = &chunk->extremes;
    if (now.lowest_gid == entry->lowest_gid && now.highest_gid == entry->highest_gid) return;
    entry->lowest_gid = now.lowest_gid;
    entry->highest_gid = now.highest_gid;
    kl_extremes_update(cells->extremes, cells->count, entry);
    measure(cells);
}

/* The part of a write that falls into one chunk. */
typedef struct piece {
    kilim_area area;
    const kilim_cell *source; /* of its first cell */
    block *chunk;             /* NULL where there is none */
} piece;

/* Steps through the pieces of `area`, starting from a zeroed one. False after the last. */
static bool next_piece(const kl_cells *cells, kilim_area area, const kilim_cell *source, size_t stride, piece *at)
{
    int x = at->source ? at->area.x + at->area.width : area.x, y = at->source ? at->area.y : area.y;
    if (x == area.x + area.width) {
        x = area.x;
        y += at->area.height;
    }
    if (y == area.y + area.height) return false;
    at->area = (kilim_area){x, y, kl_min(area.x + area.width - x, KL_CHUNK_SIDE - (x & KL_CHUNK_MASK)),
                            kl_min(area.y + area.height - y, KL_CHUNK_SIDE - (y & KL_CHUNK_MASK))};
    at->source = source + (size_t)(y - area.y) * stride + (x - area.x);
    at->chunk = cells->count ? (block *)find_slot(cells, x >> KL_CHUNK_SHIFT, y >> KL_CHUNK_SHIFT)->cells : NULL;
    return true;
}

static bool has_tiles(const piece *at, size_t stride)
{
    kilim_cell any = 0;
    for (int y = 0; y < at->area.height && !(any & KILIM_CELL_GID); y++)
        for (int x = 0; x < at->area.width; x++) any |= at->source[(size_t)y * stride + (size_t)x];
    return any & KILIM_CELL_GID;
}

/* Says whether it wrote over a tile. */
static bool copy_row(kilim_cell *restrict target, const kilim_cell *restrict source, int count)
{
    kilim_cell overwritten = 0;
    for (int i = 0; i < count; i++) {
        overwritten |= target[i];
        target[i] = source[i] & KILIM_CELL_GID ? source[i] : 0; /* flags alone are nothing */
    }
    return overwritten;
}

static summary write_piece(const piece *at, size_t stride)
{
    block *chunk = at->chunk;
    bool overwrote = false;
    for (int y = 0; y < at->area.height; y++)
        overwrote |= copy_row(chunk->cells + kl_index_in_chunk(at->area.x, at->area.y + y),
                              at->source + (size_t)y * stride, at->area.width);
    if (overwrote) return summarize(chunk, 0, KL_CHUNK_SIDE, (summary){.lowest_gid = INT_MAX});
    summary before = {chunk->extremes.lowest_gid, chunk->extremes.highest_gid, has_turned_tiles(chunk)};
    return summarize(chunk, at->area.y & KL_CHUNK_MASK, at->area.height, before);
}

bool kl_cells_write(kl_cells *cells, const kilim_allocator *allocator, kilim_area area, const kilim_cell *source,
                    size_t stride)
{
    if (kl_area_is_empty(area)) return true;
    /* All new chunks are added before any cell is written, so that a failure can be taken back. */
    bool has_room = true;
    for (piece at = {0}; has_room && next_piece(cells, area, source, stride, &at);)
        if (!at.chunk && has_tiles(&at, stride))
            has_room = add_chunk(cells, allocator, at.area.x >> KL_CHUNK_SHIFT, at.area.y >> KL_CHUNK_SHIFT);
    for (piece at = {0}; next_piece(cells, area, source, stride, &at);) {
        if (!at.chunk) continue;
        if (has_room)
            finish_write(cells, allocator, at.chunk, write_piece(&at, stride));
        else if (!at.chunk->extremes.highest_gid)
            remove_chunk(cells, allocator, at.chunk);
    }
    return has_room;
}

bool kl_cells_copy(kl_cells *cells, const kl_cells *original, const kilim_allocator *allocator)
{
    cells->writes = original->writes;
    for (uint32_t i = 0; i < original->capacity; i++) {
        const kl_chunk *from = &original->slots[i];
        kilim_area area = kl_area_scaled((kilim_area){from->x, from->y, 1, 1}, KL_CHUNK_SIDE);
        if (from->cells && !kl_cells_write(cells, allocator, area, from->cells, KL_CHUNK_SIDE)) return false;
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
