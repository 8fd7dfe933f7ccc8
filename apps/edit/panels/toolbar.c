#include "edit/panels/toolbar.h"

#include "edit/panels/icons.h"
#include "edit/tools/tools.h"

typedef struct app_toolbar {
    GtkLabel *walk_label;
} app_toolbar;

static void add_gap(GtkBox *bar)
{
    gtk_box_append(bar, g_object_new(GTK_TYPE_SEPARATOR, "orientation", GTK_ORIENTATION_VERTICAL, "margin-start", 5,
                                     "margin-end", 5, "margin-top", 4, "margin-bottom", 4, NULL));
}

static void add_tool_buttons(GtkBox *bar)
{
    for (int i = 0; ALL_TOOLS[i]; i++) {
        const app_tool *tool = ALL_TOOLS[i];
        if (!i || tool->family != ALL_TOOLS[i - 1]->family) add_gap(bar);
        g_autofree char *action = g_strdup_printf("win.tool(%d)", i);
        g_autofree char *tooltip = g_strdup_printf("%s (%c)", tool->name, g_ascii_toupper(*tool->key));
        gtk_box_append(bar, icon_button(GTK_TYPE_TOGGLE_BUTTON, tool->icon, tooltip, action));
    }
}

GtkWidget *toolbar_create(app_ui *ui)
{
    ui->toolbar = g_new0(app_toolbar, 1);
    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 1));
    gtk_widget_add_css_class(GTK_WIDGET(bar), "strip");
    gtk_box_append(bar, icon_button(GTK_TYPE_BUTTON, "3,1.5 9.5,1.5 13,5 13,14.5 3,14.5 3,1.5;9,2 9,5.5 13,5.5",
                                    "New Map", "win.new"));
    gtk_box_append(bar, icon_button(GTK_TYPE_BUTTON, "1.5,13 1.5,3 6,3 7.5,5 13,5 13,7;#1,13.7 4,7.5 16,7.5 13,13.7",
                                    "Open", "win.open"));
    gtk_box_append(bar, icon_button(GTK_TYPE_BUTTON, "8,1.5 8,10;4.5,6.5 8,10 11.5,6.5;2,10.5 2,14 14,14 14,10.5",
                                    "Save", "win.save"));
    gtk_box_append(bar, icon_button(GTK_TYPE_BUTTON, "5.5,2.5 2,6 5.5,9.5;2,6 10.5,6 13,7 14,9.5 13,12 10.5,13 7,13",
                                    "Undo", "win.undo"));
    gtk_box_append(bar, icon_button(GTK_TYPE_BUTTON, "10.5,2.5 14,6 10.5,9.5;14,6 5.5,6 3,7 2,9.5 3,12 5.5,13 9,13",
                                    "Redo", "win.redo"));
    add_tool_buttons(bar);
    add_gap(bar);
    gtk_box_append(bar, icon_button(GTK_TYPE_BUTTON, "#6.5,2 6.5,14 0.5,14;10,4 10,13.3 14.5,13.3 10,4",
                                    "Flip Horizontally (X)", "win.flip-x"));
    gtk_box_append(bar, icon_button(GTK_TYPE_BUTTON, "#2,6.5 14,6.5 2,0.5;2.7,10 12,10 2.7,14.5 2.7,10",
                                    "Flip Vertically (Y)", "win.flip-y"));
    gtk_box_append(bar,
                   icon_button(GTK_TYPE_BUTTON,
                               "13,5.5 11,3 8,2.2 4.5,3.3 2.4,6.5 2.6,10.3 5,13.2 8.5,13.8 12,12.3;13.5,1.5 13.5,6 9,6",
                               "Turn Right (Z)", "win.turn-right"));
    gtk_box_append(bar, icon_button(GTK_TYPE_TOGGLE_BUTTON,
                                    "2,2 14,2 14,14 2,14 2,2;#4,4 6.4,4 6.4,6.4 4,6.4;#6.8,6.8 9.2,6.8 9.2,9.2 "
                                    "6.8,9.2;#9.6,9.6 12,9.6 12,12 9.6,12",
                                    "Paint at Random (M)", "win.random"));
    gtk_box_append(bar, icon_button(GTK_TYPE_TOGGLE_BUTTON, "5.5,2 5.5,14;10.5,2 10.5,14;2,5.5 14,5.5;2,10.5 14,10.5",
                                    "Show Grid", "win.grid"));

    GtkBox *face = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    ui->toolbar->walk_label = g_object_new(GTK_TYPE_LABEL, "width-chars", 5, NULL);
    gtk_box_append(face, icon_create("#4,2 14,8 4,14"));
    gtk_box_append(face, GTK_WIDGET(ui->toolbar->walk_label));
    gtk_box_append(bar, g_object_new(GTK_TYPE_BUTTON, "child", face, "action-name", "win.walk", "tooltip-text",
                                     "Walk through the scene (F5)", "focus-on-click", FALSE, "hexpand", TRUE, "halign",
                                     GTK_ALIGN_END, "css-classes", (const char *[]){"tool", "suggested-action", NULL},
                                     NULL));
    return GTK_WIDGET(bar);
}

void toolbar_destroy(app_ui *ui)
{
    g_free(ui->toolbar);
}

void toolbar_refresh(app_ui *ui)
{
    gtk_label_set_text(ui->toolbar->walk_label, ui->walk ? "Stop" : "Walk");
}
