#include "common/maps.h"

#include "common/report.h"

char *path_of_location(const char *location)
{
    char *from_url = g_filename_from_uri(location, NULL, NULL);
    return from_url ? from_url : g_strdup(location);
}

kilim_map *load_map(const char *location, kilim_error *error)
{
    return load_level(location, NULL, error);
}

kilim_map *load_level(const char *location, const char *level, kilim_error *error)
{
    g_autofree char *path = path_of_location(location);
    kilim_map *map = kilim_map_load(path, &(kilim_load_options){.level = level}, error);
    if (!map) {
        report("%s", error->message);
        return NULL;
    }
    for (size_t i = 0; i < kilim_map_warning_count(map); i++)
        report("warning: %s", kilim_map_warning_at(map, i)->message);
    return map;
}

kilim_map *map_part(kilim_map *map, size_t index)
{
    if (kilim_map_get_info(map)->world) return kilim_map_member_at(map, index);
    return index == 0 ? map : NULL;
}
