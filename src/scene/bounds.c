/* What a map covers. */
#include "scene/derived.h"
#include "scene/plan.h"
#include "scene/projection.h"

static kl_box box_of_cells(const kilim_map *map, kilim_area cells, int quarters)
{
    kilim_grid seen = kl_grid_turned(&map->info.grid, quarters);
    return kl_orientation_of(&seen)->box(&seen, quarters ? kl_area_turned(&map->info.grid, cells, quarters) : cells);
}

/* A foundation far from the back corner may still reach higher on screen, so rows are searched until none can. */
static kl_box land_box(const kilim_map *map, int quarters)
{
    const kl_terrain *terrain = map->terrain;
    kilim_area all = {0, 0, terrain->width, terrain->height};
    kl_box flat = box_of_cells(map, all, quarters), box = {flat.left, INFINITY, flat.right, -INFINITY};
    kilim_grid seen = kl_grid_turned(&map->info.grid, quarters);
    double rise = kl_map_levels(map).highest * kl_level_height(map), half = seen.tile_height / 2.0;
    for (int row = 0; row < seen.width + seen.height - 1 && flat.top + row * half - rise < box.top; row++) {
        for (int x = kl_max(row - seen.height + 1, 0); x <= row && x < seen.width; x++) {
            kl_facet surface =
                kl_plot_of(map, kl_cell_turned(&seen, (kilim_coord){x, row - x}, kl_turn_back(quarters)), quarters)
                    .surface;
            box.top =
                fmin(box.top, row * half - (surface.height + kl_slope_corner(surface.slope, 0)) * kl_level_height(map));
        }
    }
    /* Land drops by less than a row does, so the front corner is always the lowest. */
    kilim_coord front = kl_cell_turned(&seen, (kilim_coord){seen.width - 1, seen.height - 1}, kl_turn_back(quarters));
    kl_facet foot = kl_plot_of(map, front, quarters).below;
    box.bottom = flat.bottom - (foot.height + kl_slope_corner(foot.slope, 2)) * kl_level_height(map);
    return kl_box_rounded_outward(box);
}

static kl_box grid_box(const kilim_map *map, int quarters)
{
    if (map->terrain) return land_box(map, quarters);
    return box_of_cells(map, kl_map_used_cells(map), quarters);
}

static kl_box with_image(kl_box box, const kilim_layer_info *layer, kilim_point offset)
{
    if (!layer->image) return box;
    kl_box image =
        kl_box_moved((kl_box){0, 0, layer->image->info.width, layer->image->info.height}, offset.x, offset.y);
    kl_box both = kl_box_union(box, kl_box_rounded_outward(image));
    return (kl_box){layer->repeat_x ? box.left : both.left, layer->repeat_y ? box.top : both.top,
                    layer->repeat_x ? box.right : both.right, layer->repeat_y ? box.bottom : both.bottom};
}

static kl_box layers_box(const kilim_map *map, int quarters)
{
    kl_box box = grid_box(map, quarters), offsets = {0};
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        kilim_point offset = kl_pass_of(map, layer).offset;
        if (layer->info.kind == KILIM_LAYER_IMAGE) box = with_image(box, &layer->info, offset);
        if (layer->info.kind == KILIM_LAYER_TILES) offsets = kl_box_around(offsets, offset);
    }
    return kl_box_sum(box, kl_box_rounded_outward(offsets));
}

/* For one thing that stands on a footprint. */
static kl_plan plan_for(const kilim_map *map, const kilim_tile *tile, int quarters)
{
    return (kl_plan){.quarters = quarters, .turn_margin = quarters ? kl_turn_margin(map, tile) : (kilim_point){0}};
}

