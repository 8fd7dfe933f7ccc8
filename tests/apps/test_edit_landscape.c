/* The editor's land, lakes, buildings and lights, with no window. */
#include "support/check.h"

#include "apps/edit_session.h"
#include "edit/document/plain_tiles.h"
#include "edit/tools/buildings.h"
#include "edit/tools/edit_actions.h"
#include "edit/tools/geometry.h"
#include "edit/tools/land_maker.h"
#include "edit/tools/lights.h"
#include "edit/tools/tools.h"

#include <string.h>

#define MAP(ground, things)                                                                                         \
    "<map orientation='isometric' width='16' height='16' tilewidth='64' tileheight='32' nextlayerid='2' "           \
    "nextobjectid='1'>"                                                                                             \
    "<tileset firstgid='1' source='" KILIM_ASSETS "/" ground ".tsx'/><tileset firstgid='801' source='" KILIM_ASSETS \
    "/" things ".tsx'/><layer id='1' name='Ground' width='16' height='16'/></map>"

static const char VILLAGE[] = MAP("tilesets/isometric-ground", "tilesets/isometric-things");
static const char TRANSPORT[] = MAP("transport/ground", "transport/town");

enum {
    SIDE = 16,
    CORNERS = (SIDE + 1) * (SIDE + 1)
};

static kilim_point on_screen(const app_editor *editor, int x, int y, double offset)
{
    kilim_point point =
        to_frame(editor->view, NULL, point_in_cell(editor_grid(editor), (kilim_coord){x, y}, offset, offset));
    return (kilim_point){floor(point.x), floor(point.y)};
}

static void use_on_corner(app_editor *editor, const app_tool *tool, int x, int y)
{
    tool_choose(editor, tool);
    mouse_click(editor, on_screen(editor, x, y, -0.45));
}

static void use_on_cell(app_editor *editor, const app_tool *tool, int x, int y)
{
    tool_choose(editor, tool);
    mouse_click(editor, on_screen(editor, x, y, 0));
}

static void hold_tile(app_editor *editor, const char *class_name)
{
    kilim_cell tile =
        kilim_map_cell_of(editor->document.map, kilim_map_find_tile_by_class(editor->document.map, class_name));
    brush_set(&editor->brush, (kilim_area){0, 0, 1, 1}, &tile);
}

static bool make(app_editor *editor, app_land_plan plan)
{
    kilim_history_begin(editor->document.history, "Make");
    bool made = make_land(editor, &plan);
    editor_end_step(editor, made);
    return made;
}

static app_editor *open_grass(void)
{
    app_editor *editor = session_open(VILLAGE);
    kilim_cell grass = 1;
    assert_true(kilim_edit_fill_rectangle(editor->document.history, editor->layer, (kilim_area){0, 0, SIDE, SIDE},
                                          &(kilim_pattern){{0, 0, 1, 1}, &grass}, NULL));
    return editor;
}

/* The terrain at a cell's top corner. */
static const char *terrain_at(const app_editor *editor, int x, int y)
{
    const kilim_tile *tile = kilim_map_find_tile(editor->document.map, kilim_layer_get_cell(editor->tile_layer, x, y));
    assert_non_null(tile);
    const kilim_wang_set *set = kilim_tileset_wang_set_at(tile->tileset, 0);
    for (size_t i = 0; i < set->tile_count; i++)
        if (set->tiles[i].tile_id == tile->id) return set->colors[set->tiles[i].colors[7] - 1].name;
    return "";
}

TEST(a_seed_gives_an_island_that_is_covered_by_height)
{
    app_editor *editor = session_open(TRANSPORT);
    const kilim_map *map = editor->document.map;
    uint8_t heights[3][CORNERS];
    for (int i = 0; i < 3; i++) {
        assert_true(make(
            editor, (app_land_plan){NULL, 1 + i % 2, LAND_ISLAND, 8, 6, 2, .zones = WATER_ZONES | 1U << ZONE_LAND}));
        assert_true(kilim_map_read_heights(map, heights[i], NULL));
    }
    assert_memory_not_equal(heights[0], heights[1], CORNERS);
    assert_memory_equal(heights[0], heights[2], CORNERS);
    assert_string_equal(kilim_map_find_tile(map, kilim_map_get_terrain(map)->water_tile)->class_name, "water");
    assert_true(kilim_map_get_land(map, 0, 0).under_water && kilim_map_get_land(map, 8, 8).height >= 4);
    assert_string_equal(terrain_at(editor, 0, 0), "shallows");
    assert_string_equal(terrain_at(editor, 8, 8), "grass");
    session_check_undoing(editor);
    session_close(editor);
}

