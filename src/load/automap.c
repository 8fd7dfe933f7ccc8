/* Loading automapping rules. It joins the readers to the rules, which need one to add a tileset to a map. */
#include "load/map_picture.h"
#include "rules/automap/rules.h"

static kilim_tileset *load_tileset(kilim_map *map, const char *path, uint32_t first_gid, kilim_error *error)
{
    return kl_load_tileset(map, path, first_gid, kl_paint_map, error);
}

kilim_automap *kilim_automap_load(kilim_map *map, const char *path, kilim_error *error)
{
    kilim_automap *rules = kl_load_automap(map, path, kl_paint_map, error);
    if (rules) rules->load_tileset = load_tileset;
    return rules;
}
