#include "light/shadows.h"

#include <stdlib.h>
#include <string.h>

enum {
    STEPS = 8,  /* of the light's position within a texel */
    FULL = 128, /* a weight of one */
    LINES = 6   /* of bytes, in a sector */
};

/* Where the rays start. */
typedef struct origin {
    int x, y;
    kilim_coord offset; /* from the middle of that texel, in steps */
    bool is_buried;
} origin;

/* What a line of texels passes on to the next. Index 0 is straight ahead of the light. */
typedef struct line {
    uint8_t *to_floor, *to_wall;
} line;

/* A quarter of all directions. */
typedef struct sector {
    ptrdiff_t ahead, across;  /* in the bitmaps: to the next line, and to the next texel of a line */
    int length, left, right;  /* how many texels there are ahead of the origin, and to each side */
    int offset, offset_aside; /* the origin's, along those two axes */
} sector;

/* What stays the same along a line. A texel's weight is its distance to the side over `distance`. There is no vector
 * division, and one 16-bit reciprocal would be too coarse, so it takes two multiplications. */
typedef struct line_terms {
    int distance, scale, reciprocal, fade;
} line_terms;

/* A torch on a wall has its position in the wall. It moves to the nearest clear texel, and of equals to the lowest,
 * since that is the face that the player sees. */
static origin find_origin(const kl_shadow_job *job)
{
    int x = (int)job->light.x, y = (int)job->light.y, most = job->wall_depth;
    origin found = {
        x,
        y,
        {(int)((job->light.x - x) * STEPS + 0.5) - STEPS / 2, (int)((job->light.y - y) * STEPS + 0.5) - STEPS / 2},
        job->opaque[y * job->stride + x] != 0};
    if (!found.is_buried) return found;
    kilim_coord offset = found.offset;
    int nearest = most * most * STEPS * STEPS;
    for (int down = most; down >= -most; down--) {
        for (int across = -most; across <= most; across++) {
            int dx = across * STEPS - offset.x, dy = down * STEPS - offset.y;
            if (job->opaque[(y + down) * job->stride + x + across] || dx * dx + dy * dy >= nearest) continue;
            nearest = dx * dx + dy * dy;
            found = (origin){x + across, y + down, {0, 0}, false};
        }
    }
    return found;
}

static inline uint8_t faded(uint8_t value, uint8_t fade)
{
    return (uint8_t)((value > fade ? value : fade) - fade);
}

/* One side of a line. The ray to a texel passes between the one straight behind it and that one's neighbour, which is
 * `inward` from it. */
static inline void carry(uint8_t *restrict seen, uint8_t *restrict to_floor, uint8_t *restrict to_wall,
                         const uint8_t *restrict opaque, const uint8_t *restrict floor, const uint8_t *restrict wall,
                         const int16_t *restrict distances, ptrdiff_t inward, int count, line_terms terms)
{
    const int16_t distance = (int16_t)terms.distance;
    const uint16_t scale = (uint16_t)terms.scale, reciprocal = (uint16_t)terms.reciprocal;
    for (ptrdiff_t i = 0; i < (count & -KL_LANES); i++) {
        uint16_t aside = (uint16_t)(distances[i] < distance ? distances[i] : distance);
        uint16_t weight = kl_high_product((uint16_t)(aside * scale), reciprocal);
        uint16_t mixed = (uint16_t)(floor[i] * (FULL - weight) + floor[i + inward] * weight + FULL / 2);
        uint8_t on_floor = (uint8_t)(mixed / FULL) & (uint8_t)~opaque[i];
        uint8_t on_wall = (wall[i] > wall[i + inward] ? wall[i] : wall[i + inward]) & opaque[i];
        seen[i] = on_floor | on_wall;
        to_floor[i] = on_floor;
        to_wall[i] = on_floor | faded(on_wall, (uint8_t)terms.fade);
    }
}

static void carry_line(uint8_t *seen, line next, const uint8_t *opaque, line last, const int16_t *distances, int left,
                       int right, line_terms terms)
{
    int start = -kl_whole_lanes(left);
    carry(seen + start, next.to_floor + start, next.to_wall + start, opaque + start, last.to_floor + start,
          last.to_wall + start, distances + start, 1, -start, terms);
    carry(seen + 1, next.to_floor + 1, next.to_wall + 1, opaque + 1, last.to_floor + 1, last.to_wall + 1, distances + 1,
          -1, kl_whole_lanes(right), terms);
    seen[0] = opaque[0] ? last.to_wall[0] : last.to_floor[0];
    next.to_floor[0] = opaque[0] ? 0 : last.to_floor[0];
    next.to_wall[0] = opaque[0] ? faded(last.to_wall[0], (uint8_t)terms.fade) : last.to_floor[0];
}

