/* Changing a map so that its views repaint no more than they must. */
#include "map/look.h"
#include "map/terrain.h"

void kl_map_touch(kilim_map *map)
{
    for (; map; map = map->world) map->revision++;
}

static void record(kilim_layer *layer, kl_change change)
{
    kilim_map *top = kl_map_top(layer->map);
    if (!top->changes) top->changes = kl_allocate(&top->store->allocator, KL_CHANGES_KEPT, sizeof *top->changes);
    if (top->changes)
        top->changes[top->change_count++ % KL_CHANGES_KEPT] = change;
    else
        kl_map_touch(layer->map); /* repainting everything is just as right */
}

void kl_layer_touch_spot(kilim_layer *layer, const kl_spot *spot)
{
    bool is_shape = !spot->is_sprite && ((const kilim_object *)spot)->info.shape != KILIM_SHAPE_TILE;
    record(layer, (kl_change){.layer = layer, .box = spot->box, .is_shape = is_shape});
}

bool kl_layer_write_cells(kilim_layer *layer, kilim_area area, const kilim_cell *cells, size_t stride)
{
    kl_cells before = layer->cells;
    bool written = true;
    for (int y = 0; written && y < area.height; y++)
        written = kl_cells_write_row(&layer->cells, &layer->map->store->allocator, area.x, area.y + y,
                                     cells + (size_t)y * stride, area.width);

    /* Views work out from these how far a layer's tiles reach beyond their cells. */
    const kl_cells *after = &layer->cells;
    const kilim_map *map = layer->map;
    if (!before.count != !after->count || before.flags != after->flags ||
        kl_map_tileset_index(map, before.lowest_gid) != kl_map_tileset_index(map, after->lowest_gid) ||
        kl_map_tileset_index(map, before.highest_gid) != kl_map_tileset_index(map, after->highest_gid))
        kl_map_touch(layer->map);
    record(layer, (kl_change){.layer = layer, .cells = area, .is_cells = true});
    return written;
}

void kl_map_touch_land(kilim_map *map, kilim_area cells)
{
    (void)cells;
    kl_map_touch(map);
}

bool kl_layer_reserve_spot(kilim_layer *layer)
{
    const kilim_allocator *allocator = &layer->map->store->allocator;
    if (!layer->spots) {
        layer->spots = kl_allocate_zeroed(allocator, 1, sizeof *layer->spots);
        kl_map_touch(layer->map); /* views pass over layers that have never held anything */
    }
    return layer->spots && kl_index_reserve(layer->spots, allocator);
}

void kl_layer_place(kilim_layer *layer, kl_spot *spot, kl_box box)
{
    if (!spot->serial) spot->serial = ++kl_map_top(layer->map)->spot_count;
    bool near = spot->link && kl_boxes_overlap(spot->box, box);
    if (spot->link && !near) kl_layer_touch_spot(layer, spot);
    spot->box = near ? kl_box_union(spot->box, box) : box;
    kl_layer_touch_spot(layer, spot);
    kl_index_put(layer->spots, spot, box);
}

void kl_layer_displace(kilim_layer *layer, kl_spot *spot)
{
    if (!spot->link) return;
    kl_layer_touch_spot(layer, spot);
    kl_index_remove(layer->spots, spot);
}

bool kl_object_place(kilim_object *object)
{
    if (!object->spot.link && !kl_layer_reserve_spot(object->info.layer)) return false;
    kl_layer_place(object->info.layer, &object->spot, kl_object_box(object));
    return true;
}

bool kl_map_place_objects(kilim_map *map)
{
    for (size_t i = 0; i < map->members.count; i++)
        if (!kl_map_place_objects(map->members.items[i])) return false;
    for (kilim_layer *layer = kilim_map_next_layer(map, NULL); layer; layer = kilim_map_next_layer(map, layer))
        for (size_t i = 0; i < kilim_layer_object_count(layer); i++)
            if (!kl_object_place(layer->objects.items[i])) return false;
    return true;
}
