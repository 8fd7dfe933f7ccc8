/* Layers: how a saved game names one, and which have been added, moved, changed or removed. */
#include "map/rules.h"
#include "saves/changes.h"

#include <limits.h>

bool kl_index_layers(const kilim_map *map, kl_table *by_key)
{
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));)
        if (!kl_layer_is_added(layer) &&
            !kl_table_put(by_key, &map->store->allocator, KL_KEY(layer->origin.key), layer))
            return false;
    return true;
}

/* A layer is described by its key, or by 0 and its id if the game has added it. The name is for messages. */
void kl_encode_layer(kl_change_writer *writer, const kilim_layer *layer)
{
    if (!layer) kl_encode_unsigned(writer->out, 0);
    if (!layer || !kl_encode_number_of(writer, &writer->layer_numbers, KL_KEY(layer))) return;
    bool is_added = kl_layer_is_added(layer);
    kl_encode_unsigned(writer->out, is_added ? 0 : layer->origin.key);
    kl_encode_unsigned(writer->out, layer->info.kind);
    if (is_added)
        kl_encode_signed(writer->out, layer->info.id);
    else
        kl_encode_text(writer->out, layer->info.name);
    writer->is_played |= is_added;
}

typedef struct layer_step {
    kl_step step;
    kilim_layer *layer;
    size_t slot; /* of the rules */
} layer_step;

static void finish_adding(kl_step *step, bool keep)
{
    kilim_layer *layer = ((layer_step *)step)->layer;
    if (!keep && layer) kl_layer_destroy(layer);
}

static kilim_layer *add_layer(kl_change_reader *reader, kilim_layer_kind kind)
{
    int id = kl_decode_int(reader->in, 0, INT_MAX);
    kl_expect(reader->in, kind != KILIM_LAYER_TILES || !reader->map->info.world, "a tile layer in a world");
    kl_spend(reader, KL_LIMIT_LAYERS, 1);
    layer_step *step = kl_add_step(reader->all, reader->map, sizeof *step, finish_adding);
    if (!step || !kl_decoder_check(reader->in, (step->layer = kl_layer_add(&reader->map->root, kind)) != NULL))
        return NULL;
    step->layer->info.id = (int)kl_shifted_id(reader->layer_ids, id);
    return step->layer;
}

static void finish_slot(kl_step *step, bool keep)
{
    kl_map_rules *rules = step->map->origin.rules;
    if (!keep) rules->clear_slot(rules, ((layer_step *)step)->slot);
}

/* Rules add a layer only once they have a tile for it. This has them add it now. NULL where they have no such. */
static kilim_layer *find_layer(kl_change_reader *reader, uint32_t key)
{
    kl_map_rules *rules = reader->map->origin.rules;
    kilim_layer *layer = kl_table_get(&reader->layers_by_key, KL_KEY(key));
    if (layer) return layer;
    uint32_t slot_key;
    for (size_t slot = 0; rules && rules->read_slot(rules, slot, &layer, &slot_key); slot++) {
        if (slot_key != key) continue;
        layer_step *step = layer ? NULL : kl_add_step(reader->all, reader->map, sizeof *step, finish_slot);
        if (step) kl_decoder_check(reader->in, rules->fill_slot(rules, step->slot = slot));
        rules->read_slot(rules, slot, &layer, &slot_key);
        return kl_layer_is_listed(layer) ? layer : NULL;
    }
    return NULL;
}

kilim_layer *kl_decode_layer(kl_change_reader *reader)
{
    kl_decoder *in = reader->in;
    size_t number = (size_t)kl_decode_unsigned(in, reader->layers.count + 1);
    if (number <= reader->layers.count) return number ? reader->layers.items[number - 1] : NULL;
    uint32_t key = (uint32_t)kl_decode_unsigned(in, UINT32_MAX);
    kilim_layer_kind kind = (kilim_layer_kind)kl_decode_unsigned(in, KILIM_LAYER_GROUP);
    const char *name = key ? kl_decode_text(in) : "";
    kilim_layer *layer = key ? find_layer(reader, key) : add_layer(reader, kind);
    if (!layer || layer->info.kind != kind)
        KL_MISFIT(reader, "\"%s\" has no layer \"%s\" any more", reader->map->info.name, name);
    return kl_decoder_check(in, KL_APPEND(reader->allocator, reader->layers, layer)) ? layer : NULL;
}

kilim_layer *kl_decode_layer_of_kind(kl_change_reader *reader, kilim_layer_kind kind)
{
    kilim_layer *layer = kl_decode_layer(reader);
    return kl_expect(reader->in, layer && layer->info.kind == kind, "the kind of a layer") ? layer : NULL;
}

