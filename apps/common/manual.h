/* Manual pages, from the table that also drives the parsing and the help. Installing runs each program for them. */
#ifndef APPS_COMMON_MANUAL_H
#define APPS_COMMON_MANUAL_H

#include "common/arguments.h"

/* Prints roff. In the epilogue, a line such as "Keys:" or "Exit status: ..." starts a section, indented lines are kept
 * as they are, and one with a tab is a term and its meaning. */
void print_manual(const app_command_syntax *syntax);

#endif
