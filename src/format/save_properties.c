#include "format/save.h"

#include <limits.h>
#include <string.h>

static void put_property(kl_writer *writer, kl_part *list, const kilim_property *property, bool is_item);

static void put_items(kl_writer *writer, kl_part *list, const kilim_properties *set, bool are_items)
{
    for (size_t i = 0; i < kilim_properties_count(set); i++) put_property(writer, list, &set->items[i], are_items);
}

static void put_type(kl_writer *writer, kl_part *part, const kilim_property *property)
{
    /* A type that Kilim does not know is read as a string, or in JSON as what its value shows. */
    kl_part *type = kl_put_choice(writer, part, "type", property->type, kl_property_type_names);
    bool value_hides_it = property->type == KILIM_PROPERTY_COLOR || property->type == KILIM_PROPERTY_FILE ||
                          property->type == KILIM_PROPERTY_OBJECT;
    kl_part_set(type, KL_PART_DEFAULT, writer->json && !value_hides_it);
    if (*property->type_name) kl_put_text(writer, part, "propertytype", property->type_name);
}

static void put_color(kl_writer *writer, kl_part *part, const char *name, kilim_color color)
{
    bool unset = memcmp(&color, &KL_NO_COLOR, sizeof color) == 0;
    const char *text = unset ? "" : kl_writer_format(writer, "#%02x%02x%02x%02x", color.a, color.r, color.g, color.b);
    kl_part_set(kl_put_text(writer, part, name, text), KL_PART_DEFAULT, unset);
}

static void put_value(kl_writer *writer, kl_part *part, const char *name, const kilim_property *property);

static void put_members(kl_writer *writer, kl_part *part, const char *name, const kilim_properties *members)
{
    if (!writer->json) {
        kl_save_properties(writer, part, members);
        return;
    }
    kl_part *object = kl_put_element(writer, part, name);
    if (object) object->in_order = true;
    for (size_t i = 0; i < kilim_properties_count(members); i++)
        put_value(writer, object, members->items[i].name, &members->items[i]);
}

static void put_value(kl_writer *writer, kl_part *part, const char *name, const kilim_property *property)
{
    switch (property->type) {
    case KILIM_PROPERTY_STRING:
        if (part && !writer->json && strchr(property->text, '\n'))
            part->text = property->text;
        else
            kl_put_text(writer, part, name, property->text);
        break;
    case KILIM_PROPERTY_OBJECT:
        if (property->integer < INT_MIN || property->integer > INT_MAX)
            kl_writer_fail(writer, KILIM_ERROR_LIMIT, "property \"%s\" is past any object's id", property->name);
        /* fall through */
    case KILIM_PROPERTY_INT: kl_put_integer(writer, part, name, property->integer); break;
    case KILIM_PROPERTY_FLOAT: kl_put_number(writer, part, name, property->number, DBL_MAX); break;
    case KILIM_PROPERTY_BOOL: kl_put(writer, part, KL_NODE_BOOL, name, property->integer ? "true" : "false"); break;
    case KILIM_PROPERTY_COLOR: put_color(writer, part, name, property->color); break;
    case KILIM_PROPERTY_FILE: kl_put_path(writer, part, name, property->text); break;
    case KILIM_PROPERTY_CLASS: put_members(writer, part, name, property->members); break;
    case KILIM_PROPERTY_LIST: put_items(writer, kl_put_list(writer, part, name, false), property->members, true); break;
    }
}

/* Whether a reader can tell the type of a class's member in JSON, from the project or from its value. */
static bool is_type_evident(const kl_writer *writer, const kilim_properties *members, const kilim_property *member)
{
    const kilim_property *declared = kilim_properties_find(members->inherited[0], member->name);
    if (declared && (declared->type != member->type || strcmp(declared->type_name, member->type_name) != 0))
        return false;
    if (declared && writer->keeps_project) return true;
    if (*member->type_name) return false;
    switch (member->type) {
    case KILIM_PROPERTY_INT: return fabs(member->number) < 1e16; /* longer numbers are read as floats */
    case KILIM_PROPERTY_FLOAT: return member->number != trunc(member->number);
    case KILIM_PROPERTY_COLOR:
    case KILIM_PROPERTY_FILE:
    case KILIM_PROPERTY_OBJECT: return false;
    default: return true;
    }
}

static bool needs_declaration(const kl_writer *writer, const kilim_properties *members, const kilim_property *member)
{
    if (!is_type_evident(writer, members, member)) return true;
    for (size_t i = 0; member->type == KILIM_PROPERTY_CLASS && i < kilim_properties_count(member->members); i++)
        if (needs_declaration(writer, member->members, &member->members->items[i])) return true;
    return false;
}

static void put_member_types(kl_writer *writer, kl_part *part, const kilim_property *property)
{
    const kilim_properties *members = property->members;
    if (!members || property->type != KILIM_PROPERTY_CLASS) return;
    kl_part *list = NULL;
    for (size_t i = 0; i < members->count; i++) {
        const kilim_property *member = &members->items[i];
        if (!needs_declaration(writer, members, member)) continue;
        if (!list) list = kl_put_list(writer, part, KL_MEMBER_TYPES, false);
        kl_part *declaration = kl_put_element(writer, list, "member");
        kl_put_text(writer, declaration, "name", member->name);
        put_type(writer, declaration, member);
        put_member_types(writer, declaration, member);
    }
}

static void put_property(kl_writer *writer, kl_part *list, const kilim_property *property, bool is_item)
{
    kl_part *part = kl_put_element(writer, list, is_item ? "item" : "property");
    if (!is_item) kl_put_text(writer, part, "name", property->name);
    put_type(writer, part, property);
    put_value(writer, part, "value", property);
    if (writer->json) put_member_types(writer, part, property);
}

static bool is_among(const char *name, const kilim_property *properties, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(properties[i].name, name) == 0) return true;
    return false;
}

void kl_save_properties_with(kl_writer *writer, kl_part *owner, const kilim_properties *set, const kilim_property *more,
                             size_t more_count)
{
    size_t count = kilim_properties_count(set), next = 0;
    if (!count && !more_count) return;
    kl_part *list = kl_put_list(writer, owner, "properties", true);
    for (size_t i = 0; i < count; i++) {
        const kilim_property *own = &set->items[i];
        while (next < more_count && strcmp(more[next].name, own->name) < 0)
            put_property(writer, list, &more[next++], false);
        if (!is_among(own->name, more, more_count)) put_property(writer, list, own, false);
    }
    while (next < more_count) put_property(writer, list, &more[next++], false);
}
