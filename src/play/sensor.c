/* Events for what a body enters and leaves. A sensor compares what the body is in with what it was in. */
#include "base/sort.h"
#include "map/build.h"
#include "play/query.h"

/* The game may remove what `hit` points to at any time, so this also holds what it takes to find out. */
typedef struct thing {
    kilim_hit hit;
    uint64_t revision, layer_serial, serial; /* the map's, its layer's and an object's */
    kilim_cell cell;                         /* what a cell held, or the object showed */
    int object_id;
    bool inside;  /* else the body has only crossed it, or has left it */
    bool matched; /* it is on the list already, or again */
} thing;

typedef struct crossing {
    size_t thing;
    bool entered;
} crossing;

typedef KL_ARRAY(thing) thing_list;

struct kilim_sensor {
    kilim_collider *collider;
    kilim_map *retained;      /* for its allocator, as the collider may go first */
    thing_list things, spare; /* what it was in at the update before the last, and then what the last has found */
    size_t old_count;
    kl_sort_keys keys;
    KL_ARRAY(crossing) events;
    size_t events_given;
    kilim_point position; /* the body's, at the last update */
};

kilim_sensor *kilim_sensor_create(kilim_collider *collider, kilim_error *error)
{
    if (!collider) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "a sensor needs a collider");
        return NULL;
    }
    kilim_sensor *sensor = kl_allocate(kl_collider_allocator(collider), 1, sizeof *sensor);
    if (sensor)
        *sensor =
            (kilim_sensor){.collider = collider, .retained = kl_map_retain(collider->map), .position = {NAN, NAN}};
    else
        kl_fail_memory(error);
    return sensor;
}

void kilim_sensor_destroy(kilim_sensor *sensor)
{
    if (!sensor) return;
    kilim_map *map = sensor->retained;
    const kilim_allocator *allocator = &map->store->allocator;
    kl_free(allocator, sensor->things.items);
    kl_free(allocator, sensor->spare.items);
    kl_free(allocator, sensor->keys.items);
    kl_free(allocator, sensor->events.items);
    kl_free(allocator, sensor);
    kl_map_release(map);
}

typedef struct scan {
    kl_query query;
    kl_probe probe;
    thing_list *things;
    bool failed;
} scan;

static void note_thing(kl_query *query, const kl_obstacle *solid)
{
    scan *s = (scan *)query;
    const kilim_collider *collider = s->probe.collider;
    bool looks_back = !kl_is_zero(query->motion);
    if (!kl_core_overlaps(&s->probe, solid) &&
        !(looks_back && kl_first_impact(&s->probe, solid, false, query->motion).time <= 1))
        return;
    const kilim_hit *hit = &solid->owner;
    thing found = {*hit, collider->map->revision, hit->layer ? hit->layer->serial : 0, .inside = !looks_back};
    found.cell = hit->object ? kilim_object_get_cell(hit->object)
                             : kilim_layer_get_cell(hit->layer, hit->cell.x, hit->cell.y) & KILIM_CELL_GID;
    if (hit->object) {
        found.serial = hit->object->actor.serial;
        found.object_id = hit->object->info.id;
    }
    s->failed = s->failed || !KL_APPEND(kl_collider_allocator(collider), *s->things, found);
}

/* Adds what the body is in, and then what it has passed over since `from`. */
static bool scan_for_things(const kl_probe *probe, kilim_point from, thing_list *things)
{
    scan s = {kl_probe_query(probe, (kilim_point){0}, note_thing), *probe, things, false};
    kl_collider_search(probe->collider, &s.query);
    s.query = kl_probe_query(probe, kl_minus(from, probe->position), note_thing);
    if (!kl_is_zero(s.query.motion)) kl_collider_search(probe->collider, &s.query);
    return !s.failed;
}

static kl_sort_key key_of(const thing *t, size_t index)
{
    if (t->hit.body) return (kl_sort_key){-1, (uintptr_t)t->hit.body, (uint32_t)index};
    uint64_t cell = (uint64_t)(uint32_t)t->hit.cell.y << 32 | (uint32_t)t->hit.cell.x;
    return (kl_sort_key){(int64_t)t->layer_serial, t->serial ? t->serial : cell, (uint32_t)index};
}

