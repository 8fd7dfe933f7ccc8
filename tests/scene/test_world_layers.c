/* A world's own layers, among those of its maps. */
#include "support/dice.h"
#include "support/frames.h"

enum {
    SIDE = 4, /* of a map, in cells */
    CELL = 16,
    SPAN = SIDE * CELL,
    MAPS = 3 /* along each axis */
};

#define GROUND PIXEL(0, 90, 0)
#define ROOF PIXEL(200, 200, 0)

static const char *const NAMES[] = {"Ground", "Trees", "Roofs"};

/* Its tiles are 1: ground, 2 and 3: trees that are two cells high and three wide, and 4: a roof. */
static void furnish(kilim_map *map)
{
    build_tile(map, build_plain_image(map, CELL, CELL, GROUND));
    for (int i = 0; i < 2; i++) {
        kilim_image *tree = build_plain_image(map, 3 * CELL, 2 * CELL, i ? BLUE : GREEN);
        build_tileset(map, (kilim_tileset_desc){tree, NULL, 3 * CELL, 2 * CELL, .tile_offset = {-CELL, 0}});
    }
    build_tile(map, build_plain_image(map, CELL, CELL, ROOF));
    for (int i = 0; i < 3; i++) assert_non_null(kilim_map_add_layer(map, KILIM_LAYER_TILES, NAMES[i], NULL));
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    build_fill(kilim_map_layer_at(map, 0), (kilim_area){0, 0, grid->width, grid->height}, 1);
}

static kilim_map *build_world(void)
{
    kilim_map *world = kilim_world_create(NULL, NULL);
    kilim_grid grid = {.width = SIDE, .height = SIDE, .tile_width = CELL, .tile_height = CELL};
    for (int i = 0; i < MAPS * MAPS; i++) {
        int column = i % MAPS, row = i / MAPS;
        furnish(kilim_world_add_map(world, NULL, &grid, (kilim_point){column * SPAN, row * SPAN}, NULL));
    }
    return world;
}

static void plant(kilim_map *world, const char *name, int x, int y, kilim_cell cell)
{
    kilim_map *map = kilim_world_map_at(world, (kilim_point){x * CELL, y * CELL});
    if (map) assert_true(kilim_layer_set_cell(kilim_map_find_layer(map, name), x % SIDE, y % SIDE, cell, NULL));
}

static kilim_layer *add_placed(kilim_map *world, kilim_layer_place place, const char *name)
{
    kilim_layer *layer = kilim_map_add_layer(world, KILIM_LAYER_OBJECTS, "own", NULL);
    assert_true(kilim_world_place_layer(layer, place, name, NULL));
    return layer;
}

static kilim_sprite add_hero(kilim_map *map, kilim_layer *layer, kilim_point at, uint32_t pixel)
{
    return build_sprite(layer,
                        (kilim_sprite_desc){build_plain_image(map, 12, 20, pixel), .position = at, .anchor = {6, 20}});
}

static screen open_whole(const kilim_map *map)
{
    return open_screen(map, (kilim_view_desc){.width = MAPS * SPAN, .height = MAPS * SPAN});
}

static size_t count_in(screen *s, uint32_t pixel)
{
    draw_screen(s);
    return count_pixels(&s->frame, pixel);
}

TEST(a_hero_where_four_maps_meet_is_whole_and_goes_behind_trees_and_under_roofs)
{
    kilim_map *world = build_world();
    kilim_layer *actors = add_placed(world, KILIM_PLACE_AMONG, "Trees");
    kilim_sprite hero = add_hero(world, actors, (kilim_point){SPAN, SPAN + 10}, RED);
    screen s = open_whole(world);
    assert_int_equal(count_in(&s, RED), 12 * 20);

    plant(world, "Trees", SIDE - 1, SIDE - 1, 2); /* in the first map, and behind the hero */
    assert_int_equal(count_in(&s, RED), 12 * 20);
    assert_true(kilim_sprite_move_to(world, hero, SPAN, SPAN - 1));
    assert_int_equal(count_in(&s, RED), 0);
    assert_true(kilim_sprite_move_to(world, hero, SPAN, SPAN + 10));
    plant(world, "Roofs", SIDE - 1, SIDE - 1, 4);
    assert_int_equal(count_in(&s, RED), 12 * 20 - 6 * 10);
    plant(world, "Trees", SIDE, SIDE, 3); /* in the last of the four, and in front */
    assert_int_equal(count_in(&s, RED), 0);
    assert_int_equal(count_in(&s, ROOF), CELL * CELL);

    kilim_pick pick;
    assert_true(kilim_sprite_move_to(world, hero, SPAN, SPAN + CELL));
    assert_true(kilim_view_pick(s.view, SPAN, SPAN + 4, ~0U, &pick, NULL));
    assert_true(pick.sprite == hero && pick.layer == actors);
    close_screen(&s);
    kilim_map_destroy(world);
}

