#include "edit/panels/land_form.h"

#include "edit/panels/cover_fields.h"
#include "edit/panels/dialogs.h"
#include "edit/panels/stage.h"
#include "edit/tools/geometry.h"
#include "edit/tools/land_maker.h"

#include <math.h>

enum {
    PREVIEW_WIDTH = 480,
    PREVIEW_HEIGHT = 290,
    RELIEF_CELLS = 128, /* each way, in the picture of land that has no tiles */
    MOST_COVERED_CELLS = 1 << 20,
    MOST_PREVIEWED_CELLS = 1 << 14, /* with their terrains */
    LARGEST_SEED = 99999
};

typedef struct land_form {
    app_ui *ui;
    app_form form;
    const char *picture;
    GtkSpinButton *seed, *hill_width, *highest, *water_level;
    GtkWidget *shape, *covers, *preview, *problem;
    app_viewport viewport;
    guint pending; /* the idle source that brings the preview up to date */
} land_form;

static int64_t cell_count(const land_form *self)
{
    return (int64_t)editor_grid(&self->ui->editor)->width * editor_grid(&self->ui->editor)->height;
}

/* Leaves its step open, for the next call or the end of the dialog to take back. */
static bool apply(const land_form *self, bool is_final)
{
    app_editor *editor = &self->ui->editor;
    bool covers = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->covers));
    app_land_plan plan = {self->picture, .highest = gtk_spin_button_get_value_as_int(self->highest),
                          .water_level = gtk_spin_button_get_value_as_int(self->water_level),
                          .zones = covers && (is_final || cell_count(self) <= MOST_PREVIEWED_CELLS) ? ~0U : 0};
    if (!self->picture) {
        plan.seed = gtk_spin_button_get_value_as_int(self->seed);
        plan.shape = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->shape));
        plan.hill_width = gtk_spin_button_get_value_as_int(self->hill_width);
    }
    if (!kilim_history_cancel(editor->document.history, &editor->error)) return false;
    kilim_history_begin(editor->document.history, self->picture ? "Import Height Map" : "Generate Land");
    return make_land(editor, &plan);
}

static gboolean update_preview(void *user)
{
    land_form *self = user;
    self->pending = 0;
    bool made = apply(self, false);
    g_autofree char *problem = g_utf8_make_valid(made ? "" : self->ui->editor.error.message, -1);
    g_object_set(self->problem, "label", problem, "visible", !made, NULL);
    gtk_dialog_set_response_sensitive(GTK_DIALOG(self->form.window), GTK_RESPONSE_ACCEPT, made);
    gtk_widget_queue_draw(self->preview);
    editor_changed(&self->ui->editor);
    return G_SOURCE_REMOVE;
}

static void on_changed(land_form *self)
{
    if (!self->pending) self->pending = g_idle_add(update_preview, self);
}

/* Where the ground has no tiles to show it by: from green to brown by its height, lit from the left. */
static void draw_relief(const land_form *self, cairo_t *cairo)
{
    const kilim_map *map = self->ui->editor.document.map;
    const kilim_grid *grid = editor_grid(&self->ui->editor);
    int step = (MAX(grid->width, grid->height) + RELIEF_CELLS - 1) / RELIEF_CELLS;
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    for (int y = 0; y < grid->height; y += step) {
        for (int x = 0; x < grid->width; x += step) {
            int height = kilim_map_get_corner_height(map, x, y), next = kilim_map_get_corner_height(map, x + step, y);
            for (int i = 0; i < 4; i++) {
                kilim_coord corner = {MIN(x + step * (i == 1 || i == 2), grid->width),
                                      MIN(y + step * (i >= 2), grid->height)};
                kilim_point point = to_frame(self->viewport.view, NULL, point_in_cell(grid, corner, -0.5, -0.5));
                cairo_line_to(cairo, point.x, point.y);
            }
            double up = height / fmax(gtk_spin_button_get_value(self->highest), 1),
                   light = 1 + 0.2 * (next - height) / step;
            cairo_set_source_rgb(cairo, (0.3 + 0.45 * up) * light, (0.55 + 0.1 * up) * light,
                                 (0.25 + 0.25 * up) * light);
            if (kilim_map_get_land(map, x, y).under_water) cairo_set_source_rgb(cairo, 0.2, 0.45, 0.8);
            cairo_fill(cairo);
        }
    }
}

static void draw_preview(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *user)
{
    land_form *self = user;
    const kilim_map *map = self->ui->editor.document.map;
    kilim_view *view = self->viewport.view;
    kilim_rect bounds = bounds_to_show(view, map);
    double zoom = 0.96 * fmin(width / bounds.width, height / bounds.height);
    kilim_view_resize(view, width, height);
    kilim_view_set_zoom(view, zoom);
    kilim_view_set_filter(view, zoom * editor_grid(&self->ui->editor)->tile_width >= 1 ? KILIM_FILTER_BILINEAR
                                                                                       : KILIM_FILTER_NEAREST);
    viewport_look_at(&self->viewport, bounds);
    if (!viewport_draw(&self->viewport, map, NULL)) return;
    cairo_set_source_surface(cairo, self->viewport.surface, 0, 0);
    cairo_paint(cairo);
    if (!kilim_layer_get_used_cells(ground_layer(map)).width) draw_relief(self, cairo);
}

