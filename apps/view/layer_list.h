/* All layers of a map or world as numbered rows, which the user shows and hides. */
#ifndef APPS_VIEW_LAYER_LIST_H
#define APPS_VIEW_LAYER_LIST_H

#include <glib.h>
#include <kilim/kilim.h>

typedef struct app_layer_row {
    kilim_layer *layer;
    const kilim_map *map; /* in a world, the member */
} app_layer_row;

typedef struct app_layer_list {
    app_layer_row *rows; /* from back to front */
    int count, selected;
    GHashTable *choices; /* what the user showed or hid, under keys that outlive the map */
} app_layer_list;

/* Lists `map` in place of the one before, and repeats the user's choices on it. A zeroed list is empty. */
void layer_list_fill(app_layer_list *list, kilim_map *map);

void layer_list_clear(app_layer_list *list);

/* The nearest row to `row`. */
void layer_list_select(app_layer_list *list, int row);

/* Also selects the row. A row that does not exist is ignored. */
void layer_list_toggle(app_layer_list *list, int row);

#endif
