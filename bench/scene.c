#include "bench/scene.h"

#include "bench/must.h"

#include <math.h>

GPtrArray *visible_tile_layers(const kilim_map *map)
{
    GPtrArray *layers = g_ptr_array_new();
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        const kilim_layer_info *info = kilim_layer_get_info(layer);
        if (info->kind == KILIM_LAYER_TILES && info->visible) g_ptr_array_add(layers, layer);
    }
    return layers;
}

static bench_kind kind_of(const kilim_map *map)
{
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    if ((double)grid->width * grid->height > 1e6) return KIND_LARGE;
    if (grid->orientation != KILIM_ORTHOGONAL) return KIND_SLANTED;
    g_autoptr(GPtrArray) layers = visible_tile_layers(map);
    return layers->len > 3 ? KIND_DEEP : KIND_PLAIN;
}

bench_scene open_scene(const char *argument)
{
    g_auto(GStrv) parts = g_regex_split_simple("@(-?[0-9]{1,9}),(-?[0-9]{1,9})$", argument, 0, 0);
    const char *path = parts[0] ? parts[0] : "";
    kilim_error error;
    bench_scene scene = {.path = g_canonicalize_filename(path, NULL),
                         .name = g_filename_display_basename(path),
                         .map = kilim_map_load(path, NULL, &error)};
    must(scene.map, error.message);
    scene.kind = kind_of(scene.map);
    if (g_strv_length(parts) > 2) {
        scene.middle = (kilim_point){g_ascii_strtod(parts[1], NULL) + FRAME_WIDTH / 2.0,
                                     g_ascii_strtod(parts[2], NULL) + FRAME_HEIGHT / 2.0};
    } else {
        /* A little off the middle, since a camera seldom lines up with the cells. */
        kilim_rect bounds = kilim_map_get_bounds(scene.map, KILIM_BOUNDS_GRID);
        scene.middle = (kilim_point){floor(bounds.x + bounds.width / 2) + 5, floor(bounds.y + bounds.height / 2) + 3};
    }
    return scene;
}

void close_scene(bench_scene *scene)
{
    kilim_map_destroy(scene->map);
    g_free(scene->path);
    g_free(scene->name);
}
