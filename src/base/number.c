#include "base/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    KEPT_DIGITS = 40, /* a double holds 17 */
    EXACT_DIGITS = 15,
    EXPONENT_SIZE = 24,
    LARGEST_EXPONENT = 1 << 30
};

static bool scan_sign(const char **text)
{
    bool negative = **text == '-';
    if (negative || **text == '+') ++*text;
    return negative;
}

bool kl_scan_integer(const char **text, int64_t *value)
{
    const char *c = kl_skip_space(*text);
    bool negative = scan_sign(&c);
    if (!kl_is_digit(*c)) return false;
    int64_t sum = 0; /* below 0, where there is room for one more */
    for (; kl_is_digit(*c); c++) {
        if (sum < (INT64_MIN + !negative + (*c - '0')) / 10) return false;
        sum = sum * 10 - (*c - '0');
    }
    *value = negative ? sum : -sum;
    *text = kl_skip_space(c);
    return true;
}

/* Only the decimal point depends on the locale, so strtod is given "12.5" as "0125e-1". Most numbers in maps are short
 * and whole, and need none of that. `digits` has room for an exponent after them. */
static double value_of(char *digits, size_t length, int64_t exponent)
{
    if (exponent || length > EXACT_DIGITS) {
        snprintf(digits + length, EXPONENT_SIZE, "e%lld", (long long)exponent);
        return strtod(digits, NULL);
    }
    int64_t whole = 0;
    for (size_t i = 0; i < length; i++) whole = whole * 10 + (digits[i] - '0');
    return (double)whole;
}

bool kl_scan_double(const char **text, double *value)
{
    const char *c = kl_skip_space(*text);
    bool negative = scan_sign(&c), in_fraction = false, has_digits = false;
    char plain[1 + KEPT_DIGITS + EXPONENT_SIZE] = "0";
    size_t length = 1;
    int64_t exponent = 0, stated = 0;
    for (; kl_is_digit(*c) || (*c == '.' && !in_fraction); c++) {
        if (*c == '.') {
            in_fraction = true;
            continue;
        }
        has_digits = true;
        if (in_fraction) exponent--;
        if (length > KEPT_DIGITS)
            exponent++;
        else if (length > 1 || *c != '0')
            plain[length++] = *c;
    }
    if (!has_digits) return false;
    if (*c == 'e' || *c == 'E') {
        c++;
        if (kl_is_space(*c) || !kl_scan_integer(&c, &stated) || llabs(stated) > LARGEST_EXPONENT) return false;
    }
    double magnitude = value_of(plain, length, exponent + stated);
    if (!isfinite(magnitude)) return false;
    *value = negative ? -magnitude : magnitude;
    *text = kl_skip_space(c);
    return true;
}

/* Whatever the locale puts between the digits, in however many bytes, becomes a point. */
static void use_point(char *text)
{
    char *point = text + strspn(text, "-0123456789");
    if (!*point || *point == 'e') return;
    const char *fraction = point + strcspn(point, "0123456789");
    *point = '.';
    memmove(point + 1, fraction, strlen(fraction) + 1);
}

void kl_format_double(double value, char text[KL_NUMBER_SIZE])
{
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, KL_NUMBER_SIZE, "%.*g", digits, value == 0 ? 0 : value);
        use_point(text);
        const char *scanned = text;
        double again;
        if (kl_scan_double(&scanned, &again) && again == value) return;
    }
}

bool kl_parse_hex(const char *text, uint32_t *value)
{
    size_t length = strspn(text, "0123456789abcdefABCDEF");
    if (length == 0 || length > 8 || text[length]) return false;
    *value = (uint32_t)strtoul(text, NULL, 16);
    return true;
}
