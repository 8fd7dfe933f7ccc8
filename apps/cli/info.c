#include "cli/info.h"

#include "cli/commands.h"
#include "cli/words.h"
#include "common/load_flags.h"
#include "common/maps.h"

#include <stdlib.h>

static const char EPILOGUE[] = "Exit status: 0 done, 1 failed, 2 wrong usage.\n"
                               "\n"
                               "Examples:\n"
                               "  kilim info village.tmx\n"
                               "  kilim info --json game.ldtk | jq -r '.files[].path'\n";

bool file_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

int info_command(int argc, char **argv)
{
    kilim_load_options load = {0};
    bool json = false;
    const app_flag flags[] = {
        {"json", 0, NULL, &FLAG_SWITCH, &json, "print JSON, which also lists each object"},
        LEVEL_FLAG(&load.level),
        UNTRUSTED_FLAGS(load),
    };
    const app_command_syntax syntax = {
        .name = "kilim info",
        .operands = "MAP",
        .operand_count = 1,
        .summary = "Describes a map: its size, layers, tilesets and objects, and the files that it depends on.",
        .epilogue = EPILOGUE,
        .flags = flags,
        .flag_count = G_N_ELEMENTS(flags),
    };
    int status;
    char **operands = parse_arguments(&syntax, argc, argv, &status);
    if (!operands) return status;
    kilim_error error;
    kilim_map *map = load_map(operands[0], &load, &error);
    if (!map) return EXIT_FAILURE;
    (json ? print_info_json : print_info_text)(map);
    kilim_map_destroy(map);
    return flush_output() ? EXIT_SUCCESS : EXIT_FAILURE;
}
