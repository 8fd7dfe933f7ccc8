#include "view/layer_list.h"

#include "common/maps.h"

/* Layers are known by id, which survives renaming and moving. Old files have no ids, and LDtk's do not last. */
static char *key_of(const app_layer_row *row)
{
    const kilim_layer_info *layer = kilim_layer_get_info(row->layer);
    const kilim_map_info *map = kilim_map_get_info(row->map);
    int id = is_ldtk_level(row->map) ? 0 : layer->id;
    return g_strdup_printf("%s\n%s\n%d\n%s", map->path, map->name, id, id ? "" : layer->name);
}

static void repeat_choice(const app_layer_list *list, const app_layer_row *row)
{
    g_autofree char *key = key_of(row);
    const bool *visible = g_hash_table_lookup(list->choices, key);
    if (visible) kilim_layer_set_visible(row->layer, *visible);
}

void layer_list_fill(app_layer_list *list, kilim_map *map)
{
    if (!list->choices) list->choices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    GArray *rows = g_array_new(false, false, sizeof(app_layer_row));
    kilim_map *part;
    for (size_t i = 0; (part = map_part(map, i)); i++) {
        for (app_layer_row row = {NULL, part}; (row.layer = kilim_map_next_layer(part, row.layer));) {
            repeat_choice(list, &row);
            g_array_append_val(rows, row);
        }
    }
    g_free(list->rows);
    list->count = (int)rows->len;
    list->rows = (void *)g_array_free(rows, false);
    layer_list_select(list, list->selected);
}

void layer_list_clear(app_layer_list *list)
{
    g_free(list->rows);
    if (list->choices) g_hash_table_destroy(list->choices);
    *list = (app_layer_list){0};
}

void layer_list_select(app_layer_list *list, int row)
{
    list->selected = MAX(MIN(row, list->count - 1), 0);
}

void layer_list_toggle(app_layer_list *list, int row)
{
    if (row < 0 || row >= list->count) return;
    list->selected = row;
    bool *visible = g_new(bool, 1);
    *visible = !kilim_layer_get_info(list->rows[row].layer)->visible;
    kilim_layer_set_visible(list->rows[row].layer, *visible);
    g_hash_table_insert(list->choices, key_of(&list->rows[row]), visible);
}
