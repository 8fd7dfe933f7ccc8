#include "support/check.h"
#include "support/image_bytes.h"

/* Both headers, cut or padded to `header_size`. A palette of black, red, green and blue follows where there is one. */
static image_bytes begin(int header_size, int width, int height, int depth, int compression)
{
    image_bytes file = {"BM", 14};
    if (header_size == 12)
        PUT_NUMBERS(&file, "42222", 12, width, height, 1, depth);
    else
        PUT_NUMBERS(&file, "4442244444", header_size, width, height, 1, depth, compression, 0, 0, 0,
                    depth <= 8 ? 4 : 0);
    file.size = 14 + (size_t)header_size;
    if (depth <= 8) PUT_NUMBERS(&file, header_size == 12 ? "3333" : "4444", 0, 0xFF0000, 0x00FF00, 0x0000FF);
    set_u32(&file, 10, file.size);
    return file;
}

TEST(every_header_gives_the_same_palette)
{
    const int sizes[] = {12, 16, 40, 52, 56, 64, 108, 124};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        image_bytes file = begin(sizes[i], 3, 2, 8, 0);
        PUT(&file, 3, 2, 1, 0, 0, 1, 2, 0);
        assert_picture(&file, "KRG/BGR");
    }
}

TEST(small_indices_start_in_the_high_bits)
{
    image_bytes file = begin(40, 9, 1, 1, 0);
    PUT(&file, 0xA0, 0x80, 0, 0);
    assert_picture(&file, "RKRKKKKKR");
    file = begin(40, 5, 1, 2, 0);
    PUT(&file, 0x1B, 0x40, 0, 0);
    assert_picture(&file, "KRGBR");
    file = begin(12, 3, 1, 4, 0);
    PUT(&file, 0x12, 0x30, 0, 0);
    assert_picture(&file, "RGB");
}

TEST(rows_are_padded_and_may_start_at_the_top)
{
    image_bytes file = begin(40, 1, -2, 24, 0);
    PUT_NUMBERS(&file, "3x3x", 0xFF0000, 0x0000FF);
    assert_picture(&file, "R/B");
    file = begin(40, 3, 1, 16, 0);
    PUT_NUMBERS(&file, "222xx", 0x7C00, 0x03E0, 0x7FFF);
    assert_picture(&file, "RGW");
}

TEST(the_fourth_byte_is_alpha_only_with_a_mask)
{
    image_bytes file = begin(40, 2, 1, 32, 0);
    PUT_NUMBERS(&file, "44", 0x80FF0000, 0x000000FF);
    assert_picture(&file, "RB");
    file = begin(108, 2, 1, 32, 0);
    PUT_NUMBERS(&file, "44", 0x80FF0000, 0x000000FF);
    assert_picture(&file, "RB");
    set_u32(&file, 66, 0xFF000000);
    assert_picture(&file, "r.");
}

TEST(bit_fields_follow_the_header_or_end_it)
{
    image_bytes file = begin(40, 2, 1, 16, 3);
    PUT_NUMBERS(&file, "44422", 0xF800, 0x07E0, 0x001F, 0x07E0, 0xFFFF);
    set_u32(&file, 10, 66);
    assert_picture(&file, "GW");
    file = begin(40, 2, 1, 32, 6);
    PUT_NUMBERS(&file, "444444", 0x3FF, 0xFFC00, 0x3FF00000, 0xC0000000, 0xC00003FF, 0x3FF);
    set_u32(&file, 10, 70);
    assert_picture(&file, "R.");
    file = begin(56, 1, 1, 32, 3);
    file.size = 54;
    PUT_NUMBERS(&file, "44444", 0xFF000000, 0xFF0000, 0xFF00, 0xFF, 0xFF000080);
    assert_picture(&file, "r");
}

TEST(runs_repeat_spell_out_and_skip)
{
    image_bytes file = begin(40, 5, 3, 8, 1);
    PUT(&file, 2, 1, 0, 3, 2, 3, 2, 0, 0, 0, /* the next row */ 0, 2, 3, 1, /* past the edge */ 200, 3, 0, 1);
    assert_picture(&file, "KKKBB/KKKKK/RRGBG");
    file = begin(40, 8, 1, 4, 2);
    PUT(&file, 3, 0x12, 0, 5, 0x31, 0x23, 0x10, 0, 0, 1);
    assert_picture(&file, "RGRBRGBR");
}

TEST(a_wrong_or_oversized_header_is_refused)
{
    image_bytes file = begin(40, 20000, 20000, 8, 1);
    PUT(&file, 0, 1);
    assert_bytes_refused(&file, KILIM_ERROR_LIMIT, "(image_pixels)");
    file = begin(40, INT32_MAX, INT32_MIN, 32, 0);
    assert_bytes_refused(&file, KILIM_ERROR_LIMIT, "32767 a side");
    file = begin(40, 1, 1, 24, 4);
    assert_bytes_refused(&file, KILIM_ERROR_FORMAT, "24 bits a pixel with compression 4 is not supported");
    file = begin(40, 1, 1, 24, 0);
    set_u32(&file, 10, UINT32_MAX);
    assert_bytes_refused(&file, KILIM_ERROR_FORMAT, "a: the BMP is damaged: it is cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_header_gives_the_same_palette),
        cmocka_unit_test(small_indices_start_in_the_high_bits),
        cmocka_unit_test(rows_are_padded_and_may_start_at_the_top),
        cmocka_unit_test(the_fourth_byte_is_alpha_only_with_a_mask),
        cmocka_unit_test(bit_fields_follow_the_header_or_end_it),
        cmocka_unit_test(runs_repeat_spell_out_and_skip),
        cmocka_unit_test(a_wrong_or_oversized_header_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
