#include "format/part_finder.h"

#include <string.h>

enum {
    LONGEST_SEARCH = 64
};

/* NULL where it has no value of that name. */
static const char *key_of(const kl_part *part, const char *key_name)
{
    for (const kl_part *child = part->kind == KL_NODE_ARRAY ? NULL : part->first; child; child = child->next) {
        if (strcmp(child->name, key_name) == 0) return child->text;
        if (child->ordinal) break; /* a list in XML, which comes after any key */
    }
    return NULL;
}

static bool has_key(const kl_part *part, const kl_kept *shell)
{
    const char *key = key_of(part, shell->key_name);
    return key && strcmp(key, shell->key) == 0;
}

static bool stands_for(const kl_part *part, const kl_kept *kept)
{
    if (kept->is_shell && part->has_shell) return false;
    if (kept->key) return has_key(part, kept) && (!*kept->name || !*part->name || strcmp(part->name, kept->name) == 0);
    if (strcmp(part->name, kept->name) != 0) return false;
    if (kept->is_shell) return kl_part_is_container(part) && part->ordinal == kept->ordinal;
    /* XML may have an attribute and any number of elements of one name. JSON has one member. */
    if (!kept->json)
        return kl_kept_is_container(kept) ? kl_part_is_container(part) && part->state == KL_PART_VACANT
                                          : !kl_part_is_container(part);
    return *kept->name;
}

/* `trait` tells what `text` is: a key of that name, or the name of a part of that sort. */
static const char *signature(kl_writer *writer, const char *trait, uint32_t ordinal, const char *text)
{
    return kl_writer_format(writer, "%s %u %s", trait, ordinal, text);
}

static void index_as(kl_part_finder *finder, kl_part *part, const char *trait, uint32_t ordinal, const char *text)
{
    const char *name = text ? signature(finder->writer, trait, ordinal, text) : NULL;
    if (name && !kl_names_get(&finder->index, name))
        kl_writer_check(finder->writer, kl_names_put(&finder->index, finder->writer->allocator, name, part));
}

static void make_index(kl_part_finder *finder)
{
    for (kl_part *part = finder->parent->first; part && kl_writer_ok(finder->writer); part = part->next) {
        bool is_container = kl_part_is_container(part);
        index_as(finder, part, "id", 0, key_of(part, "id"));
        index_as(finder, part, "name", 0, key_of(part, "name"));
        if (is_container) index_as(finder, part, "shell", part->ordinal, part->name);
        if (!is_container || part->state == KL_PART_VACANT)
            index_as(finder, part, is_container ? "vacancy" : "value", 0, part->name);
        if (!part->ordinal) index_as(finder, part, "member", 0, part->name);
    }
}

static kl_part *look_up(kl_part_finder *finder, const kl_kept *kept)
{
    if (!finder->index.count) make_index(finder);
    const char *sort = kept->json ? "member" : kl_kept_is_container(kept) ? "vacancy" : "value";
    const char *name = kept->key        ? signature(finder->writer, kept->key_name, 0, kept->key)
                       : kept->is_shell ? signature(finder->writer, "shell", kept->ordinal, kept->name)
                                        : signature(finder->writer, sort, 0, kept->name);
    kl_part *part = kl_names_get(&finder->index, name);
    return part && stands_for(part, kept) ? part : NULL;
}

/* Both lists are mostly in one order, so the search goes round from the last find. */
kl_part *kl_find_part(kl_part_finder *finder, const kl_kept *kept)
{
    kl_part *start = finder->last_found ? finder->last_found : finder->parent->first, *part = start;
    for (int steps = 1; part && !stands_for(part, kept); steps++) {
        part = part->next ? part->next : finder->parent->first;
        if (part == start) return NULL;
        if (steps == LONGEST_SEARCH) part = look_up(finder, kept);
    }
    if (part) finder->last_found = part;
    return part;
}
