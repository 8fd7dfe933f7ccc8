/* Making a view, and taking a frame through its parts. */
#include "view/view.h"

#include "base/limits.h"

static bool check_desc(const kilim_map *map, const kilim_view_desc *desc, kilim_error *error)
{
    if (!map || !desc) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "a view needs a map and a desc");
    if (desc->width < 1 || desc->height < 1 || desc->width > KL_MAX_FRAME_SIDE || desc->height > KL_MAX_FRAME_SIDE)
        return KL_FAIL(error, desc->width < 1 || desc->height < 1 ? KILIM_ERROR_ARGUMENT : KILIM_ERROR_LIMIT,
                       "the view is %dx%d; each side must be from 1 to %d", desc->width, desc->height,
                       KL_MAX_FRAME_SIDE);
    if ((unsigned)desc->filter > KILIM_FILTER_SHARP || (unsigned)desc->renderer > KILIM_RENDERER_REFERENCE)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the view's filter or renderer is unknown");
    if (!(fabs(desc->pixel_origin.x) <= KL_MAX_COORD && fabs(desc->pixel_origin.y) <= KL_MAX_COORD))
        return KL_FAIL(error, KILIM_ERROR_LIMIT, "the view's pixel origin must be within %g of 0", KL_MAX_COORD);
    return true;
}

static bool add_light_map(kilim_view *view, kilim_error *error)
{
    view->lights = kl_light_map_create(view->plan.map);
    if (!view->lights) return kl_fail_memory(error);
    view->lights->is_shown = !view->desc.like_tmxrasterizer;
    view->overlays[KL_OVERLAY_LIGHT] = &view->lights->overlay;
    return true;
}

kilim_view *kilim_view_create(const kilim_map *map, const kilim_view_desc *desc, kilim_error *error)
{
    if (!check_desc(map, desc, error)) return NULL;
    kilim_view *view = kl_allocate_zeroed(&map->store->allocator, 1, sizeof *view);
    if (!view) {
        kl_fail_memory(error);
        return NULL;
    }
    view->desc = *desc;
    view->retained = kl_map_retain(map);
    view->plan = (kl_plan){.map = map, .like_tmxrasterizer = desc->like_tmxrasterizer};
    view->camera =
        (kl_camera){.map = map,
                    .info = {.width = desc->width,
                             .height = desc->height,
                             .zoom = {1, 1},
                             .filter = desc->filter,
                             .background = desc->like_tmxrasterizer ? (kilim_color){0} : map->info.background,
                             .color = KL_WHITE,
                             .scenery_opacity = 1},
                    .pixel_origin = desc->pixel_origin,
                    .like_tmxrasterizer = desc->like_tmxrasterizer,
                    .has_own_background = desc->like_tmxrasterizer};
    kl_camera_settle(&view->camera);
    view->damage.allocator = &map->store->allocator;
    kl_list_builder_init(&view->builder, map, &view->desc);
    if (!kl_renderer_init(&view->renderer, map, &view->desc, error) || !add_light_map(view, error)) {
        kilim_view_destroy(view);
        return NULL;
    }
    view->camera.info.instruction_set = view->renderer.painters->raster.canvas.kernels->name;
    return view;
}

void kilim_view_destroy(kilim_view *view)
{
    if (!view) return;
    for (int i = 0; i < KL_OVERLAY_KINDS; i++)
        if (view->overlays[i]) view->overlays[i]->destroy(view->overlays[i]);
    kl_view_clear_sight(view);
    kl_renderer_clear(&view->renderer);
    kl_list_builder_clear(&view->builder);
    kl_compositor_clear(&view->compositor, view->renderer.allocator);
    kl_planes_clear(&view->planes, view->renderer.allocator);
    kl_camera_clear_warps(&view->camera);
    kl_damage_clear(&view->damage);
    kl_plan_clear(&view->plan);
    kilim_map *map = view->retained;
    kl_free(view->renderer.allocator, view);
    kl_map_release(map);
}

bool kl_view_prepare(kilim_view *view)
{
    kl_camera *camera = &view->camera;
    if (!kl_plan_update(&view->plan, kl_camera_quarters(camera))) return false;
    if (!camera->has_own_background) camera->info.background = camera->map->info.background;
    if (!kl_view_update_sight(view)) return false;
    bool is_dark = false;
    if (camera->warps.count && !view->plan.range[1].map && !kl_light_map_find_dark(view->lights, &view->plan, &is_dark))
        return false;
    return kl_planes_cut(&view->planes, camera, &view->plan, is_dark);
}

static kl_frame make_frame(kilim_view *view, const kl_plane *plane, kl_window window)
{
    kl_frame frame = kl_plane_frame(plane, &view->camera, &view->plan, window);
    for (int i = 0; i < KL_OVERLAY_KINDS && !view->plan.range[1].map; i++)
        frame.overlays[i] = plane->has_overlay[i] ? view->overlays[i] : NULL;
    frame.params.roofs = view->sight.roofs.all.count ? &view->sight.roofs : NULL;
    frame.params.hiding_fog = view->sight.hiding_fog;
    return frame;
}

