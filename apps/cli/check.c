/* kilim check: weighs and prints the warnings of a load with `audit`. */
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/map_files.h"
#include "cli/words.h"
#include "common/load_flags.h"
#include "common/maps.h"

#include <stdlib.h>
#include <string.h>

static const char EPILOGUE[] =
    "A folder stands for all such files in it and below it.\n"
    "Findings read 'file:line: severity: text'. Errors are missing or broken files, paths in the wrong letter case, "
    "unknown\ntiles, dangling references and duplicate ids. Warnings are absolute paths, wrong image sizes and the "
    "like.\n"
    "\n"
    "Exit status: 0 no errors, 1 errors, 2 wrong usage.\n"
    "\n"
    "Examples:\n"
    "  kilim check maps\n"
    "  kilim check --strict --json game.ldtk\n";

typedef struct rule {
    const char *name;
    bool is_error;
} rule;

static const rule RULES[] = {
    [KILIM_WARNING_OTHER] = {"other", false},
    [KILIM_WARNING_MISSING_FILE] = {"missing-file", true},
    [KILIM_WARNING_BAD_FILE] = {"bad-file", true},
    [KILIM_WARNING_UNSUPPORTED_IMAGE] = {"unsupported-image", false},
    [KILIM_WARNING_UNKNOWN_TILE] = {"unknown-tile", true},
    [KILIM_WARNING_PATH_CASE] = {"path-case", true},
    [KILIM_WARNING_ABSOLUTE_PATH] = {"absolute-path", false},
    [KILIM_WARNING_IMAGE_SIZE] = {"image-size", false},
    [KILIM_WARNING_DANGLING_REFERENCE] = {"dangling-reference", true},
    [KILIM_WARNING_DUPLICATE_ID] = {"duplicate-id", true},
    [KILIM_WARNING_OVERLAPPING_GIDS] = {"overlapping-gids", false},
    [KILIM_WARNING_BAD_VALUE] = {"bad-value", true},
    [KILIM_WARNING_UNPLACED_HEIGHTS] = {"unplaced-heights", false},
    [KILIM_WARNING_OUTSIDE_REPOSITORY] = {"outside-repository", false},
};

typedef struct checker {
    yajl_gen json;    /* NULL for lines of text */
    GHashTable *seen; /* a tileset's faults are told once, however many maps use it */
    const kilim_load_options *load;
    int errors, warnings;
} checker;

static void tell(checker *c, const kilim_warning *finding, const char *map_path)
{
    if (!g_hash_table_add(c->seen, g_strdup(finding->message))) return;
    rule broken = RULES[(size_t)finding->kind < G_N_ELEMENTS(RULES) ? finding->kind : KILIM_WARNING_OTHER];
    const char *severity = broken.is_error ? "error" : "warning", *file = *finding->file ? finding->file : map_path;
    int line = MAX(finding->line, 1); /* editors expect one */
    ++*(broken.is_error ? &c->errors : &c->warnings);
    if (!c->json) {
        print_line("%s:%d: %s: %s", file, line, severity, finding->cause);
        return;
    }
    json_object(c->json, NULL);
    json_text(c->json, "file", file);
    json_number(c->json, "line", line);
    json_text(c->json, "severity", severity);
    json_text(c->json, "kind", broken.name);
    json_text(c->json, "text", finding->cause);
    yajl_gen_map_close(c->json);
}

static void tell_failure(checker *c, const kilim_error *error, const char *map_path)
{
    g_autofree char *place =
        error->line ? g_strdup_printf("%s:%d: ", error->file, error->line) : g_strdup_printf("%s: ", error->file);
    const char *cause = error->message + (g_str_has_prefix(error->message, place) ? strlen(place) : 0);
    kilim_warning_kind kind = error->code == KILIM_ERROR_FILE ? KILIM_WARNING_MISSING_FILE : KILIM_WARNING_BAD_FILE;
    tell(c, &(kilim_warning){error->code, error->line, error->file, cause, error->message, kind, ""}, map_path);
}

static void check_file(checker *c, const char *path)
{
    kilim_error error;
    kilim_map *map = kilim_map_load(path, c->load, &error);
    if (!map) tell_failure(c, &error, path);
    for (size_t i = 0; map && i < kilim_map_warning_count(map); i++) tell(c, kilim_map_warning_at(map, i), path);
    kilim_map_destroy(map);
}

static void tell_of_folder(checker *c, const char *path, kilim_warning_kind kind, const char *cause)
{
    g_autofree char *message = g_strdup_printf("%s: %s", path, cause);
    tell(c, &(kilim_warning){KILIM_ERROR_FILE, 0, path, cause, message, kind, ""}, path);
}

/* Returns how many files it has checked. */
static size_t check_folder(checker *c, const char *folder)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) paths = list_folder(folder, &error);
    if (!paths) tell_of_folder(c, folder, KILIM_WARNING_MISSING_FILE, error->message);
    size_t count = 0;
    for (guint i = 0; paths && i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK))
                count += check_folder(c, path); /* a link may lead in a circle */
        } else if (is_map_file(path)) {
            check_file(c, path);
            count++;
        }
    }
    return count;
}

static void check_operand(checker *c, const char *location)
{
    g_autofree char *path = path_of_location(location);
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        check_file(c, path);
    else if (!check_folder(c, path))
        tell_of_folder(c, path, KILIM_WARNING_OTHER, "the folder holds no map, tileset or template");
}

int check_command(int argc, char **argv)
{
    bool json = false, strict = false;
    kilim_load_options load = {.audit = true};
    const app_flag flags[] = {
        {"json", 0, NULL, &FLAG_SWITCH, &json, "print the findings as JSON"},
        {"strict", 0, NULL, &FLAG_SWITCH, &strict, "fail on warnings too"},
        UNTRUSTED_FLAGS(load),
    };
    const app_command_syntax syntax = {
        .name = "kilim check",
        .operands = "MAP|DIR...",
        .operand_count = 1,
        .repeats_operand = true,
        .summary = "Finds what is broken in maps, tilesets and templates, and in the files that they use.",
        .epilogue = EPILOGUE,
        .flags = flags,
        .flag_count = G_N_ELEMENTS(flags),
    };
    int status;
    char **operands = parse_arguments(&syntax, argc, argv, &status);
    if (!operands) return status;

    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    checker c = {.json = json ? json_begin() : NULL, .seen = seen, .load = &load};
    if (json) json_array(c.json, "findings");
    for (; *operands; operands++) check_operand(&c, *operands);
    if (json) {
        yajl_gen_array_close(c.json);
        json_number(c.json, "errors", c.errors);
        json_number(c.json, "warnings", c.warnings);
        json_end(c.json);
    }
    return flush_output() && !c.errors && !(strict && c.warnings) ? EXIT_SUCCESS : EXIT_FAILURE;
}
