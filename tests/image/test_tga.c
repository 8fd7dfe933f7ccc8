#include "support/check.h"
#include "support/image_bytes.h"

enum {
    FROM_RIGHT = 0x10,
    FROM_TOP = 0x20
};

static image_bytes begin(int type, int width, int height, int depth, int descriptor)
{
    image_bytes file = {0};
    PUT_NUMBERS(&file, "1x1xxxxxxxxx22112", 2, type, width, height, depth, descriptor,
                0x4449); /* with an id of 2 bytes */
    return file;
}

TEST(it_starts_in_any_corner)
{
    const char *const expected[] = {"BW/RG", "WB/GR", "RG/BW", "GR/WB"};
    for (int corner = 0; corner < 4; corner++) {
        image_bytes file = begin(2, 2, 2, 24, corner * FROM_RIGHT);
        PUT_NUMBERS(&file, "3333", 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF);
        assert_picture(&file, expected[corner]);
    }
}

TEST(packets_go_on_into_the_next_row)
{
    image_bytes file = begin(10, 3, 2, 32, FROM_TOP | 8);
    PUT_NUMBERS(&file, "14144", 0x83, 0x80FF0000, 0x01, 0xFF00FF00, 0);
    assert_picture(&file, "rrr/rG.");
    file = begin(11, 3, 1, 8, 0);
    PUT(&file, 0x00, 0, 0xFF, 255);
    assert_picture(&file, "KWW");
}

TEST(spare_bits_are_alpha_unless_all_are_zero)
{
    image_bytes file = begin(2, 2, 1, 32, 0);
    PUT_NUMBERS(&file, "44", 0x00FF0000, 0x000000FF);
    assert_picture(&file, "RB");
    file.bytes[23] = 0x80;
    assert_picture(&file, "r.");
    file = begin(2, 2, 1, 16, 1);
    PUT_NUMBERS(&file, "22", 0xFC00, 0x001F);
    assert_picture(&file, "R.");
    file.bytes[17] = 0;
    assert_picture(&file, "RB");
    file = begin(3, 2, 1, 16, 8);
    PUT(&file, 255, 255, 255, 0);
    assert_picture(&file, "W.");
}

TEST(a_palette_may_start_at_any_index)
{
    image_bytes file = begin(1, 3, 1, 8, 0);
    file.bytes[1] = 1;
    file.bytes[3] = 5; /* the first index */
    file.bytes[5] = 2; /* colours */
    file.bytes[7] = 24;
    PUT_NUMBERS(&file, "33111", 0x00FF00, 0x0000FF, 6, 5, 6);
    assert_picture(&file, "BGB");
    for (int index = 4; index <= 7; index += 3) {
        file.bytes[file.size - 1] = (uint8_t)index;
        assert_bytes_refused(&file, KILIM_ERROR_FORMAT, "a pixel is not in its palette");
    }
}

TEST(a_wrong_or_oversized_header_is_refused)
{
    image_bytes file = begin(10, 30000, 30000, 32, 0);
    assert_bytes_refused(&file, KILIM_ERROR_LIMIT, "(image_pixels)");
    file = begin(2, 1, 1, 7, 0);
    assert_bytes_refused(&file, KILIM_ERROR_FORMAT, "or not a PNG, JPEG");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_in_any_corner),
        cmocka_unit_test(packets_go_on_into_the_next_row),
        cmocka_unit_test(spare_bits_are_alpha_unless_all_are_zero),
        cmocka_unit_test(a_palette_may_start_at_any_index),
        cmocka_unit_test(a_wrong_or_oversized_header_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
