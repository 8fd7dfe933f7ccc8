// What every fragment shader has: which point of the map a pixel shows, and the arithmetic of pixels.
// The arithmetic is in integers, as the software renderer's is. So the two agree on which texel a sample falls in,
// and a sample on the edge between two tiles belongs to exactly one of them, which is why no seam can open.

in vec2 v_pixel;
out vec4 result;

// Samples are taken this many 65536ths early, so that one on an edge always goes to the left or upper side.
const int SAMPLE_BIAS = 8;

Point sample_point()
{
    ivec2 pixel = ivec2(v_pixel);
    ivec2 rest = ivec2(u_sample_rests.xy + vec2(pixel) * u_sample_rests.zw);
    return carry(u_first_sample + pixel.xyxy * u_sample_step + Point(0, 0, rest));
}

// Premultiplied red, green, blue and alpha, from 0 to 255.
#define Pixel ivec4

Pixel to_pixel(vec4 color)
{
    return Pixel(color * 255.0 + 0.5);
}

vec4 to_color(Pixel pixel)
{
    return vec4(pixel) / 255.0;
}

Pixel unpack_pixel(int bytes)
{
    return (Pixel(bytes) >> ivec4(0, 8, 16, 24)) & 255;
}

// Divides by 255, to the nearest.
ivec4 div255(ivec4 value)
{
    return ((value + 128) * 257) >> 16;
}

Pixel over(Pixel source, Pixel backdrop)
{
    return source + div255(backdrop * (255 - source.a));
}

// `weight` is the share of the second, out of 256.
Pixel mix_pixels(Pixel first, Pixel second, int weight)
{
    return (first * (256 - weight) + second * weight + 128) >> 8;
}

uniform vec2 u_zoom;

// For a filter: the texel before a position (xy), and the weight of the one after it (zw). The position is in 65536ths
// of a texel. The sharp filter narrows the mix by `scale`, the pixels to a texel, so that it spans one pixel.
ivec4 filter_taps(ivec2 position, vec2 scale)
{
    ivec2 from_middle = max(position - 32768 + 128, 0); // a texel's colour lies in its middle; 128 rounds the weight
    ivec2 sharpness = ivec2(256.0 * clamp(scale, 1.0, 256.0) + 0.001);
    ivec2 weight = (((((from_middle >> 8) & 255) - 128) * sharpness) >> 8) + 128;
    return ivec4(from_middle >> 16, clamp(weight, 0, 256));
}
