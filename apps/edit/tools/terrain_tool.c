/* The terrain brush, which paints with a colour of a Wang set. */
#include "edit/tools/geometry.h"
#include "edit/tools/overlay.h"
#include "edit/tools/terrain_sets.h"
#include "edit/tools/tools.h"

#include <string.h>

enum {
    TRANSITION_REACH = 4 /* cells round a dab that automapping looks at */
};

static const char *need_color(const app_editor *editor)
{
    if (!editor->wang.set) return "There are no terrains yet: make one in the Terrains tab";
    return TOOL_ERASER.obstacle(editor);
}

static int nearest_place(const app_editor *editor)
{
    return nearest_wang_place(editor->wang.set->type,
                              place_in_cell(editor_grid(editor), editor->pointer.at.cell, editor->pointer.at.ground));
}

/* Size 1 is a single corner or side, and each size above it a cell more. */
static kilim_area whole_cells(const app_editor *editor)
{
    int side = MAX(editor->tool_size - 1, editor->pointer.control ? 1 : 0);
    return (kilim_area){editor->pointer.at.cell.x - side / 2, editor->pointer.at.cell.y - side / 2, side, side};
}

static bool paint_places(app_editor *editor, kilim_coord cell, unsigned places)
{
    editor_note_painted(editor, (kilim_area){cell.x - TRANSITION_REACH, cell.y - TRANSITION_REACH,
                                             2 * TRANSITION_REACH + 1, 2 * TRANSITION_REACH + 1});
    return kilim_edit_paint_wang(editor->document.history, editor->layer, cell, places, &editor->wang, &editor->error);
}

static kilim_coord cell_beyond(const kilim_grid *grid, kilim_coord cell, int side)
{
    return kilim_grid_cell_at(grid, point_in_cell(grid, cell, 2 * WANG_PLACES[side].x, 2 * WANG_PLACES[side].y));
}

/* Whether a cell has the terrain, or is past the map's edge, where the terrain may as well go on. */
static bool can_be_joined(const app_editor *editor, kilim_coord cell)
{
    const kilim_map_info *map = kilim_map_get_info(editor->document.map);
    if (!map->infinite && (cell.x < 0 || cell.y < 0 || cell.x >= map->grid.width || cell.y >= map->grid.height))
        return true;
    const kilim_tile *tile =
        kilim_map_find_tile(editor->document.map, kilim_layer_get_cell(editor->layer, cell.x, cell.y));
    const uint8_t *colors =
        tile && tile->tileset == editor->wang.tileset ? terrain_colors_of(editor->wang.set, tile->id) : NULL;
    return colors && memchr(colors, editor->wang.color, 8);
}

/* In an edge set, a block's outer sides are painted only where they join something: each would put a stub into the
 * cell beyond. */
static unsigned places_in_block(const app_editor *editor, kilim_area block, kilim_coord cell)
{
    if (editor->wang.set->type != KILIM_WANG_EDGE || block.width < 2 || !editor->wang.color)
        return KILIM_WANG_WHOLE_CELL;
    unsigned places = 0;
    for (int side = 0; side < 8; side += 2) {
        kilim_coord beyond = cell_beyond(editor_grid(editor), cell, side);
        if (area_within(block, (kilim_area){beyond.x, beyond.y, 1, 1}).width || can_be_joined(editor, beyond))
            places |= 1U << side;
    }
    return places;
}

static bool paint(app_editor *editor)
{
    kilim_area cells = whole_cells(editor);
    if (!cells.width) return paint_places(editor, editor->pointer.at.cell, 1U << nearest_place(editor));
    const kilim_map_info *map = kilim_map_get_info(editor->document.map);
    kilim_area inside =
        map->infinite ? cells : area_within(cells, (kilim_area){0, 0, map->grid.width, map->grid.height});
    if (editor->wang.set->type != KILIM_WANG_EDGE) inside = cells; /* a cell outside shares corners with the map */
    for (int i = 0; i < inside.width * inside.height; i++) {
        kilim_coord cell = {inside.x + i % inside.width, inside.y + i / inside.width};
        if (!paint_places(editor, cell, places_in_block(editor, cells, cell))) return false;
    }
    return true;
}

/* A drag with an edge set paints the sides that it crosses, and not those that it only comes near. */
static bool joins_cells(const app_editor *editor)
{
    return editor->wang.set->type == KILIM_WANG_EDGE && !whole_cells(editor).width;
}

static bool dab(app_editor *editor)
{
    if (!joins_cells(editor)) return paint(editor);
    const kilim_grid *grid = editor_grid(editor);
    app_pointer *pointer = &editor->pointer;
    kilim_point goal = kilim_grid_cell_center(grid, pointer->at.cell);
    for (int step = 0; step < 4; step++) { /* it takes two to cut a corner */
        kilim_coord from = pointer->last_cell;
        if (from.x == pointer->at.cell.x && from.y == pointer->at.cell.y) break;
        int side = nearest_wang_place(KILIM_WANG_EDGE, place_in_cell(grid, from, goal));
        if (!paint_places(editor, from, 1U << side)) return false;
        pointer->last_cell = cell_beyond(grid, from, side);
        pointer->has_left_cell = true;
    }
    pointer->last_cell = pointer->at.cell;
    return true;
}

static void report_gaps(app_editor *editor)
{
    kilim_wang_gap gap;
    size_t count = kilim_history_find_wang_gaps(editor->document.history, editor->layer, &gap, 1);
    if (!count) return;
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < 8; i++) {
        if (gap.set->type != KILIM_WANG_MIXED && i % 2 != (gap.set->type == KILIM_WANG_CORNER)) continue;
        bool is_named = gap.colors[i] && gap.colors[i] <= gap.set->color_count;
        g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                               is_named ? gap.set->colors[gap.colors[i] - 1].name : "nothing");
    }
    editor_complain(editor, "“%s” has no tile for %s at %d, %d. Cells marked as missing one: %zu", gap.set->name,
                    names->str, gap.cell.x, gap.cell.y, count);
}

static bool finish(app_editor *editor)
{
    if (joins_cells(editor) && !editor->pointer.has_left_cell && !paint(editor)) return false;
    if (!kilim_edit_close_wang_gaps(editor->document.history, editor->layer, &editor->wang, &editor->error))
        return false;
    report_gaps(editor);
    return true;
}

static void mark(const app_editor *editor, cairo_t *cairo)
{
    kilim_area cells = whole_cells(editor);
    overlay_trace_cells(editor, cairo, cells);
    if (!cells.width && editor->wang.set) {
        kilim_point place = WANG_PLACES[nearest_place(editor)];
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
    .dab = dab,
    .release = finish,
    .preview = paint,
    .mark = mark,
};
