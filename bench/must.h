/* A benchmark that cannot set up a case has nothing to report, so it ends. */
#ifndef BENCH_MUST_H
#define BENCH_MUST_H

#include "common/report.h"

#include <kilim/kilim.h>
#include <stdlib.h>

static inline void must(bool done, const char *cause)
{
    if (done) return;
    report("%s", cause);
    exit(EXIT_FAILURE);
}

#endif
