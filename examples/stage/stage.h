/* What every example needs and none is about: a window, the player's input and a clock, or a script in their place.
 *
 *     example-NAME [--gpu]
 *     example-NAME --headless PICTURE.png [STEP...]
 *
 * A step holds inputs for some seconds: right:2, right+space:0.5, tab:0, click@400,300:3, or wait:1. */
#ifndef EXAMPLES_STAGE_H
#define EXAMPLES_STAGE_H

#include <kilim/kilim.h>

/* Pass it to what can fail, and the result to MUST, which ends the program with the error's message. */
extern kilim_error *const trouble;
#define MUST(result) stage_require((result) != 0)
void stage_require(bool succeeded);

typedef struct stage_input {
    double seconds;     /* since the last frame */
    double time;        /* since the first */
    kilim_point arrows; /* each of -1, 0 or 1; WASD counts too */
    bool space;         /* held */
    int key;            /* the character that was pressed since the last frame, or 0 */
    bool clicked;
    kilim_coord cursor;
} stage_input;

/* Shows the view until the player quits. An example may open the stage anew with another view, in the same window. */
void stage_open(int argc, char **argv, const char *title, kilim_view *view);

/* Shows a frame, unless it is the first call, and gives the input for the next. False at the end. */
bool stage_next(stage_input *input);

/* What follows the window's title. A headless run prints the last one. */
#if defined(__MINGW32__) && !defined(__clang__)
__attribute__((format(gnu_printf, 1, 2)))
#elif defined(__GNUC__)
__attribute__((format(printf, 1, 2)))
#endif
void stage_say(const char *format, ...);

/* Call it before the view is destroyed. A headless run saves its picture here. */
void stage_close(void);

#endif
