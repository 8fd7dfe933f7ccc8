/* Objects and layers that carry, push and crush bodies. */
#include "support/level.h"

TEST(a_rider_is_on_the_ground_in_every_frame)
{
    dice d = {1};
    for (int kind = 0; kind < 24; kind++) {
        bool one_way = kind & 2, by_layer = kind & 4;
        level l = by_layer ? LEVEL("", "", one_way ? "======" : "###X##") : LEVEL("");
        kilim_object *lift = by_layer ? NULL : add_block(l, one_way ? "one_way" : "solid", (kilim_rect){0, 32, 96, 2});
        kilim_body body = standing_at(48, 32, kind & 1);
        run_for(&body, l, 0, 1);
        kilim_point offset = {0};
        double walked = 0, fastest = kind < 8 ? 1 : kind < 16 ? 10 : 60;
        for (int tick = 0; tick < 100; tick++) {
            kilim_point before = offset;
            for (int moves = dice_below(&d, 4); moves > 0; moves--) {
                offset.x += dice_between(&d, -fastest, fastest);
                offset.y += dice_between(&d, -fastest, fastest);
                assert_true(by_layer ? kilim_layer_set_offset(l.tiles, offset.x, offset.y)
                                     : kilim_object_move_to(lift, offset.x, offset.y + 32));
            }
            double speed = tick % 40 < 20 ? 60 : -60;
            walked += speed * TICK;
            run_for(&body, l, speed, 1);
            assert_true(body.on_ground && body.ground.object == lift);
            assert_near(body.position.x, 48 + offset.x + walked, 1e-6);
            assert_near(feet_of(&body), 32 + offset.y, 1e-6);
            assert_near(body.ground_velocity.y * TICK, offset.y - before.y, 1e-6);
        }
        destroy_level(l);
    }
}

TEST(a_body_that_is_put_on_a_fast_lift_rides_from_its_first_move)
{
    for (int kind = 0; kind < 8; kind++) {
        level l = LEVEL("");
        kilim_object *lift = add_block(l, kind & 2 ? "one_way" : "solid", (kilim_rect){0, 32, 96, 2});
        kilim_body body = standing_at(48, 32, kind & 1);
        double rise = kind & 4 ? 30 : -30;
        for (int tick = 1; tick <= 3; tick++) {
            move_block(lift, 20, -rise);
            run_for(&body, l, 0, 1);
            assert_true(body.on_ground);
            assert_near(body.position.x, 48 + 20 * tick, 1e-6);
            assert_near(feet_of(&body), 32 - rise * tick, 1e-6);
        }
        destroy_level(l);
    }
}

TEST(a_platform_catches_from_below_and_leaves_its_rider_under_a_ceiling)
{
    for (int kind = 0; kind < 4; kind++) {
        level l = LEVEL("XXXX");
        kilim_object *lift = add_block(l, "one_way", (kilim_rect){0, 400, 64, 1});
        kilim_body body = standing_at(32, 200, kind & 1);
        bool was_caught = false;
        for (int tick = 0; kilim_object_get_position(lift).y > -50; tick++) {
            move_block(lift, 0, kind & 2 ? -70 : -3);
            run_for(&body, l, 0, 1);
            double top = kilim_object_get_position(lift).y;
            if (top > 36) assert_true(feet_of(&body) <= top + 1e-6 && (body.on_ground || !was_caught));
            was_caught = was_caught || body.on_ground;
        }
        assert_true(was_caught && body.position.y > 16);
        destroy_level(l);
    }
}

TEST(a_lift_sets_its_rider_down_and_takes_it_up_from_uneven_ground)
{
    dice d = {2};
    for (int round = 0; round < 2; round++) {
        level l = UNEVEN_LEVEL(0.3, &d, "", "", "", "", "############");
        kilim_object *lift = add_block(l, "solid", (kilim_rect){32, 32, 32, 8});
        kilim_body body = standing_at(48, 32, round);
        for (int tick = 0; tick < 120; tick++) {
            move_block(lift, 0, tick < 60 ? 1 : -1);
            run_for(&body, l, 0, 1);
            assert_true(body.on_ground);
            assert_near(feet_of(&body), fmin(kilim_object_get_position(lift).y, 64), 0.31);
        }

        /* One that slides by with only a lip above the floor gets under it. */
        kilim_object *slab = add_block(l, "solid", (kilim_rect){100, 63.4, 8, 8});
        body = standing_at(130, 60, round);
        run_for(&body, l, 0, 20);
        for (int tick = 0; tick < 60; tick++) {
            move_block(slab, 1, 0);
            run_for(&body, l, 0, 1);
            assert_true(body.on_ground && !body.on_wall);
        }
        assert_ptr_equal(body.ground.object, slab);
        destroy_level(l);
    }
}

