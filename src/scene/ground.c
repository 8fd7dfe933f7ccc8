/* Fitting a flat tile to a slope. Height only moves pixels up, so each column of the art is stretched by itself. */
#include "grid/slope.h"
#include "grid/turn.h"
#include "raster/sampling.h"
#include "scene/derived.h"

/* The flat art, as the cell sees it. */
typedef struct flat_art {
    const kl_stamp *stamp;
    kl_sampling sampling;
    const kl_cell_shape *shape;
    const kl_pixel *pixels; /* of its source, where that lies on whole pixels as it is; else NULL */
    double fringe;          /* in cells: this near an edge, artists differ on which pixels are a tile's */
    bool is_full;           /* it has no hole inside its fringe, so it is meant to cover the cell */
} flat_art;

static int divided_up(int64_t number, int64_t divisor)
{
    return (int)((number + divisor - 1) / divisor);
}

kl_column kl_cell_shape_column(const kl_cell_shape *shape, int x)
{
    int64_t width = shape->tile_width, height = shape->tile_height, off_middle = 2 * (int64_t)x + 1 - width;
    int64_t out = (int64_t)fmin(fabs((double)off_middle), (double)width); /* of `width`, towards the side corner */
    int64_t side = kl_slope_corner(shape->slope, off_middle < 0 ? 3 : 1) * out;
    int64_t top = kl_slope_corner(shape->slope, 0) * (width - out) + side;
    int64_t bottom = kl_slope_corner(shape->slope, 2) * (width - out) + side;
    return (kl_column){divided_up(out * height - width, 2 * width),
                       divided_up((2 * width - out) * height - width, 2 * width),
                       (int)((2 * top * shape->level_height + width) / (2 * width)),
                       (int)((2 * bottom * shape->level_height + width) / (2 * width))};
}

kl_pixel kl_shade(kl_pixel pixel, double light)
{
    uint32_t factor = (uint32_t)(light * 256 + 0.5), alpha = kl_alpha(pixel), shaded = alpha << 24;
    for (int i = 0; i < 3; i++) {
        uint32_t channel = (kl_channel(pixel, i) * factor + 128) >> 8;
        shaded |= (channel < alpha ? channel : alpha) << 8 * i;
    }
    return shaded;
}

/* From the top-left corner of the box around the flat diamond. */
static inline kl_pixel texel_at(const flat_art *art, double x, double y)
{
    const kl_stamp *stamp = art->stamp;
    y -= art->shape->tile_height;
    if (!art->pixels) return kl_sample(stamp, &art->sampling, kl_to_fixed(x), kl_to_fixed(y));
    x -= stamp->box.left;
    y -= stamp->box.top;
    bool inside = x >= 0 && y >= 0 && x < stamp->source.width && y < stamp->source.height;
    return inside ? art->pixels[(ptrdiff_t)y * stamp->image->info.width + (int)x] : 0;
}

/* `at` is from 0 to 1 along the axes of the cell as it is seen. */
static kl_pixel texel_in_cell(const flat_art *art, kilim_point at)
{
    kilim_point own = kl_step_turned((kilim_point){at.x - 0.5, at.y - 0.5}, kl_turn_back(art->shape->quarters));
    return texel_at(art, (own.x - own.y + 1) * art->shape->tile_width / 2,
                    (own.x + own.y + 1) * art->shape->tile_height / 2);
}

static kilim_point clamped(kilim_point at, double margin)
{
    return (kilim_point){kl_clamp(at.x, margin, 1 - margin), kl_clamp(at.y, margin, 1 - margin)};
}

static bool is_full(const flat_art *art)
{
    enum {
        STEPS = 12
    };
    for (int v = 0; v <= STEPS; v++)
        for (int u = 0; u <= STEPS; u++)
            if (!texel_in_cell(art, clamped((kilim_point){(double)u / STEPS, (double)v / STEPS}, art->fringe)))
                return false;
    return true;
}

static flat_art flat_art_of(const kl_stamp *flat, const kl_cell_shape *shape)
{
    kl_lens plain = kl_plain_lens();
    double fringe = fmin(1.5 / shape->tile_height + 1.5 / shape->tile_width, 0.5);
    flat_art art = {flat, kl_sampling_of(flat, &plain), shape, .fringe = fringe};
    if (!flat->flips && art.sampling.x.ratio == 1 && art.sampling.y.ratio == 1)
        art.pixels = flat->image->pixels + (ptrdiff_t)flat->source.y * flat->image->info.width + flat->source.x;
    art.is_full = is_full(&art);
    return art;
}

bool kl_looks_like_ground(const kl_stamp *flat, const kl_cell_shape *shape)
{
    enum {
        MOST_STEPS = 128,
        EDGE = 2
    };
    flat_art art = flat_art_of(flat, shape);
    kl_box box = kl_box_rounded_outward(kl_box_moved(flat->box, 0, shape->tile_height));
    int step = (int)(fmax(box.right - box.left, box.bottom - box.top) / MOST_STEPS) + 1;
    int all = 0, above = 0, on_edge = 0;
    for (int x = (int)box.left; x < box.right; x += step) {
        kl_column column = kl_cell_shape_column(shape, x);
        for (int y = (int)box.top; y < box.bottom; y += step) {
            if (!texel_at(&art, x + 0.5, y + 0.5)) continue;
            all++;
            above += y < column.first - EDGE;
            on_edge += y < column.first + EDGE * step || y >= column.end - EDGE * step;
        }
    }
    return on_edge && above * (art.is_full ? 5 : 20) <= all; /* tufts of grass may stick out */
}

