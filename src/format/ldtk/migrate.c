#include "format/ldtk/migrate.h"

#include <kilim/property.h>

/* The first release read the parallax origin with the wrong sign, and so saved a level's middle negated. Its levels
 * lack "ldtk:columns", which later ones have and Tiled keeps. Once saved again, the origin is positive and stays so. */
void kl_ldtk_migrate(kilim_map_info *info)
{
    kilim_point origin = info->parallax_origin;
    bool is_of_first_release = kilim_properties_find(info->properties, "ldtk:width") &&
                               !kilim_properties_find(info->properties, "ldtk:columns");
    if (is_of_first_release && origin.x <= 0 && origin.y <= 0)
        info->parallax_origin = (kilim_point){0 - origin.x, 0 - origin.y};
}
