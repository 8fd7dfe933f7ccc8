/* Fog of war in saved games. */
#include "support/counting_allocator.h"
#include "support/dice.h"
#include "support/saved_games.h"

#include <string.h>

enum {
    REACH = 45 /* of the cells that are compared, either side of 0 */
};

static kilim_map *endless_map(kilim_allocator allocator)
{
    kilim_grid grid = {.width = 1, .height = 1, .tile_width = 8, .tile_height = 8};
    kilim_map *map = kilim_map_create(&(kilim_map_desc){.grid = grid, .infinite = true, .allocator = allocator}, NULL);
    assert_true(kilim_map_set_baseline(map, NULL));
    return map;
}

static void explore(kilim_map *map, const char *name, uint64_t seed)
{
    dice d = {seed};
    for (int i = 0; i < 60; i++) {
        kilim_coord cell = {dice_below(&d, 2 * REACH) - REACH, dice_below(&d, 2 * REACH) - REACH};
        assert_true(kilim_fog_set_viewer(kilim_map_open_fog(map, name, NULL), 7, &cell, 1, NULL));
    }
}

static kilim_saved_game *played_game(void)
{
    kilim_map *map = endless_map((kilim_allocator){0});
    explore(map, "red", 1);
    explore(map, "", 2);
    kilim_saved_game *game = kilim_saved_game_create(map, NULL, 0, NULL);
    kilim_map_destroy(map);
    return game;
}

/* Whether just the cells of `explore` have been seen. */
static bool is_explored(kilim_map *map, const char *name, uint64_t seed)
{
    kilim_map *other = endless_map((kilim_allocator){0});
    explore(other, name, seed);
    const kilim_fog *actual = kilim_map_open_fog(map, name, NULL), *expected = kilim_map_open_fog(other, name, NULL);
    bool is_same = true;
    for (int y = -REACH; y < REACH; y++)
        for (int x = -REACH; x < REACH; x++)
            is_same &= !kilim_fog_get_state(actual, (kilim_coord){x, y}) ==
                       !kilim_fog_get_state(expected, (kilim_coord){x, y});
    kilim_map_destroy(other);
    return is_same;
}

static bool saves_as(const kilim_map *map, const kilim_saved_game *expected)
{
    kilim_saved_game *game = kilim_saved_game_create(map, NULL, 0, NULL);
    const kilim_saved_game_info *a = kilim_saved_game_get_info(game), *b = kilim_saved_game_get_info(expected);
    bool is_same = a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
    kilim_saved_game_destroy(game);
    return is_same;
}

TEST(what_has_been_seen_comes_back_and_replaces_what_was)
{
    kilim_saved_game *game = played_game();
    kilim_map *map = endless_map((kilim_allocator){0});
    kilim_fog *red = kilim_map_open_fog(map, "red", NULL);
    explore(map, "red", 3);
    assert_true(kilim_fog_set_viewer(red, 7, NULL, 0, NULL));
    assert_true(kilim_saved_game_apply(game, map, NULL));
    assert_true(is_explored(map, "red", 1) && is_explored(map, "", 2) && saves_as(map, game));

    kilim_coord here = {500, 500};
    assert_true(kilim_fog_set_viewer(red, 7, &here, 1, NULL) && kilim_saved_game_apply(game, map, NULL));
    assert_int_equal(kilim_fog_get_state(red, here), KILIM_FOG_VISIBLE);
    kilim_saved_game_destroy(game);
    kilim_map_destroy(map);
}

static kilim_error_code apply_sections(kilim_map *map, const uint8_t *sections, size_t size)
{
    size_t file_size;
    uint8_t *file = pack_sections(sections, size, &file_size);
    kilim_error error = {0};
    kilim_saved_game *game = kilim_saved_game_load_memory(file, file_size, NULL, &error);
    if (game) kilim_saved_game_apply(game, map, &error);
    kilim_saved_game_destroy(game);
    free(file);
    return error.code;
}

TEST(a_damaged_fog_or_a_lack_of_memory_changes_nothing)
{
    kilim_saved_game *game = played_game();
    allocation_counts counts = {0};
    kilim_map *map = endless_map(counting_allocator(&counts));
    explore(map, "red", 3);
    kilim_saved_game *before = kilim_saved_game_create(map, NULL, 0, NULL);
    size_t size;
    uint8_t *sections = unpack_sections(game, &size), *twice = malloc(2 * size);
    size_t last = size - 4;
    while (memcmp(sections + last, "FOGS", 4) != 0) last--;
    memcpy(twice, sections, size);
    memcpy(twice + size, sections + last, size - last);
    assert_int_equal(apply_sections(map, twice, 2 * size - last), KILIM_ERROR_FORMAT);
    assert_true(saves_as(map, before));
    assert_true(sections[last + 4]-- > 0); /* its last block is now a byte short */
    assert_int_equal(apply_sections(map, sections, size - 1), KILIM_ERROR_FORMAT);
    assert_true(saves_as(map, before));

    size_t refused = 0;
    for (kilim_error error; counts.fail_at = counts.requests + ++refused, !kilim_saved_game_apply(game, map, &error);) {
        counts.fail_at = 0;
        assert_int_equal(error.code, KILIM_ERROR_MEMORY);
        assert_true(saves_as(map, before));
    }
    counts.fail_at = 0;
    assert_true(refused > 10 && is_explored(map, "", 2));
    free(twice);
    free(sections);
    kilim_saved_game_destroy(before);
    kilim_saved_game_destroy(game);
    kilim_map_destroy(map);
    assert_int_equal(counts.live_blocks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_has_been_seen_comes_back_and_replaces_what_was),
        cmocka_unit_test(a_damaged_fog_or_a_lack_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
