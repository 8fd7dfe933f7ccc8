/* Images, tilesets, scenery and properties. */
#include "map/look.h"
#include "support/built_maps.h"
#include "support/counting_allocator.h"
#include "support/frames.h"

TEST(pixels_of_every_kind_become_premultiplied_rgba)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    uint8_t bytes[] = {200, 100, 0, 128, 9, 9, 9, 9, 1, 2, 3, 255}; /* a column of two, with a gap */
    const uint8_t expected[4][8] = {{128, 100, 0, 128, 1, 2, 3, 255},
                                    {100, 50, 0, 128, 1, 2, 3, 255},
                                    {0, 100, 128, 128, 3, 2, 1, 255},
                                    {0, 50, 100, 128, 3, 2, 1, 255}};
    for (int i = 0; i < 4; i++) {
        kilim_pixels pixels = {bytes, 1, 2, 8, (kilim_pixel_order)(i / 2)};
        const kilim_image *image = kilim_map_add_image(map, &pixels, (kilim_alpha)(i % 2), NULL);
        assert_memory_equal(kilim_image_get_info(image)->pixels, expected[i], 8);
    }
    assert_refused(kilim_map_add_image(map, &(kilim_pixels){.data = bytes, 2, 1, 4}, KILIM_ALPHA_STRAIGHT, &error));
    assert_refused(kilim_map_add_image(map, NULL, KILIM_ALPHA_STRAIGHT, &error));
    kilim_map_destroy(map);
}

TEST(an_update_changes_its_part_and_the_version)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_image *image = build_blank_image(map, 2, 2);
    uint32_t white = 0xFFFFFFFF;
    kilim_pixels pixel = {.data = &white, 1, 1, 4};
    uint64_t version = image->info.version;
    assert_true(kilim_map_update_image(map, image, 0, 1, &pixel, KILIM_ALPHA_STRAIGHT, NULL));
    assert_refused(kilim_map_update_image(map, image, 2, 0, &pixel, KILIM_ALPHA_STRAIGHT, &error));
    assert_refused(kilim_map_update_image(map, image, 0, -1, &pixel, KILIM_ALPHA_STRAIGHT, &error));
    const uint32_t expected[] = {0, 0, white, 0};
    assert_memory_equal(image->info.pixels, expected, sizeof expected);
    assert_true(map->changes.count_of[KL_CHANGE_IMAGE] == 1 && image->info.version > version);
    kilim_map_destroy(map);
}

TEST(a_sheet_is_cut_as_tiled_cuts_it)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    assert_int_equal(build_tiles(map, 3, 8, 8), 1);
    kilim_tileset_desc desc = {.image = build_blank_image(map, 101, 70), .margin = 1, .spacing = 2};
    const kilim_tileset *tileset = kilim_map_add_tileset(map, &desc, NULL);
    assert_int_equal(tileset->info.first_gid, 4);
    assert_int_equal(kilim_tileset_tile_count(tileset), 6);
    assert_true(kl_areas_equal(kilim_map_find_tile(map, 9)->source, (kilim_area){69, 35, 32, 32}));

    desc.tile_height = 70;
    assert_refused(kilim_map_add_tileset(map, &desc, &error));
    desc.tile_height = -1;
    assert_refused(kilim_map_add_tileset(map, &desc, &error));
    assert_refused(kilim_map_add_tileset(map, &(kilim_tileset_desc){0}, &error));
    kilim_map_destroy(map);
}

TEST(a_tile_is_animated_and_made_still)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    const kilim_tile *tile = kilim_map_find_tile(map, build_tiles(map, 3, 8, 8));
    const kilim_animation_frame frames[] = {{2, 100}, {1, 100}, {3, 100}};
    assert_true(kilim_map_set_tile_animation(map, 1, frames, 2, NULL));
    assert_refused(kilim_map_set_tile_animation(map, 1, frames, 3, &error));
    assert_refused(kilim_map_set_tile_animation(map, 4, frames, 2, &error));
    assert_int_equal(kilim_tile_animate(tile, 0.15)->id, 1);
    assert_true(kilim_map_set_tile_animation(map, 1, NULL, 0, NULL));
    assert_ptr_equal(kilim_tile_animate(tile, 0.15), tile);
    kilim_map_destroy(map);
}

/* Two tiles of 8x8: a red dot, and a green square. */
static uint32_t dot_and_square(void *unused, int x, int y)
{
    (void)unused;
    return x >= 8 ? GREEN : x == 3 && y == 3 ? RED : 0;
}

