#include "format/codec/base64.h"

#include "base/number.h"

static int digit_value(char c)
{
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (kl_is_digit(c)) return c - '0' + 52;
    return c == '+' ? 62 : c == '/' ? 63 : -1;
}

ptrdiff_t kl_base64_decode(kl_base64 *state, const char *text, size_t length, unsigned char *bytes)
{
    uint32_t bits = state->bits;
    int bit_count = state->bit_count;
    ptrdiff_t count = 0;
    for (size_t i = 0; i < length; i++) {
        int value = digit_value(text[i]);
        if (value >= 0) {
            bits = bits << 6 | (uint32_t)value;
            bit_count += 6;
            if (bit_count < 8) continue;
            bit_count -= 8;
            bytes[count++] = (unsigned char)(bits >> bit_count);
        } else if (text[i] == '=') {
            bit_count = 0;
        } else if (!kl_is_space(text[i])) {
            return -1;
        }
    }
    *state = (kl_base64){bits, bit_count};
    return count;
}

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

size_t kl_base64_encode(kl_base64 *state, const unsigned char *bytes, size_t count, char *text)
{
    uint32_t bits = state->bits;
    int bit_count = state->bit_count;
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        bits = bits << 8 | bytes[i];
        for (bit_count += 8; bit_count >= 6; bit_count -= 6) text[length++] = DIGITS[bits >> (bit_count - 6) & 63];
    }
    *state = (kl_base64){bits, bit_count};
    return length;
}

size_t kl_base64_finish(const kl_base64 *state, char *text)
{
    if (!state->bit_count) return 0;
    text[0] = DIGITS[state->bits << (6 - state->bit_count) & 63];
    text[1] = text[2] = '=';
    return state->bit_count == 2 ? 3 : 2;
}
