#include "cli/diff.h"
#include "cli/words.h"
#include "common/maps.h"

static void add_text_facts(app_facts *facts, const kilim_text *text)
{
    static const char *const alignments[] = {"start", "center", "end", "justify"};
    add_fact(facts, "text", "\"%s\"", text->text);
    add_fact(facts, "font", "%s %d%s%s%s%s%s", text->font_family, text->pixel_size, text->bold ? " bold" : "",
             text->italic ? " italic" : "", text->underline ? " underline" : "", text->strikeout ? " strikeout" : "",
             text->kerning ? "" : " unkerned");
    add_fact(facts, "text layout", "%s, %s%s", alignments[text->horizontal], alignments[text->vertical],
             text->wrap ? ", wrapped" : "");
    add_color_fact(facts, "text colour", text->color);
}

app_facts *shape_facts(const kilim_object_info *info)
{
    app_facts *facts = facts_create();
    add_fact(facts, "shape", "%s", SHAPE_NAMES[info->shape]);
    add_fact(facts, "position", "%.15g,%.15g", info->x + 0.0, info->y + 0.0); /* the sum makes -0 into 0 */
    add_fact(facts, "size", "%.15gx%.15g", info->width, info->height);
    if (*info->name) add_fact(facts, "name", "\"%s\"", info->name);
    if (*info->class_name) add_fact(facts, "class", "\"%s\"", info->class_name);
    if (info->rotation != 0) add_fact(facts, "rotation", "%.15g", info->rotation);
    if (info->opacity != 1) add_fact(facts, "opacity", "%.15g", info->opacity);
    add_fact(facts, "visible", "%s", info->visible ? "yes" : "no");
    g_autoptr(GString) points = g_string_new("");
    for (size_t i = 0; i < info->point_count; i++)
        g_string_append_printf(points, "%s%.15g,%.15g", i ? " " : "", info->points[i].x + 0.0, info->points[i].y + 0.0);
    if (info->point_count) add_fact(facts, "points", "%s", points->str);
    if (info->text) add_text_facts(facts, info->text);
    add_property_facts(facts, info->properties);
    return facts;
}

static void set_key(app_fact *fact, const void *identity, uint32_t flags)
{
    fact->key = g_strdup_printf("%p %x", identity, flags);
    fact->key_decides = true;
}

static app_facts *object_facts(const app_diff *diff, app_side side, const kilim_object_info *info, bool with_tile)
{
    app_facts *facts = shape_facts(info);
    g_autofree char *layer = layer_path(info->layer),
                    *tile = with_tile && info->tile ? describe_tile(info->tile, info->flips) : NULL;
    set_key(add_fact(facts, "layer", "\"%s\"", layer), identity_of(diff, side, info->layer), 0);
    if (tile) set_key(add_fact(facts, "tile", "%s", tile), identity_of(diff, side, info->tile), info->flips);
    return facts;
}

/* LDtk's are numbered as they are loaded. */
static int lasting_id(const app_diff *diff, app_side side, const kilim_object_info *info)
{
    return is_ldtk_level(diff->maps[side]) ? 0 : info->id;
}

static char *object_key(app_diff *diff, app_side side, const void *object, int round)
{
    const kilim_object_info *info = kilim_object_get_info(object);
    int id = lasting_id(diff, side, info);
    if (round == 0 && id) return g_strdup_printf("%d", id);
    if (round == 0) return g_strdup(kilim_properties_get_string(info->properties, "ldtk:iid", NULL));
    if (round == 1) return facts_join(diff, side, object_facts(diff, side, info, true));
    return *info->name && !id ? g_strdup(info->name) : NULL;
}

/* Where a side lacks the tile, as with a missing tileset, the gids tell. */
static void compare_by_cells(const app_diff *diff, const app_pair *pair, app_facts *facts[2])
{
    kilim_cell cells[] = {kilim_object_get_cell(pair->of[OLD]), kilim_object_get_cell(pair->of[NEW])};
    for (app_side side = OLD; side <= NEW; side++) {
        g_autofree char *text = describe_cell(diff->maps[side], cells[side]);
        set_key(add_fact(facts[side], "tile", "%s", text), NULL,
                side == NEW && !are_same_cells(diff, cells[OLD], cells[NEW]));
    }
}

