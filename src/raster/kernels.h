/* The inner loops, in one table for each instruction set. All tables give the same bytes. */
#ifndef KL_RASTER_KERNELS_H
#define KL_RASTER_KERNELS_H

#include "base/memory.h"
#include "list/list.h"
#include "raster/blend.h"
#include "raster/texture.h"

/* Some of up to KL_BAND rows. */
typedef struct kl_block {
    kl_pixel *to;
    const kl_pixel *from;
    ptrdiff_t to_stride, from_stride; /* in pixels */
    int width;
    uint32_t rows; /* a bit for each row to touch */
} kl_block;

/* For each column or row of a block: the texel that it shows, and the weight with which a filter mixes in the next one.
 * The indices never decrease, and there are at least KL_STRIP of them. */
typedef struct kl_taps {
    const int32_t *index;
    const uint32_t *weight;
} kl_taps;

/* Rows of the frame, and two lines that are mixed into a source for each. */
typedef struct kl_mixed_rows {
    kl_pixel *to;
    ptrdiff_t stride;
    int width, height;
    const kl_pixel *upper, *lower; /* are read in whole vectors */
    const uint32_t *weights;       /* of the lower one, for each row, in both halves */
    kilim_blend mode;              /* NORMAL or MODULATE */
} kl_mixed_rows;

/* A piece is a quad that has been clipped to a window: the pixels that it may touch. It is *direct* if each texel falls
 * on exactly one pixel, so that rows can be read straight from its texture. */
typedef struct kl_piece {
    const kl_texture *texture;
    int16_t left, top, right, bottom;
    int x, y; /* where the texture's top-left texel falls, if it is direct */
    uint32_t quad;
    bool is_direct; /* a texel to a pixel */
    bool is_plain;  /* direct, and in its own colours */
    bool hides;     /* its opaque texels leave nothing of what is behind them */
    uint8_t blend;  /* a kilim_blend */
} kl_piece;

/* What shows of a piece in one band: of KL_STRIP columns of a direct one, or of the whole of another. */
typedef struct kl_strip {
    const kl_piece *piece;
    int16_t x, width;
    uint32_t rows;
    /* If direct: the rows in which nothing nearer hides a texel that is not opaque, and one that is translucent. */
    uint32_t not_opaque, translucent;
} kl_strip;

typedef struct kl_band {
    kl_pixel *pixels; /* of the window */
    ptrdiff_t stride;
    int top;              /* it may start above the window */
    int width, row_count; /* of the pixels that are sure to be written */
    uint32_t *covered;    /* for each column, a bit for each row that something nearer hides; KL_STRIP spare follow */
} kl_band;

/* A stamp as a tile in a stack. */
typedef struct kl_stacked_tile {
    const kl_pixel *pixels;
    uint8_t width, height;      /* 0 unless it can be stacked */
    uint8_t first_row, end_row; /* around all that is not clear */
    uint8_t blend;              /* a kilim_blend */
    bool is_cut_out;
    bool lies_over; /* else it hides all below it */
} kl_stacked_tile;

/* One row of stacks, as far as it lies in a window. */
typedef struct kl_tile_row {
    kl_pixel *pixels; /* the window's row that shows the tiles' `first_row` */
    ptrdiff_t stride;
    int left, width; /* of the first cell, and of the window */
    int cell_width, first_row, end_row;
    const kl_stacked_tile *tiles; /* for each stamp */
    const uint8_t *tops;          /* for each cell, the level of its highest tile */
    const uint32_t *stamps;       /* for each cell; level 0 has an opaque tile, or KL_NO_STAMP for the background */
    ptrdiff_t level_stride;       /* from those of one level to those of the next */
    kl_pixel background;
} kl_tile_row;

/* A straight line through a picture. Positions and steps are in 65536ths of a texel, and steps wrap around. */
typedef struct kl_line {
    const kl_pixel *picture;
    ptrdiff_t stride;
    uint32_t x, y, step_x, step_y;
    uint32_t sharpness; /* as in kl_warp_row */
} kl_line;

typedef struct kl_kernels {
    const char *name;

    void (*copy)(const kl_block *block);
    void (*stream)(const kl_block *block);  /* copies, and keeps `to` from crowding `from` out of the caches */
    void (*cut_out)(const kl_block *block); /* `from` is clear or opaque */
    void (*over)(const kl_block *block);
    void (*close_gaps)(const kl_block *block);   /* puts the opaque pixels of `from` behind `to` */
    void (*keep_outline)(const kl_block *block); /* takes `from` where it is clear, or has more alpha */
    void (*fill)(const kl_block *block, kl_pixel pixel);
    void (*multiply)(const kl_block *block, kl_pixel factors); /* copies, multiplying */
    void (*blend)(const kl_block *block, kilim_blend mode);    /* it reads `from` in whole vectors */

    /* `from` is a whole texture. */
    void (*stretch)(const kl_block *block, kl_taps columns, kl_taps rows);
    void (*stretch_smoothly)(const kl_block *block, kl_taps columns, kl_taps rows);

    /* For dynamic images. A line is written in whole vectors, and its columns have taps for all of those. */
    void (*stretch_line)(kl_pixel *to, const kl_pixel *from, kl_taps columns, int width, kilim_pixel_order order);
    void (*blend_mixed_rows)(const kl_mixed_rows *rows);

    /* For long rows, which are quickest written from start to end. They only enlarge, so the taps skip no texel.
     * Without weights, each pixel takes its nearest texel. */
    void (*copy_row)(kl_pixel *to, const kl_pixel *from, int width);
    void (*stretch_row)(kl_pixel *to, const kl_pixel *from, kl_taps columns, int width);
    void (*mix_rows)(kl_pixel *to, const kl_pixel *upper, const kl_pixel *lower, uint32_t weight, int width);

    /* Gives those of `rows` that are not yet hidden in all of `width` columns of a band's `covered`.
     * Then it marks the rows in `hiding` as hidden in those columns. */
    uint32_t (*cover_box)(uint32_t *covered, int width, uint32_t rows, uint32_t hiding);

    /* Goes through pieces from the last to the first, which is from front to back, and lists what shows of each.
     * Returns the end of the strips, of which there is at most one for each that a piece touches. */
    kl_strip *(*cull)(const kl_band *band, const kl_piece *pieces, const uint32_t *indices, size_t count,
                      kl_strip *out);

    /* Draws the strips before `end` from the last on, while they are plain. Returns the end of those that are left. */
    const kl_strip *(*draw_plain)(const kl_band *band, const kl_strip *first, const kl_strip *end);

    void (*draw_tile_row)(const kl_tile_row *tiles);

    void (*sample_line)(kl_pixel *to, const kl_line *line, int width);
} kl_kernels;

/* The tables that this processor runs, fastest first; then NULL. The last is kl_scalar_kernels. */
const kl_kernels *kl_kernels_at(size_t index);

/* Whether `stream` is quicker than `copy_row` for a texture that is larger than the caches. */
bool kl_streams_quickly(void);

extern const kl_kernels kl_scalar_kernels, kl_sse2_kernels, kl_avx2_kernels, kl_avx512_kernels;
extern const kl_kernels kl_neon_kernels, kl_wasm_kernels;

#if defined(__GNUC__) && defined(__x86_64__)
#define KL_HAS_X86_KERNELS
#elif defined(__GNUC__) && defined(__aarch64__)
#define KL_HAS_NEON_KERNELS
#elif defined(__wasm_simd128__)
#define KL_HAS_WASM_KERNELS
#endif

#endif
