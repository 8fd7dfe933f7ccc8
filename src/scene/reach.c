/* How far art can lie from a cell's anchor, or from a thing's feet. Culling and damage both go by this. */
#include "scene/plan.h"
#include "scene/projection.h"

kl_box kl_land_reach(const kilim_map *map, kl_box art)
{
    const double overlap = 2; /* see kl_cell_shape_overlap */
    kl_box diamond = {0, -map->info.grid.tile_height, map->info.grid.tile_width, overlap};
    return kl_box_rounded_outward(kl_box_union(art, diamond));
}

kl_box kl_drawer_reach(const kilim_map *map, const kilim_drawer *drawer)
{
    kl_box reach = kl_box_grown(kl_land_reach(map, KL_NO_BOX), drawer->spread, drawer->spread);
    reach.top -= drawer->rise;
    return reach;
}

kl_box kl_water_reach(const kilim_map *map)
{
    kilim_cell tile = map->terrain->desc.water_tile;
    return kl_land_reach(map, kl_cell_reach(map, kilim_map_find_tile(map, tile), tile));
}

kilim_point kl_turn_margin(const kilim_map *map, const kilim_tile *tile)
{
    kilim_extent extent = kl_tile_stance(tile, (kl_stance){0}).extent;
    double cells = (fabs(extent.x) + fabs(extent.y)) / 2;
    return (kilim_point){cells * map->info.grid.tile_width, cells * map->info.grid.tile_height};
}

kl_box kl_tile_reach_turned(const kl_plan *plan, const kilim_map *map, kl_box reach)
{
    if (!plan->quarters) return reach;
    reach = kl_box_union(reach, kl_box_mirrored(reach, map->info.grid.tile_width / 2.0));
    return kl_box_grown(reach, plan->turn_margin.x, plan->turn_margin.y);
}

kl_box kl_reach_turned(const kl_plan *plan, const kilim_map *map, kl_box reach)
{
    kilim_transform turn = kl_turn_transform(&map->info.grid, plan->quarters);
    turn.x0 = turn.y0 = 0;
    kl_box as_shape = kl_transform_box(&turn, reach);
    kilim_point margin = plan->turn_margin;
    return kl_box_union(as_shape, kl_box_grown(kl_box_union(reach, kl_box_mirrored(reach, 0)), margin.x, margin.y));
}

kl_box kl_actor_box_seen(const kl_plan *plan, const kilim_map *map, kl_box box, kilim_point feet, double lift,
                         bool is_sprite)
{
    kl_box reach = kl_box_moved(box, -feet.x, -feet.y);
    if (plan->quarters && !is_sprite) reach = kl_reach_turned(plan, map, reach);
    kilim_point seen = kl_project(map, plan->quarters, feet, lift);
    return kl_box_grown(kl_box_moved(reach, seen.x, seen.y), 0, is_sprite ? 0 : 0.5); /* an object's lift is rounded */
}
