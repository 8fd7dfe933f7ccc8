/* Images in memory, and the arithmetic of one pixel. */
#ifndef KL_IMAGE_IMAGE_H
#define KL_IMAGE_IMAGE_H

#include <kilim/image.h>

/* Four premultiplied bytes, in memory order R, G, B, A (or B, G, R, A). Kilim runs on little-endian machines. */
typedef uint32_t kl_pixel;

enum {
    KL_IMAGE_SLACK = 32 /* pixels after the last, which vector code may read and then ignores */
};

struct kilim_image {
    kilim_image_info info;
    const void *owner;       /* the store that keeps it; NULL for a view's own */
    kilim_color transparent; /* the colour that was cleared in its file's pixels; all zero for none */
    /* The store fills in and uses these four. */
    bool is_removed; /* a map has let go of it */
    size_t references;
    uint64_t first_version; /* the version of the pixels that it was made with */
    kilim_image *same_file; /* another from its file, with another transparent colour */
    kl_pixel pixels[];
};

static inline bool kl_image_was_changed(const kilim_image *image)
{
    return image->info.version != image->first_version;
}

/* With undefined pixels and an empty path. Fails past the size limits, naming `file`. Free it with kl_free. */
kilim_image *kl_image_create(const kilim_allocator *allocator, int64_t width, int64_t height, const char *file,
                             kilim_error *error);

/* What stands in for missing art: a dark box with a red border and cross. */
kilim_image *kl_image_create_marker(const kilim_allocator *allocator, int width, int height, kilim_error *error);

/* Takes the clear margins off a part of an image, but for one pixel that a filter fades into. It is never empty. */
kilim_area kl_image_trim(const kilim_image *image, kilim_area part);

/* value / 255, rounded, for a product of two bytes. */
static inline uint32_t kl_div255(uint32_t value)
{
    return ((value + 128) * 257) >> 16;
}

static inline kl_pixel kl_pack(uint32_t r, uint32_t g, uint32_t b, uint32_t a)
{
    return r | g << 8 | b << 16 | a << 24;
}

static inline uint32_t kl_channel(kl_pixel pixel, int index)
{
    return pixel >> (8 * index) & 255;
}

static inline uint32_t kl_alpha(kl_pixel pixel)
{
    return pixel >> 24;
}

static inline kl_pixel kl_premultiply(kilim_color color)
{
    uint32_t a = color.a;
    return kl_pack(kl_div255(color.r * a), kl_div255(color.g * a), kl_div255(color.b * a), a);
}

/* From RGBA to that order, or back. */
static inline kl_pixel kl_reorder(kl_pixel pixel, kilim_pixel_order order)
{
    return order == KILIM_PIXELS_RGBA ? pixel : (pixel & 0xFF00FF00U) | (pixel >> 16 & 255) | (pixel & 255) << 16;
}

static inline kl_pixel *kl_pixels_row(const kilim_pixels *pixels, int y)
{
    return (kl_pixel *)pixels->data + (ptrdiff_t)y * (pixels->stride / 4);
}

static inline kilim_pixels kl_pixels_part(const kilim_pixels *pixels, kilim_area area)
{
    return (kilim_pixels){kl_pixels_row(pixels, area.y) + area.x, area.width, area.height, pixels->stride,
                          pixels->order};
}

#endif
