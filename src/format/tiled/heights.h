/* Land in a Tiled file, as docs/terrain.md describes it: properties of the map, and a marker. The marker is a hidden
 * rectangle over the cells that the heights are for. Tiled moves it along with the tiles when it resizes the map. */
#ifndef KL_FORMAT_TILED_HEIGHTS_H
#define KL_FORMAT_TILED_HEIGHTS_H

#include "format/loader.h"
#include "format/save/tree.h"

#define KL_LAND_MARKER "kilim:land" /* the name of the marker, and of the layer that holds it */

/* In the order of their names, which is the one that Tiled writes. */
typedef enum kl_land_key {
    KL_LAND_FOUNDATION_COLOR,
    KL_LAND_FOUNDATIONS,
    KL_LAND_HEIGHTS,
    KL_LAND_LEVEL_HEIGHT,
    KL_LAND_VERSION,
    KL_LAND_WATER_LEVEL,
    KL_LAND_WATER_TILE,
    KL_LAND_WATER_TILESET,
    KL_LAND_WATER_TILESET_NUMBER,
    KL_LAND_KEY_COUNT
} kl_land_key;

enum {
    KL_LAND_FORMAT = 1
};

/* Each has its name and type, and no value. */
extern const kilim_property kl_land_properties[KL_LAND_KEY_COUNT];

/* Turns those properties of a map whose tilesets have been read into its land, and takes them out of its set. One that
 * is wrong stays there, with a warning. The marker's layer is marked as done, so that it is not read as a layer. */
void kl_read_land(kl_loader *loader, const kl_node *root, kilim_map *map);

typedef struct kl_saved_land {
    kilim_property properties[KL_LAND_KEY_COUNT];
    size_t count;
    bool needs_marker;
} kl_saved_land;

/* What stands for the land of the writer's map. */
kl_saved_land kl_save_land(kl_writer *writer);
void kl_save_land_marker(kl_writer *writer, kl_out_node *layers, int layer_id, int object_id);

/* heights_place.c */

/* Gives the map a copy of `land`, in the place that the file's marker or its tiles show, and takes `land` over.
 * `node` is for the warning where that is a guess. */
void kl_place_land(kl_loader *loader, const kl_node *root, const kl_node *node, struct kl_terrain *land,
                   kilim_map *map);

#endif
