/* Every way in which the peers can draw a shot. */
#ifndef BENCH_RIVALS_H
#define BENCH_RIVALS_H

#include "bench/shot.h"
#include "bench/table.h"

/* Races `runners` beside all those ways that give Kilim's picture, and returns the fastest of the latter. A way that
 * gives another picture is a fault in the table. The name is NULL if all do. */
bench_runner race_rivals(bench_table *table, const bench_shot *shot, bench_runner *runners, size_t count, int rounds);

#endif
