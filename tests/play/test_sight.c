/* Fields of view and lines of sight. */
#include "support/built_land.h"
#include "support/built_maps.h"
#include "support/counting_allocator.h"

#include <string.h>

enum {
    SIDE = 18,
    CELLS = SIDE * SIDE,
    UNSEEN = 0,
    GLIMPSED,
    MUTUAL
};

static const kilim_property opaque_flag = {.name = KILIM_OPAQUE_PROPERTY, .type = KILIM_PROPERTY_BOOL, .integer = 1};

/* A map whose first layer is opaque wherever it has tile 1. */
static kilim_layer *add_walls(kilim_map *map)
{
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    build_tile_flag(map, build_tiles(map, 2, grid->tile_width, grid->tile_height), KILIM_OPAQUE_PROPERTY);
    return build_layer(map, KILIM_LAYER_TILES);
}

static void set_cell(kilim_layer *layer, int x, int y, kilim_cell cell)
{
    assert_true(kilim_layer_set_cell(layer, x, y, cell, NULL));
}

static bool sees(kilim_sight *sight, kilim_coord from, kilim_coord to, double radius)
{
    bool answer;
    assert_true(kilim_sight_test(sight, from, to, radius, &answer, NULL));
    return answer;
}

/* For a map of SIDE cells a side, from its cell `corner` on. */
static void mark_field(kilim_sight *sight, kilim_coord corner, int from, double radius, uint8_t marks[CELLS])
{
    kilim_coord viewer = {corner.x + from % SIDE, corner.y + from / SIDE};
    const kilim_field_of_view *field = kilim_sight_find(sight, viewer, radius, NULL);
    assert_non_null(field);
    assert_memory_equal(field->cells, &viewer, sizeof viewer);
    memset(marks, UNSEEN, CELLS);
    for (size_t i = 0; i < field->cell_count; i++) {
        int x = field->cells[i].x - corner.x, y = field->cells[i].y - corner.y;
        assert_true(x >= 0 && x < SIDE && y >= 0 && y < SIDE && marks[y * SIDE + x] == UNSEEN);
        marks[y * SIDE + x] = i < field->mutual_count ? MUTUAL : GLIMPSED;
    }
}

static kilim_coord cell_numbered(int number)
{
    return (kilim_coord){number % SIDE, number / SIDE};
}

static bool has_wall(void *layer, kilim_coord cell)
{
    assert_true(cell.x >= 0 && cell.x < SIDE && cell.y >= 0 && cell.y < SIDE);
    return kilim_layer_get_cell(layer, cell.x, cell.y) == 1;
}

static void scatter(kilim_layer *walls, dice *d, int count)
{
    for (int i = 0; i < count; i++) set_cell(walls, dice_below(d, SIDE), dice_below(d, SIDE), 1 + !dice_below(d, 5));
}

/* Gives how many pairs see each other. */
static int check_all_pairs(kilim_map *map, kilim_layer *walls, double radius, double eye_height)
{
    static uint8_t marks[CELLS][CELLS];
    kilim_sight *sight = kilim_sight_create(map, &(kilim_sight_desc){.eye_height = eye_height}, NULL);
    for (int a = 0; a < CELLS; a++) mark_field(sight, (kilim_coord){0}, a, radius, marks[a]);
    int count = 0;
    for (int a = 0; a < CELLS; a++) {
        for (int b = 0; b < CELLS; b++) {
            bool is_mutual = marks[a][b] == MUTUAL;
            count += is_mutual;
            if (is_mutual != (marks[b][a] == MUTUAL)) fail_msg("only one of %d and %d sees the other", a, b);
            if (marks[a][b] == GLIMPSED && !has_wall(walls, cell_numbered(b))) fail_msg("%d glimpses open %d", a, b);
            if (a % 11 == 0 && is_mutual != sees(sight, cell_numbered(a), cell_numbered(b), radius))
                fail_msg("the line from %d to %d disagrees with the field", a, b);
        }
    }
    kilim_sight_destroy(sight);
    return count;
}

TEST(sight_is_symmetric_and_a_line_agrees_with_the_field)
{
    dice d = {1};
    for (int i = 0; i < 3 * SAMPLE_GRID_COUNT; i++) {
        kilim_map *map = build_sample_map(i % SAMPLE_GRID_COUNT, SIDE, SIDE);
        kilim_layer *walls = add_walls(map);
        scatter(walls, &d, 10 + dice_below(&d, 130));
        if (i >= SAMPLE_GRID_COUNT) assert_true(kilim_map_set_wrap(map, i % 3 != 0, i % 3 != 1, NULL));
        int count = check_all_pairs(map, walls, i % 2 ? 40 : dice_between(&d, 3, 12), 0);
        assert_in_range(count, 5 * CELLS, CELLS * CELLS - CELLS);
        kilim_map_destroy(map);
    }
}

