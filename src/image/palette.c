#include "image/palette.h"

#include <string.h>

static uint32_t slot_of(kl_pixel color, uint32_t scatter)
{
    return color * scatter >> 16;
}

/* False if two colours want the same slot. Stale slots do no harm, as they lead to a colour that does not match. */
static bool fill_slots(kl_palette *palette)
{
    for (int i = 0; i < palette->count; i++) palette->slots[slot_of(palette->colors[i], palette->scatter)] = (uint8_t)i;
    for (int i = 0; i < palette->count; i++)
        if (palette->slots[slot_of(palette->colors[i], palette->scatter)] != i) return false;
    return true;
}

static void add_color(kl_palette *palette, kl_pixel color)
{
    palette->overflowed = palette->count == KL_PALETTE_SIZE;
    if (palette->overflowed) return;
    palette->colors[palette->count++] = color;
    /* With as many slots as the square of the colours, more than half of all odd multipliers keep them apart. */
    while (!fill_slots(palette)) palette->scatter = (palette->scatter * 1664525U + 1013904223U) | 1;
}

/* How many pixels from the start have known colours. */
static size_t count_known(const kl_palette *palette, const kl_pixel *pixels, size_t count)
{
    enum {
        GROUP = 8 /* are checked with one branch */
    };
    size_t known = 0;
    for (kl_pixel difference = 0; known + GROUP <= count; known += GROUP) {
        for (size_t i = known; i < known + GROUP; i++)
            difference |= palette->colors[palette->slots[slot_of(pixels[i], palette->scatter)]] ^ pixels[i];
        if (difference) break;
    }
    while (known < count && palette->colors[palette->slots[slot_of(pixels[known], palette->scatter)]] == pixels[known])
        known++;
    return known;
}

void kl_palette_add(kl_palette *palette, const kl_pixel *pixels, size_t count)
{
    for (size_t i = 0; i < count && !palette->overflowed; i++) {
        if (palette->count) i += count_known(palette, pixels + i, count - i);
        if (i < count) add_color(palette, pixels[i]);
    }
}

void kl_palette_index(const kl_palette *palette, const kl_pixel *pixels, size_t count, uint8_t *indices)
{
    uint32_t scatter = palette->scatter;
    size_t done = 0;
    for (uint64_t eight; done + sizeof eight <= count; done += sizeof eight) { /* one store for eight */
        eight = 0;
        for (size_t i = 0; i < sizeof eight; i++)
            eight |= (uint64_t)palette->slots[slot_of(pixels[done + i], scatter)] << 8 * i;
        memcpy(indices + done, &eight, sizeof eight);
    }
    for (; done < count; done++) indices[done] = palette->slots[slot_of(pixels[done], scatter)];
}
