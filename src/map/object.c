#include "map/map.h"

#include <string.h>

kilim_object *kl_object_add(kilim_layer *layer)
{
    const kilim_allocator *allocator = &layer->map->store->allocator;
    kilim_object *object = kl_allocate(allocator, 1, sizeof *object);
    if (!object) return NULL;
    *object = (kilim_object){.info = KL_BLANK_OBJECT};
    object->info.layer = layer;
    kl_sequence_insert(&layer->objects, SIZE_MAX, &object->link);
    return object;
}

const kilim_text *kl_copy_object_text(kl_store *store, const kilim_text *text)
{
    size_t text_size = strlen(text->text) + 1, font_size = strlen(text->font_family) + 1;
    kilim_text *copy = kl_block_create(store, NULL, sizeof *copy + text_size + font_size, 1);
    if (!copy) return NULL;
    char *strings = (char *)(copy + 1);
    *copy = *text;
    copy->text = memcpy(strings, text->text, text_size);
    copy->font_family = memcpy(strings + text_size, text->font_family, font_size);
    return copy;
}

size_t kilim_layer_object_count(const kilim_layer *layer)
{
    return layer && layer->info.kind == KILIM_LAYER_OBJECTS ? layer->objects.count : 0;
}

kilim_object *kilim_layer_object_at(const kilim_layer *layer, size_t index)
{
    return index < kilim_layer_object_count(layer) ? KL_ITEM(kilim_object, kl_sequence_at(&layer->objects, index))
                                                   : NULL;
}

kilim_object *kilim_layer_next_object(const kilim_layer *layer, const kilim_object *previous)
{
    if (!previous) return kilim_layer_object_at(layer, 0);
    return previous->presence == KL_ATTACHED && previous->info.layer == layer ? kl_object_next(previous) : NULL;
}

/* By name where there is one, else by id. */
static kilim_object *find_object(const kilim_map *map, const char *name, int id)
{
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        for (kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object)) {
            if (name ? strcmp(object->info.name, name) == 0 : object->info.id == id) return object;
        }
    }
    return NULL;
}

kilim_object *kilim_map_find_object(const kilim_map *map, const char *name)
{
    kilim_object *object = name ? find_object(map, name, 0) : NULL;
    for (size_t i = 0; !object && i < kilim_map_member_count(map); i++)
        object = kilim_map_find_object(kilim_map_member_at(map, i), name);
    return object;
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
    kl_note_object(object, KL_NEW_VALUES);
    kl_layer_touch_actor(object->info.layer, &object->actor);
    return true;
}
