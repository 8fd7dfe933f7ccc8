#include "edit/files.h"

#include "edit/dialogs.h"
#include "edit/frame.h"
#include "edit/map_forms.h"
#include "edit/stage.h"

char *files_display_name(const app_editor *editor)
{
    return g_filename_display_basename(editor->document.path);
}

static void replace_document(app_editor *editor, app_document document)
{
    recovery_delete(&editor->recovery);
    editor_set_document(editor, document);
    frame_show_warnings(editor, 0);
}

static bool save_to(app_editor *editor, const char *path)
{
    g_autoptr(GString) warnings = g_string_new(NULL);
    if (!document_save(&editor->document, path, warnings, &editor->error)) {
        g_autofree char *detail = g_strdup_printf(
            "%s\n\nThe map is still open with all its changes, and the file is as it was.", editor->error.message);
        return ask(editor, "Not Saved", "The map could not be saved", detail,
                   (const char *[]){"_Close", "Save _As…", NULL}) &&
               files_save_as(editor);
    }
    recovery_delete(&editor->recovery);
    g_autofree char *name = files_display_name(editor);
    frame_say(editor, "Saved %s", name);
    frame_show_banner(editor, warnings->len ? g_strchomp(warnings->str) : NULL, false);
    editor_changed(editor);
    return true;
}

bool files_save_as(app_editor *editor)
{
    g_autofree char *path = choose_target(editor, "Save Map", &SAVED_MAP_FILES, editor->document.path);
    return path && save_to(editor, path);
}

bool files_save(app_editor *editor)
{
    const app_document *document = &editor->document;
    if (!document->has_file) return files_save_as(editor);
    bool is_newer = document_changed_on_disk(document) && g_file_test(document->path, G_FILE_TEST_IS_REGULAR);
    return (!is_newer || confirm_replacing(editor, "Another program has changed the file")) &&
           save_to(editor, document->path);
}

bool files_confirm_closing(app_editor *editor)
{
    if (!document_is_modified(&editor->document)) return true;
    g_autofree char *name = files_display_name(editor), *question = g_strdup_printf("Save the changes to “%s”?", name);
    int answer = ask(editor, "Unsaved Changes", question, "Otherwise they are lost.",
                     (const char *[]){"_Cancel", "_Discard", "_Save", NULL});
    return answer == 1 || (answer == 2 && files_save(editor));
}

void files_new(app_editor *editor)
{
    kilim_map_desc desc;
    bool side_on;
    app_document document;
    if (!files_confirm_closing(editor) || !ask_for_new_map(editor, &desc, &side_on)) return;
    if (document_create(&document, &desc, side_on, &editor->error))
        replace_document(editor, document);
    else
        tell(editor, "The map cannot be made", editor->error.message);
}

void files_open(app_editor *editor)
{
    g_autofree char *path = files_confirm_closing(editor) ? choose_file(editor, "Open Map", &MAP_FILES) : NULL;
    app_document document;
    if (!path) return;
    if (!document_open(&document, path, &editor->error)) {
        tell(editor, "The map cannot be opened", editor->error.message);
        return;
    }
    replace_document(editor, document);
    if (document.has_file) files_offer_recovery(editor);
}

/* The camera and the current layer stay, for those who work in two editors side by side. */
void files_reload(app_editor *editor)
{
    if (document_is_modified(&editor->document) &&
        !ask(editor, "Reload", "Reload the map from its file?", "Your changes are lost.",
             (const char *[]){"_Cancel", "_Reload", NULL}))
        return;
    app_document document;
    if (!document_open(&document, editor->document.path, &editor->error)) {
        g_autofree char *text = g_strdup_printf("The file cannot be reloaded: %s", editor->error.message);
        frame_show_banner(editor, text, true);
        return;
    }
    kilim_point scroll = kilim_view_get_info(stage_view(editor))->scroll,
                zoom = kilim_view_get_info(stage_view(editor))->zoom;
    kilim_layer *layer =
        editor->layer ? kilim_map_find_layer(document.map, kilim_layer_get_info(editor->layer)->name) : NULL;
    stage_take_focus(editor); /* or it would pass to the first of the new fields */
    replace_document(editor, document);
    editor_select_layer(editor, layer);
    kilim_view_set_zoom(stage_view(editor), zoom.x);
    kilim_view_scroll_to(stage_view(editor), scroll.x, scroll.y);
    stage_camera_moved(editor);
    frame_say(editor, "Reloaded the file");
}

void files_offer_recovery(app_editor *editor)
{
    app_recovery found = {0};
    g_autofree char *path = recovery_claim(&found, editor->document.has_file ? editor->document.path : NULL);
    if (!path) return;
    g_autofree char *name = g_filename_display_basename(path),
                    *question = g_strdup_printf("Recover the changes to “%s”?", name);
    int answer = ask(editor, "Recover Work", question, "The editor ended before they were saved, but kept a copy.",
                     (const char *[]){"_Later", "_Discard", "_Recover", NULL});
    app_document document;
    if (answer == 2 && recovery_open(&found, &document, &editor->error)) {
        replace_document(editor, document);
        editor->recovery = found;
        return;
    }
    if (answer == 2) tell(editor, "The copy cannot be opened", editor->error.message);
    (answer == 1 ? recovery_delete : recovery_release)(&found);
}
