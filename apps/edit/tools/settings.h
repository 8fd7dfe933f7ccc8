/* What the property panel is about, and its built-in values: those of the selected objects, a layer or the map. */
#ifndef APPS_EDIT_TOOLS_SETTINGS_H
#define APPS_EDIT_TOOLS_SETTINGS_H

#include "edit/tools/editor.h"

/* Each names the member of app_value that holds it. */
typedef enum app_field_type {
    FIELD_TEXT,    /* text, on one line */
    FIELD_LINES,   /* text */
    FIELD_FILE,    /* text: an absolute path, a URL, or empty */
    FIELD_NUMBER,  /* number */
    FIELD_INTEGER, /* integer */
    FIELD_OBJECT,  /* integer: an id, or 0 */
    FIELD_FLAG,    /* flag */
    FIELD_CHOICE,  /* choice: an enum */
    FIELD_COLOR,   /* color: all zero for none */
    FIELD_TILE     /* tile: a flat one, or 0 */
} app_field_type;

typedef union app_value {
    const char *text;
    double number;
    int64_t integer;
    bool flag;
    unsigned choice;
    kilim_color color;
    kilim_cell tile;
} app_value;

bool values_are_equal(app_field_type type, app_value a, app_value b);

typedef struct app_setting {
    const char *label; /* empty for one that shares the row of the one before; NULL at the end of a list */
    app_field_type type;
    size_t offset;                                                         /* of its value, in a struct of settings.c */
    const char *const *choices;                                            /* for a flag, the first is its caption */
    bool (*applies)(const app_editor *editor, kilim_property_owner owner); /* NULL for always */
} app_setting;

/* The selected objects; else the current layer, or the map. The caller unrefs this array of kilim_property_owner. */
GArray *inspected_owners(const app_editor *editor);

const app_setting *settings_list(const app_editor *editor);

/* How many values the inspected owners have for it: 0 where it applies to none, 1 where they agree, and else 2. */
int setting_get(const app_editor *editor, const app_setting *setting, app_value *value);

/* For all of them, as one step. */
void setting_change(app_editor *editor, const app_setting *setting, app_value value);

/* The same for the property at a path (document/properties.h) of any owners. NULL removes it. */
void property_change(app_editor *editor, const GArray *owners, char *const *path, const kilim_property *value);

#endif
