#include "cli/json.h"

#include "common/report.h"

#include <stdio.h>
#include <string.h>

/* yajl escapes only the control codes below 32. It hands over whole characters. */
static void print(void *stream, const char *bytes, size_t size)
{
    for (size_t at = 0, length; at < size; at += length) {
        gunichar character = g_utf8_get_char(bytes + at);
        length = (size_t)g_unichar_to_utf8(character, NULL);
        if (character >= ' ' && is_control_character(character))
            fprintf(stream, "\\u%04x", character);
        else
            fwrite(bytes + at, 1, length, stream);
    }
}

/* A path need not be UTF-8, but JSON must. */
static void write_string(yajl_gen json, const char *text)
{
    if (!text) return;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    yajl_gen_string(json, (const unsigned char *)valid, strlen(valid));
}

yajl_gen json_begin(void)
{
    yajl_gen json = yajl_gen_alloc(NULL);
    yajl_gen_config(json, yajl_gen_print_callback, print, stdout);
    yajl_gen_config(json, yajl_gen_beautify, 1);
    yajl_gen_config(json, yajl_gen_indent_string, "  ");
    yajl_gen_map_open(json);
    return json;
}

void json_end(yajl_gen json)
{
    yajl_gen_map_close(json);
    yajl_gen_free(json);
}

void json_object(yajl_gen json, const char *name)
{
    write_string(json, name);
    yajl_gen_map_open(json);
}

void json_array(yajl_gen json, const char *name)
{
    write_string(json, name);
    yajl_gen_array_open(json);
}

void json_text(yajl_gen json, const char *name, const char *text)
{
    write_string(json, name);
    write_string(json, text);
}

void json_number(yajl_gen json, const char *name, double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    write_string(json, name);
    g_ascii_formatd(text, sizeof text, "%.15g", number);
    yajl_gen_number(json, text, strlen(text));
}

void json_bool(yajl_gen json, const char *name, bool value)
{
    write_string(json, name);
    yajl_gen_bool(json, value);
}
