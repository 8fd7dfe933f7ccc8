/* Bodies without gravity, and rays, among whole cells. */
#include "support/built_maps.h"
#include "support/counting_allocator.h"
#include "support/dice.h"

enum {
    SIDE = 12
};

typedef struct yard {
    kilim_map *map;
    kilim_layer *layer;
    kilim_collider *collider;
    kilim_grid grid;
    allocation_counts counts;
} yard;

static void open_yard(yard *y, int grid_index)
{
    *y = (yard){.grid = sample_grid(grid_index, SIDE, SIDE)};
    y->map = build_map((kilim_map_desc){.grid = y->grid, .allocator = counting_allocator(&y->counts)});
    y->layer = build_layer(y->map, KILIM_LAYER_TILES);
    y->collider = kilim_collider_create(y->map, &(kilim_collider_desc){.layer = y->layer, .walled = true}, NULL);
}

static void close_yard(yard *y)
{
    kilim_collider_destroy(y->collider);
    kilim_map_destroy(y->map);
}

static void scatter_rocks(yard *y, dice *d)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        build_fill(y->layer, (kilim_area){i % SIDE, i / SIDE, 1, 1}, dice_below(d, 5) == 0);
}

static bool is_solid_at(const yard *y, double x, double y_pixels)
{
    kilim_coord cell = kilim_grid_cell_at(&y->grid, (kilim_point){x, y_pixels});
    return cell.x < 0 || cell.y < 0 || cell.x >= SIDE || cell.y >= SIDE ||
           kilim_layer_get_cell(y->layer, cell.x, cell.y);
}

static void assert_clear_of_solids(const yard *y, const kilim_body *body)
{
    for (int i = 0; i < 25; i++) {
        int column = i % 5 - 2, row = i / 5 - 2;
        kilim_point at =
            body->radius > 0
                ? (kilim_point){(body->radius - 0.01) * cos(i), (body->radius - 0.01) * sin(i)}
                : (kilim_point){(body->box.width - 0.02) * column / 4, (body->box.height - 0.02) * row / 4};
        assert_false(is_solid_at(y, body->position.x + at.x, body->position.y + at.y));
    }
}

static void assert_line_is_clear(const yard *y, kilim_point from, kilim_point to)
{
    for (int i = 0; i < 64; i++)
        assert_false(is_solid_at(y, from.x + (to.x - from.x) * i / 64, from.y + (to.y - from.y) * i / 64));
}

static kilim_point open_place(const yard *y, dice *d)
{
    for (;;) {
        kilim_point at = kilim_grid_cell_center(&y->grid, (kilim_coord){dice_below(d, SIDE), dice_below(d, SIDE)});
        if (!is_solid_at(y, at.x, at.y)) return at;
    }
}

static void wander(yard *y, dice *d, kilim_body body)
{
    for (int move = 0; move < 150; move++) {
        kilim_point from = body.position;
        double speed = pow(10, dice_between(d, -3, 3.5));
        body.velocity = (kilim_point){dice_between(d, -speed, speed), dice_between(d, -speed, speed)};
        if (move % 3 == 0) body.velocity = (kilim_point){16.0 * (dice_below(d, 5) - 2), 16.0 * (dice_below(d, 5) - 2)};
        kilim_point wanted = body.velocity;
        assert_true(kilim_body_move(&body, y->collider, 1));
        assert_true(kilim_body_fits(&body, y->collider));
        assert_clear_of_solids(y, &body);
        double distance = hypot(body.position.x - from.x, body.position.y - from.y);
        assert_true(body.gravity > 0 || distance <= hypot(wanted.x, wanted.y) + 0.01);
        bool went_straight = body.gravity == 0 && !body.on_ground && !body.on_wall && !body.on_ceiling;
        if (went_straight) assert_line_is_clear(y, from, body.position);
    }
}

