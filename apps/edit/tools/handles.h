/* The handles of the selected objects, by which they are resized, turned and reshaped. */
#ifndef APPS_EDIT_TOOLS_HANDLES_H
#define APPS_EDIT_TOOLS_HANDLES_H

#include "edit/tools/tool.h"

#include <kilim/kilim.h>

typedef enum app_handle_kind {
    HANDLE_NONE,
    HANDLE_SIZE,
    HANDLE_TURN,
    HANDLE_POINT,     /* of a polygon or a polyline */
    HANDLE_NEW_POINT, /* halfway to the next one */
    HANDLE_RADIUS     /* of a light */
} app_handle_kind;

typedef struct app_handle {
    app_handle_kind kind;
    kilim_point at;   /* in frame pixels */
    kilim_coord side; /* SIZE: -1, 0 or 1 along each of the object's axes */
    size_t index;     /* of the point */
} app_handle;

/* The nearest within reach of a point of the frame; zeroed where there is none. */
app_handle handle_at(const app_editor *editor, kilim_point point);

/* Within the open step, and with the objects as they were at the press: follows the pointer with its handle. */
bool handle_drag(app_editor *editor);

void handles_draw(const app_editor *editor, cairo_t *cairo);

#endif
