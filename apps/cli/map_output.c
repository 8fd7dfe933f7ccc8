#include "cli/map_output.h"

#include "cli/output.h"
#include "cli/system.h"
#include "cli/words.h"
#include "common/report.h"

#include <stdio.h>
#include <unistd.h>

static void print_warning(void *user, const kilim_warning *warning)
{
    (void)user;
    report("warning: %s", warning->message);
}

kilim_map *choose_map(kilim_map *map, const char *location)
{
    if (!kilim_map_get_info(map)->world) return map;
    size_t count = kilim_map_member_count(map);
    if (count == 1) return kilim_map_member_at(map, 0);
    if (count)
        report("%s: it has %zu levels; choose one, as with --level '%s'", location, count,
               kilim_map_get_info(kilim_map_member_at(map, 0))->name);
    else
        report("%s: it has no levels", location);
    return NULL;
}

static bool append_text(void *text, const void *bytes, size_t size)
{
    g_string_append_len(text, bytes, (gssize)size);
    return true;
}

/* A terminal gets the map's text escaped, and all else the bytes of the file. */
static void print_file(const GString *text)
{
    if (isatty(STDOUT_FILENO)) {
        g_auto(GStrv) lines = g_regex_split_simple("\r?\n", text->str, G_REGEX_RAW, 0);
        for (char **line = lines; *line && (line[1] || **line); line++) print_line("%s", *line);
    } else {
        set_binary_output();
        fwrite(text->str, 1, text->len, stdout);
    }
}

/* A save puts an image that has no file beside the map, under such a name. Standard output has no place for it. */
static void warn_of_unwritten_images(const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new("\"(image-[0-9a-f]{16}(-\\d+)?\\.png)\"", G_REGEX_RAW, 0, NULL);
    g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        char *name = g_match_info_fetch(match, 1);
        if (g_hash_table_add(told, name) && !g_file_test(name, G_FILE_TEST_EXISTS))
            report("warning: the map shows %s, which is written only when OUT is a file", name);
    }
}

/* Paths lead from the working folder. Unless a format is asked for, a JSON map stays JSON and all else is TMX. */
static bool write_to_standard_output(const kilim_map *map, kilim_save_options options, kilim_error *error)
{
    bool is_json =
        g_regex_match_simple("\\.(tmj|json)$", kilim_map_get_info(map)->path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    if (!options.format) options.format = is_json ? KILIM_FORMAT_JSON : KILIM_FORMAT_TMX;
    g_autoptr(GString) text = g_string_new("");
    if (!kilim_map_write(map, "-", &options, append_text, text, error)) return false;
    warn_of_unwritten_images(text->str);
    print_file(text);
    return true;
}

bool save_map(const kilim_map *map, const char *output, kilim_save_options options)
{
    kilim_error error;
    options.warn = print_warning;
    bool saved = is_standard_output(output) ? write_to_standard_output(map, options, &error)
                                            : kilim_map_save(map, output, &options, &error);
    if (!saved) report("%s", error.message);
    return saved && flush_output();
}
