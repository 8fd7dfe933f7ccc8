/* Matching the tilesets of the rules with those of the map, and adding the ones that the output needs. */
#include "rules/automap/run.h"

#include <string.h>

/* The index of the map's tileset that has the same file, or else the same art, best under the same name. */
static size_t find_in_map(const kilim_map *map, const kilim_tileset *wanted)
{
    size_t count = map->tilesets.count, found = count;
    for (size_t i = 0; i < count; i++)
        if (kl_tilesets_share_file(map->tilesets.items[i], wanted)) return i;
    for (size_t i = count; i-- > 0;) {
        const kilim_tileset *tileset = kilim_map_tileset_at(map, i);
        if (!kl_tilesets_share_art(tileset, wanted)) continue;
        if (strcmp(tileset->info.name, wanted->info.name) == 0) return i;
        found = i;
    }
    return found;
}

/* Gives a tileset that the map lacks the spare gids of an earlier one with the same art, or else its own. */
static bool give_spare_gids(kl_run *self, size_t index)
{
    const kl_rule_tileset *all = self->rules->tilesets.items;
    for (size_t i = 1; i < index; i++) {
        if (self->tilesets[i].settled_gid || all[index].highest_id >= self->tilesets[i].span ||
            !kl_tilesets_share_art(all[i].tileset, all[index].tileset))
            continue;
        self->tilesets[index] = self->tilesets[i];
        return true;
    }
    const kilim_tileset *last = KL_AT(self->map->tilesets, self->map->tilesets.count - 1);
    uint64_t in_use = last ? last->info.first_gid + kl_tileset_id_span(last) : 1;
    uint64_t span = kl_tileset_id_span(all[index].tileset);
    if (span <= all[index].highest_id) span = all[index].highest_id + 1;
    if (in_use + span > self->first_spare_gid)
        return KL_FAIL(self->error, KILIM_ERROR_LIMIT, "the map's tile ids would pass %u", KILIM_CELL_GID);
    self->first_spare_gid -= (uint32_t)span;
    self->tilesets[index] = (kl_run_tileset){.first_gid = self->first_spare_gid, .span = (uint32_t)span};
    return true;
}

bool kl_run_bind_tilesets(kl_run *self)
{
    self->first_spare_gid = KILIM_CELL_GID;
    for (size_t i = 1; i < self->rules->tilesets.count; i++) {
        const kl_rule_tileset *wanted = &self->rules->tilesets.items[i];
        size_t index = find_in_map(self->map, wanted->tileset);
        const kilim_tileset *found = KL_AT(self->map->tilesets, index), *next = KL_AT(self->map->tilesets, index + 1);
        if (!found) {
            if (!give_spare_gids(self, i)) return false;
            continue;
        }
        if (found->info.first_gid + wanted->highest_id >= (next ? next->info.first_gid : KILIM_CELL_GID))
            return KL_REFUSE(self->error, "tileset \"%s\" has outgrown its ids: renumber the map's tilesets",
                             found->info.name);
        self->tilesets[i] = (kl_run_tileset){found->info.first_gid, .settled_gid = found->info.first_gid};
    }
    return true;
}

static bool add_tileset(kl_run *self, size_t index)
{
    const kl_rule_tileset *wanted = &self->rules->tilesets.items[index];
    const kilim_tileset_info *info = &wanted->tileset->info;
    kilim_tileset *tileset =
        *info->path ? self->rules->load_tileset(self->map, info->path, 0, self->error)
                    : self->rules->load_tileset(self->map, wanted->rule_map->info.path, info->first_gid, self->error);
    bool added = tileset && self->sink->add_tileset(self->sink->user, self->map, tileset, self->error);
    if (added) self->tilesets[index].settled_gid = tileset->info.first_gid;
    kl_tileset_release(self->map->store, tileset);
    return added;
}

bool kl_run_settle_cell(kl_run *self, kilim_cell *cell)
{
    uint32_t gid = *cell & KILIM_CELL_GID;
    for (size_t i = 1; gid >= self->first_spare_gid && i < self->rules->tilesets.count; i++) {
        const kl_run_tileset *tileset = &self->tilesets[i];
        if (gid - tileset->first_gid >= tileset->span) continue;
        if (!tileset->settled_gid && !add_tileset(self, i)) return false;
        *cell += tileset->settled_gid - tileset->first_gid;
        break;
    }
    return true;
}
