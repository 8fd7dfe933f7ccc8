/* Bodies among bodies. */
#include "support/counting_allocator.h"
#include "support/level.h"

static kilim_body figure(double x, double y, bool round, uint32_t groups, uint32_t mask)
{
    return (kilim_body){
        .position = {x, y}, .box = {-4, -4, 8, 8}, .radius = round ? 4 : 0, .groups = groups, .mask = mask};
}

TEST(a_body_is_stopped_by_those_of_its_mask)
{
    level l = LEVEL("");
    for (int kind = 0; kind < 4; kind++) {
        kilim_body ghost = figure(30, 0, kind & 1, 2, 0), guard = figure(60, 0, kind & 1, 4, 0);
        kilim_body hero = figure(0, 0, kind & 2, 1, 1 | 4);
        assert_true(kilim_collider_add_body(l.collider, &ghost, NULL) &&
                    kilim_collider_add_body(l.collider, &guard, NULL) &&
                    kilim_collider_add_body(l.collider, &hero, NULL));
        run_for(&hero, l, 60000, 1);
        assert_near(hero.position.x, 52, 1e-6);
        assert_true(hero.on_wall && hero.wall.body == &guard && !hero.wall.layer);
        assert_false(kilim_collider_cast_ray(l.collider, (kilim_point){0, 0}, (kilim_point){99, 0}, NULL));
        kilim_hit hits[4];
        assert_int_equal(kilim_body_cast(&(kilim_body){.mask = 6}, l.collider, (kilim_point){99, 0}, hits, 4), 2);
        assert_true(hits[0].body == &ghost && hits[1].body == &guard);

        guard.velocity.x = -4; /* nothing stops it, so the hero has to make way */
        assert_true(kilim_body_move(&guard, l.collider, 1));
        assert_false(kilim_body_fits(&hero, l.collider));
        assert_int_equal(kilim_body_find_overlaps(&hero, l.collider, hits, 4), 1);
        run_for(&hero, l, 0, 1);
        assert_near(hero.position.x, 48, 1e-6);

        assert_true(kilim_collider_remove_body(l.collider, &guard));
        assert_false(kilim_collider_remove_body(l.collider, &guard));
        run_for(&hero, l, 6000, 1);
        assert_near(hero.position.x, 148, 1e-6);
        assert_true(kilim_collider_remove_body(l.collider, &ghost) && kilim_collider_remove_body(l.collider, &hero));
    }
    assert_refused(kilim_collider_add_body(l.collider, &(kilim_body){.radius = NAN}, &error));
    destroy_level(l);
}

TEST(a_body_rides_on_another)
{
    level l = LEVEL("", "", "", "", "############");
    kilim_body horse = standing_at(20, 64, false), rider = standing_at(20, 40, false);
    horse.groups = rider.mask = 1;
    assert_true(kilim_collider_add_body(l.collider, &horse, NULL));
    run_for(&rider, l, 0, 20);
    for (int tick = 0; tick < 60; tick++) {
        if (tick == 10) horse.velocity.y = -200;
        run_for(&horse, l, 90, 1);
        run_for(&rider, l, 0, 1);
        assert_true(rider.on_ground && rider.ground.body == &horse);
        assert_near(rider.position.x, horse.position.x, 1e-6);
        assert_near(rider.position.y, horse.position.y - 20, 1e-6);
    }
    destroy_level(l);
}

static double gap_between(const kilim_body *a, const kilim_body *b)
{
    double boxes = 4 * ((a->radius == 0) + (b->radius == 0));
    double x = fabs(a->position.x - b->position.x) - boxes, y = fabs(a->position.y - b->position.y) - boxes;
    return (x > 0 && y > 0 ? hypot(x, y) : fmax(x, y)) - a->radius - b->radius;
}

TEST(a_crowd_that_presses_on_one_spot_never_overlaps)
{
    enum {
        COUNT = 49
    };
    level l = LEVEL("#########", "#       #", "#       #", "#       #", "#       #", "#       #", "#       #",
                    "#       #", "#########");
    dice d = {7};
    kilim_body bodies[COUNT];
    for (int i = 0; i < COUNT; i++) {
        int column = i % 7, row = i / 7;
        bodies[i] = figure(24 + 16 * column, 24 + 16 * row, dice_below(&d, 2), 1, 1);
        assert_true(kilim_collider_add_body(l.collider, &bodies[i], NULL));
    }
    kilim_point spot = {0};
    for (int tick = 0; tick < 200; tick++) {
        if (tick % 50 == 0) spot = (kilim_point){dice_between(&d, 0, 144), dice_between(&d, 0, 144)};
        for (int i = 0; i < COUNT; i++) {
            kilim_body_steer(&bodies[i], spot, dice_between(&d, 0, 900), TICK);
            assert_true(kilim_body_move(&bodies[i], l.collider, TICK));
            for (int j = 0; j < COUNT; j++) assert_true(i == j || gap_between(&bodies[i], &bodies[j]) > -0.002);
        }
    }
    destroy_level(l);
}

static bool gather(const kilim_allocator *allocator, void *context, kilim_error *error)
{
    kilim_body *bodies = context;
    kilim_map *map = kilim_map_create(&(kilim_map_desc){.grid = sample_grid(0, 4, 4), .allocator = *allocator}, error);
    kilim_collider *collider = map ? kilim_collider_create(map, &(kilim_collider_desc){.walled = true}, error) : NULL;
    kilim_sensor *sensor = collider ? kilim_sensor_create(collider, error) : NULL;
    bool done = sensor != NULL;
    for (int i = 0; done && i < 20; i++) {
        bodies[i] = figure(i, 0, false, 1, 1);
        done = kilim_collider_add_body(collider, &bodies[i], error) && kilim_sensor_update(sensor, &bodies[i], error);
    }
    done = done && kilim_collider_trace(collider, (kilim_rect){-99, -99, 999, 999}, error);
    kilim_sensor_destroy(sensor);
    kilim_collider_destroy(collider);
    kilim_map_destroy(map);
    return done;
}

TEST(each_allocation_may_fail)
{
    kilim_body bodies[20];
    report_refusals(fail_each_allocation(gather, bodies));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_is_stopped_by_those_of_its_mask),
        cmocka_unit_test(a_body_rides_on_another),
        cmocka_unit_test(a_crowd_that_presses_on_one_spot_never_overlaps),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
