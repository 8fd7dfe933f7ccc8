#include "common/maps.h"

#include "common/report.h"

#include <math.h>

char *path_of_location(const char *location)
{
    char *from_url = g_filename_from_uri(location, NULL, NULL);
    return from_url ? from_url : g_strdup(location);
}

kilim_map *load_map(const char *location, const kilim_load_options *options, kilim_error *error)
{
    g_autofree char *path = path_of_location(location);
    kilim_map *map = kilim_map_load(path, options, error);
    if (!map) {
        report("%s", error->message);
        return NULL;
    }
    for (size_t i = 0; i < kilim_map_warning_count(map); i++)
        report("warning: %s", kilim_map_warning_at(map, i)->message);
    return map;
}

bool is_ldtk_level(const kilim_map *map)
{
    return kilim_properties_find(kilim_map_get_info(map)->properties, "ldtk:width");
}

kilim_rect canvas_of(kilim_map *map, kilim_rect bounds)
{
    kilim_point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    const kilim_map *part;
    for (size_t i = 0; (part = map_part(map, i)); i++) {
        const kilim_map_info *info = kilim_map_get_info(part);
        double width = kilim_properties_get_float(info->properties, "ldtk:width", 0);
        double height = kilim_properties_get_float(info->properties, "ldtk:height", 0);
        if (!is_ldtk_level(part)) return bounds;
        kilim_point corner = part == map ? (kilim_point){0} : info->position;
        low = (kilim_point){fmin(low.x, corner.x), fmin(low.y, corner.y)};
        high = (kilim_point){fmax(high.x, corner.x + width), fmax(high.y, corner.y + height)};
    }
    return low.x < high.x ? (kilim_rect){low.x, low.y, high.x - low.x, high.y - low.y} : bounds;
}

kilim_rect picture_of(kilim_map *map)
{
    return canvas_of(map, kilim_map_get_bounds(map, KILIM_BOUNDS_LAYERS));
}

kilim_map *map_part(kilim_map *map, size_t index)
{
    if (kilim_map_get_info(map)->world) return kilim_map_member_at(map, index);
    return index == 0 ? map : NULL;
}
