#include "cli/render_options.h"

#include "cli/output.h"
#include "common/load_flags.h"
#include "common/shapes.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_GIF_FRAMES = 100000
};

static const char EPILOGUE[] =
    "Names ignore case, and their flags can be repeated. Hiding wins over showing.\n"
    "With - as OUT, the PNG goes to standard output.\n"
    "Exit status: 0 done, 1 failed, 2 wrong usage.\n"
    "\n"
    "Examples:\n"
    "  kilim render village.tmx village.png\n"
    "  kilim render --size 256 --hide-shapes overworld.world thumbnail.png\n"
    "  kilim render --scale 3 --no-smoothing --region 600,300,640,480 village.tmx detail.png\n"
    "  kilim render --uncropped --background map --hide-layer collision isometric.tmx poster.png\n"
    "  kilim render --frames 4 --frame-duration 250 village.tmx water.png\n"
    "  kilim render --level Entrance game.ldtk entrance.png\n"
    "  kilim render --size 640 village.tmx village.gif\n";

static bool parse_background(const char *text, void *target)
{
    app_background *background = target;
    *background = (app_background){.from_map = g_str_equal(text, "map")};
    if (background->from_map || g_str_equal(text, "transparent")) return true;

    const char *digits = text + (*text == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (!digits[count] && (count == 6 || count == 8)) {
        unsigned long argb = strtoul(digits, NULL, 16) | (count == 6 ? 0xff000000 : 0);
        background->color =
            (kilim_color){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb, (uint8_t)(argb >> 24)};
        return true;
    }
    return parse_color_name(text, &background->color);
}

static bool parse_quarter_turns(const char *text, void *target)
{
    return FLAG_COUNT.parse(text, target) && *(int *)target % 90 == 0 && *(int *)target < 360;
}

static bool parse_hour(const char *text, void *target)
{
    char *end;
    double hour = *(double *)target = g_ascii_strtod(text, &end);
    return end != text && !*end && hour >= 0 && hour <= 24;
}

static bool ignore_value(G_GNUC_UNUSED const char *text, G_GNUC_UNUSED void *target)
{
    return true;
}

static const app_flag_type FLAG_IGNORED = {ignore_value, "a name"};
static const app_flag_type FLAG_QUARTER_TURNS = {parse_quarter_turns, "0, 90, 180 or 270"};
static const app_flag_type FLAG_HOUR = {parse_hour, "a number from 0 to 24"};
static const app_flag_type FLAG_BACKGROUND = {parse_background, "#RRGGBB, #AARRGGBB, a colour's name or 'map'"};

static const char *suffix_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : path + strlen(path);
}

