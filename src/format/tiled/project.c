/* The classes of a .tiled-project file, and of its objecttypes.xml. */
#include "base/system.h"
#include "format/tiled/tiled.h"

#include <stdio.h>
#include <string.h>

const kl_class *kl_find_class(const kl_loader *loader, const char *name, unsigned uses)
{
    const kl_class *class = *name ? kl_table_get(&loader->classes, kl_text_key(name)) : NULL;
    while (class && !(class->uses & uses)) class = class->next_of_name;
    if (class) loader->store->source.uses_project = true;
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

static const kl_node *first_member(const kl_class *class)
{
    return class->definition->document->json ? kl_node_first_item(class->definition, "members", "member")
                                             : kl_node_first_item(class->definition, "properties", "property");
}

static void list_members(kl_loader *loader, kl_class *class)
{
    const kl_node *member = first_member(class);
    size_t count = kl_node_count_items(member);
    kilim_properties *set = &class->members;
    set->items = kl_arena_allocate(&loader->scratch, count, sizeof *set->items);
    class->declarations = kl_arena_allocate(&loader->scratch, count, sizeof *class->declarations);
    if (!set->items || !class->declarations) {
        kl_fail_memory(&loader->error);
        return;
    }
    for (; set->count < count; member = kl_node_next_item(member), set->count++) {
        set->items[set->count].name = kl_node_text(member, "name", "");
        class->declarations[set->count] = member;
    }
    kl_loader_check(loader, kl_properties_index(set, &loader->scratch));
}

static void declare_class(kl_loader *loader, const kl_node *definition, kl_class *class)
{
    class->definition = definition;
    class->defaults = kl_loader_keep(loader, 1, sizeof *class->defaults);
    class->color = kl_read_color(loader, kl_node_value(definition, "color"), (kilim_color){0});
    class->hollow = !kl_node_bool(definition, "drawFill", true);
    class->uses = read_uses(definition);
    list_members(loader, class);
}

/* The first of a name counts. A later one is listed only if it has a new use, so that the chain stays short. */
static void list_class(kl_loader *loader, kl_class *class)
{
    const char *name = kl_node_text(class->definition, "name", "");
    kl_class *last = kl_table_get(&loader->classes, kl_text_key(name));
    if (!last) {
        kl_loader_remember(loader, &loader->classes, name, class);
        return;
    }
    unsigned taken = last->uses;
    for (; last->next_of_name; last = last->next_of_name) taken |= last->next_of_name->uses;
    if (class->uses & ~taken) last->next_of_name = class;
}

/* Before Tiled 1.9, the classes of objects and tiles were "object types", in a file that the project names. */
static const kl_node *first_object_type(kl_loader *loader, const kl_node *project)
{
    const char *path = kl_read_path(loader, kl_node_value(project, "objectTypesFile"));
    if (!path) return NULL;
    const kl_node *root = kl_loader_parse_shared(loader, path);
    if (root && !kl_node_is(root, "objecttypes")) kl_node_fail(root, KILIM_ERROR_FORMAT, "not object types in XML");
    if (kl_loader_ok(loader)) return kl_node_first_item(root, "objecttypes", "objecttype");
    kl_loader_recover(loader, project, "object types");
    return NULL;
}

static void declare_object_type(kl_loader *loader, const kl_node *definition, kl_class *class)
{
    declare_class(loader, definition, class);
    class->uses = KL_USE_OBJECT | KL_USE_TILE;
    for (const kl_node *member = first_member(class); member; member = kl_node_next_item(member)) {
        const kl_node *value = kl_node_find(member, "default");
        if (value) kl_node_add_attribute(member, "value", value->text);
    }
}

static void read_classes(kl_loader *loader, const char *path)
{
    const kl_node *root = kl_loader_parse_shared(loader, path);
    if (root && !root->document->json) kl_node_fail(root, KILIM_ERROR_FORMAT, "not a Tiled project");
    const kl_node *first = kl_node_first_item(root, "propertyTypes", "propertyType");
    const kl_node *first_old = kl_loader_ok(loader) ? first_object_type(loader, root) : NULL;
    size_t most = kl_node_count_items(first) + kl_node_count_items(first_old);
    kl_class *classes = kl_loader_check_block(loader, kl_arena_allocate(&loader->scratch, most, sizeof *classes));
    if (!classes) return;

    /* All are declared before any is filled, because a member may be of a class that comes later. */
    size_t count = 0;
    for (const kl_node *type = first_old; type && kl_loader_ok(loader); type = kl_node_next_item(type)) {
        declare_object_type(loader, type, &classes[count]);
        list_class(loader, &classes[count++]);
    }
    for (const kl_node *type = first; type && kl_loader_ok(loader); type = type->next) {
        const char *kind = kl_node_text(type, "type", "enum");
        if (strcmp(kind, "class") == 0)
            declare_class(loader, type, &classes[count]);
        else if (strcmp(kind, "enum") == 0)
            classes[count] = (kl_class){.definition = type, .uses = KL_USE_ENUM};
        else
            continue;
        list_class(loader, &classes[count++]);
    }
    for (const kl_class *class = classes; class < classes + count && kl_loader_ok(loader); class ++) {
        if (!class->defaults) continue; /* an enum */
        kl_read_property_list(loader, first_member(class), class->defaults);
        class->defaults->for_objects =
            kl_class_defaults(loader, kl_node_text(class->definition, "name", ""), KL_USE_OBJECT);
    }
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
        /* Hidden files do not count: macOS leaves a "._NAME" beside each file on some disks. */
        for (size_t i = 0; i < names.count && !found; i++)
            if (names.items[i][0] != '.') found = kl_loader_resolve(loader, place, names.items[i]);
        names.count = 0;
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
    if (!found) return;
    if (kl_loader_ok(loader)) {
        kl_source *source = &loader->store->source;
        source->project = kl_loader_keep_text(loader, found);
        source->uses_project = false; /* so far, only its own members have had classes */
        return;
    }
    kl_table_clear(&loader->classes, &loader->store->allocator);
    kl_loader_recover(loader, NULL, "project");
}
