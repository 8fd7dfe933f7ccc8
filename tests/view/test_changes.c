/* A change costs what it touches. Cost is counted in the pixels that a kept frame has rewritten, and in maps planned.
 */
#include "support/frames.h"
#include "support/temp_folder.h"
#include "view/view.h"

enum {
    SIDE = 256
};

static size_t draw_and_count(screen *s)
{
    draw_screen(s);
    size_t count, pixels = 0;
    const kilim_area *areas = kilim_view_get_damage(s->view, &count);
    for (size_t i = 0; i < count; i++) pixels += (size_t)areas[i].width * (size_t)areas[i].height;
    return pixels;
}

static void paint_dot(kilim_map *map, kilim_image *image, int x, int y, uint32_t pixel)
{
    assert_true(kilim_map_update_image(map, image, x, y, &(kilim_pixels){&pixel, 1, 1, 4, KILIM_PIXELS_RGBA}, 0, NULL));
}

/* 64x64 cells of the first of a sheet's 8 tiles, near or from afar. */
static screen open_meadow(kilim_map **map, kilim_image **sheet, double zoom)
{
    *map = build_sample_map(0, 64, 64);
    *sheet = build_plain_image(*map, 8 * 32, 32, GREEN);
    build_fill(build_layer(*map, KILIM_LAYER_TILES), (kilim_area){0, 0, 64, 64},
               build_tileset(*map, (kilim_tileset_desc){.image = *sheet}));
    screen s = open_screen(*map, (kilim_view_desc){SIDE, SIDE, KILIM_FILTER_BILINEAR, .keeps_frame = true});
    kilim_view_set_zoom(s.view, zoom);
    return s;
}

TEST(what_does_not_show_repaints_nothing)
{
    for (int far = 0; far < 2; far++) {
        kilim_map *map;
        kilim_image *sheet;
        screen s = open_meadow(&map, &sheet, far ? 1.0 / 32 : 1);
        kilim_image *unused = build_plain_image(map, 8, 8, RED);
        kilim_layer *empty = build_layer(map, KILIM_LAYER_TILES);
        draw_screen(&s);
        paint_dot(map, unused, 1, 1, BLUE);
        paint_dot(map, sheet, 7 * 32, 1, BLUE);
        kilim_layer_set_visible(empty, false);
        assert_int_equal(draw_and_count(&s), 0);
        paint_dot(map, sheet, 1, 1, BLUE);
        assert_int_equal(draw_and_count(&s), SIDE * SIDE);
        close_screen(&s);
        kilim_map_destroy(map);
    }
}

TEST(a_layer_with_parallax_repaints_only_where_it_was_and_is)
{
    for (int far = 0; far < 2; far++) {
        kilim_map *map;
        kilim_image *sheet;
        double zoom = far ? 1.0 / 32 : 1;
        screen s = open_meadow(&map, &sheet, zoom), fresh = open_screen(map, s.view->desc);
        kilim_view_set_zoom(fresh.view, zoom);
        kilim_layer *cloud = build_layer(map, KILIM_LAYER_IMAGE);
        kilim_layer_set_image(cloud, build_plain_image(map, 64, 64, RED));
        kilim_layer_set_parallax(cloud, 0.5, 0.5);
        for (int frame = 0; frame < 50; frame++) {
            if (frame == 45) kilim_layer_set_parallax(cloud, 1, 1);
            kilim_view_scroll_to(s.view, -frame * 2 / zoom, 0);
            draw_screen(&s);
            const kl_dirty *dirty = &s.view->damage.dirty;
            if (frame && frame <= 45) assert_in_range(dirty->count, 1, dirty->columns * dirty->rows / 4);
            kilim_view_scroll_to(fresh.view, -frame * 2 / zoom, 0);
            kilim_view_invalidate(fresh.view);
            draw_screen(&fresh);
            assert_int_equal(count_differences(&s.frame, &fresh.frame, 0, 0), 0);
        }
        close_screen(&fresh);
        close_screen(&s);
        kilim_map_destroy(map);
    }
}

