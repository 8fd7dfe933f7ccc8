/* From a map's properties to its land. */
#include "format/tiled/heights.h"

#include "base/number.h"
#include "format/codec/base64.h"
#include "format/codec/inflater.h"
#include "format/tiled/tiled.h"
#include "map/terrain.h"

#include <inttypes.h>
#include <string.h>

enum {
    ZLIB_BEST_RATIO = 1032, /* of bytes to compressed bytes */
    MOST_UNSTATED_CELLS = 1 << 20
};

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

#define IGNORE(reader, key, format, ...)                                                                         \
    kl_loader_flag((reader)->loader, node_of(reader, key), KILIM_WARNING_BAD_VALUE, "ignored %s, which " format, \
                   kl_land_properties[key].name, __VA_ARGS__)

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
    IGNORE(reader, key, "is of type %s; it must be %s", kl_property_type_names[found->type],
           kl_property_type_names[type]);
    return NULL;
}

static void drop(const land_reader *reader, kl_land_key key)
{
    const kilim_property *found = find_own(reader, key);
    if (found) kl_drop_property(reader->loader, &reader->map->info.properties, found);
}

/* -1 where it is absent or wrong. */
static int read_int(const land_reader *reader, kl_land_key key, int low, int high)
{
    const kilim_property *found = find(reader, key);
    if (!found) return -1;
    if (found->integer >= low && found->integer <= high) return (int)found->integer;
    IGNORE(reader, key, "is %" PRId64 "; it must be from %d to %d", found->integer, low, high);
    return -1;
}

