/* Adding up the sky and the patches, a row at a time. The sums are integers, so the order does not matter. */
#include "light/light_map.h"

enum {
    MOST = 4 * KL_LIGHT_ONE /* of a sum of lights, which is white by then */
};

/* A patch's blocks may start before the run, and end after it. */
typedef struct sums {
    int16_t channels[3][KL_LONGEST_RUN + 2 * KL_LANES];
} sums;

static inline int16_t added(int16_t sum, uint16_t value, uint16_t color)
{
    int16_t total = (int16_t)(sum + kl_high_product(value, color));
    return (int16_t)(total < MOST ? total : MOST);
}

static void add_values(sums *restrict to, ptrdiff_t first, const uint8_t *restrict values, int count,
                       const uint16_t color[3])
{
    const uint16_t red = color[0], green = color[1], blue = color[2];
    for (ptrdiff_t i = 0; i < (count & -KL_LANES); i++) {
        uint16_t value = (uint16_t)(values[i] << 8);
        ptrdiff_t place = KL_LANES + first + i;
        to->channels[0][place] = added(to->channels[0][place], value, red);
        to->channels[1][place] = added(to->channels[1][place], value, green);
        to->channels[2][place] = added(to->channels[2][place], value, blue);
    }
}

static void add_patch(sums *to, kl_window row, const kl_light_source *source)
{
    kl_window own = source->patch.texels;
    if (row.y < own.y || row.y >= own.y + own.height) return;
    int start = (int)kl_max64(row.x - own.x, 0) & -KL_LANES, end = (int)kl_min64(row.x + row.width - own.x, own.width);
    add_values(to, (ptrdiff_t)(own.x + start - row.x), kl_patch_row(&source->patch, row.y) + start,
               kl_whole_lanes(end - start), source->color);
}

/* On land, each texel takes the patch's light where its ground lies. */
static void add_lifted_patch(sums *to, kl_window row, const kl_ground_texel *land, const kl_light_source *source)
{
    kl_window own = source->patch.texels;
    int start = (int)kl_max64(own.x - row.x, 0), end = (int)kl_min64(own.x + own.width - row.x, row.width);
    ptrdiff_t stride = kl_whole_lanes(own.width);
    uint8_t values[KL_LONGEST_RUN + KL_LANES];
    for (int x = start; x < end; x++) {
        ptrdiff_t y = (ptrdiff_t)(row.y - own.y) + land[x].lift / KL_LIFT_ONE, column = (ptrdiff_t)(row.x + x - own.x);
        int share = land[x].lift % KL_LIFT_ONE;
        int upper = y >= 0 && y < own.height ? source->patch.values.items[y * stride + column] : 0;
        int lower = y >= -1 && y + 1 < own.height ? source->patch.values.items[(y + 1) * stride + column] : 0;
        values[x - start] = (uint8_t)((upper * (KL_LIFT_ONE - share) + lower * share + KL_LIFT_ONE / 2) / KL_LIFT_ONE);
    }
    memset(values + (end - start), 0, KL_LANES);
    add_values(to, start, values, kl_whole_lanes(end - start), source->color);
}

static void fill(sums *to, int start, int end, kilim_color color)
{
    const uint8_t channels[] = {color.r, color.g, color.b};
    for (int i = 0; i < 3; i++)
        for (int x = start; x < end; x++) to->channels[i][KL_LANES + x] = (int16_t)(channels[i] * (KL_LIGHT_ONE / 255));
}

/* Each zone is first laid with a margin, so that the filter finds its colour beyond an edge where no map follows. */
static void fill_ambient(sums *to, const kl_light_map *lights, kl_window row)
{
    fill(to, 0, row.width, lights->sky.ambient);
    for (int has_margin = 1; has_margin >= 0; has_margin--) {
        double margin = (has_margin ? 1 : -0.499) * lights->side;
        for (size_t i = 0; i < lights->sky.zones.count; i++) {
            const kl_ambient_zone *zone = &lights->sky.zones.items[i];
            kl_window part = kl_texels_under(kl_box_grown(zone->box, margin, margin), lights->side, row);
            if (!kl_texels_are_empty(part))
                fill(to, (int)(part.x - row.x), (int)(part.x - row.x) + part.width, zone->color);
        }
    }
}

