#include "grid/turn.h"

kilim_point kl_point_in_cells(const kilim_grid *grid, kilim_point point)
{
    double across = (point.x - kilim_grid_object_transform(grid).x0) / grid->tile_width;
    return (kilim_point){point.y / grid->tile_height + across, point.y / grid->tile_height - across};
}

kilim_area kl_area_turned(const kilim_grid *grid, kilim_area cells, int quarters)
{
    kilim_coord a = kl_cell_turned(grid, (kilim_coord){cells.x, cells.y}, quarters);
    kilim_coord b =
        kl_cell_turned(grid, (kilim_coord){cells.x + cells.width - 1, cells.y + cells.height - 1}, quarters);
    return kl_area_union((kilim_area){a.x, a.y, 1, 1}, (kilim_area){b.x, b.y, 1, 1});
}

kilim_transform kl_turn_transform(const kilim_grid *grid, int quarters)
{
    kilim_transform turn = kl_rotation(90.0 * quarters);
    if (!quarters) return turn;
    turn.xy *= (double)grid->tile_width / grid->tile_height;
    turn.yx *= (double)grid->tile_height / grid->tile_width;
    kilim_grid turned = kl_grid_turned(grid, quarters);
    kilim_point from = kl_transform_point(&turn, kl_isometric.center(grid, (kilim_coord){0}));
    kilim_point to = kl_isometric.center(&turned, kl_cell_turned(grid, (kilim_coord){0}, quarters));
    turn.x0 = to.x - from.x;
    turn.y0 = to.y - from.y;
    return turn;
}

kilim_point kl_front_turned(kilim_point size, int quarters)
{
    kilim_point back = kl_step_turned((kilim_point){-size.x, -size.y}, quarters);
    return (kilim_point){fmax(back.x, 0), fmax(back.y, 0)};
}
