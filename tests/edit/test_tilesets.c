/* Editing tilesets through a history, and saving them in files of their own. */
#include "support/counting_allocator.h"
#include "support/dice.h"
#include "support/same_map.h"
#include "support/saving.h"
#include "support/temp_folder.h"

#include <stdio.h>
#include <string.h>

static const char TILESET[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n"
    "<tileset version=\"1.10\" tiledversion=\"1.11.0\" name=\"set\" tilewidth=\"4\" tileheight=\"4\" tilecount=\"4\" "
    "columns=\"2\" mine=\"yes\">\r\n"
    " <editorsettings>\r\n  <export target=\"out/set.lua\" format=\"lua\"/>\r\n </editorsettings>\r\n"
    " <image source=\"sheet.png\" width=\"8\" height=\"8\"/>\r\n"
    " <tile id=\"2\" type=\"crate\">\r\n"
    "  <properties>\r\n   <property name=\"weight\" type=\"int\" value=\"5\"/>\r\n  </properties>\r\n"
    "  <objectgroup draworder=\"index\" id=\"2\">\r\n"
    "   <object id=\"1\" name=\"lid\" x=\"0\" y=\"0\" width=\"4\" height=\"1\"/>\r\n"
    "   <object id=\"2\" x=\"1\" y=\"1\" width=\"2\" height=\"2\">\r\n    <ellipse/>\r\n   </object>\r\n"
    "  </objectgroup>\r\n"
    "  <animation>\r\n   <frame tileid=\"3\" duration=\"50\"/>\r\n  </animation>\r\n"
    " </tile>\r\n"
    "</tileset>\r\n";

/* Its tilesets are the one above, from 1, and one of its own, from 5. Each has a sheet of 2x2 tiles. */
static const char MAP[] =
    "<map orientation='orthogonal' width='4' height='1' tilewidth='4' tileheight='4'>"
    "<tileset firstgid='1' source='set.tsx'/>"
    "<tileset firstgid='5' name='own' tilewidth='4' tileheight='4'><image source='own.png' width='8' height='8'/>"
    "<tile id='2' type='bush'><animation><frame tileid='3' duration='50'/></animation></tile></tileset>"
    "<layer id='1' name='ground' width='4' height='1'><data encoding='csv'>1,3,5,2147483655</data></layer>"
    "<objectgroup id='2' name='things'><object id='1' gid='3' x='0' y='4' width='4' height='4'/>"
    "<object id='2' gid='7' x='4' y='4' width='4' height='4'/></objectgroup></map>";

static const kilim_property SOLID = {"solid", .type = KILIM_PROPERTY_BOOL, .integer = true};
static const kilim_point RAMP[] = {{0, 4}, {4, 0}, {4, 4}};

static temp_path folder;
static allocation_counts counts;
static kilim_map *map;
static kilim_history *history;
static kilim_error error;

#define PATH(name) (temp_folder_path(&folder, name).text)

static void write_sheet(const char *name, int width, int height, uint8_t shade)
{
    uint8_t bytes[16 * 16 * 4];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = i % 4 == 3 ? 255 : shade;
    kilim_pixels pixels = {bytes, width, height, width * 4, KILIM_PIXELS_RGBA};
    assert_true(kilim_pixels_save_png(&pixels, PATH(name), NULL));
}

static void close_map(void)
{
    kilim_history_destroy(history);
    kilim_map_destroy(map);
    assert_int_equal(counts.live_blocks, 0);
}

static void open_map(void)
{
    counts = (allocation_counts){0};
    map = kilim_map_load(PATH("map.tmx"), &(kilim_load_options){.allocator = counting_allocator(&counts)}, NULL);
    assert_non_null(history = kilim_history_create(map, NULL));
}

static int set_up(void **state)
{
    (void)state;
    folder = temp_folder_create();
    write_sheet("sheet.png", 8, 8, 10);
    write_sheet("own.png", 8, 8, 20);
    temp_folder_write(&folder, "set.tsx", TILESET);
    temp_folder_write(&folder, "map.tmx", MAP);
    open_map();
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    close_map();
    temp_folder_remove(&folder);
    return 0;
}

static const kilim_tileset *tileset(size_t index)
{
    return kilim_map_tileset_at(map, index);
}

static const kilim_image *sheet_of(size_t index)
{
    return kilim_tileset_get_info(tileset(index))->image;
}

static kilim_cell cell_at(int x)
{
    return kilim_layer_get_cell(kilim_map_layer_at(map, 0), x, 0);
}

static const kilim_object_info *object(int id)
{
    return kilim_object_get_info(kilim_map_find_object_by_id(map, id));
}

static bool mark_solid(kilim_cell tile)
{
    return kilim_edit_set_property(history, (kilim_property_owner){.tile = tile}, &SOLID, &error);
}

static void assert_file(const char *name, const char *part, bool is_there)
{
    char *text = temp_folder_read(&folder, name, NULL);
    check_holds(text, part, is_there, __FILE__, __LINE__);
    free(text);
}

static void assert_same_when_saved(void)
{
    if (kilim_tileset_is_unsaved(tileset(0)))
        assert_true(kilim_map_save_tileset(map, tileset(0), PATH("set.tsx"), NULL, NULL));
    assert_true(kilim_map_save(map, PATH("saved.tmx"), NULL, NULL));
    kilim_map *loaded = kilim_map_load(PATH("saved.tmx"), NULL, NULL);
    assert_same_map(map, loaded);
    kilim_map_destroy(loaded);
}

TEST(an_untouched_tileset_saves_as_the_same_bytes_and_loses_nothing_by_way_of_json)
{
    assert_true(kilim_map_save_tileset(map, tileset(0), PATH("set.tsx"), NULL, NULL));
    assert_file("set.tsx", TILESET, true);
    temp_folder_write(&folder, "sub/set.tsj", "");
    assert_true(kilim_map_save_tileset(map, tileset(0), PATH("sub/set.tsj"), NULL, NULL));
    assert_file("sub/set.tsj", "..\\/out\\/set.lua", true);
    assert_non_null(kilim_edit_replace_tileset(history, tileset(0), PATH("sub/set.tsj"), NULL, 0, NULL));
    assert_true(kilim_map_save_tileset(map, tileset(0), PATH("again.tsx"), NULL, NULL));
    assert_file("again.tsx", "<export target=\"out/set.lua\" format=\"lua\"/>", true);
    assert_file("again.tsx", "mine=\"yes\"", true);
    assert_same_when_saved();
}

TEST(a_tileset_is_unsaved_exactly_while_it_differs_from_its_file)
{
    assert_true(mark_solid(3) && mark_solid(5));
    assert_true(kilim_properties_get_bool(object(1)->properties, "solid", false));
    assert_true(kilim_tileset_is_unsaved(tileset(0)));
    assert_false(kilim_tileset_is_unsaved(tileset(1)));
    assert_true(kilim_history_undo(history, NULL) && kilim_history_undo(history, NULL));
    assert_false(kilim_tileset_is_unsaved(tileset(0)));

    assert_true(kilim_history_redo(history, NULL));
    assert_true(kilim_map_save_tileset(map, tileset(0), PATH("copy.tsx"), NULL, NULL));
    assert_true(kilim_tileset_is_unsaved(tileset(0)));
    assert_same_when_saved();
    assert_file("saved.tmx", "source=\"set.tsx\"", true);
    assert_file("set.tsx", "solid", true);
    assert_true(kilim_history_undo(history, NULL));
    assert_true(kilim_tileset_is_unsaved(tileset(0)));
    assert_true(kilim_history_redo(history, NULL));
    assert_false(kilim_tileset_is_unsaved(tileset(0)));

    assert_true(mark_solid(1) && kilim_map_set_tile_class(map, 2, "direct", NULL) && kilim_history_undo(history, NULL));
    assert_true(kilim_tileset_is_unsaved(tileset(0)));
}

TEST(a_tileset_replaces_no_file_of_the_map_but_its_own)
{
    const kilim_save_options as_xml = {.format = KILIM_FORMAT_TMX};
    static const char *const names[] = {"map.tmx", "sheet.png", "set.tsx"};
    for (size_t i = 0; i < 3; i++) {
        assert_false(kilim_map_save_tileset(map, tileset(1), PATH(names[i]), &as_xml, &error));
        assert_holds(error.message, "which the map is read from");
        assert_int_equal(kilim_map_save_tileset(map, tileset(0), PATH(names[i]), &as_xml, NULL), i == 2);
    }
    assert_null(kilim_edit_replace_tileset(history, tileset(0), PATH("map.tmx"), TILESET, strlen(TILESET), NULL));
    assert_false(kilim_map_save(map, PATH("set.tsx"), &as_xml, NULL));
    assert_file("map.tmx", "<map ", true);
}

TEST(removing_a_shape_keeps_the_others_as_they_are)
{
    assert_true(kilim_edit_add_tile_shape(history, 3, RAMP, 3, NULL));
    assert_true(kilim_edit_remove_tile_shape(history, 3, 1, NULL));
    assert_false(kilim_edit_remove_tile_shape(history, 3, 2, NULL));
    assert_false(kilim_edit_add_tile_shape(history, 3, RAMP, 2, NULL));
    assert_same_when_saved();
    assert_file("set.tsx", "<object id=\"1\" name=\"lid\" x=\"0\" y=\"0\" width=\"4\" height=\"1\"/>", true);
    assert_file("set.tsx", "points=\"0,4 4,0 4,4\"", true);
    assert_file("set.tsx", "ellipse", false);
    while (kilim_history_undo(history, NULL)) continue;
    assert_same_when_saved();
    assert_file("set.tsx", TILESET, true);
}

TEST(new_wang_sets_paint_and_bad_ones_are_refused)
{
    kilim_wang_color color = {"grass", .color = {0, 255, 0, 255}, .tile_id = -1, .probability = 1};
    kilim_wang_tile tile = {1, {0, 1, 0, 1, 0, 1, 0, 1}};
    kilim_wang_set set = {"ground", .tile_id = -1, .colors = &color, .color_count = 1, .tiles = &tile, .tile_count = 1};
    assert_true(kilim_edit_set_wang_sets(history, tileset(0), &set, 1, NULL));
    uint64_t before = kilim_history_get_state(history);
    assert_true(kilim_edit_set_wang_sets(history, tileset(0), &set, 1, NULL));
    tile.colors[1] = 2;
    assert_false(kilim_edit_set_wang_sets(history, tileset(0), &set, 1, &error));
    assert_holds(error.message, "has no colour 2");
    assert_int_equal(kilim_history_get_state(history), before);

    kilim_wang_brush brush = {tileset(0), kilim_tileset_wang_set_at(tileset(0), 0), 1};
    assert_true(kilim_edit_paint_wang(history, kilim_map_layer_at(map, 0), (kilim_coord){0}, 255, &brush, NULL));
    assert_int_equal(cell_at(0), 2);
    assert_same_when_saved();
}

TEST(an_image_of_the_same_size_is_reloaded_in_place)
{
    write_sheet("sheet.png", 8, 8, 99);
    assert_ptr_equal(kilim_map_reload_image(map, sheet_of(0), NULL), sheet_of(0));
    assert_int_equal(*(const uint8_t *)kilim_image_get_info(sheet_of(0))->pixels, 99);
    assert_false(kilim_tileset_is_unsaved(tileset(0)));
    temp_folder_write(&folder, "sheet.png", "half written");
    assert_null(kilim_map_reload_image(map, sheet_of(0), NULL));
    assert_int_equal(*(const uint8_t *)kilim_image_get_info(sheet_of(0))->pixels, 99);
}

static bool resize_sheet(size_t index, int width, int height)
{
    write_sheet(index ? "own.png" : "sheet.png", width, height, 30);
    const kilim_image *image = kilim_map_reload_image(map, sheet_of(index), &error);
    return image && kilim_edit_set_tileset_image(history, tileset(index), image, &error);
}

TEST(a_taller_sheet_moves_later_tilesets_up_and_earlier_steps_still_undo)
{
    assert_true(kilim_edit_set_cell(history, kilim_map_layer_at(map, 0), (kilim_coord){2, 0}, 6, NULL));
    assert_true(resize_sheet(0, 8, 12));
    assert_int_equal(kilim_tileset_tile_count(tileset(0)), 6);
    assert_int_equal(cell_at(2), 8);
    assert_int_equal(cell_at(3), KILIM_CELL_FLIP_X | 9);
    assert_ptr_equal(object(1)->tile, kilim_map_find_tile(map, 3));
    assert_int_equal(kilim_properties_get_int(object(1)->properties, "weight", 0), 5);
    assert_false(kilim_tileset_is_unsaved(tileset(0)));
    assert_int_equal(kilim_map_warning_count(map), 0);
    assert_same_when_saved();
    assert_true(kilim_history_undo(history, NULL) && kilim_history_undo(history, NULL));
    assert_int_equal(cell_at(2), 5);
    assert_int_equal(kilim_object_get_cell(kilim_map_find_object_by_id(map, 2)), 7);
}

TEST(a_wider_sheet_keeps_tiles_in_their_places_unless_other_maps_may_use_it)
{
    assert_true(resize_sheet(1, 12, 8));
    assert_int_equal(cell_at(3), KILIM_CELL_FLIP_X | 8);
    const kilim_tile *bush = kilim_map_find_tile(map, 8);
    assert_ptr_equal(object(2)->tile, bush);
    assert_true(bush->source.x == 0 && bush->source.y == 4 && bush->frames[0].tile_id == 4);
    assert_string_equal(bush->class_name, "bush");
    assert_int_equal(kilim_map_warning_count(map), 0);
    assert_same_when_saved();
    assert_true(kilim_history_undo(history, NULL));
    assert_int_equal(cell_at(3), KILIM_CELL_FLIP_X | 7);

    assert_true(resize_sheet(0, 12, 8));
    assert_int_equal(cell_at(1), 3);
    assert_holds(kilim_map_warning_at(map, 0)->message, "was saved with 2 columns");
}

TEST(a_missing_file_and_a_missing_sheet_are_relinked)
{
    close_map();
    temp_path moved_tileset = temp_folder_path(&folder, "moved.tsx"),
              moved_sheet = temp_folder_path(&folder, "moved.png");
    assert_int_equal(rename(PATH("set.tsx"), moved_tileset.text) | rename(PATH("own.png"), moved_sheet.text), 0);
    open_map();
    assert_holds(kilim_tileset_find_missing_file(tileset(0)), "set.tsx");
    assert_holds(kilim_tileset_find_missing_file(tileset(1)), "own.png");
    assert_false(kilim_map_save_tileset(map, tileset(0), PATH("set.tsx"), NULL, NULL));

    assert_non_null(kilim_edit_replace_tileset(history, tileset(0), moved_tileset.text, NULL, 0, NULL));
    assert_non_null(
        kilim_edit_set_tileset_image(history, tileset(1), kilim_map_load_image(map, moved_sheet.text, NULL), NULL));
    assert_true(!kilim_tileset_find_missing_file(tileset(0)) && !kilim_tileset_find_missing_file(tileset(1)));
    assert_string_equal(object(1)->class_name, "crate");
    assert_same_when_saved();
    while (kilim_history_undo(history, NULL)) continue;
    assert_null(object(1)->tile);
    assert_same_when_saved();
    assert_file("saved.tmx", "own.png", true);
}

TEST(a_tileset_is_removed_once_nothing_shows_it)
{
    const kilim_tileset *first = tileset(0);
    assert_false(kilim_edit_remove_tileset(history, first, &error));
    assert_holds(error.message, "layer \"ground\" still shows");
    assert_true(kilim_edit_erase(history, kilim_map_layer_at(map, 0), (kilim_area){0, 0, 2, 1}, NULL));
    assert_true(kilim_edit_remove_object(history, kilim_map_find_object_by_id(map, 1), NULL));
    assert_true(kilim_edit_remove_tileset(history, first, NULL));
    assert_int_equal(kilim_tileset_get_info(tileset(0))->first_gid, 5);
    while (kilim_history_undo(history, NULL)) continue;
    assert_ptr_equal(tileset(0), first);
    assert_int_equal(cell_at(1), 3);
}

TEST(a_copied_group_has_all_that_its_original_has)
{
    kilim_layer *group = kilim_edit_add_layer(history, KILIM_LAYER_GROUP, "all", NULL, SIZE_MAX, NULL);
    for (int i = 0; i < 2; i++)
        assert_true(kilim_edit_move_layer(history, kilim_map_layer_at(map, 0), group, SIZE_MAX, NULL));
    assert_true(kilim_edit_set_property(history, (kilim_property_owner){.layer = group}, &SOLID, NULL));
    kilim_layer *copy = kilim_edit_copy_layer(history, group, NULL);
    assert_ptr_equal(kilim_map_layer_at(map, 1), copy);
    assert_true(kilim_properties_get_bool(kilim_layer_get_info(copy)->properties, "solid", false));
    assert_int_equal(kilim_layer_get_cell(kilim_layer_child_at(copy, 0), 3, 0), KILIM_CELL_FLIP_X | 7);
    assert_ptr_equal(object(4)->layer, kilim_layer_child_at(copy, 1));
    assert_int_equal(kilim_layer_get_info(kilim_layer_child_at(copy, 1))->id, 6);
    assert_same_when_saved();
    assert_true(kilim_history_undo(history, NULL));
    assert_int_equal(kilim_map_layer_count(map), 1);
}

enum {
    EDIT_KINDS = 10
};

static bool edit(int kind, size_t index, uint32_t id)
{
    kilim_cell tile = kilim_tileset_get_info(tileset(index))->first_gid + id;
    kilim_wang_color color = {"sand", .color = {9, 9, 9, 255}, .tile_id = (int)id, .probability = 1};
    kilim_wang_tile corner = {id, {0, 1}};
    kilim_wang_set set = {"set", .tile_id = -1, .colors = &color, .color_count = 1, .tiles = &corner, .tile_count = 1};
    switch (kind) {
    case 0: return mark_solid(tile);
    case 1: return kilim_edit_set_tile_class(history, tile, id == 2 ? "crate" : "stone", &error);
    case 2: return kilim_edit_set_tile_animation(history, tile, &(kilim_animation_frame){1, 80}, id % 2, &error);
    case 3: return kilim_edit_add_tile_shape(history, tile, RAMP, 3, &error);
    case 4: return !kilim_map_find_tile(map, tile)->collision || kilim_edit_remove_tile_shape(history, tile, 0, &error);
    case 5: return kilim_edit_set_tile_probability(history, tile, id / 2.0, &error);
    case 6: return kilim_edit_set_wang_sets(history, tileset(index), &set, id > 0, &error);
    case 7: return resize_sheet(index, index ? 8 + 4 * (int)(id % 2) : 8, 8 + 4 * (int)(id / 2));
    case 8: return kilim_edit_copy_layer(history, kilim_map_layer_at(map, id % 2), &error) != NULL;
    default:
        return kilim_edit_replace_tileset(history, tileset(0), PATH("set.tsx"), TILESET, strlen(TILESET), &error) !=
               NULL;
    }
}

TEST(random_edits_undo_and_redo_to_the_same_text)
{
    enum {
        STEPS = 40
    };
    for (uint32_t seed = 1; seed <= 8; seed++) {
        dice random = {seed};
        saved_text texts[STEPS + 1] = {0}, now = {0};
        uint64_t states[STEPS + 1] = {kilim_history_get_state(history)};
        save_text(&texts[0], map, PATH("map.tmx"), (kilim_save_options){0});
        for (int i = 1; i <= STEPS; i++) {
            assert_true(edit(dice_below(&random, EDIT_KINDS), (size_t)dice_below(&random, 2),
                             (uint32_t)dice_below(&random, 4)));
            states[i] = kilim_history_get_state(history);
            save_text(&texts[i], map, PATH("map.tmx"), (kilim_save_options){0});
        }
        for (int i = 1 - STEPS; i <= STEPS; i++) { /* back to the start, and forth again */
            if (states[abs(i)] != kilim_history_get_state(history))
                assert_true((i <= 0 ? kilim_history_undo : kilim_history_redo)(history, NULL));
            assert_string_equal(save_text(&now, map, PATH("map.tmx"), (kilim_save_options){0}), texts[abs(i)].text);
        }
        for (int i = 0; i <= STEPS; i++) saved_text_clear(&texts[i]);
        saved_text_clear(&now);
        close_map();
        write_sheet("sheet.png", 8, 8, 10);
        write_sheet("own.png", 8, 8, 20);
        open_map();
    }
}

TEST(an_edit_without_memory_changes_nothing)
{
    saved_text before = {0}, after = {0};
    size_t refusals = 0;
    for (int kind = 0; kind < EDIT_KINDS; kind++) {
        save_text(&before, map, PATH("map.tmx"), (kilim_save_options){0});
        for (size_t n = 1;; n++, refusals++) {
            counts.fail_at = counts.requests + n;
            bool done = edit(kind, 0, kind == 2 || kind == 5 ? 3 : 2);
            counts.fail_at = 0;
            if (done) break;
            assert_int_equal(error.code, KILIM_ERROR_MEMORY);
            assert_string_equal(save_text(&after, map, PATH("map.tmx"), (kilim_save_options){0}), before.text);
        }
    }
    assert_true(refusals > 50);
    report_refusals(refusals);
    saved_text_clear(&before);
    saved_text_clear(&after);
}

int main(void)
{
#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        CASE(an_untouched_tileset_saves_as_the_same_bytes_and_loses_nothing_by_way_of_json),
        CASE(a_tileset_is_unsaved_exactly_while_it_differs_from_its_file),
        CASE(a_tileset_replaces_no_file_of_the_map_but_its_own),
        CASE(removing_a_shape_keeps_the_others_as_they_are),
        CASE(new_wang_sets_paint_and_bad_ones_are_refused),
        CASE(an_image_of_the_same_size_is_reloaded_in_place),
        CASE(a_taller_sheet_moves_later_tilesets_up_and_earlier_steps_still_undo),
        CASE(a_wider_sheet_keeps_tiles_in_their_places_unless_other_maps_may_use_it),
        CASE(a_missing_file_and_a_missing_sheet_are_relinked),
        CASE(a_tileset_is_removed_once_nothing_shows_it),
        CASE(a_copied_group_has_all_that_its_original_has),
        CASE(random_edits_undo_and_redo_to_the_same_text),
        CASE(an_edit_without_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
