/* Text for the terminal. Names and paths come from maps, and must not act as control codes there. */
#ifndef APPS_COMMON_REPORT_H
#define APPS_COMMON_REPORT_H

#include <glib.h>
#include <stdbool.h>

/* Whether a terminal may obey the character: it is a control code, breaks the line or reorders the text after it. */
bool is_control_character(gunichar character);

/* A copy in which such characters, and bytes that are not UTF-8, are spelled out: "\n", "\x1b", "\u009b". The
 * caller frees it. */
char *escape_controls(const char *text);

/* Prints one escaped line on standard error, after the name given to g_set_prgname. */
void report(const char *format, ...) G_GNUC_PRINTF(1, 2);

#endif
