/* The kernels that find what shows in a band, and draw the plain part of it. This is the end of kernels.inc. */

/* All bits of the first `count` lanes. Masking with these is quicker than loading and storing a part of a vector. */
KERNEL ALWAYS_INLINE vec lanes_before(int count)
{
    static const uint32_t edge[2 * KL_STRIP] = {~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U,
                                                ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U};
    return load(edge + KL_STRIP - count);
}

/* A band's rows of a mask, where they start at bit `shift` of one mask and go on in the next. */
KERNEL ALWAYS_INLINE vec in_band(const uint32_t *upper, const uint32_t *lower, int shift)
{
    return load(upper) >> shift | load(lower) << 1 << (KL_BAND - 1 - shift);
}

/* For each column, the rows that nothing nearer hides and whose texel is not clear, is translucent, or is not opaque.
 */
typedef struct showing {
    vec any, translucent, not_opaque;
} showing;

/* Without a mask, every texel is opaque. */
KERNEL ALWAYS_INLINE void cover_columns(showing *shown, uint32_t *covered, vec lanes, uint32_t hiding,
                                        const kl_mask *mask, int column, int shift)
{
    vec hidden = load(covered), visible = lanes, opaque = lanes;
    if (mask) {
        visible &= in_band(mask[0].visible + column, mask[1].visible + column, shift);
        opaque &= in_band(mask[0].opaque + column, mask[1].opaque + column, shift);
    }
    store(covered, hidden | (opaque & hiding));
    shown->any |= visible & ~hidden;
    shown->translucent |= visible & ~hidden & ~opaque;
    shown->not_opaque |= lanes & ~hidden & ~opaque;
}

KERNEL ALWAYS_INLINE showing cover(uint32_t *covered, int width, uint32_t hiding, const kl_mask *mask, int column,
                                   int shift)
{
    showing shown = {splat(0), splat(0), splat(0)};
    int x = 0;
    for (; x + LANES <= width; x += LANES)
        cover_columns(&shown, covered + x, splat(UINT32_MAX), hiding, mask, column + x, shift);
    if (x < width) cover_columns(&shown, covered + x, lanes_before(width - x), hiding, mask, column + x, shift);
    return shown;
}

KERNEL static uint32_t cover_box(uint32_t *covered, int width, uint32_t rows, uint32_t hiding)
{
    return or_lanes(cover(covered, width, hiding, NULL, 0, 0).any) & rows;
}

KERNEL ALWAYS_INLINE kl_strip *cull_direct(kl_band band, const kl_piece *piece, uint32_t rows, uint32_t hiding,
                                           kl_strip *out)
{
    const kl_texture *texture = piece->texture;
    unsigned row = (unsigned)(band.top - piece->y + KL_BAND), start = (unsigned)(piece->left - piece->x);
    int shift = (int)(row % KL_BAND), column = (int)(start % KL_STRIP), x = piece->left, right = piece->right;
    const kl_mask *mask = texture->masks + start / KL_STRIP * (unsigned)texture->masks_per_strip + row / KL_BAND;
    do {
        int width = kl_min(KL_STRIP - column, right - x);
        showing shown = width == KL_STRIP ? cover(band.covered + x, KL_STRIP, hiding, mask, 0, shift)
                                          : cover(band.covered + x, width, hiding, mask, column, shift);
        uint32_t shown_rows = or_lanes(shown.any) & rows;
        *out = (kl_strip){piece,
                          (int16_t)x,
                          (int16_t)width,
                          shown_rows,
                          or_lanes(shown.not_opaque),
                          texture->opacity == KL_TRANSLUCENT ? or_lanes(shown.translucent) : 0};
        out += shown_rows != 0; /* without a branch, which would often be mispredicted */
        x += width;
        column = 0;
        mask += texture->masks_per_strip;
    } while (x < right);
    return out;
}

/* Culling hardly uses the memory bus, so meanwhile it prefetches the band's pixels for the drawing that follows. */
typedef struct lookahead {
    const kl_pixel *row;
    int x, width, rows_left;
} lookahead;

ALWAYS_INLINE void fetch_ahead(lookahead *ahead, ptrdiff_t stride)
{
    for (int i = 0; i < 4; i++) KL_PREFETCH_FAR(ahead->row + ahead->x + i * KL_STRIP);
    ahead->x += 4 * KL_STRIP;
    if (ahead->x < ahead->width) return;
    *ahead = (lookahead){ahead->row + stride, 0, ahead->width, ahead->rows_left - 1};
}

