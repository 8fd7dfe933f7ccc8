#include "cli/blocks.h"
#include "cli/diff.h"
#include "cli/words.h"
#include "common/maps.h"

static char *layer_key(app_diff *diff, app_side side, const void *layer, int round)
{
    const kilim_layer_info *info = kilim_layer_get_info(layer);
    g_autofree char *path = layer_path(layer);
    int id = is_ldtk_level(diff->maps[side]) ? 0 : info->id; /* LDtk's are numbered as they are loaded */
    switch (round) {
    case 0: return g_strdup_printf("%d %d %s", info->kind, id, path);
    case 1: return g_strdup_printf("%d %s", info->kind, path);
    case 2: return id ? g_strdup_printf("%d %d", info->kind, id) : NULL;
    default: return g_strdup_printf("%d %s", info->kind, info->name);
    }
}

static app_facts *layer_facts(app_diff *diff, app_side side, const kilim_layer *layer)
{
    static const char *const blends[] = {"normal",     "add",        "multiply",    "screen",     "overlay",
                                         "darken",     "lighten",    "color-dodge", "color-burn", "hard-light",
                                         "soft-light", "difference", "exclusion"};
    static const char *const sortings[] = {"none", "by feet", "by boxes", "with the previous layer"};
    static const char *const filters[] = {"none", "nearest", "bilinear", "sharp"};
    const kilim_layer_info *info = kilim_layer_get_info(layer);
    app_facts *facts = facts_create();
    add_fact(facts, "name", "\"%s\"", info->name);
    add_fact(facts, "class", "\"%s\"", info->class_name);
    add_fact(facts, "visible", "%s", info->visible ? "yes" : "no");
    add_fact(facts, "opacity", "%.15g", info->opacity);
    add_fact(facts, "offset", "%.15g,%.15g", info->offset.x, info->offset.y);
    add_fact(facts, "parallax", "%.15g,%.15g", info->parallax.x, info->parallax.y);
    add_fact(facts, "blend mode", "%s", blends[info->blend]);
    add_fact(facts, "draw order", "%s", info->index_order ? "index" : "top-down");
    add_fact(facts, "sorting", "%s", sortings[info->sorting]);
    add_fact(facts, "filter", "%s", filters[info->filter]);
    add_fact(facts, "repeats", "%s",
             info->repeat_x   ? (info->repeat_y ? "both ways" : "across")
             : info->repeat_y ? "down"
                              : "no");
    add_color_fact(facts, "tint", info->tint);
    add_color_fact(facts, "colour", info->color);
    add_image_fact(diff, facts, info->image);
    add_property_facts(facts, info->properties);

    app_fact *group = info->parent ? add_fact(facts, "group", "\"%s\"", kilim_layer_get_info(info->parent)->name)
                                   : add_fact(facts, "group", "none");
    group->key = g_strdup_printf("%p", identity_of(diff, side, info->parent));
    group->key_decides = true;
    return facts;
}

static void diff_layer(app_diff *diff, const app_pair *pair)
{
    const kilim_layer *layer = pair->of[pair->of[NEW] ? NEW : OLD];
    bool has_cells = kilim_layer_get_info(layer)->kind == KILIM_LAYER_TILES;
    g_autofree char *path = layer_path(layer), *subject = g_strdup_printf("layer \"%s\"", path);
    const char *fate = pair->of[NEW] ? "added" : "removed";
    if (pair->of[OLD] && pair->of[NEW]) {
        g_hash_table_insert(diff->partners, unconst(pair->of[OLD]), unconst(pair->of[NEW]));
        diff_facts(diff, subject, layer_facts(diff, OLD, pair->of[OLD]), layer_facts(diff, NEW, pair->of[NEW]));
        if (pair->is_out_of_order) diff_tell(diff, subject, "now in front of a layer that it was behind");
    } else if (has_cells) {
        size_t count = count_tiles(layer);
        diff_tell(diff, subject, "%s, with %zu tile%s", fate, count, plural(count));
    } else {
        diff_tell(diff, subject, "%s", fate);
    }
    if (has_cells) diff_cells(diff, subject, pair->of[OLD], pair->of[NEW]);
}

void diff_layers(app_diff *diff)
{
    GPtrArray *layers[] = {g_ptr_array_new(), g_ptr_array_new()};
    for (app_side side = OLD; side <= NEW; side++)
        for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(diff->maps[side], layer));)
            g_ptr_array_add(layers[side], layer);
    g_autoptr(GArray) pairs = pair_up(diff, layers, layer_key, 4);
    for (guint i = 0; i < pairs->len; i++) diff_layer(diff, &g_array_index(pairs, app_pair, i));
}