static bool has_moved(const kilim_layer *layer)
{
    return layer->marks & KL_NOTED || kl_layer_is_added(layer) || layer->map->baseline.is_whole;
}

/* Each layer that has moved goes in front of its neighbour. They come from the back, so that one is in its place. */
void kl_write_layer_places(kl_change_writer *writer)
{
    const kilim_map *map = writer->map;
    bool any = writer->notes->layers.count;
    for (kilim_layer *layer = NULL; !any && (layer = kilim_map_next_layer(map, layer));) any = has_moved(layer);
    for (kilim_layer *layer = NULL; any && (layer = kilim_map_next_layer(map, layer));) {
        /* Where rules put a new layer depends on where the others were at the time. */
        if (!has_moved(layer) && layer->marks & KL_IN_BASELINE) continue;
        const kilim_layer *group = layer->info.parent;
        kl_encode_layer(writer, layer);
        kl_encode_layer(writer, group);
        kl_encode_layer(writer, kilim_layer_child_at(group ? group : &map->root, kl_link_index(&layer->link) - 1));
    }
}

typedef struct place_step {
    kl_step step;
    kilim_layer *layer, *group;
    size_t index;
    uint8_t marks;
} place_step;

static void finish_place(kl_step *step, bool keep)
{
    const place_step *self = (const place_step *)step;
    if (keep) return;
    kl_layer_put(self->layer, self->group, self->index);
    self->layer->marks = self->marks;
}

void kl_apply_layer_places(kl_change_reader *reader)
{
    while (kl_has_more(reader->in)) {
        kilim_layer *layer = kl_decode_layer(reader), *group = kl_decode_layer(reader),
                    *behind = kl_decode_layer(reader);
        if (!kl_expect(reader->in, layer && layer != behind, "the place of a layer")) return;
        if (!kl_check_group(layer, group, NULL))
            KL_MISFIT(reader, "the layer \"%s\" cannot move into its group", layer->info.name);
        place_step *step = kl_add_step(reader->all, reader->map, sizeof *step, finish_place);
        if (!step) return;
        *step = (place_step){step->step, layer, layer->info.parent, kl_link_index(&layer->link), layer->marks};
        kl_layer_detach(layer);
        size_t index = !behind ? 0 : behind->info.parent == group ? kl_link_index(&behind->link) + 1 : SIZE_MAX;
        kl_layer_put(layer, group, index);
    }
}

enum {
    FLAG_COUNT = 5
};

static bool *flag_at(kilim_layer_info *info, int index)
{
    bool *const flags[FLAG_COUNT] = {&info->visible, &info->locked, &info->repeat_x, &info->repeat_y,
                                     &info->index_order};
    return flags[index];
}

static void put_values(kl_encoder *out, kilim_layer_info info)
{
    kl_encode_text(out, info.name);
    kl_encode_text(out, info.class_name);
    kl_encode_point(out, info.offset);
    kl_encode_point(out, info.parallax);
    kl_encode_double(out, info.opacity);
    kl_encode_unsigned(out, info.blend);
    kl_encode_unsigned(out, info.sorting);
    kl_encode_color(out, info.tint);
    unsigned flags = 0;
    for (int i = 0; i < FLAG_COUNT; i++) flags |= (unsigned)*flag_at(&info, i) << i;
    kl_encode_unsigned(out, flags | (unsigned)info.filter << FLAG_COUNT);
}

static void get_values(kl_change_reader *reader, kilim_layer_info *info)
{
    kl_decoder *in = reader->in;
    const char *name = kl_decode_text(in), *class_name = kl_decode_text(in);
    kl_decoder_check(in, kl_texts_set(reader->map->store, &info->name, name, &info->class_name, class_name));
    info->offset = kl_decode_point(in, KL_MAX_COORD);
    info->parallax = kl_decode_point(in, KL_MAX_COORD);
    info->opacity = fabs(kl_decode_double(in, 1));
    info->blend = (kilim_blend)kl_decode_unsigned(in, KILIM_BLEND_EXCLUSION);
    info->sorting = (kilim_sorting)kl_decode_unsigned(in, KILIM_SORT_WITH_PREVIOUS);
    info->tint = kl_decode_color(in);
    uint64_t flags = kl_decode_unsigned(in, ((KILIM_OWN_FILTER_SHARP + 1) << FLAG_COUNT) - 1);
    info->filter = (kilim_own_filter)(flags >> FLAG_COUNT);
    for (int i = 0; i < FLAG_COUNT; i++) *flag_at(info, i) = flags >> i & 1;
}

