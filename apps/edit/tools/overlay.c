#include "edit/tools/overlay.h"

#include "edit/tools/geometry.h"
#include "edit/tools/labels.h"
#include "edit/tools/lights.h"

#include <math.h>

enum {
    SMALLEST_GRID_CELL = 6,   /* in window units; a finer grid would hide the map */
    MOST_TRACED_CELLS = 8000, /* one by one */
    MOST_GAPS = 500
};

static void line_to(cairo_t *cairo, kilim_point point)
{
    point = within_cairo(point);
    cairo_line_to(cairo, floor(point.x) + 0.5, floor(point.y) + 0.5);
}

/* Along a grid line from a cell's first corner, and over each corner of the land on the way. */
static void trace_line(const app_editor *editor, cairo_t *cairo, kilim_coord from, kilim_coord step, int length)
{
    int stride = kilim_map_get_terrain(editor->document.map) ? 1 : MAX(length, 1);
    for (int i = 0; i <= length; i += stride) {
        kilim_point corner =
            point_in_cell(editor_grid(editor), (kilim_coord){from.x + i * step.x, from.y + i * step.y}, -0.5, -0.5);
        line_to(cairo, to_frame(editor->view, editor->layer, corner));
    }
}

static void trace_border(const app_editor *editor, cairo_t *cairo, kilim_area cells)
{
    int right = cells.x + cells.width, bottom = cells.y + cells.height;
    cairo_new_sub_path(cairo);
    trace_line(editor, cairo, (kilim_coord){cells.x, cells.y}, (kilim_coord){1, 0}, cells.width);
    trace_line(editor, cairo, (kilim_coord){right, cells.y}, (kilim_coord){0, 1}, cells.height);
    trace_line(editor, cairo, (kilim_coord){right, bottom}, (kilim_coord){-1, 0}, cells.width);
    trace_line(editor, cairo, (kilim_coord){cells.x, bottom}, (kilim_coord){0, -1}, cells.height);
    cairo_close_path(cairo);
}

/* A zigzag's edge is its outer cells' sides that lead out of it. */
static void trace_outer_sides(const app_editor *editor, cairo_t *cairo, kilim_coord cell, kilim_area cells)
{
    const kilim_grid *grid = editor_grid(editor);
    app_outline outline = cell_outline(grid, cell);
    kilim_point middle = kilim_grid_cell_center(grid, cell);
    for (int i = 0; i < outline.count; i++) {
        kilim_point a = outline.points[i], b = outline.points[(i + 1) % outline.count];
        kilim_coord beyond = kilim_grid_cell_at(grid, (kilim_point){a.x + b.x - middle.x, a.y + b.y - middle.y});
        if (area_within(cells, (kilim_area){beyond.x, beyond.y, 1, 1}).width) continue;
        cairo_new_sub_path(cairo);
        line_to(cairo, to_frame(editor->view, editor->layer, a));
        line_to(cairo, to_frame(editor->view, editor->layer, b));
    }
}

void overlay_trace_cells(const app_editor *editor, cairo_t *cairo, kilim_area cells)
{
    if (cells.width < 1 || cells.height < 1) return;
    if (!grid_zigzags(editor_grid(editor))) {
        trace_border(editor, cairo, cells);
        return;
    }
    kilim_area seen = area_within(cells, visible_cells(editor->view, editor->document.map, editor->layer));
    if (seen.width + seen.height > MOST_TRACED_CELLS / 4) return;
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        bool is_inner_row = y >= cells.y + 2 && y < cells.y + cells.height - 2;
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            if (is_inner_row && x >= cells.x + 2) x = MAX(x, cells.x + cells.width - 2);
            trace_outer_sides(editor, cairo, (kilim_coord){x, y}, cells);
        }
    }
}

void overlay_trace_dot(const app_editor *editor, cairo_t *cairo, kilim_point ground)
{
    kilim_point point = to_frame(editor->view, editor->layer, ground);
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, point.x, point.y, 3 * editor->scale, 0, 2 * G_PI);
}

static void trace_object(const app_editor *editor, cairo_t *cairo, const kilim_object *object)
{
    app_outline outline = object_outline(editor->view, editor_grid(editor), object);
    cairo_new_sub_path(cairo);
    for (int i = 0; i < outline.count; i++) line_to(cairo, outline.points[i]);
    cairo_close_path(cairo);
}

void overlay_trace_ellipse(cairo_t *cairo, kilim_rect box)
{
    cairo_new_sub_path(cairo);
    for (int degrees = 0; degrees <= 360; degrees += 5) {
        kilim_point on_circle = transformed(rotation_by(degrees), (kilim_point){0.5, 0});
        kilim_point point = within_cairo(
            (kilim_point){box.x + (0.5 + on_circle.x) * box.width, box.y + (0.5 + on_circle.y) * box.height});
        cairo_line_to(cairo, point.x, point.y);
    }
}

