/* Base64, in pieces of any length. */
#ifndef KL_FORMAT_CODEC_BASE64_H
#define KL_FORMAT_CODEC_BASE64_H

#include <kilim/base.h>

/* Zeroed is the start. */
typedef struct kl_base64 {
    uint32_t bits;
    int bit_count;
} kl_base64;

/* Decodes into `bytes`, which has room for `length`, and returns how many it wrote; -1 for a foreign character.
 * White space is skipped, and padding is optional. */
ptrdiff_t kl_base64_decode(kl_base64 *state, const char *text, size_t length, unsigned char *bytes);

/* Encodes into `text`, which has room for (count + 2) / 3 * 4, and returns its length. */
size_t kl_base64_encode(kl_base64 *state, const unsigned char *bytes, size_t count, char *text);

/* The same for the bits that are left, and the padding: at most three characters. */
size_t kl_base64_finish(const kl_base64 *state, char *text);

#endif
