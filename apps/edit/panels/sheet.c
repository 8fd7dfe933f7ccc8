#include "edit/panels/sheet.h"

#include "edit/panels/art.h"
#include "edit/tools/geometry.h"

#include <math.h>

enum {
    GAP = 1,
    SMALLEST_TILE = 24,
    LARGEST_TILE = 64,
    THUMBNAIL = 88, /* the least width for scenery */
    DRAG_STEP = 4
};

/* Only what is in view is drawn, so it has scrollbars of its own and not a scrolled window. */
struct app_sheet {
    app_ui *ui;
    app_sheet_handlers handlers;
    GtkWidget *widget, *area, *bars[2];
    GtkAdjustment *scroll[2];
    const kilim_tileset *tileset;
    double zoom;
    kilim_coord first_slot; /* of a drag */
    app_sheet_touch touch;
};

typedef struct layout {
    int columns, rows, width, height; /* the last two of a slot, with its gap */
} layout;

/* The tiles of a sheet belong side by side, unless each is a picture far larger than a cell. */
static bool keeps_columns(const app_sheet *self)
{
    const kilim_tileset_info *info = kilim_tileset_get_info(self->tileset);
    const kilim_grid *grid = editor_grid(&self->ui->editor);
    bool is_scenery = info->tile_width > 1.5 * grid->tile_width && info->tile_height > 2 * grid->tile_height;
    return info->image && info->columns > 0 && !is_scenery;
}

static layout layout_of(const app_sheet *self)
{
    if (!self->tileset) return (layout){.columns = 1, .width = 1, .height = 1};
    const kilim_tileset_info *info = kilim_tileset_get_info(self->tileset);
    int room = MAX(gtk_widget_get_width(self->area), 1), count = (int)kilim_tileset_tile_count(self->tileset);
    double aspect = (double)MAX(info->tile_height, 1) / MAX(info->tile_width, 1);
    layout found = {.columns = info->columns};
    if (keeps_columns(self)) {
        bool is_tall = info->tile_height > 2 * editor_grid(&self->ui->editor)->tile_height;
        int least =
            is_tall ? CLAMP(info->tile_width, SMALLEST_TILE, LARGEST_TILE) : (int)(SMALLEST_TILE / fmin(aspect, 1));
        int fitting = MAX(room / info->columns - GAP, least);
        found.width = (int)(MIN(fitting, count == 1 ? 2 * LARGEST_TILE : LARGEST_TILE) * self->zoom);
    } else {
        int wanted =
            (int)(CLAMP(2 * info->tile_width, 2 * SMALLEST_TILE, count == 1 ? 2 * THUMBNAIL : THUMBNAIL) * self->zoom);
        found.columns = MAX(room / (wanted + GAP), 1);
        found.width = MAX(room / found.columns - GAP, wanted);
        aspect = info->image ? CLAMP(aspect, 0.5, 1.5) : 1;
    }
    found.height = CLAMP((int)(found.width * aspect), 4, 4 * found.width) + GAP;
    found.width += GAP;
    found.rows = (count + found.columns - 1) / found.columns;
    return found;
}

const kilim_tile *sheet_tile_in(const app_sheet *sheet, int column, int row)
{
    int columns = layout_of(sheet).columns;
    if (column < 0 || row < 0 || column >= columns) return NULL;
    return kilim_tileset_tile_at(sheet->tileset, (size_t)row * (size_t)columns + (size_t)column);
}

static kilim_point scroll_of(const app_sheet *self)
{
    return (kilim_point){round(gtk_adjustment_get_value(self->scroll[0])),
                         round(gtk_adjustment_get_value(self->scroll[1]))};
}

static kilim_coord slot_at(const app_sheet *self, const layout *slots, double x, double y)
{
    return (kilim_coord){(int)floor((x + scroll_of(self).x) / slots->width),
                         (int)floor((y + scroll_of(self).y) / slots->height)};
}

static kilim_rect box_of(const app_sheet *self, const layout *slots, kilim_coord slot)
{
    return (kilim_rect){(double)slot.x * slots->width - scroll_of(self).x,
                        (double)slot.y * slots->height - scroll_of(self).y, slots->width - GAP, slots->height - GAP};
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *user)
{
    const app_sheet *self = user;
    layout slots = layout_of(self);
    kilim_coord first = slot_at(self, &slots, 0, 0), last = slot_at(self, &slots, width, height);
    for (int y = first.y; self->tileset && y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            const kilim_tile *tile = sheet_tile_in(self, x, y);
            if (!tile) continue;
            kilim_rect box = box_of(self, &slots, (kilim_coord){x, y});
            cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
            cairo_set_source_rgba(cairo, 0.5, 0.5, 0.5, 0.25);
            cairo_fill(cairo);
            art_draw_tile(self->ui, cairo, tile, box);
            cairo_save(cairo);
            cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
            cairo_clip(cairo);
            self->handlers.decorate(self->ui, cairo, tile, box);
            cairo_restore(cairo);
        }
    }
}

static void fit_scrollbars(app_sheet *self)
{
    layout slots = layout_of(self);
    const double whole[] = {(double)slots.columns * slots.width - GAP, (double)slots.rows * slots.height - GAP};
    const double shown[] = {gtk_widget_get_width(self->area), gtk_widget_get_height(self->area)};
    for (int i = 0; i < 2; i++) {
        gtk_adjustment_configure(self->scroll[i], gtk_adjustment_get_value(self->scroll[i]), 0,
                                 fmax(whole[i], shown[i]), 40, shown[i], shown[i]);
        gtk_widget_set_opacity(self->bars[i], whole[i] > shown[i]);
    }
    gtk_widget_queue_draw(self->area);
}

