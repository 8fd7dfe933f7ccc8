/* The tools that work on a tile layer's cells. */
#include "edit/tools/buildings.h"
#include "edit/tools/geometry.h"
#include "edit/tools/overlay.h"
#include "edit/tools/tools.h"

#include <math.h>

enum {
    MOST_PREVIEWED_CELLS = 1 << 16,
    RANDOM_PERIOD = 256 /* cells, after which a random fill repeats */
};

static const char *need_tile_layer(const app_editor *editor)
{
    if (!layer_is(editor->layer, KILIM_LAYER_TILES)) return "Choose a tile layer first";
    return layer_obstacle(editor->layer);
}

static const char *need_brush(const app_editor *editor)
{
    if (!kilim_map_tileset_count(editor->document.map)) return "Add a tileset first";
    return editor->brush.cells ? need_tile_layer(editor) : "Choose tiles in the palette first";
}

static bool is_previewed(kilim_area cells)
{
    return (int64_t)cells.width * cells.height <= MOST_PREVIEWED_CELLS;
}

/* The pointer holds a block by its middle. */
static kilim_area held_block(const app_editor *editor, int width, int height)
{
    kilim_coord cell = editor->pointer.at.cell;
    return (kilim_area){cell.x - width / 2, cell.y - height / 2, width, height};
}

static kilim_area stamped_cells(const app_editor *editor)
{
    if (editor->paints_at_random) return held_block(editor, 1, 1);
    return held_block(editor, MAX(editor->brush.area.width, 1), MAX(editor->brush.area.height, 1));
}

/* What to paint those cells with. The caller frees `*random`. */
static kilim_pattern pattern_for(app_editor *editor, kilim_area cells, kilim_cell **random)
{
    editor_note_painted(editor, cells);
    if (!editor->paints_at_random) return brush_pattern(&editor->brush);
    app_brush made = {0};
    cells.width = CLAMP(cells.width, 1, RANDOM_PERIOD);
    cells.height = CLAMP(cells.height, 1, RANDOM_PERIOD);
    brush_set_random(&made, cells, &editor->brush, editor->document.map, editor->strokes);
    *random = made.cells;
    return brush_pattern(&made);
}

static bool stamp(app_editor *editor)
{
    kilim_area cells = stamped_cells(editor);
    g_autofree kilim_cell *random = NULL;
    kilim_pattern pattern = pattern_for(editor, cells, &random);
    return kilim_edit_stamp(editor->document.history, layer_for_brush(editor), (kilim_coord){cells.x, cells.y},
                            &pattern, &editor->error);
}

static bool preview_stamp(app_editor *editor)
{
    return is_previewed(editor->brush.area) && stamp(editor);
}

static void mark_stamp(const app_editor *editor, cairo_t *cairo)
{
    overlay_trace_cells(editor, cairo, stamped_cells(editor));
    overlay_stroke(editor, cairo, AIM_COLOR);
}

const app_tool TOOL_BRUSH = {
    .name = "Brush",
    .key = "b",
    .hint = "Drag to paint. Shift draws a line, X and Y flip, Z turns, and the right button picks from the map.",
    .icon = "14,1 15,2 9,10 6,7 14,1;#5,8 8,11 6,14 1,15 3,12",
    .obstacle = need_brush,
    .dab = stamp,
    .preview = preview_stamp,
    .mark = mark_stamp,
};

static void mark_dragged(const app_editor *editor, cairo_t *cairo)
{
    overlay_trace_cells(editor, cairo, dragged_cells(editor));
    overlay_stroke(editor, cairo, AIM_COLOR);
}

static bool fill_rectangle(app_editor *editor)
{
    g_autofree kilim_cell *random = NULL;
    kilim_pattern pattern = pattern_for(editor, dragged_cells(editor), &random);
    return kilim_edit_fill_rectangle(editor->document.history, editor->layer, dragged_cells(editor), &pattern,
                                     &editor->error);
}

static bool preview_rectangle(app_editor *editor)
{
    return is_previewed(dragged_cells(editor)) && fill_rectangle(editor);
}

const app_tool TOOL_RECTANGLE = {
    .name = "Rectangle",
    .key = "p",
    .hint = "Drag to fill a rectangle with the brush's tiles.",
    .icon = "#2,3 14,3 14,13 2,13",
    .obstacle = need_brush,
    .release = fill_rectangle,
    .preview = preview_rectangle,
    .mark = mark_dragged,
};

/* An infinite map's emptiness is filled as far as it is in view. */
static bool flood(app_editor *editor)
{
    const kilim_map *map = editor->document.map;
    kilim_coord start = editor->pointer.at.cell;
    kilim_area within = editor->cells;
    if (!within.width && kilim_map_get_info(map)->infinite && !kilim_layer_get_cell(editor->layer, start.x, start.y))
        within = visible_cells(editor->view, map, editor->layer);
    const kilim_grid *grid = editor_grid(editor);
    kilim_area all = kilim_map_get_info(map)->infinite ? kilim_layer_get_used_cells(editor->layer)
                                                       : (kilim_area){0, 0, grid->width, grid->height};
    g_autofree kilim_cell *random = NULL;
    kilim_pattern pattern = pattern_for(editor, within.width ? within : all, &random);
    return kilim_edit_flood_fill(editor->document.history, editor->layer, start, within, &pattern, &editor->error);
}

static void mark_cell(const app_editor *editor, cairo_t *cairo)
{
    overlay_trace_cells(editor, cairo, held_block(editor, 1, 1));
    overlay_stroke(editor, cairo, AIM_COLOR);
}

