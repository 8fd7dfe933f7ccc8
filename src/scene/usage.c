#include "scene/usage.h"

#include <string.h>

enum {
    BLOCK_SHIFT = 6
};

static uint64_t bits_along(int start, int length, int step)
{
    uint64_t bits = 0;
    int first = start >> BLOCK_SHIFT, last = (start + length - 1) >> BLOCK_SHIFT;
    for (int block = first; block <= last && block < first + 8; block++) bits |= (uint64_t)1 << block % 8 * step;
    return bits;
}

kl_image_use kl_image_use_of(const kilim_image *image, kilim_area part, bool is_derived)
{
    /* The product repeats the bits of the columns in the byte of each row. */
    return (kl_image_use){image, bits_along(part.x, part.width, 1) * bits_along(part.y, part.height, 8), is_derived};
}

/* The index that the image has, or would get. */
static size_t place_of(const kl_usage *usage, const kilim_image *image)
{
    size_t low = 0;
    for (size_t high = usage->count; low < high;) {
        size_t middle = (low + high) / 2;
        if ((uintptr_t)usage->items[middle].image < (uintptr_t)image)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool kl_usage_add(kl_usage *usage, const kilim_allocator *allocator, kl_image_use use)
{
    size_t place = place_of(usage, use.image);
    if (place < usage->count && usage->items[place].image == use.image) {
        usage->items[place].blocks |= use.blocks;
        usage->items[place].is_derived |= use.is_derived;
        return true;
    }
    if (!KL_RESERVE(allocator, *usage, usage->count + 1)) return false;
    memmove(usage->items + place + 1, usage->items + place, (usage->count++ - place) * sizeof use);
    usage->items[place] = use;
    return true;
}

const kl_image_use *kl_usage_find(const kl_usage *usage, const kilim_image *image, kilim_area part)
{
    size_t place = place_of(usage, image);
    const kl_image_use *use = place < usage->count ? &usage->items[place] : NULL;
    return use && use->image == image && use->blocks & kl_image_use_of(image, part, false).blocks ? use : NULL;
}
