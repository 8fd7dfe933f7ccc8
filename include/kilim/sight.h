/* What can be seen from a cell, on every grid. Sight goes from the middle of one cell to the middle of another, and is
 * symmetric: if A sees B, B sees A. */
#ifndef KILIM_SIGHT_H
#define KILIM_SIGHT_H

#include <kilim/grid.h>
#include <kilim/motion.h>

KILIM_BEGIN_DECLS

#define KILIM_SIGHT_RADIUS_MAX 1024

/* Knows which cells are opaque, and follows the map's changes. One thread uses it, and its collider, at a time. */
typedef struct kilim_sight kilim_sight;

/* Without `collider` and `is_opaque`, what has the flag KILIM_OPAQUE_PROPERTY is opaque. With both, either may say so.
 */
typedef struct kilim_sight_desc {
    /* Optional: its solids are opaque. It is of the same map or of its world, and is needed while the sight is used. */
    kilim_collider *collider;
    /* Optional. Asked about cells within the map, in any order and any number of times. Its answers may change between
     * two calls of the functions below. It must not use this sight or change the map. */
    bool (*is_opaque)(void *user, kilim_coord cell);
    void *user;
    /* On land: how many levels above the surface eyes are, at both ends of a line of sight. 0 means 1. */
    double eye_height;
} kilim_sight_desc;

/* For a map, or for all maps of a world. `desc` may be NULL. The caller destroys it; destroying NULL is fine. */
KILIM_API kilim_sight *kilim_sight_create(const kilim_map *map, const kilim_sight_desc *desc, kilim_error *error);
KILIM_API void kilim_sight_destroy(kilim_sight *sight);

/* The grid that its cells belong to: the map's, or that of a world's first map, laid over the whole world.
 * Zeroed for NULL. */
KILIM_API kilim_grid kilim_sight_get_grid(const kilim_sight *sight);

typedef struct kilim_field_of_view {
    const kilim_coord *cells; /* within the map, each once, and the viewer's own first */
    size_t cell_count;
    /* The first so many are seen in their middle, and so see the viewer. The rest are opaque cells of which only a part
     * shows, such as the far end of a corridor's wall. */
    size_t mutual_count;
} kilim_field_of_view;

/* The cells that are seen from one. The radius is in cells: as the crow flies, or among hexagons in steps.
 * The result is the sight's, until the next call of this function.
 * Fails for a cell outside the map, for a radius that is not from 0 to KILIM_SIGHT_RADIUS_MAX, and without memory. */
KILIM_API const kilim_field_of_view *kilim_sight_find(kilim_sight *sight, kilim_coord from, double radius,
                                                      kilim_error *error);

/* Sets `sees` to whether `to` is among the mutual cells of that field of view, at the cost of one line.
 * Fails as kilim_sight_find does, and then sets it to false. */
KILIM_API bool kilim_sight_test(kilim_sight *sight, kilim_coord from, kilim_coord to, double radius, bool *sees,
                                kilim_error *error);

KILIM_END_DECLS

#endif
