/* Small arithmetic on numbers, points and rectangles. */
#ifndef KL_BASE_GEOMETRY_H
#define KL_BASE_GEOMETRY_H

#include <kilim/base.h>
#include <math.h>

#define KL_PI 3.14159265358979323846

/* A rectangle by its edges. It is empty unless left < right and top < bottom. */
typedef struct kl_box {
    double left, top, right, bottom;
} kl_box;

/* The box that a union can start from. */
#define KL_NO_BOX ((kl_box){INFINITY, INFINITY, -INFINITY, -INFINITY})

static inline int kl_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int kl_max(int a, int b)
{
    return a > b ? a : b;
}

/* NaN gives `low`. */
static inline double kl_clamp(double value, double low, double high)
{
    return value > low ? (value < high ? value : high) : low;
}

static inline kl_box kl_box_union(kl_box a, kl_box b)
{
    return (kl_box){b.left < a.left ? b.left : a.left, b.top < a.top ? b.top : a.top,
                    b.right > a.right ? b.right : a.right, b.bottom > a.bottom ? b.bottom : a.bottom};
}

static inline kl_box kl_box_around(kl_box box, kilim_point point)
{
    return kl_box_union(box, (kl_box){point.x, point.y, point.x, point.y});
}

static inline kl_box kl_box_moved(kl_box box, double x, double y)
{
    return (kl_box){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

static inline kl_box kl_box_grown(kl_box box, double x, double y)
{
    return (kl_box){box.left - x, box.top - y, box.right + x, box.bottom + y};
}

static inline kl_box kl_box_intersection(kl_box a, kl_box b)
{
    return (kl_box){b.left > a.left ? b.left : a.left, b.top > a.top ? b.top : a.top,
                    b.right < a.right ? b.right : a.right, b.bottom < a.bottom ? b.bottom : a.bottom};
}

/* The box that `reach` sweeps as its origin moves over all of `points` (their Minkowski sum). */
static inline kl_box kl_box_sum(kl_box points, kl_box reach)
{
    return (kl_box){points.left + reach.left, points.top + reach.top, points.right + reach.right,
                    points.bottom + reach.bottom};
}

static inline kl_box kl_box_mirrored(kl_box box, double about_x)
{
    return (kl_box){2 * about_x - box.right, box.top, 2 * about_x - box.left, box.bottom};
}

static inline kl_box kl_box_rounded_outward(kl_box box)
{
    return (kl_box){floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom)};
}

static inline bool kl_boxes_overlap(kl_box a, kl_box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline bool kl_area_is_empty(kilim_area area)
{
    return area.width <= 0 || area.height <= 0;
}

static inline bool kl_areas_equal(kilim_area a, kilim_area b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline kilim_area kl_area_scaled(kilim_area area, int factor)
{
    return (kilim_area){area.x * factor, area.y * factor, area.width * factor, area.height * factor};
}

static inline kilim_area kl_area_intersection(kilim_area a, kilim_area b)
{
    int x = kl_max(a.x, b.x), y = kl_max(a.y, b.y);
    int right = kl_min(a.x + a.width, b.x + b.width), bottom = kl_min(a.y + a.height, b.y + b.height);
    return (kilim_area){x, y, kl_max(right - x, 0), kl_max(bottom - y, 0)};
}

static inline kilim_area kl_area_union(kilim_area a, kilim_area b)
{
    if (kl_area_is_empty(a)) return b;
    if (kl_area_is_empty(b)) return a;
    int x = kl_min(a.x, b.x), y = kl_min(a.y, b.y);
    return (kilim_area){x, y, kl_max(a.x + a.width, b.x + b.width) - x, kl_max(a.y + a.height, b.y + b.height) - y};
}

static inline kilim_point kl_transform_point(const kilim_transform *t, kilim_point p)
{
    return (kilim_point){t->xx * p.x + t->xy * p.y + t->x0, t->yx * p.x + t->yy * p.y + t->y0};
}

/* The point that a transform takes to `p`. */
static inline kilim_point kl_transform_back(const kilim_transform *t, kilim_point p)
{
    double x = p.x - t->x0, y = p.y - t->y0, determinant = t->xx * t->yy - t->xy * t->yx;
    return (kilim_point){(x * t->yy - y * t->xy) / determinant, (y * t->xx - x * t->yx) / determinant};
}

/* The box around a box's four transformed corners. */
kl_box kl_transform_box(const kilim_transform *transform, kl_box box);

/* `first`, and after it `then`. */
kilim_transform kl_transform_chain(kilim_transform first, kilim_transform then);

/* Clockwise about (0, 0), exact at right angles, and the same to the last bit on every machine. */
kilim_transform kl_rotation(double degrees);

#endif
