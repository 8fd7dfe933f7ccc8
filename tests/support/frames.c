#include "support/frames.h"

#include "grid/grid.h"

#include <stdlib.h>
#include <string.h>

screen open_screen(const kilim_map *map, kilim_view_desc desc)
{
    int stride = (desc.width + 3) * 4;
    screen s = {kilim_view_create(map, &desc, NULL),
                {malloc((size_t)stride * (size_t)desc.height), desc.width, desc.height, stride, KILIM_PIXELS_RGBA}};
    assert_non_null(s.view);
    assert_non_null(s.frame.data);
    if (s.frame.data) memset(s.frame.data, 0x5A, (size_t)stride * (size_t)desc.height);
    return s;
}

void close_screen(screen *s)
{
    for (int y = 0; y < s->frame.height; y++) assert_int_equal(*pixel_at(&s->frame, s->frame.width, y), 0x5A5A5A5A);
    kilim_view_destroy(s->view);
    free(s->frame.data);
}

void draw_screen(screen *s)
{
    kilim_error error;
    if (!kilim_view_draw(s->view, &s->frame, &error)) fail_msg("%s", error.message);
}

uint32_t pixel_showing(const screen *s, kilim_point point)
{
    kilim_point at = kilim_view_map_to_frame(s->view, point);
    assert_true(at.x >= 0 && at.y >= 0 && at.x < s->frame.width && at.y < s->frame.height);
    return *pixel_at(&s->frame, (int)at.x, (int)at.y);
}

size_t count_pixels(const kilim_pixels *pixels, uint32_t pixel)
{
    size_t count = 0;
    for (int y = 0; y < pixels->height; y++)
        for (int x = 0; x < pixels->width; x++) count += *pixel_at(pixels, x, y) == pixel;
    return count;
}

size_t count_differences(const kilim_pixels *part, const kilim_pixels *whole, int x, int y)
{
    size_t count = 0;
    for (int v = 0; v < part->height; v++) {
        for (int u = 0; u < part->width; u++) {
            uint32_t found = *pixel_at(part, u, v), expected = *pixel_at(whole, x + u, y + v);
            if (found != expected && !count++) print_error("(%d, %d) is %08X, not %08X\n", u, v, found, expected);
        }
    }
    return count;
}

kilim_image *build_image(kilim_map *map, int width, int height, uint32_t (*paint)(void *user, int x, int y), void *user)
{
    kilim_pixels pixels = {malloc((size_t)width * (size_t)height * 4), width, height, width * 4, KILIM_PIXELS_RGBA};
    for (int y = 0; pixels.data && y < height; y++)
        for (int x = 0; x < width; x++) *pixel_at(&pixels, x, y) = paint(user, x, y);
    kilim_image *image = kilim_map_add_image(map, &pixels, KILIM_ALPHA_PREMULTIPLIED, NULL);
    free(pixels.data);
    assert_non_null(image);
    return image;
}

static uint32_t paint_plain(void *user, int x, int y)
{
    (void)x, (void)y;
    return *(uint32_t *)user;
}

kilim_image *build_plain_image(kilim_map *map, int width, int height, uint32_t pixel)
{
    return build_image(map, width, height, paint_plain, &pixel);
}

kilim_cell build_tileset(kilim_map *map, kilim_tileset_desc desc)
{
    const kilim_tileset *tileset = kilim_map_add_tileset(map, &desc, NULL);
    assert_non_null(tileset);
    return kilim_tileset_get_info(tileset)->first_gid;
}

kilim_cell build_tile(kilim_map *map, const kilim_image *image)
{
    const kilim_image_info *info = kilim_image_get_info(image);
    return build_tileset(map, (kilim_tileset_desc){image, .tile_width = info->width, .tile_height = info->height});
}

typedef struct cell_shape {
    const kilim_grid *grid;
    kilim_point corner;
    uint32_t pixel;
} cell_shape;

static uint32_t paint_cell_shape(void *user, int x, int y)
{
    const cell_shape *shape = user;
    kilim_coord cell =
        kilim_grid_cell_at(shape->grid, (kilim_point){shape->corner.x + x + 0.5, shape->corner.y + y + 0.5});
    return cell.x == 0 && cell.y == 0 ? shape->pixel : 0;
}

kilim_cell build_cell_shape(kilim_map *map, uint32_t pixel)
{
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    int margin = grid->orientation == KILIM_OBLIQUE ? abs(grid->skew_x) + abs(grid->skew_y) : 0;
    kilim_tileset_desc desc = {.tile_width = grid->tile_width + 2 * margin,
                               .tile_height = grid->tile_height + 2 * margin,
                               .tile_offset = {-margin, margin}};
    kilim_point anchor = kl_orientation_of(grid)->anchor(grid, (kilim_coord){0});
    cell_shape shape = {grid, {anchor.x - margin, anchor.y + margin - desc.tile_height}, pixel};
    desc.image = build_image(map, desc.tile_width, desc.tile_height, paint_cell_shape, &shape);
    return build_tileset(map, desc);
}

void build_tile_number(kilim_map *map, kilim_cell tile, const char *name, double number)
{
    kilim_property property = {.name = name, .type = KILIM_PROPERTY_FLOAT, .number = number};
    assert_true(kilim_map_set_tile_property(map, tile, &property, NULL));
}

kilim_sprite build_sprite(kilim_layer *layer, kilim_sprite_desc desc)
{
    kilim_sprite sprite = kilim_layer_add_sprite(layer, &desc, NULL);
    assert_true(sprite != 0);
    return sprite;
}
