#include "base/memory.h"
#include "image/decode.h"
#include "support/check.h"
#include "support/counting_allocator.h"
#include "support/temp_folder.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum {
    WIDTH = 39, /* 3x2 tiles of 13x17 */
    HEIGHT = 34
};

static const kilim_allocator plain = {0};

typedef struct png_kind {
    int type, depth;
    bool transparency; /* a tRNS chunk */
} png_kind;

typedef struct encoded {
    char *bytes;
    size_t size;
} encoded;

/* As stored, but of no more than 8 bits: in a 16-bit file, both bytes have this value. */
static int sample_at(png_kind kind, int x, int y, int channel)
{
    return (x * (7 + channel) + y * (13 + 5 * channel)) % (kind.depth < 8 ? 1 << kind.depth : 256);
}

static kilim_color palette_color(png_kind kind, int index)
{
    return (kilim_color){(uint8_t)index, (uint8_t)(255 - index), 77, (uint8_t)(kind.transparency ? index * 3 : 255)};
}

static kilim_color color_at(png_kind kind, int x, int y)
{
    if (kind.type == PNG_COLOR_TYPE_PALETTE) return palette_color(kind, sample_at(kind, x, y, 0));
    uint8_t values[4];
    for (int i = 0; i < 4; i++)
        values[i] = (uint8_t)(sample_at(kind, x, y, i) * (kind.depth < 8 ? 255 / ((1 << kind.depth) - 1) : 1));
    bool gray = !(kind.type & PNG_COLOR_MASK_COLOR);
    kilim_color color = {values[0], values[gray ? 0 : 1], values[gray ? 0 : 2], 255};
    if (kind.type & PNG_COLOR_MASK_ALPHA) color.a = values[gray ? 1 : 3];
    if (kind.transparency && !color.r && !color.g && !color.b) color.a = 0;
    return color;
}

static void set_palette(png_structp png, png_infop info, png_kind kind)
{
    png_color colors[256];
    png_byte alphas[256];
    for (int i = 0; i < 256; i++) {
        kilim_color color = palette_color(kind, i);
        colors[i] = (png_color){color.r, color.g, color.b};
        alphas[i] = color.a;
    }
    png_set_PLTE(png, info, colors, 1 << kind.depth);
    if (kind.transparency) png_set_tRNS(png, info, alphas, 1 << kind.depth, NULL);
}

static encoded encode(png_kind kind, bool interlaced)
{
    encoded file;
    FILE *out = open_memstream(&file.bytes, &file.size);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, out);
    png_set_IHDR(png, info, WIDTH, HEIGHT, kind.depth, kind.type, interlaced, 0, 0);
    png_set_gAMA(png, info, 1.0); /* a decoder that heeds it changes every value */
    if (kind.type == PNG_COLOR_TYPE_PALETTE)
        set_palette(png, info, kind);
    else if (kind.transparency)
        png_set_tRNS(png, info, NULL, 0, &(png_color_16){0});

    png_byte pixels[HEIGHT][WIDTH * 8], *rows[HEIGHT];
    int channels = png_get_channels(png, info), bytes = kind.depth == 16 ? 2 : 1;
    for (int y = 0; y < HEIGHT; y++) {
        rows[y] = pixels[y];
        for (int i = 0; i < WIDTH * channels * bytes; i++)
            pixels[y][i] = (png_byte)sample_at(kind, i / bytes / channels, y, i / bytes % channels);
    }
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(out);
    return file;
}

