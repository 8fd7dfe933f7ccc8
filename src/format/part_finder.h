/* Finds the part that stands for something that was kept from a file. */
#ifndef KL_FORMAT_PART_FINDER_H
#define KL_FORMAT_PART_FINDER_H

#include "format/kept.h"
#include "format/part.h"

/* Set the first two, and clear `index` afterwards. */
typedef struct kl_part_finder {
    kl_writer *writer;
    const kl_part *parent;
    kl_part *last_found;
    kl_names index; /* made once a search has been long */
} kl_part_finder;

/* One of the parent's children, or NULL. */
kl_part *kl_find_part(kl_part_finder *finder, const kl_kept *kept);

#endif
