#include "cli/diff.h"

#include "cli/commands.h"
#include "cli/output.h"
#include "cli/system.h"
#include "cli/words.h"
#include "common/load_flags.h"
#include "common/maps.h"
#include "common/report.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
    SAME,
    DIFFERENT,
    TROUBLE,
    LARGEST_SIZE = 8192
};

static const char EPILOGUE[] =
    "It compares meaning: another format or encoding, or renumbered tilesets, are no change.\n"
    "With --image -, the PNG goes to standard output and the changes to standard error.\n"
    "Exit status: 0 same, 1 different, 2 trouble.\n"
    "\n"
    "Examples:\n"
    "  kilim diff old.tmx new.tmx --image changes.png\n"
    "  git config difftool.kilim.cmd 'kilim diff --as \"$MERGED\" \"$LOCAL\" \"$REMOTE\"'\n"
    "  git difftool --tool kilim --no-prompt HEAD~1 -- '*.tmx'\n";

typedef struct diff_options {
    const char *paths[2];
    const char *home, *image;
    kilim_load_options load;
    int size;
    bool lists_all;
    bool image_is_source; /* a load has read the file that `image` leads to */
} diff_options;

/* Loads a file as if it lay at `home`. With a level, a file that is one map stands for that level. */
static kilim_map *load_at(const diff_options *options, const char *path, const char *home, kilim_error *error)
{
    g_autoptr(GError) failure = NULL;
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (home != path && !g_file_get_contents(path, &bytes, &size, &failure)) {
        g_strlcpy(error->message, failure->message, sizeof error->message);
        return NULL;
    }
    kilim_load_options wanted = options->load;
    kilim_map *map =
        bytes ? kilim_map_load_memory(bytes, size, home, &wanted, error) : kilim_map_load(path, &wanted, error);
    if (map || error->code != KILIM_ERROR_ARGUMENT) return map;
    wanted.level = NULL;
    map = bytes ? kilim_map_load_memory(bytes, size, home, &wanted, NULL) : kilim_map_load(path, &wanted, NULL);
    if (map && !kilim_map_get_info(map)->world) return map;
    kilim_map_destroy(map);
    return NULL;
}

static size_t count_missing(const kilim_map *map)
{
    size_t count = 0;
    for (size_t i = 0; i < kilim_map_warning_count(map); i++)
        count += kilim_map_warning_at(map, i)->kind == KILIM_WARNING_MISSING_FILE;
    return count;
}

/* Of the files that it refers to; -1 for NULL. */
static long count_found(const kilim_map *map)
{
    long count = map ? 0 : -1;
    for (size_t i = 0; map && i < kilim_map_file_count(map); i++) {
        const char *path = kilim_map_file_at(map, i);
        count += !g_str_equal(path, kilim_map_get_info(map)->path) && g_file_test(path, G_FILE_TEST_EXISTS);
    }
    return count;
}

/* Every load counts, also one that is dropped for a better one. `map` may be NULL. */
static void protect_sources(diff_options *options, const kilim_map *map, const char *path)
{
    if (!options->image || is_standard_output(options->image) || options->image_is_source) return;
    bool is_operand = is_same_file(path, options->image); /* which the map does not list if it came from memory */
    if (is_operand) report("%s: cannot write it: that would replace %s", options->image, path);
    options->image_is_source = is_operand || !may_replace(map, options->image);
}

/* Git puts an old version in a temporary folder. It belongs where the new one lies, if it finds more of its files
 * there. A confined load does not guess so, since that would read a file that it has just refused. */
