#include "cli/map_files.h"

#include <string.h>

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *list_folder(const char *folder, GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (!listing) return NULL;
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing));)
        if (*name != '.') g_ptr_array_add(paths, g_build_path("/", folder, name, NULL));
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

static bool has_suffix(const char *path, const char *pattern)
{
    return g_regex_match_simple(pattern, path, G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0);
}

static bool holds_match(const char *path, const char *pattern)
{
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    gssize size = file ? (gssize)g_mapped_file_get_length(file) : 0;
    return size && g_regex_match_full(regex, g_mapped_file_get_contents(file), size, 0, 0, NULL, NULL);
}

/* Other programs use some of the suffixes too, TypeScript's .tsx among them, so there the content decides. */
bool is_map_file(const char *path)
{
    if (has_suffix(path, "\\.(tmx|tmj|tsj|tx|tj|world|ldtk)$")) return true;
    if (has_suffix(path, "\\.tsx$")) return holds_match(path, "^\\W*(<\\?xml|<tileset)");
    if (has_suffix(path, "\\.xml$"))
        return holds_match(path, "<(map|tileset)\\s[^<>]*\\btilewidth=|<template>\\s*<(tileset|object)\\s");
    return has_suffix(path, "\\.json$") &&
           holds_match(path, "\"(tilewidth|compressionlevel|jsonVersion)\"\\s*:|^(?s)(?=.*\"object\"\\s*:\\s*\\{).*"
                             "\"type\"\\s*:\\s*\"template\"");
}