static void add_sun(sums *to, int width, const kl_ground_texel *land, kilim_color color)
{
    const uint8_t channels[] = {color.r, color.g, color.b};
    for (int i = 0; i < 3; i++) {
        uint32_t strength = kl_div255((uint32_t)channels[i] * color.a) * (KL_LIGHT_ONE / 255);
        int16_t *sum = to->channels[i] + KL_LANES;
        for (int x = 0; x < width; x++)
            sum[x] =
                (int16_t)kl_min(sum[x] + (int)(land ? strength * land[x].sun / KL_SUN_ONE : strength), KL_LIGHT_ONE);
    }
}

static inline int16_t larger(int16_t a, int16_t b)
{
    return (int16_t)(a > b ? a : b);
}

static inline uint16_t channel_of(int16_t sky, int16_t lights, int16_t spill)
{
    int16_t total = (int16_t)(sky + lights + spill + 2);
    return (uint16_t)(total < KL_LIGHT_ONE ? total : KL_LIGHT_ONE) >> 2;
}

/* Where lights add up to more than a channel holds, the rest spills into all three, as it does on film. Otherwise two
 * orange lamps would give a greenish yellow, since only the green could still rise. */
static void write_pixels(kl_pixel *restrict pixels, const sums *restrict sky, const sums *restrict lights, int count)
{
    for (ptrdiff_t i = 0; i < (count & -KL_LANES); i++) {
        ptrdiff_t at = KL_LANES + i;
        int16_t r = lights->channels[0][at], g = lights->channels[1][at], b = lights->channels[2][at];
        int16_t spill = (int16_t)(larger(larger(r, g), larger(b, KL_LIGHT_ONE)) - KL_LIGHT_ONE);
        uint16_t red = channel_of(sky->channels[0][at], r, spill), green = channel_of(sky->channels[1][at], g, spill);
        uint16_t blue = channel_of(sky->channels[2][at], b, spill);
        pixels[i] = (uint16_t)(red | green << 8) | (kl_pixel)(uint16_t)(blue | 0xFF00) << 16;
    }
}

bool kl_light_map_sum(kl_light_map *lights, kl_window run)
{
    lights->nearby.count = 0;
    for (size_t i = 0; i < lights->sources.count; i++) {
        const kl_light_source *source = &lights->sources.items[i];
        if (kl_texels_overlap(kl_lifted(lights, source->patch.texels), run) &&
            !KL_APPEND(lights->allocator, lights->nearby, source))
            return false;
    }
    sums sky, sum;
    kl_window window = lights->window;
    for (kl_window row = {run.x, run.y, run.width, 1}; row.y < run.y + run.height; row.y++) {
        ptrdiff_t first = (ptrdiff_t)((row.y - window.y) * window.width + (row.x - window.x));
        const kl_ground_texel *land = lights->ground.maps.count ? lights->land.items + first : NULL;
        if (row.y == run.y || land || lights->sky.zones.count) {
            fill_ambient(&sky, lights, row);
            if (lights->sky.sun.color.a) add_sun(&sky, row.width, land, lights->sky.sun.color);
        }
        for (int i = 0; i < 3; i++) memset(sum.channels[i], 0, (size_t)(row.width + 2 * KL_LANES) * sizeof(int16_t));
        for (size_t i = 0; i < lights->nearby.count; i++) {
            if (land)
                add_lifted_patch(&sum, row, land, lights->nearby.items[i]);
            else
                add_patch(&sum, row, lights->nearby.items[i]);
        }
        write_pixels(lights->image->pixels + first, &sky, &sum, row.width);
    }
    return true;
}
