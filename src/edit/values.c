/* Changing the values of layers and objects. A record keeps a copy of the old struct, and flips only the fields that
 * the edit changed, so that undoing a new name does not take back a move that the game has made since. */
#include "edit/history.h"

#include <string.h>

typedef struct field {
    size_t offset, size;
} field;

#define FIELD(type, name)                               \
    {                                                   \
        offsetof(type, name), sizeof(((type *)0)->name) \
    }
#define LAYER(name) FIELD(kilim_layer, info.name)
#define OBJECT(name) FIELD(kilim_object, info.name)

/* Each list ends with an empty field. */
static const field layer_fields[] = {LAYER(name),
                                     LAYER(class_name),
                                     LAYER(offset),
                                     LAYER(parallax),
                                     LAYER(opacity),
                                     LAYER(image),
                                     LAYER(blend),
                                     LAYER(sorting),
                                     LAYER(filter),
                                     LAYER(tint),
                                     LAYER(visible),
                                     LAYER(locked),
                                     LAYER(repeat_x),
                                     LAYER(repeat_y),
                                     FIELD(kilim_layer, image_missing),
                                     {0}};
/* The points and their count make one field, since either is wrong without the other. */
#define POINTS                                                                            \
    {                                                                                     \
        offsetof(kilim_object, info.points), sizeof(const kilim_point *) + sizeof(size_t) \
    }
_Static_assert(offsetof(kilim_object_info, point_count) == offsetof(kilim_object_info, points) + sizeof(void *), "");
static const field object_fields[] = {OBJECT(name),    OBJECT(class_name), OBJECT(x),        OBJECT(y),
                                      OBJECT(width),   OBJECT(height),     OBJECT(rotation), OBJECT(flips),
                                      OBJECT(visible), OBJECT(text),       POINTS,           {0}};

typedef struct values_record {
    kl_record record;
    kilim_layer *layer;
    kilim_object *object;
    uint32_t changed; /* a bit for each field */
    union {
        kilim_layer layer;
        kilim_object object;
    } other;
} values_record;

static unsigned char *bytes_of_owner(const values_record *self)
{
    return self->layer ? (unsigned char *)self->layer : (unsigned char *)self->object;
}

static bool flip_values(kl_record *record, kilim_history *history)
{
    (void)history;
    values_record *self = (values_record *)record;
    if ((self->layer ? self->layer->presence : self->object->presence) == KL_DESTROYED) return true;
    const field *fields = self->layer ? layer_fields : object_fields;
    for (int i = 0; fields[i].size; i++)
        if (self->changed >> i & 1)
            kl_swap(bytes_of_owner(self) + fields[i].offset, (char *)&self->other + fields[i].offset, fields[i].size);
    if (self->layer) kl_layer_redefine(self->layer);
    if (self->object) kl_note_object(self->object, KL_NEW_VALUES);
    if (self->object && self->object->presence == KL_ATTACHED)
        kl_object_place(self->object); /* again, so it cannot fail */
    return true;
}

static void release_values(kl_record *record, kl_store *store)
{
    values_record *self = (values_record *)record;
    if (self->layer)
        kl_layer_release_values(store, &self->other.layer);
    else
        kl_object_release_values(store, &self->other.object);
    kl_layer_release(store, self->layer);
    kl_object_release(store, self->object);
}

kl_record *kl_values_begin(kilim_history *history, kilim_layer *layer, kilim_object *object, kilim_error *error)
{
    static const kl_record_kind kind = {flip_values, release_values};
    values_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (!self) return NULL;
    if (layer) {
        kl_layer_retain(self->layer = layer);
        self->other.layer = *layer;
        kl_layer_retain_values(history->map->store, layer);
    } else if (object) {
        kl_object_retain(self->object = object);
        self->other.object = *object;
        kl_object_retain_values(history->map->store, object);
    }
    return &self->record;
}

bool kl_values_end(kilim_history *history, kl_record *record, bool succeeded)
{
    values_record *self = (values_record *)record;
    const field *fields = self->layer ? layer_fields : object_fields;
    for (int i = 0; fields[i].size; i++)
        if (memcmp(bytes_of_owner(self) + fields[i].offset, (char *)&self->other + fields[i].offset, fields[i].size) !=
            0)
            self->changed |= 1U << i;
    (self->changed ? kl_record_keep : kl_record_destroy)(history, record);
    return succeeded;
}

bool kilim_edit_set_layer(kilim_history *history, kilim_layer *layer, const kilim_layer_values *values,
                          kilim_error *error)
{
    kl_record *record =
        kl_edit_check_layer(history, layer, error) ? kl_values_begin(history, layer, NULL, error) : NULL;
    return kl_edit_end(history, "Change Layer",
                       record && kl_values_end(history, record, kilim_layer_set_values(layer, values, error)));
}

bool kilim_edit_set_object(kilim_history *history, kilim_object *object, const kilim_object_values *values,
                           kilim_error *error)
{
    kl_record *record =
        kl_edit_check_object(history, object, error) ? kl_values_begin(history, NULL, object, error) : NULL;
    return kl_edit_end(history, "Change Object",
                       record && kl_values_end(history, record, kilim_object_set_values(object, values, error)));
}
