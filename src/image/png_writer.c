/* The picture passes through a strip, which holds a band of rows for each thread. It does so twice: a file must name
 * its colours first, and drawing again costs less than compressing channels that are not needed. */
#include "image/png_writer.h"

#include "base/error.h"
#include "base/geometry.h"
#include "base/limits.h"
#include "base/memory.h"
#include "image/png_file.h"

enum {
    BAND_PIXELS = 1 << 20,
    CACHE_LINE = 16, /* pixels */
    WIDE_ROW = 128,
    MOST_BANDS = 8 /* bounds the memory, whatever the threads */
};

#define SURVEY_SHARE 0.3 /* of the time, for the progress */

/* What one thread keeps for its band of the strip. */
typedef struct band_state {
    kl_palette palette;
    bool is_translucent;
    kl_png_packer *packer;
    kl_png_band packed;
} band_state;

typedef struct saver {
    const kl_png_source *source;
    const char *path;
    kilim_error *error;
    int band_rows, band_count;
    band_state *bands;
    kilim_pixels strip;
    int strip_top; /* the picture's row that it holds first; -1 for none */
    kl_palette palette;
    kl_png_format format;
} saver;

static bool draw_strip(saver *s, int top)
{
    if (s->strip_top == top) return true;
    s->strip_top = top;
    s->strip.height = kl_min(s->band_rows * s->band_count, s->format.height - top);
    return s->source->draw(s->source->user, top, &s->strip, s->error);
}

static size_t count_bands(const saver *s)
{
    return (size_t)((s->strip.height + s->band_rows - 1) / s->band_rows);
}

static kilim_pixels band_at(const saver *s, size_t index)
{
    int top = (int)index * s->band_rows;
    kilim_pixels band = s->strip;
    band.data = kl_pixels_row(&s->strip, top);
    band.height = kl_min(s->band_rows, s->strip.height - top);
    return band;
}

/* Called after each strip of a pass, over which the progress goes from `start` to `end`. */
static bool report_progress(const saver *s, double start, double end)
{
    double left = 1 - (double)(s->strip_top + s->strip.height) / s->format.height;
    return !s->source->progress || s->source->progress(s->source->progress_user, end - (end - start) * left) ||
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
    band_state *own = &s->bands[index];
    kilim_pixels band = band_at(s, index);
    for (int y = 0; y < band.height && !s->palette.overflowed; y++)
        kl_palette_add(&own->palette, kl_pixels_row(&band, y), (size_t)band.width);
    bool has_all_colors = !s->palette.overflowed && !own->palette.overflowed;
    own->is_translucent = is_translucent(own->palette.colors, (size_t)own->palette.count);
    for (int y = 0; y < band.height && !has_all_colors && !own->is_translucent; y++)
        own->is_translucent = is_translucent(kl_pixels_row(&band, y), (size_t)band.width);
    return true;
}

