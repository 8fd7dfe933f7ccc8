/* Merged outlines, and notice of where they have changed. */
#include "support/level.h"

static const kilim_rect everywhere = {-KILIM_EVERYWHERE, -KILIM_EVERYWHERE, 2 * KILIM_EVERYWHERE, 2 * KILIM_EVERYWHERE};

static kilim_point point_at(const kilim_outline *outline, size_t index)
{
    return outline->points[index % outline->point_count];
}

static double length_of(const kilim_outlines *traced)
{
    double length = 0;
    for (const kilim_outline *outline = traced->items; outline < traced->items + traced->count; outline++)
        for (size_t i = 0; i + !outline->closed < outline->point_count; i++)
            length += hypot(point_at(outline, i + 1).x - outline->points[i].x,
                            point_at(outline, i + 1).y - outline->points[i].y);
    return length;
}

static int winding_at(const kilim_outlines *traced, kilim_point p)
{
    int winding = 0;
    for (const kilim_outline *outline = traced->items; outline < traced->items + traced->count; outline++) {
        for (size_t i = 0; i < outline->point_count; i++) {
            kilim_point a = outline->points[i], b = point_at(outline, i + 1);
            if ((a.y > p.y) != (b.y > p.y) && a.x + (p.y - a.y) * (b.x - a.x) / (b.y - a.y) > p.x)
                winding += b.y > a.y ? 1 : -1;
        }
    }
    return winding;
}

static bool is_solid(kilim_collider *collider, kilim_point p)
{
    return kilim_collider_cast_ray(collider, p, p, NULL);
}

TEST(cells_merge_and_the_cracks_of_a_mouse_close)
{
    dice d = {1};
    level l = UNEVEN_LEVEL(0.45, &d, " /##\\", "/#  #\\ ===", "######", "      X");
    const kilim_outlines *traced = kilim_collider_trace(l.collider, everywhere, NULL);
    assert_int_equal(traced->count, 4);
    const kilim_point hill[] = {{32, 0}, {64, 0}, {96, 32}, {96, 48}, {0, 48}, {0, 32}};
    assert_int_equal(traced->items[0].point_count, 6);
    assert_memory_equal(traced->items[0].points, hill, sizeof hill);
    assert_true(traced->items[1].point_count == 4 && traced->items[2].point_count == 4 && traced->items[2].closed);
    assert_true(traced->items[3].one_way && !traced->items[2].one_way);
    assert_int_equal(winding_at(traced, (kilim_point){48, 24}), 0);

    add_block(l, "solid", (kilim_rect){0, 100, 50, 0});
    traced = kilim_collider_trace(l.collider, (kilim_rect){20, 40, 10, 99}, NULL);
    assert_int_equal(traced->count, 2);
    assert_true(traced->items[0].point_count == 2 && !traced->items[0].closed && traced->items[1].two_sided);
    assert_memory_equal(traced->items[0].points, ((kilim_point[]){{30, 48}, {20, 48}}), 2 * sizeof(kilim_point));
    assert_refused(kilim_collider_trace(l.collider, (kilim_rect){0, 0, -1, NAN}, &error));
    destroy_level(l);
}

static void assert_edges_part_solid_from_air(const kilim_outlines *traced, kilim_collider *collider)
{
    int edges = 0, wrong = 0;
    for (const kilim_outline *outline = traced->items; outline < traced->items + traced->count; outline++) {
        assert_true(outline->closed);
        for (size_t i = 0; i < outline->point_count; i++) {
            kilim_point a = outline->points[i], b = point_at(outline, i + 1), way = {b.x - a.x, b.y - a.y};
            double side = 0.01 / hypot(way.x, way.y);
            if (side > 0.01) continue;
            kilim_point middle = {a.x + way.x / 2, a.y + way.y / 2};
            edges++;
            wrong += !is_solid(collider, (kilim_point){middle.x - way.y * side, middle.y + way.x * side}) ||
                     is_solid(collider, (kilim_point){middle.x + way.y * side, middle.y - way.x * side});
        }
    }
    assert_in_range(wrong, 0, edges / 100); /* a sliver may be thinner than the test looks to each side */
}

