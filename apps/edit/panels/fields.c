#include "edit/panels/fields.h"

#include <kilim/kilim.h>
#include <math.h>
#include <string.h>

typedef struct field_state {
    app_field_type type;
    app_field_handler *handler;
    void *user;
    bool is_showing, is_typed;
} field_state;

static field_state *state_of(GtkWidget *field)
{
    return g_object_get_data(G_OBJECT(field), "state");
}

static void on_chosen(GtkWidget *field)
{
    field_state *state = state_of(field);
    if (!state->is_showing) state->handler(field, state->user);
}

static void on_typed(GtkWidget *field)
{
    state_of(field)->is_typed = !state_of(field)->is_showing;
}

static void on_left(GtkWidget *field)
{
    if (!state_of(field)->is_typed) return;
    state_of(field)->is_typed = false;
    on_chosen(field);
}

/* Enter hands the keys back to the canvas, as Escape does. */
static void on_entered(GtkWidget *field)
{
    on_left(field);
    gtk_widget_activate_action(field, "win.escape", NULL);
}

static GtkWidget *create_entry(void)
{
    GtkWidget *field = g_object_new(GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect(field, "changed", G_CALLBACK(on_typed), NULL);
    g_signal_connect(field, "activate", G_CALLBACK(on_entered), NULL);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_left), field);
    gtk_widget_add_controller(field, focus);
    return field;
}

GtkWidget *field_create(app_field_type type, const char *const *choices, app_field_handler *handler, void *user)
{
    GtkWidget *field = type == FIELD_FLAG     ? gtk_check_button_new()
                       : type == FIELD_CHOICE ? gtk_drop_down_new_from_strings(choices)
                                              : create_entry();
    field_state state = {.type = type, .handler = handler, .user = user};
    g_object_set_data_full(G_OBJECT(field), "state", g_memdup2(&state, sizeof state), g_free);
    if (type == FIELD_FLAG || type == FIELD_CHOICE) {
        g_signal_connect(field, type == FIELD_FLAG ? "toggled" : "notify::selected", G_CALLBACK(on_chosen), NULL);
        gtk_widget_set_focus_on_click(field, FALSE);
    }
    if (type == FIELD_COLOR) gtk_entry_set_placeholder_text(GTK_ENTRY(field), "#rrggbb");
    gtk_widget_set_hexpand(field, TRUE);
    return field;
}

bool field_is_being_typed(GtkWidget *widget)
{
    GtkWidget *entry = widget ? gtk_widget_get_ancestor(widget, GTK_TYPE_ENTRY) : NULL;
    return entry && state_of(entry) && state_of(entry)->is_typed;
}

static char *color_text(kilim_color color)
{
    if (color.a == 255) return g_strdup_printf("#%02x%02x%02x", color.r, color.g, color.b);
    return color.r | color.g | color.b | color.a
               ? g_strdup_printf("#%02x%02x%02x%02x", color.a, color.r, color.g, color.b)
               : g_strdup("");
}

static char *text_of(app_field_type type, const void *value)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    switch (type) {
    case FIELD_NUMBER: return g_strdup(g_ascii_formatd(number, sizeof number, "%.10g", *(const double *)value));
    case FIELD_INTEGER: return g_strdup_printf("%" G_GINT64_FORMAT, *(const gint64 *)value);
    case FIELD_COLOR: return color_text(*(const kilim_color *)value);
    default: return g_utf8_make_valid(*(const char *const *)value, -1);
    }
}

void field_show(GtkWidget *field, const void *value)
{
    field_state *state = state_of(field);
    state->is_showing = true;
    if (state->type == FIELD_FLAG) {
        gtk_check_button_set_active(GTK_CHECK_BUTTON(field), *(const bool *)value);
    } else if (state->type == FIELD_CHOICE) {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(field), *(const unsigned *)value);
    } else if (!state->is_typed) {
        g_autofree char *text = text_of(state->type, value);
        if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(field))))
            gtk_editable_set_text(GTK_EDITABLE(field), text);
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

bool field_read(GtkWidget *field, void *value, const char **expected)
{
    g_autofree char *text =
        GTK_IS_ENTRY(field) ? g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(field)))) : NULL;
    switch (state_of(field)->type) {
    case FIELD_TEXT: *(const char **)value = gtk_editable_get_text(GTK_EDITABLE(field)); break;
    case FIELD_FLAG: *(bool *)value = gtk_check_button_get_active(GTK_CHECK_BUTTON(field)); break;
    case FIELD_CHOICE: *(unsigned *)value = gtk_drop_down_get_selected(GTK_DROP_DOWN(field)); break;
    case FIELD_NUMBER: *expected = "a number"; return text && read_number(text, value);
    case FIELD_INTEGER:
        *expected = "a whole number";
        return g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, value, NULL);
    case FIELD_COLOR: *expected = "a colour such as #80c0ff"; return text && read_color(text, value);
    }
    return true;
}
