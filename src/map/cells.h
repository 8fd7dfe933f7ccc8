/* A layer's cells, in square chunks that exist only where there are tiles. */
#ifndef KL_MAP_CELLS_H
#define KL_MAP_CELLS_H

#include "map/edges.h"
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
    kl_edges *edges; /* a row for each chunk */
    uint32_t count, capacity;
    uint64_t writes;
    kilim_area used;                  /* the cells of all chunks */
    uint32_t lowest_gid, highest_gid; /* of all that were ever written */
    kilim_cell flags;                 /* the same, of those that turn a tile */
} kl_cells;

/* The cells of a chunk, or NULL where it has none. */
const kilim_cell *kl_cells_find_chunk(const kl_cells *cells, int chunk_x, int chunk_y);

/* It differs between any two chunks of a layer, and after each change. */
uint64_t kl_chunk_version(const kilim_cell *chunk);

kilim_cell kl_cells_get(const kl_cells *cells, int x, int y);

/* Writes `count` cells rightwards from (x, y), all within KL_MAX_CELL_COORD. False without memory.
 * A chunk whose last tile goes is freed. */
bool kl_cells_write_row(kl_cells *cells, const kilim_allocator *allocator, int x, int y, const kilim_cell *row,
                        int count);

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
