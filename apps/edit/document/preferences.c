#include "edit/document/preferences.h"

enum {
    MOST_RECENT_FILES = 10,
    LARGEST_LENGTH = 16384
};

static char *file_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "kilim", "editor.ini", NULL);
}

static GKeyFile *load(void)
{
    g_autofree char *path = file_path();
    GKeyFile *file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return file;
}

static void save(GKeyFile *file)
{
    g_autofree char *path = file_path(), *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0700) == 0) g_key_file_save_to_file(file, path, NULL);
}

/* The file has them as URIs, since it is UTF-8 and a path need not be. */
GStrv recent_files(void)
{
    g_autoptr(GKeyFile) file = load();
    g_auto(GStrv) uris = g_key_file_get_string_list(file, "files", "recent", NULL, NULL);
    GStrv paths = g_new0(char *, MOST_RECENT_FILES + 1);
    for (size_t i = 0, count = 0; uris && uris[i] && count < MOST_RECENT_FILES; i++) {
        g_autofree char *path = g_filename_from_uri(uris[i], NULL, NULL);
        if (path && g_file_test(path, G_FILE_TEST_IS_REGULAR)) paths[count++] = g_steal_pointer(&path);
    }
    return paths;
}

void recent_files_add(const char *path)
{
    g_autoptr(GKeyFile) file = load();
    g_auto(GStrv) old = g_key_file_get_string_list(file, "files", "recent", NULL, NULL);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL), *uri = g_filename_to_uri(absolute, NULL, NULL);
    const char *uris[MOST_RECENT_FILES] = {uri};
    size_t count = 1;
    if (!uri) return;
    for (size_t i = 0; old && old[i] && count < MOST_RECENT_FILES; i++)
        if (!g_str_equal(old[i], uri)) uris[count++] = old[i];
    g_key_file_set_string_list(file, "files", "recent", uris, count);
    save(file);
}

static int length_or(GKeyFile *file, const char *key, int fallback)
{
    int length = g_key_file_get_integer(file, "window", key, NULL);
    return length > 0 && length <= LARGEST_LENGTH ? length : fallback;
}

app_window_layout window_layout_load(void)
{
    g_autoptr(GKeyFile) file = load();
    return (app_window_layout){.width = length_or(file, "width", 1280),
                               .height = length_or(file, "height", 800),
                               .left_width = length_or(file, "left", 280),
                               .right_width = length_or(file, "right", 310),
                               .layers_height = length_or(file, "layers", 260),
                               .is_maximized = g_key_file_get_boolean(file, "window", "maximized", NULL)};
}

void window_layout_save(const app_window_layout *layout)
{
    g_autoptr(GKeyFile) file = load();
    g_key_file_set_integer(file, "window", "width", layout->width);
    g_key_file_set_integer(file, "window", "height", layout->height);
    g_key_file_set_integer(file, "window", "left", layout->left_width);
    g_key_file_set_integer(file, "window", "right", layout->right_width);
    g_key_file_set_integer(file, "window", "layers", layout->layers_height);
    g_key_file_set_boolean(file, "window", "maximized", layout->is_maximized);
    save(file);
}
