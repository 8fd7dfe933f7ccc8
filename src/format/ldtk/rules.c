/* The rules of a project's layers, which all of its levels share. */
#include "format/ldtk/ldtk.h"

#include <stdlib.h>
#include <string.h>

static int read_int(const kl_node *node, const char *name, int fallback)
{
    return kl_node_int(node, name, fallback, INT_MIN, INT_MAX);
}

static int read_pixels(const kl_node *node, const char *name)
{
    return kl_node_int(node, name, 0, -KL_MAX_TILE_SIDE, KL_MAX_TILE_SIDE);
}

static int read_item(const kl_node *item, int low, int high)
{
    if (item->kind != KL_NODE_NUMBER) kl_node_fail(item, KILIM_ERROR_FORMAT, "a rule's lists must hold numbers");
    return (int)kl_value_integer(item, 0, low, high);
}

static void read_pattern(kl_loader *loader, const kl_node *node, kl_ldtk_rule *rule)
{
    int side = kl_node_int(node, "size", 1, 1, KL_LDTK_MAX_PATTERN_SIDE), place = 0;
    const kl_node *pattern = kl_node_child(node, "pattern"), *first = pattern ? pattern->first : NULL;
    size_t count = kl_node_count_items(first);
    if (side % 2 == 0 || count != (size_t)side * (size_t)side)
        kl_node_fail(node, KILIM_ERROR_FORMAT,
                     "rule %d needs an odd size and a pattern of that squared, not %d and %zu", rule->uid, side, count);
    kl_ldtk_test *tests = kl_loader_ok(loader) ? kl_loader_keep(loader, count, sizeof *tests) : NULL;
    rule->tests = tests;
    rule->radius = side / 2;
    for (const kl_node *item = first; tests && item; item = item->next, place++) {
        kl_ldtk_test test = {{place % side - side / 2, place / side - side / 2}, read_item(item, -INT_MAX, INT_MAX)};
        if (!test.wanted) continue;
        tests[rule->test_count++] = test;
        /* Most cells fail the test of the middle, so that comes first. */
        if (!test.step.x && !test.step.y) kl_swap(&tests[0], &tests[rule->test_count - 1], sizeof test);
    }
}

static kl_ldtk_choice read_choice(kl_loader *loader, const kl_node *first, size_t count)
{
    int *ids = kl_loader_keep(loader, count, sizeof *ids), taken = 0;
    for (const kl_node *item = first; ids && item && (size_t)taken < count; item = item->next)
        ids[taken++] = read_item(item, 0, INT_MAX);
    return (kl_ldtk_choice){ids, taken};
}

/* Before LDtk 1.5 a rule had one list of ids: a stamp, or single tiles to choose from. */
static void read_choices(kl_loader *loader, const kl_node *node, kl_ldtk_rule *rule)
{
    const kl_node *old = kl_node_child(node, "tileIds"), *list = old ? old : kl_node_child(node, "tileRectsIds");
    const kl_node *item = list ? list->first : NULL;
    size_t items = kl_node_count_items(item), count = old && rule->is_stamp && items ? 1 : items;
    kl_ldtk_choice *choices = kl_loader_keep(loader, count, sizeof *choices);
    rule->choices = choices;
    for (; choices && item && (size_t)rule->choice_count < count; item = item->next) {
        if (!old && item->kind != KL_NODE_ARRAY)
            kl_node_fail(item, KILIM_ERROR_FORMAT, "\"tileRectsIds\" must be an array of arrays");
        kl_ldtk_choice choice = old ? read_choice(loader, item, rule->is_stamp ? items : 1)
                                    : read_choice(loader, item->first, kl_node_count_items(item->first));
        rule->most_tiles = kl_max(rule->most_tiles, choice.count);
        choices[rule->choice_count++] = choice;
    }
}

static kl_ldtk_axis read_axis(const kl_node *node, const char *const names[7])
{
    kl_ldtk_axis axis = {.is_checkered = strcmp(kl_node_text(node, "checker", ""), names[0]) == 0};
    axis.modulo = kl_node_int(node, names[1], 1, 1, KL_MAX_CELL_COORD);
    axis.phase = kl_node_int(node, names[2], 0, -KL_MAX_CELL_COORD, KL_MAX_CELL_COORD);
    axis.shift = read_pixels(node, names[3]);
    axis.least = read_pixels(node, names[4]);
    axis.most = read_pixels(node, names[5]);
    axis.pivot = kl_node_double(node, names[6], 0, 1);
    return axis;
}

