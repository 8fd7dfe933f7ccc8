/* The nodes that the reader had no use for, kept for saving. */
#ifndef KL_FORMAT_KEPT_H
#define KL_FORMAT_KEPT_H

#include "format/loader.h"

/* Either a whole node that was not read, or a shell: a node that was read, with only what was not read inside it. */
struct kl_kept {
    const char *name, *text;
    const struct kl_kept *first, *next;
    /* A shell finds its place again by the value of its key, or else by counting its namesakes. */
    const char *key_name, *key;
    uint32_t ordinal;
    kl_node_kind kind;
    bool is_shell, json;
    bool is_superseded; /* only its name is kept, for a warning */
};

/* What is unread within a map, layer, object or tileset; most often NULL. Whatever holds the node then skips it. */
const kl_kept *kl_keep_unread(kl_loader *loader, const kl_node *node);

/* The first of that name in a list, or NULL. */
const kl_kept *kl_kept_find(const kl_kept *first, const char *name);

static inline bool kl_kept_is_container(const kl_kept *kept)
{
    return kept->kind == KL_NODE_ELEMENT || kept->kind == KL_NODE_ARRAY;
}

#endif
