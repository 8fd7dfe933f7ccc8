/* Putting tiles, objects and sprites in depth order. */
#include "scene/scene.h"

/* Between things at one depth: the layers in order, and in each its tiles, its objects and its sprites. */
static uint64_t tie_breaker(const kl_owner *owner)
{
    uint64_t pass = (uint64_t)owner->pass->index << 42;
    if (!owner->actor) return pass; /* the sort is stable, so tiles stay in the map's render order */
    return pass | (uint64_t)(owner->actor->is_sprite ? 2 : 1) << 40 |
           (owner->actor->serial & (((uint64_t)1 << 40) - 1));
}

/* Fills in the box, and gives the depth that decides where boxes do not. */
static double make_volume(kl_item *item, const kl_placement *placement, kilim_point repeat)
{
    const kl_pass *pass = item->owner.pass;
    const kilim_map *map = pass->layer->map;
    kilim_extent extent = placement->extent;
    double level = map->info.grid.tile_height, lift = placement->elevation - pass->offset.y;
    kl_volume *volume = &item->volume;
    volume->high[0] = placement->front.x + repeat.x;
    volume->high[1] = placement->front.y + repeat.y;
    volume->low[0] = placement->front.x + repeat.x - fmax(extent.x, 0);
    volume->low[1] = placement->front.y + repeat.y - fmax(extent.y, 0);
    volume->low[2] = lift / level;
    volume->high[2] = (lift + fmax(extent.height, 0)) / level;
    if (!(extent.height > 0)) return -INFINITY; /* a flat thing must not cover the base of one that stands behind it */
    return volume->low[0] + volume->high[0] + volume->low[1] + volume->high[1] + volume->low[2];
}

bool kl_scene_add_item(kl_scene *scene, kl_item *item, const kl_placement *placement, kilim_sorting sorting)
{
    double depth = placement->feet + item->owner.pass->feet_offset;
    kl_fixed_point repeat = scene->params.repeat;
    if (repeat.y && (sorting || !item->owner.pass->layer->info.index_order)) depth += kl_from_fixed(repeat.y);
    if (item->is_shape) {
        item->quad = (kl_quad){repeat.x, repeat.y, 0, 0}; /* it has no quad, so this keeps its repeat */
    } else {
        kl_fixed_box screen = kl_quad_bounds(&scene->list, &item->quad);
        for (uint32_t i = 0; i < item->child_count; i++)
            screen = kl_fixed_box_union(
                screen, kl_quad_bounds(&scene->list, &scene->children.items[item->first_child + i].quad));
        screen = kl_fixed_box_intersection(screen, scene->list.region);
        if (screen.left >= screen.right || screen.top >= screen.bottom) return true;
        item->volume.screen = screen;
    }
    if (sorting == KILIM_SORT_BOXES)
        depth = item->is_shape ? INFINITY : make_volume(item, placement, scene->repeat_in_cells);
    kl_sort_key key = {kl_sort_number(depth), tie_breaker(&item->owner), (uint32_t)scene->items.count};
    return KL_APPEND(scene->allocator, scene->items, *item) && KL_APPEND(scene->allocator, scene->item_order, key);
}

static bool emit_clipped(kl_scene *scene, kl_quad quad, kl_owner owner, const kl_fixed_box *clip)
{
    kl_list *list = &scene->list;
    if (clip) {
        kl_fixed_box both = quad.clip ? kl_fixed_box_intersection(*clip, list->clips.items[quad.clip - 1]) : *clip;
        if (!(quad.clip = kl_list_add_clip(list, both))) return false;
    }
    return kl_scene_emit(scene, quad, owner);
}

static bool emit(void *user, uint32_t place, const kl_fixed_box *clip)
{
    kl_scene *scene = user;
    kl_item *item = &scene->items.items[scene->item_order.items[place].index];
    if (item->is_shape) return kl_scene_add_shape(scene, &item->owner, (kl_fixed_point){item->quad.x, item->quad.y});
    if (!emit_clipped(scene, item->quad, item->owner, clip)) return false;
    for (uint32_t i = 0; i < item->child_count; i++) {
        const kl_child *child = &scene->children.items[item->first_child + i];
        if (!emit_clipped(scene, child->quad, child->owner, clip)) return false;
    }
    return true;
}

bool kl_scene_flush_items(kl_scene *scene, kilim_sorting sorting)
{
    uint32_t count = (uint32_t)scene->items.count, place = 0;
    if (!kl_sort(&scene->item_order, scene->allocator)) return false;
    if (sorting == KILIM_SORT_BOXES) {
        if (!KL_RESERVE(scene->allocator, scene->volumes, count)) return false;
        for (; place < count; place++) {
            const kl_item *item = &scene->items.items[scene->item_order.items[place].index];
            if (item->is_shape) break; /* they come last */
            scene->volumes.items[place] = item->volume;
        }
        if (!kl_order_boxes(&scene->box_order, scene->allocator, scene->volumes.items, place, emit, scene))
            return false;
    }
    for (; place < count; place++)
        if (!emit(scene, place, NULL)) return false;
    scene->items.count = scene->item_order.count = 0;
    return true;
}
