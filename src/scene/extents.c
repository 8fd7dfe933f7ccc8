/* Where each pass can draw at all. A world has thousands of passes, and a window must not have to ask each in earnest.
 */
#include "grid/grid.h"
#include "scene/plan.h"

static const kl_box EVERYWHERE = {-INFINITY, -INFINITY, INFINITY, INFINITY};

static kl_box extent_of(const kl_pass *pass)
{
    const kilim_layer *layer = pass->layer;
    const kilim_layer_info *info = &layer->info;
    if (pass->on_land || pass->parallax.x != 1 || pass->parallax.y != 1) return EVERYWHERE;
    kl_box box = layer->spots && layer->spots->levels ? layer->spots->extent : KL_NO_BOX;
    if (info->kind == KILIM_LAYER_IMAGE) {
        if (!info->image || info->repeat_x || info->repeat_y) return EVERYWHERE;
        box = kl_box_union(box, (kl_box){0, 0, info->image->info.width, info->image->info.height});
    } else if (info->kind == KILIM_LAYER_TILES && layer->cells.count) {
        box = kl_box_union(box, kl_box_sum(kl_grid_anchors(&layer->map->info.grid, layer->cells.used), pass->reach));
    }
    const double drift_and_rounding = 4;
    return kl_box_grown(kl_box_moved(box, pass->offset.x, pass->offset.y), drift_and_rounding, drift_and_rounding);
}

void kl_plan_measure(kl_plan *plan, const kilim_map *map, bool is_new)
{
    const kilim_map *top = kl_map_const_top(map);
    uint64_t changes = top->change_count - plan->change_count;
    if (is_new || changes > KL_CHANGES_KEPT || changes > plan->passes.count) {
        for (size_t i = 0; i < plan->passes.count; i++) plan->extents.items[i] = extent_of(&plan->passes.items[i]);
    } else {
        for (uint64_t i = plan->change_count; i < top->change_count; i++) {
            const kl_pass *pass = kl_plan_find(plan, top->changes[i % KL_CHANGES_KEPT].layer);
            if (pass) plan->extents.items[pass - plan->passes.items] = extent_of(pass);
        }
    }
    plan->change_count = top->change_count;
}

size_t kl_plan_next_in(const kl_plan *plan, size_t from, kl_box box)
{
    while (from < plan->passes.count && !kl_boxes_overlap(plan->extents.items[from], box)) from++;
    return from;
}
