#include "base/path.h"
#include "format/light_properties.h"
#include "format/tiled/tiled.h"

#include <stdio.h>
#include <string.h>

static void read_value(kl_loader *loader, kilim_property *property, const char *type, const kl_node *declaration,
                       const kl_node *value);

static const kilim_properties *read_members(kl_loader *loader, const kilim_property *property,
                                            const kl_node *declaration, const kl_node *value);

/* Where no type is stated, as for the members of a JSON class that no project defines, the value shows it. */
static kilim_property_type find_type(const char *name, const kl_node *value)
{
    for (size_t i = 0; kl_property_type_names[i]; i++)
        if (strcmp(name, kl_property_type_names[i]) == 0) return (kilim_property_type)i;
    switch (value && value->document->json ? value->kind : KL_NODE_STRING) {
    case KL_NODE_ELEMENT: return KILIM_PROPERTY_CLASS;
    case KL_NODE_ARRAY: return KILIM_PROPERTY_LIST;
    case KL_NODE_BOOL: return KILIM_PROPERTY_BOOL;
    case KL_NODE_NUMBER:
        return strpbrk(value->text, ".eE") || strlen(value->text) > 18 ? KILIM_PROPERTY_FLOAT : KILIM_PROPERTY_INT;
    default: return KILIM_PROPERTY_STRING;
    }
}

static const char *type_name_of(const kl_node *declaration)
{
    return kl_node_text(declaration, "propertytype", kl_node_text(declaration, "propertyType", ""));
}

/* `declaration` gives the type, and may be NULL. */
static void read_declared(kl_loader *loader, kilim_property *property, const kl_node *declaration, const kl_node *value)
{
    property->type_name = kl_loader_keep_text(loader, type_name_of(declaration));
    const char *type = kl_node_text(declaration, "type", "");
    read_value(loader, property, type, declaration, value);
    if (*type && strcmp(type, kl_property_type_names[property->type]) != 0)
        kl_node_mark(kl_node_find(declaration, "type"), KL_NODE_UNREAD);
}

/* A class's member takes the type that the project gives it, unless one of the two holds other values and the other
 * does not. `stated` is what the file says of its type, and may be NULL. */
static void read_member(kl_loader *loader, kilim_property *member, const kl_class *class, const kl_node *stated,
                        const kl_node *value)
{
    const kilim_property *found = class ? kilim_properties_find(&class->members, member->name) : NULL;
    const kl_node *declared = found ? class->declarations[found - class->members.items] : NULL;
    const char *stated_type = kl_node_text(stated, "type", "");
    kilim_property_type was = find_type(stated_type, value),
                        type = find_type(kl_node_text(declared, "type", ""), value);
    bool is_unknown = *stated_type && strcmp(stated_type, kl_property_type_names[was]) != 0;
    if (!declared || !value || is_unknown ||
        (type != was && (type >= KILIM_PROPERTY_CLASS || was >= KILIM_PROPERTY_CLASS))) {
        read_declared(loader, member, stated, value);
        return;
    }
    type_name_of(stated); /* it counts as read */
    member->type_name = kl_loader_keep_text(loader, type_name_of(declared));
    member->type = type;
    kl_node_mark(value, KL_NODE_READ);
    if (type >= KILIM_PROPERTY_CLASS) {
        member->members = read_members(loader, member, stated, value);
        return;
    }
    kl_node converted = *value;
    if (type != was) converted.text = kl_convert_member(loader, member, value->text, was == KILIM_PROPERTY_INT);
    kl_read_property_value(loader, member, converted.text == value->text ? value : &converted);
    if (converted.state == KL_NODE_MALFORMED) kl_node_mark(value, KL_NODE_MALFORMED);
}

static bool reserve(kl_loader *loader, kilim_properties *set, const kl_node *first)
{
    size_t count = kl_node_count_items(first);
    set->items = count ? kl_loader_keep(loader, count, sizeof *set->items) : NULL;
    return set->items != NULL;
}

static kilim_property *add(kl_loader *loader, kilim_properties *set, const char *name)
{
    kilim_property *property = &set->items[set->count++];
    *property = (kilim_property){.name = kl_loader_keep_text(loader, name), .type_name = "", .text = ""};
    return property;
}

/* In XML, long text, members and items lie inside the element. A number there becomes an attribute, so that a save
 * can keep it if it is malformed. */
