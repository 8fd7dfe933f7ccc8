/* The canvas: the map as Kilim draws it, and the camera. */
#ifndef APPS_EDIT_STAGE_H
#define APPS_EDIT_STAGE_H

#include "edit/editor.h"
#include "edit/viewport.h"

typedef struct app_stage {
    GtkWidget *widget;
    app_viewport viewport;
    bool must_fit; /* once the widget has a size */
    bool animates; /* the map has animated tiles */
    guint clock;   /* the timer that plays them */
    guint ticker;  /* the frame callback, while keys are held or the figure walks */
    gint64 last_tick;
    unsigned keys; /* app_held_key flags */
    bool is_panning;
} app_stage;

typedef enum app_held_key {
    HELD_LEFT = 1,
    HELD_RIGHT = 2,
    HELD_UP = 4,
    HELD_DOWN = 8,
    HELD_SPACE = 16
} app_held_key;

GtkWidget *stage_create(app_editor *editor);
void stage_destroy(app_editor *editor);

/* For a new document: the whole map, or its start if it is large. */
void stage_show_map(app_editor *editor);
void stage_refresh(app_editor *editor);
void stage_take_focus(app_editor *editor);

static inline kilim_view *stage_view(const app_editor *editor)
{
    return editor->stage->viewport.view;
}

/* Frame pixels for each of the window's units. */
static inline int stage_scale(const app_editor *editor)
{
    return gtk_widget_get_scale_factor(editor->stage->widget);
}

kilim_point stage_middle(const app_editor *editor);
app_spot stage_spot_at(const app_editor *editor, kilim_point frame_point);

/* Call it after moving the view. */
void stage_camera_moved(app_editor *editor);

/* By steps of a ladder of zooms, about the pointer, or the middle if the pointer is elsewhere. */
void stage_zoom_by(app_editor *editor, double steps);
void stage_zoom_to(app_editor *editor, double zoom);
void stage_fit(app_editor *editor);

/* In stage_input.c. */
void stage_connect_input(app_editor *editor);
void stage_start_ticking(app_editor *editor);

#endif
