#include "edit/panels/dialogs.h"

#include <string.h>

enum {
    UNANSWERED = INT_MIN
};

const app_file_kind MAP_FILES = {"Maps", "tmx tmj json xml world ldtk"};
const app_file_kind SAVED_MAP_FILES = {"Maps", "tmx tmj json xml"};
const app_file_kind PICTURE_FILES = {"Pictures", "png jpg jpeg bmp gif tga webp ase aseprite"};
const app_file_kind TILESET_FILES = {"Tilesets and pictures",
                                     "tsx tsj json png jpg jpeg bmp gif tga webp ase aseprite"};
const app_file_kind PNG_FILES = {"PNG pictures", "png"};

static void on_response(G_GNUC_UNUSED void *dialog, int response, int *answer)
{
    *answer = response;
}

static int await_response(app_ui *ui, void *dialog)
{
    int answer = UNANSWERED;
    gulong handler = g_signal_connect(dialog, "response", G_CALLBACK(on_response), &answer);
    ui->dialog_count++;
    while (answer == UNANSWERED) g_main_context_iteration(NULL, TRUE);
    ui->dialog_count--;
    g_signal_handler_disconnect(dialog, handler);
    return answer;
}

int ask(app_ui *ui, const char *title, const char *question, const char *detail, const char *const *buttons)
{
    g_autofree char *text = g_utf8_make_valid(detail, -1);
    GtkWidget *dialog =
        gtk_message_dialog_new(ui->window, GTK_DIALOG_MODAL, GTK_MESSAGE_QUESTION, GTK_BUTTONS_NONE, "%s", question);
    g_object_set(dialog, "title", title, "secondary-text", text, "hide-on-close", TRUE, NULL);
    int count = 0;
    for (; buttons[count]; count++) gtk_dialog_add_button(GTK_DIALOG(dialog), buttons[count], count);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), count - 1);
    gtk_widget_grab_focus(gtk_dialog_get_widget_for_response(GTK_DIALOG(dialog), count - 1));
    gtk_window_present(GTK_WINDOW(dialog));
    int answer = await_response(ui, dialog);
    gtk_window_destroy(GTK_WINDOW(dialog));
    return MAX(answer, 0);
}

void tell(app_ui *ui, const char *headline, const char *detail)
{
    ask(ui, "Problem", headline, detail, (const char *[]){"_Close", NULL});
}

static void add_filters(GtkFileChooser *chooser, const app_file_kind *kind)
{
    g_autoptr(GtkFileFilter) known = gtk_file_filter_new(), all = gtk_file_filter_new();
    g_auto(GStrv) suffixes = g_strsplit(kind->suffixes, " ", 0);
    for (char **suffix = suffixes; *suffix; suffix++) gtk_file_filter_add_suffix(known, *suffix);
    gtk_file_filter_set_name(known, kind->name);
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_filter_set_name(all, "All files");
    if (*suffixes) gtk_file_chooser_add_filter(chooser, known);
    gtk_file_chooser_add_filter(chooser, all);
}

/* The samples, where they are installed in a usual place. */
static void add_sample_folder(GtkFileChooser *chooser)
{
    const char *const *next = g_get_system_data_dirs();
    for (const char *data = g_get_user_data_dir(); data; data = *next++) {
        g_autoptr(GFile) folder = g_file_new_build_filename(data, "kilim", "assets", NULL);
        if (g_file_query_exists(folder, NULL)) gtk_file_chooser_add_shortcut_folder(chooser, folder, NULL);
    }
}

