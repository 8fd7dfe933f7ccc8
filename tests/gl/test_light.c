/* Light, shadows and glow give the software's picture. */
#include "gl/showing.h"
#include "support/lit_jumble.h"

TEST(lit_maps_of_every_kind_are_within_three_levels_as_they_change)
{
    for (int kind = context_is_es(); kind < JUMBLE_KINDS; kind += 2) {
        lit_jumble lit;
        build_jumble(&lit.base, kind, 1);
        light_jumble(&lit);
        showing s = show(lit.base.map, (kilim_view_desc){.width = 120, .height = 90}, (kilim_gl_desc){0});
        for (int step = 0; step < 6; step++) {
            kilim_point point = kilim_light_get_desc(lit.base.map, lit.lights[step / 2])->position;
            if (step % 2 == 0) kilim_view_set_zoom(s.view, zoom_for_jumble(&lit.base));
            kilim_view_center_on(s.view, point.x, point.y);
            for (int i = 0; i < 4; i++) change_lit_jumble(&lit);
            if (count_unlike(&s, 3)) fail_msg("kind %d, step %d", kind, step);
        }
        stop_showing(&s);
        kilim_map_destroy(lit.base.map);
    }
}

TEST(so_is_the_village_at_dusk)
{
    kilim_map *map = kilim_map_load(KILIM_ASSETS "/dusk.tmx", NULL, NULL);
    showing s = show(map, (kilim_view_desc){.width = 320, .height = 240}, (kilim_gl_desc){0});
    for (int step = 0; step < 4; step++) {
        kilim_view_set_zoom(s.view, 1 + step * step * 0.25);
        kilim_view_center_on(s.view, 850, 610);
        kilim_view_set_time(s.view, step * 0.2);
        assert_int_equal(count_unlike(&s, 3), 0);
    }
    stop_showing(&s);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lit_maps_of_every_kind_are_within_three_levels_as_they_change),
        cmocka_unit_test(so_is_the_village_at_dusk),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
