#include "edit/panels/fields.h"

#include "edit/panels/dialogs.h"
#include "edit/panels/icons.h"
#include "edit/panels/pickers.h"

#include <math.h>
#include <string.h>

enum {
    LABEL_CHARACTERS = 12,
    INDENT = 10
};

static const char SEVERAL[] = "(several)";

typedef struct field_state {
    app_ui *ui;
    app_field_type type;
    app_field_handler *handler;
    void *user;
    GtkWidget *field;
    GtkWidget *typing; /* its entry or its text view, if it has one */
    GtkWidget *swatch;
    char *text;     /* as it was last read */
    int64_t chosen; /* an object's id, or a tile */
    bool is_showing, is_typed;
} field_state;

static field_state *state_of(GtkWidget *field)
{
    return g_object_get_data(G_OBJECT(field), "field");
}

static void free_state(void *state)
{
    g_free(((field_state *)state)->text);
    g_free(state);
}

static GtkTextBuffer *buffer_of(const field_state *state)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(state->typing));
}

static char *typed_text(const field_state *state)
{
    char *text;
    g_object_get(state->type == FIELD_LINES ? (void *)buffer_of(state) : state->typing, "text", &text, NULL);
    return text;
}

static void on_chosen(field_state *state)
{
    if (!state->is_showing) state->handler(state->field, state->user);
}

static void on_typed(field_state *state)
{
    state->is_typed = !state->is_showing;
}

static void on_left(field_state *state)
{
    if (!state->is_typed) return;
    state->is_typed = false;
    on_chosen(state);
}

/* Enter hands the keys back to the canvas, as Escape does. */
static void on_entered(field_state *state)
{
    on_left(state);
    gtk_widget_activate_action(state->field, "win.escape", NULL);
}

static gboolean on_key(field_state *state, guint key, G_GNUC_UNUSED guint code, GdkModifierType modifiers)
{
    bool enters = (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && !(modifiers & GDK_SHIFT_MASK);
    if (enters) on_entered(state);
    return enters;
}

static GtkWidget *take_typing(field_state *state, GtkWidget *widget)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_left), state);
    gtk_widget_add_controller(widget, focus);
    gtk_widget_set_hexpand(widget, TRUE);
    return state->typing = widget;
}

static GtkWidget *create_entry(field_state *state)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3, NULL);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_typed), state);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_entered), state);
    return take_typing(state, entry);
}

static gboolean measure_again(void *view)
{
    gtk_widget_queue_resize(view);
    return G_SOURCE_REMOVE;
}

/* A text view learns how tall its wrapped text is only while it is laid out, when asking for more room has no effect.
 */
static void on_text_height_changed(GtkWidget *view)
{
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, measure_again, g_object_ref(view), g_object_unref);
}

static GtkWidget *create_text_view(field_state *state)
{
    take_typing(state, g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                                    "left-margin", 7, "right-margin", 7, "top-margin", 4, "bottom-margin", 4,
                                    "height-request", 26, "tooltip-text", "Shift+Enter starts a new line", NULL));
    g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(state->typing)), "notify::upper",
                            G_CALLBACK(on_text_height_changed), state->typing, G_CONNECT_SWAPPED);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), state);
    gtk_widget_add_controller(state->typing, keys);
    g_signal_connect_swapped(buffer_of(state), "changed", G_CALLBACK(on_typed), state);
    return state->typing;
}

static void on_color_set(field_state *state)
{
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(state->swatch), &rgba);
    kilim_color color = {(uint8_t)lroundf(rgba.red * 255), (uint8_t)lroundf(rgba.green * 255),
                         (uint8_t)lroundf(rgba.blue * 255), (uint8_t)lroundf(rgba.alpha * 255)};
    state->is_typed = false;
    field_show(state->field, &(app_value){.color = color});
    on_chosen(state);
}

static void on_browse(field_state *state)
{
    static const app_file_kind any = {"All files", ""};
    g_autoptr(GtkWidget) kept = g_object_ref(state->field); /* its row may go while the chooser is open */
    g_autofree char *path = choose_file(state->ui, "Choose File", &any);
    if (!path || !gtk_widget_get_root(kept)) return;
    state->is_typed = false;
    field_show(kept, &(app_value){.text = path});
    on_chosen(state);
}

