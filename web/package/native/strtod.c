/* libc's strtod would bring arithmetic in 128 bits along, and JavaScript rounds correctly too. */
#include <emscripten/emscripten.h>
#include <stdlib.h>
#include <string.h>

/* clang-format off */
EM_JS_DEPS(strtod, "$UTF8ToString")
EM_JS(double, parse_float, (const char *text, size_t length), { return parseFloat(UTF8ToString(text, length)) || 0; })
/* clang-format on */

/* The library gives it only decimal numbers that it has checked. */
double strtod(const char *text, char **end)
{
    size_t length = strspn(text, "+-.0123456789eE");
    if (end) *end = strchr(text, text[length]);
    return parse_float(text, length);
}
