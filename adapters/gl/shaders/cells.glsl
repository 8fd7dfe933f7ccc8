// Finding the cells of a tile layer.

// The store of cells holds three things for each layer:
// - chunks of 16x16 cells, where a cell is 16 bits that index the palette;
// - a hash table, from a chunk's coordinates to its address, so that a map may be vast and sparse;
// - the palette, which holds the addresses of stamps. An animation changes only this.
uniform isampler2DArray u_cells;

// Cells lie on lines, in any orientation: see kilim_cell_order. A step is a move in cells (xy), and the move of the
// anchor in half map pixels (zw).
struct Grid {
    Point start_anchor;
    ivec4 one_cell, one_line, two_lines;
    vec4 reach;       // how far tiles reach from their anchors: least and most in lines, and then in cells
    vec2 line_normal; // its dot product with an anchor is the number of that cell's line
    ivec2 start_cell;
    ivec2 paint;      // the tint and the colour
    int palette, table, table_mask;
    ivec4 chunks;     // the first and the last that may show. The store's copies of the others may be out of date.
};

// Layers that follow each other are drawn together, which saves calls, and writes each pixel once.
uniform int u_grid_count;
uniform ivec4 u_grids[9 * MOST_GRIDS]; // each is a kl_gl_grid

Grid grid_at(int index)
{
    int i = 9 * index;
    return Grid(u_grids[i], u_grids[i + 1], u_grids[i + 2], u_grids[i + 3], intBitsToFloat(u_grids[i + 4]),
                intBitsToFloat(u_grids[i + 5].xy), u_grids[i + 5].zw, u_grids[i + 6].xy, u_grids[i + 7].x,
                u_grids[i + 7].y, u_grids[i + 7].z, u_grids[i + 8]);
}

ivec4 load(int address)
{
    return texelFetch(u_cells, place_of(address), 0);
}

// One round of the hash in table.c.
uint stir(uint hash, int word)
{
    hash = (hash + uint(word)) * 0x9E3779B1u;
    return hash ^ (hash >> 15);
}

// A slot has a chunk's coordinates and its address, which is -1 in a free slot. At least half of them are free.
int find_chunk(Grid grid, ivec2 chunk)
{
    if (clamp(chunk, grid.chunks.xy, grid.chunks.zw) != chunk) return -1;
    int index = int(stir(stir(0u, chunk.x), chunk.y));
    ivec4 slot;
    do {
        slot = load(grid.table + (index++ & grid.table_mask));
    } while (slot.z >= 0 && slot.xy != chunk);
    return slot.z;
}

// The cell's index into the palette, or 0 for none. `last_chunk` has the coordinates and the address of the last
// cell's chunk, which neighbours mostly share.
int read_cell(Grid grid, ivec2 cell, inout ivec3 last_chunk)
{
    if (last_chunk.xy != cell >> 4) last_chunk = ivec3(cell >> 4, find_chunk(grid, cell >> 4));
    if (last_chunk.z < 0) return 0;
    int n = (cell.y & 15) * 16 + (cell.x & 15); // a texel holds four words, each of two cells
    return (load(last_chunk.z + (n >> 3))[(n >> 1) & 3] >> ((n & 1) * 16)) & 65535;
}

int stamp_of(Grid grid, int tile)
{
    return load(grid.palette + (tile >> 2))[tile & 3];
}

// From the grid's start to the first cell of a line.
ivec4 step_to_line(Grid grid, int line)
{
    return (line >> 1) * grid.two_lines + (line & 1) * grid.one_line;
}

Point anchor_after(ivec4 move)
{
    return Point(move.zw >> 1, (move.zw & 1) << 15);
}
