/* The rules of a level, which its map calls after each change to cells. */
#ifndef KL_RULES_LDTK_LEVEL_H
#define KL_RULES_LDTK_LEVEL_H

#include "map/rules.h"
#include "rules/auto_layer.h"

/* The map's pool holds this, its inputs and its auto-layers, with their arrays by cell. */
typedef struct kl_level_rules {
    kl_map_rules base;
    kl_rule_input *inputs;
    kl_auto_layer *layers;
} kl_level_rules;

/* The map's rules, which are made the first time. NULL without memory. */
kl_level_rules *kl_level_rules_of(kilim_map *map);

/* Lists an input whose layer, palette and span are set, and the size and groups in `now`. It reads the values from the
 * layer. For an input of tiles, `tiles` is their settled stack. False without memory. */
bool kl_level_add_input(kl_level_rules *level, kl_rule_input *input, const kl_tile_stack *tiles);

/* ldtk_checkpoint.c, for the members of kl_map_rules with like names. */
struct kl_rules_checkpoint *kl_level_begin_checkpoint(kl_map_rules *rules, kl_store *store);
void kl_level_end_checkpoint(struct kl_rules_checkpoint *self, bool goes_back);

#endif
