#include "view/painter.h"

#include "scene/projection.h"

enum {
    MOST_COARSENESS = 3, /* 64 samples give a steady mean, and bound the work at any zoom */
    WIDEST_WINDOW = 8192,
    STRIPE_CELLS = 64, /* few stripes, since each one's pixels push stamps and sprites out of the processor's cache */
    MOST_KEPT_STAMPS = 16384
};

void kl_commission_settle(kl_commission *commission)
{
    kl_shot *shot = &commission->shot;
    kilim_point smallest = shot->plan->smallest_cell;
    double cell = fmin(smallest.x * shot->lens.x.zoom, smallest.y * shot->lens.y.zoom);
    commission->is_far = cell < 2 && fmin(shot->lens.x.zoom, shot->lens.y.zoom) < 1;
    if (commission->is_far) shot->time = 0; /* nobody would see the motion, and it would repaint millions of cells */

    bool averages = commission->is_far && shot->lens.filter != KILIM_FILTER_NEAREST;
    commission->coarseness = 0;
    while (averages && commission->coarseness < MOST_COARSENESS && cell * (1 << commission->coarseness) < 2)
        commission->coarseness++;
    commission->widest = (int)kl_clamp(cell * KL_WINDOW_SIDE, KL_WINDOW_SIDE, WIDEST_WINDOW);

    kilim_point zoom = {shot->lens.x.zoom, shot->lens.y.zoom};
    commission->magnifies =
        shot->plan->base_count && !shot->like_tmxrasterizer && zoom.x >= 1 && zoom.y >= 1 && zoom.x + zoom.y > 2;
    commission->tallest = (int)kl_clamp(cell * STRIPE_CELLS, KL_WINDOW_SIDE, 4 * KL_WINDOW_SIDE);
    /* What is magnified should still be in the processor's cache. */
    if (commission->magnifies) commission->tallest = zoom.x * zoom.y < 4 ? KL_WINDOW_SIDE / 2 : KL_WINDOW_SIDE;
}

static kl_shot shot_of(const kl_commission *commission)
{
    kl_shot shot = commission->shot;
    int coarseness = commission->coarseness;
    shot.lens.x = kl_axis_of(shot.lens.x.zoom * (1 << coarseness), shot.lens.x.origin);
    shot.lens.y = kl_axis_of(shot.lens.y.zoom * (1 << coarseness), shot.lens.y.origin);
    shot.lens.coarseness = coarseness;
    return shot;
}

static void start_afresh(kl_painter *painter)
{
    const kl_commission *commission = painter->commission;
    kl_shot shot = shot_of(commission);
    kl_scene_begin(&painter->scene, &shot);
    kl_raster_forget_stamps(&painter->raster);
    kl_raster_forget_stamps(&painter->base_raster);
    painter->pictures.round++;
    kl_derived_begin_round(&painter->scene.derived);
    painter->plan_serial = shot.plan->serial;
    painter->order = commission->order;
}

static bool stamps_hold_good(const kl_painter *painter, const kl_shot *now)
{
    const kl_shot *then = &painter->scene.shot;
    return painter->scene.list.stamps.count <= MOST_KEPT_STAMPS && painter->plan_serial == now->plan->serial &&
           painter->order == painter->commission->order && now->lens.x.zoom == then->lens.x.zoom &&
           now->lens.y.zoom == then->lens.y.zoom && now->lens.filter == then->lens.filter &&
           now->lens.coarseness == then->lens.coarseness && now->scenery_opacity == then->scenery_opacity &&
           now->time >= then->time && now->time < painter->still_until;
}

void kl_painter_begin(kl_painter *painter, const kl_commission *commission)
{
    painter->commission = commission;
    kl_shot shot = shot_of(commission);
    if (stamps_hold_good(painter, &shot)) {
        painter->scene.shot = shot;
        return;
    }
    painter->still_until = INFINITY;
    start_afresh(painter);
}

