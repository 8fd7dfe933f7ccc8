/* Seeded edits of LDtk levels with random rules: incremental equals whole, and undoing restores the saved bytes. */
#include "map/build.h"
#include "support/counting_allocator.h"
#include "support/dice.h"
#include "support/frames.h"
#undef assert_refused /* loading.h has another of that name */
#include "support/random_ldtk.h"
#include "support/saving.h"

#include <string.h>

enum {
    STEPS = 6
};

typedef struct game {
    loading *test;
    random_ldtk project; /* with the values as they are now */
    dice dice;
    kilim_map *map;
    kilim_history *history; /* NULL for direct edits */
} game;

static int count_seeds(int usual)
{
    const char *asked = getenv("KILIM_SEEDS");
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}

/* A file without baked tiles says that noise passes nowhere, so a project with noise makes new levels. */
static kilim_map *load_whole(game *g)
{
    write_random_ldtk(g->test, &g->project);
    kilim_new_level desc = {.width = RANDOM_COLUMNS, .height = RANDOM_ROWS, .values = g->project.values};
    kilim_load_options options = g->test->options;
    options.level = "A";
    options.rerun_rules = true;
    options.new_level = g->project.has_noise ? &desc : NULL;
    kilim_error error;
    kilim_map *map = kilim_map_load("map", &options, &error);
    if (!map) fail_msg("%s", error.message);
    return map;
}

/* One value is rare, so that rules find it only outside the level. */
static game start_game(loading *test, int seed, bool has_history)
{
    game g = {test, {.seed = (uint64_t)seed, .has_noise = seed % 2}, .dice = {(uint64_t)seed}};
    for (int i = 0; i < RANDOM_CELLS; i++) {
        g.project.values[i] = dice_below(&g.dice, RANDOM_VALUES - 1);
        g.project.paint[i] = !g.project.has_noise && !dice_below(&g.dice, 8);
    }
    g.map = load_whole(&g);
    g.history = has_history ? kilim_history_create(g.map, NULL) : NULL;
    return g;
}

static void end_game(game *g)
{
    kilim_history_destroy(g->history);
    kilim_map_destroy(g->map);
}

static bool fill(game *g, const char *name, kilim_area area, kilim_cell cell)
{
    kilim_layer *layer = kilim_map_find_layer(g->map, name);
    kilim_pattern pattern = {{0, 0, 1, 1}, &cell};
    if (g->history && !cell) return kilim_edit_erase(g->history, layer, area, NULL);
    if (g->history) return kilim_edit_fill_rectangle(g->history, layer, area, &pattern, NULL);
    if (cell && area.width > 1) return kilim_layer_fill_rectangle(layer, area, &pattern, NULL);
    return kilim_layer_write_cells(layer, kl_clip_to_room(g->map, area), (const kilim_cell[16]){cell}, NULL);
}

/* Sets some values, by any of the map's cells that they cover, or paints or erases a tile that kills moss. */
static bool edit(game *g)
{
    int span = random_ldtk_span(&g->project), x = dice_below(&g->dice, RANDOM_COLUMNS);
    int y = dice_below(&g->dice, RANDOM_ROWS);
    if (!g->project.has_noise && !dice_below(&g->dice, 4)) {
        bool paints = g->project.paint[y * RANDOM_COLUMNS + x] ^= true;
        kilim_cell paint = kilim_tileset_get_info(kilim_map_tileset_at(g->map, 1))->first_gid;
        return fill(g, "Paint.tiles1", (kilim_area){x * span, y * span + span - 1, 1, 1}, paints ? paint : 0);
    }
    int side = dice_below(&g->dice, 3) ? 1 : 4, value = dice_below(&g->dice, RANDOM_VALUES);
    kilim_area area = {x * span + dice_below(&g->dice, span), y * span + dice_below(&g->dice, span), side, side};
    for (int row = y; row <= (area.y + side - 1) / span && row < RANDOM_ROWS; row++)
        for (int column = x; column <= (area.x + side - 1) / span && column < RANDOM_COLUMNS; column++)
            g->project.values[row * RANDOM_COLUMNS + column] = value;
    return fill(g, "Rock.values", area,
                kilim_layer_find_value_cell(kilim_map_find_layer(g->map, "Rock.values"), value));
}

