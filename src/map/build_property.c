/* Setting properties. */
#include "map/build.h"

#include <string.h>

enum {
    TILE_SLOT = 1, /* among the sets that an object inherits from, after its template's */
    CLASS_SLOT = 2
};

/* A set that can be changed and has room for one more. NULL without memory. */
static kilim_properties *edit(kl_store *store, const kilim_properties **properties)
{
    const kilim_properties *old = *properties;
    kilim_properties *set = old && old->editable == old ? old->editable : NULL;
    if (set && set->count < set->capacity) return set;

    size_t count = old ? old->count : 0, capacity = 2 * count + 1;
    kilim_property *items = kl_arena_allocate(&store->arena, capacity, sizeof *items);
    if (!set) set = kl_arena_allocate(&store->arena, 1, sizeof *set);
    if (!items || !set) return NULL;
    if (count) memcpy(items, old->items, count * sizeof *items);
    if (old && old != set) *set = *old;
    set->items = items;
    set->capacity = capacity;
    *properties = set->editable = set;
    return set;
}

static bool has_text(const kilim_property *property)
{
    return property->type == KILIM_PROPERTY_STRING || property->type == KILIM_PROPERTY_FILE;
}

static bool check_property(const kilim_property *property, kilim_error *error)
{
    if (!property || !property->name) return KL_REFUSE(error, "a property needs a name");
    if ((unsigned)property->type >= KILIM_PROPERTY_CLASS)
        return KL_REFUSE(error, "property \"%s\" is of no simple type", property->name);
    if (has_text(property) && !property->text) return KL_REFUSE(error, "property \"%s\" has no text", property->name);
    if (property->type == KILIM_PROPERTY_FLOAT && !isfinite(property->number))
        return KL_REFUSE(error, "property \"%s\" is not finite", property->name);
    return true;
}

/* Keeps only the field that holds the value, and fills in those that follow from it. */
static kilim_property value_of(const kilim_property *given)
{
    kilim_property value = {.type = given->type, .type_name = "", .text = has_text(given) ? given->text : ""};
    if (given->type == KILIM_PROPERTY_INT || given->type == KILIM_PROPERTY_OBJECT) value.integer = given->integer;
    if (given->type == KILIM_PROPERTY_BOOL) value.integer = given->integer != 0;
    if (given->type == KILIM_PROPERTY_INT) value.number = (double)given->integer;
    if (given->type == KILIM_PROPERTY_FLOAT) value.number = given->number;
    if (given->type == KILIM_PROPERTY_COLOR) value.color = given->color;
    return value;
}

/* Setting the same text again takes no more memory. */
static const char *keep_text(kl_store *store, const char *text, const char *old)
{
    if (!*text) return "";
    return old && strcmp(text, old) == 0 ? old : kl_arena_copy_string(&store->arena, text);
}

static bool put(kl_store *store, const kilim_properties **properties, const kilim_property *given, kilim_error *error)
{
    if (!check_property(given, error)) return false;
    kilim_properties *set = edit(store, properties);
    if (!set) return kl_fail_memory(error);
    kilim_property *slot = &set->items[set->count];
    for (size_t i = 0; i < set->count; i++)
        if (strcmp(set->items[i].name, given->name) == 0) slot = &set->items[i];

    kilim_property value = value_of(given);
    value.name = keep_text(store, given->name, slot->name);
    value.text = keep_text(store, value.text, slot->text);
    if (!value.name || !value.text) return kl_fail_memory(error);
    if (slot->name && slot->type == value.type) value.type_name = slot->type_name; /* it is still of that enum */
    set->count += !slot->name;
    *slot = value;
    return true;
}

bool kilim_map_set_property(kilim_map *map, const kilim_property *property, kilim_error *error)
{
    return map ? put(map->store, &map->info.properties, property, error) : KL_REFUSE(error, "the map is NULL");
}

bool kilim_layer_set_property(kilim_layer *layer, const kilim_property *property, kilim_error *error)
{
    if (!layer) return KL_REFUSE(error, "the layer is NULL");
    if (property && property->name && strcmp(property->name, KL_SORTING_PROPERTY) == 0)
        return KL_REFUSE(error, KL_SORTING_PROPERTY " is only for files: set the layer's sorting");
    return put(layer->map->store, &layer->info.properties, property, error);
}

bool kilim_object_set_property(kilim_object *object, const kilim_property *property, kilim_error *error)
{
    if (!object) return KL_REFUSE(error, "the object is NULL");
    return put(object->info.layer->map->store, &object->info.properties, property, error);
}

void kl_object_inherit(kilim_object *object)
{
    const kilim_properties *own = object->info.properties, *of_tile = object->info.tile->properties;
    if (!of_tile) return;
    kilim_properties *set = own && own->editable == own ? own->editable : &object->heir;
    if (own && own != set) *set = *own;
    set->inherited[TILE_SLOT] = of_tile;
    if (!own) set->inherited[CLASS_SLOT] = kilim_properties_inherited_at(of_tile, 0);
    object->info.properties = set;
}

static void pass_on_to_objects(kilim_map *map, const kilim_tile *tile)
{
    for (size_t i = 0; i < map->members.count; i++) pass_on_to_objects(map->members.items[i], tile);
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));)
        for (size_t i = 0; i < kilim_layer_object_count(layer); i++)
            if (layer->objects.items[i]->info.tile == tile) kl_object_inherit(layer->objects.items[i]);
}

bool kilim_map_set_tile_property(kilim_map *map, kilim_cell tile, const kilim_property *property, kilim_error *error)
{
    kilim_tile *found = kl_map_edit_tile(map, tile, error);
    if (!found) return false;
    const kilim_properties *before = found->properties;
    bool done = put(map->store, &found->properties, property, error);
    if (found->properties != before) pass_on_to_objects(kl_map_top(map), found);
    if (done) kl_map_note_tile_change(map, tile); /* views too must know: some properties say how a tile sorts */
    return done;
}
