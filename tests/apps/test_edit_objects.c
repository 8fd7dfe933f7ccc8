/* The editor's objects and their properties, with no window. */
#include "support/check.h"

#include "apps/edit_session.h"
#include "edit/document/objects.h"
#include "edit/document/properties.h"
#include "edit/tools/edit_actions.h"
#include "edit/tools/geometry.h"
#include "edit/tools/labels.h"
#include "edit/tools/object_actions.h"
#include "edit/tools/select_tool.h"
#include "edit/tools/settings.h"
#include "edit/tools/tools.h"

#include <string.h>

#define MAP_OF(orientation, objects)                                                                          \
    "<map orientation='" orientation "' width='8' height='8' tilewidth='64' tileheight='32' nextlayerid='2' " \
    "nextobjectid='10'><objectgroup id='1' name='events'>" objects "</objectgroup></map>"
#define MAP(objects) MAP_OF("orthogonal", objects)
#define BOX(id, name) "<object id='" #id "' name='" name "' x='100' y='100' width='80' height='40'/>"

/* The switch names the door directly, in a class and in a list, and names a bell too. */
static const char WIRED[] = MAP(
    "<object id='1' name='switch' x='10' y='10' width='20' height='20'><properties>"
    "<property name='opens' type='object' value='2'/><property name='rings' type='object' value='3'/>"
    "<property name='wire' type='class' propertytype='Wire'><properties><property name='length' type='int' value='2'/>"
    "<property name='to' type='object' value='2'/></properties></property>"
    "<property name='all' type='list'><item type='object' value='3'/><item type='object' value='2'/></property>"
    "</properties></object>"
    "<object id='2' name='door' x='50' y='10' width='20' height='30'/>"
    "<object id='3' name='bell' type='Brass' x='300' y='300'><point/></object>");

static kilim_object *with_id(const app_editor *editor, int id)
{
    return kilim_map_find_object_by_id(editor->document.map, id);
}

static const kilim_object_info *selected(const app_editor *editor)
{
    assert_int_equal(editor->objects->len, 1);
    return kilim_object_get_info(editor->objects->pdata[0]);
}

/* `path` has slashes between its keys. */
static int64_t integer_at(const app_editor *editor, int id, const char *path)
{
    g_auto(GStrv) keys = g_strsplit(path, "/", 0);
    const kilim_property *property = property_at(kilim_object_get_info(with_id(editor, id))->properties, keys);
    return property ? property->integer : -1;
}

static const app_setting *setting_named(const app_editor *editor, const char *label)
{
    const app_setting *setting = settings_list(editor);
    while (!g_str_equal(setting->label, label)) setting++;
    return setting;
}

static void select_switch_and_door(app_editor *editor)
{
    mouse_drag(editor, (kilim_point){1, 1}, (kilim_point){90, 60});
    assert_int_equal(editor->objects->len, 2);
}

TEST(an_edit_changes_all_that_are_selected_in_one_step)
{
    app_editor *editor = session_open(WIRED);
    select_switch_and_door(editor);
    const app_setting *width = setting_named(editor, "Size"), *height = width + 1;
    app_value value;
    assert_int_equal(setting_get(editor, width, &value), 1);
    assert_int_equal(setting_get(editor, height, &value), 2);
    setting_change(editor, width, (app_value){.number = 33});
    g_autoptr(GArray) owners = inspected_owners(editor);
    g_auto(GStrv) power = g_strsplit("power", "/", 0), length = g_strsplit("wire/length", "/", 0);
    property_change(editor, owners, power, &(kilim_property){.type = KILIM_PROPERTY_INT, .integer = 5});
    property_change(editor, owners, length, &(kilim_property){.type = KILIM_PROPERTY_INT, .integer = 7});
    for (int id = 1; id <= 2; id++) {
        const kilim_object_info *info = kilim_object_get_info(with_id(editor, id));
        assert_true(info->width == 33 && info->height == 10 + 10 * id);
        assert_int_equal(integer_at(editor, id, "power"), 5);
    }
    assert_int_equal(integer_at(editor, 1, "wire/length"), 7);
    assert_int_equal(integer_at(editor, 1, "wire/to"), 2);
    session_check_undoing(editor);
    edit_undo(editor);
    edit_undo(editor);
    assert_true(integer_at(editor, 1, "power") == -1 && integer_at(editor, 2, "power") == -1);
    session_close(editor);
}

