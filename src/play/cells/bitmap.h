/* One bit for each cell of a sector, so that a search reads 64 cells at a time.
 *
 * Here, and in the searches for paths and sight, cells are counted along the grid's straight axes (grid/axes.h). Only
 * what comes from the caller or goes to it has the map's own numbers. */
#ifndef KL_PLAY_CELLS_BITMAP_H
#define KL_PLAY_CELLS_BITMAP_H

#include "base/bits.h"
#include <kilim/base.h>

enum {
    KL_SECTOR_SHIFT = 6,
    KL_SECTOR_SIDE = 1 << KL_SECTOR_SHIFT,
    KL_SECTOR_MASK = KL_SECTOR_SIDE - 1,
    KL_WINDOW_MARGIN = KL_SECTOR_SIDE / 2
};

typedef enum kl_line_kind {
    KL_ROWS,   /* line y has a bit for each x, the lowest for the leftmost */
    KL_COLUMNS /* line x has a bit for each y */
} kl_line_kind;

typedef struct kl_bitmap {
    uint64_t lines[2][KL_SECTOR_SIDE]; /* the same cells twice, by kl_line_kind */
} kl_bitmap;

extern const kl_bitmap kl_empty_bitmap;

/* The rows of a sector, with KL_WINDOW_MARGIN cells of its neighbours on each side. */
typedef struct kl_bit_window {
    uint64_t rows[2 * KL_SECTOR_SIDE][2];
} kl_bit_window;

/* Works out the columns from the rows. False if no bit is set. */
bool kl_bitmap_finish(kl_bitmap *bitmap);

/* Sets the bits that another has. Both are finished. */
void kl_bitmap_add(kl_bitmap *restrict bitmap, const kl_bitmap *restrict other);

/* Sets a cell's bit in `rows` if the window has a bit at any of `offsets` from that cell. They are shorter than the
 * margin. */
void kl_bit_window_dilate(const kl_bit_window *window, kilim_area offsets, uint64_t rows[KL_SECTOR_SIDE]);

/* Sets the bits of the cells of `area`, which is relative to the sector and may stick out of it. */
void kl_rows_fill(uint64_t rows[KL_SECTOR_SIDE], kilim_area area);

static inline uint64_t kl_bit(int index)
{
    return (uint64_t)1 << (index & KL_SECTOR_MASK);
}

/* The cell may be given relative to the sector, or not. */
static inline bool kl_rows_have(const uint64_t rows[KL_SECTOR_SIDE], kilim_coord cell)
{
    return rows[cell.y & KL_SECTOR_MASK] >> (cell.x & KL_SECTOR_MASK) & 1;
}

static inline bool kl_bitmap_has(const kl_bitmap *bitmap, kilim_coord cell)
{
    return kl_rows_have(bitmap->lines[KL_ROWS], cell);
}

static inline kilim_coord kl_coord_sum(kilim_coord a, kilim_coord b)
{
    return (kilim_coord){a.x + b.x, a.y + b.y};
}

static inline kilim_coord kl_coord_difference(kilim_coord a, kilim_coord b)
{
    return (kilim_coord){a.x - b.x, a.y - b.y};
}

static inline bool kl_same_cell(kilim_coord a, kilim_coord b)
{
    return a.x == b.x && a.y == b.y;
}

#endif
