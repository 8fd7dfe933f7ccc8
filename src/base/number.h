/* Numbers from text and back, whatever the locale. */
#ifndef KL_BASE_NUMBER_H
#define KL_BASE_NUMBER_H

#include <kilim/base.h>

/* Each reads one number, skips the white space around it, and moves `*text` past that. False where there is none. */

/* A finite decimal number, with an optional fraction and exponent. */
bool kl_scan_double(const char **text, double *value);

/* A sign and digits that fit in 64 bits. */
bool kl_scan_integer(const char **text, int64_t *value);

enum {
    KL_NUMBER_SIZE = 40
};

/* A finite number in no more digits than it takes to scan the same one again. */
void kl_format_double(double value, char text[KL_NUMBER_SIZE]);

/* Text that is nothing but 1 to 8 hexadecimal digits. */
bool kl_parse_hex(const char *text, uint32_t *value);

static inline bool kl_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool kl_is_space(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

static inline const char *kl_skip_space(const char *text)
{
    while (kl_is_space(*text)) text++;
    return text;
}

#endif
