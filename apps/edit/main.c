/* kilim-edit: the map editor. */
#include "common/arguments.h"
#include "common/report.h"
#include "edit/panels/files.h"
#include "edit/panels/frame.h"
#include "edit/panels/guard.h"
#include "edit/panels/heights_form.h"
#include "edit/panels/map_forms.h"

#include <glib-unix.h>
#include <signal.h>
#include <stdlib.h>

static gboolean on_close(app_ui *ui)
{
    if (ui->dialog_count) return TRUE;
    ui_settle(ui);
    ui->is_closed = files_confirm_closing(ui);
    return TRUE;
}

/* Nobody is there to ask when a session ends, so the work is left for the next editor to offer. */
static gboolean on_signal(void *user)
{
    app_ui *ui = user;
    ui_settle(ui);
    guard_copy(ui->guard);
    _Exit(EXIT_FAILURE);
}

static void run(app_document document)
{
    app_ui ui;
    frame_create(&ui);
    files_show_document(&ui, document);
    g_signal_connect_swapped(ui.window, "close-request", G_CALLBACK(on_close), &ui);
    ui_settle(&ui);
    gtk_window_present(ui.window);

    app_guard guard;
    guard_start(&guard, &ui);
    const int signals[] = {SIGHUP, SIGINT, SIGTERM};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) g_unix_signal_add(signals[i], on_signal, &ui);
    files_offer_recovery(&ui);
    heights_offer_placing(&ui);
    while (!ui.is_closed) g_main_context_iteration(NULL, TRUE);

    guard_stop(&guard);
    recovery_delete(&ui.recovery);
    frame_destroy(&ui);
}

int main(int argc, char **argv)
{
    g_set_prgname("kilim-edit");
    const char *level = NULL;
    const app_flag flags[] = {LEVEL_FLAG(&level)};
    const app_command_syntax syntax = {
        .name = "kilim-edit",
        .operands = "[MAP]",
        .operand_count = 1,
        .operand_is_optional = true,
        .summary = "Edits a Tiled map, or a new one: paint tiles, place scenery, shape land, and walk through it.",
        .epilogue = "The menus show all keys.\n\nExample:\n  kilim-edit village.tmx\n",
        .flags = flags,
        .flag_count = G_N_ELEMENTS(flags),
    };
    int status;
    char **operands = parse_arguments(&syntax, argc, argv, &status);
    if (!operands) return status;

    g_autofree char *from_url = operands[0] ? g_filename_from_uri(operands[0], NULL, NULL) : NULL;
    app_document document;
    kilim_error error;
    const char *path = from_url ? from_url : operands[0];
    if (level && !path) return usage_error(syntax.name, "--level needs a MAP");
    if (!(level  ? document_open_level(&document, path, level, &error)
          : path ? document_open(&document, path, &error)
                 : document_create(&document, &FIRST_MAP, false, &error))) {
        report("%s", error.message);
        if (path && recovery_exists(path))
            report("there is a copy with unsaved changes; start without a MAP to recover it");
        return EXIT_FAILURE;
    }
    if (!gtk_init_check()) {
        report("cannot open a window: there is no display");
        document_close(&document);
        return EXIT_FAILURE;
    }
    run(document);
    return EXIT_SUCCESS;
}
