/* Checking the properties that a caller gives, and copying each into one counted block with its text and members. */
#include "map/build.h"

#include <stdalign.h>
#include <string.h>

enum {
    MAX_DEPTH = 64 /* of classes and lists within each other, which a saved file then holds within KL_MAX_NESTING */
};

static bool has_text(const kilim_property *property)
{
    return property->type == KILIM_PROPERTY_STRING || property->type == KILIM_PROPERTY_FILE;
}

static bool has_members(const kilim_property *property)
{
    return property->type == KILIM_PROPERTY_CLASS || property->type == KILIM_PROPERTY_LIST;
}

static bool check_value(const kilim_property *property, int depth, kilim_error *error)
{
    const char *name = property->name ? property->name : "";
    if ((unsigned)property->type > KILIM_PROPERTY_LIST) return KL_REFUSE(error, "property \"%s\" has no type", name);
    if (has_text(property) && !property->text) return KL_REFUSE(error, "property \"%s\" has no text", name);
    if (property->type == KILIM_PROPERTY_FLOAT && !isfinite(property->number))
        return KL_REFUSE(error, "property \"%s\" is not finite", name);
    if (depth > MAX_DEPTH) return KL_FAIL(error, KILIM_ERROR_LIMIT, "properties nest at most %d deep", MAX_DEPTH);
    for (size_t i = 0; has_members(property) && i < kilim_properties_count(property->members); i++)
        if (!check_value(kilim_properties_at(property->members, i), depth + 1, error)) return false;
    return true;
}

/* Keeps only the field that holds the value, and fills in those that follow from it. */
static kilim_property value_of(const kilim_property *given)
{
    kilim_property value = {.name = given->name, .type = given->type, .text = has_text(given) ? given->text : ""};
    if (given->type == KILIM_PROPERTY_INT || given->type == KILIM_PROPERTY_OBJECT) value.integer = given->integer;
    if (given->type == KILIM_PROPERTY_BOOL) value.integer = given->integer != 0;
    if (given->type == KILIM_PROPERTY_INT) value.number = (double)given->integer;
    if (given->type == KILIM_PROPERTY_FLOAT) value.number = given->number;
    if (given->type == KILIM_PROPERTY_COLOR) value.color = given->color;
    return value;
}

/* Each copy is made twice: without a block, to learn its size, and then into one. */
typedef struct packer {
    char *block;
    size_t size;
} packer;

static void *take(packer *self, size_t size, size_t alignment)
{
    size_t start = (self->size + alignment - 1) / alignment * alignment;
    self->size = start + size;
    return self->block ? self->block + start : NULL;
}

static const char *pack_text(packer *self, const char *text)
{
    if (!text) text = "";
    size_t size = strlen(text) + 1;
    char *copy = take(self, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

/* What to copy beside a set's items. */
typedef struct packing {
    bool names;                       /* false for a list */
    bool nested_defaults;             /* false among defaults, since a class may have a member of its own class */
    const kilim_properties *defaults; /* of a class */
} packing;

static kilim_property pack_property(packer *self, const kilim_property *given, packing how);

static const kilim_properties *pack_set(packer *self, const kilim_properties *given, packing how)
{
    size_t count = kilim_properties_count(given);
    kilim_properties *set = take(self, sizeof *set, alignof(kilim_properties));
    kilim_property *items = take(self, count * sizeof *items, alignof(kilim_property));
    for (size_t i = 0; i < count; i++) {
        kilim_property item =
            pack_property(self, kilim_properties_at(given, i), (packing){how.names, how.nested_defaults, NULL});
        if (items) items[i] = item;
    }
    const kilim_properties *defaults = how.defaults ? pack_set(self, how.defaults, (packing){.names = true}) : NULL;
    if (set) *set = (kilim_properties){.items = items, .count = count, .inherited = {defaults}};
    return set;
}

/* The name comes first, so that it is the address of the block. */
static kilim_property pack_property(packer *self, const kilim_property *given, packing how)
{
    kilim_property copy = value_of(given);
    copy.name = pack_text(self, how.names ? given->name : "");
    copy.type_name = pack_text(self, given->type_name);
    copy.text = pack_text(self, copy.text);
    const kilim_properties *defaults = how.nested_defaults ? kilim_properties_inherited_at(given->members, 0) : NULL;
    bool is_class = given->type == KILIM_PROPERTY_CLASS;
    if (has_members(given))
        copy.members = pack_set(self, given->members,
                                (packing){is_class, how.nested_defaults, defaults ? defaults : how.defaults});
    return copy;
}

static bool are_equal(const kilim_property *a, const kilim_property *b)
{
    return a->type == b->type && !has_members(a) && a->integer == b->integer && a->number == b->number &&
           memcmp(&a->color, &b->color, sizeof a->color) == 0 && strcmp(a->text, b->text) == 0;
}

bool kl_property_prepare(kl_store *store, const kilim_properties *set, const kilim_property *given,
                         kl_loose_property *copy, kilim_error *error)
{
    *copy = (kl_loose_property){.index = SIZE_MAX};
    if (!given || !given->name) return KL_REFUSE(error, "a property needs a name");
    if (!check_value(given, 0, error)) return false;
    const kilim_property *old = kl_properties_find_own(set, given->name);
    if (old && old->type != given->type) old = NULL;
    kilim_property value = value_of(given);
    if (old && are_equal(old, &value)) return true;

    value.type_name = old ? old->type_name : ""; /* it is still of that enum or class */
    if (old && !has_text(given) && !has_members(given)) {
        /* A number needs no new block, so a game can set one each frame without allocating. */
        value.name = old->name;
        kl_block_retain(store, value.name);
        copy->value = value;
        return true;
    }
    packing how = {.names = true, .nested_defaults = true};
    if (has_members(given)) value.members = given->members;
    if (given->type == KILIM_PROPERTY_CLASS && given->type_name && *given->type_name)
        value.type_name = given->type_name;
    if (old && strcmp(old->type_name, value.type_name) == 0)
        how.defaults = kilim_properties_inherited_at(old->members, 0);
    packer measure = {0};
    pack_property(&measure, &value, how);
    packer fill = {.block = kl_block_create(store, NULL, measure.size, 1)};
    if (fill.block) copy->value = pack_property(&fill, &value, how);
    return fill.block || kl_fail_memory(error);
}

const kilim_properties *kilim_properties_create(kilim_map *map, const kilim_property *items, size_t count,
                                                kilim_error *error)
{
    const kilim_properties given = {.items = kl_unconst(items), .count = count};
    bool is_valid = (map && (items || !count)) || KL_REFUSE(error, "a set of properties needs a map and its items");
    if (!is_valid || !check_value(&(kilim_property){.type = KILIM_PROPERTY_LIST, .members = &given}, 0, error))
        return NULL;
    const packing how = {.names = true, .nested_defaults = true};
    packer measure = {0};
    pack_set(&measure, &given, how);
    packer fill = {.block = kl_block_create(map->store, NULL, measure.size, 1)};
    if (fill.block) return pack_set(&fill, &given, how);
    kl_fail_memory(error);
    return NULL;
}

void kilim_properties_destroy(kilim_map *map, const kilim_properties *properties)
{
    if (map) kl_block_release(map->store, properties);
}
