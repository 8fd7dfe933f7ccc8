/* The software renderer: it draws frames into the caller's pixels, on any number of threads, and reuses what it can of
 * earlier frames. draw.c chooses the way, repair.c repaints small changes, and renderer.c shares out the work. */
#ifndef KL_VIEW_RENDERER_H
#define KL_VIEW_RENDERER_H

#include "base/workers.h"
#include "view/damage.h"
#include "view/pages.h"
#include "view/painter.h"

typedef struct kl_renderer {
    const kilim_allocator *allocator;
    const kilim_view_desc *desc;
    kl_frame frame; /* that is being drawn */
    kl_painter *painters;
    int painter_count;
    kl_workers *workers;
    KL_ARRAY(kl_job) jobs;

    kl_pages pages;
    int scroll_rows; /* of the pages, that scrolling has taken into use */
    /* While the camera rests, repair.c may fill the pages with the floor alone: see static_index.h. */
    uint64_t floor_end;      /* the order of the first pass above the floor; 0 while the pages hold whole pictures */
    uint64_t floor_listings; /* the plan's, since an order means something else once maps have come or gone */
    int floor_rows;

    kilim_pixels last_target;
    KL_ARRAY(kilim_area) written; /* by the last draw */
} kl_renderer;

static inline size_t kl_cache_bytes(const kilim_view_desc *desc)
{
    return desc->cache_bytes ? desc->cache_bytes : (size_t)96 << 20;
}

/* For a zeroed one, which must be cleared even if this fails. `desc` must outlive it. */
bool kl_renderer_init(kl_renderer *renderer, const kilim_map *map, const kilim_view_desc *desc, kilim_error *error);
void kl_renderer_clear(kl_renderer *renderer);

/* Starts a frame. Each of the following needs one, and is false only without memory. */
void kl_renderer_begin(kl_renderer *renderer, const kl_frame *frame);

/* Paints a window of any size anew. */
bool kl_renderer_paint(kl_renderer *renderer, kl_window window, const kilim_pixels *target);

/* draw.c: draws the whole frame, and fills in `written`. `is_kept` is the desc's promise `keeps_frame`. */
bool kl_renderer_draw(kl_renderer *renderer, kl_damage *damage, const kilim_pixels *target, bool is_kept);

/* The rest is what the renderer's files share. */

/* Cuts a job of any size into ones that a painter takes, and queues them. */
bool kl_renderer_queue(kl_renderer *renderer, kl_job job);

/* Paints all that is queued, and multiplies it by `color`. */
bool kl_renderer_run(kl_renderer *renderer, kilim_color color);

/* Whether the budget and the allocator allow pages for this frame. */
bool kl_renderer_has_pages(kl_renderer *renderer);

/* The first write to new memory takes a page fault, which is many times as slow as drawing. So each frame starts to use
 * only a few more rows of pages. Returns how many pixel rows of the frame the used ones cover. */
int kl_renderer_warm_up(const kl_renderer *renderer, int *page_rows);

/* Paints the pages that were claimed and are missing. */
bool kl_renderer_fill_pages(kl_renderer *renderer, kl_index_part indexed);

/* Copies a window that the pages hold, multiplied by `color`. */
void kl_renderer_copy_pages(const kl_renderer *renderer, kl_window window, const kilim_pixels *target,
                            kilim_color color);

/* repair.c: repaints the dirty parts of a target that holds the last frame. */
bool kl_renderer_repair(kl_renderer *renderer, kl_damage *damage, const kilim_pixels *target);

#endif
