/* What is done to a tileset as a whole, and following the files that it is made of. */
#ifndef APPS_EDIT_TOOLS_TILESET_ACTIONS_H
#define APPS_EDIT_TOOLS_TILESET_ACTIONS_H

#include "edit/tools/editor.h"

bool has_tileset_suffix(const char *path);

typedef struct app_tileset_uses {
    size_t cells, objects;
} app_tileset_uses;

app_tileset_uses tileset_count_uses(const kilim_map *map, const kilim_tileset *tileset);

/* Each of the next three is one step, and gives false with `editor->error` filled. */

/* With the cells and objects that show it. */
bool tileset_remove(app_editor *editor, const kilim_tileset *tileset);

/* `path` is a tileset's file, to take its place, or a picture, to be its sheet. */
bool tileset_relink(app_editor *editor, const kilim_tileset *tileset, const char *path);

/* Saves it there, and has the map refer to that file. */
bool tileset_save_as(app_editor *editor, const kilim_tileset *tileset, const char *path, GString *warnings);

/* Shows a picture that has been saved again. If its size has changed, that is a step. False for a file that is no
 * picture of a tileset or a layer. */
bool follow_picture(app_editor *editor, const char *path);

/* The same for a tileset's file, which is always a step. False also where the tileset has changes of the user's. */
bool follow_tileset(app_editor *editor, const char *path);

#endif
