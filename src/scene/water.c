/* The water, where land is below its level. */
#include "scene/land.h"

#define PLAIN_BLUE ((kilim_color){52, 116, 178, 255})

static bool measure_water(const kl_land_pass *land, kilim_coord chunk, const kilim_cell *cells, kl_box *reach)
{
    (void)cells;
    const kl_terrain *terrain = land->map->terrain;
    if (kl_terrain_region(terrain, chunk.x * KL_CHUNK_SIDE, chunk.y * KL_CHUNK_SIDE)->lowest >=
        terrain->desc.water_level)
        *reach = KL_NO_BOX;
    return true;
}

static uint32_t make_stamp(const kl_land_pass *land, const kl_cell_shape *shape)
{
    kl_scene *scene = land->scene;
    kilim_cell tile = land->map->terrain->desc.water_tile;
    kl_stamp stamp = kl_cell_stamp(land->map, kilim_map_find_tile(land->map, tile), tile, scene->params.time);
    kl_recipe slab = {KL_RECIPE_WALLS, kl_land_cell_shape(land, KILIM_SLOPE_FLAT), PLAIN_BLUE}; /* with no height */
    if (!tile && !kl_scene_derive(scene, &stamp, &slab)) return KL_NO_STAMP;
    bool is_as_drawn = !shape->depth && !kl_cell_shape_overlap(shape);
    if (!is_as_drawn && !kl_scene_derive(scene, &stamp, &(kl_recipe){KL_RECIPE_GROUND, .shape = *shape}))
        return KL_NO_STAMP;
    stamp.paint.color = land->pass->paint.color;
    return kl_scene_share_stamp(scene, land->pass, stamp);
}

static bool visit_water(const kl_land_pass *land, kilim_coord cell, kilim_cell tile)
{
    (void)tile;
    const kl_terrain *terrain = land->map->terrain;
    kl_facet bed = kl_terrain_facet(terrain, cell.x, cell.y, 0);
    int depth = terrain->desc.water_level - bed.height;
    if (depth <= 0) return true;
    kl_plot plot = kl_plot_of(land->map, cell, land->quarters);
    if (kl_terrain_foundation(terrain, cell.x, cell.y, plot.below)) return true;

    kl_cell_shape shape = kl_land_cell_shape(land, plot.surface.slope);
    uint32_t shore, *stamp = &land->scene->open_water;
    if (depth <= kl_slope_rise(bed.slope)) {
        shape.land_slope = kl_slope_turned(bed.slope, land->quarters);
        shape.depth = depth;
        shore = KL_NO_STAMP;
        stamp = &shore;
    }
    if (*stamp == KL_NO_STAMP) *stamp = make_stamp(land, &shape);
    kl_fixed_point anchor = kl_land_anchor(land, &plot, plot.surface.height);
    return kl_land_send(land->scene, KL_ROUTE_LIST, (kl_quad){anchor.x, anchor.y, *stamp, 0},
                        (kl_owner){.pass = land->pass, .cell = cell});
}

bool kl_scene_add_water(kl_scene *scene, const kl_pass *ground)
{
    kl_land_pass land = kl_land_pass_of(scene, ground);
    const kl_terrain *terrain = land.map->terrain;
    if (terrain->lowest >= terrain->desc.water_level) return true;
    scene->open_water = KL_NO_STAMP;
    kl_land_walk walk = {
        {0, 0, terrain->width, terrain->height}, kl_water_reach(land.map), false, measure_water, visit_water, true};
    return kl_walk_land(&land, &walk);
}
