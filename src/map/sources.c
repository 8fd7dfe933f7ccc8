#include "map/sources.h"

#include "map/map.h"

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