TEST(a_sprite_follows_an_animation_that_its_tile_gets_or_loses_later)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    const kilim_image *sheet = build_image(map, 16, 8, dot_and_square, NULL);
    kilim_cell dot = build_tileset(map, (kilim_tileset_desc){.image = sheet, .tile_width = 8, .tile_height = 8});
    build_sprite(build_layer(map, KILIM_LAYER_OBJECTS), (kilim_sprite_desc){.tile = kilim_map_find_tile(map, dot)});
    screen s = open_screen(map, (kilim_view_desc){.width = 16, .height = 16});
    for (int step = 0; step < 3; step++) {
        bool is_animated = step == 1;
        assert_true(kilim_map_set_tile_animation(map, dot, &(kilim_animation_frame){1, 100}, is_animated, NULL));
        draw_screen(&s);
        assert_int_equal(count_pixels(&s.frame, GREEN), is_animated ? 64 : 0);
        assert_int_equal(count_pixels(&s.frame, RED), is_animated ? 0 : 1);
    }
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(scenery_stands_on_its_position_on_every_grid)
{
    for (int grid = 0; grid < SAMPLE_GRID_COUNT; grid++) {
        kilim_map *map = build_sample_map(grid, 9, 7);
        kilim_layer *layer = build_layer(map, KILIM_LAYER_OBJECTS);
        kilim_object *lamp =
            kilim_layer_add_scenery(layer, build_blank_image(map, 10, 30), (kilim_area){0}, 77, 55, NULL);
        assert_near(lamp->actor.box.left, 72, 1e-9);
        assert_near(lamp->actor.box.top, 25, 1e-9);
        assert_true(kilim_object_move_to(lamp, -300, 41));
        assert_false(kilim_object_move_to(lamp, NAN, 0));
        assert_near(lamp->actor.box.right, -295, 1e-9);
        assert_near(kilim_object_get_position(lamp).y, 41, 1e-9);
        kilim_map_destroy(map);
    }
}

TEST(scenery_shares_tiles_that_never_move_or_collide)
{
    enum {
        PARTS = 1000
    };
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_OBJECTS);
    const kilim_image *image = build_blank_image(map, PARTS, 1);
    const kilim_tile *tiles[PARTS];
    for (int i = 0; i < 2 * PARTS; i++) {
        const kilim_object *object =
            kilim_layer_add_scenery(layer, image, (kilim_area){i % PARTS, 0, 1, 1}, i, 0, NULL);
        if (i < PARTS) tiles[i] = object->info.tile;
        const kilim_tile *tile = tiles[i % PARTS];
        assert_ptr_equal(object->info.tile, tile);
        assert_int_equal(tile->source.x, i % PARTS);
        assert_ptr_equal(kilim_map_find_tile(map, tile->tileset->info.first_gid + tile->id), tile);
        assert_int_equal(object->info.id, i + 1);
        if (i % 100 == 0) build_tiles(map, 5, 1, 1);
    }
    assert_refused(kilim_layer_add_scenery(layer, image, (kilim_area){PARTS, 0, 1, 1}, 0, 0, &error));
    assert_refused(kilim_layer_add_scenery(layer, NULL, (kilim_area){0}, 0, 0, &error));
    assert_refused(kilim_layer_add_scenery(layer, image, (kilim_area){0}, INFINITY, 0, &error));
    assert_refused(kilim_layer_add_scenery(build_layer(map, KILIM_LAYER_TILES), image, (kilim_area){0}, 0, 0, &error));
    kilim_map_destroy(map);
}

TEST(removing_objects_keeps_the_order_and_the_memory_level)
{
    allocation_counts counts = {0};
    kilim_map *map =
        build_map((kilim_map_desc){.grid = sample_grid(0, 4, 4), .allocator = counting_allocator(&counts)});
    kilim_layer *layer = build_layer(map, KILIM_LAYER_OBJECTS);
    kilim_cell tile = build_tiles(map, 1, 8, 8);
    build_tile_flag(map, tile, "coin");
    for (int i = 0; i < 5; i++)
        assert_non_null(kilim_layer_add_tile_object(layer, tile | KILIM_CELL_FLIP_X, i, 0, NULL));
    assert_true(kilim_object_remove(kilim_map_find_object_by_id(map, 4)));
    assert_true(kilim_object_remove(kilim_map_find_object_by_id(map, 1)));
    size_t bytes = counts.live_bytes;
    for (int i = 0; i < 1000; i++)
        assert_true(kilim_object_remove(kilim_layer_add_tile_object(layer, tile, 0, 0, NULL)));
    assert_int_equal(counts.live_bytes, bytes);

    const int ids[] = {2, 3, 5};
    for (size_t i = 0; i < KL_COUNT(ids); i++) assert_int_equal(kilim_layer_object_at(layer, i)->info.id, ids[i]);
    assert_int_equal(layer->actors->count, 3);
    assert_int_equal(kilim_layer_object_at(layer, 0)->info.flips, KILIM_CELL_FLIP_X);
    assert_refused(kilim_layer_add_tile_object(layer, tile + 1, 0, 0, &error));
    kilim_map_destroy(map);
}

