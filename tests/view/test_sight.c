/* Fog of war and fading roofs, as a view draws and picks them. */
#include "support/built_land.h"
#include "support/counting_allocator.h"
#include "support/jumble.h"
#include "view/view.h"

#define WHITE PIXEL(255, 255, 255)
#define BLACK PIXEL(0, 0, 0)

static const kilim_fog_options TINTED = {.unseen = {0, 0, 255, 255}, .remembered = {0, 255, 0, 255}};
static const uint32_t TINTS[] = {BLUE, GREEN, WHITE}; /* by kilim_fog_state */

static void see(kilim_fog *fog, uint64_t viewer, kilim_area area)
{
    kilim_coord cells[400];
    for (int i = 0; i < area.width * area.height; i++)
        cells[i] = (kilim_coord){area.x + i % area.width, area.y + i / area.width};
    assert_true(kilim_fog_set_viewer(fog, viewer, cells, (size_t)(area.width * area.height), NULL));
}

static screen open_fogged(kilim_map *map, kilim_view_desc desc, const kilim_fog_options *options)
{
    screen s = open_screen(map, desc);
    assert_true(kilim_view_set_background(s.view, (kilim_color){255, 255, 255, 255}));
    assert_true(kilim_view_set_fog(s.view, kilim_map_open_fog(map, "", NULL), options, NULL));
    return s;
}

