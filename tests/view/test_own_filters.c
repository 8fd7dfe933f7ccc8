/* Sprites and layers with a filter of their own, and blend modes on groups. */
#include "support/frames.h"

#include <string.h>

static uint32_t checks(void *user, int x, int y)
{
    (void)user;
    return (x + y) % 2 ? RED : BLUE;
}

typedef struct stage {
    kilim_map *map;
    kilim_layer *group, *layer;
    kilim_sprite sprite;
} stage;

/* One checked sprite, in a layer, in a group. */
static stage build_stage(void)
{
    stage s = {.map = build_sample_map(0, 2, 2)};
    s.group = build_layer(s.map, KILIM_LAYER_GROUP);
    s.layer = build_layer(s.map, KILIM_LAYER_TILES);
    assert_true(kilim_layer_move(s.layer, s.group, 0, NULL));
    s.sprite = build_sprite(s.layer, (kilim_sprite_desc){.image = build_image(s.map, 12, 12, checks, NULL)});
    return s;
}

static screen show(const kilim_map *map, kilim_filter filter, double zoom)
{
    screen s = open_screen(map, (kilim_view_desc){.width = 70, .height = 70, .filter = filter});
    kilim_view_set_zoom(s.view, zoom);
    kilim_view_scroll_to(s.view, 0, 0);
    draw_screen(&s);
    return s;
}

TEST(the_innermost_filter_looks_as_it_does_on_a_view)
{
    stage plain = build_stage(), own = build_stage();
    for (int i = 0; i < 2 * 3; i++) {
        kilim_filter of_view = (kilim_filter)(i % 3);
        double zoom = i < 3 ? 4.6 : 0.4;
        screen drawn = show(own.map, of_view, zoom); /* it lasts, and so must notice each change */
        for (int choice = 0; choice < 4 * 4 * 4; choice++) {
            kilim_sprite_desc desc = *kilim_sprite_get_desc(own.map, own.sprite);
            kilim_own_filter of_group = (kilim_own_filter)(choice % 4), of_layer = (kilim_own_filter)(choice / 4 % 4);
            desc.filter = (kilim_own_filter)(choice / 16);
            if (choice % 16 == 0) assert_true(kilim_sprite_set_desc(own.map, own.sprite, &desc));
            assert_true(kilim_layer_set_filter(own.layer, of_layer) && kilim_layer_set_filter(own.group, of_group));
            draw_screen(&drawn);

            kilim_own_filter innermost = desc.filter ? desc.filter : of_layer ? of_layer : of_group;
            screen expected = show(plain.map, innermost ? (kilim_filter)(innermost - 1) : of_view, zoom);
            assert_int_equal(count_differences(&drawn.frame, &expected.frame, 0, 0), 0);
            close_screen(&expected);
        }
        close_screen(&drawn);
    }
    kilim_map_destroy(plain.map);
    kilim_map_destroy(own.map);
}

TEST(a_lowest_layer_is_not_enlarged_with_the_filter_of_the_view)
{
    kilim_map *map = build_sample_map(0, 2, 2);
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    build_fill(layer, (kilim_area){0, 0, 2, 2}, build_tile(map, build_image(map, 32, 32, checks, NULL)));
    screen s = show(map, KILIM_FILTER_BILINEAR, 4);
    assert_true(count_pixels(&s.frame, RED) + count_pixels(&s.frame, BLUE) < 70);
    kilim_layer_set_filter(layer, KILIM_OWN_FILTER_NEAREST);
    draw_screen(&s);
    assert_int_equal(count_pixels(&s.frame, RED) + count_pixels(&s.frame, BLUE), 70 * 70);
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(unknown_filters_and_the_modes_of_groups_are_refused)
{
    stage s = build_stage();
    kilim_error error;
    kilim_sprite_desc desc = *kilim_sprite_get_desc(s.map, s.sprite);
    desc.filter = (kilim_own_filter)4;
    assert_false(kilim_sprite_set_desc(s.map, s.sprite, &desc) || kilim_layer_set_filter(s.layer, desc.filter));
    assert_false(kilim_layer_set_blend(s.layer, KILIM_BLEND_MODULATE) ||
                 kilim_layer_set_blend(s.group, KILIM_BLEND_ADD));
    kilim_layer_values values = kilim_layer_get_values(s.group);
    values.blend = KILIM_BLEND_ADD;
    assert_false(kilim_layer_set_values(s.group, &values, &error));
    assert_non_null(strstr(error.message, "is a group"));
    assert_int_equal(kilim_layer_get_info(s.group)->blend, KILIM_BLEND_NORMAL);
    kilim_map_destroy(s.map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_innermost_filter_looks_as_it_does_on_a_view),
                                       cmocka_unit_test(a_lowest_layer_is_not_enlarged_with_the_filter_of_the_view),
                                       cmocka_unit_test(unknown_filters_and_the_modes_of_groups_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