static void diff_object(app_diff *diff, const app_pair *pair)
{
    app_side latest = pair->of[NEW] ? NEW : OLD;
    const kilim_object_info *info = kilim_object_get_info(pair->of[latest]);
    g_autoptr(GString) subject = g_string_new("object");
    if (lasting_id(diff, latest, info)) g_string_append_printf(subject, " %d", info->id);
    if (*info->name) g_string_append_printf(subject, " \"%s\"", info->name);

    app_change change = !pair->of[OLD] ? CHANGE_ADDED : !pair->of[NEW] ? CHANGE_REMOVED : CHANGE_ALTERED;
    if (change == CHANGE_ALTERED) {
        const kilim_object_info *infos[] = {kilim_object_get_info(pair->of[OLD]), info};
        bool by_cells = infos[OLD]->shape == KILIM_SHAPE_TILE && info->shape == KILIM_SHAPE_TILE &&
                        !(infos[OLD]->tile && info->tile);
        app_facts *facts[] = {object_facts(diff, OLD, infos[OLD], !by_cells), object_facts(diff, NEW, info, !by_cells)};
        if (by_cells) compare_by_cells(diff, pair, facts);
        bool has_ids = lasting_id(diff, OLD, infos[OLD]) && lasting_id(diff, NEW, info);
        for (app_side side = OLD; has_ids && side <= NEW; side++) add_fact(facts[side], "id", "%d", infos[side]->id);
        if (!diff_facts(diff, subject->str, facts[OLD], facts[NEW])) return;
    } else {
        g_autofree char *layer = layer_path(info->layer);
        g_autofree char *what =
            info->tile ? describe_tile(info->tile, info->flips) : g_strdup(SHAPE_NAMES[info->shape]);
        diff_tell(diff, subject->str, "%s layer \"%s\": %s at %.15g,%.15g", pair->of[NEW] ? "added to" : "removed from",
                  layer, what, info->x, info->y);
    }
    for (app_side side = OLD; side <= NEW; side++)
        if (pair->of[side]) mark_object(diff->picture, side, diff->maps[side], pair->of[side], change);
}

/* In a layer that is drawn from the top down, their order shows only among those at one height. */
static void diff_order(app_diff *diff, const GArray *pairs)
{
    g_autoptr(GHashTable) latest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const kilim_layer *told = NULL;
    for (guint i = 0; i < pairs->len; i++) {
        app_pair *pair = &g_array_index(pairs, app_pair, i);
        if (!pair->of[OLD] || !pair->of[NEW]) continue;
        const kilim_object_info *before = kilim_object_get_info(pair->of[OLD]),
                                *after = kilim_object_get_info(pair->of[NEW]);
        if (identity_of(diff, OLD, before->layer) != after->layer || after->layer == told) continue;
        bool by_index = kilim_layer_get_info(after->layer)->index_order;
        char *rank = g_strdup_printf("%p %.15g", (void *)after->layer, by_index ? 0 : after->y + 0.0);
        const app_pair *previous = g_hash_table_lookup(latest, rank);
        g_hash_table_insert(latest, rank, pair);
        if (!previous || previous->old_place < pair->old_place) continue;
        g_autofree char *path = layer_path(after->layer), *subject = g_strdup_printf("layer \"%s\"", path);
        diff_tell(diff, subject, "its objects are in another order");
        told = after->layer;
    }
}

void diff_objects(app_diff *diff)
{
    GPtrArray *objects[] = {g_ptr_array_new(), g_ptr_array_new()};
    for (app_side side = OLD; side <= NEW; side++)
        for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(diff->maps[side], layer));)
            for (size_t i = 0; i < kilim_layer_object_count(layer); i++)
                g_ptr_array_add(objects[side], kilim_layer_object_at(layer, i));
    g_autoptr(GArray) pairs = pair_up(diff, objects, object_key, 3);
    for (guint i = 0; i < pairs->len; i++) diff_object(diff, &g_array_index(pairs, app_pair, i));
    diff_order(diff, pairs);
}
