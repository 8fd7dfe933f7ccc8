/* All commands: one table of their menus, their keys and when they can be used. */
#ifndef APPS_EDIT_COMMANDS_H
#define APPS_EDIT_COMMANDS_H

#include "edit/editor.h"

typedef enum app_need {
    NOTHING,
    A_FILE,
    A_PAST,
    A_FUTURE,
    A_SELECTION,
    A_COPY,
    SOME_OBJECTS,
    A_LAYER,
    AN_EDGE
} app_need;

/* A row with no name starts a section; with a label too, a menu. */
typedef struct app_command {
    const char *name, *label;
    const char *keys; /* with | between alternatives */
    void (*run)(app_editor *editor);
    void (*run_with)(app_editor *editor, int value);
    size_t toggle; /* the offset of the editor's bool that it toggles, or 0 */
    int value;
    app_need needs;
    bool is_passive; /* it leaves a stroke or a walk going, or ends that itself */
} app_command;

extern const app_command COMMANDS[];
extern const size_t COMMAND_COUNT;

bool need_is_met(const app_editor *editor, app_need needs);

#endif
