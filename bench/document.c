/* Writing a run's figures into the manual. */
#include "bench/must.h"
#include "bench/peer.h"
#include "bench/table.h"

#include <SDL.h>
#include <pixman.h>
#include <string.h>

static const char BEGIN[] = "<!-- figures -->\n", END[] = "<!-- end of figures -->\n";

/* The first group of a pattern in a command's output. */
static char *find_in_output(const char *command, const char *pattern)
{
    g_autofree char *output = NULL;
    g_spawn_command_line_sync(command, &output, NULL, NULL, NULL);
    g_auto(GStrv) parts = g_regex_split_simple(pattern, output ? output : "", 0, 0);
    return g_strdup(g_strv_length(parts) > 1 ? parts[1] : "(unknown)");
}

static void append_machine(GString *text)
{
    g_autofree char *processor = find_in_output("env LC_ALL=C lscpu", "Model name: *(.*)");
    g_autofree char *tiled = find_in_output("tiled --version", "([0-9.]+)"); /* tmxrasterizer always says 1.0 */
    g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    SDL_version sdl;
    SDL_GetVersion(&sdl);
    g_string_append_printf(text,
                           "Processor: %s, %u cores. System: %s, compiler %s.\n"
                           "Peers: SDL %d.%d.%d, %spixman %s and the tmxrasterizer of Tiled %s.\n\n",
                           processor, g_get_num_processors(), system ? system : "(unknown)", __VERSION__, sdl.major,
                           sdl.minor, sdl.patch, SDL3_BLITS.name ? "SDL3, " : "", pixman_version_string(), tiled);
}

void update_document(const char *path, const bench_table *table)
{
    g_autofree char *old = NULL;
    must(g_file_get_contents(path, &old, NULL, NULL), "cannot read the document");
    const char *begin = strstr(old, BEGIN), *end = begin ? strstr(begin, END) : NULL;
    must(end, "the document lacks the lines <!-- figures --> and <!-- end of figures -->");

    g_autoptr(GString) text = g_string_new_len(old, begin - old);
    g_string_append(text, BEGIN);
    if (table->quick) g_string_append(text, "These come from a run with `--quick`, of 3 rounds.\n");
    append_machine(text);
    g_string_append(text, "![Kilim's speed over that of the fastest peer](performance.svg)\n\n");
    append_heading(text, false);
    for (guint i = 0; i < table->rows->len; i++) append_row(text, &g_array_index(table->rows, bench_row, i), false);
    g_string_append(text, end);

    g_autoptr(GString) chart = g_string_new(NULL);
    append_chart(chart, table);
    g_autofree char *folder = g_path_get_dirname(path), *chart_path = g_build_filename(folder, "performance.svg", NULL);
    must(g_file_set_contents(chart_path, chart->str, -1, NULL) && g_file_set_contents(path, text->str, -1, NULL),
         "cannot write the document");
}
