#include "edit/tools/object_actions.h"

#include "edit/document/objects.h"
#include "edit/document/properties.h"
#include "edit/tools/geometry.h"
#include <math.h>

static bool moves_with(const kilim_layer *layer, const kilim_layer *other)
{
    const kilim_layer_info *a = kilim_layer_get_info(layer), *b = kilim_layer_get_info(other);
    return a->offset.x == b->offset.x && a->offset.y == b->offset.y && a->parallax.x == b->parallax.x &&
           a->parallax.y == b->parallax.y;
}

kilim_layer *layer_for_objects(app_editor *editor)
{
    kilim_layer *current = editor->layer;
    if (layer_is(current, KILIM_LAYER_OBJECTS) && !layer_is_locked(current)) return current;
    kilim_layer *group = current ? kilim_layer_get_info(current)->parent : NULL;
    size_t index = current ? layer_index(editor->document.map, current) + 1 : 0;
    kilim_layer *layer = layer_in(editor->document.map, group, index);
    if (layer_is(layer, KILIM_LAYER_TILES) && kilim_layer_get_info(layer)->sorting && moves_with(layer, current)) {
        current = layer; /* scenery behind a sorted layer could never be in front of its houses */
        layer = layer_in(editor->document.map, group, ++index);
    }
    if (layer_is(layer, KILIM_LAYER_OBJECTS) && !layer_obstacle(layer) && moves_with(layer, current)) return layer;

    layer =
        kilim_edit_add_layer(editor->document.history, KILIM_LAYER_OBJECTS, "Scenery", group, index, &editor->error);
    if (!layer) return NULL;
    kilim_layer_values values = kilim_layer_get_values(layer),
                       behind = kilim_layer_get_values(current ? current : layer);
    values.offset = behind.offset;
    values.parallax = behind.parallax;
    values.sorting = behind.sorting == KILIM_SORT_NONE ? KILIM_SORT_FEET : KILIM_SORT_WITH_PREVIOUS;
    return kilim_edit_set_layer(editor->document.history, layer, &values, &editor->error) ? layer : NULL;
}

bool select_added(app_editor *editor, kilim_object *object)
{
    if (!object) return false;
    editor_select_layer(editor, kilim_object_get_info(object)->layer);
    g_ptr_array_add(editor->objects, object);
    return true;
}

kilim_point snapped(const app_editor *editor, kilim_point point)
{
    if (!is_snapping(editor)) return (kilim_point){round(point.x), round(point.y)};
    const kilim_grid *grid = editor_grid(editor);
    kilim_coord cell = kilim_grid_cell_at(grid, point);
    kilim_point place = place_in_cell(grid, cell, point);
    return point_in_cell(grid, cell, round(place.x * 2) / 2, round(place.y * 2) / 2);
}

typedef struct change {
    kilim_point distance;
    double degrees;
    kilim_cell flip;
} change;

static bool change_all(app_editor *editor, change wanted)
{
    for (guint i = 0; i < editor->objects->len; i++) {
        kilim_object *object = editor->objects->pdata[i];
        kilim_object_values values = kilim_object_get_values(object);
        values.position = (kilim_point){values.position.x + wanted.distance.x, values.position.y + wanted.distance.y};
        if (wanted.degrees != 0) values.rotation = remainder(values.rotation + wanted.degrees, 360);
        if (kilim_object_get_info(object)->shape == KILIM_SHAPE_TILE) values.flips ^= wanted.flip;
        if (!kilim_edit_set_object(editor->document.history, object, &values, &editor->error)) return false;
    }
    return true;
}

bool objects_move(app_editor *editor, kilim_point distance)
{
    return change_all(editor, (change){.distance = distance});
}

static void change_in_step(app_editor *editor, const char *name, change wanted)
{
    kilim_history_begin(editor->document.history, name);
    editor_end_step(editor, change_all(editor, wanted));
}

void objects_nudge(app_editor *editor, kilim_point direction, bool by_cells)
{
    const kilim_grid *grid = editor_grid(editor);
    if (by_cells) direction = (kilim_point){direction.x * grid->tile_width, direction.y * grid->tile_height};
    double zoom = kilim_view_get_info(editor->view)->zoom.x;
    direction = map_distance(editor->view, grid, (kilim_point){direction.x * zoom, direction.y * zoom});
    direction = (kilim_point){round(direction.x * 100) / 100, round(direction.y * 1024) / 1024};
    change_in_step(editor, "Move Objects", (change){.distance = direction});
}

