/* The tiles of one tileset, from which a click or a drag makes the brush. */
#ifndef APPS_EDIT_PANELS_PALETTE_H
#define APPS_EDIT_PANELS_PALETTE_H

#include "edit/panels/ui.h"

GtkWidget *palette_create(app_ui *ui);
void palette_destroy(app_ui *ui);
void palette_refresh(app_ui *ui);

/* Makes its first tile the brush. */
void palette_start_with(app_ui *ui, const kilim_tileset *tileset);

#endif
