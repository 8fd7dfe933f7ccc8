#include "format/tiled.h"

#include <string.h>

static void read_value(kl_loader *loader, kilim_property *property, const char *type, const kl_node *declaration,
                       const kl_node *value);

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

/* `declaration` gives the type, and may be NULL. */
static void read_declared(kl_loader *loader, kilim_property *property, const kl_node *declaration, const kl_node *value)
{
    const char *type_name = kl_node_text(declaration, "propertytype", kl_node_text(declaration, "propertyType", ""));
    property->type_name = kl_loader_keep_text(loader, type_name);
    const char *type = kl_node_text(declaration, "type", "");
    read_value(loader, property, type, declaration, value);
    if (*type && strcmp(type, kl_property_type_names[property->type]) != 0)
        kl_node_mark(kl_node_find(declaration, "type"), KL_NODE_UNREAD);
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

void kl_read_property_list(kl_loader *loader, const kl_node *first, kilim_properties *set)
{
    if (!reserve(loader, set, first)) return;
    for (const kl_node *item = first; item; item = kl_node_next_item(item)) {
        const kl_node *value = kl_node_find(item, "value");
        /* In XML, long text, members and items lie inside the element. */
        if (!item->document->json &&
            (!value || find_type(kl_node_text(item, "type", ""), NULL) >= KILIM_PROPERTY_CLASS))
            value = item;
        const char *name = kl_node_is(item, "item") ? "" : kl_node_text(item, "name", "");
        read_declared(loader, add(loader, set, name), item, value);
    }
    kl_loader_check(loader, kl_properties_index(set, &loader->store->arena));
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

static const kl_node *find_declaration(const kl_class *class, const char *name)
{
    const kilim_property *member = class ? kilim_properties_find(&class->members, name) : NULL;
    return member ? class->declarations[member - class->members.items] : NULL;
}

static void read_json_members(kl_loader *loader, const kl_node *object, const kl_node *declaration,
                              const kl_class *class, kilim_properties *set)
{
    if (object->kind != KL_NODE_ELEMENT || !reserve(loader, set, object->first)) return;
    const kl_node *stated = kl_node_first_item(declaration, KL_MEMBER_TYPES, "member"); /* in the members' order */
    for (const kl_node *member = object->first; member; member = member->next) {
        bool is_stated = stated && strcmp(kl_node_text(stated, "name", ""), member->name) == 0;
        read_declared(loader, add(loader, set, member->name),
                      is_stated ? stated : find_declaration(class, member->name), member);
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
        kl_read_property_list(
            loader, is_list ? kl_node_child(value, "item") : kl_node_first_item(value, "properties", "property"), set);
    else if (is_list)
        read_json_items(loader, value, set);
    else
        read_json_members(loader, value, declaration, class, set);
    return set;
}

void kl_read_property_value(kl_loader *loader, kilim_property *property, const kl_node *value)
{
    switch (property->type) {
    case KILIM_PROPERTY_STRING: property->text = kl_loader_keep_text(loader, value ? value->text : ""); break;
    case KILIM_PROPERTY_INT:
        property->integer = kl_value_integer(value, 0, INT64_MIN, INT64_MAX);
        property->number = (double)property->integer;
        break;
    case KILIM_PROPERTY_FLOAT: property->number = kl_value_double(value, 0, DBL_MAX); break;
    case KILIM_PROPERTY_BOOL: property->integer = kl_value_bool(value, false); break;
    case KILIM_PROPERTY_COLOR: property->color = kl_read_color(loader, value, (kilim_color){0}); break;
    case KILIM_PROPERTY_FILE: {
        const char *path = kl_read_path(loader, value);
        if (path) kl_audit_file_exists(loader, value, path);
        property->text = kl_loader_keep_text(loader, path ? path : "");
        break;
    }
    case KILIM_PROPERTY_OBJECT:
        property->integer = kl_value_integer(value, 0, INT_MIN, INT_MAX);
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
    kl_node_mark(values, KL_NODE_DONE);
    kl_node_mark(types, KL_NODE_DONE);
    if (!reserve(loader, set, values->first)) return;
    const kl_node *type = NULL;
    for (const kl_node *value = values->first; value; value = value->next) {
        type = kl_node_find_after(types, type, value->name);
        read_value(loader, add(loader, set, value->name), type ? type->text : "", NULL, value);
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
    size_t index = (size_t)(property - set.items);
    memmove(&set.items[index], &set.items[index + 1], (--set.count - index) * sizeof *set.items);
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
        kl_read_property_list(loader, kl_node_first_item(node, "properties", "property"), &set);
    return keep_unless_empty(loader, &set);
}

const kilim_properties *kl_read_properties(kl_loader *loader, const kl_node *node, const char *class_name, kl_use use)
{
    const kilim_properties *inherited[KL_MAX_INHERITED] = {kl_class_defaults(loader, class_name, use)};
    return kl_read_properties_over(loader, node, inherited);
}