static char *run_chooser(app_ui *ui, const char *title, const app_file_kind *kind, const char *suggested)
{
    g_autoptr(GtkFileChooserNative) dialog = gtk_file_chooser_native_new(
        title, ui->window, suggested ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
    add_filters(chooser, kind);
    if (!suggested) add_sample_folder(chooser);
    /* Art tends to lie together, and elsewhere than maps. */
    bool is_art = kind == &PICTURE_FILES || kind == &TILESET_FILES;
    g_autofree char *folder_path =
        g_path_get_dirname(is_art && ui->last_art_path ? ui->last_art_path : ui->editor.document.path);
    g_autoptr(GFile) folder = g_file_new_for_path(folder_path);
    g_autofree char *name = suggested ? g_filename_display_basename(suggested) : NULL;
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    if (name) gtk_file_chooser_set_current_name(chooser, name);

    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
    g_autoptr(GFile) file =
        await_response(ui, dialog) == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    char *path = file ? g_file_get_path(file) : NULL;
    if (path && is_art) {
        g_free(ui->last_art_path);
        ui->last_art_path = g_strdup(path);
    }
    return path;
}

char *choose_file(app_ui *ui, const char *title, const app_file_kind *kind)
{
    return run_chooser(ui, title, kind, NULL);
}

bool confirm_replacing(app_ui *ui, const char *question)
{
    return ask(ui, "Replace File", question, "Saving replaces what is in it.",
               (const char *[]){"_Cancel", "_Replace", NULL});
}

char *choose_target(app_ui *ui, const char *title, const app_file_kind *kind, const char *suggested)
{
    g_autofree char *chosen = run_chooser(ui, title, kind, suggested);
    if (!chosen) return NULL;
    g_auto(GStrv) suffixes = g_strsplit(kind->suffixes, " ", 0);
    const char *dot = strrchr(chosen, '.');
    for (char **suffix = suffixes; dot && *suffix; suffix++)
        if (g_ascii_strcasecmp(dot + 1, *suffix) == 0) return g_steal_pointer(&chosen);
    g_autofree char *path = g_strconcat(chosen, ".", suffixes[0], NULL);
    bool is_free = !g_file_test(path, G_FILE_TEST_EXISTS);
    return is_free || confirm_replacing(ui, "A file of that name is there already") ? g_steal_pointer(&path) : NULL;
}

char *name_from_path(const char *path)
{
    char *name = g_filename_display_basename(path), *suffix = strrchr(name, '.');
    if (suffix && suffix != name) *suffix = '\0';
    return name;
}

app_form form_create(app_ui *ui, const char *title, const char *accept)
{
    GtkDialog *dialog = g_object_new(GTK_TYPE_DIALOG, "title", title, "transient-for", ui->window, "modal", TRUE,
                                     "resizable", FALSE, "hide-on-close", TRUE, "use-header-bar", 1, NULL);
    gtk_dialog_add_button(dialog, "_Cancel", GTK_RESPONSE_CANCEL);
    if (accept) gtk_dialog_add_button(dialog, accept, GTK_RESPONSE_ACCEPT);
    gtk_dialog_set_default_response(dialog, GTK_RESPONSE_ACCEPT);
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, "css-classes",
                                   (const char *[]){"form", NULL}, NULL);
    gtk_box_append(GTK_BOX(gtk_dialog_get_content_area(dialog)), grid);
    return (app_form){GTK_WINDOW(dialog), GTK_GRID(grid), 0};
}

GtkWidget *form_add(app_form *form, const char *label, GtkWidget *field)
{
    gtk_widget_set_hexpand(field, TRUE);
    if (GTK_IS_ENTRY(field)) gtk_entry_set_activates_default(GTK_ENTRY(field), TRUE);
    gtk_grid_attach(form->grid,
                    g_object_new(GTK_TYPE_LABEL, "label", label, "use-underline", TRUE, "mnemonic-widget", field,
                                 "xalign", 1.0, NULL),
                    0, form->rows, 1, 1);
    gtk_grid_attach(form->grid, field, 1, form->rows++, 1, 1);
    return field;
}

GtkSpinButton *form_add_number(app_form *form, const char *label, int value, int low, int high)
{
    GtkSpinButton *field = GTK_SPIN_BUTTON(form_add(form, label, gtk_spin_button_new_with_range(low, high, 1)));
    gtk_spin_button_set_value(field, value);
    gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(field))), TRUE);
    return field;
}

bool form_run(app_ui *ui, const app_form *form)
{
    gtk_window_present(form->window);
    return await_response(ui, form->window) == GTK_RESPONSE_ACCEPT;
}

int number_in(GtkSpinButton *field)
{
    gtk_spin_button_update(field);
    return gtk_spin_button_get_value_as_int(field);
}
