// One colour: the background, or the view's, which the blending hardware multiplies the frame by.

uniform int u_color;

void main()
{
    result = to_color(unpack_pixel(u_color));
}
