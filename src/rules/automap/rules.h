/* Automapping rules in the form in which they run. They refer to no map that they run on: a layer is known by its name,
 * and a tile by its tileset and id. Each kind of part lies in one array, and its owner has a span of that array.
 *
 * compile.h makes them from rule maps, and run.h runs them. */
#ifndef KL_RULES_AUTOMAP_RULES_H
#define KL_RULES_AUTOMAP_RULES_H

#include "map/build.h"
#include <kilim/automap.h>

/* docs/rules.md lists these. */
enum {
    KL_MAX_RULES = 1 << 16, /* those of a rule map count each time that it is listed */
    KL_MAX_RULE_TILESETS = 1 << 10,
    KL_MAX_RULE_SIDE = 1 << 12,
    KL_MAX_RULE_CELLS = 1 << 25, /* the cells of all rules, each times the layers of its rule map */
    KL_RULE_STEPS_PER_POSITION = 1024,
    KL_RULE_PASSES = 32 /* over as many cells as the limit on those allows */
};

typedef struct kl_span {
    uint32_t first, count;
} kl_span;

/* Has `index` go through a span. */
#define KL_EACH(index, span) for (uint32_t index = (span).first; (index) < (span).first + (span).count; (index)++)

/* A layer of the map that rules run on. */
typedef struct kl_rule_target {
    const char *name;
    kilim_layer_kind kind;
    int spread; /* how many cells a change can travel on its way to this layer, through the rule maps so far */
} kl_rule_target;

typedef struct kl_rule_tileset {
    const kilim_tileset *tileset; /* NULL in the first, which stands for the empty cell */
    const kilim_map *rule_map;    /* that lists it */
    uint32_t highest_id;          /* that the rules use */
} kl_rule_tileset;

/* Zeroed is the empty cell. */
typedef struct kl_rule_tile {
    uint32_t tileset;
    kilim_cell id_and_flags;
    kilim_cell ignored_flags; /* in a comparison */
} kl_rule_tile;

/* Two spans of tiles. The second is empty, or else all that the rule looks for, which its conditions share. */
typedef struct kl_tile_set {
    kl_span listed, used;
} kl_tile_set;

/* Here and below, places count from the rule's position, which is the top-left cell of its input. */
typedef struct kl_condition {
    kilim_coord at;
    uint32_t target;
    kl_tile_set allowed, forbidden; /* where none is allowed, all are */
} kl_condition;

typedef struct kl_rule_write {
    kilim_coord at;
    uint32_t target;
    kl_rule_tile tile;
    bool is_blank; /* it changes nothing, and counts only for NoOverlappingOutput */
} kl_rule_write;

typedef struct kl_rule_object {
    const kilim_object *original;
    uint32_t target;
    kl_rule_tile tile;
    kilim_area cells;
} kl_rule_object;

/* An output layer with properties to hand on to its target. */
typedef struct kl_rule_layer {
    const kilim_properties *properties;
    uint32_t target;
} kl_rule_layer;

/* What the output layers of one index hold of a rule. */
typedef struct kl_rule_output {
    kl_span writes, objects, layers;
    double weight;
} kl_rule_output;

typedef struct kl_rule_options {
    kilim_coord modulus, offset;
    double probability;
    bool disabled, no_overlap, ignores_lock;
} kl_rule_options;

typedef struct kl_rule {
    kl_span inputs;        /* it matches where all the conditions of any one hold */
    kl_rule_output always; /* is written first, */
    kl_span choices;       /* and then one of these outputs */
    kl_rule_options options;
    kilim_coord origin; /* its position in the rule map */
    kilim_area input_box, output_box;
    int reach;       /* the most cells between any two of its own, along an axis */
    bool is_chained; /* one match can decide on the next, so there is no bound on how far a change travels */
} kl_rule;

typedef enum kl_border {
    KL_BORDER_STOPS, /* a rule's input has to lie within the map */
    KL_BORDER_EMPTY,
    KL_BORDER_OVERFLOWS,
    KL_BORDER_WRAPS
} kl_border;

typedef struct kl_rule_map {
    const kilim_map *map;
    kl_span rules;
    kl_span reads, writes; /* of target_lists */
    kl_border border;
    int radius;
    bool in_order, deletes, has_chained_rule;
    bool crosses_emptiness; /* some rule may match far from any tile that the map had */
    uint32_t passes;        /* over the map: one for each rule, but no fewer than it has targets */
} kl_rule_map;

/* A line of a rule list. */
typedef struct kl_rule_entry {
    const kl_rule_map *rule_map;
    const char *filter; /* of the file names of the maps that it is for, in lower case */
} kl_rule_entry;

struct kilim_automap {
    kilim_map *world; /* its members are the rule maps, and its arena holds this struct */
    KL_ARRAY(kl_rule_entry) entries;
    KL_ARRAY(kl_rule_target) targets;
    KL_ARRAY(uint32_t) target_lists;
    KL_ARRAY(kl_rule_tileset) tilesets;
    KL_ARRAY(kl_rule) rules;
    KL_ARRAY(kl_span) inputs; /* each a span of conditions */
    KL_ARRAY(kl_condition) conditions;
    KL_ARRAY(kl_rule_tile) tiles;
    KL_ARRAY(kl_rule_output) outputs;
    KL_ARRAY(kl_rule_write) writes;
    KL_ARRAY(kl_rule_object) objects;
    KL_ARRAY(kl_rule_layer) layers;
    kl_table targets_by_name[2]; /* of tiles, and of objects */
    uint64_t cell_count, passes;
    int spread; /* the greatest of any target */
    int growth; /* how far the output can lie outside the tiles that an infinite map had */

    /* Reads a tileset into a map: from its own file, or else the one at `first_gid` in a map's file. Reading lies above
     * this folder. The caller releases the result. */
    kilim_tileset *(*load_tileset)(kilim_map *map, const char *path, uint32_t first_gid, kilim_error *error);
};

/* kl_table holds pointers, and none that is NULL, so a number is stored as the next higher address. */
static inline void *kl_number_as_value(size_t number)
{
    return (void *)(uintptr_t)(number + 1); /* NOLINT(performance-no-int-to-ptr): it is never followed */
}

static inline uint32_t kl_value_as_number(const void *value)
{
    return (uint32_t)((uintptr_t)value - 1);
}

/* Rules without entries, which take over an empty world, also on failure. NULL without memory. */
kilim_automap *kl_automap_create(kilim_map *world);

/* Compiles a member of the rules' world. NULL on failure. */
const kl_rule_map *kl_automap_compile(kilim_automap *rules, const kilim_map *map, kilim_error *error);

/* Has a compiled rule map run after those so far. `filter` has to last as long as the rules. */
bool kl_automap_add_entry(kilim_automap *rules, const kl_rule_map *rule_map, const char *filter, kilim_error *error);

bool kl_entry_is_for(const kl_rule_entry *entry, const kilim_map *map);

/* Whether two tilesets come from one file, and whether they cut the same tiles from the same image files. */
bool kl_tilesets_share_file(const kilim_tileset *a, const kilim_tileset *b);
bool kl_tilesets_share_art(const kilim_tileset *a, const kilim_tileset *b);

/* The cells that an object's box touches, without its rotation. They are none for a point on the edge of a cell. */
kilim_area kl_object_cells(const kilim_object *object);

#endif
