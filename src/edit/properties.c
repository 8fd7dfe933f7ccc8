/* Changing properties. A record holds the other value of one property, or its absence. */
#include "edit/history.h"

typedef struct property_record {
    kl_record record;
    kl_property_owner owner;
    const char *name;
    kl_loose_property other;
    kl_versions versions; /* of a tile's tileset */
} property_record;

static bool flip_property(kl_record *record, kilim_history *history)
{
    (void)history;
    property_record *self = (property_record *)record;
    kl_property_owner owner = self->owner;
    if ((owner.object && owner.object->presence == KL_DESTROYED) ||
        (owner.layer && owner.layer->presence == KL_DESTROYED))
        return true;
    uint64_t version = owner.tile ? owner.tile->tileset->version : 0;
    if (!kl_owner_swap_property(owner, self->name, &self->other)) return false;
    if (owner.tile) kl_flip_version(owner.tile->tileset, version, &self->versions);
    return true;
}

static void release_property(kl_record *record, kl_store *store)
{
    property_record *self = (property_record *)record;
    kl_block_release(store, self->name);
    kl_block_release(store, self->other.value.name);
    kl_object_release(store, self->owner.object);
    kl_layer_release(store, self->owner.layer);
    kl_tile_release(store, self->owner.tile);
}

/* Puts a loose property, or none, in the place of the one of that name. It takes the property over. */
static bool replace(kilim_history *history, kl_property_owner owner, const char *name, kl_loose_property property,
                    kilim_error *error)
{
    static const kl_record_kind kind = {flip_property, release_property};
    property_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (!self) {
        kl_block_release(history->map->store, property.value.name);
        return false;
    }
    self->owner = owner;
    kl_layer_retain(self->owner.layer);
    kl_object_retain(self->owner.object);
    kl_tile_retain(self->owner.tile);
    self->versions = KL_NEW_VERSIONS;
    kl_block_retain(history->map->store, self->name = name);
    self->other = property;
    if (!kl_record_apply(history, &self->record, error)) return false;
    self->record.bytes += kl_block_size(history->map->store, self->other.value.name);
    return true;
}

static bool check_owner(kilim_history *history, kilim_property_owner given, kl_property_owner *owner,
                        kilim_error *error)
{
    if (!kl_edit_check(history, error)) return false;
    *owner = (kl_property_owner){history->map, given.object ? NULL : given.layer, given.object, NULL};
    if (given.object) return kl_edit_check_object(history, given.object, error);
    if (given.layer) return kl_edit_check_layer(history, given.layer, error);
    if (given.tile) owner->tile = kl_map_edit_tile_properties(history->map, given.tile, error);
    return !given.tile || owner->tile;
}

bool kilim_edit_set_property(kilim_history *history, kilim_property_owner owner, const kilim_property *property,
                             kilim_error *error)
{
    kl_property_owner checked;
    kl_loose_property copy;
    bool done = check_owner(history, owner, &checked, error) &&
                kl_owner_prepare_property(checked, property, &copy, error) &&
                (!copy.value.name || replace(history, checked, copy.value.name, copy, error));
    return kl_edit_end(history, "Set Property", done);
}

bool kilim_edit_remove_property(kilim_history *history, kilim_property_owner owner, const char *name,
                                kilim_error *error)
{
    kl_property_owner checked;
    bool done = check_owner(history, owner, &checked, error);
    const kilim_property *old = done ? kl_properties_find_own(*kl_owner_properties(checked), name) : NULL;
    if (old) done = replace(history, checked, old->name, (kl_loose_property){0}, error);
    return kl_edit_end(history, "Remove Property", done);
}
