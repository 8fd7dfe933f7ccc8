/* From a map's land to properties. */
#include "format/tiled/heights.h"
#include "format/codec/base64.h"
#include "format/codec/deflater.h"
#include "map/terrain.h"

#include <stdio.h>
#include <string.h>

typedef struct packing {
    kl_writer *writer;
    kl_bytes packed;
} packing;

static void take(void *context, const unsigned char *bytes, size_t count)
{
    packing *job = context;
    kl_writer_check(job->writer, kl_bytes_append(&job->packed, job->writer->allocator, bytes, count));
}

static const char *encode(kl_writer *writer, const kl_terrain *terrain, const kl_bytes *packed)
{
    char size[32];
    size_t length = (size_t)snprintf(size, sizeof size, "%dx%d ", terrain->width, terrain->height);
    char *text = kl_writer_allocate(writer, length + (packed->count + 2) / 3 * 4 + 1, 1);
    if (!text) return "";
    kl_base64 state = {0};
    memcpy(text, size, length + 1);
    length += kl_base64_encode(&state, (const unsigned char *)packed->items, packed->count, text + length);
    text[length + kl_base64_finish(&state, text + length)] = 0;
    return text;
}

static const char *pack(kl_writer *writer, const kl_terrain *terrain, const uint8_t *bytes, size_t count)
{
    packing job = {.writer = writer};
    kl_deflater deflater = {.compression = KL_ZLIB, .allocator = writer->allocator, .take = take, .context = &job};
    kl_writer_check(writer, kl_deflater_start(&deflater, -1, count) && kl_deflate(&deflater, bytes, count, true));
    kl_deflater_clear(&deflater);
    const char *text = kl_writer_ok(writer) ? encode(writer, terrain, &job.packed) : "";
    kl_free(writer->allocator, job.packed.items);
    return text;
}

static bool has_foundations(const kl_terrain *terrain)
{
    for (int y = 0; y < terrain->height; y += KL_CHUNK_SIDE)
        for (int x = 0; x < terrain->width; x += KL_CHUNK_SIDE)
            if (kl_terrain_region(terrain, x, y)->foundations) return true;
    return false;
}

static const char *pack_foundations(kl_writer *writer, const kl_terrain *terrain)
{
    size_t count = (size_t)terrain->width * (size_t)terrain->height;
    uint8_t *tops = kl_allocate(writer->allocator, count, 1);
    if (!kl_writer_check(writer, tops != NULL)) return "";
    kl_terrain_read_foundations(terrain, kl_terrain_cells(terrain), tops);
    const char *text = pack(writer, terrain, tops, count);
    kl_free(writer->allocator, tops);
    return text;
}

/* Adds a property with no value yet. The map may have its own of that name, most often one that was wrong in its file.
 * That is kept in place of a default, and otherwise replaced with a warning. */
static kilim_property *add(kl_writer *writer, kl_saved_land *saved, kl_land_key key, bool is_default)
{
    const kilim_properties *set = writer->map->info.properties;
    const char *name = kl_land_properties[key].name;
    bool has_own = false;
    for (size_t i = 0; i < kilim_properties_count(set); i++)
        has_own |= strcmp(kilim_properties_at(set, i)->name, name) == 0;
    if (has_own && !is_default) kl_writer_warn(writer, "replaced the map's property %s by that of its land", name);
    kilim_property *property = &saved->properties[saved->count];
    saved->count += !(has_own && is_default);
    *property = kl_land_properties[key];
    return property;
}

/* By its tileset's name, since Tiled renumbers gids and knows of none in a property. */
static void add_water_tile(kl_writer *writer, kl_saved_land *saved, const kilim_tile *tile)
{
    const kilim_map *map = writer->map;
    const char *name = tile->tileset->info.name;
    int number = 1;
    for (size_t i = 0; map->tilesets.items[i] != tile->tileset; i++)
        number += strcmp(map->tilesets.items[i]->info.name, name) == 0;
    add(writer, saved, KL_LAND_WATER_TILE, false)->integer = tile->id;
    add(writer, saved, KL_LAND_WATER_TILESET, false)->text = name;
    if (number > 1 ||
        kilim_properties_find(map->info.properties, kl_land_properties[KL_LAND_WATER_TILESET_NUMBER].name))
        add(writer, saved, KL_LAND_WATER_TILESET_NUMBER, false)->integer = number;
}

