/* Where each piece of art lies in the textures, within a bound on their memory. */
#ifndef KL_SDL_ATLAS_H
#define KL_SDL_ATLAS_H

#include "batch.h"
#include "page.h"
#include "piece.h"

#include <string.h>

typedef struct kl_slot {
    kl_piece piece; /* its image is NULL in an empty slot */
    kl_page *page;
    uint64_t last_draw;
    float u, v;             /* of the source's top-left corner, from 0 to 1 across the page */
    float scale_u, scale_v; /* from the image's pixels to those */
    SDL_Rect place;         /* with the border */
    uint64_t version;
} kl_slot;

typedef struct kl_atlas {
    kl_batch *batch; /* is drawn before a page goes */
    const kilim_allocator *allocator;
    size_t budget;
    int largest_side;

    kl_page *pages;
    bool has_large_pages;
    kl_slot *slots; /* a hash table, at most half full */
    size_t slot_count, capacity;
    size_t bytes, packed_texels;

    uint64_t draw;
    size_t uploads, drawn_texels; /* in this draw */
} kl_atlas;

/* Starts the next draw, in which images may have changed. False without memory. */
bool kl_atlas_begin(kl_atlas *atlas);

/* Between draws: starts afresh if that would bring the art of the last one together on fewer pages. */
void kl_atlas_gather(kl_atlas *atlas);

/* Frees all that it holds; it can be used again. */
void kl_atlas_clear(kl_atlas *atlas);

/* The slot that holds a piece, or the empty one that would. */
static inline kl_slot *kl_atlas_probe(const kl_atlas *atlas, const kl_piece *piece)
{
    uint64_t key = (uintptr_t)piece->image + ((uint64_t)piece->source.x << 20) + ((uint64_t)piece->source.y << 36) +
                   (uint64_t)(piece->source.width + 31 * piece->source.height + 997 * piece->level_x);
    for (size_t i = (size_t)((key ^ key >> 29) * 0x9E3779B97F4A7C15U >> 32);; i++) {
        kl_slot *slot = &atlas->slots[i & (atlas->capacity - 1)];
        if (!slot->piece.image || (slot->piece.image == piece->image &&
                                   memcmp(&slot->piece.source, &piece->source, sizeof piece->source) == 0 &&
                                   slot->piece.level_x == piece->level_x && slot->piece.level_y == piece->level_y &&
                                   slot->piece.treatment == piece->treatment))
            return slot;
    }
}

const kl_slot *kl_atlas_admit(kl_atlas *atlas, kl_piece piece, kilim_error *error);

/* The piece's slot, with its texels up to date. Good until the next call; NULL on failure. */
static inline const kl_slot *kl_atlas_get(kl_atlas *atlas, const kl_piece *piece, kilim_error *error)
{
    const kl_slot *slot = kl_atlas_probe(atlas, piece);
    return slot->last_draw == atlas->draw ? slot : kl_atlas_admit(atlas, *piece, error);
}

#endif
