/* Streamed worlds, against the same worlds loaded whole. */
#include "support/counting_allocator.h"
#include "support/dice.h"
#include "support/endless_files.h"
#include "support/frames.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

static const char *const PATHS[] = {"w.world", "w.ldtk"};

typedef struct tally {
    int counts[3]; /* by the kind of event */
    char failure[1024];
} tally;

static void count_event(void *user, const kilim_stream_event *event)
{
    tally *t = user;
    t->counts[event->kind]++;
    assert_true(!event->level->map == (event->kind == KILIM_STREAM_FAILED));
    if (event->error) memcpy(t->failure, event->error->message, sizeof t->failure);
}

static void stream_at(kilim_map *world, double x, double y)
{
    assert_true(kilim_world_stream(world, &(kilim_rect){x, y, 1, 1}, 1, NULL));
}

typedef struct game {
    kilim_map *world;
    screen screen;
    kilim_collider *collider;
    kilim_body body;
    kilim_sprite hero;
} game;

static game start_game(kilim_map *world, kilim_view_desc desc)
{
    assert_non_null(world);
    game g = {world, open_screen(world, desc), .body = {.position = {4, 4}, .radius = 2}};
    kilim_layer *actors = kilim_map_add_layer(world, KILIM_LAYER_OBJECTS, "Actors", NULL);
    assert_true(kilim_world_place_layer(actors, KILIM_PLACE_AMONG, "Trees", NULL));
    g.hero = build_sprite(actors, (kilim_sprite_desc){build_plain_image(world, 10, 14, RED), .anchor = {5, 14}});
    kilim_world_stream(world, &(kilim_rect){0}, 1, NULL); /* it is refused for the whole one */
    g.collider = kilim_collider_create(world, &(kilim_collider_desc){.layer_name = "Trees"}, NULL);
    assert_non_null(g.collider);
    return g;
}

static void end_game(game *g)
{
    kilim_collider_destroy(g->collider);
    close_screen(&g->screen);
    kilim_map_destroy(g->world);
}

/* Plants or fells a tree, and moves a door, in the map that the hero is in. */
static void dig(const game *g, int x, int y)
{
    kilim_map *map = kilim_world_map_at(g->world, g->body.position);
    if (!map) return;
    kilim_layer *trees = kilim_map_find_layer(map, "Trees.values");
    kilim_cell tree = trees ? kilim_layer_find_value_cell(trees, 1) : 1;
    if (!trees) trees = kilim_map_find_layer(map, "Trees");
    assert_true(kilim_layer_set_cell(trees, x, y, kilim_layer_get_cell(trees, x, y) ? 0 : tree, NULL));
    assert_true(kilim_object_move_to(kilim_map_find_object(map, "Door"), x * 8, y * 8));
}

static void play(game *g, dice d)
{
    if (!dice_below(&d, 12))
        g->body.position = (kilim_point){dice_below(&d, 12 * ROOM_SPAN), dice_below(&d, 12) * ROOM_SPAN + 4};
    assert_true(kilim_view_center_on(g->screen.view, g->body.position.x, g->body.position.y));
    kilim_rect area = kilim_view_get_area(g->screen.view);
    if (kilim_world_get_stream_info(g->world).memory) assert_true(kilim_world_stream(g->world, &area, 1, NULL));
    if (!dice_below(&d, 6)) dig(g, dice_below(&d, ROOM_CELLS), dice_below(&d, ROOM_CELLS));
    g->body.velocity.x = dice_between(&d, -30, 60);
    g->body.velocity.y = dice_between(&d, -30, 30);
    kilim_body_move(&g->body, g->collider, 1);
    assert_true(kilim_sprite_move_to(g->world, g->hero, g->body.position.x, g->body.position.y));
    draw_screen(&g->screen);
}

