/* Images that are made from a map's art while drawing: ground fitted to slopes, walls, recoloured sprites. To the
 * command list they are images like any other. */
#ifndef KL_SCENE_DERIVED_H
#define KL_SCENE_DERIVED_H

#include "base/budget.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/table.h"
#include "image/stamp.h"

typedef enum kl_recipe_kind {
    KL_RECIPE_GROUND,
    KL_RECIPE_WALLS,
    KL_RECIPE_RECOLOR,
    KL_RECIPE_GROUND_TEST /* no image: see kl_derive_is_ground */
} kl_recipe_kind;

/* The shape of the cell that ground or walls are made for, as the view sees it. */
typedef struct kl_cell_shape {
    int tile_width, tile_height, level_height;
    unsigned slope;
    int quarters;        /* GROUND: how far its art turns */
    unsigned land_slope; /* GROUND: with a depth, it covers only where this land is lower than that */
    int depth;           /* in levels above the lowest corner: of that water, or of the top of WALLS */
} kl_cell_shape;

typedef struct kl_recipe {
    kl_recipe_kind kind;
    kl_cell_shape shape;
    kilim_color color; /* WALLS, RECOLOR */
} kl_recipe;

typedef struct kl_derived_image {
    kilim_image *image; /* may be NULL */
    kl_box box;         /* where it lies */
    bool is_ground;     /* the result of a GROUND_TEST */
    uint64_t last_used; /* the generation then */
    size_t bytes;
} kl_derived_image;

/* A cache. Set the allocator and the budget of a zeroed one. */
typedef struct kl_derived {
    const kilim_allocator *allocator;
    kl_table table;
    size_t bytes;
    uint64_t made, generation;
    /* A few numbers in a file can make these images huge, so those of one generation count against `image_pixels`. */
    kl_budget budget;
    /* A much lower limit holds for pixels that no loaded image paid for: walls, and ground that is much larger than its
     * tile. */
    uint64_t excess_pixels;
    uint64_t art_pixels; /* of the tile that the current image is being made from */
    kilim_error refusal; /* its code is KILIM_ERROR_LIMIT where a limit, and not memory, is why a call failed */
} kl_derived;

/* Call it when no stamp refers to any of the images any more. */
void kl_derived_begin_generation(kl_derived *derived);

/* For images that no recipe describes. `add` takes the image over, and is NULL without memory. */
const kl_derived_image *kl_derived_find(kl_derived *derived, kl_key key);
kl_derived_image *kl_derived_add(kl_derived *derived, kl_key key, kilim_image *image, kl_box box);

/* Gives the stamp what the recipe makes of it, which is good until the next kl_derived_sweep. False without memory. */
bool kl_derive(kl_derived *derived, kl_stamp *stamp, const kl_recipe *recipe);

/* Remembers what kl_looks_like_ground says. False without memory. */
bool kl_derive_is_ground(kl_derived *derived, const kl_stamp *stamp, const kl_cell_shape *shape, bool *is_ground);

/* Drops the images that this generation has not used. */
void kl_derived_sweep(kl_derived *derived);

void kl_derived_clear(kl_derived *derived);

/* The makers. Each leaves in `box` where its image lies, relative to the cell's anchor. NULL without memory. */

kilim_image *kl_make_ground(kl_derived *derived, const kl_stamp *flat, const kl_cell_shape *shape, kl_box *box);
kilim_image *kl_make_walls(kl_derived *derived, kilim_color color, const kl_cell_shape *shape, kl_box *box);

/* A blank image for a maker, within the budget. */
kilim_image *kl_derived_create_image(kl_derived *derived, kl_box box);

/* Whether a tile has to join its neighbours, as a road does, and hardly rises out of its diamond, as a fence would. */
bool kl_looks_like_ground(const kl_stamp *flat, const kl_cell_shape *shape);

/* One column of a cell's pixels. Rows count down from the top corner of the flat diamond. */
typedef struct kl_column {
    int first, end;            /* its rows within that diamond */
    int top_lift, bottom_lift; /* how far the slope lifts those two ends */
} kl_column;

/* Two cells that share an edge round it alike, which is why no crack opens between them. */
kl_column kl_cell_shape_column(const kl_cell_shape *shape, int x);

/* Cells of odd sizes lie on half pixels, which would leave gaps. So their art reaches this many rows under the cells in
 * front. */
static inline int kl_cell_shape_overlap(const kl_cell_shape *shape)
{
    return (shape->tile_width | shape->tile_height) & 1 ? 2 : 0;
}

/* Walls always overlap: the art of the cell in front may leave the pixels along their edge to its neighbour. */
static inline int kl_wall_overlap(const kl_cell_shape *shape)
{
    return kl_max(kl_cell_shape_overlap(shape), 1);
}

/* Multiplies the colour by `light`, but not past the alpha. */
kl_pixel kl_shade(kl_pixel pixel, double light);

#endif
