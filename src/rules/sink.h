/* Where rules put their results: straight into the layer, or through a history so that they can be undone.
 * Either way, a change shows in the layer as soon as the call returns. */
#ifndef KL_RULES_SINK_H
#define KL_RULES_SINK_H

#include "map/map.h"

typedef struct kl_cell_sink {
    /* The cell is within the map. */
    bool (*set_cell)(void *user, kilim_layer *layer, kilim_coord at, kilim_cell cell, kilim_error *error);
    bool (*set_wang_note)(void *user, kilim_layer *layer, kl_wang_note note, kilim_error *error);
    /* The rest is for automapping. Each acts as the function of build.h with a like name. */
    bool (*write_cells)(void *user, kilim_layer *layer, kilim_area area, const kilim_cell *cells, kilim_error *error);
    kilim_layer *(*add_layer)(void *user, kilim_map *map, kilim_layer_kind kind, const char *name, kilim_error *error);
    bool (*add_tileset)(void *user, kilim_map *map, kilim_tileset *tileset, kilim_error *error); /* a loaded one */
    kilim_object *(*copy_object)(void *user, const kilim_object *original, kilim_layer *layer, kilim_error *error);
    bool (*remove_object)(void *user, kilim_object *object, kilim_error *error);
    /* Of the object if there is one, else of the layer. */
    bool (*set_property)(void *user, kilim_layer *layer, kilim_object *object, const kilim_property *property,
                         kilim_error *error);
    void *user;
} kl_cell_sink;

extern const kl_cell_sink kl_direct_sink;

#endif
