// What every shader starts with: points of the map, the lens, and reading the stores.

// A point of the map: whole map pixels in xy, and 65536ths of one in zw.
#define Point ivec4

// Moves what has overflowed a point's fractions into its whole pixels.
Point carry(Point p)
{
    return Point(p.xy + (p.zw >> 16), p.zw & 65535);
}

// The lens: see lens.h.
uniform Point u_first_sample; // what the part's top-left pixel shows
uniform Point u_sample_step;  // from one pixel to the next
uniform vec4 u_sample_rests;  // what was rounded off those two, in 65536ths

// A store is one long array, folded into the rows and layers of a texture. This is where an address lies in it.
ivec3 place_of(int address)
{
    const int LAST = (1 << STORE_SIDE_BITS) - 1;
    return ivec3(address & LAST, (address >> STORE_SIDE_BITS) & LAST, address >> (2 * STORE_SIDE_BITS));
}

uniform isampler2DArray u_stamps;

// The fields of a stamp: see `record` in stamps.c.
const int BOX = 0, ART = 1, BOX_FRACTIONS = 2, SIZES = 3, RATIO = 4, TURN = 5, REDUCED_ART = 6, REDUCED_RATIO = 7;
const int IS_TURNED = 1, IS_SMOOTH = 2, CLOSES_GAPS = 4, IS_REDUCED = 8, TIE_RIGHT = 16, TIE_DOWN = 32,
          IS_SHARP = 64, KEEPS_OUTLINE = 128;

ivec4 field(int stamp, int name)
{
    return texelFetch(u_stamps, place_of(stamp + name), 0);
}
