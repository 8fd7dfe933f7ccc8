/* The palette's mode for animations, whose pane plays that of the chosen tile and lists its frames. */
#include "edit/panels/art.h"
#include "edit/panels/icons.h"
#include "edit/panels/palette_mode.h"
#include "edit/tools/tile_actions.h"

enum {
    PREVIEW_SIZE = 64,
    FRAME_SIZE = 30,
    LONGEST_FRAME = 600000
};

typedef struct animation_pane {
    app_ui *ui;
    GtkWidget *preview, *animate, *all;
    GtkBox *rows;
    bool is_updating;
} animation_pane;

/* Of the row that a widget is in; SIZE_MAX for the one that is about all frames. */
static size_t index_of(GtkWidget *in_row)
{
    return *(const size_t *)g_object_get_data(G_OBJECT(gtk_widget_get_parent(in_row)), "index");
}

static void draw_frame(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *user)
{
    app_ui *ui = user;
    const kilim_tile *tile = chosen_tile(&ui->editor);
    size_t index = index_of(GTK_WIDGET(area));
    if (tile && index < tile->frame_count)
        art_draw_tile(ui, cairo, kilim_tileset_find_tile(tile->tileset, tile->frames[index].tile_id),
                      (kilim_rect){0, 0, width, height});
}

static void draw_preview(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *user)
{
    app_ui *ui = user;
    double seconds = (double)g_get_monotonic_time() / G_USEC_PER_SEC;
    art_draw_tile(ui, cairo, kilim_tile_animate(chosen_tile(&ui->editor), seconds), (kilim_rect){0, 0, width, height});
}

static gboolean play(GtkWidget *preview, G_GNUC_UNUSED GdkFrameClock *clock, G_GNUC_UNUSED void *user)
{
    gtk_widget_queue_draw(preview);
    return G_SOURCE_CONTINUE;
}

/* The clock runs only while the pane shows. */
static void on_map(GtkWidget *preview, guint *ticker)
{
    *ticker = gtk_widget_add_tick_callback(preview, play, NULL, NULL);
}

static void on_unmap(GtkWidget *preview, const guint *ticker)
{
    gtk_widget_remove_tick_callback(preview, *ticker);
}

static void on_time(GtkSpinButton *field, const animation_pane *self)
{
    if (self->is_updating) return;
    if (self->ui->walk) ui_settle(self->ui);
    tile_time_frame(&self->ui->editor, index_of(GTK_WIDGET(field)), gtk_spin_button_get_value_as_int(field));
}

static void on_remove(GtkWidget *button, app_ui *ui)
{
    ui_settle(ui);
    tile_remove_frame(&ui->editor, index_of(button));
}

static void on_animate(app_ui *ui)
{
    ui_settle(ui);
    tile_animate_chosen(&ui->editor);
}

static GtkWidget *create_row(animation_pane *self, size_t index)
{
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    g_object_set_data_full(G_OBJECT(row), "index", g_memdup2(&index, sizeof index), g_free);
    GtkWidget *start = index == SIZE_MAX ? gtk_label_new("All") : gtk_drawing_area_new();
    if (index != SIZE_MAX) gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(start), draw_frame, self->ui, NULL);
    gtk_widget_set_size_request(start, FRAME_SIZE, FRAME_SIZE);
    GtkWidget *time = gtk_spin_button_new_with_range(0, LONGEST_FRAME, 10);
    g_object_set(time, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "width-chars", 4, "tooltip-text", "Milliseconds",
                 NULL);
    g_signal_connect(time, "value-changed", G_CALLBACK(on_time), self);
    GtkWidget *remove = icon_button(GTK_TYPE_BUTTON, "5,5 11,11;11,5 5,11",
                                    index == SIZE_MAX ? "Remove All Frames" : "Remove Frame", NULL);
    g_signal_connect(remove, "clicked", G_CALLBACK(on_remove), self->ui);
    gtk_box_append(row, start);
    gtk_box_append(row, time);
    gtk_box_append(row, remove);
    return GTK_WIDGET(row);
}

