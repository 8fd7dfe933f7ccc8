#include "edit/panels/object_list.h"

#include "edit/panels/object_browser.h"
#include "edit/panels/stage.h"
#include "edit/panels/walk.h"
#include "edit/tools/select_tool.h"

static void on_chosen(const GPtrArray *objects, void *user)
{
    app_ui *ui = user;
    walk_stop(ui);
    select_objects(&ui->editor, objects);
    stage_camera_moved(ui);
}

GtkWidget *object_list_create(app_ui *ui)
{
    return ui->object_list = object_browser_create(ui, false, on_chosen, ui);
}

void object_list_refresh(app_ui *ui)
{
    object_browser_refresh(ui->object_list);
}

void object_list_start_search(app_ui *ui)
{
    GtkNotebook *notebook = GTK_NOTEBOOK(gtk_widget_get_ancestor(ui->object_list, GTK_TYPE_NOTEBOOK));
    gtk_notebook_set_current_page(notebook, gtk_notebook_page_num(notebook, ui->object_list));
    object_browser_start_search(ui->object_list);
}
