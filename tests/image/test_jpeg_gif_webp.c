/* The formats that libraries decode: what matters is how they are called. */
#include "support/check.h"
#include "support/image_bytes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>
#include <webp/encode.h>

enum {
    SIDE = 16
};

/* A square whose top half has that colour. The rest is black. */
static image_bytes make_jpeg(J_COLOR_SPACE space, int channels, const uint8_t *color, bool progressive)
{
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    image_bytes file = {0};
    unsigned char *bytes = file.bytes;
    unsigned long size = sizeof file.bytes;
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = jpeg.image_height = SIDE;
    jpeg.input_components = channels;
    jpeg.in_color_space = space;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 100, TRUE);
    if (progressive) jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    for (int y = 0; y < SIDE; y++) {
        uint8_t row[SIDE * 4] = {0};
        for (int i = 0; y < SIDE / 2 && i < SIDE * channels; i++) row[i] = color[i % channels];
        jpeg_write_scanlines(&jpeg, (JSAMPROW[]){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    file.size = size;
    return file;
}

static void assert_top_half(image_bytes file, kl_pixel top)
{
    kilim_image *image = decode_bytes(&file);
    for (int i = 0; i < 4; i++) {
        assert_true(abs((int)kl_channel(image->pixels[0], i) - (int)kl_channel(top, i)) <= 3);
        assert_true(abs((int)kl_channel(image->pixels[SIDE * SIDE - 1], i) - (i == 3 ? 255 : 0)) <= 3);
    }
    free(image);
}

TEST(a_jpeg_may_be_grey_cmyk_or_progressive)
{
    for (int progressive = 0; progressive < 2; progressive++) {
        assert_top_half(make_jpeg(JCS_RGB, 3, (uint8_t[]){200, 100, 50}, progressive), kl_pack(200, 100, 50, 255));
        assert_top_half(make_jpeg(JCS_GRAYSCALE, 1, (uint8_t[]){90}, progressive), kl_pack(90, 90, 90, 255));
        assert_top_half(make_jpeg(JCS_CMYK, 4, (uint8_t[]){255, 100, 0, 128}, progressive), kl_pack(128, 50, 0, 255));
    }
}

static size_t find_last_marker(const image_bytes *file, uint8_t marker)
{
    size_t at = file->size - 2;
    while (file->bytes[at] != 0xFF || file->bytes[at + 1] != marker) at--;
    return at;
}

TEST(a_jpeg_needs_all_of_its_pixels_but_no_end_marker)
{
    image_bytes file = make_jpeg(JCS_GRAYSCALE, 1, (uint8_t[]){90}, false);
    file.size -= 2;
    assert_top_half(file, kl_pack(90, 90, 90, 255));
    file.size = find_last_marker(&file, 0xDA) + 11;
    assert_bytes_refused(&file, KILIM_ERROR_FORMAT, "a: the JPEG is damaged: it is cut short");
}

TEST(a_jpeg_is_held_to_the_limits)
{
    image_bytes file = make_jpeg(JCS_GRAYSCALE, 1, (uint8_t[]){90}, true), whole = file;
    size_t scan = find_last_marker(&file, 0xDA);
    file.size -= 2;
    for (int i = 0; i < 100; i++) put_bytes(&file, whole.bytes + scan, whole.size - 2 - scan);
    assert_bytes_refused(&file, KILIM_ERROR_LIMIT, "100 scans");

    file = make_jpeg(JCS_CMYK, 4, (uint8_t[]){0, 0, 0, 0}, true);
    set_u32(&file, find_last_marker(&file, 0xC2) + 5, 0x00280028); /* 10,240 each way, high byte first */
    assert_bytes_refused(&file, KILIM_ERROR_LIMIT, "(memory)");
}

/* The palette is red, green, blue and white, and the background is blue. */
static image_bytes begin_gif(int width, int height)
{
    image_bytes file = {"GIF89a", 6};
    PUT_NUMBERS(&file, "2211x3333", width, height, 0x81, 2, 0x0000FF, 0x00FF00, 0xFF0000, 0xFFFFFF);
    return file;
}

/* Each index is a code of 8 bits. The table of strings, which is never used, stays too small to widen them. */
static void add_gif_frame(image_bytes *file, kilim_area area, bool interlaced, const char *digits)
{
    PUT_NUMBERS(file, "122221111", ',', area.x, area.y, area.width, area.height, interlaced ? 0x40 : 0, 7,
                (int64_t)strlen(digits) + 2, 128);
    for (; *digits; digits++) PUT(file, (uint8_t)(*digits - '0'));
    PUT(file, 129, 0);
}

TEST(a_gif_frame_may_be_smaller_or_larger_than_the_picture)
{
    image_bytes file = begin_gif(3, 2);
    add_gif_frame(&file, (kilim_area){1, 1, 3, 2}, false, "013333");
    add_gif_frame(&file, (kilim_area){0, 0, 1, 1}, false, "3");
    assert_picture(&file, "BBB/BRG");

    file = begin_gif(3, 1);
    PUT(&file, '!', 0xFE, 2, 'h', 'i', 0, /* index 1 is transparent */ '!', 0xF9, 4, 1, 0, 0, 1, 0);
    add_gif_frame(&file, (kilim_area){1, 0, 2, 1}, false, "10");
    assert_picture(&file, "..R");
}

TEST(an_interlaced_gif_has_its_rows_in_order)
{
    image_bytes file = begin_gif(1, 5);
    add_gif_frame(&file, (kilim_area){0, 0, 1, 5}, true, "01233");
    assert_picture(&file, "R/W/B/W/G");
}

TEST(a_gif_is_held_to_the_limits)
{
    for (int side = 1; side <= 30000; side += 29999) {
        image_bytes file = begin_gif(side, side);
        add_gif_frame(&file, (kilim_area){0, 0, 30000, 30000}, false, "0");
        assert_bytes_refused(&file, KILIM_ERROR_LIMIT, "(image_pixels)");
    }
}

static image_bytes make_webp(void)
{
    uint8_t *bytes;
    size_t size = WebPEncodeLosslessRGBA((uint8_t[]){255, 0, 0, 128, 0, 255, 0, 255}, 2, 1, 8, &bytes);
    image_bytes file = {0};
    put_bytes(&file, bytes, size);
    WebPFree(bytes);
    return file;
}

/* One frame, 2 pixels from the left and the top. */
static image_bytes make_animated_webp(int width, int height)
{
    image_bytes still = make_webp(), file = {"RIFF....WEBPVP8X", 16};
    PUT_NUMBERS(&file, "4433", 10, 0x12, width - 1, height - 1);
    put_bytes(&file, "ANIM", 4);
    PUT_NUMBERS(&file, "442", 6, 0xFFFFFFFF, 0);
    put_bytes(&file, "ANMF", 4);
    PUT_NUMBERS(&file, "4333331", 16 + (int64_t)still.size - 12, 1, 1, 1, 0, 100, 0);
    put_bytes(&file, still.bytes + 12, still.size - 12);
    set_u32(&file, 4, file.size - 8);
    return file;
}

TEST(a_webp_keeps_its_alpha_and_shows_its_first_frame)
{
    image_bytes file = make_webp();
    assert_picture(&file, "rG");
    file = make_animated_webp(4, 3);
    assert_picture(&file, "..../..../..rG");
    file = make_animated_webp(16000, 16000);
    assert_bytes_refused(&file, KILIM_ERROR_LIMIT, "(image_pixels)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jpeg_may_be_grey_cmyk_or_progressive),
        cmocka_unit_test(a_jpeg_needs_all_of_its_pixels_but_no_end_marker),
        cmocka_unit_test(a_jpeg_is_held_to_the_limits),
        cmocka_unit_test(a_gif_frame_may_be_smaller_or_larger_than_the_picture),
        cmocka_unit_test(an_interlaced_gif_has_its_rows_in_order),
        cmocka_unit_test(a_gif_is_held_to_the_limits),
        cmocka_unit_test(a_webp_keeps_its_alpha_and_shows_its_first_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
