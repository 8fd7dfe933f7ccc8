/* How the work of sorting boxes grows. */
#include "scene/box_order.h"
#include "support/check.h"
#include "support/dice.h"

#include <math.h>

static bool count_solid(void *user, uint32_t volume, const kl_fixed_box *clip)
{
    (void)volume;
    assert_null(clip);
    ++*(uint32_t *)user;
    return true;
}

/* A town of houses, one to a cell and up to three cells high. Two are compared only where they share a bin. */
static uint64_t comparisons_among(uint32_t count)
{
    kl_volume *volumes = calloc(count, sizeof *volumes);
    uint32_t side = (uint32_t)sqrt(count), emitted = 0;
    dice d = {23};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = i / side;
        double x = i % side, y = row, height = 1 + dice_below(&d, 3), left = 32 * (x - y - 1),
               bottom = 16 * (x + y + 2);
        volumes[i] = (kl_volume){
            {x, y, 0},
            {x + 1, y + 1, height},
            {kl_to_fixed(left), kl_to_fixed(bottom - 32 * (height + 1)), kl_to_fixed(left + 64), kl_to_fixed(bottom)}};
    }
    const kilim_allocator allocator = {0};
    kl_box_order order = {0};
    assert_true(kl_order_boxes(&order, &allocator, volumes, count, count_solid, &emitted));
    assert_int_equal(emitted, count);

    uint64_t comparisons = 0;
    for (size_t bin = 1; bin < order.bin_ends.count; bin++) {
        uint64_t size = order.bin_ends.items[bin] - order.bin_ends.items[bin - 1];
        comparisons += size * size;
    }
    kl_box_order_clear(&order, &allocator);
    free(volumes);
    return comparisons;
}

TEST(ten_times_the_boxes_take_about_ten_times_the_comparisons)
{
    uint64_t few = comparisons_among(15000), many = comparisons_among(150000);
    assert_in_range(few, 15000, 200 * 15000);
    assert_in_range(many, 9 * few, 11 * few);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(ten_times_the_boxes_take_about_ten_times_the_comparisons)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
