#include "cli/words.h"

#include "common/report.h"

#include <errno.h>
#include <stdio.h>

const char *const ORIENTATION_NAMES[] = {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
const char *const LAYER_KIND_NAMES[] = {"tiles", "objects", "image", "group"};
const char *const SHAPE_NAMES[] = {"rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"};

const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

char *layer_path(const kilim_layer *layer)
{
    const kilim_layer_info *info = kilim_layer_get_info(layer);
    if (!info->parent) return g_strdup(info->name);
    g_autofree char *group = layer_path(info->parent);
    return g_strconcat(group, "/", info->name, NULL);
}

void print_line(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *escaped = escape_controls(line);
    puts(escaped);
}

bool flush_output(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout)) return true;
    report("cannot write the output: %s", g_strerror(errno));
    return false;
}
