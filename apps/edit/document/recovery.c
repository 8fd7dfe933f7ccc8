#include "edit/document/recovery.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* The note is this, and then the path. */
typedef struct note_header {
    app_file_stamp stamp;
    int64_t has_file;
} note_header;

static char *folder_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "kilim", "recovery", NULL);
}

static char *copy_path(const char *note_path)
{
    return g_strconcat(note_path, ".map", NULL);
}

/* The folder for images that have no file yet, such as the colours of an LDtk IntGrid. */
static char *images_path(const char *note_path)
{
    return g_strconcat(note_path, ".images", NULL);
}

static char *tilesets_path(const char *note_path)
{
    return g_strconcat(note_path, ".tilesets", NULL);
}

/* A checksum of the map that it goes with. Then for each tileset its index, path, file's stamp and text. */
#define TILESETS_TYPE "(sa(tay(xxxx)ay))"

static bool fail(kilim_error *error, const char *path, const char *cause)
{
    *error = (kilim_error){.code = KILIM_ERROR_FILE};
    g_snprintf(error->message, sizeof error->message, "%s: %s", path, cause);
    return false;
}

static bool create_note(app_recovery *recovery, kilim_error *error)
{
    g_autofree char *folder = folder_path(), *path = g_build_filename(folder, "unsaved-XXXXXX", NULL);
    int note = g_mkdir_with_parents(folder, 0700) == 0 ? g_mkstemp_full(path, O_RDWR | O_CLOEXEC, 0600) : -1;
    if (note < 0) return fail(error, folder, g_strerror(errno));
    flock(note, LOCK_EX);
    *recovery = (app_recovery){.note_path = g_steal_pointer(&path), .note = note};
    return true;
}

static bool write_note(const app_recovery *recovery, const app_document *document, kilim_error *error)
{
    note_header header = {document->stamp, document->has_file};
    g_autoptr(GString) note = g_string_append(g_string_new_len((char *)&header, sizeof header), document->path);
    size_t size = note->len + 1;
    return (pwrite(recovery->note, note->str, size, 0) == (ssize_t)size && fsync(recovery->note) == 0) ||
           fail(error, recovery->note_path, g_strerror(errno));
}

static bool append(void *text, const void *bytes, size_t size)
{
    return g_string_append_len(text, bytes, (gssize)size) != NULL;
}

static bool add_tileset(GVariantBuilder *list, const app_document *document, size_t index,
                        const kilim_save_options *options, kilim_error *error)
{
    const kilim_tileset *tileset = kilim_map_tileset_at(document->map, index);
    const char *path = kilim_tileset_get_info(tileset)->path;
    g_autoptr(GString) text = g_string_new(NULL);
    if (!kilim_map_write_tileset(document->map, tileset, path, options, append, text, error)) return false;
    const app_used_file *file = g_hash_table_lookup(document->used_files, path);
    app_file_stamp stamp = file ? file->read : stamp_of_file(path);
    g_variant_builder_add(list, "(t^ay(xxxx)^ay)", (guint64)index, path, stamp.inode, stamp.size, stamp.seconds,
                          stamp.nanoseconds, text->str);
    return true;
}

static bool write_tilesets(const app_recovery *recovery, const app_document *document, const GString *map_text,
                           const kilim_save_options *options, kilim_error *error)
{
    g_autoptr(GVariantBuilder) list = g_variant_builder_new(G_VARIANT_TYPE("a(tay(xxxx)ay)"));
    size_t count = 0;
    for (size_t i = 0; i < kilim_map_tileset_count(document->map); i++) {
        if (!kilim_tileset_is_unsaved(kilim_map_tileset_at(document->map, i))) continue;
        if (!add_tileset(list, document, i, options, error)) return false;
        count++;
    }
    g_autofree char *path = tilesets_path(recovery->note_path);
    if (!count) {
        g_unlink(path);
        return true;
    }
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_MD5, map_text->str, (gssize)map_text->len);
    g_autoptr(GVariant) all = g_variant_ref_sink(g_variant_new(TILESETS_TYPE, checksum, list));
    g_autoptr(GError) fault = NULL;
    return g_file_set_contents(path, g_variant_get_data(all), (gssize)g_variant_get_size(all), &fault) ||
           fail(error, path, fault->message);
}

/* Where this fails, the map keeps its own copy. */
static void restore_tilesets(const app_recovery *recovery, const char *map_text, size_t map_size,
                             app_document *document)
{
    g_autofree char *path = tilesets_path(recovery->note_path);
    char *bytes;
    size_t size;
    if (!g_file_get_contents(path, &bytes, &size, NULL)) return;
    g_autoptr(GVariant) all =
        g_variant_ref_sink(g_variant_new_from_data(G_VARIANT_TYPE(TILESETS_TYPE), bytes, size, FALSE, g_free, bytes));
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_MD5, map_text, (gssize)map_size);
    g_autoptr(GVariantIter) list = NULL;
    const char *wanted, *file, *text;
    g_variant_get(all, "(&sa(tay(xxxx)ay))", &wanted, &list);
    guint64 index;
    app_file_stamp stamp;
    while (g_str_equal(checksum, wanted) &&
           g_variant_iter_next(list, "(t^&ay(xxxx)^&ay)", &index, &file, &stamp.inode, &stamp.size, &stamp.seconds,
                               &stamp.nanoseconds, &text)) {
        const kilim_tileset *own = kilim_map_tileset_at(document->map, (size_t)index);
        if (!kilim_edit_replace_tileset(document->history, own, file, text, strlen(text), NULL)) continue;
        document_note_file_read(document, file);
        ((app_used_file *)g_hash_table_lookup(document->used_files, file))->read = stamp;
    }
    kilim_history_clear(document->history);
}

