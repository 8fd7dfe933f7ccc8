#include "piece.h"

#include <math.h>
#include <string.h>

enum {
    MOST_DOUBLINGS = 3,
    MOST_BAKED_DOUBLINGS = 2,
    LONGEST_DOUBLED_SIDE = 512,
    LONGEST_SMALL_SIDE = 256
};

#define SCALE_TOLERANCE 1.002 /* corners are floats */

static int side_at(int side, int level)
{
    return level < 0 ? side << -level : ((side - 1) >> level) + 1;
}

/* As the software does: halved until it is drawn at more than half size. */
static int halvings_for(int side, double texels_per_pixel)
{
    int level = 0;
    while (side_at(side, level) > 1 && texels_per_pixel * SCALE_TOLERANCE >= 2 << level) level++;
    return level;
}

static int16_t level_for(int side, double texels_per_pixel, kilim_filter filter, bool baked)
{
    if (texels_per_pixel * SCALE_TOLERANCE >= 2) return (int16_t)halvings_for(side, texels_per_pixel);
    if (fabs(texels_per_pixel - 1) < SCALE_TOLERANCE - 1) return 0;
    /* Doubled texels make the GPU's filter a sharp one, and give a baked filter room. */
    bool sharp = filter == KILIM_FILTER_SHARP && texels_per_pixel < 1;
    if (sharp == baked) return 0;
    int doublings = 0, most = baked ? MOST_BAKED_DOUBLINGS : MOST_DOUBLINGS;
    while (doublings < most && side << (doublings + 1) <= LONGEST_DOUBLED_SIDE &&
           (doublings == 0 || texels_per_pixel * (1 << doublings) * SCALE_TOLERANCE < 1))
        doublings++;
    return (int16_t)-doublings;
}

/* How fast u and v change from one frame pixel to the next. */
static kilim_point texels_per_pixel(const kilim_vertex corners[4])
{
    kilim_vertex o = corners[1], a = corners[0], b = corners[2];
    double ax = a.x - o.x, ay = a.y - o.y, au = a.u - o.u, av = a.v - o.v;
    double bx = b.x - o.x, by = b.y - o.y, bu = b.u - o.u, bv = b.v - o.v;
    double area = ax * by - ay * bx;
    if (area == 0) return (kilim_point){1, 1};
    double ux = au * by - bu * ay, uy = bu * ax - au * bx, vx = av * by - bv * ay, vy = bv * ax - av * bx;
    return (kilim_point){sqrt(ux * ux + uy * uy) / fabs(area), sqrt(vx * vx + vy * vy) / fabs(area)};
}

kl_piece kl_filtered_piece(const kilim_quad *quad, bool prefers_baking)
{
    kilim_area source = quad->source;
    if (quad->is_dynamic) return (kl_piece){quad->image, source, 0, 0, KL_SMOOTHED_BY_GPU};
    bool is_small = source.width <= LONGEST_SMALL_SIDE && source.height <= LONGEST_SMALL_SIDE;
    bool baked = quad->interlocks || (prefers_baking && is_small);
    kilim_point density = texels_per_pixel(quad->corners);
    return (kl_piece){quad->image, source, level_for(source.width, density.x, quad->filter, baked),
                      level_for(source.height, density.y, quad->filter, baked),
                      quad->keeps_outline ? KL_BAKED_KEEPING_OUTLINE
                      : quad->interlocks  ? KL_BAKED_CLOSING_GAPS
                      : baked             ? KL_BAKED
                                          : KL_SMOOTHED_BY_GPU};
}

static bool is_baked(const kl_piece *piece)
{
    return piece->treatment >= KL_BAKED;
}

/* A baked piece is blurred, but never shrunk. */
kilim_coord kl_piece_size(const kl_piece *piece)
{
    bool keeps_size = is_baked(piece);
    return (kilim_coord){side_at(piece->source.width, keeps_size && piece->level_x > 0 ? 0 : piece->level_x),
                         side_at(piece->source.height, keeps_size && piece->level_y > 0 ? 0 : piece->level_y)};
}

kl_piece kl_piece_within(kl_piece piece, int largest_side)
{
    kilim_coord size = kl_piece_size(&piece);
    if ((size.x > largest_side || size.y > largest_side) && is_baked(&piece)) piece.treatment = KL_PLAIN;
    while (kl_piece_size(&piece).x > largest_side) piece.level_x++;
    while (kl_piece_size(&piece).y > largest_side) piece.level_y++;
    return piece;
}

/* What a baked piece's filter reads. */
static kilim_coord reduced_size(const kl_piece *piece)
{
    return (kilim_coord){side_at(piece->source.width, piece->level_x > 0 ? piece->level_x : 0),
                         side_at(piece->source.height, piece->level_y > 0 ? piece->level_y : 0)};
}

size_t kl_piece_room(const kl_piece *piece)
{
    kilim_coord size = kl_piece_size(piece), reduced = is_baked(piece) ? reduced_size(piece) : (kilim_coord){0};
    return (size_t)(size.x + 2) * (size_t)(size.y + 2) + (size_t)reduced.x * (size_t)reduced.y;
}

