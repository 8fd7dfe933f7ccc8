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

/* Offers what a crashed editor left of the document, or of any document if this one has no file. */
void files_offer_recovery(app_ui *ui);

#endif
