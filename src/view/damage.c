#include "view/damage.h"

#include "list/walk.h"
#include "scene/projection.h"
#include "view/overlays.h"

enum {
    MANY_CHANGES = 512,
    BUSY_FRAMES = 7,
    MOST_CHANGED_IMAGES = 16,
    MOST_REPEATS = 8, /* of one change, along an axis; with more, repainting all is quicker */
    SEARCH_MARGIN =
        KL_OVERLAY_MARGIN /* frame pixels around the frame, so that cached pixels just outside it can be kept */
};

/* One call of kl_damage_find. */
typedef struct search {
    kl_damage *damage;
    const kl_frame *frame;
    const kl_plan *plan;
    kl_fixed_box waiting; /* see mark_moved */
    const kl_change *images[MOST_CHANGED_IMAGES];
    int image_count;
    bool gives_up;
} search;

static bool is_same_picture(const kl_damage *damage, const kl_frame *now)
{
    const kl_frame *then = &damage->last;
    const kl_frame_params *a = &now->params, *b = &then->params;
    bool magnifies_same =
        now->magnified_end == then->magnified_end && (!now->magnified_end || now->listings == then->listings);
    return damage->is_known && !a->plan->all_changed && now->clears == then->clears &&
           now->is_drawn == then->is_drawn && now->order == then->order && now->first_order == then->first_order &&
           now->end_order == then->end_order && memcmp(now->overlays, then->overlays, sizeof now->overlays) == 0 &&
           memcmp(&now->background, &then->background, sizeof now->background) == 0 && now->is_far == then->is_far &&
           now->coarseness == then->coarseness && a->scenery_opacity == b->scenery_opacity &&
           a->lens.x.zoom == b->lens.x.zoom && a->lens.y.zoom == b->lens.y.zoom && a->lens.filter == b->lens.filter &&
           (a->lens.filter == KILIM_FILTER_NEAREST || magnifies_same);
}

static void mark(search *s, kl_fixed_box box, bool is_static)
{
    kl_damage *damage = s->damage;
    if (box.left >= box.right || box.top >= box.bottom) return;
    box = kl_fixed_box_grown(box, kl_frame_blur(s->frame));
    s->gives_up |= !KL_APPEND(damage->allocator, damage->boxes, (kl_damaged_box){box, is_static});
    kilim_area area = kl_window_part(&s->frame->params.lens, s->frame->window, box);
    if (kl_area_is_empty(area)) return;
    damage->has_static_change |= is_static;
    int left = area.x / KL_DAMAGE_SIDE, top = area.y / KL_DAMAGE_SIDE;
    kl_dirty *dirty = &damage->dirty;
    kl_dirty_add(dirty, (kilim_area){left, top, (area.x + area.width - 1) / KL_DAMAGE_SIDE - left + 1,
                                     (area.y + area.height - 1) / KL_DAMAGE_SIDE - top + 1});
    /* Past a third of the frame, many small repaints cost more than one of the whole. A far view is so slow to draw
     * that every part of it is worth keeping. */
    s->gives_up |= !s->frame->is_far && dirty->count > (size_t)dirty->columns * (size_t)dirty->rows / 3;
}

/* Only the cached pixels within the result are kept. */
static kl_fixed_box begin_search(search *s)
{
    const kl_frame *frame = s->frame;
    s->damage->searched =
        (kl_window){frame->window.x - SEARCH_MARGIN, frame->window.y - SEARCH_MARGIN,
                    frame->window.width + 2 * SEARCH_MARGIN, frame->window.height + 2 * SEARCH_MARGIN};
    return kl_fixed_box_grown(kl_lens_region(&frame->params.lens, s->damage->searched), kl_frame_blur(frame));
}

static kl_box from_fixed(kl_fixed_box box)
{
    return (kl_box){kl_from_fixed(box.left), kl_from_fixed(box.top), kl_from_fixed(box.right),
                    kl_from_fixed(box.bottom)};
}

/* A change to a map that wraps shows in each of its repeats. */
static void mark_repeats(search *s, kl_fixed_box box, bool is_static)
{
    const kl_wrap *wrap = &s->plan->map->wrap;
    if (!kl_wraps(wrap) || s->plan->like_tmxrasterizer || s->plan->quarters) {
        mark(s, box, is_static);
        return;
    }
    if (box.left >= box.right || box.top >= box.bottom) return;
    kl_repeats r =
        kl_repeats_of(wrap, from_fixed(box), kl_box_grown(from_fixed(begin_search(s)), 1, 1), 2 * MOST_REPEATS);
    s->gives_up |= r.laps.right - r.laps.left >= MOST_REPEATS || r.laps.bottom - r.laps.top >= MOST_REPEATS;
    while (!s->gives_up && kl_next_repeat(&r))
        mark(s, kl_fixed_box_moved(box, kl_to_fixed(r.shift.x), kl_to_fixed(r.shift.y)), is_static);
}

static double area_of(kl_fixed_box box)
{
    return (double)(box.right - box.left) * (double)(box.bottom - box.top);
}

/* A sprite that moves a little leaves two boxes in a row, which are quicker to repaint as one. So each box waits to
 * see whether the next joins it. */
