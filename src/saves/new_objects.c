#include "saves/new_objects.h"

#include <limits.h>

enum {
    TEXT_FLAG_COUNT = 6
};

static bool *flag_at(kilim_text *text, int index)
{
    bool *const flags[TEXT_FLAG_COUNT] = {&text->wrap,      &text->bold,      &text->italic,
                                          &text->underline, &text->strikeout, &text->kerning};
    return flags[index];
}

static void put_text(kl_encoder *out, kilim_text text)
{
    kl_encode_text(out, text.text);
    kl_encode_text(out, text.font_family);
    kl_encode_signed(out, text.pixel_size);
    kl_encode_color(out, text.color);
    kl_encode_unsigned(out, text.horizontal);
    kl_encode_unsigned(out, text.vertical);
    unsigned flags = 0;
    for (int i = 0; i < TEXT_FLAG_COUNT; i++) flags |= (unsigned)*flag_at(&text, i) << i;
    kl_encode_unsigned(out, flags);
}

static const kilim_text *get_text(kl_change_reader *reader)
{
    kl_decoder *in = reader->in;
    kilim_text text = {.text = kl_decode_text(in)};
    text.font_family = kl_decode_text(in);
    text.pixel_size = kl_decode_int(in, 0, KL_MAX_IMAGE_SIDE);
    text.color = kl_decode_color(in);
    text.horizontal = (kilim_text_align)kl_decode_unsigned(in, KILIM_TEXT_JUSTIFY);
    text.vertical = (kilim_text_align)kl_decode_unsigned(in, KILIM_TEXT_JUSTIFY);
    uint64_t flags = kl_decode_unsigned(in, (1 << TEXT_FLAG_COUNT) - 1);
    for (int i = 0; i < TEXT_FLAG_COUNT; i++) *flag_at(&text, i) = flags >> i & 1;
    const kilim_text *copy = kl_copy_object_text(reader->map->store, &text);
    kl_decoder_check(in, copy != NULL);
    return copy;
}

static bool has_points(kilim_shape shape)
{
    return shape == KILIM_SHAPE_POLYGON || shape == KILIM_SHAPE_POLYLINE;
}

static void get_points(kl_change_reader *reader, kilim_object_info *info)
{
    size_t count = (size_t)kl_decode_unsigned(reader->in, reader->in->cursor.left / sizeof(kilim_point));
    kilim_point *points = count ? kl_block_create(reader->map->store, NULL, count, sizeof *points) : NULL;
    if (!kl_decoder_check(reader->in, points || !count)) return;
    for (size_t i = 0; i < count; i++) points[i] = kl_decode_point(reader->in, KL_MAX_COORD);
    info->points = points;
    info->point_count = count;
}

void kl_encode_shape_parts(kl_encoder *out, const kilim_object_info *info)
{
    if (has_points(info->shape)) kl_encode_unsigned(out, info->point_count);
    for (size_t i = 0; has_points(info->shape) && i < info->point_count; i++) kl_encode_point(out, info->points[i]);
    if (info->shape == KILIM_SHAPE_TEXT) put_text(out, *info->text);
}

void kl_decode_shape_parts(kl_change_reader *reader, kilim_object_info *info)
{
    if (has_points(info->shape)) get_points(reader, info);
    if (info->shape == KILIM_SHAPE_TEXT) info->text = get_text(reader);
}

/* The defaults of its class, where they do not come with its tile. An object that automapping put out has such. */
static const kilim_properties *own_defaults(const kilim_object_info *info)
{
    const kilim_properties *defaults = info->properties ? info->properties->inherited[KL_CLASS_SLOT] : NULL;
    const kilim_properties *of_tile = info->tile ? kilim_properties_inherited_at(info->tile->properties, 0) : NULL;
    return of_tile && of_tile->for_objects == defaults ? NULL : defaults;
}

/* The store keeps one copy for all objects with the same defaults, by their bytes. No class's name holds a 0. */
static void get_defaults(kl_change_reader *reader, kilim_object_info *info)
{
    kl_decoder *in = reader->in;
    kl_store *store = reader->map->store;
    const uint8_t *start = in->cursor.next;
    const kilim_properties *read = kl_decode_properties(reader);
    if (!read || !read->count) return;
    kl_key key = {start, (size_t)(in->cursor.next - start)};
    const kilim_properties *defaults = kl_table_get(&store->class_defaults, key);
    if (!defaults) {
        defaults = kilim_properties_create(reader->map, read->items, read->count, in->error);
        if (!defaults) return;
        if (!kl_decoder_check(in, kl_table_put(&store->class_defaults, reader->allocator, key, kl_unconst(defaults)))) {
            kilim_properties_destroy(reader->map, defaults);
            return;
        }
    }
    kilim_properties *own = kl_properties_edit(store, &info->properties);
    if (kl_decoder_check(in, own != NULL)) own->inherited[KL_CLASS_SLOT] = defaults;
}

void kl_encode_new_object(kl_change_writer *writer, const kilim_object *object)
{
    kl_encoder *out = writer->out;
    const kilim_object_info *info = &object->info;
    kl_encode_unsigned(out, info->shape);
    kl_encode_double(out, info->opacity);
    kl_encode_color(out, info->color);
    kl_encode_unsigned(out, info->hollow);
    kl_encode_shape_parts(out, info);
    if (info->shape == KILIM_SHAPE_TILE) kl_encode_cell(writer, kilim_object_get_cell(object) & KILIM_CELL_GID);
    kl_encode_properties(writer, own_defaults(info));
}

bool kl_decode_new_object(kl_change_reader *reader, kilim_layer *layer, kilim_object *model)
{
    kl_decoder *in = reader->in;
    if (!kl_decoder_ok(in)) return false;
    *model = (kilim_object){.info = KL_BLANK_OBJECT};
    kilim_object_info *info = &model->info;
    info->layer = layer;
    info->shape = (kilim_shape)kl_decode_unsigned(in, KILIM_SHAPE_TILE);
    info->opacity = fabs(kl_decode_double(in, 1));
    info->color = kl_decode_color(in);
    info->hollow = kl_decode_bool(in);
    kl_decode_shape_parts(reader, info);
    if (info->shape == KILIM_SHAPE_TILE) {
        uint32_t gid = kl_decode_cell(reader) & KILIM_CELL_GID;
        kl_tile_retain(info->tile = kilim_map_find_tile(reader->map, gid));
        if (!info->tile) model->origin.gid = gid;
    }
    get_defaults(reader, info);
    if (!kl_decoder_ok(in)) kl_end_new_object(model);
    return kl_decoder_ok(in);
}

void kl_end_new_object(kilim_object *model)
{
    kl_store *store = model->info.layer->map->store;
    kl_properties_destroy(store, model->info.properties);
    kl_object_release_values(store, model);
}
