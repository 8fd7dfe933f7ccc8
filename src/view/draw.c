/* Drawing a frame by the cheapest way that gives the right pixels: repairing the last one, scrolling through the pages,
 * or painting it anew. */
#include "view/renderer.h"

enum {
    FRAMES_TO_WARM_UP = 40,
    LONG_ROW = 256,       /* pixels: past it, aligning and prefetching pay */
    LARGE_FRAME = 1 << 20 /* pixels: such a frame and its pages hardly fit in the processor's cache together */
};

int kl_renderer_warm_up(const kl_renderer *renderer, int *page_rows)
{
    kl_window window = renderer->frame.window, whole = kl_pages_around(window);
    int rows = whole.height / KL_PAGE_SIDE;
    *page_rows = kl_min(*page_rows + 1 + rows / FRAMES_TO_WARM_UP, rows);
    return kl_min((int)(whole.y - window.y) + *page_rows * KL_PAGE_SIDE, window.height);
}

bool kl_renderer_fill_pages(kl_renderer *renderer, kl_index_part indexed)
{
    kl_window missing;
    for (kilim_area cursor = {0}; kl_pages_take_missing(&renderer->pages, &cursor, &missing);) {
        kilim_pixels piece = {0};
        for (int y = 0; y < missing.height; y += piece.height) {
            for (int x = 0; x < missing.width; x += piece.width) {
                piece = kl_pages_piece(&renderer->pages, missing, x, y, renderer->frame.order);
                kl_window window = kl_window_within(missing, (kilim_area){x, y, piece.width, piece.height});
                if (!kl_renderer_queue(renderer, (kl_job){window, piece, indexed, .clears = true})) return false;
            }
        }
    }
    return kl_renderer_run(renderer, KL_WHITE);
}

/* Copies the first band of `from` to (x, y) of the target. */
static void copy_band(const kl_renderer *renderer, const kilim_pixels *target, int x, int y, const kilim_pixels *from,
                      kilim_color color)
{
    const kl_kernels *kernels = renderer->painters->raster.canvas.kernels;
    int height = kl_min(from->height, KL_BAND);
    kl_block block = {.to = kl_pixels_row(target, y) + x,
                      .from = from->data,
                      .to_stride = target->stride / (int)sizeof(kl_pixel),
                      .from_stride = from->stride / (int)sizeof(kl_pixel),
                      .width = from->width,
                      .rows = kl_row_bits(0, height)};
    if (!kl_is_white(color))
        kernels->multiply(&block, kl_reorder(kl_premultiply(color), target->order));
    else if ((int64_t)target->width * target->height >= LARGE_FRAME && !renderer->frame.is_read_again &&
             kl_streams_quickly())
        kernels->stream(&block);
    else if (from->width <= LONG_ROW)
        kernels->copy(&block);
    else
        for (int row = 0; row < height; row++)
            kernels->copy_row(kl_pixels_row(target, y + row) + x, kl_pixels_row(from, row), from->width);
}

void kl_renderer_copy_pages(const kl_renderer *renderer, kl_window window, const kilim_pixels *target,
                            kilim_color color)
{
    kilim_pixels piece = {0};
    for (int y = 0; y < window.height; y += kl_min(piece.height, KL_BAND)) {
        for (int x = 0; x < window.width; x += piece.width) {
            piece = kl_pages_piece(&renderer->pages, window, x, y, target->order);
            copy_band(renderer, target, x, y, &piece, color);
        }
    }
}

static bool draw_through_pages(kl_renderer *renderer, const kilim_pixels *target)
{
    const kl_frame *frame = &renderer->frame;
    kl_pages *pages = &renderer->pages;
    if (renderer->floor_end) kl_pages_drop_all(pages);
    renderer->floor_end = 0;
    kl_window covered = frame->window;
    if (!frame->is_far) covered.height = kl_renderer_warm_up(renderer, &renderer->scroll_rows);
    if (!kl_pages_begin(pages, renderer->allocator, frame->window)) return false;
    kl_pages_claim(pages, covered);
    if (!kl_renderer_fill_pages(renderer, KL_NOT_INDEXED)) return false;
    kl_renderer_copy_pages(renderer, covered, target, frame->color);
    if (covered.height == target->height) return true;
    kilim_area rest = {0, covered.height, target->width, target->height - covered.height};
    kilim_pixels below = kl_pixels_part(target, rest);
    return kl_renderer_paint(renderer, kl_window_within(frame->window, rest), &below);
}

static void forget_indexes(kl_renderer *renderer)
{
    for (int i = 0; i < renderer->painter_count; i++) kl_static_index_forget(&renderer->painters[i].index);
}

static void forget_damaged(kl_renderer *renderer, const kl_damage *damage)
{
    for (size_t i = 0; i < damage->boxes.count; i++) {
        const kl_damaged_box *damaged = &damage->boxes.items[i];
        if (damaged->is_static) forget_indexes(renderer);
        if (damaged->is_static || !renderer->floor_end)
            kl_pages_drop(&renderer->pages, &renderer->frame.params.lens, damaged->box);
    }
    if (damage->searched.width) kl_pages_keep_only(&renderer->pages, damage->searched);
}

static bool holds_last_frame(const kl_renderer *renderer, const kl_frame *last, const kilim_pixels *target)
{
    const kl_frame *frame = &renderer->frame;
    return target->data == renderer->last_target.data && target->stride == renderer->last_target.stride &&
           kl_windows_equal(frame->window, last->window) &&
           memcmp(&frame->color, &last->color, sizeof frame->color) == 0;
}

/* The share of the frame that has changed or has just come into view. */
static double share_that_is_new(const kl_frame *frame, const kl_damage *damage)
{
    kl_window now = frame->window, then = damage->last.window;
    double across = fabs((double)(now.x - then.x)) / now.width, down = fabs((double)(now.y - then.y)) / now.height;
    return across + down + (double)damage->dirty.count / damage->dirty.columns / damage->dirty.rows;
}

bool kl_renderer_draw(kl_renderer *renderer, kl_damage *damage, const kilim_pixels *target, bool is_kept)
{
    const kl_frame *frame = &renderer->frame;
    bool reuses = frame->clears && renderer->desc->renderer != KILIM_RENDERER_REFERENCE;
    bool is_known = reuses && kl_damage_find(damage, frame, &renderer->painters->cache);
    if (is_known)
        forget_damaged(renderer, damage);
    else
        kl_pages_drop_all(&renderer->pages);
    double share = is_known ? share_that_is_new(frame, damage) : 1;
    bool repairs = share < 0.5 && is_kept && holds_last_frame(renderer, &damage->last, target);
    renderer->last_target = *target;
    if (repairs) return kl_renderer_repair(renderer, damage, target);

    forget_indexes(renderer);
    renderer->floor_rows = 0;
    if (!KL_APPEND(renderer->allocator, renderer->written, kl_frame_whole(frame))) return false;
    /* Going through the pages costs one more copy, which pays only where most of them will be used again. */
    if (reuses && (share < 0.25 || frame->is_far) && kl_renderer_has_pages(renderer))
        return draw_through_pages(renderer, target);
    return kl_renderer_paint(renderer, frame->window, target);
}
