/* An LDtk auto-layer at run time: rules, the values that they read, and a stack of the tiles that they give.
 *
 * A cell's tiles depend on nothing but the values around it and the level as it was loaded. Where those values are as
 * loaded, it shows the tiles that the file had baked, even stale ones. Elsewhere the rules run. So putting old values
 * back puts the old tiles back, and a history or a saved game need hold only values. */
#ifndef KL_RULES_AUTO_LAYER_H
#define KL_RULES_AUTO_LAYER_H

#include "rules/ldtk_rule.h"
#include "rules/tile_stack.h"

/* What rules read: an IntGrid, or a layer whose tiles keep the rules out of their cells. */
typedef struct kl_rule_input {
    struct kl_rule_input *next;
    kilim_layer *layer;           /* the IntGrid's tile layer, or the other's group */
    const kilim_tileset *palette; /* NULL for the second kind */
    int span;                     /* of one of its cells, in the map's cells */
    kl_ldtk_values now, loaded;
} kl_rule_input;

/* The values of the second kind. A cell is fixed where the map's cells do not tell whether LDtk has a tile there. */
enum {
    KL_HAS_TILE = 1,
    KL_IS_FIXED = 2
};

typedef struct kl_ranked_rule {
    const kl_ldtk_rule *rule;
    uint64_t first_order;
} kl_ranked_rule;

typedef struct kl_auto_layer {
    struct kl_auto_layer *next;
    kl_tile_stack stack;
    kl_ldtk_context context;
    kl_ranked_rule *rules; /* highest priority first */
    int rule_count;
    kl_rule_input *source, *killer; /* the second may be NULL */
    int columns, rows;
    uint32_t *baked, *shown; /* by cell, the front one of a list of tiles that `next` links */
    bool is_new;             /* it comes from no file, so nothing can be learned from its baked tiles */

    int radius;          /* of its largest pattern */
    bool can_skip;       /* it has a rule for which kl_ldtk_can_be_skipped holds */
    kilim_area outdated; /* cells that are yet to be redone */
    uint64_t steps;      /* of work */
    KL_ARRAY(kl_stacked_tile) found;
} kl_auto_layer;

/* An object's order is its serial, of which the scene keeps 40 bits. Half of them are left for the game's objects. */
#define KL_MAX_TILE_ORDER ((uint64_t)1 << 39)

/* auto_layer.c */

/* Works out the members that follow from the rules. Gives the highest order that a tile can get. */
uint64_t kl_auto_layer_rank(kl_auto_layer *layer);

/* LDtk draws the rule of lowest priority first, cell by cell. This is the first order of a rule's tiles at a cell. */
uint64_t kl_auto_layer_order(const kl_ranked_rule *ranked, int cell);

/* Runs the rules on all cells, and takes the result as the baked tiles. None may have been inserted yet. */
bool kl_auto_layer_bake(kl_auto_layer *layer, kilim_error *error);

/* Notes that values of an input have changed. */
void kl_auto_layer_outdate(kl_auto_layer *layer, const kl_rule_input *input, kilim_area cells);

/* Redoes the outdated cells. False without memory; they then stay outdated. */
bool kl_auto_layer_update(kl_auto_layer *layer);

/* auto_layer_tiles.c */

/* Runs the rules on one cell, and lists its tiles in `found`, from the front to the back. */
bool kl_auto_layer_find_tiles(kl_auto_layer *layer, kilim_coord cell, kilim_error *error);

/* Makes the scenery that any edit could need, so that no edit adds to the map's tilesets. */
bool kl_auto_layer_make_scenery(kl_auto_layer *layer, kilim_error *error);

/* Counts the steps so far against the running load's limit. */
bool kl_auto_layer_spend_steps(kl_auto_layer *layer, kilim_error *error);

#endif
