/* A tile layer on flat ground. It becomes one grid command, unless its tiles have to be treated one by one. */
#include "list/walk.h"
#include "scene/roofs.h"

uint32_t kl_make_cell_stamp(kl_list *list, const void *source, kilim_cell cell)
{
    kl_scene *scene = (kl_scene *)list;
    const kl_pass *pass = source;
    const kilim_map *map = pass->layer->map;
    const kilim_grid *grid = &map->info.grid;
    const kilim_tile *tile = kilim_map_find_tile(map, cell);
    kl_stamp stamp = kl_cell_stamp(map, tile, cell, scene->params.time);
    stamp.paint.color.a = kl_scenery_alpha(scene, pass, 1);

    /* A square cell's art stands on its bottom edge, and a diamond's or hexagon's in its middle. */
    double half = kl_orientation_of(grid) == &kl_orthogonal ? 0 : grid->tile_height / 2.0;
    kl_stance usual = {-half, {1, 1, fmax(-stamp.box.top - grid->tile_height, 0)}};
    return kl_scene_add_stamp(scene, pass, stamp, pass->sorting ? kl_tile_stance(tile, usual) : usual);
}

typedef struct tile_pass {
    kl_scene *scene;
    const kl_pass *pass;
    const kl_tile_grid *grid;
} tile_pass;

static bool add_tile(const tile_pass *t, kl_quad quad, kilim_coord cell)
{
    kl_scene *scene = t->scene;
    kl_item item = {.quad = quad, .owner = {.pass = t->pass, .cell = cell}};
    if (!t->pass->sorting) return kl_scene_emit(scene, quad, item.owner);
    kl_stance stance = scene->stances.items[quad.stamp];
    kl_placement placement = {
        kl_from_fixed(quad.y - t->grid->origin.y) + stance.feet, {cell.x + 1.0, cell.y + 1.0}, 0, stance.extent};
    return kl_scene_add_item(scene, &item, &placement, t->pass->sorting);
}

static bool add_run(void *user, const kl_cell_run *run)
{
    const tile_pass *t = user;
    kl_list *list = &t->scene->list;
    kl_run line = run->line;
    kilim_point drift = {0};
    if (t->pass->drifts) drift = kl_isometric_drift(t->grid->geometry, t->pass->drift_corner, line.first);
    kl_fixed_point anchor = {run->anchor.x + kl_to_fixed(drift.x), run->anchor.y + kl_to_fixed(drift.y)};
    bool may_be_unseen = kl_list_has_tiny_cells(list, t->grid);
    for (int i = 0; i < line.count; i++) {
        kilim_cell cell = run->cells[i * run->stride];
        if (!cell) continue;
        kl_quad quad = {anchor.x + i * run->step.x, anchor.y + i * run->step.y, kl_list_cell_stamp(list, t->grid, cell),
                        t->grid->clip};
        if (quad.stamp == KL_NO_STAMP) return false;
        if (may_be_unseen && !kl_lens_shows(&list->lens, list->region, kl_quad_bounds(list, &quad))) continue;
        if (!add_tile(t, quad, (kilim_coord){line.first.x + i * line.step.x, line.first.y + i * line.step.y}))
            return false;
    }
    return true;
}

static bool needs_single_tiles(const kl_scene *scene, const kl_pass *pass)
{
    const kl_lens *lens = &scene->list.lens;
    bool is_on_pixels = pass->is_aligned && !((lens->x.origin | lens->y.origin) & (KL_FIXED_ONE - 1));
    return pass->sorting || scene->finds_owners || scene->merges_tiles || pass->drifts ||
           kl_scene_has_faded_tiles(scene, pass) || (kl_scene_rounds_like_qt(scene) && !is_on_pixels);
}

bool kl_scene_add_tiles(kl_scene *scene, const kl_pass *pass)
{
    const kilim_layer *layer = pass->layer;
    double most_drift = pass->drifts ? 2 : 0;
    kl_tile_grid grid = {.cells = &layer->cells,
                         .geometry = &layer->map->info.grid,
                         .origin = kl_pass_shift(pass, &scene->params),
                         .reach = kl_box_grown(pass->reach, most_drift, most_drift),
                         .style = pass->style,
                         .source = pass};
    if (pass->is_clipped) {
        grid.clip = kl_list_add_clip(&scene->list,
                                     kl_fixed_box_moved(kl_to_fixed_box(pass->clip), grid.origin.x, grid.origin.y));
        if (!grid.clip) return false;
    }
    if (needs_single_tiles(scene, pass))
        return kl_list_walk(&scene->list, &grid, add_run, &(tile_pass){scene, pass, &grid});
    return kl_scene_add_command(scene, &(kl_command){KL_COMMAND_GRID, layer, .grid = grid});
}