KERNEL static kl_strip *cull(const kl_band *shared, const kl_piece *pieces, const uint32_t *indices, size_t count,
                             kl_strip *out)
{
    const kl_band band = *shared; /* a local copy, which the compiler can keep in registers */
    lookahead ahead = {band.pixels + kl_max(band.top, 0) * band.stride, 0, band.width, band.row_count};
    int per_piece = (int)((size_t)(band.width / (4 * KL_STRIP) + 1) * (size_t)band.row_count / (count + 1)) + 1;
    while (count--) {
        const kl_piece *piece = &pieces[indices[count]];
        uint32_t rows = kl_row_bits(kl_max(piece->top - band.top, 0), kl_min(piece->bottom - band.top, KL_BAND));
        uint32_t hiding = piece->hides ? rows : 0;
        for (int i = 0; i < per_piece && ahead.rows_left; i++) fetch_ahead(&ahead, band.stride);
        if (piece->is_direct && piece->texture->opacity == KL_OPAQUE && piece->right - piece->left == KL_STRIP) {
            rows &= or_lanes(cover(band.covered + piece->left, KL_STRIP, hiding, NULL, 0, 0).any);
            *out = (kl_strip){piece, piece->left, KL_STRIP, rows, 0, 0};
            out += rows != 0;
            continue;
        }
        if (piece->is_direct) {
            out = cull_direct(band, piece, rows, hiding, out);
            continue;
        }
        int width = piece->right - piece->left;
        rows = cover_box(band.covered + piece->left, width, rows, piece->texture->opacity == KL_OPAQUE ? hiding : 0);
        *out = (kl_strip){piece, piece->left, (int16_t)width, rows, 0, 0};
        out += rows != 0;
    }
    return out;
}

KERNEL ALWAYS_INLINE void apply_to_strip(operation what, kl_block block, int width, uint32_t rows)
{
    block.width = width;
    block.rows = rows;
    apply_to_block(what, block, 0);
}

KERNEL ALWAYS_INLINE void draw_strip(kl_block block, int width, uint32_t not_opaque, uint32_t translucent)
{
    apply_to_strip(COPY, block, width, block.rows & ~not_opaque);
    apply_to_strip(CUT_OUT, block, width, block.rows & not_opaque & ~translucent);
    apply_to_strip(MIX_OVER, block, width, block.rows & translucent);
}

/* As whole vectors, whose lanes past the strip draw nothing. They must still lie in the band. */
KERNEL ALWAYS_INLINE void apply_to_narrow_strip(operation what, kl_block block, uint32_t rows)
{
    for (int x = 0; x < block.width; x += LANES) {
        vec lanes = lanes_before(kl_min(block.width - x, LANES));
        for (uint32_t left = rows; left; left &= left - 1) {
            kl_pixel *to = block.to + kl_lowest_bit(left) * block.to_stride + x;
            vec from = load(block.from + kl_lowest_bit(left) * block.from_stride + x) & lanes;
            store(to, apply(what, from, load(to), splat(0)));
        }
    }
}

KERNEL static const kl_strip *draw_plain(const kl_band *shared, const kl_strip *first, const kl_strip *end)
{
    const kl_band band = *shared;
    for (; end > first && end[-1].piece->is_plain; end--) {
        const kl_strip strip = end[-1];
        const kl_piece *piece = strip.piece;
        int skipped = kl_lowest_bit(strip.rows), y = band.top + skipped;
        ptrdiff_t stride = piece->texture->art.width;
        kl_block block = {band.pixels + y * band.stride + strip.x,
                          piece->texture->pixels + (y - piece->y) * stride + (strip.x - piece->x),
                          band.stride,
                          stride,
                          strip.width,
                          strip.rows >> skipped};
        uint32_t not_opaque = strip.not_opaque >> skipped, translucent = strip.translucent >> skipped;
        if (piece->blend) {
            const kl_block copy = block; /* so that `block` itself can stay in registers */
            blend_block(&copy, (kilim_blend)piece->blend);
        } else if (strip.width == KL_STRIP) { /* a loop that the compiler can unroll */
            draw_strip(block, KL_STRIP, not_opaque, translucent);
        } else if (strip.x + (strip.width + LANES - 1) / LANES * LANES <= band.width) {
            apply_to_narrow_strip(CUT_OUT, block, block.rows & ~translucent);
            apply_to_narrow_strip(MIX_OVER, block, block.rows & translucent);
        } else {
            draw_strip(block, strip.width, not_opaque, translucent);
        }
    }
    return end;
}
