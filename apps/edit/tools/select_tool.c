/* The tool that selects objects, and moves them or their handles. */
#include "edit/tools/select_tool.h"

#include "edit/document/objects.h"
#include "edit/tools/buildings.h"
#include "edit/tools/geometry.h"
#include "edit/tools/object_actions.h"
#include "edit/tools/overlay.h"
#include "edit/tools/tools.h"

#include <math.h>

enum {
    CLICK_REACH = 2 /* window units beyond an object's box */
};

/* The visible objects of all unlocked layers whose boxes touch a rectangle of the frame, from back to front. */
static GPtrArray *objects_in(const app_editor *editor, kilim_rect rect)
{
    GPtrArray *found = g_ptr_array_new();
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(editor->document.map, layer));) {
        if (layer_obstacle(layer)) continue;
        for (kilim_object *object = NULL; (object = kilim_layer_next_object(layer, object));) {
            app_outline outline = object_outline(editor->view, editor_grid(editor), object);
            bool can_be_taken = kilim_object_get_info(object)->visible || layer == editor->layer;
            if (can_be_taken && rects_overlap(outline_bounds(&outline), rect)) g_ptr_array_add(found, object);
        }
    }
    return found;
}

typedef struct candidate {
    kilim_object *object;
    double rank;
} candidate;

static int compare_ranks(const void *a, const void *b)
{
    double first = ((const candidate *)a)->rank, second = ((const candidate *)b)->rank;
    return (first > second) - (first < second);
}

/* How far a point of the frame lies outside of an object's box, which may be turned or slanted. */
static double distance_to(app_placement placement, kilim_point point)
{
    kilim_rect box =
        rect_between((kilim_point){placement.box.x, placement.box.y},
                     (kilim_point){placement.box.x + placement.box.width, placement.box.y + placement.box.height});
    kilim_point own = untransformed(placement.to_frame, point);
    kilim_point nearest = {CLAMP(own.x, box.x, box.x + box.width), CLAMP(own.y, box.y, box.y + box.height)};
    return distance_between(transformed(placement.to_frame, nearest), point);
}

GPtrArray *objects_at(const app_editor *editor, kilim_point frame_point)
{
    kilim_pick pick = {0};
    kilim_view_pick(editor->view, (int)frame_point.x, (int)frame_point.y, KILIM_PICK_OBJECT, &pick, NULL);
    double reach = CLICK_REACH * editor->scale;
    GPtrArray *objects =
        objects_in(editor, (kilim_rect){frame_point.x - reach, frame_point.y - reach, 2 * reach, 2 * reach});
    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(candidate));
    if (pick.object && !layer_is_locked(pick.layer)) g_array_append_vals(ranked, &(candidate){pick.object, -1}, 1);
    for (guint i = objects->len; i-- > 0;) {
        kilim_object *object = objects->pdata[i];
        app_placement placement = object_placement(editor->view, editor_grid(editor), kilim_object_get_info(object),
                                                   kilim_object_get_position(object));
        candidate next = {object, fabs(placement.box.width * placement.box.height)};
        if (object != pick.object && distance_to(placement, frame_point) <= reach) g_array_append_val(ranked, next);
    }
    g_array_sort(ranked, compare_ranks); /* stable, so equals stay from front to back */
    g_ptr_array_set_size(objects, 0);
    for (guint i = 0; i < ranked->len; i++) g_ptr_array_add(objects, g_array_index(ranked, candidate, i).object);
    return objects;
}

void select_objects(app_editor *editor, const GPtrArray *objects)
{
    tool_choose(editor, &TOOL_SELECT);
    g_ptr_array_set_size(editor->objects, 0);
    for (guint i = 0; i < objects->len; i++)
        if (!layer_is_locked(kilim_object_get_info(objects->pdata[i])->layer))
            g_ptr_array_add(editor->objects, objects->pdata[i]);
    if (editor->objects->len < objects->len) editor_complain(editor, "Objects on a locked layer cannot be selected");
    if (!editor->objects->len) return;

    const kilim_object *first = editor->objects->pdata[0];
    editor->layer = kilim_object_get_info(first)->layer;
    app_outline outline = object_outline(editor->view, editor_grid(editor), first);
    kilim_rect box = outline_bounds(&outline);
    const kilim_view_info *view = kilim_view_get_info(editor->view);
    if (!rects_overlap(box,
                       (kilim_rect){view->width * 0.05, view->height * 0.05, view->width * 0.9, view->height * 0.9}))
        kilim_view_scroll_by(editor->view, (box.x + (box.width - view->width) / 2) / view->zoom.x,
                             (box.y + (box.height - view->height) / 2) / view->zoom.y);
    editor_changed(editor);
}

/* Of a stack, the one that is selected, so that it can be dragged from under the others. Else the first. */
static kilim_object *object_to_grab(const app_editor *editor, const GPtrArray *stack)
{
    for (guint i = 0; !editor->pointer.shift && i < stack->len; i++)
        if (g_ptr_array_find(editor->objects, stack->pdata[i], NULL)) return stack->pdata[i];
    return stack->len ? stack->pdata[0] : NULL;
}

/* A light's mark or a shape is drawn over a building, and so comes first. The empty part of a tile's box does not. */
static bool grab_building(app_editor *editor, const kilim_object *object)
{
    app_pointer *pointer = &editor->pointer;
    kilim_layer *layer = pointer->shift || (object && !kilim_object_get_info(object)->tile)
                             ? NULL
                             : building_at(editor, pointer->at.frame, &pointer->building);
    if (!layer) return false;
    pointer->grabbed = NULL;
    editor->cells = area_between(pointer->building, pointer->building);
    editor_select_layer(editor, layer);
    pointer->start = pointer->at = editor_spot_at(editor, pointer->at.frame);
    return true;
}

