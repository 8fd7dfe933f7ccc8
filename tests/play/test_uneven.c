/* Shapes that were drawn by hand, steps, and corners. */
#include "support/level.h"

#define JITTER 0.45 /* so that two corners differ by under a pixel */

static int trials(int usual)
{
    const char *seeds = getenv("KILIM_SEEDS");
    return seeds ? (int)strtol(seeds, NULL, 10) : usual;
}

static void expect(bool holds, const char *what, int trial, const kilim_body *body)
{
    if (!holds) fail_msg("trial %d: %s at %.4f, %.4f", trial, what, body->position.x, body->position.y);
}

TEST(a_walker_keeps_its_pace_and_its_footing)
{
    for (int trial = 0; trial < trials(60); trial++) {
        dice d = {(uint64_t)trial};
        level l = UNEVEN_LEVEL(JITTER, &d, "", "", "      /#\\", "     /###\\  /\\", "###X############X##====##");
        double speed = trial % 5 ? dice_between(&d, 30, 600) : dice_between(&d, 8, 30), way = trial & 2 ? -1 : 1;
        kilim_body body = standing_at(way > 0 ? 8 : 392, 62, trial & 1);
        run_for(&body, l, 0, 20);
        for (int tick = 0; tick < 376 / (speed * TICK); tick++) {
            double x = body.position.x;
            run_for(&body, l, way * speed, 1);
            expect(body.on_ground && !body.on_wall, "off the ground or on a wall", trial, &body);
            expect(fabs(body.position.x - x - way * speed * TICK) < 0.02, "changed pace", trial, &body);
        }
        destroy_level(l);
    }
}

TEST(a_body_that_presses_against_a_wall_falls_and_jumps_past_its_lips)
{
    for (int trial = 0; trial < trials(60); trial++) {
        dice d = {(uint64_t)trial};
        level l =
            UNEVEN_LEVEL(JITTER, &d, "#  #", "#  #", "#  #", "#  #", "X  X", "#  #", "#  #", "#  #", "#  #", "####");
        double speed = dice_between(&d, 20, 300) * (trial & 2 ? -1 : 1);
        kilim_body body = standing_at(32, 24, trial & 1);
        for (int tick = 0; tick < 50; tick++) {
            run_for(&body, l, speed, 1);
            expect(!body.on_ground || feet_of(&body) > 143, "stands on the wall", trial, &body);
        }
        expect(body.on_ground, "has not landed", trial, &body);
        body.velocity.y = -sqrt(2 * body.gravity * 100);
        double highest = INFINITY;
        for (int tick = 0; tick < 30; tick++) {
            run_for(&body, l, speed, 1);
            highest = fmin(highest, feet_of(&body));
        }
        expect(highest < 144 - 90, "has lost its jump", trial, &body);
        destroy_level(l);
    }
}

TEST(seen_from_above_a_body_slides_along_every_wall)
{
    for (int trial = 0; trial < trials(80); trial++) {
        dice d = {(uint64_t)trial};
        level l = UNEVEN_LEVEL(JITTER, &d, "####X###", "#      #", "#      #", "#      #", "X      X", "#      #",
                               "#      #", "####X###");
        kilim_body body = {.position = {24, 24}, .box = {-5, -5, 10, 10}, .radius = trial & 1 ? 5 : 0};
        kilim_point along = trial & 2 ? (kilim_point){1, 0} : (kilim_point){0, 1}, into = {-along.y, -along.x};
        for (int side = 0; side < 4; side++) {
            double speed = dice_between(&d, 20, 200), pressure = speed * dice_between(&d, 0, 3);
            for (int tick = 0; tick < 1.5 * 86 / (speed * TICK); tick++) {
                body.velocity = (kilim_point){along.x * speed + into.x * pressure, along.y * speed + into.y * pressure};
                assert_true(kilim_body_move(&body, l.collider, TICK) && kilim_body_fits(&body, l.collider));
            }
            double reached = (body.position.x - 64) * along.x + (body.position.y - 64) * along.y;
            expect(reached > 42 && reached < 44, "stuck", trial, &body);
            kilim_point next = {-into.x, -into.y};
            into = along;
            along = next;
        }
        destroy_level(l);
    }
}

