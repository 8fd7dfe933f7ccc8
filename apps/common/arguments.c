#include "common/arguments.h"

#include "common/manual.h"
#include "common/report.h"

#include <errno.h>
#include <getopt.h>
#include <kilim/kilim.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    OPERAND_KEY = 1, /* getopt_long's answer for an argument that is no flag */
    MANUAL_KEY = 255,
    FIRST_LONG_KEY = 256, /* getopt_long's answer for flags[0] where it has no letter */
    HELP_COLUMN = 24
};

/* Reads an int of at least `low` that is followed by `separator`, and steps past both. */
static bool read_int(const char **text, char separator, int low, int *value)
{
    char *end;
    errno = 0;
    long number = strtol(*text, &end, 10);
    if (end == *text || *end != separator || errno || number < low || number > INT_MAX) return false;
    *value = (int)number;
    *text = end + 1;
    return true;
}

static bool parse_switch(G_GNUC_UNUSED const char *text, void *target)
{
    *(bool *)target = true;
    return true;
}

static bool parse_text(const char *text, void *target)
{
    *(const char **)target = text;
    return *text;
}

static bool parse_count(const char *text, void *target)
{
    return read_int(&text, '\0', 0, target);
}

static bool parse_size(const char *text, void *target)
{
    return read_int(&text, '\0', 1, target);
}

static bool parse_positive(const char *text, void *target)
{
    char *end;
    double *number = target;
    *number = g_ascii_strtod(text, &end);
    return !*end && isfinite(*number) && *number > 0;
}

static bool parse_area(const char *text, void *target)
{
    kilim_area *area = target;
    return read_int(&text, ',', INT_MIN, &area->x) && read_int(&text, ',', INT_MIN, &area->y) &&
           read_int(&text, ',', 1, &area->width) && read_int(&text, '\0', 1, &area->height);
}

const app_flag_type FLAG_SWITCH = {parse_switch, NULL};
const app_flag_type FLAG_TEXT = {parse_text, "some text"};
const app_flag_type FLAG_COUNT = {parse_count, "a whole number from 0"};
const app_flag_type FLAG_SIZE = {parse_size, "a whole number from 1"};
const app_flag_type FLAG_POSITIVE = {parse_positive, "a number above 0"};
const app_flag_type FLAG_AREA = {parse_area, "X,Y,W,H in whole numbers, with W and H from 1"};

int usage_error(const char *command, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *escaped = escape_controls(message);
    fprintf(stderr, "%s: %s\nTry '%s --help'.\n", command, escaped, command);
    return EXIT_USAGE;
}

void print_version(void)
{
    printf("Kilim %s\n", kilim_version());
}

static void print_flag(const app_flag *flag)
{
    g_autofree char *spelling = g_strjoin(" ", flag->name, flag->value, NULL);
    if (flag->letter)
        printf("  -%c, ", flag->letter);
    else
        printf("      ");
    printf("--%-*s %s\n", HELP_COLUMN - 1, spelling, flag->help);
}

static void print_help(const app_command_syntax *syntax)
{
    printf("Usage: %s [flags] %s\n%s\n\nFlags:\n", syntax->name, syntax->operands, syntax->summary);
    for (size_t i = 0; i < syntax->flag_count; i++) print_flag(&syntax->flags[i]);
    print_flag(&(app_flag){.name = "help", .letter = 'h', .help = "show this help"});
    print_flag(&(app_flag){.name = "version", .letter = 'v', .help = "show the version"});
    printf("\n%s", syntax->epilogue);
}

static int key_of(const app_command_syntax *syntax, size_t index)
{
    return syntax->flags[index].letter ? syntax->flags[index].letter : FIRST_LONG_KEY + (int)index;
}

/* `argument` is the one that getopt_long has just read. False where the program should end with `*status`. */
static bool take_flag(const app_command_syntax *syntax, int key, const char *argument, int *status)
{
    for (size_t i = 0; i < syntax->flag_count; i++) {
        const app_flag *flag = &syntax->flags[i];
        if (key != key_of(syntax, i)) continue;
        /* As in Qt's programs, -s=2 is -s 2. */
        bool has_sign = optarg && *optarg == '=' && argument[1] != '-' && optarg == strchr(argument, '=');
        const char *value = has_sign ? optarg + 1 : optarg;
        if (flag->type->parse(value, flag->target)) return true;
        *status = usage_error(syntax->name, "--%s takes %s, not '%s'", flag->name, flag->type->expected, value);
        return false;
    }
    *status = EXIT_SUCCESS;
    switch (key) {
    case 'h': print_help(syntax); break;
    case MANUAL_KEY: print_manual(syntax); break;
    case 'v': print_version(); break;
    case ':': *status = usage_error(syntax->name, "option '%s' requires an argument", argument); break;
    default: *status = usage_error(syntax->name, "unrecognized option '%s'", argument);
    }
    return false;
}

/* Fills getopt_long's two tables. The caller frees the result. */
static struct option *list_options(const app_command_syntax *syntax, GString *letters)
{
    static const struct option standard[] = {{"help", no_argument, NULL, 'h'},
                                             {"help-all", no_argument, NULL, 'h'},
                                             {"help-man", no_argument, NULL, MANUAL_KEY},
                                             {"version", no_argument, NULL, 'v'},
                                             {0}};
    struct option *options = g_new(struct option, syntax->flag_count + G_N_ELEMENTS(standard));
    g_string_assign(letters, "-:hv"); /* "-" keeps the arguments in their order, and ":" leaves the messages to us */
    for (size_t i = 0; i < syntax->flag_count; i++) {
        const app_flag *flag = &syntax->flags[i];
        bool has_value = flag->type->expected;
        options[i] = (struct option){flag->name, has_value ? required_argument : no_argument, NULL, key_of(syntax, i)};
        if (flag->letter) g_string_append_printf(letters, "%c%s", flag->letter, has_value ? ":" : "");
    }
    memcpy(options + syntax->flag_count, standard, sizeof standard);
    return options;
}

/* Moves the operands to argv[1] and on, and returns their number; -1 where the program should end with `*status`. */
static int take_flags(const app_command_syntax *syntax, const char *letters, const struct option *options, int argc,
                      char **argv, int *status)
{
    int count = 0;
    while (optind < argc) {
        /* Qt's own -platform has one dash, and scripts for tmxrasterizer pass it. */
        char *argument = argv[optind];
        g_autofree char *long_form = g_str_has_prefix(argument, "-platform") ? g_strconcat("-", argument, NULL) : NULL;
        if (long_form) argv[optind] = long_form;
        int key = getopt_long(argc, argv, letters, options, NULL);
        if (key == -1) break;
        if (key == OPERAND_KEY)
            argv[++count] = argument;
        else if (!take_flag(syntax, key, argument, status))
            return -1;
    }
    while (optind < argc) argv[++count] = argv[optind++]; /* those after "--" */
    argv[count + 1] = NULL;
    return count;
}

char **parse_arguments(const app_command_syntax *syntax, int argc, char **argv, int *status)
{
    g_autoptr(GString) letters = g_string_new("");
    struct option *options = list_options(syntax, letters);
    int count = take_flags(syntax, letters->str, options, argc, argv, status);
    g_free(options);
    if (count < 0) return NULL;

    int extra = count - syntax->operand_count;
    bool complete = syntax->repeats_operand ? extra >= 0 : extra == 0 || (extra == -1 && syntax->operand_is_optional);
    for (int i = 1; i <= count; i++) complete = complete && *argv[i];
    if (complete) return argv + 1;
    *status = usage_error(syntax->name, "expected %s", syntax->operands);
    return NULL;
}
