/* A widget for one value of any plain type, which says when the user has entered another; and rows of such fields. */
#ifndef APPS_EDIT_PANELS_FIELDS_H
#define APPS_EDIT_PANELS_FIELDS_H

#include "edit/panels/ui.h"
#include "edit/tools/settings.h"

typedef void app_field_handler(GtkWidget *field, void *user);

/* `choices` ends with NULL; for a flag it is NULL, or starts with the caption. The handler is called as a value is
 * chosen, at Enter, and on leaving text that was changed. */
GtkWidget *field_create(app_ui *ui, app_field_type type, const char *const *choices, app_field_handler *handler,
                        void *user);

/* Whether the widget, which may be NULL, is in a field whose text is typed but not yet entered. */
bool field_is_being_typed(GtkWidget *widget);

/* Gives it the keys, with all its text selected. */
void field_start_typing(GtkWidget *field);

/* NULL stands for several values that differ. It leaves text alone that the user is typing. */
void field_show(GtkWidget *field, const app_value *value);

/* False, with a complaint, for text that is no such value. Text is the field's, until the next call. */
bool field_read(GtkWidget *field, app_value *value);

/* For an object or a tile: as if the user had chosen it in the field's list. */
void field_choose(GtkWidget *field, int64_t id);

typedef struct app_field_row {
    const char *label, *tooltip; /* without a tooltip, the label is that too */
    GtkWidget *field, *button;   /* either may be NULL */
    int depth;
    bool is_dimmed;
} app_field_row;

GtkWidget *field_rows_create(void);

/* Text that may be long gets the whole width, below its label. Returns the field's box, which has room for more. */
GtkBox *field_rows_add(GtkWidget *rows, app_field_row row);

#endif
