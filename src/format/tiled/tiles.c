/* The tiles of a tileset: which there are, their art, and what the file says of each. */
#include "base/geometry.h"
#include "base/number.h"
#include "format/tiled/tiled.h"
#include "image/image.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* JSON before Tiled 1.2 keeps tiles in objects whose keys are their ids. */
static bool is_keyed_by_id(const kl_node *list)
{
    return list && list->document->json && list->kind == KL_NODE_ELEMENT;
}

const kl_node *kl_first_tile(const kl_node *tileset)
{
    const kl_node *list = kl_node_child(tileset, "tiles");
    return is_keyed_by_id(list) ? list->first : kl_node_first_item(tileset, "tiles", "tile");
}

static const kl_node *first_old_properties(const kl_node *tileset)
{
    const kl_node *list = kl_node_child(tileset, "tileproperties");
    return is_keyed_by_id(list) ? list->first : NULL;
}

uint32_t kl_read_tile_id(const kl_node *tile)
{
    kl_node key = {.name = "a tile's id", .text = tile->name, .document = tile->document, .line = tile->line};
    const kl_node *id = tile->document->json && *tile->name ? &key : kl_node_value(tile, "id");
    return (uint32_t)kl_value_integer(id, 0, 0, KILIM_CELL_GID);
}

static int compare_tiles(const void *a, const void *b)
{
    uint32_t first = ((const kilim_tile *)a)->id, second = ((const kilim_tile *)b)->id;
    return (first > second) - (first < second);
}

/* Makes the sheet's tiles, and after them one for each other id that the file describes. */
static void make_tiles(kl_loader *loader, const kl_node *node, kilim_tileset *tileset, size_t in_sheet)
{
    const kl_node *lists[] = {kl_first_tile(node), first_old_properties(node)};
    size_t count = in_sheet;
    for (size_t i = 0; i < KL_COUNT(lists); i++)
        for (const kl_node *item = lists[i]; item; item = kl_node_next_item(item))
            count += kl_read_tile_id(item) >= in_sheet;
    kilim_tile *tiles =
        kl_node_spend(node, KL_LIMIT_TILES, count) ? kl_loader_keep(loader, count, sizeof *tiles) : NULL;
    if (!tiles) return;

    for (count = 0; count < in_sheet; count++) tiles[count].id = (uint32_t)count;
    for (size_t i = 0; i < KL_COUNT(lists); i++)
        for (const kl_node *item = lists[i]; item; item = kl_node_next_item(item))
            if (kl_read_tile_id(item) >= in_sheet) tiles[count++].id = kl_read_tile_id(item);
    qsort(tiles + in_sheet, count - in_sheet, sizeof *tiles, compare_tiles);

    tileset->tiles = tiles;
    for (size_t i = 0; i < count; i++)
        if (i == 0 || tiles[i].id != tiles[i - 1].id)
            tiles[tileset->tile_count++] =
                (kilim_tile){.tileset = tileset, .id = tiles[i].id, .class_name = "", .probability = 1};
}

/* `fill` is the value of every byte. */
static kilim_image *make_image(kl_loader *loader, const kl_node *node, int width, int height, int fill)
{
    if (!kl_node_spend(node, KL_LIMIT_IMAGE_PIXELS, (uint64_t)width * (uint64_t)height)) return NULL;
    kilim_image *image =
        kl_image_create(&loader->store->allocator, width, height, node->document->path, &loader->error);
    if (!image) return NULL;
    memset(image->pixels, fill, (size_t)width * (size_t)height * sizeof(kl_pixel));
    return kl_loader_check(loader, kl_store_keep_image(loader->store, image)) ? image : NULL;
}

/* Tiles that are described but lie past the sheet's end are white, as in Tiled. */
static void place_in_sheet(kl_loader *loader, const kl_node *node, kilim_tileset *tileset, size_t in_sheet)
{
    const kilim_tileset_info *info = &tileset->info;
    const kilim_image *white = info->image && tileset->tile_count > in_sheet
                                   ? make_image(loader, node, info->tile_width, info->tile_height, 255)
                                   : NULL;
    for (size_t i = 0; i < tileset->tile_count; i++) {
        kilim_tile *tile = &tileset->tiles[i];
        tile->image = i < in_sheet ? info->image : white;
        tile->source = (kilim_area){0, 0, info->tile_width, info->tile_height};
        if (i >= in_sheet) continue;
        tile->source.x = info->margin + (int)i % info->columns * (info->tile_width + info->spacing);
        tile->source.y = info->margin + (int)i / info->columns * (info->tile_height + info->spacing);
    }
}

static void mark_sides(const kl_node *tile, kl_node_state state)
{
    static const char *const sides[] = {"x", "y", "width", "height"};
    for (size_t i = 0; i < KL_COUNT(sides); i++) kl_node_mark(kl_node_find(tile, sides[i]), state);
}

