/* The states of a fog's cells. */
#include "support/built_maps.h"
#include "support/counting_allocator.h"
#include "support/dice.h"

#include <string.h>

enum {
    SIDE = 70,
    VIEWERS = 4,
    MOST_CELLS = 40
};

/* The same as a fog, in the plainest way. */
typedef struct model {
    bool seen[SIDE][SIDE], visible[VIEWERS][SIDE][SIDE];
} model;

static bool is_visible(const model *m, int x, int y)
{
    bool visible = false;
    for (int i = 0; i < VIEWERS; i++) visible |= m->visible[i][y][x];
    return visible;
}

static void assert_as_model(const kilim_fog *fog, const model *m)
{
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            assert_int_equal(kilim_fog_get_state(fog, (kilim_coord){x, y}), m->seen[y][x] + is_visible(m, x, y));
}

static bool take_to_map(const kilim_map *map, kilim_coord *cell)
{
    *cell = kilim_map_wrap_cell(map, *cell);
    return cell->x >= 0 && cell->x < SIDE && cell->y >= 0 && cell->y < SIDE;
}

/* The model follows only if the fog does not fail. */
static bool change(kilim_map *map, kilim_fog *fog, model *m, dice *d, kilim_error *error)
{
    kilim_area area = {dice_below(d, 90) - 15, dice_below(d, 90) - 15, 1 + dice_below(d, 9), 1 + dice_below(d, 80)};
    if (dice_below(d, 4) == 0) {
        bool remembered = dice_below(d, 2);
        if (!kilim_fog_set_remembered(fog, area, remembered, error)) return false;
        for (int i = 0; i < area.width * area.height; i++) {
            kilim_coord cell = {area.x + i % area.width, area.y + i / area.width};
            if (take_to_map(map, &cell)) m->seen[cell.y][cell.x] = remembered || is_visible(m, cell.x, cell.y);
        }
        return true;
    }
    int viewer = dice_below(d, VIEWERS), count = dice_below(d, 5) ? dice_below(d, MOST_CELLS) : 0;
    kilim_coord cells[MOST_CELLS];
    for (int i = 0; i < count; i++) cells[i] = (kilim_coord){area.x + dice_below(d, 7), area.y / 8 + dice_below(d, 7)};
    if (!kilim_fog_set_viewer(fog, (uint64_t)viewer << 40, cells, (size_t)count, error)) return false;
    memset(m->visible[viewer], 0, sizeof m->visible[viewer]);
    for (int i = 0; i < count; i++)
        if (take_to_map(map, &cells[i]))
            m->seen[cells[i].y][cells[i].x] = m->visible[viewer][cells[i].y][cells[i].x] = true;
    return true;
}

TEST(it_follows_its_viewers_and_a_failure_changes_nothing)
{
    for (int wrap = 0; wrap < 4; wrap++) {
        static model m;
        memset(&m, 0, sizeof m);
        dice d = {(uint64_t)wrap};
        allocation_counts counts = {0};
        kilim_map *map =
            build_map((kilim_map_desc){.grid = sample_grid(0, SIDE, SIDE), .allocator = counting_allocator(&counts)});
        assert_true(kilim_map_set_wrap(map, wrap & 1, wrap & 2, NULL));
        kilim_fog *fog = kilim_map_open_fog(map, "red", NULL);
        int failures = 0;
        for (int step = 0; step < 150; step++) {
            counts.fail_at = step % 2 ? counts.requests + 1 + (size_t)dice_below(&d, 4) : 0;
            kilim_error error = {0};
            failures += !change(map, fog, &m, &d, &error);
            assert_true(error.code == KILIM_OK || error.code == KILIM_ERROR_MEMORY);
            assert_as_model(fog, &m);
        }
        assert_true(failures > 0);
        kilim_map_destroy(map);
        assert_int_equal(counts.live_blocks, 0);
    }
}

TEST(each_name_has_a_fog_of_its_own)
{
    kilim_map *world = kilim_world_create(NULL, NULL);
    kilim_grid grid = sample_grid(0, 4, 4);
    kilim_map *member = kilim_world_add_map(world, "", &grid, (kilim_point){0}, NULL);
    kilim_fog *red = kilim_map_open_fog(world, "red", NULL), *blue = kilim_map_open_fog(world, "blue", NULL);
    kilim_coord far = {-5000, 70000};
    assert_true(kilim_fog_set_viewer(red, 0, &far, 1, NULL));
    assert_int_equal(kilim_fog_get_state(kilim_map_open_fog(world, "red", NULL), far), KILIM_FOG_VISIBLE);
    assert_int_equal(kilim_fog_get_state(blue, far), KILIM_FOG_UNSEEN);
    assert_true(kilim_fog_remove(red));
    assert_int_equal(kilim_fog_get_state(kilim_map_open_fog(world, "red", NULL), far), KILIM_FOG_UNSEEN);
    assert_refused(kilim_map_open_fog(member, "red", &error));
    assert_refused(kilim_map_open_fog(world, NULL, &error));
    kilim_map_destroy(world);
}

TEST(memory_follows_what_has_been_seen)
{
    allocation_counts counts = {0};
    kilim_map *map = build_map(
        (kilim_map_desc){.grid = sample_grid(0, 1, 1), .infinite = true, .allocator = counting_allocator(&counts)});
    kilim_fog *fog = kilim_map_open_fog(map, "", NULL);
    size_t empty = counts.live_bytes;
    for (int i = 0; i < 100; i++)
        assert_true(kilim_fog_set_viewer(fog, 1, &(kilim_coord){i * 2000000, -i * 1000000}, 1, NULL));
    assert_in_range(counts.live_bytes - empty, 1, 64 << 10);

    size_t requests = counts.requests;
    for (int i = 0; i < 100; i++)
        assert_true(kilim_fog_set_viewer(fog, 1, &(kilim_coord){i % 2 * 2000000, i % 2 * -1000000}, 1, NULL));
    assert_int_equal(counts.requests, requests);

    kilim_area all = {INT32_MIN / 2, INT32_MIN / 2, INT32_MAX, INT32_MAX};
    kilim_error limit;
    assert_false(kilim_fog_set_remembered(fog, all, true, &limit));
    assert_int_equal(limit.code, KILIM_ERROR_LIMIT);
    assert_false(kilim_fog_set_remembered(fog, (kilim_area){0, 0, 1 << 28, 1}, true, NULL));
    assert_refused(kilim_fog_set_remembered(fog, (kilim_area){0, 0, -1, 1}, true, &error));
    assert_true(kilim_fog_set_viewer(fog, 1, &(kilim_coord){INT32_MAX, INT32_MIN}, 1, NULL));
    assert_true(kilim_fog_set_remembered(fog, all, false, NULL));
    assert_in_range(counts.live_bytes - empty, 0, 10 << 10);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_its_viewers_and_a_failure_changes_nothing),
        cmocka_unit_test(each_name_has_a_fog_of_its_own),
        cmocka_unit_test(memory_follows_what_has_been_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
