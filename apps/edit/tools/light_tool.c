/* The tool that places lights. */
#include "edit/document/known_properties.h"
#include "edit/tools/geometry.h"
#include "edit/tools/lights.h"
#include "edit/tools/object_actions.h"
#include "edit/tools/overlay.h"
#include "edit/tools/tools.h"

static const double DUSK = 18.5;

static const char *need_open_layer(const app_editor *editor)
{
    return layer_obstacle(editor->layer);
}

/* That of the light that is selected, as the last one placed is; else the usual. */
static const kilim_property *like_the_last(const app_editor *editor, const char *name)
{
    const kilim_object_info *last = editor->objects->len ? kilim_object_get_info(editor->objects->pdata[0]) : NULL;
    const kilim_property *own = last ? kilim_properties_find(last->properties, name) : NULL;
    return own ? own : &find_known_property(name, ON_OBJECT)->first;
}

static kilim_object *add_light(app_editor *editor)
{
    const app_pointer *pointer = &editor->pointer;
    kilim_history *history = editor->document.history;
    kilim_point at = snapped(editor, pointer->held ? pointer->start.ground : pointer->at.ground);
    kilim_layer *layer = layer_for_objects(editor);
    kilim_property_owner light = {.object = layer ? kilim_edit_add_shape(history, layer, KILIM_SHAPE_POINT,
                                                                         (kilim_rect){at.x, at.y, 0, 0}, &editor->error)
                                                  : NULL};
    bool done = light.object &&
                kilim_edit_set_property(history, light, like_the_last(editor, KILIM_LIGHT_PROPERTY), &editor->error) &&
                kilim_edit_set_property(history, light, like_the_last(editor, LIGHT_RADIUS_PROPERTY), &editor->error) &&
                (!pointer->held || !has_dragged(pointer) || light_reach_to(editor, light.object, pointer->at.frame));
    return done ? light.object : NULL;
}

static bool preview_light(app_editor *editor)
{
    return add_light(editor) != NULL;
}

/* No light shows in full daylight, so the first brings the evening. */
static bool place_light(app_editor *editor)
{
    editor->shows_lights = true;
    if (!select_added(editor, add_light(editor))) return false;
    if (kilim_properties_find(kilim_map_get_info(editor->document.map)->properties, KILIM_AMBIENT_PROPERTY))
        return true;
    editor_say(editor, "It is evening now, so that lights show. The slider under the map sets the time of day.");
    return set_hour(editor, DUSK);
}

static void mark_reach(const app_editor *editor, cairo_t *cairo)
{
    const app_pointer *pointer = &editor->pointer;
    if (!pointer->held || !has_dragged(pointer)) return;
    cairo_move_to(cairo, pointer->start.frame.x, pointer->start.frame.y);
    cairo_line_to(cairo, pointer->at.frame.x, pointer->at.frame.y);
    overlay_stroke(editor, cairo, REACH_COLOR);
}

const app_tool TOOL_LIGHT = {
    .name = "Place Light",
    .key = "h",
    .hint = "Click to place a light like the last, or drag out how far it shines.",
    .icon = "6,11.5 5.5,9.5 3.8,7.3 3.6,4.8 5.2,2.3 8,1.3 10.8,2.3 12.4,4.8 12.2,7.3 10.5,9.5 10,11.5 6,11.5;6.5,14.5 "
            "9.5,14.5",
    .family = FOR_OBJECTS,
    .keeps_objects = true,
    .obstacle = need_open_layer,
    .release = place_light,
    .preview = preview_light,
    .mark = mark_reach,
};
