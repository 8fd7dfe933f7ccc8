/* The public draw list, of a whole frame or of what is new in it. */
#include "view/view.h"

#include <stdlib.h>

enum {
    MOST_NEW_SHARE = 4 /* past a quarter of the frame, tiles that are cut into several quads outweigh the saving */
};

/* Quads alone: no shapes, and nothing that is averaged or magnified. */
static bool begin_quads(kilim_view *view)
{
    if (!kl_view_plan(view, view->painters->order)) return false;
    view->commission.is_listed = true;
    view->commission.shot.has_shapes = false;
    view->commission.coarseness = 0;
    view->commission.magnifies = false;
    kl_painter_begin(view->painters, &view->commission);
    return true;
}

kl_scene *kl_view_find_owners(kilim_view *view, kl_window window)
{
    kl_scene *scene = &view->painters->scene;
    scene->finds_owners = true;
    bool built = begin_quads(view) && kl_painter_look(view->painters, window, KL_STOREY_ALL);
    scene->finds_owners = false;
    return built ? scene : NULL;
}

static bool begin_list(kilim_view *view)
{
    kl_view_age_pictures(view);
    if (!begin_quads(view)) return false;
    view->quads.count = view->listed_areas.count = 0;
    view->list = (kilim_draw_list){0};
    return true;
}

static bool list_area(kilim_view *view, kilim_area area)
{
    return KL_APPEND(view->allocator, view->listed_areas, area) &&
           kl_painter_look(view->painters, kl_window_within(view->window, kl_area_to_search(area)), KL_STOREY_ALL) &&
           kl_view_add_quads(view, &view->painters->scene, area);
}

static kilim_area whole_frame(const kilim_view *view)
{
    return (kilim_area){0, 0, view->info.width, view->info.height};
}

static const kilim_draw_list *end_list(kilim_view *view, bool succeeded, kilim_error *error)
{
    if (!succeeded) {
        kl_view_fail(view, error);
        return NULL;
    }
    kilim_draw_list *list = &view->list;
    list->quads = view->quads.items;
    list->quad_count = view->quads.count;
    list->width = view->info.width;
    list->height = view->info.height;
    list->filter = view->info.filter;
    list->background = view->info.background;
    list->color = view->info.color;
    list->areas = view->listed_areas.items;
    list->area_count = view->listed_areas.count;
    return list;
}

static bool check_view(const kilim_view *view, kilim_error *error)
{
    return view || KL_FAIL(error, KILIM_ERROR_ARGUMENT, "there is no view to list");
}

const kilim_draw_list *kilim_view_build_list(kilim_view *view, kilim_error *error)
{
    if (!check_view(view, error)) return NULL;
    return end_list(view, begin_list(view) && list_area(view, whole_frame(view)), error);
}

/* The squares along one axis that hold pixels which the last frame did not. */
static void find_new_squares(int moved, int size, int *first, int *count)
{
    *first = moved > 0 ? (size - moved) / KL_DAMAGE_SIDE : 0;
    *count = moved ? ((moved > 0 ? size : -moved) - 1) / KL_DAMAGE_SIDE + 1 - *first : 0;
}

/* Marks what has changed or come into view. False where the whole frame is the quicker to list. */
static bool mark_news(kilim_view *view)
{
    kl_window now = view->window, then = view->last.window;
    if (now.width != then.width || now.height != then.height || llabs(now.x - then.x) >= now.width ||
        llabs(now.y - then.y) >= now.height || !kl_view_find_changes(view))
        return false;
    kilim_coord moved = {(int)(now.x - then.x), (int)(now.y - then.y)};
    kl_marks *marks = &view->changed;
    kilim_area columns = {.height = marks->rows}, rows = {.width = marks->columns};
    find_new_squares(moved.x, now.width, &columns.x, &columns.width);
    find_new_squares(moved.y, now.height, &rows.y, &rows.height);
    kl_marks_add(marks, columns);
    kl_marks_add(marks, rows);
    if (marks->count > (size_t)marks->columns * (size_t)marks->rows / MOST_NEW_SHARE) return false;
    view->list.moved = moved;
    return true;
}

static bool list_changes(kilim_view *view, uint64_t since)
{
    if (!since || since != view->list_serial || !mark_news(view)) {
        view->last.still_until = INFINITY;
        return list_area(view, whole_frame(view));
    }
    for (kilim_area squares = {0}; kl_marks_take(&view->changed, &squares);)
        if (!list_area(view, kl_area_intersection(kl_area_scaled(squares, KL_DAMAGE_SIDE), whole_frame(view))))
            return false;
    return true;
}

const kilim_draw_list *kilim_view_build_changes(kilim_view *view, uint64_t since, kilim_error *error)
{
    if (!check_view(view, error)) return NULL;
    bool listed = begin_list(view) && list_changes(view, since);
    kl_view_remember(view, &(kilim_pixels){0}, listed);
    view->list.serial = ++view->list_serial;
    return end_list(view, listed, error);
}
