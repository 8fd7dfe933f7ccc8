#include "edit/panels/palette.h"

#include "edit/panels/art.h"
#include "edit/panels/context_menu.h"
#include "edit/panels/icons.h"
#include "edit/panels/palette_mode.h"
#include "edit/tools/overlay.h"
#include "edit/tools/tile_actions.h"
#include "edit/tools/tools.h"

enum {
    PANE_HEIGHT = 250,
    LONGEST_NAME = 22
};

static const app_palette_mode MODE_CHOOSING = {
    .name = "Choose tiles",
    .icon = "#3,1.5 13,9 8.6,9.6 11,14.2 9,15.2 6.6,10.6 3,13.5",
};

static const app_palette_mode *const MODES[] = {
    [CHOOSING_TILES] = &MODE_CHOOSING,   [MARKING_SOLID] = &MODE_SOLID,           [MARKING_ONE_WAY] = &MODE_ONE_WAY,
    [MARKING_OPAQUE] = &MODE_OPAQUE,     [EDITING_SHAPES] = &MODE_SHAPES,         [EDITING_ANIMATION] = &MODE_ANIMATION,
    [EDITING_TERRAINS] = &MODE_TERRAINS, [EDITING_PROPERTIES] = &MODE_PROPERTIES,
};

typedef struct app_palette {
    GtkWidget *pages, *chooser, *missing, *panes;
    GtkLabel *hint, *missing_text;
    GtkWidget *mode_buttons[G_N_ELEMENTS(MODES)], *mode_panes[G_N_ELEMENTS(MODES)];
    app_sheet *sheet;
    char *outline; /* the names in the chooser */
    int mode;
    int mark;        /* the mode's, during a drag */
    bool is_in_step; /* of a drag that edits */
} app_palette;

const kilim_tileset *palette_tileset(const app_ui *ui)
{
    return kilim_map_tileset_at(ui->editor.document.map,
                                gtk_drop_down_get_selected(GTK_DROP_DOWN(ui->palette->chooser)));
}

static bool is_in_brush(const app_brush *brush, kilim_cell cell)
{
    for (int i = 0; i < MIN(brush->area.width * brush->area.height, 1024); i++)
        if ((brush->cells[i] & KILIM_CELL_GID) == cell) return true;
    return false;
}

static void decorate(app_ui *ui, cairo_t *cairo, const kilim_tile *tile, kilim_rect box)
{
    const app_palette_mode *mode = MODES[ui->palette->mode];
    if (!mode->edit && is_in_brush(&ui->editor.brush, kilim_map_cell_of(ui->editor.document.map, tile))) {
        cairo_rectangle(cairo, box.x + 1, box.y + 1, box.width - 2, box.height - 2);
        art_set_color(cairo, SELECTION_COLOR, 0.3);
        cairo_fill_preserve(cairo);
        art_set_color(cairo, SELECTION_COLOR, 1);
        cairo_stroke(cairo);
    }
    if (mode->decorate) mode->decorate(ui, mode, cairo, tile, box);
}

static bool is_on_ground(const app_ui *ui)
{
    const kilim_layer *layer = NULL;
    while ((layer = kilim_map_next_layer(ui->editor.document.map, layer)) && !layer_is(layer, KILIM_LAYER_TILES))
        continue;
    return layer == ui->editor.layer;
}

/* What is far larger than a cell, or a picture of its own, is scenery: as a tile it would make a hole in the ground.
 * On a tile layer above the ground it may well be meant as a tile. */
static const app_tool *tool_for(const app_ui *ui, const kilim_tile *tile)
{
    const app_tool *tool = ui->editor.tool;
    const kilim_grid *grid = editor_grid(&ui->editor);
    kilim_area size = tile->source;
    bool is_cell = size.width == grid->tile_width && size.height == grid->tile_height;
    bool is_picture = !kilim_tileset_get_info(tile->tileset)->image || kilim_tileset_tile_count(tile->tileset) == 1;
    bool is_large = size.width > grid->tile_width && size.height > 2 * grid->tile_height;
    bool wants_tiles = layer_is(ui->editor.layer, KILIM_LAYER_TILES) && !is_on_ground(ui) && tool->family == FOR_TILES;
    if (tool == &TOOL_SCATTER) return tool;
    if (!is_cell && !wants_tiles && (is_large || (is_picture && size.width != grid->tile_width) || tool == &TOOL_PLACE))
        return &TOOL_PLACE;
    return tool == &TOOL_FILL || tool == &TOOL_RECTANGLE ? tool : &TOOL_BRUSH;
}

