/* What `kilim` does differently on Windows. */
#ifndef APPS_CLI_SYSTEM_H
#define APPS_CLI_SYSTEM_H

#include <stdbool.h>

/* Makes the arguments UTF-8, and has the terminal take that. Call it first. */
void use_utf8(int *argc, char ***argv);

/* Keeps standard output from changing line ends. */
void set_binary_output(void);

/* Whether both paths lead to one file that exists. */
bool is_same_file(const char *a, const char *b);

/* Has `note` called for the signals that ask a program to stop. */
void catch_stop_signals(void (*note)(int number));

#endif
