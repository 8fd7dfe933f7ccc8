/* A world's members own their memory, and share their images. */
#include "support/counting_allocator.h"
#include "support/loading.h"

#include <stdio.h>
#include <string.h>

enum {
    SIDE = 256,
    IMAGE_BYTES = SIDE * SIDE * 4,
    TEXT_BYTES = 20000
};

static allocation_counts counts;

/* Maps "a" and "b" share a tileset's image, and each has a backdrop and a long property of its own. */
static kilim_map *load_world(loading *test)
{
    static char text[TEXT_BYTES + 1], file[TEXT_BYTES + 1000];
    memset(text, 'x', TEXT_BYTES);
    memory_files_add_plain_png(&test->files, "shared.png", SIDE, SIDE, (kilim_color){255, 0, 0, 255});
    add_file(test, "t.tsx",
             "<tileset tilewidth='128' tileheight='128'><image source='shared.png'/><tile id='0' type='rock'>"
             "<objectgroup><object id='1' width='4' height='5'/></objectgroup></tile></tileset>");
    for (int i = 0; i < 2; i++) {
        const char *name = i ? "b" : "a", *image = i ? "b.png" : "a.png";
        memory_files_add_plain_png(&test->files, image, SIDE, SIDE, (kilim_color){0, 0, 255, 255});
        snprintf(file, sizeof file,
                 TMX_MAP
                 "<properties><property name='p' value='%s'/></properties><tileset firstgid='1' source='t.tsx'/>"
                 "<imagelayer name='back'><image source='%s'/></imagelayer>"
                 "<objectgroup name='things'><object id='1' gid='1'/></objectgroup></map>",
                 text, image);
        add_file(test, name, file);
    }
    add_file(test, "w.world", "{'type':'world', 'maps':[{'fileName':'a'}, {'fileName':'b', 'x':16}]}");
    counts = (allocation_counts){0};
    test->options.allocator = counting_allocator(&counts);
    kilim_map *world = test->map = kilim_map_load("w.world", &test->options, NULL);
    assert_int_equal(kilim_map_member_count(world), 2);
    return world;
}

static void assert_removal_frees(kilim_map *member, size_t images)
{
    size_t before = counts.live_bytes, least = images * IMAGE_BYTES + TEXT_BYTES;
    assert_true(kilim_map_remove_member(member));
    assert_in_range(before - counts.live_bytes, least, least + 10000);
}

static uint32_t draw_corner(kilim_view *view)
{
    uint32_t pixel = 0;
    assert_true(kilim_view_draw(view, &(kilim_pixels){&pixel, 1, 1, 4, 0}, NULL));
    return pixel;
}

LOADING_TEST(a_member_takes_along_what_it_alone_shows)
{
    kilim_map *world = load_world(test), *second = kilim_map_member_at(world, 1);
    kilim_view *view = kilim_view_create(world, &(kilim_view_desc){.width = 1, .height = 1, .keeps_frame = true}, NULL);
    assert_int_equal(draw_corner(view), 0xFFFF0000);
    assert_false(kilim_map_remove_member(world));
    assert_removal_frees(kilim_map_member_at(world, 0), 1);
    assert_int_equal(draw_corner(view), 0);
    assert_ptr_equal(kilim_map_member_at(world, 0), second);
    assert_string_equal(kilim_image_get_info(kilim_map_find_tile(second, 1)->image)->path, "shared.png");
    assert_removal_frees(second, 2);
    assert_int_equal(draw_corner(view), 0);
    kilim_view_destroy(view);
}

LOADING_TEST(a_tile_that_a_sprite_has_carried_off_outlives_its_map)
{
    kilim_map *world = load_world(test), *home = kilim_map_member_at(world, 0);
    const kilim_tile *tile = kilim_map_find_tile(home, 1);
    kilim_sprite_desc desc = {.tile = tile};
    kilim_sprite hero = kilim_layer_add_sprite(kilim_map_find_layer(home, "things"), &desc, NULL);
    kilim_sprite left_behind = kilim_layer_add_sprite(kilim_map_find_layer(home, "things"), &desc, NULL);
    assert_true(
        kilim_sprite_set_layer(world, hero, kilim_map_find_layer(kilim_map_member_at(world, 1), "things"), NULL));
    assert_true(kilim_map_remove_member(home));
    assert_null(kilim_sprite_get_desc(world, left_behind));
    assert_string_equal(tile->class_name, "rock");
    assert_true(kilim_object_get_info(kilim_layer_object_at(tile->collision, 0))->height == 5);

    size_t before = counts.live_bytes;
    assert_true(kilim_sprite_remove(world, hero));
    assert_true(before - counts.live_bytes > TEXT_BYTES);
}

