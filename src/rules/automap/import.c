/* Describing an object of a rule map in the terms of another map, which shares no memory with it. */
#include "rules/automap/run.h"

#include <string.h>

static bool copy_properties(kilim_object *model, const kilim_properties *from, kilim_error *error)
{
    kl_store *store = model->info.layer->map->store;
    for (size_t i = 0; i < kilim_properties_count(from); i++) {
        const kilim_property *property = kilim_properties_at(from, i);
        kl_loose_property copy;
        if (!kl_property_prepare(store, model->info.properties, property, &copy, error)) return false;
        bool is_set = !copy.value.name || kl_properties_swap(store, &model->info.properties, property->name, &copy);
        kl_block_release(store, copy.value.name);
        if (!is_set) return kl_fail_memory(error);
    }
    return true;
}

/* The map gets one copy of each class's defaults, which lasts as long as it does. */
static bool inherit_class_defaults(kilim_object *model, const kilim_properties *from, kilim_error *error)
{
    const kilim_properties *original = from ? from->inherited[KL_CLASS_SLOT] : NULL;
    if (!original) return true;
    kilim_map *map = model->info.layer->map;
    kl_store *store = map->store;
    kl_key name = kl_text_key(model->info.class_name);
    const kilim_properties *defaults = kl_table_get(&store->class_defaults, name);
    if (!defaults) {
        defaults = kilim_properties_create(map, original->items, original->count, error);
        if (!defaults) return false;
        if (!kl_table_put(&store->class_defaults, &store->allocator, name, kl_unconst(defaults))) {
            kilim_properties_destroy(map, defaults);
            return kl_fail_memory(error);
        }
    }
    kilim_properties *own = kl_properties_edit(store, &model->info.properties);
    if (own) own->inherited[KL_CLASS_SLOT] = defaults;
    return own || kl_fail_memory(error);
}

bool kl_object_import(kilim_object *model, const kilim_object *original, kilim_layer *layer, kilim_cell cell,
                      kilim_error *error)
{
    kl_store *store = layer->map->store;
    const kilim_object_info *from = &original->info;
    *model = (kilim_object){.info = *from, .origin = {.gid = cell & KILIM_CELL_GID, .hidden = !from->visible}};
    kilim_object_info *info = &model->info;
    info->layer = layer;
    info->template_path = "";
    info->properties = NULL;
    info->name = kl_text_create(store, from->name);
    info->class_name = kl_text_create(store, from->class_name);
    info->points =
        from->point_count ? kl_block_create(store, from->points, from->point_count, sizeof *from->points) : NULL;
    info->text = from->text ? kl_copy_object_text(store, from->text) : NULL;
    info->tile = kilim_map_find_tile(layer->map, cell);
    kl_tile_retain(info->tile);

    bool has_all =
        info->name && info->class_name && (info->points || !from->point_count) && (info->text || !from->text);
    const kilim_object_info *template = original->origin.base;
    if ((has_all || kl_fail_memory(error)) && (!template || copy_properties(model, template->properties, error)) &&
        copy_properties(model, from->properties, error) && inherit_class_defaults(model, from->properties, error))
        return true;
    kl_object_end_import(model);
    return false;
}

void kl_object_end_import(kilim_object *model)
{
    kl_store *store = model->info.layer->map->store;
    kl_properties_destroy(store, model->info.properties);
    kl_object_release_values(store, model);
}
