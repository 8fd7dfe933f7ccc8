#include "bench/race.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>

double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static int compare(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

/* `times` holds all rounds of one frame, then those of the next. */
static void run_round(const bench_runner *runner, double *times, int round, int rounds)
{
    if (runner->begin) runner->begin(runner->user);
    for (int frame = 0; frame < runner->frames; frame++) {
        if (runner->prepare) runner->prepare(runner->user, frame);
        double start = now();
        runner->run(runner->user, frame);
        times[frame * rounds + round] = now() - start;
    }
}

void race(bench_runner *runners, size_t count, int rounds)
{
    g_autoptr(GPtrArray) times = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < count; i++) g_ptr_array_add(times, g_new0(double, (size_t)(runners[i].frames * rounds)));
    for (int round = 0; round < rounds; round++)
        for (size_t i = 0; i < count; i++) run_round(&runners[i], times->pdata[i], round, rounds);

    for (size_t i = 0; i < count; i++) {
        bench_runner *runner = &runners[i];
        double *own = times->pdata[i];
        runner->slowest = 0;
        for (int frame = 0; frame < runner->frames; frame++)
            runner->slowest = fmax(runner->slowest, median(own + frame * rounds, rounds));
        runner->median = median(own, runner->frames * rounds);
    }
}
