// Lays a picture over the target in strips, each with a transform of its own: the camera's roll, or one row of a warp.

uniform sampler2D u_warped; // upside down, as a caller's framebuffer is
uniform int u_last_row;
uniform ivec4 u_part;

// In 65536ths of a texel: what the target's top-left pixel would show (xy), and the step to the right (zw).
flat in ivec4 v_position;
// The step downwards (xy). In z the opacity, and above its 8 bits the sharpness in 256ths, or 0 for the nearest texel.
flat in ivec4 v_look;

Pixel texel_at(ivec2 at)
{
    return to_pixel(texelFetch(u_warped, ivec2(at.x, u_last_row - at.y), 0));
}

Pixel mix_in_row(ivec2 at, int weight)
{
    return mix_pixels(texel_at(at), texel_at(at + ivec2(1, 0)), weight);
}

Pixel sample_at(ivec2 position, int sharpness)
{
    if (sharpness == 0) return texel_at(position >> 16);
    ivec4 taps = filter_taps(position, vec2(float(sharpness) / 256.0));
    return mix_pixels(mix_in_row(taps.xy, taps.z), mix_in_row(taps.xy + ivec2(0, 1), taps.z), taps.w);
}

void main()
{
    // The sum lies in the picture, but its terms may not, so they have to wrap around.
    uvec2 pixel = uvec2(ivec2(v_pixel) + u_part.xy);
    ivec2 position = ivec2(uvec2(v_position.xy) + pixel.x * uvec2(v_position.zw) + pixel.y * uvec2(v_look.xy));
    result = to_color(blend(div255(sample_at(position, v_look.z >> 8) * (v_look.z & 255)), backdrop()));
}
