/* The fields of levels and entities, as properties. */
#include "format/ldtk/ldtk.h"
#include "format/light_properties.h"

#include <string.h>

static char lower_case(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* An identifier cannot hold a colon, and LDtk may capitalise it. So "Kilim_light" stands for "kilim:light". */
static const char *property_name(kl_loader *loader, const char *identifier)
{
    static const char prefix[] = "kilim_";
    for (size_t i = 0; prefix[i]; i++)
        if (lower_case(identifier[i]) != prefix[i]) return identifier;
    size_t size = strlen(identifier) + 1;
    char *name = kl_loader_keep(loader, size, 1);
    if (!name) return identifier;
    for (size_t i = 0; i < size; i++) name[i] = lower_case(identifier[i]);
    name[strlen(prefix) - 1] = ':';
    return name;
}

kilim_property *kl_ldtk_add_property(kl_loader *loader, kilim_properties *set, const char *name,
                                     kilim_property_type type)
{
    if (!set || !kl_loader_ok(loader)) return NULL;
    if (set->count == set->capacity) {
        size_t capacity = set->count ? set->count * 2 : 4;
        kilim_property *items = kl_loader_keep(loader, capacity, sizeof *items);
        if (!items) return NULL;
        if (set->count) memcpy(items, set->items, set->count * sizeof *items);
        set->items = items;
        set->capacity = capacity;
    }
    set->items[set->count] =
        (kilim_property){.name = property_name(loader, name), .type = type, .type_name = "", .text = ""};
    return &set->items[set->count++];
}

void kl_ldtk_add_text(kl_loader *loader, kilim_properties *set, const char *name, const char *text)
{
    kilim_property *property = *text ? kl_ldtk_add_property(loader, set, name, KILIM_PROPERTY_STRING) : NULL;
    if (property) property->text = kl_loader_keep_text(loader, text);
}

void kl_ldtk_add_number(kl_loader *loader, kilim_properties *set, const char *name, kilim_property_type type,
                        double number)
{
    kilim_property *property = kl_ldtk_add_property(loader, set, name, type);
    if (property && type != KILIM_PROPERTY_FLOAT) property->integer = (int64_t)number;
    if (property && (type == KILIM_PROPERTY_FLOAT || type == KILIM_PROPERTY_INT)) property->number = number;
}

kilim_properties *kl_ldtk_add_members(kl_loader *loader, kilim_property *property)
{
    kilim_properties *members = property ? kl_loader_keep(loader, 1, sizeof *members) : NULL;
    if (members) property->members = members;
    return members;
}

/* Object ids hold within a map, so for an entity of another level only its iid and its level's lead there. */
static void read_reference(const kl_ldtk_level *level, const kl_node *value, const char *field,
                           kilim_properties *members)
{
    const int *id = kl_ldtk_look_up(&level->entity_ids, value, "entityIid");
    const kl_node *home = kl_ldtk_look_up(&level->project->levels, value, "levelIid");
    kl_ldtk_add_number(level->loader, members, "object", KILIM_PROPERTY_OBJECT, id ? *id : 0);
    kl_ldtk_add_text(level->loader, members, "iid", kl_node_text(value, "entityIid", ""));
    kl_ldtk_add_text(level->loader, members, "level", kl_node_text(home, "identifier", ""));
    if (!id) kl_ldtk_add_text(level->loader, members, "level_iid", kl_node_text(home, "iid", ""));
    kl_audit_reference(level->loader, "entity", kl_node_value(value, "entityIid"), field);
}

/* A point or a tile: whole numbers under LDtk's names. */
static void read_numbers(kl_loader *loader, const kl_node *value, kilim_properties *members)
{
    for (const kl_node *member = value->first; member; member = member->next)
        if (member->kind == KL_NODE_NUMBER)
            kl_ldtk_add_number(loader, members, kl_loader_keep_text(loader, member->name), KILIM_PROPERTY_INT,
                               trunc(kl_value_double(member, 0, KL_MAX_COORD)));
}

typedef struct field_type {
    const char *name;
    kilim_property_type type;
} field_type;

/* From such as "Int" or "Array<LocalEnum.Item>". What is not listed is text, and an enum also has a name. */
static field_type parse_type(kl_loader *loader, const char *text)
{
    static const field_type types[] = {{"Int", KILIM_PROPERTY_INT},       {"Float", KILIM_PROPERTY_FLOAT},
                                       {"Bool", KILIM_PROPERTY_BOOL},     {"Color", KILIM_PROPERTY_COLOR},
                                       {"FilePath", KILIM_PROPERTY_FILE}, {"Point", KILIM_PROPERTY_CLASS},
                                       {"Tile", KILIM_PROPERTY_CLASS},    {"EntityRef", KILIM_PROPERTY_CLASS}};
    if (strchr(text, '<')) text = strchr(text, '<') + 1;
    size_t length = strcspn(text, ">");
    for (size_t i = 0; i < KL_COUNT(types); i++)
        if (strlen(types[i].name) == length && strncmp(text, types[i].name, length) == 0)
            return (field_type){types[i].type == KILIM_PROPERTY_CLASS ? types[i].name : "", types[i].type};
    const char *dot = strchr(text, '.');
    const char *name =
        dot ? kl_loader_check_block(loader, kl_arena_copy(&loader->store->pool->arena, dot + 1, strcspn(dot + 1, ">")))
            : NULL;
    return (field_type){name ? name : "", KILIM_PROPERTY_STRING};
}

static void read_value(const kl_ldtk_level *level, const kl_node *value, field_type type, const char *field,
                       kilim_property *property)
{
    if (!property) return;
    property->type_name = type.name;
    if (type.type != KILIM_PROPERTY_CLASS)
        kl_read_property_value(level->loader, property, value);
    else if (strcmp(type.name, "EntityRef") == 0)
        read_reference(level, value, field, kl_ldtk_add_members(level->loader, property));
    else
        read_numbers(level->loader, value, kl_ldtk_add_members(level->loader, property));
}

void kl_ldtk_read_fields(const kl_ldtk_level *level, const kl_node *owner, kilim_properties *set)
{
    kl_loader *loader = level->loader;
    for (const kl_node *field = kl_node_first_item(owner, "fieldInstances", ""); field; field = field->next) {
        const kl_node *value = kl_node_find(field, "__value");
        if (!value || value->kind == KL_NODE_NULL) continue;
        const char *name = kl_read_string(loader, field, "__identifier");
        field_type type = parse_type(loader, kl_node_text(field, "__type", ""));
        if (value->kind != KL_NODE_ARRAY) {
            read_value(level, value, type, name, kl_ldtk_add_property(loader, set, name, type.type));
            continue;
        }
        kilim_properties *list =
            kl_ldtk_add_members(loader, kl_ldtk_add_property(loader, set, name, KILIM_PROPERTY_LIST));
        for (const kl_node *item = value->first; item; item = item->next)
            read_value(level, item, type, name, kl_ldtk_add_property(loader, list, "", type.type));
    }
    if (kl_loader_ok(loader)) kl_check_light_properties(loader, owner, set);
}