/* As in Tiled, a tile whose rectangle leaves its image keeps its size, and is clear where the image ends. */
static void pad_tile(kl_loader *loader, const kl_node *node, kilim_tile *tile, kilim_area part)
{
    kilim_image *padded = make_image(loader, node, part.width, part.height, 0);
    if (!padded) return;
    kilim_area inside = tile->source;
    for (int y = inside.y; y < inside.y + inside.height; y++)
        memcpy(padded->pixels + (ptrdiff_t)(y - part.y) * part.width + (inside.x - part.x),
               tile->image->pixels + (ptrdiff_t)y * tile->image->info.width + inside.x,
               (size_t)inside.width * sizeof(kl_pixel));
    tile->image = padded;
    tile->source = (kilim_area){0, 0, part.width, part.height};
}

static const kl_image_origin *read_own_image(kl_reader *reader, const kl_node *node, kilim_tile *tile,
                                             kilim_area *overhang)
{
    const kl_image_origin *use = kl_read_image(reader, node, false);
    if (!use && tile->image) mark_sides(node, KL_NODE_SUPERSEDED); /* it was described before */
    if (!use) return NULL;
    kilim_area whole = {0, 0, use->width, use->height}, part;
    part.x = kl_node_int(node, "x", 0, -KL_MAX_IMAGE_SIDE, KL_MAX_IMAGE_SIDE);
    part.y = kl_node_int(node, "y", 0, -KL_MAX_IMAGE_SIDE, KL_MAX_IMAGE_SIDE);
    part.width = kl_node_int(node, "width", 0, 0, KL_MAX_IMAGE_SIDE);
    part.height = kl_node_int(node, "height", 0, 0, KL_MAX_IMAGE_SIDE);
    if (part.width == 0) part.width = whole.width;
    if (part.height == 0) part.height = whole.height;

    kilim_area inside = kl_area_intersection(part, whole);
    tile->image = kl_area_is_empty(inside) ? NULL : use->image;
    tile->source = tile->image ? inside : part;
    if (use->image && !tile->image)
        kl_loader_warn(reader->loader, node, KILIM_ERROR_FORMAT, "tile %u lies outside its image", tile->id);
    if (kl_areas_equal(tile->source, part)) return use;
    pad_tile(reader->loader, node, tile, part);
    *overhang = part;
    return use;
}

static void read_frames(kl_loader *loader, const kl_node *first, kilim_tile *tile)
{
    kilim_animation_frame *frames = kl_loader_keep(loader, kl_node_count_items(first), sizeof *frames);
    if (!frames) return;
    tile->frames = frames;
    tile->frame_count = 0;
    for (const kl_node *frame = first; frame; frame = kl_node_next_item(frame)) {
        frames[tile->frame_count].tile_id = (uint32_t)kl_node_int(frame, "tileid", 0, 0, KILIM_CELL_GID);
        kl_audit_frame(loader, frame, tile, frames[tile->frame_count].tile_id);
        frames[tile->frame_count++].milliseconds = kl_node_int(frame, "duration", 0, INT_MIN, INT_MAX);
    }
}

/* The value of the property `prefix` + `index`, or -1 where there is none or it is no number up to `limit`. */
static int numbered_property(const kilim_tile *tile, const char *prefix, size_t index, int limit)
{
    char name[48];
    snprintf(name, sizeof name, "%s%zu", prefix, index);
    const char *text = kilim_properties_get_string(tile->properties, name, "");
    int64_t value = kilim_properties_get_int(tile->properties, name, -1);
    kl_scan_integer(&text, &value);
    return value >= 0 && value <= limit ? (int)value : -1;
}

/* Before Tiled had animations, games kept them in properties, with delays in hundredths of a second. */
static void read_frames_from_properties(kl_loader *loader, kilim_tile *tile)
{
    size_t most = kilim_properties_count(tile->properties) / 2;
    kilim_animation_frame *frames = NULL;
    for (size_t i = 0; i < most; i++) {
        int id = numbered_property(tile, "animation-frame", i, KILIM_CELL_GID);
        int delay = id < 0 ? -1 : numbered_property(tile, "animation-delay", i, INT_MAX / 10);
        if (delay < 0) return;
        if (!frames) tile->frames = frames = kl_loader_keep(loader, most, sizeof *frames);
        if (!frames) return;
        frames[tile->frame_count++] = (kilim_animation_frame){(uint32_t)id, delay * 10};
    }
}

