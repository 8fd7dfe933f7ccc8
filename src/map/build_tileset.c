/* Making tilesets in code, and changing tiles. */
#include "image/image.h"
#include "map/build.h"
#include "map/look.h"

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
    tileset->tiles = kl_allocate(&store->allocator, (size_t)columns * (size_t)rows, sizeof *tileset->tiles);
    if (!tileset->tiles) return kl_fail_memory(error);
    for (int i = 0; i < columns * rows; i++) {
        kilim_area source = {info->margin + i % columns * pitch.x, info->margin + i / columns * pitch.y,
                             info->tile_width, info->tile_height};
        tileset->tiles[tileset->tile_count++] = kl_plain_tile(tileset, (size_t)i, info->image, source);
    }
    return true;
}

const kilim_tileset *kilim_map_add_tileset(kilim_map *map, const kilim_tileset_desc *desc, kilim_error *error)
{
    if (!kl_check_map(map, "a tileset", error) || !check_desc(desc, error) ||
        !kl_store_check_image(map->store, desc->image, error))
        return NULL;
    kilim_tileset *tileset = kl_tileset_create(map->store);
    if (!tileset || !kl_text_set(map->store, &tileset->info.name, desc->name)) {
        kl_tileset_release(map->store, tileset);
        kl_fail_memory(error);
        return NULL;
    }
    kilim_tileset_info *info = &tileset->info;
    info->image = desc->image;
    info->tile_width = desc->tile_width ? desc->tile_width : map->info.grid.tile_width;
    info->tile_height = desc->tile_height ? desc->tile_height : map->info.grid.tile_height;
    info->margin = desc->margin;
    info->spacing = desc->spacing;
    info->tile_offset = desc->tile_offset;
    info->object_alignment = desc->object_alignment;
    info->fit_to_grid = desc->fit_to_grid;
    info->preserve_aspect = desc->preserve_aspect;
    bool added = cut_sheet(map->store, tileset, error) && kl_map_append_tileset(map, tileset, error);
    kl_tileset_retain_contents(tileset);
    kl_tileset_release(map->store, tileset);
    return added ? tileset : NULL;
}

kilim_tile *kl_map_edit_tile(kilim_map *map, kilim_cell cell, kilim_error *error)
{
    const kilim_tile *tile = map ? kilim_map_find_tile(map, cell) : NULL;
    if (tile && (tile->image || !tile->tileset->scenery)) return kl_unconst(tile); /* not an emptied scenery tile */
    kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "the map has no tile %u", cell & KILIM_CELL_GID);
    return NULL;
}

bool kilim_map_set_tile_class(kilim_map *map, kilim_cell tile, const char *class_name, kilim_error *error)
{
    kilim_tile *found = kl_map_edit_tile(map, tile, error);
    if (!found) return false;
    if (!kl_text_set(map->store, &found->class_name, class_name)) return kl_fail_memory(error);
    kl_map_note_tile_change(map, found, false);
    return true;
}

/* A drawer is chosen by a tile's class, and may look at anything else of it. */
static void touch_for_tile(kilim_map *map, bool changes_look)
{
    (changes_look || map->drawers.count ? kl_map_touch : kl_map_touch_structure)(map);
}

void kl_map_note_tileset_change(kilim_map *map, const kilim_tileset *tileset, bool changes_look)
{
    /* The maps of an LDtk project share its tilesets, which outlast them. */
    map->baseline.has_new_tiles |= !map->world || tileset->pool != map->world->pool;
    kilim_tileset *changed = kl_unconst(tileset);
    changed->version = ++changed->last_version;
    touch_for_tile(map, changes_look);
    /* The levels of a project share their tilesets. */
    for (size_t i = 0; map->world && tileset->references > 1 && i < map->world->members.count; i++) {
        kilim_map *member = map->world->members.items[i];
        if (kl_map_find_tileset(member, tileset) < member->tilesets.count) touch_for_tile(member, changes_look);
    }
}

