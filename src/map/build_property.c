/* Setting and removing the properties of maps, layers, objects and tiles. */
#include "map/build.h"

#include <string.h>

const kilim_properties **kl_owner_properties(kl_property_owner owner)
{
    if (owner.tile) return &owner.tile->properties;
    if (owner.object) return &owner.object->info.properties;
    return owner.layer ? &owner.layer->info.properties : &owner.map->info.properties;
}

bool kl_owner_prepare_property(kl_property_owner owner, const kilim_property *given, kl_loose_property *copy,
                               kilim_error *error)
{
    if (owner.layer && given && given->name && strcmp(given->name, KL_SORTING_PROPERTY) == 0)
        return KL_REFUSE(error, KL_SORTING_PROPERTY " is only for files: set the layer's sorting");
    if (owner.layer && given && given->name && strcmp(given->name, KL_FILTER_PROPERTY) == 0)
        return KL_REFUSE(error, KL_FILTER_PROPERTY " is only for files: set the layer's filter");
    return kl_property_prepare(owner.map->store, *kl_owner_properties(owner), given, copy, error);
}

bool kl_owner_swap_property(kl_property_owner owner, const char *name, kl_loose_property *other)
{
    if (!kl_properties_swap(owner.map->store, kl_owner_properties(owner), name, other)) return false;
    /* Properties can make things solid, and those that start with "kilim:" say how a tile sorts and stands. */
    if (owner.tile) kl_map_note_tile_change(owner.map, owner.tile, strncmp(name, "kilim:", strlen("kilim:")) == 0);
    /* The layers of the tile's objects learn how far their light now reaches. */
    if (owner.tile && strncmp(name, KILIM_LIGHT_PROPERTY, strlen(KILIM_LIGHT_PROPERTY)) == 0)
        kl_map_place_objects(kl_map_top(owner.map));
    if (owner.object) kl_note_object(owner.object, 0);
    if (owner.object) kl_layer_touch_actor(owner.object->info.layer, &owner.object->actor);
    if (owner.layer) kl_layer_redefine(owner.layer);
    if (owner.tile || owner.object || owner.layer) return true;
    kl_layer_touch_contents(&owner.map->root); /* see kl_map_clip */
    kl_map_read_wrap(owner.map);
    return true;
}

/* Puts a loose property, or none, in the place of the one of that name. */
static bool replace(kl_property_owner owner, const char *name, kl_loose_property property, kilim_error *error)
{
    bool done = kl_owner_swap_property(owner, name, &property);
    kl_block_release(owner.map->store, property.value.name);
    return done || kl_fail_memory(error);
}

static bool set(kl_property_owner owner, const kilim_property *given, kilim_error *error)
{
    kl_loose_property copy;
    return kl_owner_prepare_property(owner, given, &copy, error) &&
           (!copy.value.name || replace(owner, copy.value.name, copy, error));
}

static bool unset(kl_property_owner owner, const char *name, kilim_error *error)
{
    return !kl_properties_find_own(*kl_owner_properties(owner), name) ||
           replace(owner, name, (kl_loose_property){0}, error);
}

bool kilim_map_set_property(kilim_map *map, const kilim_property *property, kilim_error *error)
{
    return map ? set((kl_property_owner){.map = map}, property, error) : KL_REFUSE(error, "the map is NULL");
}

bool kilim_map_remove_property(kilim_map *map, const char *name, kilim_error *error)
{
    return map ? unset((kl_property_owner){.map = map}, name, error) : KL_REFUSE(error, "the map is NULL");
}

bool kilim_layer_set_property(kilim_layer *layer, const kilim_property *property, kilim_error *error)
{
    if (!layer) return KL_REFUSE(error, "the layer is NULL");
    return set((kl_property_owner){layer->map, .layer = layer}, property, error);
}

bool kilim_layer_remove_property(kilim_layer *layer, const char *name, kilim_error *error)
{
    if (!layer) return KL_REFUSE(error, "the layer is NULL");
    return unset((kl_property_owner){layer->map, .layer = layer}, name, error);
}

bool kilim_object_set_property(kilim_object *object, const kilim_property *property, kilim_error *error)
{
    if (!object) return KL_REFUSE(error, "the object is NULL");
    return set((kl_property_owner){object->info.layer->map, .object = object}, property, error);
}

bool kilim_object_remove_property(kilim_object *object, const char *name, kilim_error *error)
{
    if (!object) return KL_REFUSE(error, "the object is NULL");
    return unset((kl_property_owner){object->info.layer->map, .object = object}, name, error);
}

bool kl_object_inherit(kilim_object *object, const kilim_properties *of_tile)
{
    const kilim_properties *old = object->info.properties;
    if (!of_tile || (old && old->inherited[KL_TILE_SLOT] == of_tile)) return true;
    kilim_properties *own = kl_properties_edit(object->info.layer->map->store, &object->info.properties);
    if (!own) return false;
    own->inherited[KL_TILE_SLOT] = of_tile;
    const kilim_properties *tile_class = kilim_properties_inherited_at(of_tile, 0);
    if (!old && tile_class) own->inherited[KL_CLASS_SLOT] = tile_class->for_objects;
    return true;
}

/* Has all objects that show a tile inherit from `set`. With NULL, it only allocates what that will need. */
static bool pass_on_to_objects(kilim_map *map, const kilim_tile *tile, const kilim_properties *set)
{
    for (size_t i = 0; i < map->members.count; i++)
        if (!pass_on_to_objects(map->members.items[i], tile, set)) return false;
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));)
        for (kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object))
            if (object->info.tile == tile &&
                !(kl_properties_edit(map->store, &object->info.properties) && kl_object_inherit(object, set)))
                return false;
    return true;
}

kilim_tile *kl_map_edit_tile_properties(kilim_map *map, kilim_cell cell, kilim_error *error)
{
    kilim_tile *tile = kl_map_edit_tile(map, cell, error);
    if (!tile || (tile->properties && tile->properties->editable)) return tile;
    if (pass_on_to_objects(kl_map_top(map), tile, NULL) && kl_properties_edit(map->store, &tile->properties) &&
        pass_on_to_objects(kl_map_top(map), tile, tile->properties))
        return tile;
    kl_fail_memory(error);
    return NULL;
}

bool kilim_map_set_tile_property(kilim_map *map, kilim_cell tile, const kilim_property *property, kilim_error *error)
{
    kilim_tile *found = kl_map_edit_tile_properties(map, tile, error);
    return found && set((kl_property_owner){map, .tile = found}, property, error);
}

bool kilim_map_remove_tile_property(kilim_map *map, kilim_cell tile, const char *name, kilim_error *error)
{
    kilim_tile *found = kl_map_edit_tile(map, tile, error);
    if (!found || !kl_properties_find_own(found->properties, name)) return found != NULL;
    return kl_map_edit_tile_properties(map, tile, error) && unset((kl_property_owner){map, .tile = found}, name, error);
}