/* Those that docs/terrain.md lists. One of another type has no effect. */
static void check_kilim_properties(kl_loader *loader, const kl_node *node, const kilim_tile *tile)
{
    static const struct {
        const char *name;
        kilim_property_type type;
    } known[] = {{"kilim:ground", KILIM_PROPERTY_BOOL},    {"kilim:slopes", KILIM_PROPERTY_BOOL},
                 {"kilim:turned", KILIM_PROPERTY_INT},     {"kilim:feet", KILIM_PROPERTY_FLOAT},
                 {"kilim:extent_x", KILIM_PROPERTY_FLOAT}, {"kilim:extent_y", KILIM_PROPERTY_FLOAT},
                 {"kilim:height", KILIM_PROPERTY_FLOAT}};
    for (size_t i = 0; tile->properties && i < KL_COUNT(known); i++) {
        const kilim_property *found = kilim_properties_find(tile->properties, known[i].name);
        kilim_property_type type = known[i].type;
        if (found && found->type != type && (found->type != KILIM_PROPERTY_INT || type != KILIM_PROPERTY_FLOAT))
            kl_loader_flag(loader, node, KILIM_WARNING_BAD_VALUE, "ignored %s, which is of type %s; it must be %s",
                           found->name, kl_property_type_names[found->type], kl_property_type_names[type]);
        else if (found && type == KILIM_PROPERTY_INT && !tile->tileset->missing &&
                 (found->integer != (uint32_t)found->integer ||
                  !kilim_tileset_find_tile(tile->tileset, (uint32_t)found->integer)))
            kl_loader_flag(loader, node, KILIM_WARNING_BAD_VALUE, "ignored %s, which is no tile of its tileset",
                           found->name);
    }
}

static void read_details(kl_reader *reader, const kl_node *node, kilim_tile *tile)
{
    kl_loader *loader = reader->loader;
    tile->class_name = kl_read_class_name(loader, node);
    tile->probability = kl_node_double(node, "probability", 1, DBL_MAX);
    const kl_node *frame = kl_node_first_item(node, "animation", "frame"), *shapes = kl_node_child(node, "objectgroup");
    /* Before Tiled 1.1 the group of collision shapes could have properties. Tiled now makes them the tile's. */
    kl_node_merge_lists(node, shapes, "properties", "property");
    tile->properties = kl_read_properties(loader, node, tile->class_name, KL_USE_TILE);
    check_kilim_properties(loader, node, tile);
    if (frame) read_frames(loader, frame, tile);
    if (!tile->frame_count && !node->document->json) read_frames_from_properties(loader, tile);
    if (shapes) tile->collision = kl_read_layer(reader, shapes, &reader->map->collision_layers, KILIM_LAYER_OBJECTS);
}

static kilim_tile *tile_of(kilim_tileset *tileset, const kl_node *node)
{
    return &tileset->tiles[kilim_tileset_find_tile(tileset, kl_read_tile_id(node)) - tileset->tiles];
}

static void read_old_properties(kl_loader *loader, const kl_node *node, kilim_tileset *tileset)
{
    const kl_node *all_types = kl_node_child(node, "tilepropertytypes"), *types = NULL;
    for (const kl_node *values = first_old_properties(node); values && kl_node_ok(node); values = values->next) {
        kilim_tile *tile = tile_of(tileset, values);
        types = kl_node_find_after(all_types, types, values->name);
        tile->properties =
            kl_read_old_properties(loader, values, types, kl_class_defaults(loader, tile->class_name, KL_USE_TILE));
    }
    kl_node_mark(all_types, KL_NODE_DONE);
}

void kl_read_tiles(kl_reader *reader, const kl_node *node, kilim_tileset *tileset, size_t in_sheet)
{
    kilim_tileset_info *info = &tileset->info;
    bool is_sheet = info->image || tileset->missing;
    make_tiles(reader->loader, node, tileset, in_sheet);
    if (is_sheet && kl_node_ok(node)) place_in_sheet(reader->loader, node, tileset, in_sheet);
    kl_tile_origin *listed = kl_loader_keep(reader->loader, kl_node_count_items(kl_first_tile(node)), sizeof *listed);
    tileset->origin.tiles = listed;
    for (const kl_node *item = kl_first_tile(node); item && listed && kl_node_ok(node);
         item = kl_node_next_item(item)) {
        kilim_tile *tile = tile_of(tileset, kl_node_mark(item, KL_NODE_READ));
        kl_tile_origin *origin = &listed[tileset->origin.tile_count++];
        origin->id = tile->id;
        if (!is_sheet) origin->image = read_own_image(reader, item, tile, &origin->overhang);
        info->tile_width = kl_max(info->tile_width, tile->source.width);
        info->tile_height = kl_max(info->tile_height, tile->source.height);
        read_details(reader, item, tile);
    }
    read_old_properties(reader->loader, node, tileset);
}

void kl_mark_repeated_tiles(const kl_node *node, kilim_tileset *tileset)
{
    if (tileset->origin.tile_count < 2) return;
    const kilim_allocator *allocator = node->document->arena.allocator;
    const kl_node **latest = kl_allocate_zeroed(allocator, tileset->tile_count, sizeof *latest);
    if (!latest) kl_node_fail_memory(node);
    for (const kl_node *item = kl_first_tile(node); item && latest; item = kl_node_next_item(item)) {
        size_t index = (size_t)(tile_of(tileset, item) - tileset->tiles);
        kl_node_mark(latest[index], KL_NODE_SUPERSEDED);
        latest[index] = item;
    }
    kl_free(allocator, latest);
}
