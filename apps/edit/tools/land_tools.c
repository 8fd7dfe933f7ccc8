/* Shaping land, digging lakes and laying foundations.
 * A stroke keeps to one height, so dragging makes a plateau or a basin. */
#include "edit/tools/geometry.h"
#include "edit/tools/land_maker.h"
#include "edit/tools/overlay.h"
#include "edit/tools/tools.h"

enum {
    LAKE_DEPTH = 3,    /* levels */
    BEACH_CORNERS = 2, /* round a lake, that are levelled to the water */
    SHORE_CORNERS = 4  /* and that may get the shore's terrain */
};

static const char *need_land(const app_editor *editor)
{
    return map_can_have_land(editor->document.map) ? NULL : "Only a finite isometric map that does not wrap has hills";
}

/* Makes room below height 0. The view goes up too, so that nothing seems to move. */
static bool lift_land(app_editor *editor, int levels)
{
    if (levels < 1) return true;
    if (!kilim_edit_lift_land(editor->document.history, levels, &editor->error)) return false;
    kilim_view_scroll_by(editor->view, 0, -levels * kilim_map_get_terrain(editor->document.map)->level_height);
    return true;
}

/* An odd number of corners lies about the nearest corner, and an even one about the cell. */
static kilim_area corners_about_pointer(const app_editor *editor, int size)
{
    const kilim_grid *grid = editor_grid(editor);
    kilim_coord cell = editor->pointer.at.cell;
    kilim_point place = place_in_cell(grid, cell, editor->pointer.at.ground);
    kilim_coord middle = {cell.x + (size % 2 == 0 || place.x > 0), cell.y + (size % 2 == 0 || place.y > 0)};
    return (kilim_area){middle.x - size / 2, middle.y - size / 2, size, size};
}

static kilim_area within_land(const app_editor *editor, kilim_area corners)
{
    return area_within(corners, (kilim_area){0, 0, editor_grid(editor)->width + 1, editor_grid(editor)->height + 1});
}

static kilim_area aimed_corners(const app_editor *editor)
{
    return within_land(editor, corners_about_pointer(editor, editor->tool_size));
}

/* 1 for raising, -1 for lowering, 0 for both. */
static int direction_of(const app_editor *editor)
{
    return (editor->pointer.held == &TOOL_RAISE) - (editor->pointer.held == &TOOL_LOWER);
}

/* Raising starts from the lowest corner, and lowering from the highest, so both first even the ground out. */
static bool choose_height(app_editor *editor)
{
    kilim_area corners = aimed_corners(editor);
    const kilim_map *map = editor->document.map;
    int direction = direction_of(editor);
    if (!corners.width) corners = (kilim_area){editor->pointer.at.cell.x, editor->pointer.at.cell.y, 1, 1};
    int height = kilim_map_get_corner_height(map, corners.x + corners.width / 2, corners.y + corners.height / 2);
    for (int i = 0; i < corners.width * corners.height; i++) {
        int other = kilim_map_get_corner_height(map, corners.x + i % corners.width, corners.y + i / corners.width);
        if ((height - other) * direction > 0) height = other;
    }
    editor->land_height = CLAMP(height + direction, 0, KILIM_HEIGHT_MAX);
    return !aimed_corners(editor).width || lift_land(editor, -(height + direction));
}

static bool reshape(app_editor *editor)
{
    kilim_area corners = aimed_corners(editor);
    int direction = direction_of(editor);
    for (int i = 0; i < corners.width * corners.height; i++) {
        kilim_area corner = {corners.x + i % corners.width, corners.y + i / corners.width, 1, 1};
        int change = editor->land_height - kilim_map_get_corner_height(editor->document.map, corner.x, corner.y);
        if (change && change * direction >= 0 &&
            !kilim_edit_level_land(editor->document.history, corner, editor->land_height, &editor->error))
            return false;
    }
    return true;
}

static void mark(const app_editor *editor, cairo_t *cairo)
{
    if (need_land(editor)) return;
    kilim_area corners = aimed_corners(editor);
    overlay_trace_cells(editor, cairo, (kilim_area){corners.x, corners.y, corners.width - 1, corners.height - 1});
    if (corners.width == 1 || corners.height == 1)
        overlay_trace_dot(editor, cairo,
                          point_in_cell(editor_grid(editor), (kilim_coord){corners.x, corners.y}, -0.5, -0.5));
    overlay_stroke(editor, cairo, AIM_COLOR);
}

#define LAND_TOOL \
    .family = FOR_LAND, .has_size = true, .obstacle = need_land, .press = choose_height, .dab = reshape, .mark = mark

const app_tool TOOL_RAISE = {
    .name = "Raise Land",
    .key = "u",
    .hint = "Click to raise land a level, or drag to spread that level. [ and ] change the size.",
    .icon = "#0,15 6,10 10,10 16,15;8,8 8,1.5;5,4.5 8,1.5 11,4.5",
    LAND_TOOL,
};

const app_tool TOOL_LOWER = {
    .name = "Lower Land",
    .key = "d",
    .hint = "Click to lower land a level, or drag to spread that level. [ and ] change the size.",
    .icon = "#0,8 6,13 10,13 16,8 16,15 0,15;8,1.5 8,8.5;5,5.5 8,8.5 11,5.5",
    LAND_TOOL,
};

