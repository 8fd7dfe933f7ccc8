/* The objects and sprites of a layer. */
#include "scene/fog_shading.h"
#include "scene/projection.h"
#include "scene/scene.h"

typedef struct search {
    kl_scene *scene;
    const kl_pass *pass;
    const kilim_map *map;
    kl_fixed_point shift;
    kl_box region, region_of_shapes;
    int quarters;
} search;

/* Where an actor's feet are in the turned map, and how far the land lifts them. */
typedef struct foot_position {
    kilim_point flat;
    double lift;
} foot_position;

static kilim_point in_cells(const search *s, kilim_point flat)
{
    kilim_grid seen = kl_grid_turned(&s->map->info.grid, s->quarters);
    return kl_point_in_cells(&seen, flat);
}

bool kl_scene_prepare_sprite(kl_scene *scene, const kilim_map *map, const kilim_sprite_desc *desc, kl_stamp *stamp)
{
    kl_sprite_animate(map, stamp, scene->params.time);
    kilim_color color = desc->recolor;
    return !(color.r | color.g | color.b | color.a) ||
           kl_scene_derive(scene, stamp, &(kl_recipe){KL_RECIPE_RECOLOR, .color = color});
}

kl_placement kl_sprite_placement(const kilim_sprite_desc *desc, const kl_stamp *stamp, kilim_point cells, double lift,
                                 int quarters)
{
    kilim_extent extent = kl_extent_turned(desc->extent, quarters);
    if (extent.height == 0) extent.height = fmax(-stamp->box.top, 1);
    if (desc->lies_flat) extent.height = 0;
    return (kl_placement){0, {cells.x + extent.x / 2, cells.y + extent.y / 2}, lift, extent};
}

static bool add_sprite(const search *s, kl_item *item, foot_position at)
{
    const kl_sprite *sprite = (const kl_sprite *)item->owner.actor;
    const kilim_sprite_desc *desc = &sprite->desc;
    const kl_lens *lens = &s->scene->params.lens;
    kilim_sorting sorting = s->pass->sorting;
    kl_stamp stamp = sprite->stamp;
    stamp.of_sprite = !stamp.animated; /* other frames may lie in other images */
    if (!kl_scene_prepare_sprite(s->scene, s->map, desc, &stamp)) return false;
    stamp.paint.color = sprite->color;
    stamp.paint.color.a =
        (uint8_t)kl_div255((uint32_t)sprite->color.a * kl_opacity_byte(sprite->opacity * s->pass->opacity));

    /* On whole frame pixels, a sprite looks the same wherever it goes. */
    item->quad = (kl_quad){kl_axis_snap(&lens->x, kl_to_fixed(at.flat.x) + s->shift.x),
                           kl_axis_snap(&lens->y, kl_to_fixed(at.flat.y - at.lift - desc->elevation) + s->shift.y),
                           kl_scene_share_stamp(s->scene, s->pass, stamp), 0};
    kl_placement placement = {0};
    if (sorting == KILIM_SORT_BOXES)
        placement = kl_sprite_placement(desc, &stamp, in_cells(s, at.flat), at.lift + desc->elevation, s->quarters);
    placement.feet = !sorting && sprite->layer->info.index_order ? 0 : at.flat.y;
    return item->quad.stamp != KL_NO_STAMP && kl_scene_add_item(s->scene, item, &placement, sorting);
}

/* A tile object stands with the front corner of its footprint on its position, so a turn moves it to another corner. */
static kl_stamp turned_stamp(const search *s, const kilim_object *object, kilim_extent extent, kilim_point *flat)
{
    int left = s->quarters;
    kl_stamp stamp = kl_object_stamp(object, kl_tile_turned(object->info.tile, &left), s->scene->params.time);
    if (left & 1 && extent.x != extent.y && kl_stamp_is_upright(&stamp)) kl_stamp_mirror(&stamp, 0);
    kilim_point offset =
        kl_step_in_pixels(&s->map->info.grid, kl_front_turned((kilim_point){extent.x, extent.y}, s->quarters));
    *flat = (kilim_point){flat->x + offset.x, flat->y + offset.y};
    return stamp;
}