TEST(it_is_so_on_land_too)
{
    dice d = {2};
    for (int i = 0; i < 8; i++) {
        kilim_map *map = build_map(land_desc(SIDE, SIDE));
        kilim_layer *walls = add_walls(map);
        scatter(walls, &d, i * 8);
        assert_true(kilim_map_set_terrain(map, &(kilim_terrain_desc){.water_level = i % 3 * 2}, NULL));
        build_random_land(map, &d, 0);
        assert_true(kilim_map_add_foundation(map, (kilim_area){i, 5, 3, 2}, NULL));
        assert_in_range(check_all_pairs(map, walls, i % 2 ? 30 : 9.5, 0.3 * i), 5 * CELLS, CELLS * CELLS * 9 / 10);
        kilim_map_destroy(map);
    }
}

TEST(with_nothing_opaque_all_within_the_radius_is_seen)
{
    for (int i = 0; i < 2 * SAMPLE_GRID_COUNT; i++) {
        kilim_map *map = build_sample_map(i / 2, SIDE, SIDE);
        assert_true(kilim_map_set_wrap(map, i % 2, i % 2, NULL));
        kilim_sight *sight = kilim_sight_create(map, NULL, NULL);
        for (int from = 0; from < CELLS; from++)
            assert_int_equal(kilim_sight_find(sight, cell_numbered(from), 1024, NULL)->mutual_count, CELLS);
        bool is_hexagonal = kilim_sight_get_grid(sight).orientation == KILIM_HEXAGONAL;
        kilim_coord middle = {9, 9};
        assert_int_equal(kilim_sight_find(sight, middle, 0, NULL)->cell_count, 1);
        assert_int_equal(kilim_sight_find(sight, middle, 1, NULL)->cell_count, is_hexagonal ? 7 : 5);
        assert_int_equal(kilim_sight_find(sight, middle, 2.5, NULL)->cell_count, is_hexagonal ? 19 : 21);
        kilim_sight_destroy(sight);
        kilim_map_destroy(map);
    }
}

/* '#' is a wall and '@' the viewer. In `seen`, a space is unseen, and '+' is a wall that is only glimpsed. */
static void assert_view(const char *const *plan, const char *const *seen)
{
    kilim_map *map = build_sample_map(0, SIDE, SIDE);
    kilim_layer *walls = add_walls(map);
    int from = 0;
    for (int y = 0; plan[y]; y++) {
        for (int x = 0; plan[y][x]; x++) {
            set_cell(walls, x, y, plan[y][x] == '#');
            if (plan[y][x] == '@') from = y * SIDE + x;
        }
    }
    kilim_sight *sight = kilim_sight_create(map, NULL, NULL);
    uint8_t marks[CELLS];
    mark_field(sight, (kilim_coord){0}, from, 20, marks);
    for (int y = 0; plan[y]; y++) {
        char line[SIDE + 1] = "";
        for (int x = 0; plan[y][x]; x++) line[x] = (char[]){' ', '+', plan[y][x]}[marks[y * SIDE + x]];
        assert_string_equal(line, seen[y]);
    }
    kilim_sight_destroy(sight);
    kilim_map_destroy(map);
}

TEST(a_corridor_shows_all_of_its_walls_and_corners)
{
    assert_view((const char *[]){"########", "#@.....#", "########", "........", NULL},
                (const char *[]){"+###++++", "#@.....#", "+###++++", "        "});
}

TEST(a_slanting_wall_has_no_gaps)
{
    assert_view((const char *[]){"@..#.", "..#..", ".#...", "#....", NULL},
                (const char *[]){"@..# ", "..#  ", ".#   ", "#    "});
}

