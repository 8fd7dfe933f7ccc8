#include "cli/tiles_folder.h"

#include "cli/tiles_page.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

static bool fail(const char *path, const char *verb, GError **error)
{
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: cannot %s it: %s", path, verb, g_strerror(errno));
    return false;
}

static bool is_name_of_ours(const char *name)
{
    return g_str_equal(name, "index.html") || g_str_equal(name, "leaflet") ||
           (strlen(name) <= 2 && !name[strspn(name, "0123456789")]);
}

/* NULL on failure. */
static GPtrArray *list_names_of_ours(const char *folder, GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (!listing) return NULL;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing));)
        if (is_name_of_ours(name)) g_ptr_array_add(names, g_strdup(name));
    return names;
}

/* NULL for a file, and for a link, which is not followed. */
static GDir *open_folder(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
}

/* The first thing at or under `name` that no export writes, or NULL. The caller frees it. */
static char *find_stranger(const char *folder, const char *name, const GRegex *files, const GRegex *folders)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GDir) listing = open_folder(path);
    if (!g_regex_match(listing ? folders : files, name, 0, NULL)) return g_strdup(name);
    char *stranger = NULL;
    for (const char *entry; listing && !stranger && (entry = g_dir_read_name(listing));) {
        g_autofree char *inner = g_strconcat(name, "/", entry, NULL);
        stranger = find_stranger(folder, inner, files, folders);
    }
    return stranger;
}

static bool holds_export(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "index.html", NULL), *page = NULL;
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) && g_file_get_contents(path, &page, NULL, NULL) &&
           strstr(page, PAGE_SIGNATURE);
}

/* What replacing these names would destroy, other than an earlier export, or NULL. The caller frees it. */
static char *find_obstacle(const char *folder, const GPtrArray *names)
{
    if (names->len && !holds_export(folder)) return g_strdup(names->pdata[0]);
    /* File managers leave the last three wherever they have looked. */
    g_autoptr(GRegex) files = g_regex_new(
        "^(index\\.html|leaflet/leaflet\\.(js|css)|\\d+/\\d+/\\d+\\.png)$|/(\\.DS_Store|Thumbs\\.db|\\.directory)$",
        G_REGEX_RAW, 0, NULL);
    g_autoptr(GRegex) folders = g_regex_new("^(leaflet|\\d+(/\\d+)?)$", G_REGEX_RAW, 0, NULL);
    char *stranger = NULL;
    for (guint i = 0; i < names->len && !stranger; i++)
        stranger = find_stranger(folder, names->pdata[i], files, folders);
    return stranger;
}

/* A key for a hash table, which need not be unique. */
static void *size_of_file(const char *path)
{
    GStatBuf status;
    return GSIZE_TO_POINTER(g_stat(path, &status) == 0 ? status.st_size : 0); /* NOLINT(performance-no-int-to-ptr) */
}

/* The map's path for the first of its files that lies at or under `path`, or NULL. Asking the map takes a system call
 * for each of its files, so it is asked only about files that have one of their `sizes`. */
static const char *find_source_under(const char *path, const kilim_map *map, GHashTable *sizes)
{
    g_autoptr(GDir) listing = open_folder(path);
    if (!listing) return g_hash_table_contains(sizes, size_of_file(path)) ? kilim_map_find_file(map, path) : NULL;
    const char *source = NULL;
    for (const char *entry; !source && (entry = g_dir_read_name(listing));) {
        g_autofree char *inner = g_build_filename(path, entry, NULL);
        source = find_source_under(inner, map, sizes);
    }
    return source;
}

static bool spares_sources(const char *folder, const GPtrArray *names, const kilim_map *map, GError **error)
{
    g_autoptr(GHashTable) sizes = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < kilim_map_file_count(map); i++)
        g_hash_table_add(sizes, size_of_file(kilim_map_file_at(map, i)));
    const char *source = NULL;
    for (guint i = 0; i < names->len && !source; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        source = find_source_under(path, map, sizes);
    }
    if (source)
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                    "%s: cannot write it: that would replace %s, which the map is read from", folder, source);
    return !source;
}

bool export_begin(app_export *export, const char *folder, const kilim_map *map, GError **error)
{
    *export = (app_export){folder, .made_folder = !g_file_test(folder, G_FILE_TEST_EXISTS)};
    if (g_mkdir_with_parents(folder, 0777) != 0) return fail(folder, "make", error);
    g_autoptr(GPtrArray) taken = list_names_of_ours(folder, error);
    if (!taken || !spares_sources(folder, taken, map, error)) return false;
    g_autofree char *obstacle = find_obstacle(folder, taken);
    if (obstacle) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST, "%s/%s is in the way, and is not from an earlier export",
                    folder, obstacle);
        return false;
    }
    g_autofree char *draft = g_build_filename(folder, ".draft-XXXXXX", NULL);
    if (!g_mkdtemp(draft)) return fail(folder, "write", error);
    export->draft = g_steal_pointer(&draft);
    return true;
}

/* `prefix` goes before each name. */
static bool move_export(const char *from, const char *to, const char *prefix, GError **error)
{
    g_autoptr(GPtrArray) names = list_names_of_ours(from, error);
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *source = g_build_filename(from, name, NULL),
                        *target = g_strconcat(to, "/", prefix, name, NULL);
        if (g_rename(source, target) != 0) return fail(source, "move", error);
    }
    return names;
}

bool export_commit(const app_export *export, GError **error)
{
    /* The old one moves into the draft, and goes with it. */
    return move_export(export->folder, export->draft, "old-", error) &&
           move_export(export->draft, export->folder, "", error);
}

static void remove_tree(const char *path)
{
    GDir *listing = open_folder(path);
    for (const char *entry; listing && (entry = g_dir_read_name(listing));) {
        g_autofree char *inner = g_build_filename(path, entry, NULL);
        remove_tree(inner);
    }
    if (listing) g_dir_close(listing);
    g_remove(path);
}

void export_end(app_export *export)
{
    if (export->draft) remove_tree(export->draft);
    if (export->made_folder) g_rmdir(export->folder); /* which fails, rightly, after a commit */
    g_clear_pointer(&export->draft, g_free);
}
