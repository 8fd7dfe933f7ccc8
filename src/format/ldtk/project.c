/* A project: its definitions, where its levels lie, and which of them are read. */
#include "base/system.h"
#include "format/ldtk/ldtk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEVEL_GAP = 48, /* in a linear layout, as LDtk's editor has it */
    WORLD_GAP = 256,
    LEVELS_NAMED = 12 /* in a message */
};

typedef struct level_entry {
    const kl_node *node;
    const char *name, *world;
    kilim_point in_world, position; /* they differ in every world but the first */
    kilim_point size;
    int depth;
    size_t order;
    kl_entry *listed; /* in the catalog; NULL for a level that its project does not list */
} level_entry;

typedef KL_ARRAY(level_entry) level_list;

void *kl_ldtk_look_up(const kl_table *table, const kl_node *node, const char *name)
{
    const kl_node *key = kl_node_value(node, name);
    return key ? kl_table_get(table, kl_text_key(key->text)) : NULL;
}

void kl_ldtk_read_numbers(const kl_node *node, const char *name, double *numbers, int count)
{
    const kl_node *list = kl_node_find(node, name);
    if (!list || list->kind == KL_NODE_NULL) return;
    int taken = 0;
    for (const kl_node *item = list->first; item && item->kind == KL_NODE_NUMBER && taken < count; item = item->next)
        numbers[taken++] = kl_value_double(item, 0, KL_MAX_CELL_COORD);
    if (taken < count) kl_node_fail(list, KILIM_ERROR_FORMAT, "\"%s\" must be an array of %d numbers", name, count);
}

static int common_divisor(int a, int b)
{
    return b ? common_divisor(b, a % b) : a;
}

/* The table gets a copy, since it hands out what may be changed. */
static void index_node(kl_ldtk_project *project, kl_table *table, const kl_node *node, const char *key)
{
    kl_loader *loader = project->loader;
    kl_node *copy = kl_loader_check_block(loader, kl_arena_allocate(&loader->scratch, 1, sizeof *copy));
    if (!copy) return;
    *copy = *node;
    kl_loader_remember(loader, table, kl_node_text(node, key, ""), copy);
}

static void index_definitions(kl_ldtk_project *project, const char *kind)
{
    const kl_node *node = kl_node_first_item(kl_node_child(project->root, "defs"), kind, "");
    for (; node; node = node->next) index_node(project, &project->definitions, node, "uid");
}

static int choose_cell_size(const kl_node *root)
{
    int size = 0;
    for (const kl_node *node = kl_node_first_item(kl_node_child(root, "defs"), "layers", ""); node; node = node->next)
        if (strcmp(kl_node_text(node, "__type", ""), "Entities") != 0)
            size = common_divisor(kl_node_int(node, "gridSize", 16, 1, KL_MAX_TILE_SIDE), size);
    return size ? size : kl_node_int(root, "defaultGridSize", 16, 1, KL_MAX_TILE_SIDE);
}

/* Returns the box around the world's levels. */
static kl_box list_world(kl_ldtk_project *project, const kl_node *world, level_list *levels)
{
    static const char *const layouts[] = {"", "LinearHorizontal", "LinearVertical", NULL};
    int layout = kl_node_choice(world, "worldLayout", layouts);
    kl_box box = KL_NO_BOX;
    kilim_point next = {0};
    for (const kl_node *node = kl_node_first_item(world, "levels", ""); node; node = node->next) {
        level_entry entry = {node, kl_node_text(node, "identifier", ""), kl_node_text(world, "identifier", ""),
                             .order = levels->count};
        entry.depth = kl_node_int(node, "worldDepth", 0, INT_MIN, INT_MAX);
        kilim_point *at = &entry.in_world;
        at->x = kl_node_int(node, "worldX", -1, INT_MIN, INT_MAX);
        at->y = kl_node_int(node, "worldY", -1, INT_MIN, INT_MAX);
        /* Since LDtk 1.0, a linear layout states no positions. */
        if (layout && at->x == -1 && at->y == -1)
            *at = layout == 1 ? (kilim_point){next.x, 0} : (kilim_point){0, next.y};
        entry.size.x = kl_node_int(node, "pxWid", 0, 0, KL_MAX_CELL_COORD);
        entry.size.y = kl_node_int(node, "pxHei", 0, 0, KL_MAX_CELL_COORD);
        double right = at->x + entry.size.x, bottom = at->y + entry.size.y;
        next = (kilim_point){right + LEVEL_GAP, bottom + LEVEL_GAP};
        box = kl_box_union(box, (kl_box){at->x, at->y, right, bottom});
        entry.position = *at;
        kl_loader_check(project->loader, KL_APPEND(&project->loader->store->allocator, *levels, entry));
    }
    return box;
}