bool recovery_write(app_recovery *recovery, const app_document *document, kilim_error *error)
{
    if ((!recovery->note_path && !create_note(recovery, error)) || !write_note(recovery, document, error)) return false;
    /* The very bytes that a save would give, so references stay relative to the document and not to the copy. */
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *images = images_path(recovery->note_path);
    if (g_mkdir_with_parents(images, 0700) != 0) return fail(error, images, g_strerror(errno));
    kilim_save_options options = {.image_folder = images};
    if (!kilim_map_write(document->map, document->path, &options, append, text, error) ||
        !write_tilesets(recovery, document, text, &options, error))
        return false;
    g_autofree char *path = copy_path(recovery->note_path);
    g_autoptr(GError) fault = NULL;
    if (!g_file_set_contents(path, text->str, (gssize)text->len, &fault)) return fail(error, path, fault->message);
    recovery->state = kilim_history_get_state(document->history);
    return true;
}

/* Returns the document's path. */
static char *read_note(const char *note_path, note_header *header)
{
    g_autofree char *note = NULL;
    size_t size;
    if (!g_file_get_contents(note_path, &note, &size, NULL) || size <= sizeof *header) return NULL;
    memcpy(header, note, sizeof *header);
    return g_strdup(note + sizeof *header);
}

char *recovery_claim(app_recovery *recovery, const char *path)
{
    g_autofree char *folder = folder_path(), *claimed = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int64_t newest = 0;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *note_path = g_build_filename(folder, name, NULL), *copy = copy_path(note_path);
        int64_t written = stamp_of_file(copy).seconds;
        note_header header;
        g_autofree char *of = written > newest ? read_note(note_path, &header) : NULL;
        if (!of || (path && !(header.has_file && g_str_equal(of, path)))) continue;

        int note = open(note_path, O_RDWR | O_CLOEXEC);
        if (note < 0) continue;
        if (flock(note, LOCK_EX | LOCK_NB) != 0) {
            close(note);
            continue;
        }
        recovery_release(recovery);
        *recovery = (app_recovery){.note_path = g_steal_pointer(&note_path), .note = note};
        g_free(claimed);
        claimed = g_steal_pointer(&of);
        newest = written;
    }
    return g_steal_pointer(&claimed);
}

/* Puts the images that the copy names beside the document, as a save would have. Loading warns of any that fails. */
static void restore_images(const app_recovery *recovery, const char *text, const char *document_path)
{
    g_autofree char *images = images_path(recovery->note_path), *folder = g_path_get_dirname(document_path);
    g_autoptr(GDir) listing = g_dir_open(images, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *from = g_build_filename(images, name, NULL), *to = g_build_filename(folder, name, NULL);
        g_autofree char *bytes = NULL;
        size_t size;
        if (strstr(text, name) && !g_file_test(to, G_FILE_TEST_EXISTS) &&
            g_file_get_contents(from, &bytes, &size, NULL))
            g_file_set_contents(to, bytes, (gssize)size, NULL);
    }
}

bool recovery_open(const app_recovery *recovery, app_document *document, kilim_error *error)
{
    note_header header;
    g_autofree char *path = read_note(recovery->note_path, &header), *copy = copy_path(recovery->note_path);
    g_autofree char *text = NULL;
    size_t size;
    if (!path || !g_file_get_contents(copy, &text, &size, NULL)) return fail(error, copy, "it cannot be read");
    restore_images(recovery, text, path);
    kilim_map *map = kilim_map_load_memory(text, size, path, &(kilim_load_options){.limits = OWN_MAP_LIMITS}, error);
    if (!document_adopt(document, map, path, error)) return false;
    restore_tilesets(recovery, text, size, document);
    document->has_file = header.has_file;
    document->stamp = header.stamp; /* so that saving asks before it replaces a newer file */
    document->saved_state = NEVER_SAVED;
    return true;
}

void recovery_release(app_recovery *recovery)
{
    if (recovery->note_path) close(recovery->note);
    g_free(recovery->note_path);
    *recovery = (app_recovery){0};
}

void recovery_delete(app_recovery *recovery)
{
    if (!recovery->note_path) return;
    g_autofree char *copy = copy_path(recovery->note_path), *tilesets = tilesets_path(recovery->note_path);
    g_unlink(copy);
    g_unlink(tilesets);
    g_autofree char *images = images_path(recovery->note_path);
    GDir *listing = g_dir_open(images, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *image = g_build_filename(images, name, NULL);
        g_unlink(image);
    }
    if (listing) g_dir_close(listing);
    g_rmdir(images);
    g_unlink(recovery->note_path);
    recovery_release(recovery);
}
