/* Overlaps, casts, sensors and objects. */
#include "support/level.h"

#include <stdio.h>
#include <string.h>

TEST(all_that_overlaps_is_found_once_and_touching_is_not_overlapping)
{
    level l = LEVEL("X=H");
    kilim_object *first = add_block(l, "solid", (kilim_rect){0, 32, 16, 16});
    add_block(l, "solid", (kilim_rect){0, 32, 16, 16});
    kilim_object *point = add_block(l, "solid", (kilim_rect){16, 32, 0, 0});
    add_block(l, "other", (kilim_rect){0, 0, 99, 99});
    kilim_hit hits[8];
    const struct {
        kilim_body shape;
        size_t count;
    } cases[] = {{{.box = {0, 0, 48, 48}}, 6},
                 {{.box = {0, 32, 16, 16}}, 2},
                 {{.box = {0, 16, 16, 16}}, 0},
                 {{.position = {0, 32}}, 2},
                 {{.position = {16, 40}}, 0},
                 {{.position = {20, 52}, .radius = 5}, 0},
                 {{.position = {20, 52}, .radius = 6}, 2},
                 {{.radius = NAN}, 0}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(kilim_body_find_overlaps(&cases[i].shape, l.collider, hits, 8), cases[i].count);
        assert_int_equal(kilim_body_find_overlaps(&cases[i].shape, l.collider, NULL, 0), cases[i].count);
    }
    assert_int_equal(kilim_body_find_overlaps(&cases[0].shape, l.collider, hits, 4), 4);
    assert_int_equal(kilim_body_find_overlaps(&(kilim_body){.box = {16, 32, 16, 16}}, l.collider, hits, 8), 1);
    assert_true(hits[0].object == point && hits[0].object != first);
    destroy_level(l);
}

TEST(a_cast_gives_the_nearest_hits_in_order)
{
    level l = LEVEL("  X  #                    X                 =");
    kilim_object *block = add_block(l, "solid", (kilim_rect){40, 0, 30, 16});
    kilim_hit hits[8];
    const double faces[] = {32, 40, 80, 416};
    for (size_t capacity = 1; capacity <= 8; capacity++) {
        for (int radius = 0; radius <= 3; radius += 3) {
            kilim_body shape = {.position = {0, 2}, .radius = radius};
            size_t count = kilim_body_cast(&shape, l.collider, (kilim_point){radius ? 600 : 1e6, 2}, hits, capacity);
            assert_int_equal(count, capacity < 4 ? capacity : 4);
            for (size_t i = 0; i < count; i++) {
                assert_near(hits[i].position.x, faces[i] - radius, 1e-3);
                assert_true(hits[i].normal.x == -1 && hits[i].object == (i == 1 ? block : NULL));
            }
        }
    }
    destroy_level(l);
}

/* Such as "+2 -2 +c": an object by its id, or a cell. */
static void assert_events(kilim_sensor *sensor, const kilim_body *body, const char *expected)
{
    assert_true(kilim_sensor_update(sensor, body, NULL));
    char text[100] = "";
    for (kilim_sensor_event event; kilim_sensor_next_event(sensor, &event);) {
        size_t length = strlen(text);
        snprintf(text + length, sizeof text - length, "%s%c%c%s", length ? " " : "", event.entered ? '+' : '-',
                 event.object_id ? '0' + event.object_id : 'c', event.object_id && !event.hit.object ? "?" : "");
    }
    assert_string_equal(text, expected);
}