static void mark_moved(search *s, kl_fixed_box box)
{
    kl_fixed_box both = kl_fixed_box_union(s->waiting, box);
    bool joins = kl_fixed_boxes_overlap(s->waiting, box) && area_of(both) <= area_of(s->waiting) + area_of(box);
    if (!joins) mark_repeats(s, s->waiting, false);
    s->waiting = joins ? both : box;
}

/* From a box in a layer's own pixels to one in the picture. */
static kl_fixed_box box_in_picture(const kl_frame *frame, const kl_pass *pass, kl_box box, bool may_be_shape)
{
    const kl_frame_params *params = &frame->params;
    /* Half a pixel more covers snapping, and the samples that are averaged at far zoom. */
    double margin = may_be_shape && params->shape_margin > 0 ? KL_SHAPE_MARGIN + 1 : 0.51;
    box = kl_box_grown(box, margin / params->lens.x.zoom, margin / params->lens.y.zoom);
    kl_fixed_point shift = kl_pass_shift(pass, params);
    return kl_fixed_box_moved(kl_to_fixed_box(box), shift.x, shift.y);
}

/* Marks all of a pass, if it has changed or if parallax has moved it since the last frame. Its layer may be gone. */
static void mark_pass(search *s, const kl_pass *pass, bool has_changed)
{
    kl_fixed_point now = kl_pass_shift(pass, &s->frame->params), then = kl_pass_shift(pass, &s->damage->last.params);
    bool has_moved = now.x != then.x || now.y != then.y;
    if (has_moved) mark_repeats(s, box_in_picture(&s->damage->last, pass, pass->bounds, true), true);
    if (has_moved || has_changed) mark_repeats(s, box_in_picture(s->frame, pass, pass->bounds, true), true);
}

static void mark_passes(search *s)
{
    const kl_plan *plan = s->plan;
    for (size_t i = 0; i < plan->changed_passes.count && !s->gives_up; i++)
        mark_pass(s, &plan->changed_passes.items[i], true);
    for (size_t i = 0; plan->has_parallax && i < plan->maps.count; i++) {
        const kl_map_plan *own = &plan->maps.items[i];
        for (size_t j = 0; own->has_parallax && j < own->passes.count && !s->gives_up; j++)
            mark_pass(s, &own->passes.items[j], false);
    }
}

static void mark_cells(search *s, const kl_pass *pass, const kl_change *change)
{
    kl_box box =
        kl_box_sum(kl_anchors_seen(pass->layer->map, s->plan->quarters, change->cells, change->levels), pass->reach);
    if (pass->drifts) box = kl_box_grown(box, 2, 2);
    mark_repeats(s, box_in_picture(s->frame, pass, box, false), true);
}

static void note_image(search *s, const kl_change *change)
{
    const kl_image_use *use = kl_usage_find(&s->damage->usage, change->image, change->pixels);
    if (!use) return;
    s->gives_up |= use->is_derived || s->frame->is_far || s->image_count == MOST_CHANGED_IMAGES;
    if (!s->gives_up) s->images[s->image_count++] = change;
}

static void mark_change(search *s, const kl_change *change)
{
    if (change->kind == KL_CHANGE_IMAGE) note_image(s, change);
    if (change->kind >= KL_CHANGE_LAYER) return; /* the plan has made changed passes of these */
    const kl_map_plan *own = kl_plan_find_map(s->plan, change->map);
    if (!own) return;
    for (size_t i = 0; change->kind == KL_CHANGE_LAND && i < own->passes.count; i++)
        if (kl_layer_has_cells(own->passes.items[i].layer)) mark_cells(s, &own->passes.items[i], change);
    const kl_pass *pass = kl_map_plan_find_pass(own, change->layer);
    if (!pass) return;
    if (change->kind == KL_CHANGE_CELLS) {
        mark_cells(s, pass, change);
        return;
    }
    kl_box box =
        kl_actor_box_seen(s->plan, own->map, change->box, change->feet, change->lift, change->kind == KL_CHANGE_SPRITE);
    mark_moved(s, box_in_picture(s->frame, pass, box, change->kind == KL_CHANGE_SHAPE));
}

static bool looks_different(search *s, const kl_stamp *stamp)
{
    const kilim_tile *tile = stamp->animated;
    if (tile &&
        kilim_tile_animate(tile, s->frame->params.time) != kilim_tile_animate(tile, s->damage->last.params.time)) {
        s->gives_up |= !kl_tile_keeps_its_box(tile);
        return true;
    }
    for (int i = 0; i < s->image_count; i++)
        if (stamp->image == s->images[i]->image &&
            !kl_area_is_empty(kl_area_intersection(stamp->source, s->images[i]->pixels)))
            return true;
    return false;
}

