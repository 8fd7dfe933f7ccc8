#include "edit/panels/map_forms.h"

#include "edit/panels/dialogs.h"
#include "edit/panels/palette.h"
#include "edit/panels/stage.h"
#include "edit/panels/status.h"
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

/* False if the user cancels. */
static bool ask_how_to_cut(app_ui *ui, kilim_tileset_desc *desc)
{
    const kilim_grid *grid = editor_grid(&ui->editor);
    const kilim_image_info *image = kilim_image_get_info(desc->image);
    g_autofree char *size = g_strdup_printf("%s, %d × %d pixels", desc->name, image->width, image->height);
    app_form form = form_create(ui, "Cut into Tiles", "_Add");
    form_add(&form, "Picture", g_object_new(GTK_TYPE_LABEL, "label", size, "xalign", 0.0, NULL));
    GtkWidget *whole = form_add(&form, "", gtk_check_button_new_with_mnemonic("_One piece, for scenery"));
    GtkSpinButton *numbers[4];
    numbers[0] = form_add_number(&form, "Tile _width", grid->tile_width, 1, image->width);
    numbers[1] = form_add_number(&form, "Tile _height", grid->tile_height, 1, image->height);
    numbers[2] = form_add_number(&form, "_Margin", 0, 0, LARGEST_TILE);
    numbers[3] = form_add_number(&form, "_Spacing", 0, 0, LARGEST_TILE);
    for (int i = 0; i < 4; i++)
        g_object_bind_property(whole, "active", numbers[i], "sensitive", G_BINDING_INVERT_BOOLEAN);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(whole),
                                image->width % grid->tile_width || image->height % grid->tile_height);
    gtk_widget_grab_focus(gtk_dialog_get_widget_for_response(GTK_DIALOG(form.window), GTK_RESPONSE_ACCEPT));

    bool accepted = form_run(ui, &form);
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(whole))) {
        desc->tile_width = image->width;
        desc->tile_height = image->height;
        desc->object_alignment = KILIM_ALIGN_BOTTOM;
    } else {
        desc->tile_width = number_in(numbers[0]);
        desc->tile_height = number_in(numbers[1]);
        desc->margin = number_in(numbers[2]);
        desc->spacing = number_in(numbers[3]);
    }
    gtk_window_destroy(form.window);
    return accepted;
}

/* Who starts a map seldom knows the size of the tiles before seeing them. Other grids have art taller than a cell. */
static void offer_tile_size(app_ui *ui, const kilim_tileset *tileset)
{
    const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
    const kilim_grid *grid = editor_grid(&ui->editor);
    if (grid->orientation != KILIM_ORTHOGONAL || kilim_map_tileset_count(ui->editor.document.map) > 1 || !info->image ||
        kilim_tileset_tile_count(tileset) < 2 ||
        (info->tile_width == grid->tile_width && info->tile_height == grid->tile_height))
        return;
    g_autofree char *detail = g_strdup_printf("The tiles are %d × %d pixels, and the cells %d × %d.", info->tile_width,
                                              info->tile_height, grid->tile_width, grid->tile_height);
    if (!ask(ui, "Tile Size", "Fit the map's cells to these tiles?", detail,
             (const char *[]){"_Keep Cells", "_Fit Cells", NULL}))
        return;
    editor_check(&ui->editor, kilim_edit_set_tile_size(ui->editor.document.history, info->tile_width, info->tile_height,
                                                       &ui->editor.error));
    stage_fit(ui);
}

void map_add_tileset(app_ui *ui)
{
    g_autofree char *path = choose_file(ui, "Add Tileset", &TILESET_FILES);
    if (!path) return;
    g_autofree char *name = name_from_path(path);
    size_t known_warnings = kilim_map_warning_count(ui->editor.document.map);
    const kilim_tileset *tileset = NULL;
    if (g_regex_match_simple("\\.(tsx|tsj|json|xml)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0)) {
        tileset = kilim_edit_load_tileset(ui->editor.document.history, path, &ui->editor.error);
    } else {
        kilim_tileset_desc desc = {.image = kilim_map_load_image(ui->editor.document.map, path, &ui->editor.error),
                                   .name = name};
        if (desc.image && !ask_how_to_cut(ui, &desc)) return;
        if (desc.image) tileset = kilim_edit_add_tileset(ui->editor.document.history, &desc, &ui->editor.error);
    }
    if (!tileset) {
        tell(ui, "The tileset cannot be added", ui->editor.error.message);
        return;
    }
    offer_tile_size(ui, tileset);
    palette_start_with(ui, tileset);
    status_show_warnings(ui, known_warnings);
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
