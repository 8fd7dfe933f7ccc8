/* Repainting only the dirty rectangles of a frame that the caller has kept. Where there are many, as around the
 * vehicles of a town, two things make each one cheap: the static index, and pages that hold the floor under them. */
#include "view/renderer.h"

enum {
    MANY_RECTANGLES = 16 /* enough to repay indexing the whole frame, within a few frames */
};

/* Finds the order at which the floor ends now, and tells each painter's index. Returns 0 when out of memory. */
static uint64_t find_floor(kl_renderer *renderer)
{
    kl_painter *first = renderer->painters;
    if (!kl_scene_begin(&first->cache.scene, kl_painter_region(first, kl_pages_around(renderer->frame.window))))
        return 0;
    uint64_t end = kl_floor_end(&first->cache.scene);
    for (int i = 0; i < renderer->painter_count; i++) kl_static_index_set_floor(&renderer->painters[i].index, end);
    return end;
}

/* Brings the floor into the pages, under the rectangles that end within the top `height` rows, which it chooses. */
static bool paint_floor(kl_renderer *renderer, uint64_t floor_end, int *height)
{
    kl_window window = renderer->frame.window;
    uint64_t listings = renderer->frame.listings;
    if (renderer->floor_end != floor_end || renderer->floor_listings != listings) kl_pages_drop_all(&renderer->pages);
    renderer->floor_listings = listings;
    renderer->floor_end = floor_end;
    *height = kl_renderer_warm_up(renderer, &renderer->floor_rows);
    if (!kl_pages_begin(&renderer->pages, renderer->allocator, window)) return false;
    for (size_t i = 0; i < renderer->written.count; i++) {
        kilim_area area = renderer->written.items[i];
        if (area.y + area.height <= *height) kl_pages_claim(&renderer->pages, kl_window_within(window, area));
    }
    return kl_renderer_fill_pages(renderer, KL_FLOOR);
}

bool kl_renderer_repair(kl_renderer *renderer, kl_damage *damage, const kilim_pixels *target)
{
    const kl_frame *frame = &renderer->frame;
    for (kilim_area cursor = {0}, area; kl_damage_take(damage, frame, &cursor, &area);)
        if (!KL_APPEND(renderer->allocator, renderer->written, area)) return false;

    bool uses_index = renderer->written.count >= MANY_RECTANGLES && !frame->is_far && frame->widest >= target->width;
    int floor_height = 0;
    if (uses_index) {
        uint64_t floor_end = find_floor(renderer);
        /* Caching the floor pays only if it then stays the same for some frames. One that changed in this frame is
         * likely to change again in the next. */
        bool caches_floor = !damage->has_static_change && kl_renderer_has_pages(renderer);
        if (!floor_end || (caches_floor && !paint_floor(renderer, floor_end, &floor_height))) return false;
    }
    for (size_t i = 0; i < renderer->written.count; i++) {
        kilim_area area = renderer->written.items[i];
        bool has_floor = area.y + area.height <= floor_height;
        kl_job job = {kl_window_within(frame->window, area), kl_pixels_part(target, area), .clears = !has_floor};
        if (uses_index) job.indexed = has_floor ? KL_ABOVE_FLOOR : KL_FLOOR_AND_ABOVE;
        if (!kl_renderer_queue(renderer, job)) return false;
    }
    return kl_renderer_run(renderer, frame->color);
}
