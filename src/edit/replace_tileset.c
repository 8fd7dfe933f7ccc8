#include "edit/replace_tileset.h"

#include <string.h>

typedef struct replace_record {
    kl_record record;
    kilim_tileset *listed, *other;
    uint32_t shift; /* added to the gids of the later tilesets; to take that back, it wraps round */
    bool keeps_places;
    uint64_t numbering;
} replace_record;

typedef struct replacement {
    const replace_record *record;
    uint32_t first, end; /* of the gids that are the listed tileset's, known or not */
} replacement;

static kilim_cell renumbered(const void *user, kilim_cell cell)
{
    const replacement *self = user;
    uint32_t gid = cell & KILIM_CELL_GID, id = gid - self->first;
    if (!gid || gid < self->first) return cell;
    if (gid >= self->end) return cell + self->record->shift;
    const kilim_tileset *from = self->record->listed, *to = self->record->other;
    if (!self->record->keeps_places || id >= from->tile_count) return cell;
    uint32_t moved = kl_id_in_columns(id, from->info.columns, to->info.columns);
    return moved < to->tile_count ? cell - id + moved : cell;
}

/* An object whose template gives it its tile keeps that one, so that its file need not name a tile. */
static bool shows_tileset(const kilim_object *object, const replacement *range)
{
    uint32_t gid = kilim_object_get_cell(object) & KILIM_CELL_GID;
    bool is_by_template = object->origin.base && !object->origin.gid && object->origin.base->tile == object->info.tile;
    return gid && gid >= range->first && gid < range->end && !is_by_template;
}

/* Leaves an object with nothing of its tile's but the tile, and makes all that giving it another needs. */
static bool prepare_object(kl_store *store, kilim_object *object)
{
    const char *class_name = kl_text_create(store, object->info.class_name);
    if (!class_name) return false;
    kl_block_release(store, object->info.class_name);
    object->info.class_name = class_name;
    object->origin.gid = kilim_object_get_cell(object) & KILIM_CELL_GID;
    return kl_properties_edit(store, &object->info.properties) != NULL;
}

static const kilim_properties *class_for_objects(const kilim_tile *tile)
{
    const kilim_properties *defaults = tile ? kilim_properties_inherited_at(tile->properties, 0) : NULL;
    return defaults ? defaults->for_objects : NULL;
}

static void give_tile(kl_store *store, kilim_object *object, const kilim_tile *tile)
{
    kilim_object_info *info = &object->info;
    const kilim_tile *old = info->tile;
    kilim_properties *own = kl_properties_edit(store, &info->properties); /* it has been prepared */
    bool has_own_class =
        object->origin.states & KL_STATES_CLASS || strcmp(info->class_name, old ? old->class_name : "") != 0;
    if (!has_own_class) {
        kl_block_release(store, info->class_name);
        kl_block_retain(store, info->class_name = tile ? tile->class_name : "");
    }
    if (!has_own_class || (own->inherited[KL_CLASS_SLOT] && own->inherited[KL_CLASS_SLOT] == class_for_objects(old)))
        own->inherited[KL_CLASS_SLOT] = class_for_objects(tile);
    own->inherited[KL_TILE_SLOT] = tile ? tile->properties : NULL;
    kl_tile_retain(info->tile = tile);
    kl_tile_release(store, old);
    kl_object_place(object); /* again, so it cannot fail */
}

static bool prepare_objects(kilim_map *map, const replacement *range)
{
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));)
        for (kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object))
            if (shows_tileset(object, range) && !prepare_object(map->store, object)) return false;
    return true;
}

static void give_tiles(kilim_map *map, size_t index, const kilim_tileset *old)
{
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        for (kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object)) {
            const kilim_tile *tile = object->info.tile;
            uint32_t gid = object->origin.gid;
            if (gid && (tile ? tile->tileset == old : kl_map_tileset_index(map, gid) == index))
                give_tile(map->store, object, kilim_map_find_tile(map, gid));
        }
    }
}

static uint32_t end_of_gids(const kilim_map *map, size_t index)
{
    return index + 1 < map->tilesets.count ? map->tilesets.items[index + 1]->info.first_gid : KILIM_CELL_GID + 1;
}

static bool flip_tilesets(kl_record *record, kilim_history *history)
{
    replace_record *self = (replace_record *)record;
    kilim_map *map = history->map;
    kilim_tileset *old = self->listed, *tileset = self->other;
    size_t index = kl_map_find_tileset(map, old);
    if (index == map->tilesets.count) return true;
    const replacement range = {self, old->info.first_gid, end_of_gids(map, index)};
    if (!prepare_objects(map, &range)) return false;

    if (self->shift || self->keeps_places) {
        kl_map_rewrite_gids(map, renumbered, &range);
        kl_swap(&map->numbering, &self->numbering, sizeof self->numbering);
        history->numbering = map->numbering;
    }
    for (size_t i = index + 1; i < map->tilesets.count; i++) map->tilesets.items[i]->info.first_gid += self->shift;
    tileset->info.first_gid = old->info.first_gid;
    kl_tileset_retain(map->tilesets.items[index] = tileset);
    kl_tileset_release(map->store, old);
    give_tiles(map, index, old);
    map->baseline.has_new_tiles = true;
    kl_map_touch(map);
    self->listed = tileset;
    self->other = old;
    self->shift = 0U - self->shift;
    return true;
}

static void release_tilesets(kl_record *record, kl_store *store)
{
    kl_tileset_release(store, ((replace_record *)record)->listed);
    kl_tileset_release(store, ((replace_record *)record)->other);
}

bool kl_edit_replace_tileset(kilim_history *history, const kilim_tileset *old, kilim_tileset *tileset,
                             bool keeps_places, kilim_error *error)
{
    kilim_map *map = history->map;
    uint64_t needed_end = old->info.first_gid + kl_tileset_id_span(tileset);
    uint64_t end = end_of_gids(map, kl_map_find_tileset(map, old)), shift = needed_end > end ? needed_end - end : 0;
    if (shift && !kl_check_gid_shift(map, end > KILIM_CELL_GID ? needed_end : shift, error)) return false;

    static const kl_record_kind kind = {flip_tilesets, release_tilesets};
    replace_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (!self) return false;
    kl_tileset_retain(self->listed = kl_unconst(old));
    kl_tileset_retain(self->other = tileset);
    self->shift = (uint32_t)shift;
    self->keeps_places = keeps_places;
    self->numbering = ++map->last_numbering;
    self->record.bytes += kl_tileset_bytes(old);
    tileset->is_in_baseline = old->is_in_baseline;
    return kl_record_apply(history, &self->record, error);
}
