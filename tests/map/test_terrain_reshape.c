#include "map/terrain.h"
#include "support/built_land.h"
#include "support/built_maps.h"
#include "support/counting_allocator.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 37,
    HEIGHT = 21,
    COLUMNS = WIDTH + 1,
    CORNERS = COLUMNS * (HEIGHT + 1)
};

/* The plain way: every corner of the rectangle pulls every corner of the map. */
static void reshape_plainly(const uint8_t *before, kl_reshape reshape, uint8_t *after)
{
    kilim_area area = reshape.corners;
    memcpy(after, before, CORNERS);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            int target = reshape.height + (reshape.relative ? before[y * COLUMNS + x] : 0);
            for (int i = 0; i < CORNERS; i++) {
                int steps = abs(i % COLUMNS - x) + abs(i / COLUMNS - y);
                after[i] = (uint8_t)kl_min(kl_max(after[i], target - steps), target + steps);
            }
        }
}

static kl_reshape random_reshape(dice *d)
{
    kilim_area area = {dice_below(d, WIDTH + 4) - 3, dice_below(d, HEIGHT + 4) - 3, 4, 4};
    area = kl_area_intersection(area, (kilim_area){0, 0, WIDTH + 1, HEIGHT + 1});
    area.width = 1 + dice_below(d, area.width);
    area.height = 1 + dice_below(d, area.height);
    int kind = dice_below(d, 3);
    return kind ? (kl_reshape){area, 2 * kind - 3, true} : (kl_reshape){area, 95 + dice_below(d, 20), false};
}

static bool apply(kilim_map *map, kl_reshape reshape, const kilim_reshape_options *options)
{
    if (!reshape.relative) return kilim_map_level_land(map, reshape.corners, reshape.height, options, NULL);
    return (reshape.height > 0 ? kilim_map_raise_land : kilim_map_lower_land)(map, reshape.corners, options, NULL);
}

static bool count_cell(void *user, kilim_coord cell)
{
    assert_in_range(cell.x, 0, WIDTH - 1);
    assert_in_range(cell.y, 0, HEIGHT - 1);
    ((int *)user)[cell.y * WIDTH + cell.x]++;
    return true;
}

TEST(neighbours_follow_as_far_as_they_must_and_each_changed_cell_is_asked_once)
{
    dice d = {1};
    kilim_map *map = build_map(land_desc(WIDTH, HEIGHT));
    build_random_land(map, &d, 100);
    for (int round = 0; round < 400; round++) {
        uint8_t before[CORNERS], expected[CORNERS], after[CORNERS];
        int asked[WIDTH * HEIGHT] = {0};
        kl_reshape reshape = random_reshape(&d);
        kilim_area changed, around = {0}, reach = kl_map_reshape_reach(map, reshape);
        assert_true(kilim_map_read_heights(map, before, NULL));
        assert_true(apply(map, reshape, &(kilim_reshape_options){count_cell, asked, &changed}));
        assert_true(kilim_map_read_heights(map, after, NULL));
        reshape_plainly(before, reshape, expected);
        assert_memory_equal(after, expected, CORNERS);
        assert_land_is_sound(map);

        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int top = i + i / WIDTH, left = top + COLUMNS;
            bool moved = memcmp(before + top, after + top, 2) != 0 || memcmp(before + left, after + left, 2) != 0;
            assert_int_equal(asked[i], moved);
            if (moved) around = kl_area_union(around, (kilim_area){i % WIDTH, i / WIDTH, 1, 1});
        }
        assert_true(kl_areas_equal(changed, around));
        assert_true(kl_areas_equal(reach, around));
    }
    kilim_map_destroy(map);
}

static bool spare_one_cell(void *user, kilim_coord cell)
{
    const kilim_coord *spared = user;
    return cell.x != spared->x || cell.y != spared->y;
}

TEST(a_veto_changes_nothing)
{
    kilim_map *map = build_map(land_desc(WIDTH, HEIGHT));
    kilim_coord house = {14, 10};
    kilim_area changed, peak = {10, 10, 1, 1};
    kilim_reshape_options options = {spare_one_cell, &house, &changed};
    kilim_error error;
    assert_false(kilim_map_level_land(map, peak, 5, &options, &error));
    assert_int_equal(error.code, KILIM_ERROR_CANCELLED);
    assert_string_equal(error.message, "the land of cell (14, 10) may not change");
    assert_null(kilim_map_get_terrain(map));

    assert_true(kilim_map_level_land(map, peak, 4, &options, NULL));
    uint8_t before[CORNERS], after[CORNERS];
    uint64_t revision = map->revision, changes = map->changes.count;
    assert_true(kilim_map_read_heights(map, before, NULL));
    assert_false(kilim_map_raise_land(map, peak, &options, NULL));
    assert_true(kilim_map_read_heights(map, after, NULL));
    assert_memory_equal(after, before, CORNERS);
    assert_true(kl_area_is_empty(changed));
    assert_true(map->revision == revision && map->changes.count == changes);
    kilim_map_destroy(map);
}

