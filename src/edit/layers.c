/* Adding, moving and removing layers. A removed layer is only detached, with all it holds. */
#include "edit/history.h"

typedef struct place_record {
    kl_record record;
    kilim_layer *layer;
    kilim_layer *group; /* with `index`, the other place */
    size_t index;
    bool is_outside; /* the other place is outside the map */
    bool is_addition, id_was_given_back;
} place_record;

/* Makes the layer's present place the record's. The caller releases the group that the record had. */
static void note_place(place_record *self)
{
    self->is_outside = !kl_layer_is_listed(self->layer);
    self->group = self->is_outside ? NULL : self->layer->info.parent;
    self->index = self->is_outside ? 0 : kl_link_index(&self->layer->link);
    kl_layer_retain(self->group);
}

static bool flip_place(kl_record *record, kilim_history *history)
{
    place_record *self = (place_record *)record, target = *self;
    kilim_layer *layer = self->layer;
    if (layer->presence == KL_DESTROYED) return true;
    note_place(self);
    if (self->is_addition)
        kl_flip_id(&layer->info.id, &history->map->next_layer_id, target.is_outside, &self->id_was_given_back);
    /* Where its group has gone or cannot take it any more, the layer comes back at the top level. */
    if (!target.is_outside)
        kl_layer_put(layer, kl_check_group(layer, target.group, NULL) ? target.group : NULL, target.index);
    else if (!self->is_outside)
        kl_layer_detach(layer);
    kl_layer_release(history->map->store, target.group);
    return true;
}

static void release_place(kl_record *record, kl_store *store)
{
    kl_layer_release(store, ((place_record *)record)->layer);
    kl_layer_release(store, ((place_record *)record)->group);
}

static const kl_record_kind PLACE = {flip_place, release_place};

static bool move_layer(kilim_history *history, kilim_layer *layer, kilim_layer *group, size_t index, kilim_error *error)
{
    if (!kl_edit_check_layer(history, layer, error) || (group && !kl_edit_check_layer(history, group, error)))
        return false;
    place_record *self = kl_record_create(history, &PLACE, sizeof *self, error);
    if (!self) return false;
    kl_layer_retain(self->layer = layer);
    note_place(self);
    bool done = kilim_layer_move(layer, group, index, error);
    bool has_moved = layer->info.parent != self->group || kl_link_index(&layer->link) != self->index;
    (has_moved ? kl_record_keep : kl_record_destroy)(history, &self->record);
    return done;
}

bool kilim_edit_move_layer(kilim_history *history, kilim_layer *layer, kilim_layer *group, size_t index,
                           kilim_error *error)
{
    return kl_edit_end(history, "Move Layer", move_layer(history, layer, group, index, error));
}

static kilim_layer *add_layer(kilim_history *history, kilim_layer_kind kind, const char *name, kilim_error *error)
{
    place_record *self = kl_edit_check(history, error) ? kl_record_create(history, &PLACE, sizeof *self, error) : NULL;
    if (!self) return NULL;
    kilim_layer *layer = self->layer = kilim_map_add_layer(history->map, kind, name, error);
    kl_layer_retain(layer);
    self->is_outside = self->is_addition = true;
    (layer ? kl_record_keep : kl_record_destroy)(history, &self->record);
    return layer;
}

kilim_layer *kilim_edit_add_layer(kilim_history *history, kilim_layer_kind kind, const char *name, kilim_layer *group,
                                  size_t index, kilim_error *error)
{
    kilim_layer *layer = add_layer(history, kind, name, error);
    return kl_edit_end(history, "Add Layer", layer && move_layer(history, layer, group, index, error)) ? layer : NULL;
}

/* The record that added the layer takes all of this with it. */
static bool copy_contents(kilim_layer *layer, const kilim_layer *original, kilim_error *error)
{
    if (!kl_layer_copy_values(layer, original)) return kl_fail_memory(error);
    kilim_area block;
    for (size_t cursor = 0; kilim_layer_next_block(original, &cursor, &block);) {
        kilim_cell cells[KL_CHUNK_CELLS];
        kilim_layer_read_cells(original, block, cells, NULL);
        if (!kl_layer_write_cells(layer, block, cells, KL_CHUNK_SIDE)) return kl_fail_memory(error);
    }
    for (const kilim_object *object = kilim_layer_object_at(original, 0); object; object = kl_object_next(object))
        if (!kilim_object_copy(object, layer, error)) return false;
    return true;
}

static kilim_layer *copy_layer(kilim_history *history, const kilim_layer *original, kilim_layer *group, size_t index,
                               kilim_error *error)
{
    kilim_layer *layer = add_layer(history, original->info.kind, NULL, error);
    if (!layer || !move_layer(history, layer, group, index, error) || !copy_contents(layer, original, error))
        return NULL;
    for (const kilim_layer *child = kilim_layer_child_at(original, 0); child; child = kl_layer_next(child))
        if (!copy_layer(history, child, layer, SIZE_MAX, error)) return NULL;
    return layer;
}

kilim_layer *kilim_edit_copy_layer(kilim_history *history, const kilim_layer *original, kilim_error *error)
{
    kilim_layer *layer =
        kl_edit_check_layer(history, original, error)
            ? copy_layer(history, original, original->info.parent, kl_link_index(&original->link) + 1, error)
            : NULL;
    return kl_edit_end(history, "Copy Layer", layer != NULL) ? layer : NULL;
}

size_t kl_layer_bytes(const kilim_layer *layer)
{
    size_t bytes = sizeof *layer + kilim_layer_object_count(layer) * sizeof(kilim_object);
    if (layer->info.kind == KILIM_LAYER_TILES) bytes += layer->cells.count * sizeof(kilim_cell[KL_CHUNK_CELLS]);
    for (const kilim_layer *child = kilim_layer_child_at(layer, 0); child; child = kl_layer_next(child))
        bytes += kl_layer_bytes(child);
    return bytes;
}

static bool remove_layer(kilim_history *history, kilim_layer *layer, kilim_error *error)
{
    if (!kl_edit_check_layer(history, layer, error)) return false;
    place_record *self = kl_record_create(history, &PLACE, sizeof *self, error);
    if (!self) return false;
    kl_layer_retain(self->layer = layer);
    self->is_outside = true;
    self->record.bytes += kl_layer_bytes(layer);
    kl_map_find_next_ids(history->map); /* while its ids can be seen, so that none is given out again */
    return kl_record_apply(history, &self->record, error);
}

bool kilim_edit_remove_layer(kilim_history *history, kilim_layer *layer, kilim_error *error)
{
    return kl_edit_end(history, "Remove Layer", remove_layer(history, layer, error));
}
