#include "edit/panels/tileset_forms.h"

#include "edit/panels/dialogs.h"
#include "edit/panels/import_form.h"
#include "edit/panels/palette.h"
#include "edit/panels/stage.h"
#include "edit/panels/status.h"
#include "edit/tools/tileset_actions.h"

/* Who starts a map seldom knows the size of the tiles before seeing them. Other grids have art taller than a cell. */
static void offer_tile_size(app_ui *ui, const kilim_tileset *tileset)
{
    const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
    const kilim_grid *grid = editor_grid(&ui->editor);
    if (grid->orientation != KILIM_ORTHOGONAL || kilim_map_tileset_count(ui->editor.document.map) > 1 || !info->image ||
        kilim_tileset_tile_count(tileset) < 2 ||
        (info->tile_width == grid->tile_width && info->tile_height == grid->tile_height))
        return;
    g_autofree char *detail = g_strdup_printf("The tiles are %d × %d pixels, and the cells %d × %d.", info->tile_width,
                                              info->tile_height, grid->tile_width, grid->tile_height);
    if (!ask(ui, "Tile Size", "Fit the map's cells to these tiles?", detail,
             (const char *[]){"_Keep Cells", "_Fit Cells", NULL}))
        return;
    editor_check(&ui->editor, kilim_edit_set_tile_size(ui->editor.document.history, info->tile_width, info->tile_height,
                                                       &ui->editor.error));
    stage_fit(ui);
}

void tileset_add(app_ui *ui)
{
    g_autofree char *path = choose_file(ui, "Add Tileset", &TILESET_FILES);
    if (!path) return;
    g_autofree char *name = name_from_path(path);
    size_t known_warnings = kilim_map_warning_count(ui->editor.document.map);
    size_t known_tilesets = kilim_map_tileset_count(ui->editor.document.map);
    const kilim_tileset *tileset = NULL;
    if (has_tileset_suffix(path)) {
        tileset = kilim_edit_load_tileset(ui->editor.document.history, path, &ui->editor.error);
    } else {
        kilim_tileset_desc desc = {.image = kilim_map_load_image(ui->editor.document.map, path, &ui->editor.error),
                                   .name = name};
        if (desc.image && !ask_how_to_cut(ui, &desc)) return;
        if (desc.image) tileset = kilim_edit_add_tileset(ui->editor.document.history, &desc, &ui->editor.error);
    }
    if (!tileset) {
        tell(ui, "The tileset cannot be added", ui->editor.error.message);
        return;
    }
    if (*kilim_tileset_get_info(tileset)->path && kilim_map_tileset_count(ui->editor.document.map) > known_tilesets)
        document_note_file_read(&ui->editor.document, kilim_tileset_get_info(tileset)->path);
    offer_tile_size(ui, tileset);
    palette_set_mode(ui, CHOOSING_TILES);
    palette_start_with(ui, tileset);
    status_show_warnings(ui, known_warnings);
}

void tileset_ask_relink(app_ui *ui)
{
    g_autofree char *path = choose_file(ui, "Relink Tileset", &TILESET_FILES);
    size_t known_warnings = kilim_map_warning_count(ui->editor.document.map);
    if (!path) return;
    if (!tileset_relink(&ui->editor, palette_tileset(ui), path)) {
        tell(ui, "The tileset cannot be relinked", ui->editor.error.message);
        return;
    }
    status_show_banner(ui, NULL, false);
    status_show_warnings(ui, known_warnings);
}

void tileset_ask_remove(app_ui *ui)
{
    const kilim_tileset *tileset = palette_tileset(ui);
    app_tileset_uses uses = tileset_count_uses(ui->editor.document.map, tileset);
    g_autofree char *detail = g_strdup_printf("What shows it is removed too: %zu of the cells and %zu of the objects.",
                                              uses.cells, uses.objects);
    if (!(uses.cells + uses.objects) || ask(ui, "Remove Tileset", "Remove a tileset that is in use?", detail,
                                            (const char *[]){"_Cancel", "_Remove", NULL}))
        editor_check(&ui->editor, tileset_remove(&ui->editor, tileset));
}

void tileset_ask_save_as(app_ui *ui)
{
    static const app_file_kind files = {"Tilesets", "tsx tsj json xml"};
    const kilim_tileset *tileset = palette_tileset(ui);
    const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
    g_autofree char *name = g_strdelimit(g_strconcat(*info->name ? info->name : "tileset", ".tsx", NULL), "/", '_');
    g_autofree char *path = choose_target(ui, "Save Tileset", &files, *info->path ? info->path : name);
    g_autoptr(GString) warnings = g_string_new(NULL);
    if (!path) return;
    if (!tileset_save_as(&ui->editor, tileset, path, warnings)) {
        tell(ui, "The tileset could not be saved", ui->editor.error.message);
        return;
    }
    g_autofree char *saved = g_filename_display_basename(path);
    editor_say(&ui->editor, "Saved %s, which the map now uses", saved);
    if (warnings->len) status_show_banner(ui, g_strchomp(warnings->str), false);
}

static bool save_own_file(app_ui *ui, const kilim_tileset *tileset, GString *warnings)
{
    const char *path = kilim_tileset_get_info(tileset)->path;
    g_autofree char *name = g_filename_display_basename(path);
    if (document_file_is_newer(&ui->editor.document, path)) {
        g_autofree char *question = g_strdup_printf("Another program has changed “%s”", name);
        int answer = ask(ui, "Replace File", question,
                         "You have changed that tileset too. The map can hold a copy with your changes.",
                         (const char *[]){"_Cancel", "_Keep a Copy in the Map", "_Replace", NULL});
        if (answer < 2) return answer;
    }
    if (document_save_tileset(&ui->editor.document, tileset, path, warnings, &ui->editor.error)) return true;
    g_autofree char *headline = g_strdup_printf("The tileset “%s” could not be saved", name);
    g_autofree char *detail = g_strdup_printf("%s\n\nIts file is as it was. The map can hold a copy with your changes.",
                                              ui->editor.error.message);
    return ask(ui, "Not Saved", headline, detail, (const char *[]){"_Cancel", "_Keep a Copy in the Map", NULL});
}

bool tilesets_save(app_ui *ui, GString *warnings)
{
    const kilim_tileset *tileset;
    for (size_t i = 0; (tileset = kilim_map_tileset_at(ui->editor.document.map, i)); i++)
        if (kilim_tileset_is_unsaved(tileset) && !save_own_file(ui, tileset, warnings)) return false;
    return true;
}
