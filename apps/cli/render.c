#include "cli/commands.h"
#include "cli/gif_file.h"
#include "cli/output.h"
#include "cli/overdraw.h"
#include "cli/png_file.h"
#include "cli/progress.h"
#include "cli/render_options.h"
#include "cli/thumbnail.h"
#include "cli/timeline.h"
#include "common/maps.h"
#include "common/report.h"
#include "common/shapes.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_THREADS = 8 /* each prepares the art for itself, and more would save little time */
};

static kilim_point choose_zoom(const app_render_options *options, const kilim_map_info *map, kilim_rect bounds)
{
    if (options->fit_size) {
        double zoom = fmin(1, options->fit_size / fmax(bounds.width, bounds.height));
        return (kilim_point){zoom, zoom};
    }
    double tile_size = options->tile_size;
    if (options->tile_size && !map->world)
        return (kilim_point){tile_size / map->grid.tile_width, tile_size / map->grid.tile_height};
    return (kilim_point){options->scale, options->scale};
}

/* The output pixels to write. False after saying why there are none. */
static bool choose_area(const app_render_options *options, kilim_rect bounds, kilim_point zoom, kilim_area *area)
{
    if (fmin(zoom.x, zoom.y) < KILIM_ZOOM_MIN || fmax(zoom.x, zoom.y) > KILIM_ZOOM_MAX) {
        report("%s: the scale must be from 1/%.0f to %.0f", options->map, 1 / KILIM_ZOOM_MIN, KILIM_ZOOM_MAX);
        return false;
    }
    *area = options->region;
    if (area->width) return true;

    double width = trunc(bounds.width * zoom.x), height = trunc(bounds.height * zoom.y);
    if (options->fit_size && fmin(bounds.width, bounds.height) > 0) { /* whatever rounding does, and however thin */
        width = bounds.width < bounds.height || zoom.x == 1 ? fmax(width, 1) : options->fit_size;
        height = bounds.height < bounds.width || zoom.y == 1 ? fmax(height, 1) : options->fit_size;
    }
    bool empty = fmin(width, height) < 1;
    if (empty || fmax(width, height) > INT_MAX) {
        report("%s: the picture would be %.0f x %.0f pixels, which is %s", options->map, width, height,
               empty ? "empty" : "too large: past the limit of 2147483647 a side");
        return false;
    }
    *area = (kilim_area){0, 0, (int)width, (int)height};
    return true;
}

/* A view that has a painter of shapes draws on one thread, so it gets one only where there may be work for it. */
static bool has_shapes(kilim_map *map)
{
    const kilim_map *part;
    for (size_t i = 0; (part = map_part(map, i)); i++)
        for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(part, layer));)
            for (size_t j = 0; kilim_layer_get_info(layer)->visible && j < kilim_layer_object_count(layer); j++)
                if (kilim_object_get_info(kilim_layer_object_at(layer, j))->shape != KILIM_SHAPE_TILE) return true;
    return false;
}

/* Only a view knows the bounds of a turned map. False after saying why there are none. */
static bool choose_bounds(const app_render_options *options, kilim_map *map, kilim_rect *bounds)
{
    kilim_error error;
    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 1, .height = 1}, &error);
    bool turned = view && kilim_view_set_rotation(view, options->rotation);
    if (turned)
        *bounds = options->uncropped ? kilim_view_get_bounds(view, KILIM_BOUNDS_ART)
                                     : canvas_of(map, kilim_view_get_bounds(view, KILIM_BOUNDS_LAYERS));
    else
        report("%s: %s", options->map, view ? "only an isometric map can be turned" : error.message);
    kilim_view_destroy(view);
    return turned;
}

/* NULL after saying why. */
static kilim_view *create_view(const app_render_options *options, kilim_map *map)
{
    const kilim_map_info *info = kilim_map_get_info(map);
    kilim_rect bounds;
    if (!choose_bounds(options, map, &bounds)) return NULL;
    kilim_point zoom = choose_zoom(options, info, bounds);
    kilim_area area;
    if (!choose_area(options, bounds, zoom, &area)) return NULL;

    kilim_view_desc desc = {
        .width = area.width,
        .height = area.height,
        .filter = options->no_smoothing ? KILIM_FILTER_NEAREST : KILIM_FILTER_BILINEAR,
        .like_tmxrasterizer = true,
        .pixel_origin = {bounds.x, bounds.y},
        .paint_shape = options->selection.hide_shapes || !has_shapes(map) ? NULL : paint_shape,
        .threads = (int)MIN(g_get_num_processors(), MOST_THREADS),
    };
    kilim_error error;
    kilim_view *view = kilim_view_create(map, &desc, &error);
    if (!view) {
        report("%s: %s", options->map, error.message);
        return NULL;
    }
    kilim_view_set_rotation(view, options->rotation);
    kilim_view_show_lights(view, options->lights || options->hour >= 0);
    if (options->hour >= 0) kilim_view_set_hour(view, options->hour);
    kilim_view_set_zoom_xy(view, zoom.x, zoom.y);
    kilim_view_scroll_to(view, bounds.x + area.x / zoom.x, bounds.y + area.y / zoom.y);
    kilim_view_set_background(view, options->background.from_map ? info->background : options->background.color);
    return view;
}

