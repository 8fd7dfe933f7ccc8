/* Finding tiles by their class. */
#include "transport.h"

#include <stdio.h>
#include <string.h>

kilim_cell first_tile(const kilim_map *map, const char *class_name)
{
    kilim_cell tile = kilim_map_cell_of(map, kilim_map_find_tile_by_class(map, class_name));
    if (!tile)
        snprintf(trouble->message, sizeof trouble->message, "no tile in %stransport is of class %s", ASSETS,
                 class_name);
    MUST(tile);
    return tile;
}

bool is_of_class(const game_state *game, kilim_cell tile, const char *class_name)
{
    const kilim_tile *found = kilim_map_find_tile(game->map, tile);
    return found && strcmp(found->class_name, class_name) == 0;
}

kilim_sprite_desc sprite_of(const kilim_map *map, kilim_cell tile)
{
    const kilim_tile *found = kilim_map_find_tile(map, tile);
    kilim_coord offset = kilim_tileset_get_info(found->tileset)->tile_offset;
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    return (kilim_sprite_desc){
        .tile = found,
        .anchor = {grid->tile_width / 2.0 - offset.x, found->source.height - grid->tile_height / 2.0 - offset.y},
        .extent.height = kilim_properties_get_float(found->properties, "kilim:height", 0),
    };
}

void load_art(game_state *game)
{
    static const char *const paths[] = {ASSETS "transport/ground.tsx",  ASSETS "transport/trees.tsx",
                                        ASSETS "transport/town.tsx",    ASSETS "transport/industry.tsx",
                                        ASSETS "transport/bridges.tsx", ASSETS "transport/vehicles.tsx",
                                        ASSETS "transport/craft.tsx"};
    kilim_map *map = game->map;
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) MUST(kilim_map_load_tileset(map, paths[i], trouble));
#define FIRST(name) .name = first_tile(map, #name)
    game->tiles = (tile_set){
        FIRST(sea),    FIRST(clear),     FIRST(trees), FIRST(road),       FIRST(rail),    FIRST(town),  FIRST(industry),
        FIRST(bridge), FIRST(cover),     FIRST(edge),  FIRST(shore),      FIRST(paving),  FIRST(hedge), FIRST(cursor),
        FIRST(water),  FIRST(broadleaf), FIRST(pine),  FIRST(snowy_pine), FIRST(parapet), FIRST(pier),  FIRST(smoke)};
    game->tiles.yard = game->tiles.industry;
    while (is_of_class(game, game->tiles.yard + 1, "industry")) game->tiles.yard++;
}
