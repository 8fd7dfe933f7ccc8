#include "image/decode.h"

#include <string.h>

static size_t pixel_count(const kilim_image *image)
{
    return (size_t)image->info.width * (size_t)image->info.height;
}

static void premultiply(kilim_image *image)
{
    for (kl_pixel *pixel = image->pixels, *end = pixel + pixel_count(image); pixel < end; pixel++) {
        if (kl_alpha(*pixel) == 255) continue;
        kilim_color color;
        memcpy(&color, pixel, sizeof color);
        *pixel = kl_premultiply(color);
    }
}

kilim_image *kl_image_decode(const kilim_allocator *allocator, const void *bytes, size_t size, const char *file,
                             kilim_error *error)
{
    bool is_png = size >= 4 && memcmp(bytes, "\x89PNG", 4) == 0;
    kilim_image *image = (is_png ? kl_png_decode : kl_stb_decode)(allocator, bytes, size, file, error);
    if (image) premultiply(image);
    return image;
}

void kl_image_clear_color(kilim_image *image, kilim_color color)
{
    kl_pixel key = kl_pack(color.r, color.g, color.b, 255);
    for (kl_pixel *pixel = image->pixels, *end = pixel + pixel_count(image); pixel < end; pixel++)
        if (*pixel == key) *pixel = 0;
}
