/* Saving loses nothing: random maps of every orientation, and with land, come back equal from every format. */
#include "support/built_land.h"
#include "support/built_maps.h"
#include "support/dice.h"
#include "support/same_map.h"
#include "support/saving.h"
#include "support/temp_folder.h"

#include <stdlib.h>

enum {
    ROUNDS = 4, /* for each grid */
    TILE_COUNT = 6,
    IMAGE_SIDE = 24
};

typedef struct maker {
    dice d;
    kilim_map *map;
    kilim_image *image;
} maker;

static bool flip_coin(maker *m)
{
    return dice_below(&m->d, 2);
}

static const char *random_text(maker *m)
{
    static const char *const texts[] = {
        "",          "plain",   " edges ",        "<a href=\"x\">&amp;</a>", "two\nlines",
        "\r\n\tmix", "]]> -->", "back\\slash/ '", "Två 地図 🗺",        "\n"};
    return texts[dice_below(&m->d, sizeof texts / sizeof *texts)];
}

/* Whole, short or with all the digits that a double has. */
static double random_number(maker *m, double bound)
{
    double number = dice_between(&m->d, -bound, bound);
    return flip_coin(m) ? number / 3 : flip_coin(m) ? round(number) : round(number * 10) / 10;
}

static kilim_color random_color(maker *m)
{
    uint8_t channels[4];
    for (int i = 0; i < 4; i++) channels[i] = (uint8_t)dice_below(&m->d, 256);
    return (kilim_color){channels[0], channels[1], channels[2], flip_coin(m) ? 255 : channels[3]};
}

static kilim_property random_property(maker *m)
{
    static const int64_t integers[] = {0, -7, INT64_MAX, INT64_MIN};
    static const double numbers[] = {3, 0.1, -1e-300, 1e300, 5e-324};
    kilim_property property = {.name = random_text(m)};
    property.type = (kilim_property_type)dice_below(&m->d, KILIM_PROPERTY_CLASS);
    property.text = property.type == KILIM_PROPERTY_FILE ? "/sounds/a b.ogg" : random_text(m);
    property.integer = integers[dice_below(&m->d, property.type == KILIM_PROPERTY_OBJECT ? 2 : 4)];
    property.number = numbers[dice_below(&m->d, 5)];
    property.color = random_color(m);
    return property;
}

static kilim_cell random_cell(maker *m)
{
    kilim_cell gid = 1 + (kilim_cell)dice_below(&m->d, TILE_COUNT);
    return gid | (kilim_cell)dice_below(&m->d, 16) << 28;
}

static void add_art(maker *m)
{
    kilim_color colors[IMAGE_SIDE * IMAGE_SIDE];
    for (int i = 0; i < IMAGE_SIDE * IMAGE_SIDE; i++) colors[i] = random_color(m);
    kilim_pixels pixels = {colors, IMAGE_SIDE, IMAGE_SIDE, IMAGE_SIDE * 4, KILIM_PIXELS_RGBA};
    m->image = kilim_map_add_image(m->map, &pixels, KILIM_ALPHA_STRAIGHT, NULL);
    kilim_tileset_desc desc = {.image = m->image, .tile_width = 6, .tile_height = 10, .margin = 1, .spacing = 2};
    desc.name = random_text(m);
    desc.tile_offset.y = dice_below(&m->d, 3) - 1;
    desc.object_alignment = (kilim_alignment)dice_below(&m->d, KILIM_ALIGN_BOTTOM_RIGHT + 1);
    desc.fit_to_grid = flip_coin(m);
    desc.preserve_aspect = flip_coin(m);
    assert_non_null(kilim_map_add_tileset(m->map, &desc, NULL));

    kilim_property property = random_property(m);
    const kilim_animation_frame frames[] = {{1, 100}, {4, 35}};
    const kilim_point points[] = {{0, 0}, {random_number(m, 9), 1}, {2, -0.25}};
    assert_true(kilim_map_set_tile_property(m->map, random_cell(m), &property, NULL));
    assert_true(kilim_map_set_tile_animation(m->map, random_cell(m), frames, 2, NULL));
    assert_true(kilim_map_add_tile_shape(m->map, random_cell(m), points, 3, NULL));
    assert_true(kilim_map_set_tile_class(m->map, random_cell(m), "Wall", NULL));
}

static void add_cells(maker *m, kilim_layer *layer)
{
    const kilim_map_info *info = kilim_map_get_info(m->map);
    int reach = flip_coin(m) ? 40 : 1 << 28;
    for (int i = dice_below(&m->d, info->infinite ? 12 : 300); i > 0; i--) {
        int x = info->infinite ? dice_below(&m->d, 2 * reach) - reach : dice_below(&m->d, info->grid.width);
        int y = info->infinite ? dice_below(&m->d, 2 * reach) - reach : dice_below(&m->d, info->grid.height);
        assert_true(kilim_layer_set_cell(layer, x, y, random_cell(m), NULL));
    }
}

static void add_objects(maker *m, kilim_layer *layer)
{
    kilim_layer_set_index_order(layer, flip_coin(m));
    for (int i = dice_below(&m->d, 6); i > 0; i--) {
        double x = random_number(m, 500), y = random_number(m, 1e9);
        kilim_area part = flip_coin(m) ? (kilim_area){0} : (kilim_area){i, 2, 5, 7};
        kilim_object *object = flip_coin(m) ? kilim_layer_add_scenery(layer, m->image, part, x, y, NULL)
                                            : kilim_layer_add_tile_object(layer, random_cell(m), x, y, NULL);
        kilim_property property = random_property(m);
        assert_true(kilim_object_set_property(object, &property, NULL));
        kilim_object_set_visible(object, flip_coin(m));
    }
}

