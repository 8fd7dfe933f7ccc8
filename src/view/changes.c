/* What looks different since a view's last draw. */
#include "scene/projection.h"
#include "view/view.h"

enum {
    MANY_CHANGES = 512,
    BUSY_FRAMES = 7
};

static bool is_same_picture(const kilim_view *view)
{
    const kl_commission *now = &view->commission, *then = &view->last.commission;
    const kl_shot *a = &now->shot, *b = &then->shot;
    return view->last.is_known && view->last.plan_serial == view->plan.serial &&
           a->scenery_opacity == b->scenery_opacity && now->is_listed == then->is_listed && now->order == then->order &&
           now->background == then->background && a->lens.x.zoom == b->lens.x.zoom &&
           a->lens.y.zoom == b->lens.y.zoom && a->lens.filter == b->lens.filter &&
           (!view->plan.has_parallax || (a->center.x == b->center.x && a->center.y == b->center.y));
}

static void mark(kilim_view *view, kl_fixed_box box, kl_storey storey)
{
    const kl_lens *lens = &view->commission.shot.lens;
    if (box.left >= box.right) return;
    box = kl_fixed_box_grown(box, kl_commission_blur(&view->commission));
    kl_pages_drop(&view->pages, lens, box, storey);
    kilim_area area = kl_window_part(lens, view->window, box);
    if (kl_area_is_empty(area)) return;
    view->floor_has_changed |= storey != KL_STOREY_ABOVE;
    int left = area.x / KL_DAMAGE_SIDE, top = area.y / KL_DAMAGE_SIDE;
    kl_marks_add(&view->changed, (kilim_area){left, top, (area.x + area.width - 1) / KL_DAMAGE_SIDE - left + 1,
                                              (area.y + area.height - 1) / KL_DAMAGE_SIDE - top + 1});
}

static kl_fixed_box box_in_pass(const kilim_view *view, const kl_pass *pass, const kl_change *change)
{
    const kl_shot *shot = &view->commission.shot;
    const kilim_map *map = pass->layer->map;
    kl_box box;
    if (change->kind == KL_CHANGE_CELLS || change->kind == KL_CHANGE_LAND) {
        box = kl_box_sum(kl_anchors_seen(map, view->plan.quarters, change->cells, change->levels), pass->reach);
        if (pass->drifts) box = kl_box_grown(box, 2, 2);
    } else {
        box = kl_spot_box_seen(&view->plan, map, change->box, change->feet, change->lift,
                               change->kind == KL_CHANGE_SPRITE);
    }
    /* Half a pixel more covers snapping, and the samples that are averaged at far zoom. */
    double margin = change->kind == KL_CHANGE_SHAPE && shot->has_shapes ? KL_SHAPE_MARGIN + 1 : 0.51;
    box = kl_box_grown(box, margin / shot->lens.x.zoom, margin / shot->lens.y.zoom);
    kl_shift shift = kl_pass_shift(pass, shot);
    return kl_fixed_box_moved(kl_to_fixed_box(box), shift.x, shift.y);
}

static double area_of(kl_fixed_box box)
{
    return (double)(box.right - box.left) * (double)(box.bottom - box.top);
}

/* A sprite that moves a little leaves two boxes in a row, which are quicker to repaint as one. */
static void mark_soon(kilim_view *view, kl_fixed_box *waiting, kl_fixed_box box)
{
    kl_fixed_box both = kl_fixed_box_union(*waiting, box);
    bool joins = kl_fixed_boxes_overlap(*waiting, box) && area_of(both) <= area_of(*waiting) + area_of(box);
    if (!joins) mark(view, *waiting, KL_STOREY_ABOVE);
    *waiting = joins ? both : box;
}

