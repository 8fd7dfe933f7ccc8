/* The colours of a picture, for as long as there are few. */
#ifndef KL_IMAGE_PALETTE_H
#define KL_IMAGE_PALETTE_H

#include "image/image.h"

enum {
    KL_PALETTE_SIZE = 256
};

/* Zeroed is empty. No two of its colours share a slot, so finding one takes no search. */
typedef struct kl_palette {
    int count;
    bool overflowed;  /* the picture has more */
    uint32_t scatter; /* the hash multiplier, which is changed until that holds */
    kl_pixel colors[KL_PALETTE_SIZE];
    uint8_t slots[KL_PALETTE_SIZE * KL_PALETTE_SIZE];
} kl_palette;

/* Adds the new colours among some pixels, in the order in which they come. */
void kl_palette_add(kl_palette *palette, const kl_pixel *pixels, size_t count);

/* A colour that the palette lacks gets the index of some other. */
void kl_palette_index(const kl_palette *palette, const kl_pixel *pixels, size_t count, uint8_t *indices);

#endif
