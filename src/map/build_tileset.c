/* Making tilesets in code, and changing tiles. */
#include "image/image.h"
#include "map/build.h"

#include <stdio.h>
#include <string.h>

enum {
    FIRST_SCENERY_CAPACITY = 256,
    LARGEST_SCENERY_CAPACITY = 1 << 16
};

static kilim_tile plain_tile(const kilim_tileset *tileset, size_t id, const kilim_image *image, kilim_area source)
{
    return (kilim_tile){
        .tileset = tileset, .id = (uint32_t)id, .class_name = "", .image = image, .source = source, .probability = 1};
}

static bool check_desc(const kilim_tileset_desc *desc, kilim_error *error)
{
    if (!desc || !desc->image) return KL_REFUSE(error, "a tileset needs an image");
    const int sizes[] = {desc->tile_width, desc->tile_height, desc->margin, desc->spacing};
    for (size_t i = 0; i < KL_COUNT(sizes); i++)
        if (sizes[i] < 0 || sizes[i] > KL_MAX_TILE_SIDE)
            return KL_REFUSE(error, "a tileset's tile size, margin and spacing must be from 0 to %d", KL_MAX_TILE_SIDE);
    if (fabs((double)desc->tile_offset.x) > KL_MAX_TILE_SIDE || fabs((double)desc->tile_offset.y) > KL_MAX_TILE_SIDE)
        return KL_REFUSE(error, "a tile offset must be within %d of 0", KL_MAX_TILE_SIDE);
    if ((unsigned)desc->object_alignment > KILIM_ALIGN_BOTTOM_RIGHT)
        return KL_REFUSE(error, "%d is no alignment", (int)desc->object_alignment);
    return true;
}

static bool cut_sheet(kl_store *store, kilim_tileset *tileset, kilim_error *error)
{
    kilim_tileset_info *info = &tileset->info;
    const kilim_image_info *image = &info->image->info;
    kilim_coord pitch = {info->tile_width + info->spacing, info->tile_height + info->spacing};
    int columns = (image->width - info->margin + info->spacing) / pitch.x;
    int rows = (image->height - info->margin + info->spacing) / pitch.y;
    if (columns < 1 || rows < 1)
        return KL_REFUSE(error, "no tile of %dx%d fits in the %dx%d image", info->tile_width, info->tile_height,
                         image->width, image->height);
    if (columns * rows > KL_MAX_TILESET_TILES)
        return KL_FAIL(error, KILIM_ERROR_LIMIT, "a tileset holds at most %d tiles", KL_MAX_TILESET_TILES);

    info->columns = columns;
    tileset->tiles = kl_arena_allocate(&store->arena, (size_t)columns * (size_t)rows, sizeof *tileset->tiles);
    if (!tileset->tiles) return kl_fail_memory(error);
    for (int i = 0; i < columns * rows; i++) {
        kilim_area source = {info->margin + i % columns * pitch.x, info->margin + i / columns * pitch.y,
                             info->tile_width, info->tile_height};
        tileset->tiles[tileset->tile_count++] = plain_tile(tileset, (size_t)i, info->image, source);
    }
    return true;
}

const kilim_tileset *kilim_map_add_tileset(kilim_map *map, const kilim_tileset_desc *desc, kilim_error *error)
{
    if (!kl_check_map(map, "a tileset", error) || !check_desc(desc, error) ||
        !kl_store_check_image(map->store, desc->image, error))
        return NULL;
    const char *name = kl_arena_copy_string(&map->store->arena, desc->name ? desc->name : "");
    kilim_tileset *tileset = name ? kl_tileset_create(map->store) : NULL;
    if (!tileset) {
        kl_fail_memory(error);
        return NULL;
    }
    kilim_tileset_info *info = &tileset->info;
    info->name = name;
    info->image = desc->image;
    info->tile_width = desc->tile_width ? desc->tile_width : map->info.grid.tile_width;
    info->tile_height = desc->tile_height ? desc->tile_height : map->info.grid.tile_height;
    info->margin = desc->margin;
    info->spacing = desc->spacing;
    info->tile_offset = desc->tile_offset;
    info->object_alignment = desc->object_alignment;
    info->fit_to_grid = desc->fit_to_grid;
    info->preserve_aspect = desc->preserve_aspect;
    return cut_sheet(map->store, tileset, error) && kl_map_append_tileset(map, tileset, error) ? tileset : NULL;
}

/* Tiles never move and gids are never renumbered, so a full tileset is followed by a larger one. */
static bool make_room_for_scenery(kilim_map *map, kilim_error *error)
{
    const kilim_tileset *last = map->scenery;
    if (last && last->tile_count < last->tile_capacity) return true;
    kilim_tileset *tileset = kl_tileset_create(map->store);
    if (!tileset) return kl_fail_memory(error);
    tileset->info.name = "scenery";
    tileset->info.object_alignment = KILIM_ALIGN_BOTTOM;
    tileset->tile_capacity =
        last ? (size_t)kl_min((int)last->tile_capacity * 2, LARGEST_SCENERY_CAPACITY) : FIRST_SCENERY_CAPACITY;
    tileset->tiles = kl_arena_allocate(&map->store->arena, tileset->tile_capacity, sizeof *tileset->tiles);
    if (!tileset->tiles) return kl_fail_memory(error);
    if (!kl_map_append_tileset(map, tileset, error)) return false;
    map->scenery = tileset;
    return true;
}

