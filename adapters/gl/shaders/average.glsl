// Shows a picture that was drawn into a texture. Far out, each pixel is the mean of a square of its texels.

uniform sampler2D u_picture;
uniform int u_samples; // the side of that square

void main()
{
    ivec2 first = ivec2(v_pixel) * u_samples;
    vec4 sum = vec4(0.0);
    for (int y = 0; y < u_samples; y++)
        for (int x = 0; x < u_samples; x++) sum += texelFetch(u_picture, first + ivec2(x, y), 0);
    result = sum / float(u_samples * u_samples);
}
