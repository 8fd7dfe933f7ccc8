/* Images that are made from a map's art while drawing: ground fitted to slopes, walls, company colours.
 * To the draw list they are images like any other. */
#ifndef KL_SCENE_DERIVED_H
#define KL_SCENE_DERIVED_H

#include "base/budget.h"
#include "base/error.h"
#include "base/memory.h"
#include "image/stamp.h"

typedef enum kl_recipe_kind {
    KL_RECIPE_GROUND,
    KL_RECIPE_WALLS,
    KL_RECIPE_RECOLOR,
    KL_RECIPE_VERDICT /* no image: see kl_derive_verdict */
} kl_recipe_kind;

/* The cell that ground or walls are made for, as the view sees it. */
typedef struct kl_mould {
    int tile_width, tile_height, level_height;
    unsigned slope;
    int quarters;        /* GROUND: how far its art turns */
    unsigned land_slope; /* GROUND: with a depth, it covers only where this land is lower than that */
    int depth;           /* in levels above the lowest corner: of that water, or of the top of WALLS */
} kl_mould;

typedef struct kl_recipe {
    kl_recipe_kind kind;
    kl_mould mould;
    kilim_color color; /* WALLS, RECOLOR */
} kl_recipe;

/* Set the allocator and the budget of a zeroed one. */
typedef struct kl_derived {
    const kilim_allocator *allocator;
    struct kl_derived_entry **buckets;
    size_t count, capacity, bytes;
    uint64_t made;
    uint64_t round;
    /* The size of these images follows from a few numbers in a file, so a round's count against `image_pixels`. */
    kl_budget budget;
    kilim_error refusal; /* its code is KILIM_ERROR_LIMIT where a limit, and not memory, is why a call failed */
} kl_derived;

/* For the owner, whenever it lets go of all that it has got. */
void kl_derived_begin_round(kl_derived *derived);

/* Gives the stamp what the recipe makes of it, which is good until the next kl_derived_sweep. False without memory. */
bool kl_derive(kl_derived *derived, kl_stamp *stamp, const kl_recipe *recipe);

/* Remembers what kl_looks_like_ground says. False without memory. */
bool kl_derive_verdict(kl_derived *derived, const kl_stamp *stamp, const kl_mould *mould, bool *is_ground);

/* Drops the images that this round has not used. */
void kl_derived_sweep(kl_derived *derived);

void kl_derived_clear(kl_derived *derived);

/* The makers. Each leaves in `box` where its image lies, relative to the cell's anchor. NULL without memory. */

kilim_image *kl_make_ground(kl_derived *derived, const kl_stamp *flat, const kl_mould *mould, kl_box *box);
kilim_image *kl_make_walls(kl_derived *derived, kilim_color color, const kl_mould *mould, kl_box *box);

/* A blank image for a maker, within the budget. */
kilim_image *kl_derived_create_image(kl_derived *derived, kl_box box);

/* Whether a tile has to join its neighbours, as a road does, and hardly rises out of its diamond, as a fence would. */
bool kl_looks_like_ground(const kl_stamp *flat, const kl_mould *mould);

/* One column of a cell's pixels. Rows count down from the top corner of the flat diamond. */
typedef struct kl_column {
    int first, end;            /* its rows within that diamond */
    int top_lift, bottom_lift; /* how far the slope lifts those two ends */
} kl_column;

/* Two cells that share an edge round it alike, which is why no crack opens between them. */
kl_column kl_mould_column(const kl_mould *mould, int x);

/* Half-pixel places leave gaps between cells of odd sizes, so those reach this many rows under the cells in front. */
static inline int kl_mould_overlap(const kl_mould *mould)
{
    return (mould->tile_width | mould->tile_height) & 1 ? 2 : 0;
}

/* Walls always do: the art of the cell in front may count on its neighbour's for the pixels along their edge. */
static inline int kl_wall_overlap(const kl_mould *mould)
{
    return kl_max(kl_mould_overlap(mould), 1);
}

/* Times a factor, held to what its alpha allows. */
kl_pixel kl_shade(kl_pixel pixel, double light);

#endif
