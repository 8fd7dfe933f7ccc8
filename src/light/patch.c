#include "light/patch.h"

/* Squares of distances count the square of the radius as this. */
#define RIM INT16_MAX

kl_window kl_light_texels(const kl_light_shape *shape)
{
    kilim_point at = shape->position, reach = {shape->radius, shape->radius * shape->squash};
    return kl_texels_between(kl_floor(at.x - reach.x + 0.5), kl_floor(at.y - reach.y + 0.5),
                             kl_floor(at.x + reach.x + 0.5), kl_floor(at.y + reach.y + 0.5));
}

kl_window kl_patch_inputs(const kl_light_shape *shape, kl_window texels)
{
    kl_window light = {kl_floor(shape->position.x), kl_floor(shape->position.y), 1, 1};
    return kl_texels_grown(kl_texels_union(texels, kl_texels_grown(light, (int)shape->wall_depth)), 1);
}

/* From the light to the middle of a texel, along one axis. */
static double distance_to(int64_t texel, double light)
{
    return (double)texel - light + 0.5;
}

static int16_t squared(double distance, double radius)
{
    return (int16_t)(kl_clamp(distance * distance / (radius * radius), 0, 1) * RIM);
}

/* The falloff is (1 - d^2 / r^2)^2, which needs no root and ends smoothly. `room` is RIM less the row's part of d^2. */
static inline uint16_t falloff(int16_t room, int16_t column)
{
    uint16_t rest = (uint16_t)(2 * ((room > column ? room : column) - column));
    return kl_high_product(rest, rest);
}

static void shine_row(uint8_t *restrict values, const int16_t *restrict columns, int16_t room, int count)
{
    for (ptrdiff_t i = 0; i < (count & -KL_LANES); i++) values[i] = (uint8_t)(falloff(room, columns[i]) >> 8);
}

static inline uint8_t least(uint8_t a, uint8_t b)
{
    return a < b ? a : b;
}

/* For each texel, the least light on any floor among it and the texels above and below. */
static void find_darkest(uint8_t *restrict darkest, const uint8_t *restrict seen, const uint8_t *restrict opaque,
                         ptrdiff_t stride, int count)
{
    for (ptrdiff_t i = 0; i < (count & -KL_LANES); i++)
        darkest[i] = least(least(seen[i - stride] | opaque[i - stride], seen[i] | opaque[i]),
                           seen[i + stride] | opaque[i + stride]);
}

/* The filter that stretches the light map spreads each texel over its neighbours. So that no light seeps out behind a
 * wall that way, a texel of wall gets no more than the darkest floor beside it. */
static void shine_shadowed_row(uint8_t *restrict values, const int16_t *restrict columns, int16_t room,
                               const uint8_t *restrict seen, const uint8_t *restrict opaque,
                               const uint8_t *restrict darkest, int count)
{
    for (ptrdiff_t i = 0; i < (count & -KL_LANES); i++) {
        uint8_t beside = least(least(darkest[i], darkest[i + 1]), darkest[i + 2]);
        uint8_t shown = least(seen[i], beside | (uint8_t)~opaque[i]);
        values[i] = (uint8_t)(kl_high_product(falloff(room, columns[i]), (uint16_t)(shown * 257)) >> 8);
    }
}

/* The edges of a cone fade over an angle, and over at least a texel. */
static void cut_cone(const kl_patch *patch, const kl_light_shape *shape)
{
    kilim_transform half = kl_rotation(shape->spread / 2);
    kilim_point ahead = shape->direction;
    double softness = fmin(fmin(shape->spread, 360 - shape->spread) * (KL_PI / 360), 0.3);
    for (int y = 0; y < patch->texels.height; y++) {
        uint8_t *values = kl_patch_row(patch, patch->texels.y + y);
        double down = distance_to(patch->texels.y + y, shape->position.y) / shape->squash;
        for (int x = 0; x < patch->texels.width; x++) {
            if (!values[x]) continue;
            double across = distance_to(patch->texels.x + x, shape->position.x);
            double along = across * ahead.x + down * ahead.y, aside = fabs(down * ahead.x - across * ahead.y);
            /* From the line of the nearer edge, and along that line. */
            double inside = along * half.yx - aside * half.xx, out = along * half.xx + aside * half.yx;
            double share = out < 0 ? inside > 0 : kl_clamp(0.5 + inside / (1 + out * softness), 0, 1);
            values[x] = (uint8_t)(values[x] * share * share * (3 - 2 * share) + 0.5);
        }
    }
}

