#include "edit/panels/stage.h"

#include "common/shapes.h"
#include "edit/panels/status.h"
#include "edit/tools/geometry.h"
#include "edit/tools/layer_actions.h"
#include "edit/tools/lights.h"
#include "edit/tools/overlay.h"
#include "edit/tools/tools.h"
#include <math.h>

enum {
    ANIMATION_MILLISECONDS = 80,
    MOST_THREADS = 4
};

static const double LEAST_ZOOM = 1.0 / 1024, MOST_ZOOM = 32;

static void paint_unless_light(void *user, const kilim_shape_paint *paint)
{
    if (!is_point_light(kilim_object_get_info(paint->object))) paint_shape(user, paint);
}

/* There may be more lights in view than a frame can hold. */
static bool draw_map(app_ui *ui)
{
    app_viewport *viewport = &ui->stage->viewport;
    kilim_view_show_lights(viewport->view, ui->editor.shows_lights);
    if (viewport_draw(viewport, ui->editor.document.map, &ui->editor.error)) return true;
    kilim_view_show_lights(viewport->view, false);
    return ui->editor.shows_lights && viewport_draw(viewport, ui->editor.document.map, &ui->editor.error);
}

/* The tool's preview is a real edit that is cancelled at once, so it looks just as the result will. */
static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cairo, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
                 void *user)
{
    app_ui *ui = user;
    app_viewport *viewport = &ui->stage->viewport;
    if (ui->shows_animations || ui->walk)
        kilim_view_set_time(viewport->view, (double)g_get_monotonic_time() / G_USEC_PER_SEC);
    bool is_preview = !ui->walk && !ui->dialog_count && tool_begin_preview(&ui->editor);
    GArray *dimmed = ui->walk ? NULL : layers_dim(&ui->editor);
    bool drawn = draw_map(ui);
    layers_restore(dimmed);
    if (is_preview) kilim_history_cancel(ui->editor.document.history, NULL);
    if (!drawn) return;

    cairo_scale(cairo, 1.0 / stage_scale(ui), 1.0 / stage_scale(ui));
    cairo_set_source_surface(cairo, viewport->surface, 0, 0);
    cairo_paint(cairo);
    if (!ui->walk) overlay_draw(&ui->editor, cairo);
}

static double zoom_of(const app_ui *ui)
{
    return kilim_view_get_info(stage_view(ui))->zoom.x / stage_scale(ui);
}

void stage_camera_moved(app_ui *ui)
{
    /* Averaging looks better when shrinking, but costs what all the cells in view do. */
    double cell_size = zoom_of(ui) * editor_grid(&ui->editor)->tile_width;
    kilim_view_set_filter(stage_view(ui), cell_size >= 4 ? KILIM_FILTER_SHARP : KILIM_FILTER_NEAREST);
    tool_move(&ui->editor, ui->editor.pointer.at.frame);
    status_show_pointer(ui);
    status_show_zoom(ui, zoom_of(ui));
    gtk_widget_queue_draw(ui->stage->overview);
    gtk_widget_queue_draw(ui->stage->widget);
}

void stage_zoom_to(app_ui *ui, double zoom)
{
    kilim_point about =
        ui->editor.pointer.inside && !ui->walk ? ui->editor.pointer.at.frame : editor_view_middle(&ui->editor);
    kilim_view_zoom_about(stage_view(ui), CLAMP(zoom, LEAST_ZOOM, MOST_ZOOM) / zoom_of(ui), about);
    stage_camera_moved(ui);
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

void stage_zoom_by(app_ui *ui, double steps)
{
    double zoom = zoom_of(ui);
    int index = rung_at_or_below(zoom);
    if (steps < 0 && rung(index) < zoom * 0.999) index++;
    bool is_smooth = steps != round(steps); /* from a touchpad */
    stage_zoom_to(ui, is_smooth ? zoom * pow(G_SQRT2, steps) : rung(index + (int)steps));
}

static double zoom_to_fit(const app_ui *ui)
{
    kilim_rect bounds = bounds_to_show(stage_view(ui), ui->editor.document.map);
    kilim_point middle = editor_view_middle(&ui->editor);
    return 1.9 * fmin(middle.x / bounds.width, middle.y / bounds.height) / stage_scale(ui);
}

static void show_middle_at(app_ui *ui, double zoom)
{
    kilim_rect bounds = bounds_to_show(stage_view(ui), ui->editor.document.map);
    kilim_view_set_zoom(stage_view(ui), CLAMP(zoom, LEAST_ZOOM, MOST_ZOOM) * stage_scale(ui));
    viewport_look_at(&ui->stage->viewport, bounds);
    stage_camera_moved(ui);
}

void stage_fit(app_ui *ui)
{
    show_middle_at(ui, zoom_to_fit(ui));
}

void stage_turn(app_ui *ui, int quarters)
{
    int degrees = (kilim_view_get_info(stage_view(ui))->rotation + 90 * quarters + 360) % 360;
    if (!kilim_view_set_rotation(stage_view(ui), degrees))
        editor_complain(&ui->editor, "Only an isometric map that does not wrap can be turned");
    stage_camera_moved(ui);
}

static void take_size(app_ui *ui)
{
    app_stage *stage = ui->stage;
    int width = gtk_widget_get_width(stage->widget), height = gtk_widget_get_height(stage->widget);
    ui->editor.scale = stage_scale(ui);
    if (!width || !height) return;
    kilim_view_resize(stage_view(ui), width * stage_scale(ui), height * stage_scale(ui));
    if (stage->must_fit) {
        /* Whole where its cells stay large enough to aim at. */
        double tile = editor_grid(&ui->editor)->tile_width, zoom = fmin(zoom_to_fit(ui), fmax(1, 32 / tile));
        show_middle_at(ui, zoom < 1 && zoom * tile >= 8 ? zoom : rung(rung_at_or_below(zoom < 1 ? 32 / tile : zoom)));
    }
    stage->must_fit = false;
    gtk_widget_queue_draw(ui->stage->overview);
}

static gboolean animate(void *user)
{
    app_ui *ui = user;
    if (ui->stage->animates && ui->shows_animations) gtk_widget_queue_draw(ui->stage->widget);
    return G_SOURCE_CONTINUE;
}

GtkWidget *stage_create(app_ui *ui, GtkWidget *overview)
{
    app_stage *stage = ui->stage = g_new0(app_stage, 1);
    stage->widget = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE,
                                 "width-request", 200, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(stage->widget), draw, ui, NULL);
    g_signal_connect_swapped(stage->widget, "resize", G_CALLBACK(take_size), ui);
    g_signal_connect_swapped(stage->widget, "notify::scale-factor", G_CALLBACK(take_size), ui);
    stage->clock = g_timeout_add(ANIMATION_MILLISECONDS, animate, ui);
    stage->overview = overview;
    return stage->widget;
}

void stage_destroy(app_ui *ui)
{
    g_source_remove(ui->stage->clock);
    viewport_show(&ui->stage->viewport, NULL, (kilim_view_desc){0});
    g_free(ui->stage);
}

void stage_show_map(app_ui *ui)
{
    int threads = MIN((int)g_get_num_processors(), MOST_THREADS);
    viewport_show(&ui->stage->viewport, ui->editor.document.map,
                  (kilim_view_desc){.width = 1, .height = 1, .paint_shape = paint_unless_light, .threads = threads});
    ui->editor.view = stage_view(ui);
    ui->stage->must_fit = true;
    take_size(ui);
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

void stage_refresh(app_ui *ui)
{
    ui->stage->animates = has_animations(ui->editor.document.map);
    gtk_widget_queue_draw(ui->stage->widget);
}
