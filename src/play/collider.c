#include "play/collider.h"

#include "grid/grid.h"
#include "map/build.h"
#include "map/look.h"

#include <string.h>

enum {
    LONGEST_STRETCH = 4 /* in cells: a longer way is searched in halves, so that its cost follows its length */
};

static size_t size_of_name(const char *name)
{
    return name ? strlen(name) + 1 : 0;
}

static void measure_tile(kilim_collider *collider, const kilim_map *map, const kilim_tile *tile)
{
    kl_outline outline;
    kl_box shapes = KL_NO_BOX;
    for (size_t i = 0; i < tile->collision->objects.count; i++)
        if (kl_outline_tile_shape(&outline, tile, i)) shapes = kl_box_union(shapes, kl_outline_bounds(&outline));
    if (shapes.left > shapes.right) return;

    kl_outline_picture(&outline, map, tile);
    kl_box picture = kl_outline_bounds(&outline);
    double overhang =
        fmax(fmax(-shapes.left, -shapes.top), fmax(shapes.right - picture.right, shapes.bottom - picture.bottom));
    collider->overhang = fmax(collider->overhang, overhang);
    for (kilim_cell flags = 0; flags < 16; flags++) {
        kilim_transform in_cell = kl_tile_in_cell(map, tile, flags << 28);
        collider->reach = kl_box_union(collider->reach, kl_transform_box(&in_cell, shapes));
    }
}

static void measure_map(kilim_collider *collider, const kilim_map *map)
{
    for (size_t i = 0; i < map->members.count; i++) measure_map(collider, map->members.items[i]);
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const kilim_tileset *tileset = map->tilesets.items[i];
        for (size_t j = 0; j < tileset->tile_count; j++)
            if (tileset->tiles[j].collision) measure_tile(collider, map, &tileset->tiles[j]);
    }
}

static void measure(kilim_collider *collider)
{
    collider->reach = KL_NO_BOX;
    collider->overhang = 0;
    collider->revision = collider->map->revision;
    if (collider->desc.shapes) measure_map(collider, collider->map);
}

kilim_collider *kilim_collider_create(const kilim_map *map, const kilim_collider_desc *desc, kilim_error *error)
{
    const kilim_layer *layer = desc ? desc->layer : NULL;
    if (!map || !desc || (layer && !(kl_layer_is_listed(layer) && (layer->map == map || layer->map->world == map)))) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "a collider needs a map, and a desc with no other's layer");
        return NULL;
    }
    size_t property_size = size_of_name(desc->property), one_way_size = size_of_name(desc->one_way);
    kilim_collider *collider = kl_allocate(&map->store->allocator, 1, sizeof *collider + property_size + one_way_size);
    if (!collider) {
        kl_fail_memory(error);
        return NULL;
    }
    *collider = (kilim_collider){.map = map, .desc = *desc};
    char *names = (char *)(collider + 1);
    if (desc->property) collider->desc.property = memcpy(names, desc->property, property_size);
    if (desc->one_way) collider->desc.one_way = memcpy(names + property_size, desc->one_way, one_way_size);
    measure(collider);
    return collider;
}

void kilim_collider_destroy(kilim_collider *collider)
{
    if (collider) kl_free(&collider->map->store->allocator, collider);
}

/* A query on its way through one layer. */
typedef struct search {
    const kilim_collider *collider;
    kl_query *query;
    const kilim_map *map;
    const kilim_layer *layer; /* NULL for the wall around the map */
    kilim_point origin;       /* the query's, in the layer's pixels */
    kl_outline cell;
    kl_box reach; /* holds all that is solid of a cell, relative to its anchor */
    kl_obstacle solid;
} search;

/* Visits the solid's outline once it is placed. `position` is in the layer's pixels. */
static void offer(search *s, kilim_transform placing, kilim_point position)
{
    placing.x0 += position.x - s->origin.x;
    placing.y0 += position.y - s->origin.y;
    s->solid.outline.transform = kl_transform_chain(s->solid.outline.transform, placing);
    s->query->visit(s->query, &s->solid);
}

