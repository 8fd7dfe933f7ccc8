#include "edit/frame.h"

#include "edit/actions.h"
#include "edit/files.h"
#include "edit/icons.h"
#include "edit/inspector.h"
#include "edit/layer_list.h"
#include "edit/minimap.h"
#include "edit/palette.h"
#include "edit/stage.h"
#include "edit/toolbar.h"
#include "edit/tools.h"
#include "edit/walk.h"
#include "edit/wang_list.h"

enum {
    MOST_WARNINGS = 3
};

typedef struct app_frame {
    GtkLabel *message, *position, *zoom, *banner_text;
    GtkWidget *banner, *reload;
    GtkNotebook *brushes;
    const app_tool *last_tool;
    bool has_message;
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
    ".fields entry, .fields button, .strip spinbutton, .strip spinbutton *, .strip dropdown button { min-height: 24px; "
    "padding-top: 0; padding-bottom: 0; }";

static void say(app_editor *editor, bool is_complaint, char *text)
{
    app_frame *frame = editor->frame;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_free(text);
    frame->has_message = *valid;
    const char *hint = editor->walk
                           ? "The arrow keys walk; from the side, Up or Space jumps. Escape goes back to editing."
                           : editor->tool->hint;
    gtk_label_set_text(frame->message, *valid ? valid : hint);
    (is_complaint ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(frame->message), "complaint");
}

void frame_say(app_editor *editor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(editor, false, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void frame_complain(app_editor *editor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(editor, true, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

static void set_text(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text)) gtk_label_set_text(label, text); /* spares a new layout */
}

void frame_show_pointer(app_editor *editor)
{
    kilim_coord cell =
        editor->walk ? kilim_grid_cell_at(editor_grid(editor), walk_position(editor)) : editor->pointer.at.cell;
    kilim_land land = kilim_map_get_land(editor->document.map, cell.x, cell.y);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "Cell %d, %d   Height %d", cell.x, cell.y, land.height);
    if (land.slope) g_string_append_printf(text, "–%d", land.height + (land.slope & KILIM_SLOPE_STEEP ? 2 : 1));
    set_text(editor->frame->position, text->str);
}

void frame_show_zoom(app_editor *editor, double zoom)
{
    g_autofree char *text = g_strdup_printf("%.*f%%", zoom < 0.1, zoom * 100);
    set_text(editor->frame->zoom, text);
}

void frame_show_banner(app_editor *editor, const char *text, bool offers_reload)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    gtk_label_set_text(editor->frame->banner_text, valid);
    gtk_widget_set_visible(editor->frame->reload, offers_reload);
    gtk_widget_set_visible(editor->frame->banner, text != NULL);
}

void frame_show_warnings(app_editor *editor, size_t first)
{
    size_t count = kilim_map_warning_count(editor->document.map);
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = first; i < MIN(count, first + MOST_WARNINGS); i++)
        g_string_append_printf(text, "%s%s", text->len ? "\n" : "",
                               kilim_map_warning_at(editor->document.map, i)->message);
    if (count > first + MOST_WARNINGS)
        g_string_append_printf(text, "\nand %zu more, which “kilim check” lists", count - first - MOST_WARNINGS);
    if (text->len || !first) frame_show_banner(editor, text->len ? text->str : NULL, false);
}

void frame_refresh(app_editor *editor)
{
    app_frame *frame = editor->frame;
    g_autofree char *name = files_display_name(editor);
    g_autofree char *title = g_strdup_printf("%s%s – Kilim", document_is_modified(&editor->document) ? "*" : "", name);
    if (!editor->walk) gtk_window_set_title(editor->window, title); /* a walk's sorting is no change */
    if (!frame->has_message) frame_say(editor, "%s", "");
    toolbar_refresh(editor);
    if (editor->tool != frame->last_tool && (editor->tool->family == FOR_TILES || editor->tool == &TOOL_PLACE) &&
        editor->tool != &TOOL_ERASER)
        gtk_notebook_set_current_page(frame->brushes, editor->tool == &TOOL_TERRAIN);
    frame->last_tool = editor->tool;
    frame_show_pointer(editor);
}

static GtkBox *create_box(GtkOrientation orientation, int spacing, const char *css_class)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);
    if (css_class) gtk_widget_add_css_class(box, css_class);
    return GTK_BOX(box);
}