TEST(a_layer_can_be_behind_or_in_front_of_a_group_a_layer_or_all)
{
    kilim_map *world = build_world();
    for (size_t i = 0; i < kilim_map_member_count(world); i++) {
        kilim_map *map = kilim_map_member_at(world, i);
        kilim_layer *group = kilim_map_add_layer(map, KILIM_LAYER_GROUP, "Things", NULL);
        for (int j = 1; j < 3; j++) assert_true(kilim_layer_move(kilim_map_find_layer(map, NAMES[j]), group, 9, NULL));
    }
    plant(world, "Trees", SIDE, 1, 2);
    plant(world, "Roofs", SIDE - 1, 1, 4);
    kilim_layer *layer = add_placed(world, KILIM_PLACE_BEHIND, NULL);
    add_hero(world, layer, (kilim_point){SPAN, 2 * CELL + 4}, RED);
    const size_t below = 12 * 4, beside = 6 * CELL;
    const struct {
        kilim_layer_place place;
        const char *name;
        size_t shown;
    } cases[] = {{KILIM_PLACE_BEHIND, NULL, 0},
                 {KILIM_PLACE_BEHIND, "Ground", 0},
                 {KILIM_PLACE_IN_FRONT, "Ground", below},
                 {KILIM_PLACE_BEHIND, "Things", below},
                 {KILIM_PLACE_IN_FRONT, "Trees", below + beside},
                 {KILIM_PLACE_BEHIND, "Roofs", below + beside},
                 {KILIM_PLACE_AMONG, "Trees", below + beside},
                 {KILIM_PLACE_AMONG, "Things", below + 2 * beside},
                 {KILIM_PLACE_IN_FRONT, "Things", below + 2 * beside},
                 {KILIM_PLACE_IN_FRONT, NULL, below + 2 * beside}};
    screen s = open_whole(world);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_true(kilim_world_place_layer(layer, cases[i].place, cases[i].name, NULL));
        assert_int_equal(count_in(&s, RED), cases[i].shown);
    }

    /* A game can draw things of its own between two parts of the picture. */
    assert_true(kilim_world_place_layer(layer, KILIM_PLACE_IN_FRONT, "Ground", NULL));
    assert_true(kilim_view_set_layer_range(s.view, NULL, layer));
    assert_int_equal(count_in(&s, GROUND), MAPS * SPAN * MAPS * SPAN);

    assert_refused(kilim_world_place_layer(layer, KILIM_PLACE_AMONG, "Tres", &error));
    assert_refused(kilim_world_place_layer(layer, KILIM_PLACE_AMONG, NULL, &error));
    assert_refused(kilim_world_place_layer(kilim_map_find_layer(world, "Trees"), KILIM_PLACE_BEHIND, NULL, &error));
    assert_refused(kilim_map_add_layer(world, KILIM_LAYER_TILES, NULL, &error));
    close_screen(&s);
    kilim_map_destroy(world);
}

enum {
    HEROES = 24
};

/* A world, and one map that has all the same. */
typedef struct twins {
    kilim_map *maps[2];
    kilim_sprite heroes[2][HEROES];
} twins;

static twins build_twins(void)
{
    kilim_grid grid = {.width = MAPS * SIDE, .height = MAPS * SIDE, .tile_width = CELL, .tile_height = CELL};
    twins t = {.maps = {build_world(), build_map((kilim_map_desc){.grid = grid})}};
    furnish(t.maps[1]);
    kilim_layer *layers[] = {add_placed(t.maps[0], KILIM_PLACE_AMONG, "Trees"), kilim_map_layer_at(t.maps[1], 1)};
    assert_true(kilim_layer_set_sorting(layers[1], KILIM_SORT_FEET));
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < HEROES; j++)
            t.heroes[i][j] = add_hero(t.maps[i], layers[i], (kilim_point){j * 8, j * 8}, PIXEL(255, j * 10, 0));
    return t;
}

static void change_twins(twins *t, dice *d)
{
    int x = dice_below(d, MAPS * SIDE), y = dice_below(d, MAPS * SIDE), layer = 1 + dice_below(d, 2);
    kilim_cell cell = layer == 2 ? 4 * (kilim_cell)dice_below(d, 2) : 2 + (kilim_cell)dice_below(d, 2);
    if (!dice_below(d, 3)) {
        plant(t->maps[0], NAMES[layer], x, y, cell);
        assert_true(kilim_layer_set_cell(kilim_map_layer_at(t->maps[1], (size_t)layer), x, y, cell, NULL));
    }
    for (int j = 0; j < HEROES; j++) {
        if (dice_below(d, 3)) continue;
        x = dice_below(d, MAPS * SPAN);
        y = dice_below(d, MAPS * SPAN / 4) * 4; /* so that many have the feet of a tree */
        for (int i = 0; i < 2; i++) assert_true(kilim_sprite_move_to(t->maps[i], t->heroes[i][j], x, y));
    }
}

