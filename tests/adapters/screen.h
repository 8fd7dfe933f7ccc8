/* A real window, and one view that is drawn both into it and in software. All fail the test where they cannot work. */
#ifndef KL_ADAPTERS_SCREEN_H
#define KL_ADAPTERS_SCREEN_H

#include "support/built_maps.h"
#include <kilim/sdl.h>

#if KILIM_SDL_MAJOR == 3
#include <SDL3/SDL.h>
#else
#include <SDL.h>
#define SDL_SetRenderViewport SDL_RenderSetViewport
#define SDL_GetRenderViewport SDL_RenderGetViewport
#endif

enum {
    SCREEN_WIDTH = 320,
    SCREEN_HEIGHT = 240,
    SCREEN_PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT
};

extern SDL_Renderer *renderer;

/* For cmocka_run_group_tests. */
int open_screen(void **state);
int close_screen(void **state);

typedef struct showing {
    kilim_map *map;
    kilim_view *view;
    kilim_sdl *sdl;
    const kilim_sdl_info *info;
} showing;

/* Takes the map over. */
showing show(kilim_map *map, const kilim_sdl_desc *desc);
showing show_view(kilim_map *map, kilim_view_desc view,
                  const kilim_sdl_desc *desc); /* of the screen's size, if it has none */
void stop_showing(showing *shown);

/* The frame's pixels, until the next call. */
const kilim_color *read_screen(void);
const kilim_color *draw_on_gpu(const showing *shown);
const kilim_color *draw_in_software(const showing *shown);

/* The share of the pixels in which the two differ by more than `tolerance` in a colour. */
double share_unlike(const showing *shown, int tolerance);
double share_apart(const kilim_color *a, const kilim_color *b, int tolerance);

/* With SDL itself, as a game would. */
void fill_top_rows(int count, kilim_color color);

kilim_image *paint_image(kilim_map *map, int width, int height, kilim_color (*color_at)(int x, int y));

#endif