static const kilim_layer *next_filled_layer(const kilim_map *map, const kilim_layer *layer)
{
    do layer = kilim_map_next_layer(map, layer);
    while (layer && !kilim_layer_object_count(layer) && !kilim_layer_get_used_cells(layer).width);
    return layer;
}

static void assert_same_tile(const kilim_tile *actual, const kilim_tile *expected)
{
    assert_int_equal(!actual, !expected);
    if (actual && expected) assert_memory_equal(&actual->source, &expected->source, sizeof actual->source);
}

static void assert_same_layer(const kilim_layer *actual, const kilim_layer *expected)
{
    assert_string_equal(actual->info.name, expected->info.name);
    assert_int_equal(actual->info.visible, expected->info.visible);
    for (int y = 0; actual->info.kind == KILIM_LAYER_TILES && y < actual->map->info.grid.height; y++)
        for (int x = 0; x < actual->map->info.grid.width; x++)
            assert_int_equal(kilim_layer_get_cell(actual, x, y), kilim_layer_get_cell(expected, x, y));
    assert_int_equal(kilim_layer_object_count(actual), kilim_layer_object_count(expected));
    for (size_t i = 0; i < kilim_layer_object_count(actual); i++) {
        const kilim_object_info *a = &kilim_layer_object_at(actual, i)->info,
                                *b = &kilim_layer_object_at(expected, i)->info;
        assert_true(a->x == b->x && a->y == b->y && a->width == b->width && a->opacity == b->opacity);
        assert_int_equal(a->flips, b->flips);
        assert_same_tile(a->tile, b->tile);
        assert_int_equal(kilim_properties_get_bool(a->properties, "Spike", false),
                         kilim_properties_get_bool(b->properties, "Spike", false));
    }
}

static screen open_level(const kilim_map *map)
{
    return open_screen(
        map,
        (kilim_view_desc){.width = 8 * map->info.grid.width, .height = 8 * map->info.grid.height, .keeps_frame = true});
}

static void assert_equals_whole(game *g, screen *kept)
{
    kilim_map *whole = load_whole(g);
    const kilim_layer *actual = next_filled_layer(g->map, NULL), *expected = next_filled_layer(whole, NULL);
    for (; actual && expected;
         actual = next_filled_layer(g->map, actual), expected = next_filled_layer(whole, expected))
        assert_same_layer(actual, expected);
    assert_true(!actual && !expected);

    screen fresh = open_level(whole);
    draw_screen(&fresh);
    draw_screen(kept);
    assert_int_equal(count_differences(&kept->frame, &fresh.frame, 0, 0), 0);
    close_screen(&fresh);
    kilim_map_destroy(whole);
}

LOADING_TEST(edits_give_what_running_the_rules_afresh_does)
{
    int edits = 0, new_revisions = 0;
    for (int seed = 1; seed <= count_seeds(30); seed++) {
        game g = start_game(test, seed, seed / 2 % 2);
        screen kept = open_level(g.map);
        draw_screen(&kept);
        for (int step = 0; step < 3; step++) {
            for (int i = 0; i < 12; i++, edits++) {
                uint64_t revision = g.map->revision;
                assert_true(edit(&g));
                new_revisions += g.map->revision != revision;
            }
            assert_equals_whole(&g, &kept);
        }
        close_screen(&kept);
        end_game(&g);
    }
    assert_true(new_revisions * 20 < edits); /* only where a stack grows higher than any before it */
}

static void assert_saved_as(const kilim_map *map, const saved_text *expected)
{
    saved_text saved = {0};
    assert_true(strcmp(save_text(&saved, map, "saved.tmx", (kilim_save_options){0}), expected->text) == 0);
    saved_text_clear(&saved);
}

