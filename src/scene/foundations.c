/* A foundation hides what is behind it, so it is sorted like a building, and carries its cell's ground with it. */
#include "scene/land.h"

static bool measure_foundations(const kl_land_pass *land, kilim_coord chunk, const kilim_cell *cells, kl_box *reach)
{
    (void)cells;
    if (!kl_terrain_region(land->map->terrain, chunk.x * KL_CHUNK_SIDE, chunk.y * KL_CHUNK_SIDE)->foundations)
        *reach = KL_NO_BOX;
    return true;
}

static uint32_t stamp_of_walls(const kl_land_pass *ground, const kl_plot *plot)
{
    kl_recipe recipe = {KL_RECIPE_WALLS, kl_land_cell_shape(ground, plot->below.slope),
                        ground->map->terrain->desc.foundation_color};
    recipe.shape.depth = plot->surface.height - plot->below.height;
    kl_stamp stamp = kl_cell_stamp(ground->map, NULL, 0, 0);
    if (!kl_scene_derive(ground->scene, &stamp, &recipe)) return KL_NO_STAMP;
    stamp.paint.color = ground->pass->paint.color;
    return kl_scene_share_stamp(ground->scene, ground->pass, stamp);
}

static const kl_pass *last_carried_of(const kl_pass *ground)
{
    while (!ground->carried_count) ground++;
    return ground;
}

static bool carry_tiles(const kl_land_pass *ground, const kl_plot *plot, kl_route route)
{
    const kl_pass *last = last_carried_of(ground->pass);
    for (const kl_pass *pass = ground->pass; pass <= last; pass++) {
        kilim_cell cell = kilim_layer_get_cell(pass->layer, plot->cell.x, plot->cell.y);
        if (!cell || !pass->paint.color.a) continue;
        kl_land_pass land = kl_land_pass_of(ground->scene, pass);
        if (!kl_land_add_cell(&land, plot, cell, (kl_routes){route, pass->sorting ? KL_ROUTE_NOWHERE : route}))
            return false;
    }
    return true;
}

static bool visit_foundation(const kl_land_pass *ground, kilim_coord cell, kilim_cell tile)
{
    (void)tile;
    kl_scene *scene = ground->scene;
    kl_plot plot = kl_plot_of(ground->map, cell, ground->quarters);
    if (!plot.has_walls) return true;
    kl_fixed_point anchor = kl_land_anchor(ground, &plot, plot.below.height);
    kl_item item = {.quad = {anchor.x, anchor.y, stamp_of_walls(ground, &plot), 0},
                    .owner = {.pass = ground->pass, .cell = cell},
                    .first_child = (uint32_t)scene->children.count};
    kilim_sorting sorting = last_carried_of(ground->pass)->sorting;
    if (!sorting)
        return kl_land_send(scene, KL_ROUTE_LIST, item.quad, item.owner) && carry_tiles(ground, &plot, KL_ROUTE_LIST);

    if (item.quad.stamp == KL_NO_STAMP || !carry_tiles(ground, &plot, KL_ROUTE_CHILDREN)) return false;
    item.child_count = (uint32_t)scene->children.count - item.first_child;
    double depth = ground->seen.tile_height; /* it starts below all land, so nothing is ever under it */
    kl_placement placement = {kl_isometric.anchor(&ground->seen, plot.seen).y - ground->seen.tile_height,
                              {plot.seen.x + 1.0, plot.seen.y + 1.0},
                              -depth,
                              {1, 1, depth + plot.surface.height * ground->level_height}};
    return kl_scene_add_item(scene, &item, &placement, sorting);
}

bool kl_scene_add_foundations(kl_scene *scene, const kl_pass *last_carried)
{
    const kl_pass *ground = last_carried + 1 - last_carried->carried_count;
    kl_land_pass land = kl_land_pass_of(scene, ground);
    kl_box reach = KL_NO_BOX;
    for (const kl_pass *pass = ground; pass <= last_carried; pass++) {
        kl_fixed_point shift = kl_pass_shift(pass, &scene->params);
        if (!kl_layer_has_cells(pass->layer)) continue;
        reach = kl_box_union(reach, kl_box_moved(pass->reach, kl_from_fixed(shift.x - land.shift.x),
                                                 kl_from_fixed(shift.y - land.shift.y)));
    }
    const kl_terrain *terrain = land.map->terrain;
    kl_land_walk walk = {
        {0, 0, terrain->width, terrain->height}, reach, false, measure_foundations, visit_foundation, false};
    return kl_walk_land(&land, &walk);
}
