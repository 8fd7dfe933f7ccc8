/* What is replaced or removed gives its memory back, and what is still shown stays. */
#include "support/built_maps.h"
#include "support/counting_allocator.h"

#include <stdio.h>
#include <string.h>

static allocation_counts counts;
static kilim_map *map;
static kilim_image *sheet;
static kilim_layer *tiles, *objects, *backdrop;

static int set_up(void **state)
{
    (void)state;
    counts = (allocation_counts){0};
    map = build_map((kilim_map_desc){.grid = sample_grid(0, 8, 8), .allocator = counting_allocator(&counts)});
    sheet = build_blank_image(map, 64, 32);
    assert_non_null(kilim_map_add_tileset(map, &(kilim_tileset_desc){.image = sheet}, NULL));
    tiles = build_layer(map, KILIM_LAYER_TILES);
    objects = build_layer(map, KILIM_LAYER_OBJECTS);
    backdrop = build_layer(map, KILIM_LAYER_IMAGE);
    return !kilim_layer_add_shape(objects, KILIM_SHAPE_POINT, (kilim_rect){0}, NULL);
}

static int tear_down(void **state)
{
    (void)state;
    kilim_map_destroy(map);
    return counts.live_blocks != 0;
}

/* Each of these changes leaves the map the same size. `text` differs from call to call. */

static void object_with_properties(const char *text)
{
    build_tile_flag(map, 1, "solid");
    kilim_object *object = kilim_layer_add_tile_object(objects, 1, 5, 5, NULL);
    assert_true(kilim_object_set_property(object, &(kilim_property){.name = text, .text = text}, NULL));
    kilim_object_values values = kilim_object_get_values(object);
    values.name = values.class_name = text;
    assert_true(kilim_object_set_values(object, &values, NULL));
    kilim_object *copy = kilim_object_copy(object, objects, NULL);
    assert_true(kilim_object_remove(object));
    assert_string_equal(kilim_object_get_info(copy)->name, text);
    assert_string_equal(kilim_properties_get_string(kilim_object_get_info(copy)->properties, text, ""), text);
    assert_true(kilim_object_remove(copy));
}

static void properties(const char *text)
{
    const kilim_properties *list = kilim_properties_create(map, &(kilim_property){.text = text}, 1, NULL);
    kilim_property named = {.name = text, .type = KILIM_PROPERTY_LIST, .members = list};
    assert_true(kilim_map_set_property(map, &(kilim_property){.name = "door", .text = text}, NULL));
    assert_true(kilim_layer_set_property(tiles, &named, NULL) && kilim_layer_remove_property(tiles, text, NULL));
    assert_true(kilim_map_set_tile_property(map, 2, &named, NULL) &&
                kilim_map_remove_tile_property(map, 2, text, NULL));
    kilim_properties_destroy(map, list);
}

static void layers(const char *text)
{
    kilim_layer *group = kilim_map_add_layer(map, KILIM_LAYER_GROUP, text, NULL);
    kilim_layer *child = kilim_map_add_layer(map, KILIM_LAYER_TILES, text, NULL);
    assert_true(kilim_layer_move(child, group, 0, NULL) && kilim_layer_set_cell(child, 1, 1, 1, NULL));
    assert_true(kilim_layer_set_property(child, &(kilim_property){.name = text, .text = text}, NULL));
    assert_true(kilim_layer_add_sprite(child, &(kilim_sprite_desc){.image = sheet}, NULL));
    assert_true(kilim_layer_set_name(tiles, text, NULL) && kilim_layer_remove(group));
}

static void tile_details(const char *text)
{
    assert_true(kilim_map_set_tile_class(map, 1, text, NULL));
    assert_true(kilim_map_set_tile_animation(map, 1, (kilim_animation_frame[]){{0, 50}, {1, 70}}, 2, NULL));
    assert_true(kilim_map_clear_tile_shapes(map, 1, NULL));
    assert_true(kilim_map_add_tile_shape(map, 1, (kilim_point[]){{0, 0}, {4, 0}, {0, 4}}, 3, NULL));
}

