/* The cases. Each measures one scene, and adds its rows to the table. */
#ifndef BENCH_CASES_H
#define BENCH_CASES_H

#include "bench/scene.h"
#include "bench/shot.h"
#include "bench/table.h"

typedef struct bench_job {
    bench_table *table;
    const bench_scene *scene; /* NULL for a case that makes its own map */
    kilim_pixels *frames;     /* two full frames: the first to draw into, and a spare */
    const char *folder;       /* for files that go when the run ends */
    int rounds;
    bool quick;
    const GPtrArray *path_maps; /* the files in Moving AI's format that were named */
} bench_job;

enum {
    COLD_FRAMES = 15, /* in a round */
    MOVING_FRAMES = 180
};

/* The scene at zoom 1, with a still camera. */
static inline bench_shot plain_shot(const bench_job *job)
{
    return (bench_shot){.map = job->scene->map, .middle = job->scene->middle, .zoom = 1, .frame = job->frames};
}

typedef void bench_case(const bench_job *job);

bench_case measure_cold, measure_scrolling, measure_zoom, measure_threads; /* case_frames.c */
bench_case measure_sprites;                                                /* case_sprites.c */
bench_case measure_blend;                                                  /* case_blend.c */
bench_case measure_warp;                                                   /* case_warp.c */
bench_case measure_lights;                                                 /* case_light.c */
bench_case measure_far, measure_size;                                      /* case_scale.c */
bench_case measure_export, measure_huge_export, measure_load;              /* case_processes.c */
bench_case measure_adapter;                                                /* case_adapter.c */
bench_case measure_gl;                                                     /* case_gl.c */
bench_case measure_land, measure_boxes;                                    /* case_land.c */
bench_case measure_dig;                                                    /* case_dig.c */
bench_case measure_automap;                                                /* case_automap.c */
bench_case measure_paths;                                                  /* case_paths.c */
bench_case measure_sight, measure_fog;                                     /* case_sight.c */
bench_case measure_crowd;                                                  /* case_crowd.c */
bench_case measure_maps;                                                   /* case_maps.c */
bench_case measure_stream;                                                 /* case_stream.c */

/* case_frames.c: the row for a runner's slowest frame, against a cold one. */
void add_hitch(bench_table *table, const char *label, const bench_runner *moving, const bench_runner *cold);

/* case_frames.c: a fault unless the take, run up to `frame`, gives what a new view does there. */
void check_take(const bench_job *job, bench_take *take, int frame);

#endif
