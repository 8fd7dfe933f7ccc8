/* New, open, save and close, with the questions that keep work from being lost. */
#ifndef APPS_EDIT_PANELS_FILES_H
#define APPS_EDIT_PANELS_FILES_H

#include "edit/panels/ui.h"

/* Takes the document over, in place of the one that the window had. */
void files_show_document(app_ui *ui, app_document document);

void files_new(app_ui *ui);
void files_open(app_ui *ui);
void files_reload(app_ui *ui);

/* True once the map is saved. */
bool files_save(app_ui *ui);
bool files_save_as(app_ui *ui);

/* True if the document may go: it is saved, or the user gives its changes up. */
bool files_confirm_closing(app_ui *ui);

/* Offers what a crashed editor left of the file `of`, or of any document if that is NULL. */
void files_offer_recovery(app_ui *ui, const char *of);

/* Without asking about the document that is open. A world or an LDtk project offers its levels. */
void files_open_path(app_ui *ui, const char *path);

/* Says why a file did not open, and offers any copy of it with unsaved changes. */
void files_explain_failure(app_ui *ui, const char *path, const char *reason);

/* Puts a file, which may be NULL, first in the menu of recent ones, and makes that anew. */
void files_note_recent(app_ui *ui, const char *path);

#endif
