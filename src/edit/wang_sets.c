/* Replacing a tileset's Wang sets. Those that code sets lie in one counted block, with their colours, tiles and names.
 */
#include "edit/history.h"

#include <float.h>
#include <string.h>

typedef struct sets_record {
    kl_record record;
    kilim_tileset *tileset;
    kilim_wang_set *sets;
    size_t count;
    kl_versions versions;
} sets_record;

static bool flip_sets(kl_record *record, kilim_history *history)
{
    sets_record *self = (sets_record *)record, target = *self;
    kilim_tileset *tileset = self->tileset;
    uint64_t version = tileset->version;
    self->sets = tileset->wang_sets;
    self->count = tileset->wang_set_count;
    tileset->wang_sets = target.sets;
    tileset->wang_set_count = target.count;
    kl_map_note_tileset_change(history->map, tileset, false);
    kl_flip_version(tileset, version, &self->versions);
    return true;
}

static void release_sets(kl_record *record, kl_store *store)
{
    kl_block_release(store, ((sets_record *)record)->sets);
    kl_tileset_release(store, ((sets_record *)record)->tileset);
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

/* Those were loaded with the tileset, and last as long as it does. */
static bool check_properties(const kilim_tileset *tileset, const kilim_properties *properties, kilim_error *error)
{
    bool is_own = !properties;
    for (size_t i = 0; !is_own && i < tileset->wang_set_count; i++) {
        const kilim_wang_set *set = &tileset->wang_sets[i];
        is_own = set->properties == properties;
        for (size_t k = 0; k < set->color_count; k++) is_own |= set->colors[k].properties == properties;
    }
    return is_own || KL_REFUSE(error, "a Wang set or colour can only have properties that the tileset's have");
}

static bool check_icon(int tile_id, kilim_error *error)
{
    return (tile_id >= -1 && tile_id <= (int)KILIM_CELL_GID) || KL_REFUSE(error, "%d is no tile's id", tile_id);
}

static bool check_set(const kilim_tileset *tileset, const kilim_wang_set *set, kilim_error *error)
{
    if ((unsigned)set->type > KILIM_WANG_MIXED || (set->color_count && !set->colors) ||
        (set->tile_count && !set->tiles))
        return KL_REFUSE(error, "a Wang set needs a type, and the colours and tiles that it counts");
    if (set->color_count > KL_MAX_WANG_COLORS || set->tile_count > KL_MAX_TILESET_TILES)
        return KL_FAIL(error, KILIM_ERROR_LIMIT, "a Wang set has at most %d colours and %d tiles", KL_MAX_WANG_COLORS,
                       KL_MAX_TILESET_TILES);
    for (size_t i = 0; i < set->color_count; i++) {
        const kilim_wang_color *color = &set->colors[i];
        if (!(fabs(color->probability) <= DBL_MAX)) return KL_REFUSE(error, "a probability must be finite");
        if (!check_icon(color->tile_id, error) || !check_properties(tileset, color->properties, error)) return false;
    }
    for (size_t i = 0; i < set->tile_count; i++) {
        if (set->tiles[i].tile_id > KILIM_CELL_GID)
            return KL_REFUSE(error, "%u is no tile's id", set->tiles[i].tile_id);
        for (size_t k = 0; k < KL_COUNT(set->tiles[i].colors); k++)
            if (set->tiles[i].colors[k] > set->color_count)
                return KL_REFUSE(error, "the Wang set \"%s\" has no colour %d", or_empty(set->name),
                                 set->tiles[i].colors[k]);
    }
    return check_icon(set->tile_id, error) && check_properties(tileset, set->properties, error);
}

static bool is_same_text(const char *own, const char *given)
{
    return strcmp(own, or_empty(given)) == 0;
}

static bool is_same_color(const kilim_wang_color *own, const kilim_wang_color *given)
{
    return is_same_text(own->name, given->name) && is_same_text(own->class_name, given->class_name) &&
           memcmp(&own->color, &given->color, sizeof own->color) == 0 && own->tile_id == given->tile_id &&
           own->probability == given->probability && own->properties == given->properties;
}

static bool is_same_set(const kilim_wang_set *own, const kilim_wang_set *given)
{
    bool same = is_same_text(own->name, given->name) && is_same_text(own->class_name, given->class_name) &&
                own->type == given->type && own->tile_id == given->tile_id && own->properties == given->properties &&
                own->color_count == given->color_count && own->tile_count == given->tile_count;
    for (size_t i = 0; same && i < own->color_count; i++) same = is_same_color(&own->colors[i], &given->colors[i]);
    return same && (!own->tile_count || memcmp(own->tiles, given->tiles, own->tile_count * sizeof *own->tiles) == 0);
}

/* Lays things out in a block, one after another. Without a block it only adds their sizes up. */
typedef struct packer {
    char *block;
    size_t size;
} packer;

static void *pack(packer *self, const void *bytes, size_t size)
{
    char *place = self->block ? self->block + self->size : NULL;
    if (place && size) memcpy(place, bytes, size);
    self->size += (size + sizeof(kl_max_align) - 1) / sizeof(kl_max_align) * sizeof(kl_max_align);
    return place;
}

static const char *pack_text(packer *self, const char *text)
{
    return pack(self, or_empty(text), strlen(or_empty(text)) + 1);
}

static kilim_wang_set *pack_sets(packer *self, const kilim_wang_set *given, size_t count)
{
    kilim_wang_set *sets = pack(self, given, count * sizeof *given);
    for (size_t i = 0; i < count; i++) {
        kilim_wang_set set = given[i];
        kilim_wang_color *colors = pack(self, set.colors, set.color_count * sizeof *colors);
        for (size_t k = 0; k < set.color_count; k++) {
            kilim_wang_color color = set.colors[k];
            color.name = pack_text(self, color.name);
            color.class_name = pack_text(self, color.class_name);
            if (colors) colors[k] = color;
        }
        set.colors = colors;
        set.tiles = pack(self, set.tiles, set.tile_count * sizeof *set.tiles);
        set.name = pack_text(self, set.name);
        set.class_name = pack_text(self, set.class_name);
        if (sets) sets[i] = set;
    }
    return sets;
}

static bool set_sets(kilim_history *history, const kilim_tileset *tileset, const kilim_wang_set *sets, size_t count,
                     kilim_error *error)
{
    if (!kl_edit_check(history, error) || !kl_check_tileset_listed(history->map, tileset, error)) return false;
    if (count && !sets) return KL_REFUSE(error, "the Wang sets are NULL");
    if (kl_tileset_is_unread(tileset)) return KL_REFUSE(error, "the tileset %s is missing", tileset->info.path);
    bool same = count == tileset->wang_set_count;
    for (size_t i = 0; i < count; i++) {
        if (!check_set(tileset, &sets[i], error)) return false;
        same = same && is_same_set(&tileset->wang_sets[i], &sets[i]);
    }
    if (same) return true;

    static const kl_record_kind kind = {flip_sets, release_sets};
    packer measure = {0};
    pack_sets(&measure, sets, count);
    char *block = kl_block_create(history->map->store, NULL, measure.size, 1);
    sets_record *self = block ? kl_record_create(history, &kind, sizeof *self, error) : NULL;
    if (!self) {
        kl_block_release(history->map->store, block);
        return kl_fail_memory(error);
    }
    kl_tileset_retain(self->tileset = kl_unconst(tileset));
    self->sets = pack_sets(&(packer){block, 0}, sets, count);
    self->count = count;
    self->versions = KL_NEW_VERSIONS;
    self->record.bytes += measure.size;
    return kl_record_apply(history, &self->record, error);
}

bool kilim_edit_set_wang_sets(kilim_history *history, const kilim_tileset *tileset, const kilim_wang_set *sets,
                              size_t count, kilim_error *error)
{
    return kl_edit_end(history, "Change Terrains", set_sets(history, tileset, sets, count, error));
}