/* Each world has coordinates of its own, so they are laid out one below the other. */
static void list_levels(kl_ldtk_project *project, level_list *levels)
{
    kl_box all = list_world(project, project->root, levels);
    for (const kl_node *world = kl_node_first_item(project->root, "worlds", ""); world; world = world->next) {
        size_t first = levels->count;
        kl_box box = list_world(project, world, levels);
        if (first == levels->count) continue;
        kilim_point shift =
            first ? (kilim_point){all.left - box.left, all.bottom + WORLD_GAP - box.top} : (kilim_point){0};
        for (level_entry *entry = levels->items + first; entry < levels->items + levels->count; entry++)
            entry->position = (kilim_point){entry->in_world.x + shift.x, entry->in_world.y + shift.y};
        all = kl_box_union(all, kl_box_moved(box, shift.x, shift.y));
    }
    if (fmax(all.right, all.bottom) > KL_MAX_COORD)
        kl_node_fail(project->root, KILIM_ERROR_LIMIT, "the levels lie past the limit of %.0f pixels from 0",
                     KL_MAX_COORD);
}

static void add_to_catalog(kl_loader *loader, level_entry *entry, kilim_map *map)
{
    kilim_level level = {kl_loader_keep_text(loader, entry->name),
                         kl_loader_keep_text(loader, kl_node_text(entry->node, "iid", "")),
                         {entry->position.x, entry->position.y, entry->size.x, entry->size.y},
                         .depth = entry->depth};
    uint64_t order = (uint64_t)((int64_t)entry->depth - INT_MIN) << 30 | entry->order;
    entry->listed = kl_loader_check_block(loader, kl_catalog_add(map, &level, order));
}

static int compare_depths(const void *a, const void *b)
{
    const level_entry *first = a, *second = b;
    if (first->depth != second->depth) return first->depth < second->depth ? -1 : 1;
    return (first->order > second->order) - (first->order < second->order);
}

static void read_level_from(kl_ldtk_project *project, const level_entry *entry, const kl_node *node, kilim_map *map)
{
    kl_loader *loader = project->loader;
    if (loader->new_level) {
        static const level_entry nowhere = {.world = ""};
        entry = &nowhere;
        kl_ldtk_make_new_level(project, node);
    }
    kilim_properties *own = kl_loader_keep(loader, 1, sizeof *own);
    kl_ldtk_add_text(loader, own, "ldtk:iid", kl_node_text(node, "iid", ""));
    kl_ldtk_add_text(loader, own, "ldtk:world", entry->world);
    kl_ldtk_add_number(loader, own, "ldtk:world_x", KILIM_PROPERTY_INT, entry->in_world.x);
    kl_ldtk_add_number(loader, own, "ldtk:world_y", KILIM_PROPERTY_INT, entry->in_world.y);
    kl_ldtk_add_number(loader, own, "ldtk:depth", KILIM_PROPERTY_INT, entry->depth);
    if (!kl_node_find(node, "layerInstances")) kl_node_fail(node, KILIM_ERROR_FORMAT, "not an LDtk level");
    if (kl_loader_ok(loader)) kl_ldtk_read_level(project, node, own, map);
    if (kl_loader_ok(loader) && entry->listed) kl_catalog_attach(entry->listed, map);
}

/* NULL for a level that lies in the project's own file, and after a fault. */
static const char *path_of(kl_loader *loader, const level_entry *entry)
{
    return kl_read_path(loader, kl_node_value(entry->node, "externalRelPath"));
}

static kl_document *parse_level(kl_loader *loader, const level_entry *entry)
{
    const char *path = path_of(loader, entry);
    return path ? kl_loader_parse(loader, path) : NULL;
}

/* Destroys the document, which may be NULL. */
static void read_level(kl_ldtk_project *project, const level_entry *entry, kl_document *document, kilim_map *map)
{
    if (document) document->base = project->root->document->path;
    if (kl_loader_ok(project->loader)) read_level_from(project, entry, document ? document->root : entry->node, map);
    kl_document_destroy(document);
}

