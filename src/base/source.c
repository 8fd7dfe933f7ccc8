#include "base/source.h"

#include "base/error.h"
#include "base/path.h"

#include <stdio.h>
#include <string.h>

bool kl_source_confine(kl_source *source, const char *folder, kl_arena *arena, kilim_error *error)
{
    if (!folder) return true;
    if (!*folder) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the folder to confine it to has no name");
    char real[KL_PATH_SIZE];
    if (!source->reader.open && !kl_system_real_path(folder, real)) return kl_system_fail(error, folder, "find");
    source->folder = source->reader.open ? kl_path_resolve(arena, "", folder) : kl_arena_copy_string(arena, real);
    return source->folder || kl_fail_memory(error);
}

const char *kl_source_locate(kl_source *source, const char *path, kl_arena *lasting, kl_arena *scratch)
{
    char here[KL_PATH_SIZE], place[KL_PATH_SIZE + 8] = "";
    if (!source->reader.open && kl_system_real_path(".", here)) {
        if (!source->home && !(source->home = kl_arena_copy_string(lasting, here))) return NULL;
        if (strcmp(source->home, here) != 0)
            snprintf(place, sizeof place, "%s/file", strcmp(here, "/") != 0 ? here : "");
    }
    return kl_path_resolve(scratch, place, path);
}

const char *kl_source_from_home(const kl_source *source, const char *path, char buffer[KL_PATH_SIZE])
{
    if (!source->home || kl_path_is_absolute(path)) return path;
    return snprintf(buffer, KL_PATH_SIZE, "%s/%s", source->home, path) < KL_PATH_SIZE ? buffer : path;
}

/* The path to hand to the reader, which may be `real`. NULL where it leads outside. */
static const char *admit(const kl_source *source, const char *path, char real[KL_PATH_SIZE])
{
    if (!source->folder) return path;
    /* On Windows, just resolving a path like this would call on another machine. */
    if (strspn(path, "/\\") > 1 && !kl_path_is_within(path, source->folder)) return NULL;
    if (!source->reader.open) path = kl_system_real_path(path, real) ? real : NULL;
    return path && kl_path_is_within(path, source->folder) ? path : NULL;
}

bool kl_source_open(const kl_source *source, const char *path, kl_input *input, kilim_error *error)
{
    char real[KL_PATH_SIZE];
    const char *admitted = admit(source, path, real);
    if (!admitted)
        return KL_FAIL_AT(error, KILIM_ERROR_FILE, path, 0,
                          "cannot open it: there is no such file in the folder that the map is confined to");
    bool opened = kl_input_open(input, &source->reader, admitted, error);
    input->path = path;
    return opened;
}

bool kl_source_list(const kl_source *source, const char *folder, void (*found)(void *context, const char *name),
                    void *context)
{
    char real[KL_PATH_SIZE];
    kilim_file_reader reader = source->reader.open ? source->reader : kl_system_reader();
    const char *admitted = reader.list ? admit(source, folder, real) : NULL;
    return admitted && reader.list(reader.user, admitted, found, context);
}