static void assets(const char *text)
{
    kilim_image *image = build_blank_image(map, 32, 32);
    const kilim_tileset *made = kilim_map_add_tileset(map, &(kilim_tileset_desc){.image = image, .name = text}, NULL);
    const kilim_tileset *loaded = kilim_map_load_tileset(map, KILIM_ASSETS "/side/tiles.tsx", NULL);
    assert_true(kilim_map_remove_image(map, image));
    assert_true(kilim_map_remove_tileset(map, made, NULL) && kilim_map_remove_tileset(map, loaded, NULL));
    assert_true(kilim_map_remove_image(map, kilim_map_load_image(map, KILIM_ASSETS "/side/lamp.png", NULL)));
    assert_null(kilim_map_load_tileset(map, KILIM_ASSETS "/side/lamp.png", NULL));
}

static void scenery(const char *text)
{
    kilim_image *image = build_blank_image(map, 32, 32);
    kilim_object *object = kilim_layer_add_scenery(objects, image, (kilim_area){0}, 1, 1, NULL);
    kilim_cell cell = kilim_object_get_cell(object);
    bool image_goes_first = text[strlen(text) - 1] & 1;
    if (image_goes_first) assert_true(kilim_map_remove_image(map, image));
    assert_true(kilim_object_remove(object));
    if (!image_goes_first) assert_true(kilim_map_remove_image(map, image));
    assert_refused(kilim_layer_add_tile_object(objects, cell, 0, 0, &error));
}

static void sizes(const char *text)
{
    int side = 8 + (text[strlen(text) - 1] & 1);
    assert_true(kilim_map_set_tile_size(map, side, side, NULL) &&
                kilim_map_resize(map, side, 8, (kilim_coord){0}, NULL));
}

TEST(changes_that_leave_the_map_the_same_size_take_no_more_memory)
{
    void (*const changes[])(const char *) = {
        object_with_properties, properties, layers, tile_details, assets, scenery, sizes};
    for (size_t kind = 0; kind < sizeof changes / sizeof *changes; kind++) {
        size_t settled = 0;
        for (int i = 0; i <= (changes[kind] == assets ? 20 : 600); i++) {
            char text[16];
            snprintf(text, sizeof text, "text %04d", i);
            changes[kind](text);
            if (i == 2) settled = counts.live_bytes;
        }
        assert_int_equal(counts.live_bytes, settled);
    }
}

TEST(removing_a_crowd_gives_back_all_but_a_little)
{
    size_t before = counts.live_bytes;
    for (int i = 0; i < 20000; i++) kilim_layer_add_shape(objects, KILIM_SHAPE_POINT, (kilim_rect){i, i, 0, 0}, NULL);
    for (kilim_object *next, *object = kilim_layer_next_object(objects, NULL); object; object = next) {
        next = kilim_layer_next_object(objects, object);
        if (kilim_object_get_info(object)->id % 2 == 0) assert_true(kilim_object_remove(object));
    }
    assert_int_equal(kilim_layer_object_count(objects), 10001);
    assert_null(kilim_layer_next_object(tiles, kilim_layer_object_at(objects, 0)));
    for (size_t i = 0; kilim_layer_object_count(objects) > 1; i += 7919)
        assert_true(kilim_object_remove(kilim_layer_object_at(objects, i % kilim_layer_object_count(objects))));
    assert_in_range(counts.live_bytes, before, before + 4096);
}

TEST(setting_a_number_again_allocates_nothing)
{
    kilim_property gold = {.name = "gold", .type = KILIM_PROPERTY_INT};
    assert_true(kilim_layer_set_property(tiles, &gold, NULL));
    size_t requests = counts.requests;
    for (gold.integer = 1; gold.integer <= 9; gold.integer++) assert_true(kilim_layer_set_property(tiles, &gold, NULL));
    assert_int_equal(counts.requests, requests);
    assert_int_equal(kilim_properties_get_int(kilim_layer_get_info(tiles)->properties, "gold", 0), 9);
}

