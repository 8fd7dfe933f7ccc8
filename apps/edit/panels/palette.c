#include "edit/panels/palette.h"

#include "edit/panels/art.h"
#include "edit/panels/icons.h"
#include "edit/tools/geometry.h"
#include "edit/tools/tools.h"
#include <math.h>

enum {
    GAP = 1,
    SMALLEST_TILE = 24,
    LARGEST_TILE = 64
};

/* Only what is in view is drawn, so the palette has scrollbars of its own and not a scrolled window. */
typedef struct app_palette {
    GtkWidget *pages, *chooser, *area, *bars[2];
    GtkAdjustment *scroll[2];
    GPtrArray *listed; /* the tilesets in the chooser */
    double zoom;
    kilim_coord start;
} app_palette;

/* A sheet keeps its columns, since its tiles belong side by side. A collection is wrapped to the panel. */
typedef struct layout {
    const kilim_tileset *tileset;
    int columns, rows, width, height; /* the last two of a slot */
} layout;

static layout layout_of(const app_ui *ui)
{
    const app_palette *palette = ui->palette;
    const kilim_tileset *tileset =
        kilim_map_tileset_at(ui->editor.document.map, gtk_drop_down_get_selected(GTK_DROP_DOWN(palette->chooser)));
    if (!tileset) return (layout){.columns = 1, .width = 1, .height = 1};
    const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
    int room = MAX(gtk_widget_get_width(palette->area), 1), count = (int)kilim_tileset_tile_count(tileset);
    layout found = {tileset, info->columns, 0, (int)(LARGEST_TILE * palette->zoom),
                    (int)(LARGEST_TILE * palette->zoom)};
    if (info->image && info->columns > 0) {
        int fitting = MAX(room / info->columns - GAP, SMALLEST_TILE * info->tile_width / MAX(info->tile_height, 1));
        found.width =
            (int)(CLAMP(fitting, SMALLEST_TILE, count == 1 ? 2 * LARGEST_TILE : LARGEST_TILE) * palette->zoom);
        found.height = CLAMP(found.width * info->tile_height / MAX(info->tile_width, 1), 4, 4 * found.width);
    } else {
        found.columns = MAX(room / (found.width + GAP), 1);
    }
    found.width += GAP;
    found.height += GAP;
    found.rows = (count + found.columns - 1) / found.columns;
    return found;
}

static const kilim_tile *tile_in(const layout *slots, int x, int y)
{
    bool exists = slots->tileset && x >= 0 && y >= 0 && x < slots->columns;
    return exists ? kilim_tileset_tile_at(slots->tileset, (size_t)y * (size_t)slots->columns + (size_t)x) : NULL;
}

static kilim_coord slot_at(const app_ui *ui, const layout *slots, double x, double y)
{
    GtkAdjustment *const *scroll = ui->palette->scroll;
    return (kilim_coord){(int)floor((x + gtk_adjustment_get_value(scroll[0])) / slots->width),
                         (int)floor((y + gtk_adjustment_get_value(scroll[1])) / slots->height)};
}

static bool is_in_brush(const app_brush *brush, kilim_cell cell)
{
    for (int i = 0; i < MIN(brush->area.width * brush->area.height, 1024); i++)
        if ((brush->cells[i] & KILIM_CELL_GID) == cell) return true;
    return false;
}

static void draw_slot(app_ui *ui, cairo_t *cairo, const kilim_tile *tile, kilim_rect box)
{
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    cairo_set_source_rgba(cairo, 0.5, 0.5, 0.5, 0.25);
    cairo_fill(cairo);
    art_draw_tile(ui, cairo, tile, box);
    if (!is_in_brush(&ui->editor.brush, kilim_map_cell_of(ui->editor.document.map, tile))) return;
    cairo_rectangle(cairo, box.x + 1, box.y + 1, box.width - 2, box.height - 2);
    cairo_set_source_rgba(cairo, 0.3, 0.7, 1, 0.3);
    cairo_fill_preserve(cairo);
    cairo_set_source_rgb(cairo, 0.3, 0.7, 1);
    cairo_stroke(cairo);
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *user)
{
    app_ui *ui = user;
    layout slots = layout_of(ui);
    kilim_coord first = slot_at(ui, &slots, 0, 0), last = slot_at(ui, &slots, width, height);
    cairo_translate(cairo, -round(gtk_adjustment_get_value(ui->palette->scroll[0])),
                    -round(gtk_adjustment_get_value(ui->palette->scroll[1])));
    for (int y = first.y; slots.tileset && y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            const kilim_tile *tile = tile_in(&slots, x, y);
            if (tile)
                draw_slot(ui, cairo, tile,
                          (kilim_rect){x * slots.width, y * slots.height, slots.width - GAP, slots.height - GAP});
        }
    }
}

