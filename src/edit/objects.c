/* Adding, moving, removing and changing objects. A removed object is only taken out of its layer. */
#include "edit/history.h"

typedef struct presence_record {
    kl_record record;
    kilim_object *object;
    bool holds_object; /* it is out of its layer now, and the record's to free */
} presence_record;

static bool flip_presence(kl_record *record, kilim_map *map)
{
    (void)map;
    presence_record *self = (presence_record *)record;
    if (!self->holds_object)
        kl_object_detach(self->object);
    else if (!kl_object_attach(self->object))
        return false;
    self->holds_object = !self->holds_object;
    return true;
}

static void release_presence(kl_record *record, kilim_map *map)
{
    presence_record *self = (presence_record *)record;
    if (self->holds_object) kl_free(&map->store->allocator, self->object);
}

static const kl_record_kind PRESENCE = {flip_presence, release_presence};

/* Adding goes in three parts: this, making the object, and end_adding. */
static presence_record *begin_adding(kilim_history *history, kilim_layer *layer, kilim_error *error)
{
    if (!kl_edit_check_kind(history, layer, KILIM_LAYER_OBJECTS, error) || !kl_edit_remember_ids(history, error))
        return NULL;
    return kl_record_create(history, &PRESENCE, sizeof(presence_record), error);
}

static kilim_object *end_adding(kilim_history *history, presence_record *self, kilim_object *object)
{
    if (object) {
        self->object = object;
        kl_record_keep(history, &self->record);
    } else if (self) {
        kl_free(history->allocator, self);
    }
    kl_edit_end(history, "Add Object", object != NULL);
    return object;
}

kilim_object *kilim_edit_add_tile_object(kilim_history *history, kilim_layer *layer, kilim_cell tile,
                                         kilim_point position, kilim_error *error)
{
    presence_record *self = begin_adding(history, layer, error);
    kilim_object *object = self ? kilim_layer_add_tile_object(layer, tile, position.x, position.y, error) : NULL;
    return end_adding(history, self, object);
}

kilim_object *kilim_edit_add_shape(kilim_history *history, kilim_layer *layer, kilim_shape shape, kilim_rect box,
                                   kilim_error *error)
{
    presence_record *self = begin_adding(history, layer, error);
    return end_adding(history, self, self ? kilim_layer_add_shape(layer, shape, box, error) : NULL);
}

/* It still has to be placed. */
static kilim_object *add_copy(kilim_layer *layer, const kilim_object *original, kilim_error *error)
{
    int id = kl_map_take_object_id(layer->map);
    kilim_object *object = kl_layer_reserve_spot(layer) ? kl_object_add(layer) : NULL;
    if (!object) {
        kl_fail_memory(error);
        return NULL;
    }
    *object = *original;
    object->spot = (kl_spot){0};
    object->info.layer = layer;
    object->info.id = id;
    return object;
}

kilim_object *kilim_edit_copy_object(kilim_history *history, const kilim_object *original, kilim_layer *layer,
                                     kilim_error *error)
{
    presence_record *self = begin_adding(history, layer, error);
    bool is_sound = self && ((original && original->info.layer->map == history->map) ||
                             KL_REFUSE(error, "the object to copy is none of this map's"));
    const kilim_properties *properties = is_sound ? original->info.properties : NULL;
    if (properties) properties = kl_copy_properties(history, properties, NULL, error);
    is_sound = is_sound && (properties || !original->info.properties);
    kilim_object *object = is_sound ? add_copy(layer, original, error) : NULL;
    if (object) {
        object->info.properties = properties;
        kl_object_place(object);
    }
    return end_adding(history, self, object);
}

static bool remove_object(kilim_history *history, kilim_object *object, kilim_error *error)
{
    if (!kl_edit_check_object(history, object, error)) return false;
    presence_record *self = kl_record_create(history, &PRESENCE, sizeof *self, error);
    if (!self) return false;
    self->object = object;
    return kl_record_apply(history, &self->record, error);
}

bool kilim_edit_remove_object(kilim_history *history, kilim_object *object, kilim_error *error)
{
    return kl_edit_end(history, "Remove Object", remove_object(history, object, error));
}

typedef struct transfer_record {
    kl_record record;
    kilim_object *object;
    kilim_layer *layer;
    uint64_t serial; /* its place there */
} transfer_record;