static GtkWidget *create_entry_with_button(field_state *state)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3), *button;
    if (state->type == FIELD_COLOR) {
        button = state->swatch =
            g_object_new(GTK_TYPE_COLOR_BUTTON, "use-alpha", TRUE, "modal", TRUE, "title", "Choose Colour", NULL);
        g_signal_connect_swapped(button, "color-set", G_CALLBACK(on_color_set), state);
    } else {
        button = icon_button(GTK_TYPE_BUTTON, "1.5,13 1.5,3 6,3 7.5,5 14.5,5 14.5,13 1.5,13", "Choose File", NULL);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_browse), state);
    }
    gtk_box_append(GTK_BOX(box), create_entry(state));
    gtk_box_append(GTK_BOX(box), button);
    return box;
}

static void on_picked(int64_t id, void *user)
{
    field_choose(((field_state *)user)->field, id);
}

static GtkWidget *create_widget(field_state *state, const char *const *choices)
{
    switch (state->type) {
    case FIELD_FLAG: return gtk_check_button_new_with_label(choices ? *choices : NULL);
    case FIELD_CHOICE: return gtk_drop_down_new_from_strings(choices);
    case FIELD_LINES: return create_text_view(state);
    case FIELD_FILE:
    case FIELD_COLOR: return create_entry_with_button(state);
    case FIELD_OBJECT: return object_picker_create(state->ui, on_picked, state);
    case FIELD_TILE: return tile_picker_create(state->ui, on_picked, state);
    default: return create_entry(state);
    }
}

GtkWidget *field_create(app_ui *ui, app_field_type type, const char *const *choices, app_field_handler *handler,
                        void *user)
{
    field_state *state = g_new(field_state, 1);
    *state = (field_state){ui, type, handler, .user = user};
    GtkWidget *field = state->field = create_widget(state, choices);
    g_object_set_data_full(G_OBJECT(field), "field", state, free_state);
    if (type == FIELD_FLAG || type == FIELD_CHOICE) {
        g_signal_connect_swapped(field, type == FIELD_FLAG ? "toggled" : "notify::selected", G_CALLBACK(on_chosen),
                                 state);
        gtk_widget_set_focus_on_click(field, FALSE);
    }
    gtk_widget_set_hexpand(field, TRUE);
    return field;
}

bool field_is_being_typed(GtkWidget *widget)
{
    while (widget && !state_of(widget)) widget = gtk_widget_get_parent(widget);
    return widget && state_of(widget)->is_typed;
}

void field_start_typing(GtkWidget *field)
{
    const field_state *state = state_of(field);
    gtk_widget_grab_focus(state->typing);
    if (state->type == FIELD_LINES) g_signal_emit_by_name(state->typing, "select-all", TRUE);
}

void field_choose(GtkWidget *field, int64_t id)
{
    state_of(field)->chosen = id;
    on_chosen(state_of(field));
}

static char *color_text(kilim_color color)
{
    if (color.a == 255) return g_strdup_printf("#%02x%02x%02x", color.r, color.g, color.b);
    return color.r | color.g | color.b | color.a
               ? g_strdup_printf("#%02x%02x%02x%02x", color.a, color.r, color.g, color.b)
               : g_strdup("");
}

/* A file in the map's folder, or below it, is shown from there. */
static char *path_text(const app_ui *ui, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(ui->editor.document.path);
    bool is_below = g_str_has_prefix(path, folder) && path[strlen(folder)] == '/';
    return g_utf8_make_valid(is_below ? path + strlen(folder) + 1 : path, -1);
}

static char *text_of(const field_state *state, const app_value *value)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (!value) return g_strdup(state->type == FIELD_LINES ? SEVERAL : "");
    switch (state->type) {
    case FIELD_NUMBER: return g_strdup(g_ascii_formatd(number, sizeof number, "%.10g", value->number));
    case FIELD_INTEGER: return g_strdup_printf("%" G_GINT64_FORMAT, (gint64)value->integer);
    case FIELD_COLOR: return color_text(value->color);
    case FIELD_FILE: return path_text(state->ui, value->text);
    default: return g_utf8_make_valid(value->text, -1);
    }
}

static void show_text(const field_state *state, const app_value *value)
{
    g_autofree char *text = text_of(state, value), *old = typed_text(state);
    if (!g_str_equal(text, old))
        g_object_set(state->type == FIELD_LINES ? (void *)buffer_of(state) : state->typing, "text", text, NULL);
    if (state->type == FIELD_LINES) return;
    const char *placeholder = !value ? SEVERAL : state->swatch ? "None" : "";
    g_object_set(state->typing, "placeholder-text", placeholder, "tooltip-text", *text ? text : NULL, NULL);
    if (!state->swatch) return;
    kilim_color color = value && *text ? value->color : (kilim_color){128, 128, 128, 255};
    GdkRGBA rgba = {(float)color.r / 255, (float)color.g / 255, (float)color.b / 255, (float)color.a / 255};
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(state->swatch), &rgba);
}

