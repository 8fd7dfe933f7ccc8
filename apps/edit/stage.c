#include "edit/stage.h"

#include "common/shapes.h"
#include "edit/frame.h"
#include "edit/geometry.h"
#include "edit/minimap.h"
#include "edit/overlay.h"
#include "edit/tools.h"
#include <math.h>

enum {
    ANIMATION_MILLISECONDS = 80,
    MOST_THREADS = 4
};

static const double LEAST_ZOOM = 1.0 / 1024, MOST_ZOOM = 32;

/* The tool's preview is a real edit that is cancelled at once, so it looks just as the result will. */
static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cairo, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
                 void *user)
{
    app_editor *editor = user;
    app_viewport *viewport = &editor->stage->viewport;
    if (editor->shows_animations || editor->walk)
        kilim_view_set_time(viewport->view, (double)g_get_monotonic_time() / G_USEC_PER_SEC);
    bool is_preview = tool_begin_preview(editor);
    bool drawn = viewport_draw(viewport, editor->document.map, &editor->error);
    if (is_preview) kilim_history_cancel(editor->document.history, NULL);
    if (!drawn) return;

    cairo_scale(cairo, 1.0 / stage_scale(editor), 1.0 / stage_scale(editor));
    cairo_set_source_surface(cairo, viewport->surface, 0, 0);
    cairo_paint(cairo);
    if (!editor->walk) overlay_draw(editor, cairo);
}

static double zoom_of(const app_editor *editor)
{
    return kilim_view_get_info(stage_view(editor))->zoom.x / stage_scale(editor);
}

kilim_point stage_middle(const app_editor *editor)
{
    const kilim_view_info *info = kilim_view_get_info(stage_view(editor));
    return (kilim_point){info->width / 2.0, info->height / 2.0};
}

app_spot stage_spot_at(const app_editor *editor, kilim_point frame_point)
{
    kilim_point ground =
        from_frame(stage_view(editor), editor->layer, (kilim_point){frame_point.x + 0.5, frame_point.y + 0.5});
    kilim_coord cell =
        kilim_view_cell_at(stage_view(editor), editor->layer, (int)floor(frame_point.x), (int)floor(frame_point.y));
    return (app_spot){frame_point, ground, {CLAMP(cell.x, -(1 << 28), 1 << 28), CLAMP(cell.y, -(1 << 28), 1 << 28)}};
}

void stage_camera_moved(app_editor *editor)
{
    /* Averaging looks better when shrinking, but costs what all the cells in view do. */
    double cell_size = zoom_of(editor) * editor_grid(editor)->tile_width;
    kilim_view_set_filter(stage_view(editor), cell_size >= 4 ? KILIM_FILTER_SHARP : KILIM_FILTER_NEAREST);
    tool_move(editor, editor->pointer.at.frame);
    frame_show_zoom(editor, zoom_of(editor));
    minimap_camera_moved(editor);
    gtk_widget_queue_draw(editor->stage->widget);
}

void stage_zoom_to(app_editor *editor, double zoom)
{
    kilim_point about = editor->pointer.inside && !editor->walk ? editor->pointer.at.frame : stage_middle(editor);
    kilim_view_zoom_about(stage_view(editor), CLAMP(zoom, LEAST_ZOOM, MOST_ZOOM) / zoom_of(editor), about);
    stage_camera_moved(editor);
}

/* The rungs are 1, 1.5, 2, 3, 4, 6 and so on, both ways. */
static double rung(int index)
{
    return ldexp(index & 1 ? 1.5 : 1, index >> 1);
}

static int rung_at_or_below(double zoom)
{
    int index = 2 * ilogb(zoom * 1.001);
    return index + (rung(index + 1) <= zoom * 1.001);
}

