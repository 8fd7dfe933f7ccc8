/* The order of boxes, against a reference that finds the nearest one at each pixel. */
#include "support/built_land.h"
#include "support/frames.h"

#include <stdlib.h>

enum {
    SIDE = 12,
    MOST_BOXES = 40
};

/* In cells; a height of 1 is 32 pixels. Every number is a multiple of 1/8, so that corners fall on whole pixels. */
typedef struct box {
    double low[3], high[3];
} box;

typedef struct yard {
    kilim_map *map;
    kilim_layer *layer;
    box boxes[MOST_BOXES];
    kilim_sprite sprites[MOST_BOXES];
    int count;
} yard;

/* How far towards the viewer a pixel's line of sight leaves the box; -INFINITY where it misses. */
static double nearness(const box *b, double x, double y)
{
    const double start[] = {y / 32 + x / 64, y / 32 - x / 64, 0};
    double enter = -INFINITY, leave = INFINITY;
    for (int i = 0; i < 3; i++) {
        enter = fmax(enter, b->low[i] - start[i]);
        leave = fmin(leave, b->high[i] - start[i]);
    }
    return enter < leave ? leave : -INFINITY;
}

static kilim_area outline_of(const box *b)
{
    int left = (int)((b->low[0] - b->high[1]) * 32), top = (int)((b->low[0] + b->low[1]) * 16 - b->high[2] * 32);
    return (kilim_area){left, top, (int)((b->high[0] - b->low[1]) * 32) - left,
                        (int)((b->high[0] + b->high[1]) * 16 - b->low[2] * 32) - top};
}

static uint32_t paint_last_box(void *user, int x, int y)
{
    const yard *scene = user;
    const box *b = &scene->boxes[scene->count - 1];
    return isfinite(nearness(b, outline_of(b).x + x + 0.5, outline_of(b).y + y + 0.5)) ? PIXEL(scene->count, 0, 0) : 0;
}

static kilim_image *add_art(yard *scene, box b)
{
    scene->boxes[scene->count++] = b;
    return build_image(scene->map, outline_of(&b).width, outline_of(&b).height, paint_last_box, scene);
}

static void add_box(yard *scene, box b)
{
    double x = (b.low[0] + b.high[0]) / 2, y = (b.low[1] + b.high[1]) / 2;
    kilim_sprite_desc desc = {
        .image = add_art(scene, b),
        .position = point_along_axes(scene->map, x, y),
        .anchor = {(x - y) * 32 - outline_of(&b).x, (x + y) * 16 - b.low[2] * 32 - outline_of(&b).y},
        .elevation = b.low[2] * 32,
        .extent = {b.high[0] - b.low[0], b.high[1] - b.low[1], (b.high[2] - b.low[2]) * 32}};
    scene->sprites[scene->count - 1] = build_sprite(scene->layer, desc);
}

static void remove_last(yard *scene)
{
    assert_true(kilim_sprite_remove(scene->map, scene->sprites[--scene->count]));
}

static void open_yard(yard *scene)
{
    *scene = (yard){.map = build_map(land_desc(SIDE, SIDE))};
    scene->layer = build_layer(scene->map, KILIM_LAYER_TILES);
    kilim_layer_set_sorting(scene->layer, KILIM_SORT_BOXES);
}

static screen draw_yard(const yard *scene)
{
    screen s = open_screen(scene->map, (kilim_view_desc){.width = 440, .height = 340});
    kilim_view_scroll_to(s.view, SIDE * 32 - 220, -100);
    draw_screen(&s);
    return s;
}

static size_t count_wrong_pixels(const yard *scene)
{
    screen s = draw_yard(scene);
    size_t wrong = 0;
    for (int y = 0; y < s.frame.height; y++) {
        for (int x = 0; x < s.frame.width; x++) {
            uint32_t nearest = 0;
            double best = -INFINITY;
            for (int i = 0; i < scene->count; i++) {
                kilim_area outline = outline_of(&scene->boxes[i]);
                if (x - 220 < outline.x || x - 220 > outline.x + outline.width) continue;
                double near = nearness(&scene->boxes[i], x - 219.5, y - 99.5);
                if (near > best) nearest = PIXEL(i + 1, 0, 0);
                best = fmax(best, near);
            }
            wrong += *pixel_at(&s.frame, x, y) != nearest;
        }
    }
    assert_true(count_pixels(&s.frame, 0) < 440 * 340 - 1000);
    close_screen(&s);
    return wrong;
}

static bool intersects_any(const yard *scene, const box *b)
{
    for (int n = 0; n < scene->count; n++) {
        bool apart = false;
        for (int i = 0; i < 3; i++)
            apart |= b->high[i] <= scene->boxes[n].low[i] || scene->boxes[n].high[i] <= b->low[i];
        if (!apart) return true;
    }
    return false;
}

static bool hides(const box *front, const box *back)
{
    kilim_area area = outline_of(front);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            double behind = nearness(back, x + 0.5, y + 0.5);
            if (isfinite(behind) && nearness(front, x + 0.5, y + 0.5) > behind) return true;
        }
    }
    return false;
}

