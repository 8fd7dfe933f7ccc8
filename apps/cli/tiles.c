#include "cli/commands.h"
#include "cli/output.h"
#include "cli/overdraw.h"
#include "cli/selection.h"
#include "cli/tiles_folder.h"
#include "cli/tiles_page.h"
#include "cli/words.h"
#include "common/load_flags.h"
#include "common/maps.h"
#include "common/report.h"

#include <math.h>
#include <stdlib.h>

static const char EPILOGUE[] =
    "DIR gets index.html, leaflet/ and Z/X/Y.png. An earlier export there is replaced, and other files stay.\n"
    "Exit status: 0 done, 1 failed, 2 wrong usage.\n"
    "\n"
    "Examples:\n"
    "  kilim tiles overworld.world site\n"
    "  kilim tiles --scale 2 --no-smoothing --hide-shapes game.ldtk site\n";

typedef struct tiles_options {
    kilim_load_options load;
    const char *leaflet;
    double scale;
    int threads;
    bool uncropped, no_smoothing;
    app_selection selection;
} tiles_options;

static bool export_pyramid(const app_pyramid *pyramid, const char *leaflet, const char *folder)
{
    app_progress progress = progress_begin("Cutting tiles", 1);
    g_autoptr(GError) error = NULL;
    app_export export;
    int count = 0;
    bool done = export_begin(&export, folder, pyramid->map, &error) &&
                write_page(pyramid, leaflet, export.draft, &error) &&
                pyramid_write(pyramid, export.draft, &progress, &count, &error) && export_commit(&export, &error);
    export_end(&export);
    progress_end(&progress);
    if (error && !progress_is_stopped()) report("%s", error->message);
    if (done)
        print_line("%s/index.html: %d tile%s, z 0 to %d", folder, count, plural((size_t)count),
                   pyramid_last_z(pyramid));
    return done;
}

static bool export_map(const tiles_options *options, const char *location, const char *folder)
{
    kilim_error error;
    kilim_map *map = load_map(location, &options->load, &error);
    if (!map) return false;
    selection_apply(&options->selection, map);
    app_pyramid pyramid = {map, options->uncropped ? kilim_map_get_bounds(map, KILIM_BOUNDS_ART) : picture_of(map),
                           options->scale, options->no_smoothing ? KILIM_FILTER_NEAREST : KILIM_FILTER_BILINEAR,
                           options->threads};
    bool is_empty = fmin(pyramid.bounds.width, pyramid.bounds.height) <= 0;
    if (is_empty) report("%s: the map has no size, so there is nothing to draw", location);
    double pixels = pyramid.bounds.width * pyramid.bounds.height * options->scale * options->scale;
    bool done = !is_empty && check_overdraw(map, &options->load.limits, pyramid.bounds, pixels) &&
                export_pyramid(&pyramid, options->leaflet, folder);
    kilim_map_destroy(map);
    return done;
}

int tiles_command(int argc, char **argv)
{
    tiles_options options = {.leaflet = KILIM_LEAFLET_DIR, .scale = 1, .threads = (int)g_get_num_processors()};
    app_selection *selection = &options.selection;
    const app_flag flags[] = {
        LEVEL_FLAG(&options.load.level),
        {"scale", 's', "F", &FLAG_POSITIVE, &options.scale, "the scale of the sharpest tiles (default 1)"},
        {"no-smoothing", 0, NULL, &FLAG_SWITCH, &options.no_smoothing,
         "draw those by the nearest pixel, for pixel art"},
        {"uncropped", 0, NULL, &FLAG_SWITCH, &options.uncropped, "keep tall tiles and objects whole"},
        {"hide-layer", 0, "NAME", &FLAG_NAME, &selection->layers.hidden, "leave out this layer or group"},
        {"show-layer", 0, "NAME", &FLAG_NAME, &selection->layers.shown, "draw only this layer or group"},
        {"hide-shapes", 0, NULL, &FLAG_SWITCH, &selection->hide_shapes, "of the objects, draw only tile objects"},
        {"threads", 0, "N", &FLAG_SIZE, &options.threads, "how many work at once (default: one for each processor)"},
        {"leaflet", 0, "DIR", &FLAG_TEXT, &options.leaflet, "where leaflet.js and leaflet.css are"},
        UNTRUSTED_FLAGS(options.load),
    };
    const app_command_syntax syntax = {
        .name = "kilim tiles",
        .operands = "MAP DIR",
        .operand_count = 2,
        .summary = "Cuts a map into a pyramid of tiles, with a page that pans and zooms it offline.",
        .epilogue = EPILOGUE,
        .flags = flags,
        .flag_count = G_N_ELEMENTS(flags),
    };
    int status;
    char **operands = parse_arguments(&syntax, argc, argv, &status);
    if (operands && (options.scale < KILIM_ZOOM_MIN || options.scale > KILIM_ZOOM_MAX))
        status = usage_error(syntax.name, "--scale must be from 1/%.0f to %.0f", 1 / KILIM_ZOOM_MIN, KILIM_ZOOM_MAX);
    else if (operands && is_standard_output(operands[1]))
        status = usage_error(syntax.name, "the tiles need a folder, and cannot go to standard output");
    else if (operands)
        status = export_map(&options, operands[0], operands[1]) ? EXIT_SUCCESS : EXIT_FAILURE;
    selection_clear(selection);
    return status;
}
