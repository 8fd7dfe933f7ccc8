#include "edit/tools/tileset_actions.h"

bool has_tileset_suffix(const char *path)
{
    return g_regex_match_simple("\\.(tsx|tsj|json|xml)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* The gids from a tileset's first up to the next one's. A missing tileset does not know how many tiles it has. */
typedef struct gid_range {
    uint32_t first, end;
} gid_range;

static gid_range range_of(const kilim_map *map, const kilim_tileset *tileset)
{
    gid_range range = {kilim_tileset_get_info(tileset)->first_gid, KILIM_CELL_GID + 1};
    for (size_t i = 0; i + 1 < kilim_map_tileset_count(map); i++)
        if (kilim_map_tileset_at(map, i) == tileset)
            range.end = kilim_tileset_get_info(kilim_map_tileset_at(map, i + 1))->first_gid;
    return range;
}

static bool is_in(gid_range range, kilim_cell cell)
{
    uint32_t gid = cell & KILIM_CELL_GID;
    return gid && gid >= range.first && gid < range.end;
}

/* The runs of cells along a row that show those gids, as an array of kilim_area. */
static GArray *find_runs(const kilim_layer *layer, gid_range range)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(kilim_area));
    kilim_area block;
    for (size_t cursor = 0; kilim_layer_next_block(layer, &cursor, &block);) {
        g_autofree kilim_cell *cells = g_new(kilim_cell, (size_t)(block.width * block.height));
        kilim_layer_read_cells(layer, block, cells, NULL);
        for (int i = 0; i < block.width * block.height; i++) {
            if (!is_in(range, cells[i])) continue;
            if (i % block.width && is_in(range, cells[i - 1]))
                g_array_index(runs, kilim_area, runs->len - 1).width++;
            else
                g_array_append_vals(runs, &(kilim_area){block.x + i % block.width, block.y + i / block.width, 1, 1}, 1);
        }
    }
    return runs;
}

app_tileset_uses tileset_count_uses(const kilim_map *map, const kilim_tileset *tileset)
{
    gid_range range = range_of(map, tileset);
    app_tileset_uses uses = {0};
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        g_autoptr(GArray) runs = find_runs(layer, range);
        for (guint i = 0; i < runs->len; i++) uses.cells += (size_t)g_array_index(runs, kilim_area, i).width;
        for (const kilim_object *object = NULL; (object = kilim_layer_next_object(layer, object));)
            uses.objects += is_in(range, kilim_object_get_cell(object));
    }
    return uses;
}

static bool clear_layer(app_editor *editor, kilim_layer *layer, gid_range range)
{
    kilim_history *history = editor->document.history;
    g_autoptr(GArray) runs = find_runs(layer, range);
    for (guint i = 0; i < runs->len; i++)
        if (!kilim_edit_erase(history, layer, g_array_index(runs, kilim_area, i), &editor->error)) return false;
    for (size_t i = kilim_layer_object_count(layer); i-- > 0;) {
        kilim_object *object = kilim_layer_object_at(layer, i);
        if (is_in(range, kilim_object_get_cell(object)) && !kilim_edit_remove_object(history, object, &editor->error))
            return false;
    }
    return true;
}

static bool clear_water(app_editor *editor, gid_range range)
{
    const kilim_terrain_desc *land = kilim_map_get_terrain(editor->document.map);
    if (!land || !is_in(range, land->water_tile)) return true;
    kilim_terrain_desc plain = *land;
    plain.water_tile = 0;
    return kilim_edit_set_terrain(editor->document.history, &plain, &editor->error);
}

/* What was copied may show tiles that the map no longer has, or has by other numbers. */
static bool end_step(app_editor *editor, bool succeeded)
{
    if (!succeeded) kilim_history_cancel(editor->document.history, NULL);
    kilim_history_end(editor->document.history);
    if (succeeded) {
        g_ptr_array_set_size(editor->copied_objects, 0);
        brush_set(&editor->copied_cells, (kilim_area){0}, NULL);
        brush_set(&editor->brush, (kilim_area){0}, NULL);
    }
    editor_changed(editor);
    return succeeded;
}

bool tileset_remove(app_editor *editor, const kilim_tileset *tileset)
{
    gid_range range = range_of(editor->document.map, tileset);
    kilim_history_begin(editor->document.history, "Remove Tileset");
    bool done = clear_water(editor, range);
    for (kilim_layer *layer = NULL; done && (layer = kilim_map_next_layer(editor->document.map, layer));)
        done = clear_layer(editor, layer, range);
    return end_step(editor, done && kilim_edit_remove_tileset(editor->document.history, tileset, &editor->error));
}

static bool replace_by_file(app_editor *editor, const kilim_tileset *tileset, const char *path)
{
    const kilim_tileset *read =
        kilim_edit_replace_tileset(editor->document.history, tileset, path, NULL, 0, &editor->error);
    if (read) document_note_file_read(&editor->document, kilim_tileset_get_info(read)->path);
    return read != NULL;
}

