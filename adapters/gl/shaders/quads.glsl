// Stamps that are drawn one by one: sprites, objects, the tiles of sorted layers, and very large tiles.

flat in Point v_position;
flat in ivec4 v_look;

void main()
{
    result = to_color(draw_stamp(v_look.xyz, carry(sample_point() - v_position), backdrop()));
}
