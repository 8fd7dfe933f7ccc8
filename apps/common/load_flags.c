#include "common/load_flags.h"

#include <kilim/load.h>
#include <string.h>

static bool parse_limit(const char *text, void *target)
{
    kilim_limits *limits = target;
    const struct {
        const char *prefix;
        uint64_t *value;
    } fields[] = {
        {"cells=", &limits->cells},
        {"layers=", &limits->layers},
        {"objects=", &limits->objects},
        {"tilesets=", &limits->tilesets},
        {"tiles=", &limits->tiles},
        {"image_pixels=", &limits->image_pixels},
        {"files=", &limits->files},
        {"file_bytes=", &limits->file_bytes},
        {"memory=", &limits->memory},
        {"nesting=", &limits->nesting},
        {"reference_depth=", &limits->reference_depth},
        {"pattern_steps=", &limits->pattern_steps},
        {"picture_pixels=", &limits->picture_pixels},
        {"rule_steps=", &limits->rule_steps},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        guint64 number;
        if (!g_str_has_prefix(text, fields[i].prefix)) continue;
        if (!g_ascii_string_to_unsigned(text + strlen(fields[i].prefix), 10, 1, G_MAXUINT64, &number, NULL)) break;
        *fields[i].value = number;
        return true;
    }
    return false;
}

const app_flag_type FLAG_LIMIT = {parse_limit, "a limit's name and a whole number from 1, as in cells=1000000"};
