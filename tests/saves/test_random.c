/* After any series of changes, a saved game turns a fresh load into the same map, with the same picture. Whatever goes
 * wrong while it is applied, the map stays as it was. */
#include "support/counting_allocator.h"
#include "support/same_map.h"
#include "support/saved_games.h"

#include <string.h>

enum {
    FRAME_SIDE = 128
};

static int count_seeds(int usual)
{
    const char *asked = getenv("KILIM_SEEDS");
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}

/* It keeps its frame, so it shows a change only if the map has told of it. */
typedef struct watcher {
    kilim_view *view;
    uint32_t pixels[FRAME_SIDE * FRAME_SIDE];
} watcher;

static void watch(watcher *self, const kilim_map *map)
{
    kilim_view_desc desc = {.width = FRAME_SIDE, .height = FRAME_SIDE, .keeps_frame = true};
    if (!self->view) self->view = kilim_view_create(map, &desc, NULL);
    kilim_view_set_zoom(self->view, 0.5);
    kilim_view_scroll_to(self->view, -20, -20);
    kilim_view_set_background(self->view, (kilim_color){0});
    assert_true(
        kilim_view_draw(self->view, &(kilim_pixels){self->pixels, FRAME_SIDE, FRAME_SIDE, FRAME_SIDE * 4, 0}, NULL));
}

/* Ends the watcher. */
static void assert_shows(watcher *old, const kilim_map *watched, kilim_map *expected)
{
    watcher fresh = {0};
    for (size_t i = 0; i <= kilim_map_member_count(expected); i++) {
        const kilim_map *map = i ? kilim_map_member_at(expected, i - 1) : expected;
        for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) kilim_layer_clear_sprites(layer);
    }
    watch(old, watched);
    watch(&fresh, expected);
    assert_true(memcmp(old->pixels, fresh.pixels, sizeof fresh.pixels) == 0);
    kilim_view_destroy(fresh.view);
    kilim_view_destroy(old->view);
}

static kilim_saved_game *save(const kilim_map *map)
{
    kilim_error error;
    kilim_saved_game *made = kilim_saved_game_create(map, NULL, 0, &error);
    if (!made) fail_msg("%s", error.message);
    const kilim_saved_game_info *info = kilim_saved_game_get_info(made);
    kilim_saved_game *read = kilim_saved_game_load_memory(info->bytes, info->size, NULL, &error);
    if (!read) fail_msg("%s", error.message);
    kilim_saved_game_destroy(made);
    return read;
}

/* Gives the map that a saved game of `played` makes of a fresh load, and destroys `played`. */
static kilim_map *resume(loading *test, playground which, kilim_map *played, int seed)
{
    kilim_saved_game *game = save(played);
    kilim_map *map = load_playground(test, which);
    watcher before = {0};
    watch(&before, map);
    if (!kilim_saved_game_apply(game, map, &test->error)) fail_msg("%d, seed %d: %s", which, seed, test->error.message);
    map_difference difference = compare_games(played, map);
    if (*difference.text) fail_msg("%d, seed %d: %s", which, seed, difference.text);
    assert_shows(&before, map, played);
    kilim_saved_game_destroy(game);
    kilim_map_destroy(played);
    return map;
}

LOADING_TEST(a_game_goes_on_from_where_it_was_saved)
{
    for (int seed = 0; seed < count_seeds(12); seed++) {
        add_playgrounds(test, seed);
        for (playground which = 0; which < PLAYGROUND_COUNT; which++) {
            kilim_map *map = load_playground(test, which);
            for (int sitting = 0; sitting < 3; sitting++) {
                play(map, 3 * seed + sitting, seed % 2 ? 8 : 40);
                map = resume(test, which, map, seed);
            }
            kilim_map_destroy(resume(test, which, map, seed));
        }
    }
}

/* Refuses all requests from one on, or only that one. */
typedef struct shortage {
    allocation_counts counts;
    bool lasts;
} shortage;

static void *reallocate(void *user, void *block, size_t size)
{
    shortage *self = user;
    if (self->lasts && self->counts.fail_at && self->counts.requests >= self->counts.fail_at)
        self->counts.fail_at = self->counts.requests + 1;
    kilim_allocator counting = counting_allocator(&self->counts);
    return counting.reallocate(counting.user, block, size);
}

