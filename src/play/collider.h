/* Finds the solids near a place or along a way. They are not copied out of the map, so its changes need no upkeep. */
#ifndef KL_PLAY_COLLIDER_H
#define KL_PLAY_COLLIDER_H

#include "play/crowd.h"
#include "play/members.h"
#include "play/outline.h"
#include <kilim/query.h>

#define KL_VALUE_PROPERTY "ldtk:value" /* of the tile that stands for a value of an IntGrid */

struct kilim_collider {
    const kilim_map *map;
    kilim_map *retained;      /* the same, to release */
    kilim_collider_desc desc; /* its names lie behind the struct */
    bool all_tiles;           /* are solid without a flag, class or value */
    bool all_objects;         /* the same for objects that are no tiles */
    kl_box reach;             /* holds the collision shapes of any cell, relative to its anchor */
    double overhang;          /* how far a tile's shapes stick out of its picture, at most */
    uint64_t revision;        /* the map's, when those two were measured */
    uint64_t moves_seen;      /* the number of the map's last move, when a body last moved */
    kl_members members;
    kl_crowd crowd;
    struct kl_solids *cell_solids; /* the bitmaps that paths and sight keep here: see cells/solids.h */

    /* The last trace. */
    KL_ARRAY(kilim_point) points;
    KL_ARRAY(kilim_outline) outlines;
    kilim_outlines traced;
};

/* One shape of something that is solid. */
typedef struct kl_obstacle {
    kl_outline outline; /* relative to the query's origin; of a body, the box around it */
    kilim_hit owner;    /* without position and normal */
    kilim_point shift;  /* how far it has moved, where the query asks for moved solids */
    bool round;         /* a body that is a circle */
    bool ladder;
    bool whole_cell; /* the outline is that of the owner's cell */
} kl_obstacle;

typedef enum kl_movement {
    KL_ALL_SOLIDS,
    KL_STILL_SOLIDS,
    KL_MOVED_SOLIDS /* each is given where it was before it moved */
} kl_movement;

/* A tile layer that a query has come to. `visit_cell` has the query visit what is solid of one of its cells. */
typedef struct kl_tile_walk {
    const kilim_layer *layer;
    kilim_point offset; /* from its pixels to the collider's */
    void (*visit_cell)(void *search, kilim_coord cell);
    void *search;
} kl_tile_walk;

struct kl_query;

/* Narrows or widens a query. Zeroed, it takes all solids and no bodies. */
typedef struct kl_wanted {
    kl_movement movement;
    uint64_t since;  /* the number of a move (map/moves.h): later ones count */
    double furthest; /* what has come further than this along an axis has jumped, and counts as still */

    uint32_t mask;          /* of the bodies to take, */
    const kilim_body *self; /* but for this one */
    bool markers;           /* also take the objects that are never solid: points and text */

    /* Optional: goes through a layer's cells by itself, to pass over those that it knows. False leaves it to the
     * search. */
    bool (*walk_tiles)(struct kl_query *query, const kl_tile_walk *walk);
} kl_wanted;

/* A box that starts about `origin` and travels by `motion`. */
typedef struct kl_query {
    kilim_point origin, half_size, motion;
    double limit; /* the part of the way that matters, from 1 down; `visit` lowers it, and ends the search below 0 */
    void (*visit)(struct kl_query *query, const kl_obstacle *solid);
    kl_wanted wanted;
} kl_query;

static inline const kilim_allocator *kl_collider_allocator(const kilim_collider *collider)
{
    return &collider->map->store->allocator;
}

/* Brings what the collider has worked out from the map up to date. A search does so by itself. */
void kl_collider_refresh(kilim_collider *collider);

/* Visits each solid that the box may touch. The shapes of one thing come one after the other, and only a query with a
 * motion may visit a thing twice. `visit` may search too. */
void kl_collider_search(kilim_collider *collider, kl_query *query);

/* Fails, listing what there is, for a name or value of the desc that the map lacks. */
bool kl_check_names(const kilim_map *map, const kilim_collider_desc *desc, kilim_error *error);

static inline bool kl_is_same_thing(const kilim_hit *a, const kilim_hit *b)
{
    return a->layer == b->layer && a->object == b->object && a->body == b->body && a->cell.x == b->cell.x &&
           a->cell.y == b->cell.y;
}

/* For searches over cells. These pass over platforms and bodies, take a NULL body as a point, and never allocate.
 * kilim_collider_next_change says where their answers may have changed. */

typedef enum kl_cover {
    KL_COVER_NONE, /* no solid reaches into the cell; one may touch its edge */
    KL_COVER_PART, /* anything else: ask the two functions below */
    KL_COVER_FULL  /* the cell is solid throughout */
} kl_cover;

/* Gives a kl_cover for each of `cells`, row by row. The grid may be any, and has its (0, 0) at `origin` in the
 * collider's pixels. One call for a block of cells is far cheaper than a question for each. */
void kl_collider_cover(kilim_collider *collider, const kilim_grid *grid, kilim_point origin, kilim_area cells,
                       uint8_t *covers);

/* Whether a body of that shape would overlap a solid at `position`; true for a shape that makes no sense. */
bool kl_collider_blocks(kilim_collider *collider, const kilim_body *body, kilim_point position);

/* Whether it would hit one on the straight way from a position where it fits. */
bool kl_collider_blocks_way(kilim_collider *collider, const kilim_body *body, kilim_point from, kilim_point to);

#endif
