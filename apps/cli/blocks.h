/* A layer's cells, block by block, so that the empty space of an infinite map costs nothing. */
#ifndef APPS_CLI_BLOCKS_H
#define APPS_CLI_BLOCKS_H

#include <kilim/kilim.h>

enum {
    BLOCK_SIDE = 16, /* as in kilim_layer_next_block */
    BLOCK_CELLS = BLOCK_SIDE * BLOCK_SIDE
};

/* Zeroed, it stands before the first. */
typedef struct app_block {
    size_t cursor;
    kilim_area area;
    kilim_cell cells[BLOCK_CELLS];
} app_block;

/* Reads the next block that holds tiles. False is the end. */
static inline bool next_block(const kilim_layer *layer, app_block *block)
{
    return kilim_layer_next_block(layer, &block->cursor, &block->area) &&
           kilim_layer_read_cells(layer, block->area, block->cells, NULL);
}

static inline size_t count_tiles(const kilim_layer *layer)
{
    size_t count = 0;
    for (app_block block = {0}; next_block(layer, &block);)
        for (int i = 0; i < BLOCK_CELLS; i++) count += block.cells[i] != 0;
    return count;
}

#endif
