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

/* What the command line asks for, and how far that has come before there is a window. */
typedef struct app_start {
    const char *path; /* NULL for a new map */
    bool has_levels;  /* for the user to choose from */
    bool has_failed;
    kilim_error error;
} app_start;

/* Gives an empty map where the window has to ask or to explain first. */
static bool open_first(app_start *start, const char *level, app_document *document)
{
    g_auto(GStrv) levels = start->path && !level ? list_levels(start->path) : NULL;
    start->has_levels = levels && g_strv_length(levels) > 1;
    if (start->path && !start->has_levels) {
        if (level ? document_open_level(document, start->path, level, &start->error)
                  : document_open(document, start->path, &start->error))
            return true;
        start->has_failed = true;
        report("%s", start->error.message);
    }
    return document_create(document, &FIRST_MAP, false, NULL);
}

static void greet(app_ui *ui, const app_start *start)
{
    const app_document *document = &ui->editor.document;
    files_note_recent(ui, start->has_failed || start->has_levels ? NULL : start->path);
    if (start->has_failed) {
        files_explain_failure(ui, start->path, start->error.message);
    } else if (start->has_levels) {
        files_open_path(ui, start->path);
    } else {
        files_offer_recovery(ui, document->has_file ? document->path : NULL);
        heights_offer_placing(ui);
    }
}

static void run(app_document document, const app_start *start)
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
    greet(&ui, start);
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
    app_start start = {.path = from_url ? from_url : operands[0]};
    if (level && !start.path) return usage_error(syntax.name, "--level needs a MAP");
    if (!open_first(&start, level, &document)) {
        report("out of memory");
        return EXIT_FAILURE;
    }
    if (!gtk_init_check()) {
        report("cannot open a window: there is no display");
        document_close(&document);
        return EXIT_FAILURE;
    }
    run(document, &start);
    return EXIT_SUCCESS;
}