TEST(on_every_grid_the_outlines_hold_what_is_solid_and_areas_add_up)
{
    dice d = {2};
    for (int trial = 0; trial < 2 * SAMPLE_GRID_COUNT; trial++) {
        kilim_map *map = build_sample_map(trial / 2, 8, 8);
        kilim_layer *tiles = build_layer(map, KILIM_LAYER_TILES), *objects = build_layer(map, KILIM_LAYER_OBJECTS);
        for (int i = 0; i < 64; i++) build_fill(tiles, (kilim_area){i % 8, i / 8, 1, 1}, dice_below(&d, 5) < 2);
        for (int i = 0; i < trial % 2 * 30; i++) {
            kilim_rect box = {dice_between(&d, 0, 200), dice_between(&d, 0, 200), dice_between(&d, 1, 50), 20};
            assert_non_null(kilim_layer_add_shape(objects, (kilim_shape)dice_below(&d, 3), box, NULL));
        }
        kilim_layer *group = build_layer(map, KILIM_LAYER_GROUP);
        assert_true(kilim_layer_move(tiles, group, 0, NULL) && kilim_layer_move(objects, group, 1, NULL));
        assert_true(kilim_layer_set_offset(tiles, trial % 3 * 0.3, 0));
        kilim_collider *collider = kilim_collider_create(map, &(kilim_collider_desc){.layer = group}, NULL);

        const kilim_outlines *traced = kilim_collider_trace(collider, everywhere, NULL);
        assert_edges_part_solid_from_air(traced, collider);
        int wrong = 0;
        for (int i = 0; i < 400; i++) {
            kilim_point p = {dice_between(&d, -20, 300), dice_between(&d, -20, 300)};
            wrong += winding_at(traced, p) != is_solid(collider, p);
        }
        assert_in_range(wrong, 0, 1); /* one may be within rounding of an edge */

        double whole = length_of(traced), parts = 0;
        for (int i = 0; i < 4; i++) {
            kilim_rect quarter = {i & 1 ? 96 : 96 - 999, i & 2 ? 64 : 64 - 999, 999, 999};
            parts += length_of(kilim_collider_trace(collider, quarter, NULL));
        }
        assert_near(parts, whole, 0.5);
        kilim_collider_destroy(collider);
        kilim_map_destroy(map);
    }
}

static void change_something(level l, dice *d, kilim_object *block)
{
    double x = dice_between(d, -30, 30), y = dice_between(d, -30, 30);
    switch (dice_below(d, 5)) {
    case 0: assert_true(kilim_layer_set_offset(x > 0 ? l.tiles : l.objects, x, y)); break;
    case 1: assert_true(kilim_object_move_to(block, x + 30, y + 30)); break;
    case 2: assert_true(kilim_object_set_visible(block, x > 0)); break;
    case 3:
        kilim_object_set_property(
            block, &(kilim_property){.name = "solid", .type = KILIM_PROPERTY_BOOL, .integer = x > -15}, NULL);
        break;
    default: build_fill(l.tiles, (kilim_area){dice_below(d, 4), dice_below(d, 4), 1, 1}, x > 0); break;
    }
}

TEST(a_copy_that_follows_the_notices_stays_true)
{
    enum {
        SIDE = 20
    };
    dice d = {3};
    level l = LEVEL("X X", " X");
    kilim_object *block = add_block(l, "solid", (kilim_rect){0, 0, 20, 20});
    kilim_change_cursor cursor = {0};
    bool copy[SIDE * SIDE] = {0};
    int wholes = 0;
    for (int round = 0; round < 100; round++) {
        for (int changes = dice_below(&d, 4); changes > 0; changes--) change_something(l, &d, block);
        for (bool checking = false; !checking;) {
            kilim_rect area;
            checking = !kilim_collider_next_change(l.collider, &cursor, &area);
            wholes += !checking && area.x == -KILIM_EVERYWHERE;
            for (int i = 0; i < SIDE * SIDE; i++) {
                int column = i % SIDE, row = i / SIDE;
                kilim_point p = {column * 6.1 - 30, row * 6.1 - 30};
                if (checking)
                    assert_int_equal(copy[i], is_solid(l.collider, p));
                else if (p.x >= area.x && p.x <= area.x + area.width && p.y >= area.y && p.y <= area.y + area.height)
                    copy[i] = is_solid(l.collider, p);
            }
        }
    }
    assert_int_equal(wholes, 1);

    kilim_rect area;
    assert_true(kilim_layer_set_opacity(l.tiles, 0.5));
    assert_false(kilim_collider_next_change(l.collider, &cursor, &area));
    kilim_property flag = {.name = "one_way", .type = KILIM_PROPERTY_BOOL, .integer = 1};
    assert_true(kilim_layer_set_property(l.tiles, &flag, NULL));
    assert_true(kilim_collider_next_change(l.collider, &cursor, &area));
    assert_true(kilim_layer_set_name(l.tiles, "walls", NULL));
    assert_true(kilim_collider_next_change(l.collider, &cursor, &area));
    destroy_level(l);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_merge_and_the_cracks_of_a_mouse_close),
        cmocka_unit_test(on_every_grid_the_outlines_hold_what_is_solid_and_areas_add_up),
        cmocka_unit_test(a_copy_that_follows_the_notices_stays_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
