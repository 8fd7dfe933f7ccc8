/* From a map's properties to its land. */
#include "format/heights.h"

#include "base/number.h"
#include "format/base64.h"
#include "format/inflater.h"
#include "format/tiled.h"
#include "map/terrain.h"

#include <inttypes.h>
#include <string.h>

#define BLANK(key, kind)                                                                 \
    {                                                                                    \
        .name = "kilim:" key, .type = KILIM_PROPERTY_##kind, .type_name = "", .text = "" \
    }

const kilim_property kl_land_properties[KL_LAND_KEY_COUNT] = {
    BLANK("foundation_color", COLOR), BLANK("foundations", STRING),   BLANK("heights", STRING),
    BLANK("level_height", INT),       BLANK("terrain", INT),          BLANK("water_level", INT),
    BLANK("water_tile", INT),         BLANK("water_tileset", STRING), BLANK("water_tileset_number", INT),
};

typedef struct land_reader {
    kl_loader *loader;
    const kl_node *root;
    kilim_map *map;
} land_reader;

/* For its line. The oldest JSON has no node for a property. */
static const kl_node *node_of(const land_reader *reader, kl_land_key key)
{
    const kl_node *found = reader->root;
    for (const kl_node *item = kl_node_first_item(reader->root, "properties", "property"); item;
         item = kl_node_next_item(item))
        if (strcmp(kl_node_text(item, "name", ""), kl_land_properties[key].name) == 0) found = item;
    return found;
}

#define FAIL(reader, key, code, format, ...) \
    kl_node_fail(node_of(reader, key), code, "%s " format, kl_land_properties[key].name, __VA_ARGS__)

/* A class's defaults give a map no land. */
static const kilim_property *find_own(const land_reader *reader, kl_land_key key)
{
    const kilim_properties *set = reader->map->info.properties;
    if (!set) return NULL;
    return kilim_properties_find(&(kilim_properties){.items = set->items, .count = set->count},
                                 kl_land_properties[key].name);
}

static const kilim_property *find(const land_reader *reader, kl_land_key key)
{
    const kilim_property *found = find_own(reader, key);
    kilim_property_type type = kl_land_properties[key].type;
    if (!found || found->type == type) return found;
    FAIL(reader, key, KILIM_ERROR_FORMAT, "is of type %s; it must be %s", kl_property_type_names[found->type],
         kl_property_type_names[type]);
    return NULL;
}

static int read_int(const land_reader *reader, kl_land_key key, int fallback, int low, int high)
{
    const kilim_property *found = find(reader, key);
    if (!found) return fallback;
    if (found->integer >= low && found->integer <= high) return (int)found->integer;
    FAIL(reader, key, KILIM_ERROR_FORMAT, "is %" PRId64 "; it must be from %d to %d", found->integer, low, high);
    return fallback;
}

static void drop(const land_reader *reader, kl_land_key first, kl_land_key last)
{
    for (kl_land_key key = first; key <= last; key++) {
        const kilim_property *found = find_own(reader, key);
        if (found) kl_drop_property(reader->loader, &reader->map->info.properties, found);
    }
}

/* Fills `bytes` exactly, however much the data would inflate to. `fault` says how it falls short of that. */
static kilim_error_code unpack(const kilim_allocator *allocator, const char *text, uint8_t *bytes, size_t count,
                               const char **fault)
{
    size_t length = strlen(text);
    unsigned char *packed = kl_allocate(allocator, length + 1, 1), beyond;
    kl_inflater inflater = {0};
    kilim_error_code code = KILIM_ERROR_MEMORY;
    if (packed && kl_inflater_start(&inflater, KL_ZLIB, allocator)) {
        ptrdiff_t size = kl_base64_decode(&(kl_base64){0}, text, length, packed);
        kl_inflation job = {.input = packed, .input_left = (size_t)size, .output_left = count};
        job.output = bytes;
        code = size < 0 ? KILIM_ERROR_FORMAT : kl_inflate(&inflater, &job);
        kl_inflation rest = {job.input, job.input_left, &beyond, 1};
        if (code == KILIM_OK) code = kl_inflate(&inflater, &rest);
        if (size < 0)
            *fault = "is not base64";
        else if (code == KILIM_OK && !rest.output_left)
            *fault = "holds more values than its size says";
        else if (code != KILIM_OK || !inflater.complete)
            *fault = "is damaged or cut short";
        else if (job.output_left)
            *fault = "holds fewer values than its size says";
    }
    kl_inflater_clear(&inflater);
    kl_free(allocator, packed);
    return code;
}

/* The map's size in cells, a space, and the bytes as Tiled packs a layer: zlib, then base64. */
static bool read_bytes(const land_reader *reader, kl_land_key key, const char *text, uint8_t *bytes, size_t count)
{
    const kilim_grid *grid = &reader->map->info.grid;
    int64_t width, height;
    if (!kl_scan_integer(&text, &width) || *text++ != 'x' || !kl_scan_integer(&text, &height))
        return FAIL(reader, key, KILIM_ERROR_FORMAT, "does not begin with a size, such as %dx%d", grid->width,
                    grid->height);
    if (width != grid->width || height != grid->height)
        return FAIL(reader, key, KILIM_ERROR_FORMAT,
                    "is for a map of %" PRId64 "x%" PRId64
                    " cells, but this one has %dx%d; give the map that size again, or remove the property",
                    width, height, grid->width, grid->height);
    const char *fault = NULL;
    if (unpack(&reader->loader->store->allocator, text, bytes, count, &fault) == KILIM_ERROR_MEMORY)
        return kl_loader_check(reader->loader, false);
    return !fault || FAIL(reader, key, KILIM_ERROR_FORMAT, "%s", fault);
}

