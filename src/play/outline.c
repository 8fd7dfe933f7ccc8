#include "play/outline.h"

#include "grid/grid.h"
#include "map/look.h"

static void begin(kl_outline *outline)
{
    outline->points = NULL;
    outline->count = 0;
    outline->transform = kl_translation((kilim_point){0});
    outline->open = false;
}

static void add_point(kl_outline *outline, double x, double y)
{
    outline->own[outline->count++] = (kilim_point){x, y};
}

void kl_outline_box(kl_outline *outline, kl_box box)
{
    begin(outline);
    add_point(outline, box.left, box.top);
    add_point(outline, box.right, box.top);
    add_point(outline, box.right, box.bottom);
    add_point(outline, box.left, box.bottom);
}

/* A box whose corners are quarters of an ellipse. */
static void add_rounded_box(kl_outline *outline, kilim_point size, kilim_point radius)
{
    const int steps = KL_ROUND_CORNERS / 4 - 1;
    for (int quarter = 0; quarter < 4; quarter++) {
        kilim_point middle = {quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x,
                              quarter < 2 ? size.y - radius.y : radius.y};
        for (int i = 0; i <= steps; i++) {
            kilim_transform turn = kl_rotation(90.0 * (quarter * steps + i) / steps);
            add_point(outline, middle.x + radius.x * turn.xx, middle.y + radius.y * turn.yx);
        }
    }
}

static void add_hexagon(kl_outline *outline, const kilim_grid *grid, kilim_point half)
{
    double side = grid->orientation == KILIM_HEXAGONAL ? grid->hex_side / 2.0 : 0;
    double tip = grid->stagger_x ? half.x : half.y, across = grid->stagger_x ? half.y : half.x;
    const kilim_point pointy_top[] = {{0, -tip}, {across, -side}, {across, side},
                                      {0, tip},  {-across, side}, {-across, -side}};
    for (size_t i = 0; i < KL_COUNT(pointy_top); i++) {
        kilim_point corner = pointy_top[i];
        add_point(outline, grid->stagger_x ? corner.y : corner.x, grid->stagger_x ? corner.x : corner.y);
    }
}

void kl_outline_cell(kl_outline *outline, const kilim_grid *grid)
{
    const kl_orientation *orientation = kl_orientation_of(grid);
    kilim_point anchor = orientation->anchor(grid, (kilim_coord){0});
    kilim_point middle = orientation->center(grid, (kilim_coord){0});
    if (orientation == &kl_hexagonal) {
        begin(outline);
        outline->transform = kl_translation((kilim_point){middle.x - anchor.x, middle.y - anchor.y});
        add_hexagon(outline, grid, (kilim_point){middle.x - anchor.x, anchor.y - middle.y});
        return;
    }
    /* Every other cell is a square that the grid's two axes stretch. */
    kilim_point along_x = orientation->center(grid, (kilim_coord){1, 0});
    kilim_point along_y = orientation->center(grid, (kilim_coord){0, 1});
    kl_outline_box(outline, (kl_box){-0.5, -0.5, 0.5, 0.5});
    outline->transform = kl_translation((kilim_point){middle.x - anchor.x, middle.y - anchor.y});
    outline->transform.xx = along_x.x - middle.x;
    outline->transform.yx = along_x.y - middle.y;
    outline->transform.xy = along_y.x - middle.x;
    outline->transform.yy = along_y.y - middle.y;
}

bool kl_outline_shape(kl_outline *outline, const kilim_object_info *shape)
{
    kilim_point size = {shape->width, shape->height};
    double shorter = fmin(size.x, size.y);
    begin(outline);
    switch (shape->shape) {
    case KILIM_SHAPE_RECTANGLE: kl_outline_box(outline, (kl_box){0, 0, size.x, size.y}); break;
    case KILIM_SHAPE_ELLIPSE: add_rounded_box(outline, size, (kilim_point){size.x / 2, size.y / 2}); break;
    case KILIM_SHAPE_CAPSULE: add_rounded_box(outline, size, (kilim_point){shorter / 2, shorter / 2}); break;
    case KILIM_SHAPE_POLYGON:
    case KILIM_SHAPE_POLYLINE:
        outline->points = shape->points;
        outline->count = shape->point_count;
        outline->open = shape->shape == KILIM_SHAPE_POLYLINE || shape->point_count == 2;
        break;
    default: break;
    }
    if (shape->rotation != 0) outline->transform = kl_rotation(shape->rotation);
    outline->transform.x0 = shape->x;
    outline->transform.y0 = shape->y;
    return shape->visible && outline->count > 1 && (outline->points || size.x != 0 || size.y != 0);
}