static void offer_tile_shapes(search *s, kilim_transform placing, kilim_point position)
{
    const kilim_tile *tile = s->solid.owner.tile;
    for (size_t i = 0; i < tile->collision->objects.count; i++)
        if (kl_outline_tile_shape(&s->solid.outline, tile, i)) offer(s, placing, position);
}

static bool goes_by_shapes(const search *s, const kilim_tile *tile)
{
    return s->collider->desc.shapes && tile && tile->collision && tile->collision->objects.count;
}

/* Also notes whether it is a platform. `by_default` holds where no property says what is solid. */
static bool is_solid(search *s, const kilim_properties *properties, bool by_default)
{
    const kilim_collider_desc *desc = &s->collider->desc;
    s->solid.one_way = kilim_properties_get_bool(properties, desc->one_way, false);
    return s->solid.one_way ||
           (desc->property ? kilim_properties_get_bool(properties, desc->property, false) : by_default);
}

static void search_cell(search *s, kilim_coord at)
{
    const kilim_grid *grid = &s->map->info.grid;
    kilim_cell cell = s->layer ? kl_cells_get(&s->layer->cells, at.x, at.y) : 0;
    if (s->layer ? !cell : kl_area_holds(kl_map_room(s->map), (kilim_area){at.x, at.y, 1, 1})) return;
    const kilim_tile *tile = kilim_map_find_tile(s->map, cell);
    bool by_shapes = goes_by_shapes(s, tile);
    if (!is_solid(s, tile ? tile->properties : NULL, by_shapes || !s->collider->desc.shapes) && s->layer) return;

    s->solid.owner = (kilim_hit){.layer = s->layer, .tile = tile, .cell = at};
    kilim_point anchor = kl_orientation_of(grid)->anchor(grid, at);
    if (by_shapes) {
        offer_tile_shapes(s, kl_tile_in_cell(s->map, tile, cell), anchor);
    } else {
        s->solid.outline = s->cell;
        offer(s, kl_translation((kilim_point){0}), anchor);
    }
}

/* What the query's box passes over between two parts of its way, in the layer's pixels. */
static kl_box swept_box(const search *s, double from, double to)
{
    kilim_point motion = s->query->motion, half = s->query->half_size;
    kl_box box = kl_box_around(KL_NO_BOX, (kilim_point){motion.x * from, motion.y * from});
    box = kl_box_around(box, (kilim_point){motion.x * to, motion.y * to});
    return kl_box_moved(kl_box_grown(box, half.x, half.y), s->origin.x, s->origin.y);
}

static void search_cells(search *s, kilim_area cells, double from, double to)
{
    if (from > s->query->limit) return;
    const kilim_grid *grid = &s->map->info.grid;
    kl_box box = swept_box(s, from, to), reach = s->reach;
    kl_walk walk = {{box.left - reach.right, box.top - reach.bottom, box.right - reach.left, box.bottom - reach.top},
                    cells};
    kilim_point motion = s->query->motion;
    /* Halves that are shorter than a cell reaches would search the same cells again. */
    if (fabs(motion.x) * (to - from) > fmax(LONGEST_STRETCH * grid->tile_width, reach.right - reach.left) ||
        fabs(motion.y) * (to - from) > fmax(LONGEST_STRETCH * grid->tile_height, reach.bottom - reach.top)) {
        if (!kl_boxes_overlap(walk.anchors, kl_box_grown(kl_grid_anchors(grid, cells), 1, 1))) return;
        search_cells(s, cells, from, (from + to) / 2);
        search_cells(s, cells, (from + to) / 2, to);
        return;
    }
    const kl_orientation *orientation = kl_orientation_of(grid);
    kl_lines lines = orientation->lines(grid, &walk);
    for (int64_t line = lines.first; line <= lines.last && s->query->limit >= 0; line++) {
        kl_run run = orientation->run(grid, &walk, line);
        for (int i = 0; i < run.count; i++)
            search_cell(s, (kilim_coord){run.first.x + i * run.step.x, run.first.y + i * run.step.y});
    }
}

