/* What the files that compile one rule map share. */
#ifndef KL_RULES_AUTOMAP_COMPILE_H
#define KL_RULES_AUTOMAP_COMPILE_H

#include "rules/automap/rules.h"

/* A tile's property MatchType. */
typedef enum kl_match_type {
    KL_MATCH_NEGATE,
    KL_MATCH_IGNORE,
    KL_MATCH_NON_EMPTY,
    KL_MATCH_EMPTY,
    KL_MATCH_OTHER,
    KL_MATCH_TILE, /* an ordinary one */
    KL_MATCH_BLANK /* no tile at all */
} kl_match_type;

/* An input or output layer of the rule map. */
typedef struct kl_source_layer {
    const kilim_layer *layer;
    uint32_t index; /* a number for the index in its name; 0 for none */
    uint32_t target;
    bool is_negated, auto_empty; /* input */
    kilim_cell ignored_flags;    /* input */
} kl_source_layer;

typedef KL_ARRAY(kl_source_layer) kl_source_layers;
typedef KL_ARRAY(kilim_coord) kl_coords;

/* What `marks` holds for a cell: these two bits, and above them the number of its rule, once that is known. */
enum {
    KL_IN_INPUT = 1,
    KL_IN_OUTPUT = 2,
    KL_MARK_BITS = 2
};

typedef struct kl_compiler {
    kilim_automap *rules;
    kl_rule_map *result;
    const kilim_map *map;
    const kilim_allocator *allocator;
    kilim_error *error;

    kl_source_layers inputs;  /* by index, then by target */
    kl_source_layers outputs; /* by index, then from back to front */
    KL_ARRAY(const kilim_object *) option_boxes;
    size_t option_count; /* those boxes and their properties, which each rule has to go through */
    kl_rule_options defaults;
    kl_table indices;
    kl_table tilesets;      /* from the rule map's to their places among those of the rules */
    kl_table read, written; /* the targets, as sets */
    unsigned drawn_regions; /* the marks that come from "regions" layers, as in rules from before Tiled 1.9 */
    kl_cells marks;         /* the cells of all rules */
    kl_coords marked;       /* the same as a list */
    kl_coords cells;        /* of the rule in hand */
    uint32_t rule_number;   /* of that rule, in `marks` */
} kl_compiler;

/* Appends to an array of the compiler or the rules, or fails for lack of memory. */
#define KL_COMPILER_APPEND(self, array, ...) \
    (KL_APPEND((self)->allocator, array, __VA_ARGS__) || kl_fail_memory((self)->error))

/* From `first` to the end of an array. */
#define KL_SPAN_FROM(first, array) ((kl_span){(uint32_t)(first), (uint32_t)((array).count - (first))})

static inline unsigned kl_marks_at(const kl_compiler *self, kilim_coord cell)
{
    return kl_cells_get(&self->marks, cell.x, cell.y);
}

/* compile.c */

/* Counts cells against KL_MAX_RULE_CELLS. */
bool kl_compiler_spend(kl_compiler *self, uint64_t cells);

/* Fails past KL_MAX_RULE_SIDE. */
bool kl_check_rule_size(kl_compiler *self, kilim_area box);

/* Adds KL_IN_INPUT and KL_IN_OUTPUT to the cells that a layer fills. */
bool kl_mark_layer(kl_compiler *self, const kilim_layer *layer, unsigned marks);

/* layers.c: sorts the layers into inputs and outputs by their names, and marks the cells of all rules. */
bool kl_read_rule_layers(kl_compiler *self);

/* options.c. Names ignore case. */

const kilim_property *kl_find_rule_option(const kilim_properties *properties, const char *name);
bool kl_rule_flag(const kilim_properties *properties, const char *name, bool fallback);
double kl_rule_number(const kilim_properties *properties, const char *name, double fallback);
void kl_read_map_options(kl_compiler *self);
kl_rule_options kl_read_rule_options(const kl_compiler *self, kilim_area rule_box);

/* What follows `prefix`, which is in lower case, at the start of `text` in any case. NULL where it is not there. */
const char *kl_after_prefix(const char *text, const char *prefix);

/* tiles.c */

kl_match_type kl_match_type_of(const kilim_map *map, kilim_cell cell);

/* Fails for a cell that belongs to no tileset. */
bool kl_compile_cell(kl_compiler *self, kilim_cell cell, kl_rule_tile *tile);
bool kl_compile_tile(kl_compiler *self, const kilim_tileset *tileset, kilim_cell id_and_flags, kl_rule_tile *tile);

/* inputs.c and outputs.c, for the rule in hand. */
bool kl_compile_inputs(kl_compiler *self, kl_rule *rule);
bool kl_compile_outputs(kl_compiler *self, kl_rule *rule);

#endif
