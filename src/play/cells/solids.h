/* A collider's solids as bitmaps, for one grid and one shape of body. The collider keeps them, so they serve every
 * finder and sight. A sector is made when a search first comes to it, and dropped when the map changes there.
 *
 * Solids that fill whole cells become walls. The cells near any other solid, such as a fence or a tree's trunk, are
 * irregular: there the collider is asked about each step when a search needs it, and the answer is kept. */
#ifndef KL_PLAY_CELLS_SOLIDS_H
#define KL_PLAY_CELLS_SOLIDS_H

#include "grid/sectors.h"
#include "play/cells/bitmap.h"
#include <kilim/grid.h>
#include <kilim/motion.h>

typedef struct kl_solids kl_solids;

typedef struct kl_solid_sector {
    kl_sector sector;
    bool has_walls;
    kl_bitmap walls;                      /* the body does not fit there */
    struct kl_irregular_cells *irregular; /* NULL where there are none */
} kl_solid_sector;

typedef struct kl_irregular_cells {
    /* Within the 3x3 cells around any other cell, the walls tell the whole truth. */
    kl_bitmap cells;
    uint16_t answers[KL_SECTOR_SIDE][KL_SECTOR_SIDE];
} kl_irregular_cells;

/* What a set of bitmaps is for. */
typedef struct kl_solids_desc {
    kilim_grid grid;
    kilim_point origin; /* of the grid, in the collider's pixels */
    kilim_point offset; /* from a cell's middle to the body's position */
    kilim_rect box;     /* these two are the body's, and make sense */
    double radius;
    /* Leaves no cell irregular: it is a wall if a solid holds its middle. A solid that lies between two middles, such
     * as a line, makes a wall of the first cell along the axes. */
    bool whole_cells;
} kl_solids_desc;

/* Finds or makes the set, and catches up with the map. It lasts until the next call. NULL without memory. */
kl_solids *kl_solids_open(kilim_collider *collider, const kl_solids_desc *desc);

/* Frees a collider's list of them. */
void kl_solids_destroy(kl_solids *list);

/* NULL without memory. */
const kl_solid_sector *kl_solids_sector(kl_solids *solids, int x, int y);

/* Whether the body hits a solid at a cell, or on a step that passes the walls and at whose ends it fits.
 * The cells' sectors must have been made. */
bool kl_solids_block_cell(kl_solids *solids, kilim_coord cell);
bool kl_solids_block_step(kl_solids *solids, kilim_coord from, kilim_coord to);

/* Whether it hits one on the straight way between any two cells, or at its start. */
bool kl_solids_block_line(kl_solids *solids, kilim_coord from, kilim_coord to);

#endif
