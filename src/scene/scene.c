#include "scene/scene.h"

void kl_scene_begin(kl_scene *scene, const kl_shot *shot)
{
    scene->shot = *shot;
    scene->shot_count++;
    scene->list.stamps.count = scene->stances.count = 0;
    /* New numbers for the looks forget all known cells without touching them. */
    if (scene->next_look > UINT32_MAX - shot->plan->look_count) {
        memset(scene->known, 0, sizeof scene->known);
        scene->next_look = 0;
    }
    scene->first_look = scene->next_look;
    scene->next_look += shot->plan->look_count;
}

static void inherit_paint(kl_paint *paint, const kl_pass *pass)
{
    paint->tint = pass->paint.tint;
    if (paint->blend == KILIM_BLEND_NORMAL) paint->blend = pass->paint.blend;
}

uint32_t kl_scene_add_stamp(kl_scene *scene, const kl_pass *pass, kl_stamp stamp, kl_stance stance)
{
    size_t count = scene->list.stamps.count;
    inherit_paint(&stamp.paint, pass);
    bool added = count < KL_NO_STAMP && KL_RESERVE(scene->allocator, scene->stances, count + 1) &&
                 KL_APPEND(scene->allocator, scene->list.stamps, stamp);
    if (!added) return KL_NO_STAMP;
    scene->stances.items[scene->stances.count++] = stance;
    return (uint32_t)count;
}

static bool are_alike(const kl_stamp *a, const kl_stamp *b)
{
    return a->image == b->image && kl_areas_equal(a->source, b->source) && a->box.left == b->box.left &&
           a->box.top == b->box.top && a->box.right == b->box.right && a->box.bottom == b->box.bottom &&
           a->cosine == b->cosine && a->sine == b->sine && a->animated == b->animated && a->flips == b->flips &&
           a->interlocks == b->interlocks && memcmp(&a->paint, &b->paint, sizeof a->paint) == 0;
}

uint32_t kl_scene_share_stamp(kl_scene *scene, const kl_pass *pass, kl_stamp stamp)
{
    inherit_paint(&stamp.paint, pass);
    kilim_color color = stamp.paint.color;
    uint64_t hash =
        ((uintptr_t)stamp.image + stamp.flips + ((uint64_t)kl_pack(color.r, color.g, color.b, color.a) << 8) +
         ((uint64_t)stamp.source.x << 24) + ((uint64_t)stamp.source.y << 40)) *
        0x9E3779B97F4A7C15U;
    uint32_t *slot = &scene->shared[(hash ^ hash >> 27) >> 22 & (KL_SHARED_STAMPS - 1)];
    if (*slot >= scene->list.stamps.count || !are_alike(&scene->list.stamps.items[*slot], &stamp))
        *slot = kl_scene_add_stamp(scene, pass, stamp, (kl_stance){0});
    return *slot;
}

bool kl_scene_shows(const kl_scene *scene, kl_fixed_box box)
{
    return kl_fixed_boxes_overlap(box, scene->field) && kl_axis_meets(&scene->shot.lens.x, box.left, box.right) &&
           kl_axis_meets(&scene->shot.lens.y, box.top, box.bottom);
}

bool kl_scene_emit(kl_scene *scene, kl_quad quad, kl_owner owner)
{
    owner.quad = scene->list.quads.count;
    return (!scene->finds_owners || KL_APPEND(scene->allocator, scene->owners, owner)) &&
           KL_APPEND(scene->allocator, scene->list.quads, quad);
}

kl_box kl_scene_field_in(const kl_scene *scene, kl_shift shift, double margin)
{
    const double rounding = 1.0 / 256;
    kl_fixed_box field = kl_fixed_box_moved(scene->field, -shift.x, -shift.y);
    kl_box box = {kl_from_fixed(field.left), kl_from_fixed(field.top), kl_from_fixed(field.right),
                  kl_from_fixed(field.bottom)};
    return kl_box_grown(box, margin / scene->shot.lens.x.zoom + rounding, margin / scene->shot.lens.y.zoom + rounding);
}

