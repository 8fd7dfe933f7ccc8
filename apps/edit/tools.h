/* Tools: what a press, a drag and a release on the canvas do. All from press to release is one step to undo. */
#ifndef APPS_EDIT_TOOLS_H
#define APPS_EDIT_TOOLS_H

#include "edit/editor.h"

enum {
    LARGEST_TOOL_SIZE = 16
};

typedef enum app_tool_family {
    FOR_TILES,
    FOR_OBJECTS,
    FOR_LAND
} app_tool_family;

/* Any function may be NULL. Those that edit give false with `editor->error` filled. */
struct app_tool {
    const char *name, *key, *hint;
    const char *icon; /* see icons.h */
    app_tool_family family;
    bool has_size;

    const char *(*obstacle)(const app_editor *editor); /* why it cannot work now, or NULL */
    bool (*press)(app_editor *editor);
    bool (*dab)(app_editor *editor); /* at the press, and all along the way from there */
    bool (*drag)(app_editor *editor);
    bool (*release)(app_editor *editor);
    bool (*preview)(app_editor *editor); /* an edit that is drawn and cancelled */
    void (*mark)(const app_editor *editor, cairo_t *cairo);
};

extern const app_tool TOOL_BRUSH, TOOL_TERRAIN, TOOL_FILL, TOOL_RECTANGLE, TOOL_ERASER, TOOL_PICKER, TOOL_SELECT_CELLS;
extern const app_tool TOOL_SELECT, TOOL_PLACE, TOOL_BOX, TOOL_POINT;
extern const app_tool TOOL_RAISE, TOOL_LOWER, TOOL_LEVEL;

/* In the toolbar's order; NULL is the end. */
extern const app_tool *const ALL_TOOLS[];

/* A tool for tiles also makes a tile layer the current one. */
void tool_choose(app_editor *editor, const app_tool *tool);

/* Chooses the tool with that tool's key that suits the current layer, as some share one. */
void tool_choose_by_key(app_editor *editor, const app_tool *tool);

void tool_press(app_editor *editor, const app_tool *tool);
void tool_move(app_editor *editor, kilim_point frame_point);
void tool_release(app_editor *editor);

/* Takes back what the tool has done since the press. */
void tool_abort(app_editor *editor);

/* True if it has begun a step, which the caller cancels. */
bool tool_begin_preview(app_editor *editor);

/* The rectangle of cells from the press to the pointer, or the cell under it; within a finite map. */
kilim_area dragged_cells(const app_editor *editor);

#endif
