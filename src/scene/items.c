/* Putting tiles, objects and sprites in depth order. */
#include "scene/scene.h"

/* Between things at one depth: the layers in order, and in each its tiles, its objects and its sprites. */
static uint64_t tie_breaker(const kl_scene *scene, const kl_owner *owner)
{
    uint64_t pass = (uint64_t)(owner->pass - scene->shot.plan->passes.items) << 42;
    if (!owner->spot) return pass; /* the sort is stable, so tiles stay in the map's render order */
    return pass | (uint64_t)(owner->spot->is_sprite ? 2 : 1) << 40 | (owner->spot->serial & (((uint64_t)1 << 40) - 1));
}

/* Fills in the box, and gives the depth that decides where boxes do not. */
static double make_solid(kl_item *item, const kl_footing *footing)
{
    const kl_pass *pass = item->owner.pass;
    const kilim_map *map = pass->layer->map;
    kilim_extent extent = footing->extent;
    double level = map->info.grid.tile_height, lift = footing->elevation - pass->offset.y;
    kl_solid *solid = &item->solid;
    solid->high[0] = footing->front.x;
    solid->high[1] = footing->front.y;
    solid->low[0] = footing->front.x - fmax(extent.x, 0);
    solid->low[1] = footing->front.y - fmax(extent.y, 0);
    solid->low[2] = lift / level;
    solid->high[2] = (lift + fmax(extent.height, 0)) / level;
    if (!(extent.height > 0)) return -INFINITY; /* what lies flat must not cover the toes of what stands behind it */
    return solid->low[0] + solid->high[0] + solid->low[1] + solid->high[1] + solid->low[2];
}

bool kl_scene_add_item(kl_scene *scene, kl_item *item, const kl_footing *footing, kilim_sorting sorting)
{
    double depth = footing->feet;
    if (!item->is_shape) {
        kl_fixed_box screen = kl_quad_bounds(&scene->list, &item->quad);
        for (uint32_t i = 0; i < item->part_count; i++)
            screen = kl_fixed_box_union(screen,
                                        kl_quad_bounds(&scene->list, &scene->parts.items[item->first_part + i].quad));
        screen = kl_fixed_box_intersection(screen, scene->field);
        if (screen.left >= screen.right || screen.top >= screen.bottom) return true;
        item->solid.screen = screen;
    }
    if (sorting == KILIM_SORT_BOXES) depth = item->is_shape ? INFINITY : make_solid(item, footing);
    kl_sort_key key = {kl_sort_number(depth), tie_breaker(scene, &item->owner), (uint32_t)scene->items.count};
    return KL_APPEND(scene->allocator, scene->items, *item) && KL_APPEND(scene->allocator, scene->item_order, key);
}

static bool emit_clipped(kl_scene *scene, kl_quad quad, kl_owner owner, const kl_fixed_box *clip)
{
    kl_list *list = &scene->list;
    if (clip) {
        kl_fixed_box both = quad.clip ? kl_fixed_box_intersection(*clip, list->clips.items[quad.clip - 1]) : *clip;
        if (!KL_APPEND(scene->allocator, list->clips, both)) return false;
        quad.clip = (uint32_t)list->clips.count;
    }
    return kl_scene_emit(scene, quad, owner);
}

static bool emit(void *user, uint32_t place, const kl_fixed_box *clip)
{
    kl_scene *scene = user;
    kl_item *item = &scene->items.items[scene->item_order.items[place].index];
    item->owner.quad = scene->list.quads.count;
    if (item->is_shape) return KL_APPEND(scene->allocator, scene->shapes, item->owner);
    if (!emit_clipped(scene, item->quad, item->owner, clip)) return false;
    for (uint32_t i = 0; i < item->part_count; i++) {
        const kl_part *part = &scene->parts.items[item->first_part + i];
        if (!emit_clipped(scene, part->quad, part->owner, clip)) return false;
    }
    return true;
}

bool kl_scene_flush_items(kl_scene *scene, kilim_sorting sorting)
{
    uint32_t count = (uint32_t)scene->items.count, place = 0;
    if (!kl_sort(&scene->item_order, scene->allocator)) return false;
    if (sorting == KILIM_SORT_BOXES) {
        if (!KL_RESERVE(scene->allocator, scene->solids, count)) return false;
        for (; place < count; place++) {
            const kl_item *item = &scene->items.items[scene->item_order.items[place].index];
            if (item->is_shape) break; /* they come last */
            scene->solids.items[place] = item->solid;
        }
        if (!kl_order_boxes(&scene->box_order, scene->allocator, scene->solids.items, place, emit, scene)) return false;
    }
    for (; place < count; place++)
        if (!emit(scene, place, NULL)) return false;
    scene->items.count = scene->item_order.count = 0;
    return true;
}
