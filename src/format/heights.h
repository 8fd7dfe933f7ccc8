/* Land in a Tiled file: properties of the map, which docs/terrain.md describes. */
#ifndef KL_FORMAT_HEIGHTS_H
#define KL_FORMAT_HEIGHTS_H

#include "format/loader.h"
#include "format/writer.h"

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

/* Turns those properties of a map whose tilesets have been read into its land, and takes them out of its set. */
void kl_read_land(kl_loader *loader, const kl_node *root, kilim_map *map);

/* Fills in those that stand for the land of the writer's map, and gives their count. */
size_t kl_save_land(kl_writer *writer, kilim_property properties[KL_LAND_KEY_COUNT]);

#endif
