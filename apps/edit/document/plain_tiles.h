/* Finding the tiles and terrains that land is covered with. Names are only a first guess, which the user can change. */
#ifndef APPS_EDIT_DOCUMENT_PLAIN_TILES_H
#define APPS_EDIT_DOCUMENT_PLAIN_TILES_H

#include <glib.h>
#include <kilim/kilim.h>

/* The tiles that could cover any area alone: they are no taller than a cell, no transition between terrains, and no
 * later frame of an animation. Animated ones come first. The caller unrefs this array of kilim_cell. */
GArray *plain_tiles(const kilim_map *map);

/* The terrains of all sets that have corners. The caller unrefs this array of kilim_wang_brush. */
GArray *corner_terrains(const kilim_map *map);

/* The first terrain with one of `words` in its name, trying these in their order. They have spaces between them.
 * Zeroed where there is none. */
kilim_wang_brush guess_terrain(const kilim_map *map, const char *words);

/* By its class or its terrain; 0 where none is called water. */
kilim_cell guess_water_tile(const kilim_map *map);

/* At a point in its own pixels, which may lie outside of it. A shadow is not opaque. */
bool tile_is_opaque_at(const kilim_tile *tile, double x, double y);

static inline const char *terrain_name(kilim_wang_brush terrain)
{
    return terrain.set->colors[terrain.color - 1].name;
}

#endif
