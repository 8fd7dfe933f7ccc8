/* Adding, moving, removing and changing layers. A removed layer is only taken out of the tree, with all it holds. */
#include "edit/history.h"

typedef struct place_record {
    kl_record record;
    kilim_layer *layer, *group;
    size_t index;
    bool is_outside;  /* the other place is nowhere */
    bool holds_layer; /* the layer is nowhere now, and the record's to free */
} place_record;

/* A group's array never shrinks, so it has room for a layer that was in it before. */
static bool flip_place(kl_record *record, kilim_map *map)
{
    (void)map;
    place_record *self = (place_record *)record;
    kilim_layer *layer = self->layer, *group = layer->info.parent;
    size_t index = layer->index;
    if (!self->holds_layer) kl_layer_detach(layer);
    if (!self->is_outside) kl_layer_attach(layer, self->group, self->index);
    *self = (place_record){*record, layer, group, index, self->holds_layer, self->is_outside};
    return true;
}

static void release_place(kl_record *record, kilim_map *map)
{
    place_record *self = (place_record *)record;
    if (!self->holds_layer) return;
    kl_layer_release_sprites(self->layer);
    kl_layer_clear(self->layer);
    kl_free(&map->store->allocator, self->layer);
}

static const kl_record_kind PLACE = {flip_place, release_place};

static bool move_layer(kilim_history *history, kilim_layer *layer, kilim_layer *group, size_t index, kilim_error *error)
{
    if (!kl_edit_check_layer(history, layer, error) || (group && !kl_edit_check_layer(history, group, error)))
        return false;
    place_record *self = kl_record_create(history, &PLACE, sizeof *self, error);
    if (!self) return false;
    *self = (place_record){.record = self->record, .layer = layer, .group = layer->info.parent, .index = layer->index};
    bool done = kilim_layer_move(layer, group, index, error);
    if (layer->info.parent != self->group || layer->index != self->index)
        kl_record_keep(history, &self->record);
    else
        kl_free(history->allocator, self);
    return done;
}

bool kilim_edit_move_layer(kilim_history *history, kilim_layer *layer, kilim_layer *group, size_t index,
                           kilim_error *error)
{
    return kl_edit_end(history, "Move Layer", move_layer(history, layer, group, index, error));
}

static kilim_layer *add_layer(kilim_history *history, kilim_layer_kind kind, const char *name, kilim_error *error)
{
    if (!kl_edit_check(history, error) || !kl_edit_remember_ids(history, error)) return NULL;
    place_record *self = kl_record_create(history, &PLACE, sizeof *self, error);
    kilim_layer *layer = self ? kilim_map_add_layer(history->map, kind, name, error) : NULL;
    if (!layer) {
        kl_free(history->allocator, self);
        return NULL;
    }
    self->layer = layer;
    self->is_outside = true;
    kl_record_keep(history, &self->record);
    return layer;
}

kilim_layer *kilim_edit_add_layer(kilim_history *history, kilim_layer_kind kind, const char *name, kilim_layer *group,
                                  size_t index, kilim_error *error)
{
    kilim_layer *layer = add_layer(history, kind, name, error);
    return kl_edit_end(history, "Add Layer", layer && move_layer(history, layer, group, index, error)) ? layer : NULL;
}

static bool remove_layer(kilim_history *history, kilim_layer *layer, kilim_error *error)
{
    if (!kl_edit_check_layer(history, layer, error)) return false;
    place_record *self = kl_record_create(history, &PLACE, sizeof *self, error);
    if (!self) return false;
    self->layer = layer;
    self->is_outside = true;
    kl_layer_release_sprites(layer);
    return kl_record_apply(history, &self->record, error);
}

bool kilim_edit_remove_layer(kilim_history *history, kilim_layer *layer, kilim_error *error)
{
    return kl_edit_end(history, "Remove Layer", remove_layer(history, layer, error));
}

kilim_layer_values kilim_layer_get_values(const kilim_layer *layer)
{
    if (!layer) return (kilim_layer_values){0};
    const kilim_layer_info *info = &layer->info;
    return (kilim_layer_values){
        .name = info->name,
        .class_name = info->class_name,
        .offset = info->offset,
        .parallax = info->parallax,
        .opacity = info->opacity,
        .image = info->image,
        .blend = info->blend,
        .sorting = info->sorting,
        .tint = info->tint,
        .visible = info->visible,
        .locked = info->locked,
        .repeat_x = info->repeat_x,
        .repeat_y = info->repeat_y,
    };
}

static bool check_values(const kilim_layer *layer, const kilim_layer_values *values, kilim_error *error)
{
    if (!values) return KL_REFUSE(error, "the layer's values are NULL");
    if (!kl_is_in_range(values->offset)) return KL_REFUSE(error, "an offset must be within %g of 0", KL_MAX_COORD);
    if (!(fabs(values->parallax.x) <= KL_MAX_FACTOR && fabs(values->parallax.y) <= KL_MAX_FACTOR))
        return KL_REFUSE(error, "parallax must be within %g of 0", KL_MAX_FACTOR);
    if (!(values->opacity >= 0 && values->opacity <= 1)) return KL_REFUSE(error, "opacity must be from 0 to 1");
    if ((unsigned)values->blend > KILIM_BLEND_EXCLUSION || (unsigned)values->sorting > KILIM_SORT_WITH_PREVIOUS)
        return KL_REFUSE(error, "the layer's blend mode or sorting is unknown");
    if (layer->info.kind != KILIM_LAYER_IMAGE && (values->image || values->repeat_x || values->repeat_y))
        return KL_REFUSE(error, "\"%s\" is no image layer", layer->info.name);
    return !values->image || kl_store_check_image(layer->map->store, values->image, error);
}

#define WRITE(field) kl_edit_write(history, &info->field, &values->field, sizeof info->field, views, error)

static bool write_values(kilim_history *history, kilim_layer *layer, const kilim_layer_values *values,
                         kilim_error *error)
{
    const kl_audience views = {.views = true};
    kilim_layer_info *info = &layer->info;
    bool missing = layer->image_missing && values->image == info->image;
    return kl_edit_write_text(history, &info->name, values->name, error) &&
           kl_edit_write_text(history, &info->class_name, values->class_name, error) &&
           kl_edit_write(history, &layer->image_missing, &missing, sizeof missing, views, error) && WRITE(image) &&
           WRITE(offset) && WRITE(parallax) && WRITE(opacity) && WRITE(blend) && WRITE(sorting) && WRITE(tint) &&
           WRITE(visible) && WRITE(locked) && WRITE(repeat_x) && WRITE(repeat_y);
}

bool kilim_edit_set_layer(kilim_history *history, kilim_layer *layer, const kilim_layer_values *values,
                          kilim_error *error)
{
    bool done = kl_edit_check_layer(history, layer, error) && check_values(layer, values, error) &&
                write_values(history, layer, values, error);
    return kl_edit_end(history, "Change Layer", done);
}
