/* What a Wang set offers: a tile for some colours, and a way from one colour to another. */
#ifndef KL_RULES_WANG_SET_H
#define KL_RULES_WANG_SET_H

#include "map/build.h"
#include "rules/sink.h"
#include <kilim/wang.h>

enum {
    KL_WANG_PLACES = 8,
    KL_WANG_MOST_STEPS = 16 /* colours that are further apart get no transitions */
};

/* Those of a cell's places, clockwise from the top side. 0 is bare. */
typedef struct kl_wang_colors {
    uint8_t at[KL_WANG_PLACES];
} kl_wang_colors;

/* A set, as it can be used on one grid. */
typedef struct kl_wang_palette {
    const kilim_tileset *tileset;
    const kilim_wang_set *set;
    unsigned used_places;
    bool is_diamond;     /* the places lie an eighth of a turn further clockwise on screen */
    kilim_cell flips[8]; /* the flags that a tile may be given; the first is none */
    int flip_count;
} kl_wang_palette;

kl_wang_palette kl_wang_palette_of(const kilim_wang_brush *brush, const kilim_grid *grid);

/* The colours of a tile with those flags. */
kl_wang_colors kl_wang_colors_of(const kl_wang_palette *palette, const kilim_wang_tile *tile, kilim_cell flips);

/* An empty cell, and a tile from elsewhere, is bare. */
kl_wang_colors kl_wang_colors_shown(const kl_wang_palette *palette, kilim_cell cell);

bool kl_wang_has_tile(const kl_wang_palette *palette, const kl_wang_colors *colors);

typedef struct kl_wang_choice {
    kilim_cell cell;
    int cost; /* 0 where it has the very colours */
    bool is_gap;
} kl_wang_choice;

/* The tile with the nearest colours. Among equals, the position decides. */
kl_wang_choice kl_wang_choose(const kl_wang_palette *palette, kilim_coord cell, const kl_wang_colors *wanted);

/* wang.c */

bool kl_check_wang_brush(const kilim_layer *layer, const kilim_wang_brush *brush, kilim_error *error);

/* The colours that a cell was painted with. `*note` is the one that says so, or NULL where its tile does. */
kl_wang_colors kl_wang_colors_wanted(const kl_wang_palette *palette, const kilim_layer *layer, kilim_coord cell,
                                     const kl_wang_note **note);

kl_wang_note kl_wang_note_of(const kl_wang_palette *palette, kilim_coord cell, const kl_wang_colors *wanted,
                             kl_wang_choice chosen);

/* wang_mend.c: after the cells up to `reach` steps from `middle` have been painted. */
bool kl_mend_wang(const kl_cell_sink *sink, kilim_layer *layer, const kl_wang_palette *palette, kilim_coord middle,
                  int reach, kilim_error *error);

/* wang_routes.c */

/* For each colour, a shortest way to `goal` through colours that meet. */
typedef struct kl_wang_routes {
    uint8_t goal;
    uint8_t steps[KL_MAX_WANG_COLORS + 1]; /* 0 for the goal, and where there is no way */
    uint8_t next[KL_MAX_WANG_COLORS + 1];
    int longest;
} kl_wang_routes;

/* False without memory. */
bool kl_wang_find_routes(kl_wang_routes *routes, const kl_wang_palette *palette, uint8_t goal,
                         const kilim_allocator *allocator);

/* What a colour has to become at a place that is `distance` cells from one with the goal's: it moves along its way
 * until what is left of that fits. Only the least distance counts in the end, so the order of painting does not. */
uint8_t kl_wang_route_color(const kl_wang_routes *routes, uint8_t color, int distance);

typedef struct kl_wang_painter {
    const kl_cell_sink *sink;
    kilim_layer *layer;
    kl_wang_palette palette;
    kl_wang_routes routes; /* to the brush's colour */
} kl_wang_painter;

/* wang.c: gives a cell the colours that its places need at those distances from the paint, and a tile for them. */
bool kl_wang_paint_cell(const kl_wang_painter *self, kilim_coord cell, const int *distances, kilim_error *error);

#endif
