#include "map/sources.h"

#include "map/map.h"

#include <string.h>

static bool leads_to(const kilim_map *map, const char *path, kl_file_id file)
{
    char buffer[KL_PATH_SIZE];
    kl_file_id id;
    path = kl_source_from_home(&map->store->source, path, buffer);
    return kl_system_file_id(path, &id) && id.volume == file.volume && id.number == file.number;
}

/* Files are compared as they are now, and not as they were loaded: editors save by putting a new file in place. */
const char *kilim_map_find_file(const kilim_map *map, const char *path)
{
    kl_file_id wanted;
    if (!map || !path || map->store->source.reader.open || !kl_system_file_id(path, &wanted)) return NULL;
    const char *file;
    for (size_t i = 0; (file = kilim_map_file_at(map, i)); i++)
        if (leads_to(map, file, wanted)) return file;
    return NULL;
}

kl_output *kl_open_picture_output(const kilim_map *map, const char *path, kilim_error *error)
{
    const char *source = kilim_map_find_file(map, path);
    if (!source) return kl_output_open(path, &map->store->allocator, error);
    kl_error_set(error, KILIM_ERROR_FILE, path, 0, "cannot write it: that would replace %s, which the map is read from",
                 source);
    return NULL;
}

kl_output *kl_open_map_output(const kilim_map *map, const char *path, kilim_error *error)
{
    kl_file_id target;
    bool is_own_file =
        map->origin.is_tiled_file && kl_system_file_id(path, &target) && leads_to(map, map->info.path, target);
    return is_own_file ? kl_output_open(path, &map->store->allocator, error) : kl_open_picture_output(map, path, error);
}

bool kl_is_tileset_file(const kilim_map *map, const kilim_tileset *tileset, const char *path)
{
    kl_file_id target;
    return tileset->origin.is_file && kl_system_file_id(path, &target) && leads_to(map, tileset->info.path, target);
}

typedef struct file_search {
    const kilim_map *map;
    const char *path;
    bool is_found;
} file_search;

static bool look_at_tileset(void *user, void *tileset)
{
    file_search *search = user;
    search->is_found |= kl_is_tileset_file(search->map, tileset, search->path);
    return true;
}

bool kl_is_any_tileset_file(const kilim_map *map, const char *path)
{
    file_search search = {map, path, false};
    kl_table_filter(&map->store->tilesets, NULL, look_at_tileset, &search); /* it keeps all */
    return search.is_found;
}

kl_output *kl_open_tileset_output(const kilim_map *map, const kilim_tileset *tileset, const char *path,
                                  kilim_error *error)
{
    return kl_is_tileset_file(map, tileset, path) ? kl_output_open(path, &map->store->allocator, error)
                                                  : kl_open_picture_output(map, path, error);
}

static bool outdate_if_of_file(void *path, void *value)
{
    kilim_tileset *tileset = value;
    if (strcmp(tileset->info.path, path) == 0) tileset->saved_version = KL_NO_VERSION;
    return true;
}

void kl_note_tileset_saved(kilim_map *map, const kilim_tileset *tileset)
{
    /* A history may bring back one that this has replaced, which is then no longer what the file holds. The other maps
     * of a world have not changed theirs, and go on referring to the file. */
    if (!map->world) kl_table_filter(&map->store->tilesets, NULL, outdate_if_of_file, kl_unconst(tileset->info.path));
    ((kilim_tileset *)kl_unconst(tileset))->saved_version = tileset->version;
}
