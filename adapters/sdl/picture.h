/* A texture that a plane is drawn into upright, and that a roll or a warp then lays over the renderer's target. */
#ifndef KL_SDL_PICTURE_H
#define KL_SDL_PICTURE_H

#include "batch.h"

/* Zeroed is empty. */
typedef struct kl_picture {
    SDL_Texture *texture;
    kilim_coord size;

    /* While it is drawn into: */
    kl_target outer_target;
    kilim_point outer_scale;
} kl_picture;

/* Makes it at least so large, and the batch's target. If that succeeds, end with kl_picture_leave. */
bool kl_picture_enter(kl_picture *picture, kl_batch *batch, int width, int height, kilim_error *error);
void kl_picture_leave(const kl_picture *picture, kl_batch *batch);

bool kl_picture_lay(const kl_picture *picture, kl_batch *batch, const kilim_warp *warp, SDL_BlendMode mode,
                    kilim_error *error);

void kl_picture_clear(kl_picture *picture);

#endif
