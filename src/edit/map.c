/* A map's background and tilesets. */
#include "edit/history.h"

bool kilim_edit_set_background(kilim_history *history, kilim_color background, kilim_error *error)
{
    bool done = kl_edit_check(history, error) && kl_edit_write(history, &history->map->info.background, &background,
                                                               sizeof background, (kl_audience){.views = true}, error);
    return kl_edit_end(history, "Change Background", done);
}

/* A new tileset is the last in the list, and lives in the map's arena whether it is listed or not. */
typedef struct tileset_record {
    kl_record record;
    kilim_tileset *unlisted;
} tileset_record;

static bool flip_tileset(kl_record *record, kilim_map *map)
{
    tileset_record *self = (tileset_record *)record;
    if (self->unlisted) map->tilesets.items[map->tilesets.count++] = self->unlisted;
    self->unlisted = self->unlisted ? NULL : map->tilesets.items[--map->tilesets.count];
    kl_map_touch(map);
    return true;
}

static const kilim_tileset *add(kilim_history *history, const kilim_tileset_desc *desc, const char *path,
                                kilim_error *error)
{
    static const kl_record_kind kind = {.flip = flip_tileset};
    tileset_record *self = kl_edit_check(history, error) ? kl_record_create(history, &kind, sizeof *self, error) : NULL;
    if (!self) return NULL;
    kilim_map *map = history->map;
    size_t count = map->tilesets.count;
    const kilim_tileset *tileset =
        path ? kilim_map_load_tileset(map, path, error) : kilim_map_add_tileset(map, desc, error);
    if (map->tilesets.count > count)
        kl_record_keep(history, &self->record);
    else
        kl_free(history->allocator, self);
    return kl_edit_end(history, "Add Tileset", tileset != NULL) ? tileset : NULL;
}

const kilim_tileset *kilim_edit_add_tileset(kilim_history *history, const kilim_tileset_desc *desc, kilim_error *error)
{
    return add(history, desc, NULL, error);
}

const kilim_tileset *kilim_edit_load_tileset(kilim_history *history, const char *path, kilim_error *error)
{
    return add(history, NULL, path ? path : "", error);
}
