/* One run of the rules on a map.
 *
 * The rules work on a copy of a window of the map, as plain arrays, and only at the end is what differs handed to a
 * sink. So a refused run changes nothing, and a tile that is erased and put back is no change.
 *
 * A run around an edit is the same run, in a smaller window. Near the window's edge the results are wrong, because the
 * rules cannot see past it, so it is made wide enough that those errors cannot reach a cell that the edit can reach.
 * Which cells the edit does reach is worked out along the way: see `affected`. Only those are handed over. */
#ifndef KL_RULES_AUTOMAP_RUN_H
#define KL_RULES_AUTOMAP_RUN_H

#include "base/budget.h"
#include "rules/automap/rules.h"
#include "rules/sink.h"

/* As kilim_map_automap. */
bool kl_automap_run(const kl_cell_sink *sink, kilim_map *map, const kilim_automap *rules,
                    const kilim_automap_options *options, kilim_error *error);

/* A target, as the run has it. */
typedef struct kl_run_layer {
    kilim_layer *layer;     /* NULL while the map has none */
    kilim_cell *cells;      /* of the window, row by row */
    kilim_cell *before;     /* the same as the running rule map found them, or NULL where `cells` will do */
    const kilim_cell *seen; /* the one of those two that conditions look at */
    uint8_t *claimed;       /* for NoOverlappingOutput: the cells of the scan's `claim_area` that have been written */
    kilim_area affected;    /* holds the cells that may be different because of the edit */
    kilim_area suspect;     /* that area, as far as the running rule can see it, and widened by AutomappingRadius */
    bool is_locked;
    bool is_written, is_output; /* by any rule map so far, and by the running one */
} kl_run_layer;

/* An object of an output layer. */
typedef struct kl_run_object {
    kilim_object *object;         /* the map's; NULL for one that a rule has put out, until it is added */
    const kl_rule_object *source; /* NULL for one that the map had */
    uint32_t target;
    uint32_t match; /* a number that the objects of one match share */
    kilim_area cells;
    kilim_point position; /* as the file has it */
    struct kl_run_object *next_alike;
    bool is_deleted;
} kl_run_object;

/* A tileset of the rules. One that the map lacks has spare gids, from the top of their range, until it is added. */
typedef struct kl_run_tileset {
    uint32_t first_gid;   /* in the window */
    uint32_t span;        /* of spare gids */
    uint32_t settled_gid; /* the first in the map, or 0 */
} kl_run_tileset;

/* What the rules have made of a tile layer in one window. */
typedef struct kl_run_result {
    uint32_t target;
    kilim_area window;
    kilim_cell *cells;
} kl_run_result;

typedef struct kl_run {
    const kilim_automap *rules;
    const kl_cell_sink *sink;
    kilim_map *map;
    const kilim_allocator *allocator;
    kilim_error *error;
    uint32_t seed;
    bool is_whole; /* and not around an edit */

    kilim_area area;    /* where a run on the whole map looks for matches */
    kilim_area window;  /* the part of the map that is copied */
    kilim_area written; /* holds all output so far; on an infinite map, later rule maps also look there */
    KL_ARRAY(kilim_area) islands;
    KL_ARRAY(kl_run_result) results;
    kl_run_layer *layers;
    kl_run_tileset *tilesets;
    uint32_t first_spare_gid;
    KL_ARRAY(kl_run_object) objects;
    uint32_t match_count;
    uint64_t *last_outputs, output_count; /* for each of the rules' `layers`, when it was last put out; 0 for never */
    kl_budget budget;
    double visits;                  /* of a cell by a rule, so far */
    int64_t steps_left, most_steps; /* see scan.c */
} kl_run;

static inline kilim_cell kl_run_cell(const kl_run *self, kl_rule_tile tile)
{
    return self->tilesets[tile.tileset].first_gid + tile.id_and_flags;
}

static inline size_t kl_index_in_area(kilim_area area, int x, int y)
{
    return (size_t)(y - area.y) * (size_t)area.width + (size_t)(x - area.x);
}

static inline bool kl_areas_overlap(kilim_area a, kilim_area b)
{
    return !kl_area_is_empty(kl_area_intersection(a, b));
}

/* Grown on all sides, but no further than twice the room of any map. An empty area stays empty. */
kilim_area kl_area_widened(kilim_area area, int cells);

/* scan.c: runs a rule of the entry at that index over the window. */
bool kl_run_rule(kl_run *self, size_t entry, uint32_t rule);

enum {
    KL_STRIP_LENGTH = 16
};

/* sieve.c: of that many positions from `start` to the right, lists those at which a rule may match or may have matched
 * before the edit, by their distance from the start. Gives their number. */
int kl_sieve_strip(const kl_run *run, const kl_rule_map *rule_map, const kl_rule *rule, kilim_coord start,
                   uint8_t candidates[KL_STRIP_LENGTH]);

/* How far around an island the rules can write. */
static inline int kl_island_margin(const kilim_automap *rules)
{
    return kl_max(rules->spread, rules->growth);
}

/* islands.c: lists parts of the map that no rule can join, and that hold its tiles and `edit`, which may be empty. */
bool kl_run_find_islands(kl_run *self, kilim_area edit);

/* tilesets.c */

/* Finds the map's gids for the tilesets of the rules. */
bool kl_run_bind_tilesets(kl_run *self);

/* Where a cell has a spare gid, gives it a real one, and first adds the tileset to the map if need be. */
bool kl_run_settle_cell(kl_run *self, kilim_cell *cell);

/* objects.c */

/* Lists the objects of a target; around an edit, only those near the window. */
bool kl_run_list_objects(kl_run *self, uint32_t target);

/* Puts out an object of a rule that matches at a position. */
bool kl_run_add_object(kl_run *self, const kl_rule *rule, const kl_rule_object *source, kilim_coord position);

/* Whether an object that a rule has put out is to go into the map. */
bool kl_run_wants_object(const kl_run *self, const kl_run_object *object);
bool kl_run_commit_objects(kl_run *self);

/* import.c: fills in a struct for kilim_object_copy to copy into `layer`, with `cell` as its tile. What a template gave
 * the original becomes the copy's own. Where it succeeds, end it afterwards. */
bool kl_object_import(kilim_object *model, const kilim_object *original, kilim_layer *layer, kilim_cell cell,
                      kilim_error *error);
void kl_object_end_import(kilim_object *model);

/* commit.c: hands the result to the sink. */
bool kl_run_commit(kl_run *self);

#endif