TEST(a_pusher_takes_a_body_over_lips_and_ramps_and_crushes_it_at_the_wall)
{
    dice d = {3};
    for (int kind = 0; kind < 16; kind++) {
        level l = UNEVEN_LEVEL(0.4, &d, "          ##", "          ##", "      /#####", "############");
        kilim_object *pusher = add_block(l, "solid", (kilim_rect){-200, -40, 200, 100});
        kilim_body body = standing_at(20, 46, kind & 1);
        run_for(&body, l, 0, 20);
        double speed = dice_between(&d, 0.3, kind & 2 ? 9 : 2), half = kind & 1 ? 6 : 5, front = 0;
        while (front < 190) {
            move_block(pusher, speed, 0);
            front += speed;
            kilim_point before = body.position;
            bool moved = kilim_body_move(&body, l.collider, TICK);
            assert_true(moved != body.crushed && body.position.x < 160.5 - half);
            if (front < 159 - 2 * half) assert_true(moved && body.position.x > front + half - 0.01);
            if (front > 161 - 2 * half) assert_true(!moved && body.position.x == before.x);
        }
        move_block(pusher, -100, 0);
        run_for(&body, l, -60, 5);
        assert_false(body.crushed);
        destroy_level(l);
    }
}

TEST(a_solid_that_appears_or_jumps_puts_no_body_through_a_wall)
{
    level l = LEVEL("XXXXXX", "XXXXXX", "   X", "   X", "XXXXXX", "XXXXXX");
    for (int placed = 0; placed < 2; placed++) {
        kilim_body body = standing_at(43, 64, false);
        if (!placed) run_for(&body, l, 0, 1);
        kilim_object *block = add_block(l, "solid", (kilim_rect){-100, 32, 146, 32});
        assert_false(kilim_body_move(&body, l.collider, TICK));
        assert_true(body.crushed && body.position.x == 43);
        assert_true(kilim_object_remove(block));
    }

    /* What moves while hidden, or very far at once, sweeps nothing along. */
    kilim_object *block = add_block(l, "solid", (kilim_rect){-20, 32, 4, 32});
    kilim_body body = standing_at(20, 64, false);
    run_for(&body, l, 0, 1);
    move_block(block, 300, 0);
    run_for(&body, l, 0, 1);
    move_block(block, -180, 0);
    run_for(&body, l, 0, 1);
    kilim_object_set_visible(block, false);
    move_block(block, -120, 0);
    kilim_object_set_visible(block, true);
    run_for(&body, l, 0, 1);
    assert_near(body.position.x, 20, 0);
    destroy_level(l);
}

TEST(a_game_that_carries_its_own_rider_is_not_helped_twice)
{
    level l = LEVEL("");
    kilim_object *lift = add_block(l, "solid", (kilim_rect){0, 32, 32, 8});
    kilim_body body = standing_at(16, 32, false);
    run_for(&body, l, 0, 1);
    for (int tick = 0; tick < 30; tick++) {
        move_block(lift, 2, 0);
        body.position.x += 2;
        run_for(&body, l, 0, 1);
    }
    assert_near(body.position.x, 76, 1e-9);
    destroy_level(l);
}

/* Blocks sweep through the room's walls, so they are always squeezing something. */
TEST(among_wild_blocks_a_body_fits_or_is_crushed_and_stays_in_the_room)
{
    const char *seeds = getenv("KILIM_SEEDS");
    int crushes = 0, frames = 0;
    for (int trial = 0; trial < (seeds ? strtol(seeds, NULL, 10) : 32); trial++) {
        dice d = {(uint64_t)trial};
        level l = UNEVEN_LEVEL(0.45, &d, "##########", "#        #", "#        #", "#   ==   #", "#        #",
                               "#        #", "#  /\\   /#", "##########");
        kilim_object *blocks[4];
        kilim_point speeds[4];
        for (int i = 0; i < 4; i++) {
            blocks[i] = add_block(
                l, i ? "solid" : "one_way",
                (kilim_rect){-60, dice_between(&d, 0, 100), dice_between(&d, 1, 40), dice_between(&d, 1, 40)});
            double fastest = trial & 4 ? 30 : 3;
            speeds[i] = (kilim_point){dice_between(&d, 0, fastest), dice_between(&d, 0, fastest)};
        }
        kilim_body body = standing_at(100, 60, trial & 1);
        if (trial & 2) body.gravity = 0;
        for (int tick = 0; tick < 300; tick++, frames++) {
            for (int i = 0; i < 4; i++) {
                kilim_point at = kilim_object_get_position(blocks[i]);
                if (fabs(at.x - 60) > 100) speeds[i].x = copysign(speeds[i].x, 60 - at.x);
                if (fabs(at.y - 50) > 80) speeds[i].y = copysign(speeds[i].y, 50 - at.y);
                move_block(blocks[i], speeds[i].x, speeds[i].y);
            }
            if (tick % 17 == 0) body.velocity = (kilim_point){dice_between(&d, -300, 300), dice_between(&d, -300, 300)};
            bool moved = kilim_body_move(&body, l.collider, TICK);
            crushes += !moved;
            if (moved == body.crushed || (moved && !kilim_body_fits(&body, l.collider)) ||
                fabs(body.position.x - 80) > 60 || body.position.y < 21 || body.position.y > 113)
                fail_msg("trial %d, tick %d: at %.4f, %.4f", trial, tick, body.position.x, body.position.y);
        }
        destroy_level(l);
    }
    assert_in_range(crushes, 1, frames / 5);
}

