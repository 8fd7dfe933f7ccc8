/* The cells that a pathfinder or a sight searches: their grid, which of them lie within the map, and which the game has
 * blocked. */
#ifndef KL_PLAY_CELLS_NAV_GRID_H
#define KL_PLAY_CELLS_NAV_GRID_H

#include "grid/axes.h"
#include "grid/sectors.h"
#include "map/map.h"
#include "play/cells/bitmap.h"

typedef struct kl_nav_sector {
    kl_sector sector;
    bool is_open;                     /* it has no walls */
    kl_bitmap walls;                  /* the cells that are blocked or outside */
    uint64_t outside[KL_SECTOR_SIDE]; /* rows */
} kl_nav_sector;

typedef struct kl_nav_grid {
    const kilim_map *map;
    kilim_grid grid;
    bool is_chosen;             /* the game has set the grid */
    bool is_infinite, has_land; /* true of the map, or of any map of the world */
    uint64_t revision;          /* one more than the map's, when it was last looked at */
    kl_wrap wrap;               /* the map's, in cells of `grid` */
    bool misses_seam;           /* the map wraps, and `grid` does not repeat with it */
    kl_sectors blocked;         /* the game's walls */
    kl_sectors cache;           /* of kl_nav_sector, made when a search needs them */
} kl_nav_grid;

void kl_nav_grid_init(kl_nav_grid *nav, const kilim_map *map);

/* Frees all, and goes back to the default grid. */
void kl_nav_grid_clear(kl_nav_grid *nav);

/* The grid as the map is now. */
kilim_grid kl_nav_grid_current(const kl_nav_grid *nav);

/* Catches up with the map. Call it before the functions below. */
void kl_nav_grid_refresh(kl_nav_grid *nav);

/* The map that holds a cell, with its own cell there; NULL for a cell outside. Both cells have their grids' numbers. */
const kilim_map *kl_nav_grid_locate(const kl_nav_grid *nav, kilim_coord cell, kilim_coord *map_cell);

/* The same cell within a map that wraps. Both are along the axes. Walls and solids go on beyond the seam, so only what
 * is remembered of a cell, and what the game is told of it, has to go through here. */
static inline kilim_coord kl_fold(const kl_wrap *wrap, const kilim_grid *grid, kilim_coord cell)
{
    return kl_wraps(wrap) ? kl_to_axes(grid, kl_wrap_cell(wrap, kl_from_axes(grid, cell))) : cell;
}

/* NULL without memory. */
const kl_nav_sector *kl_nav_grid_sector(kl_nav_grid *nav, int x, int y);

/* These two take the grid's numbers, within KL_MAX_CELL_COORD. False without memory, with nothing changed. */
bool kl_nav_grid_set_blocked(kl_nav_grid *nav, kilim_area cells, bool blocked);
bool kl_nav_grid_is_blocked(const kl_nav_grid *nav, kilim_coord cell);

#endif