void kl_painter_keep_to(kl_painter *painter, size_t budget)
{
    /* Where the art in use is itself past the budget, sweeping each frame would only have it made again. */
    size_t bytes = painter->pictures.bytes + painter->scene.derived.bytes;
    if (bytes <= budget || bytes <= painter->bytes_after_sweep / 2 * 3) return;
    painter->plan_serial = 0;
    /* The stamps may be many frames old, so it takes one frame without them to tell what is in use. */
    painter->will_sweep = !painter->will_sweep;
    if (painter->will_sweep) return;
    kl_derived_sweep(&painter->scene.derived);
    kl_pictures_sweep(&painter->pictures, painter->scene.allocator);
    painter->bytes_after_sweep = painter->pictures.bytes + painter->scene.derived.bytes;
}

static kl_fixed_box field_of(const kl_painter *painter, kl_window window)
{
    return kl_fixed_box_grown(kl_lens_field(&painter->scene.shot.lens, window),
                              kl_commission_blur(painter->commission));
}

bool kl_painter_look(kl_painter *painter, kl_window window, kl_storey storey)
{
    kl_scene *scene = &painter->scene;
    kl_window still = painter->commission->still;
    if (scene->list.stamps.count > MOST_KEPT_STAMPS && !still.width) start_afresh(painter);
    size_t known = scene->list.stamps.count;
    bool built = !still.width || kl_scene_has_still(scene, field_of(painter, still)) ||
                 kl_scene_keep_still(scene, field_of(painter, still));
    built = built && kl_scene_build(scene, field_of(painter, window), storey);
    for (size_t i = known; i < scene->list.stamps.count; i++) {
        const kilim_tile *tile = scene->list.stamps.items[i].animated;
        if (tile) painter->still_until = fmin(painter->still_until, kl_tile_still_until(tile, scene->shot.time));
    }
    return built;
}

static bool is_reference(const kl_painter *painter)
{
    return painter->commission->desc->renderer == KILIM_RENDERER_REFERENCE;
}

static bool rasterize(const kl_painter *painter, kl_raster *raster, const kl_raster_job *job)
{
    if (!is_reference(painter)) return kl_raster_draw(raster, job);
    kl_raster_draw_reference(job);
    return true;
}

static void paint_shape(const kl_painter *painter, const kl_owner *shape, kl_window window, const kilim_pixels *target)
{
    const kl_commission *commission = painter->commission;
    const kl_lens *lens = &commission->shot.lens;
    const kilim_object *object = (const kilim_object *)shape->spot;
    const kilim_map *map = shape->pass->layer->map;
    int quarters = commission->shot.plan->quarters;
    kilim_point position = kl_project(map, quarters, shape->spot->feet, kl_spot_lift(map, shape->spot));
    kilim_transform turn = kl_turn_transform(&map->info.grid, quarters);
    turn.x0 = turn.y0 = 0;
    kl_shift shift = kl_pass_shift(shape->pass, &commission->shot);
    kilim_transform to_frame = {
        .xx = lens->x.zoom,
        .yy = lens->y.zoom,
        .x0 = (position.x + kl_from_fixed(shift.x - lens->x.origin)) * lens->x.zoom - (double)window.x,
        .y0 = (position.y + kl_from_fixed(shift.y - lens->y.origin)) * lens->y.zoom - (double)window.y};
    kilim_shape_paint paint = {
        object, target, kl_transform_chain(kl_transform_chain(kl_object_transform(object, false), turn), to_frame),
        kl_transform_chain(kl_object_transform(object, true), to_frame), object->info.opacity * shape->pass->opacity};
    commission->desc->paint_shape(commission->desc->user, &paint);
}

static kl_raster_job whole_list(const kl_painter *painter, kl_window window, kilim_pixels target)
{
    const kl_scene *scene = &painter->scene;
    return (kl_raster_job){&scene->list, 0,    scene->list.quads.count,        &scene->shot.lens, window,
                           target,       true, painter->commission->background};
}

static bool magnify_base(kl_painter *painter, kl_raster_job *job)
{
    kl_lens plain = kl_plain_lens();
    kl_raster_job base = *job;
    if (!kl_magnifier_prepare(&painter->magnifier, painter->scene.allocator, job->lens, job->window, &base.target))
        return false;
    base.end = painter->scene.base_end;
    base.lens = &plain;
    base.window = painter->magnifier.source;
    painter->base_raster.easel.kernels = painter->raster.easel.kernels;
    if (!rasterize(painter, &painter->base_raster, &base)) return false;
    kl_magnify(&painter->magnifier, painter->raster.easel.kernels, job->lens, job->window, &job->target);
    job->first = base.end;
    job->clears = false;
    return true;
}

