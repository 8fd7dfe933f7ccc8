/* Adding, changing and removing objects. */
#include "map/build.h"
#include "map/look.h"
#include "map/moves.h"
#include "map/object_shape.h"

static bool is_listed(const kilim_object *object)
{
    return object && object->presence == KL_ATTACHED && kl_layer_is_listed(object->info.layer);
}

static bool check_place(const kilim_layer *layer, kilim_point position, kilim_error *error)
{
    if (!kl_layer_is_listed(layer) || layer->info.kind != KILIM_LAYER_OBJECTS)
        return KL_REFUSE(error, "an object needs an object layer");
    return kl_is_in_range(position) || KL_REFUSE(error, "an object's position must be within %g of 0", KL_MAX_COORD);
}

static void set_position(kilim_object_info *info, kilim_point position)
{
    kilim_transform to_map = kilim_grid_object_transform(&info->layer->map->info.grid);
    kilim_point stored = kl_transform_back(&to_map, position);
    info->x = stored.x;
    info->y = stored.y;
}

/* Adds a copy of an object, or of a struct that describes one. */
static kilim_object *add_object(kilim_layer *layer, const kilim_object *model, kilim_error *error)
{
    kl_store *store = layer->map->store;
    kl_map_find_next_ids(layer->map);
    kilim_object *object = kl_layer_reserve_actor(layer) ? kl_object_add(layer) : NULL;
    if (!object) {
        kl_fail_memory(error);
        return NULL;
    }
    object->info = model->info;
    object->info.layer = layer;
    object->origin = model->origin;
    object->actor.key = model->actor.key;
    kl_object_retain_values(store, object);
    const kilim_properties *given = model->info.properties;
    if (given && given->editable) object->info.properties = kl_properties_copy(store, given);
    const kilim_tile *tile = object->info.tile;
    if ((given && !object->info.properties) || (tile && !kl_object_inherit(object, tile->properties))) {
        kl_object_destroy(object);
        kl_fail_memory(error);
        return NULL;
    }
    object->info.id = kl_map_take_object_id(layer->map);
    kl_object_place(object);
    return object;
}

static kilim_object describe(kilim_layer *layer, kilim_shape shape, kilim_rect box)
{
    kilim_object model = {.info = KL_BLANK_OBJECT};
    model.info.layer = layer;
    model.info.shape = shape;
    model.info.width = box.width;
    model.info.height = box.height;
    model.info.color = layer->info.color;
    set_position(&model.info, (kilim_point){box.x, box.y});
    return model;
}

static bool check_shape(kilim_shape shape, kilim_rect box, kilim_error *error)
{
    if ((unsigned)shape >= KILIM_SHAPE_TILE) return KL_REFUSE(error, "that shape needs more than a size");
    if (box.width >= 0 && box.height >= 0 && kl_is_in_range((kilim_point){box.width, box.height})) return true;
    return KL_REFUSE(error, "a shape's width and height must be from 0 to %g", KL_MAX_COORD);
}

kilim_object *kilim_layer_add_shape(kilim_layer *layer, kilim_shape shape, kilim_rect box, kilim_error *error)
{
    if (shape == KILIM_SHAPE_POINT) box.width = box.height = 0;
    if (!check_place(layer, (kilim_point){box.x, box.y}, error) || !check_shape(shape, box, error)) return NULL;
    kilim_object model = describe(layer, shape, box);
    kilim_object *object = kl_object_start_shape(&model, error) ? add_object(layer, &model, error) : NULL;
    kl_object_release_values(layer->map->store, &model);
    return object;
}

static kilim_object *add_tile(kilim_layer *layer, const kilim_tile *tile, uint32_t flips, kilim_point position,
                              kilim_error *error)
{
    kilim_rect box = {position.x, position.y, tile->source.width, tile->source.height};
    kilim_object model = describe(layer, KILIM_SHAPE_TILE, box);
    model.info.class_name = tile->class_name;
    model.info.tile = tile;
    model.info.flips = flips;
    return add_object(layer, &model, error);
}

kilim_object *kilim_layer_add_tile_object(kilim_layer *layer, kilim_cell tile, double x, double y, kilim_error *error)
{
    kilim_point position = {x, y};
    const kilim_tile *found = check_place(layer, position, error) ? kl_map_edit_tile(layer->map, tile, error) : NULL;
    return found ? add_tile(layer, found, tile & ~KILIM_CELL_GID, position, error) : NULL;
}

