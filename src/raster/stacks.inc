/* The kernel that draws one row of stacked tiles. This is a part of kernels.inc. */

/* Some columns of a tile, from row `first` up to `end`. `to` is in the window's row that shows `first_row`. */
KERNEL ALWAYS_INLINE void apply_to_tile(operation what, const kl_tile_row *tiles, kl_pixel *to, const kl_pixel *from,
                                        int width, int first, int end)
{
    to += (first - tiles->first_row) * tiles->stride;
    from += (ptrdiff_t)first * tiles->cell_width;
    for (int y = first; y < end; y++, to += tiles->stride, from += tiles->cell_width) {
        if (what == COPY) KL_PREFETCH(to + 3 * KL_STRIP);
        apply_to_row(what, to, from, width, splat(0));
    }
}

KERNEL ALWAYS_INLINE void blend_tile(const kl_tile_row *tiles, kilim_blend mode, kl_pixel *to, const kl_pixel *from,
                                     int width, int first, int end)
{
    for (int y = first; y < end; y += KL_BAND)
        blend_block(&(kl_block){to + (y - tiles->first_row) * tiles->stride, from + (ptrdiff_t)y * tiles->cell_width,
                                tiles->stride, tiles->cell_width, width, kl_row_bits(0, kl_min(end - y, KL_BAND))},
                    mode);
}

KERNEL ALWAYS_INLINE void draw_stack(const kl_tile_row *tiles, int cell, kl_pixel *to, int column, int width)
{
    const uint32_t *stamp = tiles->stamps + cell;
    if (*stamp != KL_NO_STAMP) {
        apply_to_tile(COPY, tiles, to, tiles->tiles[*stamp].pixels + column, width, tiles->first_row, tiles->end_row);
    } else {
        kl_pixel *row = to;
        for (int y = tiles->first_row; y < tiles->end_row; y++, row += tiles->stride)
            apply_to_row(FILL, row, row, width, splat(tiles->background));
    }
    for (int left = tiles->tops[cell]; left > 0; left--) {
        stamp += tiles->level_stride;
        const kl_stacked_tile *tile = &tiles->tiles[*stamp];
        int first = kl_max(tiles->first_row, tile->first_row), end = kl_min(tiles->end_row, tile->end_row);
        if (first >= end) continue;
        if (tile->is_cut_out)
            apply_to_tile(CUT_OUT, tiles, to, tile->pixels + column, width, first, end);
        else if (!tile->blend)
            apply_to_tile(MIX_OVER, tiles, to, tile->pixels + column, width, first, end);
        else
            blend_tile(tiles, (kilim_blend)tile->blend, to, tile->pixels + column, width, first, end);
    }
}

KERNEL static void draw_tile_row(const kl_tile_row *shared)
{
    const kl_tile_row tiles = *shared;
    for (int left = tiles.left, cell = 0; left < tiles.width; left += tiles.cell_width, cell++) {
        int right = kl_min(left + tiles.cell_width, tiles.width);
        for (int x = kl_max(left, 0); x < right; x += KL_STRIP) {
            if (right - x >= KL_STRIP) /* loops that the compiler can unroll */
                draw_stack(&tiles, cell, tiles.pixels + x, x - left, KL_STRIP);
            else
                draw_stack(&tiles, cell, tiles.pixels + x, x - left, right - x);
        }
    }
}
