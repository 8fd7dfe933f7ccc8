/* What the decoders of all formats share. Each is a function in a file of its own, listed in decode.c. */
#ifndef KL_IMAGE_DECODER_H
#define KL_IMAGE_DECODER_H

#include "base/error.h"
#include "base/memory.h"
#include "image/decode.h"

typedef struct kl_decoder {
    const kilim_allocator *allocator;
    const kl_image_file *file;
    const char *format; /* its name, for messages */
    kilim_error *error;
    kilim_image *image; /* the result, with straight alpha; kl_image_decode frees it after a failure */
} kl_decoder;

/* Makes `image`, with undefined pixels, if the limits allow that size. `working_bytes` is what a library will take
 * from malloc besides: no allocator sees that, so it is checked against the memory limit here. */
bool kl_decoder_create_image(kl_decoder *decoder, int64_t width, int64_t height, uint64_t working_bytes);

/* Counts pixels that are decoded on the way to the image, such as those of layers, against the limit on images. */
bool kl_decoder_spend_pixels(kl_decoder *decoder, uint64_t count);

void kl_decoder_fill(kl_decoder *decoder, kl_pixel pixel);

static inline kl_pixel *kl_decoder_row(const kl_decoder *decoder, int y)
{
    return decoder->image->pixels + (ptrdiff_t)y * decoder->image->info.width;
}

/* Scales the lowest 1 to 32 bits of a value to 8, by repeating them where they are fewer. */
static inline uint32_t kl_bits_to_byte(uint32_t value, int bits)
{
    uint32_t high = value << (32 - bits);
    for (; bits < 8; bits *= 2) high |= high >> bits;
    return high >> 24;
}

/* Is false, so that a failing function can end in one line. */
static inline bool kl_decoder_damaged(const kl_decoder *decoder, const char *cause)
{
    return KL_FAIL_AT(decoder->error, KILIM_ERROR_FORMAT, decoder->file->path, 0, "the %s is damaged: %s",
                      decoder->format, cause);
}

static inline bool kl_decoder_cut_short(const kl_decoder *decoder)
{
    return kl_decoder_damaged(decoder, "it is cut short");
}

bool kl_decode_png(kl_decoder *decoder);
bool kl_decode_jpeg(kl_decoder *decoder);
bool kl_decode_gif(kl_decoder *decoder);
bool kl_decode_webp(kl_decoder *decoder);
bool kl_decode_bmp(kl_decoder *decoder);
bool kl_decode_tga(kl_decoder *decoder);
bool kl_decode_aseprite(kl_decoder *decoder);

/* A TGA has no signature, so this asks whether its header makes sense. */
bool kl_is_tga(const kl_image_file *file);

#endif