/* Heights that nobody has placed or changed are saved as they were read, so that none are cut off on a guess. */
static const kl_terrain *choose_heights(kl_writer *writer, const kl_terrain *land)
{
    if (!land->unplaced || !kl_writer_ok(writer)) return land;
    kl_terrain *guessed = kl_terrain_fit(writer->map, land->unplaced, land->guess, &writer->error);
    bool unchanged = guessed && memcmp(guessed->heights, land->heights, kl_terrain_corner_count(land)) == 0 &&
                     strcmp(pack_foundations(writer, guessed), pack_foundations(writer, land)) == 0;
    kl_terrain_destroy(guessed, writer->allocator);
    return unchanged ? land->unplaced : land;
}

kl_saved_land kl_save_land(kl_writer *writer)
{
    const kl_terrain *land = writer->map->terrain;
    kl_saved_land saved = {0};
    if (!land) return saved;
    kl_writer_spend_cells(writer, land->width, land->height);
    const kl_terrain *heights = choose_heights(writer, land);
    const kilim_terrain_desc desc = land->desc, usual = kl_terrain_defaults(&writer->map->info.grid);
    bool is_grey = memcmp(&desc.foundation_color, &usual.foundation_color, sizeof(kilim_color)) == 0;
    add(writer, &saved, KL_LAND_FOUNDATION_COLOR, is_grey)->color = desc.foundation_color;
    if (has_foundations(heights))
        add(writer, &saved, KL_LAND_FOUNDATIONS, false)->text = pack_foundations(writer, heights);
    bool is_zero = true;
    for (size_t i = 0; is_zero && i < kl_terrain_corner_count(heights); i++) is_zero = !heights->heights[i];
    add(writer, &saved, KL_LAND_HEIGHTS, is_zero)->text =
        pack(writer, heights, heights->heights, kl_terrain_corner_count(heights));
    add(writer, &saved, KL_LAND_LEVEL_HEIGHT, desc.level_height == usual.level_height)->integer = desc.level_height;
    add(writer, &saved, KL_LAND_VERSION, false)->integer = KL_LAND_FORMAT;
    add(writer, &saved, KL_LAND_WATER_LEVEL, !desc.water_level)->integer = desc.water_level;
    const kilim_tile *water = kilim_map_find_tile(writer->map, desc.water_tile);
    if (water) add_water_tile(writer, &saved, water);
    saved.needs_marker = heights == land && land->lowest != land->highest;
    return saved;
}

void kl_save_land_marker(kl_writer *writer, kl_out_node *layers, int layer_id, int object_id)
{
    const kilim_grid *grid = &writer->map->info.grid;
    kl_out_node *layer = kl_put_element(writer, layers, "objectgroup");
    if (writer->json) {
        kl_put_text(writer, layer, "type", "objectgroup");
        kl_put_text(writer, layer, "draworder", "topdown");
        kl_put_integer(writer, layer, "opacity", 1);
        kl_put_integer(writer, layer, "x", 0);
        kl_put_integer(writer, layer, "y", 0);
    }
    kl_put_integer(writer, layer, "id", layer_id);
    kl_put_text(writer, layer, "name", KL_LAND_MARKER);
    kl_put_bool(writer, layer, "visible", false);

    kl_out_node *marker = kl_put_element(writer, kl_put_list(writer, layer, "objects", false), "object");
    kl_put_integer(writer, marker, "id", object_id);
    kl_put_text(writer, marker, "name", KL_LAND_MARKER);
    if (writer->json) kl_put_text(writer, marker, writer->class_key, "");
    kl_put_integer(writer, marker, "x", 0);
    kl_put_integer(writer, marker, "y", 0);
    kl_put_integer(writer, marker, "width", (int64_t)grid->width * grid->tile_height);
    kl_put_integer(writer, marker, "height", (int64_t)grid->height * grid->tile_height);
    if (writer->json) kl_put_integer(writer, marker, "rotation", 0);
    kl_put_bool(writer, marker, "visible", false);
}