static int16_t room_in_row(const kl_light_shape *shape, int64_t y)
{
    return (int16_t)(RIM - squared(distance_to(y, shape->position.y), shape->radius * shape->squash));
}

static bool shine_with_shadows(kl_patch *patch, const kl_light_shape *shape, kl_occluders *occluders,
                               kl_patch_maker *maker)
{
    const kilim_allocator *allocator = &occluders->map->store->allocator;
    kl_window texels = patch->texels, inputs = kl_patch_inputs(shape, texels);
    ptrdiff_t stride = kl_whole_lanes(inputs.width) + 3 * KL_LANES, size = stride * inputs.height;
    if (!KL_RESERVE(allocator, maker->bitmaps, (size_t)(2 * size + stride))) return false;
    uint8_t *opaque = (uint8_t *)memset(maker->bitmaps.items, 0, (size_t)(2 * size)) + KL_LANES;
    uint8_t *seen = opaque + size, *darkest = maker->bitmaps.items + 2 * size;
    kl_occluders_read(occluders, inputs, opaque, stride);
    kl_shadow_job job = {opaque,
                         seen,
                         stride,
                         inputs.width,
                         inputs.height,
                         {shape->position.x - (double)inputs.x, shape->position.y - (double)inputs.y},
                         (int)(shape->radius * fmax(shape->squash, 1)) + 1,
                         (int)shape->wall_depth};
    if (!kl_cast_shadows(&job, &maker->lines, allocator)) return false;

    int count = kl_whole_lanes(texels.width);
    for (int64_t y = texels.y; y < texels.y + texels.height; y++) {
        ptrdiff_t first = (ptrdiff_t)((y - inputs.y) * stride + (texels.x - inputs.x));
        find_darkest(darkest, seen + first - 1, opaque + first - 1, stride, count + KL_LANES);
        shine_shadowed_row(kl_patch_row(patch, y), maker->columns.items, room_in_row(shape, y), seen + first,
                           opaque + first, darkest, count);
    }
    return true;
}

bool kl_patch_make(kl_patch *patch, const kl_light_shape *shape, kl_occluders *occluders, kl_patch_maker *maker)
{
    const kilim_allocator *allocator = &occluders->map->store->allocator;
    kl_window texels = patch->texels;
    int count = kl_whole_lanes(texels.width);
    if (!KL_RESERVE(allocator, patch->values, (size_t)count * (size_t)texels.height) ||
        !KL_RESERVE(allocator, maker->columns, (size_t)count))
        return false;
    for (int x = 0; x < count; x++)
        maker->columns.items[x] =
            (int16_t)(x < texels.width ? squared(distance_to(texels.x + x, shape->position.x), shape->radius) : RIM);

    if (shape->wall_depth && kl_occluders_any(occluders, kl_patch_inputs(shape, texels))) {
        if (!shine_with_shadows(patch, shape, occluders, maker)) return false;
    } else {
        for (int64_t y = texels.y; y < texels.y + texels.height; y++)
            shine_row(kl_patch_row(patch, y), maker->columns.items, room_in_row(shape, y), count);
    }
    if (shape->spread > 0) cut_cone(patch, shape);
    return true;
}

void kl_patch_maker_clear(kl_patch_maker *maker, const kilim_allocator *allocator)
{
    KL_FREE_ALL(allocator, maker->bitmaps.items, maker->columns.items, maker->lines.bytes.items,
                maker->lines.distances.items);
}