/* An overlay keeps one window, so planes that are lit one by one share that. */
static bool update_overlays(const kilim_view *view, const kl_frame *frame)
{
    bool shares = view->planes.lit_window.width && !view->compositor.is_in_bands;
    return kl_overlays_update(frame, shares ? view->planes.lit_window : frame->window);
}

bool kl_view_begin_pixels(kilim_view *view, const kl_plane *plane, kl_window window, kilim_pixel_order order)
{
    kl_frame frame = make_frame(view, plane, window);
    kl_frame_set_drawn(&frame, order);
    if (view->desc.paint_shape) frame.params.shape_margin = KL_SHAPE_MARGIN;
    kl_renderer_begin(&view->renderer, &frame);
    return update_overlays(view, &frame);
}

bool kl_view_begin_list(kilim_view *view, const kl_plane *plane, kl_window window, bool with_shapes)
{
    kl_frame frame = make_frame(view, plane, window);
    kl_list_builder_begin(&view->builder, &frame, with_shapes && view->desc.paint_shape);
    return !with_shapes || update_overlays(view, &frame);
}

bool kl_view_begin_commands(kilim_view *view, const kl_plane *plane, kl_window window)
{
    kl_frame frame = make_frame(view, plane, window);
    kl_frame_set_drawn(&frame, KILIM_PIXELS_RGBA);
    kl_list_builder_begin(&view->builder, &frame, view->desc.paint_shape != NULL);
    return update_overlays(view, &frame);
}

bool kl_view_fail(kilim_view *view, kilim_error *error)
{
    const char *path = view->camera.map->info.path;
    kl_fail_memory(error);
    kl_overlays_explain(view->overlays, path, error);
    kl_scene_cache_explain(&view->builder.cache, path, error);
    for (int i = 0; i < view->renderer.painter_count; i++)
        kl_scene_cache_explain(&view->renderer.painters[i].cache, path, error);
    return false;
}

static bool check_pixels(const kilim_pixels *frame, kilim_error *error)
{
    if (!frame || !frame->data) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the frame has no pixels");
    if (frame->stride % 4 || (uintptr_t)frame->data % 4 || frame->stride / 4 < frame->width)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT,
                       "the frame's address and stride must be multiples of 4, and its stride must hold a row");
    if ((unsigned)frame->order > KILIM_PIXELS_BGRA)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the frame's pixel order is unknown");
    return true;
}

bool kl_view_draw_first_plane(kilim_view *view, const kilim_pixels *target, bool is_kept)
{
    kl_renderer *renderer = &view->renderer;
    kl_window window = kl_window_within(view->camera.window, view->planes.stage);
    bool drawn = kl_view_begin_pixels(view, view->planes.all.items, window, target->order) &&
                 kl_renderer_draw(renderer, &view->damage, target, is_kept);
    kl_damage_remember(&view->damage, &renderer->frame, &view->plan, drawn);
    for (int i = 0; i < renderer->painter_count; i++)
        kl_damage_note_art(&view->damage, &renderer->painters[i].cache.scene);
    return drawn;
}

bool kilim_view_draw(kilim_view *view, const kilim_pixels *frame, kilim_error *error)
{
    if (!view) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "there is no view to draw");
    view->renderer.written.count = 0;
    if (!check_pixels(frame, error)) return false;
    const kilim_view_info *info = &view->camera.info;
    if (frame->width != info->width || frame->height != info->height)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the frame is %dx%d, but the view is %dx%d", frame->width,
                       frame->height, info->width, info->height);
    kl_list_builder_trim(&view->builder, kl_cache_bytes(&view->desc) / 16); /* picking makes images there too */
    if (kl_view_prepare(view) && kl_compositor_draw(view, frame)) return true;
    view->damage.is_known = false;
    return kl_view_fail(view, error);
}

bool kilim_view_draw_part(kilim_view *view, int x, int y, const kilim_pixels *pixels, kilim_error *error)
{
    if (!view) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "there is no view to draw");
    if (!check_pixels(pixels, error)) return false;
    kilim_area area = {x, y, pixels->width, pixels->height};
    kl_window whole = view->camera.window;
    if (x < 0 || y < 0 || kl_area_is_empty(area) || area.width > whole.width - x || area.height > whole.height - y)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the part of %dx%d at (%d, %d) is not within the view's %dx%d",
                       area.width, area.height, x, y, whole.width, whole.height);
    return (kl_view_prepare(view) && kl_compositor_paint_part(view, area, pixels)) || kl_view_fail(view, error);
}

const kilim_area *kilim_view_get_damage(const kilim_view *view, size_t *count)
{
    if (count) *count = view ? view->renderer.written.count : 0;
    return view ? view->renderer.written.items : NULL;
}