static bool add_own(kl_scene *scene, const kl_pass *pass)
{
    if (!pass->paint.color.a && !pass->is_bed) return true;
    switch (pass->layer->info.kind) {
    case KILIM_LAYER_IMAGE: return kl_scene_add_image(scene, pass);
    case KILIM_LAYER_TILES:
        return pass->on_land ? kl_scene_add_land_tiles(scene, pass) : kl_scene_add_tiles(scene, pass);
    default: return true;
    }
}

bool kl_scene_add_fixtures(kl_scene *scene, const kl_pass *pass, const kl_pass **bed)
{
    if (pass->carried_count) *bed = pass;
    return add_own(scene, pass) && (pass != *bed || kl_scene_add_water(scene, pass)) &&
           (!*bed || pass != *bed + (*bed)->carried_count - 1 || kl_scene_add_foundations(scene, *bed));
}

static bool rounds_like_qt(const kl_scene *scene)
{
    return scene->shot.like_tmxrasterizer && scene->shot.lens.x.zoom == 1 && scene->shot.lens.y.zoom == 1;
}

/* Qt rounds a half away from zero, so plain art that starts on one beyond the picture's edge goes a pixel further. */
static void round_like_qt(kl_scene *scene)
{
    const kl_lens *lens = &scene->shot.lens;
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

void kl_scene_start(kl_scene *scene, kl_fixed_box field)
{
    scene->field = rounds_like_qt(scene) ? kl_fixed_box_grown(field, 2 * (kl_fixed)KL_SAMPLE_BIAS) : field;
    scene->list.quads.count = scene->list.clips.count = scene->shapes.count = scene->owners.count = 0;
    scene->items.count = scene->item_order.count = scene->parts.count = scene->base_end = 0;
}

bool kl_scene_build(kl_scene *scene, kl_fixed_box field, kl_storey storey)
{
    const kl_plan *plan = scene->shot.plan;
    kl_scene_start(scene, field);
    bool is_still = !scene->finds_owners && kl_scene_has_still(scene, scene->field);
    if (is_still && !kl_scene_find_still(scene, storey)) return false;
    kl_box around = kl_scene_field_in(scene, (kl_shift){0}, KL_SHAPE_MARGIN << scene->shot.lens.coarseness);
    const kl_pass *bed = NULL;
    for (size_t i = kl_plan_next_in(plan, 0, around), next; i < plan->passes.count; i = next) {
        const kl_pass *pass = &plan->passes.items[i];
        if (storey == KL_STOREY_FLOOR && i >= plan->floor_count) break;
        if (!(is_still ? kl_scene_add_still(scene, pass) : kl_scene_add_fixtures(scene, pass, &bed))) return false;
        if (i < plan->base_count) scene->base_end = scene->list.quads.count;
        next = kl_plan_next_in(plan, i + 1, around);
        if (storey == KL_STOREY_FLOOR) continue;
        if (storey == KL_STOREY_ABOVE && i < plan->floor_count) scene->list.quads.count = scene->base_end = 0;
        if (pass->layer->spots && !kl_scene_add_spots(scene, pass)) return false;
        bool ends_run = next > i + pass->sorted_with;
        if (ends_run && scene->items.count && !kl_scene_flush_items(scene, pass->sorting)) return false;
    }
    if (rounds_like_qt(scene)) round_like_qt(scene);
    return true;
}

void kl_scene_clear(kl_scene *scene)
{
    void *blocks[] = {scene->list.stamps.items,
                      scene->list.quads.items,
                      scene->list.clips.items,
                      scene->shapes.items,
                      scene->owners.items,
                      scene->stances.items,
                      scene->items.items,
                      scene->item_order.items,
                      scene->run_order.items,
                      scene->solids.items,
                      scene->parts.items,
                      scene->land_runs.items,
                      scene->land};
    for (size_t i = 0; i < KL_COUNT(blocks); i++) kl_free(scene->allocator, blocks[i]);
    kl_still_life_clear(&scene->still, scene->allocator);
    kl_derived_clear(&scene->derived);
    kl_box_order_clear(&scene->box_order, scene->allocator);
}
