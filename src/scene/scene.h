/* The scene writes the command list for one region of a map: it culls, animates and sorts. */
#ifndef KL_SCENE_SCENE_H
#define KL_SCENE_SCENE_H

#include "list/list.h"
#include "scene/box_order.h"
#include "scene/derived.h"
#include "scene/plan.h"
#include "scene/usage.h"
#include <kilim/view.h>

/* What a quad shows, for picking. */
typedef struct kl_owner {
    const kl_pass *pass;
    kl_actor *actor; /* NULL for a cell */
    kilim_coord cell;
    size_t quad;
} kl_owner;

/* A quad that is drawn right after an item, as a part of it. */
typedef struct kl_child {
    kl_quad quad;
    kl_owner owner;
} kl_child;

/* A quad, or a shape, that waits to be sorted. */
typedef struct kl_item {
    kl_quad quad;
    kl_owner owner;
    kl_volume volume; /* its place in space is set only where boxes are sorted */
    uint32_t first_child, child_count;
    bool is_shape;
} kl_item;

enum {
    KL_SHARED_STAMPS = 1024,
    KL_SHAPE_MARGIN = 64 /* frame pixels that the caller may paint beyond a shape */
};

/* It keeps its memory and its stamps from frame to frame. */
typedef struct kl_scene {
    kl_list list; /* first, so that the list's callback finds the scene */
    const kilim_allocator *allocator;
    kl_frame_params params;
    kl_pass_refs passes;       /* that may show in the region */
    size_t commanded_quads;    /* how many of the list's quads belong to a command yet */
    KL_ARRAY(kl_owner) owners; /* of all quads but image layers', if `finds_owners`; then no command is a grid */
    bool finds_owners;

    /* Of the stamps: */
    KL_ARRAY(kl_stance) stances;
    uint32_t shared[KL_SHARED_STAMPS]; /* by a hash: a stamp that may be the same */
    double still_until;                /* the time at which the first of their animations moves on */
    bool has_glow;                     /* one of them glows */
    kl_usage usage;                    /* the art that they show */
    kl_derived derived;

    /* For sorting: */
    KL_ARRAY(kl_item) items;
    KL_ARRAY(kl_child) children;
    kl_sort_keys item_order;
    KL_ARRAY(kl_volume) volumes;
    kl_box_order box_order;

    /* For a map that wraps: */
    kilim_point repeat_in_cells; /* `params.repeat` in those */
    bool merges_tiles;           /* tile layers give quads, which repeats.c then puts in order */

    /* For land: */
    struct kl_land_memory *land; /* NULL until it is needed */
    KL_ARRAY(struct kl_land_run) land_runs;
    uint32_t open_water; /* its stamp */
} kl_scene;

/* For a zeroed one. */
void kl_scene_init(kl_scene *scene, const kilim_map *map);
void kl_scene_clear(kl_scene *scene);

/* Stamps depend on the plan's serial, the zoom, the filter, the time and the scenery's opacity. The scene's owner
 * must drop them when one of those changes. */
void kl_scene_set_params(kl_scene *scene, const kl_frame_params *params);
void kl_scene_drop_stamps(kl_scene *scene);

/* In this header, each function that can fail lacks only memory. */

/* Replaces the list's commands by those for a region. */
bool kl_scene_build(kl_scene *scene, kl_fixed_box region);

/* The steps of that. `begin` empties the list and finds `passes`. Each of those then adds its static art (cells, land
 * or an image), and what can move (objects and sprites). The last pass of a run also sorts the run's items. */
bool kl_scene_begin(kl_scene *scene, kl_fixed_box region);
bool kl_scene_add_static(kl_scene *scene, const kl_pass *pass);
bool kl_scene_add_moving(kl_scene *scene, size_t pass_index);
void kl_scene_end(kl_scene *scene);

/* In place of kl_scene_add_static, for a caller that has itself appended the pass's static quads and items. */
bool kl_scene_end_static(kl_scene *scene, const kl_pass *pass);

/* Stretches an image such as a light map over a box, with a bilinear filter, and draws the part within `clip`. Its
 * pixels may change from frame to frame, along with its version. `layer` is the command's, and may be NULL. */
bool kl_scene_add_dynamic_image(kl_scene *scene, const kilim_layer *layer, const kilim_image *image, kl_fixed_box box,
                                kl_fixed_box clip, kilim_blend blend);