static void choose_slots(app_ui *ui, kilim_area slots)
{
    const app_sheet *sheet = ui->palette->sheet;
    const kilim_tile *first = sheet_tile_in(sheet, slots.x, slots.y);
    if (!slots.width || !first) return;
    brush_set(&ui->editor.brush, (kilim_area){0, 0, slots.width, slots.height}, NULL);
    for (int i = 0; i < slots.width * slots.height; i++)
        ui->editor.brush.cells[i] = kilim_map_cell_of(
            ui->editor.document.map, sheet_tile_in(sheet, slots.x + i % slots.width, slots.y + i / slots.width));
    tool_choose(&ui->editor, tool_for(ui, first));
}

static void choose_also(app_ui *ui, const kilim_tile *tile)
{
    brush_toggle_tile(&ui->editor.brush, kilim_map_cell_of(ui->editor.document.map, tile));
    tool_choose(&ui->editor, tool_for(ui, tile));
}

static void press_secondary(app_ui *ui, const app_sheet_touch *touch)
{
    const app_palette_mode *mode = MODES[ui->palette->mode];
    if (mode->click_secondary) {
        if (touch->tile) mode->click_secondary(&ui->editor, touch->tile);
        return;
    }
    if (!is_in_brush(&ui->editor.brush, kilim_map_cell_of(ui->editor.document.map, touch->tile)))
        choose_slots(ui, touch->slots);
    context_menu_show(ui, ui->menus.of_palette, sheet_widget(ui->palette->sheet), touch->in_widget);
}

static void on_touch(app_ui *ui, const app_sheet_touch *touch)
{
    app_palette *palette = ui->palette;
    const app_palette_mode *mode = MODES[palette->mode];
    if (touch->is_press) ui_settle(ui);
    if (mode->edit) {
        if (touch->is_press)
            kilim_history_begin(ui->editor.document.history, mode->flag ? "Mark Tiles" : "Mark Terrain");
        palette->is_in_step = true;
        editor_check(&ui->editor, mode->edit(ui, mode, touch, &palette->mark));
        editor_changed(&ui->editor);
    } else if (touch->is_secondary) {
        if (touch->is_press) press_secondary(ui, touch);
    } else if (touch->control) {
        if (touch->is_press && touch->tile) choose_also(ui, touch->tile);
    } else {
        choose_slots(ui, touch->slots);
    }
}

static void on_release(app_ui *ui)
{
    if (ui->palette->is_in_step && !ui->walk) editor_end_step(&ui->editor, true);
    ui->palette->is_in_step = false;
}

static void on_tileset_chosen(app_ui *ui)
{
    sheet_show(ui->palette->sheet, palette_tileset(ui));
    editor_changed(&ui->editor);
}

void palette_set_mode(app_ui *ui, int mode)
{
    ui->palette->mode = mode;
    gtk_notebook_set_current_page(GTK_NOTEBOOK(gtk_widget_get_ancestor(ui->palette->pages, GTK_TYPE_NOTEBOOK)), 0);
    editor_changed(&ui->editor);
}

void palette_stop_editing(app_ui *ui)
{
    ui->palette->mode = CHOOSING_TILES;
    editor_changed(&ui->editor);
}

/* A second click goes back to choosing tiles. */
static void on_mode_clicked(const GtkWidget *button, app_ui *ui)
{
    int mode = 0;
    while (ui->palette->mode_buttons[mode] != button) mode++;
    ui_settle(ui);
    palette_set_mode(ui, mode == ui->palette->mode ? CHOOSING_TILES : mode);
}

bool palette_has_pane(const app_ui *ui)
{
    return palette_tileset(ui) && ui->palette->mode_panes[ui->palette->mode];
}

void palette_zoom_by(app_ui *ui, int steps)
{
    sheet_zoom_by(ui->palette->sheet, steps);
}

static GtkBox *create_strip(void)
{
    return g_object_new(GTK_TYPE_BOX, "spacing", 2, "css-classes", (const char *[]){"strip", NULL}, NULL);
}

