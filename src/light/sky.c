#include "light/sky.h"

bool kl_sun_settle(kilim_sun *sun)
{
    if (sun->elevation == 0) sun->elevation = 30;
    return isfinite(sun->direction) && sun->elevation > 0 && sun->elevation <= 90;
}

static kilim_sun sun_of(const kilim_map *map)
{
    const kilim_properties *properties = map->info.properties;
    kilim_sun sun = {kl_properties_get_color(properties, KILIM_SUN_PROPERTY),
                     kilim_properties_get_float(properties, KILIM_SUN_DIRECTION_PROPERTY, 0),
                     kilim_properties_get_float(properties, KILIM_SUN_ELEVATION_PROPERTY, 0)};
    return sun.color.a && kl_sun_settle(&sun) ? sun : (kilim_sun){0};
}

static kilim_color ambient_of(const kilim_map *map, kilim_color otherwise)
{
    kilim_color color = kl_properties_get_color(map->info.properties, KILIM_AMBIENT_PROPERTY);
    return kl_color_is_set(color) ? (kilim_color){color.r, color.g, color.b, 255} : otherwise;
}

static bool colors_equal(kilim_color a, kilim_color b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

static bool zones_equal(const kl_ambient_zone *a, const kl_ambient_zone *b)
{
    return colors_equal(a->color, b->color) && a->box.left == b->box.left && a->box.top == b->box.top &&
           a->box.right == b->box.right && a->box.bottom == b->box.bottom;
}

/* Where one map of a world has a colour of its own, all have a zone, since their edges may meet. */
static bool update_zones(kl_sky *sky, const kilim_map *world, bool are_wanted, bool *changed)
{
    size_t count = 0, old_count = sky->zones.count;
    for (size_t i = 0; are_wanted && !count && i < world->members.count; i++)
        if (!colors_equal(ambient_of(world->members.items[i], sky->ambient), sky->ambient))
            count = world->members.count;
    *changed |= count != old_count;
    if (!KL_RESERVE(&world->store->allocator, sky->zones, count)) return false;
    sky->zones.count = count;
    for (size_t i = 0; i < count; i++) {
        const kilim_map *map = world->members.items[i];
        kilim_rect rect = kl_map_bounds(map, KILIM_BOUNDS_GRID, 0);
        kl_box box = {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
        kl_ambient_zone zone = {kl_box_moved(box, map->info.position.x, map->info.position.y),
                                ambient_of(map, sky->ambient)};
        *changed = *changed || i >= old_count || !zones_equal(&zone, &sky->zones.items[i]);
        sky->zones.items[i] = zone;
    }
    return true;
}

bool kl_sky_update(kl_sky *sky, const kl_plan *plan, const kl_sky_choice *choice, bool *changed)
{
    const kilim_map *map = plan->map;
    kilim_color ambient = choice->has_ambient ? choice->ambient : ambient_of(map, KL_WHITE);
    *changed |= !colors_equal(ambient, sky->ambient);
    sky->ambient = ambient;
    sky->sun = choice->has_sun ? choice->sun : sun_of(map);
    for (size_t i = 0; !choice->has_sun && !sky->sun.color.a && i < map->members.count; i++)
        sky->sun = sun_of(map->members.items[i]);
    return update_zones(sky, map, !choice->has_ambient, changed);
}

static kilim_color between(kilim_color a, kilim_color b, double share)
{
    return (kilim_color){(uint8_t)(a.r + (b.r - a.r) * share + 0.5), (uint8_t)(a.g + (b.g - a.g) * share + 0.5),
                         (uint8_t)(a.b + (b.b - a.b) * share + 0.5), 255};
}

kl_sky_choice kl_sky_at_hour(double hour)
{
    /* By the hours from noon. At noon, the two add up to white. */
    static const struct {
        double hours;
        kilim_color ambient, sun;
    } stops[] = {{0, {150, 160, 185, 255}, {105, 95, 70, 255}}, {3, {146, 156, 184, 255}, {109, 92, 58, 255}},
                 {5, {128, 128, 168, 255}, {127, 78, 18, 255}}, {5.7, {116, 106, 156, 255}, {112, 46, 0, 255}},
                 {6.3, {104, 92, 150, 255}, {0, 0, 0, 255}},    {7.5, {52, 58, 112, 255}, {0, 0, 0, 255}},
                 {12, {38, 46, 92, 255}, {0, 0, 0, 255}}};
    double from_noon = kl_clamp(hour - 24 * floor(hour / 24), 0, 24) - 12, hours = fabs(from_noon);
    size_t next = 1;
    while (stops[next].hours < hours) next++;
    double share = (hours - stops[next - 1].hours) / (stops[next].hours - stops[next - 1].hours);
    /* It passes behind the viewer, so that the slopes that show most are the lit ones. */
    double day = kl_clamp(from_noon / 6, -1, 1);
    kilim_sun sun = {between(stops[next - 1].sun, stops[next].sun, share), 90 + 90 * day, 3 + 52 * (1 - day * day)};
    if (!(sun.color.r | sun.color.g | sun.color.b)) sun = (kilim_sun){0};
    return (kl_sky_choice){true, true, between(stops[next - 1].ambient, stops[next].ambient, share), sun};
}
