/* A stamp is a part of an image, flipped, sized, turned and coloured: all that says how to draw it, except where. */
#ifndef KL_IMAGE_STAMP_H
#define KL_IMAGE_STAMP_H

#include "base/geometry.h"
#include "image/image.h"

/* The top three bits of a cell. The diagonal flip comes first. */
enum {
    KL_FLIP_DIAGONAL = 1,
    KL_FLIP_Y = 2,
    KL_FLIP_X = 4
};

#define KL_WHITE ((kilim_color){255, 255, 255, 255})

typedef struct kl_paint {
    kilim_color tint;  /* by Tiled's formula, which is no plain multiply; opaque white for none */
    kilim_color color; /* multiplies, and holds the opacity */
    kilim_blend blend;
    kilim_own_filter own_filter;
} kl_paint;

static inline kilim_filter kl_paint_filter(const kl_paint *paint, kilim_filter of_view)
{
    return paint->own_filter ? (kilim_filter)(paint->own_filter - KILIM_OWN_FILTER_NEAREST) : of_view;
}

typedef struct kl_stamp {
    const kilim_image *image;
    kilim_area source;
    kl_box box;                        /* what the flipped source is stretched over, in map pixels from the position */
    double cosine, sine;               /* the box then turns about the position */
    const struct kilim_tile *animated; /* the tile of which this is one frame, or NULL */
    kl_paint paint;
    uint8_t flips;
    bool interlocks;    /* its neighbours fill its clear corners, so a filter must not thin its edge */
    bool keeps_outline; /* nor spread it, since what is behind shows through: see kl_stamp_is_see_through */
    bool of_sprite;     /* a sprite shows it; the map records changes to such an image as changes to the sprite */
    /* Its pixels may differ in each frame, as a light map's do, so nothing is prepared from them. It shows its whole
     * image, upright, unflipped and untinted. */
    bool is_dynamic;
    bool glows; /* see view/glow.h */
} kl_stamp;

/* Upright, in its own colours, with its top-left corner on the position. */
kl_stamp kl_stamp_of(const kilim_image *image, kilim_area source);

/* Turns it further clockwise, about a point that is relative to the position. */
void kl_stamp_turn(kl_stamp *stamp, double degrees, kilim_point about);

/* Whether it is evenly translucent, by its art or, if `by_paint`, by its paint too, as fog and water are. */
bool kl_stamp_is_see_through(const kl_stamp *stamp, bool by_paint);

/* The box around it once turned. */
kl_box kl_stamp_bounds(const kl_stamp *stamp);

static inline bool kl_stamp_is_upright(const kl_stamp *stamp)
{
    return stamp->cosine == 1 && stamp->sine == 0;
}

/* For an upright one. */
static inline void kl_stamp_mirror(kl_stamp *stamp, double about_x)
{
    stamp->box = kl_box_mirrored(stamp->box, about_x);
    stamp->flips ^= KL_FLIP_X;
}

static inline bool kl_is_white(kilim_color color)
{
    return (color.r & color.g & color.b & color.a) == 255;
}

static inline kilim_color kl_color_product(kilim_color a, kilim_color b)
{
    return (kilim_color){(uint8_t)kl_div255((uint32_t)a.r * b.r), (uint8_t)kl_div255((uint32_t)a.g * b.g),
                         (uint8_t)kl_div255((uint32_t)a.b * b.b), (uint8_t)kl_div255((uint32_t)a.a * b.a)};
}

/* An opacity as a byte, rounded as Tiled rounds it: a half is 127. */
static inline uint8_t kl_opacity_byte(double opacity)
{
    return (uint8_t)((int)(kl_clamp(opacity, 0, 1) * 256) * 255 >> 8);
}

#endif