const app_tool TOOL_LEVEL = {
    .name = "Level Land",
    .key = "l",
    .hint = "Drag to spread the height at which you start. [ and ] change the size.",
    .icon = "#0,11 16,11 16,15 0,15;2,5 14,5;4.5,2.5 2,5 4.5,7.5;11.5,2.5 14,5 11.5,7.5",
    LAND_TOOL,
};

static int lowest_height(const app_editor *editor)
{
    int lowest = KILIM_HEIGHT_MAX;
    for (int y = 0; lowest && y <= editor_grid(editor)->height; y++)
        for (int x = 0; x <= editor_grid(editor)->width; x++)
            lowest = MIN(lowest, kilim_map_get_corner_height(editor->document.map, x, y));
    return lowest;
}

/* A map has one water level. If it has none yet, that goes just below all its land, and so floods only what is dug. */
static bool prepare_water(app_editor *editor)
{
    const kilim_terrain_desc *land = kilim_map_get_terrain(editor->document.map);
    int level = land && land->water_level ? land->water_level : lowest_height(editor) - 1;
    return lift_land(editor, LAKE_DEPTH - level) && set_water_level(editor, MAX(level, LAKE_DEPTH));
}

/* The lake is the circle in these. */
static kilim_area lake_corners(const app_editor *editor)
{
    return corners_about_pointer(editor, editor->tool_size + 1);
}

/* The bed falls away from the edge. */
static bool dig(app_editor *editor)
{
    const kilim_map *map = editor->document.map;
    kilim_area circle = lake_corners(editor),
               corners = within_land(editor, corners_about_pointer(editor, circle.width + 2 * BEACH_CORNERS));
    if (!corners.width) return true;
    if ((!kilim_map_get_terrain(map) || kilim_map_get_terrain(map)->water_level < LAKE_DEPTH) && !prepare_water(editor))
        return false;
    bool has_dug = false;
    for (int i = 0; i < corners.width * corners.height; i++) {
        kilim_coord corner = {corners.x + i % corners.width, corners.y + i / corners.width};
        double inwards = circle.width / 2.0 - distance_from_middle(circle, corner);
        int height =
            kilim_map_get_terrain(map)->water_level - (inwards < 0 ? 0 : MIN(1 + (int)(inwards / 1.5), LAKE_DEPTH));
        if (inwards < -BEACH_CORNERS || kilim_map_get_corner_height(map, corner.x, corner.y) <= height) continue;
        if (!kilim_edit_level_land(editor->document.history, (kilim_area){corner.x, corner.y, 1, 1}, height,
                                   &editor->error))
            return false;
        has_dug = true;
    }
    kilim_area shores = corners_about_pointer(editor, circle.width + 2 * SHORE_CORNERS);
    return !has_dug || cover_land(editor, (app_cover_plan){shores, WATER_ZONES, .is_round = true});
}

static void mark_lake(const app_editor *editor, cairo_t *cairo)
{
    if (need_land(editor)) return;
    kilim_area circle = lake_corners(editor);
    double radius = circle.width / 2.0;
    for (int degrees = 0; degrees <= 360; degrees += 10) {
        kilim_point way = transformed(rotation_by(degrees), (kilim_point){radius, 0});
        kilim_point point = point_in_cell(editor_grid(editor), (kilim_coord){circle.x, circle.y}, radius - 1 + way.x,
                                          radius - 1 + way.y);
        point = within_cairo(to_frame(editor->view, editor->layer, point));
        cairo_line_to(cairo, point.x, point.y);
    }
    overlay_stroke(editor, cairo, AIM_COLOR);
}

const app_tool TOOL_LAKE = {
    .name = "Dig Lake",
    .key = "j",
    .hint = "Drag to dig down to the water, and lay shores. [ and ] change the size.",
    .icon = "#0,5 3,5 6,13 10,13 13,5 16,5 16,15 0,15;4.5,6.5 6.2,5.3 8,6.5 9.8,5.3 11.5,6.5;6.5,9.5 9.5,9.5",
    .family = FOR_LAND,
    .has_size = true,
    .obstacle = need_land,
    .dab = dig,
    .mark = mark_lake,
};

static bool lay_foundation(app_editor *editor)
{
    kilim_area cells = dragged_cells(editor);
    return !cells.width || (editor->pointer.control ? kilim_edit_remove_foundation : kilim_edit_add_foundation)(
                               editor->document.history, cells, &editor->error);
}

static void mark_foundation(const app_editor *editor, cairo_t *cairo)
{
    overlay_trace_cells(editor, cairo, dragged_cells(editor));
    overlay_stroke(editor, cairo, editor->pointer.control ? ERASER_COLOR : AIM_COLOR);
}

const app_tool TOOL_FOUNDATION = {
    .name = "Foundation",
    .key = "n",
    .hint = "Drag to wall cells up to one level, for a terrace or a pier. Ctrl takes foundations away.",
    .icon = "#0,15 16,8 16,15;3,12.5 3,5 13,5 13,8.5;3,8.5 9,8.5;7,5 7,8.5",
    .family = FOR_LAND,
    .obstacle = need_land,
    .release = lay_foundation,
    .mark = mark_foundation,
};
