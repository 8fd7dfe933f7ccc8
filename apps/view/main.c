/* kilim-view: a map in a window. */
#include "common/arguments.h"
#include "common/report.h"
#include "view/input.h"
#include "view/loop.h"

#include <stdlib.h>

enum {
    WINDOW_WIDTH = 1280,
    WINDOW_HEIGHT = 800
};

/* With no display, SDL falls back on drivers that show nothing, and the program would wait unseen. */
static bool has_display(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return g_getenv("SDL_VIDEODRIVER") || !(g_str_equal(driver, "offscreen") || g_str_equal(driver, "dummy"));
}

static SDL_Window *open_window(bool on_gpu)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return NULL;
    if (!has_display()) {
        SDL_SetError("there is no display");
        return NULL;
    }
    SDL_StopTextInput(); /* or an input method may take the keys */
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0) return NULL;
    int width = MIN(WINDOW_WIDTH, screen.w * 9 / 10), height = MIN(WINDOW_HEIGHT, screen.h * 9 / 10);
    bool has_opengl = on_gpu && SDL_GL_LoadLibrary(NULL) == 0;
    return SDL_CreateWindow("Kilim", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                            SDL_WINDOW_RESIZABLE | (has_opengl ? SDL_WINDOW_OPENGL : 0));
}

static bool show(app_viewer *viewer)
{
    SDL_Window *window = open_window(viewer->on_gpu);
    if (!window) report("cannot open a window: %s. 'kilim render' draws a map without one.", SDL_GetError());
    bool shown = window && run_viewer(viewer, window);
    if (window) SDL_DestroyWindow(window);
    SDL_Quit();
    return shown;
}

int main(int argc, char **argv)
{
    g_set_prgname("kilim-view");
    app_viewer viewer = {0};
    const app_flag flags[] = {
        LEVEL_FLAG(&viewer.document.level),
        {"smooth", 0, NULL, &FLAG_SWITCH, &viewer.smooth, "start with the smooth filter on"},
        {"gpu", 0, NULL, &FLAG_SWITCH, &viewer.on_gpu, "draw on the GPU: with OpenGL, or else with SDL's renderer"},
        {"hide-shapes", 0, NULL, &FLAG_SWITCH, &viewer.document.hide_shapes, "start with shapes and text hidden"},
    };
    g_autofree char *epilogue = g_strdup_printf("Keys:\n%s\n\nExample:\n  kilim-view village.tmx\n", KEY_HELP);
    const app_command_syntax syntax = {
        .name = "kilim-view",
        .operands = "MAP",
        .operand_count = 1,
        .summary = "Shows a map, a world or an LDtk project in a window, and reloads it when its files change.",
        .epilogue = epilogue,
        .flags = flags,
        .flag_count = G_N_ELEMENTS(flags),
    };
    int status;
    char **operands = parse_arguments(&syntax, argc, argv, &status);
    if (!operands) return status;

    bool shown = document_open(&viewer.document, operands[0]) && show(&viewer);
    document_close(&viewer.document);
    return shown ? EXIT_SUCCESS : EXIT_FAILURE;
}
