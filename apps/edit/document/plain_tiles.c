#include "edit/document/plain_tiles.h"

#include <string.h>

/* Its one colour, or 0 where it has several. */
static int color_of(const kilim_wang_set *set, const kilim_wang_tile *tile)
{
    int first = set->type == KILIM_WANG_CORNER;
    for (int i = first; i < 8; i += set->type == KILIM_WANG_MIXED ? 1 : 2)
        if (tile->colors[i] != tile->colors[first]) return 0;
    return tile->colors[first];
}

/* The ids of the transitions and of the later frames. */
static GHashTable *unfit_ids(const kilim_tileset *tileset)
{
    g_autoptr(GHashTable) unfit = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);
    for (size_t i = 0; i < kilim_tileset_wang_set_count(tileset); i++) {
        const kilim_wang_set *set = kilim_tileset_wang_set_at(tileset, i);
        for (const kilim_wang_tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++)
            if (!color_of(set, tile)) g_hash_table_add(unfit, g_memdup2(&tile->tile_id, sizeof tile->tile_id));
    }
    for (size_t i = 0; i < kilim_tileset_tile_count(tileset); i++) {
        const kilim_tile *tile = kilim_tileset_tile_at(tileset, i);
        for (size_t k = 0; k < tile->frame_count; k++)
            if (tile->frames[k].tile_id != tile->id)
                g_hash_table_add(unfit, g_memdup2(&tile->frames[k].tile_id, sizeof tile->id));
    }
    return g_steal_pointer(&unfit);
}

GArray *plain_tiles(const kilim_map *map)
{
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(kilim_cell));
    guint animated = 0;
    for (size_t i = 0; i < kilim_map_tileset_count(map); i++) {
        const kilim_tileset *tileset = kilim_map_tileset_at(map, i);
        g_autoptr(GHashTable) unfit = unfit_ids(tileset);
        for (size_t k = 0; k < kilim_tileset_tile_count(tileset); k++) {
            const kilim_tile *tile = kilim_tileset_tile_at(tileset, k);
            bool is_flat = tile->source.height <= kilim_map_get_info(map)->grid.tile_height * 5 / 4;
            kilim_cell cell = kilim_map_cell_of(map, tile);
            if (cell && tile->image && is_flat && !g_hash_table_contains(unfit, &tile->id))
                g_array_insert_val(tiles, tile->frame_count ? animated++ : tiles->len, cell);
        }
    }
    return tiles;
}

GArray *corner_terrains(const kilim_map *map)
{
    GArray *terrains = g_array_new(FALSE, FALSE, sizeof(kilim_wang_brush));
    for (size_t i = 0; i < kilim_map_tileset_count(map); i++) {
        kilim_wang_brush terrain = {.tileset = kilim_map_tileset_at(map, i)};
        for (size_t k = 0; (terrain.set = kilim_tileset_wang_set_at(terrain.tileset, k)); k++)
            for (terrain.color = 1; terrain.color <= (int)terrain.set->color_count; terrain.color++)
                if (terrain.set->type != KILIM_WANG_EDGE) g_array_append_val(terrains, terrain);
    }
    return terrains;
}

kilim_wang_brush guess_terrain(const kilim_map *map, const char *words)
{
    g_autoptr(GArray) terrains = corner_terrains(map);
    g_auto(GStrv) list = g_strsplit(words, " ", 0);
    for (char **word = list; *word; word++) {
        for (guint i = 0; i < terrains->len; i++) {
            g_autofree char *name = g_ascii_strdown(terrain_name(g_array_index(terrains, kilim_wang_brush, i)), -1);
            if (strstr(name, *word)) return g_array_index(terrains, kilim_wang_brush, i);
        }
    }
    return (kilim_wang_brush){0};
}

kilim_cell guess_water_tile(const kilim_map *map)
{
    const kilim_tile *tile = kilim_map_find_tile_by_class(map, "water");
    kilim_wang_brush water = guess_terrain(map, "water shallow lake sea");
    for (size_t i = 0; !tile && water.set && i < water.set->tile_count; i++)
        if (color_of(water.set, &water.set->tiles[i]) == water.color)
            tile = kilim_tileset_find_tile(water.tileset, water.set->tiles[i].tile_id);
    return tile ? kilim_map_cell_of(map, tile) : 0;
}

bool tile_is_opaque_at(const kilim_tile *tile, double x, double y)
{
    if (!tile->image || x < 0 || y < 0 || x >= tile->source.width || y >= tile->source.height) return false;
    const kilim_image_info *image = kilim_image_get_info(tile->image);
    size_t pixel = (size_t)(tile->source.y + (int)y) * (size_t)image->width + (size_t)(tile->source.x + (int)x);
    return ((const uint8_t *)image->pixels)[4 * pixel + 3] > 230;
}
