/* All commands: one table of their menus, their keys and when they can be used. */
#ifndef APPS_EDIT_PANELS_COMMANDS_H
#define APPS_EDIT_PANELS_COMMANDS_H

#include "edit/panels/ui.h"

typedef enum app_need {
    NOTHING,
    A_FILE,
    A_PAST,
    A_FUTURE,
    A_SELECTION,
    A_COPY,
    SOME_OBJECTS,
    A_LAYER,
    A_TILESET,
    AN_EDGE,
    ROOM_FOR_LAND,
    SOME_LAND
} app_need;

/* A row with no name starts a section; with a label too, a menu. */
typedef struct app_command {
    const char *name, *label;
    const char *keys; /* with | between alternatives */
    /* It has one of these five. The first two need the window, and the next two do not. */
    void (*run)(app_ui *ui);
    void (*run_with)(app_ui *ui, int value);
    void (*edit)(app_editor *editor);
    void (*edit_with)(app_editor *editor, int value);
    size_t toggle; /* the offset of the bool in app_ui that it toggles, or 0. With `edit`, that does so */
    int value;
    app_need needs;
    bool is_passive; /* it leaves a stroke or a walk going, or ends that itself */
} app_command;

extern const app_command COMMANDS[];
extern const size_t COMMAND_COUNT;

bool need_is_met(const app_ui *ui, app_need needs);

#endif
