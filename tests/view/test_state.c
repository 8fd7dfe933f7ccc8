/* A picture depends on the map's state, and not on its past: after any series of calls, a view that has seen them all
 * shows what a new view shows of the map once it is saved and loaded again, and given the same sprites. */
#include "map/map.h"
#include "support/jumble.h"
#include "support/temp_folder.h"

enum {
    WIDTH = 220,
    HEIGHT = 160,
    STEPS = 14
};

static kilim_layer *any_layer(jumble *j)
{
    return j->layers[dice_below(&j->dice, JUMBLE_LAYERS)];
}

/* Leaves a layer with only plain tiles of the first tileset, or with none. */
static void overwrite_cells(jumble *j, kilim_layer *layer)
{
    if (kilim_layer_get_info(layer)->kind != KILIM_LAYER_TILES) return;
    build_fill(layer, (kilim_area){0, 0, JUMBLE_SIDE, JUMBLE_SIDE}, (kilim_cell)dice_below(&j->dice, 4));
}

static void pass_a_sprite_through(jumble *j, kilim_layer *layer)
{
    kilim_sprite_remove(j->map, build_sprite(layer, (kilim_sprite_desc){j->figure, .position = point_in_jumble(j)}));
}

/* Moves all sprites to the front layer, so that the others have had some and have none. */
static void gather_sprites(jumble *j)
{
    for (int i = 0; i < JUMBLE_SPRITES; i++)
        assert_true(kilim_sprite_set_layer(j->map, j->sprites[i], j->layers[JUMBLE_LAYERS - 1], NULL));
}

static void add_used_empty_layer(jumble *j)
{
    kilim_layer *layer = build_layer(j->map, dice_below(&j->dice, 2) ? KILIM_LAYER_TILES : KILIM_LAYER_OBJECTS);
    assert_true(kilim_layer_move(layer, NULL, (size_t)dice_below(&j->dice, 3), NULL));
    kilim_layer_set_sorting(layer, (kilim_sorting)dice_below(&j->dice, 3));
    pass_a_sprite_through(j, layer);
}

static void repaint_a_tile(jumble *j)
{
    const kilim_tile *tile = kilim_map_find_tile(j->map, (kilim_cell)(1 + dice_below(&j->dice, 4)));
    uint32_t dots[3 * 3] = {RED, GREEN, BLUE, RED, 0, BLUE, RED, GREEN, BLUE};
    kilim_pixels pixels = {dots, 3, 3, 3 * 4, KILIM_PIXELS_RGBA};
    assert_true(kilim_map_update_image(j->map, kl_unconst(tile->image), tile->source.x + 9, 5, &pixels, 0, NULL));
}

static void change(jumble *j)
{
    kilim_layer *layer = any_layer(j);
    switch (dice_below(&j->dice, 14)) {
    case 0:
    case 1: overwrite_cells(j, layer); break;
    case 2: pass_a_sprite_through(j, layer); break;
    case 3: gather_sprites(j); break;
    case 4: add_used_empty_layer(j); break;
    case 5: repaint_a_tile(j); break;
    case 6: kilim_layer_set_visible(layer, !kilim_layer_get_info(layer)->visible); break;
    case 7: kilim_layer_set_sorting(layer, (kilim_sorting)dice_below(&j->dice, 4)); break;
    case 8: kilim_layer_set_offset(layer, dice_below(&j->dice, 2) * 7, 0); break;
    default: change_jumble(j);
    }
}

static int by_age(const void *a, const void *b)
{
    uint64_t first = (*(const kl_sprite *const *)a)->actor.serial,
             second = (*(const kl_sprite *const *)b)->actor.serial;
    return (first > second) - (first < second);
}

static kilim_layer *same_layer(const kilim_map *map, const kilim_layer *layer)
{
    size_t index = 0;
    while (kilim_map_layer_at(layer->map, index) != layer) index++;
    return kilim_map_layer_at(map, index);
}

/* Sprites and drawers are not saved. `copy` has the loaded map. */
static void copy_the_unsaved(const jumble *j, jumble *copy)
{
    copy->figure = kl_unconst(kilim_layer_get_info(same_layer(copy->map, j->layers[JUMBLE_LAYERS - 1]))->image);
    const kilim_drawer *drawer = kl_map_find_drawer(j->map, "town");
    if (drawer)
        assert_true(kilim_map_set_drawer(copy->map, "town",
                                         &(kilim_drawer){drawer->draw, copy, drawer->rise, drawer->spread}, NULL));
    const kl_sprite *sprites[JUMBLE_SPRITES];
    size_t count = 0;
    for (size_t i = 0; i < j->map->sprites.count; i++)
        if (j->map->sprites.items[i]->layer) sprites[count++] = j->map->sprites.items[i];
    qsort(sprites, count, sizeof *sprites, by_age);
    for (size_t i = 0; i < count; i++) {
        kilim_sprite_desc desc = *kilim_sprite_get_desc(j->map, sprites[i]->id);
        desc.image = copy->figure;
        if (desc.tile) desc.tile = kilim_map_find_tile(copy->map, 2);
        kilim_sprite_set_color(copy->map, build_sprite(same_layer(copy->map, sprites[i]->layer), desc),
                               sprites[i]->color);
    }
}

