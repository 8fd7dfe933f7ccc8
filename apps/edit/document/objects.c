#include "edit/document/objects.h"

#include "edit/document/properties.h"

#include <string.h>

char *object_title(const kilim_object *object)
{
    static const char *const shapes[] = {"Rectangle", "Ellipse",  "Capsule", "Point",
                                         "Polygon",   "Polyline", "Text",    "Tile"};
    const kilim_object_info *info = kilim_object_get_info(object);
    const char *title = *info->name                                                     ? info->name
                        : *info->class_name                                             ? info->class_name
                        : info->text && *info->text->text                               ? info->text->text
                        : kilim_properties_find(info->properties, KILIM_LIGHT_PROPERTY) ? "Light"
                                                                                        : shapes[info->shape];
    return g_strdelimit(g_utf8_make_valid(title, -1), "\t\r\n", ' ');
}

static void add_words(G_GNUC_UNUSED char **path, const kilim_property *property, void *text)
{
    g_string_append_printf(text, " %s %s", property->name, property->text ? property->text : "");
}

static bool has_all_words(const kilim_object *object, char *const *words)
{
    if (!*words) return true;
    const kilim_object_info *info = kilim_object_get_info(object);
    g_autofree char *title = object_title(object);
    g_autoptr(GString) text = g_string_new(title);
    g_string_append_printf(text, " %s #%d %s", info->class_name, info->id, kilim_layer_get_info(info->layer)->name);
    properties_visit(info->properties, add_words, text);
    g_autofree char *valid = g_utf8_make_valid(text->str, -1), *folded = g_utf8_casefold(valid, -1);
    while (*words && strstr(folded, *words)) words++;
    return !*words;
}

GPtrArray *find_objects(const kilim_map *map, const char *query)
{
    g_autofree char *folded = g_utf8_casefold(query, -1);
    g_auto(GStrv) words = g_strsplit(folded, " ", 0);
    g_autoptr(GSList) layers = NULL;
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));)
        layers = g_slist_prepend(layers, layer);
    GPtrArray *found = g_ptr_array_new();
    for (const GSList *link = layers; link; link = link->next)
        for (kilim_object *object = NULL; (object = kilim_layer_next_object(link->data, object));)
            if (has_all_words(object, words)) g_ptr_array_add(found, object);
    return found;
}
