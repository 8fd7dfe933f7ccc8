#include "stage/script.h"
#include "stage/window.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct {
    kilim_error error;
    kilim_view *view;
    const char *title;
    const char *picture; /* NULL in a window */
    stage_script script;
    char status[256];
    double time;
    bool has_frame;
} the;

kilim_error *const trouble = &the.error;

void stage_require(bool succeeded)
{
    if (succeeded) return;
    fprintf(stderr, "%s\n", the.error.message);
    exit(1);
}

void stage_open(int argc, char **argv, const char *title, kilim_view *view)
{
    bool is_headless = argc >= 3 && strcmp(argv[1], "--headless") == 0;
    bool on_gpu = argc == 2 && strcmp(argv[1], "--gpu") == 0;
    if (argc > 1 && !is_headless && !on_gpu) {
        fprintf(stderr, "%s\nUsage: %s [--gpu | --headless PICTURE.png [STEP...]]\n", title, argv[0]);
        exit(strcmp(argv[1], "--help") == 0 ? 0 : 2);
    }
    the.view = view;
    the.title = title;
    if (!is_headless) {
        window_open(view, on_gpu);
    } else if (!the.picture) {
        the.picture = argv[2];
        /* The game has one frame to place things even with no steps. */
        the.script = (stage_script){.steps = argv + 3, .frames_left = 1};
    }
}

bool stage_next(stage_input *input)
{
    if (!the.picture && the.has_frame) {
        char title[512];
        snprintf(title, sizeof title, "%s%s%s", the.title, *the.status ? " | " : "", the.status);
        window_show(title);
    }
    the.has_frame = true;
    if (!(the.picture ? script_next(&the.script, input) : window_read(input))) return false;
    input->time = the.time += input->seconds;
    kilim_view_set_time(the.view, the.time);
    return true;
}

void stage_say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(the.status, sizeof the.status, format, arguments);
    va_end(arguments);
}

void stage_close(void)
{
    if (!the.picture) {
        window_close();
        return;
    }
    MUST(kilim_view_save_png(the.view, the.picture, NULL, trouble));
    puts(the.status);
}
