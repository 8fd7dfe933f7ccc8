/* Putting one tileset in the place of another. Its callers read the new one, and so lie above the file formats. */
#ifndef KL_EDIT_REPLACE_TILESET_H
#define KL_EDIT_REPLACE_TILESET_H

#include "edit/history.h"

/* No map lists `tileset` yet. With `keeps_places`, both are sheets, and a tile's id changes so that its row and column
 * stay. */
bool kl_edit_replace_tileset(kilim_history *history, const kilim_tileset *old, kilim_tileset *tileset,
                             bool keeps_places, kilim_error *error);

#endif