static kl_ldtk_rule read_rule(kl_loader *loader, const kl_node *node)
{
    static const char *const x_names[] = {"Horizontal",     "xModulo",        "xOffset", "tileXOffset",
                                          "tileRandomXMin", "tileRandomXMax", "pivotX"};
    static const char *const y_names[] = {"Vertical",       "yModulo",        "yOffset", "tileYOffset",
                                          "tileRandomYMin", "tileRandomYMax", "pivotY"};
    kl_ldtk_rule rule = {.uid = read_int(node, "uid", 0)};
    rule.is_stamp = strcmp(kl_node_text(node, "tileMode", ""), "Stamp") == 0;
    rule.breaks = kl_node_bool(node, "breakOnMatch", false);
    rule.flips = kl_node_bool(node, "flipX", false) ? KL_LDTK_FLIP_X : 0;
    rule.flips |= kl_node_bool(node, "flipY", false) ? KL_LDTK_FLIP_Y : 0;
    rule.outside_value = kl_node_int(node, "outOfBoundsValue", KL_LDTK_NO_VALUE, KL_LDTK_NO_VALUE, INT_MAX);
    rule.chance = kl_node_double(node, "chance", 1, DBL_MAX);
    rule.opacity = kl_clamp(kl_node_double(node, "alpha", 1, DBL_MAX), 0, 1);
    rule.x = read_axis(node, x_names);
    rule.y = read_axis(node, y_names);
    rule.has_noise = kl_node_bool(node, "perlinActive", false);
    if (rule.has_noise) {
        rule.noise_seed = read_int(node, "perlinSeed", 0);
        rule.noise_scale = kl_node_double(node, "perlinScale", 0.2, KL_MAX_FACTOR);
        rule.noise_octaves = kl_node_int(node, "perlinOctaves", 2, 0, KL_LDTK_MAX_OCTAVES);
    }
    read_pattern(loader, node, &rule);
    read_choices(loader, node, &rule);
    return rule;
}

static void check_tiles_per_cell(const kl_node *layer, const kl_ldtk_rule_set *set)
{
    static const int variant_counts[] = {1, 2, 2, 4};
    int64_t piled = 0;
    int last = 0; /* only one rule that breaks can give a cell tiles */
    for (const kl_ldtk_rule *rule = set->rules; rule < set->rules + set->count; rule++) {
        if (rule->breaks)
            last = kl_max(last, rule->most_tiles);
        else
            piled += (int64_t)variant_counts[rule->flips] * rule->most_tiles;
    }
    if (piled + last > KL_LDTK_MAX_CELL_TILES)
        kl_node_fail(layer, KILIM_ERROR_LIMIT,
                     "the rules of layer \"%s\" could give a cell %lld tiles; the limit is %d",
                     kl_node_text(layer, "identifier", ""), (long long)piled + last, KL_LDTK_MAX_CELL_TILES);
}

static void read_rules(kl_loader *loader, const kl_node *layer, kl_ldtk_rule_set *set)
{
    const kl_node *first_group = kl_node_first_item(layer, "autoRuleGroups", "");
    size_t count = 0;
    for (const kl_node *group = first_group; group; group = group->next)
        count += kl_node_count_items(kl_node_first_item(group, "rules", ""));
    if (count > KL_LDTK_MAX_RULES)
        kl_node_fail(layer, KILIM_ERROR_LIMIT, "layer \"%s\" has %zu rules; the limit is %d",
                     kl_node_text(layer, "identifier", ""), count, KL_LDTK_MAX_RULES);
    if (!count || !kl_loader_ok(loader)) return;
    set->rules = kl_loader_keep(loader, count, sizeof *set->rules);
    set->groups = kl_loader_check_block(loader, kl_arena_allocate(&loader->scratch, count, sizeof *set->groups));
    for (const kl_node *group = first_group; group; group = group->next) {
        const kl_node *node = kl_node_first_item(group, "rules", "");
        for (; node && set->rules && set->groups && kl_loader_ok(loader); node = node->next) {
            if (!kl_node_bool(node, "active", true)) continue;
            set->rules[set->count] = read_rule(loader, node);
            set->groups[set->count] = group;
            set->count += set->rules[set->count].choice_count > 0;
        }
    }
    if (kl_loader_ok(loader)) check_tiles_per_cell(layer, set);
}

