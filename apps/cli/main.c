/* kilim: map tools that need no display. */
#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/system.h"
#include "common/arguments.h"
#include "common/manual.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} COMMANDS[] = {
    {"render", render_command, "draw a map or world into a PNG or a looping GIF"},
    {"convert", convert_command, "save a map as TMX or JSON, in any encoding"},
    {"automap", automap_command, "run Tiled's automapping rules on a map"},
    {"info", info_command, "describe a map, and list the files that it depends on"},
    {"check", check_command, "find missing files, unknown tiles and other mistakes"},
    {"diff", diff_command, "tell how two maps differ, in words and in a picture"},
    {"tiles", tiles_command, "cut a map into tiles, with a page that pans and zooms it"},
};

static void print_help(FILE *stream)
{
    fputs("Usage: kilim COMMAND [flags] ...\nTools for tile maps.\n\nCommands:\n", stream);
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        fprintf(stream, "  %-10s%s\n", COMMANDS[i].name, COMMANDS[i].summary);
    fputs("\n'kilim help COMMAND' shows a command's flags, and 'kilim --version' the version.\n"
          "\nExample:\n  kilim render village.tmx village.png\n",
          stream);
}

static void print_overview(void)
{
    g_autoptr(GString) text = g_string_new("Commands:\n");
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        g_string_append_printf(text, "  kilim-%s(1)\t%s\n", COMMANDS[i].name, COMMANDS[i].summary);
    g_string_append(text, "\nThey read Tiled's maps and worlds and LDtk's projects, and need no display. "
                          "kilim-view(1) and kilim-edit(1) open a map in a window.\n"
                          "\nExample:\n  kilim render village.tmx village.png\n");
    print_manual(&(app_command_syntax){
        .name = "kilim", .operands = "COMMAND ...", .summary = "Tools for tile maps.", .epilogue = text->str});
}

/* argv[0] is the command's name. */
static int run_command(int argc, char **argv)
{
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        if (g_str_equal(argv[0], COMMANDS[i].name)) return COMMANDS[i].run(argc, argv);
    return usage_error("kilim", "there is no command '%s'", argv[0]);
}

static bool asks_for_help(const char *argument)
{
    return g_str_equal(argument, "help") || g_str_equal(argument, "--help") || g_str_equal(argument, "-h");
}

int main(int argc, char **argv)
{
    use_utf8(&argc, &argv);
    g_set_prgname("kilim");
    if (argc < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    const char *name = argv[1];
    int status = EXIT_SUCCESS;
    if (g_str_equal(name, "help") && argc > 2 && !asks_for_help(argv[2]))
        status = run_command(2, (char *[]){argv[2], (char[]){"--help"}, NULL});
    else if (asks_for_help(name))
        print_help(stdout);
    else if (g_str_equal(name, "--help-man"))
        print_overview();
    else if (g_str_equal(name, "--version") || g_str_equal(name, "-v"))
        print_version();
    else
        status = run_command(argc - 1, argv + 1);
    progress_raise_signal();
    return status;
}
