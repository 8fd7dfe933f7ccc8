/* Reshaping land. Before a change, its record copies the heights of the rectangle that it will affect. */
#include "edit/land.h"

#include "edit/cells.h"

#include <string.h>

typedef struct desc_record {
    kl_record record;
    kilim_terrain_desc other;
} desc_record;

static bool flip_desc(kl_record *record, kilim_history *history)
{
    kl_terrain *land = history->map->terrain;
    if (land) kl_swap(&land->desc, &((desc_record *)record)->other, sizeof land->desc);
    kl_map_touch(history->map);
    return true;
}

typedef struct land_record {
    kl_record record;
    kl_terrain *land;
} land_record;

static bool flip_land(kl_record *record, kilim_history *history)
{
    kl_swap(&history->map->terrain, &((land_record *)record)->land, sizeof(kl_terrain *));
    kl_map_touch(history->map);
    return true;
}

static void release_land(kl_record *record, kl_store *store)
{
    kl_terrain_destroy(((land_record *)record)->land, &store->allocator);
}

/* Takes `land` over, also on failure. It may be NULL. The land that the map had lives on in the history. */
static bool replace_land(kilim_history *history, kl_terrain *land, kilim_error *error)
{
    if (land == history->map->terrain) return true;
    static const kl_record_kind kind = {flip_land, release_land};
    land_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (!self) {
        kl_terrain_destroy(land, history->allocator);
        return false;
    }
    self->land = land;
    self->record.bytes += kl_land_bytes(history->map->terrain);
    return kl_record_apply(history, &self->record, error);
}

static bool need_land(kilim_history *history, kilim_error *error)
{
    kl_terrain *land = kl_edit_check(history, error) ? kl_terrain_to_change(history->map, error) : NULL;
    return land && replace_land(history, land, error);
}

bool kl_edit_fit_land(kilim_history *history, const kl_terrain *old, kilim_coord offset, kilim_error *error)
{
    kl_terrain *land = kl_terrain_fit(history->map, old, offset, error);
    return land && replace_land(history, land, error);
}

bool kilim_edit_place_heights(kilim_history *history, kilim_coord offset, kilim_error *error)
{
    kl_terrain *land = kl_edit_check(history, error) ? kl_terrain_placed(history->map, offset, error) : NULL;
    return kl_edit_end(history, "Place Heights", land && replace_land(history, land, error));
}

static bool set_terrain(kilim_history *history, const kilim_terrain_desc *desc, kilim_error *error)
{
    if (!need_land(history, error)) return false;
    static const kl_record_kind kind = {.flip = flip_desc};
    desc_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (!self) return false;
    self->other = history->map->terrain->desc;
    bool done = kilim_map_set_terrain(history->map, desc, error);
    bool differs = memcmp(&self->other, &history->map->terrain->desc, sizeof self->other) != 0;
    (differs ? kl_record_keep : kl_record_destroy)(history, &self->record);
    return done;
}

bool kilim_edit_set_terrain(kilim_history *history, const kilim_terrain_desc *desc, kilim_error *error)
{
    return kl_edit_end(history, "Change Land", set_terrain(history, desc, error));
}

/* `bytes` has room for two patches: the other state at `other`, and scratch beside it. */
typedef struct patch_record {
    kl_record record;
    kilim_area cells;
    uint8_t *other, *scratch;
    uint8_t bytes[];
} patch_record;

static bool flip_patch(kl_record *record, kilim_history *history)
{
    patch_record *self = (patch_record *)record;
    kilim_map *map = history->map;
    if (!map->terrain || !kl_land_patch_fits(map->terrain, self->cells, self->other)) return true;
    uint8_t *present = self->scratch;
    kl_map_read_land(map, self->cells, present);
    if (!kl_map_restore_land(map, self->cells, self->other)) return false;
    self->scratch = self->other;
    self->other = present;
    return true;
}

static patch_record *begin_patch(kilim_history *history, kilim_area cells, kilim_error *error)
{
    static const kl_record_kind kind = {.flip = flip_patch};
    size_t size = kl_land_patch_size(cells);
    patch_record *self = kl_record_create(history, &kind, sizeof *self + 2 * size, error);
    if (!self) return NULL;
    self->cells = cells;
    self->other = self->bytes;
    self->scratch = self->bytes + size;
    kl_map_read_land(history->map, cells, self->other);
    return self;
}

