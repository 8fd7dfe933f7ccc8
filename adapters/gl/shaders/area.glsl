// The vertex shader of every program. It covers rectangles of pixels, each with two triangles.
// A frame that is too large for a texture is drawn in parts, so a rectangle is cut to the part in hand.

uniform ivec4 u_part;   // left, top, right and bottom
uniform ivec4 u_area;   // likewise: what the draw covers of it
uniform vec4 u_to_clip; // from the part's pixels to clip space: a scale, and then a shift

out vec2 v_pixel; // from the part's top-left corner

#if defined(QUADS) || defined(TILES)
flat out Point v_position;
flat out ivec4 v_look;
#endif

#if defined(QUADS)

// An instance counts from the lens's home: see lens.h. These are the moves from there, in pixels and in map pixels.
uniform ivec4 u_home;

layout(location = 0) in ivec4 a_area;
layout(location = 1) in Point a_position;
layout(location = 2) in ivec4 a_look;

ivec4 rectangle()
{
    v_position = a_position + Point(u_home.zw, 0, 0);
    v_look = a_look;
    return a_area + u_home.xyxy;
}

#elif defined(TILES)

// Where tiles are many cells large, a pixel would have to try too many. So each cell near the view gets a rectangle,
// in the grid's order, which is empty unless the cell has a tile.
uniform ivec3 u_tile_range; // the first line, the cells to take of each, and the x where those begin, in half pixels

ivec4 rectangle()
{
    Grid grid = grid_at(0);
    int index = gl_VertexID / 6;
    ivec4 move = step_to_line(grid, u_tile_range.x + index / u_tile_range.y);
    int first = int(floor(float(u_tile_range.z - move.z) / float(grid.one_cell.z)));
    move += (first + index % u_tile_range.y) * grid.one_cell;
    ivec3 last_chunk = ivec3(1 << 30);
    int tile = read_cell(grid, grid.start_cell + move.xy, last_chunk);
    v_position = carry(grid.start_anchor + anchor_after(move));
    v_look = ivec4(stamp_of(grid, tile), grid.paint, 0);
    if (tile == 0) return ivec4(0);

    // It may be a little too large, since the fragment shader decides which pixels are inside.
    vec4 box = vec4(field(v_look.x, BOX));
    box = vec4(box.xy - 1.0, box.xy + box.zw + 3.0);
    if ((field(v_look.x, ART).w & IS_TURNED) != 0) box = length(max(-box.xy, box.zw)) * vec4(-1.0, -1.0, 1.0, 1.0);
    vec2 pixel_size = vec2(u_sample_step.xy) + (vec2(u_sample_step.zw) + u_sample_rests.zw) / 65536.0;
    vec4 pixels = (box + vec4(v_position.xyxy - u_first_sample.xyxy)) / pixel_size.xyxy;
    return u_part.xyxy + ivec4(floor(clamp(pixels, -9.0, 1e6))) + ivec4(0, 0, 2, 2);
}

#else

ivec4 rectangle()
{
    return u_area;
}

#endif

const ivec2 CORNERS[6] = ivec2[6](ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1), ivec2(0, 1), ivec2(1, 0));

// The first four corners also make a strip.
void main()
{
    ivec4 area = rectangle();
    ivec2 corner = area.xy + CORNERS[gl_VertexID % 6] * (area.zw - area.xy);
    v_pixel = vec2(clamp(corner, u_area.xy, u_area.zw) - u_part.xy);
    gl_Position = vec4(v_pixel * u_to_clip.xy + u_to_clip.zw, 0.0, 1.0);
}