static const kl_node *find_value(const kl_node *item)
{
    const kl_node *value = kl_node_find(item, "value");
    if (item->document->json) return value;
    kilim_property_type type = find_type(kl_node_text(item, "type", ""), NULL);
    if (type >= KILIM_PROPERTY_CLASS) return item;
    return value ? value : type == KILIM_PROPERTY_STRING ? item : kl_node_add_attribute(item, "value", item->text);
}

/* `class` is that of the value whose members these are, or NULL. */
static void read_list(kl_loader *loader, const kl_node *first, const kl_class *class, kilim_properties *set)
{
    if (!reserve(loader, set, first)) return;
    for (const kl_node *item = first; item; item = kl_node_next_item(item)) {
        const char *name = kl_node_is(item, "item") ? "" : kl_node_text(item, "name", "");
        read_member(loader, add(loader, set, name), class, item, find_value(item));
    }
    kl_loader_check(loader, kl_properties_index(set, &loader->store->pool->arena));
}

void kl_read_property_list(kl_loader *loader, const kl_node *first, kilim_properties *set)
{
    read_list(loader, first, NULL, set);
}

/* Tiled reads all of an element's <properties>. */
static const kl_node *first_property(const kl_node *owner)
{
    kl_node_merge_lists(owner, NULL, "properties", "property");
    return kl_node_first_item(owner, "properties", "property");
}

static void read_json_items(kl_loader *loader, const kl_node *list, kilim_properties *set)
{
    if (list->kind != KL_NODE_ARRAY || !reserve(loader, set, list->first)) return;
    for (const kl_node *item = list->first; item; item = item->next) {
        kl_node_mark(item, KL_NODE_READ);
        const kl_node *value = kl_node_find(item, "type") ? kl_node_find(item, "value") : NULL;
        read_declared(loader, add(loader, set, ""), value ? item : NULL, value ? value : item);
    }
}

static void read_json_members(kl_loader *loader, const kl_node *object, const kl_node *declaration,
                              const kl_class *class, kilim_properties *set)
{
    if (object->kind != KL_NODE_ELEMENT || !reserve(loader, set, object->first)) return;
    const kl_node *stated = kl_node_first_item(declaration, KL_MEMBER_TYPES, "member"); /* in the members' order */
    for (const kl_node *member = object->first; member; member = member->next) {
        bool is_stated = stated && strcmp(kl_node_text(stated, "name", ""), member->name) == 0;
        read_member(loader, add(loader, set, member->name), class, is_stated ? stated : NULL, member);
        if (is_stated) stated = stated->next;
    }
    kl_node_mark(kl_node_find(declaration, KL_MEMBER_TYPES), KL_NODE_DONE);
}

static const kilim_properties *read_members(kl_loader *loader, const kilim_property *property,
                                            const kl_node *declaration, const kl_node *value)
{
    bool is_list = property->type == KILIM_PROPERTY_LIST;
    const kl_class *class = is_list ? NULL : kl_find_class(loader, property->type_name, KL_USE_PROPERTY);
    kilim_properties *set = kl_loader_keep(loader, 1, sizeof *set);
    if (set && class) set->inherited[0] = class->defaults;
    if (!set || !value) return set;
    if (!value->document->json)
        read_list(loader, is_list ? kl_node_child(value, "item") : first_property(value), class, set);
    else if (is_list)
        read_json_items(loader, value, set);
    else
        read_json_members(loader, value, declaration, class, set);
    return set;
}

/* A URL is no file. A path that looks like one, as in a folder called "v1:old", gets a "./". */
static const char *read_file_value(kl_loader *loader, const kl_node *value)
{
    if (value && kl_path_scheme_length(value->text)) return value->text;
    const char *path = kl_read_path(loader, value);
    if (!path) return "";
    kl_audit_file_exists(loader, value, path);
    if (!kl_path_scheme_length(path) ||
        (loader->store->source.reader.open && kl_path_scheme_length(value->document->path)))
        return path;
    size_t size = strlen(path) + sizeof "./";
    char *dotted = kl_loader_check_block(loader, kl_arena_allocate(&loader->scratch, size, 1));
    if (dotted) snprintf(dotted, size, "./%s", path);
    return dotted ? dotted : "";
}

