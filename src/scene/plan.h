/* The plan is a view's list of passes: the tree of layers, flattened, for a map or for each map of a world.
 * It follows the map's record of changes, and plans anew only the maps that a change touches. */
#ifndef KL_SCENE_PLAN_H
#define KL_SCENE_PLAN_H

#include "base/sort.h"
#include "scene/pass.h"

enum {
    KL_MOST_TIERS = 256,
    KL_MAP_SHIFT = 32,
    KL_TIER_SHIFT = 56
};

/* A pass's order, from its tier (see tiers.c), its map's index in the plan and its layer's number in that map. */
static inline uint64_t kl_order(uint32_t tier, size_t map, uint32_t layer)
{
    return (uint64_t)tier << KL_TIER_SHIFT | (uint64_t)map << KL_MAP_SHIFT | layer;
}

static inline uint32_t kl_tier_of(uint64_t order)
{
    return (uint32_t)(order >> KL_TIER_SHIFT);
}

/* What the tiles of one tileset need. */
typedef struct kl_tileset_measures {
    kl_box reach, turned_reach; /* of its tiles in plain cells, and in cells that turn them */
    bool keeps_size;            /* no cell scales them */
    double light_reach;         /* of the lights among them */
    bool has_glow;
} kl_tileset_measures;

/* The plan of one map's own layers. */
typedef struct kl_map_plan {
    const kilim_map *map;
    kl_box extent;            /* of all its passes */
    KL_ARRAY(kl_pass) passes; /* of the visible layers that hold or have held anything, from back to front */
    kl_sort_keys by_layer;
    KL_ARRAY(kl_tileset_measures) tilesets;
    uint64_t own_revision; /* the map's, when the tilesets were measured */
    uint64_t revision;     /* the map's, when the passes were last checked for layers that have come or gone */
    size_t layer_count;
    bool is_stale;

    /* This map's part in the kl_plan fields of the same names: */
    kilim_point smallest_cell;
    uint64_t first_drawn, aligned_end; /* orders, as if its index were 0; UINT64_MAX for none */
    bool has_parallax;
} kl_map_plan;

/* One end of the range of layers that is drawn. */
typedef struct kl_range_end {
    uint64_t serial;      /* of the layer; 0 for none */
    const kilim_map *map; /* that holds it */
    uint32_t number, tier;
} kl_range_end;

/* Set the map and `like_tmxrasterizer` of a zeroed one. */
typedef struct kl_plan {
    const kilim_map *map;
    bool like_tmxrasterizer;
    bool is_made;               /* the last update succeeded */
    KL_ARRAY(kl_map_plan) maps; /* the viewed map, and then its members */
    kl_sort_keys by_map;
    KL_ARRAY(const kilim_layer *) dividers; /* of a world's own top layers, the first at each place */
    uint64_t listings; /* rises when maps or layers may have moved, so that an order may mean another pass */
    uint64_t serial;   /* rises when stamps, or pointers to passes, are no longer valid */

    int quarters;              /* by which the view is turned */
    kilim_point turn_margin;   /* how far that can move a building from its position */
    kilim_point smallest_cell; /* of all tile layers */
    uint64_t aligned_end;      /* all passes before this order are aligned, and only the last has objects or sprites */
    size_t layer_count;
    bool has_parallax;

    /* Passes that look different now, as they were and as they are. The damage tracker empties this. */
    KL_ARRAY(kl_pass) changed_passes;
    bool all_changed;

    /* The view's choice of layers: see selection.c. */
    kl_table hidden; /* by serial */
    size_t hidden_after_pruning;
    kl_range_end range[2];
    uint64_t first_order, end_order;

    /* How far the map's changes have been followed. */
    uint64_t revision, own_revision, change_count, image_changes;
    size_t first_stale, end_stale; /* the indexes of all stale maps are in this range */
    uint64_t style_count;
    KL_ARRAY(kl_pass) scratch;
} kl_plan;

typedef KL_ARRAY(const kl_pass *) kl_pass_refs;

/* Brings the plan up to date. False without memory. */
bool kl_plan_update(kl_plan *plan, int quarters);

/* Replaces `passes` by those in the range that may draw in a box of the picture, in order. False without memory. */
bool kl_plan_gather(const kl_plan *plan, kl_box box, kl_pass_refs *passes);

/* These only compare the pointers. NULL for a map that is not viewed, and for a layer that is not drawn. */
kl_map_plan *kl_plan_find_map(const kl_plan *plan, const kilim_map *map);
kl_pass *kl_map_plan_find_pass(const kl_map_plan *own, const kilim_layer *layer);

/* Has the next update plan a map anew. */
void kl_plan_mark_stale(kl_plan *plan, kl_map_plan *own);

void kl_plan_clear(kl_plan *plan);

static inline const kilim_allocator *kl_plan_allocator(const kl_plan *plan)
{
    return &plan->map->store->allocator;
}

/* plan_map.c */

/* Makes a map's passes anew, and notes those that differ from the old ones. False without memory. */
bool kl_plan_map(kl_plan *plan, kl_map_plan *own);

/* Notes all of a map's passes as changed, and removes them. */
void kl_plan_drop_passes(kl_plan *plan, kl_map_plan *own);

/* tiers.c */

typedef struct kl_tier {
    uint32_t number;
    uint32_t next;          /* the lowest that the following layers can have */
    const kilim_layer *run; /* the layer of the world that all in the tier is sorted with, or NULL */
} kl_tier;

/* False without memory. */
bool kl_plan_find_dividers(kl_plan *plan);

/* Of a top layer of the world, and of the run of a map's layers that starts with `first`. */
kl_tier kl_world_layer_tier(const kl_plan *plan, const kilim_layer *layer, uint32_t lowest);
kl_tier kl_run_tier(const kl_plan *plan, const kilim_layer *first, bool is_sorted, uint32_t lowest);

/* selection.c */

/* False without memory. */
bool kl_plan_hide(kl_plan *plan, const kilim_layer *layer, bool hidden);

static inline bool kl_plan_hides(const kl_plan *plan, const kilim_layer *layer)
{
    return kl_table_get(&plan->hidden, KL_KEY(layer->serial)) != NULL;
}

/* Either may be NULL. */
void kl_plan_set_range(kl_plan *plan, const kilim_layer *first, const kilim_layer *end);

/* Sets `first_order` and `end_order`. `layers_moved`: the map's revision has risen since the last call. */
void kl_plan_locate_range(kl_plan *plan, bool layers_moved);

/* reach.c. The first three are relative to a cell's anchor, and leave out how far its slope rises. */

kl_box kl_land_reach(const kilim_map *map, kl_box art);
kl_box kl_drawer_reach(const kilim_map *map, const kilim_drawer *drawer);
kl_box kl_water_reach(const kilim_map *map);

/* How far a turn can move a building, whose art is placed by the front corner of its footprint. */
kilim_point kl_turn_margin(const kilim_map *map, const kilim_tile *tile);

/* Each widens a reach so that it holds in the plan's turn too: that of a tile, and that of an object. */
kl_box kl_tile_reach_turned(const kl_plan *plan, const kilim_map *map, kl_box reach);
kl_box kl_reach_turned(const kl_plan *plan, const kilim_map *map, kl_box reach);

/* From an actor's box on the flat map to one that holds it in the picture. */
kl_box kl_actor_box_seen(const kl_plan *plan, const kilim_map *map, kl_box box, kilim_point feet, double lift,
                         bool is_sprite);

/* bounds.c */

kilim_rect kl_map_bounds(const kilim_map *map, kilim_bounds bounds, int quarters);

#endif
