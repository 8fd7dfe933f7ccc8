// Whole tile layers. Each pixel works out which cells have a tile that could reach it, and draws those in the grid's
// order. That is one cell on a plain orthogonal map, and a few where tiles overhang or interlock.

// The loops test last, which software drivers run much faster. To try a cell that cannot reach the pixel does no harm.
Pixel draw_grid(Grid grid, Point point, Pixel pixel)
{
    point = carry(point - grid.start_anchor);
    vec2 halves = vec2(2 * point.xy + (point.zw >> 15)) + 0.5; // the middle of the half pixel that holds the point
    float down = dot(halves, grid.line_normal);
    int line = int(ceil(down - grid.reach.y)), last_line = int(floor(down - grid.reach.x));
    ivec3 last_chunk = ivec3(1 << 30);
    do {
        ivec4 line_start = step_to_line(grid, line);
        float along = (halves.x - float(line_start.z)) / float(grid.one_cell.z);
        int i = int(ceil(along - grid.reach.w)), last = int(floor(along - grid.reach.z));
        do {
            ivec4 move = line_start + i * grid.one_cell;
            int tile = read_cell(grid, grid.start_cell + move.xy, last_chunk);
            if (tile != 0)
                pixel = draw_stamp(ivec3(stamp_of(grid, tile), grid.paint), carry(point - anchor_after(move)), pixel);
        } while (++i <= last);
    } while (++line <= last_line);
    return pixel;
}

void main()
{
    Point point = sample_point();
    Pixel pixel = backdrop();
    int index = 0;
    do {
        pixel = draw_grid(grid_at(index), point, pixel);
    } while (++index < u_grid_count);
    result = to_color(pixel);
}
