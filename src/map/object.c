#include "map/map.h"

#include <string.h>

kilim_object *kl_object_add(kilim_layer *layer)
{
    const kilim_allocator *allocator = &layer->map->store->allocator;
    if (!KL_RESERVE(allocator, layer->objects, layer->objects.count + 1)) return NULL;
    kilim_object *object = kl_allocate(allocator, 1, sizeof *object);
    if (!object) return NULL;
    *object = (kilim_object){
        .info = {.name = "", .class_name = "", .template_path = "", .layer = layer, .opacity = 1, .visible = true}};
    return layer->objects.items[layer->objects.count++] = object;
}

size_t kilim_layer_object_count(const kilim_layer *layer)
{
    return layer && layer->info.kind == KILIM_LAYER_OBJECTS ? layer->objects.count : 0;
}

kilim_object *kilim_layer_object_at(const kilim_layer *layer, size_t index)
{
    return index < kilim_layer_object_count(layer) ? layer->objects.items[index] : NULL;
}

/* By name where there is one, else by id. */
static kilim_object *find_object(const kilim_map *map, const char *name, int id)
{
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        for (size_t i = 0; i < kilim_layer_object_count(layer); i++) {
            kilim_object *object = layer->objects.items[i];
            if (name ? strcmp(object->info.name, name) == 0 : object->info.id == id) return object;
        }
    }
    return NULL;
}

kilim_object *kilim_map_find_object(const kilim_map *map, const char *name)
{
    return name ? find_object(map, name, 0) : NULL;
}

kilim_object *kilim_map_find_object_by_id(const kilim_map *map, int id)
{
    return id ? find_object(map, NULL, id) : NULL;
}

const kilim_object_info *kilim_object_get_info(const kilim_object *object)
{
    return object ? &object->info : NULL;
}

kilim_cell kilim_object_get_cell(const kilim_object *object)
{
    if (!object || object->info.shape != KILIM_SHAPE_TILE) return 0;
    const kilim_object_info *info = &object->info;
    uint32_t gid = info->tile ? kilim_map_cell_of(info->layer->map, info->tile) : object->origin.gid;
    return gid ? gid | info->flips : 0;
}

bool kilim_object_set_visible(kilim_object *object, bool visible)
{
    if (!object) return false;
    if (object->info.visible == visible) return true;
    object->info.visible = visible;
    kl_layer_touch_spot(object->info.layer, &object->spot);
    return true;
}
