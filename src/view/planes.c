#include "view/planes.h"

#include "map/lights.h"
#include "scene/scene.h"

/* It moves nothing, and only gives a plane a picture of its own. */
static const kl_warp STILL = {.kind = KL_WARP_RIPPLE, .ripple = {.wavelength = 1, .period = 1}, .only_shifts = true};

/* Appends a plane that starts where the last one ends. */
static bool add_plane(kl_planes *planes, const kl_plan *plan, kl_plane plane)
{
    if (planes->all.count) planes->all.items[planes->all.count - 1].end_order = plane.first_order;
    plane.end_order = plan->end_order;
    return KL_APPEND(kl_plan_allocator(plan), planes->all, plane);
}

/* The part of the stage in which a warped pass may show. A pond need not cost a whole frame. */
static kilim_area area_of(const kl_pass *pass, const kl_warp *warp, const kl_camera *camera, kilim_area stage)
{
    if (warp->kind != KL_WARP_RIPPLE) return stage;
    kilim_point amplitude = warp->ripple.amplitude;
    kl_box box = kl_box_grown(pass->extent, fabs(amplitude.x), fabs(amplitude.y));
    kilim_point from = kl_camera_to_frame(camera, (kilim_point){box.left, box.top});
    kilim_point to = kl_camera_to_frame(camera, (kilim_point){box.right, box.bottom});
    double margin = 2 + (pass->layer->info.kind == KILIM_LAYER_OBJECTS ? KL_SHAPE_MARGIN : 0);
    box =
        kl_box_intersection(kl_box_rounded_outward(kl_box_grown((kl_box){from.x, from.y, to.x, to.y}, margin, margin)),
                            (kl_box){stage.x, stage.y, stage.x + stage.width, stage.y + stage.height});
    if (!(box.left < box.right && box.top < box.bottom)) return (kilim_area){0};
    return (kilim_area){(int)box.left, (int)box.top, (int)(box.right - box.left), (int)(box.bottom - box.top)};
}

/* Neighbours with the same warp share a picture, and the upper ones blend with the lower within it. Where the lowest
 * has a blend mode, the picture is laid by that, so it can hold no others. */
static bool can_join(const kl_plane *plane, const kl_warp *warp, const kl_pass *pass)
{
    if (warp == &STILL)
        return plane->warp == warp && plane->blend == pass->paint.blend; /* which must look as if straight */
    return kl_warps_alike(plane->warp, warp) &&
           (plane->blend == KILIM_BLEND_NORMAL || plane->blend == pass->paint.blend);
}

static bool add_pass(kl_planes *planes, const kl_camera *camera, const kl_plan *plan, const kl_pass *pass,
                     bool lights_each)
{
    const kl_warp *warp = kl_camera_find_warp(camera, pass->layer);
    if (!warp && lights_each && planes->all.count > 1) warp = &STILL;
    kl_plane *last = &planes->all.items[planes->all.count - 1];
    kilim_area area = warp ? area_of(pass, warp, camera, planes->stage) : planes->stage;
    if (!can_join(last, warp, pass))
        return add_plane(planes, plan,
                         (kl_plane){pass->order, 0, warp, warp ? pass->paint.blend : KILIM_BLEND_NORMAL, .area = area,
                                    .has_passes = true});
    last->has_passes = true;
    last->area = kl_area_union(last->area, area);
    return true;
}

/* Leaves out the warped planes that show nothing. */
static void drop_unseen(kl_planes *planes, const kl_camera *camera)
{
    size_t count = 0;
    for (size_t i = 0; i < planes->all.count; i++) {
        const kl_plane *plane = &planes->all.items[i];
        if (!kl_area_is_empty(plane->area) && kl_plane_window(plane, camera, plane->area).width)
            planes->all.items[count++] = *plane;
    }
    planes->all.count = count;
}

static bool does_not_glow(void *user, kl_actor *actor)
{
    (void)user;
    if (actor->is_sprite) return !((const kl_sprite *)actor)->desc.glows;
    const kilim_object_info *info = &((const kilim_object *)actor)->info;
    return !kl_glows(info->properties) && !(info->tile && kl_glows(info->tile->properties));
}

static bool may_glow(const kl_pass *pass, const kl_camera *camera, kl_box seen)
{
    if (pass->glows || pass->has_glowing_tiles) return true;
    if (!kl_layer_has_actors(pass->layer)) return false;
    kl_fixed_point shift = kl_camera_layer_shift(camera, pass->layer);
    seen = kl_box_moved(seen, -kl_from_fixed(shift.x), -kl_from_fixed(shift.y));
    const kl_index *actors = pass->layer->actors;
    return !kl_index_search(actors, pass->on_land || pass->repeats ? actors->extent : seen, does_not_glow, NULL);
}