static line_terms terms_of(int distance, uint8_t fade)
{
    int scale = INT16_MAX / distance;
    return (line_terms){distance, scale, (FULL << 16) / (distance * scale) + 1, fade};
}

/* The first line is the light's own texel and its two neighbours. */
static void begin_sector(line first, const uint8_t *opaque, ptrdiff_t across, bool is_buried, uint8_t fade)
{
    for (ptrdiff_t i = -1; i <= 1; i++) {
        first.to_floor[i] = is_buried || opaque[i * across] ? 0 : 255;
        first.to_wall[i] = first.to_floor[i] ? 255 : faded(255, fade);
    }
}

static void sweep(const kl_shadow_job *job, kl_shadow_lines *scratch, origin from, sector s)
{
    ptrdiff_t middle = (ptrdiff_t)scratch->distances.count / 2, size = (ptrdiff_t)scratch->distances.count;
    uint8_t *bytes = (uint8_t *)memset(scratch->bytes.items, 0, scratch->bytes.count) + middle;
    line lines[2] = {{bytes, bytes + size}, {bytes + 2 * size, bytes + 3 * size}};
    uint8_t *opaque_copy = bytes + 4 * size, *seen_copy = bytes + 5 * size;
    int16_t *distances = scratch->distances.items + middle;
    for (int i = (int)-middle; i <= middle; i++) distances[i] = (int16_t)abs(i * STEPS - s.offset_aside);

    const uint8_t *opaque = job->opaque + from.y * job->stride + from.x;
    uint8_t *seen = job->seen + from.y * job->stride + from.x, fade = (uint8_t)(255 / job->wall_depth);
    begin_sector(lines[0], opaque, s.across, from.is_buried, fade);
    int radius = job->radius + abs(from.x - (int)job->light.x) + abs(from.y - (int)job->light.y) + 3, chord = radius;
    for (int step = 1; step <= s.length && step <= radius; step++) {
        opaque += s.ahead;
        seen += s.ahead;
        while (chord * chord + step * step > radius * radius) chord--;
        int reach = kl_min(step + 1, chord), left = kl_min(reach, s.left), right = kl_min(reach, s.right);
        line next = lines[step & 1], last = lines[~step & 1];
        line_terms terms = terms_of(step * STEPS - s.offset, fade);
        if (s.across == 1) {
            carry_line(seen, next, opaque, last, distances, left, right, terms);
            continue;
        }
        /* A column is copied into a row, and back as far as the diagonals. */
        for (ptrdiff_t i = -left; i <= right; i++) opaque_copy[i] = opaque[i * s.across];
        carry_line(seen_copy, next, opaque_copy, last, distances, left, right, terms);
        for (ptrdiff_t i = -kl_min(left, step), end = kl_min(right, step); i <= end; i++)
            seen[i * s.across] = seen_copy[i];
    }
}

bool kl_cast_shadows(const kl_shadow_job *job, kl_shadow_lines *lines, const kilim_allocator *allocator)
{
    origin from = find_origin(job);
    int left = from.x, right = job->width - 1 - from.x, up = from.y, down = job->height - 1 - from.y;
    lines->distances.count = 2 * (size_t)(kl_max(kl_max(left, right), kl_max(up, down)) + KL_LANES) + 1;
    lines->bytes.count = LINES * lines->distances.count;
    if (!KL_RESERVE(allocator, lines->distances, lines->distances.count) ||
        !KL_RESERVE(allocator, lines->bytes, lines->bytes.count))
        return false;

    /* Rows come first, since their blocks spill into the other two sectors. */
    sweep(job, lines, from, (sector){job->stride, 1, down, left, right, from.offset.y, from.offset.x});
    sweep(job, lines, from, (sector){-job->stride, 1, up, left, right, -from.offset.y, from.offset.x});
    sweep(job, lines, from, (sector){1, job->stride, right, up, down, from.offset.x, from.offset.y});
    sweep(job, lines, from, (sector){-1, job->stride, left, up, down, -from.offset.x, from.offset.y});
    job->seen[from.y * job->stride + from.x] = 255;
    return true;
}
