/* Which layers a collider looks in, and what it takes their contents for. */
#ifndef KL_PLAY_SELECTION_H
#define KL_PLAY_SELECTION_H

#include "play/collider.h"

/* What has been said of a thing so far, from its outermost group inwards. */
typedef struct kl_flags {
    bool solid, one_way, ladder;
    bool named; /* by its class or value */
} kl_flags;

/* Lets the next thing inwards have its say. `properties` may be NULL. */
kl_flags kl_flags_within(const kilim_collider *collider, kl_flags outer, const kilim_properties *properties,
                         const char *class_name);

/* A layer, with what it takes from the groups around it. */
typedef struct kl_scope {
    const kilim_layer *layer;
    bool chosen;
    kl_flags flags;
    kilim_point offset; /* from its pixels to the collider's */
    kilim_point shift;  /* how much of that has come since the move that was asked about */
} kl_scope;

#define KL_NO_MOVES UINT64_MAX /* as the number of a move: none is later */

/* From a map's pixels to the collider's. */
static inline kilim_point kl_map_offset(const kilim_collider *collider, const kilim_map *map)
{
    return map == collider->map ? (kilim_point){0} : map->info.position;
}

/* Of a layer, or of a map's root. */
kl_scope kl_scope_of(const kilim_collider *collider, const kilim_layer *layer, uint64_t since);

/* Visits the chosen tile and object layers within a layer or a map's root, itself included. */
void kl_visit_layers(const kilim_collider *collider, const kilim_layer *layer, uint64_t since,
                     void (*visit)(void *user, const kl_scope *scope), void *user);

/* False for the kinds of change that no solid depends on. */
static inline bool kl_may_change_solids(const kl_change *change)
{
    return change->kind != KL_CHANGE_SPRITE && change->kind != KL_CHANGE_CONTENTS && change->kind != KL_CHANGE_IMAGE;
}

/* Holds all that can be solid in some cells of a map, in their layer's pixels. */
kl_box kl_cells_extent(const kilim_collider *collider, const kilim_map *map, kilim_area cells);

/* Holds all that can be solid within a layer or a map's root, in the collider's pixels, now and as of move `since`. */
kl_box kl_layer_extent(const kilim_collider *collider, const kilim_layer *layer, uint64_t since);

/* The same for a map or world as it is now, with its wall and its water. */
kl_box kl_map_extent(const kilim_collider *collider, const kilim_map *map);

#endif
