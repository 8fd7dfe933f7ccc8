/* The command line of `kilim render`. */
#ifndef APPS_CLI_RENDER_OPTIONS_H
#define APPS_CLI_RENDER_OPTIONS_H

#include "cli/selection.h"

typedef struct app_background {
    bool from_map;
    kilim_color color;
} app_background;

typedef struct app_render_options {
    const char *map, *output;
    kilim_load_options load;
    const char *suffix; /* the end of `output`, from its dot; empty where it has none */
    double scale;
    double hour;             /* below 0 where not given */
    int tile_size, fit_size; /* 0 where not given */
    kilim_area region;       /* all zero for the whole picture */
    int rotation;            /* in degrees */
    bool is_gif;
    bool uncropped, no_smoothing, lights;
    app_background background;
    app_selection selection;
    int start_ms, frame_ms;
    int frame_count; /* 0 for one picture with no number in its name */
} app_render_options;

/* False where the command should end with `*status`. Either way, the caller clears `options->selection`. */
bool parse_render_options(app_render_options *options, int argc, char **argv, int *status);

#endif
