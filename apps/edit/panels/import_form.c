#include "edit/panels/import_form.h"

#include "edit/panels/art.h"
#include "edit/panels/dialogs.h"

#include <math.h>

enum {
    PREVIEW_WIDTH = 560,
    PREVIEW_HEIGHT = 340,
    LARGEST_ZOOM = 8,
    LARGEST_GAP = 4096
};

typedef struct import_form {
    app_ui *ui;
    app_form form;
    const kilim_image *image;
    GtkWidget *preview, *summary, *whole;
    GtkSpinButton *numbers[4]; /* width, height, margin and spacing */
    GtkAdjustment *scroll[2];
    double zoom;
} import_form;

/* As far as it has been typed. */
static int typed_in(GtkSpinButton *field, int least)
{
    gint64 number = g_ascii_strtoll(gtk_editable_get_text(GTK_EDITABLE(field)), NULL, 10);
    return (int)CLAMP(number, least, (gint64)gtk_adjustment_get_upper(gtk_spin_button_get_adjustment(field)));
}

static kilim_tileset_desc desc_of(const import_form *self)
{
    const kilim_image_info *image = kilim_image_get_info(self->image);
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(self->whole)))
        return (kilim_tileset_desc){
            .tile_width = image->width, .tile_height = image->height, .object_alignment = KILIM_ALIGN_BOTTOM};
    return (kilim_tileset_desc){.tile_width = typed_in(self->numbers[0], 1),
                                .tile_height = typed_in(self->numbers[1], 1),
                                .margin = typed_in(self->numbers[2], 0),
                                .spacing = typed_in(self->numbers[3], 0)};
}

/* How tiles fit along one side of the picture. */
typedef struct cutting {
    int count, start, size, pitch;
    int left_over; /* beyond a margin at the far end */
} cutting;

static cutting cut(int side, int size, const kilim_tileset_desc *desc)
{
    int pitch = size + desc->spacing, count = MAX(side - desc->margin + desc->spacing, 0) / pitch;
    return (cutting){count, desc->margin, size, pitch, MAX(side - 2 * desc->margin - count * pitch, 0)};
}

/* Shades what lies between the tiles along x, and outlines them. `length` is the picture's, across that. */
static void draw_cuts(cairo_t *cairo, cutting along, int side, int length, double zoom)
{
    for (int i = 0, from = 0; i <= along.count; i++) {
        int to = i < along.count ? along.start + i * along.pitch : side;
        cairo_rectangle(cairo, from, 0, to - from, length);
        cairo_set_source_rgba(cairo, 0.1, 0, 0.15, 0.7);
        cairo_fill(cairo);
        if (i) cairo_rectangle(cairo, from - 1 / zoom, 0, 1 / zoom, length);
        if (i < along.count) cairo_rectangle(cairo, to, 0, 1 / zoom, length);
        cairo_set_source_rgb(cairo, 1, 0.3, 0.85);
        cairo_fill(cairo);
        from = to + along.size;
    }
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *user)
{
    const import_form *self = user;
    const kilim_image_info *image = kilim_image_get_info(self->image);
    kilim_tileset_desc desc = desc_of(self);
    cairo_translate(
        cairo, round(fmax(width - image->width * self->zoom, 0) / 2 - gtk_adjustment_get_value(self->scroll[0])),
        round(fmax(height - image->height * self->zoom, 0) / 2 - gtk_adjustment_get_value(self->scroll[1])));
    cairo_scale(cairo, self->zoom, self->zoom);
    cairo_rectangle(cairo, 0, 0, image->width, image->height);
    cairo_set_source_rgba(cairo, 0.5, 0.5, 0.5, 0.25);
    cairo_fill(cairo);
    cairo_set_source_surface(cairo, art_surface(self->ui, self->image), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    draw_cuts(cairo, cut(image->width, desc.tile_width, &desc), image->width, image->height, self->zoom);
    cairo_transform(cairo, &(cairo_matrix_t){.xy = 1, .yx = 1});
    draw_cuts(cairo, cut(image->height, desc.tile_height, &desc), image->height, image->width, self->zoom);
}

static void on_changed(const import_form *self)
{
    const kilim_image_info *image = kilim_image_get_info(self->image);
    kilim_tileset_desc desc = desc_of(self);
    cutting across = cut(image->width, desc.tile_width, &desc), down = cut(image->height, desc.tile_height, &desc);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%d × %d pixels make %d × %d tiles", image->width, image->height, across.count, down.count);
    if (across.left_over || down.left_over)
        g_string_append_printf(text, ", and leave %d at the right and %d at the bottom", across.left_over,
                               down.left_over);
    gtk_label_set_text(GTK_LABEL(self->summary), text->str);
    gtk_dialog_set_response_sensitive(GTK_DIALOG(self->form.window), GTK_RESPONSE_ACCEPT, across.count && down.count);
    gtk_widget_queue_draw(self->preview);
}

static gboolean on_scroll(const import_form *self, double x, double y)
{
    for (int i = 0; i < 2; i++)
        gtk_adjustment_set_value(self->scroll[i], gtk_adjustment_get_value(self->scroll[i]) + 60 * (i ? y : x));
    return TRUE;
}

/* It is never shrunk, since the grid has to be right to the pixel; a large picture scrolls. */
static GtkWidget *create_preview(import_form *self)
{
    const kilim_image_info *image = kilim_image_get_info(self->image);
    self->zoom = CLAMP(MIN(PREVIEW_WIDTH / image->width, PREVIEW_HEIGHT / image->height), 1, LARGEST_ZOOM);
    self->preview =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_WIDTH, "content-height", PREVIEW_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw, self, NULL);
    GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(self->preview, wheel);
    GtkGrid *grid = GTK_GRID(gtk_grid_new());
    gtk_grid_attach(grid, self->preview, 0, 0, 1, 1);
    for (int i = 0; i < 2; i++) {
        double whole = (i ? image->height : image->width) * self->zoom, shown = i ? PREVIEW_HEIGHT : PREVIEW_WIDTH;
        self->scroll[i] = gtk_adjustment_new(0, 0, fmax(whole, shown), 40, shown, shown);
        GtkWidget *bar = gtk_scrollbar_new(i ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, self->scroll[i]);
        g_signal_connect_object(self->scroll[i], "value-changed", G_CALLBACK(gtk_widget_queue_draw), self->preview,
                                G_CONNECT_SWAPPED);
        gtk_widget_set_visible(bar, whole > shown);
        gtk_grid_attach(grid, bar, i, 1 - i, 1, 1);
    }
    return GTK_WIDGET(grid);
}