static void assert_wired(const app_editor *editor, int id, int door)
{
    assert_int_equal(integer_at(editor, id, "opens"), door);
    assert_int_equal(integer_at(editor, id, "wire/to"), door);
    assert_int_equal(integer_at(editor, id, "all/1"), door);
    assert_int_equal(integer_at(editor, id, "wire/length"), 2);
    assert_int_equal(integer_at(editor, id, "all/0"), 3);
    assert_int_equal(integer_at(editor, id, "rings"), 3);
}

TEST(a_copied_switch_names_the_copied_door)
{
    app_editor *editor = session_open(WIRED);
    select_switch_and_door(editor);
    edit_copy(editor);
    objects_duplicate(editor);
    edit_paste(editor);
    assert_wired(editor, 1, 2);
    assert_wired(editor, 10, 11);
    assert_wired(editor, 12, 13);
    g_autofree char *text = session_save(editor);
    assert_non_null(strstr(strstr(text, "<object id=\"12\""), "propertytype=\"Wire\""));
    session_check_undoing(editor);
    session_close(editor);
}

TEST(a_door_that_is_cut_and_pasted_keeps_its_switch)
{
    app_editor *editor = session_open(WIRED);
    mouse_click(editor, (kilim_point){60, 30});
    edit_cut(editor);
    edit_paste(editor);
    edit_paste(editor);
    assert_wired(editor, 1, 10);
    session_check_undoing(editor);
    session_close(editor);
}

TEST(clicks_go_through_a_stack_and_a_drag_moves_the_one_selected)
{
    app_editor *editor =
        session_open(MAP(BOX(1, "a") "<object id='4' x='0' y='0' width='400' height='400'/>" BOX(2, "b") BOX(3, "c")));
    const int order[] = {3, 2, 1, 4, 3, 2};
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        mouse_click(editor, (kilim_point){120, 120});
        assert_int_equal(selected(editor)->id, order[i]);
    }
    g_autoptr(GArray) labels = labels_list(editor);
    assert_int_equal(labels->len, 1);
    assert_ptr_equal(g_array_index(labels, app_label, 0).object, with_id(editor, 2));
    assert_int_equal(g_array_index(labels, app_label, 0).more, 2);
    assert_false(document_is_modified(&editor->document));

    mouse_drag(editor, (kilim_point){120, 120}, (kilim_point){150, 120});
    assert_true(selected(editor)->id == 2 && selected(editor)->x == 130);
    assert_true(kilim_object_get_info(with_id(editor, 3))->x == 100);
    session_close(editor);
}

TEST(a_search_finds_words_anywhere_and_its_result_comes_into_view)
{
    app_editor *editor = session_open(WIRED);
    const struct {
        const char *query;
        guint count;
    } cases[] = {{"", 3}, {"DOO", 1}, {"brass  bell", 1}, {"brass door", 0}, {"length", 1}, {"#2", 1}, {"events", 3}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) found = find_objects(editor->document.map, cases[i].query);
        assert_int_equal(found->len, cases[i].count);
    }
    g_autoptr(GPtrArray) door = find_objects(editor->document.map, "door");
    kilim_view_scroll_to(editor->view, 5000, 5000);
    select_objects(editor, door);
    assert_int_equal(selected(editor)->id, 2);
    assert_true(distance_between(from_frame(editor->view, NULL, editor_view_middle(editor)), (kilim_point){60, 25}) <
                1);
    session_close(editor);
}

static kilim_point corner_of(const app_editor *editor, int index)
{
    return object_outline(editor->view, editor_grid(editor), editor->objects->pdata[0]).points[index];
}

TEST(handles_resize_and_turn)
{
    app_editor *editor = session_open(MAP(BOX(1, "a")));
    mouse_click(editor, (kilim_point){120, 120});
    const kilim_object_info *box = selected(editor);
    mouse_drag(editor, (kilim_point){101, 99}, (kilim_point){81, 89});
    assert_true(box->x == 80 && box->y == 90 && box->width == 100 && box->height == 50);
    mouse_drag(editor, (kilim_point){130, 140}, (kilim_point){999, 150});
    assert_true(box->x == 80 && box->y == 90 && box->width == 100 && box->height == 60);
    mouse_drag(editor, (kilim_point){130, 66}, (kilim_point){300, 120});
    assert_true(box->rotation == 90 && box->x == 160 && box->y == 70);
    session_check_undoing(editor);
    session_close(editor);
}