LOADING_TEST(a_loaded_image_stays_until_it_is_removed)
{
    kilim_map *world = load_world(test);
    kilim_layer *back = kilim_map_find_layer(kilim_map_member_at(world, 0), "back");
    const kilim_image *image = kilim_layer_get_info(back)->image;
    assert_true(kilim_layer_set_image(back, NULL));
    assert_int_equal(kilim_image_get_info(image)->width, SIDE);
    size_t before = counts.live_bytes;
    assert_true(kilim_map_remove_image(world, image));
    assert_true(before - counts.live_bytes > IMAGE_BYTES);
    assert_non_null(kilim_map_load_image(world, "a.png", NULL));
}

/* Through a template, the tileset's own collision object refers to it. */
LOADING_TEST(a_tileset_that_refers_to_itself_goes_with_its_world)
{
    add_file(test, "self.tx", "<template><tileset firstgid='1' source='self.tsx'/><object gid='1'/></template>");
    add_file(test, "self.tsx",
             "<tileset tilewidth='8' tileheight='8'><image source='sheet.png'/><tile id='0'><objectgroup>"
             "<object id='1' template='self.tx'/><object id='2'/></objectgroup></tile></tileset>");
    kilim_map *world = load_world(test), *member = kilim_map_member_at(world, 0);
    const kilim_tileset *tileset = kilim_map_load_tileset(member, "self.tsx", NULL);
    const kilim_tile *tile = kilim_tileset_tile_at(tileset, 0);
    assert_ptr_equal(kilim_object_get_info(kilim_layer_object_at(tile->collision, 0))->tile, tile);
    assert_true(kilim_map_remove_member(member));
    kilim_map_destroy(world);
    test->map = NULL;
    assert_int_equal(counts.live_blocks, 0);
}

LOADING_TEST(a_world_and_what_was_made_for_it_go_in_any_order)
{
    kilim_map *world = load_world(test), *member = kilim_map_member_at(world, 0);
    kilim_view_desc desc = {.width = 1, .height = 1};
    kilim_view *whole = kilim_view_create(world, &desc, NULL), *part = kilim_view_create(member, &desc, NULL);
    kilim_history *history = kilim_history_create(member, NULL);
    kilim_collider *collider = kilim_collider_create(member, &(kilim_collider_desc){0}, NULL);
    kilim_sensor *sensor = kilim_sensor_create(collider, NULL);
    kilim_pathfinder *finder = kilim_pathfinder_create(world, NULL);
    kilim_flow_field *field = kilim_flow_field_create(finder, NULL);
    kilim_follower *follower = kilim_follower_create(world, NULL);
    assert_true(history && collider && sensor && finder && field && follower);
    kilim_color pixel;
    kilim_pixels frame = {&(uint32_t){0}, 1, 1, 4, KILIM_PIXELS_RGBA};
    assert_true(kilim_view_draw(whole, &frame, NULL));
    assert_true(kilim_edit_remove_layer(history, kilim_map_find_layer(member, "things"), NULL));

    assert_true(kilim_map_remove_member(member));
    kilim_map_destroy(world);
    test->map = NULL;
    assert_true(kilim_history_undo(history, NULL));
    for (int i = 0; i < 2; i++) {
        assert_true(kilim_view_draw(i ? part : whole, &frame, NULL));
        memcpy(&pixel, frame.data, sizeof pixel);
        assert_int_equal(pixel.a, i ? 255 : 0);
    }

    kilim_collider_destroy(collider);
    kilim_view_destroy(part);
    kilim_history_destroy(history);
    kilim_sensor_destroy(sensor);
    assert_true(kilim_view_draw(whole, &frame, NULL));
    kilim_view_destroy(whole);
    kilim_pathfinder_destroy(finder);
    kilim_follower_destroy(follower);
    kilim_flow_field_destroy(field);
    assert_int_equal(counts.live_blocks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(a_member_takes_along_what_it_alone_shows),
        loading_test(a_tile_that_a_sprite_has_carried_off_outlives_its_map),
        loading_test(a_loaded_image_stays_until_it_is_removed),
        loading_test(a_tileset_that_refers_to_itself_goes_with_its_world),
        loading_test(a_world_and_what_was_made_for_it_go_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
