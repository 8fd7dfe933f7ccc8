/* From a map to the draw list of one part of it. */
#ifndef KL_SCENE_SCENE_H
#define KL_SCENE_SCENE_H

#include "scene/box_order.h"
#include "scene/derived.h"
#include "scene/plan.h"

/* What a quad shows, or which shape is painted before it. */
typedef struct kl_owner {
    const kl_pass *pass;
    kl_spot *spot; /* NULL for a cell */
    kilim_coord cell;
    size_t quad;
} kl_owner;

/* A quad that is drawn right after an item, as a part of it. */
typedef struct kl_part {
    kl_quad quad;
    kl_owner owner;
} kl_part;

/* A quad, or a shape, that waits for its place in the order. */
typedef struct kl_item {
    kl_quad quad;
    kl_owner owner;
    kl_solid solid; /* only where boxes are sorted */
    uint32_t first_part, part_count;
    bool is_shape;
} kl_item;

/* The stamp of a cell that was met before. */
typedef struct kl_known_cell {
    uint64_t key; /* the pass's look, counted on from frame to frame, above the cell */
    uint32_t stamp;
} kl_known_cell;

enum {
    KL_KNOWN_CELLS = 4096,
    KL_SHARED_STAMPS = 1024,
    KL_SHAPE_MARGIN = 64 /* frame pixels that the caller may paint beyond a shape */
};

/* A part of the picture. The floor is all that is drawn before the first object, sprite or sorted tile could be. */
typedef enum kl_storey {
    KL_STOREY_ALL,
    KL_STOREY_FLOOR,
    KL_STOREY_ABOVE
} kl_storey;

/* The fixtures of a field, which is all but its objects and sprites: unsorted, and in bins by their place. */
typedef struct kl_still_life {
    uint64_t shot_count; /* of the stamps that it refers to; 0 for none */
    kl_fixed_box field;
    KL_ARRAY(kl_quad) quads;
    KL_ARRAY(kl_fixed_box) clips;
    KL_ARRAY(kl_item) items;
    KL_ARRAY(kl_part) parts;
    kl_sort_keys keys, found;
    KL_ARRAY(struct kl_still_entry) entries;
    KL_ARRAY(uint32_t) bin_ends, binned; /* a bin has two ends: of its floor, and of what is above */
    kilim_coord shift;                   /* from a distance to a number of bins */
    int columns;
    size_t next; /* of those found */
} kl_still_life;

/* Set the allocators of a zeroed one. It keeps its memory from frame to frame. */
typedef struct kl_scene {
    const kilim_allocator *allocator;
    kl_shot shot;
    kl_fixed_box field; /* that is being built */
    kl_list list;
    size_t base_end;           /* of the quads of the plan's base */
    KL_ARRAY(kl_owner) shapes; /* in drawing order */
    KL_ARRAY(kl_owner) owners; /* of all quads but image layers', if `finds_owners` */
    bool finds_owners;

    KL_ARRAY(kl_stance) stances; /* of each stamp */
    KL_ARRAY(kl_item) items;
    KL_ARRAY(kl_part) parts;
    kl_sort_keys item_order, run_order;
    KL_ARRAY(kl_solid) solids;
    kl_box_order box_order;
    uint32_t first_look, next_look;
    kl_known_cell known[KL_KNOWN_CELLS];
    uint32_t shared[KL_SHARED_STAMPS]; /* by a hash: a stamp that may be the same */

    kl_still_life still;
    kl_derived derived;
    struct kl_land_memory *land; /* NULL until it is needed */
    KL_ARRAY(struct kl_land_run) land_runs;
    uint64_t shot_count;
    uint32_t open_water; /* its stamp */
} kl_scene;

/* Drops the stamps. They are otherwise kept from one build to the next. */
void kl_scene_begin(kl_scene *scene, const kl_shot *shot);

/* Replaces the quads, shapes and owners by those that may show in `field`. False without memory. */
bool kl_scene_build(kl_scene *scene, kl_fixed_box field, kl_storey storey);

/* Lists the fixtures of a field, so that builds within it need not walk the map. That holds until the stamps are
 * dropped or the owner forgets it, which it must once a cell, the land or the parallax changes. False without memory.
 */
