/* Converts the values of class members whose type the project has changed, as Tiled does when it opens a map. */
#include "base/number.h"
#include "format/tiled/tiled.h"

#include <math.h>
#include <string.h>

enum {
    MOST_FLAGS = 52,  /* that a double holds */
    MOST_NAMES = 4096 /* that are searched, which bounds the time for each member */
};

static const char *number_text(kl_loader *loader, double number)
{
    char *text = kl_loader_check_block(loader, kl_arena_allocate(&loader->scratch, KL_NUMBER_SIZE, 1));
    if (text) kl_format_double(number, text);
    return text ? text : "";
}

/* -1 where the enum has no such name among its first `most`. */
static int index_of(const kl_node *first, const char *name, size_t length, int most)
{
    for (int i = 0; first && i < most; first = first->next, i++)
        if (strncmp(first->text, name, length) == 0 && !first->text[length]) return i;
    return -1;
}

/* Flags are names with commas between them. */
static const char *enum_number(kl_loader *loader, const kl_node *first, bool are_flags, const char *text)
{
    int64_t number = are_flags ? 0 : index_of(first, text, strlen(text), MOST_NAMES);
    for (const char *name = text; are_flags && *name && number >= 0;) {
        size_t length = strcspn(name, ",");
        int index = index_of(first, name, length, MOST_FLAGS);
        number = index < 0 ? -1 : number | (int64_t)1 << index;
        name += length + (name[length] == ',');
    }
    return number < 0 ? text : number_text(loader, (double)number);
}

static const char *enum_names(kl_loader *loader, const kl_node *name, bool are_flags, const char *text)
{
    const char *end = text;
    int64_t number;
    if (!kl_scan_integer(&end, &number) || *end || number < 0) return text;
    if (!are_flags) {
        for (int i = 0; name && i < number; i++) name = i < MOST_NAMES ? name->next : NULL;
        return name ? name->text : text;
    }
    const kilim_allocator *allocator = &loader->store->allocator;
    kl_bytes names = {0};
    for (; name && number; name = name->next, number >>= 1)
        if (number & 1)
            kl_loader_check(loader, kl_bytes_append(&names, allocator, ",", names.count > 0) &&
                                        kl_bytes_append(&names, allocator, name->text, strlen(name->text)));
    const char *copy = names.count ? kl_arena_copy(&loader->scratch, names.items, names.count) : "";
    kl_free(allocator, names.items);
    return kl_loader_check(loader, copy != NULL) && !number ? copy : text;
}

const char *kl_convert_member(kl_loader *loader, const kilim_property *member, const char *text, bool was_number)
{
    const kl_class *type = kl_find_class(loader, member->type_name, KL_USE_ENUM);
    const kl_node *names = type ? kl_node_child(type->definition, "values") : NULL;
    bool are_flags = names && kl_read_bool(loader, kl_node_value(type->definition, "valuesAsFlags"), false);
    if (names && member->type == KILIM_PROPERTY_STRING && was_number)
        return enum_names(loader, names->first, are_flags, text);
    if (names && member->type == KILIM_PROPERTY_INT && !was_number)
        text = enum_number(loader, names->first, are_flags, text);

    bool is_true = strcmp(text, "true") == 0, is_false = strcmp(text, "false") == 0 || strcmp(text, "False") == 0;
    const char *end = text;
    double number = 0;
    bool is_number = kl_scan_double(&end, &number) && !*end;
    switch (member->type) {
    case KILIM_PROPERTY_BOOL: return is_false || !*text || (is_number && number == 0) ? "false" : "true";
    case KILIM_PROPERTY_INT:
    case KILIM_PROPERTY_OBJECT:
        if (is_number && number != round(number)) return number_text(loader, round(number));
        /* fall through */
    case KILIM_PROPERTY_FLOAT: return is_true ? "1" : is_false ? "0" : text;
    default: return text;
    }
}
