/* The edits that read a tileset to take the place of another. To give a tileset another sheet, it is written and read
 * again, so that it comes out just as a load of its file would have it. */
#include "edit/replace_tileset.h"
#include "format/save/save.h"
#include "load/map_picture.h"
#include "map/sources.h"

#include <string.h>

static bool check_old(kilim_history *history, const kilim_tileset *old, kilim_error *error)
{
    if (!kl_edit_check(history, error) || !kl_check_tileset_listed(history->map, old, error)) return false;
    if (old->scenery) return KL_REFUSE(error, "the tileset of scenery cannot be replaced");
    return !history->map->origin.rules || KL_REFUSE(error, "the tilesets of an LDtk level are its project's");
}

/* Gives up the caller's reference to `tileset`, which may be NULL. */
static const kilim_tileset *finish(kilim_history *history, const char *name, const kilim_tileset *old,
                                   kilim_tileset *tileset, bool keeps_places, kilim_error *error)
{
    bool done = tileset && kl_edit_replace_tileset(history, old, tileset, keeps_places, error);
    if (tileset) kl_tileset_release(history->map->store, tileset);
    return kl_edit_end(history, name, done) ? tileset : NULL;
}

static kilim_tileset *read_unsaved(kilim_map *map, const char *path, const void *data, size_t size, kilim_error *error)
{
    kl_store *store = map->store;
    kl_arena scratch = {.allocator = &store->allocator};
    const char *located = kl_source_locate(&store->source, path, &store->arena, &scratch);
    bool is_noted = (located && kl_store_note_file(store, located)) || kl_fail_memory(error);
    kilim_tileset *tileset = is_noted ? kl_load_tileset_memory(map, located, data, size, kl_paint_map, error) : NULL;
    kl_arena_clear(&scratch);
    if (tileset) tileset->saved_version = KL_NO_VERSION;
    return tileset;
}

/* Else a later save of the tileset would replace that file, whatever it is. */
static bool check_unsaved_path(const kilim_map *map, const char *path, kilim_error *error)
{
    if (!path || !*path) return KL_REFUSE(error, "no path is given");
    return !kilim_map_find_file(map, path) || kl_is_any_tileset_file(map, path) ||
           KL_FAIL_AT(error, KILIM_ERROR_FILE, path, 0, "the map has read it, and it is no tileset");
}

const kilim_tileset *kilim_edit_replace_tileset(kilim_history *history, const kilim_tileset *tileset, const char *path,
                                                const void *data, size_t size, kilim_error *error)
{
    kilim_tileset *read = NULL;
    if (check_old(history, tileset, error) && (!data || check_unsaved_path(history->map, path, error)))
        read = data ? read_unsaved(history->map, path, data, size, error)
                    : kl_load_tileset(history->map, path, 0, kl_paint_map, error);
    if (read) read->origin.entry = tileset->origin.entry;
    return finish(history, "Replace Tileset", tileset, read, false, error);
}

static bool check_sheet(const kilim_map *map, const kilim_tileset *tileset, const kilim_image *image,
                        kilim_error *error)
{
    const kilim_tileset_info *info = &tileset->info;
    if (kl_tileset_is_unread(tileset)) return KL_REFUSE(error, "the tileset %s is missing", info->path);
    if (!image) return true;
    if (!kl_store_check_image(map->store, image, error)) return false;
    const kilim_image_info *sheet = kilim_image_get_info(image);
    if (!info->image && !tileset->origin.image) return KL_REFUSE(error, "a collection of images has no sheet");
    if (!*sheet->path) return KL_REFUSE(error, "the image has no file");
    if (kl_tiles_along(info, sheet->width, info->tile_width) && kl_tiles_along(info, sheet->height, info->tile_height))
        return true;
    return KL_REFUSE(error, "no tile of %dx%d fits in the %dx%d image", info->tile_width, info->tile_height,
                     sheet->width, sheet->height);
}

/* Other maps may use a tileset in a file, so its ids stay. */
static bool keeps_places(const kilim_tileset *tileset, const kilim_image *image)
{
    const kilim_tileset_info *info = &tileset->info;
    return image && !*info->path && info->columns &&
           kl_tiles_along(info, kilim_image_get_info(image)->width, info->tile_width) > info->columns;
}

static const char *sheet_path(const kilim_tileset *tileset)
{
    if (tileset->info.image) return kilim_image_get_info(tileset->info.image)->path;
    return tileset->origin.image ? tileset->origin.image->path : "";
}

/* Gives the copy what its text could not tell. False without memory. */
static bool take_identity(kilim_tileset *copy, const kilim_tileset *old)
{
    copy->origin.entry = old->origin.entry;
    copy->origin.is_file = old->origin.is_file;
    copy->origin.crlf = old->origin.crlf;
    if (old->version != old->saved_version || strcmp(sheet_path(copy), sheet_path(old)) != 0)
        copy->saved_version = KL_NO_VERSION;
    const char *path = kl_arena_copy_string(&copy->pool->arena, old->info.path);
    if (path) copy->info.path = path;
    return path != NULL;
}

static kilim_tileset *copy_with_sheet(kilim_map *map, const kilim_tileset *old, const kl_recut *recut,
                                      kilim_error *error)
{
    kl_bytes text = {0};
    kilim_tileset *copy = kl_write_recut_tileset(map, old, recut, &text, error)
                              ? kl_load_tileset_memory(map, "tileset", text.items, text.count, kl_paint_map, error)
                              : NULL;
    kl_free(&map->store->allocator, text.items);
    if (!copy || take_identity(copy, old)) return copy;
    kl_tileset_release(map->store, copy);
    kl_fail_memory(error);
    return NULL;
}

const kilim_tileset *kilim_edit_set_tileset_image(kilim_history *history, const kilim_tileset *tileset,
                                                  const kilim_image *image, kilim_error *error)
{
    bool can = check_old(history, tileset, error) && check_sheet(history->map, tileset, image, error);
    const kl_recut recut = {image, can && keeps_places(tileset, image)};
    kilim_tileset *copy = can ? copy_with_sheet(history->map, tileset, &recut, error) : NULL;
    return finish(history, "Change Tileset Image", tileset, copy, recut.keeps_places, error);
}