static int difference(uint32_t a, uint32_t b)
{
    int most = 0;
    for (int shift = 0; shift < 32; shift += 8)
        most = kl_max(most, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return most;
}

static bool is_amid_its_like(const kilim_fog *fog, const kilim_grid *grid, kilim_coord cell)
{
    kilim_coord around[KILIM_NEIGHBORS_MAX];
    for (size_t i = kilim_grid_neighbors(grid, cell, true, around); i-- > 0;)
        if (kilim_fog_get_state(fog, around[i]) != kilim_fog_get_state(fog, cell)) return false;
    return true;
}

/* The picture is of the fog alone, so any join between cells would show. */
static void assert_fog_fits_cells(kilim_map *map, int rotation)
{
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    kilim_fog *fog = kilim_map_open_fog(map, "", NULL);
    assert_true(kilim_fog_set_remembered(fog, (kilim_area){15, 14, 8, 11}, true, NULL));
    see(fog, 1, (kilim_area){19, 17, 6, 7});
    screen s = open_fogged(map, (kilim_view_desc){.width = 420, .height = 320}, &TINTED);
    kilim_view_set_rotation(s.view, rotation);
    kilim_point middle = kilim_grid_cell_center(grid, (kilim_coord){20, 20});
    kilim_view_center_on(s.view, middle.x, middle.y);
    draw_screen(&s);
    int plain[3] = {0}, soft = 0;
    for (int y = 0; y < s.frame.height; y += 3) {
        for (int x = 1; x < s.frame.width; x += 3) {
            kilim_coord cell = kilim_view_cell_at(s.view, NULL, x, y);
            kilim_fog_state state = kilim_fog_get_state(fog, cell);
            uint32_t pixel = *pixel_at(&s.frame, x, y);
            bool is_inner = is_amid_its_like(fog, grid, cell);
            if (is_inner && pixel != TINTS[state]) fail_msg("at %d, %d: %08x", x, y, pixel);
            plain[state] += is_inner;
            soft += pixel != BLUE && pixel != GREEN && pixel != WHITE;
            assert_in_range(difference(pixel, *pixel_at(&s.frame, x - 1, y)), 0, 64);
        }
    }
    for (int i = 0; i < 3; i++) assert_in_range(plain[i], 20, 20000);
    assert_true(soft > 300);
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(fog_lies_on_its_cells_with_soft_edges_and_no_joins)
{
    for (int i = 0; i < SAMPLE_GRID_COUNT; i++) assert_fog_fits_cells(build_sample_map(i, 40, 40), 0);
}

TEST(it_follows_the_land_in_each_turn)
{
    dice d = {1};
    for (int rotation = 0; rotation < 360; rotation += 90) {
        kilim_map *map = build_map(land_desc(40, 40));
        build_random_land(map, &d, rotation / 3);
        assert_fog_fits_cells(map, rotation);
    }
}

TEST(an_unseen_cell_gives_nothing_away_and_the_maps_edge_is_not_dark)
{
    kilim_map *map = build_sample_map(0, 6, 6);
    see(kilim_map_open_fog(map, "", NULL), 0, (kilim_area){0, 0, 3, 6});
    screen s = open_fogged(map, (kilim_view_desc){.width = 192, .height = 192}, NULL);
    draw_screen(&s);
    assert_int_equal(*pixel_at(&s.frame, 0, 0), WHITE);
    assert_int_equal(*pixel_at(&s.frame, 70, 191), WHITE);
    assert_int_equal(*pixel_at(&s.frame, 98, 50), BLACK);
    see(kilim_map_open_fog(map, "", NULL), 0, (kilim_area){0});
    draw_screen(&s);
    assert_int_equal(*pixel_at(&s.frame, 0, 0), PIXEL(105, 105, 105));
    assert_true(kilim_fog_remove(kilim_map_open_fog(map, "", NULL)));
    draw_screen(&s);
    assert_int_equal(count_pixels(&s.frame, WHITE), 192 * 192);
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(a_minimap_has_a_pixel_for_each_cell)
{
    kilim_map *map = build_sample_map(0, 4000, 4000);
    kilim_fog *fog = kilim_map_open_fog(map, "", NULL);
    screen s = open_fogged(map, (kilim_view_desc){.width = 100, .height = 100, .keeps_frame = true}, &TINTED);
    kilim_view_set_zoom(s.view, 1 / 32.0);
    kilim_view_scroll_to(s.view, 0, 0);
    draw_screen(&s);
    see(fog, 0, (kilim_area){10, 10, 5, 4});
    see(fog, 0, (kilim_area){12, 10, 5, 4});
    draw_screen(&s);
    assert_int_equal(count_pixels(&s.frame, WHITE), 20);
    assert_int_equal(count_pixels(&s.frame, GREEN), 8);
    size_t count;
    const kilim_area *damage = kilim_view_get_damage(s.view, &count);
    assert_true(count == 1 && damage->width * damage->height < 600);
    close_screen(&s);
    kilim_map_destroy(map);
}

static kilim_pick_kind picked(const screen *s, int x, int y)
{
    kilim_pick pick;
    assert_true(kilim_view_pick(s->view, x, y, KILIM_PICK_CELL | KILIM_PICK_SPRITE, &pick, NULL));
    return pick.kind;
}

TEST(a_sprite_in_the_fog_is_neither_drawn_nor_picked_however_tall)
{
    kilim_map *map = build_sample_map(0, 30, 30);
    kilim_fog *fog = kilim_map_open_fog(map, "", NULL);
    kilim_sprite_desc giant = {build_plain_image(map, 8, 400, RED), .position = {80, 420}, .anchor = {4, 400}};
    build_sprite(build_layer(map, KILIM_LAYER_OBJECTS), giant);
    see(fog, 0, (kilim_area){0, 0, 5, 3});
    kilim_view_desc desc = {.width = 900, .height = 200, .keeps_frame = true};
    screen s = open_fogged(map, desc, &(kilim_fog_options){.hides_sprites = true}),
           other = open_fogged(map, desc, NULL);
    for (int step = 0; step < 3; step++) {
        see(fog, 1, (kilim_area){2, 13, step % 2, 1});
        draw_screen(&s);
        draw_screen(&other);
        assert_int_equal(*pixel_at(&s.frame, 80, 30), step % 2 ? RED : WHITE);
        assert_int_equal(picked(&s, 80, 30), step % 2 ? KILIM_PICK_SPRITE : 0);
        assert_int_equal(*pixel_at(&other.frame, 80, 30), RED);
    }
    close_screen(&s);
    close_screen(&other);
    kilim_map_destroy(map);
}

/* Roofs. */

static uint32_t pixel_of_cell(screen *s, int x, int y)
{
    draw_screen(s);
    return pixel_showing(s,
                         kilim_grid_cell_center(&kilim_map_get_info(s->view->camera.map)->grid, (kilim_coord){x, y}));
}

static void stand_at(const screen *s, const kilim_layer *roofs, int x, int y, double seconds)
{
    kilim_point point = kilim_grid_cell_center(&kilim_map_get_info(s->view->camera.map)->grid, (kilim_coord){x, y});
    assert_true(kilim_view_fade_roofs(s->view, &(kilim_roof_fade){roofs, point, 0, seconds}, 1, NULL));
}

static screen open_roofed(kilim_map *map)
{
    screen s = open_screen(map, (kilim_view_desc){.width = 500, .height = 400, .keeps_frame = true});
    kilim_point middle = kilim_grid_cell_center(&kilim_map_get_info(map)->grid, (kilim_coord){4, 4});
    kilim_view_center_on(s.view, middle.x, middle.y);
    kilim_view_set_background(s.view, (kilim_color){0, 0, 0, 255});
    return s;
}

TEST(only_the_roof_over_the_hero_fades_and_it_takes_its_time)
{
    for (int i = 0; i < SAMPLE_GRID_COUNT; i++) {
        kilim_map *map = build_sample_map(i, 10, 10);
        kilim_cell tile = build_cell_shape(map, RED);
        kilim_layer *roofs = build_layer(map, KILIM_LAYER_TILES);
        build_fill(roofs, (kilim_area){1, 2, 3, 4}, tile);
        build_fill(roofs, (kilim_area){6, 2, 2, 4}, tile);
        screen s = open_roofed(map), other = open_roofed(map);
        stand_at(&s, roofs, 2, 3, 1);
        uint32_t last = 256;
        for (int step = 0; step <= 8; step++) {
            kilim_view_set_time(s.view, step / 8.0);
            uint32_t red = pixel_of_cell(&s, 3, 5) & 255;
            assert_true(red < last && last - red < 50);
            assert_int_equal(pixel_of_cell(&s, 6, 3), RED);
            last = red;
        }
        assert_int_equal(last, 0);
        assert_int_equal(pixel_of_cell(&other, 3, 5), RED);

        stand_at(&s, roofs, 7, 3, 1); /* and back before it is half done */
        kilim_view_set_time(s.view, 1.4);
        uint32_t halfway = pixel_of_cell(&s, 3, 5);
        assert_in_range((halfway & 255) + (pixel_of_cell(&s, 6, 3) & 255), 252, 256);
        stand_at(&s, roofs, 2, 3, 1);
        assert_int_equal(pixel_of_cell(&s, 3, 5), halfway);
        kilim_view_set_time(s.view, 3);
        assert_int_equal(pixel_of_cell(&s, 6, 3), RED);
        assert_int_equal(s.view->sight.roofs.all.count, 1);
        close_screen(&s);
        close_screen(&other);
        kilim_map_destroy(map);
    }
}

TEST(a_roof_may_be_a_group_cross_a_seam_and_be_edited)
{
    kilim_map *map = build_sample_map(0, 10, 10);
    assert_true(kilim_map_set_wrap(map, true, false, NULL));
    kilim_cell tile = build_cell_shape(map, RED);
    kilim_layer *group = build_layer(map, KILIM_LAYER_GROUP), *parts[2];
    for (size_t i = 0; i < 2; i++)
        assert_true(kilim_layer_move(parts[i] = build_layer(map, KILIM_LAYER_TILES), group, i, NULL));
    build_fill(parts[0], (kilim_area){0, 2, 2, 2}, tile);
    build_fill(parts[1], (kilim_area){8, 3, 2, 1}, tile);
    build_fill(parts[1], (kilim_area){2, 4, 2, 1}, tile); /* it touches at a corner */
    screen s = open_roofed(map);
    stand_at(&s, group, 10, 2, 0);
    assert_true(pixel_of_cell(&s, 8, 3) == BLACK && pixel_of_cell(&s, 3, 4) == RED);
    assert_int_equal(picked(&s, 250 - 4 * 32, 200 - 2 * 32), 0);
    assert_int_equal(picked(&s, 250 - 32, 200), KILIM_PICK_CELL);
    build_fill(parts[0], (kilim_area){2, 3, 1, 1}, tile);
    build_fill(parts[1], (kilim_area){9, 3, 1, 1}, 0);
    assert_true(pixel_of_cell(&s, 8, 3) == RED && pixel_of_cell(&s, 3, 4) == BLACK);

    assert_refused(kilim_view_fade_roofs(s.view, &(kilim_roof_fade){group, {NAN, 0}, 0, 0}, 1, &error));
    assert_refused(kilim_view_fade_roofs(s.view, &(kilim_roof_fade){group, {0, 0}, 2, 0}, 1, &error));
    assert_refused(kilim_view_fade_roofs(s.view, &(kilim_roof_fade){build_layer(map, KILIM_LAYER_IMAGE), {0, 0}, 0, 0},
                                         1, &error));
    assert_int_equal(pixel_of_cell(&s, 3, 4), BLACK);
    assert_true(kilim_layer_move(parts[1], NULL, 0, NULL) && kilim_layer_remove(group));
    assert_int_equal(pixel_of_cell(&s, 3, 4), RED);
    close_screen(&s);
    kilim_map_destroy(map);
}

/* The invariants, with both on. */

typedef struct tour {
    jumble *j;
    kilim_fog *fog;
    kilim_sight *sight;
    kilim_fog_options options;
    kilim_roof_fade fades[2];
    kilim_view_info look;
} tour;

static void dress(const tour *t, kilim_view *view)
{
    kilim_view_set_rotation(view, t->look.rotation);
    kilim_view_set_zoom_xy(view, t->look.zoom.x, t->look.zoom.y);
    kilim_view_set_filter(view, t->look.filter);
    kilim_view_scroll_to(view, t->look.scroll.x, t->look.scroll.y);
    assert_true(kilim_view_set_fog(view, t->fog, &t->options, NULL) && kilim_view_fade_roofs(view, t->fades, 2, NULL));
}

static void aim(tour *t)
{
    dice *d = &t->j->dice;
    screen s = open_screen(t->j->map, (kilim_view_desc){.width = 330, .height = 230});
    kilim_view_set_rotation(s.view, 90 * dice_below(d, 4));
    kilim_view_set_zoom(s.view, zoom_for_jumble(t->j));
    kilim_view_set_filter(s.view, (kilim_filter)dice_below(d, 3));
    kilim_point point = point_in_jumble(t->j);
    kilim_view_center_on(s.view, point.x, point.y);
    t->look = *kilim_view_get_info(s.view);
    close_screen(&s);
}

static void go_on(tour *t, int step)
{
    jumble *j = t->j;
    dice *d = &j->dice;
    kilim_coord cell = {dice_below(d, JUMBLE_SIDE), dice_below(d, JUMBLE_SIDE)};
    const kilim_field_of_view *field = kilim_sight_find(t->sight, cell, dice_between(d, 0, step ? 4 : 9), NULL);
    assert_true(kilim_fog_set_viewer(t->fog, (uint64_t)dice_below(d, 3), field->cells, field->cell_count, NULL));
    int roll = dice_below(d, 16);
    if (roll == 0) aim(t);
    if (roll == 1) t->options.hides_sprites = !t->options.hides_sprites;
    if (roll == 2) t->options.remembered.r += 90;
    if (roll == 3) assert_true(kilim_fog_set_remembered(t->fog, (kilim_area){cell.y, cell.x, 9, 5}, step % 2, NULL));
    if (roll > 11) t->look.scroll.x += dice_between(d, -60, 60) / t->look.zoom.x;
    if (roll > 13) t->look.scroll.y += dice_between(d, -60, 60) / t->look.zoom.y;
    if (roll % 4 == 2) t->fades[step % 2].point = point_in_jumble(j);
    for (int count = dice_below(d, 3); count > 0; count--) change_jumble(j);
}

/* A plain redraw by a new view, which has no past, is the measure of those that keep all they can, and of a crop. */
static bool all_ways_agree(tour *t)
{
    dice *d = &t->j->dice;
    kilim_view_desc desc = {.width = 330, .height = 230};
    screen scrolled = open_screen(t->j->map, desc);
    screen kept =
        open_screen(t->j->map, (kilim_view_desc){.width = 330, .height = 230, .keeps_frame = true, .threads = 2});
    size_t wrong = 0;
    for (int step = 0; step < 8 && !wrong; step++) {
        go_on(t, step);
        desc.renderer = step == 7 ? KILIM_RENDERER_REFERENCE : KILIM_RENDERER_FASTEST;
        screen plain = open_screen(t->j->map, desc);
        screen part = open_screen(t->j->map, (kilim_view_desc){.width = 1 + dice_below(d, 90), .height = 50});
        screen *all[] = {&plain, &scrolled, &kept, &part};
        for (size_t i = 0; i < KL_COUNT(all); i++) dress(t, all[i]->view);
        int x = dice_below(d, 240), y = dice_below(d, 180);
        kilim_point corner = kl_camera_to_picture(&plain.view->camera, (kilim_point){x + 0.3, y - 0.3});
        kilim_view_scroll_to(part.view, corner.x, corner.y);
        for (size_t i = 0; i < KL_COUNT(all); i++) draw_screen(all[i]);
        wrong = count_differences(&scrolled.frame, &plain.frame, 0, 0) +
                count_differences(&kept.frame, &plain.frame, 0, 0) + count_differences(&part.frame, &plain.frame, x, y);
        close_screen(&plain);
        close_screen(&part);
    }
    close_screen(&scrolled);
    close_screen(&kept);
    return !wrong;
}

TEST(a_view_is_a_crop_fast_equals_plain_and_incremental_equals_whole_on_any_threads)
{
    const char *wanted = getenv("KILIM_SEEDS"); // NOLINT(concurrency-mt-unsafe): no thread has started
    for (uint64_t seed = 0; seed < (wanted ? strtoull(wanted, NULL, 10) : 1); seed++) {
        for (int kind = 0; kind < JUMBLE_KINDS; kind++) {
            jumble j;
            build_jumble(&j, kind, seed);
            if ((seed + (uint64_t)kind) % 2 && kind < SAMPLE_GRID_COUNT)
                assert_true(kilim_map_resize(j.map, JUMBLE_SIDE + 1, JUMBLE_SIDE + 1, (kilim_coord){0}, NULL) &&
                            kilim_map_set_wrap(j.map, kind % 3 != 0, kind % 3 != 1, NULL));
            build_tile_flag(j.map, j.tile_count, KILIM_OPAQUE_PROPERTY);
            tour t = {&j, kilim_map_open_fog(j.map, "", NULL), kilim_sight_create(j.map, NULL, NULL),
                      .options = {{9, 9, 30, 150}, {0, 0, 0, 70}, dice_below(&j.dice, 3) > 0}};
            t.fades[0] = (kilim_roof_fade){j.layers[dice_below(&j.dice, 2)], point_in_jumble(&j), 0.4, 0};
            t.fades[1] = (kilim_roof_fade){j.layers[2], point_in_jumble(&j), 0, 0};
            aim(&t);
            bool held = all_ways_agree(&t);
            kilim_sight_destroy(t.sight);
            kilim_map_destroy(j.map);
            if (!held) fail_msg("kind %d, seed %d", kind, (int)seed);
        }
    }
}

static bool walk_and_draw(const screen *s, kilim_fog *fog, const kilim_layer *roofs, int step, kilim_error *error)
{
    kilim_view_set_time(s->view, step / 10.0);
    kilim_view_scroll_to(s->view, step % 4 * 40, 0);
    return kilim_view_set_fog(s->view, fog, &(kilim_fog_options){{0, 0, 0, 99}, .hides_sprites = true}, error) &&
           kilim_fog_set_viewer(fog, 0, &(kilim_coord){step % 4, 2}, 1, error) &&
           kilim_view_fade_roofs(s->view, &(kilim_roof_fade){roofs, {100, 40}, 0.5, 0}, 1, error) &&
           kilim_view_draw(s->view, &s->frame, error);
}

TEST(any_allocation_may_fail_and_a_steady_frame_makes_none)
{
    allocation_counts counts = {0};
    kilim_map *map =
        build_map((kilim_map_desc){.grid = sample_grid(0, 20, 9), .allocator = counting_allocator(&counts)});
    kilim_cell tile = build_cell_shape(map, RED);
    kilim_layer *roofs = build_layer(map, KILIM_LAYER_TILES);
    build_fill(roofs, (kilim_area){2, 1, 4, 3}, tile);
    kilim_fog *fog = kilim_map_open_fog(map, "", NULL);
    kilim_view_desc desc = {.width = 200, .height = 100};
    screen expected = open_screen(map, desc);
    assert_true(walk_and_draw(&expected, fog, roofs, 0, NULL));
    for (size_t refused = 1; refused; refused++) {
        screen s = open_screen(map, desc);
        kilim_error error;
        counts.fail_at = counts.requests + refused;
        if (!walk_and_draw(&s, fog, roofs, 0, &error)) assert_int_equal(error.code, KILIM_ERROR_MEMORY);
        if (counts.requests < counts.fail_at) refused = SIZE_MAX;
        counts.fail_at = 0;
        assert_true(walk_and_draw(&s, fog, roofs, 0, NULL));
        assert_int_equal(count_differences(&s.frame, &expected.frame, 0, 0), 0);
        close_screen(&s);
    }
    size_t requests = 0;
    for (int step = 0; step < 70; step++) {
        if (step == 50) requests = counts.requests;
        assert_true(walk_and_draw(&expected, fog, roofs, step, NULL));
    }
    assert_int_equal(counts.requests, requests);
    close_screen(&expected);
    kilim_map_destroy(map);
    assert_int_equal(counts.live_blocks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fog_lies_on_its_cells_with_soft_edges_and_no_joins),
        cmocka_unit_test(it_follows_the_land_in_each_turn),
        cmocka_unit_test(an_unseen_cell_gives_nothing_away_and_the_maps_edge_is_not_dark),
        cmocka_unit_test(a_minimap_has_a_pixel_for_each_cell),
        cmocka_unit_test(a_sprite_in_the_fog_is_neither_drawn_nor_picked_however_tall),
        cmocka_unit_test(only_the_roof_over_the_hero_fades_and_it_takes_its_time),
        cmocka_unit_test(a_roof_may_be_a_group_cross_a_seam_and_be_edited),
        cmocka_unit_test(a_view_is_a_crop_fast_equals_plain_and_incremental_equals_whole_on_any_threads),
        cmocka_unit_test(any_allocation_may_fail_and_a_steady_frame_makes_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
