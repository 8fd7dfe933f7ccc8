#include "grid/grid.h"

const kl_orientation *kl_orientation_of(const kilim_grid *grid)
{
    switch (grid->orientation) {
    case KILIM_ISOMETRIC: return &kl_isometric;
    case KILIM_STAGGERED:
    case KILIM_HEXAGONAL: return &kl_hexagonal;
    default: return &kl_orthogonal;
    }
}

kl_box kl_grid_anchors(const kilim_grid *grid, kilim_area cells)
{
    kl_box box = KL_NO_BOX;
    for (int i = 0; i < 4; i++) {
        kilim_coord corner = {cells.x + (i & 1 ? cells.width - 1 : 0), cells.y + (i & 2 ? cells.height - 1 : 0)};
        box = kl_box_around(box, kl_orientation_of(grid)->anchor(grid, corner));
    }
    if (kl_orientation_of(grid) != &kl_hexagonal) return box;
    /* The lines between the corners may be shifted the other way. */
    return grid->stagger_x ? kl_box_grown(box, 0, grid->tile_height / 2.0)
                           : kl_box_grown(box, grid->tile_width / 2.0, 0);
}

kilim_coord kilim_grid_cell_at(const kilim_grid *grid, kilim_point point)
{
    return grid ? kl_orientation_of(grid)->cell_at(grid, point) : (kilim_coord){0};
}

kilim_point kilim_grid_cell_center(const kilim_grid *grid, kilim_coord cell)
{
    return grid ? kl_orientation_of(grid)->center(grid, cell) : (kilim_point){0};
}

kilim_transform kilim_grid_object_transform(const kilim_grid *grid)
{
    if (!grid) return (kilim_transform){0};
    double width = grid->tile_width, height = grid->tile_height;
    if (grid->orientation == KILIM_ISOMETRIC) {
        double across = width / (2 * height); /* both axes count a tile's height to the cell */
        return (kilim_transform){across, 0.5, -across, 0.5, floor(grid->height * width / 2), 0};
    }
    if (grid->orientation == KILIM_OBLIQUE)
        return (kilim_transform){1, grid->skew_y / width, grid->skew_x / height, 1, 0, 0};
    return (kilim_transform){.xx = 1, .yy = 1};
}
