#include "bench/shot.h"

#include "bench/must.h"

#include <string.h>

void start_take(bench_take *take)
{
    end_take(take);
    kilim_view_desc desc = take->shot.desc;
    desc.width = take->shot.frame->width;
    desc.height = take->shot.frame->height;
    kilim_error error;
    take->view = kilim_view_create(take->shot.map, &desc, &error);
    must(take->view, error.message);
    kilim_view_set_background(take->view, (kilim_color){0});
    kilim_view_set_zoom(take->view, take->shot.zoom);
    pose_take(take, 0);
}

void end_take(bench_take *take)
{
    kilim_view_destroy(take->view);
    take->view = NULL;
}

void pose_take(bench_take *take, int frame)
{
    const bench_shot *shot = &take->shot;
    kilim_view_center_on(take->view, shot->middle.x + frame * shot->step.x / shot->zoom,
                         shot->middle.y + frame * shot->step.y / shot->zoom);
    if (shot->cold) kilim_view_invalidate(take->view);
    if (!shot->pose) return;
    kilim_view_set_time(take->view, frame / 60.0);
    shot->pose(shot->user, frame);
}

void draw_take(bench_take *take, int frame)
{
    kilim_error error;
    pose_take(take, frame);
    must(kilim_view_draw(take->view, take->shot.frame, &error), error.message);
}

static void begin_round(void *take)
{
    start_take(take);
    draw_take(take, 0);
}

static void draw_next(void *take, int frame)
{
    draw_take(take, frame + 1);
}

bench_runner kilim_runner(const char *name, bench_take *take, int frames)
{
    return (bench_runner){.name = name, .begin = begin_round, .run = draw_next, .user = take, .frames = frames};
}

static void copy_frame(void *user, int frame)
{
    const kilim_pixels *frames = user;
    (void)frame;
    memcpy(frames[0].data, frames[1].data, (size_t)frames->stride * (size_t)frames->height);
}

bench_runner memcpy_runner(kilim_pixels frames[2])
{
    return (bench_runner){.name = "memcpy", .run = copy_frame, .user = frames, .frames = 32};
}
