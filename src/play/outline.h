/* The outlines of cells and shapes, as chains of straight edges. */
#ifndef KL_PLAY_OUTLINE_H
#define KL_PLAY_OUTLINE_H

#include "map/map.h"

enum {
    KL_ROUND_CORNERS = 28 /* of an ellipse or capsule: seven to each quarter */
};

typedef struct kl_outline {
    const kilim_point *points; /* NULL where they are in `own` */
    kilim_point own[KL_ROUND_CORNERS];
    size_t count;
    kilim_transform transform; /* from its points to where it lies */
    bool open;                 /* a polyline, which has no inside */
} kl_outline;

static inline kilim_point kl_outline_point(const kl_outline *outline, size_t index)
{
    return kl_transform_point(&outline->transform, (outline->points ? outline->points : outline->own)[index]);
}

static inline kilim_transform kl_translation(kilim_point by)
{
    return (kilim_transform){.xx = 1, .yy = 1, .x0 = by.x, .y0 = by.y};
}

/* The same outline without a copy of its points, for as long as `original` lasts. */
static inline void kl_outline_borrow(kl_outline *outline, const kl_outline *original)
{
    outline->points = original->points ? original->points : original->own;
    outline->count = original->count;
    outline->transform = original->transform;
    outline->open = original->open;
}

static inline size_t kl_outline_edge_count(const kl_outline *outline)
{
    return outline->count - outline->open;
}

void kl_outline_box(kl_outline *outline, kl_box box);

/* The ground of any cell, relative to its anchor. */
void kl_outline_cell(kl_outline *outline, const kilim_grid *grid);

/* A shape, in the coordinates of its layer as Tiled stores them. False for one that has no outline, like a point. */
bool kl_outline_shape(kl_outline *outline, const kilim_object_info *shape);

/* A tile's whole picture, in its own pixels. */
void kl_outline_picture(kl_outline *outline, const kilim_map *map, const kilim_tile *tile);

/* The same for one of its collision shapes. */
bool kl_outline_tile_shape(kl_outline *outline, const kilim_tile *tile, const kilim_object *shape);

/* From a tile's own pixels to where they are drawn: relative to a cell's anchor, or to a tile object's position. */
kilim_transform kl_tile_in_cell(const kilim_map *map, const kilim_tile *tile, kilim_cell flags);
kilim_transform kl_tile_in_object(const kilim_object *object);

kl_box kl_outline_bounds(const kl_outline *outline);

/* Whether its points run clockwise on screen. */
bool kl_outline_is_clockwise(const kl_outline *outline);

/* Whether (0, 0) is inside. */
bool kl_outline_holds_origin(const kl_outline *outline);

#endif
