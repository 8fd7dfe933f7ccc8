/* The canvas: the map as Kilim draws it, and the camera. */
#ifndef APPS_EDIT_PANELS_STAGE_H
#define APPS_EDIT_PANELS_STAGE_H

#include "edit/panels/ui.h"
#include "edit/panels/viewport.h"

typedef struct app_stage {
    GtkWidget *widget;
    app_viewport viewport;
    bool must_fit; /* once the widget has a size */
    bool animates; /* the map has animated tiles */
    guint clock;   /* the timer that plays them */
    guint ticker;  /* the frame callback, while keys are held or the figure walks */
    gint64 last_tick;
    unsigned keys;       /* app_held_key flags */
    GtkWidget *overview; /* drawn anew when the camera moves */
} app_stage;

typedef enum app_held_key {
    HELD_LEFT = 1,
    HELD_RIGHT = 2,
    HELD_UP = 4,
    HELD_DOWN = 8,
    HELD_SPACE = 16
} app_held_key;

GtkWidget *stage_create(app_ui *ui, GtkWidget *overview);
void stage_destroy(app_ui *ui);

/* For a new document: the whole map, or its start if it is large. */
void stage_show_map(app_ui *ui);
void stage_refresh(app_ui *ui);

static inline void stage_take_focus(app_ui *ui)
{
    gtk_widget_grab_focus(ui->stage->widget);
}

static inline kilim_view *stage_view(const app_ui *ui)
{
    return ui->stage->viewport.view;
}

/* Frame pixels for each of the window's units. */
static inline int stage_scale(const app_ui *ui)
{
    return gtk_widget_get_scale_factor(ui->stage->widget);
}

/* Call it after moving the view. */
void stage_camera_moved(app_ui *ui);

/* By steps of a ladder of zooms, about the pointer, or the middle if the pointer is elsewhere. */
void stage_zoom_by(app_ui *ui, double steps);
void stage_zoom_to(app_ui *ui, double zoom);
void stage_fit(app_ui *ui);

/* Clockwise, about the middle. The map stays as it is. */
void stage_turn(app_ui *ui, int quarters);

/* In stage_input.c. */
void stage_connect_input(app_ui *ui);
void stage_start_ticking(app_ui *ui);

#endif