void kl_read_property_value(kl_loader *loader, kilim_property *property, const kl_node *value)
{
    switch (property->type) {
    case KILIM_PROPERTY_STRING: property->text = kl_loader_keep_text(loader, value ? value->text : ""); break;
    case KILIM_PROPERTY_INT:
        property->integer = kl_read_integer(loader, value, 0, INT64_MIN, INT64_MAX);
        property->number = (double)property->integer;
        break;
    case KILIM_PROPERTY_FLOAT: property->number = kl_read_double(loader, value, 0, DBL_MAX); break;
    case KILIM_PROPERTY_BOOL: property->integer = kl_read_bool(loader, value, false); break;
    case KILIM_PROPERTY_COLOR: property->color = kl_read_color(loader, value, (kilim_color){0}); break;
    case KILIM_PROPERTY_FILE: property->text = kl_loader_keep_text(loader, read_file_value(loader, value)); break;
    case KILIM_PROPERTY_OBJECT:
        property->integer = kl_read_integer(loader, value, 0, INT_MIN, INT_MAX);
        if (property->integer) kl_audit_reference(loader, "object", value, property->name);
        break;
    case KILIM_PROPERTY_CLASS:
    case KILIM_PROPERTY_LIST: property->members = read_members(loader, property, NULL, value); break;
    }
}

static void read_value(kl_loader *loader, kilim_property *property, const char *type, const kl_node *declaration,
                       const kl_node *value)
{
    property->type = find_type(type, kl_node_mark(value, KL_NODE_READ));
    if (property->type == KILIM_PROPERTY_CLASS)
        property->members = read_members(loader, property, declaration, value);
    else
        kl_read_property_value(loader, property, value);
}

static void read_old_values(kl_loader *loader, const kl_node *values, const kl_node *types, kilim_properties *set)
{
    kl_node_mark(values, KL_NODE_READ);
    kl_node_mark(types, KL_NODE_DONE);
    if (!reserve(loader, set, values->first)) return;
    const kl_node *type = NULL;
    for (const kl_node *value = values->first; value; value = value->next) {
        type = kl_node_find_after(types, type, value->name);
        read_value(loader, add(loader, set, value->name), type ? type->text : "", NULL, value);
        /* A malformed one cannot be moved into today's form, which a save then says. */
        kl_node_mark(value, value->state == KL_NODE_MALFORMED ? KL_NODE_SUPERSEDED : KL_NODE_DONE);
    }
}

static const kilim_properties *keep_unless_empty(kl_loader *loader, const kilim_properties *set)
{
    if (!set->count && !kilim_properties_inherited_at(set, 0)) return NULL;
    kilim_properties *kept = kl_loader_keep(loader, 1, sizeof *kept);
    if (kept) *kept = *set;
    return kept;
}

void kl_drop_property(kl_loader *loader, const kilim_properties **properties, const kilim_property *property)
{
    kilim_properties set = **properties;
    const char *name = property->name;
    size_t kept = 0;
    for (size_t i = 0; i < set.count; i++)
        if (strcmp(set.items[i].name, name) != 0) set.items[kept++] = set.items[i];
    set.count = kept;
    set.by_name = NULL;
    *properties = keep_unless_empty(loader, &set);
}

const kilim_properties *kl_read_old_properties(kl_loader *loader, const kl_node *values, const kl_node *types,
                                               const kilim_properties *defaults)
{
    kilim_properties set = {.inherited = {defaults}};
    read_old_values(loader, values, types, &set);
    return keep_unless_empty(loader, &set);
}

const kilim_properties *kl_read_properties_over(kl_loader *loader, const kl_node *node,
                                                const kilim_properties *const inherited[KL_MAX_INHERITED])
{
    kilim_properties set = {0};
    memcpy(set.inherited, inherited, sizeof set.inherited);
    const kl_node *own = kl_node_child(node, "properties");
    if (own && own->document->json && own->kind == KL_NODE_ELEMENT)
        read_old_values(loader, own, kl_node_child(node, "propertytypes"), &set);
    else
        read_list(loader, first_property(node), NULL, &set);
    kl_check_light_properties(loader, node, &set);
    return keep_unless_empty(loader, &set);
}

const kilim_properties *kl_read_properties(kl_loader *loader, const kl_node *node, const char *class_name, kl_use use)
{
    const kilim_properties *inherited[KL_MAX_INHERITED] = {kl_class_defaults(loader, class_name, use)};
    return kl_read_properties_over(loader, node, inherited);
}
