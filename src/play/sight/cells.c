/* What a search for sight asks about a cell. */
#include "map/terrain.h"
#include "play/sight/sight.h"

void kl_sight_fetch_sector(kilim_sight *sight, kilim_coord place, kl_sight_sector *sector)
{
    const kl_nav_sector *nav = kl_nav_grid_sector(&sight->nav, place.x, place.y);
    const kl_solid_sector *solid = sight->solids ? kl_solids_sector(sight->solids, place.x, place.y) : NULL;
    sight->failed |= !nav || (sight->solids && !solid);
    *sector = (kl_sight_sector){place, nav ? &nav->walls : &kl_empty_bitmap, solid ? &solid->walls : &kl_empty_bitmap};
}

bool kl_sight_ask_game(const kilim_sight *sight, kilim_coord cell)
{
    const kl_nav_grid *nav = &sight->nav;
    if (sight->failed) return true; /* the cell may be outside the map */
    return sight->desc.is_opaque(sight->desc.user, kl_wrap_cell(&nav->wrap, kl_from_axes(&nav->grid, cell)));
}

int kl_sight_height(const kilim_sight *sight, kilim_coord cell)
{
    kilim_coord own;
    const kilim_map *map = kl_nav_grid_locate(&sight->nav, kl_from_axes(&sight->nav.grid, cell), &own);
    return map && map->terrain ? (int)(kl_terrain_middle(map->terrain, own.x, own.y) * KL_STEPS_PER_LEVEL) : 0;
}
