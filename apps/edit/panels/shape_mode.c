/* The palette's mode for collision shapes, whose pane shows the chosen tile large, to draw on. */
#include "edit/panels/art.h"
#include "edit/panels/icons.h"
#include "edit/panels/palette_mode.h"
#include "edit/tools/geometry.h"
#include "edit/tools/tile_actions.h"

#include <math.h>

enum {
    MARGIN = 14,
    REACH = 7 /* within which the pointer catches a corner or an edge, in the window's units */
};

static const kilim_color SHAPE_COLOR = {80, 230, 255, 255}, DRAFT_COLOR = {255, 255, 255, 255};

typedef enum activity {
    CLICKING, /* corners, or nothing yet */
    PRESSED,
    BOXING,
    MOVING_CORNER
} activity;

typedef struct shape_pane {
    app_ui *ui;
    GtkWidget *area, *clear;
    const kilim_tile *tile;
    uint64_t state; /* of the history, that the draft goes with */
    activity doing;
    GArray *draft; /* the corners so far, in the tile's pixels */
    size_t edited; /* the shape that the draft is to replace, or SIZE_MAX */
    guint corner;  /* that is being moved */
    kilim_point start, pointer;
} shape_pane;

static void trace(cairo_t *cairo, const GArray *points)
{
    cairo_new_sub_path(cairo);
    for (guint i = 0; i < points->len; i++)
        cairo_line_to(cairo, g_array_index(points, kilim_point, i).x, g_array_index(points, kilim_point, i).y);
}

void draw_tile_shapes(cairo_t *cairo, const kilim_tile *tile, double scale, size_t left_out)
{
    for (size_t i = 0; i < kilim_layer_object_count(tile->collision); i++) {
        if (i == left_out) continue;
        g_autoptr(GArray) points = tile_shape_points(tile, i);
        trace(cairo, points);
        if (kilim_object_get_info(kilim_layer_object_at(tile->collision, i))->shape != KILIM_SHAPE_POLYLINE) {
            cairo_close_path(cairo);
            art_set_color(cairo, SHAPE_COLOR, 0.3);
            cairo_fill_preserve(cairo);
        }
        art_stroke(cairo, SHAPE_COLOR, 1.3 / scale);
    }
}

static void draw_corners(cairo_t *cairo, const GArray *points, double scale)
{
    for (guint i = 0; i < points->len; i++) {
        kilim_point point = g_array_index(points, kilim_point, i);
        cairo_rectangle(cairo, point.x - 2 / scale, point.y - 2 / scale, 4 / scale, 4 / scale);
    }
    art_stroke(cairo, DRAFT_COLOR, 2 / scale);
}

static kilim_rect tile_box(const shape_pane *self)
{
    return (kilim_rect){MARGIN, MARGIN, MAX(gtk_widget_get_width(self->area) - 2 * MARGIN, 1),
                        MAX(gtk_widget_get_height(self->area) - 2 * MARGIN, 1)};
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cairo, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
                 void *user)
{
    const shape_pane *self = user;
    const kilim_tile *tile = self->tile;
    if (!tile) return;
    cairo_save(cairo);
    art_enter_tile(cairo, tile, tile_box(self));
    cairo_rectangle(cairo, 0, 0, tile->source.width, tile->source.height);
    cairo_set_source_rgba(cairo, 0.5, 0.5, 0.5, 0.25);
    cairo_fill(cairo);
    cairo_restore(cairo);
    art_draw_tile(self->ui, cairo, tile, tile_box(self));

    double scale = art_enter_tile(cairo, tile, tile_box(self));
    draw_tile_shapes(cairo, tile, scale, self->edited);
    for (size_t i = 0; !self->draft->len && i < kilim_layer_object_count(tile->collision); i++) {
        g_autoptr(GArray) points = tile_shape_points(tile, i);
        if (tile_shape_is_plain(tile, i)) draw_corners(cairo, points, scale);
    }
    if (!self->draft->len) return;
    trace(cairo, self->draft);
    if (self->doing >= BOXING)
        cairo_close_path(cairo);
    else
        cairo_line_to(cairo, self->pointer.x, self->pointer.y);
    art_stroke(cairo, DRAFT_COLOR, 1.3 / scale);
    draw_corners(cairo, self->draft, scale);
}

static kilim_point in_tile(const shape_pane *self, double x, double y)
{
    return art_point_in_tile(self->tile, tile_box(self), (kilim_point){x, y});
}

/* In the tile's pixels. */
static double reach_of(const shape_pane *self)
{
    return in_tile(self, REACH, 0).x - in_tile(self, 0, 0).x;
}

/* To a whole pixel within the tile, and from nearby to its edge or its middle. */
static double snap(double value, int side, double reach)
{
    for (int halves = 0; halves <= 2; halves++)
        if (fabs(value - side * halves / 2.0) < fmin(reach, side / 16.0)) return round(side * halves / 2.0);
    return CLAMP(round(value), 0, side);
}

static void aim(shape_pane *self, double x, double y)
{
    kilim_point point = in_tile(self, x, y);
    self->pointer = (kilim_point){snap(point.x, self->tile->source.width, reach_of(self)),
                                  snap(point.y, self->tile->source.height, reach_of(self))};
}

static void drop_draft(shape_pane *self)
{
    g_array_set_size(self->draft, 0);
    self->edited = SIZE_MAX;
    self->doing = CLICKING;
    gtk_widget_queue_draw(self->area);
}

static void keep_draft(shape_pane *self)
{
    if (self->draft->len > 2)
        tile_replace_shape(&self->ui->editor, self->edited, (void *)self->draft->data, self->draft->len);
    drop_draft(self);
}

