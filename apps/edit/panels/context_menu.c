#include "edit/panels/context_menu.h"

/* One popover serves all menus, and outlives each: a command may run a dialog while its item is still being activated.
 */
void context_menu_show(app_ui *ui, GMenuModel *menu, GtkWidget *widget, kilim_point point)
{
    GtkWidget *parent = gtk_window_get_child(ui->window);
    if (!ui->menus.popover) {
        ui->menus.popover = gtk_popover_menu_new_from_model(NULL);
        g_object_set(ui->menus.popover, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
        gtk_widget_set_parent(ui->menus.popover, parent);
    }
    gtk_widget_translate_coordinates(widget, parent, point.x, point.y, &point.x, &point.y);
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(ui->menus.popover), menu);
    gtk_popover_set_pointing_to(GTK_POPOVER(ui->menus.popover), &(GdkRectangle){(int)point.x, (int)point.y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(ui->menus.popover));
}
