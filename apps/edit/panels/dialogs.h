/* Modal dialogs. Each returns when it has been answered, so a flow of questions reads from top to bottom. */
#ifndef APPS_EDIT_PANELS_DIALOGS_H
#define APPS_EDIT_PANELS_DIALOGS_H

#include "edit/panels/ui.h"

/* The index of the button that was pressed, with the last as the default. Escape gives 0. `buttons` ends with NULL. */
int ask(app_ui *ui, const char *title, const char *question, const char *detail, const char *const *buttons);
void tell(app_ui *ui, const char *headline, const char *detail);

typedef struct app_file_kind {
    const char *name, *suffixes; /* with spaces between */
} app_file_kind;

extern const app_file_kind MAP_FILES, SAVED_MAP_FILES, PICTURE_FILES, TILESET_FILES, PNG_FILES;

/* The caller frees the path. NULL if the user cancels. A target with none of the kind's suffixes gets the first. */
char *choose_file(app_ui *ui, const char *title, const app_file_kind *kind);
char *choose_target(app_ui *ui, const char *title, const app_file_kind *kind, const char *suggested);

bool confirm_replacing(app_ui *ui, const char *question);

/* Without its folder and suffix, as valid text. The caller frees it. */
char *name_from_path(const char *path);

/* A dialog of labelled fields. The caller runs it, reads them, and destroys its window. */
typedef struct app_form {
    GtkWindow *window;
    GtkGrid *grid;
    int rows;
} app_form;

/* `accept` may be NULL, for one that can only be cancelled. */
app_form form_create(app_ui *ui, const char *title, const char *accept);
GtkWidget *form_add(app_form *form, const char *label, GtkWidget *field);
GtkSpinButton *form_add_number(app_form *form, const char *label, int value, int low, int high);
bool form_run(app_ui *ui, const app_form *form);

/* With what has been typed but not yet entered. */
int number_in(GtkSpinButton *field);

#endif
