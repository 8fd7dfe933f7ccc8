/* A layer's cells, in square chunks that exist only where there are tiles. */
#ifndef KL_GRID_CELLS_H
#define KL_GRID_CELLS_H

#include "grid/extremes.h"
#include <kilim/tileset.h>

enum {
    KL_CHUNK_SHIFT = 4,
    KL_CHUNK_SIDE = 1 << KL_CHUNK_SHIFT,
    KL_CHUNK_MASK = KL_CHUNK_SIDE - 1,
    KL_CHUNK_CELLS = KL_CHUNK_SIDE * KL_CHUNK_SIDE
};

typedef struct kl_chunk {
    int x, y;          /* in chunks */
    kilim_cell *cells; /* row by row; NULL in a free slot of the table */
} kl_chunk;

/* Zeroed is empty. */
typedef struct kl_cells {
    kl_chunk *slots; /* a hash table */
    kl_heap_row *extremes;
    uint32_t count, capacity;
    uint64_t writes;                  /* rises with each change */
    kilim_area used;                  /* the cells of all chunks */
    uint32_t lowest_gid, highest_gid; /* of the tiles that it holds now */
    uint32_t turned_chunks;           /* how many hold a tile that is turned, and not merely mirrored */
} kl_cells;

/* The cells of a chunk, or NULL where it has none. */
const kilim_cell *kl_cells_find_chunk(const kl_cells *cells, int chunk_x, int chunk_y);

/* A chunk's version. No two chunks of a layer share one, and each change gives a new one. */
uint64_t kl_chunk_version(const kilim_cell *chunk);

kilim_cell kl_cells_get(const kl_cells *cells, int x, int y);

/* Writes an area that lies within KL_MAX_CELL_COORD, from rows that begin `stride` cells apart. A chunk whose last tile
 * goes is freed. False without memory, and then no cell has changed. */
bool kl_cells_write(kl_cells *cells, const kilim_allocator *allocator, kilim_area area, const kilim_cell *source,
                    size_t stride);

static inline bool kl_cells_set(kl_cells *cells, const kilim_allocator *allocator, int x, int y, kilim_cell cell)
{
    return kl_cells_write(cells, allocator, (kilim_area){x, y, 1, 1}, &cell, 1);
}

/* Fills empty cells with a copy of others. False without memory; clear them then too. */
bool kl_cells_copy(kl_cells *cells, const kl_cells *original, const kilim_allocator *allocator);

/* Gives a layer other cells, and keeps its count of writes rising so that no version is given twice. */
void kl_cells_swap(kl_cells *cells, kl_cells *other);

void kl_cells_clear(kl_cells *cells, const kilim_allocator *allocator);

static inline int kl_index_in_chunk(int x, int y)
{
    return (y & KL_CHUNK_MASK) * KL_CHUNK_SIDE + (x & KL_CHUNK_MASK);
}

static inline uint32_t kl_hash_coord(int x, int y)
{
    uint64_t hash = ((uint64_t)(uint32_t)y << 32 | (uint32_t)x) * 0x9E3779B97F4A7C15U;
    return (uint32_t)((hash ^ hash >> 32) * 0x9E3779B97F4A7C15U >> 32);
}

#endif
