/* Bodies under gravity. */
#include "support/built_maps.h"
#include "support/dice.h"

#include <string.h>

#define TICK (1.0 / 60)

static const char legend[] = "#/\\=T"; /* block, ramp up, ramp down, platform, slope too steep to walk */

typedef struct level {
    kilim_map *map;
    kilim_layer *layer;
    kilim_collider *collider;
} level;

/* `rows` ends in NULL. The map is wide, whatever they hold. */
static level build_level(const char *const *rows)
{
    level l = {.map = build_sample_map(0, 1100, 20)};
    build_tiles(l.map, 5, 32, 32);
    for (kilim_cell tile = 1; tile <= 5; tile++) build_tile_flag(l.map, tile, tile == 4 ? "one_way" : "solid");
    assert_true(kilim_map_add_tile_shape(l.map, 2, (kilim_point[]){{0, 32}, {32, 0}, {32, 32}}, 3, NULL));
    assert_true(kilim_map_add_tile_shape(l.map, 3, (kilim_point[]){{0, 32}, {32, 32}, {0, 0}}, 3, NULL));
    assert_true(kilim_map_add_tile_shape(l.map, 5, (kilim_point[]){{0, 32}, {16, 0}, {32, 0}, {32, 32}}, 4, NULL));
    l.layer = build_layer(l.map, KILIM_LAYER_TILES);
    for (int y = 0; rows[y]; y++)
        for (int x = 0; rows[y][x]; x++)
            if (rows[y][x] != ' ')
                build_fill(l.layer, (kilim_area){x, y, 1, 1}, (kilim_cell)(strchr(legend, rows[y][x]) - legend + 1));
    kilim_collider_desc desc = {.property = "solid", .one_way = "one_way", .shapes = true};
    l.collider = kilim_collider_create(l.map, &desc, NULL);
    return l;
}

#define LEVEL(...) build_level((const char *const[]){__VA_ARGS__, NULL})

static void destroy_level(level l)
{
    kilim_collider_destroy(l.collider);
    kilim_map_destroy(l.map);
}

/* A box or a ball that stands on (x, y). */
static kilim_body standing_at(double x, double y, bool round)
{
    if (round) return (kilim_body){.position = {x, y - 10}, .radius = 10, .gravity = 1200};
    return (kilim_body){.position = {x, y}, .box = {-8, -28, 16, 28}, .gravity = 1200};
}

static double feet_of(const kilim_body *body)
{
    return body->position.y + body->radius;
}

static void run_for(kilim_body *body, level l, double speed, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        body->velocity.x = speed;
        assert_true(kilim_body_move(body, l.collider, TICK));
    }
}

TEST(a_thousand_joins_take_no_speed)
{
    level l = LEVEL("");
    build_fill(l.layer, (kilim_area){0, 2, 1100, 2}, 1);
    /* With gravity of its own, and with the caller's, which presses it into each join at 45 degrees. */
    for (int kind = 0; kind < 4; kind++) {
        kilim_body body = standing_at(24, 64, kind & 1);
        if (kind & 2) body.gravity = 0;
        body.velocity.x = 256;
        for (int tick = 1; tick <= 4000; tick++) {
            if (kind & 2) body.velocity.y = 256;
            assert_true(kilim_body_move(&body, l.collider, 1.0 / 32));
            assert_true(body.on_ground && !body.on_wall);
            assert_near(body.velocity.x, 256, 1e-6);
            assert_near(body.position.x, 24 + 8 * tick, 1e-6);
            assert_near(feet_of(&body), 64, 1e-6);
        }
    }
    destroy_level(l);
}

TEST(three_stacked_platforms_each_hold)
{
    level l = LEVEL("", "", "==", "==", "==", "", "##");
    for (int round = 0; round < 2; round++) {
        kilim_body body = standing_at(32, 0, round);
        for (int row = 2; row <= 4; row++) {
            run_for(&body, l, 0, 60);
            assert_true(body.on_ground);
            assert_int_equal(body.ground.cell.y, row);
            assert_near(feet_of(&body), 32 * row, 1e-6);
            body.drop_through = true;
            run_for(&body, l, 0, 1);
            body.drop_through = false;
        }
        run_for(&body, l, 0, 60);
        assert_near(feet_of(&body), 192, 1e-6);

        body.velocity.y = -sqrt(2 * body.gravity * 80); /* up through one platform, and half way through the next */
        run_for(&body, l, 0, 90);
        assert_near(feet_of(&body), 128, 1e-6);
    }
    destroy_level(l);
}

TEST(a_platform_is_no_wall)
{
    level l = LEVEL("", "  ==", "########");
    kilim_body body = standing_at(16, 64, false);
    run_for(&body, l, 180, 60);
    assert_near(body.position.x, 196, 1e-6);
    assert_near(body.position.y, 64, 1e-6);
    destroy_level(l);
}

TEST(a_walker_keeps_its_pace_and_its_footing_over_hills)
{
    level l = LEVEL("", "", "   /#\\    /\\", "  /###\\/\\/##\\", "#################");
    dice d = {2};
    for (int trial = 0; trial < 60; trial++) {
        double speed = trial < 8 ? 60 << trial / 4 * 3 : dice_between(&d, 20, 1500), way = trial & 2 ? -1 : 1;
        kilim_body body = standing_at(way > 0 ? 24 : 488, 128, trial & 1);
        for (int tick = 0; tick < 450 / (speed * TICK); tick++) {
            double x = body.position.x;
            run_for(&body, l, way * speed, 1);
            assert_true(body.on_ground && !body.on_wall && kilim_body_fits(&body, l.collider));
            assert_near(body.position.x - x, way * speed * TICK, 1e-6);
        }
        assert_near(feet_of(&body), 128, 1e-6);
    }
    destroy_level(l);
}

