/* A seeded map that wraps, beside a plain one that holds several repeats of it. The second is what the first must look
 * and act like. */
#ifndef KL_SUPPORT_WRAPPED_H
#define KL_SUPPORT_WRAPPED_H

#include "support/dice.h"
#include "support/frames.h"

enum {
    WRAPPED_COLUMNS = 10,
    WRAPPED_ROWS = 8,
    WRAPPED_LAPS = 7 /* that the plain map holds along an axis that wraps */
};

typedef struct wrapped {
    kilim_map *map, *plain;
    kilim_coord first;  /* the plain map's cell for cell (0, 0), in its middle repeat */
    kilim_point offset; /* from the map's pixels to those of that repeat */
    dice dice;
} wrapped;

/* Both have the layers "ground", "walls" (tall tiles), and "things" (sorted tiles, tile objects and sprites).
 * `axes` is 1 for x, 2 for y and 3 for both. */
wrapped build_wrapped(int grid_index, int axes, uint64_t seed);
void destroy_wrapped(wrapped *w);

/* Calls `check` for every sample grid and choice of axes. KILIM_SEEDS asks for a longer run. */
void for_each_wrapped(void (*check)(wrapped *w));

/* Sets a cell in both, and in each repeat. */
void set_wrapped_cell(wrapped *w, const char *layer, kilim_coord at, kilim_cell cell);

kilim_coord some_wrapped_cell(wrapped *w);

#endif
