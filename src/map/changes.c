#include "grid/grid.h"
#include "map/look.h"
#include "map/terrain.h"

void kl_map_touch(kilim_map *map)
{
    uint64_t revision = ++kl_map_top(map)->revision;
    map->own_revision = map->revision = revision;
    if (map->asks_wrap[0] || map->asks_wrap[1]) kl_map_update_wrap(map);
}

void kl_map_touch_structure(kilim_map *map)
{
    uint64_t own_revision = map->own_revision;
    kl_map_touch(map);
    if (!map->info.world) map->own_revision = own_revision; /* a world's own layers decide the order of all others */
}

void kl_map_note_freeing(kilim_map *top)
{
    top->revision++;
}

static void record(kilim_map *map, const kl_change *change)
{
    kilim_map *top = kl_map_top(map);
    kl_changes *changes = &top->changes;
    changes->count_of[change->kind]++;
    if (map->is_loading && change->kind != KL_CHANGE_IMAGE) return;
    if (!changes->ring) changes->ring = kl_allocate(&top->store->allocator, KL_CHANGES_KEPT, sizeof *changes->ring);
    if (changes->ring)
        changes->ring[changes->count++ % KL_CHANGES_KEPT] = *change;
    else
        changes->count += KL_CHANGES_KEPT + 1; /* without memory, readers find that they have missed too much */
}

void kl_layer_touch(kilim_layer *layer)
{
    layer->version++;
    layer->marks |= KL_NEW_VALUES;
    record(layer->map, &(kl_change){layer->map, layer, .kind = KL_CHANGE_LAYER});
}

void kl_layer_redefine(kilim_layer *layer)
{
    kl_map_top(layer->map)->redefinitions++;
    kl_layer_touch(layer);
}

void kl_layer_touch_contents(kilim_layer *layer)
{
    record(layer->map, &(kl_change){layer->map, layer, .kind = KL_CHANGE_CONTENTS});
}

void kl_map_touch_image(kilim_map *map, const kilim_image *image, kilim_area pixels)
{
    record(map, &(kl_change){map, NULL, KL_CHANGE_IMAGE, .image = image, .pixels = pixels});
}