/* Either ray would take hours if each stretch of it searched all cells that the shape lets reach it. */
TEST(a_huge_tile_shape_is_hit_from_afar)
{
    kilim_map *map = build_map((kilim_map_desc){.grid = {.tile_width = 16, .tile_height = 16}, .infinite = true});
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    kilim_cell tile = build_tiles(map, 1, 16, 16);
    assert_true(kilim_map_add_tile_shape(map, tile, (kilim_point[]){{0, 0}, {9e10, 0}, {9e10, 9e10}}, 3, NULL));
    build_fill(layer, (kilim_area){0, 0, 1, 1}, tile);
    build_fill(layer, (kilim_area){1 << 24, 1 << 24, 1, 1}, tile);
    kilim_collider *collider = kilim_collider_create(map, &(kilim_collider_desc){.shapes = true}, NULL);
    kilim_hit hit;
    assert_true(kilim_collider_cast_ray(collider, (kilim_point){1e10, -1e9}, (kilim_point){1e10, 1e9}, &hit));
    assert_near(hit.position.y, 0, 0.01);
    assert_false(kilim_collider_cast_ray(collider, (kilim_point){0, 9e10}, (kilim_point){8e10, 9e10}, NULL));
    kilim_collider_destroy(collider);
    kilim_map_destroy(map);
}

TEST(a_body_never_enters_or_crosses_a_solid_and_never_allocates)
{
    dice d = {4};
    for (int trial = 0; trial < SAMPLE_GRID_COUNT * 8; trial++) {
        yard y;
        open_yard(&y, trial / 8);
        scatter_rocks(&y, &d);
        size_t requests = y.counts.requests;
        double width = dice_between(&d, 0.1, 18), height = dice_between(&d, 0.1, 18);
        wander(&y, &d,
               (kilim_body){.position = open_place(&y, &d),
                            .box = {-width / 2, -height / 2, width, height},
                            .radius = trial & 1 ? width / 2 : 0,
                            .gravity = trial & 2 ? 40 : 0});
        assert_int_equal(y.counts.requests, requests);
        close_yard(&y);
    }
}

TEST(a_ray_stops_at_the_first_solid)
{
    dice d = {5};
    for (int grid = 0; grid < SAMPLE_GRID_COUNT; grid++) {
        yard y;
        open_yard(&y, grid);
        scatter_rocks(&y, &d);
        for (int trial = 0; trial < 200; trial++) {
            kilim_point from = open_place(&y, &d), way = {dice_between(&d, -1, 1), dice_between(&d, -1, 1)};
            kilim_hit hit;
            assert_true(kilim_collider_cast_ray(y.collider, from, (kilim_point){way.x * 1e10, way.y * 1e10}, &hit));
            assert_line_is_clear(&y, from, hit.position);
            kilim_point within = {hit.position.x - hit.normal.x * 1e-3, hit.position.y - hit.normal.y * 1e-3};
            kilim_coord cell = kilim_grid_cell_at(&y.grid, within);
            assert_true(cell.x == hit.cell.x && cell.y == hit.cell.y && is_solid_at(&y, within.x, within.y));
            assert_ptr_equal(hit.layer, kilim_layer_get_cell(y.layer, cell.x, cell.y) ? y.layer : NULL);
            assert_false(kilim_collider_cast_ray(y.collider, hit.position, from, NULL));
        }
        close_yard(&y);
    }
}

TEST(a_ray_of_no_length_finds_what_holds_its_point)
{
    yard y;
    open_yard(&y, 0);
    kilim_layer *layer = build_layer(y.map, KILIM_LAYER_OBJECTS);
    kilim_object *coin = kilim_layer_add_scenery(layer, build_blank_image(y.map, 8, 8), (kilim_area){0}, 50, 50, NULL);
    kilim_collider *pickups = kilim_collider_create(y.map, &(kilim_collider_desc){.layer = layer}, NULL);
    kilim_point inside = {51, 45}, outside = {55, 45};
    kilim_hit hit;
    assert_true(kilim_collider_cast_ray(pickups, inside, inside, &hit));
    assert_ptr_equal(hit.object, coin);
    assert_false(kilim_collider_cast_ray(pickups, outside, outside, &hit));
    assert_true(kilim_object_set_visible(coin, false));
    assert_false(kilim_collider_cast_ray(pickups, inside, inside, &hit));
    kilim_collider_destroy(pickups);
    close_yard(&y);
}