static bool grab_corner(shape_pane *self, kilim_point point)
{
    for (size_t i = kilim_layer_object_count(self->tile->collision); i-- > 0;) {
        g_autoptr(GArray) points = tile_shape_points(self->tile, i);
        for (guint k = 0; tile_shape_is_plain(self->tile, i) && k < points->len; k++) {
            if (distance_between(g_array_index(points, kilim_point, k), point) > reach_of(self)) continue;
            g_array_append_vals(self->draft, points->data, points->len);
            self->edited = i;
            self->corner = k;
            return true;
        }
    }
    return false;
}

static void on_press(GtkGestureSingle *gesture, double x, double y, shape_pane *self)
{
    ui_settle(self->ui);
    if (!self->tile) return;
    aim(self, x, y);
    self->start = self->pointer;
    if (gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_PRIMARY) {
        self->doing = PRESSED;
        return;
    }
    size_t shape = self->draft->len ? SIZE_MAX : tile_shape_at(self->tile, in_tile(self, x, y), reach_of(self));
    if (shape != SIZE_MAX) tile_replace_shape(&self->ui->editor, shape, NULL, 0);
    drop_draft(self);
}

static void on_drag(GtkGestureDrag *gesture, double x, double y, shape_pane *self)
{
    kilim_point from;
    if (!self->tile || !gtk_gesture_drag_get_start_point(gesture, &from.x, &from.y)) return;
    aim(self, from.x + x, from.y + y);
    if (self->doing == PRESSED && !self->draft->len && hypot(x, y) > 3)
        self->doing = grab_corner(self, in_tile(self, from.x, from.y)) ? MOVING_CORNER : BOXING;
    if (self->doing == MOVING_CORNER) g_array_index(self->draft, kilim_point, self->corner) = self->pointer;
    if (self->doing == BOXING) {
        kilim_rect box = rect_between(self->start, self->pointer);
        const kilim_point corners[] = {{box.x, box.y},
                                       {box.x + box.width, box.y},
                                       {box.x + box.width, box.y + box.height},
                                       {box.x, box.y + box.height}};
        g_array_append_vals(g_array_set_size(self->draft, 0), corners, box.width > 0 && box.height > 0 ? 4 : 0);
    }
    gtk_widget_queue_draw(self->area);
}

static bool is_at_corner(const shape_pane *self, guint index)
{
    return index < self->draft->len &&
           distance_between(g_array_index(self->draft, kilim_point, index), self->pointer) < fmax(reach_of(self), 0.5);
}

/* A click on the first corner or the last closes the polygon. */
static void on_release(shape_pane *self)
{
    if (self->doing == CLICKING) return;
    if (self->doing != PRESSED || is_at_corner(self, 0) || is_at_corner(self, self->draft->len - 1))
        keep_draft(self);
    else
        g_array_append_val(self->draft, self->pointer);
    self->doing = CLICKING;
    gtk_widget_queue_draw(self->area);
}

static void on_motion(shape_pane *self, double x, double y)
{
    if (!self->tile || !self->draft->len || self->doing != CLICKING) return;
    aim(self, x, y);
    gtk_widget_queue_draw(self->area);
}

static void on_clear(app_ui *ui)
{
    ui_settle(ui);
    tile_clear_shapes(&ui->editor);
}

static void destroy_pane(void *user)
{
    g_array_unref(((shape_pane *)user)->draft);
    g_free(user);
}

static GtkWidget *create_pane(app_ui *ui)
{
    shape_pane *self = g_new0(shape_pane, 1);
    *self = (shape_pane){.ui = ui, .draft = g_array_new(FALSE, FALSE, sizeof(kilim_point)), .edited = SIZE_MAX};
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, NULL);
    gtk_widget_set_cursor_from_name(self->area, "crosshair");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new()),
                       *motion = gtk_event_controller_motion_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    gtk_widget_add_controller(self->area, drag);
    gtk_widget_add_controller(self->area, motion);

    self->clear = text_button("Remove All Shapes", NULL, G_CALLBACK(on_clear), ui);
    GtkBox *pane = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                                (const char *[]){"strip", NULL}, NULL);
    gtk_box_append(pane, self->area);
    gtk_box_append(pane, self->clear);
    g_object_set_data_full(G_OBJECT(pane), "self", self, destroy_pane);
    return GTK_WIDGET(pane);
}

static void refresh_pane(app_ui *ui, GtkWidget *pane, G_GNUC_UNUSED const kilim_tileset *shown)
{
    shape_pane *self = g_object_get_data(G_OBJECT(pane), "self");
    const kilim_tile *tile = chosen_tile(&ui->editor);
    uint64_t state = kilim_history_get_state(ui->editor.document.history);
    if (tile != self->tile || state != self->state) drop_draft(self);
    self->tile = tile;
    self->state = state;
    gtk_widget_set_sensitive(self->clear, tile && kilim_layer_object_count(tile->collision));
    gtk_widget_queue_draw(self->area);
}

static void decorate(G_GNUC_UNUSED app_ui *ui, G_GNUC_UNUSED const app_palette_mode *mode, cairo_t *cairo,
                     const kilim_tile *tile, kilim_rect box)
{
    draw_tile_shapes(cairo, tile, art_enter_tile(cairo, tile, box), SIZE_MAX);
}

const app_palette_mode MODE_SHAPES = {
    .name = "Collision shapes",
    .hint = "Choose a tile. Below, drag a box or click a polygon's corners; the right button removes.",
    .icon = "2,13.5 14,13.5 14,3 2,13.5;#0.5,12 3.5,12 3.5,15 0.5,15;#12.5,12 15.5,12 15.5,15 12.5,15;#12.5,1.5 "
            "15.5,1.5 15.5,4.5 12.5,4.5",
    .decorate = decorate,
    .create_pane = create_pane,
    .refresh_pane = refresh_pane,
};