bool kl_map_note_animation(kilim_map *map, const kilim_tile *tile)
{
    kl_map_note_tile_change(map, tile, true);
    kl_map_refit_sprites(kl_map_top(map), tile->image);
    /* The frames of a sheet all have one size, but those of a collection may widen the objects that show them. */
    return tile->tileset->info.image || kl_map_place_objects(kl_map_top(map));
}

bool kl_check_frames(const kilim_tile *tile, const kilim_animation_frame *frames, size_t count, kilim_error *error)
{
    if (count && !frames) return KL_REFUSE(error, "an animation needs its frames");
    for (size_t i = 0; i < count; i++)
        if (!kilim_tileset_find_tile(tile->tileset, frames[i].tile_id) || frames[i].milliseconds < 0)
            return KL_REFUSE(error, "frame %zu needs a tile of the same tileset, and a time of 0 or more", i);
    return true;
}

bool kilim_map_set_tile_animation(kilim_map *map, kilim_cell tile, const kilim_animation_frame *frames,
                                  size_t frame_count, kilim_error *error)
{
    kilim_tile *found = kl_map_edit_tile(map, tile, error);
    if (!found || !kl_check_frames(found, frames, frame_count, error)) return false;
    kilim_animation_frame *copy = frame_count ? kl_block_create(map->store, frames, frame_count, sizeof *copy) : NULL;
    if (frame_count && !copy) return kl_fail_memory(error);
    kl_block_release(map->store, found->frames);
    found->frames = copy;
    found->frame_count = frame_count;
    return kl_map_note_animation(map, found) || kl_fail_memory(error);
}

/* A new, blank shape of a tile; NULL without memory. */
static kilim_object *add_shape(kilim_map *map, kilim_tile *tile)
{
    if (tile->collision) return kl_object_add(kl_unconst(tile->collision));
    kilim_layer *layer = kl_layer_add(&map->collision_layers, KILIM_LAYER_OBJECTS);
    kilim_object *shape = layer ? kl_object_add(layer) : NULL;
    kl_layer_retain(layer);
    tile->collision = layer;
    if (!shape) kl_tile_clear_shapes(map->store, tile);
    return shape;
}

bool kilim_map_add_tile_shape(kilim_map *map, kilim_cell tile, const kilim_point *points, size_t point_count,
                              kilim_error *error)
{
    kilim_tile *found = kl_map_edit_tile(map, tile, error);
    if (!found) return false;
    if (!points || point_count < 3) return KL_REFUSE(error, "a polygon needs three points");
    for (size_t i = 0; i < point_count; i++)
        if (!kl_is_in_range(points[i])) return KL_REFUSE(error, "a point must be within %g of 0", KL_MAX_COORD);

    kilim_point *copy = kl_block_create(map->store, points, point_count, sizeof *copy);
    kilim_object *shape = copy ? add_shape(map, found) : NULL;
    if (!shape) {
        kl_block_release(map->store, copy);
        return kl_fail_memory(error);
    }
    const kilim_layer *layer = found->collision;
    size_t count = layer->objects.count;
    int last_id = count > 1 ? kilim_layer_object_at(layer, count - 2)->info.id : 0;
    shape->info.id = kl_min(last_id, INT32_MAX - 1) + 1;
    shape->info.shape = KILIM_SHAPE_POLYGON;
    kilim_transform projection = kl_tile_shape_projection(found);
    kilim_point position = kl_transform_back(&projection, (kilim_point){-layer->info.offset.x, -layer->info.offset.y});
    projection.x0 = projection.y0 = 0;
    for (size_t i = 0; i < point_count; i++) copy[i] = kl_transform_back(&projection, points[i]);
    shape->info.x = position.x;
    shape->info.y = position.y;
    shape->info.points = copy;
    shape->info.point_count = point_count;
    kl_map_note_tile_change(map, found, false);
    return true;
}

bool kilim_map_clear_tile_shapes(kilim_map *map, kilim_cell tile, kilim_error *error)
{
    kilim_tile *found = kl_map_edit_tile(map, tile, error);
    if (!found || !found->collision) return found != NULL;
    kl_tile_clear_shapes(map->store, found);
    kl_map_note_tile_change(map, found, false);
    return true;
}