void stage_zoom_by(app_editor *editor, double steps)
{
    double zoom = zoom_of(editor);
    int index = rung_at_or_below(zoom);
    if (steps < 0 && rung(index) < zoom * 0.999) index++;
    bool is_smooth = steps != round(steps); /* from a touchpad */
    stage_zoom_to(editor, is_smooth ? zoom * pow(G_SQRT2, steps) : rung(index + (int)steps));
}

static double zoom_to_fit(const app_editor *editor)
{
    kilim_rect bounds = bounds_to_show(editor->document.map);
    kilim_point middle = stage_middle(editor);
    return 1.9 * fmin(middle.x / bounds.width, middle.y / bounds.height) / stage_scale(editor);
}

static void show_middle_at(app_editor *editor, double zoom)
{
    kilim_rect bounds = bounds_to_show(editor->document.map);
    kilim_view_set_zoom(stage_view(editor), CLAMP(zoom, LEAST_ZOOM, MOST_ZOOM) * stage_scale(editor));
    kilim_view_center_on(stage_view(editor), bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
    stage_camera_moved(editor);
}

void stage_fit(app_editor *editor)
{
    show_middle_at(editor, zoom_to_fit(editor));
}

static void take_size(app_editor *editor)
{
    app_stage *stage = editor->stage;
    int width = gtk_widget_get_width(stage->widget), height = gtk_widget_get_height(stage->widget);
    if (!width || !height) return;
    kilim_view_resize(stage_view(editor), width * stage_scale(editor), height * stage_scale(editor));
    if (stage->must_fit) {
        /* Whole where its cells stay large enough to aim at. */
        double tile = editor_grid(editor)->tile_width, zoom = fmin(zoom_to_fit(editor), fmax(1, 32 / tile));
        show_middle_at(editor,
                       zoom < 1 && zoom * tile >= 8 ? zoom : rung(rung_at_or_below(zoom < 1 ? 32 / tile : zoom)));
    }
    stage->must_fit = false;
    minimap_camera_moved(editor);
}

static gboolean animate(void *user)
{
    app_editor *editor = user;
    if (editor->stage->animates && editor->shows_animations) gtk_widget_queue_draw(editor->stage->widget);
    return G_SOURCE_CONTINUE;
}

GtkWidget *stage_create(app_editor *editor)
{
    app_stage *stage = editor->stage = g_new0(app_stage, 1);
    stage->widget = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE,
                                 "width-request", 200, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(stage->widget), draw, editor, NULL);
    g_signal_connect_swapped(stage->widget, "resize", G_CALLBACK(take_size), editor);
    g_signal_connect_swapped(stage->widget, "notify::scale-factor", G_CALLBACK(take_size), editor);
    stage->clock = g_timeout_add(ANIMATION_MILLISECONDS, animate, editor);
    stage_connect_input(editor);
    return stage->widget;
}

void stage_destroy(app_editor *editor)
{
    g_source_remove(editor->stage->clock);
    viewport_show(&editor->stage->viewport, NULL, (kilim_view_desc){0});
    g_free(editor->stage);
}

void stage_show_map(app_editor *editor)
{
    int threads = MIN((int)g_get_num_processors(), MOST_THREADS);
    viewport_show(&editor->stage->viewport, editor->document.map,
                  (kilim_view_desc){.width = 1, .height = 1, .paint_shape = paint_shape, .threads = threads});
    editor->stage->must_fit = true;
    take_size(editor);
}

static bool has_animations(const kilim_map *map)
{
    for (size_t i = 0; i < kilim_map_tileset_count(map); i++) {
        const kilim_tileset *tileset = kilim_map_tileset_at(map, i);
        for (size_t k = 0; k < kilim_tileset_tile_count(tileset); k++)
            if (kilim_tileset_tile_at(tileset, k)->frame_count) return true;
    }
    return false;
}

void stage_refresh(app_editor *editor)
{
    editor->stage->animates = has_animations(editor->document.map);
    gtk_widget_queue_draw(editor->stage->widget);
}

void stage_take_focus(app_editor *editor)
{
    gtk_widget_grab_focus(editor->stage->widget);
}
