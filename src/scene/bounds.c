/* What a map covers. */
#include "grid/grid.h"
#include "scene/plan.h"

static kl_box grid_box(const kilim_map *map)
{
    kilim_area cells = {0, 0, map->info.grid.width, map->info.grid.height};
    if (map->info.infinite) {
        cells = (kilim_area){0};
        for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));)
            cells = kl_area_union(cells, kilim_layer_used_cells(layer));
        if (kl_area_is_empty(cells)) cells = (kilim_area){0, 0, 1, 1};
    }
    return kl_orientation_of(&map->info.grid)->box(&map->info.grid, cells);
}

static kl_box rounded_outward(kl_box box)
{
    return (kl_box){floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom)};
}

static kl_box with_image(kl_box box, const kilim_layer_info *layer, kilim_point offset)
{
    if (!layer->image) return box;
    kl_box image =
        kl_box_moved((kl_box){0, 0, layer->image->info.width, layer->image->info.height}, offset.x, offset.y);
    kl_box both = kl_box_union(box, rounded_outward(image));
    return (kl_box){layer->repeat_x ? box.left : both.left, layer->repeat_y ? box.top : both.top,
                    layer->repeat_x ? box.right : both.right, layer->repeat_y ? box.bottom : both.bottom};
}

static kl_box layers_box(const kilim_map *map)
{
    kl_box box = grid_box(map), offsets = {0};
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        kilim_point offset = kl_pass_of(map, layer).offset;
        if (layer->info.kind == KILIM_LAYER_IMAGE) box = with_image(box, &layer->info, offset);
        if (layer->info.kind == KILIM_LAYER_TILES) offsets = kl_box_around(offsets, offset);
    }
    offsets = rounded_outward(offsets);
    return (kl_box){box.left + offsets.left, box.top + offsets.top, box.right + offsets.right,
                    box.bottom + offsets.bottom};
}

static kl_box tiles_box(const kilim_layer *layer)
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
            kilim_point anchor = kl_orientation_of(&map->info.grid)->anchor(&map->info.grid, at);
            box = kl_box_union(
                box, kl_box_moved(kl_cell_reach(map, kilim_map_find_tile(map, cell), cell), anchor.x, anchor.y));
        }
    }
    return box;
}

static kl_box art_box(const kilim_map *map)
{
    kl_box box = layers_box(map);
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        kl_pass pass = kl_pass_of(map, layer);
        if (!pass.visible) continue;
        kl_box art = layer->info.kind == KILIM_LAYER_TILES ? tiles_box(layer) : KL_NO_BOX;
        for (size_t i = 0; i < kilim_layer_object_count(layer); i++)
            if (layer->objects.items[i]->info.visible) art = kl_box_union(art, layer->objects.items[i]->spot.box);
        box = kl_box_union(box, kl_box_moved(art, pass.offset.x, pass.offset.y));
    }
    return rounded_outward(box);
}

kilim_rect kilim_map_get_bounds(const kilim_map *map, kilim_bounds bounds)
{
    kl_box box = KL_NO_BOX;
    if (!map->info.world)
        box = bounds == KILIM_BOUNDS_ART      ? art_box(map)
              : bounds == KILIM_BOUNDS_LAYERS ? layers_box(map)
                                              : grid_box(map);
    for (size_t i = 0; i < map->members.count; i++) {
        const kilim_map *member = map->members.items[i];
        kl_box own = bounds == KILIM_BOUNDS_ART ? art_box(member) : grid_box(member); /* as tmxrasterizer has it */
        box = kl_box_union(box, kl_box_moved(own, member->info.position.x, member->info.position.y));
    }
    if (box.left > box.right) return (kilim_rect){0};
    return (kilim_rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}
