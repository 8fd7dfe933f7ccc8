#include "scene/scene.h"

void kl_scene_begin(kl_scene *scene, const kl_shot *shot)
{
    scene->shot = *shot;
    scene->list.stamps.count = scene->stances.count = 0;
    /* New numbers for the looks forget all known cells without touching them. */
    if (scene->next_look > UINT32_MAX - shot->plan->look_count) {
        memset(scene->known, 0, sizeof scene->known);
        scene->next_look = 0;
    }
    scene->first_look = scene->next_look;
    scene->next_look += shot->plan->look_count;
}

uint32_t kl_scene_add_stamp(kl_scene *scene, const kl_pass *pass, kl_stamp stamp, kl_stance stance)
{
    size_t count = scene->list.stamps.count;
    stamp.paint.tint = pass->paint.tint;
    if (stamp.paint.blend == KILIM_BLEND_NORMAL) stamp.paint.blend = pass->paint.blend;
    bool added = count < KL_NO_STAMP && KL_RESERVE(scene->allocator, scene->stances, count + 1) &&
                 KL_APPEND(scene->allocator, scene->list.stamps, stamp);
    if (!added) return KL_NO_STAMP;
    scene->stances.items[scene->stances.count++] = stance;
    return (uint32_t)count;
}

kl_stance kl_tile_stance(const kilim_tile *tile, kl_stance usual)
{
    const kilim_properties *properties = tile ? tile->properties : NULL;
    if (!properties) return usual;
    return (kl_stance){usual.feet + kilim_properties_get_float(properties, "kilim:feet", 0),
                       {kilim_properties_get_float(properties, "kilim:extent_x", usual.extent.x),
                        kilim_properties_get_float(properties, "kilim:extent_y", usual.extent.y),
                        kilim_properties_get_float(properties, "kilim:height", usual.extent.height)}};
}

kl_box kl_scene_field_in(const kl_scene *scene, kl_shift shift, double margin)
{
    const double rounding = 1.0 / 256;
    kl_fixed_box field = kl_fixed_box_moved(scene->field, -shift.x, -shift.y);
    kl_box box = {kl_from_fixed(field.left), kl_from_fixed(field.top), kl_from_fixed(field.right),
                  kl_from_fixed(field.bottom)};
    return kl_box_grown(box, margin / scene->shot.lens.x.zoom + rounding, margin / scene->shot.lens.y.zoom + rounding);
}

static bool add_pass(kl_scene *scene, const kl_pass *pass, kilim_sorting sorting)
{
    kilim_layer_kind kind = pass->layer->info.kind;
    if (!pass->paint.color.a) return true;
    if (kind == KILIM_LAYER_IMAGE && !kl_scene_add_image(scene, pass)) return false;
    if (kind == KILIM_LAYER_TILES && !kl_scene_add_tiles(scene, pass, sorting || scene->finds_owners, sorting))
        return false;
    return !pass->layer->spots || kl_scene_add_spots(scene, pass, sorting);
}

bool kl_scene_build(kl_scene *scene, kl_fixed_box field)
{
    const kl_plan *plan = scene->shot.plan;
    scene->field = field;
    scene->list.quads.count = scene->list.clips.count = scene->shapes.count = scene->owners.count = 0;
    scene->items.count = scene->item_order.count = 0;
    for (size_t first = 0; first < plan->passes.count; first += plan->passes.items[first].sorted_with + 1) {
        const kl_pass *passes = &plan->passes.items[first];
        for (size_t i = 0; i <= passes->sorted_with; i++)
            if (!add_pass(scene, &passes[i], passes->sorting)) return false;
        if (scene->items.count && !kl_scene_flush_items(scene, passes->sorting)) return false;
    }
    return true;
}

void kl_scene_clear(kl_scene *scene)
{
    void *blocks[] = {scene->list.stamps.items, scene->list.quads.items, scene->list.clips.items,
                      scene->shapes.items,      scene->owners.items,     scene->stances.items,
                      scene->items.items,       scene->item_order.items, scene->run_order.items,
                      scene->solids.items};
    for (size_t i = 0; i < KL_COUNT(blocks); i++) kl_free(scene->allocator, blocks[i]);
    kl_box_order_clear(&scene->box_order, scene->allocator);
}