static bool end_patch(kilim_history *history, patch_record *self, bool succeeded)
{
    kl_map_read_land(history->map, self->cells, self->scratch);
    if (memcmp(self->other, self->scratch, kl_land_patch_size(self->cells)) != 0)
        kl_record_keep(history, &self->record);
    else
        kl_record_destroy(history, &self->record);
    return succeeded;
}

static bool reshape(kilim_history *history, kl_reshape change, kilim_error *error)
{
    if (!need_land(history, error)) return false;
    patch_record *self = begin_patch(history, kl_map_reshape_reach(history->map, change), error);
    return self && end_patch(history, self, kl_map_reshape(history->map, change, NULL, error));
}

bool kilim_edit_raise_land(kilim_history *history, kilim_area corners, kilim_error *error)
{
    return kl_edit_end(history, "Raise Land", reshape(history, (kl_reshape){corners, 1, true}, error));
}

bool kilim_edit_lower_land(kilim_history *history, kilim_area corners, kilim_error *error)
{
    return kl_edit_end(history, "Lower Land", reshape(history, (kl_reshape){corners, -1, true}, error));
}

bool kilim_edit_level_land(kilim_history *history, kilim_area corners, int height, kilim_error *error)
{
    return kl_edit_end(history, "Level Land", reshape(history, (kl_reshape){corners, height, false}, error));
}

static patch_record *begin_whole_patch(kilim_history *history, kilim_error *error)
{
    return need_land(history, error) ? begin_patch(history, kl_terrain_cells(history->map->terrain), error) : NULL;
}

bool kilim_edit_write_heights(kilim_history *history, const uint8_t *heights, size_t *smoothed, kilim_error *error)
{
    if (smoothed) *smoothed = 0;
    patch_record *self = begin_whole_patch(history, error);
    bool done = self && end_patch(history, self, kilim_map_write_heights(history->map, heights, smoothed, error));
    return kl_edit_end(history, "Set Heights", done);
}

bool kilim_edit_load_heights(kilim_history *history, const char *path, int highest, size_t *smoothed,
                             kilim_error *error)
{
    if (smoothed) *smoothed = 0;
    patch_record *self = begin_whole_patch(history, error);
    bool done = self && end_patch(history, self, kilim_map_load_heights(history->map, path, highest, smoothed, error));
    return kl_edit_end(history, "Set Heights", done);
}

static bool lift(kilim_history *history, int levels, kilim_error *error)
{
    if (!need_land(history, error)) return false;
    const kl_terrain *land = history->map->terrain;
    int room = KILIM_HEIGHT_MAX - kl_map_levels(history->map).highest;
    if (levels < 0 || levels > room) return KL_REFUSE(error, "the land can be lifted by 0 to %d levels", room);
    if (!levels) return true;
    patch_record *self = begin_whole_patch(history, error);
    if (!self) return false;
    size_t corners = kl_terrain_corner_count(land), size = kl_land_patch_size(self->cells);
    for (size_t i = 0; i < size; i++)
        if (i < corners || self->other[i]) self->other[i] += (uint8_t)levels; /* past the corners, 0 is no foundation */
    kilim_terrain_desc desc = land->desc;
    if (desc.water_level) desc.water_level += levels;
    return kl_record_apply(history, &self->record, error) && set_terrain(history, &desc, error);
}

bool kilim_edit_lift_land(kilim_history *history, int levels, kilim_error *error)
{
    return kl_edit_end(history, "Lift Land", lift(history, levels, error));
}

static bool add_foundation(kilim_history *history, kilim_area cells, kilim_error *error)
{
    if (!need_land(history, error)) return false;
    patch_record *self = begin_patch(history, kl_clip_to_room(history->map, cells), error);
    return self && end_patch(history, self, kilim_map_add_foundation(history->map, cells, error));
}

bool kilim_edit_add_foundation(kilim_history *history, kilim_area cells, kilim_error *error)
{
    return kl_edit_end(history, "Add Foundation", add_foundation(history, cells, error));
}

static bool remove_foundation(kilim_history *history, kilim_area cells, kilim_error *error)
{
    if (!kl_edit_check(history, error)) return false;
    if (!history->map->terrain) return true;
    patch_record *self = begin_patch(history, kl_clip_to_room(history->map, cells), error);
    return self && end_patch(history, self, kilim_map_remove_foundation(history->map, cells));
}

bool kilim_edit_remove_foundation(kilim_history *history, kilim_area cells, kilim_error *error)
{
    return kl_edit_end(history, "Remove Foundation", remove_foundation(history, cells, error));
}
