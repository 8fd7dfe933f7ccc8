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

KERNEL ALWAYS_INLINE void draw_stack(const kl_tile_row *tiles, const kl_stacked_tile *tile, kl_pixel *to, int column,
                                     int width)
{
    if (tile->texture) {
        apply_to_tile(COPY, tiles, to, tile->texture->pixels + column, width, tiles->first_row, tiles->end_row);
    } else {
        kl_pixel *row = to;
        for (int y = tiles->first_row; y < tiles->end_row; y++, row += tiles->stride)
            apply_to_row(FILL, row, row, width, splat(tiles->background));
    }
    while (tile->above) {
        tile = &tiles->stacks[tile->above];
        const kl_texture *texture = tile->texture;
        int first = kl_max(tiles->first_row, texture->used.y);
        int end = kl_min(tiles->end_row, texture->used.y + texture->used.height);
        if (first >= end) continue;
        if (tile->blend)
            blend_tile(tiles, tile->blend, to, texture->pixels + column, width, first, end);
        else if (texture->opacity == KL_CUTOUT)
            apply_to_tile(CUT_OUT, tiles, to, texture->pixels + column, width, first, end);
        else
            apply_to_tile(MIX_OVER, tiles, to, texture->pixels + column, width, first, end);
    }
}

KERNEL static void draw_tile_row(const kl_tile_row *shared)
{
    const kl_tile_row tiles = *shared;
    const kl_stacked_tile *cell = tiles.stacks + tiles.first_cell;
    for (int left = tiles.left; left < tiles.width; left += tiles.cell_width, cell++) {
        int right = kl_min(left + tiles.cell_width, tiles.width);
        for (int x = kl_max(left, 0); x < right; x += KL_STRIP) {
            if (right - x >= KL_STRIP) /* loops that the compiler can unroll */
                draw_stack(&tiles, cell, tiles.pixels + x, x - left, KL_STRIP);
            else
                draw_stack(&tiles, cell, tiles.pixels + x, x - left, right - x);
        }
    }
}
