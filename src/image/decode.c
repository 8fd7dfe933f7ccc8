#include "base/features.h"
#include "base/limits.h"
#include "image/decoder.h"

#include <string.h>

typedef enum image_format {
    PNG,
    JPEG,
    GIF,
    WEBP,
    ASEPRITE,
    BMP,
    TGA,
    UNKNOWN
} image_format;

static const struct {
    const char *name;
    bool (*decode)(kl_decoder *decoder);
    const char *option; /* in place of `decode`, where the build has left the format out */
} formats[UNKNOWN] = {
    [PNG] = {"PNG", kl_decode_png, NULL},
#if KILIM_WITH_JPEG
    [JPEG] = {"JPEG", kl_decode_jpeg, NULL},
#else
    [JPEG] = {"JPEG", NULL, "KILIM_WITH_JPEG"},
#endif
#if KILIM_WITH_GIF
    [GIF] = {"GIF", kl_decode_gif, NULL},
#else
    [GIF] = {"GIF", NULL, "KILIM_WITH_GIF"},
#endif
#if KILIM_WITH_WEBP
    [WEBP] = {"WebP", kl_decode_webp, NULL},
#else
    [WEBP] = {"WebP", NULL, "KILIM_WITH_WEBP"},
#endif
    [ASEPRITE] = {"Aseprite file", kl_decode_aseprite, NULL},
    [BMP] = {"BMP", kl_decode_bmp, NULL},
    [TGA] = {"TGA", kl_decode_tga, NULL},
};

static bool has_at(const kl_image_file *file, size_t offset, const char *signature)
{
    size_t length = strlen(signature);
    return file->size >= offset + length && memcmp((const char *)file->bytes + offset, signature, length) == 0;
}

static image_format find_format(const kl_image_file *file)
{
    if (has_at(file, 0, "\x89PNG")) return PNG;
    /* An Aseprite file starts with its size, which may happen to spell one of the short signatures below. */
    if (has_at(file, 4, "\xE0\xA5") && has_at(file, 132, "\xFA\xF1")) return ASEPRITE;
    if (has_at(file, 0, "\xFF\xD8\xFF")) return JPEG;
    if (has_at(file, 0, "GIF8")) return GIF;
    if (has_at(file, 0, "RIFF") && has_at(file, 8, "WEBP")) return WEBP;
    if (has_at(file, 0, "BM")) return BMP;
    return kl_is_tga(file) ? TGA : UNKNOWN;
}

bool kl_is_image(const kl_image_file *file)
{
    return find_format(file) != UNKNOWN;
}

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

bool kl_decoder_spend_pixels(kl_decoder *decoder, uint64_t count)
{
    const kl_image_file *file = decoder->file;
    return !file->budget || kl_budget_spend(file->budget, KL_LIMIT_IMAGE_PIXELS, count, file->path, 0, decoder->error);
}

bool kl_decoder_create_image(kl_decoder *decoder, int64_t width, int64_t height, uint64_t working_bytes)
{
    const kl_image_file *file = decoder->file;
    bool has_sides = width > 0 && height > 0 && width <= KL_MAX_IMAGE_SIDE && height <= KL_MAX_IMAGE_SIDE;
    if (has_sides && file->budget) {
        uint64_t count = (uint64_t)(width * height);
        if (!kl_decoder_spend_pixels(decoder, count)) return false;
        kl_budget trial = *file->budget;
        if (!kl_budget_spend(&trial, KL_LIMIT_MEMORY, count * sizeof(kl_pixel) + working_bytes, file->path, 0,
                             decoder->error))
            return false;
    }
    decoder->image = kl_image_create(decoder->allocator, width, height, file->path, decoder->error);
    return decoder->image != NULL;
}

void kl_decoder_fill(kl_decoder *decoder, kl_pixel pixel)
{
    kl_pixel *pixels = decoder->image->pixels;
    for (size_t i = 0, count = pixel_count(decoder->image); i < count; i++) pixels[i] = pixel;
}

kilim_image *kl_image_decode(const kilim_allocator *allocator, const kl_image_file *file, kilim_error *error)
{
    image_format format = find_format(file);
    if (format == UNKNOWN || (format != PNG && file->png_only)) {
        kl_error_set(error, KILIM_ERROR_FORMAT, file->path, 0, "%s",
                     file->png_only ? "it is not a PNG, and no other kind is accepted"
                                    : "it is damaged, or not a PNG, JPEG, GIF, WebP, BMP, TGA or Aseprite file");
        return NULL;
    }
    if (!formats[format].decode) {
        kl_error_set(error, KILIM_ERROR_FORMAT, file->path, 0, KL_LEFT_OUT("a %s image", "%s"), formats[format].name,
                     formats[format].option);
        return NULL;
    }
    kl_decoder decoder = {allocator, file, formats[format].name, error, NULL};
    if (!formats[format].decode(&decoder)) {
        kl_free(allocator, decoder.image);
        return NULL;
    }
    premultiply(decoder.image);
    return decoder.image;
}

void kl_image_clear_color(kilim_image *image, kilim_color color)
{
    kl_pixel key = kl_pack(color.r, color.g, color.b, 255);
    for (kl_pixel *pixel = image->pixels, *end = pixel + pixel_count(image); pixel < end; pixel++)
        if (*pixel == key) *pixel = 0;
}
