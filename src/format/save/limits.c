/* Keeps a save from writing a file that would not load. */
#include "format/load.h"
#include "format/save/save.h"

/* The most bytes that a load needs for each thing, with room to spare. Too high a figure costs only a trial. */
enum {
    PER_TREE_BYTE = 8,
    PER_JSON_CELL = 24, /* a layer's text is held whole */
    PER_XML_CELL = 4,   /* for zstd's window */
    PER_CHUNK = 2048,
    PER_TILE = 1024, /* with what a tileset's file may say of it */
    PER_PIXEL = 24
};

static void count_layer(kl_writer *writer, const kilim_layer *layer)
{
    kl_writer_spend(writer, KL_LIMIT_LAYERS, 1);
    kl_writer_spend(writer, KL_LIMIT_OBJECTS, kilim_layer_object_count(layer));
}

void kl_writer_count_contents(kl_writer *writer)
{
    const kilim_map *map = writer->map;
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) count_layer(writer, layer);
    kl_writer_spend(writer, KL_LIMIT_TILESETS, map->tilesets.count);
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const kilim_tileset *tileset = map->tilesets.items[i];
        kl_writer_spend(writer, KL_LIMIT_TILES, tileset->tile_count);
        for (size_t n = 0; n < tileset->tile_count; n++)
            if (tileset->tiles[n].collision) count_layer(writer, tileset->tiles[n].collision);
    }
}

static uint64_t pixels_of(const kilim_image *image)
{
    return image ? (uint64_t)image->info.width * (uint64_t)image->info.height : 0;
}

bool kl_writer_is_near_limits(const kl_writer *writer)
{
    const kilim_map *map = writer->map;
    const uint64_t *used = writer->budget.used, *most = writer->budget.most;
    uint64_t pixels = 0, chunks = 0;
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        pixels += pixels_of(layer->info.image);
        if (layer->info.kind == KILIM_LAYER_TILES) chunks += layer->cells.count;
    }
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const kilim_tileset *tileset = map->tilesets.items[i];
        for (size_t n = 0; n < tileset->tile_count; n++)
            if (!n || tileset->tiles[n].image != tileset->tiles[n - 1].image)
                pixels += pixels_of(tileset->tiles[n].image);
    }
    uint64_t bytes = (writer->arena.total + writer->text_bytes) * PER_TREE_BYTE + chunks * PER_CHUNK +
                     used[KL_LIMIT_CELLS] * (writer->json ? PER_JSON_CELL : PER_XML_CELL) +
                     used[KL_LIMIT_TILES] * PER_TILE + pixels * PER_PIXEL;
    uint64_t files = kilim_map_file_count(map) + writer->image_names.count + 1;
    /* The figures above leave out what any load needs, which counts only under a limit that the caller has set. */
    const kilim_limits *own = &map->store->limits;
    return own->memory || own->file_bytes || bytes > most[KL_LIMIT_MEMORY] || pixels > most[KL_LIMIT_IMAGE_PIXELS] ||
           files > most[KL_LIMIT_FILES];
}

void kl_writer_try_loading(kl_writer *writer)
{
    const kl_store *store = writer->map->store;
    const kilim_load_options options = {.allocator = *writer->allocator,
                                        .reader = store->source.reader,
                                        .limits = store->limits,
                                        .confine_to = store->source.folder,
                                        .png_only = store->source.png_only};
    kilim_error error;
    kilim_map *map = kl_load(writer->path, writer->copy.items, writer->copy.count, &options, NULL, &error);
    if (!map && error.code == KILIM_ERROR_MEMORY)
        kl_writer_check(writer, false);
    else if (!map)
        kl_writer_fail(writer, error.code, "it would not load again: %s", kl_error_cause(&error));
    kilim_map_destroy(map);
}
