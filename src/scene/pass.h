/* A pass draws one layer that is no group. It holds all that the layer inherits from its groups and its world. */
#ifndef KL_SCENE_PASS_H
#define KL_SCENE_PASS_H

#include "list/lens.h"
#include "map/look.h"

#define KL_EVERYWHERE ((kl_box){-INFINITY, -INFINITY, INFINITY, INFINITY})

typedef struct kl_pass {
    kilim_layer *layer;
    uint64_t order;     /* rises from back to front: see kl_order */
    uint32_t index;     /* rises from back to front among the passes of its run */
    uint64_t serial;    /* the layer's, which tells it from a later one at the same address */
    uint64_t version;   /* rises with those values of the layer that can show, and that the pass has no copy of */
    kilim_point offset; /* also the map's place in the world that is being viewed */
    kilim_point parallax, parallax_origin;
    double opacity;
    kl_paint paint;
    bool visible, glows;
    bool repeats;   /* its map wraps, and the view shows that */
    uint64_t style; /* passes with the same style draw the same cell alike */

    /* Layers that are sorted together form a run. Any other layer is a run of its own. */
    const kilim_layer *run; /* its first layer, or the group that holds it */
    kilim_sorting sorting;  /* of the run: NONE, FEET or BOXES */
    double feet_offset;     /* in a run that several maps share, its map's y in the world */

    kl_box bounds;   /* holds all its art, in the layer's own pixels */
    kl_box extent;   /* the same in the picture, for any place of the camera */
    bool is_aligned; /* its tiles or its image lie on whole map pixels, at their own size */

    /* Of a tile layer: */
    kl_box reach;             /* a box that the art of any one tile fits in, relative to its cell's anchor */
    kl_box clip;              /* that its tiles are cut to, in the layer's own pixels, if `is_clipped` */
    kilim_point drift_corner; /* if it `drifts`: see kl_isometric_drift */
    uint64_t drift_version;   /* of the cells that this was found from */
    double light_reach;       /* the furthest that a tile of its tilesets shines */
    bool is_clipped, drifts;
    bool has_glowing_tiles; /* its tilesets do */

    /* On land: */
    bool on_land;         /* its map has land or drawers, or is seen turned */
    bool is_ground_layer; /* it is its map's lowest layer of tiles, which the water covers */
    bool is_carried;      /* where a cell has a foundation, that draws the cell's ground and this pass does not */
    /* Of the last carried pass, which the foundations follow: how many are carried, from the ground layer on. */
    uint32_t carried_count;
} kl_pass;

/* What a frame depends on, besides the map. */
typedef struct kl_frame_params {
    const struct kl_plan *plan;
    kl_lens lens;
    kilim_point center; /* of the view, from which parallax is measured */
    double time, scenery_opacity;
    double shape_margin; /* how far from the region a shape is still listed, in pixels of the lens; 0 lists none */
    bool like_tmxrasterizer;
    kl_fixed_point repeat; /* the shift of the repeat that the scene is adding, of a map that wraps */

    /* The view's; NULL for none. */
    const struct kl_roofs *roofs;
    const struct kilim_fog *hiding_fog; /* sprites show only in its visible cells */
} kl_frame_params;

static inline bool kl_is_drawn_as_land(const kilim_map *map, int quarters)
{
    return map->terrain || map->drawers.count || quarters;
}

static inline bool kl_layer_has_actors(const kilim_layer *layer)
{
    return layer->actors && layer->actors->count;
}

static inline bool kl_layer_has_cells(const kilim_layer *layer)
{
    return layer->info.kind == KILIM_LAYER_TILES && layer->cells.count;
}

/* Whether it has anything but objects and sprites. */
static inline bool kl_layer_has_static_art(const kilim_layer *layer)
{
    return layer->info.kind == KILIM_LAYER_IMAGE ? layer->info.image || layer->image_missing
                                                 : kl_layer_has_cells(layer);
}

static inline bool kl_pass_has_parallax(const kl_pass *pass)
{
    return pass->parallax.x != 1 || pass->parallax.y != 1;
}

/* Only the values that a layer inherits, as seen in `viewed`: its map, or its map's world. */
kl_pass kl_pass_of(const kilim_map *viewed, const kilim_layer *layer);

/* Where the layer's (0, 0) is drawn. Parallax moves it by whole frame pixels, so that its art does not shimmer. */
kl_fixed_point kl_pass_shift(const kl_pass *pass, const kl_frame_params *params);

/* Widens `bounds` and `extent` to hold what the layer has now. They never shrink, since they must also hold whatever a
 * view last drew of it. */
void kl_pass_grow(kl_pass *pass);

/* Finds `drift_corner`, unless the cells are still those that it was found from. */
void kl_pass_find_drift(kl_pass *pass);

#endif
