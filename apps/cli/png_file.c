#include "cli/png_file.h"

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
    kilim_error failure;
    if (kilim_pixels_save_png(pixels, path, &failure)) return true;
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, failure.message);
    return false;
}
