#include "edit/panels/pickers.h"

#include "edit/document/objects.h"
#include "edit/document/plain_tiles.h"
#include "edit/panels/art.h"
#include "edit/panels/object_browser.h"

enum {
    TILE_COLUMNS = 5,
    TILE_WIDTH = 68,
    TILE_HEIGHT = 38
};

typedef struct picker {
    app_ui *ui;
    app_pick_handler *handler;
    void *user;
    GtkMenuButton *button;
    GtkWidget *face;
    kilim_cell tile;
} picker;

static picker *picker_of(GtkWidget *button)
{
    return g_object_get_data(G_OBJECT(button), "picker");
}

/* `fill` makes its popover anew each time that it opens. */
static picker *create_picker(picker model, GtkMenuButtonCreatePopupFunc fill)
{
    picker *self = g_memdup2(&model, sizeof model);
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->face, "always-show-arrow", TRUE, "focus-on-click",
                                FALSE, NULL);
    g_object_set_data_full(G_OBJECT(self->button), "picker", self, g_free);
    gtk_menu_button_set_create_popup_func(self->button, fill, self, NULL);
    return self;
}

static void choose(const picker *self, int64_t id)
{
    gtk_menu_button_popdown(self->button);
    self->handler(id, self->user);
}

static void on_none(const picker *self)
{
    choose(self, 0);
}

static GtkWidget *create_button(const char *label, GCallback handler, picker *self)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "hexpand", TRUE, NULL);
    g_signal_connect_swapped(button, "clicked", handler, self);
    return button;
}

/* GTK would scroll the panel to the focus, as if that were in the panel and not in the popover. */
static void hold_panel_still(GtkWidget *popover)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(popover, GTK_TYPE_VIEWPORT);
    if (viewport) gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(viewport), !gtk_widget_get_mapped(popover));
}

static void show_in_popover(const picker *self, GtkWidget *choice, GtkWidget *buttons)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    gtk_box_append(box, choice);
    gtk_box_append(box, buttons);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", box, NULL);
    g_signal_connect_after(popover, "map", G_CALLBACK(hold_panel_still), NULL);
    g_signal_connect_after(popover, "unmap", G_CALLBACK(hold_panel_still), NULL);
    gtk_menu_button_set_popover(self->button, popover);
}

static void on_object(const GPtrArray *objects, void *self)
{
    choose(self, kilim_object_get_info(objects->pdata[0])->id);
}

static void on_pick_on_map(const picker *self)
{
    gtk_menu_button_popdown(self->button);
    ui_settle(self->ui);
    g_set_weak_pointer(&self->ui->picking, GTK_WIDGET(self->button));
    editor_say(&self->ui->editor, "Click the object on the map. Escape leaves it as it is.");
}

static void offer_objects(G_GNUC_UNUSED GtkMenuButton *button, void *user)
{
    picker *self = user;
    GtkWidget *browser = object_browser_create(self->ui, true, on_object, self);
    GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_widget_set_size_request(browser, 280, 280);
    gtk_box_append(GTK_BOX(buttons), create_button("Pick on the Map", G_CALLBACK(on_pick_on_map), self));
    gtk_box_append(GTK_BOX(buttons), create_button("None", G_CALLBACK(on_none), self));
    show_in_popover(self, browser, buttons);
}

GtkWidget *object_picker_create(app_ui *ui, app_pick_handler *handler, void *user)
{
    GtkWidget *face =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    return GTK_WIDGET(create_picker((picker){ui, handler, user, .face = face}, offer_objects)->button);
}

void object_picker_show(GtkWidget *button, const int64_t *id)
{
    const picker *self = picker_of(button);
    const kilim_object *object =
        id && *id > 0 && *id <= INT_MAX ? kilim_map_find_object_by_id(self->ui->editor.document.map, (int)*id) : NULL;
    g_autofree char *title = object ? object_title(object) : g_strdup("Missing");
    g_autofree char *text = !id    ? g_strdup("(several)")
                            : !*id ? g_strdup("None")
                                   : g_strdup_printf("%s #%" G_GINT64_FORMAT, title, (gint64)*id);
    g_object_set(self->face, "label", text, "tooltip-text", text, NULL);
}

