/* What the files share that draw tile layers on land, in a turned view, or through a game's drawers. */
#ifndef KL_SCENE_LAND_H
#define KL_SCENE_LAND_H

#include "scene/projection.h"
#include "scene/scene.h"
#include <kilim/site.h>

enum {
    KL_SLOPE_COUNT = 19,
    KL_KNOWN_ARTS = 1024,
    KL_KNOWN_CHUNKS = 512
};

/* How a cell's tile is drawn on land. */
typedef struct kl_land_art {
    uint64_t plan, style;   /* what it was worked out for */
    const kilim_tile *tile; /* for this view's turn; NULL for an unknown id */
    kilim_cell cell, flags;
    const kilim_drawer *drawer;
    kl_box reach;       /* relative to the anchor, at any height of the cell's surface */
    kl_stance stance;   /* STANDING: with the extent along the map's axes */
    kilim_point offset; /* STANDING: to the cell that the turn has brought to the front, in pixels */
    int quarters;       /* that are left for its pixels to turn */
    bool is_ground, has_slopes, is_mirrored;
    uint64_t generation; /* of the stamps */
    uint32_t stamps[KL_SLOPE_COUNT];
} kl_land_art;

/* Holds all art of one chunk, relative to each cell's anchor. */
typedef struct kl_chunk_reach {
    uint64_t plan, version;
    const kilim_layer *layer;
    kl_box reach;
} kl_chunk_reach;

/* What a scene remembers from frame to frame. */
typedef struct kl_land_memory {
    kl_land_art arts[KL_KNOWN_ARTS];
    kl_chunk_reach chunks[KL_KNOWN_CHUNKS];
} kl_land_memory;

/* A pass that is being drawn. */
typedef struct kl_land_pass {
    kl_scene *scene;
    const kl_pass *pass;
    const kilim_map *map;
    kilim_grid seen; /* the turned grid */
    kl_fixed_point shift;
    kl_box region; /* in the layer's pixels */
    int quarters, level_height;
} kl_land_pass;

kl_land_pass kl_land_pass_of(kl_scene *scene, const kl_pass *pass);

/* Where the anchor of a cell is drawn at some height. */
static inline kl_fixed_point kl_land_anchor(const kl_land_pass *land, const kl_plot *plot, double levels)
{
    kilim_point anchor = kl_isometric.anchor(&land->seen, plot->seen);
    return (kl_fixed_point){kl_to_fixed(anchor.x) + land->shift.x,
                            kl_to_fixed(anchor.y - round(levels * land->level_height)) + land->shift.y};
}

/* Each function that can fail lacks only memory. */

/* land_walk.c */

typedef struct kl_land_walk {
    kilim_area cells; /* in which there may be something */
    kl_box reach;     /* holds whatever that is */
    bool only_tiles;  /* nothing lies where the layer has no chunk */
    /* Narrows the reach to that of one chunk, and leaves it empty to pass over the chunk. */
    bool (*measure)(const kl_land_pass *land, kilim_coord chunk, const kilim_cell *cells, kl_box *reach);
    bool (*visit)(const kl_land_pass *land, kilim_coord cell, kilim_cell tile);
    bool skips_unseen; /* far out, cells that fall between the samples need no visit */
} kl_land_walk;

/* Visits the cells that may show, row by row of the picture. */
bool kl_walk_land(const kl_land_pass *land, const kl_land_walk *walk);

/* land_art.c */

/* Good until the next call. */
kl_land_art *kl_land_art_of(const kl_land_pass *land, kilim_cell cell);

/* The stamp of a standing tile, or of one that lies on this slope. KL_NO_STAMP without memory. */
uint32_t kl_land_stamp(const kl_land_pass *land, kl_land_art *art, unsigned slope);

/* The same tile as ground, whatever it is by default, and before the pass's paint. */
bool kl_land_ground_stamp(const kl_land_pass *land, const kl_land_art *art, unsigned slope, kl_stamp *stamp);

kl_cell_shape kl_land_cell_shape(const kl_land_pass *land, unsigned slope);

/* land_layer.c */

/* Where a cell's quads go. */
typedef enum kl_route {
    KL_ROUTE_NOWHERE,
    KL_ROUTE_LIST,
    KL_ROUTE_CHILDREN, /* as children of the item that is being put together */
    KL_ROUTE_SORT      /* each into an item of its own */
} kl_route;

typedef struct kl_routes {
    kl_route ground, standing;
} kl_routes;

/* Any route but SORT. */
bool kl_land_send(kl_scene *scene, kl_route route, kl_quad quad, kl_owner owner);

bool kl_land_add_cell(const kl_land_pass *land, const kl_plot *plot, kilim_cell cell, kl_routes routes);

/* site.c */

bool kl_land_run_drawer(const kl_land_pass *land, const kl_plot *plot, kilim_cell cell, const kilim_drawer *drawer,
                        kl_routes routes);

#endif