TEST(a_ray_cannot_slip_between_two_tiles)
{
    yard y;
    open_yard(&y, 0);
    build_fill(y.layer, (kilim_area){0, 4, SIDE, 1}, 1);
    kilim_hit hit;
    for (int lean = -1; lean <= 1; lean++) {
        assert_true(kilim_collider_cast_ray(y.collider, (kilim_point){96 - 64 * lean, 64},
                                            (kilim_point){96 + 64 * lean, 192}, &hit));
        assert_near(hit.position.y, 128, 1e-4);
        assert_near(hit.normal.y, -1, 0);
    }
    assert_true(kilim_collider_cast_ray(y.collider, (kilim_point){40, 140}, (kilim_point){40, 0}, &hit));
    assert_near(hit.position.y, 140, 0);
    assert_int_equal(hit.cell.x, 1);
    assert_false(kilim_collider_cast_ray(y.collider, (kilim_point){40, 40}, (kilim_point){NAN, 0}, &hit));
    close_yard(&y);
}

TEST(it_slides_along_a_slanted_wall_without_loss)
{
    for (int kind = 0; kind < 6; kind++) {
        yard y;
        open_yard(&y, 2 + kind / 2);
        build_fill(y.layer, (kilim_area){0, 5, SIDE, 1}, 1);
        kilim_point start = kilim_grid_cell_center(&y.grid, (kilim_coord){1, 4});
        kilim_point next = kilim_grid_cell_center(&y.grid, (kilim_coord){2, 4});
        kilim_point along = {next.x - start.x, next.y - start.y};
        kilim_body body = {.position = start, .box = {-4, -4, 8, 8}, .radius = kind & 1 ? 5 : 0};
        for (int tick = 0; tick < 128; tick++) {
            body.velocity = (kilim_point){along.x - along.y, along.y + along.x};
            assert_true(kilim_body_move(&body, y.collider, 1.0 / 16));
        }
        kilim_point moved = {body.position.x - start.x, body.position.y - start.y};
        assert_near((moved.x * along.x + moved.y * along.y) / (along.x * along.x + along.y * along.y), 8, 1e-6);
        assert_near(body.velocity.x, along.x, 1e-6);
        close_yard(&y);
    }
}

TEST(a_body_as_wide_as_a_passage_goes_through)
{
    yard y;
    open_yard(&y, 0);
    build_fill(y.layer, (kilim_area){1, 2, SIDE - 1, 6}, 1);
    for (int round = 0; round < 2; round++) {
        kilim_body body = {
            .position = {16, 16}, .velocity = {-99, 320}, .box = {-16, -16, 32, 32}, .radius = 16 * round};
        assert_true(kilim_body_move(&body, y.collider, 1));
        assert_near(body.position.y, 336, 1e-6);
        body.velocity = (kilim_point){-5000, 5000};
        assert_true(kilim_body_move(&body, y.collider, 0.01));
        assert_true(body.on_wall && body.on_ground && body.velocity.x == 0 && body.velocity.y == 0);
    }
    close_yard(&y);
}

TEST(a_buried_body_comes_out_the_nearest_way_or_not_at_all)
{
    yard y;
    open_yard(&y, 0);
    build_fill(y.layer, (kilim_area){4, 0, 8, SIDE}, 1);
    kilim_body body = {.position = {133, 100}, .box = {-8, -8, 16, 16}};
    assert_false(kilim_body_fits(&body, y.collider));
    assert_true(kilim_body_move(&body, y.collider, 0));
    assert_near(body.position.x, 120, 1e-6);
    assert_near(body.position.y, 100, 1e-6);
    body.position.x = 260;
    assert_false(kilim_body_move(&body, y.collider, 1));
    assert_near(body.position.x, 260, 0);
    close_yard(&y);
}