TEST(a_sensor_tells_of_each_entry_and_exit_once)
{
    level l = LEVEL("");
    kilim_collider *zones = kilim_collider_create(l.map, &(kilim_collider_desc){.property = "zone"}, NULL);
    kilim_sensor *sensor = kilim_sensor_create(zones, NULL);
    add_block(l, "zone", (kilim_rect){10, 0, 20, 20});
    kilim_object *second = add_block(l, "zone", (kilim_rect){20, 0, 20, 20});
    add_block(l, "zone", (kilim_rect){60, 0, 0.1, 20});
    kilim_body body = {.position = {0, 10}, .radius = 2};
    assert_events(sensor, &body, "");
    run_for(&body, l, 720, 1);
    assert_events(sensor, &body, "+1");
    run_for(&body, l, 720, 1);
    assert_events(sensor, &body, "+2");
    assert_events(sensor, &body, "");
    assert_true(kilim_object_remove(second));
    assert_events(sensor, &body, "-2?");
    run_for(&body, l, 6000, 1);
    assert_events(sensor, &body, "-1 +3 -3");
    assert_events(sensor, &body, "");
    body.position.x = 12; /* a jump crosses nothing */
    assert_events(sensor, &body, "+1");

    assert_false(kilim_sensor_update(sensor, &(kilim_body){.radius = -1}, NULL));
    assert_true(kilim_layer_remove(l.objects));
    build_tile_flag(l.map, 1, "zone");
    build_fill(l.tiles, (kilim_area){0, 0, 1, 1}, 1);
    assert_events(sensor, &body, "-1? +c");
    kilim_sensor_destroy(sensor);
    kilim_collider_destroy(zones);
    destroy_level(l);
}

TEST(things_may_be_removed_while_their_events_are_read)
{
    level l = LEVEL("");
    kilim_collider *coins = kilim_collider_create(l.map, &(kilim_collider_desc){.property = "coin"}, NULL);
    kilim_sensor *sensor = kilim_sensor_create(coins, NULL);
    for (int i = 0; i < 50; i++) add_block(l, "coin", (kilim_rect){10 + i, 0, 4, 4});
    kilim_body body = {.position = {0, 2}, .radius = 2};
    run_for(&body, l, 3600, 1);
    assert_true(kilim_sensor_update(sensor, &body, NULL));
    int taken = 0;
    for (kilim_sensor_event event; kilim_sensor_next_event(sensor, &event);) {
        assert_true(event.entered == (event.hit.object != NULL));
        if (event.entered && ++taken < 30) assert_true(kilim_object_remove(event.hit.object));
        if (event.entered && taken == 30) assert_true(kilim_layer_remove(l.objects));
    }
    assert_int_equal(taken, 30);
    kilim_sensor_destroy(sensor);
    kilim_collider_destroy(coins);
    destroy_level(l);
}

TEST(objects_are_found_by_class_property_and_area)
{
    level l = LEVEL("");
    assert_true(kilim_map_set_tile_class(l.map, 1, "crate", NULL));
    kilim_object *made[40], *found[40];
    for (int i = 0; i < 40; i++)
        made[i] = i % 2 ? add_block(l, "door", (kilim_rect){4000 - 100 * i, 0, 0, 0})
                        : kilim_layer_add_tile_object(l.objects, 1, 4000 - 100 * i, 16, NULL);
    assert_true(kilim_object_set_visible(made[2], false) && kilim_layer_set_offset(l.objects, 0, 1000));
    assert_int_equal(kilim_map_find_objects(l.map, NULL, NULL, 0), 40);
    assert_int_equal(kilim_map_find_objects(l.map, &(kilim_object_filter){.property = "door"}, NULL, 0), 20);
    assert_int_equal(kilim_map_find_objects(l.map, &(kilim_object_filter){.class_name = "crate"}, found, 3), 3);
    assert_true(found[0] == made[0] && found[1] == made[2] && found[2] == made[4]);

    kilim_object_filter filter = {.area = &(kilim_rect){105, 990, 1000, 20}};
    assert_int_equal(kilim_map_find_objects(l.map, &filter, found, 40), 10);
    assert_memory_equal(found, made + 29, 10 * sizeof *found);
    filter.area = &(kilim_rect){0, 0, NAN, 1};
    assert_int_equal(kilim_map_find_objects(l.map, &filter, found, 40), 0);
    destroy_level(l);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_that_overlaps_is_found_once_and_touching_is_not_overlapping),
        cmocka_unit_test(a_cast_gives_the_nearest_hits_in_order),
        cmocka_unit_test(a_sensor_tells_of_each_entry_and_exit_once),
        cmocka_unit_test(things_may_be_removed_while_their_events_are_read),
        cmocka_unit_test(objects_are_found_by_class_property_and_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
