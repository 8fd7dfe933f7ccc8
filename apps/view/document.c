#include "view/document.h"

#include "common/maps.h"
#include "common/report.h"
#include "common/shapes.h"

#include <string.h>

static const kilim_color DEFAULT_BACKGROUND = {40, 42, 48, 255};

static void paint_unless_hidden(void *user, const kilim_shape_paint *paint)
{
    const app_document *document = user;
    if (!document->hide_shapes) paint_shape(NULL, paint);
}

static kilim_view *create_view(app_document *document, const kilim_map *map, kilim_error *error)
{
    kilim_view_desc desc = {.width = 1, .height = 1, .paint_shape = paint_unless_hidden, .user = document};
    kilim_view *view = kilim_view_create(map, &desc, error);
    if (!view) {
        report("%s", error->message);
        return NULL;
    }
    kilim_color background = kilim_map_get_info(map)->background;
    if (!background.a) background = DEFAULT_BACKGROUND;
    background.a = 255; /* nothing lies behind a window */
    kilim_view_set_background(view, background);
    return view;
}

static void watch_files(app_watch *watch, const kilim_map *map)
{
    for (size_t i = 0; i < kilim_map_file_count(map); i++) watch_add(watch, kilim_map_file_at(map, i));
    const kilim_map_info *info = kilim_map_get_info(map);
    if (!info->world) return;
    g_autofree char *folder = g_path_get_dirname(info->path); /* a new map there may match a pattern */
    watch_add(watch, folder);
}

static char *describe_warnings(const kilim_map *map)
{
    size_t count = kilim_map_warning_count(map);
    if (!count) return NULL;
    const char *first = kilim_map_warning_at(map, 0)->message;
    return count == 1 ? g_strdup(first) : g_strdup_printf("%s\nThe terminal lists all %zu warnings.", first, count);
}

/* The warning that says why the file was left out, or NULL. */
static const kilim_warning *warning_about(const kilim_map *map, const char *path)
{
    g_autofree char *mention = g_strconcat(" ", path, ":", NULL);
    for (size_t i = 0; i < kilim_map_warning_count(map); i++)
        if (strstr(kilim_map_warning_at(map, i)->cause, mention)) return kilim_map_warning_at(map, i);
    return NULL;
}

/* To the loader, a broken tileset or image is only a warning. Where it was whole before, it is a broken save. */
static bool keeps_files(const kilim_map *before, const kilim_map *after, kilim_error *error)
{
    for (size_t i = 0; before && i < kilim_map_file_count(before); i++) {
        const char *path = kilim_map_file_at(before, i);
        const kilim_warning *warning = warning_about(after, path);
        if (!warning || warning_about(before, path)) continue;
        *error = (kilim_error){.code = warning->code};
        g_strlcpy(error->message, warning->message, sizeof error->message);
        return false;
    }
    return true;
}

bool document_reload(app_document *document)
{
    kilim_error error;
    kilim_map *map = load_map(document->location, &(kilim_load_options){.level = document->level}, &error);
    kilim_view *view = map && keeps_files(document->map, map, &error) ? create_view(document, map, &error) : NULL;
    g_free(document->trouble);
    document->stale = !view;
    if (document->stale) {
        document->trouble = g_strdup_printf("%s\nThis is the last map that loaded.", error.message);
        watch_add(document->watch, error.file); /* the fault may be in a file that the old map did not use */
        kilim_map_destroy(map);
        return false;
    }
    if (document->view) kilim_view_set_rotation(view, kilim_view_get_info(document->view)->rotation);
    kilim_view_destroy(document->view);
    kilim_map_destroy(document->map);
    document->map = map;
    document->view = view;
    document->trouble = describe_warnings(map);
    layer_list_fill(&document->layers, map);
    watch_files(document->watch, map);
    return true;
}

bool document_open(app_document *document, const char *location)
{
    document->location = location;
    document->watch = watch_create();
    return document_reload(document);
}

void document_close(app_document *document)
{
    kilim_view_destroy(document->view);
    kilim_map_destroy(document->map);
    layer_list_clear(&document->layers);
    watch_destroy(document->watch);
    g_free(document->trouble);
}
