/* From commands to the public quads, whose corners are in frame pixels. */
#include "list/walk.h"
#include "view/list_builder.h"

enum {
    MOST_CORNERS = 8, /* of a quad that a box has clipped */
    /* A GPU's floats could take a sample on the edge between two texels either way, and differently for two tiles.
     * So all samples, at the edges of quads too, are taken one such part of a frame pixel early. */
    PARTS_OF_A_PIXEL = 64
};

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

static inline bool add_quad(kl_list_builder *builder, const kl_stamp *stamp, corner a, corner b, corner c, corner d)
{
    kilim_quad quad = {stamp->image,
                       stamp->source,
                       {vertex_of(stamp, a), vertex_of(stamp, b), vertex_of(stamp, c), vertex_of(stamp, d)},
                       kl_color_product(stamp->paint.tint, stamp->paint.color),
                       stamp->paint.blend,
                       stamp->interlocks,
                       stamp->keeps_outline,
                       stamp->is_dynamic,
                       kl_paint_filter(&stamp->paint, builder->frame.params.lens.filter)};
    return KL_APPEND(builder->allocator, builder->quads, quad);
}

/* The pixels that a quad covers along one axis, and how far through its box their outer edges are. */
typedef struct stretch {
    double start, end, from, to;
} stretch;

/* One axis of the area that is being listed. */
typedef struct listed_axis {
    const kl_axis *axis;
    int64_t window, first, stop; /* pixels of the endless picture: the frame's first, and the area's */
    kl_fixed earliness;
} listed_axis;

static listed_axis listed_axis_of(const kl_axis *axis, int64_t window, int start, int length, bool is_far)
{
    /* Far out, the scene has kept only the cells that the true samples meet. */
    return (listed_axis){axis, window, window + start, window + start + length,
                         is_far ? 0 : (kl_fixed)(axis->step / PARTS_OF_A_PIXEL)};
}

static inline stretch stretch_of(const listed_axis *t, kl_fixed shown_start, kl_fixed shown_end, kl_fixed start,
                                 kl_fixed end, int texels, bool is_dynamic)
{
    const kl_axis *axis = t->axis;
    /* Art at its own size snaps to the pixels, so no filter blurs it. */
    bool snaps = !is_dynamic && axis->zoom == 1 && end - start == (kl_fixed)texels * KL_FIXED_ONE;
    kl_fixed early = snaps ? 0 : t->earliness;
    int64_t first = kl_axis_first(axis, shown_start + early), stop = kl_axis_first(axis, shown_end + early);
    first = first > t->first ? first : t->first;
    stop = stop < t->stop ? stop : t->stop;
    double per_unit = 1 / (double)(end - start);
    if (is_dynamic) early = 0; /* a smooth image has no edges between its texels */
    double offset = snaps ? -(double)kl_axis_first(axis, start) * KL_FIXED_ONE : (double)(axis->origin - early - start);
    return (stretch){(double)(first - t->window), (double)(stop - t->window),
                     ((double)first * axis->step + offset) * per_unit, ((double)stop * axis->step + offset) * per_unit};
}