/* What the caller needs to paint a SHAPE command into pixels that show a window through `lens`. */
kilim_shape_paint kl_shape_paint_of(const kl_command *shape, const kl_frame_params *params, kl_window window,
                                    const kilim_pixels *pixels);

/* The rest is what the files of this folder share. */

/* Gives it the pass's tint, and its blend mode and filter if it has none. `pass` may be NULL. KL_NO_STAMP without
 * memory. */
uint32_t kl_scene_add_stamp(kl_scene *scene, const kl_pass *pass, kl_stamp stamp, kl_stance stance);

/* As kl_scene_add_stamp with no stance, but it reuses an equal stamp where a small hash table finds one. */
uint32_t kl_scene_share_stamp(kl_scene *scene, const kl_pass *pass, kl_stamp stamp);

/* A stamp like another, with its opacity multiplied by `alpha`. KL_NO_STAMP without memory. */
uint32_t kl_scene_fade_stamp(kl_scene *scene, uint32_t original, uint8_t alpha);

/* Replaces a stamp's art by what a recipe makes of it. */
bool kl_scene_derive(kl_scene *scene, kl_stamp *stamp, const kl_recipe *recipe);

/* Of a tile or tile object that stands in a pass, with an opacity of its own. */
static inline uint8_t kl_scenery_alpha(const kl_scene *scene, const kl_pass *pass, double opacity)
{
    return kl_opacity_byte(opacity * pass->opacity * (pass->sorting ? scene->params.scenery_opacity : 1));
}

static inline bool kl_scene_rounds_like_qt(const kl_scene *scene)
{
    return scene->params.like_tmxrasterizer && scene->list.lens.x.zoom == 1 && scene->list.lens.y.zoom == 1;
}

/* Put a quad, and any other command, at the end of the list. */
bool kl_scene_emit(kl_scene *scene, kl_quad quad, kl_owner owner);
bool kl_scene_add_command(kl_scene *scene, const kl_command *command);

/* Each adds a pass's commands or quads to the list, or its items to those that wait. */
bool kl_scene_add_image(kl_scene *scene, const kl_pass *pass);
bool kl_scene_add_tiles(kl_scene *scene, const kl_pass *pass);
bool kl_scene_add_land_tiles(kl_scene *scene, const kl_pass *pass);
bool kl_scene_add_water(kl_scene *scene, const kl_pass *ground);
bool kl_scene_add_foundations(kl_scene *scene, const kl_pass *last_carried);
bool kl_scene_add_actors(kl_scene *scene, const kl_pass *pass);
bool kl_scene_add_shape(kl_scene *scene, const kl_owner *shape, kl_fixed_point repeat);

/* Calls `add` for each repeat that shows of a pass's static art, or else of its objects and sprites. */
bool kl_scene_add_repeats(kl_scene *scene, const kl_pass *pass, bool is_static,
                          bool (*add)(kl_scene *scene, const kl_pass *pass));

/* The list's `make_stamp`. `source` is a pass. */
uint32_t kl_make_cell_stamp(kl_list *list, const void *source, kilim_cell cell);

/* Where an item stands, which decides its place in the order. */
typedef struct kl_placement {
    double feet;       /* the y that it is sorted by, unless by its box */
    kilim_point front; /* the corner of its box that is lowest on screen, in cells */
    double elevation;  /* of its box, in map pixels */
    kilim_extent extent;
} kl_placement;

/* Gives a sprite's stamp the frame that shows now, and its recolouring. */
bool kl_scene_prepare_sprite(kl_scene *scene, const kilim_map *map, const kilim_sprite_desc *desc, kl_stamp *stamp);

/* All but the feet, for a sprite that stands at `cells` on the turned grid. */
kl_placement kl_sprite_placement(const kilim_sprite_desc *desc, const kl_stamp *stamp, kilim_point cells, double lift,
                                 int quarters);

/* Adds an item to those that wait to be sorted, unless it is outside the region. */
bool kl_scene_add_item(kl_scene *scene, kl_item *item, const kl_placement *placement, kilim_sorting sorting);

/* Moves the waiting items to the list, in order. */
bool kl_scene_flush_items(kl_scene *scene, kilim_sorting sorting);

#endif
