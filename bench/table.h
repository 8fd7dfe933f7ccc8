/* The results, as a table in Markdown. */
#ifndef BENCH_TABLE_H
#define BENCH_TABLE_H

#include "bench/race.h"

#include <glib.h>
#include <stdbool.h>

typedef enum bench_goal {
    AS_FAST, /* theirs / ours is at least the target */
    AS_MUCH  /* ours / theirs is at most the target */
} bench_goal;

typedef struct bench_row {
    const char *label, *unit;
    double ours, slowest; /* 0 for no slowest */
    const char *against;  /* NULL where there is nothing to compare with */
    double theirs;
    bench_goal goal;
    double target; /* 0 for none */
    const char *map;
} bench_row;

typedef struct bench_table {
    GArray *rows;
    GStringChunk *texts;
    int fault_count;
    bool verbose, quick;
    /* These go for the rows that are added next. */
    const char *map;
    bool has_targets;
} bench_table;

bench_table new_table(void);
void free_table(bench_table *table);

/* Text that lives as long as the table. */
const char *table_text(bench_table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Each row is printed as it comes. */
void add_row(bench_table *table, bench_row row);
void add_race(bench_table *table, const char *label, const bench_runner *ours, const bench_runner *theirs,
              bench_goal goal, double target);
void add_limit(bench_table *table, const char *label, const char *unit, double value, double limit);

/* Says that a picture was wrong, which makes the run fail. */
void add_fault(bench_table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The targets are for those who work on Kilim, so the manual leaves them out. */
void append_heading(GString *text, bool with_targets);
void append_row(GString *text, const bench_row *row, bool with_targets);

/* chart.c: the rows that compare speeds, as bars in an SVG. */
void append_chart(GString *text, const bench_table *table);

/* document.c: replaces the figures in a Markdown file, and writes the chart beside it. */
void update_document(const char *path, const bench_table *table);

#endif
