#include "edit/panels/map_forms.h"

#include "edit/panels/dialogs.h"
#include "edit/tools/layer_actions.h"

enum {
    LARGEST_SIDE = 16384, /* of a map that a save writes cell by cell */
    LARGEST_TILE = 4096
};

const kilim_map_desc FIRST_MAP = {.grid = {.width = 30, .height = 20, .tile_width = 32, .tile_height = 32}};

static const struct {
    const char *name;
    kilim_grid grid;
    bool side_on;
} KINDS[] = {
    {"Orthogonal, from above", {KILIM_ORTHOGONAL, .tile_width = 32, .tile_height = 32}, false},
    {"Orthogonal, from the side", {KILIM_ORTHOGONAL, .tile_width = 32, .tile_height = 32}, true},
    {"Isometric, with hills", {KILIM_ISOMETRIC, .tile_width = 64, .tile_height = 32}, false},
    {"Staggered isometric", {KILIM_STAGGERED, .tile_width = 64, .tile_height = 32}, false},
    {"Hexagonal, pointed tops", {KILIM_HEXAGONAL, .tile_width = 64, .tile_height = 56, .hex_side = 28}, false},
    {"Hexagonal, flat tops",
     {KILIM_HEXAGONAL, .tile_width = 64, .tile_height = 56, .stagger_x = true, .hex_side = 32},
     false},
    {"Oblique", {KILIM_OBLIQUE, .tile_width = 32, .tile_height = 32, .skew_x = 16}, false},
};

typedef struct new_map_fields {
    GtkDropDown *kind;
    GtkSpinButton *width, *height, *tile_width, *tile_height, *hex_side, *skew_x, *skew_y;
    GtkCheckButton *infinite;
} new_map_fields;

static void show_row(GtkSpinButton *field, bool visible, int value)
{
    gtk_spin_button_set_value(field, value);
    gtk_widget_set_visible(GTK_WIDGET(field), visible);
    gtk_widget_set_visible(gtk_widget_get_prev_sibling(GTK_WIDGET(field)), visible);
}

static void on_kind_chosen(const new_map_fields *fields)
{
    const kilim_grid *grid = &KINDS[gtk_drop_down_get_selected(fields->kind)].grid;
    show_row(fields->tile_width, true, grid->tile_width);
    show_row(fields->tile_height, true, grid->tile_height);
    show_row(fields->hex_side, grid->orientation == KILIM_HEXAGONAL, grid->hex_side);
    show_row(fields->skew_x, grid->orientation == KILIM_OBLIQUE, grid->skew_x);
    show_row(fields->skew_y, grid->orientation == KILIM_OBLIQUE, grid->skew_y);
}

bool ask_for_new_map(app_ui *ui, kilim_map_desc *desc, bool *side_on)
{
    const char *names[G_N_ELEMENTS(KINDS) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) names[i] = KINDS[i].name;
    app_form form = form_create(ui, "New Map", "C_reate");
    new_map_fields fields = {.kind = GTK_DROP_DOWN(form_add(&form, "_Kind", gtk_drop_down_new_from_strings(names)))};
    fields.width = form_add_number(&form, "_Width in cells", FIRST_MAP.grid.width, 1, LARGEST_SIDE);
    fields.height = form_add_number(&form, "_Height in cells", FIRST_MAP.grid.height, 1, LARGEST_SIDE);
    fields.infinite = GTK_CHECK_BUTTON(form_add(&form, "", gtk_check_button_new_with_mnemonic("_Infinite")));
    fields.tile_width = form_add_number(&form, "_Tile width", 0, 2, LARGEST_TILE);
    fields.tile_height = form_add_number(&form, "Tile h_eight", 0, 2, LARGEST_TILE);
    fields.hex_side = form_add_number(&form, "_Side length", 0, 0, LARGEST_TILE);
    fields.skew_x = form_add_number(&form, "Skew in _x", 0, -LARGEST_TILE, LARGEST_TILE);
    fields.skew_y = form_add_number(&form, "Skew in _y", 0, -LARGEST_TILE, LARGEST_TILE);
    g_signal_connect_swapped(fields.kind, "notify::selected", G_CALLBACK(on_kind_chosen), &fields);
    on_kind_chosen(&fields);
    gtk_widget_grab_focus(GTK_WIDGET(fields.width));

    bool accepted = form_run(ui, &form);
    guint kind = gtk_drop_down_get_selected(fields.kind);
    *side_on = KINDS[kind].side_on;
    *desc = (kilim_map_desc){.grid = KINDS[kind].grid, .infinite = gtk_check_button_get_active(fields.infinite)};
    desc->grid.width = number_in(fields.width);
    desc->grid.height = number_in(fields.height);
    desc->grid.tile_width = number_in(fields.tile_width);
    desc->grid.tile_height = number_in(fields.tile_height);
    desc->grid.hex_side = number_in(fields.hex_side);
    desc->grid.skew_x = number_in(fields.skew_x);
    desc->grid.skew_y = number_in(fields.skew_y);
    g_signal_handlers_disconnect_by_data(fields.kind, &fields);
    gtk_window_destroy(form.window);
    return accepted;
}

void map_resize(app_ui *ui)
{
    static const char *const anchors[] = {"Top left", "Top",         "Top right", "Left",         "Middle",
                                          "Right",    "Bottom left", "Bottom",    "Bottom right", NULL};
    const kilim_grid *grid = editor_grid(&ui->editor);
    app_form form = form_create(ui, "Resize Map", "_Resize");
    GtkSpinButton *width = form_add_number(&form, "_Width in cells", grid->width, 1, MAX(grid->width, LARGEST_SIDE));
    GtkSpinButton *height =
        form_add_number(&form, "_Height in cells", grid->height, 1, MAX(grid->height, LARGEST_SIDE));
    GtkWidget *anchor = form_add(&form, "_Keep in place", gtk_drop_down_new_from_strings(anchors));
    gtk_widget_grab_focus(GTK_WIDGET(width));
    if (form_run(ui, &form)) {
        int place = (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(anchor));
        kilim_coord offset = {(number_in(width) - grid->width) * (place % 3) / 2,
                              (number_in(height) - grid->height) * (place / 3) / 2};
        editor_check(&ui->editor, kilim_edit_resize(ui->editor.document.history, number_in(width), number_in(height),
                                                    offset, &ui->editor.error));
        ui->editor.cells = (kilim_area){0};
    }
    gtk_window_destroy(form.window);
}

void map_choose_rules(app_ui *ui)
{
    static const app_file_kind rule_files = {"Rules", "txt tmx tmj"};
    g_autofree char *path = choose_file(ui, "Choose Rules", &rule_files);
    if (!path) return;
    document_choose_rules(&ui->editor.document, path);
    if (document_get_rules(&ui->editor.document, &ui->editor.error))
        editor_say(&ui->editor, "Map > Automap runs these rules");
    else
        tell(ui, "The rules cannot be read", ui->editor.error.message);
}

void map_add_layer(app_ui *ui, int kind)
{
    g_autofree char *path =
        kind == KILIM_LAYER_IMAGE ? choose_file(ui, "Choose the Layer's Picture", &PICTURE_FILES) : NULL;
    const kilim_image *image = path ? kilim_map_load_image(ui->editor.document.map, path, &ui->editor.error) : NULL;
    if (path && !image) tell(ui, "The picture cannot be read", ui->editor.error.message);
    g_autofree char *name = path ? name_from_path(path) : NULL;
    if (image || kind != KILIM_LAYER_IMAGE) layer_add(&ui->editor, (kilim_layer_kind)kind, image, name);
}
