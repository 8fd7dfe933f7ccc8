/* Sets of properties. A set that was loaded may be shared, and never changes: its owner's first change replaces it by
 * an editable copy, which is that owner's alone. */
#ifndef KL_MAP_PROPERTIES_H
#define KL_MAP_PROPERTIES_H

#include "map/store.h"
#include <kilim/property.h>

enum {
    KL_TILE_SLOT = 1, /* among the sets that an object inherits from, after its template's */
    KL_CLASS_SLOT,
    KL_MAX_INHERITED
};

#define KL_SORTING_PROPERTY "kilim:sorting" /* what a file holds a layer's sorting in */
#define KL_FILTER_PROPERTY "kilim:filter"   /* and its filter */

struct kilim_properties {
    kilim_property *items; /* NULL in an editable set, so read any set with kilim_properties_at */
    size_t count, capacity;
    /* Nearest first; any may be NULL. Only their own items are searched, not what they inherit in turn. */
    const kilim_properties *inherited[KL_MAX_INHERITED];
    const kilim_property **by_name;          /* of a large loaded set: its items by name, then by place */
    const kilim_properties *for_objects;     /* of a class's defaults: what an object of that class name inherits */
    struct kl_editable_properties *editable; /* the struct that this one begins, or NULL */
};

/* Makes a large loaded set quick to search, once it has all of its names. False without memory. */
bool kl_properties_index(kilim_properties *set, kl_arena *arena);

/* Without the inherited ones. `set` may be NULL. */
const kilim_property *kl_properties_find_own(const kilim_properties *set, const char *name);

/* Look-ups in an editable set, by name and by index. The index is below its count. */
const kilim_property *kl_editable_at(const struct kl_editable_properties *set, size_t index);
const kilim_property *kl_editable_find(const struct kl_editable_properties *set, const char *name);

/* An editable copy of any set or of NULL, and the same in place of a set that is not editable. NULL without memory. */
kilim_properties *kl_properties_copy(kl_store *store, const kilim_properties *original);
kilim_properties *kl_properties_edit(kl_store *store, const kilim_properties **field);

/* What a set's owner had in the baseline (baseline.h), or NULL for nothing. A copy has that of its original. */
const kilim_properties *kl_properties_baseline(const kilim_properties *set);

/* Makes that the set's present state. `set` may be NULL. False without memory. */
bool kl_properties_set_baseline(kl_store *store, const kilim_properties *set);

/* The index of one of the set's own properties. */
size_t kl_properties_index_of(const kilim_properties *set, const kilim_property *property);

/* Does nothing unless the set is editable. */
void kl_properties_destroy(kl_store *store, const kilim_properties *set);

/* A property outside any set. It has a reference to its name, which is the counted block that also holds its text and
 * members, if code has set it. */
typedef struct kl_loose_property {
    kilim_property value; /* its name is NULL for none */
    size_t index;         /* where it goes in a set that has none of its name */
} kl_loose_property;

/* Checks and copies a property that a caller wants in `set`. The copy is none where the set has that value already. */
bool kl_property_prepare(kl_store *store, const kilim_properties *set, const kilim_property *given,
                         kl_loose_property *copy, kilim_error *error);

/* Exchanges a set's property of that name with a loose one. Either may be none, so this adds, replaces and removes.
 * False, with nothing changed, without memory. */
bool kl_properties_swap(kl_store *store, const kilim_properties **field, const char *name, kl_loose_property *other);

#endif
