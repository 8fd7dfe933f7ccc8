/* Writing an image file byte by byte, and checking what it decodes to. */
#ifndef KL_SUPPORT_IMAGE_BYTES_H
#define KL_SUPPORT_IMAGE_BYTES_H

#include "image/decode.h"

typedef struct image_bytes {
    uint8_t bytes[4096];
    size_t size;
} image_bytes;

void put_bytes(image_bytes *file, const void *bytes, size_t size);
#define PUT(file, ...) put_bytes(file, (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

/* Appends little-endian numbers. Each digit of `sizes` is the size of one, and an 'x' is a zero byte. */
void put_numbers(image_bytes *file, const char *sizes, const int64_t *values);
#define PUT_NUMBERS(file, sizes, ...) put_numbers(file, sizes, (const int64_t[]){__VA_ARGS__})

/* Overwrites the four bytes at that offset. */
void set_u32(image_bytes *file, size_t offset, size_t value);

/* Fails the test where the file is refused. Free the result with free. */
kilim_image *decode_bytes(const image_bytes *file);

/* `rows` has a letter for each pixel, with "/" between rows: R, G, B, W and K are red, green, blue, white and black,
 * "r" is red at alpha 128, and "." is clear. It also checks that no shorter start of the file gives other pixels, and
 * that any allocation may fail. */
void assert_picture(const image_bytes *file, const char *rows);

/* With the default limits, and the error's message holds `cause`. */
void assert_bytes_refused(const image_bytes *file, kilim_error_code code, const char *cause);

#endif
