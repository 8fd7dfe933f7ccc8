/* The rows that compare speeds, as bars on a logarithmic axis. */
#include "bench/table.h"

#include <math.h>

enum {
    WIDTH = 860,
    LABELS = 300, /* the room on the left */
    DOUBLING = 58,
    LEAST_POWER = -2,
    MOST_POWER = 5,
    TOP = 56,
    ROW = 20
};

static double x_of(double ratio)
{
    return LABELS + 12 + (CLAMP(log2(ratio), LEAST_POWER, MOST_POWER) - LEAST_POWER) * DOUBLING;
}

static bool is_charted(const bench_row *row)
{
    return row->goal == AS_FAST && row->against;
}

static void append_bar(GString *text, const bench_row *row, int y)
{
    double ratio = row->theirs / row->ours, start = x_of(1), end = x_of(ratio);
    g_autofree char *labels = g_markup_printf_escaped(
        "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s: %s</text>\n"
        "<text x=\"%.1f\" y=\"%d\">%.2fx <tspan fill=\"#667\">%s</tspan></text>\n",
        LABELS, y + 14, row->map, row->label, fmax(end, start) + 6, y + 14, ratio, row->against);
    g_string_append(text, labels);
    g_string_append_printf(text, "<rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"14\" fill=\"%s\"/>\n",
                           fmin(start, end), y + 3, fabs(end - start), ratio >= 1 ? "#3a9188" : "#e0a040");
}

void append_chart(GString *text, const bench_table *table)
{
    const bench_row *rows = &g_array_index(table->rows, bench_row, 0), *end = rows + table->rows->len;
    int bottom = TOP;
    for (const bench_row *row = rows; row < end; row++) bottom += is_charted(row) ? ROW : 0;

    g_string_append_printf(text,
                           "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                           "font-family=\"sans-serif\" font-size=\"12\" fill=\"#223\">\n"
                           "<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>\n"
                           "<text x=\"%d\" y=\"22\" font-size=\"14\" text-anchor=\"middle\">How many times as fast "
                           "Kilim is</text>\n",
                           WIDTH, bottom + 12, WIDTH / 2);
    for (int power = LEAST_POWER; power <= MOST_POWER; power++) {
        double ratio = exp2(power), x = x_of(ratio);
        g_string_append_printf(text,
                               "<path d=\"M%.1f %dV%d\" stroke=\"#dde\"/>\n"
                               "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%gx</text>\n",
                               x, TOP - 4, bottom, x, TOP - 10, ratio);
    }
    int y = TOP;
    for (const bench_row *row = rows; row < end; row++) {
        if (!is_charted(row)) continue;
        append_bar(text, row, y);
        y += ROW;
    }
    g_string_append(text, "</svg>\n");
}
