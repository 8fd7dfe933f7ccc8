#include "common/maps.h"

#include "common/report.h"

kilim_map *load_map(const char *location, kilim_error *error)
{
    g_autofree char *from_url = g_filename_from_uri(location, NULL, NULL);
    kilim_map *map = kilim_map_load(from_url ? from_url : location, NULL, error);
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
