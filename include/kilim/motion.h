/* What is solid in a map, and moving boxes and circles among it. All is in map pixels and seconds.
 * The same calls give the same positions, to the last bit, on every machine. */
#ifndef KILIM_MOTION_H
#define KILIM_MOTION_H

#include <kilim/tileset.h>

KILIM_BEGIN_DECLS

/* What is solid in a map. It follows the map's changes. One thread uses it at a time.
 * Only the functions that take an `error` allocate. */
typedef struct kilim_collider kilim_collider;

typedef struct kilim_body kilim_body;

/* A cell, an object or a body, and how it was touched. The wall around the map and deep water have only a `cell`. */
typedef struct kilim_hit {
    kilim_point position;      /* of the body or of the ray's tip, as it touched */
    kilim_point normal;        /* of length 1, away from the surface */
    const kilim_layer *layer;  /* of a cell or an object */
    const kilim_tile *tile;    /* NULL for a plain shape and for an unknown id */
    kilim_object *object;      /* NULL for a cell */
    kilim_coord cell;          /* unless it is an object or a body */
    const kilim_object *shape; /* which of the tile's collision shapes, else NULL */
    kilim_body *body;          /* NULL unless it is one */
    bool one_way;              /* a platform or a ladder */
} kilim_hit;

/* Hidden layers count, and hidden objects do not. Solids follow their layer's offset, but not its parallax.
 *
 * A flag is a bool property of a collision shape, an object, a tile, a layer or a group. The first of these that has
 * the property decides. */
typedef struct kilim_collider_desc {
    /* The layer or group to look in, which must outlive the collider. NULL: the whole map or world.
     * In a world it stands for all layers of its name. Prefer `layer_name`, which catches a misspelt name. */
    const kilim_layer *layer;
    /* The flag that makes a thing solid. Without this, `class_name` and `values`, every tile is solid, and every object
     * of the chosen layers. With several of them, any one makes a thing solid. */
    const char *property;
    /* The flag that makes a thing a platform, which only stops what comes from above. NULL: none is. */
    const char *one_way;
    /* A tile with collision shapes is solid in those alone, not in its whole cell.
     * One with none is then solid only where a flag, its class or its value says so. */
    bool shapes;
    bool walled; /* the cells around a finite map are solid, except where it wraps */

    const char *layer_name; /* in place of `layer`: all layers and groups of this name, in every map of a world */
    const char *class_name; /* makes a shape, object or tile of this class solid, and all in a layer of this class */
    int values[8];          /* the values of an LDtk IntGrid that are solid; 0 is none */
    const char *ladder;     /* the flag that makes a thing a ladder, whose top is a platform */
    /* Above 0: a cell of land is solid where its middle is this many levels under water and it has no foundation.
     * Tiles are then solid only if another field selects them. */
    double deep_water;

    /* Optional. Asked about each thing that the other fields make a solid, platform or ladder; false passes over it.
     * On its own it is asked about all tiles and objects. `thing` has no position or normal. It must not change the map
     * or use the collider, and its answer may change only where the map does. */
    bool (*filter)(void *user, const kilim_hit *thing);
    void *user;
} kilim_collider_desc;

/* The flag of what casts shadows and blocks sight. */
#define KILIM_OPAQUE_PROPERTY "kilim:opaque"

/* Names are copied. The caller destroys the collider; destroying NULL is fine.
 * Fails, listing what the map does have, for a `layer_name`, `class_name` or value that it lacks, and along with
 * `layer_name` also for a `property` that nothing has. */
KILIM_API kilim_collider *kilim_collider_create(const kilim_map *map, const kilim_collider_desc *desc,
                                                kilim_error *error);
KILIM_API void kilim_collider_destroy(kilim_collider *collider);

/* How far a reader has followed a collider's changes. Start with a zeroed one, and leave its fields alone. */
typedef struct kilim_change_cursor {
    uint64_t revision, changes, moves;
} kilim_change_cursor;

/* Gives the next area in which solids may have come, gone or moved, or false where there is none. Areas may overlap.
 * At first, and whenever the changes are too many or too wide to tell apart, the area is everything: its x and y are
 * -KILIM_EVERYWHERE, and its width and height twice KILIM_EVERYWHERE. */
#define KILIM_EVERYWHERE 1e11
KILIM_API bool kilim_collider_next_change(kilim_collider *collider, kilim_change_cursor *cursor, kilim_rect *area);

/* Finds the first solid on the way from one point to another; `hit` may be NULL. A ray that starts inside a solid
 * hits it at once, and so does one that runs along its surface. False where the way is clear, and for a number that is
 * not finite or is past 1e11. It passes through bodies; query.h has casts that do not. */
KILIM_API bool kilim_collider_cast_ray(kilim_collider *collider, kilim_point from, kilim_point to, kilim_hit *hit);

/* What one move of a body leaves for the next. Start with zeros, and leave it alone. */
typedef struct kilim_body_memory {
    kilim_point from, to, ground_position;
    double velocity_y;
    uint64_t moves;
} kilim_body_memory;

/* The caller owns it, and may change any field between moves. */
struct kilim_body { /* NOLINT(clang-analyzer-optin.performance.Padding): released fields keep their places */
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

    double step_height; /* on the ground, it walks up and down steps that are no higher */
    double nudge;       /* a box that catches a corner by no more than this goes round it, unless it is landing */

    /* Bits of your choice. Another body stops this one where that one's `groups` and this one's `mask` share a bit,
     * once that one has been added to the collider. */
    uint32_t groups, mask;

    bool crushed; /* the last move found no room for it */

    /* Set `climbing` to take hold of a ladder: the body then ignores gravity, and passes down through the ladder's
     * top. A move clears it where the body leaves the ladder, arrives at its top, or comes down to the ground. */
    bool climbing;
    bool on_ladder;   /* its middle is in front of a ladder, or over the one that it stands on */
    kilim_hit ladder; /* with the position that would centre the body on it */

    kilim_point ground_velocity; /* of the moving solid or body that carried it in the last move */
    kilim_body_memory memory;
};

/* First, the objects and layers that have moved since its last move carry or push it, and a body that is in a solid
 * for another reason is put beside it. Then it moves by its velocity, sliding along solids, which take from the
 * velocity what they stop. It passes over unevenness of up to 1 pixel, or 1/32 of a cell if that is more.
 *
 * False, with `crushed` set and the body where it was, where there is no room for it on its side of the walls.
 * False, with nothing changed, for NULL, a negative size, gravity or time, a size past 32767, and a number that is not
 * finite or leads past 1e11. */
KILIM_API bool kilim_body_move(kilim_body *body, kilim_collider *collider, double seconds);

/* Whether it overlaps no solid where it is, and no body of its mask. Touching is fine, and so are platforms.
 * False for what a move refuses. */
KILIM_API bool kilim_body_fits(const kilim_body *body, kilim_collider *collider);

/* Lets other bodies meet this one, where it was when it was last added or moved. The collider keeps the pointer, so
 * remove the body before its memory goes. Adding fails for what a move refuses; removing, for a body not added. */
KILIM_API bool kilim_collider_add_body(kilim_collider *collider, kilim_body *body, kilim_error *error);
KILIM_API bool kilim_collider_remove_body(kilim_collider *collider, const kilim_body *body);

/* Sets the velocity towards a target, such as the next cell of a path: `speed`, or less if a move of `seconds` would
 * overshoot. True if that move is the one that arrives. */
KILIM_API bool kilim_body_steer(kilim_body *body, kilim_point target, double speed, double seconds);

KILIM_END_DECLS

#endif