/* Also fills in the default. */
static bool check_source(const kilim_image *image, kilim_area *source, kilim_error *error)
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
        !check_source(image, &source, error))
        return NULL;
    const kilim_tile *tile = kl_map_scenery_tile(layer->map, image, source, error);
    return tile ? add_tile(layer, tile, 0, position, error) : NULL;
}

kilim_point kilim_object_get_position(const kilim_object *object)
{
    if (!object) return (kilim_point){0};
    if (object->info.layer->presence != KL_IN_TILE) return kl_object_position(object);
    return (kilim_point){object->info.x, object->info.y}; /* a tile's own pixels are never projected */
}

bool kilim_object_move_to(kilim_object *object, double x, double y)
{
    kilim_point position = {x, y};
    if (!is_listed(object) || !kl_is_in_range(position)) return false;
    kilim_layer *layer = object->info.layer;
    if (object->info.visible) { /* a hidden object is no solid, so it pushes nothing on its way */
        kl_map_note_move(layer->map, &object->last_move, kl_object_position(object));
        layer->last_object_move = object->last_move;
    } else {
        object->last_move = 0;
    }
    set_position(&object->info, position);
    kl_note_object(object, KL_NEW_VALUES);
    return kl_object_place(object);
}

bool kilim_object_remove(kilim_object *object)
{
    if (!is_listed(object)) return false;
    kl_object_destroy(object);
    return true;
}

bool kilim_object_transfer(kilim_object *object, kilim_layer *layer, kilim_error *error)
{
    if (!check_place(layer, (kilim_point){0}, error)) return false;
    if (!is_listed(object) || object->info.layer->map != layer->map)
        return KL_REFUSE(error, "an object can only move within its own map");
    if (object->info.layer == layer && !kl_object_next(object)) return true;
    return kl_object_put(object, layer, ++kl_map_top(layer->map)->actor_count) || kl_fail_memory(error);
}

kilim_object *kilim_object_copy(const kilim_object *original, kilim_layer *layer, kilim_error *error)
{
    if (!check_place(layer, (kilim_point){0}, error)) return NULL;
    if (!original || original->info.layer->map != layer->map) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "the object to copy is none of this map's");
        return NULL;
    }
    return add_object(layer, original, error);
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
        .points = info->points,
        .point_count = info->point_count,
        .text = info->text,
    };
}

static bool check_values(const kilim_object *object, const kilim_object_values *values, kilim_error *error)
{
    if (!is_listed(object) || !values) return KL_REFUSE(error, "the object is not in a map, or its values are NULL");
    if (!kl_is_in_range((kilim_point){values->width, values->height}) || !(fabs(values->rotation) <= KL_MAX_COORD))
        return KL_REFUSE(error, "an object's size and rotation must be within %g of 0", KL_MAX_COORD);
    if (values->flips & (object->info.shape == KILIM_SHAPE_TILE ? KILIM_CELL_GID : UINT32_MAX))
        return KL_REFUSE(error, "only a tile object is flipped, and only by KILIM_CELL_ flags");
    return kl_is_in_range(values->position) ||
           KL_REFUSE(error, "an object's position must be within %g of 0", KL_MAX_COORD);
}

bool kilim_object_set_values(kilim_object *object, const kilim_object_values *values, kilim_error *error)
{
    if (!check_values(object, values, error)) return false;
    kilim_object_info *info = &object->info;
    kl_store *store = info->layer->map->store;
    kl_shape_parts parts;
    if (!kl_shape_parts_prepare(object, values, &parts, error)) return false;
    bool is_named = kl_texts_set(store, &info->name, values->name, &info->class_name, values->class_name);
    if (is_named) kl_shape_parts_swap(info, &parts);
    kl_shape_parts_release(store, &parts);
    if (!is_named) return kl_fail_memory(error);
    /* Projecting there and back may round, so a position that stays is left alone. */
    kilim_point old = kl_object_position(object);
    if (old.x != values->position.x || old.y != values->position.y)
        kilim_object_move_to(object, values->position.x, values->position.y);
    info->width = values->width;
    info->height = values->height;
    info->rotation = values->rotation;
    info->flips = values->flips;
    info->visible = values->visible;
    kl_note_object(object, KL_NEW_VALUES);
    return kl_object_place(object) || kl_fail_memory(error);
}