TEST(a_hill_hides_what_lies_behind_it_but_not_from_a_tower)
{
    kilim_map *map = build_map(land_desc(40, 9));
    assert_true(kilim_map_level_land(map, (kilim_area){10, 0, 2, 10}, 4, NULL, NULL));
    kilim_sight *sight = kilim_sight_create(map, NULL, NULL);
    kilim_sight *tower = kilim_sight_create(map, &(kilim_sight_desc){.eye_height = 4}, NULL);
    kilim_coord from = {0, 4}, top = {10, 4}, behind = {20, 4};
    assert_true(sees(sight, from, top, 40) && sees(sight, top, behind, 40));
    assert_false(sees(sight, from, behind, 40));
    assert_true(sees(tower, from, behind, 40));
    assert_true(kilim_map_level_land(map, (kilim_area){30, 0, 2, 10}, 12, NULL, NULL));
    assert_true(sees(sight, from, (kilim_coord){30, 4}, 40));
    kilim_sight_destroy(sight);
    kilim_sight_destroy(tower);
    kilim_map_destroy(map);
}

TEST(level_land_is_seen_as_flat_ground_is)
{
    dice d = {3};
    kilim_map *map = build_map(land_desc(SIDE, SIDE));
    scatter(add_walls(map), &d, 70);
    kilim_sight *sight = kilim_sight_create(map, NULL, NULL);
    for (int from = 0; from < CELLS; from++) {
        uint8_t flat[CELLS], land[CELLS];
        kilim_map_remove_terrain(map);
        mark_field(sight, (kilim_coord){0}, from, 11, flat);
        assert_true(kilim_map_set_terrain(map, NULL, NULL));
        mark_field(sight, (kilim_coord){0}, from, 11, land);
        assert_memory_equal(flat, land, CELLS);
    }
    kilim_sight_destroy(sight);
    kilim_map_destroy(map);
}

static void assert_same_sight(kilim_sight *actual, kilim_coord corner, kilim_sight *expected, int from)
{
    uint8_t got[CELLS], wanted[CELLS];
    mark_field(actual, corner, from, 14, got);
    mark_field(expected, (kilim_coord){0}, from, 14, wanted);
    assert_memory_equal(got, wanted, CELLS);
}

TEST(the_flag_a_collider_and_a_callback_agree)
{
    dice d = {4};
    for (int i = 0; i < SAMPLE_GRID_COUNT; i++) {
        kilim_map *map = build_sample_map(i, SIDE, SIDE);
        kilim_layer *walls = add_walls(map);
        build_tile_flag(map, 1, "solid");
        assert_true(kilim_map_set_wrap(map, i % 2, false, NULL));
        kilim_collider *solids = kilim_collider_create(map, &(kilim_collider_desc){.property = "solid"}, NULL);
        kilim_sight *by_flag = kilim_sight_create(map, NULL, NULL);
        kilim_sight *by_collider = kilim_sight_create(map, &(kilim_sight_desc){.collider = solids}, NULL);
        kilim_sight *by_call = kilim_sight_create(map, &(kilim_sight_desc){.is_opaque = has_wall, .user = walls}, NULL);
        for (int round = 0; round < 30; round++) {
            scatter(walls, &d, 3);
            int from = dice_below(&d, CELLS);
            assert_same_sight(by_flag, (kilim_coord){0}, by_call, from);
            assert_same_sight(by_collider, (kilim_coord){0}, by_call, from);
        }
        kilim_sight_destroy(by_flag);
        kilim_sight_destroy(by_collider);
        kilim_sight_destroy(by_call);
        kilim_collider_destroy(solids);
        kilim_map_destroy(map);
    }
}

TEST(after_edits_it_sees_as_a_new_one_does)
{
    dice d = {5};
    for (int i = 0; i <= SAMPLE_GRID_COUNT; i++) {
        kilim_map *map = i < SAMPLE_GRID_COUNT ? build_sample_map(i, SIDE, SIDE) : build_map(land_desc(SIDE, SIDE));
        kilim_layer *walls = add_walls(map), *things = build_layer(map, KILIM_LAYER_OBJECTS);
        assert_true(kilim_layer_set_property(things, &opaque_flag, NULL));
        kilim_object *crate = kilim_layer_add_shape(things, KILIM_SHAPE_RECTANGLE, (kilim_rect){0, 0, 70, 9}, NULL);
        kilim_sight *kept = kilim_sight_create(map, NULL, NULL);
        for (int round = 0; round < 20; round++) {
            int kind = dice_below(&d, 5);
            if (kind == 0) assert_true(kilim_object_move_to(crate, dice_below(&d, 300), dice_below(&d, 300)));
            if (kind == 1) assert_true(kilim_layer_set_offset(walls, dice_below(&d, 2) * 20, 0));
            if (kind == 2 && i == SAMPLE_GRID_COUNT) build_random_land(map, &d, 0);
            if (kind > 2) scatter(walls, &d, 8);
            kilim_sight *fresh = kilim_sight_create(map, NULL, NULL);
            assert_same_sight(kept, (kilim_coord){0}, fresh, dice_below(&d, CELLS));
            kilim_sight_destroy(fresh);
        }
        kilim_sight_destroy(kept);
        kilim_map_destroy(map);
    }
}

