#include "edit/tools/geometry.h"

#include <glib.h>
#include <math.h>

/* Its columns are the two axes. */
static kilim_transform axes_of(const kilim_grid *grid)
{
    double width = grid->tile_width, height = grid->tile_height;
    if (grid->orientation == KILIM_ORTHOGONAL) return (kilim_transform){.xx = width, .yy = height};
    if (grid->orientation == KILIM_OBLIQUE) return (kilim_transform){width, grid->skew_y, grid->skew_x, height, 0, 0};
    if (grid->orientation == KILIM_HEXAGONAL) *(grid->stagger_x ? &width : &height) += grid->hex_side;
    return (kilim_transform){width / 2, height / 2, -width / 2, height / 2, 0, 0};
}

static kilim_point apply(kilim_transform t, kilim_point distance)
{
    return (kilim_point){t.xx * distance.x + t.xy * distance.y, t.yx * distance.x + t.yy * distance.y};
}

static kilim_point unapply(kilim_transform t, kilim_point distance)
{
    double determinant = t.xx * t.yy - t.xy * t.yx;
    return (kilim_point){(distance.x * t.yy - distance.y * t.xy) / determinant,
                         (distance.y * t.xx - distance.x * t.yx) / determinant};
}

kilim_point point_in_cell(const kilim_grid *grid, kilim_coord cell, double across, double down)
{
    kilim_point middle = kilim_grid_cell_center(grid, cell), step = apply(axes_of(grid), (kilim_point){across, down});
    return (kilim_point){middle.x + step.x, middle.y + step.y};
}

kilim_point place_in_cell(const kilim_grid *grid, kilim_coord cell, kilim_point point)
{
    kilim_point middle = kilim_grid_cell_center(grid, cell);
    return unapply(axes_of(grid), (kilim_point){point.x - middle.x, point.y - middle.y});
}

kilim_point object_distance(const kilim_grid *grid, kilim_point distance)
{
    return unapply(kilim_grid_object_transform(grid), distance);
}

app_outline cell_outline(const kilim_grid *grid, kilim_coord cell)
{
    if (grid->orientation != KILIM_HEXAGONAL)
        return (app_outline){{point_in_cell(grid, cell, -0.5, -0.5), point_in_cell(grid, cell, 0.5, -0.5),
                              point_in_cell(grid, cell, 0.5, 0.5), point_in_cell(grid, cell, -0.5, 0.5)},
                             4};
    double x = grid->tile_width / 2.0, y = grid->tile_height / 2.0, side = grid->hex_side / 2.0;
    const app_outline pointed = {{{0, -y}, {x, -side}, {x, side}, {0, y}, {-x, side}, {-x, -side}}, 6};
    const app_outline flat = {{{-side, -y}, {side, -y}, {x, 0}, {side, y}, {-side, y}, {-x, 0}}, 6};
    app_outline outline = grid->stagger_x ? flat : pointed;
    kilim_point middle = kilim_grid_cell_center(grid, cell);
    for (int i = 0; i < outline.count; i++)
        outline.points[i] = (kilim_point){middle.x + outline.points[i].x, middle.y + outline.points[i].y};
    return outline;
}

kilim_rect tile_object_box(const kilim_grid *grid, const kilim_object_info *object)
{
    kilim_area natural = object->tile ? object->tile->source : (kilim_area){0, 0, grid->tile_width, grid->tile_height};
    double width = object->width != 0 ? object->width : natural.width;
    double height = object->height != 0 ? object->height : natural.height;
    const kilim_tileset_info *tileset = object->tile ? kilim_tileset_get_info(object->tile->tileset) : NULL;
    kilim_alignment alignment = tileset ? tileset->object_alignment : KILIM_ALIGN_UNSPECIFIED;
    if (alignment == KILIM_ALIGN_UNSPECIFIED)
        alignment = grid->orientation == KILIM_ISOMETRIC ? KILIM_ALIGN_BOTTOM : KILIM_ALIGN_BOTTOM_LEFT;
    int column = ((int)alignment - KILIM_ALIGN_TOP_LEFT) % 3, row = ((int)alignment - KILIM_ALIGN_TOP_LEFT) / 3;
    kilim_coord offset = tileset ? tileset->tile_offset : (kilim_coord){0};
    return (kilim_rect){offset.x * width / MAX(natural.width, 1) - width * column / 2,
                        offset.y * height / MAX(natural.height, 1) - height * row / 2, width, height};
}

static kilim_rect bounds_of(const kilim_point *points, size_t count)
{
    kilim_point low = points[0], high = low;
    for (size_t i = 1; i < count; i++) {
        low = (kilim_point){fmin(low.x, points[i].x), fmin(low.y, points[i].y)};
        high = (kilim_point){fmax(high.x, points[i].x), fmax(high.y, points[i].y)};
    }
    return rect_between(low, high);
}

kilim_rect outline_bounds(const app_outline *outline)
{
    return bounds_of(outline->points, (size_t)outline->count);
}

kilim_transform rotation_by(double degrees)
{
    double angle = degrees * G_PI / 180;
    return (kilim_transform){cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0};
}

kilim_point transformed(kilim_transform transform, kilim_point point)
{
    point = apply(transform, point);
    return (kilim_point){point.x + transform.x0, point.y + transform.y0};
}

kilim_point untransformed(kilim_transform transform, kilim_point point)
{
    return unapply(transform, (kilim_point){point.x - transform.x0, point.y - transform.y0});
}