static void fit_scrollbars(app_ui *ui)
{
    app_palette *palette = ui->palette;
    layout slots = layout_of(ui);
    const double whole[] = {(double)slots.columns * slots.width - GAP, (double)slots.rows * slots.height - GAP};
    const double shown[] = {gtk_widget_get_width(palette->area), gtk_widget_get_height(palette->area)};
    for (int i = 0; i < 2; i++) {
        gtk_adjustment_configure(palette->scroll[i], gtk_adjustment_get_value(palette->scroll[i]), 0,
                                 fmax(whole[i], shown[i]), 40, shown[i], shown[i]);
        gtk_widget_set_opacity(palette->bars[i], whole[i] > shown[i]);
    }
    gtk_widget_queue_draw(palette->area);
}

static void on_tileset_chosen(app_ui *ui)
{
    for (int i = 0; i < 2; i++) gtk_adjustment_set_value(ui->palette->scroll[i], 0);
    fit_scrollbars(ui);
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
    if (!is_cell && !wants_tiles && (is_large || (is_picture && size.width != grid->tile_width) || tool == &TOOL_PLACE))
        return &TOOL_PLACE;
    return tool == &TOOL_FILL || tool == &TOOL_RECTANGLE ? tool : &TOOL_BRUSH;
}

static void on_drag(GtkGestureDrag *gesture, double x, double y, app_ui *ui)
{
    layout slots = layout_of(ui);
    double start_x, start_y;
    gtk_gesture_drag_get_start_point(gesture, &start_x, &start_y);
    kilim_area area = area_between(ui->palette->start, slot_at(ui, &slots, start_x + x, start_y + y));
    area = area_within(area, (kilim_area){0, 0, slots.columns, slots.rows});
    const kilim_tile *first = tile_in(&slots, area.x, area.y);
    if (!area.width || !first) return;
    brush_set(&ui->editor.brush, (kilim_area){0, 0, area.width, area.height}, NULL);
    for (int i = 0; i < area.width * area.height; i++)
        ui->editor.brush.cells[i] = kilim_map_cell_of(
            ui->editor.document.map, tile_in(&slots, area.x + i % area.width, area.y + i / area.width));
    tool_choose(&ui->editor, tool_for(ui, first));
}

static void on_press(GtkGestureDrag *gesture, double x, double y, app_ui *ui)
{
    ui_settle(ui);
    layout slots = layout_of(ui);
    ui->palette->start = slot_at(ui, &slots, x, y);
    on_drag(gesture, 0, 0, ui);
}

static gboolean on_scroll(GtkEventController *controller, double x, double y, app_ui *ui)
{
    app_palette *palette = ui->palette;
    GdkModifierType keys = gtk_event_controller_get_current_event_state(controller);
    const double steps[] = {keys & GDK_SHIFT_MASK ? y : x, keys & GDK_SHIFT_MASK ? 0 : y};
    if (keys & GDK_CONTROL_MASK) palette->zoom = CLAMP(palette->zoom * pow(1.25, -y), 0.25, 4);
    for (int i = 0; i < 2 && !(keys & GDK_CONTROL_MASK); i++)
        gtk_adjustment_set_value(palette->scroll[i], gtk_adjustment_get_value(palette->scroll[i]) + 60 * steps[i]);
    fit_scrollbars(ui);
    return TRUE;
}

static gboolean on_tooltip(G_GNUC_UNUSED GtkWidget *area, int x, int y, G_GNUC_UNUSED gboolean by_key,
                           GtkTooltip *tooltip, app_ui *ui)
{
    layout slots = layout_of(ui);
    kilim_coord slot = slot_at(ui, &slots, x, y);
    const kilim_tile *tile = tile_in(&slots, slot.x, slot.y);
    g_autofree char *text = tile ? g_strdup_printf("%u %s", tile->id, tile->class_name) : NULL;
    gtk_tooltip_set_text(tooltip, text);
    return tile != NULL;
}

