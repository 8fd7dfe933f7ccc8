#include "list/list.h"

void kl_list_begin(kl_list *list, kl_fixed_box region)
{
    list->region = region;
    list->commands.count = list->aligned_count = list->quads.count = list->clips.count = 0;
}

void kl_list_drop_stamps(kl_list *list)
{
    if (list->stamps.count) memset(list->cached_cells, 0, sizeof list->cached_cells);
    list->stamps.count = 0;
    list->generation++;
}

uint32_t kl_list_add_clip(kl_list *list, kl_fixed_box box)
{
    return KL_APPEND(list->allocator, list->clips, box) ? (uint32_t)list->clips.count : 0;
}

kl_box kl_list_region_from(const kl_list *list, kl_fixed_point origin, double margin)
{
    const double rounding = 1.0 / 256;
    kl_fixed_box region = kl_fixed_box_moved(list->region, -origin.x, -origin.y);
    kl_box box = {kl_from_fixed(region.left), kl_from_fixed(region.top), kl_from_fixed(region.right),
                  kl_from_fixed(region.bottom)};
    return kl_box_grown(box, margin / list->lens.x.zoom + rounding, margin / list->lens.y.zoom + rounding);
}

void kl_list_clear(kl_list *list)
{
    KL_FREE_ALL(list->allocator, list->commands.items, list->quads.items, list->clips.items, list->stamps.items,
                list->walk_order.items);
}
