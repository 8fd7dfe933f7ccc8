#include "view/view.h"

enum {
    JOB_ROWS = 64,
    DIRTY_SIDE = 8,
    LARGEST_PICTURE = 1 << 25, /* pixels. An area that needs more is drawn in halves. */
    SMALL_PICTURE = 1 << 18
};

/* One picture on its way into a target. */
typedef struct laying {
    kilim_view *view;
    kl_warper warper;
    kl_window window; /* of the picture */
    kilim_area area;  /* that the target shows */
    kl_warp_job job;  /* for the whole target, with no rows yet */
    kilim_color color;
} laying;

static kilim_area relative_to(kilim_area part, kilim_area whole)
{
    return (kilim_area){part.x - whole.x, part.y - whole.y, part.width, part.height};
}

static bool run_job(void *user, int worker, size_t index)
{
    const laying *l = user;
    kilim_area area = l->view->compositor.jobs.items[index];
    kl_warp_row rows[JOB_ROWS];
    for (int y = 0; y < area.height; y++) {
        kl_warp_row *row = &rows[y];
        *row = kl_warper_row(&l->warper, area.y + y, area.x, area.x + area.width);
        row->end -= row->first;
        row->first = 0;
        row->start.x -= (l->window.x - l->warper.base_x) * KL_FIXED_ONE;
        row->start.y -= (l->window.y - l->warper.base_y) * KL_FIXED_ONE;
    }
    kl_warp_job job = l->job;
    job.target = kl_pixels_part(&job.target, relative_to(area, l->area));
    job.rows = rows;
    const kl_kernels *kernels = l->view->renderer.painters[worker].raster.canvas.kernels;
    if (l->view->desc.renderer == KILIM_RENDERER_REFERENCE)
        kl_warp_draw_reference(&job);
    else
        kl_warp_draw(kernels, &job);
    for (int y = 0; y < area.height && !kl_is_white(l->color); y++) {
        kl_pixel *row = kl_pixels_row(&job.target, y);
        kernels->multiply(&(kl_block){row, row, .width = area.width, .rows = 1},
                          kl_reorder(kl_premultiply(l->color), job.target.order));
    }
    return true;
}

/* Warps the picture into some areas of the target, which do not overlap. */
static bool lay(laying *l, const kilim_area *areas, size_t count)
{
    kl_compositor *compositor = &l->view->compositor;
    kl_renderer *renderer = &l->view->renderer;
    compositor->jobs.count = 0;
    for (const kilim_area *area = areas; area < areas + count; area++) {
        for (int y = 0; y < area->height; y += JOB_ROWS) {
            kilim_area band = {area->x, area->y + y, area->width, kl_min(JOB_ROWS, area->height - y)};
            if (!KL_APPEND(renderer->allocator, compositor->jobs, band)) return false;
        }
    }
    return kl_workers_run(renderer->workers, compositor->jobs.count, run_job, l);
}

/* Finds room for the laying's picture. */
static bool make_picture(laying *l, kl_pixel_array *memory)
{
    /* The padding also keeps a column from falling into only a few of the cache's sets. */
    int stride = l->window.width + KL_STRIP;
    size_t size = (size_t)stride * (size_t)l->window.height;
    if (size > memory->capacity) {
        /* A turning view's pictures keep growing, and new memory is slow to start on. So it leaves room. */
        if (memory->capacity) size += size / 2;
        kl_free(l->view->renderer.allocator, memory->items);
        memory->items = kl_allocate(l->view->renderer.allocator, size, sizeof(kl_pixel));
        memory->capacity = memory->items ? size : 0;
    }
    l->job.picture = (kilim_pixels){memory->items, l->window.width, l->window.height, stride * 4, l->job.target.order};
    return memory->items != NULL;
}

static int64_t pixel_count(kl_window window)
{
    return (int64_t)window.width * window.height;
}

static bool fits_in_one_picture(kl_window window)
{
    return kl_max(window.width, window.height) <= KL_WARP_PICTURE_SIDE && pixel_count(window) <= LARGEST_PICTURE;
}

/* A long thin area, such as a band of a PNG, needs little of the box around it once it is turned. */
static bool is_better_halved(const laying *l)
{
    if (!fits_in_one_picture(l->window)) return true;
    return l->warper.kind == KL_WARP_ROLL && pixel_count(l->window) > SMALL_PICTURE &&
           pixel_count(l->window) / 4 > (int64_t)l->area.width * l->area.height;
}

