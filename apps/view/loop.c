#include "view/loop.h"

#include "view/input.h"
#include "view/overlay.h"
#include "view/presenter.h"
#include "view/title.h"

#include <math.h>

/* In seconds. */
#define SHORTEST_FRAME (1 / 250.0) /* where the display does not set the pace */
#define RESTING_FRAME (1 / 30.0)   /* enough for animated tiles; any event ends it early */
#define LONGEST_STEP 0.25          /* after a stall, the camera does not leap */
#define CHORE_PERIOD 0.2           /* of looking at the files, and of renewing the frame time */
#define HINT_TIME 6.0

typedef struct app_loop {
    app_viewer *viewer;
    SDL_Window *window;
    app_presenter *presenter;
    gint64 started;
    double time, chore_time;
    double draw_seconds; /* of all frames since the last chores */
    int frames;
} app_loop;

static double seconds_running(const app_loop *loop)
{
    return (double)(g_get_monotonic_time() - loop->started) / G_USEC_PER_SEC;
}

static kilim_rect map_bounds(const app_viewer *viewer)
{
    return kilim_view_get_bounds(viewer->document.view, KILIM_BOUNDS_LAYERS);
}

static void do_chores(app_loop *loop)
{
    app_viewer *viewer = loop->viewer;
    viewer->reload |= watch_poll(viewer->document.watch);
    viewer->show_hint &= loop->time < HINT_TIME;
    if (loop->frames) viewer->draw_seconds = loop->draw_seconds / loop->frames;
    loop->draw_seconds = 0;
    loop->frames = 0;
    loop->chore_time = loop->time;
}

/* Brings the viewer up to the present. True while the camera moves. */
static bool update(app_loop *loop)
{
    app_viewer *viewer = loop->viewer;
    double before = loop->time;
    loop->time = seconds_running(loop);
    /* The time gone by belongs to the keys as they were, so the events come after it. */
    bool moving = camera_advance(&viewer->camera, wanted_velocity(), fmin(loop->time - before, LONGEST_STEP));
    for (SDL_Event event; SDL_PollEvent(&event); moving = true) {
        if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET)
            presenter_forget_view(loop->presenter);
        handle_event(viewer, &event);
    }
    SDL_GetWindowSize(loop->window, &viewer->width, &viewer->height);

    if (loop->time - loop->chore_time >= CHORE_PERIOD) do_chores(loop);
    if (viewer->reload && document_reload(&viewer->document)) {
        presenter_forget_view(loop->presenter);
        viewer->camera.bounds = map_bounds(viewer);
    }
    viewer->reload = false;
    return moving;
}

static void choose_light(const app_viewer *viewer, kilim_view *view)
{
    kilim_view_show_lights(view, !viewer->unlit);
    kilim_view_set_ambient(view, NULL);
    kilim_view_set_sun(view, NULL);
    if (viewer->has_hour) kilim_view_set_hour(view, viewer->hour);
}

static bool draw(app_loop *loop)
{
    app_viewer *viewer = loop->viewer;
    kilim_view *view = viewer->document.view;
    kilim_view_resize(view, viewer->width, viewer->height);
    kilim_view_set_filter(view, viewer->smooth ? KILIM_FILTER_BILINEAR : KILIM_FILTER_NEAREST);
    kilim_view_set_time(view, loop->time);
    choose_light(viewer, view);
    camera_aim(&viewer->camera, view);

    double seconds = presenter_show(loop->presenter, view, overlay_is_empty(viewer) ? NULL : overlay_paint, viewer);
    if (seconds < 0) { /* the lights may be past their limit, so it tries once more without them */
        viewer->unlit = !viewer->unlit;
        return viewer->unlit;
    }
    loop->draw_seconds += seconds;
    loop->frames++;

    g_autofree char *title = compose_title(viewer);
    if (!g_str_equal(title, SDL_GetWindowTitle(loop->window))) SDL_SetWindowTitle(loop->window, title);
    return true;
}

static int milliseconds_left(const app_loop *loop, double frame_length)
{
    return (int)fmax(1000 * (loop->time + frame_length - seconds_running(loop)), 0);
}

bool run_viewer(app_viewer *viewer, SDL_Window *window)
{
    app_loop loop = {viewer, window, presenter_create(window, viewer->on_gpu), .started = g_get_monotonic_time()};
    viewer->camera = camera_at_rest(map_bounds(viewer));
    viewer->show_hint = true;
    bool working = loop.presenter;
    if (working) viewer->gpu_name = presenter_gpu_name(loop.presenter);
    while (working && !viewer->quit) {
        bool moving = update(&loop);
        if (!(SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED)) working = draw(&loop);
        SDL_Delay((Uint32)milliseconds_left(&loop, SHORTEST_FRAME));
        if (!moving) SDL_WaitEventTimeout(NULL, milliseconds_left(&loop, RESTING_FRAME));
    }
    presenter_destroy(loop.presenter);
    return working;
}
