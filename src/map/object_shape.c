#include "map/object_shape.h"

#include <string.h>

static bool has_points(kilim_shape shape)
{
    return shape == KILIM_SHAPE_POLYGON || shape == KILIM_SHAPE_POLYLINE;
}

static bool prepare_points(const kilim_object_info *info, const kilim_object_values *values, kl_shape_parts *parts,
                           kilim_error *error)
{
    size_t count = values->point_count;
    if (!has_points(info->shape)) return KL_REFUSE(error, "only a polygon or a polyline has points");
    if (count == info->point_count &&
        (!count || memcmp(values->points, info->points, count * sizeof(kilim_point)) == 0))
        return true;
    if (count < 2) return KL_REFUSE(error, "a polygon or a polyline needs at least 2 points");
    for (size_t i = 0; i < count; i++)
        if (!kl_is_in_range(values->points[i])) return KL_REFUSE(error, "a point must be within %g of 0", KL_MAX_COORD);
    parts->points = kl_block_create(info->layer->map->store, values->points, count, sizeof(kilim_point));
    parts->point_count = count;
    return parts->points || kl_fail_memory(error);
}

static bool are_equal(const kilim_text *a, const kilim_text *b)
{
    return strcmp(a->text, b->text) == 0 && strcmp(a->font_family, b->font_family) == 0 &&
           a->pixel_size == b->pixel_size && memcmp(&a->color, &b->color, sizeof a->color) == 0 &&
           a->horizontal == b->horizontal && a->vertical == b->vertical && a->wrap == b->wrap && a->bold == b->bold &&
           a->italic == b->italic && a->underline == b->underline && a->strikeout == b->strikeout &&
           a->kerning == b->kerning;
}

static bool prepare_text(const kilim_object_info *info, const kilim_text *text, kl_shape_parts *parts,
                         kilim_error *error)
{
    if (info->shape != KILIM_SHAPE_TEXT) return KL_REFUSE(error, "only a text object has text");
    if (!text->text || !text->font_family) return KL_REFUSE(error, "the text or its font family is NULL");
    if (info->text && are_equal(text, info->text)) return true;
    if (text->pixel_size < 1 || text->pixel_size > KL_MAX_TILE_SIDE)
        return KL_REFUSE(error, "a font's size must be from 1 to %d pixels", KL_MAX_TILE_SIDE);
    if ((unsigned)text->horizontal > KILIM_TEXT_JUSTIFY || (unsigned)text->vertical > KILIM_TEXT_END)
        return KL_REFUSE(error, "text cannot be aligned that way");
    parts->text = kl_copy_object_text(info->layer->map->store, text);
    return parts->text || kl_fail_memory(error);
}

bool kl_shape_parts_prepare(const kilim_object *object, const kilim_object_values *values, kl_shape_parts *parts,
                            kilim_error *error)
{
    *parts = (kl_shape_parts){0};
    if ((!values->points || prepare_points(&object->info, values, parts, error)) &&
        (!values->text || prepare_text(&object->info, values->text, parts, error)))
        return true;
    kl_shape_parts_release(object->info.layer->map->store, parts);
    return false;
}

void kl_shape_parts_swap(kilim_object_info *info, kl_shape_parts *parts)
{
    if (parts->text) kl_swap(&info->text, &parts->text, sizeof(const kilim_text *));
    if (!parts->points) return;
    kl_swap(&info->points, &parts->points, sizeof(const kilim_point *));
    kl_swap(&info->point_count, &parts->point_count, sizeof info->point_count);
}

void kl_shape_parts_release(kl_store *store, const kl_shape_parts *parts)
{
    kl_block_release(store, parts->points);
    kl_block_release(store, parts->text);
}

bool kl_object_start_shape(kilim_object *model, kilim_error *error)
{
    /* Tiled's defaults, but for wrapping, which it turns on in new text too. */
    static const kilim_text blank = {"", "sans-serif", 16, {.a = 255}, .wrap = true, .kerning = true};
    kilim_object_info *info = &model->info;
    const kilim_point corners[] = {{0, 0}, {info->width, 0}, {info->width, info->height}, {0, info->height}};
    const kilim_point diagonal[] = {corners[0], corners[2]};
    kilim_object_values values = {.text = info->shape == KILIM_SHAPE_TEXT ? &blank : NULL};
    if (has_points(info->shape)) {
        values.points = info->shape == KILIM_SHAPE_POLYGON ? corners : diagonal;
        values.point_count = info->shape == KILIM_SHAPE_POLYGON ? KL_COUNT(corners) : KL_COUNT(diagonal);
        info->width = info->height = 0;
    }
    kl_shape_parts parts;
    if (!kl_shape_parts_prepare(model, &values, &parts, error)) return false;
    kl_shape_parts_swap(info, &parts);
    return true;
}
