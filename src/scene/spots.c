/* The objects and sprites of a layer. */
#include "grid/grid.h"
#include "scene/scene.h"

typedef struct search {
    kl_scene *scene;
    const kl_pass *pass;
    kl_shift shift;
    kl_box field;
    kilim_sorting sorting;
} search;

/* Where a point of an isometric map lies, in cells. */
static kilim_point in_cells(const kilim_grid *grid, kilim_point point)
{
    double across = (point.x - kilim_grid_object_transform(grid).x0) / grid->tile_width;
    return (kilim_point){point.y / grid->tile_height + across, point.y / grid->tile_height - across};
}

static bool add_sprite(const search *s, kl_item *item)
{
    const kl_sprite *sprite = (const kl_sprite *)item->owner.spot;
    const kilim_sprite_desc *desc = &sprite->desc;
    const kl_shot *shot = &s->scene->shot;
    kl_stamp stamp = kl_sprite_stamp(sprite, shot->time);
    stamp.paint.color = sprite->color;
    stamp.paint.color.a =
        (uint8_t)kl_div255((uint32_t)sprite->color.a * kl_opacity_byte(sprite->opacity * s->pass->opacity));
    stamp.paint.blend = desc->blend;

    /* On whole frame pixels, a sprite looks the same wherever it goes. */
    item->quad = (kl_quad){kl_axis_snap(&shot->lens.x, kl_to_fixed(desc->position.x) + s->shift.x),
                           kl_axis_snap(&shot->lens.y, kl_to_fixed(desc->position.y - desc->elevation) + s->shift.y),
                           kl_scene_add_stamp(s->scene, s->pass, stamp, (kl_stance){0}), 0};
    bool in_file_order = !s->sorting && sprite->layer->info.index_order;
    kl_footing footing = {in_file_order ? 0 : desc->position.y, {0, 0}, desc->elevation, desc->extent};
    if (s->sorting == KILIM_SORT_BOXES) {
        kilim_point feet = in_cells(&sprite->layer->map->info.grid, desc->position);
        footing.front = (kilim_point){feet.x + desc->extent.x / 2, feet.y + desc->extent.y / 2};
        if (desc->extent.height == 0) footing.extent.height = fmax(-stamp.box.top, 1);
    }
    return item->quad.stamp != KL_NO_STAMP && kl_scene_add_item(s->scene, item, &footing, s->sorting);
}

static bool add_object(const search *s, kl_item *item)
{
    const kilim_object *object = (const kilim_object *)item->owner.spot;
    const kilim_object_info *info = &object->info;
    const kl_shot *shot = &s->scene->shot;
    kilim_point position = kl_object_position(object);
    kl_footing footing = {.feet = shot->like_tmxrasterizer && !s->sorting ? info->y : position.y};
    if (!s->sorting && info->layer->info.index_order) footing.feet = 0;
    if (!item->is_shape) {
        kl_stamp stamp = kl_object_stamp(object, shot->time);
        stamp.paint.color.a = kl_opacity_byte(info->opacity * s->pass->opacity);
        item->quad = (kl_quad){kl_to_fixed(position.x) + s->shift.x, kl_to_fixed(position.y) + s->shift.y,
                               kl_scene_add_stamp(s->scene, s->pass, stamp, (kl_stance){0}), 0};
        if (item->quad.stamp == KL_NO_STAMP) return false;
        if (s->sorting) {
            kl_stance stance = kl_tile_stance(info->tile, (kl_stance){.extent.height = fmax(-stamp.box.top, 1)});
            footing.feet += stance.feet;
            footing.extent = stance.extent;
            footing.front = in_cells(&info->layer->map->info.grid, (kilim_point){position.x, footing.feet});
        }
    }
    return kl_scene_add_item(s->scene, item, &footing, s->sorting);
}

static bool add_spot(void *user, kl_spot *spot)
{
    const search *s = user;
    const kilim_object_info *object = spot->is_sprite ? NULL : &((const kilim_object *)spot)->info;
    kl_item item = {.owner = {.pass = s->pass, .spot = spot}, .is_shape = object && object->shape != KILIM_SHAPE_TILE};
    if (item.is_shape ? !s->scene->shot.has_shapes : !kl_boxes_overlap(spot->box, s->field)) return true;
    return object ? !object->visible || add_object(s, &item) : add_sprite(s, &item);
}

bool kl_scene_add_spots(kl_scene *scene, const kl_pass *pass, kilim_sorting sorting)
{
    kl_shift shift = kl_pass_shift(pass, &scene->shot);
    search s = {scene, pass, shift, kl_scene_field_in(scene, shift, 1), sorting};
    bool has_shapes = scene->shot.has_shapes && pass->layer->info.kind == KILIM_LAYER_OBJECTS;
    return kl_index_search(pass->layer->spots,
                           has_shapes ? kl_scene_field_in(scene, shift, KL_SHAPE_MARGIN << scene->shot.lens.coarseness)
                                      : s.field,
                           add_spot, &s);
}