TEST(corners_outside_the_map_and_heights_past_the_ends_are_refused)
{
    kilim_map *map = build_map(land_desc(4, 4));
    const kilim_area bad[] = {{-1, 0, 2, 1}, {5, 0, 1, 1}, {0, 4, 1, 2}, {0, 0, -1, 1}, {INT_MAX, 0, INT_MAX, 1}};
    for (size_t i = 0; i < KL_COUNT(bad); i++) assert_refused(kilim_map_raise_land(map, bad[i], NULL, &error));
    kilim_area last = {4, 4, 1, 1};
    assert_refused(kilim_map_lower_land(map, last, NULL, &error));
    assert_refused(kilim_map_level_land(map, last, KILIM_HEIGHT_MAX + 1, NULL, &error));
    assert_refused(kilim_map_level_land(map, last, INT_MIN, NULL, &error));
    assert_refused(kilim_map_raise_land(NULL, last, NULL, &error));
    assert_null(kilim_map_get_terrain(map));

    assert_true(kilim_map_level_land(map, last, KILIM_HEIGHT_MAX, NULL, NULL));
    assert_int_equal(kilim_map_get_corner_height(map, 0, 0), KILIM_HEIGHT_MAX - 8);
    assert_refused(kilim_map_raise_land(map, (kilim_area){0, 0, 5, 5}, NULL, &error));
    assert_int_equal(kilim_map_get_corner_height(map, 0, 0), KILIM_HEIGHT_MAX - 8);
    kilim_map_destroy(map);
}

TEST(patches_undo_reshapes_and_foundations)
{
    dice d = {2}, same = {2};
    kilim_map *map = build_map(land_desc(WIDTH, HEIGHT)), *original = build_map(land_desc(WIDTH, HEIGHT));
    build_random_land(map, &d, 100);
    build_random_land(original, &same, 100);
    struct {
        kilim_area cells;
        uint8_t patch[2 * CORNERS];
    } steps[40];
    for (size_t i = 0; i < KL_COUNT(steps); i++) {
        kl_reshape reshape = random_reshape(&d);
        steps[i].cells = kl_map_reshape_reach(map, reshape);
        kl_map_read_land(map, steps[i].cells, steps[i].patch);
        assert_true(apply(map, reshape, NULL));
        if (i % 3 == 0) assert_true(kilim_map_add_foundation(map, steps[i].cells, NULL));
        if (i % 5 == 0) kilim_map_remove_foundation(map, steps[i].cells);
        assert_land_is_sound(map);
    }
    for (size_t i = KL_COUNT(steps); i-- > 0;) {
        assert_true(kl_map_restore_land(map, steps[i].cells, steps[i].patch));
        assert_land_is_sound(map);
    }
    assert_same_land(map, original);
    kilim_map_destroy(map);
    kilim_map_destroy(original);
}

TEST(reshaping_takes_no_memory)
{
    allocation_counts counts = {0};
    kilim_map_desc desc = land_desc(600, 600);
    desc.allocator = counting_allocator(&counts);
    kilim_map *map = build_map(desc);
    assert_true(kilim_map_raise_land(map, (kilim_area){1, 1, 1, 1}, NULL, NULL));
    size_t requests = counts.requests;
    kilim_area changed;
    assert_true(kilim_map_level_land(map, (kilim_area){300, 300, 1, 1}, KILIM_HEIGHT_MAX,
                                     &(kilim_reshape_options){.changed = &changed}, NULL));
    assert_true(kl_areas_equal(changed, (kilim_area){45, 45, 510, 510}));
    assert_int_equal(counts.requests, requests);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_follow_as_far_as_they_must_and_each_changed_cell_is_asked_once),
        cmocka_unit_test(a_veto_changes_nothing),
        cmocka_unit_test(corners_outside_the_map_and_heights_past_the_ends_are_refused),
        cmocka_unit_test(patches_undo_reshapes_and_foundations),
        cmocka_unit_test(reshaping_takes_no_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
