/* Which layers and objects are drawn, by tmxrasterizer's rules. */
#ifndef APPS_CLI_SELECTION_H
#define APPS_CLI_SELECTION_H

#include "common/arguments.h"

#include <kilim/kilim.h>

/* The names as they were given, by their case-folded forms; NULL for none. */
typedef struct app_name_filter {
    GHashTable *hidden, *shown;
} app_name_filter;

/* Zeroed, it selects what the map shows. */
typedef struct app_selection {
    app_name_filter layers, objects;
    bool hide_kind[KILIM_LAYER_GROUP + 1];
    bool ignore_visibility, hide_shapes;
    bool keeps_lights; /* `hide_shapes` spares them and what casts shadows; the view must then paint no shapes */
} app_selection;

/* Adds a name to one of a name_filter's sets. */
extern const app_flag_type FLAG_NAME;

/* Hides all that is not selected, in a map or in each member of a world. Warns of names that match nothing. */
void selection_apply(const app_selection *selection, kilim_map *map);

void selection_clear(app_selection *selection);

#endif