void kl_layer_touch_actor(kilim_layer *layer, kl_actor *actor)
{
    kl_change_kind kind = KL_CHANGE_SPRITE;
    if (!actor->is_sprite) {
        const kilim_object_info *object = &((const kilim_object *)actor)->info;
        kind = object->shape == KILIM_SHAPE_TILE ? KL_CHANGE_TILE_OBJECT : KL_CHANGE_SHAPE;
        if (object->properties && layer->actors)
            layer->actors->light_reach = fmax(layer->actors->light_reach, kl_light_reach(object->properties));
    }
    actor->version++;
    record(layer->map, &(kl_change){layer->map, layer, kind, .box = actor->box, .feet = actor->feet,
                                    .lift = kl_actor_lift(layer->map, actor)});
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
    if (kl_area_is_empty(cells)) return;
    record(layer->map,
           &(kl_change){layer->map, layer, kind, .cells = cells, .levels = levels_under(layer->map, cells)});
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

static bool write_cells(kilim_layer *layer, kilim_area area, const kilim_cell *cells, size_t stride)
{
    kl_cells before = layer->cells;
    if (!kl_cells_write(&layer->cells, &layer->map->store->allocator, area, cells, stride)) return false;

    const kl_cells *after = &layer->cells;
    const kilim_map *map = layer->map;
    if (!before.count != !after->count || !before.turned_chunks != !after->turned_chunks ||
        kl_map_tileset_index(map, before.lowest_gid) != kl_map_tileset_index(map, after->lowest_gid) ||
        kl_map_tileset_index(map, before.highest_gid) != kl_map_tileset_index(map, after->highest_gid))
        kl_layer_touch_contents(layer);
    record_cells(layer, KL_CHANGE_CELLS, area);
    return true;
}

bool kl_layer_write_cells(kilim_layer *layer, kilim_area area, const kilim_cell *cells, size_t stride)
{
    kl_note_cells(layer, area);
    return write_cells(layer, area, cells, stride);
}

bool kl_layer_write_ruled_cell(kilim_layer *layer, kilim_coord at, kilim_cell cell)
{
    if (!write_cells(layer, (kilim_area){at.x, at.y, 1, 1}, &cell, 1)) return false;
    kl_note_ruled_cell(layer, at, cell);
    return true;
}

typedef struct land_change {
    kilim_layer *layer;
    kl_box feet;
} land_change;

static bool touch_if_on_it(void *user, kl_actor *actor)
{
    const land_change *changed = user;
    kl_box feet = {actor->feet.x, actor->feet.y, actor->feet.x, actor->feet.y};
    if (!actor->is_airborne && kl_boxes_overlap(feet, changed->feet)) kl_layer_touch_actor(changed->layer, actor);
    return true;
}

void kl_map_touch_land(kilim_map *map, kilim_area cells)
{
    const kilim_grid *grid = &map->info.grid;
    if (kl_area_is_empty(cells)) return;
    kl_note_land(map, cells);
    record_cells(&map->root, KL_CHANGE_LAND, cells);

    /* The heights at the map's edge go on beyond it, and so does a change to them. */
    bool at_edge =
        cells.x <= 0 || cells.y <= 0 || cells.x + cells.width >= grid->width || cells.y + cells.height >= grid->height;
    double margin = at_edge ? INFINITY : 1;
    land_change changed = {NULL, kl_box_grown(kl_isometric.box(grid, cells), margin, margin)};
    while ((changed.layer = kilim_map_next_layer(map, changed.layer)))
        if (changed.layer->actors)
            kl_index_search(changed.layer->actors, kl_box_sum(changed.feet, changed.layer->actors->reach),
                            touch_if_on_it, &changed);
}

bool kl_layer_reserve_actor(kilim_layer *layer)
{
    const kilim_allocator *allocator = &layer->map->store->allocator;
    if (!layer->actors) layer->actors = kl_allocate_zeroed(allocator, 1, sizeof *layer->actors);
    return layer->actors && kl_index_reserve(layer->actors, allocator);
}

static kilim_point position_of(const kl_actor *actor)
{
    return actor->is_sprite ? ((const kl_sprite *)actor)->desc.position
                            : kl_object_position((const kilim_object *)actor);
}

void kl_layer_place(kilim_layer *layer, kl_actor *actor, kl_box box)
{
    if (!actor->serial) actor->serial = ++kl_map_top(layer->map)->actor_count;
    const kilim_sprite_desc *desc = actor->is_sprite ? &((const kl_sprite *)actor)->desc : NULL;
    if (actor->link) kl_layer_touch_actor(layer, actor);
    if (!layer->actors->count) kl_layer_touch_contents(layer);
    kilim_point position = position_of(actor);
    actor->feet = kl_wraps(&layer->map->wrap) ? kilim_map_wrap_point(layer->map, position) : position;
    box = kl_box_moved(box, actor->feet.x - position.x, actor->feet.y - position.y);
    actor->is_airborne = desc && desc->airborne;
    actor->land_version = 0;
    actor->lift = kl_actor_lift(layer->map, actor);
    actor->land_version = kl_land_version(layer->map);
    kl_index_put(layer->actors, actor, box);
    kl_layer_touch_actor(layer, actor);
}

void kl_layer_remove_actor(kilim_layer *layer, kl_actor *actor)
{
    if (!actor->link) return;
    kl_layer_touch_actor(layer, actor);
    kl_index_remove(layer->actors, actor);
    if (!layer->actors->count) kl_layer_touch_contents(layer);
}

bool kl_object_place(kilim_object *object)
{
    if (!object->actor.link && !kl_layer_reserve_actor(object->info.layer)) return false;
    kl_layer_place(object->info.layer, &object->actor, kl_object_box(object));
    return true;
}

bool kl_map_place_objects(kilim_map *map)
{
    for (size_t i = 0; i < map->members.count; i++)
        if (!kl_map_place_objects(map->members.items[i])) return false;
    for (kilim_layer *layer = kilim_map_next_layer(map, NULL); layer; layer = kilim_map_next_layer(map, layer))
        for (kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object))
            if (!kl_object_place(object)) return false;
    return true;
}

void kl_map_place_actors_again(kilim_map *map)
{
    kl_map_place_lights_again(map);
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        if (layer->actors) layer->actors->extent = KL_NO_BOX; /* or it would still reach to those that were laps away */
        for (kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object))
            if (object->actor.link) kl_object_place(object);
    }
    for (size_t i = 0; i < map->sprites.count; i++) {
        kl_sprite *sprite = map->sprites.items[i];
        kl_actor *actor = &sprite->actor;
        kilim_point position = sprite->desc.position;
        if (sprite->layer && actor->link)
            kl_layer_place(sprite->layer, actor,
                           kl_box_moved(actor->box, position.x - actor->feet.x, position.y - actor->feet.y));
    }
}
