/* kilim: map tools that need no display. */
#include "cli/commands.h"
#include "common/arguments.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} COMMANDS[] = {
    {"render", render_command, "draw a map or world into a PNG file"},
    {"convert", convert_command, "save a map as TMX or JSON, in any encoding"},
};

static void print_help(FILE *stream)
{
    fputs("Usage: kilim COMMAND [flags] ...\nTools for tile maps.\n\nCommands:\n", stream);
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        fprintf(stream, "  %-10s%s\n", COMMANDS[i].name, COMMANDS[i].summary);
    fputs("\n'kilim COMMAND --help' shows a command's flags, and 'kilim --version' the version.\n"
          "\nExample:\n  kilim render village.tmx village.png\n",
          stream);
}

int main(int argc, char **argv)
{
    g_set_prgname("kilim");
    if (argc < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    const char *name = argv[1];
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        if (g_str_equal(name, COMMANDS[i].name)) return COMMANDS[i].run(argc - 1, argv + 1);

    if (g_str_equal(name, "--help") || g_str_equal(name, "-h"))
        print_help(stdout);
    else if (g_str_equal(name, "--version") || g_str_equal(name, "-v"))
        print_version();
    else
        return usage_error("kilim", "there is no command '%s'", name);
    return EXIT_SUCCESS;
}
