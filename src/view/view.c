#include "view/view.h"

#include "base/limits.h"

enum {
    DEFAULT_CACHE_BYTES = 96 << 20
};

static bool check_desc(const kilim_map *map, const kilim_view_desc *desc, kilim_error *error)
{
    if (!map || !desc) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "a view needs a map and a desc");
    if (desc->width < 1 || desc->height < 1 || desc->width > KL_MAX_FRAME_SIDE || desc->height > KL_MAX_FRAME_SIDE)
        return KL_FAIL(error, desc->width < 1 || desc->height < 1 ? KILIM_ERROR_ARGUMENT : KILIM_ERROR_LIMIT,
                       "the view is %dx%d; each side must be from 1 to %d", desc->width, desc->height,
                       KL_MAX_FRAME_SIDE);
    if ((unsigned)desc->filter > KILIM_FILTER_SHARP || (unsigned)desc->renderer > KILIM_RENDERER_REFERENCE)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the view's filter or renderer is unknown");
    if (!(fabs(desc->pixel_origin.x) <= KL_MAX_COORD && fabs(desc->pixel_origin.y) <= KL_MAX_COORD))
        return KL_FAIL(error, KILIM_ERROR_LIMIT, "the view's pixel origin must be within %g of 0", KL_MAX_COORD);
    return true;
}

static bool hire_painters(kilim_view *view, kilim_error *error)
{
    int count = kl_min(kl_max(view->desc.threads, 1), KL_MOST_WORKERS);
    const kl_kernels *kernels = view->desc.renderer == KILIM_RENDERER_FASTEST ? kl_kernels_at(0) : &kl_scalar_kernels;
    view->info.instruction_set = kernels->name;
    view->painters = kl_allocate_zeroed(view->allocator, (size_t)count, sizeof *view->painters);
    if (!view->painters) return kl_fail_memory(error);
    for (view->painter_count = 0; view->painter_count < count; view->painter_count++) {
        kl_painter *painter = &view->painters[view->painter_count];
        painter->scene.allocator = painter->scene.derived.allocator = painter->raster.allocator = view->allocator;
        painter->scene.derived.budget = kl_budget_create(&view->map->store->limits);
        painter->base_raster.allocator = view->allocator;
        painter->raster.pictures = painter->base_raster.pictures = &painter->pictures;
        painter->raster.easel.kernels = kernels;
    }
    if (count > 1) view->workers = kl_workers_create(count, view->allocator, error);
    return count == 1 || view->workers;
}

kilim_view *kilim_view_create(const kilim_map *map, const kilim_view_desc *desc, kilim_error *error)
{
    if (!check_desc(map, desc, error)) return NULL;
    kilim_view *view = kl_allocate(&map->store->allocator, 1, sizeof *view);
    if (!view) {
        kl_fail_memory(error);
        return NULL;
    }
    *view = (kilim_view){
        .map = map,
        .allocator = &map->store->allocator,
        .desc = *desc,
        .info = {.width = desc->width,
                 .height = desc->height,
                 .zoom = {1, 1},
                 .filter = desc->filter,
                 .color = KL_WHITE,
                 .scenery_opacity = 1},
    };
    if (!desc->cache_bytes) view->desc.cache_bytes = DEFAULT_CACHE_BYTES;
    if (!desc->like_tmxrasterizer) view->info.background = map->info.background;
    view->has_own_background = desc->like_tmxrasterizer;
    kl_view_settle_camera(view);
    if (hire_painters(view, error)) return view;
    kilim_view_destroy(view);
    return NULL;
}

void kilim_view_destroy(kilim_view *view)
{
    if (!view) return;
    const kilim_allocator *allocator = view->allocator;
    kl_workers_destroy(view->workers);
    for (int i = 0; i < view->painter_count; i++) kl_painter_clear(&view->painters[i]);
    kl_plan_clear(&view->plan, allocator);
    kl_pages_clear(&view->pages, allocator);
    void *blocks[] = {view->painters,
                      view->errands.items,
                      view->changed.squares.items,
                      view->damage.items,
                      view->quads.items,
                      view->listed_areas.items,
                      view};
    for (size_t i = 0; i < KL_COUNT(blocks); i++) kl_free(allocator, blocks[i]);
}

const kilim_view_info *kilim_view_get_info(const kilim_view *view)
{
    return view ? &view->info : NULL;
}

bool kilim_view_resize(kilim_view *view, int width, int height)
{
    if (!view || width < 1 || height < 1) return false;
    view->info.width = kl_min(width, KL_MAX_FRAME_SIDE);
    view->info.height = kl_min(height, KL_MAX_FRAME_SIDE);
    kl_view_settle_camera(view);
    return true;
}

bool kilim_view_set_filter(kilim_view *view, kilim_filter filter)
{
    if (!view || (unsigned)filter > KILIM_FILTER_SHARP) return false;
    view->info.filter = filter;
    return true;
}

bool kilim_view_set_background(kilim_view *view, kilim_color color)
{
    if (!view) return false;
    view->info.background = color;
    view->has_own_background = true;
    return true;
}

bool kilim_view_set_color(kilim_view *view, kilim_color color)
{
    if (!view) return false;
    view->info.color = color;
    return true;
}

bool kilim_view_set_scenery_opacity(kilim_view *view, double opacity)
{
    if (!view || !isfinite(opacity)) return false;
    view->info.scenery_opacity = kl_clamp(opacity, 0, 1);
    return true;
}

bool kilim_view_set_time(kilim_view *view, double seconds)
{
    if (!view || !isfinite(seconds)) return false;
    view->info.time = seconds;
    return true;
}

void kilim_view_invalidate(kilim_view *view)
{
    if (view) view->last.is_known = false;
}
