/* A tile layer on land. */
#include "scene/land.h"

bool kl_land_send(kl_scene *scene, kl_route route, kl_quad quad, kl_owner owner)
{
    if (quad.stamp == KL_NO_STAMP) return false;
    if (route == KL_ROUTE_LIST) return kl_scene_emit(scene, quad, owner);
    return route != KL_ROUTE_CHILDREN || KL_APPEND(scene->allocator, scene->children, (kl_child){quad, owner});
}

static bool add_standing(const kl_land_pass *land, const kl_plot *plot, kl_land_art *art, kl_route route)
{
    double levels = plot->surface.height + kl_slope_height(plot->surface.slope, 0.5, 0.5);
    kl_fixed_point anchor = kl_land_anchor(land, plot, levels);
    kl_item item = {.quad = {anchor.x, anchor.y, kl_land_stamp(land, art, KILIM_SLOPE_FLAT), 0},
                    .owner = {.pass = land->pass, .cell = plot->cell}};
    if (route != KL_ROUTE_SORT || item.quad.stamp == KL_NO_STAMP)
        return kl_land_send(land->scene, route, item.quad, item.owner);

    /* Its footprint reaches back from the cell's own front corner, wherever the turn has taken that. */
    kilim_extent extent = art->stance.extent;
    kilim_point corner = kl_step_turned((kilim_point){0.5, 0.5}, land->quarters);
    kilim_point front = kl_front_turned((kilim_point){extent.x, extent.y}, land->quarters);
    kl_placement placement = {kl_isometric.anchor(&land->seen, plot->seen).y + art->offset.y + art->stance.feet,
                              {plot->seen.x + 0.5 + corner.x + front.x, plot->seen.y + 0.5 + corner.y + front.y},
                              levels * land->level_height,
                              kl_extent_turned(extent, land->quarters)};
    return kl_scene_add_item(land->scene, &item, &placement, land->pass->sorting);
}

static bool may_show(const kl_land_pass *land, const kl_plot *plot, kl_box reach)
{
    kl_fixed_point anchor = kl_land_anchor(land, plot, plot->surface.height);
    reach.top -= kl_slope_rise(plot->surface.slope) * land->level_height;
    return kl_lens_shows(&land->scene->list.lens, land->scene->list.region,
                         kl_fixed_box_moved(kl_to_fixed_box(reach), anchor.x, anchor.y));
}

bool kl_land_add_cell(const kl_land_pass *land, const kl_plot *plot, kilim_cell cell, kl_routes routes)
{
    kl_land_art *art = kl_land_art_of(land, cell);
    if (!art) return false;
    /* A foundation keeps all of its children, even those outside the region, so that it sorts alike in every region. */
    if (routes.ground != KL_ROUTE_CHILDREN && !may_show(land, plot, art->reach)) return true;
    if (art->drawer) return kl_land_run_drawer(land, plot, cell, art->drawer, routes);
    if (!art->is_ground) return routes.standing == KL_ROUTE_NOWHERE || add_standing(land, plot, art, routes.standing);
    if (routes.ground == KL_ROUTE_NOWHERE) return true;
    kl_fixed_point anchor = kl_land_anchor(land, plot, plot->surface.height);
    kl_quad quad = {anchor.x, anchor.y, kl_land_stamp(land, art, plot->surface.slope), 0};
    return kl_land_send(land->scene, routes.ground, quad, (kl_owner){.pass = land->pass, .cell = plot->cell});
}

static bool visit_tile(const kl_land_pass *land, kilim_coord cell, kilim_cell tile)
{
    kl_plot plot = kl_plot_of(land->map, cell, land->quarters);
    kl_route in_place = plot.has_walls && land->pass->is_carried ? KL_ROUTE_NOWHERE : KL_ROUTE_LIST;
    return kl_land_add_cell(land, &plot, tile, (kl_routes){in_place, land->pass->sorting ? KL_ROUTE_SORT : in_place});
}

static bool measure_tiles(const kl_land_pass *land, kilim_coord chunk, const kilim_cell *cells, kl_box *reach)
{
    uint32_t slot = (uint32_t)(chunk.x + chunk.y * 23) + (uint32_t)land->pass->layer->serial * 167;
    kl_chunk_reach *known = &land->scene->land->chunks[slot % KL_KNOWN_CHUNKS];
    kl_chunk_reach wanted = {land->scene->params.plan->serial, kl_chunk_version(cells), land->pass->layer, KL_NO_BOX};
    if (known->plan != wanted.plan || known->version != wanted.version || known->layer != wanted.layer) {
        for (int i = 0; i < KL_CHUNK_CELLS; i++) {
            if (!cells[i] || (i && cells[i] == cells[i - 1])) continue;
            const kl_land_art *art = kl_land_art_of(land, cells[i]);
            if (!art) return false;
            wanted.reach = kl_box_union(wanted.reach, art->reach);
        }
        *known = wanted;
    }
    *reach = known->reach;
    return true;
}

bool kl_scene_add_land_tiles(kl_scene *scene, const kl_pass *pass)
{
    kl_land_pass land = kl_land_pass_of(scene, pass);
    kl_land_walk walk = {pass->layer->cells.used, pass->reach, true, measure_tiles, visit_tile, false};
    return kl_walk_land(&land, &walk);
}
