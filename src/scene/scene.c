/* Building a list, pass by pass. */
#include "scene/scene.h"

#include "scene/roofs.h"

void kl_scene_init(kl_scene *scene, const kilim_map *map)
{
    scene->allocator = scene->list.allocator = scene->derived.allocator = &map->store->allocator;
    scene->list.make_stamp = kl_make_cell_stamp;
    scene->derived.budget = kl_budget_create(&map->store->limits);
}

void kl_scene_set_params(kl_scene *scene, const kl_frame_params *params)
{
    scene->params = *params;
    scene->list.lens = params->lens;
}

bool kl_scene_emit(kl_scene *scene, kl_quad quad, kl_owner owner)
{
    uint8_t alpha = scene->params.roofs && owner.pass && !owner.actor
                        ? kl_roofs_alpha(scene->params.roofs, owner.pass->layer, owner.cell)
                        : 255;
    if (alpha < (scene->finds_owners ? 128 : 1)) return true;
    if (alpha < 255 && (quad.stamp = kl_scene_fade_stamp(scene, quad.stamp, alpha)) == KL_NO_STAMP) return false;
    owner.quad = scene->list.quads.count;
    return (!scene->finds_owners || KL_APPEND(scene->allocator, scene->owners, owner)) &&
           KL_APPEND(scene->allocator, scene->list.quads, quad);
}

/* Qt rounds halves away from zero. So in tmxrasterizer, unscaled art that starts on half a pixel, left of or above the
 * picture, is drawn a pixel further out. */
void kl_scene_end(kl_scene *scene)
{
    if (!kl_scene_rounds_like_qt(scene)) return;
    const kl_lens *lens = &scene->list.lens;
    for (size_t i = 0; i < scene->list.quads.count; i++) {
        kl_quad *quad = &scene->list.quads.items[i];
        const kl_stamp *stamp = &scene->list.stamps.items[quad->stamp];
        bool left = kl_from_fixed(quad->x - lens->x.origin) + stamp->box.left < 0;
        bool above = kl_from_fixed(quad->y - lens->y.origin) + stamp->box.top < 0;
        if (!(left || above) || stamp->flips || !kl_stamp_is_upright(stamp) ||
            stamp->box.right - stamp->box.left != stamp->source.width ||
            stamp->box.bottom - stamp->box.top != stamp->source.height)
            continue;
        quad->x -= left ? 2 * KL_SAMPLE_BIAS : 0;
        quad->y -= above ? 2 * KL_SAMPLE_BIAS : 0;
    }
}

/* Makes a command of the quads that are in none yet. */
static bool close_quads(kl_scene *scene, const kilim_layer *layer)
{
    kl_command command = {KL_COMMAND_QUADS, layer, .quads = {scene->commanded_quads, scene->list.quads.count}};
    if (command.quads.first == command.quads.end) return true;
    scene->commanded_quads = command.quads.end;
    return KL_APPEND(scene->allocator, scene->list.commands, command);
}

bool kl_scene_add_command(kl_scene *scene, const kl_command *command)
{
    return close_quads(scene, command->layer) && KL_APPEND(scene->allocator, scene->list.commands, *command);
}

bool kl_scene_add_dynamic_image(kl_scene *scene, const kilim_layer *layer, const kilim_image *image, kl_fixed_box box,
                                kl_fixed_box clip, kilim_blend blend)
{
    if (scene->finds_owners || !kl_fixed_boxes_overlap(clip, scene->list.region)) return true;
    kl_stamp stamp = kl_stamp_of(image, (kilim_area){0, 0, image->info.width, image->info.height});
    stamp.box = (kl_box){0, 0, kl_from_fixed(box.right - box.left), kl_from_fixed(box.bottom - box.top)};
    stamp.paint.blend = blend;
    stamp.paint.own_filter = KILIM_OWN_FILTER_BILINEAR;
    stamp.is_dynamic = true;
    kl_quad quad = {box.left, box.top, kl_scene_share_stamp(scene, NULL, stamp), kl_list_add_clip(&scene->list, clip)};
    return quad.stamp != KL_NO_STAMP && quad.clip && KL_APPEND(scene->allocator, scene->list.quads, quad) &&
           close_quads(scene, layer);
}

bool kl_scene_begin(kl_scene *scene, kl_fixed_box region)
{
    if (kl_scene_rounds_like_qt(scene)) region = kl_fixed_box_grown(region, 2 * (kl_fixed)KL_SAMPLE_BIAS);
    kl_list_begin(&scene->list, region);
    scene->commanded_quads = scene->owners.count = scene->items.count = scene->item_order.count = 0;
    scene->children.count = 0;
    double snapping = 1 << scene->list.lens.coarseness; /* of sprites and parallax, to whole frame pixels */
    kl_box around = kl_list_region_from(&scene->list, (kl_fixed_point){0}, scene->params.shape_margin + snapping);
    return kl_plan_gather(scene->params.plan, around, &scene->passes);
}

static bool add_layer_art(kl_scene *scene, const kl_pass *pass)
{
    if (!kl_layer_has_static_art(pass->layer) || (!pass->paint.color.a && !pass->is_ground_layer)) return true;
    if (pass->layer->info.kind == KILIM_LAYER_IMAGE) return kl_scene_add_image(scene, pass);
    return pass->on_land ? kl_scene_add_land_tiles(scene, pass) : kl_scene_add_tiles(scene, pass);
}

bool kl_scene_end_static(kl_scene *scene, const kl_pass *pass)
{
    if (!close_quads(scene, pass->layer)) return false;
    if (pass->order < scene->params.plan->aligned_end) scene->list.aligned_count = scene->list.commands.count;
    return true;
}

bool kl_scene_add_static(kl_scene *scene, const kl_pass *pass)
{
    bool has_water = pass->is_ground_layer && pass->layer->map->terrain;
    bool repeats = pass->repeats && kl_layer_has_static_art(pass->layer);
    return (repeats ? kl_scene_add_repeats(scene, pass, true, add_layer_art) : add_layer_art(scene, pass)) &&
           (!has_water || kl_scene_add_water(scene, pass)) &&
           (!pass->carried_count || kl_scene_add_foundations(scene, pass)) && kl_scene_end_static(scene, pass);
}

bool kl_scene_add_moving(kl_scene *scene, size_t index)
{
    const kl_pass *pass = scene->passes.items[index], *next = KL_AT(scene->passes, index + 1);
    if (kl_layer_has_actors(pass->layer) &&
        !(pass->repeats ? kl_scene_add_repeats(scene, pass, false, kl_scene_add_actors)
                        : kl_scene_add_actors(scene, pass)))
        return false;
    if (!scene->items.count || (next && next->run == pass->run)) return true;
    return kl_scene_flush_items(scene, pass->sorting) && close_quads(scene, pass->run);
}

bool kl_scene_build(kl_scene *scene, kl_fixed_box region)
{
    if (!kl_scene_begin(scene, region)) return false;
    for (size_t i = 0; i < scene->passes.count; i++)
        if (!kl_scene_add_static(scene, scene->passes.items[i]) || !kl_scene_add_moving(scene, i)) return false;
    kl_scene_end(scene);
    return true;
}

void kl_scene_clear(kl_scene *scene)
{
    KL_FREE_ALL(scene->allocator, scene->passes.items, scene->owners.items, scene->stances.items, scene->usage.items,
                scene->items.items, scene->children.items, scene->item_order.items, scene->volumes.items,
                scene->land_runs.items, scene->land);
    kl_list_clear(&scene->list);
    kl_derived_clear(&scene->derived);
    kl_box_order_clear(&scene->box_order, scene->allocator);
}