void overlay_stroke(const app_editor *editor, cairo_t *cairo, kilim_color color)
{
    cairo_set_source_rgba(cairo, 0, 0, 0, 0.55);
    cairo_set_line_width(cairo, 3.0 * editor->scale);
    cairo_stroke_preserve(cairo);
    cairo_set_source_rgba(cairo, color.r / 255.0, color.g / 255.0, color.b / 255.0, color.a / 255.0);
    cairo_set_line_width(cairo, 1.4 * editor->scale);
    cairo_stroke(cairo);
}

/* Each line is stroked alone: cairo takes far longer over one path that crosses itself. */
static void draw_straight_grid(const app_editor *editor, cairo_t *cairo, kilim_area cells)
{
    for (int y = 0; y <= cells.height; y++) {
        trace_line(editor, cairo, (kilim_coord){cells.x, cells.y + y}, (kilim_coord){1, 0}, cells.width);
        cairo_stroke(cairo);
    }
    for (int x = 0; x <= cells.width; x++) {
        trace_line(editor, cairo, (kilim_coord){cells.x + x, cells.y}, (kilim_coord){0, 1}, cells.height);
        cairo_stroke(cairo);
    }
}

static void draw_zigzag_grid(const app_editor *editor, cairo_t *cairo, kilim_area cells)
{
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            app_outline outline = cell_outline(editor_grid(editor), (kilim_coord){x, y});
            cairo_new_sub_path(cairo);
            for (int i = 0; i <= outline.count / 2; i++) /* the other sides are its neighbours' */
                line_to(cairo, to_frame(editor->view, editor->layer, outline.points[i]));
        }
        cairo_stroke(cairo);
    }
}

static void draw_grid(const app_editor *editor, cairo_t *cairo)
{
    const kilim_grid *grid = editor_grid(editor);
    double zoom = kilim_view_get_info(editor->view)->zoom.x / editor->scale;
    if (MIN(grid->tile_width, grid->tile_height) * zoom < SMALLEST_GRID_CELL) return;
    kilim_area cells = visible_cells(editor->view, editor->document.map, editor->layer);
    bool is_traced = grid_zigzags(grid) || kilim_map_get_terrain(editor->document.map);
    if (is_traced && cells.width * cells.height > MOST_TRACED_CELLS) return;
    cairo_save(cairo);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    cairo_set_source_rgba(cairo, 0, 0, 0, 0.22);
    cairo_set_line_width(cairo, 1);
    (grid_zigzags(grid) ? draw_zigzag_grid : draw_straight_grid)(editor, cairo, cells);
    cairo_restore(cairo);
}

static void draw_gaps(const app_editor *editor, cairo_t *cairo)
{
    kilim_wang_gap gaps[MOST_GAPS];
    size_t count = kilim_history_find_wang_gaps(editor->document.history, editor->layer, gaps, MOST_GAPS);
    for (size_t i = 0; i < MIN(count, MOST_GAPS); i++)
        overlay_trace_cells(editor, cairo, (kilim_area){gaps[i].cell.x, gaps[i].cell.y, 1, 1});
    overlay_stroke(editor, cairo, ERASER_COLOR);
}

void overlay_draw(const app_editor *editor, cairo_t *cairo)
{
    const kilim_map_info *map = kilim_map_get_info(editor->document.map);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_BEVEL);
    if (editor->shows_grid) draw_grid(editor, cairo);
    if (!map->infinite) overlay_trace_cells(editor, cairo, (kilim_area){0, 0, map->grid.width, map->grid.height});
    cairo_set_source_rgba(cairo, 1, 1, 1, 0.45);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
    if (editor->tool->shows_gaps) draw_gaps(editor, cairo);

    overlay_trace_cells(editor, cairo, editor->cells);
    for (guint i = 0; i < editor->objects->len; i++) trace_object(editor, cairo, editor->objects->pdata[i]);
    overlay_stroke(editor, cairo, SELECTION_COLOR);
    references_trace(editor, cairo);
    for (guint i = 0; i < editor->objects->len; i++)
        if (light_radius(editor->objects->pdata[i]) > 0)
            overlay_trace_ellipse(cairo, light_pool(editor, editor->objects->pdata[i]));
    overlay_stroke(editor, cairo, REACH_COLOR);
    if (editor->tool->family == FOR_OBJECTS) lights_draw_marks(editor, cairo);
    if (editor->shows_labels) labels_draw(editor, cairo);
    if (editor->tool->shows_handles) handles_draw(editor, cairo);

    const app_tool *tool = editor->pointer.held ? editor->pointer.held : editor->tool;
    if ((editor->pointer.inside || editor->pointer.held) && !editor->pointer.is_panning && tool->mark)
        tool->mark(editor, cairo);
}