static char *frame_path(const app_render_options *options, int frame)
{
    if (!options->frame_count || options->is_gif) return g_strdup(options->output);
    return g_strdup_printf("%.*s%d%s", (int)(options->suffix - options->output), options->output, frame,
                           options->suffix);
}

/* All are checked before the first is written. */
static bool may_write_frames(const app_render_options *options, const kilim_map *map)
{
    bool allowed = true;
    for (int i = 0; allowed && i < (options->is_gif ? 1 : MAX(options->frame_count, 1)); i++) {
        g_autofree char *path = frame_path(options, i);
        allowed = may_replace(map, path);
    }
    return allowed;
}

static bool save_frame(kilim_view *view, int oversampling, const char *path, app_progress *progress, GError **error)
{
    if (oversampling > 1) {
        const kilim_view_info *info = kilim_view_get_info(view);
        g_autofree void *data = g_malloc_n((gsize)info->width * 4, (gsize)info->height);
        kilim_pixels frame = {data, info->width, info->height, info->width * 4, KILIM_PIXELS_RGBA};
        return draw_oversampled(view, oversampling, &frame, progress, error) && save_png(&frame, path, error);
    }
    kilim_error failure;
    if (kilim_view_save_png(view, path, &(kilim_png_options){.progress = progress_update, .user = progress}, &failure))
        return true;
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, failure.message);
    return false;
}

static bool save_frames(const app_render_options *options, kilim_view *view, int oversampling)
{
    app_progress progress = progress_begin("Rendering", MAX(options->frame_count, 1));
    g_autoptr(GError) error = NULL;
    bool saved = true;
    for (; saved && progress.step < progress.step_count; progress.step++) {
        g_autofree char *path = frame_path(options, progress.step);
        kilim_view_set_time(view, (options->start_ms + (double)progress.step * options->frame_ms) / 1000);
        saved = save_frame(view, oversampling, path, &progress, &error);
    }
    progress_end(&progress);
    if (error && !progress_is_stopped()) report("%s", error->message);
    return saved;
}

static GArray *choose_moments(const app_render_options *options, kilim_map *map)
{
    bool is_seamless = true;
    GArray *moments = options->frame_count ? g_array_new(FALSE, FALSE, sizeof(gint64))
                                           : find_moments(map, options->start_ms, &is_seamless);
    for (int i = 0; options->frame_count && i <= options->frame_count; i++)
        g_array_append_vals(moments, &(gint64){(gint64)i * options->frame_ms}, 1);
    if (!is_seamless)
        report("warning: %s: the animations do not end together within %d s, so some jump where the loop starts again",
               options->map, LONGEST_LOOP_MS / 1000);
    return moments;
}

static bool save_loop(const app_render_options *options, kilim_map *map, kilim_view *view, int oversampling)
{
    g_autoptr(GArray) moments = choose_moments(options, map);
    g_autoptr(GError) error = NULL;
    app_progress progress = progress_begin("Rendering", (int)moments->len);
    bool saved =
        save_gif(&(app_loop){view, oversampling, moments, options->start_ms}, options->output, &progress, &error);
    progress_end(&progress);
    if (error && !progress_is_stopped()) report("%s", error->message);
    return saved;
}

static bool is_affordable(const app_render_options *options, kilim_map *map, kilim_view *view, int oversampling)
{
    const kilim_view_info *info = kilim_view_get_info(view);
    return check_overdraw(map, &options->load.limits, kilim_view_get_bounds(view, KILIM_BOUNDS_LAYERS),
                          (double)info->width * info->height * oversampling * oversampling);
}

static bool render(const app_render_options *options)
{
    kilim_error error;
    kilim_map *map = load_map(options->map, &options->load, &error);
    if (!map) return false;
    selection_apply(&options->selection, map);
    kilim_view *view = may_write_frames(options, map) ? create_view(options, map) : NULL;
    int oversampling = view && options->fit_size && !options->no_smoothing ? choose_oversampling(view, map) : 1;
    bool saved =
        view && is_affordable(options, map, view, oversampling) &&
        (options->is_gif ? save_loop(options, map, view, oversampling) : save_frames(options, view, oversampling));
    kilim_view_destroy(view);
    kilim_map_destroy(map);
    return saved;
}

int render_command(int argc, char **argv)
{
    app_render_options options;
    int status;
    if (parse_render_options(&options, argc, argv, &status)) {
        app_picture_output output;
        bool is_ready = picture_output_begin(&output, options.output);
        if (output.folder) options.output = output.path;
        status = picture_output_end(&output, is_ready && render(&options)) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    selection_clear(&options.selection);
    return status;
}
