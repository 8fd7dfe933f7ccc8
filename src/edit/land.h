/* What resizing needs of the edits of land. */
#ifndef KL_EDIT_LAND_H
#define KL_EDIT_LAND_H

#include "edit/history.h"
#include "map/terrain.h"

/* About how many bytes it holds. It may be NULL. */
static inline size_t kl_land_bytes(const kl_terrain *land)
{
    return land ? sizeof *land + kl_terrain_corner_count(land) : 0;
}

/* Gives the map a copy of land of another size, moved by `offset` and carried on at its edges. */
bool kl_edit_fit_land(kilim_history *history, const kl_terrain *old, kilim_coord offset, kilim_error *error);

#endif
