#include "edit/panels/files.h"

#include "edit/document/preferences.h"
#include "edit/panels/dialogs.h"
#include "edit/panels/heights_form.h"
#include "edit/panels/inspector.h"
#include "edit/panels/layer_list.h"
#include "edit/panels/level_form.h"
#include "edit/panels/map_forms.h"
#include "edit/panels/minimap.h"
#include "edit/panels/palette.h"
#include "edit/panels/stage.h"
#include "edit/panels/status.h"
#include "edit/panels/tileset_forms.h"

void files_show_document(app_ui *ui, app_document document)
{
    /* The old map goes last: its views must go first, and no new pointer may be taken for an old one. */
    app_document old = editor_swap_document(&ui->editor, document);
    ui->figure = NULL;
    g_hash_table_remove_all(ui->art);
    stage_show_map(ui);
    minimap_show_map(ui);
    editor_changed(&ui->editor);
    layer_list_refresh(ui);
    inspector_refresh(ui);
    palette_refresh(ui);
    document_close(&old);
    status_show_warnings(ui, 0);
}

/* In a menu, an underscore would mark a key. */
static char *menu_label(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path), *name = g_filename_display_basename(path),
                    *folder_name = g_filename_display_basename(folder);
    GString *label = g_string_new(NULL);
    g_string_printf(label, "%s – %s", name, folder_name);
    g_string_replace(label, "_", "__", 0);
    return g_string_free(label, FALSE);
}

void files_note_recent(app_ui *ui, const char *path)
{
    if (path) recent_files_add(path);
    g_auto(GStrv) paths = recent_files();
    g_menu_remove_all(ui->menus.recent);
    for (char **next = paths; *next; next++) {
        g_autofree char *label = menu_label(*next);
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
        g_menu_item_set_action_and_target_value(item, "win.open-recent", g_variant_new_bytestring(*next));
        g_menu_append_item(ui->menus.recent, item);
    }
    if (!*paths) g_menu_append(ui->menus.recent, "None yet", "win.nothing");
}

static void replace_document(app_ui *ui, app_document document)
{
    recovery_delete(&ui->recovery);
    files_show_document(ui, document);
}

static bool save_to(app_ui *ui, const char *path)
{
    g_autoptr(GString) warnings = g_string_new(NULL);
    if (!tilesets_save(ui, warnings)) return false;
    if (!document_save(&ui->editor.document, path, warnings, &ui->editor.error)) {
        g_autofree char *detail = g_strdup_printf(
            "%s\n\nThe map is still open with all its changes, and the file is as it was.", ui->editor.error.message);
        return ask(ui, "Not Saved", "The map could not be saved", detail,
                   (const char *[]){"_Close", "Save _As…", NULL}) &&
               files_save_as(ui);
    }
    recovery_delete(&ui->recovery);
    files_note_recent(ui, ui->editor.document.path);
    g_autofree char *name = document_display_name(&ui->editor.document);
    editor_say(&ui->editor, "Saved %s", name);
    status_show_banner(ui, warnings->len ? g_strchomp(warnings->str) : NULL, false);
    editor_changed(&ui->editor);
    return true;
}

bool files_save_as(app_ui *ui)
{
    g_autofree char *path = choose_target(ui, "Save Map", &SAVED_MAP_FILES, ui->editor.document.path);
    return path && save_to(ui, path);
}

bool files_save(app_ui *ui)
{
    const app_document *document = &ui->editor.document;
    if (!document->has_file) return files_save_as(ui);
    bool is_newer = document_changed_on_disk(document) && g_file_test(document->path, G_FILE_TEST_IS_REGULAR);
    return (!is_newer || confirm_replacing(ui, "Another program has changed the file")) && save_to(ui, document->path);
}

bool files_confirm_closing(app_ui *ui)
{
    if (!document_is_modified(&ui->editor.document)) return true;
    g_autofree char *name = document_display_name(&ui->editor.document),
                    *question = g_strdup_printf("Save the changes to “%s”?", name);
    int answer = ask(ui, "Unsaved Changes", question, "Otherwise they are lost.",
                     (const char *[]){"_Cancel", "_Discard", "_Save", NULL});
    return answer == 1 || (answer == 2 && files_save(ui));
}