static void compare_with_whole(const char *path, kilim_stream_thread thread, uint64_t seed)
{
    endless_files files = {.side = 12};
    kilim_load_options load = {.reader = endless_reader(&files)};
    tally t = {0};
    kilim_stream_options options = {200, seed % 2 ? 1 : 0, thread, count_event, &t};
    game whole = start_game(kilim_map_load(path, &load, NULL),
                            (kilim_view_desc){.width = 150, .height = 110, .renderer = KILIM_RENDERER_REFERENCE});
    game part = start_game(kilim_world_open(path, &load, &options, NULL),
                           (kilim_view_desc){.width = 150, .height = 110, .keeps_frame = true});
    kilim_rect bounds = kilim_map_get_bounds(part.world, KILIM_BOUNDS_GRID);
    assert_true(bounds.width == 12 * ROOM_SPAN && bounds.height == 12 * ROOM_SPAN);
    for (uint64_t frame = 0; frame < 120; frame++) {
        dice d = {(seed << 32 | frame) * 0x9E3779B97F4A7C15U};
        play(&whole, d);
        play(&part, d);
        assert_near(part.body.position.x, whole.body.position.x, 1e-6);
        assert_near(part.body.position.y, whole.body.position.y, 1e-6);
        assert_int_equal(count_differences(&part.screen.frame, &whole.screen.frame, 0, 0), 0);
        assert_int_equal(t.counts[KILIM_STREAM_LOADED] - t.counts[KILIM_STREAM_LEAVING],
                         kilim_map_member_count(part.world));
    }
    assert_true((t.counts[KILIM_STREAM_LEAVING] > 0 || !options.memory) && !t.counts[KILIM_STREAM_FAILED]);

    /* Changed maps leave too, and every change comes back. */
    assert_true(kilim_world_stream(part.world, NULL, 0, NULL));
    assert_true(!options.memory || !kilim_map_member_count(part.world));
    assert_true(kilim_world_stream(part.world, &bounds, 1, NULL));
    screen all[2];
    for (int i = 0; i < 2; i++) {
        all[i] = open_screen(i ? part.world : whole.world, (kilim_view_desc){.width = 768, .height = 768});
        assert_true(kilim_view_set_zoom(all[i].view, 0.5));
        draw_screen(&all[i]);
    }
    assert_int_equal(count_differences(&all[1].frame, &all[0].frame, 0, 0), 0);
    for (int i = 0; i < 2; i++) close_screen(&all[i]);
    end_game(&whole);
    end_game(&part);
    memory_files_clear(&files.images);
}

TEST(a_streamed_world_looks_and_plays_as_the_whole_one)
{
    for (uint64_t i = 0; i < 4; i++) compare_with_whole(PATHS[i / 2], KILIM_STREAM_THREAD_OFF, i);
}

TEST(it_does_so_with_threads_too)
{
    for (uint64_t i = 0; i < 2; i++) compare_with_whole(PATHS[i], KILIM_STREAM_THREAD_ON, 5 + 2 * i);
}

static struct {
    kilim_file_reader inner;
    pthread_t caller;
    int opens[2]; /* on the caller's thread, and on another */
} watch;

static void *open_watched(void *user, const char *path)
{
    watch.opens[!pthread_equal(pthread_self(), watch.caller)]++;
    return watch.inner.open(user, path);
}

TEST(a_file_reader_is_used_on_other_threads_only_if_asked_and_then_for_all_that_is_ahead)
{
    endless_files files = {.side = 6};
    watch.inner = endless_reader(&files);
    watch.caller = pthread_self();
    kilim_load_options load = {.reader = watch.inner};
    load.reader.open = open_watched;
    for (int i = 0; i < 4; i++) {
        kilim_stream_options options = {.margin = 2000, .thread = i % 2 ? KILIM_STREAM_THREAD_ON : 0};
        kilim_map *world = kilim_world_open(PATHS[i / 2], &load, &options, NULL);
        watch.opens[0] = watch.opens[1] = 0;
        do {
            size_t before = kilim_map_member_count(world);
            stream_at(world, -500, -500);
            assert_in_range(kilim_map_member_count(world), before, before + 1);
        } while (kilim_world_get_stream_info(world).waiting);
        assert_int_equal(kilim_map_member_count(world), 36);
        assert_int_equal(watch.opens[!(i % 2)], 0);
        assert_int_equal(watch.opens[i % 2], i / 2 ? 35 + 2 : 36 + 3); /* each map and image once */
        kilim_map_destroy(world);
    }
    memory_files_clear(&files.images);
}

