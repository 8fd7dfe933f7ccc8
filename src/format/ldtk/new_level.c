/* A level that a game makes from its own values. The nodes of one of the project's levels are emptied and given the new
 * size, and are then read as any others. */
#include "format/ldtk/ldtk.h"

#include <stdio.h>
#include <string.h>

/* The new member hides any other of its name. */
static void set_member(kl_loader *loader, const kl_node *owner, const char *name, kl_node_kind kind, const char *text)
{
    kl_node *member = kl_loader_check_block(loader, kl_arena_allocate(&loader->scratch, 1, sizeof *member));
    const char *copy = kl_loader_check_block(loader, kl_arena_copy_string(&loader->scratch, text));
    if (!member || !copy) return;
    for (kl_node *old = owner->first; old; old = old->next)
        if (kl_node_is(old, name)) old->name = "";
    *member =
        (kl_node){name, copy, .next = owner->first, .document = owner->document, .line = owner->line, .kind = kind};
    ((kl_node *)kl_unconst(owner))->first = member;
}

static void set_number(kl_loader *loader, const kl_node *owner, const char *name, int64_t number)
{
    char text[24];
    snprintf(text, sizeof text, "%lld", (long long)number);
    set_member(loader, owner, name, KL_NODE_NUMBER, text);
}

static bool is_int_grid(const kl_node *layer)
{
    return strcmp(kl_node_text(layer, "__type", ""), "IntGrid") == 0;
}

/* Notes the uids of the IntGrids that rules read. */
static void find_sources(kl_ldtk_project *project, kl_table *sources)
{
    const kl_node *layer = kl_node_first_item(kl_node_child(project->root, "defs"), "layers", "");
    for (; layer; layer = layer->next) {
        kl_ldtk_rule_set *set = kl_ldtk_look_up(&project->rule_sets, layer, "uid");
        const char *source = kl_node_text(layer, is_int_grid(layer) ? "uid" : "autoSourceLayerDefUid", "");
        if (set && set->count) kl_loader_remember(project->loader, sources, source, set);
    }
}

/* NULL after a fault. */
static const kl_node *find_target(kl_ldtk_project *project, const kl_node *level, const char *name)
{
    kl_table sources = {0};
    find_sources(project, &sources);
    const kl_node *found = NULL;
    for (const kl_node *layer = kl_node_first_item(level, "layerInstances", ""); layer; layer = layer->next) {
        const char *own = kl_node_text(layer, "__identifier", "");
        if (!is_int_grid(layer) || (name ? strcmp(own, name) != 0 : !kl_ldtk_look_up(&sources, layer, "layerDefUid")))
            continue;
        if (found)
            kl_node_fail(level, KILIM_ERROR_ARGUMENT, "say which IntGrid gets the new level's values: \"%s\" or \"%s\"",
                         kl_node_text(found, "__identifier", ""), own);
        found = layer;
    }
    kl_table_clear(&sources, &project->loader->store->allocator);
    if (!found && name) kl_node_fail(level, KILIM_ERROR_ARGUMENT, "the project has no IntGrid named \"%s\"", name);
    if (!found)
        kl_node_fail(level, KILIM_ERROR_ARGUMENT, "no rules read an IntGrid; name one for the new level's values");
    return kl_loader_ok(project->loader) ? found : NULL;
}

static void empty_layer(kl_ldtk_project *project, const kl_node *layer, int64_t width, int64_t height)
{
    static const char *const contents[] = {"intGridCsv", "intGrid", "gridTiles", "autoLayerTiles", "entityInstances"};
    kl_loader *loader = project->loader;
    for (size_t i = 0; i < KL_COUNT(contents); i++) set_member(loader, layer, contents[i], KL_NODE_NULL, "");
    int grid = kl_node_int(layer, "__gridSize", 16, 1, KL_MAX_TILE_SIDE);
    set_number(loader, layer, "__cWid", (width + grid - 1) / grid);
    set_number(loader, layer, "__cHei", (height + grid - 1) / grid);
    if (loader->new_level->seed) set_number(loader, layer, "seed", loader->new_level->seed);

    /* A level adds an offset of its own to the definition's when it is resized by a part of a cell. */
    const kl_node *definition = kl_ldtk_look_up(&project->definitions, layer, "layerDefUid");
    set_number(loader, layer, "__pxTotalOffsetX", kl_node_int(definition, "pxOffsetX", 0, INT_MIN, INT_MAX));
    set_number(loader, layer, "__pxTotalOffsetY", kl_node_int(definition, "pxOffsetY", 0, INT_MIN, INT_MAX));
}

void kl_ldtk_make_new_level(kl_ldtk_project *project, const kl_node *level)
{
    kl_loader *loader = project->loader;
    const kilim_new_level *desc = loader->new_level;
    if (desc->width < 1 || desc->height < 1)
        kl_node_fail(level, KILIM_ERROR_ARGUMENT, "a new level cannot have %dx%d cells", desc->width, desc->height);
    if (!(project->new_values = find_target(project, level, desc->layer))) return;
    int64_t grid = kl_node_int(project->new_values, "__gridSize", 16, 1, KL_MAX_TILE_SIDE);
    set_number(loader, level, "pxWid", desc->width * grid);
    set_number(loader, level, "pxHei", desc->height * grid);
    set_member(loader, level, "iid", KL_NODE_NULL, "");
    set_member(loader, level, "bgRelPath", KL_NODE_NULL, "");
    if (desc->name) set_member(loader, level, "identifier", KL_NODE_STRING, desc->name);
    for (const kl_node *layer = kl_node_first_item(level, "layerInstances", ""); layer; layer = layer->next)
        empty_layer(project, layer, desc->width * grid, desc->height * grid);
}
