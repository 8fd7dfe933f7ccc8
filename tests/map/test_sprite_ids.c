#include "support/loading.h"

static kilim_sprite add_sprite(kilim_map *map)
{
    return kilim_layer_add_sprite(kilim_map_layer_at(map, 0), &(kilim_sprite_desc){.tile = kilim_map_find_tile(map, 1)},
                                  NULL);
}

LOADING_TEST(an_id_from_the_last_level_finds_nothing_in_the_next)
{
    add_file(test, "first.tmx", TMX_START "<objectgroup/></map>");
    add_file(test, "second.tmx", TMX_START "<objectgroup/></map>");
    kilim_sprite stale = add_sprite(load_file(test, "first.tmx"));
    kilim_map *next = load_file(test, "second.tmx");
    assert_true(stale && kilim_sprite_move_to(next, add_sprite(next), 1, 1));
    assert_false(kilim_sprite_move_to(next, stale, 2, 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {loading_test(an_id_from_the_last_level_finds_nothing_in_the_next)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
