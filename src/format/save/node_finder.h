/* Finds the node that stands for something that was kept from a file. */
#ifndef KL_FORMAT_SAVE_NODE_FINDER_H
#define KL_FORMAT_SAVE_NODE_FINDER_H

#include "format/save/tree.h"
#include "format/tiled/kept.h"

/* Set the first two, and clear it afterwards. */
typedef struct kl_node_finder {
    kl_writer *writer;
    const kl_out_node *parent;
    kl_out_node *last_found;
    kl_table index; /* made once a search has been long */
    kl_bytes key;
} kl_node_finder;

void kl_node_finder_clear(kl_node_finder *finder);

/* One of the parent's children, or NULL. */
kl_out_node *kl_find_out_node(kl_node_finder *finder, const kl_kept *kept);

#endif
