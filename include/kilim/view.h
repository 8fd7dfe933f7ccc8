/* A view: a camera on a map, and what it takes to draw it. One thread at a time may use a view. */
#ifndef KILIM_VIEW_H
#define KILIM_VIEW_H

#include <kilim/camera.h>
#include <kilim/image.h>

KILIM_BEGIN_DECLS

/* All choices give the same bytes. */
typedef enum kilim_renderer {
    KILIM_RENDERER_FASTEST,  /* the best vector code that this processor runs */
    KILIM_RENDERER_PORTABLE, /* the same short cuts, in plain C */
    KILIM_RENDERER_REFERENCE /* every pixel of every tile, one at a time: slow, and for checking the others */
} kilim_renderer;

/* An object that is no tile, for the caller to paint. */
typedef struct kilim_shape_paint {
    const kilim_object *object;
    /* A part of the frame, which holds all that lies behind the object. For a list, it is a clear image instead. */
    const kilim_pixels *frame;
    kilim_transform ground;  /* from the object's coordinates, with (0, 0) at its position, to `frame` */
    kilim_transform upright; /* the same without the map's projection, as text is drawn */
    double opacity;          /* its own times its layer's */
} kilim_shape_paint;

typedef struct kilim_view_desc {
    int width, height; /* in frame pixels */
    kilim_filter filter;
    kilim_renderer renderer;
    /* Where Tiled's editor and its tmxrasterizer differ, follow the latter: no background colour, no parallax,
     * objects sorted by their stored y, and its rounding on isometric maps with odd tile sizes. */
    bool like_tmxrasterizer;
    /* The point of the map that lies on a corner of a frame pixel at every zoom. */
    kilim_point pixel_origin;
    /* Optional. Called on the caller's thread while a view draws or lists, in drawing order, for each shape or text
     * that may show in a part. It may paint up to 64 frame pixels beyond a shape, and must not change the map or the
     * view. What it paints may be kept for later frames: call kilim_view_invalidate when it would paint differently. */
    void (*paint_shape)(void *user, const kilim_shape_paint *paint);
    void *user;
    /* How many threads draw, with the caller's; 0 or 1 starts none. They call the map's allocator. */
    int threads;
    /* The most that the view keeps from frame to frame, beyond the art of one frame; 0 means 96 MiB, and the
     * pixels of one frame besides where that is zoomed far out and too large to fit. */
    size_t cache_bytes;
    /* A promise: when a draw gets the same buffer as the last, that still holds the last draw's pixels.
     * Then only what has changed is repainted. */
    bool keeps_frame;
} kilim_view_desc;

typedef struct kilim_view_info {
    int width, height;
    kilim_point scroll; /* the top-left corner, in map pixels */
    kilim_point zoom;   /* frame pixels per map pixel */
    double time;
    kilim_filter filter;
    kilim_color background, color;
    const char *instruction_set; /* such as "avx2" or "scalar" */
    int rotation;                /* 0, 90, 180 or 270 */
    double scenery_opacity;
    double roll; /* in degrees, from 0 up to 360 */
} kilim_view_info;

/* A view at (0, 0) and zoom 1. The caller destroys it. */
KILIM_API kilim_view *kilim_view_create(const kilim_map *map, const kilim_view_desc *desc, kilim_error *error);

/* NULL is fine. */
KILIM_API void kilim_view_destroy(kilim_view *view);

KILIM_API const kilim_view_info *kilim_view_get_info(const kilim_view *view);

/* Setters refuse a value that is not finite, and a size that is not above 0. */
KILIM_API bool kilim_view_resize(kilim_view *view, int width, int height);
KILIM_API bool kilim_view_set_filter(kilim_view *view, kilim_filter filter);
KILIM_API bool kilim_view_set_background(kilim_view *view, kilim_color color);

/* Multiplies the whole picture, for fades and night. White, the default, changes nothing. */
KILIM_API bool kilim_view_set_color(kilim_view *view, kilim_color color);

/* See-through buildings: from 0 to 1, for the tiles and tile objects that stand in sorted layers and for drawers'
 * boxes. Ground and sprites stay as they are. */
KILIM_API bool kilim_view_set_scenery_opacity(kilim_view *view, double opacity);

/* Hides a layer or group in this view alone, or shows it again. A layer that is not `visible` stays hidden. */
KILIM_API bool kilim_view_hide_layer(kilim_view *view, const kilim_layer *layer, bool hidden, kilim_error *error);
KILIM_API bool kilim_view_hides_layer(const kilim_view *view, const kilim_layer *layer);

/* From now on the view draws, lists and picks only the layers from `first` up to, and not including, `end`. NULL, or a
 * layer that is later removed, leaves that side open. A range with a `first` has no background and goes over what the
 * frame holds; one with an `end` leaves out the view's colour. So a game can draw something of its own between two. */
KILIM_API bool kilim_view_set_layer_range(kilim_view *view, const kilim_layer *first, const kilim_layer *end);

/* The clock of the tile animations, which start at 0. */
KILIM_API bool kilim_view_set_time(kilim_view *view, double seconds);

/* Writes every pixel of `frame`, which has the view's size. Fails on a frame that does not fit, without memory,
 * or where the pictures that land needs are past the map's `image_pixels`. */
KILIM_API bool kilim_view_draw(kilim_view *view, const kilim_pixels *frame, kilim_error *error);

/* The rectangles of the frame that the last draw wrote, which do not overlap. Good until the next draw. */
KILIM_API const kilim_area *kilim_view_get_damage(const kilim_view *view, size_t *count);

/* The next draw reuses no pixels of an earlier one. */
KILIM_API void kilim_view_invalidate(kilim_view *view);

typedef struct kilim_png_options {
    /* Optional. Called now and then on the caller's thread with the fraction done; false cancels. */
    bool (*progress)(void *user, double done);
    void *user;
} kilim_png_options;

/* Draws the view into a PNG file band by band, so memory does not grow with its height. `options` may be NULL.
 * The file has a palette, or no alpha, where that loses nothing; to find out, the view may be drawn twice.
 * It never replaces a file that the map has read. On failure, whatever was at `path` stays as it was. */
KILIM_API bool kilim_view_save_png(kilim_view *view, const char *path, const kilim_png_options *options,
                                   kilim_error *error);

KILIM_END_DECLS

#endif
