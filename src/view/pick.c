/* Finding what a pixel of the frame shows. */
#include "base/limits.h"
#include "scene/projection.h"
#include "view/view.h"
#include <kilim/pick.h>

/* Keeps a warp's sums from overflowing. */
static int within_any_frame(int pixel)
{
    return kl_min(kl_max(pixel, -2 * KL_MAX_FRAME_SIDE), 2 * KL_MAX_FRAME_SIDE);
}

/* Gives the pixel of the endless picture that one of a warp's target shows. False if its row is mostly faded. */
static bool follow_warp(const kl_warper *warper, int x, int y, kl_window *pixel)
{
    kl_warp_row row = kl_warper_row(warper, y, x, x + 1);
    *pixel = (kl_window){warper->base_x + (row.start.x >> KL_FIXED_SHIFT),
                         warper->base_y + (row.start.y >> KL_FIXED_SHIFT), 1, 1};
    return row.opacity >= 128;
}

/* The pixel of the stage that a frame pixel shows. */
static kilim_coord unrolled(const kl_camera *camera, int x, int y)
{
    if (camera->info.roll == 0) return (kilim_coord){x, y};
    kl_warper roller = kl_roller_of(camera);
    kl_window pixel;
    follow_warp(&roller, within_any_frame(x), within_any_frame(y), &pixel);
    return (kilim_coord){(int)(pixel.x - roller.base_x), (int)(pixel.y - roller.base_y)};
}

/* The point of the picture at zoom 1 that a frame pixel shows of a layer. */
static kl_fixed_point point_shown(const kl_camera *camera, const kilim_layer *layer, int x, int y)
{
    kl_lens lens = kl_camera_params(camera).lens;
    kilim_coord at = unrolled(camera, x, y);
    kl_window pixel = kl_window_within(camera->window, (kilim_area){at.x, at.y, 1, 1});
    const kl_warp *warp = kl_camera_find_warp(camera, layer);
    if (warp) {
        kl_warper warper = kl_warper_of(camera, warp);
        if (!follow_warp(&warper, within_any_frame(at.x), within_any_frame(at.y), &pixel)) {
            kilim_point point =
                kl_camera_to_picture(camera, kl_warper_to_plain(&warper, (kilim_point){at.x + 0.5, at.y + 0.5}));
            return (kl_fixed_point){kl_to_fixed(point.x), kl_to_fixed(point.y)};
        }
        lens.x = kl_axis_of(warper.zoom.x, lens.x.origin);
        lens.y = kl_axis_of(warper.zoom.y, lens.y.origin);
    }
    return (kl_fixed_point){kl_axis_sample(&lens.x, pixel.x), kl_axis_sample(&lens.y, pixel.y)};
}

kilim_coord kilim_view_cell_at(const kilim_view *view, const kilim_layer *layer, int x, int y)
{
    if (!view) return (kilim_coord){0};
    const kl_camera *camera = &view->camera;
    kl_fixed_point shown = point_shown(camera, layer, x, y), shift = kl_camera_layer_shift(camera, layer);
    kilim_point point = {kl_from_fixed(shown.x - shift.x), kl_from_fixed(shown.y - shift.y)};
    const kilim_map *map = layer ? layer->map : camera->map;
    if (map->info.grid.orientation == KILIM_ISOMETRIC)
        return kl_wrap_cell(&map->wrap, kl_cell_seen_at(map, kl_camera_quarters(camera), point));
    /* Art has whole pixels, so the cell is the one that holds the middle of the map pixel that is shown. */
    return kl_wrap_cell(&map->wrap,
                        kilim_grid_cell_at(&map->info.grid, (kilim_point){floor(point.x) + 0.5, floor(point.y) + 0.5}));
}

static kilim_pick pick_of(const kl_owner *owner)
{
    kilim_pick pick = {.kind = KILIM_PICK_CELL, .layer = owner->pass->layer, .cell = owner->cell};
    if (owner->actor && owner->actor->is_sprite) {
        pick.kind = KILIM_PICK_SPRITE;
        pick.sprite = ((const kl_sprite *)owner->actor)->id;
    } else if (owner->actor) {
        pick.kind = KILIM_PICK_OBJECT;
        pick.object = (kilim_object *)owner->actor;
    }
    return pick;
}

/* Looks at one pixel of a plane's picture. False without memory. */
static bool pick_in_plane(kilim_view *view, const kl_plane *plane, kl_window pixel, unsigned kinds, kilim_pick *pick)
{
    kl_scene *scene = &view->builder.cache.scene;
    scene->finds_owners = true;
    bool built = kl_view_begin_list(view, plane, pixel, false) &&
                 kl_list_builder_build(&view->builder, (kilim_area){0, 0, 1, 1});
    scene->finds_owners = false;
    if (!built) return false;
    for (size_t i = scene->owners.count; i-- > 0;) {
        kilim_pick found = pick_of(&scene->owners.items[i]);
        const kl_quad *quad = &scene->list.quads.items[scene->owners.items[i].quad];
        const kl_stamp *stamp = &scene->list.stamps.items[quad->stamp];
        if (!(kinds & found.kind) || !stamp->paint.color.a ||
            !kl_fixed_boxes_overlap(kl_quad_bounds(&scene->list, quad), scene->list.region))
            continue;
        kl_sampling sampling = kl_sampling_of(stamp, &scene->params.lens);
        if (kl_alpha(kl_sample(stamp, &sampling, scene->list.region.left - quad->x, scene->list.region.top - quad->y)) <
            128)
            continue;
        *pick = found;
        break;
    }
    return true;
}

bool kilim_view_pick(kilim_view *view, int x, int y, unsigned kinds, kilim_pick *pick, kilim_error *error)
{
    if (!view || !pick) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "picking needs a view, and a place for the result");
    *pick = (kilim_pick){0};
    if (!kl_view_prepare(view)) return kl_view_fail(view, error);
    const kl_camera *camera = &view->camera;
    kilim_coord at = unrolled(camera, x, y);
    for (size_t i = view->planes.all.count; i-- > 0 && !pick->kind;) {
        const kl_plane *plane = &view->planes.all.items[i];
        kl_window pixel = kl_window_within(camera->window, (kilim_area){at.x, at.y, 1, 1});
        if (plane->warp) {
            kl_warper warper = kl_warper_of(camera, plane->warp);
            if (!follow_warp(&warper, within_any_frame(at.x), within_any_frame(at.y), &pixel)) continue;
        }
        if (!pick_in_plane(view, plane, pixel, kinds, pick)) return kl_view_fail(view, error);
    }
    return true;
}
