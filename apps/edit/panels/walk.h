/* Walk mode: a figure in the scene, moved and drawn as a game would. It leaves the document as it was. */
#ifndef APPS_EDIT_PANELS_WALK_H
#define APPS_EDIT_PANELS_WALK_H

#include "edit/panels/ui.h"

/* At the pointer; else at an object named "spawn"; else in the middle of the view. */
void walk_start(app_ui *ui);

/* Does nothing while editing. */
void walk_stop(app_ui *ui);

void walk_step(app_ui *ui, kilim_point direction, bool jumps, double seconds);

/* Where its feet are. */
kilim_point walk_position(const app_ui *ui);

#endif