TEST(far_from_the_origin_and_at_great_speed_a_wall_still_holds)
{
    const int far = (1 << 28) - 9;
    kilim_map *map = build_map((kilim_map_desc){.grid = sample_grid(0, 0, 0), .infinite = true});
    build_fill(build_layer(map, KILIM_LAYER_TILES), (kilim_area){far, -far, 1, 3}, 1);
    kilim_collider *collider = kilim_collider_create(map, &(kilim_collider_desc){0}, NULL);
    kilim_body body = {.position = {0, -32.0 * far + 40}, .velocity = {1e10, 0}, .radius = 0.3};
    assert_true(kilim_body_move(&body, collider, 1));
    assert_near(body.position.x, 32.0 * far - 0.3, 1e-4);
    kilim_collider_destroy(collider);
    kilim_map_destroy(map);
}

TEST(steering_arrives_without_overshooting)
{
    yard y;
    open_yard(&y, 0);
    kilim_body body = {.position = {50, 50}};
    int moves = 0;
    for (bool arrived = false; !arrived && moves < 99; moves++) {
        arrived = kilim_body_steer(&body, (kilim_point){80, 90}, 120, 0.1);
        assert_true(kilim_body_move(&body, y.collider, 0.1));
    }
    assert_int_equal(moves, 5);
    assert_near(body.position.x, 80, 1e-9);
    assert_true(kilim_body_steer(&body, (kilim_point){80, 90}, 120, 0) && body.velocity.x == 0);
    assert_false(kilim_body_steer(&body, (kilim_point){NAN, 0}, 1, 1) || kilim_body_steer(NULL, body.position, 1, 1));
    close_yard(&y);
}

TEST(nonsense_is_refused_and_changes_nothing)
{
    yard y, other;
    open_yard(&y, 0);
    open_yard(&other, 0);
    const kilim_body good = {.position = {50, 50}, .velocity = {1, 1}, .box = {0, 0, 4, 4}};
    kilim_body body = good;
    double *const fields[] = {&body.position.x, &body.position.y, &body.velocity.x,     &body.velocity.y,
                              &body.box.x,      &body.box.width,  &body.box.height,     &body.radius,
                              &body.gravity,    &body.box.y,      &body.steepest_ground};
    const double bad[] = {NAN, INFINITY, -1e30, 1e30};
    for (size_t i = 0; i < sizeof fields / sizeof *fields * 4; i++) {
        body = good;
        assert_false(kilim_body_move(&body, y.collider, bad[i % 4]));
        *fields[i / 4] = bad[i % 4];
        assert_false(kilim_body_move(&body, y.collider, 1));
        assert_true(body.position.x == 50 || body.position.y == 50);
    }
    body = good;
    assert_false(kilim_body_move(NULL, y.collider, 1) || kilim_body_move(&body, NULL, 1) ||
                 kilim_body_fits(&body, NULL));
    assert_refused(kilim_collider_create(NULL, &(kilim_collider_desc){0}, &error));
    assert_refused(kilim_collider_create(y.map, &(kilim_collider_desc){.layer = other.layer}, &error));
    close_yard(&y);
    close_yard(&other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_huge_tile_shape_is_hit_from_afar),
        cmocka_unit_test(a_body_never_enters_or_crosses_a_solid_and_never_allocates),
        cmocka_unit_test(a_ray_stops_at_the_first_solid),
        cmocka_unit_test(a_ray_of_no_length_finds_what_holds_its_point),
        cmocka_unit_test(a_ray_cannot_slip_between_two_tiles),
        cmocka_unit_test(it_slides_along_a_slanted_wall_without_loss),
        cmocka_unit_test(a_body_as_wide_as_a_passage_goes_through),
        cmocka_unit_test(a_buried_body_comes_out_the_nearest_way_or_not_at_all),
        cmocka_unit_test(far_from_the_origin_and_at_great_speed_a_wall_still_holds),
        cmocka_unit_test(steering_arrives_without_overshooting),
        cmocka_unit_test(nonsense_is_refused_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
