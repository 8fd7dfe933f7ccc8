/* Maps of any size, which repeat the tile layers of another. */
#include "bench/must.h"
#include "bench/scene.h"

static const kilim_tileset *copy_tileset(kilim_map *map, const kilim_tileset *tileset)
{
    const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
    if (*info->path) return kilim_map_load_tileset(map, info->path, NULL);
    if (!info->image) return NULL;
    kilim_tileset_desc desc = {.image = kilim_map_load_image(map, kilim_image_get_info(info->image)->path, NULL),
                               .tile_width = info->tile_width,
                               .tile_height = info->tile_height,
                               .margin = info->margin,
                               .spacing = info->spacing,
                               .tile_offset = info->tile_offset};
    return desc.image ? kilim_map_add_tileset(map, &desc, NULL) : NULL;
}

/* `copies` takes the first ids of the source's tilesets to those of the new map's. */
static kilim_cell copy_cell(kilim_map *map, const kilim_map *source, GHashTable *copies, kilim_cell cell)
{
    const kilim_tile *tile = kilim_map_find_tile(source, cell);
    if (!tile) return 0;
    const kilim_tileset_info *info = kilim_tileset_get_info(tile->tileset);
    guint first_gid = GPOINTER_TO_UINT(g_hash_table_lookup(copies, GUINT_TO_POINTER(info->first_gid)));
    if (!first_gid) {
        const kilim_tileset *copy = copy_tileset(map, tile->tileset);
        must(copy, "a map can be enlarged only if each tileset is a file, or a sheet whose image is one");
        first_gid = kilim_tileset_get_info(copy)->first_gid;
        g_hash_table_insert(copies, GUINT_TO_POINTER(info->first_gid), GUINT_TO_POINTER(first_gid));
    }
    return cell - info->first_gid + first_gid;
}

kilim_map *repeat_map(const kilim_map *source, bench_repeat repeat)
{
    int side = repeat.side, period = repeat.period;
    kilim_map_desc desc = {.grid = kilim_map_get_info(source)->grid, .allocator = repeat.allocator};
    int width = CLAMP(desc.grid.width, 1, period), height = CLAMP(desc.grid.height, 1, period);
    kilim_area patch = {(desc.grid.width - width) / 2, (desc.grid.height - height) / 2, width, height};
    desc.grid.width = desc.grid.height = side;
    kilim_error error;
    kilim_map *map = kilim_map_create(&desc, &error);
    must(map, error.message);

    g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) layers = visible_tile_layers(source);
    kilim_cell *block = g_new(kilim_cell, (size_t)(period * period));
    for (guint i = 0; i < layers->len; i++) {
        for (int at = 0; at < period * period; at++) {
            int x = patch.x + at % period % width, y = patch.y + at / period % height;
            block[at] = copy_cell(map, source, copies, kilim_layer_get_cell(layers->pdata[i], x, y));
        }
        kilim_layer *layer = kilim_map_add_layer(map, KILIM_LAYER_TILES, NULL, &error);
        must(layer, error.message);
        int step = period + (i ? repeat.upper_gap : 0);
        for (int y = 0; y < side; y += step)
            for (int x = 0; x < side; x += step)
                must(kilim_layer_write_cells(layer, (kilim_area){x, y, period, period}, block, &error), error.message);
    }
    g_free(block);
    return map;
}