/* Starts the renderer on a plane, of which it is to paint a window. */
static bool begin_plane(kilim_view *view, const kl_plane *plane, kl_window window, kilim_pixel_order order)
{
    if (!view->compositor.is_in_bands) window = kl_plane_window(plane, &view->camera, plane->area);
    return kl_view_begin_pixels(view, plane, window, order);
}

static bool paint_stage(kilim_view *view, size_t first_plane, kilim_area area, const kilim_pixels *target,
                        kilim_color color);

/* Paints the picture that the laying's area needs, and lays it. `plane` is NULL for the roll, whose picture is the
 * stage. */
static bool paint_and_lay(laying l, const kl_plane *plane) /* NOLINT(misc-no-recursion): each call halves the area */
{
    l.window = kl_warper_window(&l.warper, l.area);
    if (!l.window.width) return true;
    if (is_better_halved(&l)) {
        laying halves[2] = {l, l};
        kilim_area *a = &halves[0].area, *b = &halves[1].area;
        if (l.area.width > l.area.height)
            *b = (kilim_area){a->x + (a->width /= 2), a->y, b->width - b->width / 2, b->height};
        else
            *b = (kilim_area){a->x, a->y + (a->height /= 2), b->width, b->height - b->height / 2};
        for (int i = 0; i < 2; i++)
            halves[i].job.target = kl_pixels_part(&l.job.target, relative_to(halves[i].area, l.area));
        return paint_and_lay(halves[0], plane) && paint_and_lay(halves[1], plane);
    }
    kilim_view *view = l.view;
    if (!make_picture(&l, plane ? &view->compositor.picture : &view->compositor.stage)) return false;
    if (plane) {
        if (!begin_plane(view, plane, l.window, l.job.target.order) ||
            !kl_renderer_paint(&view->renderer, l.window, &l.job.picture))
            return false;
    } else {
        kilim_area part = {(int)(l.window.x - l.warper.base_x), (int)(l.window.y - l.warper.base_y), l.window.width,
                           l.window.height};
        view->renderer.last_target = (kilim_pixels){0}; /* which may have been the stage */
        if (!paint_stage(view, 0, part, &l.job.picture, KL_WHITE)) return false;
    }
    return lay(&l, &l.area, 1);
}

/* Paints the planes from one on into a target that shows an area of the stage. The last brings `color`. */
/* NOLINTNEXTLINE(misc-no-recursion): the roll paints the stage, and that the warps, which paint no stage */
static bool paint_stage(kilim_view *view, size_t first_plane, kilim_area area, const kilim_pixels *target,
                        kilim_color color)
{
    for (size_t i = first_plane; i < view->planes.all.count; i++) {
        const kl_plane *plane = &view->planes.all.items[i];
        if (plane->warp) {
            kilim_area part = kl_area_intersection(area, plane->area);
            if (kl_area_is_empty(part)) continue;
            laying l = {view, kl_warper_of(&view->camera, plane->warp), .area = part, .color = KL_WHITE,
                        .job = {.target = kl_pixels_part(target, relative_to(part, area)), .blend = plane->blend}};
            if (!paint_and_lay(l, plane)) return false;
            continue;
        }
        kl_window window = kl_window_within(view->camera.window, area);
        if (!begin_plane(view, plane, window, target->order)) return false;
        if (plane->is_last) view->renderer.frame.color = color;
        if (!kl_renderer_paint(&view->renderer, window, target)) return false;
    }
    return true;
}

static laying roll_into(kilim_view *view, kilim_area area, const kilim_pixels *target, kilim_color color)
{
    return (laying){view, kl_roller_of(&view->camera), .area = area, .color = color,
                    .job = {.target = *target, .replaces = !view->plan.range[0].map}};
}

static bool paint(kilim_view *view, kilim_area area, const kilim_pixels *target, kilim_color color)
{
    if (view->camera.info.roll == 0) return paint_stage(view, 0, area, target, color);
    return paint_and_lay(roll_into(view, area, target, color), NULL);
}

bool kl_compositor_paint_part(kilim_view *view, kilim_area area, const kilim_pixels *target)
{
    return paint(view, area, target, KL_WHITE);
}

bool kl_compositor_paint_band(kilim_view *view, kilim_area area, const kilim_pixels *target)
{
    view->compositor.is_in_bands = true;
    bool painted = paint(view, area, target, kl_view_final_color(view));
    view->compositor.is_in_bands = false;
    return painted;
}

