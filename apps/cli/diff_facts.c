#include "cli/diff.h"

#include <inttypes.h>
#include <string.h>

static void clear_fact(void *data)
{
    app_fact *fact = data;
    g_free(fact->name);
    g_free(fact->text);
    g_free(fact->key);
}

app_facts *facts_create(void)
{
    app_facts *facts = g_array_new(FALSE, FALSE, sizeof(app_fact));
    g_array_set_clear_func(facts, clear_fact);
    return facts;
}

app_fact *add_fact(app_facts *facts, const char *name, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    app_fact fact = {.name = g_strdup(name), .text = g_strdup_vprintf(format, values)};
    va_end(values);
    g_array_append_val(facts, fact);
    return &g_array_index(facts, app_fact, facts->len - 1);
}

void add_color_fact(app_facts *facts, const char *name, kilim_color color)
{
    add_fact(facts, name, "#%02x%02x%02x%02x", color.a, color.r, color.g, color.b);
}

char *checksum_of_area(const kilim_image *image, kilim_area area)
{
    const kilim_image_info *info = kilim_image_get_info(image);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    for (int y = area.y; y < area.y + area.height; y++)
        g_checksum_update(sum, (const guchar *)info->pixels + ((ptrdiff_t)y * info->width + area.x) * 4,
                          area.width * 4);
    return g_strdup_printf("%dx%d, checksum %.12s", area.width, area.height, g_checksum_get_string(sum));
}

const char *checksum_of_image(app_diff *diff, const kilim_image *image)
{
    char *sum = g_hash_table_lookup(diff->checksums, image);
    if (sum) return sum;
    const kilim_image_info *info = kilim_image_get_info(image);
    sum = checksum_of_area(image, (kilim_area){0, 0, info->width, info->height});
    g_hash_table_insert(diff->checksums, unconst(image), sum);
    return sum;
}

/* An image is its pixels, wherever they are kept. */
void add_image_fact(app_diff *diff, app_facts *facts, const kilim_image *image)
{
    if (!image) return;
    const char *path = kilim_image_get_info(image)->path, *name = strrchr(path, '/'),
               *sum = checksum_of_image(diff, image);
    app_fact *fact = add_fact(facts, "image", "%s%s(%s)", name ? name + 1 : path, *path ? " " : "", sum);
    fact->key = g_strdup(sum);
}

/* It is the same file if it is in the same place, or in the same place from its map. */
static void add_file_fact(app_facts *facts, const char *name, const kilim_map *map, const char *path)
{
    if (!*path || strstr(path, "://")) {
        add_fact(facts, name, "\"%s\"", path);
        return;
    }
    g_autofree char *from = g_canonicalize_filename(kilim_map_get_info(map)->path, NULL);
    char *to = g_canonicalize_filename(path, NULL);
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/') shared = i + 1;
    g_autoptr(GString) up = g_string_new("");
    for (const char *slash = from + shared; (slash = strchr(slash, '/')); slash++) g_string_append(up, "../");
    add_fact(facts, name, "\"%s%s\"", up->str, to + shared)->key = to;
}

app_fact *add_value_fact(app_facts *facts, const char *name, const kilim_map *map, const kilim_property *property)
{
    static const char *const types[] = {"string", "int", "float", "bool", "color", "file", "object"};
    const char *type_name = property->type_name;
    switch (property->type) {
    case KILIM_PROPERTY_STRING: add_fact(facts, name, "\"%s\"", property->text); break;
    case KILIM_PROPERTY_INT: add_fact(facts, name, "%" PRId64, property->integer); break;
    case KILIM_PROPERTY_FLOAT: add_fact(facts, name, "%.15g", property->number); break;
    case KILIM_PROPERTY_BOOL: add_fact(facts, name, "%s", property->integer ? "true" : "false"); break;
    case KILIM_PROPERTY_COLOR: add_color_fact(facts, name, property->color); break;
    case KILIM_PROPERTY_FILE: add_file_fact(facts, name, map, property->text); break;
    case KILIM_PROPERTY_OBJECT: add_fact(facts, name, "object %" PRId64, property->integer); break;
    case KILIM_PROPERTY_CLASS: return add_fact(facts, name, "a %s", *type_name ? type_name : "class");
    case KILIM_PROPERTY_LIST: return add_fact(facts, name, "a list");
    }
    app_fact *fact = &g_array_index(facts, app_fact, facts->len - 1);
    fact->type = *type_name ? type_name : types[property->type];
    return fact;
}

