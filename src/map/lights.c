#include "map/lights.h"

#include "base/limits.h"
#include "map/build.h"

enum {
    USUAL_RADIUS = 128 /* where properties give none */
};

#define TEXT_OF(value) #value
#define VALUE_OF(macro) TEXT_OF(macro)

static const char *fault_of(const kilim_light_desc *desc)
{
    if (!(desc->radius >= 0 && desc->radius <= KILIM_LIGHT_RADIUS_MAX))
        return "a light's radius must be from 0 to " VALUE_OF(KILIM_LIGHT_RADIUS_MAX);
    if (!(desc->brightness >= 0 && desc->brightness <= KILIM_LIGHT_BRIGHTNESS_MAX))
        return "a light's brightness must be from 0 to " VALUE_OF(KILIM_LIGHT_BRIGHTNESS_MAX);
    if (!(desc->spread >= 0 && desc->spread <= 360)) return "a light's spread must be from 0 to 360 degrees";
    if (!isfinite(desc->direction)) return "a light's direction must be finite";
    if (!(fabs(desc->position.x) <= KL_MAX_COORD && fabs(desc->position.y) <= KL_MAX_COORD))
        return "a light's position must be within " VALUE_OF(KL_MAX_COORD) " of 0";
    return NULL;
}

kilim_color kl_properties_get_color(const kilim_properties *properties, const char *name)
{
    const kilim_property *found = kilim_properties_find(properties, name);
    return found && found->type == KILIM_PROPERTY_COLOR ? found->color : (kilim_color){0};
}

bool kl_light_of(const kilim_properties *properties, kilim_light_desc *desc)
{
    *desc = (kilim_light_desc){.color = kl_properties_get_color(properties, KILIM_LIGHT_PROPERTY)};
    if (!kl_color_is_set(desc->color)) return false;
    desc->position.x = kilim_properties_get_float(properties, KILIM_LIGHT_PROPERTY "_x", 0);
    desc->position.y = kilim_properties_get_float(properties, KILIM_LIGHT_PROPERTY "_y", 0);
    desc->radius = kilim_properties_get_float(properties, KILIM_LIGHT_PROPERTY "_radius", USUAL_RADIUS);
    desc->brightness = kilim_properties_get_float(properties, KILIM_LIGHT_PROPERTY "_brightness", 1);
    desc->spread = kilim_properties_get_float(properties, KILIM_LIGHT_PROPERTY "_spread", 0);
    desc->direction = kilim_properties_get_float(properties, KILIM_LIGHT_PROPERTY "_direction", 0);
    desc->no_shadows = !kilim_properties_get_bool(properties, KILIM_LIGHT_PROPERTY "_shadows", true);
    return !fault_of(desc) && desc->radius > 0 && desc->brightness > 0 &&
           fabs(desc->position.x) <= KILIM_LIGHT_RADIUS_MAX && fabs(desc->position.y) <= KILIM_LIGHT_RADIUS_MAX;
}

double kl_light_reach(const kilim_properties *properties)
{
    kilim_light_desc desc;
    return kl_light_of(properties, &desc) ? desc.radius + fabs(desc.position.x) + fabs(desc.position.y) : 0;
}

static void place(kilim_map *map, kl_light *light)
{
    kilim_point at = light->actor.feet = kilim_map_wrap_point(map, light->desc.position);
    double radius = light->desc.radius;
    kl_index_put(&map->lights.index, &light->actor, kl_box_grown((kl_box){at.x, at.y, at.x, at.y}, radius, radius));
    kl_map_top(map)->lights.version++;
}

static void set(kilim_map *map, kl_light *light, kilim_light_desc desc)
{
    if (!kl_color_is_set(desc.color)) desc.color = KL_WHITE;
    if (desc.brightness == 0) desc.brightness = 1;
    light->desc = desc;
    place(map, light);
}

static kl_light *find(const kilim_map *map, kilim_light id)
{
    return map ? kl_table_get(&map->lights.by_id, KL_KEY(id)) : NULL;
}

kilim_light kilim_map_add_light(kilim_map *map, const kilim_light_desc *desc, kilim_error *error)
{
    const char *fault = map && desc ? fault_of(desc) : "a light needs a map and a desc";
    if (fault) return KL_REFUSE(error, "%s", fault);
    const kilim_allocator *allocator = &map->store->allocator;
    kilim_light id = kl_map_top(map)->actor_count + 1;
    kl_light *light = kl_allocate_zeroed(allocator, 1, sizeof *light);
    if (!light || !kl_index_reserve(&map->lights.index, allocator) ||
        !kl_table_put(&map->lights.by_id, allocator, KL_KEY(id), light)) {
        kl_free(allocator, light);
        return kl_fail_memory(error);
    }
    kl_map_top(map)->actor_count = id;
    set(map, light, *desc);
    return id;
}

const kilim_light_desc *kilim_light_get_desc(const kilim_map *map, kilim_light light)
{
    const kl_light *found = find(map, light);
    return found ? &found->desc : NULL;
}

bool kilim_light_set_desc(kilim_map *map, kilim_light light, const kilim_light_desc *desc)
{
    kl_light *found = find(map, light);
    if (!found || !desc || fault_of(desc)) return false;
    set(map, found, *desc);
    return true;
}

bool kilim_light_move_to(kilim_map *map, kilim_light light, double x, double y)
{
    const kl_light *found = find(map, light);
    if (!found) return false;
    kilim_light_desc desc = found->desc;
    desc.position = (kilim_point){x, y};
    return kilim_light_set_desc(map, light, &desc);
}

bool kilim_light_remove(kilim_map *map, kilim_light light)
{
    kl_light *found = find(map, light);
    if (!found) return false;
    const kilim_allocator *allocator = &map->store->allocator;
    kl_table_remove(&map->lights.by_id, allocator, KL_KEY(light));
    kl_index_remove(&map->lights.index, &found->actor);
    kl_index_shrink(&map->lights.index, allocator);
    kl_free(allocator, found);
    kl_map_top(map)->lights.version++;
    return true;
}

static bool place_again(void *map, void *light)
{
    place(map, light);
    return true;
}

void kl_map_place_lights_again(kilim_map *map)
{
    map->lights.index.extent = KL_NO_BOX; /* or it would still reach to those that were laps away */
    kl_table_filter(&map->lights.by_id, &map->store->allocator, place_again, map);
}

static bool free_light(void *allocator, void *light)
{
    kl_free(allocator, light);
    return false;
}

void kl_lights_clear(kl_lights *lights, const kilim_allocator *allocator)
{
    kl_table_filter(&lights->by_id, allocator, free_light, kl_unconst(allocator));
    kl_table_clear(&lights->by_id, allocator);
    kl_free(allocator, lights->index.buckets);
}