/* Where one huge shape lets any cell reach further than the layer has cells, its blocks are the shorter search. */
static void search_tiles(search *s)
{
    const kilim_grid *grid = &s->map->info.grid;
    const kl_cells *cells = &s->layer->cells;
    double reached =
        (s->reach.right - s->reach.left) / grid->tile_width * (s->reach.bottom - s->reach.top) / grid->tile_height;
    if (reached <= (double)cells->count * KL_CHUNK_CELLS) {
        search_cells(s, cells->used, 0, 1);
        return;
    }
    kilim_area block;
    for (size_t cursor = 0; kilim_layer_next_block(s->layer, &cursor, &block);) search_cells(s, block, 0, 1);
}

static bool search_object(void *user, kl_spot *spot)
{
    if (spot->is_sprite) return true;
    search *s = user;
    kilim_object *object = (kilim_object *)spot;
    const kilim_object_info *info = &object->info;
    bool by_shapes = goes_by_shapes(s, info->tile);
    bool by_default = info->tile ? by_shapes || !s->collider->desc.shapes : s->collider->desc.layer != NULL;
    if (!info->visible || !is_solid(s, info->properties, by_default)) return true;

    s->solid.owner = (kilim_hit){.layer = s->layer, .tile = info->tile, .object = object};
    if (by_shapes) {
        offer_tile_shapes(s, kl_tile_in_object(object), kl_object_position(object));
    } else if (info->tile) {
        kl_outline_picture(&s->solid.outline, s->map, info->tile);
        offer(s, kl_tile_in_object(object), kl_object_position(object));
    } else if (kl_outline_shape(&s->solid.outline, info)) {
        s->solid.outline.transform = kl_translation((kilim_point){0}); /* the map's own rules turn and project it */
        offer(s, kl_object_transform(object, false), kl_object_position(object));
    }
    return s->query->limit >= 0;
}

static kilim_point less(kilim_point point, kilim_point offset)
{
    return (kilim_point){point.x - offset.x, point.y - offset.y};
}

/* `origin` is in the pixels of the layer's group. */
static void search_layer(search *s, const kilim_layer *layer, kilim_point origin)
{
    s->layer = layer;
    s->origin = origin = less(origin, layer->info.offset);
    if (layer->info.kind == KILIM_LAYER_TILES && layer->cells.count) search_tiles(s);
    if (layer->info.kind == KILIM_LAYER_OBJECTS && layer->spots && s->query->limit >= 0) {
        double overhang = s->collider->overhang;
        kl_index_search(layer->spots, kl_box_grown(swept_box(s, 0, s->query->limit), overhang, overhang), search_object,
                        s);
    }
    for (size_t i = 0; i < kilim_layer_child_count(layer); i++) search_layer(s, layer->children.items[i], origin);
}

static void search_map(const kilim_collider *collider, kl_query *query, const kilim_map *map, kilim_point origin)
{
    const kilim_layer *layer = collider->desc.layer ? collider->desc.layer : &map->root;
    for (size_t i = 0; i < map->members.count; i++)
        search_map(collider, query, map->members.items[i], less(origin, map->members.items[i]->info.position));
    if (map->info.world || layer->map != map) return;

    search s = {.collider = collider, .query = query, .map = map, .origin = origin};
    kl_outline_cell(&s.cell, &map->info.grid);
    s.reach = kl_outline_bounds(&s.cell);
    if (collider->desc.walled && map == collider->map && !map->info.infinite)
        search_cells(&s, (kilim_area){-1, -1, map->info.grid.width + 2, map->info.grid.height + 2}, 0, 1);

    s.reach = kl_box_union(s.reach, collider->reach);
    for (const kilim_layer *group = layer->info.parent; group; group = group->info.parent)
        origin = less(origin, group->info.offset);
    search_layer(&s, layer, origin);
}

void kl_collider_search(kilim_collider *collider, kl_query *query)
{
    if (collider->revision != collider->map->revision) measure(collider);
    search_map(collider, query, collider->map, query->origin);
}