static kilim_map *load_side(diff_options *options, app_side side)
{
    const char *path = options->paths[side];
    kilim_error error = {0};
    kilim_map *map = load_at(options, path, options->home ? options->home : path, &error);
    protect_sources(options, map, path);
    if (side == OLD && !options->home && !options->load.confine_to && (!map || count_missing(map))) {
        kilim_map *moved = load_at(options, path, options->paths[NEW], &(kilim_error){0});
        protect_sources(options, moved, path);
        bool is_better = count_found(moved) > count_found(map);
        kilim_map_destroy(is_better ? map : moved);
        if (is_better) map = moved;
    }
    if (!map)
        report("%s%s", options->home ? (side == OLD ? "the old version of " : "the new version of ") : "",
               error.message);
    for (size_t i = 0; map && i < kilim_map_warning_count(map); i++)
        report("warning: %s", kilim_map_warning_at(map, i)->message);
    return map;
}

static int compare(const diff_options *options, kilim_map *maps[2])
{
    app_diff diff = {.lists_all = options->lists_all};
    app_picture_output output = {0};
    bool done = true;
    if (options->image && (maps[OLD] || maps[NEW])) {
        diff.prints_to_stderr = is_standard_output(options->image);
        done = picture_output_begin(&output, options->image);
        diff.picture = done ? picture_create(maps, options->size, &options->load.limits) : NULL;
        done = diff.picture;
    }
    if (done) {
        diff.properties = property_cache_create();
        diff_files(&diff, maps[OLD], maps[NEW]);
        property_cache_destroy(diff.properties);
        done = flush_output() && (!diff.picture || picture_save(diff.picture, output.path));
    }
    picture_destroy(diff.picture);
    return !picture_output_end(&output, done) ? TROUBLE : diff.differs ? DIFFERENT : SAME;
}

static int load_and_compare(diff_options *options)
{
    kilim_map *maps[2] = {0};
    bool loaded = true;
    for (app_side side = OLD; side <= NEW; side++) {
        if (g_str_equal(options->paths[side], "/dev/null")) continue; /* Git's name for a file that is not there */
        maps[side] = load_side(options, side);
        loaded = loaded && maps[side];
    }
    int status = loaded && !options->image_is_source ? compare(options, maps) : TROUBLE;
    kilim_map_destroy(maps[OLD]);
    kilim_map_destroy(maps[NEW]);
    return status;
}

int diff_command(int argc, char **argv)
{
    diff_options options = {.size = 1024};
    const app_flag flags[] = {
        {"image", 0, "OUT.png", &FLAG_TEXT, &options.image, "draw both side by side, with the changes marked"},
        {"size", 0, "N", &FLAG_SIZE, &options.size, "shrink each half of that to fit N x N pixels (default 1024)"},
        {"all", 0, NULL, &FLAG_SWITCH, &options.lists_all, "list every changed cell, not ten of each layer"},
        {"as", 0, "MAP", &FLAG_TEXT, &options.home, "read both as versions of this file, whose tilesets they use"},
        LEVEL_FLAG(&options.load.level),
        UNTRUSTED_FLAGS(options.load),
    };
    const app_command_syntax syntax = {
        .name = "kilim diff",
        .operands = "OLD NEW",
        .operand_count = 2,
        .summary = "Tells how two maps differ: in cells, objects, layers, tilesets, properties and heights.",
        .epilogue = EPILOGUE,
        .flags = flags,
        .flag_count = G_N_ELEMENTS(flags),
    };
    int status;
    char **operands = parse_arguments(&syntax, argc, argv, &status);
    if (!operands) return status;
    if (options.size > LARGEST_SIZE) return usage_error(syntax.name, "--size must be at most %d", LARGEST_SIZE);
    const char *suffix = options.image && !is_standard_output(options.image) ? strrchr(options.image, '.') : ".png";
    if (!suffix || g_ascii_strcasecmp(suffix, ".png") != 0)
        return usage_error(syntax.name, "only PNG is written, and '%s' does not end in .png", options.image);

    g_autofree char *old_path = path_of_location(operands[0]), *new_path = path_of_location(operands[1]);
    options.paths[OLD] = old_path;
    options.paths[NEW] = new_path;
    return load_and_compare(&options);
}
