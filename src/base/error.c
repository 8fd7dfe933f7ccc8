#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void kl_error_set(kilim_error *error, kilim_error_code code, const char *file, int line, const char *format, ...)
{
    if (!error) return;
    /* Built aside, because the arguments may point into `error`. */
    kilim_error made = {.code = code, .line = line};
    int prefix = 0;
    if (file && *file) {
        snprintf(made.file, sizeof made.file, "%s", file);
        prefix = line > 0 ? snprintf(made.message, sizeof made.message, "%s:%d: ", made.file, line)
                          : snprintf(made.message, sizeof made.message, "%s: ", made.file);
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.message + prefix, sizeof made.message - (size_t)prefix, format, arguments);
    va_end(arguments);
    *error = made;
}

const char *kl_error_cause(const kilim_error *error)
{
    if (!error->file[0]) return error->message;
    return strchr(error->message + strlen(error->file), ' ') + 1;
}