/* A picture that the map's cells do not divide is most likely scenery, unless the map has no tiles yet. */
static bool looks_like_scenery(const app_ui *ui, const kilim_image_info *image)
{
    const kilim_grid *grid = editor_grid(&ui->editor);
    bool is_divided = image->width % grid->tile_width == 0 && image->height % grid->tile_height == 0;
    return !is_divided && kilim_map_tileset_count(ui->editor.document.map);
}

bool ask_how_to_cut(app_ui *ui, kilim_tileset_desc *desc)
{
    const kilim_grid *grid = editor_grid(&ui->editor);
    const kilim_image_info *image = kilim_image_get_info(desc->image);
    import_form self = {ui, form_create(ui, "Cut into Tiles", "_Add"), .image = desc->image};
    app_form *form = &self.form;
    self.numbers[0] = form_add_number(form, "Tile _width", grid->tile_width, 1, image->width);
    self.numbers[1] = form_add_number(form, "Tile _height", grid->tile_height, 1, image->height);
    self.numbers[2] = form_add_number(form, "_Margin", 0, 0, LARGEST_GAP);
    self.numbers[3] = form_add_number(form, "_Spacing", 0, 0, LARGEST_GAP);
    self.whole = gtk_check_button_new_with_mnemonic("_One piece, for scenery");
    self.summary = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    gtk_grid_attach(form->grid, self.whole, 0, form->rows++, 2, 1);
    gtk_grid_attach(form->grid, g_object_new(GTK_TYPE_BOX, "vexpand", TRUE, NULL), 0, form->rows++, 2, 1);
    gtk_grid_attach(form->grid, create_preview(&self), 2, 0, 1, form->rows);
    gtk_grid_attach(form->grid, self.summary, 2, form->rows, 1, 1);
    for (int i = 0; i < 4; i++) {
        g_object_bind_property(self.whole, "active", self.numbers[i], "sensitive", G_BINDING_INVERT_BOOLEAN);
        g_signal_connect_swapped(self.numbers[i], "changed", G_CALLBACK(on_changed), &self);
    }
    g_signal_connect_swapped(self.whole, "toggled", G_CALLBACK(on_changed), &self);
    bool is_whole = looks_like_scenery(ui, image);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self.whole), is_whole);
    on_changed(&self);
    gtk_widget_grab_focus(is_whole ? gtk_dialog_get_widget_for_response(GTK_DIALOG(form->window), GTK_RESPONSE_ACCEPT)
                                   : GTK_WIDGET(self.numbers[0]));

    bool accepted = form_run(ui, form);
    kilim_tileset_desc chosen = desc_of(&self);
    chosen.image = desc->image;
    chosen.name = desc->name;
    *desc = chosen;
    for (int i = 0; i < 4; i++) g_signal_handlers_disconnect_by_data(self.numbers[i], &self);
    gtk_window_destroy(form->window);
    return accepted;
}
