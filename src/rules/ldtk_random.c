#include "rules/ldtk_random.h"

#include <math.h>

static int64_t as_signed(uint32_t bits)
{
    return bits < 0x80000000U ? (int64_t)bits : (int64_t)bits - 0x100000000;
}

/* The shift keeps the sign, as JavaScript's does. */
static uint32_t fold(uint32_t bits, int shift)
{
    return bits ^ (bits >> shift | (bits & 0x80000000U ? ~(UINT32_MAX >> shift) : 0));
}

/* LDtk runs in JavaScript, which multiplies as doubles. The bits that this rounds away are part of the result. */
static uint32_t hash(int64_t seed, uint32_t x, uint32_t y)
{
    uint32_t mixed = fold((uint32_t)seed + x * 374761393U + y * 668265263U, 13);
    double product = (double)as_signed(mixed) * 1274126177.0;
    return fold((uint32_t)(int64_t)product, 16);
}

int kl_ldtk_random(int64_t seed, kilim_coord cell, int64_t count)
{
    if (count >= -1 && count <= 1) return 0;
    return (int)(hash(seed, (uint32_t)cell.x, (uint32_t)cell.y) % (count < 0 ? -count : count));
}

/* The height at (x, y) of a plane through a lattice point, which slopes in one of 16 directions. None is along an axis
 * or a diagonal, where the noise would be 0 on whole lines. */
static double slope(int64_t seed, int64_t column, int64_t row, kilim_point at)
{
    uint32_t bits = hash(seed, (uint32_t)column, (uint32_t)row) >> 8;
    double along = bits & 1 ? 0.981 : 0.831, across = bits & 1 ? 0.195 : 0.556;
    double x = at.x - (double)column, y = at.y - (double)row;
    if (bits & 2) x = -x;
    if (bits & 4) y = -y;
    return bits & 8 ? along * x + across * y : across * x + along * y;
}

static double blend(double from, double to, double part)
{
    return from + (to - from) * part * part * (3 - 2 * part);
}

static double gradient_noise(int64_t seed, kilim_point at)
{
    int64_t x = (int64_t)floor(at.x), y = (int64_t)floor(at.y);
    double top = blend(slope(seed, x, y, at), slope(seed, x + 1, y, at), at.x - (double)x);
    double bottom = blend(slope(seed, x, y + 1, at), slope(seed, x + 1, y + 1, at), at.x - (double)x);
    return blend(top, bottom, at.y - (double)y);
}

double kl_ldtk_noise(int64_t seed, kilim_point at, int octaves)
{
    double sum = 0;
    for (int octave = 0; octave < octaves; octave++) {
        double frequency = 1 << octave;
        sum += gradient_noise(seed + octave, (kilim_point){at.x * frequency, at.y * frequency}) / frequency;
    }
    /* Processors round the last bits differently, which must not decide the sign where the true value is 0. */
    return round(sum * 1e6) / 1e6;
}
