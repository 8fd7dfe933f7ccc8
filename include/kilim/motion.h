/* Moving boxes and circles among what is solid in a map, and casting rays. All is in map pixels and seconds. */
#ifndef KILIM_MOTION_H
#define KILIM_MOTION_H

#include <kilim/tileset.h>

KILIM_BEGIN_DECLS

/* What is solid in a map. It follows the map's changes. One thread uses it at a time, and using it never allocates. */
typedef struct kilim_collider kilim_collider;

/* Hidden layers count, and hidden objects do not. Solids follow their layer's offset, but not its parallax. */
typedef struct kilim_collider_desc {
    /* The layer or group to look in, which must outlive the collider. NULL: the whole map or world. */
    const kilim_layer *layer;
    /* The bool property that makes a tile or an object solid. NULL: every tile is, and every object of `layer`. */
    const char *property;
    /* The bool property that makes one a platform, which only stops what comes from above. NULL: none is. */
    const char *one_way;
    /* A tile with collision shapes is solid in those alone, not in its whole cell.
     * One with none is then solid only where `property` or `one_way` says so. */
    bool shapes;
    bool walled; /* the cells around a finite map are solid */
} kilim_collider_desc;

/* Names are copied. The caller destroys the collider before the map; destroying NULL is fine. */
KILIM_API kilim_collider *kilim_collider_create(const kilim_map *map, const kilim_collider_desc *desc,
                                                kilim_error *error);
KILIM_API void kilim_collider_destroy(kilim_collider *collider);

typedef struct kilim_hit {
    kilim_point position;     /* of the body or of the ray's tip, as it touched */
    kilim_point normal;       /* of length 1, away from the surface */
    const kilim_layer *layer; /* NULL for the wall around the map */
    const kilim_tile *tile;   /* NULL for that wall, for a plain shape and for an unknown id */
    kilim_object *object;     /* NULL for a cell */
    kilim_coord cell;         /* unless it is an object */
} kilim_hit;

/* Finds the first solid on the way from one point to another; `hit` may be NULL. A ray that starts inside a solid
 * hits it at once, and so does one that runs along its surface. False where the way is clear, and for a number that is
 * not finite or is past 1e11. */
KILIM_API bool kilim_collider_cast_ray(kilim_collider *collider, kilim_point from, kilim_point to, kilim_hit *hit);

/* The caller owns it, and may change any field between moves. */
typedef struct kilim_body {
    kilim_point position, velocity;
    kilim_rect box; /* relative to the position: {-8, -32, 16, 32} stands on it */
    double radius;  /* above 0: a circle about the position, instead of the box */
    /* 0 for a map seen from above. Above 0, the body falls, and walks along the ground, up and down ramps. */
    double gravity;
    double steepest_ground; /* in degrees, below 90; what is steeper is a wall. 0 means 50 */
    bool drop_through;      /* platforms do not hold it */

    /* What the last move touched below, beside and above it. Each hit is zeroed unless its flag is set. */
    bool on_ground, on_wall, on_ceiling;
    kilim_hit ground, wall, ceiling;
} kilim_body;

/* Moves it by its velocity, sliding along solids, and takes from the velocity what they stop. A body that starts in
 * a solid is first put beside it. False, with the body unchanged, where there is no room nearby, and for NULL,
 * a negative size, gravity or time, or a number that is not finite or leads past 1e11. */
KILIM_API bool kilim_body_move(kilim_body *body, kilim_collider *collider, double seconds);

/* Whether it overlaps no solid where it is. Touching is fine, and so are platforms. False for what a move refuses. */
KILIM_API bool kilim_body_fits(const kilim_body *body, kilim_collider *collider);

/* Sets the velocity towards a target, such as the next cell of a path: `speed`, or less if a move of `seconds` would
 * overshoot. True if that move is the one that arrives. */
KILIM_API bool kilim_body_steer(kilim_body *body, kilim_point target, double speed, double seconds);

KILIM_END_DECLS

#endif