TEST(a_height_map_is_imported_and_a_wrong_one_changes_nothing)
{
    app_editor *editor = session_open(VILLAGE);
    g_autofree char *path = session_path(editor, "ramp.png");
    assert_false(make(editor, (app_land_plan){path, .highest = 8}));
    assert_non_null(strstr(session_complaint(editor), "ramp.png"));
    assert_false(document_is_modified(&editor->document));

    uint32_t pixels[] = {0, 0xFFFFFF};
    cairo_surface_t *ramp =
        cairo_image_surface_create_for_data((unsigned char *)pixels, CAIRO_FORMAT_RGB24, 2, 1, sizeof pixels);
    assert_int_equal(cairo_surface_write_to_png(ramp, path), CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(ramp);
    assert_true(make(editor, (app_land_plan){path, .highest = 8}));
    for (int x = 0; x <= SIDE; x += 2) assert_int_equal(kilim_map_get_corner_height(editor->document.map, x, 5), x / 2);
    session_check_undoing(editor);
    session_close(editor);
}

TEST(new_land_can_be_lowered)
{
    app_editor *editor = open_grass();
    kilim_point before = on_screen(editor, 12, 12, 0);
    use_on_corner(editor, &TOOL_LOWER, 4, 4);
    use_on_corner(editor, &TOOL_LOWER, 4, 4);
    assert_int_equal(kilim_map_get_corner_height(editor->document.map, 4, 4), 0);
    assert_int_equal(kilim_map_get_corner_height(editor->document.map, 12, 12), 2);
    assert_true(distance_between(on_screen(editor, 12, 12, 0), before) == 0);
    session_check_undoing(editor);
    session_close(editor);
}

TEST(a_lake_is_dug_in_new_land_with_a_shore_and_floods_nothing_else)
{
    app_editor *editor = open_grass();
    const kilim_map *map = editor->document.map;
    editor->tool_size = 2;
    use_on_corner(editor, &TOOL_LAKE, 8, 8);
    for (int i = 0; i < SIDE * SIDE; i++)
        assert_int_equal(kilim_map_get_land(map, i % SIDE, i / SIDE).under_water,
                         i % SIDE >= 6 && i % SIDE <= 9 && i / SIDE >= 6 && i / SIDE <= 9);
    assert_string_equal(terrain_at(editor, 8, 8), "shallows");
    assert_string_equal(terrain_at(editor, 11, 8), "beach");
    assert_string_equal(terrain_at(editor, 14, 8), "grass");
    assert_int_not_equal(kilim_map_find_tile(map, kilim_map_get_terrain(map)->water_tile)->frame_count, 0);

    edit_undo(editor);
    assert_null(kilim_map_get_terrain(map));
    editor->cover.terrains[ZONE_SHORE] = g_quark_from_static_string("dirt");
    editor->cover.terrains[ZONE_SHALLOWS] = g_quark_from_static_string("");
    use_on_corner(editor, &TOOL_LAKE, 8, 8);
    assert_string_equal(terrain_at(editor, 10, 8), "dirt");
    session_check_undoing(editor);
    session_close(editor);
}

static bool has_foundation(const app_editor *editor, int x, int y)
{
    return kilim_map_get_land(editor->document.map, x, y).has_foundation;
}

TEST(foundations_follow_houses_and_the_land_but_not_trees)
{
    app_editor *editor = open_grass();
    hold_tile(editor, "windmill");
    use_on_cell(editor, &TOOL_PLACE, 4, 4);
    use_on_corner(editor, &TOOL_RAISE, 10, 10);
    assert_false(has_foundation(editor, 4, 4));
    use_on_corner(editor, &TOOL_RAISE, 4, 4);
    assert_int_equal(kilim_map_get_land(editor->document.map, 4, 4).foundation_height, 1);

    use_on_cell(editor, &TOOL_BRUSH, 10, 10);
    hold_tile(editor, "oak");
    use_on_cell(editor, &TOOL_BRUSH, 9, 10);
    assert_true(has_foundation(editor, 10, 10) && !has_foundation(editor, 9, 10));
    assert_int_equal(kilim_layer_get_cell(ground_layer(editor->document.map), 9, 10), 1);

    editor_select_layer(editor, kilim_map_find_layer(editor->document.map, "Buildings"));
    use_on_cell(editor, &TOOL_ERASER, 10, 10);
    assert_true(has_foundation(editor, 4, 4) && !has_foundation(editor, 10, 10));
    use_on_cell(editor, &TOOL_FOUNDATION, 9, 9);
    assert_true(has_foundation(editor, 9, 9));

    tool_choose(editor, &TOOL_SELECT);
    mouse_drag(editor, on_screen(editor, 4, 4, 0), on_screen(editor, 10, 9, 0));
    assert_true(has_foundation(editor, 10, 9) && !has_foundation(editor, 4, 4));
    edit_delete(editor);
    assert_true(!has_foundation(editor, 10, 9) && !kilim_layer_get_cell(editor->layer, 10, 9));
    session_check_undoing(editor);
    session_close(editor);
}

TEST(tools_aim_true_in_a_turned_view)
{
    app_editor *editor = open_grass();
    for (int quarter = 1; quarter < 4; quarter++) {
        assert_true(kilim_view_set_rotation(editor->view, 90 * quarter));
        use_on_corner(editor, &TOOL_RAISE, 5, 9);
        assert_int_equal(kilim_map_get_corner_height(editor->document.map, 5, 9), quarter);
    }
    session_close(editor);
}

static int red_at(app_editor *editor, kilim_point point)
{
    const kilim_view_info *info = kilim_view_get_info(editor->view);
    g_autofree uint8_t *pixels = g_malloc_n((size_t)info->width * 4, (size_t)info->height);
    assert_true(kilim_view_draw(
        editor->view, &(kilim_pixels){pixels, info->width, info->height, info->width * 4, KILIM_PIXELS_RGBA}, NULL));
    return pixels[4 * (size_t)(point.y * info->width + point.x)];
}

TEST(a_light_brings_the_evening_and_reaches_as_far_as_it_is_dragged)
{
    app_editor *editor = open_grass();
    kilim_point lamp = on_screen(editor, 8, 8, 0), aside = {lamp.x + 140, lamp.y};
    int by_day = red_at(editor, aside);
    tool_choose(editor, &TOOL_LIGHT);
    mouse_drag(editor, lamp, (kilim_point){lamp.x + 100, lamp.y});
    assert_true(fabs(light_radius(editor->objects->pdata[0]) - 100) <= 2);
    int unlit = red_at(editor, aside);
    assert_true(unlit < by_day / 2 && find_hour(editor->document.map, 12) == 18.5);

    tool_choose(editor, &TOOL_SELECT);
    mouse_drag(editor, (kilim_point){lamp.x + 100, lamp.y}, (kilim_point){lamp.x + 400, lamp.y});
    assert_true(red_at(editor, aside) > unlit + 20);
    for (int quarter = 24; quarter < 72; quarter += 5) {
        assert_true(set_hour(editor, quarter / 4.0));
        assert_true(find_hour(editor->document.map, 0) == quarter / 4.0);
    }
    session_check_undoing(editor);
    session_close(editor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_an_island_that_is_covered_by_height),
        cmocka_unit_test(a_height_map_is_imported_and_a_wrong_one_changes_nothing),
        cmocka_unit_test(new_land_can_be_lowered),
        cmocka_unit_test(a_lake_is_dug_in_new_land_with_a_shore_and_floods_nothing_else),
        cmocka_unit_test(foundations_follow_houses_and_the_land_but_not_trees),
        cmocka_unit_test(tools_aim_true_in_a_turned_view),
        cmocka_unit_test(a_light_brings_the_evening_and_reaches_as_far_as_it_is_dragged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
