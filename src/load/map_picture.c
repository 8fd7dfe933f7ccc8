#include "load/map_picture.h"

#include "base/limits.h"
#include "map/map.h"
#include <kilim/view.h>

kilim_image *kl_paint_map(kilim_map *map, const kilim_allocator *allocator, kilim_error *error)
{
    if (!kl_map_place_objects(map)) {
        kl_fail_memory(error);
        return NULL;
    }
    kilim_rect bounds = kilim_map_get_bounds(map, KILIM_BOUNDS_LAYERS);
    kilim_image *image = kl_image_create(allocator, (int64_t)fmin(bounds.width, KL_MAX_COORD),
                                         (int64_t)fmin(bounds.height, KL_MAX_COORD), map->info.path, error);
    if (!image) return NULL;
    kilim_pixels pixels = {image->pixels, image->info.width, image->info.height, image->info.width * 4,
                           KILIM_PIXELS_RGBA};
    kilim_view_desc desc = {.width = pixels.width, .height = pixels.height, .like_tmxrasterizer = true};
    kilim_view *view = kilim_view_create(map, &desc, error);
    if (view) {
        kilim_view_set_background(view, map->info.background);
        kilim_view_scroll_to(view, bounds.x, bounds.y);
    }
    bool drawn = view && kilim_view_draw(view, &pixels, error);
    kilim_view_destroy(view);
    if (drawn) return image;
    kl_free(allocator, image);
    return NULL;
}
