#include "support/image_bytes.h"

#include "base/memory.h"
#include "support/check.h"
#include "support/counting_allocator.h"

#include <stdlib.h>
#include <string.h>

static const kilim_allocator plain = {0};

void put_bytes(image_bytes *file, const void *bytes, size_t size)
{
    assert_true(size <= sizeof file->bytes - file->size);
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
}

void put_numbers(image_bytes *file, const char *sizes, const int64_t *values)
{
    for (; *sizes; sizes++) {
        if (*sizes == 'x')
            PUT(file, 0);
        else
            put_bytes(file, values++, (size_t)(*sizes - '0'));
    }
}

void set_u32(image_bytes *file, size_t offset, size_t value)
{
    memcpy(file->bytes + offset, &(uint32_t){(uint32_t)value}, 4);
}

kilim_image *decode_bytes(const image_bytes *file)
{
    kilim_error error;
    kilim_image *image = kl_image_decode(&plain, &(kl_image_file){file->bytes, file->size, .path = "a"}, &error);
    if (!image) fail_msg("%s", error.message);
    return image;
}

static void assert_rows(const kilim_image *image, const char *rows)
{
    static const kl_pixel colors[] = {0xFF0000FF, 0xFF00FF00, 0xFFFF0000, 0xFFFFFFFF, 0xFF000000, 0x80000080, 0};
    char found[256], *next = found;
    assert_true((image->info.width + 1) * image->info.height < (int)sizeof found);
    for (int i = 0; i < image->info.width * image->info.height; i++) {
        if (i && i % image->info.width == 0) *next++ = '/';
        size_t index = 0;
        while (index < KL_COUNT(colors) && colors[index] != image->pixels[i]) index++;
        *next++ = "RGBWKr.?"[index];
    }
    *next = 0;
    assert_string_equal(found, rows);
}

static bool decode_once(const kilim_allocator *allocator, void *context, kilim_error *error)
{
    const image_bytes *file = context;
    kilim_image *image = kl_image_decode(allocator, &(kl_image_file){file->bytes, file->size, .path = "a"}, error);
    bool decoded = image != NULL;
    kl_free(allocator, image);
    return decoded;
}

void assert_picture(const image_bytes *file, const char *rows)
{
    for (size_t size = 1; size <= file->size; size++) {
        void *start = malloc(size); /* so that the sanitizers see a read past its end */
        memcpy(start, file->bytes, size);
        kilim_error error = {0};
        kilim_image *image = kl_image_decode(&plain, &(kl_image_file){start, size, .path = "a"}, &error);
        if (image)
            assert_rows(image, rows);
        else if (size == file->size || error.code != KILIM_ERROR_FORMAT)
            fail_msg("%zu bytes: %s", size, error.message);
        free(image);
        free(start);
    }
    image_bytes copy = *file;
    fail_each_allocation(decode_once, &copy);
}

void assert_bytes_refused(const image_bytes *file, kilim_error_code code, const char *cause)
{
    kl_budget budget = kl_budget_create(&(kilim_limits){0});
    allocation_counts counts = {0};
    kilim_allocator allocator = counting_allocator(&counts);
    kilim_error error;
    assert_null(kl_image_decode(&allocator, &(kl_image_file){file->bytes, file->size, "a", &budget, false}, &error));
    if (!strstr(error.message, cause)) fail_msg("\"%s\" lacks \"%s\"", error.message, cause);
    assert_int_equal(error.code, code);
    assert_true(counts.live_blocks == 0 && counts.peak_bytes < 1 << 20);
}
