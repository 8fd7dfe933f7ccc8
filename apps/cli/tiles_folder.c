#include "cli/tiles_folder.h"

#include "cli/tiles_page.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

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

/* The first thing at or under `name` that no export writes, or NULL. The caller frees it. */
static char *find_stranger(const char *folder, const char *name, const GRegex *files, const GRegex *folders)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GDir) listing = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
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

bool export_begin(app_export *export, const char *folder, GError **error)
{
    *export = (app_export){folder, .made_folder = !g_file_test(folder, G_FILE_TEST_EXISTS)};
    if (g_mkdir_with_parents(folder, 0777) != 0) return fail(folder, "make", error);
    g_autoptr(GPtrArray) taken = list_names_of_ours(folder, error);
    if (!taken) return false;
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
        if (rename(source, target) != 0) return fail(source, "move", error);
    }
    return names;
}

bool export_commit(const app_export *export, GError **error)
{
    /* The old one moves into the draft, and goes with it. */
    return move_export(export->folder, export->draft, "old-", error) &&
           move_export(export->draft, export->folder, "", error);
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status, G_GNUC_UNUSED int type,
                        G_GNUC_UNUSED struct FTW *place)
{
    return remove(path);
}

void export_end(app_export *export)
{
    if (export->draft) nftw(export->draft, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    if (export->made_folder) rmdir(export->folder); /* which fails, rightly, after a commit */
    g_clear_pointer(&export->draft, g_free);
}
