/* Fog of war: what one player sees of a map or world, and what they have seen.
 *
 * A fog is part of its map, so saved games hold it, and changing it counts as changing the map. Its cells are those of
 * kilim_sight_get_grid. Its memory follows the cells that have been seen. */
#ifndef KILIM_FOG_H
#define KILIM_FOG_H

#include <kilim/base.h>

KILIM_BEGIN_DECLS

typedef struct kilim_fog kilim_fog;

/* The fog of that name, which starts with all cells unseen if it is new. It lives until it is removed.
 * Fails for a member of a world, whose fog is the world's, and past 1024 fogs. */
KILIM_API kilim_fog *kilim_map_open_fog(kilim_map *map, const char *name, kilim_error *error);

/* Views that showed it then show none. False for NULL. */
KILIM_API bool kilim_fog_remove(kilim_fog *fog);

typedef enum kilim_fog_state {
    KILIM_FOG_UNSEEN,
    KILIM_FOG_REMEMBERED, /* it has been visible, and is not now */
    KILIM_FOG_VISIBLE     /* to at least one viewer */
} kilim_fog_state;

KILIM_API kilim_fog_state kilim_fog_get_state(const kilim_fog *fog, kilim_coord cell);

/* Replaces the cells that one viewer sees, such as those of a kilim_field_of_view; with none, the viewer is gone.
 * `viewer` is any number of yours. Cells outside the map are passed over. A failure changes nothing. */
KILIM_API bool kilim_fog_set_viewer(kilim_fog *fog, uint64_t viewer, const kilim_coord *cells, size_t count,
                                    kilim_error *error);

/* Makes unseen cells remembered, as a treasure map does, or remembered ones unseen. Visible ones stay so.
 * Fails, and changes nothing, for a negative side, for revealing more than 2^28 cells, and without memory. */
KILIM_API bool kilim_fog_set_remembered(kilim_fog *fog, kilim_area cells, bool remembered, kilim_error *error);

typedef struct kilim_fog_options {
    /* What is laid over such cells. All zero means black, and black with an alpha of 150.
     * For nothing at all, give any other colour with an alpha of 0. */
    kilim_color unseen, remembered;
    bool hides_sprites; /* those whose feet are in no visible cell are neither drawn nor picked */
} kilim_fog_options;

/* From now on the view draws this fog of its map over all else; NULL for none. `options` may be NULL. */
KILIM_API bool kilim_view_set_fog(kilim_view *view, const kilim_fog *fog, const kilim_fog_options *options,
                                  kilim_error *error);

KILIM_END_DECLS

#endif