typedef struct texel_grid {
    kilim_color *texels;
    kilim_coord size;
    ptrdiff_t stride;
} texel_grid;

static kilim_color mean_of(const kilim_color *first, ptrdiff_t stride, int width, int height)
{
    if (width <= 1 && height <= 1) return *first;
    uint64_t r = 0, g = 0, b = 0, a = 0, count = 0;
    for (int y = 0; y == 0 || y < height; y++) {
        for (int x = 0; x == 0 || x < width; x++, count++) {
            kilim_color texel = first[y * stride + x];
            r += texel.r, g += texel.g, b += texel.b, a += texel.a;
        }
    }
    return (kilim_color){(uint8_t)((r + count / 2) / count), (uint8_t)((g + count / 2) / count),
                         (uint8_t)((b + count / 2) / count), (uint8_t)((a + count / 2) / count)};
}

/* Averages where it shrinks, and repeats where it grows. */
static void resize(const kl_piece *piece, texel_grid to)
{
    const kilim_image_info *image = kilim_image_get_info(piece->image);
    kilim_area from = piece->source;
    for (int y = 0; y < to.size.y; y++) {
        int top = y * from.height / to.size.y, height = (y + 1) * from.height / to.size.y - top;
        const kilim_color *row = (const kilim_color *)image->pixels + (ptrdiff_t)(from.y + top) * image->width + from.x;
        if (to.size.x == from.width && height <= 1) {
            memcpy(to.texels + y * to.stride, row, (size_t)from.width * sizeof *row);
            continue;
        }
        for (int x = 0; x < to.size.x; x++) {
            int left = x * from.width / to.size.x, width = (x + 1) * from.width / to.size.x - left;
            to.texels[y * to.stride + x] = mean_of(row + left, image->width, width, height);
        }
    }
}

/* a * a_share + b * b_share, in 256ths. */
static kilim_color blend(kilim_color a, int a_share, kilim_color b, int b_share)
{
    return (kilim_color){
        (uint8_t)((a.r * a_share + b.r * b_share + 128) >> 8), (uint8_t)((a.g * a_share + b.g * b_share + 128) >> 8),
        (uint8_t)((a.b * a_share + b.b * b_share + 128) >> 8), (uint8_t)((a.a * a_share + b.a * b_share + 128) >> 8)};
}

typedef struct tap {
    int first, second, weight;
} tap;

static tap tap_at(int index, int count, int reduced_count)
{
    int64_t at = (int64_t)(2 * index + 1) * reduced_count * 128 / count - 128;
    int first = at < 0 ? 0 : (int)(at >> 8);
    return (tap){first, first + (first + 1 < reduced_count), at < 0 ? 0 : (int)(at & 255)};
}

/* `to` holds the nearest texels. */
static void bake_filter(texel_grid to, texel_grid reduced, kl_treatment treatment)
{
    for (int y = 0; y < to.size.y; y++) {
        tap v = tap_at(y, to.size.y, reduced.size.y);
        const kilim_color *upper = reduced.texels + v.first * reduced.stride;
        const kilim_color *lower = reduced.texels + v.second * reduced.stride;
        for (int x = 0; x < to.size.x; x++) {
            tap u = tap_at(x, to.size.x, reduced.size.x);
            kilim_color mixed = blend(blend(upper[u.first], 256 - u.weight, upper[u.second], u.weight), 256 - v.weight,
                                      blend(lower[u.first], 256 - u.weight, lower[u.second], u.weight), v.weight);
            kilim_color *texel = &to.texels[y * to.stride + x];
            if (treatment == KL_BAKED_KEEPING_OUTLINE && (!texel->a || mixed.a < texel->a)) continue;
            bool fills_up = treatment == KL_BAKED_CLOSING_GAPS && texel->a == 255;
            *texel = fills_up ? blend(mixed, 256, *texel, ((255 - mixed.a) * 256 + 127) / 255) : mixed;
        }
    }
}

static void add_border(texel_grid grid)
{
    kilim_color *first = grid.texels, *last = first + (grid.size.y - 1) * grid.stride;
    for (kilim_color *row = first; row <= last; row += grid.stride) {
        row[-1] = row[0];
        row[grid.size.x] = row[grid.size.x - 1];
    }
    memcpy(first - 1 - grid.stride, first - 1, (size_t)grid.stride * sizeof *first);
    memcpy(last - 1 + grid.stride, last - 1, (size_t)grid.stride * sizeof *last);
}

void kl_piece_paint(const kl_piece *piece, kilim_color *texels)
{
    kilim_coord size = kl_piece_size(piece);
    texel_grid inside = {texels + size.x + 3, size, size.x + 2};
    resize(piece, inside);
    if (is_baked(piece) && (piece->level_x || piece->level_y)) {
        texel_grid reduced = {texels + inside.stride * (size.y + 2), reduced_size(piece), reduced_size(piece).x};
        resize(piece, reduced);
        bake_filter(inside, reduced, piece->treatment);
    }
    add_border(inside);
}