LOADING_TEST(undoing_and_redoing_restore_the_saved_bytes)
{
    for (int seed = 1; seed <= count_seeds(15); seed++) {
        game g = start_game(test, seed, true);
        saved_text states[STEPS + 1] = {0};
        save_text(&states[0], g.map, "saved.tmx", (kilim_save_options){0});
        for (int step = 1; step <= STEPS; step++) {
            kilim_history_begin(g.history, "Dig");
            for (int i = 0; i < 6 || !kilim_history_get_undo_name(g.history); i++) assert_true(edit(&g));
            kilim_history_end(g.history);
            save_text(&states[step], g.map, "saved.tmx", (kilim_save_options){0});
        }
        for (int step = STEPS - 1; step >= 0; step--) {
            assert_true(kilim_history_undo(g.history, NULL));
            assert_saved_as(g.map, &states[step]);
        }
        while (kilim_history_redo(g.history, NULL)) continue;
        assert_saved_as(g.map, &states[STEPS]);
        for (int step = 0; step <= STEPS; step++) saved_text_clear(&states[step]);
        end_game(&g);
    }
}

LOADING_TEST(an_edit_without_memory_changes_nothing)
{
    allocation_counts counts = {0};
    test->options.allocator = counting_allocator(&counts);
    size_t refusals = 0;
    for (int seed = 1; seed <= 6 || seed <= count_seeds(6); seed++) { /* fewer would meet too few allocations */
        game g = start_game(test, seed, true);
        saved_text before = {0};
        for (int step = 0; step < 3; step++) {
            save_text(&before, g.map, "saved.tmx", (kilim_save_options){0});
            const game start = g;
            for (size_t request = 1;; request++, refusals++, g = start) {
                counts.fail_at = counts.requests + request;
                bool done = edit(&g);
                counts.fail_at = 0;
                if (done) break;
                assert_saved_as(g.map, &before);
            }
        }
        screen kept = open_level(g.map);
        assert_equals_whole(&g, &kept);
        close_screen(&kept);
        saved_text_clear(&before);
        end_game(&g);
        assert_int_equal(counts.live_blocks, 0);
    }
    assert_true(refusals > 50);
    report_refusals(refusals);
}

static void remove_something(game *g)
{
    kilim_layer *group = kilim_map_find_layer(g->map, dice_below(&g->dice, 2) ? "Moss" : "Rock");
    kilim_layer *layer = kilim_layer_child_at(group, 1 + (size_t)dice_below(&g->dice, 4));
    if (!layer) return;
    switch (dice_below(&g->dice, 5)) {
    case 0: kilim_layer_remove(layer); break;
    case 1: kilim_edit_remove_layer(g->history, layer, NULL); break;
    case 2: kilim_edit_remove_object(g->history, kilim_layer_object_at(layer, 0), NULL); break;
    case 3: kilim_history_undo(g->history, NULL); break;
    default:
        while (kilim_object_remove(kilim_layer_object_at(layer, 0))) continue;
    }
}

LOADING_TEST(a_game_may_remove_what_the_rules_made)
{
    allocation_counts counts = {0};
    test->options.allocator = counting_allocator(&counts);
    for (int seed = 1; seed <= count_seeds(15); seed++) {
        game g = start_game(test, seed, true);
        for (int step = 0; step < 30; step++) {
            remove_something(&g);
            assert_true(edit(&g));
        }
        assert_true(kilim_layer_remove(kilim_map_find_layer(g.map, "Moss")));
        for (int step = 0; step < 10; step++) assert_true(edit(&g));
        while (kilim_history_undo(g.history, NULL)) continue;
        end_game(&g);
        assert_int_equal(counts.live_blocks, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(edits_give_what_running_the_rules_afresh_does),
        loading_test(undoing_and_redoing_restore_the_saved_bytes),
        loading_test(an_edit_without_memory_changes_nothing),
        loading_test(a_game_may_remove_what_the_rules_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
