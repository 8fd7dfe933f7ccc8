/* Command lines. One table of flags drives both the parsing and the help. */
#ifndef APPS_COMMON_ARGUMENTS_H
#define APPS_COMMON_ARGUMENTS_H

#include <glib.h>
#include <stdbool.h>

enum {
    EXIT_USAGE = 2 /* beside EXIT_SUCCESS and EXIT_FAILURE */
};

typedef struct app_flag_type {
    bool (*parse)(const char *text, void *target);
    const char *expected; /* ends the sentence "--flag takes ..."; NULL where the flag has no value */
} app_flag_type;

extern const app_flag_type FLAG_SWITCH;   /* sets a bool */
extern const app_flag_type FLAG_TEXT;     /* points a const char * at the value */
extern const app_flag_type FLAG_COUNT;    /* an int from 0 */
extern const app_flag_type FLAG_SIZE;     /* an int from 1 */
extern const app_flag_type FLAG_POSITIVE; /* a double above 0 */
extern const app_flag_type FLAG_AREA;     /* a kilim_area, from X,Y,W,H */

typedef struct app_flag {
    const char *name;
    char letter;       /* 0 for none */
    const char *value; /* what the help calls it */
    const app_flag_type *type;
    void *target;
    const char *help;
} app_flag;

#define LEVEL_FLAG(target)                                                                        \
    {                                                                                             \
        "level", 0, "NAME", &FLAG_TEXT, target, "take only this level of a world or LDtk project" \
    }

#define RERUN_RULES_FLAG(target)                                                                      \
    {                                                                                                 \
        "rerun-rules", 0, NULL, &FLAG_SWITCH, target, "run an LDtk project's auto-layer rules afresh" \
    }

typedef struct app_command_syntax {
    const char *name;     /* "kilim render" */
    const char *operands; /* "MAP OUT.png" */
    int operand_count;
    const char *summary, *epilogue; /* the help before and after the flags */
    const app_flag *flags;
    size_t flag_count;
    bool repeats_operand;     /* any number more may follow; the operands end with NULL */
    bool operand_is_optional; /* the last may be left out */
} app_command_syntax;

/* Stores each flag's value and returns the operands. Returns NULL where the program should end with `*status`:
 * after --help or --version, or after saying what is wrong. */
char **parse_arguments(const app_command_syntax *syntax, int argc, char **argv, int *status);

/* Says what is wrong and where the help is. Returns EXIT_USAGE. */
int usage_error(const char *command, const char *format, ...) G_GNUC_PRINTF(2, 3);

void print_version(void);

#endif