static void check_kind(png_kind kind, bool interlaced)
{
    encoded file = encode(kind, interlaced);
    kilim_image *image = kl_image_decode(&plain, &(kl_image_file){file.bytes, file.size, .path = "a.png"}, NULL);
    assert_true(image && image->info.width == WIDTH && image->info.height == HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        assert_int_equal(image->pixels[i], kl_premultiply(color_at(kind, i % WIDTH, i / WIDTH)));
    kl_free(&plain, image);
    free(file.bytes);
}

TEST(every_kind_of_png_gives_its_stored_values)
{
    const int types[][3] = {/* with their lowest and highest depth */
                            {PNG_COLOR_TYPE_GRAY, 1, 16},
                            {PNG_COLOR_TYPE_PALETTE, 1, 8},
                            {PNG_COLOR_TYPE_RGB, 8, 16},
                            {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 16},
                            {PNG_COLOR_TYPE_RGBA, 8, 16}};
    for (size_t i = 0; i < KL_COUNT(types); i++)
        for (int depth = types[i][1]; depth <= types[i][2]; depth *= 2)
            for (int way = 0; way < (types[i][0] & PNG_COLOR_MASK_ALPHA ? 2 : 4); way++)
                check_kind((png_kind){types[i][0], depth, way >= 2}, way % 2);
}

static void assert_refused(const char *bytes, size_t size, kilim_error_code code, const char *message)
{
    kilim_error error;
    assert_null(kl_image_decode(&plain, &(kl_image_file){bytes, size, .path = "a"}, &error));
    assert_int_equal(error.code, code);
    assert_memory_equal(error.message, message, strlen(message));
}

TEST(a_damaged_or_oversized_image_is_refused)
{
    encoded file = encode((png_kind){PNG_COLOR_TYPE_RGB, 8, false}, false);
    assert_refused(file.bytes, file.size / 2, KILIM_ERROR_FORMAT, "a: the PNG is damaged: it is cut short");
    assert_refused("", 0, KILIM_ERROR_FORMAT, "a: it is damaged, or not a PNG");

    png_bytep header = (png_bytep)file.bytes + 12;
    png_save_uint_32(header + 4, 2000000);
    assert_refused(file.bytes, file.size, KILIM_ERROR_FORMAT, "a: the PNG is damaged: IHDR: CRC error");
    png_save_uint_32(header + 17, (png_uint_32)crc32(0, header, 17));
    assert_refused(file.bytes, file.size, KILIM_ERROR_LIMIT, "a: the image is 2000000x34");
    free(file.bytes);
}

static bool decode_once(const kilim_allocator *allocator, void *context, kilim_error *error)
{
    const encoded *file = context;
    kilim_image *image = kl_image_decode(allocator, &(kl_image_file){file->bytes, file->size, .path = "a"}, error);
    bool decoded = image != NULL;
    kl_free(allocator, image);
    return decoded;
}

TEST(any_allocation_may_fail)
{
    encoded file = encode((png_kind){PNG_COLOR_TYPE_PALETTE, 4, true}, true);
    assert_true(fail_each_allocation(decode_once, &file) > 5);
    free(file.bytes);
}

TEST(saved_pixels_load_as_they_were_in_either_order)
{
    enum {
        STRIDE = WIDTH + 3
    };
    temp_path folder = temp_folder_create(), path = temp_folder_path(&folder, "a.png");
    for (int way = 0; way < 6; way++) { /* few colours, many opaque ones, and many translucent ones */
        kl_pixel data[HEIGHT][STRIDE];
        for (int i = 0; i < HEIGHT * STRIDE; i++)
            data[i / STRIDE][i % STRIDE] =
                kl_premultiply((kilim_color){(uint8_t)(way < 2 ? i % 5 : i), (uint8_t)(way < 2 ? 9 : i / 256), 200,
                                             (uint8_t)(way < 4 ? 255 : i * 7)});
        kilim_pixels pixels = {data, WIDTH, HEIGHT, STRIDE * 4, way % 2 ? KILIM_PIXELS_BGRA : KILIM_PIXELS_RGBA};
        assert_true(kilim_pixels_save_png(&pixels, path.text, NULL));
        encoded file;
        file.bytes = temp_folder_read(&folder, "a.png", &file.size);
        assert_int_equal(file.bytes[25], way < 2   ? PNG_COLOR_TYPE_PALETTE
                                         : way < 4 ? PNG_COLOR_TYPE_RGB
                                                   : PNG_COLOR_TYPE_RGBA);
        kilim_image *image = kl_image_decode(&plain, &(kl_image_file){file.bytes, file.size, .path = "a"}, NULL);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            assert_int_equal(image->pixels[i], kl_reorder(data[i / WIDTH][i % WIDTH], pixels.order));
        kl_free(&plain, image);
        free(file.bytes);
        pixels.stride = 4;
        assert_false(kilim_pixels_save_png(&pixels, path.text, NULL));
    }
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_gives_its_stored_values),
        cmocka_unit_test(a_damaged_or_oversized_image_is_refused),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(saved_pixels_load_as_they_were_in_either_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