static GArray *tiles_in(void *sheet)
{
    return g_object_get_data(sheet, "tiles");
}

static void draw_sheet(GtkDrawingArea *sheet, cairo_t *cairo, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
                       void *user)
{
    const picker *self = user;
    const GArray *tiles = tiles_in(sheet);
    for (guint i = 0; i < tiles->len; i++) {
        guint row = i / TILE_COLUMNS;
        kilim_rect box = {i % TILE_COLUMNS * TILE_WIDTH, row * TILE_HEIGHT, TILE_WIDTH, TILE_HEIGHT};
        kilim_cell tile = g_array_index(tiles, kilim_cell, i);
        cairo_set_source_rgba(cairo, 0.3, 0.7, 1, tile == self->tile ? 0.6 : 0);
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
        cairo_fill(cairo);
        art_draw_tile(self->ui, cairo, kilim_map_find_tile(self->ui->editor.document.map, tile),
                      (kilim_rect){box.x + 2, box.y + 3, box.width - 4, box.height - 6});
    }
}

static void on_sheet_clicked(GtkEventController *click, G_GNUC_UNUSED int count, double x, double y, const picker *self)
{
    const GArray *tiles = tiles_in(gtk_event_controller_get_widget(click));
    int index = (int)(y / TILE_HEIGHT) * TILE_COLUMNS + MIN((int)(x / TILE_WIDTH), TILE_COLUMNS - 1);
    if (x >= 0 && y >= 0 && index < (int)tiles->len) choose(self, g_array_index(tiles, kilim_cell, index));
}

static void offer_tiles(G_GNUC_UNUSED GtkMenuButton *button, void *user)
{
    picker *self = user;
    GArray *tiles = plain_tiles(self->ui->editor.document.map);
    int rows = ((int)tiles->len + TILE_COLUMNS - 1) / TILE_COLUMNS;
    GtkWidget *sheet = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", TILE_COLUMNS * TILE_WIDTH, "content-height",
                                    rows * TILE_HEIGHT, NULL);
    g_object_set_data_full(G_OBJECT(sheet), "tiles", tiles, (GDestroyNotify)g_array_unref);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(sheet), draw_sheet, self, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect(click, "released", G_CALLBACK(on_sheet_clicked), self);
    gtk_widget_add_controller(sheet, GTK_EVENT_CONTROLLER(click));
    show_in_popover(self,
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", sheet, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "propagate-natural-height", TRUE, "max-content-height", 7 * TILE_HEIGHT, NULL),
                    create_button("None", G_CALLBACK(on_none), self));
}

static void draw_face(G_GNUC_UNUSED GtkDrawingArea *face, cairo_t *cairo, int width, int height, void *user)
{
    const picker *self = user;
    const kilim_tile *tile = kilim_map_find_tile(self->ui->editor.document.map, self->tile);
    art_draw_tile(self->ui, cairo, tile, (kilim_rect){0, 0, width, height});
    if (tile) return;
    cairo_set_source_rgb(cairo, 0.2, 0.45, 0.8);
    cairo_rectangle(cairo, width / 2.0 - 16, 4, 32, height - 8);
    cairo_fill(cairo);
}

GtkWidget *tile_picker_create(app_ui *ui, app_pick_handler *handler, void *user)
{
    GtkWidget *face =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 44, "content-height", 22, "hexpand", TRUE, NULL);
    picker *self = create_picker((picker){ui, handler, user, .face = face}, offer_tiles);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(face), draw_face, self, NULL);
    return GTK_WIDGET(self->button);
}

void tile_picker_show(GtkWidget *button, kilim_cell tile)
{
    picker_of(button)->tile = tile;
    gtk_widget_queue_draw(picker_of(button)->face);
}
