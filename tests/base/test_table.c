/* The general hash table, against a plain array. */
#include "base/table.h"
#include "support/check.h"
#include "support/dice.h"

enum {
    KEYS = 300
};

static bool is_even(void *first, void *value)
{
    return ((int *)value - (int *)first) % 2 == 0;
}

TEST(it_holds_what_an_array_would)
{
    kilim_allocator allocator = {0};
    kl_table table = {0};
    int values[KEYS], *expected[KEYS] = {0};
    dice random = {1};
    for (int step = 0; step < 5000; step++) {
        int key = dice_below(&random, KEYS);
        if (dice_below(&random, 3)) {
            expected[key] = &values[dice_below(&random, KEYS)];
            assert_true(kl_table_put(&table, &allocator, KL_KEY(key), expected[key]));
        } else {
            assert_ptr_equal(kl_table_remove(&table, &allocator, KL_KEY(key)), expected[key]);
            expected[key] = NULL;
        }
    }
    kl_table_filter(&table, &allocator, is_even, values);
    size_t count = 0;
    for (int key = 0; key < KEYS; key++) {
        bool kept = expected[key] && is_even(values, expected[key]);
        assert_ptr_equal(kl_table_get(&table, KL_KEY(key)), kept ? expected[key] : NULL);
        count += kept;
    }
    assert_int_equal(table.count, count);
    kl_table_clear(&table, &allocator);
}

TEST(keys_are_copied)
{
    kilim_allocator allocator = {0};
    kl_table table = {0};
    char name[] = "door";
    assert_true(kl_table_put(&table, &allocator, kl_text_key(name), &table));
    name[3] = 'm';
    assert_ptr_equal(kl_table_get(&table, kl_text_key("door")), &table);
    assert_null(kl_table_get(&table, kl_text_key("doom")));
    assert_null(kl_table_get(&table, kl_text_key("")));
    kl_table_clear(&table, &allocator);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_holds_what_an_array_would),
        cmocka_unit_test(keys_are_copied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