/* 0 where it is absent or wrong. */
static int take_int(const land_reader *reader, kl_land_key key, int low, int high)
{
    int value = read_int(reader, key, low, high);
    if (value >= 0) drop(reader, key);
    return kl_max(value, 0);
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

/* A byte for each corner or cell of some land, still packed. */
typedef struct packed_bytes {
    int width, height; /* in cells */
    size_t count;
    const char *text; /* NULL where the property is absent or wrong */
} packed_bytes;

/* The text is a size in cells, a space, and the bytes as Tiled packs a layer: zlib, then base64. */
static packed_bytes find_bytes(const land_reader *reader, kl_land_key key)
{
    const kilim_property *found = find(reader, key);
    if (!found) return (packed_bytes){0};
    const char *text = found->text;
    int64_t width, height, extra = key == KL_LAND_HEIGHTS;
    if (!kl_scan_integer(&text, &width) || *text++ != 'x' || !kl_scan_integer(&text, &height) || width < 1 ||
        height < 1 || width > KL_MAX_LAND_SIDE || height > KL_MAX_LAND_SIDE) {
        IGNORE(reader, key, "does not begin with a size, such as %dx%d", reader->map->info.grid.width,
               reader->map->info.grid.height);
        return (packed_bytes){0};
    }
    size_t count = (size_t)((width + extra) * (height + extra));
    if (count / ZLIB_BEST_RATIO <= strlen(text)) return (packed_bytes){(int)width, (int)height, count, text};
    IGNORE(reader, key, "%s", "holds fewer values than its size says");
    return (packed_bytes){0};
}

static bool read_bytes(const land_reader *reader, kl_land_key key, packed_bytes packed, uint8_t *bytes)
{
    const char *fault = NULL;
    if (unpack(&reader->loader->store->allocator, packed.text, bytes, packed.count, &fault) == KILIM_ERROR_MEMORY)
        kl_loader_check(reader->loader, false);
    if (fault) IGNORE(reader, key, "%s", fault);
    return !fault && kl_loader_ok(reader->loader);
}

/* Land of the size that the heights state. NULL where there are none, and after a fault. */
static kl_terrain *read_heights(const land_reader *reader)
{
    const kilim_allocator *allocator = &reader->loader->store->allocator;
    packed_bytes heights = find_bytes(reader, KL_LAND_HEIGHTS);
    if (!heights.text) return NULL;
    kl_terrain *land =
        kl_loader_check_block(reader->loader, kl_terrain_create(heights.width, heights.height, allocator));
    kilim_error error;
    if (land && read_bytes(reader, KL_LAND_HEIGHTS, heights, land->heights)) {
        if (kl_check_steps(land->heights, heights.width + 1, heights.height + 1, KILIM_ERROR_FORMAT, NULL, &error)) {
            drop(reader, KL_LAND_HEIGHTS);
            return land;
        }
        IGNORE(reader, KL_LAND_HEIGHTS, "has an impossible step: %s", error.message);
    }
    kl_terrain_destroy(land, allocator);
    return NULL;
}

static void read_foundations(const land_reader *reader, kl_terrain *land)
{
    const kilim_allocator *allocator = &reader->loader->store->allocator;
    packed_bytes tops = find_bytes(reader, KL_LAND_FOUNDATIONS);
    if (!tops.text) return;
    if (tops.width != land->width || tops.height != land->height) {
        IGNORE(reader, KL_LAND_FOUNDATIONS, "is for %dx%d cells, while the heights are for %dx%d", tops.width,
               tops.height, land->width, land->height);
        return;
    }
    uint8_t *bytes = kl_loader_check_block(reader->loader, kl_allocate(allocator, tops.count, 1));
    if (bytes && read_bytes(reader, KL_LAND_FOUNDATIONS, tops, bytes)) {
        kl_loader_check(reader->loader, kl_terrain_write_foundations(land, allocator, kl_terrain_cells(land), bytes));
        drop(reader, KL_LAND_FOUNDATIONS);
    }
    kl_free(allocator, bytes);
}

/* Where the tile is not found, as while its tileset's file is missing, its properties stay, so that saving keeps it. */
static kilim_cell read_water_tile(const land_reader *reader)
{
    int id = read_int(reader, KL_LAND_WATER_TILE, 0, KILIM_CELL_GID);
    bool is_numbered = find_own(reader, KL_LAND_WATER_TILESET_NUMBER);
    int number = is_numbered ? read_int(reader, KL_LAND_WATER_TILESET_NUMBER, 1, INT_MAX) : 1;
    const kilim_property *named = find(reader, KL_LAND_WATER_TILESET);
    const char *name = named ? named->text : "";
    if (id < 0 || number < 0 || (!named && find_own(reader, KL_LAND_WATER_TILESET))) return 0;
    for (size_t i = 0; i < reader->map->tilesets.count; i++) {
        const kilim_tileset *tileset = reader->map->tilesets.items[i];
        if (strcmp(tileset->info.name, name) != 0 || --number) continue;
        kilim_cell cell = tileset->info.first_gid + (uint32_t)id;
        const kilim_tile *tile = cell <= KILIM_CELL_GID ? kilim_map_find_tile(reader->map, cell) : NULL;
        if (!tile || tile->tileset != tileset) break;
        for (kl_land_key key = KL_LAND_WATER_TILE; key <= KL_LAND_WATER_TILESET_NUMBER; key++) drop(reader, key);
        return cell;
    }
    kl_loader_warn(reader->loader, node_of(reader, KL_LAND_WATER_TILE), KILIM_ERROR_FORMAT,
                   "the water is plain blue, since the map has no tileset \"%s\" with a tile %d", name, id);
    return 0;
}

/* Land takes memory and time for each cell, also where it is level. A file's heights bound that by their own size, so
 * only so much may be added to them: after a resize, or where there are none. */
static bool is_affordable(const land_reader *reader)
{
    const kilim_property *heights = find_own(reader, KL_LAND_HEIGHTS);
    const kilim_grid *grid = &reader->map->info.grid;
    uint64_t cells = (uint64_t)grid->width * (uint64_t)grid->height;
    uint64_t stated = heights ? (uint64_t)strlen(heights->text) * ZLIB_BEST_RATIO : 0;
    uint64_t unstated = reader->loader->unstated_land + (cells > stated ? cells - stated : 0);
    if (unstated > MOST_UNSTATED_CELLS) return false;
    reader->loader->unstated_land = unstated;
    return true;
}

static bool has_land(const land_reader *reader)
{
    const kilim_property *version = find(reader, KL_LAND_VERSION);
    kilim_error error;
    if (!find_own(reader, KL_LAND_VERSION) && find_own(reader, KL_LAND_HEIGHTS))
        IGNORE(reader, KL_LAND_HEIGHTS, "needs its version, in the int property %s",
               kl_land_properties[KL_LAND_VERSION].name);
    else if (version && version->integer != KL_LAND_FORMAT)
        IGNORE(reader, KL_LAND_VERSION, "is version %" PRId64 "; this Kilim reads version %d", version->integer,
               KL_LAND_FORMAT);
    else if (version && !kl_check_land(reader->map, &error))
        IGNORE(reader, KL_LAND_VERSION, "does not suit this map: %s", error.message);
    else if (version && !is_affordable(reader))
        IGNORE(reader, KL_LAND_VERSION, "asks for over %d cells of land that %s does not describe", MOST_UNSTATED_CELLS,
               kl_land_properties[KL_LAND_HEIGHTS].name);
    else
        return version != NULL;
    return false;
}

static kilim_terrain_desc read_settings(const land_reader *reader)
{
    kilim_terrain_desc desc = {0};
    desc.level_height = take_int(reader, KL_LAND_LEVEL_HEIGHT, 1, reader->map->info.grid.tile_height / 2);
    desc.water_level = take_int(reader, KL_LAND_WATER_LEVEL, 0, KILIM_HEIGHT_MAX);
    desc.water_tile = read_water_tile(reader);
    const kilim_property *color = find(reader, KL_LAND_FOUNDATION_COLOR);
    if (color) desc.foundation_color = color->color;
    if (color && memcmp(&color->color, &(kilim_color){0}, sizeof color->color) != 0)
        drop(reader, KL_LAND_FOUNDATION_COLOR);
    return desc;
}

void kl_read_land(kl_loader *loader, const kl_node *root, kilim_map *map)
{
    const land_reader *reader = &(land_reader){loader, root, map};
    const kilim_grid *grid = &map->info.grid;
    if (!kl_loader_ok(loader) || !has_land(reader) ||
        !kl_node_spend(node_of(reader, KL_LAND_VERSION), KL_LIMIT_CELLS,
                       (uint64_t)grid->width * (uint64_t)grid->height))
        return;
    drop(reader, KL_LAND_VERSION);
    kilim_terrain_desc desc = read_settings(reader);
    kl_terrain *land = read_heights(reader);
    if (!land) land = kl_terrain_create(grid->width, grid->height, &loader->store->allocator);
    if (!kl_loader_check_block(loader, land)) return;
    read_foundations(reader, land);
    kl_terrain_measure(land, kl_terrain_cells(land));
    kl_place_land(loader, root, node_of(reader, KL_LAND_HEIGHTS), land, map);
    if (kl_loader_ok(loader)) kilim_map_set_terrain(map, &desc, &loader->error);
}