static GtkWidget *create_sheet(app_ui *ui)
{
    app_palette *palette = ui->palette;
    palette->area = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE, "has-tooltip", TRUE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(palette->area), draw, ui, NULL);
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), ui);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), ui);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), ui);
    g_signal_connect(palette->area, "query-tooltip", G_CALLBACK(on_tooltip), ui);
    g_signal_connect_swapped(palette->area, "resize", G_CALLBACK(fit_scrollbars), ui);
    gtk_widget_add_controller(palette->area, drag);
    gtk_widget_add_controller(palette->area, scroll);

    palette->chooser = gtk_drop_down_new_from_strings((const char *[]){NULL});
    gtk_widget_set_hexpand(palette->chooser, TRUE);
    g_signal_connect_swapped(palette->chooser, "notify::selected", G_CALLBACK(on_tileset_chosen), ui);
    GtkWidget *header = g_object_new(GTK_TYPE_BOX, "spacing", 4, "css-classes", (const char *[]){"strip", NULL}, NULL);
    gtk_box_append(GTK_BOX(header), palette->chooser);
    gtk_box_append(GTK_BOX(header), icon_button(GTK_TYPE_BUTTON, ICON_ADD, "Add Tileset", "win.add-tileset"));

    GtkGrid *grid = GTK_GRID(gtk_grid_new());
    gtk_grid_attach(grid, header, 0, 0, 2, 1);
    gtk_grid_attach(grid, palette->area, 0, 1, 1, 1);
    for (int i = 0; i < 2; i++) {
        palette->scroll[i] = gtk_adjustment_new(0, 0, 0, 0, 0, 0);
        palette->bars[i] =
            gtk_scrollbar_new(i ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, palette->scroll[i]);
        g_signal_connect_object(palette->scroll[i], "value-changed", G_CALLBACK(gtk_widget_queue_draw), palette->area,
                                G_CONNECT_SWAPPED);
        gtk_grid_attach(grid, palette->bars[i], i, 2 - i, 1, 1);
    }
    return GTK_WIDGET(grid);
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
    palette->zoom = 1;
    palette->listed = g_ptr_array_new();
    palette->pages = gtk_stack_new();
    gtk_stack_add_named(GTK_STACK(palette->pages), create_invitation(), "none");
    gtk_stack_add_named(GTK_STACK(palette->pages), create_sheet(ui), "tiles");
    return palette->pages;
}

void palette_destroy(app_ui *ui)
{
    g_ptr_array_unref(ui->palette->listed);
    g_free(ui->palette);
}

static void list_tilesets(app_ui *ui)
{
    app_palette *palette = ui->palette;
    const kilim_map *map = ui->editor.document.map;
    guint count = (guint)kilim_map_tileset_count(map), same = 0;
    while (same < MIN(count, palette->listed->len) && palette->listed->pdata[same] == kilim_map_tileset_at(map, same))
        same++;
    if (same == count && same == palette->listed->len) return;

    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(palette->chooser)));
    gtk_string_list_splice(names, same, palette->listed->len - same, NULL);
    g_ptr_array_set_size(palette->listed, (int)same);
    for (guint i = same; i < count; i++) {
        const kilim_tileset *tileset = kilim_map_tileset_at(map, i);
        g_autofree char *name = g_utf8_substring(kilim_tileset_get_info(tileset)->name, 0,
                                                 MIN(g_utf8_strlen(kilim_tileset_get_info(tileset)->name, -1), 28));
        gtk_string_list_append(names, name);
        g_ptr_array_add(palette->listed, GSIZE_TO_POINTER(tileset)); /* NOLINT(performance-no-int-to-ptr): a key */
    }
    gtk_stack_set_visible_child_name(GTK_STACK(palette->pages), count ? "tiles" : "none");
}

static void reveal(app_ui *ui, const kilim_tile *tile)
{
    app_palette *palette = ui->palette;
    guint index;
    if (!tile || !g_ptr_array_find(palette->listed, tile->tileset, &index)) return;
    gtk_drop_down_set_selected(GTK_DROP_DOWN(palette->chooser), index);
    layout slots = layout_of(ui);
    int place = (int)(tile - kilim_tileset_tile_at(tile->tileset, 0)), x = place % slots.columns,
        y = place / slots.columns;
    gtk_adjustment_clamp_page(palette->scroll[0], x * slots.width, (x + 1) * slots.width);
    gtk_adjustment_clamp_page(palette->scroll[1], y * slots.height, (y + 1) * slots.height);
}

void palette_refresh(app_ui *ui)
{
    list_tilesets(ui);
    fit_scrollbars(ui);
    if (ui->editor.reveals_brush)
        reveal(ui, kilim_map_find_tile(ui->editor.document.map, brush_first_tile(&ui->editor.brush)));
    ui->editor.reveals_brush = false;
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
