#include "edit/document/layers.h"

void keep_objects_in_map(const kilim_map *map, GPtrArray *objects)
{
    if (!objects->len) return;
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < objects->len; i++) g_hash_table_add(wanted, objects->pdata[i]);
    g_ptr_array_set_size(objects, 0);
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));)
        for (size_t i = 0; i < kilim_layer_object_count(layer); i++)
            if (g_hash_table_contains(wanted, kilim_layer_object_at(layer, i)))
                g_ptr_array_add(objects, kilim_layer_object_at(layer, i));
}

bool layer_shows(const kilim_layer *layer)
{
    while (layer && kilim_layer_get_info(layer)->visible) layer = kilim_layer_get_info(layer)->parent;
    return !layer;
}

bool layer_is_locked(const kilim_layer *layer)
{
    while (layer && !kilim_layer_get_info(layer)->locked) layer = kilim_layer_get_info(layer)->parent;
    return layer != NULL;
}

const char *layer_obstacle(const kilim_layer *layer)
{
    return !layer_shows(layer) ? "The layer is hidden" : layer_is_locked(layer) ? "The layer is locked" : NULL;
}

kilim_layer *layer_in(const kilim_map *map, const kilim_layer *group, size_t index)
{
    return group ? kilim_layer_child_at(group, index) : kilim_map_layer_at(map, index);
}

size_t layer_index(const kilim_map *map, const kilim_layer *layer)
{
    size_t index = 0;
    while (layer_in(map, kilim_layer_get_info(layer)->parent, index) != layer) index++;
    return index;
}
