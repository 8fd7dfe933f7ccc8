/* A tileset's tiles in rows, to scroll through and point at. */
#ifndef APPS_EDIT_PANELS_SHEET_H
#define APPS_EDIT_PANELS_SHEET_H

#include "edit/panels/ui.h"

typedef struct app_sheet app_sheet;

/* Where a drag is, and how it began. */
typedef struct app_sheet_touch {
    const kilim_tile *tile; /* NULL beside the tiles */
    kilim_point in_tile;    /* in its pixels */
    kilim_area slots;       /* the columns and rows from the press to here */
    kilim_point in_widget;
    bool is_press, is_secondary, shift, control;
} app_sheet_touch;

typedef struct app_sheet_handlers {
    void (*touch)(app_ui *ui, const app_sheet_touch *touch); /* at the press, and all along the way from there */
    void (*release)(app_ui *ui);
    void (*decorate)(app_ui *ui, cairo_t *cairo, const kilim_tile *tile, kilim_rect box);
} app_sheet_handlers;

/* It is freed with its widget. */
app_sheet *sheet_create(app_ui *ui, app_sheet_handlers handlers);
GtkWidget *sheet_widget(const app_sheet *sheet);

/* Call it after each change. `tileset` may be NULL. */
void sheet_show(app_sheet *sheet, const kilim_tileset *tileset);

/* NULL where there is none. */
const kilim_tile *sheet_tile_in(const app_sheet *sheet, int column, int row);

void sheet_reveal(app_sheet *sheet, const kilim_tile *tile);
void sheet_zoom_by(app_sheet *sheet, double steps);

#endif
