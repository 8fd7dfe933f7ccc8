/* One of LDtk's auto-layer rules: whether it fits a cell, and which tiles it puts there. */
#ifndef KL_RULES_LDTK_RULE_H
#define KL_RULES_LDTK_RULE_H

#include <kilim/grid.h>

enum {
    KL_LDTK_FIRST_GROUP = 1000, /* a pattern names the group of values with uid n as (n + 1) * 1000 */
    KL_LDTK_ANYTHING = 1000001, /* any value but 0 */
    KL_LDTK_NO_VALUE = -1,
    KL_LDTK_BLOCK_SIDE = 10, /* see kl_ldtk_editor_skips */

    KL_LDTK_MAX_PATTERN_SIDE = 9,
    KL_LDTK_MAX_OCTAVES = 16,
    KL_LDTK_MAX_RULES = 4096,     /* of one layer */
    KL_LDTK_MAX_CELL_TILES = 4096 /* that the rules of one layer could give one cell */
};

/* A rule can also be tried mirrored. These bits give its four variants the numbers 0 to 3. */
enum {
    KL_LDTK_FLIP_X = 1,
    KL_LDTK_FLIP_Y = 2,
    KL_LDTK_VARIANTS = 4
};

/* An entry of a pattern, at a step from its middle. A negative `wanted` asks for anything else. */
typedef struct kl_ldtk_test {
    kilim_coord step;
    int wanted;
} kl_ldtk_test;

/* The tiles that are put down together, by LDtk's ids. */
typedef struct kl_ldtk_choice {
    const int *ids;
    int count;
} kl_ldtk_choice;

/* What a rule has once for x and once for y. */
typedef struct kl_ldtk_axis {
    int modulo, phase; /* it fits every so many cells, from that one */
    bool is_checkered; /* every other row of those is moved along this axis by a cell */
    int shift;         /* of its tiles, in pixels */
    int least, most;   /* a random shift on top of that */
    double pivot;      /* the point of a stamp that lies on the cell, from 0 to 1 */
} kl_ldtk_axis;

typedef struct kl_ldtk_rule {
    int uid;
    const kl_ldtk_test *tests;
    const kl_ldtk_choice *choices;
    int test_count, choice_count;
    int radius;        /* of its pattern */
    int outside_value; /* of the cells outside the level; KL_LDTK_NO_VALUE fails every test */
    int flips;         /* those that it may be tried with */
    int most_tiles;    /* in one choice */
    kl_ldtk_axis x, y;
    double chance, opacity;
    double noise_scale;
    int noise_seed, noise_octaves;
    bool has_noise, is_stamp;
    bool breaks; /* where it fits, no later variant or rule is tried */
} kl_ldtk_rule;

/* An IntGrid's values, row by row. */
typedef struct kl_ldtk_values {
    const uint16_t *values;
    int columns, rows;
    const int *groups; /* by value: its group's uid, or KL_LDTK_NO_VALUE where it is not defined */
    int value_count;
} kl_ldtk_values;

/* What a rule takes from the layer that it runs in, and from the LDtk that saved the project. */
typedef struct kl_ldtk_context {
    int seed, grid;
    kilim_point tile_pivot;
    int sheet_columns;  /* LDtk also counts one that the image's edge cuts off */
    const char *opaque; /* '1' for each opaque tile, by id */
    size_t opaque_count;
    bool one_variant;    /* before 1.3.0, only the first variant that fitted gave tiles */
    bool same_chance;    /* before 1.3.4, all variants drew the same random numbers */
    bool skips_by_block; /* since 1.5.0: see kl_ldtk_editor_skips */
} kl_ldtk_context;

/* Whether the rule's spacing and chance allow a cell. That does not depend on any value. */
bool kl_ldtk_allows_cell(const kl_ldtk_context *context, const kl_ldtk_rule *rule, kilim_coord cell);

/* The variants that give tiles at a cell, with bit n for variant n. It leaves noise to the caller, and adds the work
 * that it did to `steps`. */
unsigned kl_ldtk_match(const kl_ldtk_context *context, const kl_ldtk_rule *rule, const kl_ldtk_values *grid,
                       kilim_coord cell, uint64_t *steps);

/* To save time, LDtk passes over a rule that asks for a value which is not in the blocks of 10x10 cells around. That
 * changes the result only where the rule would have found the value outside the level. */
bool kl_ldtk_can_be_skipped(const kl_ldtk_context *context, const kl_ldtk_rule *rule, const kl_ldtk_values *grid);
bool kl_ldtk_editor_skips(const kl_ldtk_context *context, const kl_ldtk_rule *rule, const kl_ldtk_values *grid,
                          kilim_coord cell, uint64_t *steps);

/* The whole blocks that an area touches, within the grid. */
kilim_area kl_ldtk_blocks_around(const kl_ldtk_values *grid, kilim_area cells);

/* Whether the tiles of these variants keep later rules out of the cell. */
bool kl_ldtk_closes_cell(const kl_ldtk_context *context, const kl_ldtk_rule *rule, kilim_coord cell, unsigned variants);

bool kl_ldtk_is_shifted(const kl_ldtk_rule *rule);

/* The tiles that one variant puts down at a cell. */
typedef struct kl_ldtk_stamp {
    const kl_ldtk_choice *choice;
    kilim_area in_sheet; /* the columns and rows that they span */
    kilim_coord shift;
    kilim_coord cell;
    int variant;
} kl_ldtk_stamp;

kl_ldtk_stamp kl_ldtk_choose(const kl_ldtk_context *context, const kl_ldtk_rule *rule, kilim_coord cell, int variant);

/* Where the stamp's tile of that id goes, in the layer's pixels. */
kilim_coord kl_ldtk_place(const kl_ldtk_context *context, const kl_ldtk_rule *rule, const kl_ldtk_stamp *stamp, int id);

/* No tile of the rule goes further than this from its cell, in pixels. */
double kl_ldtk_reach(const kl_ldtk_context *context, const kl_ldtk_rule *rule);

#endif
