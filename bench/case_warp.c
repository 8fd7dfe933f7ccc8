/* What a roll and the warps add to a scrolling frame. */
#include "bench/cases.h"
#include "bench/must.h"

typedef enum effect {
    ROLL,
    RIPPLE,
    FLOOR
} effect;

typedef struct warped_take {
    bench_take take;
    effect effect;
} warped_take;

static void begin(void *user)
{
    warped_take *w = user;
    start_take(&w->take);
    draw_take(&w->take, 0);
}

/* The camera turns, and the lowest layer ripples, a little further in each frame. */
static void run(void *user, int frame)
{
    warped_take *w = user;
    kilim_view *view = w->take.view;
    const kilim_ripple ripple = {.amplitude = {3, 1}};
    const kilim_perspective floor = {.horizon = 0.25, .heading = 30 + frame, .fade = 0.3};
    kilim_error error;
    if (w->effect == ROLL) kilim_view_set_roll(view, 30 + frame / 4.0);
    if (w->effect == FLOOR) must(kilim_view_set_perspective(view, NULL, &floor, &error), error.message);
    if (w->effect == RIPPLE) {
        must(kilim_view_set_ripple(view, kilim_map_layer_at(w->take.shot.map, 0), &ripple, &error), error.message);
        kilim_view_set_time(view, frame / 60.0);
    }
    draw_take(&w->take, frame + 1);
}

void measure_warp(const bench_job *job)
{
    static const char *const names[] = {"rolling", "ripples", "a floor in perspective, zoom 4"};
    for (int i = 0; i < 6; i++) {
        warped_take warped = {{.shot = plain_shot(job)}, (effect)(i / 2)};
        bench_take cold = warped.take;
        cold.shot.cold = true;
        warped.take.shot.step = (kilim_point){3, 1};
        warped.take.shot.zoom = warped.effect == FLOOR ? 4 : 1;
        warped.take.shot.desc.filter = i % 2 ? KILIM_FILTER_BILINEAR : KILIM_FILTER_NEAREST;
        bench_runner runners[] = {{"Kilim", begin, .run = run, .user = &warped, .frames = COLD_FRAMES},
                                  kilim_runner("a plain cold frame", &cold, COLD_FRAMES)};
        race(runners, G_N_ELEMENTS(runners), job->rounds);
        add_race(job->table, table_text(job->table, "%s, %s", names[i / 2], i % 2 ? "bilinear" : "nearest"),
                 &runners[0], &runners[1], AS_MUCH, 0);
        end_take(&warped.take);
        end_take(&cold);
    }
}