void objects_flip(app_editor *editor, kilim_cell flip)
{
    change_in_step(editor, "Flip Objects", (change){.flip = flip});
}

void objects_turn(app_editor *editor, double degrees)
{
    change_in_step(editor, "Turn Objects", (change){.degrees = degrees});
}

void objects_delete(app_editor *editor)
{
    kilim_history_begin(editor->document.history, "Delete Objects");
    bool done = true;
    for (guint i = editor->objects->len; done && i-- > 0;)
        done = kilim_edit_remove_object(editor->document.history, editor->objects->pdata[i], &editor->error);
    editor_end_step(editor, done);
}

/* Replaces each selected object with a copy: in `layer`, or beside itself if that is NULL. Where one names another, its
 * copy names the other's copy. */
static bool copy_all(app_editor *editor, kilim_layer *layer, kilim_point distance)
{
    g_autoptr(GPtrArray) originals = g_ptr_array_copy(editor->objects, NULL, NULL);
    for (guint i = 0; i < originals->len; i++) {
        kilim_object *original = originals->pdata[i];
        editor->objects->pdata[i] = kilim_edit_copy_object(
            editor->document.history, original, layer ? layer : kilim_object_get_info(original)->layer, &editor->error);
        if (!editor->objects->pdata[i]) return false;
    }
    return references_follow_copies(&editor->document, editor->objects, originals, editor->objects, &editor->error) &&
           objects_move(editor, distance);
}

/* Objects that were cut have only moved, so whatever named them names what has been pasted. */
static bool take_over_references(app_editor *editor)
{
    g_autoptr(GPtrArray) present = g_ptr_array_copy(editor->copied_objects, NULL, NULL);
    keep_objects_in_map(editor->document.map, present);
    if (present->len) return true;
    g_autoptr(GPtrArray) all = find_objects(editor->document.map, "");
    return references_follow_copies(&editor->document, all, editor->copied_objects, editor->objects, &editor->error);
}

void objects_duplicate(app_editor *editor)
{
    const kilim_grid *grid = editor_grid(editor);
    kilim_history_begin(editor->document.history, "Duplicate Objects");
    editor_end_step(editor, copy_all(editor, NULL, (kilim_point){grid->tile_width, 0}));
}

void objects_paste(app_editor *editor)
{
    kilim_history_begin(editor->document.history, "Paste Objects");
    kilim_layer *layer = layer_for_objects(editor);
    if (layer) editor_select_layer(editor, layer);
    g_ptr_array_extend(editor->objects, editor->copied_objects, NULL, NULL);
    kilim_point from = kilim_object_get_position(editor->copied_objects->pdata[0]);
    kilim_point to =
        editor_spot_at(editor, editor->pointer.inside ? editor->pointer.at.frame : editor_view_middle(editor)).ground;
    editor_end_step(editor, layer &&
                                copy_all(editor, layer, (kilim_point){round(to.x - from.x), round(to.y - from.y)}) &&
                                take_over_references(editor));
}

static void move_to_neighbour(app_editor *editor, bool above)
{
    const kilim_layer *own = kilim_object_get_info(editor->objects->pdata[0])->layer;
    kilim_layer *target = NULL;
    bool is_past = false;
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(editor->document.map, layer));) {
        if (layer != own && layer_is(layer, KILIM_LAYER_OBJECTS) && !layer_is_locked(layer) && is_past == above &&
            !(above && target))
            target = layer;
        is_past |= layer == own;
    }
    if (!target) {
        editor_complain(editor, "There is no object layer %s", above ? "above" : "below");
        return;
    }
    kilim_history_begin(editor->document.history, "Move Objects to Layer");
    bool done = true;
    for (guint i = 0; done && i < editor->objects->len; i++)
        done = kilim_edit_transfer_object(editor->document.history, editor->objects->pdata[i], target, &editor->error);
    editor->layer = target;
    editor_end_step(editor, done);
}

void objects_move_to_layer_above(app_editor *editor)
{
    move_to_neighbour(editor, true);
}

void objects_move_to_layer_below(app_editor *editor)
{
    move_to_neighbour(editor, false);
}
