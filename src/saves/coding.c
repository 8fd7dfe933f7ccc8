#include "saves/coding.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    TAG_SIZE = 4,
    SECTION_HEAD = TAG_SIZE + 4
};

void kl_encoder_clear(kl_encoder *out)
{
    kl_free(out->arena.allocator, out->bytes.items);
    kl_arena_clear(&out->arena);
}

void kl_encode_bytes(kl_encoder *out, const void *bytes, size_t count)
{
    if (!count || out->lacks_memory) return;
    kl_encoder_check(out, count < INT32_MAX - out->bytes.count &&
                              kl_bytes_append(&out->bytes, out->arena.allocator, bytes, count));
}

void kl_encode_unsigned(kl_encoder *out, uint64_t number)
{
    uint8_t bytes[10];
    size_t count = 0;
    for (; number >= 0x80; number >>= 7) bytes[count++] = (uint8_t)(number | 0x80);
    bytes[count++] = (uint8_t)number;
    kl_encode_bytes(out, bytes, count);
}

void kl_encode_signed(kl_encoder *out, int64_t number)
{
    kl_encode_unsigned(out, number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1);
}

/* Kilim runs on little-endian machines, so a number's bytes are those of the file. */
void kl_encode_double(kl_encoder *out, double number)
{
    kl_encode_bytes(out, &number, sizeof number);
}

void kl_encode_point(kl_encoder *out, kilim_point point)
{
    kl_encode_double(out, point.x);
    kl_encode_double(out, point.y);
}

void kl_encode_color(kl_encoder *out, kilim_color color)
{
    kl_encode_bytes(out, &color, sizeof color);
}

void kl_encode_text(kl_encoder *out, const char *text)
{
    kl_encode_bytes(out, text, strlen(text) + 1);
}

size_t kl_begin_section(kl_encoder *out, const char *tag)
{
    kl_encode_bytes(out, tag, TAG_SIZE);
    kl_encode_bytes(out, &(uint32_t){0}, sizeof(uint32_t));
    return out->bytes.count;
}

void kl_end_section(kl_encoder *out, size_t start)
{
    if (out->lacks_memory) return;
    uint32_t size = (uint32_t)(out->bytes.count - start);
    memcpy(out->bytes.items + start - sizeof size, &size, sizeof size);
    if (!size) out->bytes.count -= SECTION_HEAD;
}

bool kl_decoder_fail(kl_decoder *in, kilim_error_code code, const char *format, ...)
{
    if (!kl_decoder_ok(in)) return false;
    char cause[sizeof in->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    const char *start = code == KILIM_ERROR_MISMATCH ? "the saved game does not fit: " : "";
    return KL_FAIL_AT(in->error, code, in->file, 0, "%s%s", start, cause);
}

const uint8_t *kl_decode_bytes(kl_decoder *in, uint64_t count)
{
    return kl_expect(in, count <= in->cursor.left, "the size of a section") ? kl_take_bytes(&in->cursor, count) : NULL;
}

uint64_t kl_decode_unsigned(kl_decoder *in, uint64_t most)
{
    uint64_t number = 0;
    const uint8_t *byte = NULL;
    for (int shift = 0; shift < 64 && (byte = kl_decode_bytes(in, 1)); shift += 7) {
        number |= (uint64_t)(*byte & 0x7F) << shift;
        if (*byte < 0x80) break;
    }
    return kl_expect(in, byte && *byte < 0x80 && number <= most, "a number") ? number : 0;
}

int64_t kl_decode_signed(kl_decoder *in)
{
    uint64_t number = kl_decode_unsigned(in, UINT64_MAX);
    return number & 1 ? -(int64_t)(number >> 1) - 1 : (int64_t)(number >> 1);
}

int kl_decode_int(kl_decoder *in, int lowest, int highest)
{
    int64_t number = kl_decode_signed(in);
    return kl_expect(in, number >= lowest && number <= highest, "a number") ? (int)number : 0;
}

double kl_decode_double(kl_decoder *in, double furthest)
{
    double number = 0;
    const uint8_t *bytes = kl_decode_bytes(in, sizeof number);
    if (bytes) memcpy(&number, bytes, sizeof number);
    return kl_expect(in, fabs(number) <= furthest, "a number") ? number : 0;
}

kilim_point kl_decode_point(kl_decoder *in, double furthest)
{
    double x = kl_decode_double(in, furthest);
    return (kilim_point){x, kl_decode_double(in, furthest)};
}

kilim_color kl_decode_color(kl_decoder *in)
{
    const uint8_t *bytes = kl_decode_bytes(in, 4);
    return bytes ? (kilim_color){bytes[0], bytes[1], bytes[2], bytes[3]} : (kilim_color){0};
}

const char *kl_decode_text(kl_decoder *in)
{
    const uint8_t *end = in->cursor.left ? memchr(in->cursor.next, 0, in->cursor.left) : NULL;
    if (!kl_expect(in, end != NULL, "a text")) return "";
    return (const char *)kl_take_bytes(&in->cursor, (uint64_t)(end - in->cursor.next) + 1);
}

bool kl_next_section(kl_decoder *in, kl_cursor *rest, char tag[5])
{
    if (!rest->left || !kl_decoder_ok(in)) return false;
    const uint8_t *letters = kl_take_bytes(rest, TAG_SIZE);
    in->cursor = kl_take_part(rest, kl_take_u32(rest));
    if (!kl_expect(in, !rest->overrun, "the size of a section")) return false;
    for (int i = 0; i < TAG_SIZE; i++) tag[i] = (char)(letters[i] >= ' ' && letters[i] <= '~' ? letters[i] : '?');
    tag[TAG_SIZE] = '\0';
    return true;
}

void kl_skip_section(kl_decoder *in, const char *tag)
{
    if (tag[0] < 'a' || tag[0] > 'z')
        kl_decoder_fail(in, KILIM_ERROR_FORMAT, "the saved game needs a later release of Kilim, for its section \"%s\"",
                        tag);
}
