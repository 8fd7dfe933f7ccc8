/* Gids mean nothing here: a tile is known by its tileset and its place in the sheet, or by its picture. */
#include "cli/diff.h"

#include <string.h>

const void *identity_of(const app_diff *diff, app_side side, const void *thing)
{
    const void *partner = side == OLD ? g_hash_table_lookup(diff->partners, thing) : NULL;
    return partner ? partner : thing;
}

char *describe_tile(const kilim_tile *tile, kilim_cell flags)
{
    return g_strdup_printf("%s#%u%s%s%s%s", kilim_tileset_get_info(tile->tileset)->name, tile->id,
                           flags & KILIM_CELL_FLIP_X ? " flip-x" : "", flags & KILIM_CELL_FLIP_Y ? " flip-y" : "",
                           flags & KILIM_CELL_FLIP_DIAGONAL ? " flip-diagonal" : "",
                           flags & KILIM_CELL_TURN_120 ? " turn-120" : "");
}

static const kilim_tileset *tileset_of(const kilim_map *map, kilim_cell cell)
{
    for (size_t i = kilim_map_tileset_count(map); i-- > 0;)
        if (kilim_tileset_get_info(kilim_map_tileset_at(map, i))->first_gid <= (cell & KILIM_CELL_GID))
            return kilim_map_tileset_at(map, i);
    return NULL;
}

static uint32_t first_gid_of(const kilim_tileset *tileset)
{
    return tileset ? kilim_tileset_get_info(tileset)->first_gid : 0;
}

bool are_same_cells(const app_diff *diff, kilim_cell old_cell, kilim_cell new_cell)
{
    if (!(old_cell & KILIM_CELL_GID) || !(new_cell & KILIM_CELL_GID)) return !((old_cell | new_cell) & KILIM_CELL_GID);
    if ((old_cell ^ new_cell) & ~KILIM_CELL_GID) return false;
    const kilim_tile *old_tile = kilim_map_find_tile(diff->maps[OLD], old_cell),
                     *new_tile = kilim_map_find_tile(diff->maps[NEW], new_cell);
    if (old_tile && new_tile) return identity_of(diff, OLD, old_tile) == new_tile;
    const kilim_tileset *before = tileset_of(diff->maps[OLD], old_cell), *after = tileset_of(diff->maps[NEW], new_cell);
    return identity_of(diff, OLD, before) == after && old_cell - first_gid_of(before) == new_cell - first_gid_of(after);
}

char *describe_cell(const kilim_map *map, kilim_cell cell)
{
    const kilim_tile *tile = kilim_map_find_tile(map, cell);
    if (tile) return describe_tile(tile, cell);
    return cell & KILIM_CELL_GID ? g_strdup_printf("unknown gid %u", cell) : g_strdup("empty");
}

/* Whether its file was left out, so that nothing but its path is known. */
static bool is_unread(const kilim_tileset *tileset)
{
    const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
    return *info->path && !*info->name && !info->tile_width && !kilim_tileset_tile_count(tileset);
}

static char *file_stem(const char *path)
{
    char *name = *path ? g_path_get_basename(path) : NULL, *dot = name ? strrchr(name, '.') : NULL;
    if (dot) *dot = '\0';
    return name;
}

static char *tileset_key(app_diff *diff, G_GNUC_UNUSED app_side side, const void *tileset, int round)
{
    const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
    const char *pixels = info->image ? checksum_of_image(diff, info->image) : NULL;
    g_autofree char *file = file_stem(info->path);
    if (is_unread(tileset)) return round == 2 ? g_steal_pointer(&file) : NULL;
    switch (round) {
    case 0: return g_strdup_printf("%s\n%s\n%s", info->name, file ? file : "", pixels ? pixels : "");
    case 1: return g_strdup_printf("%s\n%s", info->name, pixels ? pixels : "");
    case 2: return g_steal_pointer(&file);
    case 3: return g_strdup(info->name);
    default: return g_strdup(pixels);
    }
}

static bool is_in_sheet(const kilim_tile *tile)
{
    const kilim_tileset_info *info = kilim_tileset_get_info(tile->tileset);
    return info->image && tile->image == info->image;
}

