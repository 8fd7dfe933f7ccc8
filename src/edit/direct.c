/* The direct changes that have many parts. Each is an edit in a history of its own, which takes back the parts that
 * were done if a later one fails, and is then thrown away. */
#include "edit/history.h"

static kilim_history *begin(kilim_layer *layer, kilim_error *error)
{
    if (layer) return kilim_history_create(layer->map, error);
    kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "the layer is NULL");
    return NULL;
}

static bool end(kilim_history *history, bool succeeded)
{
    kilim_history_destroy(history);
    return succeeded;
}

bool kilim_map_resize(kilim_map *map, int width, int height, kilim_coord offset, kilim_error *error)
{
    kilim_history *history = kilim_history_create(map, error);
    return history && end(history, kilim_edit_resize(history, width, height, offset, error));
}

bool kilim_map_set_tile_size(kilim_map *map, int width, int height, kilim_error *error)
{
    kilim_history *history = kilim_history_create(map, error);
    return history && end(history, kilim_edit_set_tile_size(history, width, height, error));
}

bool kilim_layer_stamp(kilim_layer *layer, kilim_coord at, const kilim_pattern *pattern, kilim_error *error)
{
    kilim_history *history = begin(layer, error);
    return history && end(history, kilim_edit_stamp(history, layer, at, pattern, error));
}

bool kilim_layer_fill_rectangle(kilim_layer *layer, kilim_area area, const kilim_pattern *pattern, kilim_error *error)
{
    kilim_history *history = begin(layer, error);
    return history && end(history, kilim_edit_fill_rectangle(history, layer, area, pattern, error));
}

bool kilim_layer_flood_fill(kilim_layer *layer, kilim_coord start, kilim_area within, const kilim_pattern *pattern,
                            kilim_error *error)
{
    kilim_history *history = begin(layer, error);
    return history && end(history, kilim_edit_flood_fill(history, layer, start, within, pattern, error));
}
