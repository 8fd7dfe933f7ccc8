/* The stage's window in a browser. The page supplies the canvas and the input, through page.js.
 *
 * A browser shows nothing until a program returns to it, and the examples have loops that never return. Emscripten's
 * Asyncify joins the two: page_read puts the call stack aside, and takes it up again at the next frame. */
#include "stage/window.h"

#include <stdio.h>
#include <stdlib.h>

#define LONGEST_FRAME 0.1 /* seconds; after a stall, nothing leaps */

/* page.js fills this in as an array. */
typedef struct page_input {
    double seconds, arrows_x, arrows_y, space, key, clicked, cursor_x, cursor_y;
} page_input;

void page_show(const void *rgba, int width, int height, const char *title);
void page_read(page_input *input);

static struct {
    kilim_view *view;
    kilim_pixels frame;
} the;

void window_open(kilim_view *view, bool on_gpu)
{
    (void)on_gpu; /* a page passes no flags */
    the.view = view;
    if (the.frame.data) return;
    int width = kilim_view_get_info(view)->width, height = kilim_view_get_info(view)->height;
    the.frame = (kilim_pixels){calloc((size_t)height, (size_t)width * 4), width, height, width * 4, KILIM_PIXELS_RGBA};
    if (the.frame.data) return;
    fputs("cannot show a window: out of memory\n", stderr);
    exit(1);
}

void window_show(const char *title)
{
    MUST(kilim_view_draw(the.view, &the.frame, trouble));
    page_show(the.frame.data, the.frame.width, the.frame.height, title);
}

/* The player quits by leaving the page. */
bool window_read(stage_input *input)
{
    page_input page;
    page_read(&page);
    *input = (stage_input){.seconds = page.seconds < LONGEST_FRAME ? page.seconds : LONGEST_FRAME,
                           .arrows = {page.arrows_x, page.arrows_y},
                           .space = page.space != 0,
                           .key = (int)page.key,
                           .clicked = page.clicked != 0,
                           .cursor = {(int)page.cursor_x, (int)page.cursor_y}};
    return true;
}

void window_close(void)
{
    free(the.frame.data);
}