TEST(any_view_of_a_world_is_a_crop_of_one_map_that_has_the_same)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        dice d = {seed};
        twins t = build_twins();
        int zoom = 1 + (int)seed % 2 * 4, side = MAPS * SPAN * zoom;
        screen whole = open_screen(
            t.maps[1], (kilim_view_desc){.width = side, .height = side, .renderer = KILIM_RENDERER_REFERENCE});
        screen part = open_screen(t.maps[0], (kilim_view_desc){side - 30 * zoom, side - 20 * zoom, .keeps_frame = true,
                                                               .threads = 1 + (int)seed / 3});
        assert_true(kilim_view_set_zoom(whole.view, zoom) && kilim_view_set_zoom(part.view, zoom));
        kilim_coord corner = {0};
        for (int frame = 0; frame < 60 / zoom; frame++) {
            change_twins(&t, &d);
            if (!dice_below(&d, 5)) corner = (kilim_coord){dice_below(&d, 30), dice_below(&d, 20)};
            assert_true(kilim_view_scroll_to(part.view, corner.x, corner.y));
            draw_screen(&whole);
            draw_screen(&part);
            assert_int_equal(count_differences(&part.frame, &whole.frame, corner.x * zoom, corner.y * zoom), 0);
        }
        close_screen(&whole);
        close_screen(&part);
        for (int i = 0; i < 2; i++) kilim_map_destroy(t.maps[i]);
    }
}

static size_t count_repainted(screen *s)
{
    draw_screen(s);
    size_t count, pixels = 0;
    const kilim_area *areas = kilim_view_get_damage(s->view, &count);
    for (size_t i = 0; i < count; i++) pixels += (size_t)(areas[i].width * areas[i].height);
    return pixels;
}

TEST(a_map_that_comes_or_goes_out_of_sight_repaints_nothing_and_has_its_solids)
{
    kilim_map *world = build_world();
    kilim_layer *own = add_placed(world, KILIM_PLACE_AMONG, "Trees");
    screen s = open_screen(world, (kilim_view_desc){.width = 40, .height = 40, .keeps_frame = true});
    kilim_collider *collider = kilim_collider_create(world, &(kilim_collider_desc){.layer_name = "Roofs"}, NULL);
    assert_int_equal(count_repainted(&s), 40 * 40);

    kilim_grid grid = kilim_map_get_info(kilim_map_member_at(world, 0))->grid;
    kilim_map *late = kilim_world_add_map(world, "late", &grid, (kilim_point){10 * SPAN, 0}, NULL);
    furnish(late);
    plant(world, "Roofs", 10 * SIDE, 0, 4);
    assert_int_equal(count_repainted(&s), 0);
    kilim_body body = {.position = {10 * SPAN - 50, 8}, .radius = 2, .velocity = {100, 0}};
    kilim_body_move(&body, collider, 1);
    assert_near(body.position.x, 10 * SPAN - 2, 0.1);

    assert_true(kilim_map_remove_member(late) && kilim_map_remove_member(kilim_map_member_at(world, 8)));
    assert_int_equal(count_repainted(&s), 0);
    assert_null(kilim_world_find_level(world, "late"));
    assert_true(kilim_layer_set_name(own, "Roofs", NULL));
    assert_non_null(kilim_layer_add_shape(own, KILIM_SHAPE_RECTANGLE, (kilim_rect){10 * SPAN + 30, 0, 9, 30}, NULL));
    body.velocity.x = 100;
    kilim_body_move(&body, collider, 1);
    assert_near(body.position.x, 10 * SPAN + 28, 0.1);

    assert_true(kilim_map_remove_member(kilim_map_member_at(world, 0)));
    assert_int_equal(count_in(&s, GROUND), 0);
    kilim_collider_destroy(collider);
    close_screen(&s);
    kilim_map_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hero_where_four_maps_meet_is_whole_and_goes_behind_trees_and_under_roofs),
        cmocka_unit_test(a_layer_can_be_behind_or_in_front_of_a_group_a_layer_or_all),
        cmocka_unit_test(any_view_of_a_world_is_a_crop_of_one_map_that_has_the_same),
        cmocka_unit_test(a_map_that_comes_or_goes_out_of_sight_repaints_nothing_and_has_its_solids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
