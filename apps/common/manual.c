#include "common/manual.h"

#include <kilim/kilim.h>
#include <stdio.h>
#include <string.h>

/* So that an example can be pasted into a shell. */
static void print_escaped(const char *text, size_t length)
{
    fputs("\\&", stdout); /* or a leading dot would begin a request */
    for (size_t i = 0; i < length && text[i]; i++) {
        switch (text[i]) {
        case '\\': fputs("\\e", stdout); break;
        case '-': fputs("\\-", stdout); break;
        case '\'': fputs("\\(aq", stdout); break;
        case '~': fputs("\\(ti", stdout); break;
        default: putchar(text[i]);
        }
    }
}

static void print_text(const char *before, const char *text, const char *after)
{
    fputs(before, stdout);
    print_escaped(text, SIZE_MAX);
    fputs(after, stdout);
}

static void print_flag(const app_flag *flag)
{
    fputs(".TP\n", stdout);
    if (flag->letter) printf("\\fB\\-%c\\fR, ", flag->letter);
    print_text("\\fB\\-\\-", flag->name, "\\fR");
    if (flag->value) print_text(" \\fI", flag->value, "\\fR");
    print_text("\n", flag->help, "\n");
}

/* Returns what follows the heading, which is the whole line if it has none. */
static const char *print_heading(const char *line)
{
    size_t length = strcspn(line, ":");
    if (*line == ' ' || !line[length] || (line[length + 1] && !g_str_has_prefix(line, "Exit status:"))) return line;
    g_autofree char *heading = g_ascii_strup(line, (gssize)length);
    print_text(".SH ", heading, "\n");
    return line + length + 1 + (line[length + 1] == ' ');
}

static void print_epilogue(const char *epilogue)
{
    g_auto(GStrv) lines = g_strsplit(epilogue, "\n", -1);
    bool in_section = false, in_paragraph = false;
    for (char **line = lines; *line; line++) {
        const char *text = print_heading(*line), *tab = strchr(text, '\t');
        if (text != *line) in_section = in_paragraph = true;
        if (*text && !in_section) fputs(".SH NOTES\n", stdout);
        if (*text && in_section && !in_paragraph) fputs(".PP\n", stdout);
        in_section = in_section || *text;
        in_paragraph = **line;
        if (tab) {
            fputs(".TP 20\n\\fB", stdout);
            print_escaped(text + 2, (size_t)(tab - text - 2));
            print_text("\\fR\n", tab + 1, "\n");
        } else if (*text) {
            print_text(*text == ' ' ? ".nf\n" : "", text + (*text == ' ' ? 2 : 0), *text == ' ' ? "\n.fi\n" : "\n");
        }
    }
}

void print_manual(const app_command_syntax *syntax)
{
    g_autofree char *page = g_strdelimit(g_strdup(syntax->name), " ", '-'), *title = g_ascii_strup(page, -1);
    printf(".TH %s 1 \"\" \"Kilim %s\" \"Kilim Manual\"\n.nh\n.ad l\n.SH NAME\n%s \\- ", title, kilim_version(), page);
    const char *stop = strstr(syntax->summary, ". ");
    putchar(g_ascii_tolower(*syntax->summary));
    print_escaped(syntax->summary + 1, (stop ? (size_t)(stop - syntax->summary) : strlen(syntax->summary) - 1) - 1);
    print_text("\n.SH SYNOPSIS\n\\fB", syntax->name, "\\fR [\\fIflags\\fR] ");
    print_text("\\fI", syntax->operands, "\\fR\n");
    print_text(".SH DESCRIPTION\n", syntax->summary, "\n.SH OPTIONS\n");
    for (size_t i = 0; i < syntax->flag_count; i++) print_flag(&syntax->flags[i]);
    print_flag(&(app_flag){.name = "help", .letter = 'h', .help = "show the help"});
    print_flag(&(app_flag){.name = "version", .letter = 'v', .help = "show the version"});
    print_epilogue(syntax->epilogue);
    if (!g_str_equal(page, "kilim")) fputs(".SH SEE ALSO\n.BR kilim (1)\n", stdout);
}