TEST(a_corner_follows_the_pointer_in_a_turned_isometric_view)
{
    app_editor *editor =
        session_open(MAP_OF("isometric", "<object id='1' x='64' y='64' width='96' height='64' rotation='20'/>"));
    for (int degrees = 0; degrees < 360; degrees += 90) {
        assert_true(kilim_view_set_rotation(editor->view, degrees));
        edit_select_all(editor);
        kilim_point fixed = corner_of(editor, 2), from = corner_of(editor, 0), to = {from.x + 9, from.y - 7};
        mouse_drag(editor, from, to);
        assert_true(distance_between(corner_of(editor, 0), to) < 1.5);
        assert_true(distance_between(corner_of(editor, 2), fixed) < 0.1);
    }
    session_close(editor);
}

TEST(a_polygon_is_drawn_and_its_points_are_moved_added_and_removed)
{
    app_editor *editor = session_open(MAP(""));
    const kilim_point clicks[] = {{100, 100}, {200, 100}, {200, 200}, {102, 101}, {300, 300}, {400, 300}, {400, 300}};
    tool_choose(editor, &TOOL_POLYGON);
    for (size_t i = 0; i < G_N_ELEMENTS(clicks); i++) mouse_click(editor, clicks[i]);
    assert_int_equal(selected(editor)->shape, KILIM_SHAPE_POLYLINE);

    tool_choose(editor, &TOOL_SELECT);
    mouse_click(editor, (kilim_point){180, 130});
    mouse_drag(editor, (kilim_point){201, 201}, (kilim_point){201, 251});
    mouse_drag(editor, (kilim_point){151, 176}, (kilim_point){101, 251});
    g_autofree char *four = session_save(editor);
    assert_non_null(strstr(four, "<polygon points=\"0,0 100,0 100,150 0,150\""));
    assert_non_null(strstr(four, "<polyline points=\"0,0 100,0\""));
    mouse_drag(editor, (kilim_point){201, 101}, (kilim_point){102, 102});
    g_autofree char *three = session_save(editor);
    assert_non_null(strstr(three, "<polygon points=\"0,0 100,150 0,150\""));
    session_check_undoing(editor);
    session_close(editor);
}

TEST(an_ellipse_and_text_of_several_lines_are_added)
{
    app_editor *editor = session_open(MAP(""));
    tool_choose(editor, &TOOL_ELLIPSE);
    mouse_drag(editor, (kilim_point){90, 80}, (kilim_point){30, 40});
    assert_true(selected(editor)->shape == KILIM_SHAPE_ELLIPSE && selected(editor)->width == 60);
    tool_choose(editor, &TOOL_TEXT);
    mouse_click(editor, (kilim_point){200, 200});
    double one_line = selected(editor)->height;
    setting_change(editor, setting_named(editor, "Text"), (app_value){.text = "Bed &\n<breakfast>\nhere"});
    assert_true(selected(editor)->height > 2 * one_line);
    setting_change(editor, setting_named(editor, "Font size"), (app_value){.integer = 0});
    assert_non_null(strstr(session_complaint(editor), "font's size"));
    g_autofree char *text = session_save(editor);
    assert_non_null(strstr(text, ">Bed &amp;\n&lt;breakfast&gt;\nhere</text>"));
    session_check_undoing(editor);
    session_close(editor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_changes_all_that_are_selected_in_one_step),
        cmocka_unit_test(a_copied_switch_names_the_copied_door),
        cmocka_unit_test(a_door_that_is_cut_and_pasted_keeps_its_switch),
        cmocka_unit_test(clicks_go_through_a_stack_and_a_drag_moves_the_one_selected),
        cmocka_unit_test(a_search_finds_words_anywhere_and_its_result_comes_into_view),
        cmocka_unit_test(handles_resize_and_turn),
        cmocka_unit_test(a_corner_follows_the_pointer_in_a_turned_isometric_view),
        cmocka_unit_test(a_polygon_is_drawn_and_its_points_are_moved_added_and_removed),
        cmocka_unit_test(an_ellipse_and_text_of_several_lines_are_added),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