void add_property_facts(app_facts *facts, const kilim_properties *properties)
{
    app_fact *fact = add_fact(facts, "property", "%s", "");
    fact->stands_for_set = true;
    fact->set = properties;
}

static int compare_facts(const void *a, const void *b)
{
    return strcmp(((const app_fact *)a)->name, ((const app_fact *)b)->name);
}

char *facts_join(app_diff *diff, app_side side, app_facts *facts)
{
    g_array_sort(facts, compare_facts);
    GString *text = g_string_new("");
    for (guint i = 0; i < facts->len; i++) {
        const app_fact *fact = &g_array_index(facts, app_fact, i);
        g_string_append_printf(text, "%s=%s\n", fact->name, fact->key_decides ? fact->key : fact->text);
        if (fact->stands_for_set) g_string_append_printf(text, "%" PRIx64, hash_properties(diff, side, fact->set));
    }
    g_array_unref(facts);
    return g_string_free(text, FALSE);
}

bool are_same_facts(const app_fact *a, const app_fact *b)
{
    if (g_strcmp0(a->type, b->type) != 0) return false;
    if (a->key && b->key && g_str_equal(a->key, b->key)) return true;
    return !a->key_decides && g_str_equal(a->text, b->text);
}

/* Adds the properties that differ between each two sets that stand under one name. */
static void open_sets(app_diff *diff, app_facts *facts[2])
{
    g_autoptr(GHashTable) pairs = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (app_side side = OLD; side <= NEW; side++) {
        for (guint i = 0; i < facts[side]->len; i++) {
            const app_fact *fact = &g_array_index(facts[side], app_fact, i);
            if (!fact->set) continue;
            const kilim_properties **sets = g_hash_table_lookup(pairs, fact->name);
            if (!sets) g_hash_table_insert(pairs, fact->name, sets = g_new0(const kilim_properties *, 2));
            sets[side] = fact->set;
        }
    }
    GHashTableIter next;
    g_hash_table_iter_init(&next, pairs);
    for (void *name, *sets; g_hash_table_iter_next(&next, &name, &sets);)
        add_changed_properties(diff, facts, name, sets);
}

bool diff_facts(app_diff *diff, const char *subject, app_facts *old_facts, app_facts *new_facts)
{
    open_sets(diff, (app_facts *[]){old_facts, new_facts});
    g_array_sort(old_facts, compare_facts);
    g_array_sort(new_facts, compare_facts);
    bool differs = false;
    for (guint i = 0, j = 0; i < old_facts->len || j < new_facts->len;) {
        int order = i == old_facts->len ? 1
                    : j == new_facts->len
                        ? -1
                        : compare_facts(&g_array_index(old_facts, app_fact, i), &g_array_index(new_facts, app_fact, j));
        const app_fact *before = order <= 0 ? &g_array_index(old_facts, app_fact, i++) : NULL;
        const app_fact *after = order >= 0 ? &g_array_index(new_facts, app_fact, j++) : NULL;
        if ((before && before->stands_for_set) || (after && after->stands_for_set)) continue;
        if (before && after && are_same_facts(before, after)) continue;
        differs = true;
        if (before && after && before->type && after->type && !g_str_equal(before->type, after->type))
            diff_tell(diff, subject, "%s: %s %s -> %s %s", before->name, before->type, before->text, after->type,
                      after->text);
        else if (before && after)
            diff_tell(diff, subject, "%s: %s -> %s", before->name, before->text, after->text);
        else if (before)
            diff_tell(diff, subject, "%s removed: %s", before->name, before->text);
        else if (after)
            diff_tell(diff, subject, "%s added: %s", after->name, after->text);
    }
    g_array_unref(old_facts);
    g_array_unref(new_facts);
    return differs;
}