static bool draw_plainly(kl_painter *painter, kl_window window, kl_storey storey, const kilim_pixels *target)
{
    if (!kl_painter_look(painter, window, storey)) return false;
    const kl_scene *scene = &painter->scene;
    kl_raster_job job = whole_list(painter, window, *target);
    job.clears = storey != KL_STOREY_ABOVE;
    if (job.clears && painter->commission->magnifies && !magnify_base(painter, &job)) return false;
    for (size_t i = 0; i <= scene->shapes.count; i++) {
        const kl_owner *shape = i < scene->shapes.count ? &scene->shapes.items[i] : NULL;
        job.end = shape ? shape->quad : scene->list.quads.count;
        if ((job.clears || job.first < job.end) && !rasterize(painter, &painter->raster, &job)) return false;
        if (shape) paint_shape(painter, shape, window, target);
        job.first = job.end;
        job.clears = false;
    }
    return true;
}

static void average(const kilim_pixels *to, const kilim_pixels *samples, int coarseness)
{
    int side = 1 << coarseness;
    uint32_t half = 0x00010001U << (2 * coarseness - 1);
    for (int y = 0; y < to->height; y++) {
        for (int x = 0; x < to->width; x++) {
            uint32_t even = half, odd = half; /* two channels at a time */
            for (int v = 0; v < side; v++) {
                const kl_pixel *row = kl_pixels_row(samples, y * side + v) + x * side;
                for (int u = 0; u < side; u++) {
                    even += row[u] & 0x00FF00FFU;
                    odd += row[u] >> 8 & 0x00FF00FFU;
                }
            }
            kl_pixels_row(to, y)[x] = (even >> 2 * coarseness & 0x00FF00FFU) | (odd >> 2 * coarseness & 0x00FF00FFU)
                                                                                   << 8;
        }
    }
}

static bool draw_averaged(kl_painter *painter, kl_window window, const kilim_pixels *target)
{
    int coarseness = painter->commission->coarseness, side = 1 << coarseness;
    kl_window fine = {window.x * side, window.y * side, window.width * side, window.height * side};
    if (!KL_RESERVE(painter->scene.allocator, painter->samples, (size_t)fine.width * (size_t)fine.height) ||
        !kl_painter_look(painter, fine, KL_STOREY_ALL))
        return false;
    kilim_pixels samples = {painter->samples.items, fine.width, fine.height, fine.width * 4, target->order};
    bool is_empty = !painter->scene.list.quads.count;
    kl_raster_job job = is_empty ? whole_list(painter, window, *target) : whole_list(painter, fine, samples);
    if (!rasterize(painter, &painter->raster, &job)) return false;
    if (!is_empty) average(target, &samples, coarseness);
    for (size_t i = 0; i < painter->scene.shapes.count; i++)
        paint_shape(painter, &painter->scene.shapes.items[i], window, target);
    return true;
}

bool kl_painter_draw(kl_painter *painter, kl_window window, kl_storey storey, const kilim_pixels *target)
{
    if (!painter->commission->coarseness) return draw_plainly(painter, window, storey, target);
    int side = KL_WINDOW_SIDE >> painter->commission->coarseness;
    for (int y = 0; y < window.height; y += side) {
        for (int x = 0; x < window.width; x += side) {
            kilim_area area = {x, y, kl_min(side, window.width - x), kl_min(side, window.height - y)};
            kilim_pixels part = kl_pixels_part(target, area);
            if (!draw_averaged(painter, kl_window_within(window, area), &part)) return false;
        }
    }
    return true;
}

void kl_painter_clear(kl_painter *painter)
{
    kl_scene_clear(&painter->scene);
    kl_pictures_clear(&painter->pictures, painter->scene.allocator);
    kl_raster_clear(&painter->raster);
    kl_raster_clear(&painter->base_raster);
    kl_magnifier_clear(&painter->magnifier, painter->scene.allocator);
    kl_free(painter->scene.allocator, painter->samples.items);
}
