#include "cli/png_file.h"

#include <png.h>

void unpremultiply(uint8_t *pixels, size_t count)
{
    for (uint8_t *pixel = pixels; pixel < pixels + count * 4; pixel += 4) {
        unsigned alpha = pixel[3];
        if (alpha == 0 || alpha == 255) continue;
        for (int i = 0; i < 3; i++) pixel[i] = (uint8_t)((pixel[i] * 255U + alpha / 2) / alpha);
    }
}

bool save_png(const kilim_pixels *pixels, const char *path, GError **error)
{
    unpremultiply(pixels->data, (size_t)pixels->width * (size_t)pixels->height);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)pixels->width,
                       .height = (png_uint_32)pixels->height,
                       .format = PNG_FORMAT_RGBA,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree char *bytes = g_malloc(size);
    if (png_image_write_to_memory(&image, bytes, &size, 0, pixels->data, 0, NULL))
        return g_file_set_contents_full(
            path, bytes, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0666, error);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: cannot write the PNG: %s", path, image.message);
    return false;
}