TEST(seen_from_above_a_circle_keeps_its_pace_and_heading_at_lips)
{
    for (int trial = 0; trial < trials(60); trial++) {
        dice d = {(uint64_t)trial};
        level l = LEVEL("");
        double lip = trial & 1 ? dice_between(&d, 0.1, 0.9) : dice_between(&d, 0.0005, 0.01),
               crack = trial & 2 ? 0.1 : 0;
        for (int i = 0; i < 12; i++)
            add_block(l, "solid", (kilim_rect){16 * i + crack, -lip * (i & 1), 16 - crack, 16});
        double radius = dice_between(&d, 4, 14), speed = trial & 4 ? 300 : dice_between(&d, 20, 400);
        double pressure = speed * dice_between(&d, 0, 1.5);
        kilim_body body = {.position = {3, -radius - lip}, .radius = radius};
        for (int tick = 1; tick < 150 / (speed * TICK); tick++) {
            body.velocity = (kilim_point){speed, pressure};
            assert_true(kilim_body_move(&body, l.collider, TICK) && kilim_body_fits(&body, l.collider));
            double ahead = body.position.x - 3 - speed * TICK * tick;
            expect(fabs(ahead) < 0.05 && fabs(body.velocity.x - speed) < 1, "changed pace", trial, &body);
        }
        destroy_level(l);
    }
}

TEST(seen_from_above_a_body_slides_along_a_slanted_wall)
{
    for (int trial = 0; trial < trials(40); trial++) {
        dice d = {(uint64_t)trial};
        level l = UNEVEN_LEVEL(JITTER * 0.7, &d, "", "       /#", "      /##", "     /###", "    /####", "   /#####",
                               "#########");
        kilim_body body = {.position = {20, 88}, .box = {-5, -5, 10, 10}, .radius = trial & 1 ? 5 : 0};
        double speed = dice_between(&d, 30, 300), down = speed * dice_between(&d, 0, 0.3);
        for (int tick = 0; tick < 600 / (speed * TICK) && body.position.y > 20; tick++) {
            body.velocity = (kilim_point){speed, down};
            assert_true(kilim_body_move(&body, l.collider, TICK) && kilim_body_fits(&body, l.collider));
        }
        expect(body.position.y <= 20, "stuck", trial, &body);
        destroy_level(l);
    }
}

/* The flat side of the box lands on the tips of the diamonds, which stick out of the wall a little. */
TEST(seen_from_above_a_box_that_pushes_straight_down_slides_along_a_row_of_diamonds)
{
    for (int trial = 0; trial < trials(80); trial++) {
        dice d = {(uint64_t)trial};
        level l = LEVEL("X");
        double way = trial & 1 ? -1 : 1, speed = dice_between(&d, 60, 600);
        for (int i = 0; i < 8; i++) {
            kilim_point points[] = {{0, 0}, {32, 16}, {0, 32}, {-32, 16}};
            for (int j = 0; j < 4; j++) {
                points[j].x = way * (points[j].x + 32 * i + dice_between(&d, -0.35, 0.35));
                points[j].y = way * (points[j].y + 16 * i + dice_between(&d, -0.35, 0.35));
            }
            assert_true(kilim_map_add_tile_shape(l.map, kilim_layer_get_cell(l.tiles, 0, 0), points, 4, NULL));
        }
        kilim_body body = {.position = {way * 16, way * -8}, .box = {-6, -4, 12, 8}};
        for (int tick = 0; tick < 600 / (speed * TICK) && way * body.position.x < 200; tick++) {
            body.velocity = (kilim_point){0, way * speed};
            assert_true(kilim_body_move(&body, l.collider, TICK) && kilim_body_fits(&body, l.collider));
        }
        expect(way * body.position.x >= 200, "stuck", trial, &body);
        destroy_level(l);
    }
}

