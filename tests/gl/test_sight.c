/* Fog of war and fading roofs give the software's picture. */
#include "gl/showing.h"
#include "support/dungeon.h"

TEST(a_walk_in_the_dungeon_looks_the_same)
{
    kilim_map *map = load_dungeon();
    showing s = show(map, (kilim_view_desc){.width = 320, .height = 240}, (kilim_gl_desc){0});
    for (int step = 0; step < DUNGEON_STEPS; step++) {
        walk_in_dungeon(map, s.view, step);
        assert_int_equal(count_unlike(&s, 3), 0);
    }
    stop_showing(&s);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_walk_in_the_dungeon_looks_the_same)};
    return cmocka_run_group_tests(tests, open_context, close_context);
}