static void read_heights(const land_reader *reader, kl_terrain *terrain)
{
    const kilim_property *found = find(reader, KL_LAND_HEIGHTS);
    kilim_error error;
    if (found && read_bytes(reader, KL_LAND_HEIGHTS, found->text, terrain->heights, kl_terrain_corner_count(terrain)) &&
        !kl_check_steps(terrain->heights, terrain->width + 1, terrain->height + 1, KILIM_ERROR_FORMAT, NULL, &error))
        FAIL(reader, KL_LAND_HEIGHTS, error.code, "has an impossible step: %s", error.message);
}

static void read_foundations(const land_reader *reader, kl_terrain *terrain)
{
    const kilim_property *found = find(reader, KL_LAND_FOUNDATIONS);
    if (!found || !kl_loader_ok(reader->loader)) return;
    const kilim_allocator *allocator = &reader->loader->store->allocator;
    size_t count = (size_t)terrain->width * (size_t)terrain->height;
    uint8_t *tops = kl_loader_check_block(reader->loader, kl_allocate(allocator, count, 1));
    if (tops && read_bytes(reader, KL_LAND_FOUNDATIONS, found->text, tops, count))
        kl_loader_check(reader->loader,
                        kl_terrain_write_foundations(terrain, allocator, kl_terrain_cells(terrain), tops));
    kl_free(allocator, tops);
}

/* Where the tile is not found, as while its tileset's file is missing, its properties stay, so that saving keeps it. */
static kilim_cell read_water_tile(const land_reader *reader)
{
    int id = read_int(reader, KL_LAND_WATER_TILE, -1, 0, KILIM_CELL_GID);
    int number = read_int(reader, KL_LAND_WATER_TILESET_NUMBER, 1, 1, INT_MAX);
    const kilim_property *named = find(reader, KL_LAND_WATER_TILESET);
    const char *name = named ? named->text : "";
    if (id < 0 || !kl_loader_ok(reader->loader)) return 0;
    for (size_t i = 0; i < reader->map->tilesets.count; i++) {
        const kilim_tileset *tileset = reader->map->tilesets.items[i];
        if (strcmp(tileset->info.name, name) != 0 || --number) continue;
        kilim_cell cell = tileset->info.first_gid + (uint32_t)id;
        const kilim_tile *tile = cell <= KILIM_CELL_GID ? kilim_map_find_tile(reader->map, cell) : NULL;
        if (!tile || tile->tileset != tileset) break;
        drop(reader, KL_LAND_WATER_TILE, KL_LAND_WATER_TILESET_NUMBER);
        return cell;
    }
    kl_loader_warn(reader->loader, node_of(reader, KL_LAND_WATER_TILE), KILIM_ERROR_FORMAT,
                   "the water is plain blue, since the map has no tileset \"%s\" with a tile %d", name, id);
    return 0;
}

static bool has_land(const land_reader *reader)
{
    const kilim_property *version = find(reader, KL_LAND_VERSION);
    if (version && version->integer != KL_LAND_FORMAT)
        FAIL(reader, KL_LAND_VERSION, KILIM_ERROR_FORMAT, "is version %" PRId64 "; this Kilim reads version %d",
             version->integer, KL_LAND_FORMAT);
    if (!version && find_own(reader, KL_LAND_HEIGHTS))
        FAIL(reader, KL_LAND_HEIGHTS, KILIM_ERROR_FORMAT, "needs its version, in the int property %s",
             kl_land_properties[KL_LAND_VERSION].name);
    return version && kl_loader_ok(reader->loader);
}

void kl_read_land(kl_loader *loader, const kl_node *root, kilim_map *map)
{
    const land_reader *reader = &(land_reader){loader, root, map};
    if (!kl_loader_ok(loader) || !has_land(reader)) return;
    kilim_terrain_desc desc = {0};
    desc.level_height = read_int(reader, KL_LAND_LEVEL_HEIGHT, 0, 1, map->info.grid.tile_height / 2);
    desc.water_level = read_int(reader, KL_LAND_WATER_LEVEL, 0, 0, KILIM_HEIGHT_MAX);
    desc.water_tile = read_water_tile(reader);
    const kilim_property *color = find(reader, KL_LAND_FOUNDATION_COLOR);
    if (color) desc.foundation_color = color->color;

    kilim_error error;
    const kl_node *node = node_of(reader, KL_LAND_VERSION);
    if (kl_check_land(map, NULL))
        kl_node_spend(node, KL_LIMIT_CELLS, (uint64_t)map->info.grid.width * (uint64_t)map->info.grid.height);
    if (kl_loader_ok(loader) && !kilim_map_set_terrain(map, &desc, &error))
        kl_node_fail(node, error.code == KILIM_ERROR_ARGUMENT ? KILIM_ERROR_FORMAT : error.code, "%s", error.message);
    if (!kl_loader_ok(loader)) return;
    read_heights(reader, map->terrain);
    read_foundations(reader, map->terrain);
    if (!kl_loader_ok(loader)) return;
    kl_terrain_measure(map->terrain, kl_terrain_cells(map->terrain));
    drop(reader, KL_LAND_FOUNDATION_COLOR, KL_LAND_WATER_LEVEL);
}
