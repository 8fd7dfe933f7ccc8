/* pixman, which draws for cairo and the X server. */
#include "bench/must.h"
#include "bench/peer.h"

#include <pixman.h>

typedef struct pixman_canvas {
    kilim_pixels frame;
    pixman_image_t *image;
    kilim_filter filter;
} pixman_canvas;

static pixman_image_t *image_of(const kilim_pixels *pixels, pixman_format_code_t format)
{
    pixman_image_t *image =
        pixman_image_create_bits(format, pixels->width, pixels->height, pixels->data, pixels->stride);
    must(image, "out of memory");
    return image;
}

static void *open_canvas(const kilim_pixels *frame, kilim_filter filter)
{
    pixman_canvas *canvas = g_new(pixman_canvas, 1);
    *canvas = (pixman_canvas){*frame, image_of(frame, PIXMAN_a8r8g8b8), filter};
    return canvas;
}

static void close_canvas(void *user)
{
    pixman_canvas *canvas = user;
    pixman_image_unref(canvas->image);
    g_free(canvas);
}

static void *prepare(void *canvas, const bench_tile *tile)
{
    (void)canvas;
    return image_of(&tile->pixels, PIXMAN_a8r8g8b8);
}

static void release(void *image)
{
    pixman_image_unref(image);
}

static void fit(pixman_image_t *image, kilim_rect part, kilim_area to, kilim_filter filter)
{
    pixman_transform_t transform = {
        {{pixman_double_to_fixed(part.width / to.width), 0, pixman_double_to_fixed(part.x)},
         {0, pixman_double_to_fixed(part.height / to.height), pixman_double_to_fixed(part.y)},
         {0, 0, pixman_fixed_1}}};
    pixman_image_set_transform(image, &transform);
    pixman_image_set_filter(image, filter == KILIM_FILTER_NEAREST ? PIXMAN_FILTER_NEAREST : PIXMAN_FILTER_BILINEAR,
                            NULL, 0);
    pixman_image_set_repeat(image, PIXMAN_REPEAT_PAD);
}

/* pixman_blt is its quickest copy, but does not clip, and is missing on some processors. */
static bool copy(const kilim_pixels *frame, const kilim_pixels *tile, kilim_area to)
{
    return to.x >= 0 && to.y >= 0 && to.x + to.width <= frame->width && to.y + to.height <= frame->height &&
           pixman_blt(tile->data, frame->data, tile->stride / 4, frame->stride / 4, 32, 32, 0, 0, to.x, to.y, to.width,
                      to.height);
}

static void draw(void *user, const bench_blit *blits, size_t count)
{
    const pixman_canvas *canvas = user;
    for (const bench_blit *blit = blits; blit < blits + count; blit++) {
        const bench_tile *tile = blit->tile;
        kilim_area to = blit->to;
        if (to.width != tile->pixels.width || to.height != tile->pixels.height)
            fit(tile->prepared, (kilim_rect){0, 0, tile->pixels.width, tile->pixels.height}, to, canvas->filter);
        else if (tile->opaque && copy(&canvas->frame, &tile->pixels, to))
            continue;
        else
            pixman_image_set_transform(tile->prepared, NULL);
        pixman_image_composite32(tile->opaque ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, tile->prepared, NULL, canvas->image, 0,
                                 0, 0, 0, to.x, to.y, to.width, to.height);
    }
}

static void stretch(void *user, void *small, kilim_rect part, kilim_filter filter)
{
    const pixman_canvas *canvas = user, *from = small;
    kilim_area all = {0, 0, canvas->frame.width, canvas->frame.height};
    fit(from->image, part, all, filter);
    pixman_image_composite32(PIXMAN_OP_SRC, from->image, NULL, canvas->image, 0, 0, 0, 0, 0, 0, all.width, all.height);
    pixman_image_set_transform(from->image, NULL);
}

const bench_peer PIXMAN = {.name = "pixman",
                           .filters = true,
                           .open = open_canvas,
                           .close = close_canvas,
                           .prepare = prepare,
                           .release = release,
                           .draw = draw,
                           .stretch = stretch};
