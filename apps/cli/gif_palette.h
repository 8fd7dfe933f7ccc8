/* A GIF frame's colours. */
#ifndef APPS_CLI_GIF_PALETTE_H
#define APPS_CLI_GIF_PALETTE_H

#include <gif_lib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CLEAR_INDEX = 255
};

/* Pixels are opaque RGBA, or 0 for CLEAR_INDEX. Up to 255 colours are kept exactly. False without memory. */
bool index_pixels(const uint32_t *pixels, size_t count, GifByteType *indices, GifColorType palette[256]);

#endif
