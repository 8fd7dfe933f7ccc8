/* The public command list, and the shapes that the caller paints: in lists, and with threads. */
#include "support/frames.h"

enum {
    WIDTH = 600,
    HEIGHT = 520
};

typedef struct shape_painter {
    int calls;
    bool was_on_another_thread;
} shape_painter;

static _Thread_local bool is_test_thread;

/* Fills the shape's box with blue. */
static void fill_shape(void *user, const kilim_shape_paint *paint)
{
    shape_painter *painter = user;
    painter->calls++;
    painter->was_on_another_thread |= !is_test_thread;
    const kilim_object_info *info = kilim_object_get_info(paint->object);
    const kilim_transform *to = &paint->ground;
    for (int y = (int)fmax(to->y0, 0); y < fmin(to->y0 + info->height * to->yy, paint->frame->height); y++)
        for (int x = (int)fmax(to->x0, 0); x < fmin(to->x0 + info->width * to->xx, paint->frame->width); x++)
            *pixel_at(paint->frame, x, y) = BLUE;
}

/* Green ground, a long shape over it, and a red tile over that. */
static kilim_map *build_scene(kilim_object **shape)
{
    kilim_map *map = build_sample_map(0, 100, 100);
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){0, 0, 100, 100},
               build_tile(map, build_plain_image(map, 32, 32, GREEN)));
    *shape = kilim_layer_add_shape(build_layer(map, KILIM_LAYER_OBJECTS), KILIM_SHAPE_RECTANGLE,
                                   (kilim_rect){240, 10, 40, 490}, NULL);
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){8, 4, 1, 1},
               build_tile(map, build_plain_image(map, 32, 32, RED)));
    return map;
}

static const kilim_command_list *list_of(const screen *s)
{
    const kilim_command_list *list = kilim_view_build_commands(s->view, NULL);
    assert_non_null(list);
    return list;
}

TEST(a_tile_layer_is_one_command_with_versioned_chunks)
{
    kilim_object *shape;
    kilim_map *map = build_scene(&shape);
    kilim_layer *ground = kilim_map_layer_at(map, 0), *top = kilim_map_layer_at(map, 2);
    build_sprite(top, (kilim_sprite_desc){.tile = kilim_map_find_tile(map, 1), .position = {50, 60}});
    screen s = open_screen(map, (kilim_view_desc){.width = WIDTH, .height = HEIGHT});
    const kilim_command_list *list = list_of(&s);
    assert_int_equal(list->command_count, 3);
    const kilim_command *grid = &list->commands[0], *quads = &list->commands[2];
    assert_true(grid->kind == KILIM_COMMAND_GRID && grid->layer == ground && list->commands[1].layer == top);
    assert_true(quads->kind == KILIM_COMMAND_QUADS && quads->layer == top && quads->quads.count == 1);
    assert_near(quads->quads.instances->position.y, 60, 0);
    assert_ptr_equal(list->stamps[quads->quads.instances->stamp].image, kilim_command_get_stamp(grid, 1, 0).image);
    assert_near(kilim_command_get_stamp(grid, 1, 0).box.y, -32, 0);

    uint64_t versions[2][2] = {{0}}, cells_version = grid->grid.cells_version, cursor = 0;
    kilim_chunk chunk;
    assert_true(grid->grid.chunks.width == 2 && grid->grid.chunks.height == 2);
    while (kilim_command_next_chunk(grid, grid->grid.chunks, &cursor, &chunk))
        versions[chunk.at.y][chunk.at.x] = chunk.version;
    build_fill(ground, (kilim_area){17, 1, 1, 1}, 2);
    grid = list_of(&s)->commands;
    assert_int_not_equal(grid->grid.cells_version, cells_version);
    int count = 0;
    for (cursor = 0; kilim_command_next_chunk(grid, (kilim_area){-900, -900, 902, 902}, &cursor, &chunk); count++) {
        bool was_edited = chunk.at.x == 1 && chunk.at.y == 0;
        assert_int_equal(chunk.version != versions[chunk.at.y][chunk.at.x], was_edited);
        assert_int_equal(chunk.cells[KILIM_CHUNK_SIDE + 1], was_edited ? 2 : 1);
    }
    assert_int_equal(count, 4);
    close_screen(&s);
    kilim_map_destroy(map);
}

/* Of a list's images that lie between its two grids. */
static size_t count_blue(const kilim_command_list *list)
{
    size_t count = 0;
    for (size_t i = 1; i + 1 < list->command_count; i++) {
        assert_int_equal(list->commands[i].kind, KILIM_COMMAND_IMAGE);
        const kilim_image_info *image = kilim_image_get_info(list->commands[i].image.image);
        for (int at = 0; at < image->width * image->height; at++)
            count += ((const uint32_t *)image->pixels)[at] == BLUE;
    }
    return count;
}

TEST(shapes_enter_lists_as_images_that_are_painted_once)
{
    kilim_object *shape;
    kilim_map *map = build_scene(&shape);
    shape_painter painter = {0};
    screen s = open_screen(map, (kilim_view_desc){WIDTH, HEIGHT, .paint_shape = fill_shape, .user = &painter});
    const kilim_command_list *list = list_of(&s);
    assert_int_equal(count_blue(list), 40 * 490);
    assert_ptr_equal(list->commands[1].layer, kilim_map_layer_at(map, 1));
    assert_int_equal(list->commands[1].image.area.x, 239); /* with a clear pixel around the paint */

    painter.calls = 0;
    kilim_view_scroll_by(s.view, 7, 3);
    assert_int_equal(list_of(&s)->commands[1].image.area.x, 232);
    const kilim_draw_list *quads = kilim_view_build_list(s.view, NULL);
    const kilim_quad *last_image = &quads->quads[quads->quad_count - 2];
    assert_near(last_image->corners[2].y, 501 - 3, 0);
    assert_int_equal(painter.calls, 0);

    kilim_object_values values = kilim_object_get_values(shape);
    values.width = 20;
    assert_true(kilim_object_set_values(shape, &values, NULL));
    assert_int_equal(count_blue(list_of(&s)), 20 * 490);
    painter.calls = 0;
    kilim_view_invalidate(s.view);
    list_of(&s);
    assert_true(painter.calls > 0);
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(with_threads_shapes_are_painted_in_order_on_the_callers)
{
    is_test_thread = true;
    kilim_object *shape;
    kilim_map *map = build_scene(&shape);
    for (int round = 0; round < 12; round++) {
        shape_painter painter = {0};
        kilim_view_desc desc = {WIDTH, HEIGHT, KILIM_FILTER_BILINEAR, .paint_shape = fill_shape, .user = &painter};
        screen alone = open_screen(map, desc);
        desc.threads = 4;
        screen shared = open_screen(map, desc), *both[] = {&alone, &shared};
        for (int i = 0; i < 2; i++) {
            kilim_view_set_zoom(both[i]->view, round % 3 ? 1 : 1.0 / 20);
            kilim_view_set_color(both[i]->view, (kilim_color){255, 255, 255, round % 2 ? 255 : 100});
            draw_screen(both[i]);
        }
        assert_int_equal(count_differences(&shared.frame, &alone.frame, 0, 0), 0);
        if (round == 1) assert_int_equal(count_pixels(&shared.frame, BLUE), 40 * 490 - 24 * 32);
        assert_false(painter.was_on_another_thread);
        close_screen(&alone);
        close_screen(&shared);
    }
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_layer_is_one_command_with_versioned_chunks),
        cmocka_unit_test(shapes_enter_lists_as_images_that_are_painted_once),
        cmocka_unit_test(with_threads_shapes_are_painted_in_order_on_the_callers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
