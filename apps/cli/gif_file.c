#include "cli/gif_file.h"

#if KILIM_WITH_GIF
#include "cli/gif_palette.h"
#include "cli/png_file.h"
#include "cli/thumbnail.h"

#include <string.h>

enum {
    LONGEST_SIDE = 65535,
    MOST_PIXELS = 1 << 26,
    MOST_BYTES = 1 << 30,
    LONGEST_DELAY = 65535
};

/* A frame is held back until the next that differs, which decides how long it lasts and whether it must be wiped. */
typedef struct gif_writer {
    GifFileType *gif;
    int width, height;
    size_t count;
    uint32_t *shown, *held, *next; /* each pixel is opaque or 0 */
    gint64 held_since;             /* in milliseconds */
} gif_writer;

static int append_bytes(GifFileType *gif, const GifByteType *bytes, int count)
{
    GByteArray *all = gif->UserData;
    if (all->len > MOST_BYTES) return 0;
    g_byte_array_append(all, bytes, (guint)count);
    return count;
}

static bool write_header(gif_writer *w)
{
    static const GifByteType forever[] = {1, 0, 0};
    EGifSetGifVersion(w->gif, true);
    return EGifPutScreenDesc(w->gif, w->width, w->height, 8, 0, NULL) &&
           EGifPutExtensionLeader(w->gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(w->gif, 11, "NETSCAPE2.0") && EGifPutExtensionBlock(w->gif, sizeof forever, forever) &&
           EGifPutExtensionTrailer(w->gif);
}

/* At least one pixel. */
static kilim_area find_changes(const gif_writer *w)
{
    int left = w->width - 1, right = 0, top = w->height - 1, bottom = 0;
    for (int y = 0, i = 0; y < w->height; y++) {
        for (int x = 0; x < w->width; x++, i++) {
            if (w->held[i] == w->shown[i]) continue;
            left = MIN(left, x);
            right = MAX(right, x);
            top = MIN(top, y);
            bottom = y;
        }
    }
    return (kilim_area){left, top, MAX(right - left, 0) + 1, MAX(bottom - top, 0) + 1};
}

/* A frame cannot make a pixel clear again; only wiping the one before it can. */
static bool write_held(gif_writer *w, gint64 until, bool wipe)
{
    kilim_area area = wipe || !w->held_since ? (kilim_area){0, 0, w->width, w->height} : find_changes(w);
    uint32_t *changes = w->shown; /* each is written at or before the place that it is read from */
    size_t count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int i = y * w->width + area.x, end = i + area.width; i < end; i++)
            changes[count++] = w->held[i] == w->shown[i] ? 0 : w->held[i];

    GifColorType palette[256] = {{0}};
    g_autofree GifByteType *indices = g_malloc(count);
    gint64 delay = (until + 5) / 10 - (w->held_since + 5) / 10;
    GraphicsControlBlock control = {wipe ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false,
                                    (int)CLAMP(delay, 2, LONGEST_DELAY), CLEAR_INDEX};
    GifByteType extension[4];
    bool written =
        index_pixels(changes, count, indices, palette) &&
        EGifPutExtension(w->gif, GRAPHICS_EXT_FUNC_CODE, (int)EGifGCBToExtension(&control, extension), extension) &&
        EGifPutImageDesc(w->gif, area.x, area.y, area.width, area.height, false,
                         &(ColorMapObject){256, 8, false, palette}) &&
        EGifPutLine(w->gif, indices, (int)count);
    if (wipe)
        memset(w->shown, 0, w->count * 4);
    else
        memcpy(w->shown, w->held, w->count * 4);
    w->held_since = until;
    return written;
}

static bool draw_next(gif_writer *w, const app_loop *loop, gint64 moment, app_progress *progress, GError **error)
{
    /* A frame of Tiled's still shows at the moment that its time is up. */
    kilim_view_set_time(loop->view, (double)(loop->start_ms + moment + 1) / 1000);
    kilim_pixels frame = {w->next, w->width, w->height, w->width * 4, KILIM_PIXELS_RGBA};
    if (!draw_oversampled(loop->view, loop->oversampling, &frame, progress, error)) return false;
    unpremultiply((uint8_t *)w->next, w->count);
    for (size_t i = 0; i < w->count; i++) w->next[i] = w->next[i] >> 24 < 128 ? 0 : w->next[i] | 0xFF000000;
    return true;
}

static bool clears_a_pixel(const gif_writer *w)
{
    for (size_t i = 0; i < w->count; i++)
        if (w->held[i] && !w->next[i]) return true;
    return false;
}

static bool write_frames(gif_writer *w, const app_loop *loop, app_progress *progress, GError **error)
{
    guint last = loop->moments->len - 1;
    for (guint i = 0; i <= last; i++) {
        gint64 now = g_array_index(loop->moments, gint64, i);
        progress->step = (int)i;
        if (!draw_next(w, loop, i < last ? now : 0, progress, error)) return false;
        if (i > 0 && i < last && memcmp(w->next, w->held, w->count * 4) == 0) continue;
        if (i > 0 && !write_held(w, now, clears_a_pixel(w))) return false;
        memcpy(w->held, w->next, w->count * 4);
    }
    return true;
}

bool save_gif(const app_loop *loop, const char *path, app_progress *progress, GError **error)
{
    const kilim_view_info *info = kilim_view_get_info(loop->view);
    size_t count = (size_t)info->width * (size_t)info->height;
    if (MAX(info->width, info->height) > LONGEST_SIDE || count > MOST_PIXELS) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                    "%s: %dx%d is past a GIF's limit of %d pixels, and %d to a side; use --size or --region", path,
                    info->width, info->height, MOST_PIXELS, LONGEST_SIDE);
        return false;
    }
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    uint32_t *frames = g_new0(uint32_t, 3 * count);
    gif_writer w = {EGifOpen(bytes, append_bytes, NULL),
                    info->width,
                    info->height,
                    count,
                    frames,
                    frames + count,
                    frames + 2 * count,
                    0};
    bool written = w.gif && write_header(&w) && write_frames(&w, loop, progress, error);
    if (w.gif) EGifCloseFile(w.gif, NULL);
    g_free(frames);
    if (written) return g_file_set_contents(path, (const char *)bytes->data, bytes->len, error);
    if (!*error && progress_update(progress, 1))
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: cannot write the GIF: %s", path,
                    bytes->len > MOST_BYTES ? "it is past the limit of 1 GiB" : "out of memory");
    return false;
}
#else
bool save_gif(const app_loop *loop, const char *path, app_progress *progress, GError **error)
{
    (void)loop, (void)progress;
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: a GIF needs Kilim to be built with KILIM_WITH_GIF=ON",
                path);
    return false;
}
#endif
