#include "map/map.h"
#include "support/check.h"

static kilim_property own_items[] = {
    {.name = "twice", .type = KILIM_PROPERTY_INT, .integer = 1, .number = 1},
    {.name = "twice", .type = KILIM_PROPERTY_INT, .integer = 2, .number = 2},
    {.name = "shadowed", .type = KILIM_PROPERTY_FILE, .text = "a.txt"},
    {.name = "target", .type = KILIM_PROPERTY_OBJECT, .integer = 9},
};
static kilim_property near_items[] = {{.name = "flag", .type = KILIM_PROPERTY_BOOL, .integer = 0}};
static kilim_property far_items[] = {
    {.name = "flag", .type = KILIM_PROPERTY_BOOL, .integer = 1},
    {.name = "shadowed", .type = KILIM_PROPERTY_INT, .integer = 5},
    {.name = "speed", .type = KILIM_PROPERTY_FLOAT, .number = 2.5},
};
static const kilim_properties near = {.items = near_items, .count = KL_COUNT(near_items)};
static const kilim_properties far = {.items = far_items, .count = KL_COUNT(far_items)};
static const kilim_properties own = {
    .items = own_items, .count = KL_COUNT(own_items), .inherited = {&near, NULL, &far}};

TEST(the_nearest_value_wins_whatever_its_type)
{
    assert_int_equal(kilim_properties_get_int(&own, "twice", 0), 2);
    assert_false(kilim_properties_get_bool(&own, "flag", true));
    assert_true(kilim_properties_get_float(&own, "speed", 0) == 2.5);
    assert_int_equal(kilim_properties_get_int(&own, "shadowed", -1), -1);
}

TEST(a_value_serves_only_as_a_type_that_loses_nothing)
{
    assert_true(kilim_properties_get_float(&own, "twice", 0) == 2);
    assert_int_equal(kilim_properties_get_int(&own, "target", 0), 9);
    assert_string_equal(kilim_properties_get_string(&own, "shadowed", ""), "a.txt");
    assert_int_equal(kilim_properties_get_int(&own, "speed", -1), -1);
    assert_false(kilim_properties_get_bool(&own, "twice", false));
}

static const kilim_properties *with_text(const char *text)
{
    static kilim_property item = {.name = "a", .type = KILIM_PROPERTY_STRING};
    static const kilim_properties set = {.items = &item, .count = 1};
    item.text = text;
    return &set;
}

TEST(untyped_text_serves_as_what_it_spells)
{
    assert_int_equal(kilim_properties_get_int(with_text(" -44 "), "a", 7), -44);
    assert_int_equal(kilim_properties_get_int(with_text("16.0"), "a", 7), 16);
    assert_true(kilim_properties_get_int(with_text("9007199254740993"), "a", 7) == 9007199254740993);
    assert_true(kilim_properties_get_float(with_text("2.5"), "a", 7) == 2.5);
    assert_true(kilim_properties_get_bool(with_text("True"), "a", false));
    assert_true(kilim_properties_get_bool(with_text("1"), "a", false));
    assert_false(kilim_properties_get_bool(with_text("FALSE"), "a", true));
    const char *const neither[] = {"", "4 cats", "truer", "1e999", "nan"};
    for (size_t i = 0; i < KL_COUNT(neither); i++) {
        assert_int_equal(kilim_properties_get_int(with_text(neither[i]), "a", 7), 7);
        assert_true(kilim_properties_get_float(with_text(neither[i]), "a", 7) == 7);
        assert_true(kilim_properties_get_bool(with_text(neither[i]), "a", true));
        assert_false(kilim_properties_get_bool(with_text(neither[i]), "a", false));
    }
    assert_int_equal(kilim_properties_get_int(with_text("2.5"), "a", 7), 7);
}

TEST(own_and_inherited_sets_are_listed_apart)
{
    assert_int_equal(kilim_properties_count(&own), 4);
    assert_null(kilim_properties_at(&own, 4));
    assert_ptr_equal(kilim_properties_inherited_at(&own, 0), &near);
    assert_ptr_equal(kilim_properties_inherited_at(&own, 1), &far);
    assert_null(kilim_properties_inherited_at(&own, 2));
}

TEST(null_is_an_empty_set)
{
    assert_int_equal(kilim_properties_count(NULL), 0);
    assert_null(kilim_properties_at(NULL, 0));
    assert_null(kilim_properties_inherited_at(NULL, 0));
    assert_null(kilim_properties_find(&own, NULL));
    assert_string_equal(kilim_properties_get_string(NULL, "a", "fallback"), "fallback");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_value_wins_whatever_its_type),
        cmocka_unit_test(a_value_serves_only_as_a_type_that_loses_nothing),
        cmocka_unit_test(untyped_text_serves_as_what_it_spells),
        cmocka_unit_test(own_and_inherited_sets_are_listed_apart),
        cmocka_unit_test(null_is_an_empty_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
