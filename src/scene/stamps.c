/* Adding stamps to a scene's list. */
#include "scene/scene.h"

static bool note_usage(kl_scene *scene, const kl_stamp *stamp, bool is_derived)
{
    return stamp->of_sprite || !stamp->image->owner ||
           kl_usage_add(&scene->usage, scene->allocator, kl_image_use_of(stamp->image, stamp->source, is_derived));
}

static void inherit_paint(kl_stamp *stamp, const kl_pass *pass)
{
    if (!pass) return;
    kl_paint *paint = &stamp->paint;
    stamp->glows |= pass->glows;
    paint->tint = pass->paint.tint;
    if (paint->blend == KILIM_BLEND_NORMAL) paint->blend = pass->paint.blend;
    if (!paint->own_filter) paint->own_filter = pass->paint.own_filter;
}

uint32_t kl_scene_add_stamp(kl_scene *scene, const kl_pass *pass, kl_stamp stamp, kl_stance stance)
{
    size_t count = scene->list.stamps.count;
    inherit_paint(&stamp, pass);
    /* What a sorted layer fades is trees and houses, whose edges should stay soft. */
    stamp.keeps_outline = stamp.interlocks && kl_stamp_is_see_through(&stamp, pass && !pass->sorting);
    bool added = count < KL_NO_STAMP && note_usage(scene, &stamp, false) &&
                 KL_RESERVE(scene->allocator, scene->stances, count + 1) &&
                 KL_APPEND(scene->allocator, scene->list.stamps, stamp);
    if (!added) return KL_NO_STAMP;
    scene->stances.items[scene->stances.count++] = stance;
    scene->has_glow |= stamp.glows;
    if (stamp.animated)
        scene->still_until = fmin(scene->still_until, kl_tile_still_until(stamp.animated, scene->params.time));
    return (uint32_t)count;
}

static bool are_alike(const kl_stamp *a, const kl_stamp *b)
{
    return a->image == b->image && kl_areas_equal(a->source, b->source) && a->box.left == b->box.left &&
           a->box.top == b->box.top && a->box.right == b->box.right && a->box.bottom == b->box.bottom &&
           a->cosine == b->cosine && a->sine == b->sine && a->animated == b->animated && a->flips == b->flips &&
           a->interlocks == b->interlocks && a->of_sprite == b->of_sprite && a->is_dynamic == b->is_dynamic &&
           a->glows == b->glows && memcmp(&a->paint, &b->paint, sizeof a->paint) == 0;
}

uint32_t kl_scene_share_stamp(kl_scene *scene, const kl_pass *pass, kl_stamp stamp)
{
    inherit_paint(&stamp, pass);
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

uint32_t kl_scene_fade_stamp(kl_scene *scene, uint32_t original, uint8_t alpha)
{
    kl_stamp stamp = scene->list.stamps.items[original];
    stamp.paint.color.a = (uint8_t)kl_div255((uint32_t)stamp.paint.color.a * alpha);
    return kl_scene_share_stamp(scene, NULL, stamp);
}

bool kl_scene_derive(kl_scene *scene, kl_stamp *stamp, const kl_recipe *recipe)
{
    return note_usage(scene, stamp, true) && kl_derive(&scene->derived, stamp, recipe);
}

void kl_scene_drop_stamps(kl_scene *scene)
{
    kl_list_drop_stamps(&scene->list);
    kl_derived_begin_generation(&scene->derived);
    scene->stances.count = 0;
    scene->has_glow = false;
}
