/* The dialog that says where heights belong, after another editor has resized their map. */
#ifndef APPS_EDIT_PANELS_HEIGHTS_FORM_H
#define APPS_EDIT_PANELS_HEIGHTS_FORM_H

#include "edit/panels/ui.h"

/* Shows each position on the map as it is typed. */
void heights_place(app_ui *ui);

/* The same, if loading had to guess where they belong. */
void heights_offer_placing(app_ui *ui);

#endif
