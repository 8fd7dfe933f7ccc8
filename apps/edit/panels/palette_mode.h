/* A mode of the palette: what the pointer does to its tiles, what is drawn over them, and the pane below them. */
#ifndef APPS_EDIT_PANELS_PALETTE_MODE_H
#define APPS_EDIT_PANELS_PALETTE_MODE_H

#include "edit/panels/sheet.h"

typedef struct app_palette_mode app_palette_mode;

/* Any function may be NULL. */
struct app_palette_mode {
    const char *name, *hint;
    const char *icon; /* see icons.h */
    const char *flag; /* the bool property that it marks, if any */
    kilim_color color;

    /* With it, a drag is one step, and chooses no tiles. `mark` is the mode's to keep until the release. */
    bool (*edit)(app_ui *ui, const app_palette_mode *mode, const app_sheet_touch *touch, int *mark);
    void (*click_secondary)(app_editor *editor, const kilim_tile *tile);
    void (*decorate)(app_ui *ui, const app_palette_mode *mode, cairo_t *cairo, const kilim_tile *tile, kilim_rect box);

    GtkWidget *(*create_pane)(app_ui *ui);
    void (*refresh_pane)(app_ui *ui, GtkWidget *pane, const kilim_tileset *shown);
};

extern const app_palette_mode MODE_SOLID, MODE_ONE_WAY, MODE_OPAQUE;
extern const app_palette_mode MODE_SHAPES, MODE_ANIMATION, MODE_TERRAINS, MODE_PROPERTIES;

/* In shape_mode.c: draws a tile's collision shapes, in its own pixels, one of which is `scale` units. */
void draw_tile_shapes(cairo_t *cairo, const kilim_tile *tile, double scale, size_t left_out);

#endif
