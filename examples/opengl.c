/* Kilim in a game that draws with OpenGL, in an SDL window. The game draws a square of its own between two layers, so
 * that it passes over the grass and under the trees. The arrow keys move it. */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <SDL_opengl.h>
#include <kilim/gl.h>
#include <kilim/kilim.h>
#include <stdio.h>
#include <stdlib.h>

#define SPEED 200.0 /* pixels a second */

static void require(bool succeeded, const char *cause)
{
    if (succeeded) return;
    fprintf(stderr, "%s\n", cause ? cause : SDL_GetError());
    exit(1);
}

/* The game's own drawing. A real one has shaders and meshes here, and Kilim leaves their state alone. */
static void draw_square(kilim_point middle, int frame_height)
{
    glEnable(GL_SCISSOR_TEST);
    glScissor((int)middle.x - 20, frame_height - (int)middle.y - 20, 40, 40);
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

static bool keeps_running(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) return false;
    return true;
}

static void play(SDL_Window *window, kilim_map *map, kilim_view *view, kilim_gl *gl)
{
    const kilim_layer *trees = kilim_map_find_layer(map, "houses and woods");
    kilim_point hero = {912, 750}; /* partly under the fountain */
    kilim_error error;
    for (double then = 0; keeps_running(); SDL_GL_SwapWindow(window)) {
        double now = SDL_GetTicks() / 1000.0, step = SPEED * SDL_min(now - then, 0.1);
        const Uint8 *held = SDL_GetKeyboardState(NULL);
        hero.x += step * (held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]);
        hero.y += step * (held[SDL_SCANCODE_DOWN] - held[SDL_SCANCODE_UP]);
        then = now;

        int width, height; /* in pixels, of which a high-DPI window has more than its size says */
        SDL_GL_GetDrawableSize(window, &width, &height);
        glViewport(0, 0, width, height);
        kilim_view_resize(view, width, height);
        kilim_view_center_on(view, hero.x, hero.y);
        kilim_view_set_time(view, now);

        kilim_view_set_layer_range(view, NULL, trees);
        require(kilim_gl_draw(gl, &error), error.message);
        draw_square(kilim_view_map_to_frame(view, hero), height);
        kilim_view_set_layer_range(view, trees, NULL);
        require(kilim_gl_draw(gl, &error), error.message);
    }
}

int main(void)
{
    require(SDL_Init(SDL_INIT_VIDEO) == 0, NULL);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_Window *window = SDL_CreateWindow("OpenGL: arrow keys", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 640,
                                          480, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    require(window && SDL_GL_CreateContext(window), NULL);
    SDL_GL_SetSwapInterval(1);

    kilim_error error;
    kilim_map *map = kilim_map_load(ASSETS "village.tmx", NULL, &error);
    kilim_view *view = map ? kilim_view_create(map, &(kilim_view_desc){.width = 640, .height = 480}, &error) : NULL;
    kilim_gl *gl =
        view ? kilim_gl_create(view, &(kilim_gl_desc){.get_proc_address = SDL_GL_GetProcAddress}, &error) : NULL;
    require(gl, error.message);
    kilim_view_clamp_to(view, kilim_map_get_bounds(map, KILIM_BOUNDS_GRID));
    play(window, map, view, gl);

    kilim_gl_destroy(gl);
    kilim_view_destroy(view);
    kilim_map_destroy(map);
    SDL_Quit();
    return 0;
}