TEST(a_map_that_fails_is_reported_and_the_rest_go_on)
{
    for (int i = 0; i < 2; i++) {
        endless_files files = {.side = 12, .damaged = i ? "m0_1.ldtkl" : "m0_1.tmx"};
        tally t = {0};
        kilim_map *world = kilim_world_open(PATHS[i], &(kilim_load_options){.reader = endless_reader(&files)},
                                            &(kilim_stream_options){1, 1, .notify = count_event, .user = &t}, NULL);
        for (int round = 0; round < 3; round++) stream_at(world, 64, 64);
        assert_int_equal(t.counts[KILIM_STREAM_FAILED], 1);
        assert_int_equal(kilim_map_member_count(world), 3);
        assert_non_null(strstr(t.failure, files.damaged));
        assert_int_equal(kilim_map_warning_count(world), 1);
        assert_string_equal(kilim_map_warning_at(world, 0)->left_out, files.damaged);

        files.damaged = NULL;
        stream_at(world, 1400, 1400);
        const kilim_object *door = kilim_map_find_object(kilim_world_map_at(world, (kilim_point){1400, 1400}), "Door");
        const kilim_property *to = kilim_properties_find(kilim_object_get_info(door)->properties, "to");
        kilim_reference home = kilim_map_follow_reference(kilim_world_find_level(world, "m10_10")->map, to);
        assert_true(!to || (!home.object && strcmp(home.level->name, "m0_0") == 0));
        stream_at(world, 64, 64);
        assert_int_equal(kilim_map_member_count(world), 4);
        kilim_map_destroy(world);
        memory_files_clear(&files.images);
    }
}

/* Each map has one wall, and its ground's colour tells its place. Column 13 fails. */
static bool generate(void *user, kilim_map *map, int column, int row, kilim_error *error)
{
    (void)user;
    uint32_t color = PIXEL(column & 255, row & 255, 9);
    kilim_image *image = kilim_map_add_image(map, &(kilim_pixels){&color, 1, 1, 4, 0}, 0, error);
    kilim_tileset_desc sheet = {image, NULL, 1, 1, .fit_to_grid = true};
    if (!image || !kilim_map_add_tileset(map, &sheet, error)) return false;
    kilim_layer *ground = kilim_map_add_layer(map, KILIM_LAYER_TILES, "Ground", error);
    kilim_layer *walls = ground ? kilim_map_add_layer(map, KILIM_LAYER_TILES, "Trees", error) : NULL;
    kilim_pattern one = {{0, 0, 1, 1}, &(kilim_cell){1}};
    return walls && kilim_layer_fill_rectangle(ground, (kilim_area){0, 0, 8, 8}, &one, error) &&
           kilim_layer_set_cell(walls, 4, 4, 1, error) && column != 13;
}

TEST(generated_maps_line_up_on_every_grid)
{
    for (int i = 0; i < SAMPLE_GRID_COUNT; i++) {
        kilim_map_desc desc = {.grid = sample_grid(i, 8, 8)};
        kilim_map *world = kilim_world_generate(&desc, generate, NULL, NULL);
        dice d = {(uint64_t)i};
        for (int j = 0; j < 10; j++) {
            kilim_coord cell = {dice_below(&d, 200) - 100, dice_below(&d, 200) - 100};
            kilim_point point = kilim_grid_cell_center(&desc.grid, cell);
            stream_at(world, point.x, point.y);
            kilim_map *map = kilim_world_map_at(world, point);
            char name[32];
            snprintf(name, sizeof name, "%d,%d", cell.x >> 3, cell.y >> 3);
            assert_string_equal(kilim_map_get_info(map)->name, name);
            kilim_coord own = kilim_grid_cell_at(&desc.grid, kilim_map_from_world(map, point));
            assert_true(own.x == (cell.x & 7) && own.y == (cell.y & 7));
        }
        assert_false(kilim_world_stream(world, &(kilim_rect){0, 0, 1e7, 1e7}, 1, NULL));
        assert_refused(kilim_world_stream(world, &(kilim_rect){NAN, 0, 1, 1}, 1, &error));
        kilim_map_destroy(world);
    }
}

TEST(paths_follow_the_maps_as_they_come_and_go)
{
    tally t = {0};
    kilim_map_desc desc = {.grid = {.width = 8, .height = 8, .tile_width = 32, .tile_height = 32}};
    kilim_map *world = kilim_world_generate(&desc, generate, &(kilim_stream_options){1, 1, 0, count_event, &t}, NULL);
    stream_at(world, 0, 0);
    kilim_collider *collider = kilim_collider_create(world, &(kilim_collider_desc){.layer_name = "Trees"}, NULL);
    kilim_pathfinder *finder = kilim_pathfinder_create(world, NULL);
    for (int column = -3; column < 12; column++) {
        assert_true(kilim_world_stream(world, &(kilim_rect){column * 256 + 130, 130, 254, 1}, 1, NULL));
        kilim_path_desc way = {.from = {column * 8 + 3, 4}, .to = {column * 8 + 13, 4}, .collider = collider};
        const kilim_path *path = kilim_pathfinder_find(finder, &way, NULL);
        assert_non_null(path);
        assert_int_equal(path->outcome, KILIM_PATH_FOUND);
        assert_true(path->cost == 10 + 2);
    }
    stream_at(world, 13 * 256, 0);
    assert_non_null(strstr(t.failure, "13,"));
    kilim_pathfinder_destroy(finder);
    kilim_collider_destroy(collider);
    kilim_map_destroy(world);
}

