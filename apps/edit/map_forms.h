/* The dialogs that make a map, resize it, and give it tilesets. */
#ifndef APPS_EDIT_MAP_FORMS_H
#define APPS_EDIT_MAP_FORMS_H

#include "edit/editor.h"

/* What a new map starts as, without a question. */
extern const kilim_map_desc FIRST_MAP;

/* False if the user cancels. */
bool ask_for_new_map(app_editor *editor, kilim_map_desc *desc, bool *side_on);

void map_resize(app_editor *editor);
void map_add_tileset(app_editor *editor);

#endif