static void touch_at(app_sheet *self, kilim_point point)
{
    layout slots = layout_of(self);
    kilim_coord slot = slot_at(self, &slots, point.x, point.y);
    app_sheet_touch *touch = &self->touch;
    if (touch->is_press) self->first_slot = slot;
    touch->tile = sheet_tile_in(self, slot.x, slot.y);
    touch->in_widget = point;
    if (touch->tile) touch->in_tile = art_point_in_tile(touch->tile, box_of(self, &slots, slot), point);
    touch->slots = area_within(area_between(self->first_slot, slot), (kilim_area){0, 0, slots.columns, slots.rows});
    self->handlers.touch(self->ui, touch);
    touch->is_press = false;
}

static void on_press(GtkGestureSingle *gesture, double x, double y, app_sheet *self)
{
    GdkModifierType keys = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    self->touch =
        (app_sheet_touch){.is_press = true,
                          .is_secondary = gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY,
                          .shift = keys & GDK_SHIFT_MASK,
                          .control = keys & GDK_CONTROL_MASK};
    touch_at(self, (kilim_point){x, y});
}

static void on_drag(GtkGestureDrag *gesture, double x, double y, app_sheet *self)
{
    kilim_point from = self->touch.in_widget, start;
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    kilim_point to = {start.x + x, start.y + y};
    int count = (int)ceil(distance_between(from, to) / DRAG_STEP);
    for (int i = 1; i <= count; i++)
        touch_at(self, (kilim_point){from.x + (to.x - from.x) * i / count, from.y + (to.y - from.y) * i / count});
}

void sheet_zoom_by(app_sheet *sheet, double steps)
{
    sheet->zoom = CLAMP(sheet->zoom * pow(1.25, steps), 0.25, 4);
    fit_scrollbars(sheet);
}

static gboolean on_scroll(GtkEventController *controller, double x, double y, app_sheet *self)
{
    GdkModifierType keys = gtk_event_controller_get_current_event_state(controller);
    const double steps[] = {keys & GDK_SHIFT_MASK ? y : x, keys & GDK_SHIFT_MASK ? 0 : y};
    if (keys & GDK_CONTROL_MASK) sheet_zoom_by(self, -y);
    for (int i = 0; i < 2 && !(keys & GDK_CONTROL_MASK); i++)
        gtk_adjustment_set_value(self->scroll[i], gtk_adjustment_get_value(self->scroll[i]) + 60 * steps[i]);
    return TRUE;
}

static gboolean on_tooltip(G_GNUC_UNUSED GtkWidget *area, int x, int y, G_GNUC_UNUSED gboolean by_key,
                           GtkTooltip *tooltip, const app_sheet *self)
{
    layout slots = layout_of(self);
    kilim_coord slot = slot_at(self, &slots, x, y);
    const kilim_tile *tile = sheet_tile_in(self, slot.x, slot.y);
    g_autofree char *text = tile ? g_strdup_printf("%u %s", tile->id, tile->class_name) : NULL;
    gtk_tooltip_set_text(tooltip, text);
    return tile != NULL;
}

app_sheet *sheet_create(app_ui *ui, app_sheet_handlers handlers)
{
    app_sheet *self = g_new0(app_sheet, 1);
    *self = (app_sheet){.ui = ui, .handlers = handlers, .widget = gtk_grid_new(), .zoom = 1};
    g_object_set_data_full(G_OBJECT(self->widget), "sheet", self, g_free);
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE, "has-tooltip", TRUE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(handlers.release), ui);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
    g_signal_connect(self->area, "query-tooltip", G_CALLBACK(on_tooltip), self);
    g_signal_connect_swapped(self->area, "resize", G_CALLBACK(fit_scrollbars), self);
    gtk_widget_add_controller(self->area, drag);
    gtk_widget_add_controller(self->area, scroll);
    gtk_grid_attach(GTK_GRID(self->widget), self->area, 0, 0, 1, 1);
    for (int i = 0; i < 2; i++) {
        self->scroll[i] = gtk_adjustment_new(0, 0, 0, 0, 0, 0);
        self->bars[i] = gtk_scrollbar_new(i ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, self->scroll[i]);
        g_signal_connect_object(self->scroll[i], "value-changed", G_CALLBACK(gtk_widget_queue_draw), self->area,
                                G_CONNECT_SWAPPED);
        gtk_grid_attach(GTK_GRID(self->widget), self->bars[i], i, 1 - i, 1, 1);
    }
    return self;
}

GtkWidget *sheet_widget(const app_sheet *sheet)
{
    return sheet->widget;
}

void sheet_show(app_sheet *sheet, const kilim_tileset *tileset)
{
    for (int i = 0; i < 2 && tileset != sheet->tileset; i++) gtk_adjustment_set_value(sheet->scroll[i], 0);
    sheet->tileset = tileset;
    fit_scrollbars(sheet);
}

void sheet_reveal(app_sheet *sheet, const kilim_tile *tile)
{
    layout slots = layout_of(sheet);
    int place = (int)(tile - kilim_tileset_tile_at(tile->tileset, 0)), x = place % slots.columns,
        y = place / slots.columns;
    gtk_adjustment_clamp_page(sheet->scroll[0], x * slots.width, (x + 1) * slots.width);
    gtk_adjustment_clamp_page(sheet->scroll[1], y * slots.height, (y + 1) * slots.height);
}