/* Walks to and fro, in a generated world on new ground each time. Gives how many allocations the last lap took. */
static size_t cost_of_a_walk(int side, bool is_generated)
{
    allocation_counts counts = {0};
    endless_files files = {.side = side};
    kilim_load_options load = {.allocator = counting_allocator(&counts), .reader = endless_reader(&files)};
    kilim_map_desc desc = {{.width = 8, .height = 8, .tile_width = 16, .tile_height = 16}, .allocator = load.allocator};
    kilim_stream_options options = {.margin = 200, .memory = 1};
    game g = start_game(is_generated ? kilim_world_generate(&desc, generate, &options, NULL)
                                     : kilim_world_open(PATHS[0], &load, &options, NULL),
                        (kilim_view_desc){.width = 64, .height = 64});
    size_t live = 0, requests = 0;
    for (int lap = 0; lap < 4; lap++) {
        live = counts.live_bytes;
        requests = counts.requests;
        for (int step = -40; step < 50; step++) {
            double x = abs(step < 30 ? step : 30) * 30, y = is_generated ? lap * 1024 : 0;
            assert_true(kilim_view_scroll_to(g.screen.view, x, y));
            stream_at(g.world, x, y);
            draw_screen(&g.screen);
        }
        close_screen(&g.screen); /* its cache of textures has a bound of its own */
        g.screen = open_screen(g.world, (kilim_view_desc){.width = 64, .height = 64});
    }
    assert_in_range(counts.live_bytes, 0, live);
    size_t before = counts.requests;
    requests = before - requests;
    for (int i = 0; i < 40; i++) {
        if (i == 38) before = counts.requests;
        kilim_rect area = kilim_view_get_area(g.screen.view);
        assert_true(kilim_world_stream(g.world, &area, 1, NULL));
        draw_screen(&g.screen);
    }
    assert_int_equal(counts.requests, before);
    end_game(&g);
    memory_files_clear(&files.images);
    assert_int_equal(counts.live_blocks, 0);
    return requests;
}

TEST(a_walk_costs_the_same_in_a_world_of_any_size_and_standing_still_costs_nothing)
{
    assert_int_equal(cost_of_a_walk(16, false), cost_of_a_walk(60, false));
    cost_of_a_walk(0, true);
}

static bool wander(const kilim_allocator *allocator, void *path, kilim_error *error)
{
    endless_files files = {.side = 2};
    kilim_load_options load = {.allocator = *allocator, .reader = endless_reader(&files)};
    kilim_map_desc desc = {{.width = 8, .height = 8, .tile_width = 64, .tile_height = 64}, .allocator = *allocator};
    kilim_stream_options options = {.margin = 200, .memory = 1};
    kilim_map *world =
        path ? kilim_world_open(path, &load, &options, error) : kilim_world_generate(&desc, generate, &options, error);
    bool succeeded = world != NULL;
    for (int i = 0; succeeded && i < 9; i++)
        succeeded = kilim_world_stream(world, &(kilim_rect){i < 7 ? -150 : 370, i < 8 ? 370 : 9000, 1, 1}, 1, error);
    if (world && !succeeded) { /* it goes on after a failure */
        stream_at(world, 1, 1);
        assert_non_null(kilim_world_map_at(world, (kilim_point){1, 1}));
    }
    kilim_map_destroy(world);
    memory_files_clear(&files.images);
    return succeeded;
}

TEST(every_allocation_may_fail)
{
    char paths[][8] = {"w.world", "w.ldtk"};
    for (int i = 0; i < 3; i++) report_refusals(fail_each_allocation(wander, i < 2 ? paths[i] : NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_streamed_world_looks_and_plays_as_the_whole_one),
        cmocka_unit_test(it_does_so_with_threads_too),
        cmocka_unit_test(a_file_reader_is_used_on_other_threads_only_if_asked_and_then_for_all_that_is_ahead),
        cmocka_unit_test(a_map_that_fails_is_reported_and_the_rest_go_on),
        cmocka_unit_test(generated_maps_line_up_on_every_grid),
        cmocka_unit_test(paths_follow_the_maps_as_they_come_and_go),
        cmocka_unit_test(a_walk_costs_the_same_in_a_world_of_any_size_and_standing_still_costs_nothing),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
