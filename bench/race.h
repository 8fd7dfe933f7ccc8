/* Timing several ways of doing one job. They take turns, so that a change in the machine's speed hits all alike. */
#ifndef BENCH_RACE_H
#define BENCH_RACE_H

#include <stddef.h>

/* In each round a runner begins, and then runs its frames in order. Only `run` is timed. */
typedef struct bench_runner {
    const char *name;
    void (*begin)(void *user);              /* optional */
    void (*prepare)(void *user, int frame); /* optional */
    void (*run)(void *user, int frame);
    void *user;
    int frames;

    /* The results, in milliseconds. The slowest frame is the one whose median over the rounds is highest: a hitch of
     * the runner's comes back in every round, and an interruption by the system does not. */
    double median, slowest;
} bench_runner;

void race(bench_runner *runners, size_t count, int rounds);

/* Milliseconds from some fixed moment. */
double now(void);

#endif