/* Light falls from the upper left, and a little from the front, so that all slopes differ. */
static double light_at(const kl_cell_shape *shape, kilim_point at)
{
    const double step = 1.0 / 4096;
    at = clamped(at, 2 * step);
    double height = kl_slope_height(shape->slope, at.x, at.y);
    double rise_x = round((kl_slope_height(shape->slope, at.x + step, at.y) - height) / step);
    double rise_y = round((kl_slope_height(shape->slope, at.x, at.y + step) - height) / step);
    return 1 + (0.15 * rise_x - 0.07 * rise_y) * sqrt(4.0 * shape->level_height / shape->tile_height);
}

/* A column of the fitted art. It is straight from its top to the middle of the cell, and from there to its bottom. */
typedef struct fitted_column {
    kl_column flat;
    double across; /* from the middle, in cells */
    double top, fold, bottom;
    double upper_stretch, lower_stretch, upper_light, lower_light;
} fitted_column;

static fitted_column fitted_column_at(const kl_cell_shape *shape, int x)
{
    kl_column flat = kl_cell_shape_column(shape, x);
    double across = kl_clamp((x + 0.5) / shape->tile_width - 0.5, -0.5, 0.5), middle = shape->tile_height / 2.0;
    fitted_column t = {flat, across, .top = flat.first - flat.top_lift, .bottom = flat.end - flat.bottom_lift};
    t.fold = kl_clamp(middle - kl_slope_height(shape->slope, 0.5 + across, 0.5 - across) * shape->level_height, t.top,
                      t.bottom);
    t.upper_stretch = t.fold > t.top ? (middle - flat.first) / (t.fold - t.top) : 0;
    t.lower_stretch = t.bottom > t.fold ? (flat.end - middle) / (t.bottom - t.fold) : 0;
    t.upper_light = light_at(shape, (kilim_point){0.25 + across / 2, 0.25 - across / 2});
    t.lower_light = light_at(shape, (kilim_point){0.75 + across / 2, 0.75 - across / 2});
    return t;
}

/* The row of the flat art that a row of the fitted art shows. */
static double flat_row(const fitted_column *t, double row)
{
    if (row < t->top) return row + t->flat.top_lift;
    if (row > t->bottom) return row + t->flat.bottom_lift;
    if (row < t->fold) return t->flat.first + (row - t->top) * t->upper_stretch;
    return t->flat.end - (t->bottom - row) * t->lower_stretch;
}

static kilim_point in_cell(const flat_art *art, const fitted_column *t, double row)
{
    double down = row / art->shape->tile_height;
    return (kilim_point){down + t->across, down - t->across};
}

static kl_pixel fitted_pixel(const flat_art *art, const fitted_column *t, int x, int y)
{
    const kl_cell_shape *shape = art->shape;
    double row = flat_row(t, y + 0.5), end = t->bottom + (art->is_full ? kl_cell_shape_overlap(shape) : 0);
    bool inside = x >= 0 && x < shape->tile_width && y >= t->top && y < end;
    if (shape->quarters && !inside) return 0; /* what sticks out of the diamond does not lie in its plane */
    kl_pixel pixel = shape->quarters ? texel_in_cell(art, in_cell(art, t, row)) : texel_at(art, x + 0.5, row);
    if (inside && art->is_full && kl_alpha(pixel) < 255) {
        kl_pixel inner = texel_in_cell(art, clamped(in_cell(art, t, row), art->fringe));
        if (kl_alpha(inner) > kl_alpha(pixel)) pixel = inner;
    }
    if (!pixel) return 0;
    if (shape->depth) {
        kilim_point at = clamped(in_cell(art, t, row), 0);
        if (kl_slope_height(shape->land_slope, at.x, at.y) > shape->depth - 1e-9) return 0;
    }
    double light = 2 * row < shape->tile_height ? t->upper_light : t->lower_light;
    return light == 1 ? pixel : kl_shade(pixel, light);
}

kilim_image *kl_make_ground(kl_derived *derived, const kl_stamp *flat, const kl_cell_shape *shape, kl_box *box)
{
    flat_art art = flat_art_of(flat, shape);
    *box = (kl_box){0, -shape->tile_height, shape->tile_width, kl_cell_shape_overlap(shape)};
    if (!shape->quarters) *box = kl_box_rounded_outward(kl_box_union(*box, flat->box));
    box->top -= kl_slope_rise(shape->slope) * shape->level_height;
    kilim_image *image = kl_derived_create_image(derived, *box);
    for (int x = 0; image && x < image->info.width; x++) {
        fitted_column t = fitted_column_at(shape, x + (int)box->left);
        for (int y = 0; y < image->info.height; y++)
            image->pixels[(ptrdiff_t)y * image->info.width + x] =
                fitted_pixel(&art, &t, x + (int)box->left, y + (int)box->top + shape->tile_height);
    }
    return image;
}
