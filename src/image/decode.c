#include "image/decode.h"

#include "base/error.h"
#include "base/limits.h"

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

kilim_image *kl_image_create_for(const kilim_allocator *allocator, const kl_image_file *file, int64_t width,
                                 int64_t height, kilim_error *error)
{
    bool has_sides = width > 0 && height > 0 && width <= KL_MAX_IMAGE_SIDE && height <= KL_MAX_IMAGE_SIDE;
    if (has_sides && file->budget &&
        !kl_budget_spend(file->budget, KL_LIMIT_IMAGE_PIXELS, (uint64_t)(width * height), file->path, 0, error))
        return NULL;
    return kl_image_create(allocator, width, height, file->path, error);
}

kilim_image *kl_image_decode(const kilim_allocator *allocator, const kl_image_file *file, kilim_error *error)
{
    bool is_png = file->size >= 4 && memcmp(file->bytes, "\x89PNG", 4) == 0;
    if (!is_png && file->png_only) {
        kl_error_set(error, KILIM_ERROR_FORMAT, file->path, 0, "it is not a PNG, and no other kind is accepted");
        return NULL;
    }
    kilim_image *image = (is_png ? kl_png_decode : kl_stb_decode)(allocator, file, error);
    if (image) premultiply(image);
    return image;
}

void kl_image_clear_color(kilim_image *image, kilim_color color)
{
    kl_pixel key = kl_pack(color.r, color.g, color.b, 255);
    for (kl_pixel *pixel = image->pixels, *end = pixel + pixel_count(image); pixel < end; pixel++)
        if (*pixel == key) *pixel = 0;
}
