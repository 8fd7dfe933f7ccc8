#include "bench/table.h"

#include "common/report.h"

#define ROW_FORMAT "| %-42s | %-20s | %10s | %9s | %-22s | %10s | %-15s |"
#define TARGET_FORMAT " %-8s | %-5s |"

bench_table new_table(void)
{
    return (bench_table){.rows = g_array_new(false, false, sizeof(bench_row)), .texts = g_string_chunk_new(1024)};
}

void free_table(bench_table *table)
{
    g_array_free(table->rows, true);
    g_string_chunk_free(table->texts);
}

const char *table_text(bench_table *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(table->texts, text);
}

void add_fault(bench_table *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    report("%s: %s", table->map, text);
    table->fault_count++;
}

static void end_row(GString *text, bool with_targets, const char *target, const char *verdict)
{
    if (with_targets) g_string_append_printf(text, TARGET_FORMAT, target, verdict);
    g_string_append_c(text, '\n');
}

void append_heading(GString *text, bool with_targets)
{
    g_string_append_printf(text, ROW_FORMAT, "Case", "Map", "Kilim", "Slowest", "Against", "Theirs", "Ratio");
    end_row(text, with_targets, "Target", "Holds");
    g_string_append_printf(text, ROW_FORMAT, "---", "---", "--:", "--:", "---", "--:", "---");
    end_row(text, with_targets, "---", "---");
}

static char *amount(double value, const char *unit)
{
    if (value <= 0) return g_strdup("");
    return g_strdup_printf(value < 100 ? "%.3g %s" : "%.0f %s", value, unit);
}

void append_row(GString *text, const bench_row *row, bool with_targets)
{
    g_autofree char *ours = amount(row->ours, row->unit), *slowest = amount(row->slowest, row->unit);
    g_autofree char *theirs = amount(row->theirs, row->unit);
    g_autoptr(GString) map = g_string_new(row->map);
    g_string_replace(map, "|", "\\|", 0);
    char ratio[32] = "", target[32] = "";
    const char *verdict = "";
    if (row->against) {
        bool fast = row->goal == AS_FAST;
        double value = fast ? row->theirs / row->ours : row->ours / row->theirs;
        g_snprintf(ratio, sizeof ratio, "%.2fx as %s", value, fast ? "fast" : "much");
        if (row->target > 0) {
            g_snprintf(target, sizeof target, "%s %.3g", fast ? ">=" : "<=", row->target);
            verdict = (fast ? value >= row->target : value <= row->target) ? "yes" : "NO";
        }
    }
    g_string_append_printf(text, ROW_FORMAT, row->label, map->str, ours, slowest, row->against ? row->against : "",
                           theirs, ratio);
    end_row(text, with_targets, target, verdict);
}

void add_row(bench_table *table, bench_row row)
{
    row.map = table->map;
    if (!table->has_targets) row.target = 0;
    g_autoptr(GString) text = g_string_new(NULL);
    if (!table->rows->len) append_heading(text, true);
    append_row(text, &row, true);
    g_print("%s", text->str);
    g_array_append_val(table->rows, row);
}

void add_race(bench_table *table, const char *label, const bench_runner *ours, const bench_runner *theirs,
              bench_goal goal, double target)
{
    add_row(table, (bench_row){.label = label,
                               .unit = "ms",
                               .ours = ours->median,
                               .slowest = ours->frames > 1 ? ours->slowest : 0,
                               .against = theirs->name,
                               .theirs = theirs->median,
                               .goal = goal,
                               .target = target});
}

void add_limit(bench_table *table, const char *label, const char *unit, double value, double limit)
{
    add_row(table, (bench_row){.label = label,
                               .unit = unit,
                               .ours = value,
                               .against = "the limit",
                               .theirs = limit,
                               .goal = AS_MUCH,
                               .target = 1});
}
