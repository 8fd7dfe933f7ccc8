#include "cli/selection.h"

#include "common/maps.h"
#include "common/report.h"

#include <string.h>

static char *fold(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    return g_utf8_casefold(valid, -1);
}

static bool add_name(const char *text, void *target)
{
    GHashTable **names = target;
    if (!*names) *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_hash_table_insert(*names, fold(text), g_strdup(text));
    return true;
}

const app_flag_type FLAG_NAME = {add_name, "a name"};

static bool has_name(GHashTable *names, const char *name)
{
    if (!names) return false;
    g_autofree char *folded = fold(name);
    return g_hash_table_contains(names, folded);
}

/* A group's name stands for all that is in it. */
static bool has_layer(GHashTable *names, const kilim_layer *layer)
{
    for (; layer; layer = kilim_layer_get_info(layer)->parent)
        if (has_name(names, kilim_layer_get_info(layer)->name)) return true;
    return false;
}

static bool shows_layer(const app_selection *selection, const kilim_layer *layer)
{
    const kilim_layer_info *info = kilim_layer_get_info(layer);
    if (!info->visible && !selection->ignore_visibility) return false;
    if (selection->hide_kind[info->kind] || has_name(selection->layers.hidden, info->name)) return false;
    /* A group stays open, for a layer inside it may be named. */
    return info->kind == KILIM_LAYER_GROUP || !selection->layers.shown || has_layer(selection->layers.shown, layer);
}

/* Whether it is a light, or may cast a shadow. */
static bool affects_light(const kilim_object_info *info)
{
    bool affects = kilim_properties_find(info->properties, KILIM_LIGHT_PROPERTY) ||
                   kilim_properties_find(info->properties, KILIM_OPAQUE_PROPERTY);
    for (const kilim_layer *layer = info->layer; layer; layer = kilim_layer_get_info(layer)->parent)
        affects = affects || kilim_properties_find(kilim_layer_get_info(layer)->properties, KILIM_OPAQUE_PROPERTY);
    return affects;
}

static bool shows_object(const app_selection *selection, const kilim_object *object)
{
    const kilim_object_info *info = kilim_object_get_info(object);
    if (!info->visible || has_name(selection->objects.hidden, info->name)) return false;
    if (selection->hide_shapes && info->shape != KILIM_SHAPE_TILE && !(selection->keeps_lights && affects_light(info)))
        return false;
    return !selection->objects.shown || has_name(selection->objects.shown, info->name);
}

static void apply_to_layer(const app_selection *selection, kilim_layer *layer)
{
    kilim_layer_set_visible(layer, shows_layer(selection, layer));
    for (size_t i = 0; i < kilim_layer_object_count(layer); i++) {
        kilim_object *object = kilim_layer_object_at(layer, i);
        kilim_object_set_visible(object, shows_object(selection, object));
    }
}

/* The folded names of all layers, or of all objects. */
static GHashTable *collect_names(kilim_map *map, bool of_objects)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const kilim_map *part;
    for (size_t i = 0; (part = map_part(map, i)); i++) {
        for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(part, layer));) {
            if (!of_objects) g_hash_table_add(names, fold(kilim_layer_get_info(layer)->name));
            for (size_t j = 0; of_objects && j < kilim_layer_object_count(layer); j++)
                g_hash_table_add(names, fold(kilim_object_get_info(kilim_layer_object_at(layer, j))->name));
        }
    }
    return names;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

static void warn_of_unknown_names(GHashTable *given, kilim_map *map, const char *verb, bool of_objects)
{
    if (!given) return;
    const char *noun = of_objects ? "object" : "layer";
    g_autoptr(GHashTable) known = collect_names(map, of_objects);
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_values(given), compare_names);
    for (const GList *name = names; name; name = name->next)
        if (!has_name(known, name->data))
            report("warning: %s: --%s-%s '%s' matches no %s", kilim_map_get_info(map)->path, verb, noun,
                   (const char *)name->data, noun);
}

void selection_apply(const app_selection *selection, kilim_map *map)
{
    warn_of_unknown_names(selection->layers.hidden, map, "hide", false);
    warn_of_unknown_names(selection->layers.shown, map, "show", false);
    warn_of_unknown_names(selection->objects.hidden, map, "hide", true);
    warn_of_unknown_names(selection->objects.shown, map, "show", true);
    kilim_map *part;
    for (size_t i = 0; (part = map_part(map, i)); i++)
        for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(part, layer));) apply_to_layer(selection, layer);
}

void selection_clear(app_selection *selection)
{
    GHashTable *sets[] = {selection->layers.hidden, selection->layers.shown, selection->objects.hidden,
                          selection->objects.shown};
    for (size_t i = 0; i < G_N_ELEMENTS(sets); i++)
        if (sets[i]) g_hash_table_destroy(sets[i]);
    *selection = (app_selection){0};
}
