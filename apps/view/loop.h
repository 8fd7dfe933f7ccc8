/* The viewer's frames, one after another. */
#ifndef APPS_VIEW_LOOP_H
#define APPS_VIEW_LOOP_H

#include "view/viewer.h"

#include <SDL.h>

/* Shows the open document until the user quits. False after saying what failed. */
bool run_viewer(app_viewer *viewer, SDL_Window *window);

#endif
