/* How cells, objects and sprites look, by Tiled's rules of size, offset and flips. Layers add their paint later. */
#ifndef KL_MAP_LOOK_H
#define KL_MAP_LOOK_H

#include "image/stamp.h"
#include "map/map.h"

/* Relative to the cell's anchor. `tile` is NULL where the cell's id is unknown. */
kl_stamp kl_cell_stamp(const kilim_map *map, const kilim_tile *tile, kilim_cell flags, double seconds);

/* Holds that stamp at any time. */
kl_box kl_cell_reach(const kilim_map *map, const kilim_tile *tile, kilim_cell flags);

/* Holds every cell that shows a tile of the tileset with no other flags than these, at any time. */
kl_box kl_tileset_reach(const kilim_map *map, const kilim_tileset *tileset, kilim_cell flags);

/* How a thing stands: its feet's distance below its position, and the room that it takes. */
typedef struct kl_stance {
    double feet;
    kilim_extent extent;
} kl_stance;

/* A tile's own properties, over `usual`. `tile` may be NULL. */
kl_stance kl_tile_stance(const kilim_tile *tile, kl_stance usual);

/* Whether all frames of an animated tile are drawn over the same box. */
bool kl_tile_keeps_its_box(const kilim_tile *tile);

/* Whether no cell scales a tile of the tileset. */
bool kl_tileset_keeps_size(const kilim_map *map, const kilim_tileset *tileset);

/* From the coordinates of a tile's collision shapes to the tile's own pixels. */
kilim_transform kl_tile_shape_projection(const kilim_tile *tile);

/* In the layer's map pixels. */
kilim_point kl_object_position(const kilim_object *object);

/* Follows "kilim:turned" for up to `quarters` turns, and leaves there those that no tile shows. NULL is fine. */
const kilim_tile *kl_tile_turned(const kilim_tile *tile, int *quarters);

/* Of a tile object that shows `tile` in its box, relative to its position. */
kl_stamp kl_object_stamp(const kilim_object *object, const kilim_tile *tile, double seconds);

/* From a shape's own coordinates to map pixels relative to its position. Text is drawn upright, without projection. */
kilim_transform kl_object_transform(const kilim_object *object, bool upright);

/* The box around an object, in any frame of its animation, in the layer's map pixels. */
kl_box kl_object_box(const kilim_object *object);

/* A sprite's stamp, from a desc whose defaults are filled in. It is relative to the sprite's position, less its
 * elevation. */
kl_stamp kl_sprite_stamp(const kilim_sprite_desc *desc);

/* Puts the frame that shows at a time into such a stamp, if it is animated. */
void kl_sprite_animate(const kilim_map *map, kl_stamp *stamp, double seconds);

#endif
