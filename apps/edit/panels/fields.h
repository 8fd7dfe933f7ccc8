/* A widget for one value of any plain type, which says when the user has entered another. */
#ifndef APPS_EDIT_PANELS_FIELDS_H
#define APPS_EDIT_PANELS_FIELDS_H

#include <gtk/gtk.h>

typedef enum app_field_type {
    FIELD_TEXT,    /* const char * */
    FIELD_NUMBER,  /* double */
    FIELD_INTEGER, /* int64_t */
    FIELD_FLAG,    /* bool */
    FIELD_CHOICE,  /* an enum */
    FIELD_COLOR    /* kilim_color, as #RRGGBB or #AARRGGBB, or empty for all zero */
} app_field_type;

typedef void app_field_handler(GtkWidget *field, void *user);

/* `choices` ends with NULL. The handler is called as a value is chosen, at Enter, and on leaving text that was changed.
 */
GtkWidget *field_create(app_field_type type, const char *const *choices, app_field_handler *handler, void *user);

/* Whether the widget, which may be NULL, is in a field whose text is typed but not yet entered. */
bool field_is_being_typed(GtkWidget *widget);

/* Leaves text alone that the user is typing. */
void field_show(GtkWidget *field, const void *value);

/* False, with what was expected, for text that is no such value. Text is the widget's. */
bool field_read(GtkWidget *field, void *value, const char **expected);

#endif