static size_t count_layers(const kilim_map *map)
{
    size_t count = 0;
    for (size_t i = 0; i < kilim_map_member_count(map); i++) count += count_layers(kilim_map_member_at(map, i));
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) count++;
    return count;
}

/* One map takes all of the failures, so whatever one of them left behind would show in the end. */
static void run_short(loading *test, playground which, int seed, bool lasts)
{
    kilim_map *played = load_playground(test, which), *fresh = load_playground(test, which);
    play(played, seed, which == ON_LDTK ? 6 : 30);
    kilim_saved_game *game = save(played);
    shortage memory = {.lasts = lasts};
    test->options.allocator = (kilim_allocator){reallocate, &memory};
    kilim_map *map = load_playground(test, which);
    test->options.allocator = (kilim_allocator){0};

    size_t refused = 1;
    for (;; refused++) {
        memory.counts.fail_at = memory.counts.requests + refused;
        if (kilim_saved_game_apply(game, map, &test->error)) break;
        if (test->error.code != KILIM_ERROR_MEMORY) fail_msg("%s", test->error.message);
        assert_same_map(fresh, map);
        assert_int_equal(count_layers(map), count_layers(fresh));
    }
    memory.counts.fail_at = 0;
    assert_true(refused > 10);
    assert_string_equal(compare_games(played, map).text, "");
    kilim_map_destroy(resume(test, which, map, seed));
    assert_int_equal(memory.counts.live_blocks, 0);
    kilim_saved_game_destroy(game);
    kilim_map_destroy(played);
    kilim_map_destroy(fresh);
}

LOADING_TEST(applying_without_memory_changes_nothing)
{
    for (int seed = 0; seed < count_seeds(2); seed++) {
        add_playgrounds(test, seed);
        for (playground which = 0; which < PLAYGROUND_COUNT; which++) {
            run_short(test, which, seed, false);
            run_short(test, which, seed, true);
        }
    }
}

/* A change that finds no memory for its note is still saved. */
LOADING_TEST(playing_without_memory_loses_nothing)
{
    add_playgrounds(test, 1);
    for (int seed = 0; seed < count_seeds(60); seed++) {
        allocation_counts counts = {0};
        playground which = (playground)(seed % ON_LDTK);
        test->options.allocator = counting_allocator(&counts);
        kilim_map *map = load_playground(test, which);
        test->options.allocator = (kilim_allocator){0};
        counts.fail_at = counts.requests + 2 + (size_t)seed / 3;
        play(map, seed, 12);
        counts.fail_at = 0;
        kilim_map_destroy(resume(test, which, map, seed));
    }
}

LOADING_TEST(saving_and_loading_without_memory_fail_cleanly)
{
    add_playgrounds(test, 1);
    for (playground which = 0; which < PLAYGROUND_COUNT; which++) {
        allocation_counts counts = {0};
        test->options.allocator = counting_allocator(&counts);
        kilim_map *map = load_playground(test, which);
        play(map, 3, 20);
        kilim_saved_game *expected = save(map), *loaded = NULL;
        size_t blocks = counts.live_blocks;
        for (size_t refused = 1; !loaded; refused++) {
            assert_int_equal(counts.live_blocks, blocks);
            counts.fail_at = counts.requests + refused;
            kilim_saved_game *made = kilim_saved_game_create(map, NULL, 0, &test->error);
            const kilim_saved_game_info *info = kilim_saved_game_get_info(made);
            if (info) loaded = kilim_saved_game_load_memory(info->bytes, info->size, &test->options, &test->error);
            if (!loaded) assert_int_equal(test->error.code, KILIM_ERROR_MEMORY);
            kilim_saved_game_destroy(made);
        }
        const kilim_saved_game_info *a = kilim_saved_game_get_info(loaded), *b = kilim_saved_game_get_info(expected);
        assert_int_equal(a->size, b->size);
        assert_memory_equal(a->bytes, b->bytes, a->size);
        kilim_saved_game_destroy(loaded);
        kilim_saved_game_destroy(expected);
        kilim_map_destroy(map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(a_game_goes_on_from_where_it_was_saved),
        loading_test(applying_without_memory_changes_nothing),
        loading_test(playing_without_memory_loses_nothing),
        loading_test(saving_and_loading_without_memory_fail_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