static kilim_map *read_member(kl_ldtk_project *project, const level_entry *entry, kl_document *document,
                              kilim_map *world)
{
    kl_loader *loader = project->loader;
    kilim_map *member = kl_loader_ok(loader) ? kl_loader_check_block(loader, kl_map_add_member(world)) : NULL;
    if (member) loader->store->pool = member->pool;
    read_level(project, entry, document, member);
    loader->store->pool = world->pool;
    if (kl_loader_ok(loader)) return member;
    if (member) kl_map_drop_last_member(world);
    return NULL;
}

kilim_map *kl_ldtk_read_member(kl_ldtk_project *project, const kl_entry *entry, kl_document *document, kilim_map *world)
{
    return read_member(project, entry->source, document, world);
}

const kl_node *kl_ldtk_node_of(const kl_entry *entry)
{
    return ((const level_entry *)entry->source)->node;
}

/* Gives the catalog's entry all that reading the level later needs. */
static void put_off(kl_loader *loader, const level_entry *entry)
{
    level_entry *copy = kl_loader_check_block(loader, kl_arena_allocate(&loader->scratch, 1, sizeof *copy));
    if (copy) *copy = *entry;
    entry->listed->source = copy;
    entry->listed->path = path_of(loader, entry);
}

static void read_all_levels(kl_ldtk_project *project, level_list *levels, kilim_map *world)
{
    kl_loader *loader = project->loader;
    kl_loader_name_map(loader, world, project->root->document->path);
    world->info.world = true;
    world->info.background = kl_read_color(loader, kl_node_value(project->root, "bgColor"), (kilim_color){0});
    if (levels->count) qsort(levels->items, levels->count, sizeof *levels->items, compare_depths);

    kl_ids ids;
    kl_audit_begin_ids(loader, &ids, NULL);
    for (size_t i = 0; i < levels->count && kl_loader_ok(loader); i++) {
        const level_entry *entry = &levels->items[i];
        const kl_node *file = kl_node_value(entry->node, "externalRelPath");
        if (loader->only_lists)
            put_off(loader, entry);
        else if (!read_member(project, entry, parse_level(loader, entry), world) && file && *file->text)
            kl_loader_recover(loader, file, "level");
    }
    kl_audit_end_ids(loader, world->members.count == levels->count);
    if (!levels->count) kl_loader_warn(loader, project->root, KILIM_ERROR_FORMAT, "the project has no levels");
}

static bool is_called(const level_entry *entry, const char *name)
{
    size_t length = strlen(entry->world);
    if (length && strncmp(name, entry->world, length) == 0 && name[length] == '/') name += length + 1;
    return strcmp(name, entry->name) == 0 || strcmp(name, kl_node_text(entry->node, "iid", "")) == 0;
}

/* NULL after a fault. */
static const level_entry *find_level(const kl_ldtk_project *project, const level_list *levels, const char *name)
{
    const level_entry *found = NULL;
    for (size_t i = 0; i < levels->count; i++) {
        const level_entry *entry = &levels->items[i];
        if (!is_called(entry, name)) continue;
        if (found)
            kl_node_fail(entry->node, KILIM_ERROR_ARGUMENT, "two levels are named \"%s\"; say \"%s/%s\" or \"%s/%s\"",
                         name, found->world, found->name, entry->world, entry->name);
        found = entry;
    }
    char known[LEVELS_NAMED * 48] = "";
    for (size_t i = 0; !found && i < levels->count && i < LEVELS_NAMED; i++)
        snprintf(known + strlen(known), sizeof known - strlen(known), "%s%.40s", i ? ", " : "; it has ",
                 levels->items[i].name);
    if (!found)
        kl_node_fail(project->root, KILIM_ERROR_ARGUMENT, "the project has no level named \"%s\"%s%s", name, known,
                     levels->count > LEVELS_NAMED ? " and more" : "");
    return kl_loader_ok(project->loader) ? found : NULL;
}

