/* Comparing two maps. Things of one are paired with things of the other, and each pair is compared by its facts. */
#ifndef APPS_CLI_DIFF_H
#define APPS_CLI_DIFF_H

#include "cli/diff_picture.h"
#include "cli/unconst.h"

#include <glib.h>

typedef struct app_property_cache app_property_cache;

typedef struct app_diff {
    const kilim_map *maps[2]; /* OLD and NEW; for worlds, the two members that are being compared */
    const char *level;        /* their name, if they are members */
    GHashTable *partners;     /* for each of the old map's tilesets, tiles and layers, the new map's */
    GHashTable *checksums;    /* by image */
    app_property_cache *properties;
    app_diff_picture *picture; /* NULL for none */
    bool prints_to_stderr;     /* since the picture takes standard output */
    bool lists_all;            /* every cell, not only the first few */
    bool differs;
} app_diff;

/* diff_maps.c */

/* Either may be NULL, for a file that was added or deleted. */
void diff_files(app_diff *diff, const kilim_map *old_map, const kilim_map *new_map);

/* Prints a difference. */
void diff_tell(app_diff *diff, const char *subject, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* diff_pairs.c */

typedef struct app_pair {
    const void *of[2]; /* NULL on the side that lacks it */
    guint old_place;   /* among the old items, if it has both sides */
    bool is_out_of_order;
} app_pair;

/* What an item is known by in a round of pairing, or NULL to sit it out. The caller frees it. */
typedef char *app_key_function(app_diff *diff, app_side side, const void *item, int round);

/* Pairs items with equal keys; each round takes those that are left. Gives app_pairs: the removed, then the rest in
 * their new order. It frees both arrays of items, and the caller frees the result. */
GArray *pair_up(app_diff *diff, GPtrArray *items[2], app_key_function *key_of, int round_count);

/* diff_facts.c */

typedef struct app_fact {
    char *name, *text;
    const char *type;    /* of a property, else NULL */
    char *key;           /* if not NULL, facts with equal keys are the same, whatever their texts */
    bool key_decides;    /* and those with unequal keys differ */
    bool stands_for_set; /* it is no fact itself, and stands for all the properties of `set` */
    const kilim_properties *set;
} app_fact;

typedef GArray app_facts;

app_facts *facts_create(void);

/* The result is good until the next is added. */
app_fact *add_fact(app_facts *facts, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);
void add_color_fact(app_facts *facts, const char *name, kilim_color color);
void add_image_fact(app_diff *diff, app_facts *facts, const kilim_image *image);

/* One property, without its members. A file is named from the folder of the map. */
app_fact *add_value_fact(app_facts *facts, const char *name, const kilim_map *map, const kilim_property *property);

/* Each property that holds, inherited or not. */
void add_property_facts(app_facts *facts, const kilim_properties *properties);

bool are_same_facts(const app_fact *a, const app_fact *b);

/* Frees them, and gives them as one text, which the caller frees. */
char *facts_join(app_diff *diff, app_side side, app_facts *facts);

/* Tells the differences, and whether there are any. Frees both. */
bool diff_facts(app_diff *diff, const char *subject, app_facts *old_facts, app_facts *new_facts);

/* Of a part of an image's pixels. The caller frees it. */
char *checksum_of_area(const kilim_image *image, kilim_area area);
const char *checksum_of_image(app_diff *diff, const kilim_image *image);

/* diff_properties.c */

app_property_cache *property_cache_create(void);
void property_cache_destroy(app_property_cache *cache);

/* Adds to each side's facts the properties that differ between the two sets, either of which may be NULL. */
void add_changed_properties(app_diff *diff, app_facts *facts[2], const char *prefix, const kilim_properties *sets[2]);

/* Equal for sets in which the same properties hold, wherever those are inherited from. */
uint64_t hash_properties(app_diff *diff, app_side side, const kilim_properties *set);

/* diff_tilesets.c */

/* Fills `partners`, on which all that follows depends. */
void diff_tilesets(app_diff *diff);

/* Equal for partners. */
const void *identity_of(const app_diff *diff, app_side side, const void *thing);

/* Such as "ground#12 flip-x". The caller frees it. */
char *describe_tile(const kilim_tile *tile, kilim_cell flags);

/* Whether cells of the old and the new map show the same. Where a tile is unknown, its tileset and id stand for it. */
bool are_same_cells(const app_diff *diff, kilim_cell old_cell, kilim_cell new_cell);

/* The caller frees it. */
char *describe_cell(const kilim_map *map, kilim_cell cell);

/* diff_layers.c, diff_objects.c and diff_cells.c. Of a pair of layers, one may be NULL. */

void diff_layers(app_diff *diff);
void diff_objects(app_diff *diff);
void diff_cells(app_diff *diff, const char *subject, const kilim_layer *old_layer, const kilim_layer *new_layer);
void diff_heights(app_diff *diff);

/* All but its id, its layer and its tile. */
app_facts *shape_facts(const kilim_object_info *info);

#endif