bool tileset_relink(app_editor *editor, const kilim_tileset *tileset, const char *path)
{
    kilim_history *history = editor->document.history;
    kilim_history_begin(history, "Relink Tileset");
    if (has_tileset_suffix(path)) return end_step(editor, replace_by_file(editor, tileset, path));
    const kilim_image *sheet = kilim_map_load_image(editor->document.map, path, &editor->error);
    return end_step(editor, sheet && kilim_edit_set_tileset_image(history, tileset, sheet, &editor->error));
}

bool tileset_save_as(app_editor *editor, const kilim_tileset *tileset, const char *path, GString *warnings)
{
    if (!document_save_tileset(&editor->document, tileset, path, warnings, &editor->error)) return false;
    if (g_str_equal(path, kilim_tileset_get_info(tileset)->path)) return true;
    kilim_history_begin(editor->document.history, "Use Tileset's File");
    return end_step(editor, replace_by_file(editor, tileset, path));
}

/* Reads each image of one file once. A file has several where tilesets clear different colours in it. */
typedef struct reloading {
    app_editor *editor;
    const char *path;
    GHashTable *results; /* by the info of an image: what reading it again gave */
    bool has_failed;
} reloading;

/* The image that is to take this one's place, or NULL where it stays. */
static const kilim_image *reload(reloading *self, const kilim_image *image)
{
    if (!image || self->has_failed || !g_str_equal(kilim_image_get_info(image)->path, self->path)) return NULL;
    const kilim_image *fresh = g_hash_table_lookup(self->results, image);
    if (!fresh) fresh = kilim_map_reload_image(self->editor->document.map, image, &self->editor->error);
    self->has_failed = !fresh;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): they are only read */
    g_hash_table_insert(self->results, GSIZE_TO_POINTER(image), GSIZE_TO_POINTER(fresh));
    return fresh != image ? fresh : NULL;
}

/* Returns whether the tileset was missing that file. */
static bool reload_tileset(reloading *self, const kilim_tileset *tileset)
{
    const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
    const kilim_image *sheet = reload(self, info->image);
    bool was_missing =
        g_strcmp0(kilim_tileset_find_missing_file(tileset), self->path) == 0 && !g_str_equal(info->path, self->path);
    bool is_outdated = sheet || was_missing;
    for (size_t i = 0; !info->image && i < kilim_tileset_tile_count(tileset); i++)
        is_outdated |= reload(self, kilim_tileset_tile_at(tileset, i)->image) != NULL;
    if (is_outdated && !self->has_failed)
        self->has_failed =
            !kilim_edit_set_tileset_image(self->editor->document.history, tileset, sheet, &self->editor->error);
    return was_missing;
}

static void reload_layer(reloading *self, kilim_layer *layer)
{
    kilim_layer_values values = kilim_layer_get_values(layer);
    if ((values.image = reload(self, values.image)))
        self->has_failed = !kilim_edit_set_layer(self->editor->document.history, layer, &values, &self->editor->error);
}

bool follow_picture(app_editor *editor, const char *path)
{
    const kilim_map *map = editor->document.map;
    kilim_history *history = editor->document.history;
    g_autoptr(GHashTable) results = g_hash_table_new(NULL, NULL);
    reloading self = {editor, path, results, false};
    uint64_t before = kilim_history_get_state(history);
    bool was_missing = false;
    kilim_history_begin(history, "Follow Picture's Size");
    for (size_t i = 0; i < kilim_map_tileset_count(map); i++)
        was_missing |= reload_tileset(&self, kilim_map_tileset_at(map, i));
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) reload_layer(&self, layer);
    if (kilim_history_get_state(history) != before) end_step(editor, !self.has_failed);
    kilim_history_end(history);
    if (!was_missing && !g_hash_table_size(results)) return false;

    g_autofree char *name = g_filename_display_basename(path);
    if (editor_check(editor, !self.has_failed)) editor_say(editor, "Reloaded %s", name);
    editor_changed(editor);
    return true;
}

bool follow_tileset(app_editor *editor, const char *path)
{
    const kilim_tileset *tileset;
    size_t index = 0;
    while ((tileset = kilim_map_tileset_at(editor->document.map, index)) &&
           !g_str_equal(kilim_tileset_get_info(tileset)->path, path))
        index++;
    if (!tileset || kilim_tileset_is_unsaved(tileset)) return false;
    g_autofree char *name = g_filename_display_basename(path);
    kilim_history_begin(editor->document.history, "Reload Tileset");
    if (editor_check(editor, end_step(editor, replace_by_file(editor, tileset, path))))
        editor_say(editor, "Reloaded %s", name);
    return true;
}