/* LDtk saves the levels of "game.ldtk" in the folder "game". NULL after a fault. */
static const kl_node *parse_project_of(kl_loader *loader, const kl_node *level)
{
    const char *folder = kl_loader_resolve(loader, level->document->path, ".");
    char real[KL_PATH_SIZE], path[KL_PATH_SIZE + 8];
    bool is_unnamed = *folder && folder[strlen(folder) - 1] == '.';
    if (is_unnamed && !loader->store->source.reader.open && kl_system_real_path(folder, real)) folder = real;
    snprintf(path, sizeof path, "%s.ldtk", folder);
    const kl_node *root = kl_loader_parse_shared(loader, kl_loader_resolve(loader, "", path));
    if (root && !kl_node_find(root, "defs")) kl_node_fail(root, KILIM_ERROR_FORMAT, "not an LDtk project");
    if (loader->error.code == KILIM_ERROR_FILE)
        kl_error_set(&loader->error, KILIM_ERROR_FILE, level->document->path, 0,
                     "an LDtk level needs its project, and %s cannot be read", path);
    return kl_loader_ok(loader) ? root : NULL;
}

static void read_level_file(kl_ldtk_project *project, const level_list *levels, const kl_node *node, kilim_map *map)
{
    level_entry entry = {.world = ""};
    for (size_t i = 0; i < levels->count; i++)
        if (strcmp(kl_node_text(levels->items[i].node, "uid", ""), kl_node_text(node, "uid", "")) == 0)
            entry = levels->items[i];
    node->document->base = project->root->document->path;
    read_level_from(project, &entry, node, map);
}

static void read_levels(kl_ldtk_project *project, level_list *levels, const kl_node *first_root, kilim_map *map)
{
    kl_loader *loader = project->loader;
    for (size_t i = 0; i < levels->count; i++) index_node(project, &project->levels, levels->items[i].node, "iid");
    for (size_t i = 0; i < levels->count && !loader->new_level && kl_loader_ok(loader); i++)
        add_to_catalog(loader, &levels->items[i], map);
    const level_entry *chosen = loader->level ? find_level(project, levels, loader->level) : NULL;
    if (kl_loader_ok(loader)) kl_ldtk_read_tilesets(project, map);
    if (kl_loader_ok(loader)) kl_ldtk_read_rules(project);
    if (!kl_loader_ok(loader)) return;
    if (chosen)
        read_level(project, chosen, parse_level(loader, chosen), map);
    else if (first_root != project->root)
        read_level_file(project, levels, first_root, map);
    else if (!loader->new_level)
        read_all_levels(project, levels, map);
    else if (levels->count)
        read_level(project, levels->items, parse_level(loader, levels->items), map);
    else
        kl_node_fail(project->root, KILIM_ERROR_FORMAT, "the project has no level that a new one could be like");
}

bool kl_is_ldtk(const kl_node *root)
{
    return root->document->json && (kl_node_find(root, "jsonVersion") || kl_node_find(root, "layerInstances"));
}

void kl_ldtk_close(kl_ldtk_project *project)
{
    if (!project) return;
    kl_store *store = project->loader->store;
    for (size_t i = 0; project == project->loader->ldtk && i < project->tilesets.count; i++)
        kl_tileset_release(store, project->tilesets.items[i]);
    kl_free(&store->allocator, project->tilesets.items);
    kl_table_clear(&project->definitions, &store->allocator);
    kl_table_clear(&project->tilesets_by_uid, &store->allocator);
    kl_table_clear(&project->levels, &store->allocator);
    kl_table_clear(&project->rule_sets, &store->allocator);
    kl_table_clear(&project->contexts, &store->allocator);
}

void kl_read_ldtk(kl_loader *loader, const kl_node *root, kilim_map *map)
{
    kl_ldtk_project *project = kl_loader_check_block(loader, kl_arena_allocate(&loader->scratch, 1, sizeof *project));
    if (!project) return;
    project->loader = loader;
    project->root = kl_node_find(root, "jsonVersion") ? root : parse_project_of(loader, root);
    if (!project->root) return;
    if (!kl_node_child(project->root, "defs"))
        kl_node_fail(root, KILIM_ERROR_FORMAT, "the LDtk project has no \"defs\"");
    project->cell_size = choose_cell_size(project->root);
    index_definitions(project, "layers");
    index_definitions(project, "entities");
    level_list levels = {0};
    list_levels(project, &levels);
    if (kl_loader_ok(loader)) read_levels(project, &levels, root, map);
    kl_free(&loader->store->allocator, levels.items);
    if (!loader->only_lists) {
        kl_ldtk_close(project);
        return;
    }
    loader->ldtk = project;
    for (size_t i = 0; i < project->tilesets.count; i++)
        kl_tileset_retain(project->tilesets.items[i]); /* no map has them yet */
}
