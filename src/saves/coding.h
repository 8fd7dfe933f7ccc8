/* The numbers, text and sections that a saved game is made of. docs/saved-games.md describes the format.
 *
 * Neither side stops at a failure. After one, encoding does nothing and decoding gives zeros, so that code can handle a
 * whole record and then check once. */
#ifndef KL_SAVES_CODING_H
#define KL_SAVES_CODING_H

#include "base/arena.h"
#include "base/error.h"
#include "base/input.h"
#include "image/cursor.h"

/* Set `arena.allocator`, and leave the rest zero. */
typedef struct kl_encoder {
    kl_arena arena; /* for scratch */
    kl_bytes bytes;
    bool lacks_memory;
} kl_encoder;

void kl_encoder_clear(kl_encoder *out);

/* Notes a failed allocation, and returns `allocated`. */
static inline bool kl_encoder_check(kl_encoder *out, bool allocated)
{
    out->lacks_memory |= !allocated;
    return allocated;
}

void kl_encode_bytes(kl_encoder *out, const void *bytes, size_t count);
void kl_encode_unsigned(kl_encoder *out, uint64_t number);
void kl_encode_signed(kl_encoder *out, int64_t number);
void kl_encode_double(kl_encoder *out, double number);
void kl_encode_point(kl_encoder *out, kilim_point point);
void kl_encode_color(kl_encoder *out, kilim_color color);
void kl_encode_text(kl_encoder *out, const char *text);

/* A section is a tag of four letters, its size, and what is put in between these two. An empty one is left out. */
size_t kl_begin_section(kl_encoder *out, const char *tag);
void kl_end_section(kl_encoder *out, size_t start);

typedef struct kl_decoder {
    kl_cursor cursor;
    kl_arena *arena;    /* for scratch */
    const char *file;   /* for messages; may be NULL */
    kilim_error *error; /* its code is KILIM_OK until something fails */
} kl_decoder;

static inline bool kl_decoder_ok(const kl_decoder *in)
{
    return in->error->code == KILIM_OK;
}

/* Whether another record follows in the section. */
static inline bool kl_has_more(const kl_decoder *in)
{
    return in->cursor.left && kl_decoder_ok(in);
}

/* These keep the first failure. The first is false, and the others say whether all is well so far. */
KL_PRINTF(3) bool kl_decoder_fail(kl_decoder *in, kilim_error_code code, const char *format, ...);

static inline bool kl_expect(kl_decoder *in, bool holds, const char *what)
{
    if (!holds) kl_decoder_fail(in, KILIM_ERROR_FORMAT, "the saved game is damaged: %s makes no sense", what);
    return holds && kl_decoder_ok(in);
}

static inline bool kl_decoder_check(kl_decoder *in, bool allocated)
{
    if (!allocated && kl_decoder_ok(in)) kl_fail_memory(in->error);
    return allocated && kl_decoder_ok(in);
}

/* NULL after a failure. */
const uint8_t *kl_decode_bytes(kl_decoder *in, uint64_t count);

/* Each fails for a number past its bound. */
uint64_t kl_decode_unsigned(kl_decoder *in, uint64_t most);
int64_t kl_decode_signed(kl_decoder *in);
int kl_decode_int(kl_decoder *in, int lowest, int highest);
double kl_decode_double(kl_decoder *in, double furthest);
kilim_point kl_decode_point(kl_decoder *in, double furthest);
kilim_color kl_decode_color(kl_decoder *in);
const char *kl_decode_text(kl_decoder *in); /* it lies in the bytes that are read */

static inline bool kl_decode_bool(kl_decoder *in)
{
    return kl_decode_unsigned(in, 1);
}

/* Takes the next section of `rest`, and has `in` read it. False at the end, and after a failure. */
bool kl_next_section(kl_decoder *in, kl_cursor *rest, char tag[5]);

/* For a tag that this release does not know. One that starts in lower case may be passed over. */
void kl_skip_section(kl_decoder *in, const char *tag);

#endif
