#include "base/path.h"
#include "format/save/save.h"

#include <limits.h>
#include <string.h>

static void put_property(kl_writer *writer, kl_out_node *list, const kilim_property *property, bool is_item);

static void put_items(kl_writer *writer, kl_out_node *list, const kilim_properties *set, bool are_items)
{
    for (size_t i = 0; i < kilim_properties_count(set); i++)
        put_property(writer, list, kilim_properties_at(set, i), are_items);
}

static void put_type(kl_writer *writer, kl_out_node *node, const kilim_property *property)
{
    /* A type that Kilim does not know is read as a string, or in JSON as what its value shows. */
    kl_out_node *type = kl_put_choice(writer, node, "type", property->type, kl_property_type_names);
    bool value_hides_it = property->type == KILIM_PROPERTY_COLOR || property->type == KILIM_PROPERTY_FILE ||
                          property->type == KILIM_PROPERTY_OBJECT;
    kl_out_set_state(type, KL_OUT_DEFAULT, writer->json && !value_hides_it);
    if (*property->type_name) kl_put_text(writer, node, "propertytype", property->type_name);
}

static void put_color(kl_writer *writer, kl_out_node *node, const char *name, kilim_color color)
{
    bool unset = memcmp(&color, &KL_NO_COLOR, sizeof color) == 0;
    const char *text = unset ? "" : kl_writer_format(writer, "#%02x%02x%02x%02x", color.a, color.r, color.g, color.b);
    kl_out_set_state(kl_put_text(writer, node, name, text), KL_OUT_DEFAULT, unset);
}

static void put_value(kl_writer *writer, kl_out_node *node, const char *name, const kilim_property *property);

/* A URL stays as it is, and a path must not look like one. */
static const char *file_text(kl_writer *writer, const char *text)
{
    if (kl_path_scheme_length(text)) return text;
    const char *reference = kl_writer_reference(writer, text);
    return kl_path_scheme_length(reference) ? kl_writer_format(writer, "./%s", reference) : reference;
}

static void put_members(kl_writer *writer, kl_out_node *node, const char *name, const kilim_properties *members)
{
    if (!writer->json) {
        kl_save_properties(writer, node, members);
        return;
    }
    kl_out_node *object = kl_put_element(writer, node, name);
    if (object) object->in_order = true;
    for (size_t i = 0; i < kilim_properties_count(members); i++)
        put_value(writer, object, kilim_properties_at(members, i)->name, kilim_properties_at(members, i));
}

static void put_value(kl_writer *writer, kl_out_node *node, const char *name, const kilim_property *property)
{
    kl_out_node *number = NULL;
    switch (property->type) {
    case KILIM_PROPERTY_STRING:
        if (node && !writer->json && strchr(property->text, '\n'))
            writer->text_bytes += strlen(node->text = property->text);
        else
            kl_put_text(writer, node, name, property->text);
        break;
    case KILIM_PROPERTY_OBJECT:
        if (property->integer < INT_MIN || property->integer > INT_MAX)
            kl_writer_fail(writer, KILIM_ERROR_LIMIT, "property \"%s\" is past any object's id", property->name);
        /* fall through */
    case KILIM_PROPERTY_INT: number = kl_put_integer(writer, node, name, property->integer); break;
    case KILIM_PROPERTY_FLOAT: number = kl_put_number(writer, node, name, property->number, DBL_MAX); break;
    case KILIM_PROPERTY_BOOL:
        number = kl_put(writer, node, KL_NODE_BOOL, name, property->integer ? "true" : "false");
        break;
    case KILIM_PROPERTY_COLOR: put_color(writer, node, name, property->color); break;
    case KILIM_PROPERTY_FILE: kl_put_text(writer, node, name, file_text(writer, property->text)); break;
    case KILIM_PROPERTY_CLASS: put_members(writer, node, name, property->members); break;
    case KILIM_PROPERTY_LIST: put_items(writer, kl_put_list(writer, node, name, false), property->members, true); break;
    }
    /* A malformed value in the file was read as 0, and takes its place again. */
    kl_out_set_state(number, KL_OUT_DEFAULT, !property->integer && property->number == 0);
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
        if (needs_declaration(writer, member->members, kilim_properties_at(member->members, i))) return true;
    return false;
}

static void put_member_types(kl_writer *writer, kl_out_node *node, const kilim_property *property)
{
    const kilim_properties *members = property->members;
    if (!members || property->type != KILIM_PROPERTY_CLASS) return;
    kl_out_node *list = NULL;
    for (size_t i = 0; i < members->count; i++) {
        const kilim_property *member = kilim_properties_at(members, i);
        if (!needs_declaration(writer, members, member)) continue;
        if (!list) list = kl_put_list(writer, node, KL_MEMBER_TYPES, false);
        kl_out_node *declaration = kl_put_element(writer, list, "member");
        kl_put_text(writer, declaration, "name", member->name);
        put_type(writer, declaration, member);
        put_member_types(writer, declaration, member);
    }
}

static void put_property(kl_writer *writer, kl_out_node *list, const kilim_property *property, bool is_item)
{
    kl_out_node *node = kl_put_element(writer, list, is_item ? "item" : "property");
    if (!is_item) kl_put_text(writer, node, "name", property->name);
    put_type(writer, node, property);
    put_value(writer, node, "value", property);
    if (writer->json) put_member_types(writer, node, property);
}

static bool is_among(const char *name, const kilim_property *properties, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(properties[i].name, name) == 0) return true;
    return false;
}

void kl_save_properties_with(kl_writer *writer, kl_out_node *owner, const kilim_properties *set,
                             const kilim_property *more, size_t more_count)
{
    size_t count = kilim_properties_count(set), next = 0;
    if (!count && !more_count) return;
    kl_out_node *list = kl_put_list(writer, owner, "properties", true);
    for (size_t i = 0; i < count; i++) {
        const kilim_property *own = kilim_properties_at(set, i);
        while (next < more_count && strcmp(more[next].name, own->name) < 0)
            put_property(writer, list, &more[next++], false);
        if (!is_among(own->name, more, more_count)) put_property(writer, list, own, false);
    }
    while (next < more_count) put_property(writer, list, &more[next++], false);
}
