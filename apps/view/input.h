/* What keys and the mouse do. */
#ifndef APPS_VIEW_INPUT_H
#define APPS_VIEW_INPUT_H

#include "view/viewer.h"

#include <SDL.h>

/* A line for each: its keys, padded to one column, and what they do. */
extern const char KEY_HELP[];

void handle_event(app_viewer *viewer, const SDL_Event *event);

/* What the keys that are held ask for, in window pixels a second. */
kilim_point wanted_velocity(void);

#endif
