/* From a map's land to properties. */
#include "format/base64.h"
#include "format/deflater.h"
#include "format/heights.h"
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

static const char *encode(kl_writer *writer, const kl_bytes *packed)
{
    char size[32];
    size_t length =
        (size_t)snprintf(size, sizeof size, "%dx%d ", writer->map->info.grid.width, writer->map->info.grid.height);
    char *text = kl_writer_allocate(writer, length + (packed->count + 2) / 3 * 4 + 1, 1);
    if (!text) return "";
    kl_base64 state = {0};
    memcpy(text, size, length + 1);
    length += kl_base64_encode(&state, (const unsigned char *)packed->items, packed->count, text + length);
    text[length + kl_base64_finish(&state, text + length)] = 0;
    return text;
}

static const char *pack(kl_writer *writer, const uint8_t *bytes, size_t count)
{
    packing job = {.writer = writer};
    kl_deflater deflater = {.compression = KL_ZLIB, .allocator = writer->allocator, .take = take, .context = &job};
    kl_writer_check(writer, kl_deflater_start(&deflater, -1, count) && kl_deflate(&deflater, bytes, count, true));
    kl_deflater_clear(&deflater);
    const char *text = kl_writer_ok(writer) ? encode(writer, &job.packed) : "";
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
    const char *text = pack(writer, tops, count);
    kl_free(writer->allocator, tops);
    return text;
}

static kilim_property *add(kilim_property **end, kl_land_key key)
{
    **end = kl_land_properties[key];
    return (*end)++;
}

/* By its tileset's name, since Tiled renumbers gids and knows of none in a property. */
static void add_water_tile(const kilim_map *map, const kilim_tile *tile, kilim_property **end)
{
    const char *name = tile->tileset->info.name;
    int number = 1;
    for (size_t i = 0; map->tilesets.items[i] != tile->tileset; i++)
        number += strcmp(map->tilesets.items[i]->info.name, name) == 0;
    add(end, KL_LAND_WATER_TILE)->integer = tile->id;
    add(end, KL_LAND_WATER_TILESET)->text = name;
    if (number > 1 ||
        kilim_properties_find(map->info.properties, kl_land_properties[KL_LAND_WATER_TILESET_NUMBER].name))
        add(end, KL_LAND_WATER_TILESET_NUMBER)->integer = number;
}

size_t kl_save_land(kl_writer *writer, kilim_property properties[KL_LAND_KEY_COUNT])
{
    const kl_terrain *terrain = writer->map->terrain;
    if (!terrain) return 0;
    kl_writer_spend_cells(writer, terrain->width, terrain->height);
    kilim_property *end = properties;
    add(&end, KL_LAND_FOUNDATION_COLOR)->color = terrain->desc.foundation_color;
    if (has_foundations(terrain)) add(&end, KL_LAND_FOUNDATIONS)->text = pack_foundations(writer, terrain);
    add(&end, KL_LAND_HEIGHTS)->text = pack(writer, terrain->heights, kl_terrain_corner_count(terrain));
    add(&end, KL_LAND_LEVEL_HEIGHT)->integer = terrain->desc.level_height;
    add(&end, KL_LAND_VERSION)->integer = KL_LAND_FORMAT;
    add(&end, KL_LAND_WATER_LEVEL)->integer = terrain->desc.water_level;
    const kilim_tile *water = kilim_map_find_tile(writer->map, terrain->desc.water_tile);
    if (water) add_water_tile(writer->map, water, &end);
    return (size_t)(end - properties);
}
