/* Finding a world's levels by place, by name and through references. */
#include "map/build.h"

#include <stdlib.h>
#include <string.h>

kilim_point kilim_map_to_world(const kilim_map *map, kilim_point map_point)
{
    if (!map) return (kilim_point){0};
    return (kilim_point){map_point.x + map->info.position.x, map_point.y + map->info.position.y};
}

kilim_point kilim_map_from_world(const kilim_map *map, kilim_point world_point)
{
    if (!map) return (kilim_point){0};
    return (kilim_point){world_point.x - map->info.position.x, world_point.y - map->info.position.y};
}

static const kl_catalog *catalog_of(const kilim_map *map)
{
    return &kl_map_const_top(map)->catalog;
}

typedef struct point_search {
    kilim_point point;
    const kl_entry *found;
} point_search;

static bool take_if_in_front(void *user, kl_actor *actor)
{
    point_search *s = user;
    const kl_entry *entry = (const kl_entry *)actor;
    const kilim_map *map = entry->level.map;
    if (!map || s->point.x == actor->box.right || s->point.y == actor->box.bottom) return true;
    kilim_coord cell = kilim_grid_cell_at(&map->info.grid, kilim_map_from_world(map, s->point));
    if (kl_area_has(kl_map_room(map), cell) && (!s->found || s->found->actor.serial < actor->serial)) s->found = entry;
    return true;
}

kilim_map *kilim_world_map_at(const kilim_map *world, kilim_point world_point)
{
    if (!world || !kl_is_in_range(world_point)) return NULL;
    point_search s = {world_point, NULL};
    kl_index_search(&catalog_of(world)->index, kl_box_around(KL_NO_BOX, world_point), take_if_in_front, &s);
    return s.found ? s.found->level.map : NULL;
}

const kilim_level *kilim_map_get_level(const kilim_map *map)
{
    return map && map->entry ? &map->entry->level : NULL;
}

const kilim_level *kilim_world_find_level(const kilim_map *world, const char *name)
{
    if (!world || !name || !*name) return NULL;
    const kl_catalog *catalog = catalog_of(world);
    for (size_t i = 0; i < catalog->entries.count; i++) {
        const kilim_level *level = &catalog->entries.items[i]->level;
        if (strcmp(level->name, name) == 0 || strcmp(level->iid, name) == 0) return level;
    }
    return NULL;
}

typedef struct area_search {
    const kl_entry *middle; /* whose neighbours are wanted, or NULL */
    const kilim_level **levels;
    size_t count, capacity;
} area_search;

/* Of two entries that touch. */
static bool are_neighbors(const kl_entry *a, const kl_entry *b)
{
    int64_t floors = (int64_t)a->level.depth - b->level.depth;
    kl_box shared = kl_box_intersection(a->actor.box, b->actor.box);
    return a != b && (!floors || (llabs(floors) == 1 && shared.left < shared.right && shared.top < shared.bottom));
}

static bool add_level(void *user, kl_actor *actor)
{
    area_search *s = user;
    const kl_entry *entry = (const kl_entry *)actor;
    if (s->middle && !are_neighbors(s->middle, entry)) return true;
    if (s->levels && s->count == s->capacity) return false;
    if (s->levels) s->levels[s->count] = &entry->level;
    s->count++;
    return true;
}

static uint64_t order_of(const void *item)
{
    const char *level = *(const void *const *)item;
    return ((const kl_entry *)(const void *)(level - offsetof(kl_entry, level)))->actor.serial;
}

static int compare_orders(const void *a, const void *b)
{
    return (order_of(a) > order_of(b)) - (order_of(a) < order_of(b));
}

static size_t find_in(const kilim_map *map, kl_box box, area_search s)
{
    kl_index_search(&catalog_of(map)->index, box, add_level, &s);
    if (s.levels) qsort(s.levels, s.count, sizeof *s.levels, compare_orders);
    return s.count;
}

size_t kilim_world_find_levels(const kilim_map *world, const kilim_rect *area, const kilim_level **levels,
                               size_t capacity)
{
    kl_box box = area ? kl_box_of_rect(*area) : (kl_box){-INFINITY, -INFINITY, INFINITY, INFINITY};
    if (!world || !(box.left <= box.right && box.top <= box.bottom)) return 0;
    return find_in(world, box, (area_search){.levels = levels, .capacity = capacity});
}

size_t kilim_map_find_neighbors(const kilim_map *map, const kilim_level **levels, size_t capacity)
{
    if (!map || !map->entry) return 0;
    return find_in(map, map->entry->actor.box, (area_search){map->entry, levels, .capacity = capacity});
}

static kilim_object *entity_with(const kilim_map *map, const char *iid)
{
    for (const kilim_layer *layer = NULL; *iid && (layer = kilim_map_next_layer(map, layer));)
        for (kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object))
            if (strcmp(kilim_properties_get_string(object->info.properties, "ldtk:iid", ""), iid) == 0) return object;
    return NULL;
}

kilim_reference kilim_map_follow_reference(const kilim_map *map, const kilim_property *property)
{
    if (!map || !property) return (kilim_reference){0};
    const kilim_properties *members = property->type == KILIM_PROPERTY_CLASS ? property->members : NULL;
    int64_t id = kilim_properties_get_int(members, "object", 0);
    if (property->type == KILIM_PROPERTY_OBJECT) id = property->integer;
    if (id > 0 && id <= INT32_MAX)
        return (kilim_reference){kilim_map_get_level(map), kilim_map_find_object_by_id(map, (int)id)};

    const char *name = kilim_properties_get_string(members, "level", "");
    const kilim_level *level = kilim_world_find_level(map, kilim_properties_get_string(members, "level_iid", name));
    return (kilim_reference){level,
                             entity_with(level ? level->map : NULL, kilim_properties_get_string(members, "iid", ""))};
}
