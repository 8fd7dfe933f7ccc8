/* Maps and worlds as a whole. */
#include "cli/diff.h"
#include "cli/words.h"
#include "common/report.h"

#include <stdio.h>

void diff_tell(app_diff *diff, const char *subject, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *line = diff->level ? g_strdup_printf("level \"%s\", %s: %s", diff->level, subject, text)
                                        : g_strdup_printf("%s: %s", subject, text);
    g_autofree char *escaped = escape_controls(line);
    fprintf(diff->prints_to_stderr ? stderr : stdout, "%s\n", escaped);
    diff->differs = true;
}

static void add_grid_facts(app_facts *facts, const kilim_map_info *info)
{
    static const char *const orders[] = {"right-down", "right-up", "left-down", "left-up"};
    const kilim_grid *grid = &info->grid;
    add_fact(facts, "orientation", "%s", ORIENTATION_NAMES[grid->orientation]);
    if (info->infinite)
        add_fact(facts, "size", "infinite");
    else
        add_fact(facts, "size", "%dx%d", grid->width, grid->height);
    add_fact(facts, "tile size", "%dx%d", grid->tile_width, grid->tile_height);
    add_fact(facts, "render order", "%s", orders[grid->render_order]);
    add_fact(facts, "parallax origin", "%.15g,%.15g", info->parallax_origin.x + 0.0, info->parallax_origin.y + 0.0);
    if (grid->orientation == KILIM_STAGGERED || grid->orientation == KILIM_HEXAGONAL)
        add_fact(facts, "stagger", "%s %s", grid->stagger_even ? "even" : "odd", grid->stagger_x ? "columns" : "rows");
    if (grid->orientation == KILIM_HEXAGONAL) add_fact(facts, "hexagon side", "%d", grid->hex_side);
    if (grid->orientation == KILIM_OBLIQUE) add_fact(facts, "skew", "%d,%d", grid->skew_x, grid->skew_y);
}

static void add_terrain_facts(const app_diff *diff, app_side side, app_facts *facts, const kilim_terrain_desc *terrain)
{
    add_fact(facts, "pixels to a level of height", "%d", terrain->level_height);
    add_fact(facts, "water level", "%d", terrain->water_level);
    add_color_fact(facts, "foundation colour", terrain->foundation_color);
    const kilim_tile *water = kilim_map_find_tile(diff->maps[side], terrain->water_tile);
    if (!water) return;
    g_autofree char *text = describe_tile(water, terrain->water_tile);
    app_fact *fact = add_fact(facts, "water tile", "%s", text);
    fact->key = g_strdup_printf("%p", identity_of(diff, side, water));
    fact->key_decides = true;
}

static app_facts *map_facts(const app_diff *diff, app_side side)
{
    const kilim_map *map = diff->maps[side];
    const kilim_map_info *info = kilim_map_get_info(map);
    app_facts *facts = facts_create();
    add_fact(facts, "class", "\"%s\"", info->class_name);
    add_color_fact(facts, "background", info->background);
    add_property_facts(facts, info->properties);
    if (!info->world) add_grid_facts(facts, info);
    if (kilim_map_get_terrain(map)) add_terrain_facts(diff, side, facts, kilim_map_get_terrain(map));
    if (diff->level) {
        add_fact(facts, "name", "\"%s\"", info->name);
        add_fact(facts, "position", "%.15g,%.15g", info->position.x, info->position.y);
    }
    return facts;
}

static void diff_map(app_diff *diff, const kilim_map *old_map, const kilim_map *new_map)
{
    diff->maps[OLD] = old_map;
    diff->maps[NEW] = new_map;
    diff_tilesets(diff);
    diff_facts(diff, kilim_map_get_info(new_map)->world ? "world" : "map", map_facts(diff, OLD), map_facts(diff, NEW));
    diff_layers(diff);
    diff_objects(diff);
    diff_heights(diff);
}

static char *member_key(G_GNUC_UNUSED app_diff *diff, G_GNUC_UNUSED app_side side, const void *member, int round)
{
    const kilim_map_info *info = kilim_map_get_info(member);
    if (round == 0) return g_strdup(kilim_properties_get_string(info->properties, "ldtk:iid", NULL));
    return round == 1 ? g_strdup_printf("%s %.0f,%.0f", info->name, info->position.x, info->position.y)
                      : g_strdup(info->name);
}

static void diff_members(app_diff *diff, const kilim_map *worlds[2])
{
    GPtrArray *members[] = {g_ptr_array_new(), g_ptr_array_new()};
    for (app_side side = OLD; side <= NEW; side++)
        for (size_t i = 0; i < kilim_map_member_count(worlds[side]); i++)
            g_ptr_array_add(members[side], kilim_map_member_at(worlds[side], i));
    g_autoptr(GArray) pairs = pair_up(diff, members, member_key, 3);
    for (guint i = 0; i < pairs->len; i++) {
        app_pair pair = g_array_index(pairs, app_pair, i);
        app_side latest = pair.of[NEW] ? NEW : OLD;
        diff->level = kilim_map_get_info(pair.of[latest])->name;
        if (pair.of[OLD] && pair.of[NEW]) {
            diff_map(diff, pair.of[OLD], pair.of[NEW]);
            continue;
        }
        diff_tell(diff, "map", "%s", pair.of[NEW] ? "added" : "removed");
        mark_map(diff->picture, latest, pair.of[latest], pair.of[NEW] ? CHANGE_ADDED : CHANGE_REMOVED);
    }
}

/* What cannot be read is known only by its name. */
static void diff_unread_files(app_diff *diff, const kilim_map *map, const kilim_map *other, const char *fate)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < kilim_map_file_count(other); i++)
        g_hash_table_add(names, g_path_get_basename(kilim_map_file_at(other, i)));
    for (size_t i = 0; i < kilim_map_warning_count(other); i++) /* a confined load lists only the files that it read */
        g_hash_table_add(names, g_path_get_basename(kilim_map_warning_at(other, i)->left_out));
    for (size_t i = 0; i < kilim_map_warning_count(map); i++) {
        const char *path = kilim_map_warning_at(map, i)->left_out;
        g_autofree char *name = g_path_get_basename(path), *subject = g_strdup_printf("file \"%s\"", name);
        if (*path && g_hash_table_add(names, g_steal_pointer(&name)))
            diff_tell(diff, subject, "%s, and cannot be read", fate);
    }
}

void diff_files(app_diff *diff, const kilim_map *old_map, const kilim_map *new_map)
{
    if (!old_map || !new_map) {
        if (old_map || new_map) diff_tell(diff, "map", "%s", new_map ? "added" : "removed");
        if (old_map) mark_map(diff->picture, OLD, old_map, CHANGE_REMOVED);
        if (new_map) mark_map(diff->picture, NEW, new_map, CHANGE_ADDED);
        return;
    }
    bool is_world = kilim_map_get_info(new_map)->world;
    if (kilim_map_get_info(old_map)->world != is_world) {
        diff_tell(diff, "map", "%s", is_world ? "one map -> a world" : "a world -> one map");
        return;
    }
    diff->partners = g_hash_table_new(NULL, NULL);
    diff->checksums = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    diff_unread_files(diff, old_map, new_map, "is no longer used");
    diff_unread_files(diff, new_map, old_map, "is now used");
    diff_map(diff, old_map, new_map);
    diff_members(diff, (const kilim_map *[]){old_map, new_map});
    g_hash_table_destroy(diff->partners);
    g_hash_table_destroy(diff->checksums);
}