TEST(a_collision_shape_is_no_object_of_the_map)
{
    kilim_map *map = build_sample_map(2, 4, 4);
    const kilim_point triangle[] = {{0, 0}, {8, 0}, {0, 8}};
    assert_true(kilim_map_add_tile_shape(map, build_tiles(map, 1, 8, 8), triangle, 3, NULL));
    assert_refused(kilim_map_add_tile_shape(map, 1, triangle, 2, &error));
    kilim_object *shape = kilim_layer_object_at(kilim_map_find_tile(map, 1)->collision, 0);
    assert_false(kilim_object_remove(shape) || kilim_object_move_to(shape, 1, 1));
    assert_false(kilim_layer_remove(shape->info.layer));
    assert_refused(kilim_layer_move(shape->info.layer, NULL, 0, &error));
    kilim_map_destroy(map);
}

TEST(properties_are_added_and_replaced)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    for (int i = 0; i < 40; i++) {
        kilim_property number = {.name = (char[]){(char)('a' + i % 20), 0}, .type = KILIM_PROPERTY_INT, .integer = i};
        assert_true(kilim_layer_set_property(layer, &number, NULL));
    }
    assert_int_equal(kilim_properties_count(layer->info.properties), 20);
    assert_near(kilim_properties_get_float(layer->info.properties, "c", 0), 22, 0);

    char title[] = "Cave";
    assert_true(kilim_map_set_property(map, &(kilim_property){.name = "title", .text = title}, NULL));
    title[0] = 'W';
    assert_string_equal(kilim_properties_get_string(map->info.properties, "title", ""), "Cave");
    const kilim_property bad[] = {{.text = ""},
                                  {.name = "x"},
                                  {.name = "x", .type = KILIM_PROPERTY_LIST + 1},
                                  {.name = "x", .type = KILIM_PROPERTY_FLOAT, .number = NAN}};
    for (size_t i = 0; i < KL_COUNT(bad); i++) assert_refused(kilim_map_set_property(map, &bad[i], &error));
    kilim_map_destroy(map);
}

TEST(a_shape_lies_where_it_was_put_and_is_solid_on_every_grid)
{
    for (int i = 0; i < SAMPLE_GRID_COUNT; i++) {
        kilim_map *map = build_sample_map(i, 8, 8);
        kilim_layer *layer = build_layer(map, KILIM_LAYER_OBJECTS);
        kilim_object *wall = kilim_layer_add_shape(layer, KILIM_SHAPE_RECTANGLE, (kilim_rect){70, 50, 20, 30}, NULL);
        assert_near(kilim_object_get_position(wall).x, 70, 1e-9);
        assert_near(kilim_object_get_position(wall).y, 50, 1e-9);
        assert_near(wall->info.height, 30, 0);

        kilim_transform axes = kilim_grid_object_transform(&map->info.grid);
        kilim_point middle = {70 + 10 * axes.xx + 15 * axes.xy, 50 + 10 * axes.yx + 15 * axes.yy};
        kilim_collider *collider = kilim_collider_create(map, &(kilim_collider_desc){.layer = layer}, NULL);
        kilim_hit hit;
        assert_true(kilim_collider_cast_ray(collider, (kilim_point){0}, middle, &hit));
        assert_ptr_equal(hit.object, wall);
        kilim_collider_destroy(collider);

        assert_near(kilim_layer_add_shape(layer, KILIM_SHAPE_POINT, (kilim_rect){1, 2, 3, 4}, NULL)->info.width, 0, 0);
        assert_refused(kilim_layer_add_shape(layer, KILIM_SHAPE_TILE, (kilim_rect){0}, &error));
        assert_refused(kilim_layer_add_shape(layer, KILIM_SHAPE_ELLIPSE, (kilim_rect){0, 0, -1, 1}, &error));
        assert_refused(kilim_layer_add_shape(layer, KILIM_SHAPE_ELLIPSE, (kilim_rect){0, 0, 1, NAN}, &error));
        assert_refused(kilim_layer_add_shape(NULL, KILIM_SHAPE_ELLIPSE, (kilim_rect){0}, &error));
        assert_int_equal(kilim_layer_object_count(layer), 2);
        kilim_map_destroy(map);
    }
}

