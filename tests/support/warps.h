/* Seeded rolls and warps, for property tests. */
#ifndef KL_SUPPORT_WARPS_H
#define KL_SUPPORT_WARPS_H

#include "support/built_maps.h"
#include "support/dice.h"

typedef enum warp_kind {
    NO_WARP,
    RIPPLE,
    PERSPECTIVE,
    ROW_TRANSFORMS,
    WARP_KINDS
} warp_kind;

/* Equal dice give equal warps. */
void set_some_warp(kilim_view *view, const kilim_layer *layer, warp_kind kind, dice d);

/* Changes the roll, or the warp of one of the layers or of them all. */
void change_warps(kilim_view *view, kilim_layer *const *layers, int layer_count, dice d);

#endif
