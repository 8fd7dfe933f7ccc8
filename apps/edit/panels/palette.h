/* The tiles of one tileset: to choose the brush from, or in other modes to edit. */
#ifndef APPS_EDIT_PANELS_PALETTE_H
#define APPS_EDIT_PANELS_PALETTE_H

#include "edit/panels/ui.h"

GtkWidget *palette_create(app_ui *ui);
void palette_destroy(app_ui *ui);
void palette_refresh(app_ui *ui);

/* The one that it shows, or NULL. */
const kilim_tileset *palette_tileset(const app_ui *ui);

/* Makes its first tile the brush. */
void palette_start_with(app_ui *ui, const kilim_tileset *tileset);

typedef enum app_mode_number {
    CHOOSING_TILES,
    MARKING_SOLID,
    MARKING_ONE_WAY,
    MARKING_OPAQUE,
    EDITING_SHAPES,
    EDITING_ANIMATION,
    EDITING_TERRAINS,
    EDITING_PROPERTIES
} app_mode_number;

/* Takes an app_mode_number, and brings the palette to the front. */
void palette_set_mode(app_ui *ui, int mode);

/* Goes back to choosing tiles. */
void palette_stop_editing(app_ui *ui);

/* Whether its mode has a pane, which wants the room of the overview. */
bool palette_has_pane(const app_ui *ui);

void palette_zoom_by(app_ui *ui, int steps);

#endif
