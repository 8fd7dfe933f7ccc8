/* Loading ends here and not with the formats, since a map that serves as an image has to be drawn. */
#include "load/map_picture.h"
#include "map/map.h"

/* False without memory. */
static bool start_wrapping(kilim_map *map)
{
    kl_map_read_wrap(map);
    kilim_error cause, warning;
    if (kl_check_wrap(map, map->asks_wrap[0], map->asks_wrap[1], &cause)) return true;
    kl_error_set(&warning, KILIM_ERROR_FORMAT, map->info.path, 0, "ignored kilim:wrap_x and kilim:wrap_y: %s",
                 cause.message);
    return kl_store_warn(map->store, KILIM_WARNING_BAD_VALUE, &warning, "");
}

static kilim_map *load(const char *path, const void *data, size_t size, const kilim_load_options *options,
                       kilim_error *error)
{
    kilim_map *map = kl_load(path, data, size, options, kl_paint_map, error);
    if (!map || (start_wrapping(map) && kl_map_place_objects(map) && kl_map_set_baseline(map))) return map;
    kilim_map_destroy(map);
    kl_fail_memory(error);
    return NULL;
}

kilim_map *kilim_map_load(const char *path, const kilim_load_options *options, kilim_error *error)
{
    if (path) return load(path, NULL, 0, options, error);
    kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "there is no path to load a map from");
    return NULL;
}

kilim_map *kilim_map_load_memory(const void *data, size_t size, const char *path, const kilim_load_options *options,
                                 kilim_error *error)
{
    return load(path ? path : "", data ? data : "", data ? size : 0, options, error);
}