TEST(a_thin_fast_pusher_never_passes_through_a_body_that_has_room)
{
    dice d = {5};
    for (int trial = 0; trial < 40; trial++) {
        level l = LEVEL("");
        kilim_object *blade = add_block(l, "solid", (kilim_rect){0, -5000, 0.5, 10000});
        kilim_body body = {.position = {30, 0}, .box = {-4, -4, 8, 8}, .radius = trial & 1 ? 4 : 0};
        run_for(&body, l, 0, 1);
        for (int tick = 0; tick < 20; tick++) {
            move_block(blade, dice_between(&d, -20, 200), dice_between(&d, -50, 50));
            run_for(&body, l, dice_between(&d, -3000, 300), 1);
            assert_true(body.position.x > kilim_object_get_position(blade).x + 4.49);
            assert_near(body.position.y, 0, 0);
        }
        destroy_level(l);
    }
}

/* FNV-1a over the bits of each number. */
static uint64_t hash_of(uint64_t hash, kilim_point point)
{
    union {
        double numbers[2];
        uint64_t bits[2];
    } both = {{point.x + 0.0, point.y + 0.0}};
    for (int i = 0; i < 16; i++) hash = (hash ^ (both.bits[i / 8] >> i % 8 * 8 & 255)) * 0x100000001B3U;
    return hash;
}

/* The hash is whatever one machine gave. It changes with the rules of movement, but must never differ between
 * machines or compilers, so CI checks it on each that it has. */
TEST(every_machine_gives_the_same_positions)
{
    dice d = {6};
    level l = UNEVEN_LEVEL(0.45, &d, "############", "#          #", "#  H       #", "#  H  ==   #", "#  H       #",
                           "#  H    /\\<#", "############");
    kilim_object *lift = add_block(l, "solid", (kilim_rect){80, 70, 30, 4});
    kilim_object *egg = kilim_layer_add_shape(l.objects, KILIM_SHAPE_ELLIPSE, (kilim_rect){20, 70, 21, 30}, NULL);
    kilim_object_set_property(egg, &(kilim_property){.name = "solid", .type = KILIM_PROPERTY_BOOL, .integer = 1}, NULL);
    kilim_body bodies[8];
    for (int i = 0; i < 8; i++) {
        bodies[i] = standing_at(30 + 18 * i, 40, i & 1);
        bodies[i].gravity *= i < 6;
        bodies[i].steepest_ground = 41 + 3 * i;
        bodies[i].step_height = bodies[i].nudge = i % 3;
        bodies[i].groups = bodies[i].mask = 1;
        assert_true(kilim_collider_add_body(l.collider, &bodies[i], NULL));
    }
    uint64_t hash = 0xCBF29CE484222325U;
    for (int tick = 0; tick < 600; tick++) {
        move_block(lift, tick % 80 < 40 ? 0.3 : -0.3, tick % 100 < 50 ? -0.7 : 0.7);
        for (int i = 0; i < 8; i++) {
            kilim_body *body = &bodies[i];
            if (dice_below(&d, 20) == 0) {
                kilim_point target;
                target.x = dice_between(&d, 0, 192);
                target.y = dice_between(&d, 0, 112);
                kilim_body_steer(body, target, 280, TICK);
                body->climbing = body->on_ladder;
            }
            kilim_body_move(body, l.collider, TICK);
            hash = hash_of(hash_of(hash, body->position), body->velocity);
        }
    }
    assert_int_equal(hash, 0x6AC4C4677840F627U);
    destroy_level(l);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rider_is_on_the_ground_in_every_frame),
        cmocka_unit_test(a_body_that_is_put_on_a_fast_lift_rides_from_its_first_move),
        cmocka_unit_test(a_platform_catches_from_below_and_leaves_its_rider_under_a_ceiling),
        cmocka_unit_test(a_lift_sets_its_rider_down_and_takes_it_up_from_uneven_ground),
        cmocka_unit_test(a_pusher_takes_a_body_over_lips_and_ramps_and_crushes_it_at_the_wall),
        cmocka_unit_test(a_solid_that_appears_or_jumps_puts_no_body_through_a_wall),
        cmocka_unit_test(a_game_that_carries_its_own_rider_is_not_helped_twice),
        cmocka_unit_test(among_wild_blocks_a_body_fits_or_is_crushed_and_stays_in_the_room),
        cmocka_unit_test(a_thin_fast_pusher_never_passes_through_a_body_that_has_room),
        cmocka_unit_test(every_machine_gives_the_same_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
