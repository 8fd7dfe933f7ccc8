#include "map/map.h"
#include "support/built_maps.h"
#include "support/counting_allocator.h"

#include <string.h>

static kilim_layer *add(kilim_map *map, kilim_layer_kind kind, const char *name)
{
    return kilim_map_add_layer(map, kind, name, NULL);
}

/* Each layer's one-letter name in drawing order, after a dot for each group around it. */
static void assert_order(const kilim_map *map, const char *expected)
{
    char order[32] = "";
    size_t length = 0;
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        for (const kilim_layer *group = layer->info.parent; group; group = group->info.parent) order[length++] = '.';
        order[length++] = layer->info.name[0];
    }
    assert_string_equal(order, expected);
}

TEST(a_bad_desc_is_refused)
{
    const kilim_grid grids[] = {
        {0},
        {.tile_width = 8, .tile_height = 8, .width = -1},
        {.tile_width = 8, .tile_height = 8, .orientation = (kilim_orientation)9},
        {.tile_width = 8, .tile_height = 8, .orientation = KILIM_OBLIQUE, .skew_x = 8, .skew_y = 8},
    };
    for (size_t i = 0; i < KL_COUNT(grids); i++)
        assert_refused(kilim_map_create(&(kilim_map_desc){.grid = grids[i]}, &error));
    assert_refused(kilim_map_create(NULL, &error));
}

TEST(layers_move_among_siblings_and_between_groups)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_layer *a = add(map, KILIM_LAYER_TILES, "a"), *g = add(map, KILIM_LAYER_GROUP, "g");
    kilim_layer *b = add(map, KILIM_LAYER_IMAGE, "b"), *h = add(map, KILIM_LAYER_GROUP, "h");
    assert_true(kilim_layer_move(a, NULL, 2, NULL));
    assert_order(map, "gbah");
    assert_true(kilim_layer_move(h, g, 0, NULL) && kilim_layer_move(a, h, SIZE_MAX, NULL));
    assert_true(kilim_layer_move(b, g, 0, NULL));
    assert_order(map, "g.b.h..a");
    assert_int_equal(kilim_layer_child_count(g), 2);
    assert_ptr_equal(kilim_layer_child_at(g, 1), h);
    assert_null(kilim_layer_child_at(g, 2));
    assert_refused(kilim_layer_move(g, h, 0, &error));
    assert_refused(kilim_layer_move(g, g, 0, &error));
    assert_refused(kilim_layer_move(a, b, 0, &error));
    assert_true(kilim_layer_move(a, NULL, 0, NULL) && kilim_layer_remove(b));
    assert_order(map, "ag.h");
    assert_int_equal(add(map, KILIM_LAYER_TILES, "c")->info.id, 5);

    kilim_map *other = build_sample_map(0, 4, 4);
    assert_refused(kilim_layer_move(a, build_layer(other, KILIM_LAYER_GROUP), 0, &error));
    kilim_map_destroy(other);
    kilim_map_destroy(map);
}

TEST(groups_nest_no_deeper_than_the_limit)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_layer *outermost = build_layer(map, KILIM_LAYER_GROUP);
    kilim_error error;
    int levels = 1;
    for (kilim_layer *group; levels < 1000; levels++, outermost = group) {
        group = build_layer(map, KILIM_LAYER_GROUP);
        if (!kilim_layer_move(outermost, group, 0, &error)) break;
    }
    assert_int_equal(levels, 256);
    assert_int_equal(error.code, KILIM_ERROR_LIMIT);
    kilim_map_destroy(map);
}

TEST(removing_a_group_releases_the_sprites_within)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_layer *group = build_layer(map, KILIM_LAYER_GROUP), *child = build_layer(map, KILIM_LAYER_OBJECTS);
    kilim_sprite_desc desc = {.image = build_blank_image(map, 2, 2)};
    assert_true(kilim_layer_move(child, group, 0, NULL));
    assert_non_null(kilim_layer_add_scenery(child, desc.image, (kilim_area){0}, 0, 0, NULL));
    kilim_sprite gone = kilim_layer_add_sprite(child, &desc, NULL);
    kilim_sprite kept = kilim_layer_add_sprite(build_layer(map, KILIM_LAYER_TILES), &desc, NULL);
    uint64_t revision = map->revision;
    assert_true(kilim_layer_remove(group));
    assert_true(map->revision > revision);
    assert_false(kilim_sprite_move_to(map, gone, 1, 1));
    assert_true(kilim_sprite_move_to(map, kept, 1, 1));
    kilim_map_destroy(map);
}

static bool set_everything(kilim_layer *picture, kilim_layer *objects, const kilim_image *image, int which)
{
    switch (which) {
    case 0: return kilim_layer_set_name(picture, "sky", NULL);
    case 1: return kilim_layer_set_offset(picture, 1, 2);
    case 2: return kilim_layer_set_parallax(picture, 0, 0.5);
    case 3: return kilim_layer_set_opacity(picture, -3);
    case 4: return kilim_layer_set_tint(picture, (kilim_color){1, 2, 3, 4});
    case 5: return kilim_layer_set_blend(picture, KILIM_BLEND_ADD);
    case 6: return kilim_layer_set_image(picture, image);
    case 7: return kilim_layer_set_repeat(picture, false, true);
    default: return kilim_layer_set_index_order(objects, true);
    }
}

