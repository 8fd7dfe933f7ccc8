#include "cli/extent.h"

#include <glib.h>
#include <math.h>

kilim_rect rect_union(kilim_rect a, kilim_rect b)
{
    double x = fmin(a.x, b.x), y = fmin(a.y, b.y);
    return (kilim_rect){x, y, fmax(a.x + a.width, b.x + b.width) - x, fmax(a.y + a.height, b.y + b.height) - y};
}

kilim_rect rect_grown(kilim_rect rect, double margin)
{
    return (kilim_rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

static kilim_rect rect_at(kilim_point point)
{
    return (kilim_rect){point.x, point.y, 0, 0};
}

static kilim_point transformed(const kilim_transform *t, double x, double y)
{
    return (kilim_point){t->xx * x + t->xy * y + t->x0, t->yx * x + t->yy * y + t->y0};
}

/* Relative to its position, before it is projected or turned. */
static kilim_rect own_box(const kilim_grid *grid, const kilim_object_info *info)
{
    kilim_rect box = rect_union((kilim_rect){0}, rect_at((kilim_point){info->width, info->height}));
    for (size_t i = 0; i < info->point_count; i++) box = rect_union(box, rect_at(info->points[i]));
    if (info->shape != KILIM_SHAPE_TILE) return box;
    kilim_alignment alignment =
        info->tile ? kilim_tileset_get_info(info->tile->tileset)->object_alignment : KILIM_ALIGN_UNSPECIFIED;
    if (alignment == KILIM_ALIGN_UNSPECIFIED)
        alignment = grid->orientation == KILIM_ISOMETRIC ? KILIM_ALIGN_BOTTOM : KILIM_ALIGN_BOTTOM_LEFT;
    int column = ((int)alignment - KILIM_ALIGN_TOP_LEFT) % 3, row = ((int)alignment - KILIM_ALIGN_TOP_LEFT) / 3;
    box.x -= info->width * column / 2;
    box.y -= info->height * row / 2;
    return box;
}

kilim_rect extent_of_object(const kilim_grid *grid, const kilim_object *object)
{
    const kilim_object_info *info = kilim_object_get_info(object);
    kilim_transform projection = kilim_grid_object_transform(grid);
    kilim_point position = transformed(&projection, info->x, info->y);
    projection.x0 = projection.y0 = 0;
    if (info->shape == KILIM_SHAPE_TILE || info->shape == KILIM_SHAPE_TEXT)
        projection = (kilim_transform){.xx = 1, .yy = 1};
    double angle = info->rotation * G_PI / 180;
    kilim_transform placing = {cos(angle), sin(angle), -sin(angle), cos(angle), position.x, position.y};

    kilim_rect box = own_box(grid, info), extent = {0};
    for (int i = 0; i < 4; i++) {
        kilim_point corner =
            transformed(&projection, box.x + (i & 1 ? box.width : 0), box.y + (i & 2 ? box.height : 0));
        kilim_rect placed = rect_at(transformed(&placing, corner.x, corner.y));
        extent = i ? rect_union(extent, placed) : placed;
    }
    return extent;
}

kilim_rect extent_of_cells(const kilim_grid *grid, kilim_area cells)
{
    kilim_rect extent = {0};
    for (int i = 0; i < 4; i++) {
        kilim_coord corner = {cells.x + (i & 1 ? cells.width - 1 : 0), cells.y + (i & 2 ? cells.height - 1 : 0)};
        kilim_rect middle = rect_at(kilim_grid_cell_center(grid, corner));
        extent = i ? rect_union(extent, middle) : middle;
    }
    return extent;
}
