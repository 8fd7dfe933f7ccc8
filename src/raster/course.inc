/* The kernel that draws a row of a mosaic's cells. This is a part of kernels.inc. */

/* Some columns of a tile, from row `first` up to `end`. The frame's first pixel is that of the course's first row. */
KERNEL ALWAYS_INLINE void apply_to_tile(operation what, const kl_course *course, kl_pixel *to, const kl_pixel *from,
                                        int width, int first, int end)
{
    to += (first - course->first_row) * course->stride;
    from += (ptrdiff_t)first * course->cell_width;
    for (int y = first; y < end; y++, to += course->stride, from += course->cell_width) {
        if (what == COPY) KL_PREFETCH(to + 3 * KL_STRIP);
        apply_to_row(what, to, from, width, splat(0));
    }
}

KERNEL ALWAYS_INLINE void draw_stack(const kl_course *course, const kl_tessera *tile, kl_pixel *to, int column,
                                     int width)
{
    if (tile->picture) {
        apply_to_tile(COPY, course, to, tile->picture->pixels + column, width, course->first_row, course->end_row);
    } else {
        kl_pixel *row = to;
        for (int y = course->first_row; y < course->end_row; y++, row += course->stride)
            apply_to_row(FILL, row, row, width, splat(course->background));
    }
    while (tile->above) {
        tile = &course->stacks[tile->above];
        const kl_picture *picture = tile->picture;
        int first = kl_max(course->first_row, picture->used.y);
        int end = kl_min(course->end_row, picture->used.y + picture->used.height);
        if (first >= end) continue;
        if (picture->opacity == KL_CUTOUT)
            apply_to_tile(CUT_OUT, course, to, picture->pixels + column, width, first, end);
        else
            apply_to_tile(MIX_OVER, course, to, picture->pixels + column, width, first, end);
    }
}

KERNEL static void draw_course(const kl_course *shared)
{
    const kl_course course = *shared;
    const kl_tessera *cell = course.stacks + course.first_cell;
    for (int left = course.left; left < course.width; left += course.cell_width, cell++) {
        int right = kl_min(left + course.cell_width, course.width);
        for (int x = kl_max(left, 0); x < right; x += KL_STRIP) {
            if (right - x >= KL_STRIP) /* loops that the compiler can unroll */
                draw_stack(&course, cell, course.pixels + x, x - left, KL_STRIP);
            else
                draw_stack(&course, cell, course.pixels + x, x - left, right - x);
        }
    }
}
