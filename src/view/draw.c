/* Drawing a frame by the cheapest way that gives the right pixels. */
#include "view/view.h"

enum {
    MANY_REPAINTS = 16 /* to repay listing the whole frame, within a few frames */
};

static bool check_frame(const kilim_view *view, const kilim_pixels *frame, kilim_error *error)
{
    if (!frame || !frame->data) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the frame has no pixels");
    if (frame->width != view->info.width || frame->height != view->info.height)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the frame is %dx%d, but the view is %dx%d", frame->width,
                       frame->height, view->info.width, view->info.height);
    if (frame->stride % 4 || (uintptr_t)frame->data % 4 || frame->stride / 4 < frame->width)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT,
                       "the frame's address and stride must be multiples of 4, and its stride must hold a row");
    if ((unsigned)frame->order > KILIM_PIXELS_BGRA)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the frame's pixel order is unknown");
    return true;
}

static bool still_holds_last_draw(const kilim_view *view, const kilim_pixels *frame)
{
    const kl_history *last = &view->last;
    return view->desc.keeps_frame && frame->data == last->frame.data && frame->stride == last->frame.stride &&
           memcmp(&view->window, &last->window, sizeof last->window) == 0 &&
           memcmp(&view->info.color, &last->color, sizeof last->color) == 0;
}

static bool repaint_changes(kilim_view *view, const kilim_pixels *frame)
{
    kilim_area all = {0, 0, frame->width, frame->height};
    for (kilim_area squares = {0}; kl_marks_take(&view->changed, &squares);)
        if (!KL_APPEND(view->allocator, view->damage,
                       kl_area_intersection(kl_area_scaled(squares, KL_DAMAGE_SIDE), all)))
            return false;

    int floor_height = 0;
    kl_commission *commission = &view->commission;
    if (view->damage.count >= MANY_REPAINTS && !commission->is_far && commission->widest >= frame->width) {
        commission->still = view->window;
        /* A floor that has just changed may change again before its pages have served twice. */
        if (!view->floor_has_changed && kl_pages_prepare(view) && !kl_pages_paint_floor(view, &floor_height))
            return false;
    }
    for (size_t i = 0; i < view->damage.count; i++) {
        kilim_area area = view->damage.items[i];
        kilim_pixels part = kl_pixels_part(frame, area);
        kl_storey storey = area.y + area.height <= floor_height ? KL_STOREY_ABOVE : KL_STOREY_ALL;
        if (!kl_view_add_errand(view, kl_window_within(view->window, area), storey, &part)) return false;
    }
    return kl_view_run_errands(view, view->info.color);
}

/* The share of the frame that has changed or has just come into view. */
static double share_that_is_new(const kilim_view *view)
{
    kl_window now = view->window, then = view->last.window;
    double across = fabs((double)(now.x - then.x)) / now.width, down = fabs((double)(now.y - then.y)) / now.height;
    return across + down + (double)view->changed.count / view->changed.columns / view->changed.rows;
}

static bool draw(kilim_view *view, const kilim_pixels *frame)
{
    kl_view_age_pictures(view);
    if (!kl_view_begin(view, frame->order)) return false;
    bool is_known = kl_view_find_changes(view);
    if (!is_known) {
        kl_pages_drop_all(&view->pages);
        view->last.still_until = INFINITY;
    }
    double share = is_known ? share_that_is_new(view) : 1;
    if (share < 0.5 && still_holds_last_draw(view, frame)) return repaint_changes(view, frame);
    view->pages.floor_rows = 0;

    /* Going through the pages costs a copy more, which pays only where most of them will serve again. */
    if (!KL_APPEND(view->allocator, view->damage, (kilim_area){0, 0, frame->width, frame->height})) return false;
    bool will_serve = share < 0.25 || view->commission.is_far;
    if (will_serve && view->desc.renderer != KILIM_RENDERER_REFERENCE && kl_pages_prepare(view))
        return kl_pages_draw(view, frame);
    return kl_view_paint(view, view->window, frame);
}

bool kilim_view_draw(kilim_view *view, const kilim_pixels *frame, kilim_error *error)
{
    if (!view) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "there is no view to draw");
    view->damage.count = 0;
    if (!check_frame(view, frame, error)) return false;
    bool drawn = draw(view, frame);
    kl_view_remember(view, frame, drawn);
    return drawn || kl_view_fail(view, error);
}

const kilim_area *kilim_view_get_damage(const kilim_view *view, size_t *count)
{
    if (count) *count = view ? view->damage.count : 0;
    return view ? view->damage.items : NULL;
}