static char *tile_key(G_GNUC_UNUSED app_diff *diff, G_GNUC_UNUSED app_side side, const void *item, int round)
{
    const kilim_tile *tile = item;
    if (round == 3) return g_strdup_printf("%u", tile->id);
    if (is_in_sheet(tile)) {
        /* A sheet that is made wider renumbers its tiles. */
        uint32_t columns = (uint32_t)kilim_tileset_get_info(tile->tileset)->columns;
        return round == 0 ? g_strdup_printf("%u,%u", tile->id % columns, tile->id / columns) : NULL;
    }
    if (!tile->image) return NULL;
    g_autofree char *pixels = round < 2 ? checksum_of_area(tile->image, tile->source) : NULL;
    g_autofree char *file = file_stem(kilim_image_get_info(tile->image)->path);
    if (round == 0) return g_strdup_printf("%u %s", tile->id, pixels);
    if (round == 1) return g_steal_pointer(&pixels);
    return file ? g_strdup_printf("%s %d,%d", file, tile->source.x, tile->source.y) : NULL;
}

static void add_animation_fact(const app_diff *diff, app_side side, app_facts *facts, const kilim_tile *tile)
{
    GString *key = g_string_new("");
    g_autoptr(GString) text = g_string_new("");
    for (size_t i = 0; i < tile->frame_count; i++) {
        kilim_animation_frame frame = tile->frames[i];
        const void *shown = identity_of(diff, side, kilim_tileset_find_tile(tile->tileset, frame.tile_id));
        g_string_append_printf(text, "%s#%u for %d ms", i ? ", " : "", frame.tile_id, frame.milliseconds);
        g_string_append_printf(key, "%p %d ", shown, frame.milliseconds);
    }
    app_fact *fact = add_fact(facts, "animation", "%s", text->str);
    fact->key = g_string_free(key, FALSE);
    fact->key_decides = true;
}

static void add_collision_facts(app_facts *facts, const kilim_layer *shapes)
{
    for (size_t i = 0; i < kilim_layer_object_count(shapes); i++) {
        g_autoptr(GArray) own = shape_facts(kilim_object_get_info(kilim_layer_object_at(shapes, i)));
        for (guint j = 0; j < own->len; j++) {
            app_fact *fact = &g_array_index(own, app_fact, j);
            g_autofree char *name = g_strdup_printf("collision shape %zu, %s", i + 1, fact->name);
            app_fact *copy = add_fact(facts, name, "%s", fact->text);
            copy->stands_for_set = fact->stands_for_set;
            copy->set = fact->set;
        }
    }
}

static app_facts *tile_facts(const app_diff *diff, app_side side, const kilim_tile *tile)
{
    app_facts *facts = facts_create();
    if (*tile->class_name) add_fact(facts, "class", "\"%s\"", tile->class_name);
    if (tile->probability != 1) add_fact(facts, "probability", "%.15g", tile->probability);
    g_autofree char *pixels = tile->image && !is_in_sheet(tile) ? checksum_of_area(tile->image, tile->source) : NULL;
    if (pixels) add_fact(facts, "image", "%s", pixels);
    if (tile->frame_count) add_animation_fact(diff, side, facts, tile);
    if (tile->collision) add_collision_facts(facts, tile->collision);
    add_property_facts(facts, tile->properties);
    return facts;
}

static void add_wang_fact(app_diff *diff, app_side side, app_facts *facts, const kilim_tileset *tileset,
                          const kilim_wang_set *set)
{
    app_facts *parts = facts_create();
    add_fact(parts, "type", "%d %s", set->type, set->class_name);
    add_property_facts(parts, set->properties);
    for (size_t i = 0; i < set->color_count; i++) {
        const kilim_wang_color *color = &set->colors[i];
        g_autofree char *name =
            g_strdup_printf("%zu %s %s %.15g", i, color->name, color->class_name, color->probability);
        add_color_fact(parts, name, color->color);
        add_property_facts(parts, color->properties);
    }
    for (size_t i = 0; i < set->tile_count; i++) {
        g_autofree char *name =
            g_strdup_printf("%p", identity_of(diff, side, kilim_tileset_find_tile(tileset, set->tiles[i].tile_id)));
        g_autofree char *colors = g_base64_encode(set->tiles[i].colors, sizeof set->tiles[i].colors);
        add_fact(parts, name, "%s", colors);
    }
    g_autofree char *name = g_strdup_printf("Wang set \"%s\"", set->name);
    app_fact *fact = add_fact(facts, name, "%zu colours on %zu tiles", set->color_count, set->tile_count);
    fact->key = facts_join(diff, side, parts);
    fact->key_decides = true;
}