void files_new(app_ui *ui)
{
    kilim_map_desc desc;
    bool side_on;
    app_document document;
    if (!files_confirm_closing(ui) || !ask_for_new_map(ui, &desc, &side_on)) return;
    if (document_create(&document, &desc, side_on, &ui->editor.error))
        replace_document(ui, document);
    else
        tell(ui, "The map cannot be made", ui->editor.error.message);
}

void files_open_path(app_ui *ui, const char *path)
{
    g_auto(GStrv) levels = list_levels(path);
    int level = !levels || !levels[0] ? -1 : levels[1] ? ask_for_level(ui, path, levels) : 0;
    app_document document;
    if (levels && levels[0] && level < 0) return;
    if (!(level < 0 ? document_open(&document, path, &ui->editor.error)
                    : document_open_level(&document, path, levels[level], &ui->editor.error))) {
        files_explain_failure(ui, path, ui->editor.error.message);
        return;
    }
    replace_document(ui, document);
    files_note_recent(ui, path);
    if (document.has_file) files_offer_recovery(ui, document.path);
    heights_offer_placing(ui);
}

void files_explain_failure(app_ui *ui, const char *path, const char *reason)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    tell(ui, "The map cannot be opened", reason);
    files_offer_recovery(ui, absolute);
}

void files_open(app_ui *ui)
{
    g_autofree char *path = files_confirm_closing(ui) ? choose_file(ui, "Open Map", &MAP_FILES) : NULL;
    if (path) files_open_path(ui, path);
}

/* The camera and the current layer stay, for those who work in two editors side by side. */
void files_reload(app_ui *ui)
{
    if (document_is_modified(&ui->editor.document) &&
        !ask(ui, "Reload", "Reload the map from its file?", "Your changes are lost.",
             (const char *[]){"_Cancel", "_Reload", NULL}))
        return;
    app_document document;
    if (!document_open(&document, ui->editor.document.path, &ui->editor.error)) {
        g_autofree char *text = g_strdup_printf("The file cannot be reloaded: %s", ui->editor.error.message);
        status_show_banner(ui, text, true);
        return;
    }
    document.world_path = document.world_path ? document.world_path : g_strdup(ui->editor.document.world_path);
    document_choose_rules(&document, ui->editor.document.rules_path);
    kilim_point scroll = kilim_view_get_info(stage_view(ui))->scroll, zoom = kilim_view_get_info(stage_view(ui))->zoom;
    kilim_layer *layer =
        ui->editor.layer ? kilim_map_find_layer(document.map, kilim_layer_get_info(ui->editor.layer)->name) : NULL;
    stage_take_focus(ui); /* or it would pass to the first of the new fields */
    replace_document(ui, document);
    editor_select_layer(&ui->editor, layer);
    kilim_view_set_zoom(stage_view(ui), zoom.x);
    kilim_view_scroll_to(stage_view(ui), scroll.x, scroll.y);
    stage_camera_moved(ui);
    editor_say(&ui->editor, "Reloaded the file");
}

void files_offer_recovery(app_ui *ui, const char *of)
{
    app_recovery found = {0};
    g_autofree char *path = recovery_claim(&found, of);
    if (!path) return;
    g_autofree char *name = g_filename_display_basename(path),
                    *question = g_strdup_printf("Recover the changes to “%s”?", name);
    int answer = ask(ui, "Recover Work", question, "The editor ended before they were saved, but kept a copy.",
                     (const char *[]){"_Later", "_Discard", "_Recover", NULL});
    app_document document;
    if (answer == 2 && recovery_open(&found, &document, &ui->editor.error)) {
        replace_document(ui, document);
        ui->recovery = found;
        return;
    }
    if (answer == 2) tell(ui, "The copy cannot be opened", ui->editor.error.message);
    (answer == 1 ? recovery_delete : recovery_release)(&found);
}
