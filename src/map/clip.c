#include "map/clip.h"

#include "base/limits.h"
#include <kilim/property.h>

bool kl_map_clip(const kilim_map *map, kl_box *clip)
{
    const kilim_map_info *info = kilim_map_get_info(map);
    if (info->infinite || info->grid.orientation != KILIM_ORTHOGONAL ||
        kilim_properties_get_int(info->properties, "ldtk:columns", -1) != info->grid.width ||
        kilim_properties_get_int(info->properties, "ldtk:rows", -1) != info->grid.height)
        return false;
    *clip = (kl_box){0, 0, kilim_properties_get_float(info->properties, "ldtk:width", 0),
                     kilim_properties_get_float(info->properties, "ldtk:height", 0)};
    return clip->right > 0 && clip->bottom > 0 && clip->right <= KL_MAX_COORD && clip->bottom <= KL_MAX_COORD;
}