static kl_box cell_box(const kilim_map *map, kilim_coord at, kilim_cell cell, int quarters)
{
    const kilim_tile *tile = kilim_map_find_tile(map, cell);
    const kilim_drawer *drawer = tile ? kl_map_find_drawer(map, tile->class_name) : NULL;
    kl_plan plan = plan_for(map, tile, quarters);
    kl_box reach = kl_cell_reach(map, kl_tile_turned(tile, &(int){quarters}), cell);
    reach = drawer ? kl_drawer_reach(map, drawer) : kl_tile_reach_turned(&plan, map, reach);
    kl_plot plot = kl_plot_of(map, at, quarters);
    kilim_grid seen = kl_grid_turned(&map->info.grid, quarters);
    kilim_point anchor = kl_orientation_of(&seen)->anchor(&seen, plot.seen);
    reach.top -= kl_slope_rise(plot.surface.slope) * kl_level_height(map);
    return kl_box_moved(reach, anchor.x, anchor.y - plot.surface.height * kl_level_height(map));
}

static kl_box object_box(const kilim_map *map, const kilim_object *object, int quarters)
{
    const kl_actor *actor = &object->actor;
    if (!map->terrain && !quarters) return actor->box;
    kl_plan plan = plan_for(map, object->info.tile, quarters);
    return kl_actor_box_seen(&plan, map, actor->box, actor->feet, kl_actor_lift(map, actor), false);
}

static kl_box tiles_box(const kilim_layer *layer, int quarters)
{
    const kilim_map *map = layer->map;
    kl_box box = KL_NO_BOX;
    for (uint32_t slot = 0; slot < layer->cells.capacity; slot++) {
        const kl_chunk *chunk = &layer->cells.slots[slot];
        for (int i = 0; chunk->cells && i < KL_CHUNK_CELLS; i++) {
            kilim_cell cell = chunk->cells[i];
            if (!cell) continue;
            kilim_coord at = {chunk->x * KL_CHUNK_SIDE + i % KL_CHUNK_SIDE,
                              chunk->y * KL_CHUNK_SIDE + i / KL_CHUNK_SIDE};
            box = kl_box_union(box, cell_box(map, at, cell, quarters));
        }
    }
    return box;
}

static kl_box art_box(const kilim_map *map, int quarters)
{
    kl_box box = layers_box(map, quarters);
    kl_cell_shape cell = {.tile_width = map->info.grid.tile_width, .tile_height = map->info.grid.tile_height};
    if (kl_is_drawn_as_land(map, quarters)) box.bottom += kl_cell_shape_overlap(&cell);
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        kl_pass pass = kl_pass_of(map, layer);
        if (!pass.visible) continue;
        kl_box art = layer->info.kind == KILIM_LAYER_TILES ? tiles_box(layer, quarters) : KL_NO_BOX;
        for (size_t i = 0; i < kilim_layer_object_count(layer); i++)
            if (kilim_layer_object_at(layer, i)->info.visible)
                art = kl_box_union(art, object_box(map, kilim_layer_object_at(layer, i), quarters));
        box = kl_box_union(box, kl_box_moved(art, pass.offset.x, pass.offset.y));
    }
    return kl_box_rounded_outward(box);
}

kilim_rect kl_map_bounds(const kilim_map *map, kilim_bounds bounds, int quarters)
{
    kl_box box = KL_NO_BOX;
    if (!map->info.world)
        box = bounds == KILIM_BOUNDS_ART      ? art_box(map, quarters)
              : bounds == KILIM_BOUNDS_LAYERS ? layers_box(map, quarters)
                                              : grid_box(map, quarters);
    for (size_t i = 0; i < map->members.count; i++) {
        const kilim_map *member = map->members.items[i];
        kl_box own =
            bounds == KILIM_BOUNDS_ART ? art_box(member, 0) : grid_box(member, 0); /* as tmxrasterizer has it */
        box = kl_box_union(box, kl_box_moved(own, member->info.position.x, member->info.position.y));
    }
    const kl_entry *first = map->stream ? KL_AT(map->catalog.entries, 0) : NULL;
    if (first && !first->is_made) box = kl_box_union(box, map->catalog.index.extent); /* also what is not loaded */
    if (box.left > box.right) return (kilim_rect){0};
    return (kilim_rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

kilim_rect kilim_map_get_bounds(const kilim_map *map, kilim_bounds bounds)
{
    return map ? kl_map_bounds(map, bounds, 0) : (kilim_rect){0};
}
