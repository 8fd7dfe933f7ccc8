#include "cli/output.h"

#include "cli/system.h"
#include "cli/words.h"
#include "common/report.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

bool is_standard_output(const char *path)
{
    return g_str_equal(path, "-");
}

bool may_replace(const kilim_map *map, const char *path)
{
    const char *source = kilim_map_find_file(map, path);
    if (source) report("%s: cannot write it: that would replace %s, which the map is read from", path, source);
    return !source;
}

bool picture_output_begin(app_picture_output *output, const char *path)
{
    *output = (app_picture_output){0};
    if (!is_standard_output(path)) {
        output->path = g_strdup(path);
        return true;
    }
    if (isatty(STDOUT_FILENO)) {
        report("standard output is a terminal; send the picture to a file or a pipe");
        return false;
    }
    g_autoptr(GError) error = NULL;
    output->folder = g_dir_make_tmp("kilim-XXXXXX", &error);
    if (output->folder)
        output->path = g_build_filename(output->folder, "picture.png", NULL);
    else
        report("%s", error->message);
    return output->folder;
}

static void remove_temporary(const app_picture_output *output)
{
    g_remove(output->path);
    g_rmdir(output->folder);
}

static bool send_picture(const app_picture_output *output)
{
    FILE *file = g_fopen(output->path, "rb");
    if (!file) {
        report("%s: cannot read it: %s", output->path, g_strerror(errno));
        return false;
    }
    remove_temporary(output); /* already, where the system allows it, since a broken pipe ends the program */
    set_binary_output();
    char buffer[1 << 14];
    size_t size;
    while ((size = fread(buffer, 1, sizeof buffer, file)) && fwrite(buffer, 1, size, stdout) == size) continue;
    bool was_read = !ferror(file);
    if (!was_read) report("%s: cannot read it", output->path);
    fclose(file);
    return flush_output() && was_read;
}

bool picture_output_end(app_picture_output *output, bool saved)
{
    if (output->folder) {
        saved = saved && send_picture(output);
        remove_temporary(output);
    }
    g_clear_pointer(&output->path, g_free);
    g_clear_pointer(&output->folder, g_free);
    return saved;
}
