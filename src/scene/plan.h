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
    bool on_land;           /* its map has land or drawers, or is seen turned */
    bool is_bed;            /* its map's first tile layer, which the water covers */
    bool is_carried;        /* foundations draw its ground */
    uint32_t carried_count; /* of the bed: those passes, from itself on. The foundations come after the last. */
    uint32_t look;          /* passes with the same one draw the same cell alike */
    uint32_t sorted_with;   /* how many of the following passes are sorted with it */
    kilim_sorting sorting;  /* of all those: NONE, FEET or BOXES */
} kl_pass;

/* Zeroed is empty. */
typedef struct kl_plan {
    KL_ARRAY(kl_pass) passes; /* of the layers that are visible and not empty, from back to front */
    kl_sort_keys by_layer;
    KL_ARRAY(kl_box) extents;  /* of each pass: holds its art, but for the margin of shapes */
    uint64_t change_count;     /* the map's, when they were measured */
    uint64_t revision, serial; /* the map's when it was made, and how often it has been made */
    int quarters;              /* by which the view is turned */
    kilim_point turn_margin;   /* how far that can move a building from its position */
    uint32_t look_count;
    uint32_t base_count;  /* the first passes, whose own art all lies on whole map pixels at its own size */
    uint32_t floor_count; /* the first passes, whose unsorted quads all come before anything that is sorted */
    kilim_point smallest_cell;
    bool is_made, has_parallax;
} kl_plan;

static inline bool kl_is_drawn_as_land(const kilim_map *map, int quarters)
{
    return map->terrain || map->drawers.count || quarters;
}

/* The values that a layer inherits, as seen in `viewed`: its map, or its map's world. */
kl_pass kl_pass_of(const kilim_map *viewed, const kilim_layer *layer);

/* Brings the plan up to date. False without memory. */
bool kl_plan_update(kl_plan *plan, const kilim_map *map, bool like_tmxrasterizer, int quarters);

/* NULL for a layer that is not drawn. */
const kl_pass *kl_plan_find(const kl_plan *plan, const kilim_layer *layer);

void kl_plan_clear(kl_plan *plan, const kilim_allocator *allocator);

/* extents.c: brings the extents up to date, in the room that they have. */
void kl_plan_measure(kl_plan *plan, const kilim_map *map, bool is_new);

/* The first pass from this one on that may draw in the box, or else the count of passes. */
size_t kl_plan_next_in(const kl_plan *plan, size_t from, kl_box box);

/* What a draw depends on, besides the map. */
typedef struct kl_shot {
    const kl_plan *plan;
    kl_lens lens;
    kilim_point center; /* of the view, from which parallax is measured */
    double time, scenery_opacity;
    bool like_tmxrasterizer, has_shapes;
} kl_shot;

typedef struct kl_shift {
    kl_fixed x, y;
} kl_shift;

/* Where the layer's (0, 0) is drawn. Parallax moves it by whole frame pixels, so that its art does not shimmer. */
kl_shift kl_pass_shift(const kl_pass *pass, const kl_shot *shot);

/* reach.c. The first three are relative to a cell's anchor, and leave out how far its slope rises. */

kl_box kl_land_reach(const kilim_map *map, kl_box art);
kl_box kl_drawer_reach(const kilim_map *map, const kilim_drawer *drawer);
kl_box kl_water_reach(const kilim_map *map);

/* How far a turn can move a building, whose art is placed by the front corner of its footprint. */
kilim_point kl_turn_margin(const kilim_map *map, const kilim_tile *tile);

/* Hold a tile, and an object, of that reach in the plan's turn. */
kl_box kl_tile_reach_turned(const kl_plan *plan, const kilim_map *map, kl_box reach);
kl_box kl_reach_turned(const kl_plan *plan, const kilim_map *map, kl_box reach);

/* From a spot's box on the flat map to one that holds it in the picture. */
kl_box kl_spot_box_seen(const kl_plan *plan, const kilim_map *map, kl_box box, kilim_point feet, double lift,
                        bool is_sprite);

/* bounds.c */

kilim_rect kl_map_bounds(const kilim_map *map, kilim_bounds bounds, int quarters);

#endif
