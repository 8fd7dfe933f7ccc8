#include "base/sort.h"
#include "support/check.h"
#include "support/dice.h"

#include <math.h>
#include <stdlib.h>

enum {
    SPREADS = 5,
    MOST_KEYS = 3000
};

static int in_stable_order(const void *left, const void *right)
{
    const kl_sort_key *a = left, *b = right;
    if (kl_sorts_before(a, b)) return -1;
    if (kl_sorts_before(b, a)) return 1;
    return (a->index > b->index) - (a->index < b->index);
}

/* All equal, with many ties, wide apart, with outliers at both ends of the range, and depths either side of 0. */
static int64_t random_major(dice *d, int spread)
{
    int64_t any = dice_below(d, 1 << 20);
    const int64_t majors[SPREADS] = {7, any % 40 - 20, any << 40,
                                     any % 9   ? any
                                     : any % 2 ? INT64_MIN
                                               : INT64_MAX,
                                     kl_sort_number(any % 50 ? (double)any / 8 - 1000 : -INFINITY)};
    return majors[spread];
}

TEST(keys_come_out_in_order_and_equal_ones_as_they_came)
{
    const size_t counts[] = {1, 2, 3, 17, 255, 256, 257, MOST_KEYS};
    const kilim_allocator plain = {0};
    dice d = {1};
    for (size_t round = 0; round < 4 * SPREADS * KL_COUNT(counts); round++) {
        size_t count = counts[round % KL_COUNT(counts)];
        kl_sort_keys keys = {0};
        kl_sort_key expected[MOST_KEYS];
        for (uint32_t i = 0; i < count; i++) {
            expected[i] = (kl_sort_key){random_major(&d, (int)(round % SPREADS)), (uint64_t)dice_below(&d, 3), i};
            assert_true(KL_APPEND(&plain, keys, expected[i]));
        }
        qsort(expected, count, sizeof *expected, in_stable_order);
        assert_true(kl_sort(&keys, &plain));
        for (size_t i = 0; i < count; i++) assert_int_equal(keys.items[i].index, expected[i].index);
        kl_free(&plain, keys.items);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_come_out_in_order_and_equal_ones_as_they_came),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
