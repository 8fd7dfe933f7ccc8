/* Quads that wait to be drawn together, since they share a texture and a blend mode. */
#ifndef KL_SDL_BATCH_H
#define KL_SDL_BATCH_H

#include "system.h"

#include <kilim/draw_list.h>

enum {
    KL_BATCH_QUADS = 1 << 14 /* so that indices have 16 bits */
};

typedef struct kl_batch {
    SDL_Renderer *renderer;
    SDL_Texture *texture; /* NULL for plain colour */
    SDL_BlendMode mode;
    int count;
    size_t draw_calls;
    kilim_point scale; /* from the corners to the renderer's units */
    kilim_vertex vertices[KL_BATCH_QUADS][4];
    kl_vertex_color colors[KL_BATCH_QUADS][4];
    uint16_t indices[KL_BATCH_QUADS][6];
} kl_batch;

void kl_batch_init(kl_batch *batch, SDL_Renderer *renderer);

/* For premultiplied colours. INVALID where the formula is no sum of two products. */
SDL_BlendMode kl_blend_mode_of(kilim_blend blend);

/* Multiplying is such a sum only over an opaque backdrop. Over any other, use this mode, for which the batch draws
 * its quads twice. They must not overlap. */
SDL_BlendMode kl_multiply_anywhere(void);

bool kl_batch_flush(kl_batch *batch, kilim_error *error);

/* The corners of one more quad, for the caller to fill in. NULL on failure. */
static inline kilim_vertex *kl_batch_add(kl_batch *batch, SDL_Texture *texture, SDL_BlendMode mode,
                                         kl_vertex_color color, kilim_error *error)
{
    bool joins = batch->count < KL_BATCH_QUADS && texture == batch->texture && mode == batch->mode;
    if (!joins && !kl_batch_flush(batch, error)) return NULL;
    batch->texture = texture;
    batch->mode = mode;
    for (int corner = 0; corner < 4; corner++) batch->colors[batch->count][corner] = color;
    return batch->vertices[batch->count++];
}

/* Sets corners to an area, clockwise from its top-left, with no place in a texture. */
static inline void kl_set_corners(kilim_vertex corners[4], kilim_area area)
{
    for (int i = 0; i < 4; i++)
        corners[i] = (kilim_vertex){.x = (float)(area.x + (i == 1 || i == 2 ? area.width : 0)),
                                    .y = (float)(area.y + (i >= 2 ? area.height : 0))};
}

#endif
