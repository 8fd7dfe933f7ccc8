/* The kernel that samples a picture along a line. Part of kernels.inc; warp.c has the plain version. */

KERNEL static inline vec gather(const kl_pixel *from, vec indices)
{
    uint32_t lanes[LANES];
    store(lanes, indices);
    for (int i = 0; i < LANES; i++) lanes[i] = from[lanes[i]];
    return load(lanes);
}

/* The weight of the texel after each position, in both halves. The sharp filter narrows the mix about its middle. */
KERNEL static inline vec line_weights(vec positions, uint32_t sharpness)
{
    vec weights = positions >> 8 & 255;
    if (sharpness == 256) return in_both_halves(weights);
    /* The lanes have no sign, so 0 - (n >> 31) is all ones where n is negative. */
    vec narrowed = (weights - 128) * sharpness + 128 * 256;
    narrowed = (narrowed & ~(0 - (narrowed >> 31))) >> 8;
    vec excess = 256 - narrowed;
    return in_both_halves(narrowed + (excess & (0 - (excess >> 31))));
}

KERNEL static inline vec mix_at(const kl_line *line, vec x, vec y)
{
    const kl_pixel *upper = line->picture, *lower = upper + line->stride;
    vec indices = (y >> 16) * (uint32_t)line->stride + (x >> 16), across = line_weights(x, line->sharpness);
    return mix(mix(gather(upper, indices), gather(upper + 1, indices), across),
               mix(gather(lower, indices), gather(lower + 1, indices), across), line_weights(y, line->sharpness));
}

KERNEL static void sample_line(kl_pixel *to, const kl_line *given, int width)
{
    static const uint32_t COUNTING[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    kl_line line = *given; /* a copy, which no store can change */
    if (!line.sharpness) {
        for (int i = 0; i < width; i++, line.x += line.step_x, line.y += line.step_y)
            to[i] = line.picture[(ptrdiff_t)(line.y >> 16) * line.stride + (ptrdiff_t)(line.x >> 16)];
        return;
    }
    const uint32_t to_middle = 32768 - 128; /* a texel's colour lies in its middle; 128 rounds the weight */
    vec x = load(COUNTING) * line.step_x + (line.x - to_middle);
    vec y = load(COUNTING) * line.step_y + (line.y - to_middle);
    int i = 0;
    for (; i + LANES <= width; i += LANES, x += LANES * line.step_x, y += LANES * line.step_y)
        store(to + i, mix_at(&line, x, y));
    if (i == width) return;
    vec wanted = 0 - ((load(COUNTING) - (uint32_t)(width - i)) >> 31); /* the other lanes would leave the picture */
    store_part(to + i, mix_at(&line, x & wanted, y & wanted), width - i);
}
