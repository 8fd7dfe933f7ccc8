/* SDL cannot draw 8 of the blend modes, nor art that is larger than its largest texture. The areas around such quads
 * are drawn on the processor, and uploaded. */
#ifndef KL_SDL_PATCHES_H
#define KL_SDL_PATCHES_H

#include "ring.h"

enum {
    KL_PATCH_BANDS = 16
};

/* Set all but `texture`, `pixels` and `areas` of a zeroed one. */
typedef struct kl_patches {
    kilim_view *view;
    const kilim_allocator *allocator;
    int side; /* of the texture, through which a patch goes piece by piece */
    SDL_Texture *texture;
    uint32_t *pixels;
    SDL_Rect areas[KL_PATCH_BANDS]; /* one for each band of the frame, around the quads in it */
    size_t quad_count;
} kl_patches;

void kl_patches_begin(kl_patches *patches);

/* The frame's pixels that a quad may touch. */
SDL_Rect kl_bounds_of(const kilim_quad *quad);

void kl_patches_add(kl_patches *patches, const kilim_draw_list *list, const kilim_quad *quad);

/* Makes a whole frame one patch. */
void kl_patches_add_all(kl_patches *patches, int width, int height);

/* The picture that an overlay goes over: the pixels of the viewport, and how many there are to a pixel of the frame. */
typedef struct kl_backdrop {
    SDL_Surface *surface; /* NULL for none */
    kilim_point density;
} kl_backdrop;

/* Draws the patches over all else, and adds their size to `pixel_count`. */
bool kl_patches_draw(kl_patches *patches, kl_backdrop backdrop, const kl_ring *ring, kl_batch *batch,
                     size_t *pixel_count, kilim_error *error);

/* Frees all that it holds; it can be used again. */
void kl_patches_clear(kl_patches *patches);

#endif
