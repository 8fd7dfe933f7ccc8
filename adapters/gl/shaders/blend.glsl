// The blend modes of SVG 1.2. Blending hardware knows only sums of two products, and WebGL2 cannot read the pixel that
// it is about to write. So for the other modes the adapter first copies what lies behind into a texture.

// Otherwise a draw starts from this: clear, or for the first the background, which then needs no pass of its own.
uniform int u_background;

#ifdef BLENDS

uniform int u_blend;         // a kilim_blend
uniform bool u_has_backdrop; // if not, the hardware blends the result into the frame
uniform sampler2D u_picture; // that copy

const int ADD = 1, MULTIPLY = 2, SCREEN = 3, OVERLAY = 4, DARKEN = 5, LIGHTEN = 6, COLOR_DODGE = 7, COLOR_BURN = 8,
          HARD_LIGHT = 9, SOFT_LIGHT = 10, DIFFERENCE = 11;

// In all of these, s and d are one channel of the source and the backdrop, and sa and da their alphas.

int hard_light(int s, int sa, int d, int da)
{
    return 2 * s < sa ? 2 * s * d : sa * da - 2 * (da - d) * (sa - s);
}

int soft_light(int s, int sa, int d, int da)
{
    float m = float(d) / float(max(da, 1));
    if (2 * s < sa) return int(float(d) * (float(sa) + float(2 * s - sa) * (1.0 - m)));
    float lifted = 4 * d <= da ? ((16.0 * m - 12.0) * m + 4.0) * m : sqrt(m);
    return int(float(d * sa) + float(da * (2 * s - sa)) * (lifted - m));
}

// The colour where source and backdrop overlap, times both alphas.
int overlap(int s, int sa, int d, int da)
{
    int sum = s * da + d * sa, both = sa * da;
    switch (u_blend) {
    case MULTIPLY: return s * d;
    case SCREEN: return sum - s * d;
    case OVERLAY: return hard_light(d, da, s, sa);
    case DARKEN: return min(s * da, d * sa);
    case LIGHTEN: return max(s * da, d * sa);
    case COLOR_DODGE: return sum > both ? both : s == sa ? 0 : d * sa * sa / max(sa - s, 1);
    case COLOR_BURN: return sum < both ? 0 : s == 0 ? d * sa : sa * (sum - both) / max(s, 1);
    case HARD_LIGHT: return hard_light(s, sa, d, da);
    case SOFT_LIGHT: return soft_light(s, sa, d, da);
    case DIFFERENCE: return sum - 2 * min(s * da, d * sa);
    }
    return sum - 2 * s * d; // exclusion
}

Pixel blend(Pixel s, Pixel d)
{
    if (u_blend == ADD) return min(s + d, 255);
    Pixel shared_part = Pixel(overlap(s.r, s.a, d.r, d.a), overlap(s.g, s.a, d.g, d.a), overlap(s.b, s.a, d.b, d.a),
                              s.a * d.a);
    Pixel blended = div255(max(shared_part + s * (255 - d.a) + d * (255 - s.a), 0));
    return min(blended, blended.a);
}

Pixel backdrop()
{
    return u_has_backdrop ? to_pixel(texelFetch(u_picture, ivec2(v_pixel), 0)) : unpack_pixel(u_background);
}

#else

Pixel blend(Pixel s, Pixel d)
{
    return over(s, d);
}

Pixel backdrop()
{
    return unpack_pixel(u_background);
}

#endif