static void read_value_groups(kl_loader *loader, const kl_node *layer, kl_ldtk_rule_set *set)
{
    const kl_node *first = kl_node_first_item(layer, "intGridValues", "");
    int count = 1, place = 0;
    for (const kl_node *node = first; node; node = node->next)
        count = kl_max(count, kl_ldtk_value_of(node, ++place) + 1);
    int *groups = kl_loader_keep(loader, (size_t)count, sizeof *groups);
    if (!groups) return;
    for (int value = 0; value < count; value++) groups[value] = KL_LDTK_NO_VALUE;
    place = 0;
    for (const kl_node *node = first; node; node = node->next) {
        int value = kl_ldtk_value_of(node, ++place);
        if (value && groups[value] == KL_LDTK_NO_VALUE) groups[value] = kl_node_int(node, "groupUid", 0, 0, INT_MAX);
    }
    set->values = (kl_ldtk_values){.groups = groups, .value_count = count};
}

void kl_ldtk_give_up_rules(kl_loader *loader, const kl_node *layer)
{
    kilim_error fault = loader->error;
    if (kl_ldtk_runs_rules(loader) || loader->meter.has_refused ||
        (fault.code != KILIM_ERROR_FORMAT && fault.code != KILIM_ERROR_LIMIT))
        return;
    loader->error.code = KILIM_OK;
    kl_loader_warn(loader, layer, fault.code, "edits will not redo the tiles of layer \"%s\": %s",
                   kl_node_text(layer, "identifier", ""), kl_error_cause(&fault));
}

/* As one number, such as 10503 for "1.5.3". */
static long read_version(const kl_node *root)
{
    const char *text = kl_node_text(root, "jsonVersion", "");
    long version = 0;
    for (int part = 0; part < 3; part++) {
        char *end;
        version = version * 100 + (long)kl_clamp((double)strtol(text, &end, 10), 0, 99);
        text = *end == '.' ? end + 1 : end;
    }
    return version;
}

static void read_sheet(kl_ldtk_project *project, const kl_node *node, long version)
{
    kl_loader *loader = project->loader;
    const kilim_tileset *tileset = kl_ldtk_look_up(&project->tilesets_by_uid, node, "uid");
    kl_ldtk_context *sheet = kl_loader_check_block(loader, kl_arena_allocate(&loader->scratch, 1, sizeof *sheet));
    if (!tileset || !sheet) return;
    int pitch = tileset->info.tile_width + tileset->info.spacing;
    int width = kl_node_int(node, "pxWid", tileset->info.columns * pitch, 0, INT_MAX / 2) - 2 * tileset->info.margin;
    sheet->sheet_columns = kl_max((width + pitch - 1) / pitch, 1);
    sheet->opaque = kl_read_string(loader, kl_node_child(node, "cachedPixelData"), "opaqueTiles");
    sheet->opaque_count = sheet->opaque ? strlen(sheet->opaque) : 0;
    sheet->one_variant = version < 10300;
    sheet->same_chance = version < 10304;
    sheet->skips_by_block = version >= 10500;
    kl_loader_remember(loader, &project->contexts, kl_node_text(node, "uid", ""), sheet);
}

void kl_ldtk_read_rules(kl_ldtk_project *project)
{
    kl_loader *loader = project->loader;
    const kl_node *definitions = kl_node_child(project->root, "defs");
    long version = read_version(project->root);
    for (const kl_node *node = kl_node_first_item(definitions, "tilesets", ""); node; node = node->next)
        read_sheet(project, node, version);
    const kl_node *layer = kl_node_first_item(definitions, "layers", "");
    for (; layer && kl_loader_ok(loader); layer = layer->next) {
        kl_ldtk_rule_set *set = kl_loader_check_block(loader, kl_arena_allocate(&loader->scratch, 1, sizeof *set));
        if (!set) return;
        read_value_groups(loader, layer, set);
        read_rules(loader, layer, set);
        if (!kl_loader_ok(loader)) set->count = 0; /* other layers' rules can still read its values */
        kl_ldtk_give_up_rules(loader, layer);
        kl_loader_remember(loader, &project->rule_sets, kl_node_text(layer, "uid", ""), set);
    }
}
