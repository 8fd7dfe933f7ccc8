#include "edit/panels/wang_list.h"

#include "edit/panels/art.h"
#include "edit/tools/tools.h"

enum {
    SWATCH_SIZE = 26
};

typedef struct app_wang_list {
    GtkListBox *rows;
    GArray *brushes; /* of kilim_wang_brush, one for each row */
} app_wang_list;

static const kilim_wang_brush *brush_of(const app_ui *ui, GtkListBoxRow *row)
{
    return &g_array_index(ui->wang_list->brushes, kilim_wang_brush, gtk_list_box_row_get_index(row));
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

static void draw_swatch(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *ui)
{
    const kilim_wang_brush *brush =
        brush_of(ui, GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(GTK_WIDGET(area), GTK_TYPE_LIST_BOX_ROW)));
    if (brush->color) art_draw_tile(ui, cairo, tile_for(brush), (kilim_rect){0, 0, width, height});
}

static GtkWidget *create_row(app_ui *ui, const kilim_wang_brush *brush)
{
    GtkWidget *swatch =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height", SWATCH_SIZE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, ui, NULL);
    const char *name = brush->color ? brush->set->colors[brush->color - 1].name : "(erase)";
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(box, swatch);
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", name, "hexpand", TRUE, "xalign", 0.0, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", brush->set->name, "sensitive", FALSE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL));
    return GTK_WIDGET(box);
}

static void on_activated(G_GNUC_UNUSED GtkListBox *rows, GtkListBoxRow *row, app_ui *ui)
{
    ui_settle(ui);
    ui->editor.wang = *brush_of(ui, row);
    tool_choose(&ui->editor, &TOOL_TERRAIN);
}

GtkWidget *wang_list_create(app_ui *ui)
{
    app_wang_list *list = ui->wang_list = g_new0(app_wang_list, 1);
    list->brushes = g_array_new(FALSE, FALSE, sizeof(kilim_wang_brush));
    list->rows = GTK_LIST_BOX(gtk_list_box_new());
    gtk_list_box_set_placeholder(list->rows,
                                 g_object_new(GTK_TYPE_LABEL, "label",
                                              "Terrains come from the Wang sets\nof tilesets made in Tiled.", "justify",
                                              GTK_JUSTIFY_CENTER, NULL));
    g_signal_connect(list->rows, "row-activated", G_CALLBACK(on_activated), ui);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list->rows, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
}

void wang_list_destroy(app_ui *ui)
{
    g_array_unref(ui->wang_list->brushes);
    g_free(ui->wang_list);
}

static GArray *all_brushes(const kilim_map *map)
{
    GArray *brushes = g_array_new(FALSE, FALSE, sizeof(kilim_wang_brush));
    for (size_t i = 0; i < kilim_map_tileset_count(map); i++) {
        kilim_wang_brush brush = {.tileset = kilim_map_tileset_at(map, i)};
        for (size_t k = 0; (brush.set = kilim_tileset_wang_set_at(brush.tileset, k)); k++) {
            for (size_t color = 1; color <= brush.set->color_count + 1; color++) {
                brush.color = (int)(color % (brush.set->color_count + 1)); /* erasing comes last */
                g_array_append_val(brushes, brush);
            }
        }
    }
    return brushes;
}

static bool are_alike(const kilim_wang_brush *a, const kilim_wang_brush *b)
{
    return a->set == b->set && a->color == b->color;
}

void wang_list_refresh(app_ui *ui)
{
    app_wang_list *list = ui->wang_list;
    g_autoptr(GArray) old = list->brushes;
    list->brushes = all_brushes(ui->editor.document.map);
    const kilim_wang_brush *brushes = (void *)list->brushes->data;
    guint same = 0;
    while (same < MIN(old->len, list->brushes->len) &&
           are_alike(&brushes[same], &g_array_index(old, kilim_wang_brush, same)))
        same++;
    for (guint i = old->len; i-- > same;)
        gtk_list_box_remove(list->rows, GTK_WIDGET(gtk_list_box_get_row_at_index(list->rows, (int)i)));
    for (guint i = same; i < list->brushes->len; i++) gtk_list_box_append(list->rows, create_row(ui, &brushes[i]));

    if (!ui->editor.wang.set && list->brushes->len) ui->editor.wang = brushes[0];
    for (guint i = 0; i < list->brushes->len; i++)
        if (are_alike(&brushes[i], &ui->editor.wang))
            gtk_list_box_select_row(list->rows, gtk_list_box_get_row_at_index(list->rows, (int)i));
}
