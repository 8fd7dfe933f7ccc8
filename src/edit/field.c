/* The record that serves most edits: the bytes of one field of the model. */
#include "edit/history.h"

#include <string.h>

typedef struct field_record {
    kl_record record;
    kl_audience audience;
    unsigned char *field;
    size_t size;
    unsigned char other[];
} field_record;

static bool flip_field(kl_record *record, kilim_map *map)
{
    field_record *self = (field_record *)record;
    for (size_t i = 0; i < self->size; i++) {
        unsigned char byte = self->field[i];
        self->field[i] = self->other[i];
        self->other[i] = byte;
    }
    if (self->audience.views) kl_map_touch(map);
    if (self->audience.object) kl_object_place(self->audience.object); /* it is placed already, so this cannot fail */
    return true;
}

static kl_record *record_field(kilim_history *history, void *field, const void *other, size_t size,
                               kl_audience audience, kilim_error *error)
{
    static const kl_record_kind kind = {.flip = flip_field};
    field_record *self = kl_record_create(history, &kind, sizeof *self + size, error);
    if (!self) return NULL;
    self->audience = audience;
    self->field = field;
    self->size = size;
    memcpy(self->other, other, size);
    return &self->record;
}

bool kl_edit_remember(kilim_history *history, void *field, size_t size, kl_audience audience, kilim_error *error)
{
    kl_record *record = record_field(history, field, field, size, audience, error);
    if (record) kl_record_keep(history, record);
    return record != NULL;
}

bool kl_edit_write(kilim_history *history, void *field, const void *value, size_t size, kl_audience audience,
                   kilim_error *error)
{
    if (memcmp(field, value, size) == 0) return true;
    kl_record *record = record_field(history, field, value, size, audience, error);
    return record && kl_record_apply(history, record, error);
}

bool kl_edit_write_text(kilim_history *history, const char **field, const char *text, kilim_error *error)
{
    if (!text) text = "";
    if (strcmp(*field, text) == 0) return true;
    const char *copy = kl_arena_copy_string(&history->map->store->arena, text);
    return copy ? kl_edit_write(history, field, &copy, sizeof copy, (kl_audience){0}, error) : kl_fail_memory(error);
}

bool kl_edit_remember_ids(kilim_history *history, kilim_error *error)
{
    kilim_map *map = history->map;
    return kl_edit_remember(history, &map->next_layer_id, sizeof map->next_layer_id, (kl_audience){0}, error) &&
           kl_edit_remember(history, &map->next_object_id, sizeof map->next_object_id, (kl_audience){0}, error);
}