TEST(names_and_properties_of_a_tile_layer_repaint_nothing)
{
    kilim_map *map;
    kilim_image *sheet;
    screen s = open_meadow(&map, &sheet, 1.0 / 32);
    kilim_layer *ground = kilim_map_layer_at(map, 0);
    draw_screen(&s);
    assert_true(kilim_layer_set_name(ground, "meadow", NULL));
    assert_true(kilim_layer_set_property(ground, &(kilim_property){.name = "wet", .type = KILIM_PROPERTY_BOOL}, NULL));
    assert_true(kilim_map_set_background(map, kilim_map_get_info(map)->background));
    assert_int_equal(draw_and_count(&s), 0);
    assert_true(kilim_map_set_background(map, (kilim_color){0, 0, 255, 255}));
    draw_screen(&s);
    assert_int_equal(*pixel_at(&s.frame, SIDE - 1, SIDE - 1), BLUE);
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(a_layer_that_comes_or_goes_repaints_only_itself)
{
    kilim_map *map;
    kilim_image *sheet;
    screen s = open_meadow(&map, &sheet, 1.0 / 32);
    draw_screen(&s);
    kilim_layer *added = build_layer(map, KILIM_LAYER_TILES);
    assert_true(kilim_layer_move(added, NULL, 0, NULL));
    assert_int_equal(draw_and_count(&s), 0);

    build_fill(added, (kilim_area){0, 0, 1, 1}, 1);
    draw_screen(&s);
    assert_true(kilim_layer_remove(added));
    assert_in_range(draw_and_count(&s), 1, 24 * 24); /* its chunk */
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(layers_and_images_that_come_and_go_unseen_repaint_nothing)
{
    kilim_map *map;
    kilim_image *sheet;
    screen s = open_meadow(&map, &sheet, 1.0 / 32);
    draw_screen(&s);
    kilim_layer *added = build_layer(map, KILIM_LAYER_TILES);
    assert_true(kilim_layer_move(added, NULL, 0, NULL));
    assert_true(kilim_map_remove_image(map, build_plain_image(map, 8, 8, RED)));
    build_tile_flag(map, 1, "solid");
    assert_int_equal(draw_and_count(&s), 0);

    build_fill(added, (kilim_area){0, 0, 1, 1}, 1);
    draw_screen(&s);
    assert_true(kilim_layer_remove(added));
    assert_in_range(draw_and_count(&s), 1, 24 * 24); /* its chunk */
    build_tile_number(map, 1, "kilim:feet", 3);
    assert_int_equal(draw_and_count(&s), SIDE * SIDE);
    close_screen(&s);
    kilim_map_destroy(map);
}

/* Both ranges hold the same layers, but the first goes over what the frame holds. */
TEST(a_frame_is_cleared_once_its_range_is_open_again)
{
    kilim_map *map;
    kilim_image *sheet;
    screen s = open_meadow(&map, &sheet, 1.0 / 32);
    assert_true(kilim_view_set_layer_range(s.view, kilim_map_layer_at(map, 0), NULL));
    draw_screen(&s);
    assert_true(kilim_view_set_layer_range(s.view, NULL, NULL));
    draw_screen(&s);
    assert_int_equal(*pixel_at(&s.frame, SIDE - 1, SIDE - 1), 0);
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(a_changed_image_repaints_where_it_shows)
{
    kilim_map *map;
    kilim_image *sheet;
    screen s = open_meadow(&map, &sheet, 1);
    build_fill(kilim_map_layer_at(map, 0), (kilim_area){3, 2, 1, 1}, 5);
    draw_screen(&s);
    paint_dot(map, sheet, 4 * 32 + 1, 2, RED);
    assert_int_equal(draw_and_count(&s), 32 * 32);
    assert_int_equal(*pixel_at(&s.frame, 3 * 32 + 1, 2 * 32 + 2), RED);
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(a_sprites_image_repaints_only_the_sprite_from_afar_too)
{
    kilim_map *map;
    kilim_image *sheet;
    screen s = open_meadow(&map, &sheet, 1.0 / 32);
    kilim_image *marker = build_plain_image(map, 1, 1, RED);
    build_sprite(kilim_map_layer_at(map, 0), (kilim_sprite_desc){marker, .position = {320, 320}, .scale = {128, 128}});
    draw_screen(&s);
    paint_dot(map, marker, 0, 0, BLUE);
    assert_in_range(draw_and_count(&s), 4 * 4, 12 * 12);
    assert_int_equal(count_pixels(&s.frame, BLUE), 4 * 4);
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(a_change_to_one_map_of_a_world_plans_and_repaints_only_that_map)
{
    temp_path folder = temp_folder_create();
    temp_folder_write(&folder, "room.tmx",
                      "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                      "<layer width='1' height='1'><data encoding='csv'>1</data></layer></map>");
    temp_path path = temp_folder_write(
        &folder, "all.world",
        "{\"maps\":[{\"fileName\":\"room.tmx\",\"x\":0,\"y\":0},"
        "{\"fileName\":\"room.tmx\",\"x\":400,\"y\":0},{\"fileName\":\"room.tmx\",\"x\":4000,\"y\":0}]}");
    kilim_map *world = kilim_map_load(path.text, NULL, NULL);
    temp_folder_remove(&folder);
    screen s = open_screen(world, (kilim_view_desc){1200, 600, .keeps_frame = true});
    draw_screen(&s);
    const kl_plan *plan = &s.view->plan;
    kilim_map *near = kilim_map_member_at(world, 0), *far = kilim_map_member_at(world, 2);
    uint64_t styles = plan->style_count;
    kilim_layer_set_opacity(kilim_map_layer_at(near, 0), 0.5);
    assert_in_range(draw_and_count(&s), 8 * 8, 136 * 136); /* its chunk */
    assert_int_equal(plan->style_count, styles + 1);

    kilim_layer_set_opacity(kilim_map_layer_at(far, 0), 0.5);
    build_layer(far, KILIM_LAYER_OBJECTS);
    assert_int_equal(draw_and_count(&s), 0);
    assert_int_equal(plan->style_count, styles + 2);
    close_screen(&s);
    kilim_map_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_does_not_show_repaints_nothing),
        cmocka_unit_test(a_layer_with_parallax_repaints_only_where_it_was_and_is),
        cmocka_unit_test(names_and_properties_of_a_tile_layer_repaint_nothing),
        cmocka_unit_test(a_layer_that_comes_or_goes_repaints_only_itself),
        cmocka_unit_test(a_frame_is_cleared_once_its_range_is_open_again),
        cmocka_unit_test(layers_and_images_that_come_and_go_unseen_repaint_nothing),
        cmocka_unit_test(a_changed_image_repaints_where_it_shows),
        cmocka_unit_test(a_sprites_image_repaints_only_the_sprite_from_afar_too),
        cmocka_unit_test(a_change_to_one_map_of_a_world_plans_and_repaints_only_that_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