static GtkWidget *create_banner(app_frame *frame)
{
    GtkBox *box = create_box(GTK_ORIENTATION_HORIZONTAL, 6, "banner");
    frame->banner = GTK_WIDGET(box);
    frame->banner_text = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                      PANGO_WRAP_WORD_CHAR, NULL);
    frame->reload =
        g_object_new(GTK_TYPE_BUTTON, "label", "Reload", "action-name", "win.reload", "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *close = icon_button(GTK_TYPE_BUTTON, "4,4 12,12;12,4 4,12", "Close", NULL);
    g_signal_connect_swapped(close, "clicked", G_CALLBACK(gtk_widget_hide), box);
    gtk_box_append(box, GTK_WIDGET(frame->banner_text));
    gtk_box_append(box, frame->reload);
    gtk_box_append(box, close);
    gtk_widget_hide(frame->banner);
    return frame->banner;
}

static GtkWidget *create_status_bar(app_frame *frame)
{
    GtkBox *bar = create_box(GTK_ORIENTATION_HORIZONTAL, 12, "strip");
    gtk_widget_add_css_class(GTK_WIDGET(bar), "status");
    frame->message = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "single-line-mode", TRUE, NULL);
    frame->position = g_object_new(GTK_TYPE_LABEL, "width-chars", 26, "xalign", 1.0, NULL);
    frame->zoom = g_object_new(GTK_TYPE_LABEL, "width-chars", 6, "xalign", 1.0, NULL);
    gtk_box_append(bar, GTK_WIDGET(frame->message));
    gtk_box_append(bar, GTK_WIDGET(frame->position));
    gtk_box_append(bar, GTK_WIDGET(frame->zoom));
    return GTK_WIDGET(bar);
}

static GtkWidget *stacked(GtkWidget *first, GtkWidget *second)
{
    GtkBox *box = create_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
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

static GtkWidget *create_panels(app_editor *editor)
{
    g_autoptr(GMenuModel) add_menu = actions_add_layer_menu();
    GtkWidget *layers = titled("Layers", layer_list_create(editor, add_menu)), *inspector = inspector_create(editor);
    GtkWidget *left = split(GTK_ORIENTATION_VERTICAL, layers, inspector, inspector);
    gtk_paned_set_position(GTK_PANED(left), 260);
    gtk_widget_set_size_request(left, 250, -1);

    GtkNotebook *brushes = editor->frame->brushes =
        g_object_new(GTK_TYPE_NOTEBOOK, "show-border", FALSE, "vexpand", TRUE, NULL);
    gtk_notebook_append_page(brushes, palette_create(editor), gtk_label_new("Tiles"));
    gtk_notebook_append_page(brushes, wang_list_create(editor), gtk_label_new("Terrains"));
    GtkWidget *right = stacked(titled("Overview", minimap_create(editor)), GTK_WIDGET(brushes));
    gtk_widget_set_size_request(right, 290, -1);

    GtkWidget *middle = stacked(create_banner(editor->frame), stage_create(editor));
    GtkWidget *rest = split(GTK_ORIENTATION_HORIZONTAL, middle, right, middle);
    return split(GTK_ORIENTATION_HORIZONTAL, left, rest, rest);
}

void frame_create(app_editor *editor)
{
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    gtk_css_provider_load_from_data(style, STYLE, -1);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    g_object_set(gtk_settings_get_default(), "gtk-application-prefer-dark-theme", TRUE,
                 NULL); /* art is judged on grey */

    editor->frame = g_new0(app_frame, 1);
    editor->window = g_object_new(GTK_TYPE_APPLICATION_WINDOW, "default-width", 1280, "default-height", 800, NULL);
    g_autoptr(GMenuModel) menus = actions_install(editor);
    GtkBox *box = create_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    gtk_box_append(box, gtk_popover_menu_bar_new_from_model(menus));
    gtk_box_append(box, toolbar_create(editor));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, create_panels(editor));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, create_status_bar(editor->frame));
    gtk_window_set_child(editor->window, GTK_WIDGET(box));
}

void frame_destroy(app_editor *editor)
{
    gtk_window_destroy(editor->window);
    g_clear_handle_id(&editor->refresh, g_source_remove);
    toolbar_destroy(editor);
    stage_destroy(editor);
    minimap_destroy(editor);
    palette_destroy(editor);
    wang_list_destroy(editor);
    layer_list_destroy(editor);
    inspector_destroy(editor);
    g_free(editor->frame);
}
