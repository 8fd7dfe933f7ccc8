/* What the two halves of kl_collider_cover share: cover.c takes any solid, and cover_tiles.c whole layers. */
#ifndef KL_PLAY_COVER_H
#define KL_PLAY_COVER_H

#include "play/collider.h"
#include "play/sweep.h"

/* For rounding: a solid that reaches no further into a cell only touches it. */
#define KL_COVER_SLACK (KL_SKIN / 1024)

enum {
    KL_COVER_VARIES = 4 /* beside the values of kl_cover: a tile whose effect has to be worked out in each place */
};

typedef struct kl_survey {
    kl_query query;
    const kilim_collider *collider;
    const kilim_grid *grid;
    kilim_point origin; /* the grid's, in the collider's pixels */
    kilim_point middle; /* the query's origin, in the grid's pixels */
    kl_box cell;        /* around a cell, relative to its anchor */
    kilim_area cells;
    uint8_t *covers;

    /* Each solid that is visited adds its effect on this box, in the grid's pixels, to `seen`. */
    kl_box watched;
    unsigned seen;
} kl_survey;

/* For kl_wanted.walk_tiles. */
bool kl_cover_tiles(kl_query *query, const kl_tile_walk *walk);

static inline bool kl_have_same_cells(const kilim_grid *a, const kilim_grid *b)
{
    return a->orientation == b->orientation && a->tile_width == b->tile_width && a->tile_height == b->tile_height &&
           a->hex_side == b->hex_side && a->stagger_x == b->stagger_x && a->skew_x == b->skew_x &&
           a->skew_y == b->skew_y;
}

#endif
