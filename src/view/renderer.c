/* The renderer's painters and their memory, and sharing out jobs among them. */
#include "view/renderer.h"

#include "raster/average.h"

enum {
    ART_SHARE = 3 /* a third of the cache is kept for prepared art, which also gets what the pages leave */
};

bool kl_renderer_init(kl_renderer *renderer, const kilim_map *map, const kilim_view_desc *desc, kilim_error *error)
{
    renderer->allocator = &map->store->allocator;
    renderer->desc = desc;
    int count = KILIM_WITH_THREADS ? kl_min(kl_max(desc->threads, 1), KL_MOST_WORKERS) : 1;
    const kl_kernels *kernels = desc->renderer == KILIM_RENDERER_FASTEST ? kl_kernels_at(0) : &kl_scalar_kernels;
    renderer->painters = kl_allocate_zeroed(renderer->allocator, (size_t)count, sizeof *renderer->painters);
    if (!renderer->painters) return kl_fail_memory(error);
    while (renderer->painter_count < count)
        kl_painter_init(&renderer->painters[renderer->painter_count++], map, desc, kernels);
    renderer->painters[0].is_callers_thread = true;
    if (count > 1) renderer->workers = kl_workers_create(count, renderer->allocator, error);
    return count == 1 || renderer->workers;
}

void kl_renderer_clear(kl_renderer *renderer)
{
    kl_workers_destroy(renderer->workers);
    for (int i = 0; i < renderer->painter_count; i++) kl_painter_clear(&renderer->painters[i]);
    kl_pages_clear(&renderer->pages, renderer->allocator);
    KL_FREE_ALL(renderer->allocator, renderer->painters, renderer->jobs.items, renderer->written.items);
}

/* Columns and rows; none if the budget is too small. From afar a page stands for thousands of cells, so those that
 * scroll out of sight are kept too, where there is room. */
static kilim_coord wanted_pages(const kl_renderer *renderer)
{
    kl_window window = renderer->frame.window;
    size_t budget = kl_cache_bytes(renderer->desc) - kl_cache_bytes(renderer->desc) / ART_SHARE;
    bool must_have = renderer->frame.is_far && !renderer->desc->cache_bytes; /* each frame would stall without */
    for (int frames = renderer->frame.is_far ? 2 : 1; frames > 0; frames--) {
        kilim_coord size = {window.width / KL_PAGE_SIDE * frames + 2, window.height / KL_PAGE_SIDE * frames + 2};
        if (kl_pages_bytes(size) <= budget || (must_have && frames == 1 && kl_pages_bytes(size) < SIZE_MAX))
            return size;
    }
    return (kilim_coord){0};
}

bool kl_renderer_has_pages(kl_renderer *renderer)
{
    kilim_coord size = wanted_pages(renderer);
    return size.x && kl_pages_reserve(&renderer->pages, renderer->allocator, size);
}

void kl_renderer_begin(kl_renderer *renderer, const kl_frame *frame)
{
    renderer->frame = *frame;
    renderer->jobs.count = 0;
    size_t held = kl_pages_bytes((kilim_coord){renderer->pages.columns, renderer->pages.rows});
    size_t wanted = kl_pages_bytes(wanted_pages(renderer));
    size_t all = kl_cache_bytes(renderer->desc), of_pages = wanted > held ? wanted : held;
    size_t budget =
        (of_pages < all - all / ART_SHARE ? all - of_pages : all / ART_SHARE) / (size_t)renderer->painter_count;
    budget -= budget / 4; /* for stamps and brushes, and for what is made before a sweep */
    for (kl_painter *painter = renderer->painters; painter < renderer->painters + renderer->painter_count; painter++) {
        kl_scene_cache_trim(&painter->cache, &painter->textures, budget);
        kl_painter_begin(painter, &renderer->frame);
    }
}

bool kl_renderer_queue(kl_renderer *renderer, kl_job job)
{
    const kl_frame *frame = &renderer->frame;
    kl_window window = job.window;
    kilim_pixels target = job.target;
    /* Threads get several stripes each, so that none is left waiting for a slow one. */
    int share = renderer->workers ? window.height / (4 * renderer->painter_count) / KL_BAND * KL_BAND : window.height;
    int height = kl_min(kl_max(share, 2 * KL_BAND), frame->tallest), width = frame->widest;
    if (frame->coarseness) width = height = KL_MOST_SAMPLES_ACROSS >> frame->coarseness;
    for (int y = 0; y < window.height; y += height) {
        for (int x = 0; x < window.width; x += width) {
            kilim_area area = {x, y, kl_min(width, window.width - x), kl_min(height, window.height - y)};
            job.window = kl_window_within(window, area);
            job.target = kl_pixels_part(&target, area);
            if (!KL_APPEND(renderer->allocator, renderer->jobs, job)) return false;
        }
    }
    return true;
}

typedef struct batch {
    kl_renderer *renderer;
    kl_pixel factors; /* that the finished pixels are multiplied by */
} batch;

static bool run_job(void *user, int worker, size_t index)
{
    const batch *b = user;
    kl_painter *painter = &b->renderer->painters[worker];
    kl_job *job = &b->renderer->jobs.items[index];
    if (job->stage == KL_JOB_DONE) return true;
    /* Where the frame has a background and the job does not draw it, the job goes over the floor in the pages. */
    if (job->stage == KL_JOB_NEW && painter->frame->clears && !job->clears)
        kl_renderer_copy_pages(b->renderer, job->window, &job->target, KL_WHITE);
    if (!kl_painter_draw(painter, job)) return false;
    for (int y = 0; job->stage == KL_JOB_DONE && b->factors != KL_WHITE_PIXEL && y < job->target.height; y++) {
        kl_pixel *row = kl_pixels_row(&job->target, y);
        painter->raster.canvas.kernels->multiply(&(kl_block){row, row, .width = job->target.width, .rows = 1},
                                                 b->factors);
    }
    return true;
}

bool kl_renderer_run(kl_renderer *renderer, kilim_color color)
{
    batch b = {renderer, kl_reorder(kl_premultiply(color), renderer->frame.order)};
    size_t count = renderer->jobs.count;
    renderer->jobs.count = 0;
    /* The second round, on this thread alone, finishes the jobs that other threads left at a shape. */
    return kl_workers_run(renderer->workers, count, run_job, &b) && kl_workers_run(NULL, count, run_job, &b);
}

bool kl_renderer_paint(kl_renderer *renderer, kl_window window, const kilim_pixels *target)
{
    return kl_renderer_queue(renderer, (kl_job){window, *target, .clears = renderer->frame.clears}) &&
           kl_renderer_run(renderer, renderer->frame.color);
}
