#include "common/report.h"

#include <stdio.h>

void report(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    fprintf(stderr, "%s: %s\n", g_get_prgname(), message);
}