/* Whether there is no floor, and something may glow in a warped pass or behind one. */
static bool needs_light_for_each(const kl_planes *planes, const kl_camera *camera, kl_box seen)
{
    size_t end = 0;
    for (size_t i = 0; i < planes->passes.count; i++) {
        const kl_warp *warp = kl_camera_find_warp(camera, planes->passes.items[i]->layer);
        if (warp && !warp->only_shifts) return false;
        if (warp) end = i + 1;
    }
    for (size_t i = 0; i < end; i++)
        if (may_glow(planes->passes.items[i], camera, seen)) return true;
    return false;
}

static void share_out_overlays(kl_planes *planes, const kl_camera *camera, bool lights_each)
{
    bool has_floor = false;
    kilim_area lit = {0};
    for (kl_plane *plane = planes->all.items; plane < planes->all.items + planes->all.count; plane++) {
        bool is_floor = plane->warp && !plane->warp->only_shifts;
        has_floor |= is_floor;
        plane->has_overlay[KL_OVERLAY_FOG] = is_floor || (plane->is_last && !has_floor);
        plane->has_overlay[KL_OVERLAY_LIGHT] = plane->has_overlay[KL_OVERLAY_FOG];
        if (!lights_each) continue;
        /* A picture that multiplies what is already lit must not darken it again. */
        plane->has_overlay[KL_OVERLAY_LIGHT] =
            !plane->is_last && plane->blend != KILIM_BLEND_MULTIPLY && plane->blend != KILIM_BLEND_MODULATE;
        kl_window window = kl_plane_window(plane, camera, planes->stage);
        lit = kl_area_union(lit, (kilim_area){(int)(window.x - camera->window.x), (int)(window.y - camera->window.y),
                                              window.width, window.height});
    }
    planes->lit_window = kl_window_within(camera->window, lit);
}

bool kl_planes_cut(kl_planes *planes, const kl_camera *camera, const kl_plan *plan, bool is_dark)
{
    planes->all.count = planes->passes.count = 0;
    planes->stage = kl_camera_stage(camera);
    if (!add_plane(planes, plan, (kl_plane){plan->first_order, .area = planes->stage, .is_first = true})) return false;
    bool lights_each = false;
    if (camera->warps.count) {
        kilim_point zoom = camera->info.zoom;
        double margin = KL_SHAPE_MARGIN + 2;
        kl_box seen = kl_box_grown(kl_camera_seen_box(camera), margin / fmin(zoom.x, 1), margin / fmin(zoom.y, 1));
        if (!kl_plan_gather(plan, seen, &planes->passes)) return false;
        lights_each = is_dark && needs_light_for_each(planes, camera, seen);
    }
    for (size_t i = 0; i < planes->passes.count; i++)
        if (!add_pass(planes, camera, plan, planes->passes.items[i], lights_each)) return false;
    if (planes->all.items[planes->all.count - 1].warp &&
        !add_plane(planes, plan, (kl_plane){plan->end_order, .area = planes->stage}))
        return false;
    planes->all.items[planes->all.count - 1].is_last = true;
    drop_unseen(planes, camera);
    share_out_overlays(planes, camera, lights_each);
    return true;
}

void kl_planes_clear(kl_planes *planes, const kilim_allocator *allocator)
{
    KL_FREE_ALL(allocator, planes->all.items, planes->passes.items);
}

kl_window kl_plane_window(const kl_plane *plane, const kl_camera *camera, kilim_area area)
{
    if (!plane->warp) return kl_window_within(camera->window, area);
    kl_warper warper = kl_warper_of(camera, plane->warp);
    return kl_warper_window(&warper, area);
}

kl_frame kl_plane_frame(const kl_plane *plane, const kl_camera *camera, kl_plan *plan, kl_window window)
{
    plan->first_order = plane->first_order;
    plan->end_order = plane->end_order;
    kl_camera upright = *camera;
    if (plane->warp) upright.info.zoom = kl_warper_of(camera, plane->warp).zoom;
    kl_frame frame = kl_frame_of(&upright, plan);
    if (plane->warp) frame.params.center = kl_camera_params(camera).center;
    frame.window = window;

    bool is_rolled = camera->info.roll != 0;
    frame.is_read_again = is_rolled || !plane->is_last;
    if (!plane->is_first) frame.background = (kilim_color){0};
    frame.clears = plane->is_first ? frame.clears || is_rolled : plane->warp != NULL;
    if (!plane->is_last || is_rolled) frame.color = KL_WHITE;
    return frame;
}
