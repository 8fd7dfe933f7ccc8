/* Saving a view as a PNG. */
#include "image/png_writer.h"
#include "map/sources.h"
#include "view/view.h"

static bool draw_rows(void *user, int top, const kilim_pixels *rows, kilim_error *error)
{
    kilim_view *view = user;
    kilim_area band = {0, top, rows->width, rows->height};
    return kl_compositor_paint_band(view, band, rows) || kl_view_fail(view, error);
}

bool kilim_view_save_png(kilim_view *view, const char *path, const kilim_png_options *options, kilim_error *error)
{
    if (!view || !path) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "saving a picture needs a view and a path");
    kl_png_source source = {.width = view->camera.window.width,
                            .height = view->camera.window.height,
                            .draw = draw_rows,
                            .user = view,
                            .is_slow = view->camera.info.zoom.x * view->camera.info.zoom.y < 1,
                            .allocator = view->renderer.allocator,
                            .workers = view->renderer.workers,
                            .thread_count = view->renderer.painter_count,
                            .progress = options ? options->progress : NULL,
                            .progress_user = options ? options->user : NULL};
    kl_budget budget = kl_budget_create(&view->camera.map->store->limits);
    if (!kl_budget_spend(&budget, KL_LIMIT_PICTURE_PIXELS, (uint64_t)source.width * (uint64_t)source.height, path, 0,
                         error))
        return false;
    if (!kl_view_prepare(view)) return kl_fail_memory(error);
    return kl_png_write(&source, kl_open_picture_output(view->camera.map, path, error), path, error);
}