TEST(a_world_is_seen_as_one_map_of_its_cells)
{
    dice d = {6};
    kilim_map *whole = build_sample_map(0, SIDE, SIDE), *world = kilim_world_create(NULL, NULL);
    kilim_layer *walls = add_walls(whole);
    scatter(walls, &d, 50);
    kilim_coord corner = {-5, 55}; /* so that it lies in four sectors */
    kilim_grid grid = sample_grid(0, SIDE / 2, SIDE);
    for (int left = 0; left < SIDE; left += SIDE / 2) {
        kilim_point position = {(corner.x + left) * 32.0, corner.y * 32.0};
        kilim_layer *part = add_walls(kilim_world_add_map(world, left ? "east" : "west", &grid, position, NULL));
        for (int i = 0; i < CELLS / 2; i++)
            set_cell(part, i / SIDE, i % SIDE, kilim_layer_get_cell(walls, left + i / SIDE, i % SIDE));
    }
    kilim_sight *actual = kilim_sight_create(world, NULL, NULL), *expected = kilim_sight_create(whole, NULL, NULL);
    for (int from = 0; from < CELLS; from++) assert_same_sight(actual, corner, expected, from);
    kilim_sight_destroy(actual);
    kilim_sight_destroy(expected);
    kilim_map_destroy(world);
    kilim_map_destroy(whole);
}

TEST(it_crosses_the_seam_of_a_map_that_wraps)
{
    kilim_map *map = build_sample_map(0, 100, 9);
    kilim_layer *walls = add_walls(map);
    assert_true(kilim_map_set_wrap(map, true, false, NULL));
    kilim_sight *sight = kilim_sight_create(map, NULL, NULL);
    assert_true(sees(sight, (kilim_coord){1, 4}, (kilim_coord){97, 4}, 4));
    assert_int_equal(kilim_sight_find(sight, (kilim_coord){100, 4}, 1, NULL)->cell_count, 5);
    set_cell(walls, 99, 4, 1);
    assert_false(sees(sight, (kilim_coord){1, 4}, (kilim_coord){97, 4}, 200));
    kilim_sight_destroy(sight);
    kilim_map_destroy(map);
}

TEST(an_object_blocks_sight_however_thin_and_only_while_it_is_visible)
{
    kilim_map *map = build_sample_map(0, SIDE, SIDE);
    kilim_layer *things = build_layer(map, KILIM_LAYER_OBJECTS);
    kilim_object *door = kilim_layer_add_shape(things, KILIM_SHAPE_RECTANGLE, (kilim_rect){127, -2, 2, 100}, NULL);
    kilim_sight *sight = kilim_sight_create(map, NULL, NULL);
    kilim_coord from = {0, 1}, to = {8, 1};
    assert_true(sees(sight, from, to, 9));
    assert_true(kilim_object_set_property(door, &opaque_flag, NULL));
    assert_false(sees(sight, from, to, 9));
    assert_true(sees(sight, (kilim_coord){0, 3}, (kilim_coord){8, 3}, 9)); /* it reaches 2 pixels into that row */
    kilim_object_values values = kilim_object_get_values(door);
    values.visible = false;
    assert_true(kilim_object_set_values(door, &values, NULL));
    assert_true(sees(sight, from, to, 9));
    kilim_sight_destroy(sight);
    kilim_map_destroy(map);
}

TEST(rows_that_are_longer_than_a_word_agree_with_lines)
{
    dice d = {7};
    for (int i = 0; i < SAMPLE_GRID_COUNT; i += 3) {
        kilim_map *map = build_map((kilim_map_desc){.grid = sample_grid(i, 1, 1), .infinite = true});
        kilim_layer *walls = add_walls(map);
        for (int j = 0; j < 150; j++) set_cell(walls, dice_below(&d, 160) - 80, dice_below(&d, 160) - 80, 1);
        kilim_sight *sight = kilim_sight_create(map, NULL, NULL);
        size_t count = 0;
        for (int y = -110; y <= 110; y++)
            for (int x = -110; x <= 110; x++) count += sees(sight, (kilim_coord){0}, (kilim_coord){x, y}, 70);
        assert_int_equal(kilim_sight_find(sight, (kilim_coord){0}, 70, NULL)->mutual_count, count);
        kilim_sight_destroy(sight);
        kilim_map_destroy(map);
    }
}

