/* Questions about a map's layers. */
#ifndef APPS_EDIT_DOCUMENT_LAYERS_H
#define APPS_EDIT_DOCUMENT_LAYERS_H

#include <glib.h>
#include <kilim/kilim.h>

/* Removes from `objects` those that are not in the map, without looking at them. */
void keep_objects_in_map(const kilim_map *map, GPtrArray *objects);

static inline bool layer_is(const kilim_layer *layer, kilim_layer_kind kind)
{
    return layer && kilim_layer_get_info(layer)->kind == kind;
}

/* These go by its groups too. The last says why its cells and objects cannot be edited, or is NULL. */
bool layer_shows(const kilim_layer *layer);
bool layer_is_locked(const kilim_layer *layer);
const char *layer_obstacle(const kilim_layer *layer);

size_t layer_index(const kilim_map *map, const kilim_layer *layer);

/* The layer at that index in a group, or at the top level if `group` is NULL. */
kilim_layer *layer_in(const kilim_map *map, const kilim_layer *group, size_t index);

#endif
