#include "edit/panels/minimap.h"

#include "edit/panels/stage.h"
#include "edit/tools/geometry.h"
#include <math.h>

typedef struct app_minimap {
    GtkWidget *widget;
    app_viewport viewport;
    kilim_point corner; /* of the picture in the widget, in frame pixels */
    bool is_stale;      /* otherwise the picture is left as it is, so strokes and previews cost nothing here */
} app_minimap;

static void draw_map(app_ui *ui, int width, int height)
{
    app_minimap *minimap = ui->minimap;
    kilim_view *view = minimap->viewport.view;
    kilim_view_set_rotation(view, kilim_view_get_info(stage_view(ui))->rotation);
    kilim_rect bounds = bounds_to_show(view, ui->editor.document.map);
    double zoom = fmax(fmin(width / bounds.width, height / bounds.height), KILIM_ZOOM_MIN);
    int used_width = (int)CLAMP(bounds.width * zoom, 1, width),
        used_height = (int)CLAMP(bounds.height * zoom, 1, height);
    minimap->corner = (kilim_point){floor((width - used_width) / 2.0), floor((height - used_height) / 2.0)};
    kilim_view_resize(view, used_width, used_height);
    kilim_view_set_filter(view, zoom * editor_grid(&ui->editor)->tile_width >= 1 ? KILIM_FILTER_BILINEAR
                                                                                 : KILIM_FILTER_NEAREST);
    kilim_view_set_zoom(view, zoom);
    kilim_view_scroll_to(view, bounds.x, bounds.y);
    minimap->is_stale = !viewport_draw(&minimap->viewport, ui->editor.document.map, NULL);
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *user)
{
    app_ui *ui = user;
    app_minimap *minimap = ui->minimap;
    int scale = stage_scale(ui);
    if (minimap->is_stale) draw_map(ui, width * scale, height * scale);
    cairo_scale(cairo, 1.0 / scale, 1.0 / scale);
    cairo_translate(cairo, minimap->corner.x, minimap->corner.y);
    cairo_set_source_surface(cairo, minimap->viewport.surface, 0, 0);
    cairo_paint(cairo);

    const kilim_view_info *own = kilim_view_get_info(minimap->viewport.view),
                          *large = kilim_view_get_info(stage_view(ui));
    double ratio = own->zoom.x / large->zoom.x;
    double x = (large->scroll.x - own->scroll.x) * own->zoom.x, y = (large->scroll.y - own->scroll.y) * own->zoom.y;
    kilim_point from = {CLAMP(x, 0, own->width - 3), CLAMP(y, 0, own->height - 3)};
    kilim_point to = {CLAMP(x + large->width * ratio, from.x + 3, own->width),
                      CLAMP(y + large->height * ratio, from.y + 3, own->height)};
    cairo_rectangle(cairo, round(from.x) + 0.5, round(from.y) + 0.5, round(to.x - from.x) - 1,
                    round(to.y - from.y) - 1);
    cairo_set_source_rgba(cairo, 0, 0, 0, 0.5);
    cairo_set_line_width(cairo, 3);
    cairo_stroke_preserve(cairo);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
}

static void on_drag(GtkGestureDrag *gesture, G_GNUC_UNUSED double offset_x, G_GNUC_UNUSED double offset_y, app_ui *ui)
{
    const app_minimap *minimap = ui->minimap;
    double x, y, scale = stage_scale(ui);
    if (!gtk_gesture_get_point(GTK_GESTURE(gesture),
                               gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(gesture)), &x, &y))
        return;
    kilim_point point = from_frame(minimap->viewport.view, NULL,
                                   (kilim_point){x * scale - minimap->corner.x, y * scale - minimap->corner.y});
    kilim_view_center_on(stage_view(ui), point.x, point.y);
    stage_camera_moved(ui);
}

GtkWidget *minimap_create(app_ui *ui)
{
    app_minimap *minimap = ui->minimap = g_new0(app_minimap, 1);
    minimap->widget = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 130, "css-classes",
                                   (const char *[]){"minimap", NULL}, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(minimap->widget), draw, ui, NULL);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag), ui);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), ui);
    g_signal_connect_swapped(minimap->widget, "resize", G_CALLBACK(minimap_refresh), ui);
    gtk_widget_add_controller(minimap->widget, GTK_EVENT_CONTROLLER(drag));
    return minimap->widget;
}

void minimap_destroy(app_ui *ui)
{
    viewport_show(&ui->minimap->viewport, NULL, (kilim_view_desc){0});
    g_free(ui->minimap);
}

void minimap_show_map(app_ui *ui)
{
    viewport_show(&ui->minimap->viewport, ui->editor.document.map, (kilim_view_desc){.width = 1, .height = 1});
    minimap_refresh(ui);
}

void minimap_refresh(app_ui *ui)
{
    ui->minimap->is_stale = true;
    gtk_widget_queue_draw(ui->minimap->widget);
}