TEST(objects_inherit_what_their_tile_gets_before_or_after)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_OBJECTS);
    kilim_cell tile = build_tiles(map, 1, 8, 8);
    for (int i = 0; i < 4; i++) {
        if (i == 2) build_tile_flag(map, tile, "solid");
        kilim_object *object = kilim_layer_add_tile_object(layer, tile, 0, 0, NULL);
        if (i % 2) assert_true(kilim_object_set_property(object, &(kilim_property){.name = "own", .text = ""}, NULL));
    }
    build_tile_flag(map, tile, "heavy");
    for (size_t i = 0; i < 4; i++) {
        const kilim_properties *properties = kilim_layer_object_at(layer, i)->info.properties;
        assert_true(kilim_properties_get_bool(properties, "solid", false));
        assert_true(kilim_properties_get_bool(properties, "heavy", false));
        assert_int_equal(kilim_properties_count(properties), i % 2);
    }
    assert_null(kilim_properties_find(kilim_map_find_tile(map, tile)->properties, "own"));
    kilim_map_destroy(map);
}

TEST(another_maps_art_is_refused_everywhere)
{
    kilim_map *map = build_sample_map(0, 2, 2), *other = build_sample_map(0, 2, 2);
    kilim_image *own = build_blank_image(map, 32, 32), *foreign = build_blank_image(other, 32, 32);
    const kilim_tile *tile = kilim_map_find_tile(other, build_tiles(other, 1, 32, 32));
    kilim_layer *objects = build_layer(map, KILIM_LAYER_OBJECTS), *picture = build_layer(map, KILIM_LAYER_IMAGE);
    kilim_sprite sprite = kilim_layer_add_sprite(objects, &(kilim_sprite_desc){.image = own}, NULL);
    assert_true(sprite && kilim_layer_set_image(picture, own));
    kilim_pixels dot = {.data = &(uint32_t){0}, .width = 1, .height = 1, .stride = 4};

    assert_refused(kilim_layer_add_sprite(objects, &(kilim_sprite_desc){.image = foreign}, &error));
    assert_refused(kilim_layer_add_sprite(objects, &(kilim_sprite_desc){.tile = tile}, &error));
    assert_false(kilim_sprite_set_desc(map, sprite, &(kilim_sprite_desc){.image = foreign}));
    assert_refused(kilim_layer_add_scenery(objects, foreign, (kilim_area){0}, 0, 0, &error));
    assert_refused(kilim_map_add_tileset(map, &(kilim_tileset_desc){.image = foreign}, &error));
    assert_refused(kilim_map_update_image(map, foreign, 0, 0, &dot, KILIM_ALPHA_STRAIGHT, &error));
    assert_false(kilim_layer_set_image(picture, foreign));
    kilim_history *history = kilim_history_create(map, NULL);
    kilim_layer_values values = kilim_layer_get_values(picture);
    values.image = foreign;
    assert_refused(kilim_edit_set_layer(history, picture, &values, &error));
    assert_ptr_equal(kilim_layer_get_info(picture)->image, own);
    kilim_history_destroy(history);
    kilim_map_destroy(other);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_of_every_kind_become_premultiplied_rgba),
        cmocka_unit_test(an_update_changes_its_part_and_the_version),
        cmocka_unit_test(a_sheet_is_cut_as_tiled_cuts_it),
        cmocka_unit_test(a_tile_is_animated_and_made_still),
        cmocka_unit_test(a_sprite_follows_an_animation_that_its_tile_gets_or_loses_later),
        cmocka_unit_test(scenery_stands_on_its_position_on_every_grid),
        cmocka_unit_test(scenery_shares_tiles_that_never_move_or_collide),
        cmocka_unit_test(removing_objects_keeps_the_order_and_the_memory_level),
        cmocka_unit_test(a_collision_shape_is_no_object_of_the_map),
        cmocka_unit_test(properties_are_added_and_replaced),
        cmocka_unit_test(a_shape_lies_where_it_was_put_and_is_solid_on_every_grid),
        cmocka_unit_test(objects_inherit_what_their_tile_gets_before_or_after),
        cmocka_unit_test(another_maps_art_is_refused_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
