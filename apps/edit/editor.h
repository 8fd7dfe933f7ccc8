/* All that the parts of the editor share. They change it, and then call editor_changed for the panels to catch up. */
#ifndef APPS_EDIT_EDITOR_H
#define APPS_EDIT_EDITOR_H

#include "edit/brush.h"
#include "edit/document.h"
#include "edit/recovery.h"
#include <gtk/gtk.h>

typedef struct app_tool app_tool;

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
    kilim_object *grabbed;
    GdkModifierType keys;
    bool inside;
    const app_tool *held; /* the tool at work while a button is down */
} app_pointer;

typedef struct app_editor {
    app_document document;
    app_recovery recovery;
    kilim_error error; /* of the last call that failed */

    kilim_layer *layer;      /* the current one; NULL in a map with none */
    kilim_layer *tile_layer; /* the last tile layer that was current */
    GPtrArray *objects;      /* the selected ones */
    kilim_area cells;        /* the selected ones; empty for none */
    bool inspects_map;       /* the property panel shows the map, and not the layer */

    const app_tool *tool;
    app_pointer pointer;
    app_brush brush;
    kilim_wang_brush wang;
    int tool_size;
    int land_height; /* that the stroke in progress levels to */

    app_brush copied_cells;
    GPtrArray *copied_objects;

    bool shows_grid, shows_animations, snaps;
    bool is_closed;
    int dialog_count; /* while one is open, nothing else may touch the document */
    guint refresh;    /* the idle source that is pending */

    struct app_guard *guard;
    struct app_frame *frame;
    struct app_toolbar *toolbar;
    struct app_stage *stage;
    struct app_minimap *minimap;
    struct app_palette *palette;
    struct app_wang_list *wang_list;
    struct app_layer_list *layer_list;
    struct app_inspector *inspector;
    struct app_walk *walk; /* NULL while editing */
    const kilim_image *figure;
    GHashTable *art; /* the cairo surface of each image that a panel has shown */
    char *last_art_path;
    GtkWindow *window;
} app_editor;

/* Takes the document over, in place of the one that it had. */
void editor_set_document(app_editor *editor, app_document document);

/* Forgets what is no longer in the map, and has all panels catch up soon. */
void editor_changed(app_editor *editor);

/* Shows `editor->error` unless the call succeeded. Returns `succeeded`. */
bool editor_check(app_editor *editor, bool succeeded);

/* Ends whatever is under way: a stroke, a walk, typing in a field. */
void editor_settle(app_editor *editor);

void editor_select_layer(app_editor *editor, kilim_layer *layer);

/* Removes from `objects` those that are not in the map, without looking at them. */
void keep_objects_in_map(const kilim_map *map, GPtrArray *objects);

static inline const kilim_grid *editor_grid(const app_editor *editor)
{
    return &kilim_map_get_info(editor->document.map)->grid;
}

static inline bool layer_is(const kilim_layer *layer, kilim_layer_kind kind)
{
    return layer && kilim_layer_get_info(layer)->kind == kind;
}

/* These go by its groups too. The last says why its cells and objects cannot be edited, or is NULL. */
bool layer_shows(const kilim_layer *layer);
bool layer_is_locked(const kilim_layer *layer);
const char *layer_obstacle(const kilim_layer *layer);

size_t layer_index(const kilim_map *map, const kilim_layer *layer);

/* The layer at that index in a group, or at the top level if `group` is NULL. */
kilim_layer *layer_in(const kilim_map *map, const kilim_layer *group, size_t index);

#endif