static GtkWidget *create_pane(app_ui *ui)
{
    animation_pane *self = g_new0(animation_pane, 1);
    self->ui = ui;
    self->preview =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_SIZE, "content-height", PREVIEW_SIZE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, ui, NULL);
    guint *ticker = g_new0(guint, 1);
    g_object_set_data_full(G_OBJECT(self->preview), "ticker", ticker, g_free);
    g_signal_connect(self->preview, "map", G_CALLBACK(on_map), ticker);
    g_signal_connect(self->preview, "unmap", G_CALLBACK(on_unmap), ticker);
    self->animate =
        text_button("Animate the Chosen Tiles", "They become the frames of the first one", G_CALLBACK(on_animate), ui);
    self->all = create_row(self, SIZE_MAX);
    self->rows = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));

    GtkGrid *pane = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 4, "css-classes",
                                 (const char *[]){"strip", NULL}, NULL);
    gtk_grid_attach(pane, self->preview, 0, 0, 1, 2);
    gtk_grid_attach(pane, self->animate, 1, 0, 1, 1);
    gtk_grid_attach(pane, self->all, 1, 1, 1, 1);
    gtk_grid_attach(pane,
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->rows, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "vexpand", TRUE, NULL),
                    0, 2, 2, 1);
    g_object_set_data_full(G_OBJECT(pane), "self", self, g_free);
    return GTK_WIDGET(pane);
}

static void show_time(GtkWidget *row, int milliseconds)
{
    GtkWidget *start = gtk_widget_get_first_child(row);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(gtk_widget_get_next_sibling(start)), milliseconds);
    gtk_widget_queue_draw(start);
}

static void refresh_pane(app_ui *ui, GtkWidget *pane, G_GNUC_UNUSED const kilim_tileset *shown)
{
    animation_pane *self = g_object_get_data(G_OBJECT(pane), "self");
    const kilim_tile *tile = chosen_tile(&ui->editor);
    size_t count = tile ? tile->frame_count : 0;
    self->is_updating = true;
    GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->rows));
    for (size_t i = 0; i < count; i++, row = gtk_widget_get_next_sibling(row)) {
        if (!row) gtk_box_append(self->rows, row = create_row(self, i));
        show_time(row, tile->frames[i].milliseconds);
    }
    for (GtkWidget *next; row; row = next) {
        next = gtk_widget_get_next_sibling(row);
        gtk_box_remove(self->rows, row);
    }
    show_time(self->all, count ? tile->frames[0].milliseconds : USUAL_FRAME_MILLISECONDS);
    self->is_updating = false;
    gtk_widget_set_sensitive(self->all, count > 0);
    gtk_widget_set_sensitive(self->animate, ui->editor.brush.area.width * ui->editor.brush.area.height > 1);
}

static void decorate(G_GNUC_UNUSED app_ui *ui, const app_palette_mode *mode, cairo_t *cairo, const kilim_tile *tile,
                     kilim_rect box)
{
    if (!tile->frame_count) return;
    cairo_move_to(cairo, box.x + box.width - 11, box.y + box.height - 13);
    cairo_rel_line_to(cairo, 8, 5);
    cairo_rel_line_to(cairo, -8, 5);
    cairo_close_path(cairo);
    art_set_color(cairo, mode->color, 1);
    cairo_fill_preserve(cairo);
    art_stroke(cairo, mode->color, 1.3);
}

const app_palette_mode MODE_ANIMATION = {
    .name = "Animation",
    .hint = "Drag over the frames and animate them; or choose a tile, and add frames with the right button.",
    .icon = "1.5,2.5 14.5,2.5 14.5,13.5 1.5,13.5 1.5,2.5;#6,4.8 11.3,8 6,11.2",
    .color = {255, 255, 255, 255},
    .click_secondary = tile_add_frame,
    .decorate = decorate,
    .create_pane = create_pane,
    .refresh_pane = refresh_pane,
};
