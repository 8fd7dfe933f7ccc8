/* Two maps side by side, dimmed where they are the same, with outlines around what has changed. */
#ifndef APPS_CLI_DIFF_PICTURE_H
#define APPS_CLI_DIFF_PICTURE_H

#include <kilim/kilim.h>

typedef enum app_side {
    OLD,
    NEW
} app_side;

typedef enum app_change {
    CHANGE_NONE,
    CHANGE_ALTERED,
    CHANGE_ADDED,
    CHANGE_REMOVED
} app_change;

typedef struct app_diff_picture app_diff_picture;

/* Each half fits `size` pixels. One map may be NULL. NULL after saying why. */
app_diff_picture *picture_create(kilim_map *maps[2], int size, const kilim_limits *limits);

/* These take NULL for the picture. `map` is that side's, or a member of it. `layer` may be NULL. */
void mark_cell(app_diff_picture *picture, app_side side, const kilim_map *map, const kilim_layer *layer,
               kilim_coord cell, app_change change);
void mark_object(app_diff_picture *picture, app_side side, const kilim_map *map, const kilim_object *object,
                 app_change change);
void mark_map(app_diff_picture *picture, app_side side, const kilim_map *map, app_change change);
void picture_destroy(app_diff_picture *picture);

/* False after saying why. */
bool picture_save(app_diff_picture *picture, const char *path);

#endif
