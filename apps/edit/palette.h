/* The tiles of one tileset, from which a click or a drag makes the brush. */
#ifndef APPS_EDIT_PALETTE_H
#define APPS_EDIT_PALETTE_H

#include "edit/editor.h"

GtkWidget *palette_create(app_editor *editor);
void palette_destroy(app_editor *editor);
void palette_refresh(app_editor *editor);

/* Makes its first tile the brush. */
void palette_start_with(app_editor *editor, const kilim_tileset *tileset);

/* Turns to the brush's first tile. */
void palette_reveal_brush(app_editor *editor);

#endif
