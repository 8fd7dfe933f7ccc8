#include "view/painter.h"

#include "raster/average.h"
#include "view/overlays.h"
#include "view/pages.h"

void kl_painter_init(kl_painter *painter, const kilim_map *map, const kilim_view_desc *desc, const kl_kernels *kernels)
{
    painter->desc = desc;
    kl_scene_init(&painter->cache.scene, map);
    painter->raster.allocator = painter->aligned_raster.allocator = &map->store->allocator;
    painter->raster.textures = painter->aligned_raster.textures = &painter->textures;
    painter->raster.canvas.kernels = kernels;
}

void kl_painter_begin(kl_painter *painter, const kl_frame *frame)
{
    painter->frame = frame;
    kl_frame_params params = kl_frame_sample_params(frame);
    kl_scene_cache_begin(&painter->cache, &params);
}

kl_fixed_box kl_painter_region(const kl_painter *painter, kl_window window)
{
    return kl_fixed_box_grown(kl_lens_region(&painter->cache.scene.list.lens, window), kl_frame_blur(painter->frame));
}

static bool rasterize(const kl_painter *painter, kl_raster *raster, const kl_raster_job *job)
{
    if (!job->clears && job->first == job->end) return true;
    return painter->desc->renderer == KILIM_RENDERER_REFERENCE ? kl_raster_draw_reference(job)
                                                               : kl_raster_draw(raster, job);
}

static kl_raster_job whole_list(kl_painter *painter, kl_window window, kilim_pixels target, bool clears)
{
    kl_list *list = &painter->cache.scene.list;
    kl_pixel background = kl_reorder(kl_premultiply(painter->frame->background), target.order);
    return (kl_raster_job){list, 0, list->commands.count, &list->lens, window, target, clears, background};
}

/* The index of the first shape from a command on, or the count of commands. */
static size_t next_shape(const kl_list *list, size_t from)
{
    while (from < list->commands.count && list->commands.items[from].kind != KL_COMMAND_SHAPE) from++;
    return from;
}

static void paint_shape(const kl_painter *painter, size_t command, kl_window window, const kilim_pixels *target)
{
    const kl_command *shape = &painter->cache.scene.list.commands.items[command];
    kilim_shape_paint paint = kl_shape_paint_of(shape, &painter->frame->params, window, target);
    painter->desc->paint_shape(painter->desc->user, &paint);
}

/* Draws the list's aligned commands at zoom 1, enlarges them into the target, and moves the job past them. */
static bool magnify(kl_painter *painter, kl_raster_job *job)
{
    const kl_kernels *kernels = painter->aligned_raster.canvas.kernels = painter->raster.canvas.kernels;
    kl_lens plain = kl_plain_lens();
    kl_raster_job small = *job;
    if (!kl_magnifier_prepare(&painter->magnifier, job->list->allocator, job->lens, job->window, &small.target))
        return false;
    small.end = job->list->aligned_count;
    small.lens = &plain;
    small.window = painter->magnifier.source;
    if (!rasterize(painter, &painter->aligned_raster, &small)) return false;
    kl_magnify(&painter->magnifier, kernels, job->lens, job->window, &job->target);
    job->first = small.end;
    job->clears = false;
    return true;
}

static bool write_list(kl_painter *painter, const kl_job *job)
{
    kl_fixed_box region = kl_painter_region(painter, job->window);
    if (!job->indexed) return kl_scene_cache_build(&painter->cache, region);
    kl_fixed_box frame = kl_painter_region(painter, kl_pages_around(painter->frame->window));
    return kl_static_index_update(&painter->index, &painter->cache.scene, frame) &&
           kl_static_index_build(&painter->index, &painter->cache.scene, region, job->indexed);
}

static bool add_overlays(kl_painter *painter, const kl_job *job)
{
    painter->glow.images_used = 0;
    return kl_overlays_add(painter->frame, &painter->cache.scene, job->window, &painter->glow);
}

static bool draw_directly(kl_painter *painter, kl_job *job)
{
    if (!write_list(painter, job)) return false;
    if (job->indexed != KL_FLOOR && !add_overlays(painter, job)) return false;
    kl_raster_job part = whole_list(painter, job->window, job->target, job->clears);
    const kl_list *list = part.list;
    part.end = next_shape(list, 0);
    if (job->stage == KL_JOB_NEW) {
        if (part.clears && painter->frame->magnified_end && !magnify(painter, &part)) return false;
        if (!rasterize(painter, &painter->raster, &part)) return false;
    }
    part.clears = false;
    while (part.end < list->commands.count && painter->is_callers_thread) {
        paint_shape(painter, part.end, job->window, &job->target);
        part.first = part.end + 1;
        part.end = next_shape(list, part.first);
        if (!rasterize(painter, &painter->raster, &part)) return false;
    }
    job->stage = part.end < list->commands.count ? KL_JOB_AT_SHAPES : KL_JOB_DONE;
    return true;
}

/* Draws the list, which is that of the window's samples. */
static bool draw_samples(kl_painter *painter, const kl_job *job, kl_window samples)
{
    kl_raster_job all = whole_list(painter, job->window, job->target, job->clears);
    if (all.first == all.end) return rasterize(painter, &painter->raster, &all); /* there is only the background */
    all.window = samples;
    if (painter->desc->renderer != KILIM_RENDERER_REFERENCE &&
        kl_small_cells_average(&painter->raster, &all, &job->target))
        return true;
    if (!KL_RESERVE(all.list->allocator, painter->samples, (size_t)samples.width * (size_t)samples.height))
        return false;
    all.target =
        (kilim_pixels){painter->samples.items, samples.width, samples.height, samples.width * 4, all.target.order};
    all.clears = true;
    if (!rasterize(painter, &painter->raster, &all)) return false;
    kl_average(&(kl_samples){all.target, .coarseness = painter->frame->coarseness}, &job->target, job->clears);
    return true;
}

/* Shapes are not averaged, and come after all else. */
static bool draw_averaged(kl_painter *painter, kl_job *job)
{
    const kl_list *list = &painter->cache.scene.list;
    int side = 1 << painter->frame->coarseness;
    kl_window window = job->window,
              samples = {window.x * side, window.y * side, window.width * side, window.height * side};
    if (!kl_scene_cache_build(&painter->cache, kl_painter_region(painter, samples)) || !add_overlays(painter, job))
        return false;
    if (job->stage == KL_JOB_NEW && !draw_samples(painter, job, samples)) return false;
    size_t shape = next_shape(list, 0);
    for (; shape < list->commands.count && painter->is_callers_thread; shape = next_shape(list, shape + 1))
        paint_shape(painter, shape, window, &job->target);
    job->stage = shape < list->commands.count ? KL_JOB_AT_SHAPES : KL_JOB_DONE;
    return true;
}

bool kl_painter_draw(kl_painter *painter, kl_job *job)
{
    return painter->frame->coarseness ? draw_averaged(painter, job) : draw_directly(painter, job);
}

void kl_painter_clear(kl_painter *painter)
{
    const kilim_allocator *allocator = painter->raster.allocator;
    kl_scene_clear(&painter->cache.scene);
    kl_static_index_clear(&painter->index, allocator);
    kl_textures_clear(&painter->textures, allocator);
    kl_raster_clear(&painter->raster);
    kl_raster_clear(&painter->aligned_raster);
    kl_glow_clear(&painter->glow, allocator);
    kl_magnifier_clear(&painter->magnifier, allocator);
    kl_free(allocator, painter->samples.items);
}
