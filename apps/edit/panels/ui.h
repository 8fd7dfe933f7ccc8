/* The editor's window: the editor itself, and the panels that show it. */
#ifndef APPS_EDIT_PANELS_UI_H
#define APPS_EDIT_PANELS_UI_H

#include "edit/document/recovery.h"
#include "edit/tools/editor.h"

#include <gtk/gtk.h>

typedef struct app_menus {
    GMenuModel *of_canvas, *of_layers, *of_palette, *of_tileset, *add_layer;
    GMenu *recent;
    GtkWidget *popover; /* NULL until one has been shown */
} app_menus;

typedef struct app_ui {
    app_editor editor;
    app_recovery recovery;
    bool shows_animations;
    bool is_closed;
    int dialog_count; /* while one is open, nothing else may touch the document */
    guint refresh;    /* the idle source that is pending */

    GtkWindow *window;
    app_menus menus;
    struct app_guard *guard;
    struct app_frame *frame;
    struct app_status *status;
    struct app_toolbar *toolbar;
    struct app_stage *stage;
    struct app_stage_bar *stage_bar;
    struct app_minimap *minimap;
    struct app_palette *palette;
    struct app_layer_list *layer_list;
    struct app_inspector *inspector;
    GtkWidget *object_list;
    GtkWidget *picking;    /* the field that is to name the next object that is clicked on the map, or NULL */
    struct app_walk *walk; /* NULL while editing */
    const kilim_image *figure;
    GHashTable *art; /* the cairo surface of each image that a panel has shown */
    char *last_art_path;
} app_ui;

/* Ends whatever is under way: a stroke, a walk, typing in a field. */
void ui_settle(app_ui *ui);

#endif
