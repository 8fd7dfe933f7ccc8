// Enlarges the lowest layers, which have been drawn at zoom 1. A filter then mixes across the edges between tiles.
// Here u_zoom is 0 unless the filter is the sharp one.

uniform sampler2D u_picture;
uniform ivec2 u_picture_corner; // the map pixel that its first texel shows

Pixel mix_in_row(ivec2 at, int weight)
{
    return mix_pixels(to_pixel(texelFetch(u_picture, at, 0)), to_pixel(texelFetch(u_picture, at + ivec2(1, 0), 0)),
                      weight);
}

void main()
{
    Point p = sample_point();
    ivec4 taps = filter_taps(((p.xy - u_picture_corner) << 16) + p.zw + SAMPLE_BIAS, u_zoom);
    result = to_color(mix_pixels(mix_in_row(taps.xy, taps.z), mix_in_row(taps.xy + ivec2(0, 1), taps.z), taps.w));
}
