/* Levels for bodies, drawn as text, with cells of 16 pixels. */
#ifndef KL_SUPPORT_LEVEL_H
#define KL_SUPPORT_LEVEL_H

#include "support/built_maps.h"
#include "support/dice.h"

#define TICK (1.0 / 60)

typedef struct level {
    kilim_map *map;
    kilim_layer *tiles, *objects;
    kilim_collider *collider; /* for the flags "solid", "one_way" and "ladder", with shapes */
} level;

/* Each character is a cell: # a block, / and \ ramps, = a platform, H a ladder, + a platform with a ladder behind it,
 * < and > slopes too steep to walk, _ a step of 4 pixels, and X a block with no shape. `rows` ends in NULL.
 * With `jitter`, each corner of each shape is off by up to that much, as if drawn with a mouse. */
level build_uneven_level(const char *const *rows, double jitter, dice *d);
#define LEVEL(...) build_uneven_level((const char *const[]){__VA_ARGS__, NULL}, 0, &(dice){0})
#define UNEVEN_LEVEL(jitter, d, ...) build_uneven_level((const char *const[]){__VA_ARGS__, NULL}, jitter, d)

void destroy_level(level l);

/* A rectangle with that flag, and a move of one. */
kilim_object *add_block(level l, const char *flag, kilim_rect box);
void move_block(kilim_object *block, double x, double y);

/* A box of 10x20, or a ball of radius 6, that stands on (x, y) under gravity. */
kilim_body standing_at(double x, double y, bool round);

static inline double feet_of(const kilim_body *body)
{
    return body->position.y + body->radius;
}

/* Each move must succeed, and end where the body fits. */
void run_for(kilim_body *body, level l, double speed, int ticks);

#endif
