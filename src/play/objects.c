/* Finding objects by class, property and place. */
#include "map/build.h"
#include "map/look.h"
#include "play/query.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_REPEATS = 4 /* of a map that wraps, along each axis: that many hold all of its objects */
};

typedef struct finding {
    kilim_object_filter filter;
    kilim_object **objects;
    size_t count, capacity;
    kl_box area; /* in the pixels of the layer that is being searched */
    kl_repeats repeats;
} finding;

static bool matches(const finding *f, const kilim_object *object)
{
    const kilim_object_filter *filter = &f->filter;
    return (!filter->class_name || strcmp(object->info.class_name, filter->class_name) == 0) &&
           (!filter->property || kilim_properties_find(object->info.properties, filter->property));
}

static void add(finding *f, kilim_object *object)
{
    if (f->count == f->capacity) return;
    if (f->objects) f->objects[f->count] = object;
    f->count++;
}

static bool touches(const kilim_object *object, kl_box area)
{
    /* A shape without a size is drawn with one, but it is only a point. */
    const kilim_object_info *info = &object->info;
    kilim_point at = object->actor.feet;
    bool is_point = info->shape != KILIM_SHAPE_TILE && !info->point_count && info->width == 0 && info->height == 0;
    kl_box box = is_point ? (kl_box){at.x, at.y, at.x, at.y} : object->actor.box;
    return box.right >= area.left && box.left <= area.right && box.bottom >= area.top && box.top <= area.bottom;
}

/* An area that is wider than a map that wraps may touch an object in several repeats. It counts in the first. */
static bool is_first_to_touch(const finding *f, const kilim_object *object)
{
    for (kl_repeats r = kl_repeats_of(f->repeats.wrap, object->actor.box, f->area, MOST_REPEATS); kl_next_repeat(&r);)
        if (touches(object, kl_box_moved(f->area, -r.shift.x, -r.shift.y)))
            return kl_points_equal(r.shift, f->repeats.shift);
    return false;
}

static bool add_if_in_area(void *user, kl_actor *actor)
{
    finding *f = user;
    kilim_object *object = (kilim_object *)actor;
    if (!actor->is_sprite && matches(f, object) && is_first_to_touch(f, object)) add(f, object);
    return f->count < f->capacity;
}

static int compare_places(const void *a, const void *b)
{
    uint64_t first = (*(kilim_object *const *)a)->actor.serial, second = (*(kilim_object *const *)b)->actor.serial;
    return (first > second) - (first < second);
}

/* `offset` is from the layer's pixels to those of the filter. */
static void find_in_layer(finding *f, const kilim_layer *layer, kilim_point offset)
{
    for (const kilim_layer *child = kilim_layer_child_at(layer, 0); child; child = kl_layer_next(child))
        find_in_layer(f, child, kl_plus(offset, child->info.offset));
    const kilim_rect *area = f->filter.area;
    if (!area) {
        for (kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object))
            if (matches(f, object)) add(f, object);
    } else if (kilim_layer_object_count(layer) && layer->actors) {
        size_t first = f->count;
        f->area = kl_box_moved((kl_box){0, 0, area->width, area->height}, area->x - offset.x, area->y - offset.y);
        f->repeats = kl_repeats_of(&layer->map->wrap, layer->actors->extent, f->area, 4 * MOST_REPEATS);
        while (f->count < f->capacity && kl_next_repeat(&f->repeats))
            kl_index_search(layer->actors, kl_box_moved(f->area, -f->repeats.shift.x, -f->repeats.shift.y),
                            add_if_in_area, f);
        if (f->objects) qsort(f->objects + first, f->count - first, sizeof *f->objects, compare_places);
    }
}

size_t kilim_map_find_objects(const kilim_map *map, const kilim_object_filter *filter, kilim_object **objects,
                              size_t capacity)
{
    finding f = {.objects = objects, .capacity = objects ? capacity : SIZE_MAX};
    if (filter) f.filter = *filter;
    if (!map || (f.filter.area && !kl_is_query_area(*f.filter.area))) return 0;
    find_in_layer(&f, &map->root, (kilim_point){0});
    for (size_t i = 0; i < map->members.count; i++)
        find_in_layer(&f, &map->members.items[i]->root, map->members.items[i]->info.position);
    return f.count;
}
