/* The sink through which rules make edits that can be undone. */
#ifndef KL_EDIT_RULES_H
#define KL_EDIT_RULES_H

#include "edit/history.h"
#include "rules/sink.h"

kl_cell_sink kl_history_sink(kilim_history *history);

/* map.c: as kl_map_append_tileset, as a part of the edit that is being made. */
bool kl_edit_append_tileset(kilim_history *history, kilim_tileset *tileset, kilim_error *error);

#endif