bool parse_render_options(app_render_options *options, int argc, char **argv, int *status)
{
    *options = (app_render_options){.scale = 1, .hour = -1, .selection.keeps_lights = true, .frame_ms = 100};
    app_selection *selection = &options->selection;
    bool *hide_kind = selection->hide_kind;
    bool anti_aliasing;
    const app_flag flags[] = {
        LEVEL_FLAG(&options->load.level),
        RERUN_RULES_FLAG(&options->load.rerun_rules),
        {"scale", 's', "F", &FLAG_POSITIVE, &options->scale, "scale the picture (default 1)"},
        {"tilesize", 't', "N", &FLAG_SIZE, &options->tile_size, "make each cell N x N pixels; beats --scale"},
        {"size", 0, "N", &FLAG_SIZE, &options->fit_size, "shrink to fit N x N pixels; beats both"},
        {"region", 0, "X,Y,W,H", &FLAG_AREA, &options->region, "write only this part, in output pixels"},
        {"rotate", 0, "DEGREES", &FLAG_QUARTER_TURNS, &options->rotation, "turn an isometric map clockwise"},
        {"uncropped", 0, NULL, &FLAG_SWITCH, &options->uncropped, "keep tall tiles and objects whole"},
        {"lights", 0, NULL, &FLAG_SWITCH, &options->lights, "show the map's kilim:ambient, lights and shadows"},
        {"hour", 0, "H", &FLAG_HOUR, &options->hour, "show its lights, under the sky of this time of day"},
        {"background", 0, "COLOR", &FLAG_BACKGROUND, &options->background, "#RRGGBB, #AARRGGBB, a name, or 'map'"},
        {"no-smoothing", 0, NULL, &FLAG_SWITCH, &options->no_smoothing, "scale by the nearest pixel, for pixel art"},
        {"anti-aliasing", 'a', NULL, &FLAG_SWITCH, &anti_aliasing, "no effect: shapes and text are always smooth"},
        {"platform", 0, "NAME", &FLAG_IGNORED, NULL, "no effect: no display is needed"},
        {"ignore-visibility", 0, NULL, &FLAG_SWITCH, &selection->ignore_visibility, "draw hidden layers too"},
        {"hide-layer", 0, "NAME", &FLAG_NAME, &selection->layers.hidden, "leave out this layer or group"},
        {"show-layer", 0, "NAME", &FLAG_NAME, &selection->layers.shown, "draw only this layer or group"},
        {"hide-tile-layers", 0, NULL, &FLAG_SWITCH, &hide_kind[KILIM_LAYER_TILES], "leave out tile layers"},
        {"hide-object-layers", 0, NULL, &FLAG_SWITCH, &hide_kind[KILIM_LAYER_OBJECTS], "leave out object layers"},
        {"hide-image-layers", 0, NULL, &FLAG_SWITCH, &hide_kind[KILIM_LAYER_IMAGE], "leave out image layers"},
        {"hide-object", 0, "NAME", &FLAG_NAME, &selection->objects.hidden, "leave out objects of this name"},
        {"show-object", 0, "NAME", &FLAG_NAME, &selection->objects.shown, "of the objects, draw only these"},
        {"hide-shapes", 0, NULL, &FLAG_SWITCH, &selection->hide_shapes, "of the objects, draw only tile objects"},
        {"advance-animations", 0, "MS", &FLAG_COUNT, &options->start_ms, "show animated tiles at this time"},
        {"frames", 0, "N", &FLAG_COUNT, &options->frame_count,
         "write N pictures: OUT0.png, OUT1.png, ..., or in one GIF"},
        {"frame-duration", 0, "MS", &FLAG_COUNT, &options->frame_ms, "the time between them (default 100)"},
        UNTRUSTED_FLAGS(options->load),
    };
    const app_command_syntax syntax = {
        .name = "kilim render",
        .operands = "MAP OUT.png",
        .operand_count = 2,
        .summary = "Draws a map or world into a PNG file, as tmxrasterizer does. OUT.gif loops its animations.",
        .epilogue = EPILOGUE,
        .flags = flags,
        .flag_count = G_N_ELEMENTS(flags),
    };
    char **operands = parse_arguments(&syntax, argc, argv, status);
    if (!operands) return false;
    options->map = operands[0];
    options->output = operands[1];
    options->suffix = suffix_of(options->output);

    if (is_standard_output(options->output) && options->frame_count) {
        *status = usage_error(syntax.name, "--frames writes numbered files, and standard output takes one picture");
        return false;
    }

    /* Any other suffix promises another format, or is a second map that a wildcard brought in. */
    options->is_gif = g_ascii_strcasecmp(options->suffix, ".gif") == 0;
    if (options->is_gif && options->frame_count && (options->frame_ms < 20 || options->frame_count > MOST_GIF_FRAMES)) {
        *status = usage_error(syntax.name, "a GIF has at most %d frames, of at least 20 ms", MOST_GIF_FRAMES);
        return false;
    }
    if (options->is_gif || !*options->suffix || g_ascii_strcasecmp(options->suffix, ".png") == 0) return true;
    *status = usage_error(syntax.name, "only PNG and GIF are written, and '%s' ends in neither", options->output);
    return false;
}
