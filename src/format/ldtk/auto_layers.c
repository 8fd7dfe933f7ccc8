/* Joins the layers of a level to the project's rules, and shows their tiles. */
#include "format/ldtk/ldtk.h"
#include "rules/ldtk_level.h"

#include <string.h>

enum {
    MAX_RULED_CELLS = 1 << 24
};

static bool list_has(const kl_node *list, const char *text)
{
    const kl_node *item = list ? list->first : NULL;
    while (item && kl_node_spend(item, KL_LIMIT_RULE_STEPS, 4) && strcmp(item->text, text) != 0) item = item->next;
    return item != NULL;
}

/* The value of the level's field that names its biomes: one, an array, or null. NULL where it has no such field. */
static const kl_node *find_biomes(const kl_ldtk_layer *layer)
{
    const kl_node *uid = kl_node_value(layer->definition, "biomeFieldUid");
    const kl_node *field = uid ? kl_node_first_item(layer->level->node, "fieldInstances", "") : NULL;
    for (; field && kl_node_spend(field, KL_LIMIT_RULE_STEPS, 32); field = field->next)
        if (strcmp(kl_node_text(field, "defUid", ""), uid->text) == 0) return kl_node_find(field, "__value");
    return NULL;
}

static bool group_applies(const kl_ldtk_layer *layer, const kl_node *group, const kl_node *biomes)
{
    bool is_active = kl_node_bool(group, "active", true);
    const kl_node *list = kl_node_child(group, "requiredBiomeValues"), *required = list ? list->first : NULL;
    if (!is_active || !required || !biomes)
        return (is_active && !kl_node_bool(group, "isOptional", false)) ||
               list_has(kl_node_child(layer->node, "optionalRules"), kl_node_text(group, "uid", ""));
    bool has_any = false, has_all = true;
    for (; required && kl_node_spend(required, KL_LIMIT_RULE_STEPS, 4); required = required->next) {
        bool has =
            kl_node_is_value(biomes) ? strcmp(biomes->text, required->text) == 0 : list_has(biomes, required->text);
        has_any |= has;
        has_all &= has;
    }
    int mode = kl_node_int(group, "biomeRequirementMode", 0, INT_MIN, INT_MAX);
    return mode == 0 ? has_any : mode == 1 && has_all;
}

static void choose_rules(const kl_ldtk_layer *layer, const kl_ldtk_rule_set *set, kl_auto_layer *ruled)
{
    const kl_node *biomes = find_biomes(layer);
    ruled->rules = kl_loader_keep(layer->level->loader, (size_t)set->count, sizeof *ruled->rules);
    bool applies = false;
    for (int i = 0; ruled->rules && i < set->count && kl_node_spend(layer->node, KL_LIMIT_RULE_STEPS, 32); i++) {
        if (!i || set->groups[i] != set->groups[i - 1]) applies = group_applies(layer, set->groups[i], biomes);
        if (applies) ruled->rules[ruled->rule_count++].rule = &set->rules[i];
    }
}

static bool check_size(const kl_ldtk_layer *layer)
{
    return (int64_t)layer->columns * layer->rows <= MAX_RULED_CELLS ||
           kl_node_fail(layer->node, KILIM_ERROR_LIMIT, "rules run on at most %d cells, and layer \"%s\" has %dx%d",
                        MAX_RULED_CELLS, layer->group->info.name, layer->columns, layer->rows);
}