static bool grab(app_editor *editor)
{
    app_pointer *pointer = &editor->pointer;
    g_autoptr(GPtrArray) stack = objects_at(editor, pointer->at.frame);
    kilim_object *object = pointer->grabbed = object_to_grab(editor, stack);
    bool is_selected = g_ptr_array_find(editor->objects, object, NULL), adds = pointer->shift;
    pointer->grabbed_again = is_selected && !adds;
    pointer->handle = handle_at(editor, pointer->at.frame);
    editor->cells = (kilim_area){0};
    pointer->holds_building = !pointer->handle.kind && grab_building(editor, object);
    if (pointer->handle.kind || pointer->holds_building) return true;
    if (!adds && !is_selected) g_ptr_array_set_size(editor->objects, 0);
    if (!object) return true;
    if (adds && is_selected) g_ptr_array_remove(editor->objects, g_steal_pointer(&pointer->grabbed));
    if (!is_selected) g_ptr_array_add(editor->objects, object);

    editor->layer = kilim_object_get_info(object)->layer;
    pointer->start = pointer->at = editor_spot_at(editor, pointer->at.frame);
    editor_changed(editor);
    return true;
}

static bool holds_something(const app_editor *editor)
{
    return editor->pointer.grabbed || editor->pointer.handle.kind || editor->pointer.holds_building ||
           (layer_is(editor->layer, KILIM_LAYER_IMAGE) && !layer_is_locked(editor->layer));
}

static bool move_picture(app_editor *editor)
{
    const app_pointer *pointer = &editor->pointer;
    double zoom = kilim_view_get_info(editor->view)->zoom.x;
    kilim_layer_values values = kilim_layer_get_values(editor->layer);
    values.offset.x += round((pointer->at.frame.x - pointer->start.frame.x) / zoom);
    values.offset.y += round((pointer->at.frame.y - pointer->start.frame.y) / zoom);
    return kilim_edit_set_layer(editor->document.history, editor->layer, &values, &editor->error);
}

/* Each motion starts again from where the objects were, so the step holds one move however long the drag. */
static bool drag_objects(app_editor *editor)
{
    const app_pointer *pointer = &editor->pointer;
    if (!holds_something(editor)) return true;
    if (!kilim_history_cancel(editor->document.history, &editor->error)) return false;
    kilim_history_begin(editor->document.history, pointer->handle.kind == HANDLE_TURN ? "Turn"
                                                  : pointer->handle.kind              ? "Reshape"
                                                                                      : "Move");
    if (!has_dragged(pointer)) return true;
    if (pointer->handle.kind) return handle_drag(editor);
    if (pointer->holds_building)
        return building_move(editor, pointer->building,
                             (kilim_coord){pointer->building.x + pointer->at.cell.x - pointer->start.cell.x,
                                           pointer->building.y + pointer->at.cell.y - pointer->start.cell.y});
    if (!pointer->grabbed) return move_picture(editor);
    kilim_point from = kilim_object_get_position(pointer->grabbed);
    kilim_point to = snapped(editor, (kilim_point){from.x + pointer->at.ground.x - pointer->start.ground.x,
                                                   from.y + pointer->at.ground.y - pointer->start.ground.y});
    return objects_move(editor, (kilim_point){to.x - from.x, to.y - from.y});
}

/* A click on the one selected object goes on to the next under it. On one of several, it leaves that one selected. */
static void go_through_stack(app_editor *editor)
{
    g_autoptr(GPtrArray) stack = objects_at(editor, editor->pointer.start.frame);
    guint index;
    if (editor->pointer.shift || !g_ptr_array_find(stack, editor->pointer.grabbed, &index)) return;
    if (editor->pointer.handle.kind && !editor->pointer.grabbed_again) return;
    if (editor->pointer.grabbed_again && editor->objects->len == 1) index = (index + 1) % stack->len;
    g_ptr_array_set_size(editor->objects, 0);
    g_ptr_array_add(editor->objects, stack->pdata[index]);
    editor->layer = kilim_object_get_info(stack->pdata[index])->layer;
    g_autofree char *title = object_title(stack->pdata[index]);
    if (stack->len > 1)
        editor_say(editor, "%s: %u of %u objects here. Click again for the next.", title, index + 1, stack->len);
}

static bool let_go(app_editor *editor)
{
    const app_pointer *pointer = &editor->pointer;
    if (!has_dragged(pointer))
        go_through_stack(editor);
    else if (!holds_something(editor))
        g_ptr_array_extend_and_steal(editor->objects,
                                     objects_in(editor, rect_between(pointer->start.frame, pointer->at.frame)));
    return true;
}

static void mark_band(const app_editor *editor, cairo_t *cairo)
{
    const app_pointer *pointer = &editor->pointer;
    if (!pointer->held || holds_something(editor)) return;
    kilim_rect band = rect_between(pointer->start.frame, pointer->at.frame);
    cairo_rectangle(cairo, band.x + 0.5, band.y + 0.5, band.width, band.height);
    overlay_stroke(editor, cairo, AIM_COLOR);
}

const app_tool TOOL_SELECT = {
    .name = "Select Objects",
    .key = "s",
    .hint = "Click or drag round objects to select them; Shift adds, and another click goes deeper. Drag them or their "
            "handles.",
    .icon = "#3,0.5 13,9.5 9,10 11.5,14.5 9.5,15.5 7,11 3,14",
    .family = FOR_OBJECTS,
    .keeps_objects = true,
    .shows_handles = true,
    .press = grab,
    .drag = drag_objects,
    .release = let_go,
    .mark = mark_band,
};
