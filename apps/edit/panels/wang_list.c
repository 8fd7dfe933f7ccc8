#include "edit/panels/wang_list.h"

#include "edit/panels/art.h"
#include "edit/tools/tools.h"

enum {
    SWATCH_SIZE = 26
};

typedef struct wang_list {
    app_ui *ui;
    bool paints;
    GtkListBox *rows;
    GArray *brushes; /* of kilim_wang_brush, one for each row */
    char *outline;   /* what the rows were made for */
} wang_list;

static const kilim_wang_brush *brush_of(const wang_list *self, GtkListBoxRow *row)
{
    return &g_array_index(self->brushes, kilim_wang_brush, gtk_list_box_row_get_index(row));
}

/* The tile that the set names for the colour, or else the one with most of it. */
static const kilim_tile *tile_for(const kilim_wang_brush *brush)
{
    int id = brush->set->colors[brush->color - 1].tile_id, most = id < 0 ? 0 : 8;
    for (size_t i = 0; i < brush->set->tile_count; i++) {
        int count = 0;
        for (int place = 0; place < 8; place++) count += brush->set->tiles[i].colors[place] == brush->color;
        if (count > most) id = (int)brush->set->tiles[i].tile_id;
        most = MAX(most, count);
    }
    return kilim_tileset_find_tile(brush->tileset, (uint32_t)id);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *user)
{
    const wang_list *self = user;
    const kilim_wang_brush *brush =
        brush_of(self, GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(GTK_WIDGET(area), GTK_TYPE_LIST_BOX_ROW)));
    if (!brush->color) return;
    art_draw_tile(self->ui, cairo, tile_for(brush), (kilim_rect){width - height, 0, height, height});
    cairo_rectangle(cairo, 0, 0, width - height - 2, height);
    art_set_color(cairo, brush->set->colors[brush->color - 1].color, 1);
    cairo_fill(cairo);
}

static const char *name_of(const kilim_wang_brush *brush)
{
    return brush->color ? brush->set->colors[brush->color - 1].name : "(erase)";
}

static GtkWidget *create_row(wang_list *self, const kilim_wang_brush *brush)
{
    GtkWidget *swatch =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE + 7, "content-height", SWATCH_SIZE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, self, NULL);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(box, swatch);
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", name_of(brush), "hexpand", TRUE, "xalign", 0.0,
                                     "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", brush->set->name, "sensitive", FALSE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL));
    return GTK_WIDGET(box);
}

static void on_activated(G_GNUC_UNUSED GtkListBox *rows, GtkListBoxRow *row, const wang_list *self)
{
    app_editor *editor = &self->ui->editor;
    ui_settle(self->ui);
    editor->wang = *brush_of(self, row);
    if (self->paints) tool_choose(editor, &TOOL_TERRAIN);
    editor_changed(editor);
}

static void destroy_list(void *user)
{
    wang_list *self = user;
    g_array_unref(self->brushes);
    g_free(self->outline);
    g_free(self);
}

GtkWidget *wang_list_create(app_ui *ui, bool paints)
{
    wang_list *self = g_new0(wang_list, 1);
    *self = (wang_list){ui, paints, GTK_LIST_BOX(gtk_list_box_new()),
                        g_array_new(FALSE, FALSE, sizeof(kilim_wang_brush)), NULL};
    gtk_list_box_set_placeholder(self->rows,
                                 g_object_new(GTK_TYPE_LABEL, "label",
                                              "A terrain, such as grass or water,\nchooses the tiles that join up.",
                                              "justify", GTK_JUSTIFY_CENTER, NULL));
    g_signal_connect(self->rows, "row-activated", G_CALLBACK(on_activated), self);
    GtkWidget *list = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->rows, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "vexpand", TRUE, NULL);
    g_object_set_data_full(G_OBJECT(list), "self", self, destroy_list);
    return list;
}

/* Returns their outline. */
static char *list_brushes(const wang_list *self, const kilim_tileset *only)
{
    const kilim_map *map = self->ui->editor.document.map;
    GString *outline = g_string_new(NULL);
    g_array_set_size(self->brushes, 0);
    for (size_t i = 0; i < kilim_map_tileset_count(map); i++) {
        kilim_wang_brush brush = {.tileset = kilim_map_tileset_at(map, i)};
        for (size_t k = 0;
             (!only || brush.tileset == only) && (brush.set = kilim_tileset_wang_set_at(brush.tileset, k)); k++) {
            for (size_t color = 1; color <= brush.set->color_count + self->paints; color++) {
                brush.color = (int)(color % (brush.set->color_count + 1)); /* erasing comes last */
                g_array_append_val(self->brushes, brush);
                g_string_append_printf(outline, "%s\n%s\n", brush.set->name, name_of(&brush));
            }
        }
    }
    return g_string_free(outline, FALSE);
}

void wang_list_refresh(GtkWidget *list, const kilim_tileset *only)
{
    wang_list *self = g_object_get_data(G_OBJECT(list), "self");
    g_autofree char *old = self->outline;
    self->outline = list_brushes(self, only);
    bool is_new = g_strcmp0(old, self->outline) != 0;
    for (GtkListBoxRow *row; is_new && (row = gtk_list_box_get_row_at_index(self->rows, 0));)
        gtk_list_box_remove(self->rows, GTK_WIDGET(row));

    const kilim_wang_brush *brushes = (void *)self->brushes->data;
    kilim_wang_brush *wang = &self->ui->editor.wang;
    guint chosen = 0;
    for (guint i = 0; i < self->brushes->len; i++) {
        if (is_new) gtk_list_box_append(self->rows, create_row(self, &brushes[i]));
        if (brushes[i].set == wang->set && brushes[i].color == wang->color) chosen = i;
        gtk_widget_queue_draw(
            gtk_widget_get_first_child(gtk_list_box_row_get_child(gtk_list_box_get_row_at_index(self->rows, (int)i))));
    }
    if (!self->brushes->len) return;
    gtk_list_box_select_row(self->rows, gtk_list_box_get_row_at_index(self->rows, (int)chosen));
    if (wang->set == brushes[chosen].set && wang->color == brushes[chosen].color) return;
    *wang = brushes[chosen];
    editor_changed(&self->ui->editor);
}
