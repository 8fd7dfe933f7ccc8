/* A map's layers, flattened into the passes that draw them. It is made anew only when the map's revision rises. */
#ifndef KL_SCENE_PLAN_H
#define KL_SCENE_PLAN_H

#include "base/sort.h"
#include "map/look.h"
#include "raster/lens.h"

/* A layer that is no group, with all that it inherits. */
typedef struct kl_pass {
    kilim_layer *layer;
    kilim_point offset; /* also the map's place in the world that is being viewed */
    kilim_point parallax, parallax_origin;
    double opacity;
    kl_paint paint;
    bool visible;

    kl_box reach;             /* TILES: holds any of its tiles, relative to the anchor */
    kilim_point drift_corner; /* TILES: see kl_isometric_drift */
    bool drifts;
    uint32_t look;         /* passes with the same one draw the same cell alike */
    uint32_t sorted_with;  /* how many of the following passes are sorted with it */
    kilim_sorting sorting; /* of all those: NONE, FEET or BOXES */
} kl_pass;

/* Zeroed is empty. */
typedef struct kl_plan {
    KL_ARRAY(kl_pass) passes; /* of the layers that are visible and not empty, from back to front */
    kl_sort_keys by_layer;
    uint64_t revision;
    uint32_t look_count;
    kilim_point smallest_cell;
    bool is_made, has_parallax;
} kl_plan;

/* The values that a layer inherits, as seen in `viewed`: its map, or its map's world. */
kl_pass kl_pass_of(const kilim_map *viewed, const kilim_layer *layer);

/* Brings the plan up to date. False without memory. */
bool kl_plan_update(kl_plan *plan, const kilim_map *map, bool like_tmxrasterizer);

/* NULL for a layer that is not drawn. */
const kl_pass *kl_plan_find(const kl_plan *plan, const kilim_layer *layer);

void kl_plan_clear(kl_plan *plan, const kilim_allocator *allocator);

/* What a draw depends on, besides the map. */
typedef struct kl_shot {
    const kl_plan *plan;
    kl_lens lens;
    kilim_point center; /* of the view, from which parallax is measured */
    double time;
    bool like_tmxrasterizer, has_shapes;
} kl_shot;

typedef struct kl_shift {
    kl_fixed x, y;
} kl_shift;

/* Where the layer's (0, 0) is drawn. Parallax moves it by whole frame pixels, so that its art does not shimmer. */
kl_shift kl_pass_shift(const kl_pass *pass, const kl_shot *shot);

#endif
