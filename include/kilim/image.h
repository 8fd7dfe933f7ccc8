/* Pixels: the frames that Kilim draws into, and the images that it draws from. */
#ifndef KILIM_IMAGE_H
#define KILIM_IMAGE_H

#include <kilim/base.h>

KILIM_BEGIN_DECLS

/* The order of a pixel's four bytes in memory. Colours are always premultiplied by alpha. */
typedef enum kilim_pixel_order {
    KILIM_PIXELS_RGBA,
    KILIM_PIXELS_BGRA /* what cairo, Windows and SDL's ARGB8888 use on little-endian machines */
} kilim_pixel_order;

/* Pixels that the caller owns. `data` and `stride` are multiples of 4. */
typedef struct kilim_pixels {
    void *data;
    int width, height;
    int stride; /* bytes from one row to the next */
    kilim_pixel_order order;
} kilim_pixels;

/* How art is sampled where it is scaled or rotated. No filter reads outside a tile or opens a seam between
 * opaque ones. All but NEAREST average what is shrunk. */
typedef enum kilim_filter {
    KILIM_FILTER_NEAREST,
    KILIM_FILTER_BILINEAR,
    KILIM_FILTER_SHARP /* for pixel art at any zoom: even squares, mixed only where a frame pixel lies on two */
} kilim_filter;

/* The filter of a sprite or a layer, which it has whatever the view's is. */
typedef enum kilim_own_filter {
    KILIM_OWN_FILTER_NONE, /* a sprite takes its layer's, and a layer its group's, or else the view's */
    KILIM_OWN_FILTER_NEAREST,
    KILIM_OWN_FILTER_BILINEAR,
    KILIM_OWN_FILTER_SHARP
} kilim_own_filter;

/* Tiled's blend modes, with the formulas of SVG 1.2. */
typedef enum kilim_blend {
    KILIM_BLEND_NORMAL,
    KILIM_BLEND_ADD,
    KILIM_BLEND_MULTIPLY,
    KILIM_BLEND_SCREEN,
    KILIM_BLEND_OVERLAY,
    KILIM_BLEND_DARKEN,
    KILIM_BLEND_LIGHTEN,
    KILIM_BLEND_COLOR_DODGE,
    KILIM_BLEND_COLOR_BURN,
    KILIM_BLEND_HARD_LIGHT,
    KILIM_BLEND_SOFT_LIGHT,
    KILIM_BLEND_DIFFERENCE,
    KILIM_BLEND_EXCLUSION,
    /* Not one of Tiled's, and only found in lists, for light. It multiplies, but what is clear stays clear: the
     * backdrop's colours become d * (s + 1 - the source's alpha), and it keeps its alpha. */
    KILIM_BLEND_MODULATE
} kilim_blend;

typedef struct kilim_image_info {
    const char *path; /* empty for an image that came from no file of its own */
    int width, height;
    const void *pixels; /* premultiplied R, G, B, A bytes, with no gap between rows */
    uint64_t version;   /* rises whenever the pixels change */
} kilim_image_info;

KILIM_API const kilim_image_info *kilim_image_get_info(const kilim_image *image);

/* Saves pixels, such as a frame, as a PNG file, with a palette or without alpha where that loses nothing.
 * On failure, whatever was at `path` stays as it was. */
KILIM_API bool kilim_pixels_save_png(const kilim_pixels *pixels, const char *path, kilim_error *error);

KILIM_END_DECLS

#endif
