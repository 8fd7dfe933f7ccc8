#include "edit/document/document.h"

#include "common/maps.h"

#include <string.h>
#include <sys/stat.h>

enum {
    MOST_UNDO_STEPS = 10000,
    MOST_UNDO_BYTES = 256 << 20
};

app_file_stamp stamp_of_file(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return (app_file_stamp){0};
    return (app_file_stamp){(int64_t)status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

bool has_map_suffix(const char *path)
{
    return g_regex_match_simple("\\.(tmx|tmj|json|xml)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static app_used_file *used_file(app_document *document, const char *path)
{
    app_used_file *file = g_hash_table_lookup(document->used_files, path);
    if (file) return file;
    file = g_new0(app_used_file, 1);
    file->read = file->seen = stamp_of_file(path);
    g_hash_table_insert(document->used_files, g_strdup(path), file);
    return file;
}

static void note_files_from(app_document *document, size_t first, bool are_of_rules)
{
    for (size_t i = first; i < kilim_map_file_count(document->map); i++)
        used_file(document, kilim_map_file_at(document->map, i))->is_of_rules = are_of_rules;
}

bool document_adopt(app_document *document, kilim_map *map, const char *path, kilim_error *error)
{
    kilim_history *history = map && kilim_map_renumber_tilesets(map, error) ? kilim_history_create(map, error) : NULL;
    if (history) {
        kilim_history_set_limits(history, MOST_UNDO_STEPS, MOST_UNDO_BYTES);
        *document = (app_document){.map = map,
                                   .history = history,
                                   .path = g_canonicalize_filename(path, NULL),
                                   .used_files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
        note_files_from(document, 0, false);
        return true;
    }
    if (map && kilim_map_get_info(map)->world)
        g_snprintf(error->message, sizeof error->message,
                   "%s holds several maps; open one of those, or name it with --level", kilim_map_get_info(map)->path);
    kilim_map_destroy(map);
    return false;
}

bool document_create(app_document *document, const kilim_map_desc *desc, bool side_on, kilim_error *error)
{
    kilim_map *map = kilim_map_create(desc, error);
    kilim_property gravity = {.name = SIDE_ON_PROPERTY, .type = KILIM_PROPERTY_BOOL, .integer = true};
    if (map && kilim_map_add_layer(map, KILIM_LAYER_TILES, "Ground", error) &&
        (!side_on || kilim_map_set_property(map, &gravity, error)))
        return document_adopt(document, map, "untitled.tmx", error);
    kilim_map_destroy(map);
    return false;
}

bool document_open_level(app_document *document, const char *path, const char *level, kilim_error *error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    kilim_map *map = kilim_map_load(absolute, &(kilim_load_options){.level = level, .limits = OWN_MAP_LIMITS}, error);
    if (!map) return false;
    const kilim_map_info *info = kilim_map_get_info(map);
    if (is_ldtk_level(map)) { /* a project is never written, so its level becomes a map beside it */
        g_autofree char *name = g_strdelimit(g_strdup(info->name), "/", '_');
        g_autofree char *as_tmx = g_strconcat(absolute, ".", name, ".tmx", NULL);
        return document_adopt(document, map, as_tmx, error);
    }
    bool opened = document_open(document, info->path, error);
    if (opened) document->world_path = g_steal_pointer(&absolute);
    kilim_map_destroy(map);
    return opened;
}

bool document_open(app_document *document, const char *path, kilim_error *error)
{
    /* Stamped first, so that a change during the load is noticed afterwards. */
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    app_file_stamp stamp = stamp_of_file(absolute);
    kilim_map *map = kilim_map_load(absolute, &(kilim_load_options){.limits = OWN_MAP_LIMITS}, error);
    if (map && kilim_map_member_count(map) == 1) {
        bool opened = document_open_level(document, path, kilim_map_get_info(kilim_map_member_at(map, 0))->name, error);
        kilim_map_destroy(map);
        return opened;
    }
    bool can_write_back = has_map_suffix(path);
    g_autofree char *as_tmx = g_strconcat(absolute, ".tmx", NULL);
    if (!document_adopt(document, map, can_write_back ? absolute : as_tmx, error)) return false;
    document->has_file = can_write_back;
    document->stamp = stamp;
    return true;
}

GStrv list_levels(const char *path)
{
    if (g_regex_match_simple("\\.tm[xj]$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0)) return NULL;
    kilim_map *world = kilim_world_open(path, &(kilim_load_options){.limits = OWN_MAP_LIMITS},
                                        &(kilim_stream_options){.thread = KILIM_STREAM_THREAD_OFF}, NULL);
    if (!world) return NULL;
    size_t count = kilim_world_find_levels(world, NULL, NULL, 0);
    g_autofree const kilim_level **levels = g_new(const kilim_level *, count + 1);
    GStrv names = g_new0(char *, count + 1);
    kilim_world_find_levels(world, NULL, levels, count);
    for (size_t i = 0; i < count; i++) names[i] = g_strdup(levels[i]->name);
    kilim_map_destroy(world);
    return names;
}

void document_close(app_document *document)
{
    document_choose_rules(document, NULL);
    g_clear_pointer(&document->used_files, g_hash_table_unref);
    kilim_history_destroy(document->history);
    kilim_map_destroy(document->map);
    g_free(document->path);
    g_free(document->world_path);
    *document = (app_document){0};
}

static void note_warning(void *warnings, const kilim_warning *warning)
{
    g_string_append_printf(warnings, "%s\n", warning->cause);
}

static bool is_same_file(const char *a, const char *b)
{
    app_file_stamp first = stamp_of_file(a), second = stamp_of_file(b);
    return first.inode && memcmp(&first, &second, sizeof first) == 0;
}

/* For the files that the map itself does not know to protect. */
static bool check_is_other(const char *path, const char *protected, const char *what, kilim_error *error)
{
    if (!protected || !is_same_file(path, protected)) return true;
    *error = (kilim_error){.code = KILIM_ERROR_FILE};
    g_snprintf(error->message, sizeof error->message, "%s: cannot write it: it is %s", path, what);
    return false;
}

bool document_save_tileset(app_document *document, const kilim_tileset *tileset, const char *path, GString *warnings,
                           kilim_error *error)
{
    const char *own = kilim_tileset_get_info(tileset)->path;
    if (!check_is_other(path, document->world_path, "the map's world", error) ||
        !check_is_other(path, document->path, "the map's file", error) ||
        !kilim_map_save_tileset(document->map, tileset, path,
                                &(kilim_save_options){.warn = note_warning, .user = warnings}, error))
        return false;
    if (!is_same_file(path, own)) return true;
    document_note_file_read(document, own);
    /* Undoing can no longer lead to what is on disk, unless the map is saved too. */
    if (document_is_modified(document)) document->saved_state = NEVER_SAVED;
    return true;
}

bool document_save(app_document *document, const char *path, GString *warnings, kilim_error *error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (!check_is_other(absolute, document->world_path, "the map's world", error)) return false;
    if (!kilim_map_save(document->map, absolute, &(kilim_save_options){.warn = note_warning, .user = warnings}, error))
        return false;
    g_free(document->path);
    document->path = g_steal_pointer(&absolute);
    document->has_file = true;
    document->saved_state = kilim_history_get_state(document->history);
    document->stamp = stamp_of_file(document->path);
    return true;
}

char *document_display_name(const app_document *document)
{
    return g_filename_display_basename(document->path);
}

bool document_is_modified(const app_document *document)
{
    return kilim_history_get_state(document->history) != document->saved_state;
}

bool document_changed_on_disk(const app_document *document)
{
    app_file_stamp now = stamp_of_file(document->path);
    return document->has_file && memcmp(&now, &document->stamp, sizeof now) != 0;
}

GPtrArray *document_find_changed_files(app_document *document)
{
    GPtrArray *changed = g_ptr_array_new_with_free_func(g_free);
    const char *loaded_from = kilim_map_get_info(document->map)->path;
    for (size_t i = 0; i < kilim_map_file_count(document->map); i++) {
        const char *path = kilim_map_file_at(document->map, i);
        if (g_str_equal(path, loaded_from) || g_str_equal(path, document->path)) continue;
        app_used_file *file = used_file(document, path);
        app_file_stamp now = stamp_of_file(path);
        if (memcmp(&file->seen, &now, sizeof now) == 0) continue;
        file->seen = now;
        g_clear_pointer(&document->rules, kilim_automap_destroy);
        g_ptr_array_add(changed, g_strdup(path));
    }
    return changed;
}

void document_note_file_read(app_document *document, const char *path)
{
    app_used_file *file = used_file(document, path);
    file->read = file->seen = stamp_of_file(path);
}

bool document_file_is_newer(const app_document *document, const char *path)
{
    const app_used_file *file = g_hash_table_lookup(document->used_files, path);
    app_file_stamp now = stamp_of_file(path);
    return file && now.inode && memcmp(&file->read, &now, sizeof now) != 0;
}

const kilim_automap *document_get_rules(app_document *document, kilim_error *error)
{
    if (document->rules) return document->rules;
    /* The map knows only the folder that it was loaded from. */
    bool has_moved = !g_str_equal(kilim_map_get_info(document->map)->path, document->path);
    g_autofree char *folder = g_path_get_dirname(document->path), *beside = g_build_filename(folder, "rules.txt", NULL);
    const char *path = document->rules_path ? document->rules_path : has_moved ? beside : NULL;
    size_t known = kilim_map_file_count(document->map);
    document->rules = kilim_automap_load(document->map, path, error);
    note_files_from(document, known, true);
    return document->rules;
}

void document_choose_rules(app_document *document, const char *path)
{
    g_clear_pointer(&document->rules, kilim_automap_destroy);
    g_free(document->rules_path);
    document->rules_path = g_strdup(path);
}
