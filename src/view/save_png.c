/* Saving a view as a PNG. The picture passes through a strip that holds a band for each thread, and does so twice:
 * a file must name its colours first, and drawing again costs less than packing channels that are not needed. */
#include "base/limits.h"
#include "image/png_file.h"
#include "view/view.h"

enum {
    BAND_PIXELS = 1 << 20,
    MOST_LANES = 8 /* bounds the memory, whatever the threads */
};

#define SURVEY_SHARE 0.3 /* of the time, for the progress */

/* What belongs to one band of the strip. */
typedef struct lane {
    kl_palette palette;
    bool is_translucent;
    kl_png_packer *packer;
    kl_png_band packed;
} lane;

typedef struct saver {
    kilim_view *view;
    const kilim_png_options *options;
    const char *path;
    kilim_error *error;
    int band_rows, lane_count;
    lane *lanes;
    kilim_pixels strip;
    int strip_top; /* the picture's row that it holds first; -1 for none */
    kl_palette palette;
    kl_png_format format;
} saver;

static bool draw_strip(saver *s, int top)
{
    if (s->strip_top == top) return true;
    kl_window window = s->view->window;
    s->strip_top = top;
    s->strip.height = kl_min(s->band_rows * s->lane_count, window.height - top);
    return kl_view_paint(s->view, kl_window_within(window, (kilim_area){0, top, window.width, s->strip.height}),
                         &s->strip) ||
           kl_view_fail(s->view, s->error);
}

static size_t count_bands(const saver *s)
{
    return (size_t)((s->strip.height + s->band_rows - 1) / s->band_rows);
}

static kilim_pixels band_at(const saver *s, size_t index)
{
    int top = (int)index * s->band_rows;
    return kl_pixels_part(&s->strip, (kilim_area){0, top, s->strip.width, kl_min(s->band_rows, s->strip.height - top)});
}

/* For a pass that takes the progress from `start` to `end`, and has finished with the strip. */
static bool report_progress(const saver *s, double start, double end)
{
    double left = 1 - (double)(s->strip_top + s->strip.height) / s->format.height;
    return !s->options || !s->options->progress || s->options->progress(s->options->user, end - (end - start) * left) ||
           KL_FAIL_AT(s->error, KILIM_ERROR_CANCELLED, s->path, 0, "cancelled");
}

static bool is_translucent(const kl_pixel *pixels, size_t count)
{
    kl_pixel common_bits = UINT32_MAX;
    for (size_t i = 0; i < count; i++) common_bits &= pixels[i];
    return kl_alpha(common_bits) != 255;
}

static bool survey_band(void *user, int worker, size_t index)
{
    (void)worker;
    const saver *s = user;
    lane *own = &s->lanes[index];
    kilim_pixels band = band_at(s, index);
    size_t count = (size_t)band.width * (size_t)band.height;
    if (!s->palette.overflowed) kl_palette_add(&own->palette, band.data, count);
    own->is_translucent = s->palette.overflowed || own->palette.overflowed
                              ? is_translucent(band.data, count)
                              : is_translucent(own->palette.colors, (size_t)own->palette.count);
    return true;
}

/* Finds the leanest kind of PNG that loses nothing. */
static bool survey(saver *s)
{
    s->format.kind = KL_PNG_RGBA;
    /* A shrunk map takes far longer to draw than to pack. */
    if (s->view->info.zoom.x * s->view->info.zoom.y < 1 && s->format.height > s->band_rows) return true;

    bool needs_alpha = false;
    for (int top = 0; top < s->format.height; top += s->strip.height) {
        if (!draw_strip(s, top)) return false;
        kl_workers_run(s->view->workers, count_bands(s), survey_band, s);
        for (const lane *own = s->lanes; own < s->lanes + count_bands(s); own++) {
            kl_palette_add(&s->palette, own->palette.colors, (size_t)own->palette.count);
            s->palette.overflowed |= own->palette.overflowed;
            needs_alpha |= own->is_translucent;
        }
        if (s->palette.overflowed && needs_alpha) return true;
        if (!report_progress(s, 0, SURVEY_SHARE)) return false;
    }
    s->format.kind = s->palette.overflowed ? KL_PNG_RGB : KL_PNG_PALETTE;
    return true;
}