bool kl_scene_keep_still(kl_scene *scene, kl_fixed_box field);

static inline bool kl_scene_has_still(const kl_scene *scene, kl_fixed_box field)
{
    return scene->still.shot_count == scene->shot_count && kl_fixed_box_holds(scene->still.field, field);
}

static inline void kl_scene_forget_still(kl_scene *scene)
{
    scene->still.shot_count = 0;
}

void kl_scene_clear(kl_scene *scene);

/* The rest is what the files of this folder share. Each function that can fail lacks only memory. */

#define KL_NO_STAMP UINT32_MAX

/* Empties the list, for a new field. */
void kl_scene_start(kl_scene *scene, kl_fixed_box field);

/* `bed` starts as NULL, and is carried from pass to pass. */
bool kl_scene_add_fixtures(kl_scene *scene, const kl_pass *pass, const kl_pass **bed);

/* The same from the still life: first find what lies in the field, and then add it pass by pass. */
bool kl_scene_find_still(kl_scene *scene, kl_storey storey);
bool kl_scene_add_still(kl_scene *scene, const kl_pass *pass);
void kl_still_life_clear(kl_still_life *still, const kilim_allocator *allocator);

/* Gives it the pass's tint, and its blend mode if it has none. KL_NO_STAMP without memory. */
uint32_t kl_scene_add_stamp(kl_scene *scene, const kl_pass *pass, kl_stamp stamp, kl_stance stance);

/* The same, with no stance; but it mostly finds an equal stamp that is there already. */
uint32_t kl_scene_share_stamp(kl_scene *scene, const kl_pass *pass, kl_stamp stamp);

/* Of a tile or tile object that stands in a pass, with an opacity of its own. */
static inline uint8_t kl_scenery_alpha(const kl_scene *scene, const kl_pass *pass, double opacity)
{
    return kl_opacity_byte(opacity * pass->opacity * (pass->sorting ? scene->shot.scenery_opacity : 1));
}

/* Whether any pixel of the field shows a point of the box. */
bool kl_scene_shows(const kl_scene *scene, kl_fixed_box box);

/* Puts a quad at the end of the list. */
bool kl_scene_emit(kl_scene *scene, kl_quad quad, kl_owner owner);

/* The field in the layer's own pixels, with `margin` frame pixels around it. */
kl_box kl_scene_field_in(const kl_scene *scene, kl_shift shift, double margin);

/* Each adds a pass's quads to the list, or its items to those that wait. */
bool kl_scene_add_image(kl_scene *scene, const kl_pass *pass);
bool kl_scene_add_tiles(kl_scene *scene, const kl_pass *pass);
bool kl_scene_add_land_tiles(kl_scene *scene, const kl_pass *pass);
bool kl_scene_add_water(kl_scene *scene, const kl_pass *bed);
bool kl_scene_add_foundations(kl_scene *scene, const kl_pass *bed);
bool kl_scene_add_spots(kl_scene *scene, const kl_pass *pass);

/* Where an item stands. */
typedef struct kl_footing {
    double feet;       /* the y that it is sorted by, unless by its box */
    kilim_point front; /* the corner of its box that is lowest on screen, in cells */
    double elevation;  /* of its box, in map pixels */
    kilim_extent extent;
} kl_footing;

/* Gives a sprite's stamp the frame that shows now, and its recolouring. */
bool kl_scene_dress_sprite(kl_scene *scene, const kilim_map *map, const kilim_sprite_desc *desc, kl_stamp *stamp);

/* All but the feet, for a sprite that stands at `cells` on the turned grid. */
kl_footing kl_sprite_footing(const kilim_sprite_desc *desc, const kl_stamp *stamp, kilim_point cells, double lift,
                             int quarters);

/* Passes over one that is outside the field. */
bool kl_scene_add_item(kl_scene *scene, kl_item *item, const kl_footing *footing, kilim_sorting sorting);

/* Moves the waiting items to the list, in order. */
bool kl_scene_flush_items(kl_scene *scene, kilim_sorting sorting);

#endif