TEST(a_wild_player_is_never_in_the_rock_nor_unable_to_jump)
{
    for (int trial = 0; trial < trials(24); trial++) {
        dice d = {(uint64_t)trial};
        level l = UNEVEN_LEVEL(JITTER, &d, "##############", "#    #       #", "#            #", "# ==   /\\  <##",
                               "#     /##    #", "#=  <#   == /#", "#\\ _  /\\#><###", "##############");
        kilim_body body = standing_at(40, 40, trial & 1);
        body.step_height = trial & 2 ? 5 : 0;
        body.nudge = trial & 4 ? 3 : 0;
        for (int tick = 0, still = 0; tick < 600; tick++) {
            if (tick % 23 == 0) body.velocity.x = dice_between(&d, -500, 500);
            if (tick % 31 == 0 && body.on_ground) body.velocity.y = dice_between(&d, -500, 0);
            body.drop_through = tick % 50 == 0;
            kilim_point from = body.position;
            assert_true(kilim_body_move(&body, l.collider, dice_between(&d, 0.005, 0.04)));
            expect(kilim_body_fits(&body, l.collider), "in the rock", trial, &body);
            expect(fabs(body.position.x - 112) < 97 && fabs(body.position.y - 64) < 49, "outside", trial, &body);
            bool hangs = !body.on_ground && fabs(body.position.y - from.y) < 1e-3;
            still = hangs ? still + 1 : 0;
            expect(still < 4, "hangs in the air", trial, &body);
        }
        destroy_level(l);
    }
}

TEST(a_real_step_stops_a_body_unless_it_has_a_step_height)
{
    level l = LEVEL("", "", "", "####################");
    for (int i = 0; i < 4; i++) add_block(l, "solid", (kilim_rect){64 + 12 * i, 42 - 6 * i, 120 - 24 * i, 6});
    for (int round = 0; round < 2; round++) {
        kilim_body body = standing_at(20, 48, round);
        body.step_height = 5.5;
        run_for(&body, l, 60, 90);
        assert_true(body.on_wall && body.position.x < 64 && feet_of(&body) > 47.9);

        body.step_height = 6;
        double start = body.position.x, highest = INFINITY;
        for (int tick = 1; tick <= 160; tick++) {
            run_for(&body, l, 60, 1);
            assert_true(body.on_ground);
            assert_near(body.position.x, start + tick, 0.02);
            highest = fmin(highest, feet_of(&body));
        }
        assert_near(highest, 24, 1e-6);
        assert_near(feet_of(&body), 48, 1e-6);
    }
    destroy_level(l);

    l = LEVEL("", "", "  <#", "####");
    add_block(l, "solid", (kilim_rect){0, 46, 4, 2});
    kilim_body body = standing_at(20, 48, false);
    run_for(&body, l, -60, 30);
    assert_near(body.position.x, 9, 1e-6);
    body.step_height = 8; /* which climbs no slope that is too steep */
    run_for(&body, l, 60, 90);
    assert_near(body.position.y, 48, 0.01);
    destroy_level(l);
}

TEST(a_nudge_takes_a_jump_round_a_corner_and_a_walk_into_a_doorway)
{
    level l = LEVEL("", "", "XX X", "", "", "XXXX");
    for (int overlap = 3; overlap <= 5; overlap += 2) {
        kilim_body body = standing_at(37 - overlap, 80, false);
        body.nudge = 4;
        body.velocity.y = -400;
        run_for(&body, l, 0, 12);
        assert_near(body.position.x, overlap < 4 ? 37 : 32, 0.01);
        assert_true(overlap < 4 ? fabs(body.position.y - 18) < 0.1 : body.position.y >= 68);

        body = (kilim_body){.position = {43 + overlap, 60}, .box = {-5, -5, 10, 10}, .nudge = 4};
        for (int tick = 0; tick < 60; tick++) {
            kilim_point from = body.position;
            body.velocity = (kilim_point){0, -60};
            assert_true(kilim_body_move(&body, l.collider, TICK));
            assert_true(fabs(body.position.x - from.x) < 1.01);
        }
        assert_true(overlap < 4 ? body.position.y < 5 : body.position.y > 52.99);
    }

    /* No nudge takes a landing away. */
    kilim_body body = standing_at(36.5, 10, false);
    body.nudge = 4;
    run_for(&body, l, 0, 30);
    assert_near(body.position.y, 32, 1e-6);
    destroy_level(l);
}

