/* The terrain brush, which paints with a colour of a Wang set. */
#include "edit/tools/geometry.h"
#include "edit/tools/overlay.h"
#include "edit/tools/tools.h"

#include <math.h>

/* From a cell's middle to each of its Wang places. */
static const kilim_point PLACES[8] = {{0, -0.5}, {0.5, -0.5}, {0.5, 0},  {0.5, 0.5},
                                      {0, 0.5},  {-0.5, 0.5}, {-0.5, 0}, {-0.5, -0.5}};

static const char *need_color(const app_editor *editor)
{
    if (!editor->wang.set) return "The terrain brush needs a tileset with a Wang set";
    return TOOL_ERASER.obstacle(editor);
}

static int nearest_place(const app_editor *editor)
{
    kilim_point at = place_in_cell(editor_grid(editor), editor->pointer.at.cell, editor->pointer.at.ground);
    kilim_wang_type type = editor->wang.set->type;
    int nearest = type == KILIM_WANG_CORNER;
    for (int i = nearest; i < 8; i += type == KILIM_WANG_MIXED ? 1 : 2)
        if (hypot(PLACES[i].x - at.x, PLACES[i].y - at.y) < hypot(PLACES[nearest].x - at.x, PLACES[nearest].y - at.y))
            nearest = i;
    return nearest;
}

/* Size 1 is a single corner or side, and each size above it a cell more. */
static kilim_area whole_cells(const app_editor *editor)
{
    int side = MAX(editor->tool_size - 1, editor->pointer.control ? 1 : 0);
    return (kilim_area){editor->pointer.at.cell.x - side / 2, editor->pointer.at.cell.y - side / 2, side, side};
}

static bool paint(app_editor *editor)
{
    kilim_history *history = editor->document.history;
    kilim_area cells = whole_cells(editor);
    if (!cells.width)
        return kilim_edit_paint_wang(history, editor->layer, editor->pointer.at.cell, 1U << nearest_place(editor),
                                     &editor->wang, &editor->error);
    for (int i = 0; i < cells.width * cells.height; i++) {
        kilim_coord cell = {cells.x + i % cells.width, cells.y + i / cells.width};
        if (!kilim_edit_paint_wang(history, editor->layer, cell, KILIM_WANG_WHOLE_CELL, &editor->wang, &editor->error))
            return false;
    }
    return true;
}

static bool report_gaps(app_editor *editor)
{
    kilim_wang_gap gap;
    size_t count = kilim_history_find_wang_gaps(editor->document.history, editor->layer, &gap, 1);
    if (!count) return true;
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < 8; i++) {
        if (gap.set->type != KILIM_WANG_MIXED && i % 2 != (gap.set->type == KILIM_WANG_CORNER)) continue;
        bool is_named = gap.colors[i] && gap.colors[i] <= gap.set->color_count;
        g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                               is_named ? gap.set->colors[gap.colors[i] - 1].name : "nothing");
    }
    editor_complain(editor, "“%s” has no tile for %s at %d, %d. Cells marked as missing one: %zu", gap.set->name,
                    names->str, gap.cell.x, gap.cell.y, count);
    return true;
}

static void mark(const app_editor *editor, cairo_t *cairo)
{
    kilim_area cells = whole_cells(editor);
    overlay_trace_cells(editor, cairo, cells);
    if (!cells.width && editor->wang.set) {
        kilim_point place = PLACES[nearest_place(editor)];
        overlay_trace_dot(editor, cairo, point_in_cell(editor_grid(editor), editor->pointer.at.cell, place.x, place.y));
    }
    overlay_stroke(editor, cairo, AIM_COLOR);
}

const app_tool TOOL_TERRAIN = {
    .name = "Terrain Brush",
    .key = "t",
    .hint = "Drag to paint a terrain, and the tiles join up. Ctrl paints whole cells; [ and ] change the size.",
    .icon = "2,2 14,2 14,14 2,14 2,2;#2,8 5,6.5 8,8 9,11 12,11.5 14,14 2,14",
    .has_size = true,
    .shows_gaps = true,
    .obstacle = need_color,
    .dab = paint,
    .release = report_gaps,
    .preview = paint,
    .mark = mark,
};