TEST(it_stands_still_on_a_ramp_at_any_frame_rate)
{
    level l = LEVEL("", "  /", " /#", "###");
    const double ticks[] = {0.5, TICK, 1e-4};
    for (int kind = 0; kind < 6; kind++) {
        kilim_body body = standing_at(50, 20, kind & 1);
        run_for(&body, l, 0, 60);
        kilim_point rest = body.position;
        for (int tick = 0; tick < 300; tick++) assert_true(kilim_body_move(&body, l.collider, ticks[kind / 2]));
        assert_true(body.on_ground);
        assert_near(body.position.x, 50, 0);
        assert_near(body.position.y, rest.y, 1e-9);
        assert_near(body.ground.normal.x, -sqrt(0.5), 1e-9);
    }
    destroy_level(l);
}

TEST(a_steep_slope_is_a_wall_unless_the_body_says_otherwise)
{
    level l = LEVEL("", "", "  T###", "######");
    kilim_body body = standing_at(16, 96, false);
    run_for(&body, l, 120, 60);
    assert_true(body.on_ground && body.on_wall);
    assert_near(body.position.x, 56, 0.01);
    assert_near(body.position.y, 96, 0.01);
    body.steepest_ground = 70;
    run_for(&body, l, 120, 30);
    assert_near(body.position.y, 64, 1e-6);
    destroy_level(l);
}

TEST(a_jump_is_as_high_at_any_frame_rate_and_beside_a_wall)
{
    level l = LEVEL(" #", " #", " #", " #", "##");
    for (int ticks = 1; ticks <= 256; ticks *= 4) {
        kilim_body body = standing_at(24, 128, false);
        run_for(&body, l, 0, 1);
        body.velocity.y = -480;
        for (int tick = 0; tick < ticks; tick++) {
            body.velocity.x = 100;
            assert_true(kilim_body_move(&body, l.collider, 0.4 / ticks));
        }
        assert_near(body.position.y, 128 - 96, 1e-6);
        assert_true(body.on_wall && !body.on_ground && !body.on_ceiling);
        assert_int_equal(body.wall.cell.x, 1);
        assert_near(body.wall.normal.x, -1, 0);
    }
    destroy_level(l);
}

TEST(a_ceiling_ends_a_jump_and_a_ledge_a_walk)
{
    level l = LEVEL("#", "", "", "#");
    kilim_body body = standing_at(16, 96, false);
    body.velocity.y = -3000;
    run_for(&body, l, 0, 1);
    assert_true(body.on_ceiling && body.velocity.y >= 0);
    assert_near(body.ceiling.position.y, 60, 1e-6);
    run_for(&body, l, 0, 60);
    run_for(&body, l, 60, 23);
    assert_true(body.on_ground);
    run_for(&body, l, 60, 3);
    assert_true(!body.on_ground && body.velocity.y > 0 && !body.ground.layer);
    destroy_level(l);
}

/* The same shapes as the level's, by plain inequalities. */
static bool is_in_solid(level l, double x, double y)
{
    kilim_cell cell = kilim_layer_get_cell(l.layer, (int)floor(x / 32), (int)floor(y / 32));
    x = fmod(x, 32);
    y = fmod(y, 32);
    return cell == 1 || (cell == 2 && x + y > 32) || (cell == 3 && y > x) || (cell == 5 && 2 * x + y > 32);
}

TEST(a_wild_player_stays_out_of_the_rock_and_in_the_cave)
{
    level l = LEVEL("##############", "#    #       #", "# ==   /\\  T##", "#     /##    #", "#=  T#   == /#",
                    "#\\    /\\   /##", "##############");
    dice d = {3};
    for (int trial = 0; trial < 20; trial++) {
        kilim_body body = standing_at(64, 62, trial & 1);
        for (int tick = 0; tick < 1000; tick++) {
            if (tick % 7 == 0) body.velocity.x = dice_between(&d, -900, 900);
            if (tick % 11 == 0 && body.on_ground) body.velocity.y = dice_between(&d, -900, 0);
            body.drop_through = tick % 50 == 0;
            assert_true(kilim_body_move(&body, l.collider, dice_between(&d, 0, 0.06)));
            assert_true(kilim_body_fits(&body, l.collider));
            assert_true(body.position.x > 32 && body.position.x < 416 && body.position.y > 32 && body.position.y < 193);
            for (int i = 0; i < 16; i++) {
                kilim_point rim = trial & 1 ? (kilim_point){9.99 * cos(i), 9.99 * sin(i)}
                                            : (kilim_point){i & 1 ? 7.99 : -7.99, -0.01 - 3.997 * (i >> 1)};
                assert_false(is_in_solid(l, body.position.x + rim.x, body.position.y + rim.y));
            }
        }
    }
    destroy_level(l);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_joins_take_no_speed),
        cmocka_unit_test(three_stacked_platforms_each_hold),
        cmocka_unit_test(a_platform_is_no_wall),
        cmocka_unit_test(a_walker_keeps_its_pace_and_its_footing_over_hills),
        cmocka_unit_test(it_stands_still_on_a_ramp_at_any_frame_rate),
        cmocka_unit_test(a_steep_slope_is_a_wall_unless_the_body_says_otherwise),
        cmocka_unit_test(a_jump_is_as_high_at_any_frame_rate_and_beside_a_wall),
        cmocka_unit_test(a_ceiling_ends_a_jump_and_a_ledge_a_walk),
        cmocka_unit_test(a_wild_player_stays_out_of_the_rock_and_in_the_cave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
