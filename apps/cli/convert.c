#include "cli/commands.h"
#include "cli/map_output.h"
#include "common/load_flags.h"
#include "common/maps.h"

#include <stdlib.h>

/* The place of `text` among `names`, from 1; 0 where it is none of them. */
static unsigned find_name(const char *text, const char *const *names)
{
    for (unsigned i = 0; names[i]; i++)
        if (g_str_equal(text, names[i])) return i + 1;
    return 0;
}

static bool parse_format(const char *text, void *target)
{
    kilim_file_format *choice = target;
    *choice = find_name(text, (const char *const[]){"tmx", "json", NULL});
    return *choice != 0;
}

static bool parse_encoding(const char *text, void *target)
{
    kilim_encoding *choice = target;
    *choice = find_name(text, (const char *const[]){"csv", "base64", "xml", NULL});
    return *choice != 0;
}

static bool parse_compression(const char *text, void *target)
{
    kilim_compression *choice = target;
    *choice = find_name(text, (const char *const[]){"none", "zlib", "gzip", "zstd", NULL});
    return *choice != 0;
}

static const app_flag_type FLAG_FORMAT = {parse_format, "tmx or json"};
static const app_flag_type FLAG_ENCODING = {parse_encoding, "csv, base64 or xml"};
static const app_flag_type FLAG_COMPRESSION = {parse_compression, "none, zlib, gzip or zstd"};

static bool convert(const char *input, const kilim_load_options *load, const char *output,
                    const kilim_save_options *options)
{
    kilim_error error;
    kilim_map *loaded = load_map(input, load, &error);
    const kilim_map *map = loaded ? choose_map(loaded, input) : NULL;
    bool saved = map && save_map(map, output, *options);
    kilim_map_destroy(loaded);
    return saved;
}

int convert_command(int argc, char **argv)
{
    kilim_save_options options = {0};
    kilim_load_options load = {0};
    const app_flag flags[] = {
        {"format", 'f', "tmx|json", &FLAG_FORMAT, &options.format, "the format, whatever OUT's name"},
        {"encoding", 'e', "csv|base64|xml", &FLAG_ENCODING, &options.encoding,
         "of the cells; else each layer keeps its own"},
        {"compression", 'c', "none|zlib|gzip|zstd", &FLAG_COMPRESSION, &options.compression,
         "of the cells; all but none imply base64"},
        LEVEL_FLAG(&load.level),
        RERUN_RULES_FLAG(&load.rerun_rules),
        UNTRUSTED_FLAGS(load),
    };
    const app_command_syntax syntax = {
        .name = "kilim convert",
        .operands = "IN OUT",
        .operand_count = 2,
        .summary =
            "Saves a map as TMX (.tmx, .xml) or JSON (.tmj, .json). Tilesets and templates stay in their files,\n"
            "and paths are rewritten to lead from OUT. A warning names anything that OUT cannot hold.",
        .epilogue = "With - as OUT, the map goes to standard output, and its paths lead from the working folder.\n"
                    "\n"
                    "Examples:\n"
                    "  kilim convert village.tmx village.tmj\n"
                    "  kilim convert --compression zstd village.tmx release/village.tmx\n"
                    "  kilim convert --level Entrance game.ldtk entrance.tmx",
        .flags = flags,
        .flag_count = G_N_ELEMENTS(flags),
    };
    int status;
    char **operands = parse_arguments(&syntax, argc, argv, &status);
    if (!operands) return status;
    if (options.compression > KILIM_COMPRESSION_NONE && options.encoding && options.encoding != KILIM_ENCODING_BASE64)
        return usage_error(syntax.name, "only the encoding base64 can be compressed");
    return convert(operands[0], &load, operands[1], &options) ? EXIT_SUCCESS : EXIT_FAILURE;
}
