/* The nodes that the reader had no use for, kept for saving. */
#ifndef KL_FORMAT_TILED_KEPT_H
#define KL_FORMAT_TILED_KEPT_H

#include "format/loader.h"

/* A copy of a node that was not read, with all that is in it. Or, with `is_partial`, a stand-in for a node that was
 * read, whose children are only those that hold something unread. */
struct kl_kept {
    const char *name, *text;
    const struct kl_kept *first, *next;
    /* When saving, a partial node is matched by a key, such as a tile's id, or else by its position among the siblings
     * of its name. */
    const char *key_name, *key;
    uint32_t ordinal;
    kl_node_kind kind;
    bool is_partial, json;
    bool is_malformed;
    bool is_superseded; /* only its name is kept, for a warning */
};

/* What is unread within a map, layer, object or tileset; most often NULL. Whatever holds the node then skips it. */
const kl_kept *kl_keep_unread(kl_loader *loader, const kl_node *node);

/* Moves those with one of the names, which end with NULL, from a list that has just been kept to a new one. */
const kl_kept *kl_kept_take(const kl_kept **list, const char *const *names);

/* The first of that name in a list, or NULL. */
const kl_kept *kl_kept_find(const kl_kept *first, const char *name);

static inline bool kl_kept_is_container(const kl_kept *kept)
{
    return kept->kind == KL_NODE_ELEMENT || kept->kind == KL_NODE_ARRAY;
}

#endif