void kl_write_layer_values(kl_change_writer *writer)
{
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(writer->map, layer));) {
        if (!(layer->marks & KL_NEW_VALUES) && !kl_layer_is_added(layer)) continue;
        kl_encode_layer(writer, layer);
        put_values(writer->out, layer->info);
        if (writer->map->info.world) {
            kl_encode_unsigned(writer->out, layer->place);
            kl_encode_text(writer->out, layer->beside ? layer->beside : "");
        }
        kl_encode_unsigned(writer->out, (layer->marks & KL_NEW_IMAGE) != 0);
        if (layer->marks & KL_NEW_IMAGE) kl_encode_image(writer, layer->info.image);
        kl_encode_property_changes(writer, layer->info.properties, kl_properties_baseline(layer->info.properties));
    }
}

/* Where a world's own layer lies among those of its maps. Such a one is never a tile layer. */
static void get_place_in_world(kl_change_reader *reader, kilim_layer *layer)
{
    kilim_layer_place place = (kilim_layer_place)kl_decode_unsigned(reader->in, KILIM_PLACE_AMONG);
    const char *name = kl_decode_text(reader->in), *copy = *name ? kl_text_create(reader->map->store, name) : NULL;
    kl_decoder_check(reader->in, copy || !*name);
    kl_expect(reader->in, *name || place != KILIM_PLACE_AMONG, "the place of a layer");
    kl_block_release(reader->map->store, layer->beside);
    layer->beside = copy;
    layer->place = (uint8_t)place;
}

typedef struct values_step {
    kl_step step;
    kilim_layer *layer, old;
} values_step;

static void finish_values(kl_step *step, bool keep)
{
    values_step *self = (values_step *)step;
    if (step->map->info.world) {
        if (!keep) kl_swap(&self->layer->beside, &self->old.beside, sizeof self->old.beside);
        kl_block_release(step->map->store, self->old.beside);
    }
    if (!keep) {
        self->layer->place = self->old.place;
        kl_swap(&self->layer->info, &self->old.info, sizeof self->old.info);
        self->layer->image_missing = self->old.image_missing;
        kl_layer_redefine(self->layer);
        self->layer->marks = self->old.marks;
    }
    kl_layer_release_values(step->map->store, &self->old);
}

void kl_apply_layer_values(kl_change_reader *reader)
{
    while (kl_has_more(reader->in)) {
        kilim_layer *layer = kl_decode_layer(reader);
        if (!kl_expect(reader->in, layer != NULL, "a layer")) return;
        kl_spend(reader, KL_LIMIT_MEMORY, sizeof(values_step));
        values_step *step = kl_add_step(reader->all, reader->map, sizeof *step, finish_values);
        if (!step) return;
        step->layer = layer;
        step->old = *layer;
        kl_layer_retain_values(reader->map->store, layer);
        if (reader->map->info.world) kl_block_retain(reader->map->store, layer->beside);
        get_values(reader, &layer->info);
        if (reader->map->info.world) get_place_in_world(reader, layer);
        if (kl_decode_bool(reader->in))
            kl_expect(reader->in, kilim_layer_set_image(layer, kl_decode_image(reader)), "the image of a layer");
        kl_layer_redefine(layer);
        kl_decode_property_changes(reader, (kl_property_owner){reader->map, .layer = layer});
    }
}

void kl_write_removed_layers(kl_change_writer *writer)
{
    for (size_t i = 0; i < writer->notes->layers.count; i++) {
        uint32_t key = writer->notes->layers.items[i];
        if (kl_table_get(&writer->layers_by_key, KL_KEY(key))) continue;
        kl_encode_unsigned(writer->out, key);
        writer->is_played = true;
    }
}

static void remove_later(kl_change_reader *reader, kilim_layer *layer)
{
    if (layer) kl_decoder_check(reader->in, KL_APPEND(reader->allocator, reader->all->layers_to_remove, layer));
}

/* A map that is saved whole names all of its layers. A layer that the map's file has lost too is no misfit. */
void kl_apply_removed_layers(kl_change_reader *reader)
{
    while (kl_has_more(reader->in))
        remove_later(reader, find_layer(reader, (uint32_t)kl_decode_unsigned(reader->in, UINT32_MAX)));
    if (!reader->is_whole) return;
    for (size_t i = 0; i < reader->layers.count; i++)
        if (reader->layers.items[i] && !kl_layer_is_added(reader->layers.items[i]))
            kl_table_remove(&reader->layers_by_key, reader->allocator, KL_KEY(reader->layers.items[i]->origin.key));
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(reader->map, layer));)
        if (kl_table_get(&reader->layers_by_key, KL_KEY(layer->origin.key)) == layer) remove_later(reader, layer);
}