static void mark_change(kilim_view *view, const kl_change *change, kl_fixed_box *waiting)
{
    const kl_pass *own = kl_plan_find(&view->plan, change->layer);
    if (own && change->kind == KL_CHANGE_CELLS)
        mark(view, box_in_pass(view, own, change), KL_STOREY_ALL);
    else if (own)
        mark_soon(view, waiting, box_in_pass(view, own, change));
    for (size_t i = 0; change->kind == KL_CHANGE_LAND && i < view->plan.passes.count; i++) {
        const kl_pass *pass = &view->plan.passes.items[i];
        if (&pass->layer->map->root == change->layer && pass->layer->info.kind == KILIM_LAYER_TILES)
            mark(view, box_in_pass(view, pass, change), KL_STOREY_ALL);
    }
}

/* Past a third of the frame, many small repaints cost more than one of the whole. From afar, nothing costs more. */
static bool is_worth_repairing(const kilim_view *view)
{
    return view->commission.is_far ||
           view->changed.count <= (size_t)view->changed.columns * (size_t)view->changed.rows / 3;
}

static bool mark_animations(kilim_view *view)
{
    double now = view->commission.shot.time, then = view->last.commission.shot.time;
    if (now >= then && now < view->last.still_until) return true;
    if (view->commission.is_far) return true;
    if (view->commission.widest < view->window.width) return false; /* too much to list */

    /* Only what is in sight is searched, so the other pages have to go. */
    kl_window window = kl_pages_around(view->window);
    kl_pages_keep_only(&view->pages, window);
    view->last.still_until = INFINITY;
    kl_painter *painter = view->painters;
    if (!kl_painter_look(painter, window, KL_STOREY_ALL)) return false;
    const kl_list *list = &painter->scene.list;
    for (size_t i = 0; i < list->quads.count && is_worth_repairing(view); i++) {
        const kl_quad *quad = &list->quads.items[i];
        const kl_stamp *stamp = &list->stamps.items[quad->stamp];
        if (!stamp->animated || kilim_tile_animate(stamp->animated, now) == kilim_tile_animate(stamp->animated, then))
            continue;
        if (!kl_tile_keeps_its_box(stamp->animated)) return false;
        mark(view, kl_fixed_box_moved(kl_stamp_fixed_bounds(stamp), quad->x, quad->y), KL_STOREY_ALL);
    }
    return is_worth_repairing(view);
}

bool kl_view_find_changes(kilim_view *view)
{
    const kilim_map *top = kl_map_const_top(view->map);
    uint64_t count = top->change_count - view->last.change_count;
    if (view->desc.renderer == KILIM_RENDERER_REFERENCE || !is_same_picture(view) || count > KL_CHANGES_KEPT)
        return false;

    /* A crowd that was past repair most likely still is, and finding that out takes a tenth of a frame. */
    if (count >= MANY_CHANGES && view->busy_frames > 0) {
        view->busy_frames--;
        return false;
    }
    if (!kl_marks_reset(&view->changed, view->allocator, (view->window.width - 1) / KL_DAMAGE_SIDE + 1,
                        (view->window.height - 1) / KL_DAMAGE_SIDE + 1))
        return false;
    view->floor_has_changed = false;
    kl_fixed_box waiting = {0};
    for (uint64_t i = view->last.change_count; i < top->change_count && is_worth_repairing(view); i++)
        mark_change(view, &top->changes[i % KL_CHANGES_KEPT], &waiting);
    mark(view, waiting, KL_STOREY_ABOVE);
    bool repairs = is_worth_repairing(view) && mark_animations(view);
    view->busy_frames = !repairs && count >= MANY_CHANGES ? BUSY_FRAMES : 0;
    return repairs;
}

void kl_view_remember(kilim_view *view, const kilim_pixels *frame, bool succeeded)
{
    double still_until = view->last.still_until;
    for (int i = 0; i < view->painter_count; i++) still_until = fmin(still_until, view->painters[i].still_until);
    const kilim_map *top = kl_map_const_top(view->map);
    view->last = (kl_history){succeeded,        view->commission,  view->window,      *frame,
                              view->info.color, view->plan.serial, top->change_count, still_until};
}