/* Finds the smallest kind of PNG that loses nothing. */
static bool survey(saver *s)
{
    s->format.kind = KL_PNG_RGBA;
    if (s->source->is_slow && s->format.height > s->band_rows) return true;

    bool needs_alpha = false;
    for (int top = 0; top < s->format.height; top += s->strip.height) {
        if (!draw_strip(s, top)) return false;
        kl_workers_run(s->source->workers, count_bands(s), survey_band, s);
        for (const band_state *own = s->bands; own < s->bands + count_bands(s); own++) {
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
    band_state *own = &s->bands[index];
    kilim_pixels band = band_at(s, index);
    own->packed = kl_png_pack(own->packer, &band);
    return own->packed.bytes;
}

static bool write_file(saver *s, kl_output *output)
{
    for (band_state *own = s->bands; own < s->bands + s->band_count; own++) {
        own->packer = kl_png_packer_create(s->source->allocator, &s->format, s->band_rows);
        if (!own->packer) return kl_fail_memory(s->error);
    }
    kl_png_file file = {.output = output, .error = s->error};
    if (!kl_png_begin(&file, &s->format)) return false;
    for (int top = 0; top < s->format.height; top += s->strip.height) {
        if (!draw_strip(s, top)) return false;
        if (!kl_workers_run(s->source->workers, count_bands(s), pack_band, s))
            return KL_FAIL_AT(s->error, KILIM_ERROR_FILE, s->path, 0, "cannot compress the picture");
        for (size_t i = 0; i < count_bands(s); i++)
            if (!kl_png_add(&file, &s->bands[i].packed)) return false;
        if (!report_progress(s, SURVEY_SHARE, 1)) return false;
    }
    return kl_png_end(&file);
}

static bool save(saver *s, kl_output *output)
{
    int width = s->source->width, height = s->source->height;
    s->format = (kl_png_format){.width = width, .height = height, .palette = &s->palette};
    s->band_rows = kl_min(kl_max(BAND_PIXELS / width, 1), height);
    s->band_count = kl_min(kl_min(s->source->thread_count, MOST_BANDS), (height + s->band_rows - 1) / s->band_rows);
    s->band_count = kl_max(kl_min(s->band_count, MOST_BANDS * BAND_PIXELS / width), 1);

    const kilim_allocator *allocator = s->source->allocator;
    /* Maps are often a power of two wide, and then a tile's rows would all fall into one set of the processor's cache.
     */
    int stride = width % WIDE_ROW ? width : width + CACHE_LINE;
    size_t strip_pixels = (size_t)stride * (size_t)s->band_rows * (size_t)s->band_count;
    s->strip =
        (kilim_pixels){kl_allocate(allocator, strip_pixels, sizeof(kl_pixel)), width, 0, stride * 4, KILIM_PIXELS_RGBA};
    s->strip_top = -1;
    s->bands = kl_allocate_zeroed(allocator, (size_t)s->band_count, sizeof *s->bands);
    bool saved = s->strip.data && s->bands ? survey(s) && write_file(s, output) : kl_fail_memory(s->error);
    for (int i = 0; s->bands && i < s->band_count; i++) kl_free(allocator, s->bands[i].packer);
    kl_free(allocator, s->bands);
    kl_free(allocator, s->strip.data);
    return saved;
}

bool kl_png_write(const kl_png_source *source, kl_output *output, const char *path, kilim_error *error)
{
    if (!output) return false;
    saver *s = NULL;
    if (source->width > KL_MAX_PNG_WIDTH)
        kl_error_set(error, KILIM_ERROR_LIMIT, path, 0, "the picture is %d pixels wide; the limit is %d", source->width,
                     KL_MAX_PNG_WIDTH);
    else if (!(s = kl_allocate_zeroed(source->allocator, 1, sizeof *s))) /* its palette is too much for a small stack */
        kl_fail_memory(error);
    if (s) {
        s->source = source;
        s->path = path;
        s->error = error;
    }
    bool saved = s && save(s, output);
    kl_free(source->allocator, s);
    if (saved) return kl_output_commit(output, error);
    kl_output_abort(output);
    return false;
}

static bool copy_rows(void *user, int top, const kilim_pixels *rows, kilim_error *error)
{
    (void)error;
    const kilim_pixels *pixels = user;
    for (int y = 0; y < rows->height; y++) {
        const kl_pixel *from = kl_pixels_row(pixels, top + y);
        kl_pixel *to = kl_pixels_row(rows, y);
        for (int x = 0; x < rows->width; x++) to[x] = kl_reorder(from[x], pixels->order);
    }
    return true;
}

bool kl_png_write_pixels(const kilim_pixels *pixels, const kilim_allocator *allocator, kl_output *output,
                         const char *path, kilim_error *error)
{
    kilim_pixels from = *pixels;
    kl_png_source source = {from.width, from.height, copy_rows, &from, .allocator = allocator, .thread_count = 1};
    return kl_png_write(&source, output, path, error);
}

bool kilim_pixels_save_png(const kilim_pixels *pixels, const char *path, kilim_error *error)
{
    if (!pixels || !pixels->data || !path || pixels->width < 1 || pixels->height < 1)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "saving a picture needs pixels and a path");
    if ((uintptr_t)pixels->data % 4 || pixels->stride % 4 || pixels->stride / 4 < pixels->width)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT,
                       "the pixels' address and stride must be multiples of 4, and the stride must hold a row");
    const kilim_allocator allocator = {0};
    kl_output *output = kl_output_open(path, &allocator, error);
    if (output) kl_output_skip_sync(output); /* a pyramid has many thousands */
    return kl_png_write_pixels(pixels, &allocator, output, path, error);
}
