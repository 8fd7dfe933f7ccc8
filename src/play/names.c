/* Checks the names in a collider's desc against the map, so that a misspelt one fails and says what there is. */
#include "map/build.h"
#include "play/collider.h"

#include <stdio.h>
#include <string.h>

typedef enum name_kind {
    LAYER,
    CLASS,
    FLAG,
    VALUE
} name_kind;

typedef struct census {
    name_kind kind;
    const char *wanted;
    bool found, cut_short;
    char others[640]; /* each in quotes, and followed by ", " */
} census;

static void note(census *c, name_kind kind, const char *name)
{
    if (kind != c->kind || c->found || !*name) return;
    c->found = strcmp(name, c->wanted) == 0;
    char item[80];
    snprintf(item, sizeof item, "\"%.70s\", ", name);
    if (c->cut_short || strstr(c->others, item)) return;
    size_t length = strlen(c->others), size = strlen(item) + 1;
    c->cut_short = length + size > sizeof c->others;
    if (!c->cut_short) memcpy(c->others + length, item, size);
}

static void note_own_flags(census *c, const kilim_properties *properties)
{
    for (size_t i = 0; i < kilim_properties_count(properties); i++) {
        const char *name = kilim_properties_at(properties, i)->name;
        bool is_flag =
            kilim_properties_get_bool(properties, name, false) || !kilim_properties_get_bool(properties, name, true);
        if (is_flag && !strchr(name, ':')) note(c, FLAG, name);
    }
}

static void note_thing(census *c, const char *class_name, const kilim_properties *properties)
{
    note(c, CLASS, class_name);
    if (c->kind == FLAG && !c->found) {
        c->found = kilim_properties_find(properties, c->wanted) != NULL;
        const kilim_properties *set = properties;
        for (size_t i = 0; set; set = kilim_properties_inherited_at(properties, i++)) note_own_flags(c, set);
    }
    int64_t value = c->kind == VALUE ? kilim_properties_get_int(properties, KL_VALUE_PROPERTY, 0) : 0;
    if (!value) return;
    char text[24];
    snprintf(text, sizeof text, "%lld", (long long)value);
    note(c, VALUE, text);
}

static void note_objects(census *c, const kilim_layer *layer)
{
    for (const kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object))
        note_thing(c, object->info.class_name, object->info.properties);
}

static void note_map(census *c, const kilim_map *map)
{
    for (size_t i = 0; i < map->members.count && !c->found; i++) note_map(c, map->members.items[i]);
    for (size_t i = 0; i < map->tilesets.count && c->kind != LAYER; i++) {
        const kilim_tileset *tileset = map->tilesets.items[i];
        for (size_t j = 0; j < tileset->tile_count && !c->found; j++) {
            note_thing(c, tileset->tiles[j].class_name, tileset->tiles[j].properties);
            note_objects(c, tileset->tiles[j].collision);
        }
    }
    for (const kilim_layer *layer = NULL; !c->found && (layer = kilim_map_next_layer(map, layer));) {
        note(c, LAYER, layer->info.name);
        note_thing(c, layer->info.class_name, layer->info.properties);
        if (c->kind != LAYER) note_objects(c, layer);
    }
}

static bool check_name(const kilim_map *map, name_kind kind, const char *wanted, kilim_error *error)
{
    static const char *const nouns[] = {"layer", "class", "flag", "IntGrid value"};
    if (!wanted) return true;
    census c = {.kind = kind, .wanted = wanted};
    note_map(&c, map);
    if (c.found) return true;
    size_t length = strlen(c.others);
    if (length) c.others[length - 2] = '\0';
    return KL_REFUSE(error, "there is no %s \"%.200s\"; the %s has %s%s", nouns[kind], wanted,
                     map->info.world ? "world" : "map", length ? c.others : "none", c.cut_short ? " and more" : "");
}

bool kl_check_names(const kilim_map *map, const kilim_collider_desc *desc, kilim_error *error)
{
    for (size_t i = 0; i < KL_COUNT(desc->values); i++) {
        char text[24];
        snprintf(text, sizeof text, "%d", desc->values[i]);
        if (desc->values[i] && !check_name(map, VALUE, text, error)) return false;
    }
    return check_name(map, LAYER, desc->layer_name, error) && check_name(map, CLASS, desc->class_name, error) &&
           (!desc->layer_name || check_name(map, FLAG, desc->property, error));
}
