#include "edit/panels/frame.h"

#include "edit/document/preferences.h"
#include "edit/panels/actions.h"
#include "edit/panels/inspector.h"
#include "edit/panels/layer_list.h"
#include "edit/panels/minimap.h"
#include "edit/panels/object_list.h"
#include "edit/panels/palette.h"
#include "edit/panels/stage.h"
#include "edit/panels/stage_bar.h"
#include "edit/panels/status.h"
#include "edit/panels/toolbar.h"
#include "edit/panels/wang_list.h"
#include "edit/tools/tools.h"

typedef struct app_frame {
    GtkNotebook *brushes;
    GtkWidget *terrains, *overview, *right;
    GtkPaned *left, *across,
        *rest; /* the layers over the inspector; those beside the rest; the canvas beside the brushes */
    const app_tool *last_tool;
} app_frame;

static const char STYLE[] =
    ".strip { padding: 3px 6px; }"
    "button.tool, menubutton.tool > button { padding: 4px 6px; min-height: 20px; min-width: 20px; }"
    "button.tool:checked { background: @theme_selected_bg_color; color: @theme_selected_fg_color; }"
    ".heading { padding: 6px 8px; }"
    ".form { margin: 18px; }"
    ".minimap { margin: 4px 6px 6px; }"
    "list > row { padding: 2px 6px; }"
    "notebook tab { min-height: 22px; }"
    ".status { font-size: 92%; font-feature-settings: 'tnum'; }"
    ".complaint { color: #ffb454; }"
    ".banner { background: #6b4e16; color: white; padding: 4px 4px 4px 10px; }"
    ".fields { margin: 0 8px 8px; font-size: 92%; }"
    ".fields textview { border: 1px solid @borders; border-radius: 5px; }"
    ".fields textview, .fields textview text { background: @theme_base_color; }"
    ".fields textview:focus-within { border-color: @theme_selected_bg_color; }"
    ".fields entry, .fields button, .strip spinbutton, .strip spinbutton *, .strip dropdown button, .strip menubutton "
    "button { min-height: 24px; "
    "padding-top: 0; padding-bottom: 0; }";

static void frame_refresh(app_ui *ui)
{
    app_frame *frame = ui->frame;
    g_autofree char *name = document_display_name(&ui->editor.document);
    g_autofree char *title =
        g_strdup_printf("%s%s – Kilim", document_is_modified(&ui->editor.document) ? "*" : "", name);
    if (!ui->walk) gtk_window_set_title(ui->window, title); /* a walk's sorting is no change */
    toolbar_refresh(ui);
    if (ui->editor.tool != frame->last_tool &&
        (ui->editor.tool->family == FOR_TILES || ui->editor.tool == &TOOL_PLACE || ui->editor.tool == &TOOL_SCATTER) &&
        ui->editor.tool != &TOOL_ERASER)
        gtk_notebook_set_current_page(frame->brushes, ui->editor.tool == &TOOL_TERRAIN);
    frame->last_tool = ui->editor.tool;
    status_refresh(ui);
}

static gboolean refresh(void *user)
{
    app_ui *ui = user;
    ui->refresh = 0;
    frame_refresh(ui);
    layer_list_refresh(ui);
    object_list_refresh(ui);
    inspector_refresh(ui);
    palette_refresh(ui);
    wang_list_refresh(ui->frame->terrains, NULL);
    gtk_widget_set_visible(ui->frame->overview, !palette_has_pane(ui));
    actions_refresh(ui);
    stage_refresh(ui);
    stage_bar_refresh(ui);
    minimap_refresh(ui);
    return G_SOURCE_REMOVE;
}

/* The panels catch up later, since one may be in its own handler; but before any further input. */
static void on_changed(void *user)
{
    app_ui *ui = user;
    if (!ui->refresh) ui->refresh = g_idle_add_full(G_PRIORITY_HIGH, refresh, ui, NULL);
}

static void on_say(void *user, const char *text, bool is_complaint)
{
    status_say(user, text, is_complaint);
}

static GtkWidget *stacked(GtkWidget *first, GtkWidget *second)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, first);
    gtk_box_append(box, second);
    return GTK_WIDGET(box);
}

static GtkWidget *titled(const char *title, GtkWidget *panel)
{
    return stacked(g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "css-classes",
                                (const char *[]){"heading", NULL}, NULL),
                   panel);
}

