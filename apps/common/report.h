/* Messages on standard error. */
#ifndef APPS_COMMON_REPORT_H
#define APPS_COMMON_REPORT_H

#include <glib.h>

/* Prints a line that starts with the name given to g_set_prgname. */
void report(const char *format, ...) G_GNUC_PRINTF(1, 2);

#endif
