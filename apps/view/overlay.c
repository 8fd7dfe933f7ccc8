#include "view/overlay.h"

#include "common/text.h"
#include "view/input.h"

#include <math.h>

enum {
    MARGIN = 10,
    PADDING = 8,
    FONT_SIZE = 13,
    ROW_HEIGHT = 20,
    LIST_WIDTH = 320,
    LIST_TOP = MARGIN + PADDING + ROW_HEIGHT /* below the heading */
};

static const kilim_color PANEL_COLOR = {20, 22, 28, 228};
static const kilim_color SELECTED_COLOR = {58, 92, 150, 255};
static const kilim_color WARNING_COLOR = {122, 84, 10, 240};
static const kilim_color ERROR_COLOR = {150, 32, 32, 240};
static const kilim_color TEXT_COLOR = {240, 240, 235, 255};
static const kilim_color DIM_TEXT_COLOR = {150, 154, 162, 255};

static PangoLayout *lay_out(const char *words, int width)
{
    return text_layout(&(kilim_text){.text = words, .font_family = "monospace", .pixel_size = FONT_SIZE, .wrap = true},
                       width);
}

static void fill_box(const app_canvas *canvas, kilim_area box, kilim_color color)
{
    canvas_set_color(canvas, color, 1);
    cairo_rectangle(canvas->cairo, box.x, box.y, box.width, box.height);
    cairo_fill(canvas->cairo);
}

/* Takes the layout. */
static void show_text(const app_canvas *canvas, PangoLayout *layout, int x, int y, kilim_color color)
{
    canvas_set_color(canvas, color, 1);
    cairo_move_to(canvas->cairo, x, y);
    pango_cairo_show_layout(canvas->cairo, layout);
    cairo_new_path(canvas->cairo);
    g_object_unref(layout);
}

/* A box that fits its text, in the top-left or bottom-left corner. */
static void draw_note(const app_canvas *canvas, const app_viewer *viewer, const char *words, bool at_top,
                      kilim_color color)
{
    PangoLayout *layout = lay_out(words, viewer->width - 2 * (MARGIN + PADDING));
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    kilim_area box = {MARGIN, MARGIN, width + 2 * PADDING, height + 2 * PADDING};
    if (!at_top) box.y = viewer->height - MARGIN - box.height;
    fill_box(canvas, box, color);
    show_text(canvas, layout, box.x + PADDING, box.y + PADDING, TEXT_COLOR);
}

int overlay_page_rows(const app_viewer *viewer)
{
    return MAX((viewer->height - LIST_TOP - PADDING - MARGIN) / ROW_HEIGHT, 1);
}

static int first_row(const app_viewer *viewer)
{
    return viewer->document.layers.selected / overlay_page_rows(viewer) * overlay_page_rows(viewer);
}

static int rows_shown(const app_viewer *viewer)
{
    return MIN(viewer->document.layers.count - first_row(viewer), overlay_page_rows(viewer));
}

int overlay_row_at(const app_viewer *viewer, kilim_point point)
{
    int line = (int)floor((point.y - LIST_TOP) / ROW_HEIGHT);
    bool inside = point.x >= MARGIN && point.x < MARGIN + LIST_WIDTH && line >= 0 && line < rows_shown(viewer);
    return viewer->panel == PANEL_LAYERS && inside ? first_row(viewer) + line : -1;
}

static void draw_line(const app_canvas *canvas, const char *words, int top, kilim_color color)
{
    PangoLayout *layout = lay_out(words, LIST_WIDTH - 2 * PADDING);
    pango_layout_set_single_paragraph_mode(layout, true);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    show_text(canvas, layout, MARGIN + PADDING, top + 2, color);
}

static void draw_row(const app_canvas *canvas, const app_document *document, int index, int top)
{
    const app_layer_row *row = &document->layers.rows[index];
    const kilim_layer_info *layer = kilim_layer_get_info(row->layer);
    int depth = 0;
    bool shows = layer->visible;
    for (const kilim_layer_info *group = layer; group->parent; depth++) {
        group = kilim_layer_get_info(group->parent);
        shows &= group->visible;
    }
    bool in_world = row->map != document->map;
    g_autofree char *words =
        g_strdup_printf("%3d %*s[%c] %s%s%s", index + 1, 2 * depth, "", layer->visible ? 'x' : ' ',
                        in_world ? kilim_map_get_info(row->map)->name : "", in_world ? ": " : "", layer->name);
    if (index == document->layers.selected)
        fill_box(canvas, (kilim_area){MARGIN, top, LIST_WIDTH, ROW_HEIGHT}, SELECTED_COLOR);
    draw_line(canvas, words, top, shows ? TEXT_COLOR : DIM_TEXT_COLOR);
}

static void draw_layer_list(const app_canvas *canvas, const app_viewer *viewer)
{
    int first = first_row(viewer), shown = rows_shown(viewer), count = viewer->document.layers.count;
    fill_box(canvas, (kilim_area){MARGIN, MARGIN, LIST_WIDTH, (shown + 1) * ROW_HEIGHT + 2 * PADDING}, PANEL_COLOR);
    g_autofree char *heading = shown < count ? g_strdup_printf("Layers %d to %d of %d", first + 1, first + shown, count)
                                             : g_strdup(count ? "Layers, from back to front" : "No layers");
    draw_line(canvas, heading, MARGIN + PADDING, DIM_TEXT_COLOR);
    for (int i = 0; i < shown; i++) draw_row(canvas, &viewer->document, first + i, LIST_TOP + i * ROW_HEIGHT);
}

static void draw_overlay(const app_canvas *canvas, const void *user)
{
    const app_viewer *viewer = user;
    const app_document *document = &viewer->document;
    if (viewer->panel == PANEL_LAYERS) draw_layer_list(canvas, viewer);
    if (viewer->panel == PANEL_KEYS) draw_note(canvas, viewer, KEY_HELP, true, PANEL_COLOR);
    if (viewer->show_hint) draw_note(canvas, viewer, "H: keys   L: layers", true, PANEL_COLOR);
    if (document->trouble)
        draw_note(canvas, viewer, document->trouble, false, document->stale ? ERROR_COLOR : WARNING_COLOR);
}

bool overlay_is_empty(const app_viewer *viewer)
{
    return viewer->panel == PANEL_NONE && !viewer->show_hint && !viewer->document.trouble;
}

void overlay_paint(const kilim_pixels *frame, const void *viewer)
{
    canvas_paint(frame, draw_overlay, viewer);
}
