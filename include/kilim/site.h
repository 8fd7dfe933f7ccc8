/* Cells that a game draws itself, on an isometric map.
 *
 * A drawer stands in for every tile of one class. It runs during a draw, a pick or the building of a draw list, for
 * each such cell that may show in what is being repainted: perhaps several times a frame, in any order, and on all of
 * a view's threads at once. It must not change the map, and must add the same for a cell each time until the game
 * marks that cell as changed. Setting a cell, or reshaping its land, marks it.
 */
#ifndef KILIM_SITE_H
#define KILIM_SITE_H

#include <kilim/sprite.h>
#include <kilim/terrain.h>

KILIM_BEGIN_DECLS

/* The cell that is being drawn. It is good only during the call. */
typedef struct kilim_site {
    kilim_layer *layer;
    kilim_coord cell;
    kilim_cell tile;
    kilim_land land; /* along the map's axes, however the view is turned */
    int rotation;    /* the view's, in degrees */
} kilim_site;

typedef struct kilim_drawer {
    void (*draw)(void *user, kilim_site *site);
    void *user;
    /* How far its art may go, in map pixels: above the box around the cell's surface, and beyond it on every side.
     * Cells are culled by this, and art that goes further is cut off. */
    double rise, spread;
} kilim_drawer;

/* Copies the drawer. NULL gives the tiles of that class their own art back. */
KILIM_API bool kilim_map_set_drawer(kilim_map *map, const char *class_name, const kilim_drawer *drawer,
                                    kilim_error *error);

/* Has views run the drawers of these cells again. False for NULL and for a layer that holds no tiles. */
KILIM_API bool kilim_layer_mark_cells(kilim_layer *layer, kilim_area cells);

/* What a drawer can add. A desc that kilim_layer_add_sprite would refuse is passed over, with its children. */

/* Lays a tile on the surface, fitted to the slope, under all boxes. */
KILIM_API void kilim_site_add_ground(kilim_site *site, kilim_cell tile);

/* Stands a sprite on the surface, where its extent is its box. Its position is in cells, along the map's axes, from the
 * middle of this one. */
KILIM_API void kilim_site_add_box(kilim_site *site, const kilim_sprite_desc *desc);

/* Draws a sprite right after the last box, as a part of it. Its position is in map pixels from that one's feet. */
KILIM_API void kilim_site_add_child(kilim_site *site, const kilim_sprite_desc *desc);

/* Multiplies what is added to this site from now on. */
KILIM_API void kilim_site_set_color(kilim_site *site, kilim_color color);

KILIM_END_DECLS

#endif