static app_facts *tileset_facts(app_diff *diff, app_side side, const kilim_tileset *tileset)
{
    const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
    app_facts *facts = facts_create();
    add_fact(facts, "name", "\"%s\"", info->name);
    add_fact(facts, "class", "\"%s\"", info->class_name);
    add_fact(facts, "tile offset", "%d,%d", info->tile_offset.x, info->tile_offset.y);
    add_fact(facts, "object alignment", "%d", info->object_alignment);
    add_fact(facts, "tile render size", "%s", info->fit_to_grid ? "grid" : "tile");
    add_fact(facts, "fill mode", "%s", info->preserve_aspect ? "preserve aspect" : "stretch");
    if (info->image) {
        add_fact(facts, "tile size", "%dx%d", info->tile_width, info->tile_height);
        add_fact(facts, "margin", "%d", info->margin);
        add_fact(facts, "spacing", "%d", info->spacing);
    }
    add_image_fact(diff, facts, info->image);
    add_property_facts(facts, info->properties);
    for (size_t i = 0; i < kilim_tileset_wang_set_count(tileset); i++)
        add_wang_fact(diff, side, facts, tileset, kilim_tileset_wang_set_at(tileset, i));
    return facts;
}

static void diff_tileset(app_diff *diff, const char *subject, const app_pair *tilesets)
{
    g_hash_table_insert(diff->partners, unconst(tilesets->of[OLD]), unconst(tilesets->of[NEW]));
    if (is_unread(tilesets->of[OLD]) || is_unread(tilesets->of[NEW])) return;
    GPtrArray *tiles[] = {g_ptr_array_new(), g_ptr_array_new()};
    for (app_side side = OLD; side <= NEW; side++)
        for (size_t i = 0; i < kilim_tileset_tile_count(tilesets->of[side]); i++)
            g_ptr_array_add(tiles[side], unconst(kilim_tileset_tile_at(tilesets->of[side], i)));
    g_autoptr(GArray) pairs = pair_up(diff, tiles, tile_key, 4);
    size_t added = 0, removed = 0;
    for (guint i = 0; i < pairs->len; i++) {
        app_pair pair = g_array_index(pairs, app_pair, i);
        added += !pair.of[OLD];
        removed += !pair.of[NEW];
        if (pair.of[OLD] && pair.of[NEW])
            g_hash_table_insert(diff->partners, unconst(pair.of[OLD]), unconst(pair.of[NEW]));
    }
    diff_facts(diff, subject, tileset_facts(diff, OLD, tilesets->of[OLD]), tileset_facts(diff, NEW, tilesets->of[NEW]));
    if (added || removed) diff_tell(diff, subject, "tiles: %zu added, %zu removed", added, removed);
    for (guint i = 0; i < pairs->len; i++) {
        app_pair pair = g_array_index(pairs, app_pair, i);
        if (!pair.of[OLD] || !pair.of[NEW]) continue;
        g_autofree char *own = g_strdup_printf("%s, tile %u", subject, ((const kilim_tile *)pair.of[NEW])->id);
        diff_facts(diff, own, tile_facts(diff, OLD, pair.of[OLD]), tile_facts(diff, NEW, pair.of[NEW]));
    }
}

/* With those that only a template brings in. */
static GPtrArray *list_tilesets(const kilim_map *map)
{
    GPtrArray *tilesets = g_ptr_array_new();
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < kilim_map_tileset_count(map); i++) {
        g_ptr_array_add(tilesets, unconst(kilim_map_tileset_at(map, i)));
        g_hash_table_add(listed, tilesets->pdata[i]);
    }
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        for (size_t i = 0; i < kilim_layer_object_count(layer); i++) {
            const kilim_tile *tile = kilim_object_get_info(kilim_layer_object_at(layer, i))->tile;
            if (tile && g_hash_table_add(listed, unconst(tile->tileset)))
                g_ptr_array_add(tilesets, unconst(tile->tileset));
        }
    }
    return tilesets;
}

void diff_tilesets(app_diff *diff)
{
    GPtrArray *tilesets[] = {list_tilesets(diff->maps[OLD]), list_tilesets(diff->maps[NEW])};
    g_autoptr(GArray) pairs = pair_up(diff, tilesets, tileset_key, 5);
    for (guint i = 0; i < pairs->len; i++) {
        const app_pair *pair = &g_array_index(pairs, app_pair, i);
        const kilim_tileset *tileset = pair->of[pair->of[NEW] ? NEW : OLD];
        const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
        g_autofree char *name = is_unread(tileset) ? file_stem(info->path) : g_strdup(info->name);
        g_autofree char *subject = g_strdup_printf("tileset \"%s\"", name);
        if (!pair->of[OLD] || !pair->of[NEW])
            diff_tell(diff, subject, "%s", pair->of[NEW] ? "added" : "removed");
        else if (g_hash_table_lookup(diff->partners, pair->of[OLD]) != pair->of[NEW]) /* LDtk's levels share theirs */
            diff_tileset(diff, subject, pair);
    }
}
