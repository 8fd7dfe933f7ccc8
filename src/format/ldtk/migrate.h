/* Levels that an earlier release converted from LDtk to a Tiled map. */
#ifndef KL_FORMAT_LDTK_MIGRATE_H
#define KL_FORMAT_LDTK_MIGRATE_H

#include <kilim/map.h>

/* For a Tiled map whose settings and properties have been read. Any other map stays as it is. */
void kl_ldtk_migrate(kilim_map_info *info);

#endif
