#include "common/report.h"

#include <stdio.h>

bool is_control_character(gunichar character)
{
    bool separates_or_overrides = character >= 0x2028 && character <= 0x202E;
    bool isolates = character >= 0x2066 && character <= 0x2069;
    return g_unichar_iscntrl(character) || separates_or_overrides || isolates;
}

char *escape_controls(const char *text)
{
    GString *escaped = g_string_new("");
    while (*text) {
        gunichar character = g_utf8_get_char_validated(text, -1);
        bool is_valid = g_unichar_validate(character);
        const char *next = text + (is_valid ? g_unichar_to_utf8(character, NULL) : 1);
        if (is_valid && !is_control_character(character))
            g_string_append_len(escaped, text, next - text);
        else if (*text == '\n')
            g_string_append(escaped, "\\n");
        else if (next == text + 1)
            g_string_append_printf(escaped, "\\x%02x", (unsigned char)*text);
        else
            g_string_append_printf(escaped, "\\u%04x", character);
        text = next;
    }
    return g_string_free(escaped, FALSE);
}

void report(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *escaped = escape_controls(message);
    fprintf(stderr, "%s: %s\n", g_get_prgname(), escaped);
}
