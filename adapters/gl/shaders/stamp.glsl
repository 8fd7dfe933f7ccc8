// What colour a stamp has at a point. A stamp is a part of an image with its flips, size and turn.
// Most are at their own size on whole map pixels. The code for others is compiled in only for a draw that has one:
// TRANSFORMED for those that are scaled, turned or on a fraction of a pixel, and SMOOTH as well for filtered ones.

uniform sampler2DArray u_art;

// `art` is the address of the texel that is drawn top-left, and the steps to the right and down. Those hold the flips.
// Tiled's tint lays the texel over white, multiplies that, and gives it its alpha back. 0 is no tint.
Pixel texel(ivec4 art, ivec2 at, int tint)
{
    Pixel pixel = to_pixel(texelFetch(u_art, place_of(art.x + at.x * art.y + at.y * art.z), 0));
    return tint == 0 ? pixel : div255(div255((pixel + 255 - pixel.a) * unpack_pixel(tint)) * pixel.a);
}

#ifdef TRANSFORMED

// A float has too few digits to place a sample within a large image. So a factor comes as a whole number of 65536ths
// (xy) and a float for the rest (zw), and a product likewise as an exact large part and a small one.
ivec2 large_part(Point p, ivec4 factor)
{
    return p.xy * factor.xy;
}

vec2 small_part(Point p, ivec4 factor)
{
    vec2 rest = intBitsToFloat(factor.zw);
    return vec2(p.xy) * rest + vec2(p.zw) * (vec2(factor.xy) + rest) / 65536.0;
}

// From a point in the box to 65536ths of a texel.
ivec2 to_texels(Point p, ivec4 ratio)
{
    return large_part(p, ratio) + ivec2(small_part(p, ratio));
}

// Undoes a turn, which is a cosine and a sine.
Point turn_back(Point p, ivec4 turn)
{
    const ivec2 SIGNS = ivec2(1, -1);
    ivec2 large = large_part(p, turn.xxzz) + SIGNS * large_part(p.yxwz, turn.yyww);
    vec2 small = small_part(p, turn.xxzz) + vec2(SIGNS) * small_part(p.yxwz, turn.yyww);
    ivec2 fraction = (large + ivec2(floor(small))) & 65535;
    // `large` overflows past 32768 pixels, which spares the fraction. Floats are good enough for the whole pixels.
    vec2 rough = vec2(p.xy) * float(turn.x) + vec2(SIGNS * p.yx) * float(turn.y) + small;
    return Point(round((rough - vec2(fraction)) / 65536.0), fraction);
}

#ifdef SMOOTH
// Mixes four texels, none from outside the stamp's own. Art that is shrunk has been averaged down, and tinted, before.
Pixel smooth_texel(int stamp, Point p, int flags, int tint)
{
    ivec4 art = field(stamp, REDUCED_ART), sizes = field(stamp, SIZES), ratio = field(stamp, RATIO);
    vec2 zoom = (flags & IS_TURNED) != 0 ? vec2(min(u_zoom.x, u_zoom.y)) : u_zoom;
    vec2 scale = (flags & IS_SHARP) == 0 ? vec2(0.0) : zoom * 65536.0 / (vec2(ratio.xy) + intBitsToFloat(ratio.zw));
    ivec4 taps = filter_taps(to_texels(p + Point(0, 0, SAMPLE_BIAS, SAMPLE_BIAS), field(stamp, REDUCED_RATIO)), scale);
    ivec2 a = min(taps.xy, sizes.zw - 1), b = min(taps.xy + 1, sizes.zw - 1);
    if ((flags & IS_REDUCED) != 0) tint = 0;
    Pixel upper = mix_pixels(texel(art, a, tint), texel(art, ivec2(b.x, a.y), tint), taps.z);
    Pixel lower = mix_pixels(texel(art, ivec2(a.x, b.y), tint), texel(art, b, tint), taps.z);
    return mix_pixels(upper, lower, taps.w);
}
#endif

// `p` is relative to the stamp's position.
Pixel stamp_pixel(int stamp, Point p, int tint)
{
    ivec4 box = field(stamp, BOX), fractions = field(stamp, BOX_FRACTIONS), art = field(stamp, ART);
    int flags = art.w;
    if ((flags & IS_TURNED) != 0) p = turn_back(p, field(stamp, TURN));
    p = carry(p - Point(box.xy, fractions.xy));
    Point past_end = carry(p - Point(box.zw, fractions.zw));
    if (p.x < 0 || p.y < 0 || past_end.x >= 0 || past_end.y >= 0) return Pixel(0);

    ivec2 tie = 2 * SAMPLE_BIAS * sign(flags & ivec2(TIE_RIGHT, TIE_DOWN));
    ivec2 nearest = min(to_texels(p + Point(0, 0, tie), field(stamp, RATIO)) >> 16, field(stamp, SIZES).xy - 1);
#ifdef SMOOTH
    if ((flags & IS_SMOOTH) != 0) {
        // A filter thins the slanted edges of diamonds and hexagons, and the background would show between them.
        Pixel mixed = smooth_texel(stamp, p, flags, tint);
        Pixel under = (flags & CLOSES_GAPS) != 0 ? texel(art, nearest, tint) : Pixel(0);
        // Where they are translucent, an edge that it spreads over a neighbour would show too.
        if ((flags & KEEPS_OUTLINE) != 0) return under.a == 0 || mixed.a < under.a ? under : mixed;
        return under.a == 255 ? over(mixed, under) : mixed;
    }
#endif
    return texel(art, nearest, tint);
}

#else

Pixel stamp_pixel(int stamp, Point p, int tint)
{
    ivec4 box = field(stamp, BOX);
    ivec2 at = p.xy - box.xy;
    if (at.x < 0 || at.y < 0 || at.x >= box.z || at.y >= box.w) return Pixel(0);
    return texel(field(stamp, ART), at, tint);
}

#endif

// `look` is the stamp's address, its tint, and the colour that multiplies it.
Pixel draw_stamp(ivec3 look, Point p, Pixel behind)
{
    return blend(div255(stamp_pixel(look.x, p, look.y) * unpack_pixel(look.z)), behind);
}
