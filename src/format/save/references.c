/* The paths that lead from the new file to those that the map uses. */
#include "base/path.h"
#include "base/system.h"
#include "format/save/writer.h"

#include <string.h>

static const char *or_empty(kl_writer *writer, const char *path)
{
    return kl_writer_check(writer, path != NULL) ? path : "";
}

const char *kl_writer_resolve(kl_writer *writer, const char *file, const char *reference)
{
    return or_empty(writer, kl_path_resolve(&writer->arena, file, reference));
}

/* NULL where there is no such file, and for a map whose files are not the file system's. */
static const char *real_path(kl_writer *writer, const char *path)
{
    char real[KL_PATH_SIZE];
    bool found =
        !writer->map->store->source.reader.open && kl_path_is_absolute(path) && kl_system_real_path(path, real);
    return found ? kl_writer_format(writer, "%s", real) : NULL;
}

static const char *file_in(kl_writer *writer, const char *folder)
{
    return kl_writer_resolve(writer, "", kl_writer_format(writer, "%s/file", strcmp(folder, "/") != 0 ? folder : ""));
}

/* A load looks for the project from the map's real folder upward. */
static void check_project(kl_writer *writer)
{
    const kl_source *source = &writer->map->store->source;
    if (!source->project || !source->uses_project) return;
    const char *folder = kl_writer_resolve(writer, kl_writer_resolve(writer, writer->home, source->project), ".");
    const char *real_folder = real_path(writer, kl_writer_resolve(writer, writer->destination, "."));
    if (!kl_path_is_within(real_folder ? real_folder : writer->destination, folder))
        kl_writer_warn(writer, "it lies outside the folder of %s, so it loads without the defaults of its classes",
                       source->project);
}

/* References are worked out between absolute paths, since a relative one may climb out of the working folder. */
void kl_writer_locate(kl_writer *writer, const char *path)
{
    char folder[KL_PATH_SIZE];
    bool known = kl_system_real_path(".", folder);
    if (!known && !kl_path_is_absolute(path)) kl_system_fail(&writer->error, path, "write");
    const kl_source *source = &writer->map->store->source;
    const char *here = file_in(writer, known ? folder : "");
    writer->home = source->home ? file_in(writer, source->home) : here;
    writer->path = kl_writer_resolve(writer, "", path);
    writer->destination = kl_writer_resolve(writer, here, path);
    const char *original = kl_writer_resolve(writer, writer->home, writer->original), *slash = strrchr(original, '/');
    writer->keeps_project = slash && strncmp(original, writer->destination, (size_t)(slash + 1 - original)) == 0;

    const char *real_folder = real_path(writer, kl_writer_resolve(writer, writer->destination, "."));
    kl_file_id id;
    if (real_folder && kl_system_file_id(writer->destination, &id))
        writer->real_destination = real_path(writer, writer->destination);
    else if (real_folder)
        writer->real_destination = file_in(writer, real_folder);
    if (!writer->tileset) check_project(writer);
}

static bool leads_to(kl_writer *writer, const char *file, const char *reference, const char *real_target)
{
    const char *found = real_path(writer, kl_writer_resolve(writer, file, reference));
    return found && strcmp(found, real_target) == 0;
}

/* Kilim and Tiled follow ".." as text. So with a symbolic link on the way, a reference may work when the map is opened
 * by the path that it was saved to and fail by its real path. One that works by both is chosen where there is one. */
static const char *choose_reference(kl_writer *writer, const char *target)
{
    const char *plain = or_empty(writer, kl_path_relative(&writer->arena, writer->destination, target));
    const char *real_target = writer->real_destination ? real_path(writer, target) : NULL;
    if (!real_target) return plain;
    const char *real = or_empty(writer, kl_path_relative(&writer->arena, writer->real_destination, real_target));
    if (strcmp(real, plain) == 0) return plain;
    bool plain_works = leads_to(writer, writer->real_destination, plain, real_target);
    bool is_detour = strncmp(plain, "../", 3) == 0 && strncmp(real, "../", 3) != 0;
    if ((!plain_works || is_detour) && leads_to(writer, writer->destination, real, real_target)) return real;
    if (!plain_works)
        kl_writer_warn(writer, "the path %s works only while the map is opened through its symbolic link", plain);
    return plain;
}

const char *kl_writer_reference(kl_writer *writer, const char *path)
{
    if (!*path || writer->recut) return path;
    const char **known = kl_table_get(&writer->references, kl_text_key(path));
    if (known) return *known;
    known = kl_writer_allocate(writer, 1, sizeof *known);
    if (!known) return "";
    *known = choose_reference(writer, kl_writer_resolve(writer, writer->home, path));
    kl_writer_check(writer, kl_table_put(&writer->references, writer->allocator, kl_text_key(path), known));
    return *known;
}
