#include "format/save/node_finder.h"

#include <string.h>

enum {
    LONGEST_SEARCH = 64
};

/* NULL where it has no value of that name. */
static const char *key_of(const kl_out_node *node, const char *key_name)
{
    for (const kl_out_node *child = node->kind == KL_NODE_ARRAY ? NULL : node->first; child; child = child->next) {
        if (strcmp(child->name, key_name) == 0) return child->text;
        if (child->ordinal) break; /* a list in XML, which comes after any key */
    }
    return NULL;
}

static bool has_key(const kl_out_node *node, const kl_kept *partial)
{
    const char *key = key_of(node, partial->key_name);
    return key && strcmp(key, partial->key) == 0;
}

static bool stands_for(const kl_out_node *node, const kl_kept *kept)
{
    if (kept->is_partial && node->is_matched) return false;
    if (kept->key) return has_key(node, kept) && (!*kept->name || !*node->name || strcmp(node->name, kept->name) == 0);
    if (strcmp(node->name, kept->name) != 0) return false;
    if (kept->is_partial) return kl_out_is_container(node) && node->ordinal == kept->ordinal;
    /* XML may have an attribute and any number of elements of one name. JSON has one member. */
    if (!kept->json)
        return kl_kept_is_container(kept) ? kl_out_is_container(node) && node->state == KL_OUT_PLACEHOLDER
                                          : !kl_out_is_container(node);
    return *kept->name;
}

/* How a kept node looks for its match. */
typedef enum search {
    BY_ID,
    BY_NAME_KEY,
    BY_POSITION,
    PLACEHOLDER_BY_NAME,
    ATTRIBUTE_BY_NAME,
    MEMBER_BY_NAME
} search;

/* It lasts until the next call. */
static kl_key make_key(kl_node_finder *finder, search way, uint32_t ordinal, const char *text)
{
    const uint32_t head[] = {way, ordinal};
    const kilim_allocator *allocator = finder->writer->allocator;
    finder->key.count = 0;
    bool made = kl_bytes_append(&finder->key, allocator, head, sizeof head) &&
                kl_bytes_append(&finder->key, allocator, text, strlen(text));
    return kl_writer_check(finder->writer, made) ? (kl_key){finder->key.items, finder->key.count} : kl_text_key("");
}

static void index_as(kl_node_finder *finder, kl_out_node *node, search way, uint32_t ordinal, const char *text)
{
    if (!text) return;
    kl_key key = make_key(finder, way, ordinal, text);
    if (!kl_table_get(&finder->index, key))
        kl_writer_check(finder->writer, kl_table_put(&finder->index, finder->writer->allocator, key, node));
}

static void make_index(kl_node_finder *finder)
{
    for (kl_out_node *node = finder->parent->first; node && kl_writer_ok(finder->writer); node = node->next) {
        bool is_container = kl_out_is_container(node);
        index_as(finder, node, BY_ID, 0, key_of(node, "id"));
        index_as(finder, node, BY_NAME_KEY, 0, key_of(node, "name"));
        if (is_container) index_as(finder, node, BY_POSITION, node->ordinal, node->name);
        if (!is_container || node->state == KL_OUT_PLACEHOLDER)
            index_as(finder, node, is_container ? PLACEHOLDER_BY_NAME : ATTRIBUTE_BY_NAME, 0, node->name);
        if (!node->ordinal) index_as(finder, node, MEMBER_BY_NAME, 0, node->name);
    }
}

static kl_out_node *look_up(kl_node_finder *finder, const kl_kept *kept)
{
    if (!finder->index.count) make_index(finder);
    search way = kept->key                    ? (strcmp(kept->key_name, "id") == 0 ? BY_ID : BY_NAME_KEY)
                 : kept->is_partial           ? BY_POSITION
                 : kept->json                 ? MEMBER_BY_NAME
                 : kl_kept_is_container(kept) ? PLACEHOLDER_BY_NAME
                                              : ATTRIBUTE_BY_NAME;
    kl_key key = make_key(finder, way, way == BY_POSITION ? kept->ordinal : 0, kept->key ? kept->key : kept->name);
    kl_out_node *node = kl_table_get(&finder->index, key);
    return node && stands_for(node, kept) ? node : NULL;
}

void kl_node_finder_clear(kl_node_finder *finder)
{
    kl_table_clear(&finder->index, finder->writer->allocator);
    kl_free(finder->writer->allocator, finder->key.items);
}

/* Both lists are mostly in one order, so the search goes round from the last find. */
kl_out_node *kl_find_out_node(kl_node_finder *finder, const kl_kept *kept)
{
    kl_out_node *start = finder->last_found ? finder->last_found : finder->parent->first, *node = start;
    for (int steps = 1; node && !stands_for(node, kept); steps++) {
        node = node->next ? node->next : finder->parent->first;
        if (node == start) return NULL;
        if (steps == LONGEST_SEARCH) node = look_up(finder, kept);
    }
    if (node) finder->last_found = node;
    return node;
}
