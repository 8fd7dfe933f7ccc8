#include "play/cells/bitmap.h"

#include "base/geometry.h"

#include <string.h>

const kl_bitmap kl_empty_bitmap = {0};

/* In each square of twice that side on the diagonal, exchanges the top-right quarter with the bottom-left one. */
static inline void swap_quarters(uint64_t lines[KL_SECTOR_SIDE], int side, uint64_t left_halves)
{
    for (int top = 0; top < KL_SECTOR_SIDE; top += 2 * side) {
        for (int i = top; i < top + side; i++) {
            uint64_t differing = (lines[i] >> side ^ lines[i + side]) & left_halves;
            lines[i] ^= differing << side;
            lines[i + side] ^= differing;
        }
    }
}

bool kl_bitmap_finish(kl_bitmap *bitmap)
{
    uint64_t *columns = bitmap->lines[KL_COLUMNS], any = 0;
    memcpy(columns, bitmap->lines[KL_ROWS], sizeof bitmap->lines[KL_ROWS]);
    for (int i = 0; i < KL_SECTOR_SIDE; i++) any |= columns[i];
    if (!any) return false;
    swap_quarters(columns, 32, 0x00000000FFFFFFFFU);
    swap_quarters(columns, 16, 0x0000FFFF0000FFFFU);
    swap_quarters(columns, 8, 0x00FF00FF00FF00FFU);
    swap_quarters(columns, 4, 0x0F0F0F0F0F0F0F0FU);
    swap_quarters(columns, 2, 0x3333333333333333U);
    swap_quarters(columns, 1, 0x5555555555555555U);
    return true;
}

void kl_bitmap_add(kl_bitmap *restrict bitmap, const kl_bitmap *restrict other)
{
    for (int kind = KL_ROWS; kind <= KL_COLUMNS; kind++)
        for (int i = 0; i < KL_SECTOR_SIDE; i++) bitmap->lines[kind][i] |= other->lines[kind][i];
}

void kl_bit_window_dilate(const kl_bit_window *window, kilim_area offsets, uint64_t rows[KL_SECTOR_SIDE])
{
    int first_shift = KL_WINDOW_MARGIN + offsets.x;
    for (int y = 0; y < KL_SECTOR_SIDE + offsets.height - 1; y++) {
        const uint64_t *row = window->rows[KL_WINDOW_MARGIN + offsets.y + y];
        if (!(row[0] | row[1])) continue;
        uint64_t wide = 0;
        for (int shift = first_shift; shift < first_shift + offsets.width; shift++)
            wide |= row[0] >> shift | row[1] << (KL_SECTOR_SIDE - shift);
        for (int i = kl_max(y - offsets.height + 1, 0); i <= kl_min(y, KL_SECTOR_MASK); i++) rows[i] |= wide;
    }
}

void kl_rows_fill(uint64_t rows[KL_SECTOR_SIDE], kilim_area area)
{
    area = kl_area_intersection(area, (kilim_area){0, 0, KL_SECTOR_SIDE, KL_SECTOR_SIDE});
    if (kl_area_is_empty(area)) return;
    uint64_t bits = UINT64_MAX >> (KL_SECTOR_SIDE - area.width) << area.x;
    for (int y = area.y; y < area.y + area.height; y++) rows[y] |= bits;
}
