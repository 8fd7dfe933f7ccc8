/* The picture of a foundation: a level top, and two walls of stone that go down to the land. */
#include "grid/cells.h"
#include "scene/derived.h"

/* `down` counts from the top of the wall. */
static double light_of_stone(const kl_cell_shape *shape, int x, int down)
{
    int course_height = kl_max(shape->level_height / 2, 3), length = kl_max(shape->tile_width / 8, 4);
    int course = down / course_height, along = x + course % 2 * length / 2;
    double face = 2 * x < shape->tile_width ? 0.92 : 0.68;
    if (down == 0) return face * 1.2;
    if (down % course_height == 0 || along % length == 0) return face * 0.8;
    return face * (0.94 + kl_hash_coord(along / length, course) % 13 / 100.0);
}

kilim_image *kl_make_walls(kl_derived *derived, kilim_color color, const kl_cell_shape *shape, kl_box *box)
{
    int rise = shape->depth * shape->level_height, overlap = rise ? kl_wall_overlap(shape) : 0;
    *box = (kl_box){0, -shape->tile_height - rise, shape->tile_width, overlap};
    kilim_image *image = kl_derived_create_image(derived, *box);
    kl_pixel stone = kl_premultiply(color);
    for (int x = 0; image && x < image->info.width; x++) {
        kl_column column = kl_cell_shape_column(shape, x);
        int foot = column.end - column.bottom_lift + rise + overlap;
        for (int y = 0; y < image->info.height; y++) {
            double light = y < column.end ? 1 : light_of_stone(shape, x, y - column.end);
            image->pixels[(ptrdiff_t)y * image->info.width + x] =
                y >= column.first && y < foot ? kl_shade(stone, light) : 0;
        }
    }
    return image;
}
