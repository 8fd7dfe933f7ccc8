/* Adding, moving and removing objects. */
#include "map/build.h"
#include "map/look.h"

#include <string.h>

static bool check_place(const kilim_layer *layer, kilim_point position, kilim_error *error)
{
    if (!kl_layer_is_listed(layer) || layer->info.kind != KILIM_LAYER_OBJECTS)
        return KL_REFUSE(error, "an object needs an object layer");
    return kl_is_in_range(position) || KL_REFUSE(error, "an object's position must be within %g of 0", KL_MAX_COORD);
}

static void set_position(kilim_object *object, kilim_point position)
{
    kilim_transform to_map = kilim_grid_object_transform(&object->info.layer->map->info.grid);
    double x = position.x - to_map.x0, y = position.y - to_map.y0;
    double determinant = to_map.xx * to_map.yy - to_map.xy * to_map.yx;
    object->info.x = (x * to_map.yy - y * to_map.xy) / determinant;
    object->info.y = (y * to_map.xx - x * to_map.yx) / determinant;
}

/* It still has to be placed. */
static kilim_object *add_object(kilim_layer *layer, kilim_shape shape, kilim_rect box, kilim_error *error)
{
    kilim_object *object = kl_layer_reserve_spot(layer) ? kl_object_add(layer) : NULL;
    if (!object) {
        kl_fail_memory(error);
        return NULL;
    }
    object->info.id = kl_map_take_object_id(layer->map);
    object->info.shape = shape;
    object->info.width = box.width;
    object->info.height = box.height;
    object->info.color = layer->info.color;
    set_position(object, (kilim_point){box.x, box.y});
    return object;
}

static bool check_shape(kilim_shape shape, kilim_rect box, kilim_error *error)
{
    if ((unsigned)shape > KILIM_SHAPE_POINT) return KL_REFUSE(error, "that shape needs more than a size");
    if (box.width >= 0 && box.height >= 0 && kl_is_in_range((kilim_point){box.width, box.height})) return true;
    return KL_REFUSE(error, "a shape's width and height must be from 0 to %g", KL_MAX_COORD);
}

kilim_object *kilim_layer_add_shape(kilim_layer *layer, kilim_shape shape, kilim_rect box, kilim_error *error)
{
    if (shape == KILIM_SHAPE_POINT) box.width = box.height = 0;
    if (!check_place(layer, (kilim_point){box.x, box.y}, error) || !check_shape(shape, box, error)) return NULL;
    kilim_object *object = add_object(layer, shape, box, error);
    if (object) kl_object_place(object);
    return object;
}

static kilim_object *add_tile(kilim_layer *layer, const kilim_tile *tile, uint32_t flips, kilim_point position,
                              kilim_error *error)
{
    kilim_rect box = {position.x, position.y, tile->source.width, tile->source.height};
    kilim_object *object = add_object(layer, KILIM_SHAPE_TILE, box, error);
    if (!object) return NULL;
    object->info.class_name = tile->class_name;
    object->info.tile = tile;
    object->info.flips = flips;
    kl_object_inherit(object);
    kl_object_place(object);
    return object;
}

kilim_object *kilim_layer_add_tile_object(kilim_layer *layer, kilim_cell tile, double x, double y, kilim_error *error)
{
    kilim_point position = {x, y};
    const kilim_tile *found = check_place(layer, position, error) ? kl_map_edit_tile(layer->map, tile, error) : NULL;
    return found ? add_tile(layer, found, tile & ~KILIM_CELL_GID, position, error) : NULL;
}

/* Fills in the default. */
static bool settle_source(const kilim_image *image, kilim_area *source, kilim_error *error)
{
    kilim_area whole = {0, 0, image->info.width, image->info.height};
    if (kl_areas_equal(*source, (kilim_area){0})) *source = whole;
    if (!kl_area_is_empty(*source) && kl_area_holds(whole, *source)) return true;
    return KL_REFUSE(error, "the scenery's source, %dx%d at (%d, %d), is not within its %dx%d image", source->width,
                     source->height, source->x, source->y, whole.width, whole.height);
}

kilim_object *kilim_layer_add_scenery(kilim_layer *layer, const kilim_image *image, kilim_area source, double x,
                                      double y, kilim_error *error)
{
    kilim_point position = {x, y};
    if (!check_place(layer, position, error) || !kl_store_check_image(layer->map->store, image, error) ||
        !settle_source(image, &source, error))
        return NULL;
    const kilim_tile *tile = kl_map_scenery_tile(layer->map, image, source, error);
    return tile ? add_tile(layer, tile, 0, position, error) : NULL;
}

kilim_point kilim_object_get_position(const kilim_object *object)
{
    if (!object) return (kilim_point){0};
    if (kl_layer_is_listed(object->info.layer)) return kl_object_position(object);
    return (kilim_point){object->info.x, object->info.y}; /* a tile's own pixels are never projected */
}

bool kilim_object_move_to(kilim_object *object, double x, double y)
{
    kilim_point position = {x, y};
    if (!object || !check_place(object->info.layer, position, NULL)) return false;
    set_position(object, position);
    return kl_object_place(object);
}

/* Where it is among its layer's objects, or belongs. */
static size_t index_of(const kilim_object *object)
{
    const kilim_layer *layer = object->info.layer;
    size_t low = 0, high = layer->objects.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (layer->objects.items[middle]->spot.serial < object->spot.serial)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void kl_object_detach(kilim_object *object)
{
    kilim_layer *layer = object->info.layer;
    size_t index = index_of(object);
    kilim_object **place = &layer->objects.items[index];
    memmove(place, place + 1, (--layer->objects.count - index) * sizeof *place);
    kl_layer_displace(layer, &object->spot);
}

bool kl_object_attach(kilim_object *object)
{
    kilim_layer *layer = object->info.layer;
    if (!KL_RESERVE(&layer->map->store->allocator, layer->objects, layer->objects.count + 1) ||
        !kl_object_place(object))
        return false;
    size_t index = index_of(object);
    kilim_object **place = &layer->objects.items[index];
    memmove(place + 1, place, (layer->objects.count++ - index) * sizeof *place);
    *place = object;
    return true;
}

bool kilim_object_remove(kilim_object *object)
{
    if (!object || !kl_layer_is_listed(object->info.layer)) return false;
    kl_object_detach(object);
    kl_free(&object->info.layer->map->store->allocator, object);
    return true;
}