static screen open_at(const kilim_map *map, kilim_view_desc desc, double zoom, kilim_point middle)
{
    screen s = open_screen(map, desc);
    kilim_view_set_zoom(s.view, zoom);
    kilim_view_scroll_to(s.view, middle.x - WIDTH / 2.0 / zoom, middle.y - HEIGHT / 2.0 / zoom);
    return s;
}

static size_t differences_after_a_series(int kind, uint64_t seed)
{
    static const double zooms[] = {1, 3, 1.37, 0.25, 0.04};
    jumble j;
    build_jumble(&j, kind, seed);
    kilim_view_desc desc = {WIDTH, HEIGHT, (kilim_filter)(seed % 3), .like_tmxrasterizer = seed % 4 == 3,
                            .keeps_frame = seed % 2};
    double zoom = zooms[seed % 5];
    kilim_point middle = point_in_jumble(&j);
    screen old = open_at(j.map, desc, zoom, middle);
    for (int step = 0; step < STEPS; step++) {
        draw_screen(&old);
        change(&j);
        /* Picking brings the plan up to date between two draws. */
        if (step % 3 == 0) assert_true(kilim_view_pick(old.view, 5, 5, KILIM_PICK_CELL, &(kilim_pick){0}, NULL));
        change(&j);
    }
    draw_screen(&old);

    temp_path folder = temp_folder_create(), path = temp_folder_path(&folder, seed % 2 ? "map.tmx" : "map.tmj");
    assert_true(kilim_map_save(j.map, path.text, NULL, NULL));
    jumble copy = j;
    assert_non_null(copy.map = kilim_map_load(path.text, NULL, NULL));
    temp_folder_remove(&folder);
    copy_the_unsaved(&j, &copy);
    screen fresh = open_at(copy.map, desc, zoom, middle);
    draw_screen(&fresh);
    size_t wrong = count_differences(&old.frame, &fresh.frame, 0, 0);
    close_screen(&old);
    close_screen(&fresh);
    kilim_map_destroy(copy.map);
    kilim_map_destroy(j.map);
    return wrong;
}

TEST(an_edited_map_looks_as_it_does_once_saved_and_loaded)
{
    const char *asked = getenv("KILIM_SEEDS");
    uint64_t seeds = asked ? strtoull(asked, NULL, 10) : 4;
    for (int kind = 0; kind < JUMBLE_KINDS; kind++)
        for (uint64_t seed = (uint64_t)kind * seeds; seed < (uint64_t)(kind + 1) * seeds; seed++)
            if (differences_after_a_series(kind, seed)) fail_msg("kind %d, seed %d", kind, (int)seed);
}

/* tmxrasterizer's rounding on such a map depends on the tilesets that its cells use. */
TEST(replacing_the_last_cell_of_a_tileset_moves_an_odd_isometric_layer)
{
    kilim_map *map = build_map((kilim_map_desc){.grid = {KILIM_ISOMETRIC, 16, 16, 33, .tile_height = 17}});
    kilim_cell plain = build_cell_shape(map, GREEN);
    kilim_cell shifted =
        build_tileset(map, (kilim_tileset_desc){build_plain_image(map, 33, 17, RED), .tile_offset = {14, 9}});
    kilim_layer *layer = build_layer(map, KILIM_LAYER_TILES);
    build_fill(layer, (kilim_area){2, 2, 9, 3}, plain);
    build_fill(layer, (kilim_area){15, 15, 1, 1}, shifted);
    kilim_view_desc desc = {.width = 500, .height = 200, .like_tmxrasterizer = true};
    screen old = open_screen(map, desc), fresh = open_screen(map, desc);
    draw_screen(&old);
    build_fill(layer, (kilim_area){15, 15, 1, 1}, plain);
    draw_screen(&fresh);
    assert_true(count_differences(&old.frame, &fresh.frame, 0, 0) > 0);
    draw_screen(&old);
    assert_int_equal(count_differences(&old.frame, &fresh.frame, 0, 0), 0);
    close_screen(&old);
    close_screen(&fresh);
    kilim_map_destroy(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edited_map_looks_as_it_does_once_saved_and_loaded),
        cmocka_unit_test(replacing_the_last_cell_of_a_tileset_moves_an_odd_isometric_layer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