/* First `a`, then `b`, without their shifts. */
static kilim_transform chained(kilim_transform a, kilim_transform b)
{
    kilim_point x = apply(b, (kilim_point){a.xx, a.yx}), y = apply(b, (kilim_point){a.xy, a.yy});
    return (kilim_transform){x.x, x.y, y.x, y.y, 0, 0};
}

/* What the view's zoom and its quarter turns do to level ground. */
static kilim_transform ground_to_frame(const kilim_view *view, const kilim_grid *grid)
{
    const kilim_view_info *info = kilim_view_get_info(view);
    double ratio = (double)grid->tile_width / grid->tile_height;
    kilim_transform transform = {.xx = info->zoom.x, .yy = info->zoom.y};
    for (int degrees = 0; degrees < info->rotation; degrees += 90)
        transform = chained((kilim_transform){.yx = 1 / ratio, .xy = -ratio}, transform);
    return transform;
}

kilim_point map_distance(const kilim_view *view, const kilim_grid *grid, kilim_point distance)
{
    return unapply(ground_to_frame(view, grid), distance);
}

app_placement object_placement(const kilim_view *view, const kilim_grid *grid, const kilim_object_info *info,
                               kilim_point position)
{
    kilim_rect box = {0, 0, info->width, info->height};
    bool is_upright = info->shape == KILIM_SHAPE_TILE || info->shape == KILIM_SHAPE_TEXT;
    if (info->shape == KILIM_SHAPE_TILE) {
        box = tile_object_box(grid, info);
    } else if (info->point_count) {
        box = bounds_of(info->points, info->point_count);
    } else if (info->shape == KILIM_SHAPE_POINT) {
        double mark = 11 / kilim_view_get_info(view)->zoom.x;
        bool is_light = kilim_properties_find(info->properties, KILIM_LIGHT_PROPERTY);
        box = is_light ? (kilim_rect){-mark, -mark, 2 * mark, 2 * mark}
                       : (kilim_rect){-10, -30, 20, 32}; /* its mark, or its pin */
        is_upright = true;
    } else if (box.width == 0 && box.height == 0) {
        box = (kilim_rect){-10, -10, 20, 20};
    }

    kilim_point zoom = kilim_view_get_info(view)->zoom, origin = to_frame(view, info->layer, position);
    kilim_transform turn = rotation_by(info->rotation);
    kilim_transform transform =
        is_upright ? chained(turn, (kilim_transform){.xx = zoom.x, .yy = zoom.y})
                   : chained(chained(kilim_grid_object_transform(grid), turn), ground_to_frame(view, grid));
    transform.x0 = origin.x;
    transform.y0 = origin.y;
    return (app_placement){box, transform};
}

app_outline object_outline(const kilim_view *view, const kilim_grid *grid, const kilim_object *object)
{
    app_placement placement =
        object_placement(view, grid, kilim_object_get_info(object), kilim_object_get_position(object));
    kilim_rect box = placement.box;
    app_outline outline = {.count = 4};
    for (int i = 0; i < 4; i++)
        outline.points[i] = transformed(
            placement.to_frame, (kilim_point){box.x + (i == 1 || i == 2) * box.width, box.y + (i >= 2) * box.height});
    return outline;
}

kilim_point to_frame(const kilim_view *view, const kilim_layer *layer, kilim_point point)
{
    return layer ? kilim_view_layer_to_frame(view, layer, point) : kilim_view_map_to_frame(view, point);
}

kilim_point from_frame(const kilim_view *view, const kilim_layer *layer, kilim_point point)
{
    return layer ? kilim_view_frame_to_layer(view, layer, point) : kilim_view_frame_to_map(view, point);
}

kilim_area visible_cells(const kilim_view *view, const kilim_map *map, const kilim_layer *layer)
{
    const kilim_view_info *camera = kilim_view_get_info(view);
    const kilim_map_info *info = kilim_map_get_info(map);
    /* No slope is steep enough for a cell within the frame to lie beyond those at its corners. */
    kilim_point corners[4];
    for (int i = 0; i < 4; i++) {
        kilim_point point = from_frame(view, layer, (kilim_point){i % 2 * camera->width, (i >= 2) * camera->height});
        kilim_coord cell = kilim_grid_cell_at(&info->grid, point);
        corners[i] = (kilim_point){CLAMP(cell.x, -(1 << 28), 1 << 28), CLAMP(cell.y, -(1 << 28), 1 << 28)};
    }
    kilim_rect box = bounds_of(corners, 4);
    kilim_area cells = {(int)box.x - 1, (int)box.y - 1, (int)box.width + 3, (int)box.height + 3};
    return info->infinite ? cells : area_within(cells, (kilim_area){0, 0, info->grid.width, info->grid.height});
}

kilim_area area_between(kilim_coord a, kilim_coord b)
{
    return (kilim_area){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

kilim_area area_within(kilim_area a, kilim_area b)
{
    int x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    int width = MIN(a.x + a.width, b.x + b.width) - x, height = MIN(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (kilim_area){x, y, width, height} : (kilim_area){0};
}

kilim_rect rect_between(kilim_point a, kilim_point b)
{
    return (kilim_rect){fmin(a.x, b.x), fmin(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

bool rects_overlap(kilim_rect a, kilim_rect b)
{
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

kilim_point within_cairo(kilim_point point)
{
    const double farthest = 1 << 22;
    return (kilim_point){CLAMP(point.x, -farthest, farthest), CLAMP(point.y, -farthest, farthest)};
}
