/* Adding and removing objects, and moving them between layers. A removed object is only detached. */
#include "edit/history.h"

typedef struct place_record {
    kl_record record;
    kilim_object *object;
    kilim_layer *layer; /* with `serial`, the other place; NULL for outside the map */
    uint64_t serial;
    bool is_addition, id_was_given_back;
} place_record;

/* Makes the object's present place the record's. The caller releases the layer that the record had. */
static void note_place(place_record *self)
{
    self->layer = self->object->presence == KL_ATTACHED ? self->object->info.layer : NULL;
    self->serial = self->object->actor.serial;
    kl_layer_retain(self->layer);
}

static bool flip_place(kl_record *record, kilim_history *history)
{
    place_record *self = (place_record *)record, target = *self;
    kilim_object *object = self->object;
    if (object->presence == KL_DESTROYED || (target.layer && target.layer->presence == KL_DESTROYED)) return true;
    note_place(self);
    if (target.layer && !kl_object_put(object, target.layer, target.serial)) {
        kl_layer_release(history->map->store, self->layer);
        *self = target;
        return false;
    }
    if (!target.layer && self->layer) kl_object_detach(object);
    if (self->is_addition)
        kl_flip_id(&object->info.id, &history->map->next_object_id, !target.layer, &self->id_was_given_back);
    kl_layer_release(history->map->store, target.layer);
    return true;
}

static void release_place(kl_record *record, kl_store *store)
{
    kl_object_release(store, ((place_record *)record)->object);
    kl_layer_release(store, ((place_record *)record)->layer);
}

static const kl_record_kind PLACE = {flip_place, release_place};

/* Adding goes in three parts: this, making the object, and end_adding. */
static place_record *begin_adding(kilim_history *history, kilim_layer *layer, kilim_error *error)
{
    if (!kl_edit_check_kind(history, layer, KILIM_LAYER_OBJECTS, error)) return NULL;
    return kl_record_create(history, &PLACE, sizeof(place_record), error);
}

static kilim_object *end_adding(kilim_history *history, place_record *self, kilim_object *object)
{
    if (self) {
        kl_object_retain(self->object = object);
        self->is_addition = true;
        (object ? kl_record_keep : kl_record_destroy)(history, &self->record);
    }
    kl_edit_end(history, "Add Object", object != NULL);
    return object;
}

kilim_object *kilim_edit_add_tile_object(kilim_history *history, kilim_layer *layer, kilim_cell tile,
                                         kilim_point position, kilim_error *error)
{
    place_record *self = begin_adding(history, layer, error);
    kilim_object *object = self ? kilim_layer_add_tile_object(layer, tile, position.x, position.y, error) : NULL;
    return end_adding(history, self, object);
}

kilim_object *kilim_edit_add_shape(kilim_history *history, kilim_layer *layer, kilim_shape shape, kilim_rect box,
                                   kilim_error *error)
{
    place_record *self = begin_adding(history, layer, error);
    return end_adding(history, self, self ? kilim_layer_add_shape(layer, shape, box, error) : NULL);
}

kilim_object *kilim_edit_copy_object(kilim_history *history, const kilim_object *original, kilim_layer *layer,
                                     kilim_error *error)
{
    place_record *self = begin_adding(history, layer, error);
    return end_adding(history, self, self ? kilim_object_copy(original, layer, error) : NULL);
}

static place_record *create_record(kilim_history *history, kilim_object *object, kilim_error *error)
{
    if (!kl_edit_check_object(history, object, error)) return NULL;
    place_record *self = kl_record_create(history, &PLACE, sizeof *self, error);
    if (self) kl_object_retain(self->object = object);
    return self;
}

bool kilim_edit_remove_object(kilim_history *history, kilim_object *object, kilim_error *error)
{
    place_record *self = create_record(history, object, error);
    if (self) {
        self->record.bytes += sizeof *object;
        kl_map_find_next_ids(history->map); /* while its id can be seen, so that it is not given out again */
    }
    return kl_edit_end(history, "Remove Object", self && kl_record_apply(history, &self->record, error));
}

static bool transfer(kilim_history *history, kilim_object *object, kilim_layer *layer, kilim_error *error)
{
    if (!kl_edit_check_kind(history, layer, KILIM_LAYER_OBJECTS, error)) return false;
    place_record *self = create_record(history, object, error);
    if (!self) return false;
    note_place(self);
    bool done = kilim_object_transfer(object, layer, error);
    (object->actor.serial != self->serial ? kl_record_keep : kl_record_destroy)(history, &self->record);
    return done;
}

bool kilim_edit_transfer_object(kilim_history *history, kilim_object *object, kilim_layer *layer, kilim_error *error)
{
    return kl_edit_end(history, "Move Object to Layer", transfer(history, object, layer, error));
}
