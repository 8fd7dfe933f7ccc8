/* The classes of a .tiled-project file. */
#include "base/system.h"
#include "format/tiled.h"

#include <stdio.h>
#include <string.h>

const kl_class *kl_find_class(const kl_loader *loader, const char *name, unsigned uses)
{
    const kl_class *class = *name ? kl_names_get(&loader->classes, name) : NULL;
    while (class && !(class->uses & uses)) class = class->namesake;
    return class;
}

const kilim_properties *kl_class_defaults(const kl_loader *loader, const char *name, unsigned uses)
{
    const kl_class *class = kl_find_class(loader, name, uses);
    return class ? class->defaults : NULL;
}

static unsigned read_uses(const kl_node *definition)
{
    static const char *const names[] = {"property", "map",     "layer",     "object",
                                        "tile",     "tileset", "wangcolor", "wangset"};
    const kl_node *list = kl_node_child(definition, "useAs");
    if (!list) return KL_USE_PROPERTY; /* all that Tiled 1.8 had */
    unsigned uses = 0;
    for (const kl_node *use = list->first; use; use = use->next)
        for (size_t i = 0; i < KL_COUNT(names); i++)
            if (strcmp(use->text, names[i]) == 0) uses |= 1U << i;
    return uses;
}

static void list_members(kl_loader *loader, kl_class *class)
{
    const kl_node *member = kl_node_first_item(class->definition, "members", "member");
    size_t count = kl_node_count_items(member);
    kilim_properties *set = &class->members;
    set->items = kl_arena_allocate(&loader->scratch, count, sizeof *set->items);
    class->declarations = kl_arena_allocate(&loader->scratch, count, sizeof *class->declarations);
    if (!set->items || !class->declarations) {
        kl_fail_memory(&loader->error);
        return;
    }
    for (; set->count < count; member = member->next, set->count++) {
        set->items[set->count].name = kl_node_text(member, "name", "");
        class->declarations[set->count] = member;
    }
    kl_loader_check(loader, kl_properties_index(set, &loader->scratch));
}

static void declare_class(kl_loader *loader, const kl_node *definition, kl_class *class)
{
    const char *name = kl_node_text(definition, "name", "");
    class->definition = definition;
    class->defaults = kl_loader_keep(loader, 1, sizeof *class->defaults);
    class->color = kl_read_color(loader, kl_node_value(definition, "color"), (kilim_color){0});
    class->uses = read_uses(definition);
    list_members(loader, class);
    class->namesake = kl_names_get(&loader->classes, name);
    /* Those that it hides are dropped, so that the chain stays short. */
    unsigned taken = class->uses;
    for (kl_class **link = &class->namesake; *link;) {
        bool is_hidden = !((*link)->uses & ~taken);
        taken |= (*link)->uses;
        if (is_hidden)
            *link = (*link)->namesake;
        else
            link = &(*link)->namesake;
    }
    kl_loader_remember(loader, &loader->classes, name, class);
}

static void read_classes(kl_loader *loader, const char *path)
{
    const kl_node *root = kl_loader_parse_shared(loader, path);
    if (root && !root->document->json) kl_node_fail(root, KILIM_ERROR_FORMAT, "not a Tiled project");
    const kl_node *first = kl_node_first_item(root, "propertyTypes", "propertyType");
    kl_class *classes =
        kl_loader_check_block(loader, kl_arena_allocate(&loader->scratch, kl_node_count_items(first), sizeof *classes));
    if (!classes) return;

    /* All are declared before any is filled, because a member may be of a class that comes later. */
    size_t count = 0;
    for (const kl_node *type = first; type && kl_loader_ok(loader); type = type->next)
        if (strcmp(kl_node_text(type, "type", ""), "class") == 0) declare_class(loader, type, &classes[count++]);
    for (size_t i = 0; i < count && kl_loader_ok(loader); i++)
        kl_read_property_list(loader, kl_node_first_item(classes[i].definition, "members", "member"),
                              classes[i].defaults);
}

/* A file in the map's folder, by a path from which ".." can be followed up to the root. */
static const char *starting_place(kl_loader *loader, const char *map_path)
{
    if (loader->store->source.reader.open) return kl_loader_resolve(loader, map_path, "file");
    char folder[KL_PATH_SIZE], place[KL_PATH_SIZE + 8];
    if (!kl_system_real_path(kl_loader_resolve(loader, map_path, "."), folder)) return NULL;
    snprintf(place, sizeof place, "%s/file", folder);
    return kl_loader_resolve(loader, "", place);
}

static const char *find_project(kl_loader *loader, const char *map_path)
{
    kl_name_list names = {0};
    const char *place = starting_place(loader, map_path), *found = NULL;
    while (place && !found && kl_loader_ok(loader)) {
        kl_loader_list(loader, place, ".tiled-project", &names);
        if (names.count) found = kl_loader_resolve(loader, place, names.items[0]);
        const char *above = kl_loader_resolve(loader, place, "../file");
        place = strlen(above) < strlen(place) ? above : NULL;
    }
    kl_free(&loader->store->allocator, names.items);
    return kl_loader_ok(loader) ? found : NULL;
}

void kl_read_project(kl_loader *loader, const char *project, const char *map_path)
{
    if (project) {
        if (*project) read_classes(loader, kl_loader_resolve(loader, "", project));
        return;
    }
    const char *found = find_project(loader, map_path);
    if (found) read_classes(loader, found);
    if (!found || kl_loader_ok(loader)) return;
    kl_names_clear(&loader->classes, &loader->store->allocator);
    kl_loader_recover(loader, NULL, "project");
}
