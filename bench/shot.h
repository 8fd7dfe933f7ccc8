/* A few frames of a map, and Kilim's runner for them. */
#ifndef BENCH_SHOT_H
#define BENCH_SHOT_H

#include "bench/race.h"

#include <kilim/kilim.h>

typedef struct bench_shot {
    kilim_map *map;
    kilim_point middle; /* of the first frame, in map pixels */
    kilim_point step;   /* from one frame to the next, in frame pixels */
    double zoom;
    bool cold;                           /* no frame may reuse the pixels of another */
    kilim_view_desc desc;                /* its size is the frame's */
    const kilim_pixels *frame;           /* that all runners draw into */
    void (*pose)(void *user, int frame); /* optional: changes the map for a frame */
    void *user;
} bench_shot;

/* A shot and a view of it. */
typedef struct bench_take {
    bench_shot shot;
    kilim_view *view;
} bench_take;

/* Gives the take a new view, at the first frame. */
void start_take(bench_take *take);
void end_take(bench_take *take);

/* Sets the camera for a frame. Where the shot poses the map, the clock runs too, at 60 frames a second. */
void pose_take(bench_take *take, int frame);

/* Poses and draws. */
void draw_take(bench_take *take, int frame);

/* Each round has a new view, which draws frame 0 untimed. So the timed ones include the filling of its caches. */
bench_runner kilim_runner(const char *name, bench_take *take, int frames);

/* Copies the second frame into the first. */
bench_runner memcpy_runner(kilim_pixels frames[2]);

#endif