static bool add_object(const search *s, kl_item *item, foot_position at)
{
    const kilim_object *object = (const kilim_object *)item->owner.actor;
    const kilim_object_info *info = &object->info;
    kilim_sorting sorting = s->pass->sorting;
    kl_stance stance = {0};
    if (!item->is_shape) {
        kl_stamp stamp = kl_object_stamp(object, info->tile, s->scene->params.time);
        if (sorting || s->quarters)
            stance = kl_tile_stance(info->tile, (kl_stance){.extent.height = fmax(-stamp.box.top, 1)});
        if (s->quarters) stamp = turned_stamp(s, object, stance.extent, &at.flat);
        stamp.paint.color.a = kl_scenery_alpha(s->scene, s->pass, info->opacity);
        item->quad =
            (kl_quad){kl_to_fixed(at.flat.x) + s->shift.x, kl_to_fixed(at.flat.y - round(at.lift)) + s->shift.y,
                      kl_scene_share_stamp(s->scene, s->pass, stamp), 0};
        if (item->quad.stamp == KL_NO_STAMP) return false;
    }
    kl_placement placement = {at.flat.y + stance.feet, {0, 0}, at.lift, kl_extent_turned(stance.extent, s->quarters)};
    if (sorting == KILIM_SORT_BOXES) placement.front = in_cells(s, (kilim_point){at.flat.x, placement.feet});
    if (!sorting && s->scene->params.like_tmxrasterizer && !s->pass->on_land) placement.feet = info->y;
    if (!sorting && info->layer->info.index_order) placement.feet = 0;
    return kl_scene_add_item(s->scene, item, &placement, sorting);
}

static bool add_actor(void *user, kl_actor *actor)
{
    const search *s = user;
    const kilim_object_info *object = actor->is_sprite ? NULL : &((const kilim_object *)actor)->info;
    kl_item item = {.owner = {.pass = s->pass, .actor = actor},
                    .is_shape = object && object->shape != KILIM_SHAPE_TILE};
    if (item.is_shape && s->scene->params.shape_margin == 0) return true;
    foot_position at = {actor->feet, 0};
    kl_box box = actor->box;
    if (s->pass->on_land) {
        at = (foot_position){kl_project(s->map, s->quarters, actor->feet, 0), kl_actor_lift(s->map, actor)};
        box = kl_actor_box_seen(s->scene->params.plan, s->map, box, actor->feet, at.lift, actor->is_sprite);
    }
    if (!kl_boxes_overlap(box, item.is_shape ? s->region_of_shapes : s->region)) return true;
    if (object) return !object->visible || add_object(s, &item, at);
    const kilim_fog *fog = s->scene->params.hiding_fog;
    kilim_point feet = {actor->feet.x + s->pass->offset.x, actor->feet.y + s->pass->offset.y};
    return (fog && !kl_fog_shows(fog, feet)) || add_sprite(s, &item, at);
}

/* The box to search the layer's index with. Every actor that may show in a box of the picture, once lifted and turned,
 * overlaps it on the flat map. */
static kl_box box_to_search(const search *s, kl_box seen)
{
    if (!s->pass->on_land) return seen;
    seen.bottom += kl_map_levels(s->map).highest * kl_level_height(s->map);
    if (!s->quarters) return kl_box_grown(seen, 1, 1);
    kl_box reach = s->pass->layer->actors->reach, any = kl_reach_turned(s->scene->params.plan, s->map, reach);
    kl_box feet = {seen.left - any.right, seen.top - any.bottom, seen.right - any.left, seen.bottom - any.top};
    kilim_grid grid = kl_grid_turned(&s->map->info.grid, s->quarters);
    kilim_transform back = kl_turn_transform(&grid, kl_turn_back(s->quarters));
    return kl_box_sum(kl_transform_box(&back, kl_box_grown(feet, 1, 1)), reach);
}

bool kl_scene_add_actors(kl_scene *scene, const kl_pass *pass)
{
    kl_fixed_point shift = kl_pass_shift(pass, &scene->params);
    double shape_margin = pass->layer->info.kind == KILIM_LAYER_OBJECTS ? scene->params.shape_margin : 0;
    search s = {scene,
                pass,
                pass->layer->map,
                shift,
                kl_list_region_from(&scene->list, shift, 1),
                kl_list_region_from(&scene->list, shift, fmax(shape_margin, 1)),
                scene->params.plan->quarters};
    return kl_index_search(pass->layer->actors, box_to_search(&s, s.region_of_shapes), add_actor, &s);
}