static GtkSpinButton *add_number(land_form *self, const char *label, int value, int low, int high)
{
    GtkSpinButton *field = form_add_number(&self->form, label, value, low, high);
    g_signal_connect_swapped(field, "value-changed", G_CALLBACK(on_changed), self);
    return field;
}

static GtkWidget *add_choice(land_form *self, const char *label, GtkWidget *field)
{
    g_signal_connect_swapped(field, "notify::selected", G_CALLBACK(on_changed), self);
    return form_add(&self->form, label, field);
}

/* Ground that has been painted keeps its tiles, unless the user says otherwise. */
static void add_cover(land_form *self)
{
    static const app_zone zones[] = {ZONE_PEAKS, ZONE_LAND, ZONE_SHORE, ZONE_SHALLOWS, ZONE_DEEPS};
    static const char *const labels[] = {"_Peaks", "_Land", "Sh_ore", "Sh_allows", "_Deeps"};
    self->covers = form_add(&self->form, "", gtk_check_button_new_with_mnemonic("Cover with _terrains"));
    bool can_cover = cell_count(self) <= MOST_COVERED_CELLS;
    for (size_t i = 0; i < G_N_ELEMENTS(zones); i++) {
        GtkWidget *field = cover_field_create(self->ui, zones[i]);
        can_cover &= cover_field_refresh(field);
        g_object_bind_property(self->covers, "active", add_choice(self, labels[i], field), "sensitive",
                               G_BINDING_SYNC_CREATE);
    }
    bool is_bare = !kilim_layer_get_used_cells(ground_layer(self->ui->editor.document.map)).width;
    g_object_set(
        self->covers, "sensitive", can_cover, "active", can_cover && is_bare, "tooltip-text",
        "Paints the first tile layer anew. It needs a tileset with terrains, and a map of up to a million cells.",
        NULL);
    g_signal_connect_swapped(self->covers, "toggled", G_CALLBACK(on_changed), self);
}

static void add_common_fields(land_form *self)
{
    const kilim_grid *grid = editor_grid(&self->ui->editor);
    int highest = CLAMP(MIN(grid->width, grid->height) / 3, 2, 16);
    self->highest = add_number(self, "_Highest level", highest, 1, KILIM_HEIGHT_MAX);
    self->water_level = add_number(self, "_Water level", (highest + 2) / 4, 0, KILIM_HEIGHT_MAX);
    add_cover(self);
    self->preview =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_WIDTH, "content-height", PREVIEW_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
    gtk_grid_attach(self->form.grid, self->preview, 2, 0, 1, self->form.rows);
    self->problem = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 60, "css-classes",
                                 (const char *[]){"complaint", NULL}, NULL);
    gtk_grid_attach(self->form.grid, self->problem, 0, self->form.rows++, 3, 1);
}

static void run(land_form *self)
{
    app_ui *ui = self->ui;
    kilim_history *history = ui->editor.document.history;
    viewport_show(&self->viewport, ui->editor.document.map, (kilim_view_desc){.width = 1, .height = 1});
    kilim_history_end(history);
    update_preview(self);
    stage_fit(ui);
    bool accepted = form_run(ui, &self->form);
    GtkSpinButton *numbers[] = {self->seed, self->hill_width, self->highest, self->water_level};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        if (numbers[i]) gtk_spin_button_update(numbers[i]);
    editor_end_step(&ui->editor, accepted ? apply(self, true) : kilim_history_cancel(history, &ui->editor.error));
    gtk_window_destroy(self->form.window);
    g_clear_handle_id(&self->pending, g_source_remove);
    viewport_show(&self->viewport, NULL, (kilim_view_desc){0});
}

void land_generate(app_ui *ui)
{
    static const char *const shapes[] = {"Hills", "Valley", "Island", NULL};
    const kilim_grid *grid = editor_grid(&ui->editor);
    land_form self = {ui, .form = form_create(ui, "Generate Land", "_Generate")};
    self.seed = add_number(&self, "_Seed", 1, 0, LARGEST_SEED);
    self.shape = add_choice(&self, "Shap_e", gtk_drop_down_new_from_strings(shapes));
    self.hill_width = add_number(&self, "Width of h_ills", CLAMP(MIN(grid->width, grid->height) / 2, 4, 32), 2, 1024);
    add_common_fields(&self);
    gtk_widget_grab_focus(GTK_WIDGET(self.seed));
    run(&self);
}

void land_import(app_ui *ui)
{
    g_autofree char *path = choose_file(ui, "Choose Height Map", &PICTURE_FILES);
    if (!path) return;
    land_form self = {ui, form_create(ui, "Import Height Map", "_Import"), .picture = path};
    add_common_fields(&self);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self.highest), "The height of white; black is 0");
    gtk_widget_grab_focus(GTK_WIDGET(self.highest));
    run(&self);
}