static void add_layer(maker *m, kilim_layer_kind kind, kilim_layer *group)
{
    kilim_layer *layer = kilim_map_add_layer(m->map, kind, random_text(m), NULL);
    assert_true(kilim_layer_move(layer, group, (size_t)dice_below(&m->d, 3), NULL));
    if (flip_coin(m)) kilim_layer_set_offset(layer, random_number(m, 99), 0);
    if (flip_coin(m)) kilim_layer_set_parallax(layer, 1, random_number(m, 3));
    if (flip_coin(m)) kilim_layer_set_opacity(layer, random_number(m, 2));
    if (flip_coin(m)) kilim_layer_set_tint(layer, random_color(m));
    kilim_layer_set_blend(layer, (kilim_blend)dice_below(&m->d, KILIM_BLEND_EXCLUSION + 1));
    kilim_layer_set_filter(layer, (kilim_own_filter)(kilim_layer_get_info(layer)->id % 4));
    kilim_layer_set_sorting(layer, (kilim_sorting)dice_below(&m->d, KILIM_SORT_WITH_PREVIOUS + 1));
    kilim_layer_set_visible(layer, flip_coin(m));
    for (int i = dice_below(&m->d, 4); i > 0; i--) {
        kilim_property property = random_property(m);
        assert_true(kilim_layer_set_property(layer, &property, NULL));
    }
    if (kind == KILIM_LAYER_TILES) add_cells(m, layer);
    if (kind == KILIM_LAYER_OBJECTS) add_objects(m, layer);
    if (kind == KILIM_LAYER_IMAGE) kilim_layer_set_image(layer, flip_coin(m) ? m->image : NULL);
    if (kind == KILIM_LAYER_IMAGE) kilim_layer_set_repeat(layer, flip_coin(m), true);
    for (int i = kind == KILIM_LAYER_GROUP ? dice_below(&m->d, 4) : 0; i > 0; i--)
        add_layer(m, (kilim_layer_kind)dice_below(&m->d, 4), layer);
}

static void make_map(maker *m, kilim_map_desc desc)
{
    desc.grid.width = 1 + dice_below(&m->d, 40);
    desc.grid.height = 1 + dice_below(&m->d, 40);
    desc.grid.render_order = (kilim_render_order)dice_below(&m->d, 4);
    if (flip_coin(m)) desc.background = random_color(m);
    m->map = build_map(desc);
    add_art(m);
    kilim_property property = random_property(m);
    assert_true(kilim_map_set_property(m->map, &property, NULL));
    for (int kind = 0; kind <= KILIM_LAYER_GROUP; kind++) add_layer(m, (kilim_layer_kind)kind, NULL);
}

/* Consumes the map. Each copy is saved in its turn, so that what was built and what was loaded both go through. */
static void check_round_trips(maker *m)
{
    static const kilim_save_options encodings[] = {
        {.encoding = KILIM_ENCODING_CSV},
        {.encoding = KILIM_ENCODING_XML},
        {.encoding = KILIM_ENCODING_BASE64, .compression = KILIM_COMPRESSION_NONE},
        {.compression = KILIM_COMPRESSION_ZLIB},
        {.compression = KILIM_COMPRESSION_GZIP},
        {.compression = KILIM_COMPRESSION_ZSTD}};
    temp_path folder = temp_folder_create();
    saved_text again = {0};
    kilim_map *last = NULL;
    for (int i = dice_below(&m->d, 2), end = i + 2; i < end; i++) {
        const char *name = i % 2 ? "map.tmx" : "map.tmj";
        temp_path path = temp_folder_path(&folder, name);
        kilim_save_options options = with_warnings(&again, encodings[dice_below(&m->d, 6)]);
        kilim_error error;
        if (!kilim_map_save(last ? last : m->map, path.text, &options, &error)) fail_msg("%s", error.message);
        assert_string_equal(again.warnings, "");
        kilim_map_destroy(last);
        last = kilim_map_load(path.text, &(kilim_load_options){.project = ""}, &error);
        if (!last) fail_msg("%s", error.message);
        assert_int_equal(kilim_map_warning_count(last), 0);
        assert_same_map(m->map, last);

        char *text = temp_folder_read(&folder, name, NULL);
        assert_string_equal(save_text(&again, last, path.text, options), text);
        free(text);
    }
    assert_int_equal(temp_folder_count(&folder), 3); /* the two maps share one image */
    saved_text_clear(&again);
    kilim_map_destroy(last);
    kilim_map_destroy(m->map);
    temp_folder_remove(&folder);
}

TEST(maps_of_every_orientation_come_back_equal)
{
    maker m = {.d = {5}};
    for (int i = 0; i < SAMPLE_GRID_COUNT * ROUNDS; i++) {
        make_map(&m, (kilim_map_desc){.grid = sample_grid(i / ROUNDS, 1, 1), .infinite = i % 2});
        check_round_trips(&m);
    }
}

TEST(maps_with_land_come_back_equal)
{
    maker m = {.d = {6}};
    for (int i = 0; i < 3 * ROUNDS; i++) {
        make_map(&m, land_desc(1, 1));
        build_random_land(m.map, &m.d, dice_below(&m.d, 240));
        kilim_terrain_desc desc = {.level_height = 1 + dice_below(&m.d, 16)};
        desc.water_level = dice_below(&m.d, 256);
        desc.water_tile = (kilim_cell)dice_below(&m.d, TILE_COUNT + 1);
        desc.foundation_color = random_color(&m);
        assert_true(kilim_map_set_terrain(m.map, &desc, NULL));
        if (i % 2) assert_true(kilim_map_add_foundation(m.map, (kilim_area){0, 0, 1, 1}, NULL));
        check_round_trips(&m);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(maps_of_every_orientation_come_back_equal),
                                       cmocka_unit_test(maps_with_land_come_back_equal)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
