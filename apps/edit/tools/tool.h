/* A tool: what a press, a drag and a release on the canvas do. */
#ifndef APPS_EDIT_TOOLS_TOOL_H
#define APPS_EDIT_TOOLS_TOOL_H

#include <cairo.h>
#include <stdbool.h>

typedef struct app_editor app_editor;

enum {
    LARGEST_TOOL_SIZE = 16
};

typedef enum app_tool_family {
    FOR_TILES,
    FOR_OBJECTS,
    FOR_LAND
} app_tool_family;

/* Any function may be NULL. Those that edit give false with `editor->error` filled. */
typedef struct app_tool {
    const char *name, *key, *hint;
    const char *icon; /* see icons.h */
    app_tool_family family;
    bool has_size;
    bool keeps_layer;   /* choosing it does not turn to a tile layer, though it is for tiles */
    bool keeps_objects; /* choosing it leaves the objects selected */
    bool shows_handles; /* of the selected objects */
    bool shows_gaps;    /* the cells for which a Wang set has no tile are outlined */

    const char *(*obstacle)(const app_editor *editor); /* why it cannot work now, or NULL */
    bool (*press)(app_editor *editor);
    bool (*dab)(app_editor *editor); /* at the press, and all along the way from there */
    bool (*drag)(app_editor *editor);
    bool (*release)(app_editor *editor);
    bool (*preview)(app_editor *editor); /* an edit that is drawn and cancelled */
    void (*mark)(const app_editor *editor, cairo_t *cairo);
} app_tool;

#endif
