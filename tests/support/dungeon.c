#include "support/dungeon.h"

#include "support/check.h"

kilim_map *load_dungeon(void)
{
    kilim_map *map = kilim_map_load(KILIM_ASSETS "/dungeon/dungeon.tmx", NULL, NULL);
    assert_non_null(map);
    return map;
}

void walk_in_dungeon(kilim_map *map, kilim_view *view, int step)
{
    static const double zooms[DUNGEON_STEPS] = {1, 1, 1, 1, 1, 1, 2, 2, 1, 1};
    kilim_coord cell = {step < 4 ? 9 - step : 6, step < 4 ? 10 : 12 - step};
    kilim_point feet = kilim_grid_cell_center(&kilim_map_get_info(map)->grid, cell);
    kilim_sight *sight = kilim_sight_create(map, NULL, NULL);
    const kilim_field_of_view *field = kilim_sight_find(sight, cell, 3.5, NULL);
    kilim_fog *fog = kilim_map_open_fog(map, "", NULL);
    assert_true(field && kilim_fog_set_viewer(fog, 0, field->cells, field->cell_count, NULL));
    kilim_sight_destroy(sight);
    kilim_view_set_time(view, step / 8.0);
    kilim_view_set_zoom(view, zooms[step]);
    kilim_view_center_on(view, feet.x, feet.y);
    kilim_view_show_lights(view, step % 2);
    assert_true(kilim_view_set_fog(view, fog, &(kilim_fog_options){.unseen = {40, 0, 60, 230}}, NULL));
    assert_true(
        kilim_view_fade_roofs(view, &(kilim_roof_fade){kilim_map_find_layer(map, "roofs"), feet, 0, 0.5}, 1, NULL));
}