/* The sort is stable, so the entries for one thing come in this order: from before, inside, crossed. */
static bool match(kilim_sensor *sensor, thing_list *things, size_t old_count)
{
    const kilim_allocator *allocator = kl_collider_allocator(sensor->collider);
    if (!KL_RESERVE(allocator, sensor->keys, things->count)) return false;
    sensor->keys.count = things->count;
    for (size_t i = 0; i < things->count; i++) sensor->keys.items[i] = key_of(&things->items[i], i);
    if (things->count > 1 && !kl_sort(&sensor->keys, allocator)) return false;
    const kl_sort_key *keys = sensor->keys.items;
    for (size_t i = 1; i < things->count; i++) {
        thing *before = &things->items[keys[i - 1].index], *t = &things->items[keys[i].index];
        if (kl_sorts_before(&keys[i - 1], &keys[i]) || (!t->serial && before->cell != t->cell)) continue;
        t->matched = true;
        if (keys[i - 1].index < old_count)
            before->matched = t->inside;
        else
            t->inside = false; /* a repeat */
    }
    return true;
}

static void list_events(kilim_sensor *sensor)
{
    crossing *events = sensor->events.items;
    size_t count = 0;
    for (size_t i = 0; i < sensor->things.count; i++) {
        const thing *t = &sensor->things.items[i];
        if (t->matched) continue;
        if (i >= sensor->old_count) events[count++] = (crossing){i, true};
        if (i < sensor->old_count || !t->inside) events[count++] = (crossing){i, false};
    }
    sensor->events.count = count;
    sensor->events_given = 0;
}

bool kilim_sensor_update(kilim_sensor *sensor, const kilim_body *body, kilim_error *error)
{
    kl_probe probe;
    if (!sensor || !kl_probe_overlaps(&probe, body, sensor->collider))
        return KL_REFUSE(error, "an update needs a sensor, and a body whose size and position are in range");
    const kilim_allocator *allocator = kl_collider_allocator(sensor->collider);
    thing_list *things = &sensor->spare;
    things->count = 0;
    for (size_t i = sensor->old_count; i < sensor->things.count; i++) {
        thing old = sensor->things.items[i];
        old.matched = false;
        if (old.inside && !KL_APPEND(allocator, *things, old)) return kl_fail_memory(error);
    }
    size_t old_count = things->count;

    /* A body that the game has placed has crossed nothing on its way there. */
    const kilim_body_memory *memory = &body->memory;
    bool has_moved = memory->moves && kl_points_equal(memory->to, body->position) && kl_is_in_range(memory->from) &&
                     !kl_points_equal(sensor->position, body->position);
    if (!scan_for_things(&probe, has_moved ? memory->from : body->position, things) ||
        !match(sensor, things, old_count) || !KL_RESERVE(allocator, sensor->events, 2 * things->count))
        return kl_fail_memory(error);

    thing_list found = *things;
    sensor->spare = sensor->things;
    sensor->things = found;
    sensor->old_count = old_count;
    sensor->position = body->position;
    list_events(sensor);
    return true;
}

static const kilim_layer *layer_with(const kilim_map *map, uint64_t serial)
{
    const kilim_layer *layer = kilim_map_next_layer(map, NULL);
    while (layer && layer->serial != serial) layer = kilim_map_next_layer(map, layer);
    for (size_t i = 0; !layer && i < map->members.count; i++) layer = layer_with(map->members.items[i], serial);
    return layer;
}

/* Serials rise with the place in the layer. */
static kilim_object *object_with(const kilim_layer *layer, uint64_t serial)
{
    size_t low = 0, high = kilim_layer_object_count(layer);
    while (low < high) {
        size_t middle = (low + high) / 2;
        kilim_object *object = kilim_layer_object_at(layer, middle);
        if (object->actor.serial == serial) return object;
        if (object->actor.serial < serial)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

/* Gives its hit, with NULL for what has been removed. False if anything has. */
static bool look_up(const kilim_collider *collider, const thing *t, kilim_hit *hit)
{
    *hit = t->hit;
    if (t->revision != collider->map->revision) {
        hit->layer = layer_with(collider->map, t->layer_serial);
        hit->tile = hit->layer ? kilim_map_find_tile(hit->layer->map, t->cell) : NULL;
        if (hit->tile != t->hit.tile) hit->shape = NULL;
    }
    if (hit->object) hit->object = object_with(hit->layer, t->serial);
    if (!kl_crowd_find(&collider->crowd, hit->body)) hit->body = NULL;
    return kl_is_same_thing(hit, &t->hit);
}

bool kilim_sensor_next_event(kilim_sensor *sensor, kilim_sensor_event *event)
{
    while (sensor && event && sensor->events_given < sensor->events.count) {
        crossing e = sensor->events.items[sensor->events_given++];
        thing *t = &sensor->things.items[e.thing];
        kilim_hit hit;
        if (!look_up(sensor->collider, t, &hit) && e.entered) {
            /* It has gone before the game heard of it, so the game hears of no leaving either. */
            sensor->events_given += !t->inside;
            t->inside = false;
            continue;
        }
        *event = (kilim_sensor_event){e.entered, hit, t->object_id};
        return true;
    }
    return false;
}