const app_tool TOOL_FILL = {
    .name = "Fill",
    .key = "f",
    .hint = "Click to fill a region of like cells. It stays within the selection, if there is one.",
    .icon = "5,1 12,8 6.5,14 1,8.5 7,3;#2,8.5 11,8.5 6.5,13;#14,10 15.5,13.5 14,15 12.5,13.5",
    .obstacle = need_brush,
    .press = flood,
    .preview = preview_rectangle,
    .mark = mark_cell,
};

static bool erase(app_editor *editor)
{
    kilim_area cells = held_block(editor, editor->tool_size, editor->tool_size);
    editor_note_painted(editor, cells);
    return kilim_edit_erase(editor->document.history, editor->layer, cells, &editor->error);
}

static void mark_erased(const app_editor *editor, cairo_t *cairo)
{
    overlay_trace_cells(editor, cairo, held_block(editor, editor->tool_size, editor->tool_size));
    overlay_stroke(editor, cairo, ERASER_COLOR);
}

const app_tool TOOL_ERASER = {
    .name = "Eraser",
    .key = "e",
    .hint = "Drag to empty cells. [ and ] change the size.",
    .icon = "15,14 4,14 1,11 9.5,2 15,7.5 8.5,14;#9.5,2 15,7.5 10.5,12 5,6.5",
    .has_size = true,
    .obstacle = need_tile_layer,
    .dab = erase,
    .mark = mark_erased,
};

static bool pick_object(app_editor *editor)
{
    kilim_point at = editor->pointer.at.frame;
    kilim_pick pick;
    if (!kilim_view_pick(editor->view, (int)at.x, (int)at.y, KILIM_PICK_OBJECT, &pick, NULL) || !pick.kind)
        return false;
    const kilim_object_info *info = kilim_object_get_info(pick.object);
    kilim_cell cell = kilim_map_cell_of(editor->document.map, info->tile);
    if (!cell) return false;
    brush_set(&editor->brush, (kilim_area){0, 0, 1, 1}, &(kilim_cell){cell | info->flips});
    tool_choose(editor, &TOOL_PLACE);
    return true;
}

/* Where the current layer has nothing, it takes the tile that shows there. Only with Shift does the layer follow, or
 * where the current one holds no tiles. */
static bool pick_cells(app_editor *editor)
{
    kilim_area cells = dragged_cells(editor);
    kilim_point at = editor->pointer.at.frame;
    kilim_layer *layer = editor->layer;
    kilim_pick pick;
    bool follows = editor->pointer.shift || !layer_is(layer, KILIM_LAYER_TILES);
    bool is_bare = cells.width == 1 && cells.height == 1 && (follows || !kilim_layer_get_cell(layer, cells.x, cells.y));
    if (is_bare && kilim_view_pick(editor->view, (int)at.x, (int)at.y, KILIM_PICK_CELL, &pick, NULL) && pick.kind) {
        layer = pick.layer;
        cells = (kilim_area){pick.cell.x, pick.cell.y, 1, 1};
    }
    bool is_other = layer != editor->layer;
    if (is_other && follows) editor_select_layer(editor, layer);
    app_brush picked = {0};
    bool has_tiles = brush_copy(&picked, layer, cells) && brush_first_tile(&picked);
    if (has_tiles) brush_set(&editor->brush, cells, picked.cells);
    g_free(picked.cells);
    if (has_tiles && editor->tool != &TOOL_FILL && editor->tool != &TOOL_RECTANGLE) tool_choose(editor, &TOOL_BRUSH);
    if (has_tiles && is_other)
        editor_say(editor,
                   follows ? "The current layer is now “%s”"
                           : "That tile is of the layer “%s”. Pick with Shift to make it the current one.",
                   kilim_layer_get_info(layer)->name);
    return has_tiles;
}

static bool pick(app_editor *editor)
{
    bool prefers_object = editor->tool->family == FOR_OBJECTS || !layer_is(editor->layer, KILIM_LAYER_TILES);
    if ((prefers_object && pick_object(editor)) || pick_cells(editor) || pick_object(editor))
        editor_reveal_brush(editor);
    else
        editor_complain(editor, "There is no tile to pick");
    return true;
}

const app_tool TOOL_PICKER = {
    .name = "Picker",
    .key = "k",
    .hint = "Click or drag to make a brush of what is on the map. The right button does so with any tool.",
    .icon = "9,5 2,12 1.5,14.5 4,14 11,7;#12.5,0.5 15.5,3.5 12.5,6.5 13,8.5 7.5,3 9.5,3.5",
    .keeps_layer = true,
    .release = pick,
    .mark = mark_dragged,
};

static bool select_cells(app_editor *editor)
{
    kilim_point start = editor->pointer.start.frame, end = editor->pointer.at.frame;
    editor->cells = hypot(end.x - start.x, end.y - start.y) < 3 ? (kilim_area){0} : dragged_cells(editor);
    return true;
}

const app_tool TOOL_SELECT_CELLS = {
    .name = "Select Cells",
    .key = "r",
    .hint = "Drag over cells to cut, copy, delete or fill them. A click selects none.",
    .icon = "2,5 2,2 5,2;7,2 9,2;11,2 14,2 14,5;14,7 14,9;14,11 14,14 11,14;9,14 7,14;5,14 2,14 2,11;2,9 2,7",
    .release = select_cells,
    .mark = mark_dragged,
};
