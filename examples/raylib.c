/* Kilim in a raylib game. raylib draws a ball between two layers, so that it passes over the grass and under the
 * trees, and text over all. The arrow keys move the ball. */
#include <kilim/gl.h>
#include <kilim/kilim.h>
#include <raylib.h>
#include <rlgl.h>
#include <stdio.h>

#define SPEED 200.0 /* pixels a second */

/* raylib collects what it is given, so that has to reach OpenGL before the layers that go over it. */
static bool draw_layers(kilim_gl *gl, kilim_view *view, const kilim_layer *first, const kilim_layer *end,
                        kilim_error *error)
{
    rlDrawRenderBatchActive();
    kilim_view_set_layer_range(view, first, end);
    return kilim_gl_draw(gl, error);
}

static bool play(kilim_map *map, kilim_view *view, kilim_gl *gl, kilim_error *error)
{
    const kilim_layer *trees = kilim_map_find_layer(map, "houses and woods");
    kilim_point hero = {912, 750}; /* partly under the fountain */
    kilim_view_clamp_to(view, kilim_map_get_bounds(map, KILIM_BOUNDS_GRID));
    while (!WindowShouldClose()) {
        hero.x += SPEED * GetFrameTime() * (IsKeyDown(KEY_RIGHT) - IsKeyDown(KEY_LEFT));
        hero.y += SPEED * GetFrameTime() * (IsKeyDown(KEY_DOWN) - IsKeyDown(KEY_UP));
        kilim_view_resize(view, GetScreenWidth(), GetScreenHeight());
        kilim_view_center_on(view, hero.x, hero.y);
        kilim_view_set_time(view, GetTime());

        BeginDrawing();
        if (!draw_layers(gl, view, NULL, trees, error)) return false;
        kilim_point ball = kilim_view_map_to_frame(view, hero);
        DrawCircle((int)ball.x, (int)ball.y, 20, MAGENTA);
        if (!draw_layers(gl, view, trees, NULL, error)) return false;
        DrawFPS(10, 10);
        EndDrawing();
    }
    return true;
}

int main(void)
{
    SetTraceLogLevel(LOG_WARNING);
    SetConfigFlags(FLAG_WINDOW_RESIZABLE | FLAG_VSYNC_HINT);
    InitWindow(640, 480, "raylib: arrow keys");
    if (!IsWindowReady()) return 1;

    kilim_error error;
    kilim_map *map = kilim_map_load(ASSETS "village.tmx", NULL, &error);
    kilim_view *view = map ? kilim_view_create(map, &(kilim_view_desc){.width = 640, .height = 480}, &error) : NULL;
    kilim_gl *gl = view ? kilim_gl_create(view, &(kilim_gl_desc){.get_proc_address = rlGetProcAddress}, &error) : NULL;
    bool played = gl && play(map, view, gl, &error);
    if (!played) fprintf(stderr, "%s\n", error.message);

    kilim_gl_destroy(gl);
    kilim_view_destroy(view);
    kilim_map_destroy(map);
    CloseWindow();
    return played ? 0 : 1;
}
