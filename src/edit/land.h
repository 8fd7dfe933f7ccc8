/* What resizing needs of the edits of land. */
#ifndef KL_EDIT_LAND_H
#define KL_EDIT_LAND_H

#include "edit/history.h"
#include "map/terrain.h"

/* Takes `land` over, also on failure. It may be NULL. The land that the map had lives on in the history. */
bool kl_edit_replace_land(kilim_history *history, kl_terrain *land, kilim_error *error);

/* Gives the map a copy of land of another size, moved by `offset` and carried on at its edges. */
bool kl_edit_fit_land(kilim_history *history, const kl_terrain *old, kilim_coord offset, kilim_error *error);

#endif