TEST(setters_tell_the_views_only_of_a_change)
{
    kilim_map *map = build_sample_map(0, 4, 4);
    kilim_layer *picture = build_layer(map, KILIM_LAYER_IMAGE), *objects = build_layer(map, KILIM_LAYER_OBJECTS);
    const kilim_image *image = build_blank_image(map, 2, 2);
    for (int which = 0; which < 9; which++) {
        uint64_t revision = map->revision, changes = map->changes.count;
        assert_true(set_everything(picture, objects, image, which));
        assert_true(set_everything(picture, objects, image, which));
        assert_false(set_everything(NULL, NULL, image, which));
        assert_int_equal(map->revision, revision);
        assert_int_equal(map->changes.count, changes + 1);
    }
    assert_false(kilim_layer_set_offset(picture, NAN, 0) || kilim_layer_set_parallax(picture, 0, INFINITY));
    assert_false(kilim_layer_set_opacity(picture, NAN) || kilim_layer_set_blend(picture, (kilim_blend)99));
    assert_false(kilim_layer_set_image(objects, image) || kilim_layer_set_index_order(picture, true));

    const kilim_layer_info *info = kilim_layer_get_info(picture);
    assert_ptr_equal(kilim_map_find_layer(map, "sky"), picture);
    assert_true(info->offset.x == 1 && info->offset.y == 2 && info->parallax.x == 0 && info->parallax.y == 0.5);
    assert_true(info->opacity == 0 && info->tint.b == 3 && info->blend == KILIM_BLEND_ADD && info->image == image);
    assert_true(!info->repeat_x && info->repeat_y && objects->info.index_order);
    kilim_map_destroy(map);
}

TEST(a_million_empty_layers_cost_little)
{
    const size_t count = 1000000;
    allocation_counts counts = {0};
    kilim_map *map =
        build_map((kilim_map_desc){.grid = sample_grid(0, 16, 16), .allocator = counting_allocator(&counts)});
    for (size_t i = 0; i < count; i++) build_layer(map, KILIM_LAYER_TILES);
    assert_int_equal(kilim_map_layer_at(map, count - 1)->info.id, count);
    assert_in_range(counts.live_bytes, 0, 320 * count);
    assert_in_range(counts.requests, 0, count + 100);
    kilim_map_destroy(map);
}

static bool use_every_maker(kilim_map *map, kilim_error *error)
{
    uint32_t bytes[64] = {0};
    const kilim_image *image =
        kilim_map_add_image(map, &(kilim_pixels){.data = bytes, 8, 8, 32}, KILIM_ALPHA_STRAIGHT, error);
    kilim_tileset_desc sheet = {.image = image, .name = "sheet", .tile_width = 1, .tile_height = 1};
    if (!image || !kilim_map_add_tileset(map, &sheet, error)) return false;
    kilim_layer *layers[KILIM_LAYER_GROUP + 1];
    for (int kind = 0; kind <= KILIM_LAYER_GROUP; kind++) {
        layers[kind] = kilim_map_add_layer(map, (kilim_layer_kind)kind, "layer", error);
        if (!layers[kind]) return false;
    }
    /* A map that cannot keep its list of changes repaints everything instead, which is no failure. */
    map->changes.ring = kl_allocate(&map->store->allocator, KL_CHANGES_KEPT, sizeof *map->changes.ring);
    if (!map->changes.ring) return kl_fail_memory(error);

    char long_text[2000] = "";
    memset(long_text, 'x', sizeof long_text - 1);
    const kilim_property property = {.name = "text", .text = long_text};
    const kilim_point triangle[] = {{0, 0}, {1, 0}, {0, 1}};
    for (int i = 0; i < 5; i++)
        if (!kilim_layer_set_cell(layers[KILIM_LAYER_TILES], i * 16, 0, 1, error) ||
            !kilim_layer_add_scenery(layers[KILIM_LAYER_OBJECTS], image, (kilim_area){i, 0, 1, 1}, 0, 0, error))
            return false;
    return kilim_layer_add_tile_object(layers[KILIM_LAYER_OBJECTS], 1, 0, 0, error) &&
           kilim_layer_move(layers[KILIM_LAYER_TILES], layers[KILIM_LAYER_GROUP], 0, error) &&
           kilim_map_set_tile_property(map, 1, &property, error) && kilim_map_set_property(map, &property, error) &&
           kilim_map_set_tile_animation(map, 1, &(kilim_animation_frame){2, 100}, 1, error) &&
           kilim_map_add_tile_shape(map, 1, triangle, 3, error);
}

static bool build_everything(const kilim_allocator *allocator, void *context, kilim_error *error)
{
    (void)context;
    kilim_map *map = kilim_map_create(&(kilim_map_desc){.grid = sample_grid(0, 99, 9), .allocator = *allocator}, error);
    bool built = map && use_every_maker(map, error);
    kilim_map_destroy(map);
    return built;
}

TEST(building_survives_any_failed_allocation)
{
    assert_true(fail_each_allocation(build_everything, NULL) > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_desc_is_refused),
        cmocka_unit_test(layers_move_among_siblings_and_between_groups),
        cmocka_unit_test(groups_nest_no_deeper_than_the_limit),
        cmocka_unit_test(removing_a_group_releases_the_sprites_within),
        cmocka_unit_test(setters_tell_the_views_only_of_a_change),
        cmocka_unit_test(a_million_empty_layers_cost_little),
        cmocka_unit_test(building_survives_any_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
