#include "edit/panels/icons.h"

enum {
    ICON_SIZE = 18
};

static const char *trace(cairo_t *cairo, const char *lines)
{
    while (*lines && *lines != ';') {
        char *end;
        double x = g_ascii_strtod(lines, &end), y = g_ascii_strtod(end + 1, &end);
        cairo_line_to(cairo, x, y);
        lines = end;
    }
    return lines + (*lines == ';');
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *user)
{
    GdkRGBA color;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &color);
    gdk_cairo_set_source_rgba(cairo, &color);
    cairo_translate(cairo, (width - 16) / 2.0, (height - 16) / 2.0);
    cairo_set_line_width(cairo, 1.5);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    for (const char *lines = user; *lines;) {
        bool is_filled = *lines == '#';
        lines = trace(cairo, lines + is_filled);
        (is_filled ? cairo_fill : cairo_stroke)(cairo);
    }
}

GtkWidget *icon_create(const char *lines)
{
    GtkWidget *icon = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height", ICON_SIZE,
                                   "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), draw, g_strdup(lines), g_free);
    return icon;
}

GtkWidget *icon_button(GType type, const char *lines, const char *tooltip, const char *action)
{
    GtkWidget *button = g_object_new(type, "child", icon_create(lines), "tooltip-text", tooltip, "has-frame", FALSE,
                                     "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "tool");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip, -1);
    if (action) gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

GtkWidget *text_button(const char *label, const char *tooltip, GCallback handler, void *user)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "tool");
    g_signal_connect_swapped(button, "clicked", handler, user);
    return button;
}
