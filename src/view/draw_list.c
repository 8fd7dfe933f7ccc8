/* The public list of quads, for a whole frame or for what is new in it. */
#include "view/view.h"

#include <stdlib.h>

enum {
    MOST_NEW_SHARE = 4 /* past a quarter of the frame, tiles that are cut into several quads outweigh the saving */
};

static bool begin(kilim_view *view, const kl_plane *plane, kl_window window)
{
    kl_list_builder *builder = &view->builder;
    builder->quads.count = builder->areas.count = 0;
    builder->draw_list = (kilim_draw_list){0};
    kl_list_builder_trim(builder, kl_cache_bytes(&view->desc) / 2);
    return kl_view_begin_list(view, plane, window, true) &&
           kl_view_describe_plane(view, plane, &builder->draw_list.plane);
}

static bool list_area(kl_list_builder *builder, kilim_area area)
{
    return KL_APPEND(builder->allocator, builder->areas, area) && kl_list_builder_add_quads(builder, area);
}

static const kilim_draw_list *end(kilim_view *view, bool succeeded, kilim_error *error)
{
    if (!succeeded) {
        kl_view_fail(view, error);
        return NULL;
    }
    kl_list_builder *builder = &view->builder;
    const kl_frame *frame = &builder->frame;
    kilim_draw_list *list = &builder->draw_list;
    list->quads = builder->quads.items;
    list->quad_count = builder->quads.count;
    list->width = frame->window.width;
    list->height = frame->window.height;
    list->filter = frame->params.lens.filter;
    list->background = frame->background;
    list->color = frame->color;
    list->areas = builder->areas.items;
    list->area_count = builder->areas.count;
    list->is_overlay = !frame->clears;
    return list;
}

const kilim_draw_list *kilim_view_build_plane_list(kilim_view *view, size_t index, kilim_error *error)
{
    kl_window window;
    const kl_plane *plane = kl_view_prepare_list(view, index, &window, error);
    if (!plane) return NULL;
    return end(view, begin(view, plane, window) && list_area(&view->builder, kl_frame_whole(&view->builder.frame)),
               error);
}

const kilim_draw_list *kilim_view_build_list(kilim_view *view, kilim_error *error)
{
    return kilim_view_build_plane_list(view, 0, error);
}

/* The squares along one axis that hold pixels which the last frame did not. */
static void find_new_squares(int moved, int size, int *first, int *count)
{
    *first = moved > 0 ? (size - moved) / KL_DAMAGE_SIDE : 0;
    *count = moved ? ((moved > 0 ? size : -moved) - 1) / KL_DAMAGE_SIDE + 1 - *first : 0;
}

/* Adds what has come into view to the damage. False where the whole frame is the quicker to list. */
static bool mark_scrolled(kl_list_builder *builder, kl_damage *damage)
{
    kl_window now = builder->frame.window, then = damage->last.window;
    if (now.width != then.width || now.height != then.height || llabs(now.x - then.x) >= now.width ||
        llabs(now.y - then.y) >= now.height)
        return false;
    kilim_coord moved = {(int)(now.x - then.x), (int)(now.y - then.y)};
    kl_dirty *dirty = &damage->dirty;
    kilim_area columns = {.height = dirty->rows}, rows = {.width = dirty->columns};
    find_new_squares(moved.x, now.width, &columns.x, &columns.width);
    find_new_squares(moved.y, now.height, &rows.y, &rows.height);
    kl_dirty_add(dirty, columns);
    kl_dirty_add(dirty, rows);
    if (dirty->count > (size_t)dirty->columns * (size_t)dirty->rows / MOST_NEW_SHARE) return false;
    builder->draw_list.moved = moved;
    return true;
}

static bool list_changes(kl_list_builder *builder, kl_damage *damage, uint64_t since)
{
    const kl_frame *frame = &builder->frame;
    if (!since || since != builder->serial) damage->is_known = false;
    if (!kl_damage_find(damage, frame, &builder->cache) || !mark_scrolled(builder, damage))
        return list_area(builder, kl_frame_whole(frame));
    for (kilim_area cursor = {0}, area; kl_damage_take(damage, frame, &cursor, &area);)
        if (!list_area(builder, area)) return false;
    return true;
}

const kilim_draw_list *kilim_view_build_changes(kilim_view *view, uint64_t since, kilim_error *error)
{
    kl_window window;
    const kl_plane *plane = kl_view_prepare_list(view, 0, &window, error);
    if (!plane) return NULL;
    kl_list_builder *builder = &view->builder;
    bool listed = begin(view, plane, window) && list_changes(builder, &view->damage, since);
    kl_damage_remember(&view->damage, &builder->frame, &view->plan, listed);
    kl_damage_note_art(&view->damage, &builder->cache.scene);
    builder->draw_list.serial = ++builder->serial;
    return end(view, listed, error);
}