void field_show(GtkWidget *field, const app_value *value)
{
    field_state *state = state_of(field);
    state->is_showing = true;
    switch (state->type) {
    case FIELD_FLAG: g_object_set(field, "active", value && value->flag, "inconsistent", !value, NULL); break;
    case FIELD_CHOICE: gtk_drop_down_set_selected(GTK_DROP_DOWN(field), value ? value->choice : 0); break;
    case FIELD_OBJECT: object_picker_show(field, value ? &value->integer : NULL); break;
    case FIELD_TILE: tile_picker_show(field, value ? value->tile : 0); break;
    default:
        if (!state->is_typed) show_text(state, value);
    }
    state->is_showing = false;
}

static bool read_color(const char *text, kilim_color *color)
{
    guint64 bits = 0;
    text += *text == '#';
    size_t length = strlen(text);
    if (length && !((length == 6 || length == 8) && g_ascii_string_to_unsigned(text, 16, 0, G_MAXUINT32, &bits, NULL)))
        return false;
    *color = (kilim_color){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits,
                           length == 6 ? 255 : (uint8_t)(bits >> 24)};
    return true;
}

static bool read_number(char *text, double *number)
{
    char *end;
    *number = g_ascii_strtod(g_strdelimit(text, ",", '.'), &end);
    return end != text && !*end && isfinite(*number);
}

/* Returns what was expected, for text that is no such value. */
static const char *read_text(field_state *state, app_value *value)
{
    g_free(state->text);
    value->text = state->text = typed_text(state);
    g_autofree char *text = g_strstrip(g_strdup(state->text));
    if (state->type == FIELD_FILE && *text && !strstr(text, "://")) {
        g_autofree char *folder = g_path_get_dirname(state->ui->editor.document.path), *typed = state->text;
        value->text = state->text = g_canonicalize_filename(typed, folder);
    }
    switch (state->type) {
    case FIELD_NUMBER: return read_number(text, &value->number) ? NULL : "a number";
    case FIELD_INTEGER:
        return g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, &value->integer, NULL) ? NULL
                                                                                                 : "a whole number";
    case FIELD_COLOR: return read_color(text, &value->color) ? NULL : "a colour such as #80c0ff";
    default: return NULL;
    }
}

bool field_read(GtkWidget *field, app_value *value)
{
    field_state *state = state_of(field);
    const char *expected = NULL;
    switch (state->type) {
    case FIELD_FLAG: value->flag = gtk_check_button_get_active(GTK_CHECK_BUTTON(field)); break;
    case FIELD_CHOICE: value->choice = gtk_drop_down_get_selected(GTK_DROP_DOWN(field)); break;
    case FIELD_OBJECT: value->integer = state->chosen; break;
    case FIELD_TILE: value->tile = (kilim_cell)state->chosen; break;
    default: expected = read_text(state, value);
    }
    if (expected) editor_complain(&state->ui->editor, "“%s” is not %s", state->text, expected);
    return !expected;
}

GtkWidget *field_rows_create(void)
{
    return g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, "css-classes",
                        (const char *[]){"fields", NULL}, NULL);
}

GtkBox *field_rows_add(GtkWidget *rows, app_field_row row)
{
    const field_state *state = row.field ? state_of(row.field) : NULL;
    bool is_wide = state && (state->type == FIELD_LINES || state->type == FIELD_FILE);
    g_autofree char *text = g_utf8_make_valid(row.label, -1);
    g_autofree char *tooltip = g_utf8_make_valid(row.tooltip ? row.tooltip : row.label, -1);
    GtkBox *line = g_object_new(GTK_TYPE_BOX, "spacing", 3, "margin-start", INDENT * MIN(row.depth, 5), NULL);
    gtk_box_append(line, g_object_new(GTK_TYPE_LABEL, "label", text, "tooltip-text", tooltip, "xalign", 0.0,
                                      "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", LABEL_CHARACTERS,
                                      "max-width-chars", LABEL_CHARACTERS, "hexpand", is_wide || !row.field, "opacity",
                                      row.is_dimmed ? 0.55 : 1.0, NULL));
    gtk_box_append(GTK_BOX(rows), GTK_WIDGET(line));
    if (row.field) gtk_box_append(is_wide ? GTK_BOX(rows) : line, row.field);
    if (is_wide) gtk_widget_set_margin_start(row.field, INDENT * MIN(row.depth, 5));
    if (row.button) gtk_box_append(line, row.button);
    return line;
}