/* No record says where an animated tile or a changed image shows, so this lists the frame and looks. */
static void mark_art(search *s, kl_scene_cache *cache)
{
    const kl_frame *frame = s->frame;
    kl_damage *damage = s->damage;
    double now = frame->params.time;
    bool animates = !frame->is_far && (now < damage->last.params.time || now >= damage->still_until);
    if (!animates && !s->image_count) return;
    damage->still_until = INFINITY;
    kl_fixed_box region = begin_search(s);
    s->gives_up = frame->widest < frame->window.width /* too much to list */ || !kl_scene_cache_build(cache, region);
    kl_list *list = &cache->scene.list;
    for (size_t i = 0; i < list->commands.count && !s->gives_up; i++) {
        kl_quad_range quads;
        s->gives_up = !kl_list_expand(list, &list->commands.items[i], &quads);
        for (size_t j = quads.first; j < quads.end && !s->gives_up; j++) {
            const kl_quad *quad = &list->quads.items[j];
            const kl_stamp *stamp = &list->stamps.items[quad->stamp];
            if (looks_different(s, stamp))
                mark(s, kl_fixed_box_moved(kl_stamp_fixed_bounds(stamp), quad->x, quad->y), true);
        }
    }
}

/* An overlay knows of no change far from the frame, so no pixels are kept there. */
static void mark_overlay(search *s, const kl_overlay *overlay)
{
    if (overlay->image) begin_search(s);
    s->gives_up |= overlay->all_changed;
    for (size_t i = 0; i < overlay->changes.count && !s->gives_up; i++) mark(s, overlay->changes.items[i], false);
}

static bool find(kl_damage *damage, const kl_frame *frame, kl_scene_cache *cache)
{
    const kl_plan *plan = frame->params.plan;
    const kl_changes *changes = &kl_map_const_top(plan->map)->changes;
    uint64_t count = changes->count - damage->change_count;
    if (!is_same_picture(damage, frame) || count > KL_CHANGES_KEPT) return false;

    /* If many changes dirtied too much of the last frame, they will most likely do so again, and marking them all to
     * find that out is slow. */
    if (count >= MANY_CHANGES && damage->busy_frames > 0) {
        damage->busy_frames--;
        return false;
    }
    if (!kl_dirty_reset(&damage->dirty, damage->allocator, (frame->window.width - 1) / KL_DAMAGE_SIDE + 1,
                        (frame->window.height - 1) / KL_DAMAGE_SIDE + 1))
        return false;
    search s = {.damage = damage, .frame = frame, .plan = plan};
    for (int i = 0; i < KL_OVERLAY_KINDS; i++)
        if (frame->overlays[i]) mark_overlay(&s, frame->overlays[i]);
    mark_passes(&s);
    for (uint64_t i = damage->change_count; i < changes->count && !s.gives_up; i++)
        mark_change(&s, kl_change_at(changes, i));
    for (size_t i = 0; i < damage->own_changes.count && !s.gives_up; i++)
        mark_change(&s, &damage->own_changes.items[i]);
    mark_repeats(&s, s.waiting, false);
    if (!s.gives_up) mark_art(&s, cache);
    damage->busy_frames = s.gives_up && count >= MANY_CHANGES ? BUSY_FRAMES : 0;
    return !s.gives_up;
}

void kl_damage_note(kl_damage *damage, kl_change change)
{
    damage->is_known = damage->is_known && damage->own_changes.count < MANY_CHANGES &&
                       KL_APPEND(damage->allocator, damage->own_changes, change);
}

bool kl_damage_find(kl_damage *damage, const kl_frame *frame, kl_scene_cache *cache)
{
    damage->boxes.count = 0;
    damage->has_static_change = false;
    damage->searched = (kl_window){0};
    bool is_known = find(damage, frame, cache);
    for (int i = 0; i < KL_OVERLAY_KINDS; i++) {
        if (!frame->overlays[i]) continue;
        frame->overlays[i]->changes.count = 0;
        frame->overlays[i]->all_changed = false;
    }
    if (is_known) return true;
    damage->still_until = INFINITY; /* nothing that was drawn before is kept */
    return false;
}

bool kl_damage_take(kl_damage *damage, const kl_frame *frame, kilim_area *cursor, kilim_area *area)
{
    if (!kl_dirty_take(&damage->dirty, cursor)) return false;
    *area = kl_area_intersection(kl_area_scaled(*cursor, KL_DAMAGE_SIDE), kl_frame_whole(frame));
    return true;
}

void kl_damage_remember(kl_damage *damage, const kl_frame *frame, kl_plan *plan, bool succeeded)
{
    damage->is_known = succeeded;
    damage->last = *frame;
    damage->change_count = plan->change_count;
    damage->own_changes.count = 0;
    if (plan->all_changed) damage->usage.count = 0; /* every scene has dropped its stamps, and notes their art anew */
    plan->all_changed = false;
    plan->changed_passes.count = 0;
}

void kl_damage_note_art(kl_damage *damage, kl_scene *scene)
{
    damage->still_until = fmin(damage->still_until, scene->still_until);
    kl_usage *news = &scene->usage;
    while (news->count && kl_usage_add(&damage->usage, damage->allocator, news->items[news->count - 1])) news->count--;
    if (news->count) damage->is_known = false;
}

void kl_damage_clear(kl_damage *damage)
{
    KL_FREE_ALL(damage->allocator, damage->boxes.items, damage->dirty.squares.items, damage->usage.items,
                damage->own_changes.items);
}
