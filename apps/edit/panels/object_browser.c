#include "edit/panels/object_browser.h"

#include "edit/document/objects.h"

#include <string.h>

typedef struct browser {
    app_ui *ui;
    app_browser_handler *handler;
    void *user;
    GtkWidget *widget, *search, *view;
    GtkStringList *rows; /* each is a title, a tab, and the details */
    GtkSelectionModel *selection;
    GPtrArray *objects; /* one for each row */
    bool picks_one, is_showing;
} browser;

static browser *browser_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "browser");
}

static void free_browser(void *self)
{
    g_ptr_array_unref(((browser *)self)->objects);
    g_free(self);
}

static char *row_text(const kilim_object *object)
{
    const kilim_object_info *info = kilim_object_get_info(object);
    g_autofree char *title = object_title(object);
    g_autofree char *kind = g_utf8_make_valid(*info->name ? info->class_name : "", -1);
    return g_strdup_printf("%s\t%s #%d", title, kind, info->id);
}

/* Only the rows between the first and the last that differ are replaced, so that the list stays where it is. */
static void show_rows(const browser *self)
{
    guint count = self->objects->len, old_count = g_list_model_get_n_items(G_LIST_MODEL(self->rows));
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < count; i++) g_ptr_array_add(all, row_text(self->objects->pdata[i]));
    g_ptr_array_add(all, NULL);
    char **texts = (char **)all->pdata;
    guint first = 0;
    while (first < MIN(count, old_count) && g_str_equal(texts[first], gtk_string_list_get_string(self->rows, first)))
        first++;
    while (first < MIN(count, old_count) &&
           g_str_equal(texts[count - 1], gtk_string_list_get_string(self->rows, old_count - 1))) {
        count--;
        old_count--;
    }
    g_ptr_array_insert(all, (int)count, NULL);
    gtk_string_list_splice(self->rows, first, old_count - first, (const char *const *)all->pdata + first);
}

/* Called when idle, since a row that is new has no place until it has been laid out. */
static gboolean reveal_selection(void *view)
{
    GtkBitset *rows = gtk_selection_model_get_selection(gtk_list_view_get_model(view));
    if (!gtk_bitset_is_empty(rows))
        gtk_widget_activate_action(view, "list.scroll-to-item", "u", gtk_bitset_get_minimum(rows));
    gtk_bitset_unref(rows);
    return G_SOURCE_REMOVE;
}

static void show_selection(const browser *self)
{
    const GPtrArray *chosen = self->ui->editor.objects;
    g_autoptr(GHashTable) is_chosen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < chosen->len; i++) g_hash_table_add(is_chosen, chosen->pdata[i]);
    GtkBitset *rows = gtk_bitset_new_empty(), *all = gtk_bitset_new_range(0, self->objects->len);
    GtkBitset *old = gtk_selection_model_get_selection(self->selection);
    for (guint i = 0; i < self->objects->len; i++)
        if (g_hash_table_contains(is_chosen, self->objects->pdata[i])) gtk_bitset_add(rows, i);
    if (!gtk_bitset_equals(rows, old)) {
        gtk_selection_model_set_selection(self->selection, rows, all);
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, reveal_selection, g_object_ref(self->view), g_object_unref);
    }
    gtk_bitset_unref(old);
    gtk_bitset_unref(all);
    gtk_bitset_unref(rows);
}

void object_browser_refresh(GtkWidget *widget)
{
    browser *self = browser_of(widget);
    if (!gtk_widget_get_mapped(widget)) return;
    self->is_showing = true;
    g_ptr_array_unref(self->objects);
    self->objects = find_objects(self->ui->editor.document.map, gtk_editable_get_text(GTK_EDITABLE(self->search)));
    show_rows(self);
    if (!self->picks_one) show_selection(self);
    self->is_showing = false;
}

static void on_selected(const browser *self)
{
    if (self->is_showing) return;
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    for (guint i = 0; i < self->objects->len; i++)
        if (gtk_selection_model_is_selected(self->selection, i)) g_ptr_array_add(chosen, self->objects->pdata[i]);
    self->handler(chosen, self->user);
}

static void on_activated(const browser *self, guint row)
{
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    g_ptr_array_add(chosen, self->objects->pdata[row]);
    self->handler(chosen, self->user);
}

static void on_search_entered(const browser *self)
{
    if (!self->objects->len) return;
    self->handler(self->objects, self->user);
    if (!self->picks_one) ui_settle(self->ui);
}

static void on_search_stopped(const browser *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    if (self->picks_one) gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(self->widget, GTK_TYPE_POPOVER)));
    ui_settle(self->ui);
}

static void set_up_row(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, "margin-start", 6, "margin-end", 8, NULL);
    gtk_box_append(
        row, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START, "max-width-chars", 12,
                                     "css-classes", (const char *[]){"dim-label", "status", NULL}, NULL));
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void bind_row(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    g_auto(GStrv) parts = g_strsplit(gtk_string_object_get_string(gtk_list_item_get_item(item)), "\t", 2);
    GtkWidget *row = gtk_list_item_get_child(item);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), parts[0]);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), parts[1]);
}

static GtkWidget *create_view(browser *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
    self->rows = gtk_string_list_new(NULL);
    self->selection = GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(self->rows)));
    self->view = gtk_list_view_new(self->selection, factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(self->view), self->picks_one);
    g_signal_connect_swapped(self->view, "activate", G_CALLBACK(on_activated), self);
    if (!self->picks_one) g_signal_connect_swapped(self->selection, "selection-changed", G_CALLBACK(on_selected), self);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                        TRUE, NULL);
}

GtkWidget *object_browser_create(app_ui *ui, bool picks_one, app_browser_handler *handler, void *user)
{
    browser *self = g_new(browser, 1);
    *self = (browser){ui, handler, user, .objects = g_ptr_array_new(), .picks_one = picks_one};
    self->widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", "Name, class or property", "margin-start", 6,
                                "margin-end", 6, "margin-top", 4, NULL);
    g_object_set_data_full(G_OBJECT(self->widget), "browser", self, free_browser);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(object_browser_refresh), self->widget);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_search_entered), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(on_search_stopped), self);
    g_signal_connect_after(self->widget, "map", G_CALLBACK(object_browser_refresh), NULL);
    gtk_box_append(GTK_BOX(self->widget), self->search);
    gtk_box_append(GTK_BOX(self->widget), create_view(self));
    return self->widget;
}

void object_browser_start_search(GtkWidget *widget)
{
    gtk_widget_grab_focus(browser_of(widget)->search);
    gtk_editable_select_region(GTK_EDITABLE(browser_of(widget)->search), 0, -1);
}
