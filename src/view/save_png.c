#include "base/system.h"
#include "view/view.h"

#include <png.h>

typedef struct saver {
    kilim_view *view;
    const kilim_png_options *options;
    const char *path;
    kl_output *output;
    kilim_pixels band;
    kilim_error *error;
} saver;

static void stop(png_structp png, png_const_charp cause)
{
    const saver *s = png_get_error_ptr(png);
    kl_error_set(s->error, KILIM_ERROR_FILE, s->path, 0, "cannot write the PNG: %s", cause);
    png_longjmp(png, 1);
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    const saver *s = png_get_io_ptr(png);
    if (!kl_output_write(s->output, bytes, size, s->error)) png_longjmp(png, 1);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void unpremultiply(kl_pixel *row, int width)
{
    for (int x = 0; x < width; x++) {
        uint32_t alpha = kl_alpha(row[x]), straight = alpha << 24;
        if (alpha == 0 || alpha == 255) continue;
        for (int i = 0; i < 3; i++) straight |= (kl_channel(row[x], i) * 255 + alpha / 2) / alpha << 8 * i;
        row[x] = straight;
    }
}

static bool write_png(saver *s, png_structp png, png_infop info)
{
    if (setjmp(png_jmpbuf(png))) return false;
    kl_window window = s->view->window;
    png_set_write_fn(png, s, write_bytes, flush_nothing);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, (png_uint_32)window.width, (png_uint_32)window.height, 8, PNG_COLOR_TYPE_RGBA, 0, 0, 0);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_compression_level(png, 3);
    png_write_info(png, info);
    for (int y = 0; y < window.height; y += s->band.height) {
        s->band.height = kl_min(s->band.height, window.height - y);
        if (!kl_view_paint(s->view, kl_window_within(window, (kilim_area){0, y, window.width, s->band.height}),
                           &s->band))
            return kl_fail_memory(s->error);
        for (int row = 0; row < s->band.height; row++) {
            unpremultiply(kl_pixels_row(&s->band, row), window.width);
            png_write_row(png, (png_const_bytep)kl_pixels_row(&s->band, row));
        }
        if (s->options && s->options->progress &&
            !s->options->progress(s->options->user, (double)(y + s->band.height) / window.height))
            return KL_FAIL_AT(s->error, KILIM_ERROR_CANCELLED, s->path, 0, "cancelled");
    }
    png_write_end(png, info);
    return true;
}

bool kilim_view_save_png(kilim_view *view, const char *path, const kilim_png_options *options, kilim_error *error)
{
    int width = view->window.width, rows = kl_min(kl_max((1 << 20) / width, 1), KL_TALLEST_WINDOW);
    saver s = {view, options, path, kl_output_open(path, view->allocator, error), {0}, error};
    if (!s.output) return false;
    s.band = (kilim_pixels){kl_allocate(view->allocator, (size_t)width * (size_t)rows, sizeof(kl_pixel)), width, rows,
                            width * 4, KILIM_PIXELS_RGBA};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &s, stop, NULL);
    png_infop info = png_create_info_struct(png);
    bool saved = s.band.data && info && kl_view_begin(view, KILIM_PIXELS_RGBA) ? write_png(&s, png, info)
                                                                               : kl_fail_memory(error);
    png_destroy_write_struct(&png, &info);
    kl_free(view->allocator, s.band.data);
    if (saved) return kl_output_commit(s.output, error);
    kl_output_abort(s.output);
    return false;
}
