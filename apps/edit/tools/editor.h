/* What the tools work on: the document, the selection, the brush and the pointer. It needs no window. */
#ifndef APPS_EDIT_TOOLS_EDITOR_H
#define APPS_EDIT_TOOLS_EDITOR_H

#include "edit/document/document.h"
#include "edit/document/layers.h"
#include "edit/tools/brush.h"
#include "edit/tools/handles.h"
#include "edit/tools/land_cover.h"
#include "edit/tools/tool.h"

/* A point of the canvas, and what lies there on the current layer. */
typedef struct app_spot {
    kilim_point frame;
    kilim_point ground; /* in the layer's map pixels */
    kilim_coord cell;
} app_spot;

typedef struct app_pointer {
    app_spot at, start; /* now, and where the button went down */
    kilim_point end;    /* on the ground, of the last stroke: where a line starts */
    bool has_ended;
    kilim_coord last_cell; /* of the last dab */
    bool has_left_cell;    /* since the press */
    kilim_object *grabbed;
    app_handle handle;    /* that is held, if any */
    kilim_coord building; /* the cell of the one that is held, if any */
    bool holds_building;
    bool grabbed_again;  /* the object was selected before the press */
    bool shift, control; /* the keys that are held */
    bool inside, is_panning;
    struct app_survey *survey; /* of the buildings, as they were at the press */
    const app_tool *held;      /* the tool at work while a button is down */
} app_pointer;

/* How the editor reaches whatever shows it. */
typedef struct app_listener {
    void (*changed)(void *user);
    void (*say)(void *user, const char *text, bool is_complaint); /* an empty text takes the last one back */
    void *user;
} app_listener;

struct app_editor {
    app_document document;
    app_listener listener;
    kilim_view *view;  /* that the pointer aims through; its maker owns it */
    int scale;         /* the view's pixels for each of the window's units */
    kilim_error error; /* of the last call that failed */

    kilim_layer *layer;      /* the current one; NULL in a map with none */
    kilim_layer *tile_layer; /* the last tile layer that was current */
    GPtrArray *objects;      /* the selected ones */
    kilim_area cells;        /* the selected ones; empty for none */
    bool inspects_map;       /* the property panel shows the map, and not the layer */

    const app_tool *tool;
    app_pointer pointer;
    app_brush brush;
    GArray *draft; /* the points of the polygon being drawn, on the ground */
    kilim_wang_brush wang;
    size_t wang_index;  /* of its set, by which that is found again when the tileset's sets have been edited */
    uint32_t strokes;   /* that have ended. It seeds random choices, so that a preview shows what a press gives */
    kilim_area painted; /* holds the cells that automapping has yet to look at */
    app_cover cover;
    int tool_size;
    int land_height; /* that the stroke in progress levels to */

    app_brush copied_cells;
    GPtrArray *copied_objects;
    bool rules_own_a_copy; /* one of those is in an LDtk auto-layer, so that painting may free it */

    bool shows_grid, shows_labels, shows_lights, snaps;
    bool asks_for_text; /* the property panel is to take the keys, for a new text object */
    bool paints_at_random, automaps, dims_other_layers;
    bool reveals_brush; /* the palette is to turn to the brush's first tile */
};

/* An editor that has no document yet. */
app_editor editor_create(app_listener listener, const app_tool *tool);

/* Closes the document too, so destroy its views first. */
void editor_clear(app_editor *editor);

/* Takes a document over, and returns the one that it had. The caller then sets `view`, and calls editor_changed. */
app_document editor_swap_document(app_editor *editor, app_document document);

/* Call it after a change. It forgets what is no longer in the map, and tells the listener. */
void editor_changed(app_editor *editor);

/* For the status bar. */
void editor_say(app_editor *editor, const char *format, ...) G_GNUC_PRINTF(2, 3);
void editor_complain(app_editor *editor, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Complains of `editor->error` unless the call succeeded. Returns `succeeded`. */
bool editor_check(app_editor *editor, bool succeeded);

/* Ends the open step, or complains and takes it back. Then it calls editor_changed. */
void editor_end_step(app_editor *editor, bool succeeded);

/* Tools call it for the cells of the current layer that they change. */
void editor_note_painted(app_editor *editor, kilim_area cells);

void editor_select_layer(app_editor *editor, kilim_layer *layer);
void editor_reveal_brush(app_editor *editor);

/* A tool for tiles also makes a tile layer the current one. */
void tool_choose(app_editor *editor, const app_tool *tool);

/* In the view's pixels. */
kilim_point editor_view_middle(const app_editor *editor);
app_spot editor_spot_at(const app_editor *editor, kilim_point frame_point);

/* Whether the pointer has moved too far since the press for that to be a click. */
bool has_dragged(const app_pointer *pointer);

/* The rectangle of cells from the press to the pointer, or the cell under it; within a finite map. */
kilim_area dragged_cells(const app_editor *editor);

static inline const kilim_grid *editor_grid(const app_editor *editor)
{
    return &kilim_map_get_info(editor->document.map)->grid;
}

#endif