/* Shapes keep their place while a tile animates, and where its image is missing. */
static kilim_tile stand_in_for(const kilim_map *map, const kilim_tile *tile)
{
    kilim_tile still = *tile;
    still.frame_count = 0;
    still.image = map->marker;
    if (kl_area_is_empty(still.source))
        still.source =
            (kilim_area){0, 0, kl_max(tile->tileset->info.tile_width, 1), kl_max(tile->tileset->info.tile_height, 1)};
    return still;
}

void kl_outline_picture(kl_outline *outline, const kilim_map *map, const kilim_tile *tile)
{
    kilim_area source = stand_in_for(map, tile).source;
    kl_outline_box(outline, (kl_box){0, 0, source.width, source.height});
}

bool kl_outline_tile_shape(kl_outline *outline, const kilim_tile *tile, const kilim_object *shape)
{
    if (!kl_outline_shape(outline, &shape->info)) return false;
    kilim_transform *transform = &outline->transform;
    if (tile->tileset->info.isometric_grid.x) { /* as on an isometric map, it is turned after it is projected */
        kilim_transform projection = kl_tile_shape_projection(tile);
        kilim_point position = kl_transform_point(&projection, (kilim_point){transform->x0, transform->y0});
        *transform = kl_transform_chain(projection, *transform);
        transform->x0 = position.x;
        transform->y0 = position.y;
    }
    transform->x0 += tile->collision->info.offset.x;
    transform->y0 += tile->collision->info.offset.y;
    return true;
}

static kilim_transform transform_of(const kl_stamp *stamp)
{
    bool flip_x = stamp->flips & KL_FLIP_X, flip_y = stamp->flips & KL_FLIP_Y;
    kl_box box = stamp->box;
    double across = flip_x ? box.left - box.right : box.right - box.left;
    double down = flip_y ? box.top - box.bottom : box.bottom - box.top;
    kilim_transform into_box = {.x0 = flip_x ? box.right : box.left, .y0 = flip_y ? box.bottom : box.top};
    if (stamp->flips & KL_FLIP_DIAGONAL) {
        into_box.xy = across / stamp->source.height;
        into_box.yx = down / stamp->source.width;
    } else {
        into_box.xx = across / stamp->source.width;
        into_box.yy = down / stamp->source.height;
    }
    kilim_transform turn = {.xx = stamp->cosine, .yx = stamp->sine, .xy = -stamp->sine, .yy = stamp->cosine};
    return kl_transform_chain(into_box, turn);
}

kilim_transform kl_tile_in_cell(const kilim_map *map, const kilim_tile *tile, kilim_cell flags)
{
    kilim_tile still = stand_in_for(map, tile);
    kl_stamp stamp = kl_cell_stamp(map, &still, flags, 0);
    return transform_of(&stamp);
}

kilim_transform kl_tile_in_object(const kilim_object *object)
{
    kilim_tile still = stand_in_for(object->info.layer->map, object->info.tile);
    kl_stamp stamp = kl_object_stamp(object, &still, 0);
    return transform_of(&stamp);
}

kl_box kl_outline_bounds(const kl_outline *outline)
{
    kl_box bounds = KL_NO_BOX;
    for (size_t i = 0; i < outline->count; i++) bounds = kl_box_around(bounds, kl_outline_point(outline, i));
    return bounds;
}

bool kl_outline_is_clockwise(const kl_outline *outline)
{
    double area = 0;
    kilim_point a = kl_outline_point(outline, outline->count - 1);
    for (size_t i = 0; i < outline->count; i++) {
        kilim_point b = kl_outline_point(outline, i);
        area += (a.x - b.x) * (a.y + b.y);
        a = b;
    }
    return area > 0;
}

bool kl_outline_holds_origin(const kl_outline *outline)
{
    bool inside = false;
    kilim_point a = kl_outline_point(outline, outline->count - 1);
    for (size_t i = 0; !outline->open && i < outline->count; i++) {
        kilim_point b = kl_outline_point(outline, i);
        if ((a.y > 0) != (b.y > 0) && a.x - a.y * (b.x - a.x) / (b.y - a.y) > 0) inside = !inside;
        a = b;
    }
    return inside;
}
