/* Fog of war and fading roofs give the software's picture. */
#include "screen.h"
#include "support/dungeon.h"

TEST(a_walk_in_the_dungeon_looks_the_same)
{
    showing shown = show(load_dungeon(), NULL);
    for (int step = 0; step < DUNGEON_STEPS; step++) {
        walk_in_dungeon(shown.map, shown.view, step);
        assert_near(share_unlike(&shown, 3), 0, 0);
    }
    stop_showing(&shown);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_walk_in_the_dungeon_looks_the_same)};
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