static bool add_upright(kl_list_builder *builder, const kl_list *list, const kl_quad *quad, const listed_axis axes[2])
{
    const kl_stamp *stamp = &list->stamps.items[quad->stamp];
    kl_fixed_box box = kl_fixed_box_moved(kl_to_fixed_box(stamp->box), quad->x, quad->y);
    kl_fixed_box shown = quad->clip ? kl_fixed_box_intersection(box, list->clips.items[quad->clip - 1]) : box;
    if (shown.left >= shown.right || shown.top >= shown.bottom) return true;
    bool sideways = stamp->flips & KL_FLIP_DIAGONAL;
    kilim_area source = stamp->source;
    stretch x = stretch_of(&axes[0], shown.left, shown.right, box.left, box.right,
                           sideways ? source.height : source.width, stamp->is_dynamic);
    stretch y = stretch_of(&axes[1], shown.top, shown.bottom, box.top, box.bottom,
                           sideways ? source.width : source.height, stamp->is_dynamic);
    return x.start >= x.end || y.start >= y.end ||
           add_quad(builder, stamp, (corner){x.start, y.start, x.from, y.from}, (corner){x.end, y.start, x.to, y.from},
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

static bool add_turned(kl_list_builder *builder, const kl_list *list, const kl_quad *quad, kilim_area area)
{
    const kl_lens *lens = &list->lens;
    kl_window window = builder->frame.window;
    const kl_stamp *stamp = &list->stamps.items[quad->stamp];
    corner corners[MOST_CORNERS] = {{0, 0, 0, 0}, {0, 0, 1, 0}, {0, 0, 1, 1}, {0, 0, 0, 1}};
    for (corner *c = corners; c < corners + 4; c++) {
        double x = c->across > 0 ? stamp->box.right : stamp->box.left,
               y = c->down > 0 ? stamp->box.bottom : stamp->box.top;
        c->x = (kl_from_fixed(quad->x - lens->x.origin) + x * stamp->cosine - y * stamp->sine) * lens->x.zoom -
               (double)window.x;
        c->y = (kl_from_fixed(quad->y - lens->y.origin) + x * stamp->sine + y * stamp->cosine) * lens->y.zoom -
               (double)window.y;
    }
    if (quad->clip) area = kl_area_intersection(area, kl_window_part(lens, window, list->clips.items[quad->clip - 1]));
    if (kl_area_is_empty(area)) return true;
    int count = clip(corners, 4, (kilim_point){1, 0}, area.x);
    count = clip(corners, count, (kilim_point){0, 1}, area.y);
    count = clip(corners, count, (kilim_point){-1, 0}, -area.x - area.width);
    count = clip(corners, count, (kilim_point){0, -1}, -area.y - area.height);
    for (int i = 1; i + 1 < count; i += 2)
        if (!add_quad(builder, stamp, corners[0], corners[i], corners[i + 1], corners[kl_min(i + 2, count - 1)]))
            return false;
    return true;
}

static bool add_image(kl_list_builder *builder, const kl_command *command, kilim_area area)
{
    const kilim_image *image = command->image.pixels;
    kl_stamp stamp = kl_stamp_of(image, (kilim_area){0, 0, image->info.width, image->info.height});
    stamp.paint.blend = command->image.blend;
    kilim_area whole = kl_frame_area_of(&builder->frame, command->image.area),
               shown = kl_area_intersection(whole, area);
    corner corners[4];
    for (int i = 0; i < 4; i++) {
        double x = shown.x + (i == 1 || i == 2 ? shown.width : 0), y = shown.y + (i >= 2 ? shown.height : 0);
        corners[i] = (corner){x, y, (x - whole.x) / whole.width, (y - whole.y) / whole.height};
    }
    return kl_area_is_empty(shown) || add_quad(builder, &stamp, corners[0], corners[1], corners[2], corners[3]);
}

bool kl_list_builder_add_quads(kl_list_builder *builder, kilim_area area)
{
    /* Quads take their samples a little early, so they need the row and the column before the area too. */
    if (!kl_list_builder_build(builder, (kilim_area){area.x - 1, area.y - 1, area.width + 1, area.height + 1}))
        return false;
    kl_list *list = &builder->cache.scene.list;
    const kl_frame *frame = &builder->frame;
    const listed_axis axes[2] = {listed_axis_of(&list->lens.x, frame->window.x, area.x, area.width, frame->is_far),
                                 listed_axis_of(&list->lens.y, frame->window.y, area.y, area.height, frame->is_far)};
    for (size_t i = 0; i < list->commands.count; i++) {
        const kl_command *command = &list->commands.items[i];
        kl_quad_range quads;
        if (command->kind == KL_COMMAND_IMAGE && !add_image(builder, command, area)) return false;
        if (!kl_list_expand(list, command, &quads)) return false;
        for (size_t j = quads.first; j < quads.end; j++) {
            const kl_quad *quad = &list->quads.items[j];
            bool is_upright = kl_stamp_is_upright(&list->stamps.items[quad->stamp]);
            if (!(is_upright ? add_upright(builder, list, quad, axes) : add_turned(builder, list, quad, area)))
                return false;
        }
    }
    return true;
}