/* NULL after a fault. */
static kl_rule_input *input_of(kl_ldtk_layer *layer, kl_level_rules *rules)
{
    if (layer->input) return layer->input;
    const kl_ldtk_project *project = layer->level->project;
    kl_loader *loader = project->loader;
    kl_rule_input *input = check_size(layer) ? kl_loader_keep(loader, 1, sizeof *input) : NULL;
    if (!input) return NULL;
    input->layer = layer->values ? layer->values : layer->group;
    input->span = kl_max(layer->grid / project->cell_size, 1);
    if (layer->values) {
        input->palette = kl_ldtk_look_up(&project->tilesets_by_uid, layer->node, "layerDefUid");
        input->now =
            ((const kl_ldtk_rule_set *)kl_ldtk_look_up(&project->rule_sets, layer->node, "layerDefUid"))->values;
    }
    input->now.columns = layer->columns;
    input->now.rows = layer->rows;
    uint64_t cells = (uint64_t)layer->columns * (uint64_t)layer->rows * (uint64_t)input->span * (uint64_t)input->span;
    if (!layer->values && !kl_node_spend(layer->node, KL_LIMIT_CELLS, cells)) return NULL;
    return layer->input = kl_loader_check(loader, kl_level_add_input(rules, input, &layer->stack)) ? input : NULL;
}

/* Lists the baked tiles by cell, and gives them the orders that the rules would. Any that a stale file has out of that
 * order, or from a rule that is gone, stay right above the tile before them. */
static void adopt_baked_tiles(kl_loader *loader, kl_auto_layer *ruled)
{
    const kl_ranked_rule *ranked = NULL;
    uint64_t order = 0;
    for (uint32_t number = 1; number < ruled->stack.tiles.count; number++) {
        kl_stacked_tile *tile = &ruled->stack.tiles.items[number];
        if (number == 1 || tile->rule != tile[-1].rule) {
            if (!kl_loader_spend(loader, KL_LIMIT_RULE_STEPS, (uint64_t)ruled->rule_count)) return;
            ranked = NULL;
            for (int i = 0; i < ruled->rule_count; i++)
                if (ruled->rules[i].rule->uid == tile->rule) ranked = &ruled->rules[i];
        }
        uint64_t by_rule = ranked ? kl_auto_layer_order(ranked, tile->cell) : 0;
        tile->order = order = by_rule > order ? by_rule : order + 1;
        tile->next = ruled->baked[tile->cell];
        ruled->shown[tile->cell] = ruled->baked[tile->cell] = number;
    }
}

/* Takes the layer's stack over. NULL after a fault. */
static kl_auto_layer *make_auto_layer(kl_ldtk_layer *layer, kl_ldtk_layer *source, kl_ldtk_layer *killer)
{
    const kl_ldtk_project *project = layer->level->project;
    kl_loader *loader = project->loader;
    kl_level_rules *rules = kl_loader_check_block(loader, kl_level_rules_of(layer->level->map));
    kl_auto_layer *ruled = rules && check_size(layer) ? kl_loader_keep(loader, 1, sizeof *ruled) : NULL;
    if (!ruled || !(ruled->source = input_of(source, rules)) || (killer && !(ruled->killer = input_of(killer, rules))))
        return NULL;
    ruled->context = *(const kl_ldtk_context *)kl_ldtk_look_up(&project->contexts, layer->node, "__tilesetDefUid");
    ruled->context.seed = kl_node_int(layer->node, "seed", 0, INT_MIN, INT_MAX);
    ruled->context.grid = layer->grid;
    ruled->context.tile_pivot = layer->stack.pivot;
    ruled->columns = layer->columns;
    ruled->rows = layer->rows;
    ruled->is_new = loader->new_level != NULL;
    choose_rules(layer, kl_ldtk_look_up(&project->rule_sets, layer->node, "layerDefUid"), ruled);

    size_t cells = (size_t)layer->columns * (size_t)layer->rows;
    uint64_t highest = kl_auto_layer_rank(ruled) + layer->stack.tiles.count;
    if (highest > KL_MAX_TILE_ORDER)
        kl_node_fail(layer->node, KILIM_ERROR_LIMIT, "layer \"%s\" has too many cells for so many rules",
                     layer->group->info.name);
    ruled->baked = kl_loader_ok(loader) ? kl_loader_keep(loader, 2 * cells, sizeof *ruled->baked) : NULL;
    if (!ruled->baked) return NULL;
    ruled->shown = ruled->baked + cells;
    kl_ldtk_reserve_serials(layer->level, highest);

    kl_swap(&ruled->stack, &layer->stack, sizeof layer->stack);
    kl_stack_give_to_rules(&ruled->stack);
    ruled->next = rules->layers;
    return rules->layers = ruled;
}

