#include "cli/commands.h"
#include "cli/map_output.h"
#include "common/load_flags.h"
#include "common/maps.h"
#include "common/report.h"

#include <stdlib.h>

static bool parse_seed(const char *text, void *target)
{
    guint64 seed;
    if (!g_ascii_string_to_unsigned(text, 10, 0, UINT32_MAX, &seed, NULL)) return false;
    *(uint32_t *)target = (uint32_t)seed;
    return true;
}

static const app_flag_type FLAG_SEED = {parse_seed, "a whole number from 0 to 4294967295"};

/* `location` is that of the rules, or NULL. */
static bool run_rules(kilim_map *map, const char *location, const kilim_automap_options *options)
{
    kilim_error error;
    size_t told = kilim_map_warning_count(map);
    g_autofree char *path = location ? path_of_location(location) : NULL;
    kilim_automap *rules = kilim_automap_load(map, path, &error);
    bool done = rules && kilim_map_automap(map, rules, options, &error);
    for (; told < kilim_map_warning_count(map); told++) report("warning: %s", kilim_map_warning_at(map, told)->message);
    if (!done) report("%s", error.message);
    kilim_automap_destroy(rules);
    return done;
}

int automap_command(int argc, char **argv)
{
    const char *rules = NULL;
    kilim_automap_options options = {0};
    kilim_load_options load = {0};
    const app_flag flags[] = {
        {"rules", 0, "RULES", &FLAG_TEXT, &rules, "a list of rule maps (.txt), or one rule map"},
        {"seed", 0, "N", &FLAG_SEED, &options.seed, "of the random choices; 0 by default"},
        LEVEL_FLAG(&load.level),
        UNTRUSTED_FLAGS(load),
    };
    const app_command_syntax syntax = {
        .name = "kilim automap",
        .operands = "IN OUT",
        .operand_count = 2,
        .summary = "Runs Tiled's automapping rules on a map, and saves it as TMX or JSON. Without --rules, they are\n"
                   "the rules.txt beside the map, or else those that its Tiled project names.",
        .epilogue = "OUT may be IN. With - as OUT, the map goes to standard output.\n"
                    "\n"
                    "Examples:\n"
                    "  kilim automap cave.tmx cave.tmx\n"
                    "  kilim automap --rules art/rules.txt --seed 7 sketch.tmx level.tmx",
        .flags = flags,
        .flag_count = G_N_ELEMENTS(flags),
    };
    int status;
    char **operands = parse_arguments(&syntax, argc, argv, &status);
    if (!operands) return status;

    kilim_error error;
    kilim_map *loaded = load_map(operands[0], &load, &error);
    kilim_map *map = loaded ? choose_map(loaded, operands[0]) : NULL;
    bool done = map && run_rules(map, rules, &options) && save_map(map, operands[1], (kilim_save_options){0});
    kilim_map_destroy(loaded);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
