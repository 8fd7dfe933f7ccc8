#include "base/error.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* How many bytes the UTF-8 character at `text` has, or 0 where it is malformed. */
static size_t decode(const char *text, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000}; /* by length */
    uint32_t first = *code = (unsigned char)*text;
    if (first < 0x80) return 1;
    if (first < 0xC0 || first >= 0xF8) return 0;
    size_t length = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
    *code = first & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (((unsigned char)text[i] & 0xC0) != 0x80) return 0;
        *code = *code << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    bool is_surrogate = *code >= 0xD800 && *code < 0xE000;
    return *code >= least[length] && *code <= 0x10FFFF && !is_surrogate ? length : 0;
}

/* What a terminal obeys, and what breaks a line or turns its direction. */
static bool is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

/* Copies as much as fits, with control characters and malformed bytes spelled out. Returns the copy's length. */
static size_t escape(char *to, size_t size, const char *text)
{
    size_t used = 0;
    while (*text) {
        char piece[12];
        uint32_t code;
        size_t taken = decode(text, &code);
        if (taken && !is_control(code))
            snprintf(piece, sizeof piece, "%.*s", (int)taken, text);
        else if (*text == '\n')
            snprintf(piece, sizeof piece, "\\n");
        else if (taken <= 1)
            snprintf(piece, sizeof piece, "\\x%02x", (unsigned char)*text);
        else
            snprintf(piece, sizeof piece, "\\u%04x", (unsigned)code);
        size_t length = strlen(piece);
        if (length >= size - used) break;
        memcpy(to + used, piece, length);
        used += length;
        text += taken ? taken : 1;
    }
    to[used] = '\0';
    return used;
}

void kl_error_set(kilim_error *error, kilim_error_code code, const char *file, int line, const char *format, ...)
{
    if (!error) return;
    /* Built aside, because the arguments may point into `error`. */
    kilim_error made = {.code = code, .line = line};
    size_t used = 0;
    if (file && *file) {
        snprintf(made.file, sizeof made.file, "%s", file);
        used = escape(made.message, sizeof made.file, made.file);
        used += (size_t)(line > 0 ? snprintf(made.message + used, sizeof made.message - used, ":%d: ", line)
                                  : snprintf(made.message + used, sizeof made.message - used, ": "));
    }
    char cause[sizeof made.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    escape(made.message + used, sizeof made.message - used, cause);
    *error = made;
}

const char *kl_error_cause(const kilim_error *error)
{
    if (!error->file[0]) return error->message;
    char file[sizeof error->file];
    return strchr(error->message + escape(file, sizeof file, error->file), ' ') + 1;
}
