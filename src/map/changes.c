/* Changing a map so that its views repaint no more than they must. */
#include "grid/grid.h"
#include "map/look.h"
#include "map/terrain.h"

void kl_map_touch(kilim_map *map)
{
    for (; map; map = map->world) map->revision++;
}

/* Room for a change, which the caller fills in. NULL where all will be repainted instead. */
static kl_change *record(kilim_layer *layer, kl_change_kind kind)
{
    kilim_map *top = kl_map_top(layer->map);
    if (!top->changes) top->changes = kl_allocate(&top->store->allocator, KL_CHANGES_KEPT, sizeof *top->changes);
    top->fixture_changes += kind == KL_CHANGE_CELLS || kind == KL_CHANGE_LAND;
    if (top->changes) return &top->changes[top->change_count++ % KL_CHANGES_KEPT];
    kl_map_touch(layer->map); /* repainting everything is just as right */
    return NULL;
}

void kl_layer_touch_spot(kilim_layer *layer, const kl_spot *spot)
{
    kl_change_kind kind = KL_CHANGE_SPRITE;
    if (!spot->is_sprite)
        kind = ((const kilim_object *)spot)->info.shape == KILIM_SHAPE_TILE ? KL_CHANGE_TILE_OBJECT : KL_CHANGE_SHAPE;
    double lift = kl_spot_lift(layer->map, spot);
    kl_change *change = record(layer, kind);
    if (change) *change = (kl_change){layer, kind, .box = spot->box, .feet = spot->feet, .lift = lift};
}

static kl_levels levels_under(const kilim_map *map, kilim_area cells)
{
    const kl_terrain *terrain = map->terrain;
    if (!terrain || (int64_t)cells.width * cells.height > KL_CHUNK_CELLS ||
        !kl_areas_equal(cells, kl_area_intersection(cells, (kilim_area){0, 0, terrain->width, terrain->height})))
        return kl_map_levels(map);
    kl_levels levels = {KILIM_HEIGHT_MAX, 0};
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            kl_facet facet = kl_terrain_facet(terrain, x, y, terrain->desc.water_level);
            int top = kl_max(facet.height + kl_slope_rise(facet.slope), kl_terrain_foundation(terrain, x, y, facet));
            levels = (kl_levels){kl_min(levels.lowest, facet.height), kl_max(levels.highest, top)};
        }
    }
    return levels;
}

static void record_cells(kilim_layer *layer, kl_change_kind kind, kilim_area cells)
{
    kl_change *change = kl_area_is_empty(cells) ? NULL : record(layer, kind);
    if (change) *change = (kl_change){layer, kind, .cells = cells, .levels = levels_under(layer->map, cells)};
}

bool kilim_layer_mark_cells(kilim_layer *layer, kilim_area cells)
{
    if (!layer || layer->info.kind != KILIM_LAYER_TILES) return false;
    kilim_area used = layer->cells.used;
    if ((int64_t)cells.x + cells.width > INT32_MAX / 2) cells.width = INT32_MAX / 2 - kl_max(cells.x, 0);
    if ((int64_t)cells.y + cells.height > INT32_MAX / 2) cells.height = INT32_MAX / 2 - kl_max(cells.y, 0);
    if (!kl_area_is_empty(cells) && cells.x + cells.width > used.x && cells.y + cells.height > used.y)
        record_cells(layer, KL_CHANGE_CELLS, kl_area_intersection(cells, used));
    return true;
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
    record_cells(layer, KL_CHANGE_CELLS, area);
    return written;
}

typedef struct landslide {
    kilim_layer *layer;
    kl_box feet;
} landslide;

static bool touch_if_on_it(void *user, kl_spot *spot)
{
    const landslide *slide = user;
    kl_box feet = {spot->feet.x, spot->feet.y, spot->feet.x, spot->feet.y};
    if (!spot->is_airborne && kl_boxes_overlap(feet, slide->feet)) kl_layer_touch_spot(slide->layer, spot);
    return true;
}

void kl_map_touch_land(kilim_map *map, kilim_area cells)
{
    const kilim_grid *grid = &map->info.grid;
    if (kl_area_is_empty(cells)) return;
    record_cells(&map->root, KL_CHANGE_LAND, cells);

    /* The heights at the map's edge go on beyond it, and so does a change to them. */
    bool at_edge =
        cells.x <= 0 || cells.y <= 0 || cells.x + cells.width >= grid->width || cells.y + cells.height >= grid->height;
    double margin = at_edge ? INFINITY : 1;
    landslide slide = {NULL, kl_box_grown(kl_isometric.box(grid, cells), margin, margin)};
    while ((slide.layer = kilim_map_next_layer(map, slide.layer)))
        if (slide.layer->spots)
            kl_index_search(slide.layer->spots, kl_box_sum(slide.feet, slide.layer->spots->reach), touch_if_on_it,
                            &slide);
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
    const kilim_sprite_desc *desc = spot->is_sprite ? &((const kl_sprite *)spot)->desc : NULL;
    if (spot->link) kl_layer_touch_spot(layer, spot);
    spot->feet = desc ? desc->position : kl_object_position((const kilim_object *)spot);
    spot->is_airborne = desc && desc->airborne;
    spot->land_version = 0;
    spot->lift = kl_spot_lift(layer->map, spot);
    spot->land_version = kl_land_version(layer->map);
    kl_index_put(layer->spots, spot, box);
    kl_layer_touch_spot(layer, spot);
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
