#include "support/saving.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool append(void *user, const void *bytes, size_t size)
{
    saved_text *saved = user;
    char *grown = realloc(saved->text, saved->size + size + 1);
    if (!grown) return false;
    memcpy(grown + saved->size, bytes, size);
    saved->text = grown;
    saved->size += size;
    grown[saved->size] = '\0';
    return true;
}

static void note_warning(void *user, const kilim_warning *warning)
{
    saved_text *saved = user;
    size_t length = strlen(saved->warnings);
    snprintf(saved->warnings + length, sizeof saved->warnings - length, "%s\n", warning->cause);
}

kilim_save_options with_warnings(saved_text *saved, kilim_save_options options)
{
    options.warn = note_warning;
    options.user = saved;
    return options;
}

const char *save_text(saved_text *saved, const kilim_map *map, const char *path, kilim_save_options options)
{
    saved_text_clear(saved);
    options = with_warnings(saved, options);
    kilim_error error;
    if (!kilim_map_write(map, path, &options, append, saved, &error)) fail_msg("%s", error.message);
    return saved->text;
}

void saved_text_clear(saved_text *saved)
{
    free(saved->text);
    *saved = (saved_text){0};
}

void check_holds(const char *text, const char *part, bool expected, const char *file, int line)
{
    char wanted[4096];
    snprintf(wanted, sizeof wanted, "%s", part);
    for (char *c = wanted; (c = strchr(c, '\''));) *c = '"';
    if ((strstr(text, wanted) != NULL) == expected) return;
    fprintf(stderr, "%s\n%s\n%s\n", text, expected ? "lacks" : "holds", wanted);
    _fail(file, line);
}
