/* The dialogs that make a map, resize it, and give it layers and rules. */
#ifndef APPS_EDIT_PANELS_MAP_FORMS_H
#define APPS_EDIT_PANELS_MAP_FORMS_H

#include "edit/panels/ui.h"

/* What a new map starts as, without a question. */
extern const kilim_map_desc FIRST_MAP;

/* False if the user cancels. */
bool ask_for_new_map(app_ui *ui, kilim_map_desc *desc, bool *side_on);

void map_resize(app_ui *ui);
void map_choose_rules(app_ui *ui);

/* Takes a kilim_layer_kind. An image layer asks for its picture. */
void map_add_layer(app_ui *ui, int kind);

#endif
