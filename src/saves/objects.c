/* Objects. The section lists those that it is about, which adds and moves them, and then gives their values and
 * properties. So a copy is made before its original changes. */
#include "base/sort.h"
#include "map/object_shape.h"
#include "saves/new_objects.h"

#include <float.h>
#include <limits.h>

typedef enum entry_kind {
    END,
    REMOVED,
    CHANGED,
    TRANSFERRED, /* this one and those below go to the end of a layer */
    COPIED,
    ADDED
} entry_kind;

/* What is given of a listed object. Its parts are its points or its text. */
enum {
    NO_VALUES,
    VALUES,
    VALUES_AND_PARTS
};

typedef KL_ARRAY(kilim_object *) object_list;

/* The index of the first object whose serial is at least that. */
static size_t find_serial(const kilim_layer *layer, uint64_t serial)
{
    size_t index = 0;
    for (kl_link *link = kilim_layer_object_count(layer) ? layer->objects.root : NULL; link;) {
        bool is_before = KL_ITEM(kilim_object, link)->actor.serial < serial;
        if (is_before) index += link->left_count + 1;
        link = link->child[is_before];
    }
    return index;
}

static entry_kind kind_of(const kilim_object *object)
{
    if (!(object->marks & KL_IN_BASELINE)) return object->actor.key ? COPIED : ADDED;
    return object->actor.serial > object->info.layer->map->baseline.last_serial ? TRANSFERRED : CHANGED;
}

typedef struct listing {
    kl_change_writer *writer;
    const kilim_allocator *allocator;
    object_list objects;
    kl_sort_keys order;
    kl_table transferred; /* by key */
} listing;

static void list_object(listing *self, kilim_object *object)
{
    kl_sort_key key = {0, object->actor.serial, (uint32_t)self->objects.count};
    kl_encoder_check(self->writer->out,
                     KL_APPEND(self->allocator, self->objects, object) &&
                         KL_APPEND(self->allocator, self->order, key) &&
                         (kind_of(object) != TRANSFERRED ||
                          kl_table_put(&self->transferred, self->allocator, KL_KEY(object->actor.key), object)));
}

/* Whatever has been added or transferred lies at the end of its layer. */
static void list_layers(listing *self)
{
    const kilim_map *map = self->writer->map;
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        bool wants_all = map->baseline.is_whole && !(layer->marks & KL_RULED);
        size_t first = wants_all ? 0 : find_serial(layer, map->baseline.last_serial + 1);
        for (kilim_object *object = kilim_layer_object_at(layer, first); object; object = kl_object_next(object))
            list_object(self, object);
    }
}

static void list_notes(listing *self)
{
    kl_change_writer *writer = self->writer;
    for (size_t i = 0; i < writer->notes->objects.count; i++) {
        kl_object_note note = writer->notes->objects.items[i];
        const kilim_layer *layer = kl_table_get(&writer->layers_by_key, KL_KEY(note.layer_key));
        kilim_object *object = kilim_layer_object_at(layer, find_serial(layer, note.serial));
        if (object && object->actor.serial == note.serial) {
            const kilim_properties *set = object->info.properties;
            if (object->marks & KL_NEW_VALUES || kl_properties_differ(set, kl_properties_baseline(set)))
                list_object(self, object);
        } else if (!kl_table_get(&self->transferred, KL_KEY(note.key))) {
            kl_encode_unsigned(writer->out, REMOVED);
            kl_encode_unsigned(writer->out, note.key);
            writer->is_played = true;
        }
    }
}

static void put_entry(kl_change_writer *writer, const kilim_object *object)
{
    entry_kind kind = kind_of(object);
    kl_encode_unsigned(writer->out, kind);
    if (kind != ADDED) kl_encode_unsigned(writer->out, object->actor.key);
    if (kind >= TRANSFERRED) kl_encode_layer(writer, object->info.layer);
    if (kind >= COPIED) kl_encode_signed(writer->out, object->info.id);
    if (kind == ADDED) kl_encode_new_object(writer, object);
    writer->is_played |= kind >= COPIED;
}

static void put_state(kl_change_writer *writer, const kilim_object *object)
{
    kl_encoder *out = writer->out;
    const kilim_object_info *info = &object->info;
    bool has_values = object->marks & KL_NEW_VALUES || kind_of(object) >= COPIED || writer->map->baseline.is_whole;
    bool has_parts = has_values && kind_of(object) != ADDED && (info->points || info->text);
    kl_encode_unsigned(out, has_parts ? VALUES_AND_PARTS : has_values ? VALUES : NO_VALUES);
    if (has_values) {
        kl_encode_text(out, info->name);
        kl_encode_text(out, info->class_name);
        kl_encode_point(out, (kilim_point){info->x, info->y});
        kl_encode_point(out, (kilim_point){info->width, info->height});
        kl_encode_double(out, info->rotation);
        kl_encode_unsigned(out, info->flips >> 28);
        kl_encode_unsigned(out, info->visible);
    }
    if (has_parts) {
        kl_encode_unsigned(out, info->shape);
        kl_encode_shape_parts(out, info);
    }
    kl_encode_property_changes(writer, info->properties,
                               kind_of(object) == ADDED ? NULL : kl_properties_baseline(info->properties));
}

