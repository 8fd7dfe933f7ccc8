/* Sharing out windows among a view's painters. */
#include "view/view.h"

enum {
    PICTURE_SHARE = 3 /* a third of the cache is kept for prepared art, which also gets what the pages leave */
};

bool kl_view_plan(kilim_view *view, kilim_pixel_order order)
{
    if (!kl_plan_update(&view->plan, view->map, view->desc.like_tmxrasterizer, kl_view_quarters(view))) return false;
    if (!view->has_own_background) view->info.background = view->map->info.background;
    view->commission = (kl_commission){.shot = kl_view_shot(view),
                                       .desc = &view->desc,
                                       .order = order,
                                       .background = kl_reorder(kl_premultiply(view->info.background), order)};
    view->commission.shot.plan = &view->plan;
    kl_commission_settle(&view->commission);

    const kilim_map *top = kl_map_const_top(view->map);
    bool has_moved = memcmp(&view->window, &view->last.window, sizeof view->window) != 0;
    for (int i = 0; i < view->painter_count; i++)
        if (has_moved || !view->last.is_known || view->fixture_changes != top->fixture_changes)
            kl_scene_forget_still(&view->painters[i].scene);
    view->fixture_changes = top->fixture_changes;
    return true;
}

bool kl_view_begin(kilim_view *view, kilim_pixel_order order)
{
    if (!kl_view_plan(view, order)) return false;
    view->errands.count = 0;
    for (int i = 0; i < view->painter_count; i++) kl_painter_begin(&view->painters[i], &view->commission);
    return true;
}

void kl_view_age_pictures(kilim_view *view)
{
    size_t budget = (view->desc.cache_bytes - kl_pages_bytes(view)) / (size_t)view->painter_count;
    budget -= budget / 4; /* for stamps and brushes, and for what is made before a sweep */
    for (int i = 0; i < view->painter_count; i++) kl_painter_keep_to(&view->painters[i], budget);
}

size_t kl_view_page_budget(const kilim_view *view)
{
    return view->desc.cache_bytes - view->desc.cache_bytes / PICTURE_SHARE;
}

bool kl_view_add_errand(kilim_view *view, kl_window window, kl_storey storey, const kilim_pixels *target)
{
    /* Threads get several stripes each, so that none is left waiting for a slow one. */
    int share = view->workers ? window.height / (4 * view->painter_count) / KL_BAND * KL_BAND : window.height;
    int height = kl_min(kl_max(share, 2 * KL_BAND), view->commission.tallest), width = view->commission.widest;
    for (int y = 0; y < window.height; y += height) {
        for (int x = 0; x < window.width; x += width) {
            kilim_area area = {x, y, kl_min(width, window.width - x), kl_min(height, window.height - y)};
            kl_errand errand = {kl_window_within(window, area), storey, kl_pixels_part(target, area)};
            if (!KL_APPEND(view->allocator, view->errands, errand)) return false;
        }
    }
    return true;
}

typedef struct errand_round {
    kilim_view *view;
    kilim_color color;
} errand_round;

static bool run_errand(void *user, int worker, size_t index)
{
    const errand_round *round = user;
    const kl_errand *errand = &round->view->errands.items[index];
    if (errand->storey == KL_STOREY_ABOVE) kl_pages_copy(round->view, errand->window, &errand->target, KL_WHITE);
    if (!kl_painter_draw(&round->view->painters[worker], errand->window, errand->storey, &errand->target)) return false;
    for (int y = 0; !kl_is_white(round->color) && y < errand->target.height; y++) {
        kl_pixel *row = kl_pixels_row(&errand->target, y);
        kl_block block = {row, row, .width = errand->target.width, .rows = 1};
        round->view->painters->raster.easel.kernels->ink(&block, kl_view_ink(round->view, round->color));
    }
    return true;
}

bool kl_view_run_errands(kilim_view *view, kilim_color color)
{
    size_t count = view->errands.count;
    view->errands.count = 0;
    kl_workers *workers = view->desc.paint_shape ? NULL : view->workers; /* the caller's code stays on its thread */
    return kl_workers_run(workers, count, run_errand, &(errand_round){view, color});
}

bool kl_view_paint(kilim_view *view, kl_window window, const kilim_pixels *target)
{
    return kl_view_add_errand(view, window, KL_STOREY_ALL, target) && kl_view_run_errands(view, view->info.color);
}

bool kl_view_fail(kilim_view *view, kilim_error *error)
{
    kl_fail_memory(error);
    for (kl_painter *painter = view->painters; painter < view->painters + view->painter_count; painter++) {
        kl_derived *derived = &painter->scene.derived;
        if (derived->refusal.code == KILIM_OK) continue;
        kl_error_set(error, KILIM_ERROR_LIMIT, view->map->info.path, 0, "%s", derived->refusal.message);
        derived->refusal.code = KILIM_OK;
        painter->plan_serial = 0; /* so that the next frame counts anew */
    }
    return false;
}
