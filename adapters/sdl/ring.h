/* The last frame, in a texture whose edges wrap around. Scrolling moves its origin, and none of its pixels. */
#ifndef KL_SDL_RING_H
#define KL_SDL_RING_H

#include "batch.h"

/* Zeroed is empty. kl_ring_wrap and kl_ring_erase take that for a frame that is drawn straight into its target. */
typedef struct kl_ring {
    SDL_Texture *texture;
    kilim_coord size;
    kilim_coord origin; /* where the frame's top-left corner is */
} kl_ring;

/* Gives it the list's size, and moves it as the list says. */
bool kl_ring_follow(kl_ring *ring, SDL_Renderer *renderer, const kilim_draw_list *list, kilim_error *error);

/* Takes the batch's last quad from the frame into the ring, with a copy for each edge that it crosses. */
bool kl_ring_wrap(const kl_ring *ring, kl_batch *batch, kilim_error *error);

/* Adds the list's areas, in its background colour. */
bool kl_ring_erase(const kl_ring *ring, kl_batch *batch, const kilim_draw_list *list, kilim_error *error);

/* Draws the frame, times a colour. */
bool kl_ring_show(const kl_ring *ring, kl_batch *batch, const kilim_draw_list *list, kilim_error *error);

void kl_ring_clear(kl_ring *ring);

#endif
