/* What lies under a pixel of a view. */
#ifndef KILIM_PICK_H
#define KILIM_PICK_H

#include <kilim/sprite.h>

KILIM_BEGIN_DECLS

/* The cell whose ground is drawn at a frame pixel, on `layer`, or on the map's own grid if that is NULL.
 * It may be empty, or outside the map. */
KILIM_API kilim_coord kilim_view_cell_at(const kilim_view *view, const kilim_layer *layer, int x, int y);

typedef enum kilim_pick_kind {
    KILIM_PICK_NONE = 0,
    KILIM_PICK_CELL = 1,
    KILIM_PICK_OBJECT = 2, /* a tile object */
    KILIM_PICK_SPRITE = 4,
    KILIM_PICK_ANY = 7
} kilim_pick_kind;

typedef struct kilim_pick {
    kilim_pick_kind kind;
    kilim_layer *layer;
    kilim_coord cell;     /* CELL */
    kilim_object *object; /* OBJECT */
    kilim_sprite sprite;  /* SPRITE */
} kilim_pick;

/* Finds the frontmost visible thing of those kinds (kilim_pick_kind flags) whose art is at least half opaque at a
 * frame pixel; things of other kinds do not hide it. Where there is none, `pick` is zeroed.
 * Fails without memory, or past a limit. */
KILIM_API bool kilim_view_pick(kilim_view *view, int x, int y, unsigned kinds, kilim_pick *pick, kilim_error *error);

KILIM_END_DECLS

#endif
