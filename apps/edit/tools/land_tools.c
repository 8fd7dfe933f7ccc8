/* Raising, lowering and levelling land. A stroke keeps to one height, so dragging makes a plateau or a basin. */
#include "edit/tools/geometry.h"
#include "edit/tools/overlay.h"
#include "edit/tools/tools.h"

static const char *need_land(const app_editor *editor)
{
    const kilim_map_info *map = kilim_map_get_info(editor->document.map);
    return map->grid.orientation == KILIM_ISOMETRIC && !map->infinite ? NULL : "Only a finite isometric map has hills";
}

/* An odd number of corners lies about the nearest corner, and an even one about the cell. */
static kilim_area aimed_corners(const app_editor *editor)
{
    const kilim_grid *grid = editor_grid(editor);
    int size = editor->tool_size;
    kilim_coord cell = editor->pointer.at.cell;
    kilim_point place = place_in_cell(grid, cell, editor->pointer.at.ground);
    kilim_coord middle = {cell.x + (size % 2 == 0 || place.x > 0), cell.y + (size % 2 == 0 || place.y > 0)};
    return area_within((kilim_area){middle.x - size / 2, middle.y - size / 2, size, size},
                       (kilim_area){0, 0, grid->width + 1, grid->height + 1});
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
    if (height + direction < 0)
        editor_complain(editor,
                        "The land goes no lower. For a lake, raise the land round it, and set the map's water level");
    return true;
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