const kilim_tile *kl_map_scenery_tile(kilim_map *map, const kilim_image *image, kilim_area source, kilim_error *error)
{
    char key[80];
    snprintf(key, sizeof key, "%p %d %d %d %d", (const void *)image, source.x, source.y, source.width, source.height);
    kilim_tile *tile = kl_names_get(&map->scenery_tiles, key);
    if (tile) return tile;
    if (!make_room_for_scenery(map, error)) return NULL;

    kilim_tileset *tileset = map->scenery;
    tile = &tileset->tiles[tileset->tile_count];
    *tile = plain_tile(tileset, tileset->tile_count, image, source);
    const char *kept_key = kl_arena_copy_string(&map->store->arena, key);
    if (!kept_key || !kl_names_put(&map->scenery_tiles, &map->store->allocator, kept_key, tile)) {
        kl_fail_memory(error);
        return NULL;
    }
    tileset->tile_count++;
    tileset->info.tile_width = kl_max(tileset->info.tile_width, source.width);
    tileset->info.tile_height = kl_max(tileset->info.tile_height, source.height);
    kl_map_touch(map);
    return tile;
}

kilim_tile *kl_map_edit_tile(kilim_map *map, kilim_cell cell, kilim_error *error)
{
    const kilim_tile *tile = map ? kilim_map_find_tile(map, cell) : NULL;
    if (tile) return &tile->tileset->tiles[tile - tile->tileset->tiles];
    kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "the map has no tile %u", cell & KILIM_CELL_GID);
    return NULL;
}

bool kilim_map_set_tile_class(kilim_map *map, kilim_cell tile, const char *class_name, kilim_error *error)
{
    kilim_tile *found = kl_map_edit_tile(map, tile, error);
    if (!found) return false;
    const char *copy = kl_arena_copy_string(&map->store->arena, class_name ? class_name : "");
    if (!copy) return kl_fail_memory(error);
    found->class_name = copy;
    kl_map_note_tile_change(map, tile);
    return true;
}

void kl_map_note_tile_change(kilim_map *map, kilim_cell cell)
{
    map->tilesets.items[kl_map_tileset_index(map, cell & KILIM_CELL_GID)]->changed = true;
    kl_map_touch(map);
}

bool kilim_map_set_tile_animation(kilim_map *map, kilim_cell tile, const kilim_animation_frame *frames,
                                  size_t frame_count, kilim_error *error)
{
    kilim_tile *found = kl_map_edit_tile(map, tile, error);
    if (!found) return false;
    if (frame_count && !frames) return KL_REFUSE(error, "an animation needs its frames");
    for (size_t i = 0; i < frame_count; i++)
        if (!kilim_tileset_find_tile(found->tileset, frames[i].tile_id) || frames[i].milliseconds < 0)
            return KL_REFUSE(error, "frame %zu needs a tile of the same tileset, and a time of 0 or more", i);

    kilim_animation_frame *copy = NULL;
    if (frame_count) {
        copy = kl_arena_allocate(&map->store->arena, frame_count, sizeof *copy);
        if (!copy) return kl_fail_memory(error);
        memcpy(copy, frames, frame_count * sizeof *copy);
    }
    found->frames = copy;
    found->frame_count = frame_count;
    kl_map_note_tile_change(map, tile);
    kl_map_refit_sprites(kl_map_top(map), found->image);
    /* The frames of a sheet all have one size, but those of a collection may widen the objects that show them. */
    return found->tileset->info.image || kl_map_place_objects(map) || kl_fail_memory(error);
}

static kilim_layer *collision_layer_of(kilim_map *map, kilim_tile *tile)
{
    if (tile->collision) return tile->collision->map->unseen.children.items[tile->collision->index];
    return kl_layer_add(&map->unseen, KILIM_LAYER_OBJECTS);
}

bool kilim_map_add_tile_shape(kilim_map *map, kilim_cell tile, const kilim_point *points, size_t point_count,
                              kilim_error *error)
{
    kilim_tile *found = kl_map_edit_tile(map, tile, error);
    if (!found) return false;
    if (!points || point_count < 3) return KL_REFUSE(error, "a polygon needs three points");
    for (size_t i = 0; i < point_count; i++)
        if (!kl_is_in_range(points[i])) return KL_REFUSE(error, "a point must be within %g of 0", KL_MAX_COORD);

    kilim_point *copy = kl_arena_allocate(&map->store->arena, point_count, sizeof *copy);
    kilim_layer *layer = copy ? collision_layer_of(map, found) : NULL;
    kilim_object *shape = layer ? kl_object_add(layer) : NULL;
    if (!shape) return kl_fail_memory(error);
    size_t count = layer->objects.count;
    int last_id = count > 1 ? layer->objects.items[count - 2]->info.id : 0;
    shape->info.id = kl_min(last_id, INT32_MAX - 1) + 1;
    shape->info.shape = KILIM_SHAPE_POLYGON;
    shape->info.x = -layer->info.offset.x;
    shape->info.y = -layer->info.offset.y;
    shape->info.points = memcpy(copy, points, point_count * sizeof *copy);
    shape->info.point_count = point_count;
    found->collision = layer;
    kl_map_note_tile_change(map, tile);
    return true;
}