TEST(a_huge_radius_costs_only_what_is_seen_and_an_absurd_one_is_refused)
{
    allocation_counts counts = {0};
    kilim_map *map = build_map(
        (kilim_map_desc){.grid = sample_grid(0, 1, 1), .infinite = true, .allocator = counting_allocator(&counts)});
    kilim_layer *walls = add_walls(map);
    build_fill(walls, (kilim_area){0, 0, 5, 5}, 1);
    build_fill(walls, (kilim_area){1, 1, 3, 3}, 2);
    size_t before = counts.live_bytes;
    kilim_sight *sight = kilim_sight_create(map, NULL, NULL);
    kilim_coord from = {2, 2};
    assert_int_equal(kilim_sight_find(sight, from, KILIM_SIGHT_RADIUS_MAX, NULL)->cell_count, 25);
    assert_in_range(counts.live_bytes - before, 1, 32 << 10);
    size_t requests = counts.requests;
    assert_non_null(kilim_sight_find(sight, from, 10, NULL));
    assert_int_equal(counts.requests, requests);

    kilim_error limit;
    assert_null(kilim_sight_find(sight, from, INFINITY, &limit));
    assert_int_equal(limit.code, KILIM_ERROR_LIMIT);
    assert_refused(kilim_sight_find(sight, from, NAN, &error));
    assert_refused(kilim_sight_find(sight, from, -1, &error));
    assert_refused(kilim_sight_find(sight, (kilim_coord){INT32_MAX, 0}, 1, &error));
    assert_refused(kilim_sight_create(map, &(kilim_sight_desc){.eye_height = NAN}, &error));
    assert_false(sees(sight, from, (kilim_coord){INT32_MIN, 5}, 9));
    kilim_sight_destroy(sight);
    kilim_map_destroy(map);
}

static bool look_around(const kilim_map *map, kilim_error *error)
{
    kilim_sight *sight = kilim_sight_create(map, NULL, error);
    bool answer, is_done = sight && kilim_sight_test(sight, (kilim_coord){0}, (kilim_coord){9, 17}, 30, &answer, error);
    const kilim_field_of_view *field = is_done ? kilim_sight_find(sight, (kilim_coord){3, 3}, 30, error) : NULL;
    if (field) assert_true(answer && field->cell_count == CELLS);
    kilim_sight_destroy(sight);
    return field != NULL;
}

TEST(any_allocation_may_fail)
{
    for (int has_land = 0; has_land < 2; has_land++) {
        allocation_counts counts = {0};
        kilim_map_desc desc = land_desc(SIDE, SIDE);
        desc.allocator = counting_allocator(&counts);
        kilim_map *map = build_map(desc);
        assert_true(has_land ? kilim_map_set_terrain(map, NULL, NULL) : kilim_map_set_wrap(map, true, true, NULL));
        size_t blocks = counts.live_blocks, refused = 0;
        for (kilim_error error; counts.fail_at = counts.requests + ++refused, !look_around(map, &error);) {
            assert_int_equal(error.code, KILIM_ERROR_MEMORY);
            assert_int_equal(counts.live_blocks, blocks);
        }
        assert_true(counts.requests < counts.fail_at);
        report_refusals(refused - 1);
        kilim_map_destroy(map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_is_symmetric_and_a_line_agrees_with_the_field),
        cmocka_unit_test(it_is_so_on_land_too),
        cmocka_unit_test(with_nothing_opaque_all_within_the_radius_is_seen),
        cmocka_unit_test(a_corridor_shows_all_of_its_walls_and_corners),
        cmocka_unit_test(a_slanting_wall_has_no_gaps),
        cmocka_unit_test(a_hill_hides_what_lies_behind_it_but_not_from_a_tower),
        cmocka_unit_test(level_land_is_seen_as_flat_ground_is),
        cmocka_unit_test(the_flag_a_collider_and_a_callback_agree),
        cmocka_unit_test(after_edits_it_sees_as_a_new_one_does),
        cmocka_unit_test(a_world_is_seen_as_one_map_of_its_cells),
        cmocka_unit_test(it_crosses_the_seam_of_a_map_that_wraps),
        cmocka_unit_test(an_object_blocks_sight_however_thin_and_only_while_it_is_visible),
        cmocka_unit_test(rows_that_are_longer_than_a_word_agree_with_lines),
        cmocka_unit_test(a_huge_radius_costs_only_what_is_seen_and_an_absurd_one_is_refused),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