static GtkWidget *create_header(app_ui *ui)
{
    app_palette *palette = ui->palette;
    palette->chooser = gtk_drop_down_new_from_strings((const char *[]){NULL});
    g_object_set(palette->chooser, "hexpand", TRUE, "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(palette->chooser, "notify::selected", G_CALLBACK(on_tileset_chosen), ui);
    GtkWidget *more =
        icon_button(GTK_TYPE_MENU_BUTTON, "#7,2 9,2 9,4 7,4;#7,7 9,7 9,9 7,9;#7,12 9,12 9,14 7,14", "Tileset", NULL);
    gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(more), ui->menus.of_tileset);
    GtkBox *header = create_strip();
    gtk_box_append(header, palette->chooser);
    gtk_box_append(header, icon_button(GTK_TYPE_BUTTON, ICON_ADD, "Add Tileset", "win.add-tileset"));
    gtk_box_append(header, more);
    return GTK_WIDGET(header);
}

static GtkWidget *create_modes(app_ui *ui)
{
    app_palette *palette = ui->palette;
    GtkBox *row = create_strip();
    gtk_box_set_homogeneous(row, TRUE);
    palette->panes = g_object_new(GTK_TYPE_STACK, "height-request", PANE_HEIGHT, "vexpand", FALSE, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(MODES); i++) {
        GtkWidget *button = palette->mode_buttons[i] =
            icon_button(GTK_TYPE_TOGGLE_BUTTON, MODES[i]->icon, MODES[i]->name, NULL);
        g_signal_connect(button, "clicked", G_CALLBACK(on_mode_clicked), ui);
        gtk_box_append(row, button);
        if (MODES[i]->create_pane)
            gtk_stack_add_child(GTK_STACK(palette->panes), palette->mode_panes[i] = MODES[i]->create_pane(ui));
    }
    return GTK_WIDGET(row);
}

static GtkLabel *create_note(void)
{
    return g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                        "max-width-chars", 20, "css-classes", (const char *[]){"strip", "status", NULL}, NULL);
}

static GtkWidget *create_missing_notice(app_palette *palette)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "css-classes", (const char *[]){"banner", NULL}, NULL);
    gtk_box_append(box, GTK_WIDGET(palette->missing_text = create_note()));
    gtk_box_append(box, g_object_new(GTK_TYPE_BUTTON, "label", "Relink…", "action-name", "win.relink-tileset", "valign",
                                     GTK_ALIGN_CENTER, NULL));
    return palette->missing = GTK_WIDGET(box);
}

/* The hint and the pane are below the tiles, which so stay where they are in every mode. */
static GtkWidget *create_tiles_page(app_ui *ui)
{
    app_palette *palette = ui->palette;
    palette->sheet = sheet_create(ui, (app_sheet_handlers){on_touch, on_release, decorate});
    GtkBox *page = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(page, create_header(ui));
    gtk_box_append(page, create_modes(ui));
    gtk_box_append(page, create_missing_notice(palette));
    gtk_box_append(page, sheet_widget(palette->sheet));
    gtk_box_append(page, GTK_WIDGET(palette->hint = create_note()));
    gtk_box_append(page, palette->panes);
    return GTK_WIDGET(page);
}

static GtkWidget *create_invitation(void)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, "valign",
                                  GTK_ALIGN_CENTER, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", "Tiles come from a picture,\nor from a tileset of Tiled's.",
                                "justify", GTK_JUSTIFY_CENTER, NULL));
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_BUTTON, "label", "Add Tileset…", "action-name",
                                              "win.add-tileset", "halign", GTK_ALIGN_CENTER, NULL));
    gtk_widget_add_css_class(gtk_widget_get_last_child(box), "suggested-action");
    return box;
}

GtkWidget *palette_create(app_ui *ui)
{
    app_palette *palette = ui->palette = g_new0(app_palette, 1);
    palette->pages = gtk_stack_new();
    gtk_stack_add_named(GTK_STACK(palette->pages), create_invitation(), "none");
    gtk_stack_add_named(GTK_STACK(palette->pages), create_tiles_page(ui), "tiles");
    return palette->pages;
}

void palette_destroy(app_ui *ui)
{
    g_free(ui->palette->outline);
    g_free(ui->palette);
}

