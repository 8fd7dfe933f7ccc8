#include "image/png_file.h"

#include "image/png_deflate.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

static bool write_chunk(kl_png_file *file, const char type[4], const uint8_t *bytes, size_t size)
{
    uint8_t head[8], check[4];
    png_save_uint_32(head, (uint32_t)size);
    memcpy(head + 4, type, 4);
    png_save_uint_32(check, kl_crc32(kl_crc32(0, head + 4, 4), bytes, size));
    return kl_output_write(file->output, head, sizeof head, file->error) &&
           kl_output_write(file->output, bytes, size, file->error) &&
           kl_output_write(file->output, check, sizeof check, file->error);
}

static bool write_palette(kl_png_file *file, const kl_palette *palette)
{
    uint8_t colors[3 * KL_PALETTE_SIZE], alphas[KL_PALETTE_SIZE];
    size_t count = (size_t)palette->count, alpha_count = 0; /* those left out are opaque */
    for (size_t i = 0; i < count; i++) {
        kl_pixel color = palette->colors[i];
        kl_unpremultiply(&color, 1);
        memcpy(colors + 3 * i, &color, 3);
        alphas[i] = (uint8_t)kl_alpha(color);
        if (alphas[i] != 255) alpha_count = i + 1;
    }
    return write_chunk(file, "PLTE", colors, 3 * count) &&
           (!alpha_count || write_chunk(file, "tRNS", alphas, alpha_count));
}

bool kl_png_begin(kl_png_file *file, const kl_png_format *format)
{
    static const uint8_t signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    static const uint8_t zlib_header[] = {0x78, 0x01};
    uint8_t header[13] = {[8] = 8 /* bits a channel */, [9] = (uint8_t)format->kind};
    png_save_uint_32(header, (uint32_t)format->width);
    png_save_uint_32(header + 4, (uint32_t)format->height);
    file->adler = 1;
    return kl_output_write(file->output, signature, sizeof signature, file->error) &&
           write_chunk(file, "IHDR", header, sizeof header) &&
           (format->kind != KL_PNG_PALETTE || write_palette(file, format->palette)) &&
           write_chunk(file, "IDAT", zlib_header, sizeof zlib_header);
}

bool kl_png_add(kl_png_file *file, const kl_png_band *band)
{
    file->adler = (uint32_t)adler32_combine(file->adler, band->adler, (z_off_t)band->unpacked_size);
    return write_chunk(file, "IDAT", band->bytes, band->size);
}

bool kl_png_end(kl_png_file *file)
{
    uint8_t ending[6] = {0x03, 0x00}; /* an empty deflate block that is marked as the last, and then the checksum */
    png_save_uint_32(ending + 2, file->adler);
    return write_chunk(file, "IDAT", ending, sizeof ending) && write_chunk(file, "IEND", ending, 0);
}