TEST(a_property_stays_where_it_is_while_others_come_and_go)
{
    assert_true(kilim_map_set_property(map, &(kilim_property){.name = "first", .text = ""}, NULL));
    assert_true(kilim_map_set_property(map, &(kilim_property){.name = "title", .text = "Cave"}, NULL));
    const kilim_properties *set = kilim_map_get_info(map)->properties;
    const kilim_property *title = kilim_properties_find(set, "title");
    for (int i = 0; i < 100; i++) {
        char name[16];
        snprintf(name, sizeof name, "p%d", i);
        assert_true(kilim_map_set_property(map, &(kilim_property){.name = name, .text = title->text}, NULL));
    }
    assert_true(kilim_map_remove_property(map, kilim_properties_at(set, 0)->name, NULL));
    assert_ptr_equal(kilim_properties_at(set, 0), title);
    assert_true(kilim_map_set_property(map, &(kilim_property){.name = title->name, .text = title->text + 1}, NULL));
    assert_string_equal(title->text, "ave");
}

TEST(a_removed_image_is_freed_with_its_last_user)
{
    const size_t pixel_bytes = 512 * 512 * 4;
    kilim_image *image = build_blank_image(map, 512, 512);
    const kilim_tileset *tileset = kilim_map_add_tileset(map, &(kilim_tileset_desc){.image = image}, NULL);
    kilim_sprite of_tile =
        kilim_layer_add_sprite(objects, &(kilim_sprite_desc){.tile = kilim_tileset_tile_at(tileset, 3)}, NULL);
    kilim_sprite of_image = kilim_layer_add_sprite(objects, &(kilim_sprite_desc){.image = image}, NULL);
    assert_true(kilim_layer_set_image(backdrop, image));
    size_t with_image = counts.live_bytes;

    assert_true(kilim_map_remove_image(map, image));
    assert_false(kilim_map_remove_image(map, image));
    assert_true(kilim_map_remove_tileset(map, tileset, NULL) && kilim_layer_set_image(backdrop, NULL));
    assert_true(kilim_sprite_set_desc(map, of_image, &(kilim_sprite_desc){.image = sheet}));
    assert_int_equal(kilim_image_get_info(kilim_sprite_get_desc(map, of_tile)->tile->image)->width, 512);
    assert_true(counts.live_bytes > with_image - pixel_bytes);
    assert_true(kilim_sprite_remove(map, of_tile));
    assert_true(counts.live_bytes < with_image - pixel_bytes);
}

TEST(a_new_image_never_repeats_the_version_of_a_freed_one)
{
    kilim_image *image = build_blank_image(map, 1, 1);
    uint32_t pixel = 0;
    assert_true(kilim_map_update_image(map, image, 0, 0, &(kilim_pixels){&pixel, 1, 1, 4, 0}, 0, NULL));
    uint64_t version = kilim_image_get_info(image)->version;
    assert_true(kilim_map_remove_image(map, image));
    assert_true(kilim_image_get_info(build_blank_image(map, 1, 1))->version > version);
}

TEST(a_tileset_cannot_be_removed_while_it_is_shown)
{
    const kilim_tileset *first = kilim_map_tileset_at(map, 0);
    kilim_cell other = build_tiles(map, 2, 32, 32);
    assert_true(kilim_layer_set_cell(tiles, 0, 0, other, NULL));
    assert_true(kilim_layer_set_cell(tiles, 7, 7, 2 | KILIM_CELL_FLIP_X, NULL));
    assert_refused(kilim_map_remove_tileset(map, first, &error));
    assert_true(kilim_layer_set_cell(tiles, 7, 7, 0, NULL));
    kilim_object *object = kilim_layer_add_tile_object(objects, 1, 0, 0, NULL);
    assert_refused(kilim_map_remove_tileset(map, first, &error));
    assert_true(kilim_object_remove(object) && kilim_map_remove_tileset(map, first, NULL));
    assert_null(kilim_map_find_tile(map, 1));
    assert_ptr_equal(kilim_map_find_tile(map, other)->tileset, kilim_map_tileset_at(map, 0));
    assert_refused(kilim_map_remove_tileset(map, NULL, &error));
}

#define memory_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        memory_test(changes_that_leave_the_map_the_same_size_take_no_more_memory),
        memory_test(removing_a_crowd_gives_back_all_but_a_little),
        memory_test(setting_a_number_again_allocates_nothing),
        memory_test(a_property_stays_where_it_is_while_others_come_and_go),
        memory_test(a_removed_image_is_freed_with_its_last_user),
        memory_test(a_new_image_never_repeats_the_version_of_a_freed_one),
        memory_test(a_tileset_cannot_be_removed_while_it_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
