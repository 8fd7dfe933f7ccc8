/* Frames of the scene as it is. */
#include "bench/cases.h"
#include "bench/picture.h"
#include "bench/rivals.h"

static void race_cold(const bench_job *job, const char *label, bench_shot shot, double target)
{
    shot.cold = true;
    bench_take take = {.shot = shot};
    bench_runner ours = kilim_runner("Kilim", &take, COLD_FRAMES);
    bench_runner peer = race_rivals(job->table, &shot, &ours, 1, job->rounds);
    add_race(job->table, label, &ours, &peer, AS_FAST, target);
    end_take(&take);
}

void measure_cold(const bench_job *job)
{
    race_cold(job, "cold frame", plain_shot(job), job->scene->kind == KIND_PLAIN ? 1.5 : 2);
}

void measure_zoom(const bench_job *job)
{
    for (int i = 0; i < 4; i++) {
        bench_shot shot = plain_shot(job);
        shot.zoom = i < 2 ? 1.37 : 3;
        shot.desc.filter = i % 2 ? KILIM_FILTER_BILINEAR : KILIM_FILTER_NEAREST;
        race_cold(job, table_text(job->table, "cold, zoom %g, %s", shot.zoom, i % 2 ? "bilinear" : "nearest"), shot, 2);
    }
}

void add_hitch(bench_table *table, const char *label, const bench_runner *moving, const bench_runner *cold)
{
    add_race(table, label, &(bench_runner){.median = moving->slowest}, cold, AS_MUCH, 2);
}

void check_take(const bench_job *job, bench_take *take, int frame)
{
    start_take(take);
    for (int i = 0; i <= frame; i++) draw_take(take, i);
    bench_take fresh = {.shot = take->shot};
    fresh.shot.frame = &job->frames[1];
    start_take(&fresh);
    draw_take(&fresh, frame);
    end_take(&fresh);
    if (!look_alike(fresh.shot.frame, take->shot.frame, EXACTLY))
        add_fault(job->table, "a frame from Kilim's caches differs from a cold one");
}

void measure_scrolling(const bench_job *job)
{
    bench_take scrolling = {.shot = plain_shot(job)}, cold = scrolling;
    scrolling.shot.step = (kilim_point){3, 1};
    cold.shot.cold = true;
    bench_runner runners[] = {kilim_runner("Kilim", &scrolling, MOVING_FRAMES), memcpy_runner(job->frames),
                              kilim_runner("a cold frame", &cold, COLD_FRAMES)};
    race(runners, G_N_ELEMENTS(runners), job->rounds);
    check_take(job, &scrolling, MOVING_FRAMES);
    add_race(job->table, "scrolling", &runners[0], &runners[1], AS_MUCH, 1.5);
    add_hitch(job->table, "scrolling, slowest frame", &runners[0], &runners[2]);
    end_take(&scrolling);
    end_take(&cold);
}

void measure_threads(const bench_job *job)
{
    kilim_pixels frames[2];
    bench_take takes[2];
    for (int i = 0; i < 2; i++) {
        frames[i] = new_frame(2 * FRAME_WIDTH, 2 * FRAME_HEIGHT);
        takes[i] = (bench_take){.shot = plain_shot(job)};
        takes[i].shot.frame = &frames[i];
        takes[i].shot.cold = true;
        takes[i].shot.desc.threads = i + 1;
    }
    bench_runner runners[] = {kilim_runner("one thread", &takes[0], COLD_FRAMES),
                              kilim_runner("two threads", &takes[1], COLD_FRAMES)};
    race(runners, 2, job->rounds);
    if (!look_alike(&frames[0], &frames[1], EXACTLY))
        add_fault(job->table, "two threads draw another picture than one");
    add_race(job->table, "cold, 3840x2160, two threads", &runners[1], &runners[0], AS_FAST, 1.5);
    for (int i = 0; i < 2; i++) {
        end_take(&takes[i]);
        free_frame(&frames[i]);
    }
}
