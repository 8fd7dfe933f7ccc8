/* A world's catalog has an entry for each of its maps, loaded or not, and finds them by place. */
#ifndef KL_MAP_CATALOG_H
#define KL_MAP_CATALOG_H

#include "base/memory.h"
#include "map/index.h"
#include <kilim/world.h>

typedef struct kl_entry {
    kl_actor actor; /* its box is the level's area, and its serial rises from the backmost map to the frontmost */
    kilim_level level;
    kilim_point position; /* of the map's (0, 0) */
    const char *path;     /* of the map's own file, or NULL */
    const void *source;   /* what the reader needs to load an LDtk level */
    bool is_made;         /* in code, in an allocation of its own */

    /* A stream's notes: */
    bool is_held; /* it lists the entry */
    bool has_failed;
    bool must_stay;   /* the map has changes that cannot be kept without it */
    uint64_t near_in; /* the last round in which it was near */
    size_t bytes;     /* of its map */
} kl_entry;

/* Zeroed is empty. */
typedef struct kl_catalog {
    KL_ARRAY(kl_entry *) entries;
    kl_index index;
} kl_catalog;

/* Each adds an entry to the catalog of `top`, or gives NULL without memory. The first lasts as long as `top`, and so
 * must its texts. The second copies the name, and goes with its map unless a stream holds it. */
kl_entry *kl_catalog_add(kilim_map *top, const kilim_level *level, uint64_t order);
kl_entry *kl_catalog_add_made(kilim_map *top, const char *name, kilim_rect area, uint64_t order);

/* Frees an entry if it was made in code and neither a map nor a stream has it. */
void kl_catalog_release(kilim_map *top, kl_entry *entry);
void kl_catalog_clear(kl_catalog *catalog, const kilim_allocator *allocator);

/* Makes a map the entry's, and gives it its position. A member must be the last, and moves to its place in the order.
 */
void kl_catalog_attach(kl_entry *entry, kilim_map *map);

/* Sets the area of a map's entry, if it has one, to that of its cells. */
void kl_catalog_measure(kilim_map *map);

static inline kl_box kl_box_of_rect(kilim_rect rect)
{
    return (kl_box){rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
}

#endif
