/* New, open, save and close, with the questions that keep work from being lost. */
#ifndef APPS_EDIT_FILES_H
#define APPS_EDIT_FILES_H

#include "edit/editor.h"

void files_new(app_editor *editor);
void files_open(app_editor *editor);
void files_reload(app_editor *editor);

/* True once the map is saved. */
bool files_save(app_editor *editor);
bool files_save_as(app_editor *editor);

/* True if the document may go: it is saved, or the user gives its changes up. */
bool files_confirm_closing(app_editor *editor);

/* Offers what a crashed editor left of the document, or of any document if this one has no file. */
void files_offer_recovery(app_editor *editor);

/* The file's name, as valid text. The caller frees it. */
char *files_display_name(const app_editor *editor);

#endif
