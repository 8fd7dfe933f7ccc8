/* The stage's window: by SDL2 in window.c, and in a browser by web/window.c. Whatever fails ends the program. */
#ifndef EXAMPLES_WINDOW_H
#define EXAMPLES_WINDOW_H

#include "stage/stage.h"

/* Opens it the first time; later calls only change the view. */
void window_open(kilim_view *view, bool on_gpu);

void window_show(const char *title);

/* False once the player has quit. */
bool window_read(stage_input *input);

void window_close(void);

#endif
