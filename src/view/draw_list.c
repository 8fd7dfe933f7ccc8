/* The public draw list: quads with corners in frame pixels. */
#include "view/view.h"

enum {
    MOST_CORNERS = 8 /* of a quad that a box has clipped */
};

kl_scene *kl_view_list_quads(kilim_view *view, kl_window window, bool finds_owners)
{
    if (!kl_view_begin(view, KILIM_PIXELS_RGBA)) return NULL;
    kl_scene *scene = &view->painters->scene;
    kl_shot shot = view->commission.shot;
    shot.has_shapes = false;
    kl_scene_begin(scene, &shot);
    scene->finds_owners = finds_owners;
    bool built = kl_scene_build(scene, kl_lens_field(&shot.lens, window));
    scene->finds_owners = false;
    return built ? scene : NULL;
}

/* A point of the frame, and how far across and down the stamp's box it is, from 0 to 1. */
typedef struct corner {
    double x, y, across, down;
} corner;

static kilim_vertex vertex_of(const kl_stamp *stamp, corner c)
{
    double u = stamp->flips & KL_FLIP_X ? 1 - c.across : c.across, v = stamp->flips & KL_FLIP_Y ? 1 - c.down : c.down;
    bool sideways = stamp->flips & KL_FLIP_DIAGONAL;
    return (kilim_vertex){(float)c.x, (float)c.y, (float)(stamp->source.x + (sideways ? v : u) * stamp->source.width),
                          (float)(stamp->source.y + (sideways ? u : v) * stamp->source.height)};
}

static bool add_quad(kilim_view *view, const kl_stamp *stamp, corner a, corner b, corner c, corner d)
{
    kilim_quad quad = {stamp->image,
                       stamp->source,
                       {vertex_of(stamp, a), vertex_of(stamp, b), vertex_of(stamp, c), vertex_of(stamp, d)},
                       kl_color_product(stamp->paint.tint, stamp->paint.color),
                       stamp->paint.blend,
                       stamp->interlocks};
    return KL_APPEND(view->allocator, view->quads, quad);
}

/* The pixels that a quad covers along one axis, and how far through its box their outer edges are. */
typedef struct stretch {
    double start, end, from, to;
} stretch;

static stretch stretch_of(const kl_axis *axis, int64_t window, kl_fixed shown_start, kl_fixed shown_end, kl_fixed start,
                          kl_fixed end)
{
    int64_t first = kl_axis_first(axis, shown_start), stop = kl_axis_first(axis, shown_end);
    double per_unit = 1 / (double)(end - start), offset = (double)(axis->origin - start);
    if (axis->zoom == 1 && (end - start) % KL_FIXED_ONE == 0) /* it snaps to the pixels, so no filter blurs it */
        offset = -(double)kl_axis_first(axis, start) * KL_FIXED_ONE;
    return (stretch){(double)(first - window), (double)(stop - window),
                     ((double)first * axis->step + offset) * per_unit, ((double)stop * axis->step + offset) * per_unit};
}

static bool add_upright(kilim_view *view, const kl_scene *scene, const kl_quad *quad, kl_fixed_box shown)
{
    const kl_stamp *stamp = &scene->list.stamps.items[quad->stamp];
    const kl_lens *lens = &scene->shot.lens;
    kl_fixed_box box = kl_fixed_box_moved(kl_to_fixed_box(stamp->box), quad->x, quad->y);
    stretch x = stretch_of(&lens->x, view->window.x, shown.left, shown.right, box.left, box.right);
    stretch y = stretch_of(&lens->y, view->window.y, shown.top, shown.bottom, box.top, box.bottom);
    return x.start == x.end || y.start == y.end ||
           add_quad(view, stamp, (corner){x.start, y.start, x.from, y.from}, (corner){x.end, y.start, x.to, y.from},
                    (corner){x.end, y.end, x.to, y.to}, (corner){x.start, y.end, x.from, y.to});
}

/* Keeps the part of a convex polygon where x * normal.x + y * normal.y is at least `least`. */
static int clip(corner corners[MOST_CORNERS], int count, kilim_point normal, double least)
{
    corner kept[2 * MOST_CORNERS];
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        corner a = corners[i], b = corners[(i + 1) % count];
        double a_inside = a.x * normal.x + a.y * normal.y - least, b_inside = b.x * normal.x + b.y * normal.y - least;
        if (a_inside >= 0) kept[kept_count++] = a;
        if ((a_inside >= 0) == (b_inside >= 0)) continue;
        double t = a_inside / (a_inside - b_inside);
        kept[kept_count++] = (corner){a.x + t * (b.x - a.x), a.y + t * (b.y - a.y),
                                      a.across + t * (b.across - a.across), a.down + t * (b.down - a.down)};
    }
    kept_count = kl_min(kept_count, MOST_CORNERS);
    memcpy(corners, kept, (size_t)kept_count * sizeof *kept);
    return kept_count;
}

static bool add_turned(kilim_view *view, const kl_scene *scene, const kl_quad *quad, kl_fixed_box shown)
{
    const kl_stamp *stamp = &scene->list.stamps.items[quad->stamp];
    corner corners[MOST_CORNERS] = {{0, 0, 0, 0}, {0, 0, 1, 0}, {0, 0, 1, 1}, {0, 0, 0, 1}};
    for (corner *c = corners; c < corners + 4; c++) {
        double x = c->across > 0 ? stamp->box.right : stamp->box.left,
               y = c->down > 0 ? stamp->box.bottom : stamp->box.top;
        kilim_point point =
            kl_view_to_frame(view, (kilim_point){kl_from_fixed(quad->x) + x * stamp->cosine - y * stamp->sine,
                                                 kl_from_fixed(quad->y) + x * stamp->sine + y * stamp->cosine});
        c->x = point.x;
        c->y = point.y;
    }
    int count = 4;
    if (quad->clip) {
        kilim_area area = kl_window_part(&scene->shot.lens, view->window, shown);
        count = clip(corners, count, (kilim_point){1, 0}, area.x);
        count = clip(corners, count, (kilim_point){0, 1}, area.y);
        count = clip(corners, count, (kilim_point){-1, 0}, -area.x - area.width);
        count = clip(corners, count, (kilim_point){0, -1}, -area.y - area.height);
    }
    for (int i = 1; i + 1 < count; i += 2)
        if (!add_quad(view, stamp, corners[0], corners[i], corners[i + 1], corners[kl_min(i + 2, count - 1)]))
            return false;
    return true;
}

static bool convert(kilim_view *view, const kl_scene *scene)
{
    view->quads.count = 0;
    for (size_t i = 0; i < scene->list.quads.count; i++) {
        const kl_quad *quad = &scene->list.quads.items[i];
        kl_fixed_box shown = kl_fixed_box_intersection(kl_quad_bounds(&scene->list, quad), scene->field);
        if (shown.left >= shown.right || shown.top >= shown.bottom) continue;
        bool is_upright = kl_stamp_is_upright(&scene->list.stamps.items[quad->stamp]);
        if (!(is_upright ? add_upright : add_turned)(view, scene, quad, shown)) return false;
    }
    return true;
}

const kilim_draw_list *kilim_view_build_list(kilim_view *view, kilim_error *error)
{
    kl_view_age_pictures(view);
    const kl_scene *scene = kl_view_list_quads(view, view->window, false);
    if (!scene || !convert(view, scene)) {
        kl_fail_memory(error);
        return NULL;
    }
    const kilim_view_info *info = &view->info;
    view->list = (kilim_draw_list){view->quads.items, view->quads.count, info->width, info->height,
                                   info->filter,      info->background,  info->color};
    return &view->list;
}
