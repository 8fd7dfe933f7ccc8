/* A foundation hides what is behind it, so it is sorted like a building, and carries its cell's ground with it. */
#include "scene/land.h"

static bool measure_foundations(const kl_land_pass *land, kilim_coord chunk, const kilim_cell *cells, kl_box *reach)
{
    (void)cells;
    if (!kl_terrain_region(land->map->terrain, chunk.x * KL_CHUNK_SIDE, chunk.y * KL_CHUNK_SIDE)->foundations)
        *reach = KL_NO_BOX;
    return true;
}

static uint32_t stamp_of_walls(const kl_land_pass *bed, const kl_plot *plot)
{
    kl_recipe recipe = {KL_RECIPE_WALLS, kl_land_mould(bed, plot->below.slope),
                        bed->map->terrain->desc.foundation_color};
    recipe.mould.depth = plot->surface.height - plot->below.height;
    kl_stamp stamp = kl_cell_stamp(bed->map, NULL, 0, 0);
    if (!kl_derive(&bed->scene->derived, &stamp, &recipe)) return KL_NO_STAMP;
    stamp.paint.color = bed->pass->paint.color;
    return kl_scene_share_stamp(bed->scene, bed->pass, stamp);
}

static bool carry_tiles(const kl_land_pass *bed, const kl_plot *plot, kl_route route)
{
    for (const kl_pass *pass = bed->pass; pass < bed->pass + bed->pass->carried_count; pass++) {
        kilim_cell cell = kilim_layer_get_cell(pass->layer, plot->cell.x, plot->cell.y);
        if (!cell || !pass->paint.color.a) continue;
        kl_land_pass land = kl_land_pass_of(bed->scene, pass);
        if (!kl_land_add_cell(&land, plot, cell, (kl_routes){route, pass->sorting ? KL_ROUTE_NOWHERE : route}))
            return false;
    }
    return true;
}

static bool visit_foundation(const kl_land_pass *bed, kilim_coord cell, kilim_cell tile)
{
    (void)tile;
    kl_scene *scene = bed->scene;
    kl_plot plot = kl_plot_of(bed->map, cell, bed->quarters);
    if (!plot.has_walls) return true;
    kl_shift anchor = kl_land_anchor(bed, &plot, plot.below.height);
    kl_item item = {.quad = {anchor.x, anchor.y, stamp_of_walls(bed, &plot), 0},
                    .owner = {.pass = bed->pass, .cell = cell},
                    .first_part = (uint32_t)scene->parts.count};
    kilim_sorting sorting = bed->pass[bed->pass->carried_count - 1].sorting;
    if (!sorting)
        return kl_land_send(scene, KL_ROUTE_LIST, item.quad, item.owner) && carry_tiles(bed, &plot, KL_ROUTE_LIST);

    if (item.quad.stamp == KL_NO_STAMP || !carry_tiles(bed, &plot, KL_ROUTE_PARTS)) return false;
    item.part_count = (uint32_t)scene->parts.count - item.first_part;
    double depth = bed->seen.tile_height; /* it starts below all land, so nothing is ever under it */
    kl_footing footing = {kl_isometric.anchor(&bed->seen, plot.seen).y - bed->seen.tile_height,
                          {plot.seen.x + 1.0, plot.seen.y + 1.0},
                          -depth,
                          {1, 1, depth + plot.surface.height * bed->level_height}};
    return kl_scene_add_item(scene, &item, &footing, sorting);
}

bool kl_scene_add_foundations(kl_scene *scene, const kl_pass *bed)
{
    kl_land_pass land = kl_land_pass_of(scene, bed);
    kl_box reach = KL_NO_BOX;
    for (const kl_pass *pass = bed; pass < bed + bed->carried_count; pass++) {
        kl_shift shift = kl_pass_shift(pass, &scene->shot);
        if (pass->layer->info.kind != KILIM_LAYER_TILES) continue;
        reach = kl_box_union(reach, kl_box_moved(pass->reach, kl_from_fixed(shift.x - land.shift.x),
                                                 kl_from_fixed(shift.y - land.shift.y)));
    }
    const kl_terrain *terrain = land.map->terrain;
    kl_land_walk walk = {{0, 0, terrain->width, terrain->height}, reach, false, measure_foundations, visit_foundation};
    return kl_walk_land(&land, &walk);
}