void kl_write_objects(kl_change_writer *writer)
{
    listing self = {writer, .allocator = writer->out->arena.allocator};
    list_layers(&self);
    list_notes(&self);
    size_t count = kl_encoder_check(writer->out, kl_sort(&self.order, self.allocator)) ? self.order.count : 0;
    for (size_t i = 0; i < count; i++) put_entry(writer, self.objects.items[self.order.items[i].index]);
    if (count) kl_encode_unsigned(writer->out, END);
    for (size_t i = 0; i < count; i++) put_state(writer, self.objects.items[self.order.items[i].index]);
    kl_table_clear(&self.transferred, self.allocator);
    KL_FREE_ALL(self.allocator, self.objects.items, self.order.items);
}

/* The baseline's objects, sorted by key. */
typedef struct directory {
    object_list objects;
    kl_sort_keys keys; /* `minor` becomes 1 once the file has named that object */
} directory;

static bool fill_directory(directory *self, const kilim_map *map, const kilim_allocator *allocator)
{
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        for (kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object)) {
            kl_sort_key key = {object->actor.key, 0, (uint32_t)self->objects.count};
            if (object->marks & KL_IN_BASELINE &&
                !(KL_APPEND(allocator, self->objects, object) && KL_APPEND(allocator, self->keys, key)))
                return false;
        }
    }
    return kl_sort(&self->keys, allocator);
}

