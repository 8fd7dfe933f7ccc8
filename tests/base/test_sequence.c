/* A sequence agrees with a plain array, and stays shallow. */
#include "base/sequence.h"
#include "support/check.h"
#include "support/dice.h"

#include <string.h>

enum {
    COUNT = 50000,
    FEW = 200
};

static kl_link links[COUNT];

static void count_link(void *count, kl_link *link)
{
    *link = (kl_link){0};
    ++*(size_t *)count;
}

TEST(random_changes_match_an_array)
{
    kl_sequence sequence = {0};
    kl_link *expected[FEW];
    size_t count = 0;
    dice d = {1};
    for (int step = 0; step < 5000; step++) {
        size_t at = (size_t)dice_below(&d, (int)count + 1);
        if (at < count && dice_below(&d, FEW) <= (int)count) {
            kl_sequence_remove(&sequence, expected[at]);
            memmove(expected + at, expected + at + 1, (--count - at) * sizeof *expected);
        } else if (count < FEW) {
            kl_sequence_insert(&sequence, at == count ? SIZE_MAX : at, &links[step]);
            memmove(expected + at + 1, expected + at, (count++ - at) * sizeof *expected);
            expected[at] = &links[step];
        }
        assert_int_equal(sequence.count, count);
        assert_null(kl_sequence_at(&sequence, count));
        for (size_t i = 0; i < count; i++) {
            assert_ptr_equal(kl_sequence_at(&sequence, i), expected[i]);
            assert_int_equal(kl_link_index(expected[i]), i);
            assert_ptr_equal(kl_link_next(expected[i]), i + 1 < count ? expected[i + 1] : NULL);
        }
    }
    size_t released = 0;
    kl_sequence_clear(&sequence, count_link, &released);
    assert_int_equal(released, count);
    assert_null(kl_sequence_at(&sequence, 0));
}

/* An operation costs the depth of its link, which is about 2 ln n on average in a random tree. */
static void assert_shallow(const kl_sequence *sequence)
{
    size_t depths = 0;
    for (const kl_link *link = kl_sequence_at(sequence, 0); link; link = kl_link_next(link))
        for (const kl_link *above = link; above; above = above->parent) depths++;
    assert_in_range(depths / sequence->count, 1, 32);
}

TEST(orderly_changes_leave_it_shallow)
{
    kl_sequence sequence = {0};
    for (size_t i = 0; i < COUNT; i++) kl_sequence_insert(&sequence, i < COUNT / 2 ? i : 0, &links[i]);
    assert_shallow(&sequence);
    for (size_t i = 0; i < COUNT; i += 2) kl_sequence_remove(&sequence, &links[i]);
    assert_shallow(&sequence);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_changes_match_an_array),
        cmocka_unit_test(orderly_changes_leave_it_shallow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