/* The IntGrid that a layer's rules read, or NULL where they cannot run. */
static kl_ldtk_layer *find_source(kl_ldtk_layer *layer, const kl_table *by_uid)
{
    const kl_ldtk_project *project = layer->level->project;
    const kl_ldtk_rule_set *set = kl_ldtk_look_up(&project->rule_sets, layer->node, "layerDefUid");
    kl_ldtk_layer *source = layer->values ? layer : kl_ldtk_look_up(by_uid, layer->definition, "autoSourceLayerDefUid");
    bool can_run = set && set->count && layer->columns && layer->rows && source && source->values &&
                   kl_ldtk_look_up(&project->contexts, layer->node, "__tilesetDefUid") &&
                   kl_ldtk_look_up(&project->rule_sets, source->node, "layerDefUid") &&
                   kl_ldtk_look_up(&project->tilesets_by_uid, source->node, "layerDefUid");
    return can_run ? source : NULL;
}

static void show_auto_layer(kl_ldtk_layer *layer, const kl_table *by_uid)
{
    kl_loader *loader = layer->level->loader;
    kl_ldtk_layer *source = find_source(layer, by_uid);
    kl_ldtk_layer *killer = kl_ldtk_look_up(by_uid, layer->definition, "autoTilesKilledByOtherLayerUid");
    kl_auto_layer *ruled =
        source ? make_auto_layer(layer, source, killer && killer->type == KL_LDTK_TILES ? killer : NULL) : NULL;
    if (!ruled) {
        kl_ldtk_give_up_rules(loader, layer->definition);
        /* Where there are no rules to run, running them afresh gives no tiles. */
        if (!kl_ldtk_runs_rules(loader) || !layer->definition) kl_ldtk_show_tiles(loader, &layer->stack);
        return;
    }
    adopt_baked_tiles(loader, ruled);
    if (kl_loader_ok(loader)) kl_auto_layer_make_scenery(ruled, &loader->error);
    /* Each rule takes at least a step at each cell that is not closed, so the worst are refused before they start. */
    uint64_t steps = (uint64_t)ruled->columns * (uint64_t)ruled->rows * (uint64_t)ruled->rule_count;
    if (kl_ldtk_runs_rules(loader) && kl_node_spend(layer->node, KL_LIMIT_RULE_STEPS, steps)) {
        kl_budget_give_back(&loader->budget, KL_LIMIT_RULE_STEPS, steps);
        kl_auto_layer_bake(ruled, &loader->error);
    }
    kl_ldtk_show_tiles(loader, &ruled->stack);
    ruled->stack.budget = NULL;
    ruled->stack.last_object_id = NULL;
}

void kl_ldtk_show_layers(kl_ldtk_level *level, kl_ldtk_layer *layers, size_t count)
{
    kl_loader *loader = level->loader;
    kl_table by_uid = {0};
    for (kl_ldtk_layer *layer = layers; layer < layers + count && kl_loader_ok(loader); layer++) {
        if (layer->group) kl_loader_remember(loader, &by_uid, kl_node_text(layer->node, "layerDefUid", ""), layer);
        if (layer->type == KL_LDTK_TILES) kl_ldtk_show_tiles(loader, &layer->stack);
    }
    for (kl_ldtk_layer *layer = layers; layer < layers + count && kl_loader_ok(loader); layer++)
        if (layer->type == KL_LDTK_INT_GRID || layer->type == KL_LDTK_AUTO_LAYER) show_auto_layer(layer, &by_uid);
    for (size_t i = 0; i < count; i++) kl_stack_clear(&layers[i].stack);
    kl_table_clear(&by_uid, &loader->store->allocator);
}
