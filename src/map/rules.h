/* Rules that make some of a map's layers follow the cells of others, as LDtk's auto-layers follow an IntGrid. They lie
 * above the map, in src/rules, so it knows only this much of them. */
#ifndef KL_MAP_RULES_H
#define KL_MAP_RULES_H

#include "map/map.h"

struct kl_rules_checkpoint;

typedef struct kl_map_rules {
    bool (*follow)(struct kl_map_rules *rules, kilim_layer *layer, kilim_area cells);
    void (*destroy)(struct kl_map_rules *rules, kl_store *store);
    /* Each layer that the rules have, or may come to add, has a slot. This gives the layer in one, or NULL, and the
     * key that it has or will have. It is false past the last slot. */
    bool (*read_slot)(const struct kl_map_rules *rules, size_t slot, kilim_layer **layer, uint32_t *key);
    bool (*fill_slot)(struct kl_map_rules *rules, size_t slot);  /* false without memory */
    void (*clear_slot)(struct kl_map_rules *rules, size_t slot); /* takes that back */
    /* Beginning is NULL without memory. Ending can take back all that the rules have done since, and never fails. */
    struct kl_rules_checkpoint *(*begin_checkpoint)(struct kl_map_rules *rules, kl_store *store);
    void (*end_checkpoint)(struct kl_rules_checkpoint *checkpoint, bool goes_back);
    int grid_changes; /* resizings and changes of tile size that are in force; rules fit only the grid as loaded */
} kl_map_rules;

/* Whatever writes cells for a game calls this afterwards, also where the writing failed. False without memory; the
 * next call then catches up. */
static inline bool kl_rules_follow(kilim_layer *layer, kilim_area cells)
{
    kl_map_rules *rules = layer->map->origin.rules;
    return !rules || rules->grid_changes || rules->follow(rules, layer, cells);
}

#endif
