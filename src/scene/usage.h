/* Which parts of which images have been drawn, so that a change to any other part can be ignored. */
#ifndef KL_SCENE_USAGE_H
#define KL_SCENE_USAGE_H

#include "base/memory.h"
#include "image/image.h"

typedef struct kl_image_use {
    const kilim_image *image; /* only compared: it may have been freed */
    uint64_t blocks;          /* a bit for each 64x64 block of the image; column and row count modulo 8 */
    bool is_derived;          /* other images were made from it, and drawn in its place */
} kl_image_use;

/* Sorted by address. Zeroed is empty. */
typedef KL_ARRAY(kl_image_use) kl_usage;

kl_image_use kl_image_use_of(const kilim_image *image, kilim_area part, bool is_derived);

/* False without memory. */
bool kl_usage_add(kl_usage *usage, const kilim_allocator *allocator, kl_image_use use);

/* NULL where no pixel of that part has been drawn. */
const kl_image_use *kl_usage_find(const kl_usage *usage, const kilim_image *image, kilim_area part);

#endif