/* The first plane is drawn as any frame is, with the renderer's caches. */
static bool draw_stage(kilim_view *view, const kilim_pixels *target, bool is_kept, kilim_color color)
{
    kl_renderer *renderer = &view->renderer;
    kl_planes *planes = &view->planes;
    if (planes->all.count > 1) renderer->last_target = (kilim_pixels){0}; /* it holds more than the first plane */
    if (planes->all.count > 1 && !planes->all.items->has_passes)
        view->damage.is_known = false; /* filling beats copying */
    bool drawn = kl_view_draw_first_plane(view, target, is_kept);
    if (planes->all.count == 1) return drawn;
    renderer->last_target = (kilim_pixels){0};
    return drawn && paint_stage(view, 1, planes->stage, target, color);
}

/* Replaces the areas that were written to the stage by areas of the frame that show all of them. */
static bool roll_written(const laying *l)
{
    kl_renderer *renderer = &l->view->renderer;
    kl_dirty *dirty = &l->view->compositor.dirty;
    kilim_area stage = l->view->planes.stage;
    if (!kl_dirty_reset(dirty, renderer->allocator, (l->area.width - 1) / DIRTY_SIDE + 1,
                        (l->area.height - 1) / DIRTY_SIDE + 1))
        return false;
    kilim_point middle = l->warper.middle;
    kilim_transform turn = kl_rotation(l->view->camera.info.roll);
    for (size_t i = 0; i < renderer->written.count; i++) {
        kilim_area area = renderer->written.items[i];
        kl_box box = kl_box_grown((kl_box){area.x, area.y, area.x + area.width, area.y + area.height}, 1, 1);
        box = kl_transform_box(&turn, kl_box_moved(box, stage.x - middle.x, stage.y - middle.y));
        box = kl_box_moved(box, middle.x, middle.y);
        int left = (int)floor(box.left / DIRTY_SIDE), top = (int)floor(box.top / DIRTY_SIDE);
        kilim_area squares = {left, top, (int)ceil(box.right / DIRTY_SIDE) - left,
                              (int)ceil(box.bottom / DIRTY_SIDE) - top};
        squares = kl_area_intersection(squares, (kilim_area){0, 0, dirty->columns, dirty->rows});
        if (!kl_area_is_empty(squares)) kl_dirty_add(dirty, squares);
    }
    renderer->written.count = 0;
    for (kilim_area squares = {0}; kl_dirty_take(dirty, &squares);) {
        kilim_area area = kl_area_intersection(kl_area_scaled(squares, DIRTY_SIDE), l->area);
        if (!KL_APPEND(renderer->allocator, renderer->written, area)) return false;
    }
    return true;
}

/* Whether the target has the last frame, rolled as this one is. */
static bool holds_last_roll(const laying *l)
{
    const kl_compositor *compositor = &l->view->compositor;
    const kilim_pixels *now = &l->job.target, *then = &compositor->last_target;
    return l->view->desc.keeps_frame && l->job.replaces && now->data == then->data && now->stride == then->stride &&
           now->width == then->width && now->height == then->height &&
           compositor->last_roll == l->view->camera.info.roll &&
           memcmp(&compositor->last_color, &l->color, sizeof l->color) == 0;
}

static bool set_all_written(kl_renderer *renderer, kilim_area frame)
{
    renderer->written.count = 0;
    return KL_APPEND(renderer->allocator, renderer->written, frame);
}

bool kl_compositor_draw(kilim_view *view, const kilim_pixels *target)
{
    kl_compositor *compositor = &view->compositor;
    kl_renderer *renderer = &view->renderer;
    kilim_area frame = {0, 0, target->width, target->height};
    kilim_color color = kl_view_final_color(view);
    if (view->camera.info.roll == 0) return draw_stage(view, target, view->desc.keeps_frame, color);

    laying l = roll_into(view, frame, target, color);
    bool repairs = holds_last_roll(&l) && view->planes.all.count == 1;
    compositor->last_target = (kilim_pixels){0};
    l.window = kl_window_within(view->camera.window, view->planes.stage);
    if (!fits_in_one_picture(l.window))
        return kl_compositor_paint_band(view, frame, target) && set_all_written(renderer, frame);
    if (!make_picture(&l, &compositor->stage) || !draw_stage(view, &l.job.picture, true, KL_WHITE) ||
        !(repairs ? roll_written(&l) : set_all_written(renderer, frame)) ||
        !lay(&l, renderer->written.items, renderer->written.count))
        return false;
    compositor->last_target = *target;
    compositor->last_roll = view->camera.info.roll;
    compositor->last_color = color;
    return true;
}

void kl_compositor_clear(kl_compositor *compositor, const kilim_allocator *allocator)
{
    KL_FREE_ALL(allocator, compositor->stage.items, compositor->picture.items, compositor->jobs.items,
                compositor->dirty.squares.items);
}
