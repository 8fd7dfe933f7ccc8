#include "edit/panels/frame.h"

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
        (ui->editor.tool->family == FOR_TILES || ui->editor.tool == &TOOL_PLACE) && ui->editor.tool != &TOOL_ERASER)
        gtk_notebook_set_current_page(frame->brushes, ui->editor.tool == &TOOL_TERRAIN);
    frame->last_tool = ui->editor.tool;
    status_refresh(ui);
}

static gboolean refresh(void *user)
{
    app_ui *ui = user;
    ui->refresh = 0;
    frame_refresh(ui);
    actions_refresh(ui);
    layer_list_refresh(ui);
    object_list_refresh(ui);
    inspector_refresh(ui);
    palette_refresh(ui);
    wang_list_refresh(ui);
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

static GtkWidget *create_panels(app_ui *ui)
{
    g_autoptr(GMenuModel) add_menu = actions_add_layer_menu();
    GtkWidget *layers = g_object_new(GTK_TYPE_NOTEBOOK, "show-border", FALSE, NULL), *inspector = inspector_create(ui);
    gtk_notebook_append_page(GTK_NOTEBOOK(layers), layer_list_create(ui, add_menu), gtk_label_new("Layers"));
    gtk_notebook_append_page(GTK_NOTEBOOK(layers), object_list_create(ui), gtk_label_new("Objects"));
    GtkWidget *left = split(GTK_ORIENTATION_VERTICAL, layers, inspector, inspector);
    gtk_paned_set_position(GTK_PANED(left), 260);
    gtk_widget_set_size_request(left, 280, -1);

    GtkNotebook *brushes = ui->frame->brushes =
        g_object_new(GTK_TYPE_NOTEBOOK, "show-border", FALSE, "vexpand", TRUE, NULL);
    gtk_notebook_append_page(brushes, palette_create(ui), gtk_label_new("Tiles"));
    gtk_notebook_append_page(brushes, wang_list_create(ui), gtk_label_new("Terrains"));
    GtkWidget *overview = minimap_create(ui), *right = stacked(titled("Overview", overview), GTK_WIDGET(brushes));
    gtk_widget_set_size_request(right, 290, -1);

    GtkWidget *middle = stacked(status_create_banner(ui), stage_create(ui, overview));
    middle = stacked(middle, stage_bar_create(ui));
    stage_connect_input(ui);
    GtkWidget *rest = split(GTK_ORIENTATION_HORIZONTAL, middle, right, middle);
    return split(GTK_ORIENTATION_HORIZONTAL, left, rest, rest);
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
    ui->window = g_object_new(GTK_TYPE_APPLICATION_WINDOW, "default-width", 1280, "default-height", 800, NULL);
    GtkWidget *status_bar = status_create_bar(ui);
    g_autoptr(GMenuModel) menus = actions_install(ui);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, gtk_popover_menu_bar_new_from_model(menus));
    gtk_box_append(box, toolbar_create(ui));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, create_panels(ui));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, status_bar);
    gtk_window_set_child(ui->window, GTK_WIDGET(box));
}

void frame_destroy(app_ui *ui)
{
    gtk_window_destroy(ui->window);
    g_clear_handle_id(&ui->refresh, g_source_remove);
    toolbar_destroy(ui);
    stage_destroy(ui);
    stage_bar_destroy(ui);
    minimap_destroy(ui);
    palette_destroy(ui);
    wang_list_destroy(ui);
    layer_list_destroy(ui);
    inspector_destroy(ui);
    status_destroy(ui);
    g_free(ui->frame);
    editor_clear(&ui->editor);
    g_hash_table_unref(ui->art);
    g_free(ui->last_art_path);
}
