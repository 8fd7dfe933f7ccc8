/* A map's background and tilesets. */
#include "edit/rules.h"

#include <string.h>

typedef struct background_record {
    kl_record record;
    kilim_color other;
} background_record;

static bool flip_background(kl_record *record, kilim_history *history)
{
    background_record *self = (background_record *)record;
    kilim_color color = self->other;
    self->other = history->map->info.background;
    return kilim_map_set_background(history->map, color);
}

static bool set_background(kilim_history *history, kilim_color background, kilim_error *error)
{
    if (!kl_edit_check(history, error)) return false;
    if (memcmp(&background, &history->map->info.background, sizeof background) == 0) return true;
    static const kl_record_kind kind = {.flip = flip_background};
    background_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (self) self->other = background;
    return self && kl_record_apply(history, &self->record, error);
}

bool kilim_edit_set_background(kilim_history *history, kilim_color background, kilim_error *error)
{
    return kl_edit_end(history, "Change Background", set_background(history, background, error));
}

typedef struct tileset_record {
    kl_record record;
    kilim_tileset *tileset;
    bool was_in_use; /* as it was added, by cells whose gids had been unknown */
    bool is_outside; /* the last flip has taken it out of the map, or has tried to */
} tileset_record;

static bool list_again(kilim_map *map, kilim_tileset *tileset)
{
    uint32_t first = tileset->info.first_gid, last = first + (uint32_t)kl_tileset_id_span(tileset) - 1;
    const kilim_tileset *below = kilim_map_tileset_at(map, kl_map_tileset_index(map, last));
    if (below && below->info.first_gid >= first) {
        map->numbering = ++map->last_numbering; /* one that was added directly has taken its gids, so the steps to redo
                                                   are outdated */
        return true;
    }
    if (!kl_map_add_tileset(map, tileset)) return false;
    for (size_t i = map->tilesets.count - 1; i && map->tilesets.items[i - 1]->info.first_gid > first; i--)
        kl_swap(&map->tilesets.items[i - 1], &map->tilesets.items[i], sizeof tileset);
    return true;
}

static bool flip_tileset(kl_record *record, kilim_history *history)
{
    tileset_record *self = (tileset_record *)record;
    kilim_map *map = history->map;
    size_t index = kl_map_find_tileset(map, self->tileset);
    bool is_listed = index < map->tilesets.count;
    if (self->is_outside && !is_listed && !list_again(map, self->tileset)) return false;
    if (!self->is_outside && is_listed && (self->was_in_use || kl_check_tileset_unused(map, self->tileset, NULL)))
        kl_map_unlist_tileset(map, index);
    self->is_outside = !self->is_outside;
    return true;
}

static void release_tileset(kl_record *record, kl_store *store)
{
    kl_tileset_release(store, ((tileset_record *)record)->tileset);
}

static const kl_record_kind TILESET = {flip_tileset, release_tileset};

/* Keeps the record if the map has gained a tileset since it had `count`. */
static void end_adding(kilim_history *history, tileset_record *self, size_t count)
{
    kl_tileset_retain(self->tileset = KL_AT(history->map->tilesets, count));
    self->was_in_use = self->tileset && !kl_check_tileset_unused(history->map, self->tileset, NULL);
    (self->tileset ? kl_record_keep : kl_record_destroy)(history, &self->record);
}

bool kl_edit_append_tileset(kilim_history *history, kilim_tileset *tileset, kilim_error *error)
{
    tileset_record *self = kl_record_create(history, &TILESET, sizeof *self, error);
    if (!self) return false;
    size_t count = history->map->tilesets.count;
    bool added = kl_map_append_tileset(history->map, tileset, error);
    end_adding(history, self, count);
    return added;
}

static const kilim_tileset *add(kilim_history *history, const kilim_tileset_desc *desc, const char *path,
                                kilim_error *error)
{
    tileset_record *self =
        kl_edit_check(history, error) ? kl_record_create(history, &TILESET, sizeof *self, error) : NULL;
    if (!self) return NULL;
    kilim_map *map = history->map;
    size_t count = map->tilesets.count;
    const kilim_tileset *tileset =
        path ? kilim_map_load_tileset(map, path, error) : kilim_map_add_tileset(map, desc, error);
    end_adding(history, self, count);
    return kl_edit_end(history, "Add Tileset", tileset != NULL) ? tileset : NULL;
}

static bool remove_tileset(kilim_history *history, const kilim_tileset *tileset, kilim_error *error)
{
    if (!kl_edit_check(history, error) || !kl_check_tileset_listed(history->map, tileset, error) ||
        !kl_check_tileset_unused(history->map, tileset, error))
        return false;
    tileset_record *self = kl_record_create(history, &TILESET, sizeof *self, error);
    if (!self) return false;
    kl_tileset_retain(self->tileset = kl_unconst(tileset));
    self->record.bytes += kl_tileset_bytes(tileset);
    if (tileset->is_in_baseline) history->map->baseline.is_whole = true; /* the notes may hold its gids */
    return kl_record_apply(history, &self->record, error);
}

bool kilim_edit_remove_tileset(kilim_history *history, const kilim_tileset *tileset, kilim_error *error)
{
    return kl_edit_end(history, "Remove Tileset", remove_tileset(history, tileset, error));
}

size_t kl_tileset_bytes(const kilim_tileset *tileset)
{
    const kilim_image_info *sheet = kilim_image_get_info(tileset->info.image);
    return sizeof *tileset + tileset->tile_count * sizeof(kilim_tile) +
           (sheet ? (size_t)sheet->width * (size_t)sheet->height * 4 : 0);
}

const kilim_tileset *kilim_edit_add_tileset(kilim_history *history, const kilim_tileset_desc *desc, kilim_error *error)
{
    return add(history, desc, NULL, error);
}

const kilim_tileset *kilim_edit_load_tileset(kilim_history *history, const char *path, kilim_error *error)
{
    return add(history, NULL, path ? path : "", error);
}
