/* The palette's mode in which terrains are made, and painted onto the corners and sides of tiles. */
#include "edit/panels/art.h"
#include "edit/panels/dialogs.h"
#include "edit/panels/icons.h"
#include "edit/panels/palette_mode.h"
#include "edit/panels/wang_list.h"
#include "edit/tools/terrain_sets.h"

#include <math.h>

/* For new terrains, in turn. They have to stand out on art, and not to look like it. */
static const kilim_color NEW_COLORS[] = {{255, 70, 200, 255}, {60, 220, 255, 255},  {255, 220, 50, 255},
                                         {255, 110, 50, 255}, {150, 120, 255, 255}, {120, 255, 140, 255}};

/* In the order of kilim_wang_type. */
static const char *const NEW_SETS[] = {"A new set, by corners: for areas",
                                       "A new set, by sides: for paths and platforms",
                                       "A new set, by both: for blobs of 47 tiles"};

typedef struct terrain_pane {
    app_ui *ui;
    const kilim_tileset *tileset;
    GtkWidget *list, *change, *remove;
} terrain_pane;

static bool is_chosen_in(const app_editor *editor, const kilim_tileset *tileset)
{
    return editor->wang.set && editor->wang.tileset == tileset && editor->wang.color;
}

/* A drag that starts on the terrain clears it. */
static bool edit(app_ui *ui, G_GNUC_UNUSED const app_palette_mode *mode, const app_sheet_touch *touch, int *color)
{
    app_editor *editor = &ui->editor;
    if (touch->is_press) *color = touch->is_secondary ? 0 : editor->wang.color;
    if (!touch->tile) return true;
    if (!is_chosen_in(editor, touch->tile->tileset)) {
        editor_complain(editor, "Add a terrain first, below the tiles");
        return true;
    }
    cairo_matrix_t to_square = terrain_square(editor_grid(editor), touch->tile);
    kilim_point point = touch->in_tile;
    cairo_matrix_invert(&to_square);
    cairo_matrix_transform_point(&to_square, &point.x, &point.y);
    /* A drag from side to side passes the middle, where every place is about as near. */
    if (!touch->is_press && !touch->control && fmax(fabs(point.x), fabs(point.y)) < 0.2) return true;
    int place = nearest_wang_place(editor->wang.set->type, point);
    const uint8_t *colors = terrain_colors_of(editor->wang.set, touch->tile->id);
    if (touch->is_press && !touch->control && colors && colors[place] == *color) *color = 0;
    return terrain_mark(editor, touch->tile->id, touch->control ? KILIM_WANG_WHOLE_CELL : 1U << place, *color);
}

/* The part of the square that is nearest to a place. */
static void trace_place(cairo_t *cairo, kilim_wang_type type, int place)
{
    kilim_point at = WANG_PLACES[place], before = WANG_PLACES[(place + 7) % 8], after = WANG_PLACES[(place + 1) % 8];
    if (type == KILIM_WANG_EDGE) {
        cairo_move_to(cairo, 0, 0);
        cairo_line_to(cairo, before.x, before.y);
        cairo_line_to(cairo, after.x, after.y);
        cairo_close_path(cairo);
        return;
    }
    double side = type == KILIM_WANG_CORNER ? 0.5 : 1.0 / 3;
    cairo_rectangle(cairo, at.x * (1 - side) - side / 2, at.y * (1 - side) - side / 2, side, side);
}

static void decorate(app_ui *ui, G_GNUC_UNUSED const app_palette_mode *mode, cairo_t *cairo, const kilim_tile *tile,
                     kilim_rect box)
{
    const kilim_wang_brush *wang = &ui->editor.wang;
    const uint8_t *colors = wang->tileset == tile->tileset ? terrain_colors_of(wang->set, tile->id) : NULL;
    cairo_matrix_t square = terrain_square(editor_grid(&ui->editor), tile);
    for (int place = 0; colors && place < 8; place++) {
        if (!colors[place] || colors[place] > wang->set->color_count) continue;
        cairo_save(cairo);
        art_enter_tile(cairo, tile, box);
        cairo_transform(cairo, &square);
        trace_place(cairo, wang->set->type, place);
        cairo_restore(cairo);
        kilim_color color = wang->set->colors[colors[place] - 1].color;
        art_set_color(cairo, color, colors[place] == wang->color ? 0.42 : 0.3);
        cairo_fill_preserve(cairo);
        art_set_color(cairo, color, 1);
        cairo_set_line_width(cairo, 1);
        if (colors[place] == wang->color) cairo_stroke(cairo);
        cairo_new_path(cairo);
    }
}

typedef struct terrain_form {
    app_form form;
    GtkEditable *name;
    GtkColorChooser *color;
} terrain_form;