static char *label_of(const kilim_tileset *tileset)
{
    const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
    g_autofree char *name =
        *info->name || !*info->path ? g_utf8_make_valid(info->name, -1) : g_filename_display_basename(info->path);
    g_autofree char *cut = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), LONGEST_NAME));
    return g_strconcat(kilim_tileset_find_missing_file(tileset) ? "⚠ " : "", cut, NULL);
}

static void list_tilesets(app_ui *ui)
{
    app_palette *palette = ui->palette;
    GtkDropDown *chooser = GTK_DROP_DOWN(palette->chooser);
    guint count = (guint)kilim_map_tileset_count(ui->editor.document.map), chosen = gtk_drop_down_get_selected(chooser);
    g_autoptr(GPtrArray) list = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < count; i++) g_ptr_array_add(list, label_of(kilim_map_tileset_at(ui->editor.document.map, i)));
    g_ptr_array_add(list, NULL);
    char **labels = (char **)list->pdata;
    g_autofree char *old = palette->outline, *joined = g_strjoinv("\n", labels);
    palette->outline = g_strdup_printf("%u %s", count, joined);
    if (g_strcmp0(old, palette->outline) == 0) return;

    GListModel *names = gtk_drop_down_get_model(chooser);
    gtk_string_list_splice(GTK_STRING_LIST(names), 0, g_list_model_get_n_items(names), (const char *const *)labels);
    if (count) gtk_drop_down_set_selected(chooser, chosen == GTK_INVALID_LIST_POSITION ? 0 : MIN(chosen, count - 1));
    gtk_stack_set_visible_child_name(GTK_STACK(palette->pages), count ? "tiles" : "none");
}

static void reveal(app_ui *ui, const kilim_tile *tile)
{
    if (!tile) return;
    guint index = 0;
    while (kilim_map_tileset_at(ui->editor.document.map, index) != tile->tileset) index++;
    gtk_drop_down_set_selected(GTK_DROP_DOWN(ui->palette->chooser), index);
    sheet_reveal(ui->palette->sheet, tile);
}

static void show_missing_file(const app_palette *palette, const kilim_tileset *tileset)
{
    const char *path = kilim_tileset_find_missing_file(tileset);
    gtk_widget_set_visible(palette->missing, path != NULL);
    if (!path) return;
    g_autofree char *name = g_filename_display_basename(path), *whole = g_filename_display_name(path),
                    *text = g_strdup_printf("“%s” cannot be read.", name);
    gtk_label_set_text(palette->missing_text, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(palette->missing_text), whole);
}

static void show_mode(app_ui *ui)
{
    const app_palette *palette = ui->palette;
    const app_palette_mode *mode = MODES[palette->mode];
    for (size_t i = 0; i < G_N_ELEMENTS(MODES); i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(palette->mode_buttons[i]), MODES[i] == mode);
    g_autofree char *hint = mode->hint ? g_markup_printf_escaped("<b>%s.</b> %s", mode->name, mode->hint) : NULL;
    if (hint && !g_str_equal(hint, gtk_label_get_label(palette->hint))) gtk_label_set_markup(palette->hint, hint);
    gtk_widget_set_visible(GTK_WIDGET(palette->hint), hint != NULL);
    gtk_widget_set_visible(palette->panes, palette_has_pane(ui));
    if (!palette_has_pane(ui)) return;
    mode->refresh_pane(ui, palette->mode_panes[palette->mode], palette_tileset(ui));
    gtk_stack_set_visible_child(GTK_STACK(palette->panes), palette->mode_panes[palette->mode]);
}

void palette_refresh(app_ui *ui)
{
    list_tilesets(ui);
    sheet_show(ui->palette->sheet, palette_tileset(ui));
    if (ui->editor.reveals_brush) reveal(ui, chosen_tile(&ui->editor));
    ui->editor.reveals_brush = false;
    show_missing_file(ui->palette, palette_tileset(ui));
    show_mode(ui);
}

void palette_start_with(app_ui *ui, const kilim_tileset *tileset)
{
    const kilim_tile *tile = kilim_tileset_tile_at(tileset, 0);
    if (!tile) return;
    brush_set(&ui->editor.brush, (kilim_area){0, 0, 1, 1},
              &(kilim_cell){kilim_map_cell_of(ui->editor.document.map, tile)});
    tool_choose(&ui->editor, tool_for(ui, tile));
    editor_reveal_brush(&ui->editor);
}