/* Keeps `covers` closed under "and what that hides". False, with no change, if the new box would close a cycle. */
static bool joins_without_cycle(const yard *scene, const box *b, uint64_t covers[MOST_BOXES])
{
    uint64_t behind = 0, in_front = 0, own = (uint64_t)1 << scene->count;
    for (int i = 0; i < scene->count; i++) {
        if (hides(b, &scene->boxes[i])) behind |= covers[i] | (uint64_t)1 << i;
        if (hides(&scene->boxes[i], b)) in_front |= (uint64_t)1 << i;
    }
    if (behind & in_front) return false;
    for (int i = 0; i < scene->count; i++)
        if ((covers[i] | (uint64_t)1 << i) & in_front) covers[i] |= behind | own;
    covers[scene->count] = behind;
    return true;
}

TEST(random_boxes_match_the_depth_reference)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        dice d = {seed};
        yard scene;
        open_yard(&scene);
        uint64_t covers[MOST_BOXES] = {0};
        while (scene.count < 30) {
            box b;
            int longest = dice_below(&d, 3);
            for (int i = 0; i < 3; i++) {
                b.low[i] = dice_below(&d, i == 2 ? 16 : 40) / 8.0;
                b.high[i] = b.low[i] + (1 + dice_below(&d, i == longest ? 28 : 8)) / 8.0;
            }
            if (!intersects_any(&scene, &b) && joins_without_cycle(&scene, &b, covers)) add_box(&scene, b);
        }
        size_t wrong = count_wrong_pixels(&scene);
        if (wrong) fail_msg("seed %d: %zu pixels", (int)seed, wrong);
        kilim_map_destroy(scene.map);
    }
}

TEST(a_lorry_drives_round_a_factory_of_four_by_two_cells)
{
    yard scene;
    open_yard(&scene);
    const kilim_image *art = add_art(&scene, (box){{2, 2, 0}, {6, 4, 1.5}});
    kilim_tileset_desc desc = {art, .tile_width = 192, .tile_height = 144, .tile_offset = {-96, 0}};
    assert_non_null(kilim_map_add_tileset(scene.map, &desc, NULL));
    build_tile_number(scene.map, 1, "kilim:extent_x", 4);
    build_tile_number(scene.map, 1, "kilim:extent_y", 2);
    build_fill(scene.layer, (kilim_area){5, 3, 1, 1}, 1);
    for (int step = 0; step < 4 * 10; step++) {
        double along = step % 10 / 2.0, side = step / 10 % 2;
        kilim_point at =
            step < 20 ? (kilim_point){1.5 + along, 1.5 + 2.5 * side} : (kilim_point){1.5 + 4.5 * side, 1.5 + along / 2};
        add_box(&scene, (box){{at.x, at.y, 0}, {at.x + 0.5, at.y + 0.5, 1}});
        assert_int_equal(count_wrong_pixels(&scene), 0);
        remove_last(&scene);
    }
    kilim_map_destroy(scene.map);
}

TEST(a_ship_passes_under_a_bridge)
{
    yard scene;
    open_yard(&scene);
    add_box(&scene, (box){{1, 3, 1}, {6, 4, 1.25}});
    add_box(&scene, (box){{2, 3, 0}, {2.5, 4, 1}});
    add_box(&scene, (box){{4.5, 3, 0}, {5, 4, 1}});
    for (int step = 0; step < 16; step++) {
        add_box(&scene, (box){{3, 0.5 + step / 4.0, 0}, {4, 2.5 + step / 4.0, 0.75}});
        assert_int_equal(count_wrong_pixels(&scene), 0);
        remove_last(&scene);
    }
    kilim_map_destroy(scene.map);
}

TEST(three_beams_in_a_cycle_look_the_same_whatever_else_moves)
{
    yard scene;
    open_yard(&scene);
    add_box(&scene, (box){{3, 4, 0.5}, {6, 5, 1.5}});
    add_box(&scene, (box){{4, 3, 1.5}, {5, 6, 2.5}});
    add_box(&scene, (box){{5, 3, 0}, {6, 4, 3}});
    const box *b = scene.boxes;
    assert_true(hides(&b[1], &b[0]) && hides(&b[2], &b[1]) && hides(&b[0], &b[2]));
    screen alone = draw_yard(&scene);
    kilim_image *ghost = build_plain_image(scene.map, 90, 90, 0);
    for (int step = 0; step < 12; step++) {
        kilim_sprite_desc desc = {ghost, .position = point_along_axes(scene.map, step / 2.0, 4), .anchor = {45, 90},
                                  .extent = {1, 1, 40}};
        kilim_sprite passer = build_sprite(scene.layer, desc);
        screen s = draw_yard(&scene);
        assert_int_equal(count_differences(&s.frame, &alone.frame, 0, 0), 0);
        close_screen(&s);
        assert_true(kilim_sprite_remove(scene.map, passer));
    }
    close_screen(&alone);
    kilim_map_destroy(scene.map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_boxes_match_the_depth_reference),
        cmocka_unit_test(a_lorry_drives_round_a_factory_of_four_by_two_cells),
        cmocka_unit_test(a_ship_passes_under_a_bridge),
        cmocka_unit_test(three_beams_in_a_cycle_look_the_same_whatever_else_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