static terrain_form create_form(app_ui *ui, const char *title, const char *accept, const char *name, kilim_color color)
{
    terrain_form self = {.form = form_create(ui, title, accept)};
    GdkRGBA rgba = {(float)color.r / 255, (float)color.g / 255, (float)color.b / 255, 1};
    self.name = GTK_EDITABLE(form_add(&self.form, "_Name", g_object_new(GTK_TYPE_ENTRY, "text", name, NULL)));
    self.color = GTK_COLOR_CHOOSER(form_add(&self.form, "_Marked in", gtk_color_button_new_with_rgba(&rgba)));
    gtk_widget_grab_focus(GTK_WIDGET(self.name));
    return self;
}

static kilim_color color_in(const terrain_form *self)
{
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba(self->color, &rgba);
    return (kilim_color){(uint8_t)(rgba.red * 255 + 0.5F), (uint8_t)(rgba.green * 255 + 0.5F),
                         (uint8_t)(rgba.blue * 255 + 0.5F), 255};
}

static void on_add(const terrain_pane *self)
{
    app_editor *editor = &self->ui->editor;
    const kilim_tileset *tileset = self->tileset;
    ui_settle(self->ui);
    GtkStringList *sets = gtk_string_list_new(NULL);
    size_t count = kilim_tileset_wang_set_count(tileset), terrains = 0;
    for (size_t i = 0; i < count; i++) {
        g_autofree char *label =
            g_strdup_printf("“%.40s”, to meet its terrains", kilim_tileset_wang_set_at(tileset, i)->name);
        gtk_string_list_take(sets, g_utf8_make_valid(label, -1));
        terrains += kilim_tileset_wang_set_at(tileset, i)->color_count;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(NEW_SETS); i++) gtk_string_list_append(sets, NEW_SETS[i]);

    g_autofree char *name = g_strdup_printf("Terrain %zu", terrains + 1);
    terrain_form form =
        create_form(self->ui, "Add Terrain", "_Add", name, NEW_COLORS[terrains % G_N_ELEMENTS(NEW_COLORS)]);
    GtkDropDown *set = GTK_DROP_DOWN(form_add(&form.form, "_Set", gtk_drop_down_new(G_LIST_MODEL(sets), NULL)));
    if (is_chosen_in(editor, tileset)) gtk_drop_down_set_selected(set, (guint)editor->wang_index);
    if (form_run(self->ui, &form.form)) {
        size_t chosen = gtk_drop_down_get_selected(set);
        terrain_add(editor, tileset, chosen, (kilim_wang_type)(MAX(chosen, count) - count),
                    gtk_editable_get_text(form.name), color_in(&form));
    }
    gtk_window_destroy(form.form.window);
}

static void on_change(app_ui *ui)
{
    ui_settle(ui);
    const kilim_wang_color *old = &ui->editor.wang.set->colors[ui->editor.wang.color - 1];
    terrain_form form = create_form(ui, "Change Terrain", "C_hange", old->name, old->color);
    if (form_run(ui, &form.form)) terrain_change(&ui->editor, gtk_editable_get_text(form.name), color_in(&form));
    gtk_window_destroy(form.form.window);
}

static void on_remove(app_ui *ui)
{
    ui_settle(ui);
    terrain_remove(&ui->editor);
}

static GtkWidget *create_pane(app_ui *ui)
{
    terrain_pane *self = g_new0(terrain_pane, 1);
    *self = (terrain_pane){ui, .list = wang_list_create(ui, false),
                           .change = text_button("Change…", "Its name and colour", G_CALLBACK(on_change), ui),
                           .remove = text_button("Remove", "The tiles lose its marks", G_CALLBACK(on_remove), ui)};
    GtkBox *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 4, "css-classes", (const char *[]){"strip", NULL}, NULL);
    gtk_box_append(buttons, text_button("Add Terrain…", NULL, G_CALLBACK(on_add), self));
    gtk_box_append(buttons, self->change);
    gtk_box_append(buttons, self->remove);
    GtkBox *pane = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(pane, GTK_WIDGET(buttons));
    gtk_box_append(pane, self->list);
    g_object_set_data_full(G_OBJECT(pane), "self", self, g_free);
    return GTK_WIDGET(pane);
}

static void refresh_pane(app_ui *ui, GtkWidget *pane, const kilim_tileset *shown)
{
    terrain_pane *self = g_object_get_data(G_OBJECT(pane), "self");
    self->tileset = shown;
    wang_list_refresh(self->list, shown);
    gtk_widget_set_sensitive(self->change, is_chosen_in(&ui->editor, shown));
    gtk_widget_set_sensitive(self->remove, is_chosen_in(&ui->editor, shown));
}

const app_palette_mode MODE_TERRAINS = {
    .name = "Terrains",
    .hint = "Add one below, and paint the corners or sides of tiles that show it. Ctrl paints whole tiles.",
    .icon = "2,2 14,2 14,14 2,14 2,2;#2,2 8,2 8,8 2,8;#8,8 14,8 14,14 8,14",
    .edit = edit,
    .decorate = decorate,
    .create_pane = create_pane,
    .refresh_pane = refresh_pane,
};
