/* The adapter's parts. adapter.c makes them, and draw.c takes a frame through them. */
#ifndef KL_SDL_ADAPTER_H
#define KL_SDL_ADAPTER_H

#include "atlas.h"
#include "patches.h"
#include "picture.h"

#include <kilim/sdl.h>

struct kilim_sdl {
    kilim_sdl_info info;
    kilim_allocator allocator;
    kilim_view *view;
    uint64_t serial;      /* of the list that the ring shows, or 0 */
    bool has_interlocked; /* any quad so far */
    kl_atomic was_reset;  /* set on whichever thread SDL reports that */
    kl_atlas atlas;
    kl_ring ring;
    kl_patches patches;
    kl_picture stage, picture; /* of a rolled view, and of the warped plane in hand */
    kl_batch batch;
};

/* Drops all textures if SDL has lost their contents since the last call. */
void kl_sdl_heed_reset(kilim_sdl *sdl);

#endif
