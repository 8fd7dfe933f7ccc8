/* Finding what a pixel of the frame shows. */
#include "scene/projection.h"
#include "view/view.h"
#include <kilim/pick.h>

kilim_coord kilim_view_cell_at(const kilim_view *view, const kilim_layer *layer, int x, int y)
{
    if (!view) return (kilim_coord){0};
    const kl_camera *camera = &view->camera;
    kl_lens lens = kl_camera_params(camera).lens;
    kl_fixed_point shift = kl_camera_layer_shift(camera, layer);
    kilim_point point = {kl_from_fixed(kl_axis_sample(&lens.x, camera->window.x + x) - shift.x),
                         kl_from_fixed(kl_axis_sample(&lens.y, camera->window.y + y) - shift.y)};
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

bool kilim_view_pick(kilim_view *view, int x, int y, unsigned kinds, kilim_pick *pick, kilim_error *error)
{
    if (!view || !pick) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "picking needs a view, and a place for the result");
    *pick = (kilim_pick){0};
    kl_scene *scene = &view->builder.cache.scene;
    scene->finds_owners = true;
    bool built = kl_view_begin_list(view, false) && kl_list_builder_build(&view->builder, (kilim_area){x, y, 1, 1});
    scene->finds_owners = false;
    if (!built) return kl_view_fail(view, error);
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
