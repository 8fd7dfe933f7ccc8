#include "format/tiled/kept.h"

#include <string.h>

/* Properties and tiles may come and go before the map is saved, so their place in the list would not find them. */
static void find_key(kl_loader *loader, const kl_node *parent, const kl_node *node, kl_kept *partial)
{
    bool is_tile = kl_node_is(node, "tile") || kl_node_is(parent, "tiles");
    const char *name = kl_node_is(parent, "properties") ? "name" : is_tile ? "id" : NULL;
    const kl_node *key = name ? kl_node_find(node, name) : NULL;
    bool is_keyed_by_own_name = node->document->json && *node->name; /* as in the oldest JSON */
    if (!name || (!key && is_keyed_by_own_name)) return;
    partial->key_name = name;
    partial->key = key ? kl_loader_keep_text(loader, key->text) : is_tile ? "0" : ""; /* as it was read */
}

/* Of two JSON members or XML elements of one name, only the first is read. */
static void mark_repeats(kl_loader *loader, const kl_node *parent)
{
    const kl_node *first_unread = parent->first;
    while (first_unread && first_unread->state != KL_NODE_UNREAD) first_unread = first_unread->next;
    if (!first_unread) return;
    kl_table read = {0};
    for (const kl_node *node = parent->first; node; node = node->next) {
        if (!parent->document->json && node->kind != KL_NODE_ELEMENT) continue;
        if (node->state != KL_NODE_UNREAD)
            kl_loader_remember(loader, &read, node->name, loader);
        else if (kl_table_get(&read, kl_text_key(node->name)))
            kl_node_mark(node, KL_NODE_SUPERSEDED);
    }
    kl_table_clear(&read, &loader->store->allocator);
}

static const kl_kept *keep_children(kl_loader *loader, const kl_node *parent, bool all)
{
    const kl_kept *first = NULL, **end = &first;
    uint32_t ordinal = 0;
    if (!all && parent->kind == KL_NODE_ELEMENT) mark_repeats(loader, parent);
    for (const kl_node *node = parent->first, *previous = NULL; node; previous = node, node = node->next) {
        bool is_superseded = node->state == KL_NODE_SUPERSEDED;
        bool is_malformed = node->state == KL_NODE_MALFORMED;
        bool whole = all || is_superseded || is_malformed || node->state == KL_NODE_UNREAD;
        if (!whole && (node->state == KL_NODE_DONE || kl_node_is_value(node))) continue;
        ordinal = previous && !kl_node_is_value(previous) && kl_node_is(previous, node->name) ? ordinal + 1 : 0;
        const kl_kept *inner = is_superseded ? NULL : keep_children(loader, node, whole);
        if (!whole && !inner) continue;
        kl_kept *kept = kl_loader_keep(loader, 1, sizeof *kept);
        if (!kept) break;
        *kept = (kl_kept){.name = kl_loader_keep_text(loader, node->name),
                          .text = kl_loader_keep_text(loader, whole ? node->text : ""),
                          .first = inner,
                          .ordinal = ordinal,
                          .kind = node->kind,
                          .is_partial = !whole,
                          .json = node->document->json,
                          .is_malformed = is_malformed,
                          .is_superseded = is_superseded};
        if (!whole) find_key(loader, parent, node, kept);
        *end = kept;
        end = &kept->next;
    }
    return first;
}

const kl_kept *kl_keep_unread(kl_loader *loader, const kl_node *node)
{
    kl_node_mark(node, KL_NODE_DONE);
    return keep_children(loader, node, false);
}

const kl_kept *kl_kept_take(const kl_kept **list, const char *const *names)
{
    const kl_kept *taken = NULL, **end = &taken;
    while (*list) {
        kl_kept *kept = kl_unconst(*list);
        const char *const *name = names;
        while (*name && strcmp(*name, kept->name) != 0) name++;
        if (!*name) {
            list = &kept->next;
            continue;
        }
        *list = kept->next;
        kept->next = NULL;
        *end = kept;
        end = &kept->next;
    }
    return taken;
}

const kl_kept *kl_kept_find(const kl_kept *first, const char *name)
{
    while (first && strcmp(first->name, name) != 0) first = first->next;
    return first;
}