static bool flip_transfer(kl_record *record, kilim_map *map)
{
    transfer_record *self = (transfer_record *)record;
    kilim_object *object = self->object;
    if (!KL_RESERVE(&map->store->allocator, self->layer->objects, self->layer->objects.count + 1) ||
        !kl_layer_reserve_spot(self->layer))
        return false;
    transfer_record back = {*record, object, object->info.layer, object->spot.serial};
    kl_object_detach(object);
    object->info.layer = self->layer;
    object->spot.serial = self->serial;
    *self = back;
    return kl_object_attach(object);
}

static bool transfer(kilim_history *history, kilim_object *object, kilim_layer *layer, kilim_error *error)
{
    if (!kl_edit_check_object(history, object, error) ||
        !kl_edit_check_kind(history, layer, KILIM_LAYER_OBJECTS, error))
        return false;
    if (kilim_layer_object_at(layer, layer->objects.count - 1) == object) return true;
    static const kl_record_kind kind = {.flip = flip_transfer};
    transfer_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (!self) return false;
    *self = (transfer_record){self->record, object, layer, ++kl_map_top(history->map)->spot_count};
    return kl_record_apply(history, &self->record, error);
}

bool kilim_edit_transfer_object(kilim_history *history, kilim_object *object, kilim_layer *layer, kilim_error *error)
{
    return kl_edit_end(history, "Move Object to Layer", transfer(history, object, layer, error));
}

kilim_object_values kilim_object_get_values(const kilim_object *object)
{
    if (!object) return (kilim_object_values){0};
    const kilim_object_info *info = &object->info;
    return (kilim_object_values){
        .name = info->name,
        .class_name = info->class_name,
        .position = kilim_object_get_position(object),
        .width = info->width,
        .height = info->height,
        .rotation = info->rotation,
        .flips = info->flips,
        .visible = info->visible,
    };
}

static bool check_values(const kilim_object *object, const kilim_object_values *values, kilim_error *error)
{
    if (!values) return KL_REFUSE(error, "the object's values are NULL");
    if (!kl_is_in_range((kilim_point){values->width, values->height}) || !(fabs(values->rotation) <= KL_MAX_COORD))
        return KL_REFUSE(error, "an object's size and rotation must be within %g of 0", KL_MAX_COORD);
    if (values->flips & (object->info.shape == KILIM_SHAPE_TILE ? KILIM_CELL_GID : UINT32_MAX))
        return KL_REFUSE(error, "only a tile object is flipped, and only by KILIM_CELL_ flags");
    return kl_is_in_range(values->position) ||
           KL_REFUSE(error, "an object's position must be within %g of 0", KL_MAX_COORD);
}

bool kl_edit_remember_position(kilim_history *history, kilim_object *object, kilim_error *error)
{
    return kl_edit_remember(history, &object->info.x, sizeof(double), (kl_audience){.object = object}, error) &&
           kl_edit_remember(history, &object->info.y, sizeof(double), (kl_audience){.object = object}, error);
}

/* Projecting there and back may round, so a position that stays is left alone. */
static bool write_position(kilim_history *history, kilim_object *object, kilim_point position, kilim_error *error)
{
    kilim_point old = kilim_object_get_position(object);
    if (old.x == position.x && old.y == position.y) return true;
    return kl_edit_remember_position(history, object, error) && kilim_object_move_to(object, position.x, position.y);
}

#define WRITE(field) kl_edit_write(history, &info->field, &values->field, sizeof info->field, audience, error)

static bool write_values(kilim_history *history, kilim_object *object, const kilim_object_values *values,
                         kilim_error *error)
{
    const kl_audience audience = {.object = object};
    kilim_object_info *info = &object->info;
    return kl_edit_write_text(history, &info->name, values->name, error) &&
           kl_edit_write_text(history, &info->class_name, values->class_name, error) &&
           write_position(history, object, values->position, error) && WRITE(width) && WRITE(height) &&
           WRITE(rotation) && WRITE(flips) && WRITE(visible);
}

bool kilim_edit_set_object(kilim_history *history, kilim_object *object, const kilim_object_values *values,
                           kilim_error *error)
{
    bool done = kl_edit_check_object(history, object, error) && check_values(object, values, error) &&
                write_values(history, object, values, error);
    return kl_edit_end(history, "Change Object", done);
}
