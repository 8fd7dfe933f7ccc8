/* The roofs that a view fades. Each is found by a flood fill when someone steps under it, and is kept as bits until it
 * has come back. The scene then draws that layer tile by tile, and gives the roof's tiles stamps of less opacity. */
#ifndef KL_SCENE_ROOFS_H
#define KL_SCENE_ROOFS_H

#include "grid/sectors.h"
#include "scene/scene.h"
#include <kilim/roof.h>

typedef struct kl_roof {
    const kilim_layer *layer; /* NULL once it has been removed */
    uint64_t serial;          /* the layer's */
    kilim_coord seed;         /* where someone last stood under it */
    kl_sectors cells;
    kilim_area bounds;
    bool is_stale;  /* an edit has touched it */
    bool is_wanted; /* someone is under it */

    double from, to, since, seconds; /* its opacity goes from one to the other, starting at that time */
    uint8_t alpha;                   /* in this frame */
} kl_roof;

/* Set the map of a zeroed one. */
typedef struct kl_roofs {
    const kilim_map *map;
    KL_ARRAY(kl_roof) all;
    KL_ARRAY(kilim_roof_fade) fades; /* the last that were asked for; the layer is NULL where it has been removed */
    KL_ARRAY(uint64_t) serials;      /* of their layers */
    uint64_t revision, change_count; /* how far the map's changes have been followed */
    KL_ARRAY(kilim_coord) waiting;   /* scratch */

    /* Called with the cells of a roof that looks different. */
    void (*touch)(void *user, const kilim_layer *layer, kilim_area cells);
    void *user;
} kl_roofs;

/* These two fail only without memory. The fades have been checked. */
bool kl_roofs_set(kl_roofs *roofs, const kilim_roof_fade *fades, size_t count, double time);

/* Follows the map and the clock, before a frame. */
bool kl_roofs_update(kl_roofs *roofs, double time);

void kl_roofs_clear(kl_roofs *roofs);

/* Whether the scene's region may show a faded tile of a pass on flat ground. */
bool kl_scene_has_faded_tiles(const kl_scene *scene, const kl_pass *pass);

/* How much is left of a cell's tile, from 0 to 255. */
uint8_t kl_roofs_alpha(const kl_roofs *roofs, const kilim_layer *layer, kilim_coord cell);

#endif
