/* Sprites: pictures that move freely over a map. Every view of the map shows them, and they are never saved. */
#ifndef KILIM_SPRITE_H
#define KILIM_SPRITE_H

#include <kilim/image.h>
#include <kilim/tileset.h>

KILIM_BEGIN_DECLS

/* 0 is no sprite. A map or world never uses an id again, so a stale one is safe: it finds nothing and changes nothing.
 * A map from another file or level has other ids. */
typedef uint64_t kilim_sprite;

/* The room that a thing takes on an isometric map, for KILIM_SORT_BOXES. */
typedef struct kilim_extent {
    double x, y;   /* in cells, along the map's axes */
    double height; /* in map pixels */
} kilim_extent;

typedef struct kilim_sprite_desc {
    const kilim_image *image; /* one of the map's, or of its world's */
    kilim_area source;        /* its part of the image; all zero for the whole */
    const kilim_tile *tile;   /* instead of those two: a tile, which plays its animation */
    kilim_point position;     /* where its feet are, in the layer's map pixels */
    kilim_point anchor;       /* the point of the source that is its feet, in pixels from the top-left corner */
    double elevation;         /* map pixels above its feet that it is drawn: a jump, a flight */
    kilim_point scale;        /* 0 means 1; to hide a sprite, set its opacity */
    double rotation;          /* degrees clockwise */
    kilim_extent extent;      /* centred on its feet */
    kilim_blend blend;        /* NORMAL takes the layer's */
    bool flip_x, flip_y;      /* like scale and rotation, about the anchor */
    bool airborne;            /* on land: its elevation counts from height 0, as on a bridge or in flight */
    bool lies_flat;           /* among boxes: it has no height, as a shadow or a marking */
    /* A company's colour, which takes the place of magenta: in each pixel whose red equals its blue and is above its
     * green. Shades and highlights are kept. All zero for none. */
    kilim_color recolor;
    bool glows; /* the dark leaves it alone: see light.h */
    kilim_own_filter filter;
} kilim_sprite_desc;

/* Adds a sprite to any layer but a group. It is drawn over the layer's tiles, or among them where the layer is sorted
 * (kilim_layer_set_sorting). Gives 0 for a source outside the image, a number that is not finite, or without memory. */
KILIM_API kilim_sprite kilim_layer_add_sprite(kilim_layer *layer, const kilim_sprite_desc *desc, kilim_error *error);

/* Removes a layer's sprites and keeps their memory, for games that add them anew each frame. */
KILIM_API bool kilim_layer_clear_sprites(kilim_layer *layer);

/* NULL for a stale id. As it was given, but with a scale of 0 as 1. Good until the sprite is removed. */
KILIM_API const kilim_sprite_desc *kilim_sprite_get_desc(const kilim_map *map, kilim_sprite sprite);

/* These are false, and change nothing, for a stale id or for values that kilim_layer_add_sprite refuses. */
KILIM_API bool kilim_sprite_set_desc(kilim_map *map, kilim_sprite sprite, const kilim_sprite_desc *desc);
KILIM_API bool kilim_sprite_move_to(kilim_map *map, kilim_sprite sprite, double x, double y);
KILIM_API bool kilim_sprite_set_source(kilim_map *map, kilim_sprite sprite, kilim_area source);
KILIM_API bool kilim_sprite_set_color(kilim_map *map, kilim_sprite sprite, kilim_color color); /* multiplies it */
KILIM_API bool kilim_sprite_set_opacity(kilim_map *map, kilim_sprite sprite, double opacity);
KILIM_API bool kilim_sprite_remove(kilim_map *map, kilim_sprite sprite);

/* Moves it to another layer of the same map or world. */
KILIM_API bool kilim_sprite_set_layer(kilim_map *map, kilim_sprite sprite, kilim_layer *layer, kilim_error *error);

KILIM_END_DECLS

#endif