static bool pack_band(void *user, int worker, size_t index)
{
    (void)worker;
    const saver *s = user;
    lane *own = &s->lanes[index];
    kilim_pixels band = band_at(s, index);
    own->packed = kl_png_pack(own->packer, &band);
    return own->packed.bytes;
}

static bool write_file(saver *s, kl_output *output)
{
    for (lane *own = s->lanes; own < s->lanes + s->lane_count; own++) {
        own->packer = kl_png_packer_create(s->view->allocator, &s->format, s->band_rows);
        if (!own->packer) return kl_fail_memory(s->error);
    }
    kl_png_file file = {.output = output, .error = s->error};
    if (!kl_png_begin(&file, &s->format)) return false;
    for (int top = 0; top < s->format.height; top += s->strip.height) {
        if (!draw_strip(s, top)) return false;
        if (!kl_workers_run(s->view->workers, count_bands(s), pack_band, s))
            return KL_FAIL_AT(s->error, KILIM_ERROR_FILE, s->path, 0, "cannot compress the picture");
        for (size_t i = 0; i < count_bands(s); i++)
            if (!kl_png_add(&file, &s->lanes[i].packed)) return false;
        if (!report_progress(s, SURVEY_SHARE, 1)) return false;
    }
    return kl_png_end(&file);
}

static bool save(saver *s, kl_output *output)
{
    int width = s->view->window.width, height = s->view->window.height;
    s->format = (kl_png_format){.width = width, .height = height, .palette = &s->palette};
    s->band_rows = kl_min(kl_max(BAND_PIXELS / width, 1), height);
    s->lane_count = kl_min(kl_min(s->view->painter_count, MOST_LANES), (height + s->band_rows - 1) / s->band_rows);
    s->lane_count = kl_max(kl_min(s->lane_count, MOST_LANES * BAND_PIXELS / width), 1);

    const kilim_allocator *allocator = s->view->allocator;
    size_t strip_pixels = (size_t)width * (size_t)s->band_rows * (size_t)s->lane_count;
    s->strip =
        (kilim_pixels){kl_allocate(allocator, strip_pixels, sizeof(kl_pixel)), width, 0, width * 4, KILIM_PIXELS_RGBA};
    s->strip_top = -1;
    s->lanes = kl_allocate_zeroed(allocator, (size_t)s->lane_count, sizeof *s->lanes);
    bool saved = s->strip.data && s->lanes && kl_view_begin(s->view, KILIM_PIXELS_RGBA)
                     ? survey(s) && write_file(s, output)
                     : kl_fail_memory(s->error);
    for (int i = 0; s->lanes && i < s->lane_count; i++) kl_free(allocator, s->lanes[i].packer);
    kl_free(allocator, s->lanes);
    kl_free(allocator, s->strip.data);
    return saved;
}

static bool check_size(const kilim_view *view, const char *path, kilim_error *error)
{
    int width = view->window.width, height = view->window.height;
    kl_budget budget = kl_budget_create(&view->map->store->limits);
    if (!kl_budget_spend(&budget, KL_LIMIT_PICTURE_PIXELS, (uint64_t)width * (uint64_t)height, path, 0, error))
        return false;
    return width <= KL_MAX_PNG_WIDTH ||
           KL_FAIL_AT(error, KILIM_ERROR_LIMIT, path, 0, "the picture is %d pixels wide; the limit is %d", width,
                      KL_MAX_PNG_WIDTH);
}

bool kilim_view_save_png(kilim_view *view, const char *path, const kilim_png_options *options, kilim_error *error)
{
    if (!view || !path) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "saving a picture needs a view and a path");
    if (!check_size(view, path, error)) return false;
    saver *s = kl_allocate_zeroed(view->allocator, 1, sizeof *s); /* its palette is too much for a small stack */
    if (!s) return kl_fail_memory(error);
    s->view = view;
    s->options = options;
    s->path = path;
    s->error = error;
    kl_output *output = kl_output_open(path, view->allocator, error);
    bool saved = output && save(s, output);
    kl_free(view->allocator, s);
    if (saved) return kl_output_commit(output, error);
    kl_output_abort(output);
    return false;
}