TEST(a_jump_leaves_a_ramp_that_the_body_climbs_faster)
{
    level l = LEVEL("", "        /", "       /#", "      /##", "     /###", "    /####", "   /#####", "  /######",
                    "#########");
    for (int round = 0; round < 2; round++) {
        kilim_body body = standing_at(16, 128, round);
        run_for(&body, l, 240, 8);
        body.velocity.y = -180;
        for (int tick = 0; tick < 10; tick++) {
            run_for(&body, l, 240, 1);
            assert_false(body.on_ground);
        }
        run_for(&body, l, 240, 4);
        assert_true(body.on_ground);
    }
    destroy_level(l);
}

TEST(a_body_stands_in_a_cleft_and_can_jump_out)
{
    level l = LEVEL("", "", "#><#", "####");
    for (int round = 0; round < 2; round++) {
        kilim_body body = {.position = {27, 10}, .box = {-10, -10, 20, 20}, .radius = 12 * round, .gravity = 900};
        run_for(&body, l, 0, 40);
        for (int tick = 0; tick < 10; tick++) {
            run_for(&body, l, tick - 5, 1);
            assert_true(body.on_ground);
        }
        double rest = body.position.y;
        body.velocity.y = -300;
        run_for(&body, l, 0, 20);
        assert_near(body.position.y, rest - 50, 0.01);
    }
    destroy_level(l);
}

static void climb_for(kilim_body *body, level l, double speed, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        body->climbing = body->on_ladder;
        if (body->climbing) body->velocity.y = speed;
        run_for(body, l, 0, 1);
    }
}

TEST(a_ladder_is_climbed_and_its_top_is_a_platform)
{
    level l = LEVEL("", "", "#H#", " H", "=+=", " H", "===", "", "###");
    for (int round = 0; round < 2; round++) {
        kilim_body body = standing_at(8, 32, round);
        for (int tick = 0; tick < 32; tick++) {
            run_for(&body, l, 60, 1);
            assert_true(body.on_ground);
            assert_near(feet_of(&body), 32, 1e-6);
        }
        assert_false(body.on_ladder);
        run_for(&body, l, -60, 14);
        assert_true(body.on_ladder && body.ground.one_way);
        assert_near(body.ladder.position.x, 24, 1e-9);

        climb_for(&body, l, 60, 10);
        climb_for(&body, l, 0, 30);
        assert_true(body.climbing && !body.on_ground);
        assert_near(feet_of(&body), 42, 1e-6);
        climb_for(&body, l, 60, 90); /* through the platform that it passes, onto the one where it ends */
        assert_true(body.on_ground && !body.climbing);
        assert_near(feet_of(&body), 96, 1e-6);

        for (int tick = 0; tick < 60; tick++) {
            climb_for(&body, l, -130, 1);
            assert_true(feet_of(&body) > 32 - 1e-6);
        }
        assert_true(body.on_ground && !body.climbing);
        assert_near(feet_of(&body), 32, 1e-6);

        climb_for(&body, l, 60, 5);
        body.climbing = false; /* it lets go, and no rung catches it */
        run_for(&body, l, 0, 30);
        assert_near(feet_of(&body), 64, 1e-6);
    }
    destroy_level(l);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_keeps_its_pace_and_its_footing),
        cmocka_unit_test(a_body_that_presses_against_a_wall_falls_and_jumps_past_its_lips),
        cmocka_unit_test(seen_from_above_a_body_slides_along_every_wall),
        cmocka_unit_test(seen_from_above_a_circle_keeps_its_pace_and_heading_at_lips),
        cmocka_unit_test(seen_from_above_a_body_slides_along_a_slanted_wall),
        cmocka_unit_test(seen_from_above_a_box_that_pushes_straight_down_slides_along_a_row_of_diamonds),
        cmocka_unit_test(a_wild_player_is_never_in_the_rock_nor_unable_to_jump),
        cmocka_unit_test(a_real_step_stops_a_body_unless_it_has_a_step_height),
        cmocka_unit_test(a_nudge_takes_a_jump_round_a_corner_and_a_walk_into_a_doorway),
        cmocka_unit_test(a_jump_leaves_a_ramp_that_the_body_climbs_faster),
        cmocka_unit_test(a_body_stands_in_a_cleft_and_can_jump_out),
        cmocka_unit_test(a_ladder_is_climbed_and_its_top_is_a_platform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
