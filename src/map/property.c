#include "base/number.h"
#include "map/properties.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGE_SET = 32
};

size_t kilim_properties_count(const kilim_properties *properties)
{
    return properties ? properties->count : 0;
}

const kilim_property *kilim_properties_at(const kilim_properties *properties, size_t index)
{
    if (index >= kilim_properties_count(properties)) return NULL;
    return properties->editable ? kl_editable_at(properties->editable, index) : &properties->items[index];
}

const kilim_properties *kilim_properties_inherited_at(const kilim_properties *properties, size_t index)
{
    for (int i = 0; properties && i < KL_MAX_INHERITED; i++)
        if (properties->inherited[i] && index-- == 0) return properties->inherited[i];
    return NULL;
}

static int compare_names(const void *a, const void *b)
{
    const kilim_property *first = *(const kilim_property *const *)a, *second = *(const kilim_property *const *)b;
    int order = strcmp(first->name, second->name);
    return order ? order : (first > second) - (first < second);
}

bool kl_properties_index(kilim_properties *set, kl_arena *arena)
{
    if (set->count < LARGE_SET) return true;
    set->by_name = kl_arena_allocate(arena, set->count, sizeof *set->by_name);
    if (!set->by_name) return false;
    for (size_t i = 0; i < set->count; i++) set->by_name[i] = &set->items[i];
    qsort(set->by_name, set->count, sizeof *set->by_name, compare_names);
    return true;
}

static const kilim_property *find_indexed(const kilim_properties *set, const char *name)
{
    size_t low = 0, high = set->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strcmp(set->by_name[middle]->name, name) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low && strcmp(set->by_name[low - 1]->name, name) == 0 ? set->by_name[low - 1] : NULL;
}

const kilim_property *kl_properties_find_own(const kilim_properties *set, const char *name)
{
    if (!set || !name) return NULL;
    if (set->editable) return kl_editable_find(set->editable, name);
    if (set->by_name) return find_indexed(set, name);
    /* Backwards, because of two with one name Tiled keeps the later. */
    for (size_t i = set->count; i-- > 0;)
        if (strcmp(set->items[i].name, name) == 0) return &set->items[i];
    return NULL;
}

const kilim_property *kilim_properties_find(const kilim_properties *properties, const char *name)
{
    if (!properties || !name) return NULL;
    const kilim_property *found = kl_properties_find_own(properties, name);
    for (int i = 0; !found && i < KL_MAX_INHERITED; i++) found = kl_properties_find_own(properties->inherited[i], name);
    return found;
}

const char *kilim_properties_get_string(const kilim_properties *properties, const char *name, const char *fallback)
{
    const kilim_property *found = kilim_properties_find(properties, name);
    return found && (found->type == KILIM_PROPERTY_STRING || found->type == KILIM_PROPERTY_FILE) ? found->text
                                                                                                 : fallback;
}

/* Files from before Tiled 0.16 have no types, so their numbers and flags are all text. */
static bool is_number_in_text(const kilim_property *property, double *number)
{
    if (!property || property->type != KILIM_PROPERTY_STRING) return false;
    const char *text = property->text;
    return kl_scan_double(&text, number) && !*text;
}

static bool is_word(const kilim_property *property, const char *lower_case)
{
    if (!property || property->type != KILIM_PROPERTY_STRING) return false;
    const char *text = kl_skip_space(property->text);
    for (; *lower_case; text++, lower_case++)
        if ((*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text) != *lower_case) return false;
    return !*kl_skip_space(text);
}

int64_t kilim_properties_get_int(const kilim_properties *properties, const char *name, int64_t fallback)
{
    const kilim_property *found = kilim_properties_find(properties, name);
    if (found && (found->type == KILIM_PROPERTY_INT || found->type == KILIM_PROPERTY_OBJECT)) return found->integer;
    double number;
    if (!is_number_in_text(found, &number)) return fallback;
    const char *text = found->text;
    int64_t integer;
    if (kl_scan_integer(&text, &integer) && !*text) return integer;
    return number == trunc(number) && fabs(number) < 0x1p63 ? (int64_t)number : fallback;
}

double kilim_properties_get_float(const kilim_properties *properties, const char *name, double fallback)
{
    const kilim_property *found = kilim_properties_find(properties, name);
    if (found && (found->type == KILIM_PROPERTY_FLOAT || found->type == KILIM_PROPERTY_INT)) return found->number;
    double number;
    return is_number_in_text(found, &number) ? number : fallback;
}

bool kilim_properties_get_bool(const kilim_properties *properties, const char *name, bool fallback)
{
    const kilim_property *found = kilim_properties_find(properties, name);
    if (!found) return fallback;
    if (found->type == KILIM_PROPERTY_BOOL) return found->integer != 0;
    if (found->type == KILIM_PROPERTY_INT && (found->integer == 0 || found->integer == 1)) return found->integer != 0;
    if (is_word(found, "true") || is_word(found, "yes") || is_word(found, "1")) return true;
    return fallback && !is_word(found, "false") && !is_word(found, "no") && !is_word(found, "0");
}