static kl_sort_key *look_up(const directory *self, uint32_t key)
{
    size_t low = 0, high = self->keys.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (self->keys.items[middle].major == key) return &self->keys.items[middle];
        if (self->keys.items[middle].major < key)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

typedef struct place_step {
    kl_step step;
    kilim_object *object;
    kilim_layer *layer; /* with `serial`, its old place; NULL for a new object */
    uint64_t serial;
} place_step;

static void finish_place(kl_step *step, bool keep)
{
    const place_step *self = (const place_step *)step;
    if (keep || !self->object) return;
    /* Destroying would shrink the layer's index, in which the objects that go back need their room. */
    kl_object_retain(self->object);
    kl_object_detach(self->object);
    if (self->layer) kl_object_put(self->object, self->layer, self->serial);
    kl_object_release(step->map->store, self->object);
}

static kilim_object *read_place(kl_change_reader *reader, entry_kind kind, kilim_object *original)
{
    kl_decoder *in = reader->in;
    kilim_layer *layer = kl_decode_layer_of_kind(reader, KILIM_LAYER_OBJECTS);
    int id = kind >= COPIED ? kl_decode_int(in, INT_MIN, INT_MAX) : 0;
    kilim_object model;
    bool has_model = kind == ADDED && kl_decode_new_object(reader, layer, &model);
    if (kind >= COPIED) kl_spend(reader, KL_LIMIT_OBJECTS, 1);
    place_step *step = kl_add_step(reader->all, reader->map, sizeof *step, finish_place);
    if (step && kind == TRANSFERRED) {
        *step = (place_step){step->step, NULL, original->info.layer, original->actor.serial};
        if (kl_decoder_check(in, kl_object_put(original, layer, ++kl_map_top(reader->map)->actor_count)))
            step->object = original;
    } else if (step) {
        int next_id = reader->map->next_object_id;
        step->object = kilim_object_copy(has_model ? &model : original, layer, in->error);
        reader->map->next_object_id = next_id;
        if (step->object) step->object->info.id = (int)kl_shifted_id(reader->object_ids, id);
    }
    if (has_model) kl_end_new_object(&model);
    return step ? step->object : NULL;
}

static void remove_later(kl_change_reader *reader, kilim_object *object)
{
    kl_decoder_check(reader->in, KL_APPEND(reader->allocator, reader->all->objects_to_remove, object));
}

/* NULL for an object that is removed. One that the map's file has lost too is no misfit. */
static kilim_object *read_entry(kl_change_reader *reader, directory *known, entry_kind kind)
{
    if (kind == ADDED) return read_place(reader, kind, NULL);
    uint32_t key = (uint32_t)kl_decode_unsigned(reader->in, UINT32_MAX);
    kl_sort_key *found = look_up(known, key);
    if (!found && kind != REMOVED) {
        if (key <= INT_MAX) KL_MISFIT(reader, "\"%s\" has no object %u any more", reader->map->info.name, key);
        KL_MISFIT(reader, "\"%s\" has lost an object that the game changed", reader->map->info.name);
    }
    if (!found || (kind != COPIED && !kl_expect(reader->in, !found->minor++, "the list of objects"))) return NULL;
    kilim_object *object = known->objects.items[found->index];
    if (kind == REMOVED) remove_later(reader, object);
    return kind == REMOVED ? NULL : kind == CHANGED ? object : read_place(reader, kind, object);
}

typedef struct values_step {
    kl_step step;
    kilim_object *object;
    kilim_object_info old;
    uint8_t marks;
} values_step;

static void finish_values(kl_step *step, bool keep)
{
    values_step *self = (values_step *)step;
    if (!keep) {
        kl_swap(&self->object->info, &self->old, sizeof self->old);
        self->object->marks = (self->object->marks & KL_NOTED) | self->marks;
        kl_object_place(self->object); /* again, so it cannot fail */
    }
    kl_block_release(step->map->store, self->old.name);
    kl_block_release(step->map->store, self->old.class_name);
    kl_block_release(step->map->store, self->old.points);
    kl_block_release(step->map->store, self->old.text);
}

/* They are passed over if the map's file has given the object another shape since. */
static void read_parts(kl_change_reader *reader, kilim_object_info *info)
{
    kilim_object_info read = {.shape = (kilim_shape)kl_decode_unsigned(reader->in, KILIM_SHAPE_TILE)};
    kl_decode_shape_parts(reader, &read);
    kl_shape_parts parts = {read.points, read.point_count, read.text};
    if (kl_decoder_ok(reader->in) && read.shape == info->shape) kl_shape_parts_swap(info, &parts);
    kl_shape_parts_release(reader->map->store, &parts);
}

static void read_values(kl_change_reader *reader, kilim_object *object, bool has_parts)
{
    kl_decoder *in = reader->in;
    kl_store *store = reader->map->store;
    kilim_object_info *info = &object->info;
    const char *name = kl_decode_text(in), *class_name = kl_decode_text(in);
    kilim_point stored = kl_decode_point(in, DBL_MAX), size = kl_decode_point(in, KL_MAX_COORD);
    double rotation = kl_decode_double(in, KL_MAX_COORD);
    uint32_t flips = (uint32_t)kl_decode_unsigned(in, info->shape == KILIM_SHAPE_TILE ? 15 : 0) << 28;
    bool visible = kl_decode_bool(in);
    /* A file bounds the stored position, and the setters the one in map pixels, which may have been rounded since. */
    kilim_transform to_map = kilim_grid_object_transform(&reader->map->info.grid);
    kilim_point position = kl_transform_point(&to_map, stored);
    kl_expect(in, kl_is_in_range(stored) || kl_is_in_range((kilim_point){position.x / 2, position.y / 2}),
              "a position");

    values_step *step = kl_add_step(reader->all, reader->map, sizeof *step, finish_values);
    if (!step) return;
    *step = (values_step){step->step, object, *info, object->marks};
    kl_block_retain(store, info->name);
    kl_block_retain(store, info->class_name);
    kl_block_retain(store, info->points);
    kl_block_retain(store, info->text);
    if (has_parts) read_parts(reader, info);
    kl_decoder_check(in, kl_texts_set(store, &info->name, name, &info->class_name, class_name));
    info->x = stored.x;
    info->y = stored.y;
    info->width = size.x;
    info->height = size.y;
    info->rotation = rotation;
    info->flips = flips;
    info->visible = visible;
    kl_note_object(object, KL_NEW_VALUES);
    kl_object_place(object); /* again, so it cannot fail */
}

void kl_apply_objects(kl_change_reader *reader)
{
    kl_decoder *in = reader->in;
    directory known = {0};
    object_list listed = {0};
    kl_decoder_check(in, fill_directory(&known, reader->map, reader->allocator));
    for (entry_kind kind; kl_has_more(in) && (kind = (entry_kind)kl_decode_unsigned(in, ADDED)) != END;) {
        kilim_object *object = read_entry(reader, &known, kind);
        if (object) kl_decoder_check(in, KL_APPEND(reader->allocator, listed, object));
    }
    for (size_t i = 0; i < listed.count && kl_decoder_ok(in); i++) {
        uint64_t given = kl_decode_unsigned(in, VALUES_AND_PARTS);
        if (given != NO_VALUES) read_values(reader, listed.items[i], given == VALUES_AND_PARTS);
        kl_decode_property_changes(reader, (kl_property_owner){reader->map, .object = listed.items[i]});
    }
    /* A map that is saved whole lists all of its objects. */
    for (size_t i = 0; reader->is_whole && i < known.keys.count && kl_decoder_ok(in); i++)
        if (!known.keys.items[i].minor) remove_later(reader, known.objects.items[known.keys.items[i].index]);
    KL_FREE_ALL(reader->allocator, known.objects.items, known.keys.items, listed.items);
}