/* Of the two, `grows` takes what room there is to spare. A narrow handle would take the clicks beside it. */
static GtkWidget *split(GtkOrientation orientation, GtkWidget *first, GtkWidget *second, const GtkWidget *grows)
{
    return g_object_new(GTK_TYPE_PANED, "orientation", orientation, "wide-handle", TRUE, "start-child", first,
                        "end-child", second, "resize-start-child", grows == first, "resize-end-child", grows == second,
                        "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
}

/* The palette's modes are for its own tab: while it edits terrains, it chooses among those of one tileset. */
static void on_tab_chosen(app_ui *ui, G_GNUC_UNUSED GtkWidget *page, guint number)
{
    if (number) palette_stop_editing(ui);
}

static GtkWidget *create_brushes(app_ui *ui)
{
    app_frame *frame = ui->frame;
    frame->terrains = wang_list_create(ui, true);
    GtkWidget *edit = g_object_new(GTK_TYPE_BUTTON, "label", "Make or Edit Terrains", "action-name",
                                   "win.edit-terrains", "focus-on-click", FALSE, NULL);
    GtkWidget *strip =
        g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes", (const char *[]){"strip", NULL}, NULL);
    gtk_box_append(GTK_BOX(strip), edit);
    frame->brushes = g_object_new(GTK_TYPE_NOTEBOOK, "show-border", FALSE, "vexpand", TRUE, NULL);
    gtk_notebook_append_page(frame->brushes, palette_create(ui), gtk_label_new("Tiles"));
    gtk_notebook_append_page(frame->brushes, stacked(frame->terrains, strip), gtk_label_new("Terrains"));
    g_signal_connect_swapped(frame->brushes, "switch-page", G_CALLBACK(on_tab_chosen), ui);
    return GTK_WIDGET(frame->brushes);
}

/* The banner lies over the canvas, so that the map stays where it is under the pointer. */
static GtkWidget *create_canvas(app_ui *ui, GtkWidget *overview)
{
    GtkOverlay *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", stage_create(ui, overview), NULL);
    GtkWidget *banner = status_create_banner(ui);
    gtk_widget_set_valign(banner, GTK_ALIGN_START);
    gtk_overlay_add_overlay(overlay, banner);
    gtk_overlay_set_clip_overlay(overlay, banner, TRUE);
    return GTK_WIDGET(overlay);
}

static GtkWidget *create_panels(app_ui *ui, const app_window_layout *layout)
{
    app_frame *frame = ui->frame;
    GtkWidget *layers = g_object_new(GTK_TYPE_NOTEBOOK, "show-border", FALSE, NULL), *inspector = inspector_create(ui);
    gtk_notebook_append_page(GTK_NOTEBOOK(layers), layer_list_create(ui), gtk_label_new("Layers"));
    gtk_notebook_append_page(GTK_NOTEBOOK(layers), object_list_create(ui), gtk_label_new("Objects"));
    GtkWidget *left = split(GTK_ORIENTATION_VERTICAL, layers, inspector, inspector);
    gtk_paned_set_position(frame->left = GTK_PANED(left), layout->layers_height);
    gtk_widget_set_size_request(left, 280, -1);

    GtkWidget *overview = minimap_create(ui);
    frame->overview = titled("Overview", overview);
    frame->right = stacked(create_brushes(ui), frame->overview);

    GtkWidget *middle = create_canvas(ui, overview);
    middle = stacked(middle, stage_bar_create(ui));
    stage_connect_input(ui);
    GtkWidget *rest = split(GTK_ORIENTATION_HORIZONTAL, middle, frame->right, middle);
    frame->across = GTK_PANED(split(GTK_ORIENTATION_HORIZONTAL, left, rest, rest));
    gtk_paned_set_position(frame->across, layout->left_width);
    /* A pane that does not grow starts with the width that it asks for, and can be made narrower once it has that. */
    gtk_widget_set_size_request(frame->right, MIN(layout->right_width, layout->width / 2), -1);
    frame->rest = GTK_PANED(rest);
    return GTK_WIDGET(frame->across);
}

static gboolean free_right_width(G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, void *user)
{
    const app_frame *frame = user;
    if (!gtk_widget_get_width(frame->right)) return G_SOURCE_CONTINUE;
    gtk_paned_set_position(frame->rest, gtk_paned_get_position(frame->rest));
    gtk_widget_set_size_request(frame->right, -1, -1);
    return G_SOURCE_REMOVE;
}

static void remember_layout(const app_ui *ui)
{
    const app_frame *frame = ui->frame;
    app_window_layout layout = {.left_width = gtk_paned_get_position(frame->across),
                                .right_width = gtk_widget_get_width(frame->right),
                                .layers_height = gtk_paned_get_position(frame->left),
                                .is_maximized = gtk_window_is_maximized(ui->window)};
    gtk_window_get_default_size(ui->window, &layout.width, &layout.height); /* GTK keeps it at the unmaximized size */
    window_layout_save(&layout);
}

void frame_create(app_ui *ui)
{
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    gtk_css_provider_load_from_data(style, STYLE, -1);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    g_object_set(gtk_settings_get_default(), "gtk-application-prefer-dark-theme", TRUE,
                 NULL); /* art is judged on grey */

    *ui = (app_ui){.editor = editor_create((app_listener){on_changed, on_say, ui}, &TOOL_BRUSH),
                   .art = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy),
                   .shows_animations = true};
    ui->frame = g_new0(app_frame, 1);
    app_window_layout layout = window_layout_load();
    ui->window = g_object_new(GTK_TYPE_APPLICATION_WINDOW, "default-width", layout.width, "default-height",
                              layout.height, "maximized", layout.is_maximized, NULL);
    gtk_widget_add_tick_callback(GTK_WIDGET(ui->window), free_right_width, ui->frame, NULL);
    GtkWidget *status_bar = status_create_bar(ui);
    g_autoptr(GMenuModel) menus = actions_install(ui);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, gtk_popover_menu_bar_new_from_model(menus));
    gtk_box_append(box, toolbar_create(ui));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, create_panels(ui, &layout));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, status_bar);
    gtk_window_set_child(ui->window, GTK_WIDGET(box));
}

void frame_destroy(app_ui *ui)
{
    remember_layout(ui);
    actions_uninstall(ui);
    gtk_window_destroy(ui->window);
    g_clear_handle_id(&ui->refresh, g_source_remove);
    toolbar_destroy(ui);
    stage_destroy(ui);
    stage_bar_destroy(ui);
    minimap_destroy(ui);
    palette_destroy(ui);
    layer_list_destroy(ui);
    inspector_destroy(ui);
    status_destroy(ui);
    g_free(ui->frame);
    editor_clear(&ui->editor);
    g_hash_table_unref(ui->art);
    g_free(ui->last_art_path);
}
