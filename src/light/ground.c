#include "light/ground.h"

#include "grid/turn.h"
#include "map/terrain.h"

enum {
    CACHE_SIDE = 64,
    MOST_LIFT = 1 << 15 /* texels */
};

/* The sun is worked out at the corners of cells, and mixed in between. */
typedef struct kl_sun_corner {
    const kilim_map *map; /* NULL in an empty slot */
    int x, y;
    double facing;    /* how much more than level ground it gets */
    double clearance; /* levels by which the ray to the sun passes above the land; below 0 in a shadow */
} sun_corner;

bool kl_ground_begin(kl_ground *ground, const kl_plan *plan, double side, const kilim_sun *sun)
{
    const kilim_allocator *allocator = kl_plan_allocator(plan);
    kilim_grid turned = kl_grid_turned(&plan->map->info.grid, plan->quarters);
    ground->viewed = plan->map;
    ground->side = side;
    ground->sun = *sun;
    ground->back =
        plan->quarters ? kl_turn_transform(&turned, kl_turn_back(plan->quarters)) : (kilim_transform){.xx = 1, .yy = 1};
    ground->maps.count = 0;
    ground->highest = 0;
    for (size_t i = 0; i < plan->maps.count; i++) {
        const kilim_map *map = plan->maps.items[i].map;
        if (!map->terrain) continue;
        if (!KL_APPEND(allocator, ground->maps, map)) return false;
        double lift = (double)kl_map_levels(map).highest * kl_level_height(map) / side;
        ground->highest = kl_max(ground->highest, (int)ceil(fmin(lift, MOST_LIFT)));
    }
    if (!ground->maps.count) return true;
    if (!ground->corners) ground->corners = kl_allocate(allocator, (size_t)CACHE_SIDE * CACHE_SIDE, sizeof(sun_corner));
    for (int i = 0; ground->corners && i < CACHE_SIDE * CACHE_SIDE; i++) ground->corners[i].map = NULL;
    return ground->corners != NULL;
}

void kl_ground_clear(kl_ground *ground, const kilim_allocator *allocator)
{
    KL_FREE_ALL(allocator, ground->maps.items, ground->corners);
}

/* The map whose land lies at a point of the flat, turned picture, or NULL. It leaves the point in that map's pixels. */
static const kilim_map *land_at(const kl_ground *ground, kilim_point *point)
{
    *point = kl_transform_point(&ground->back, *point);
    if (ground->viewed->terrain) return ground->viewed;
    for (size_t i = ground->maps.count; i-- > 0;) {
        const kilim_map *map = ground->maps.items[i];
        kilim_point own = {point->x - map->info.position.x, point->y - map->info.position.y};
        kilim_point cell = kl_point_in_cells(&map->info.grid, own);
        if (cell.x < 0 || cell.y < 0 || cell.x > map->info.grid.width || cell.y > map->info.grid.height) continue;
        *point = own;
        return map;
    }
    return NULL;
}

/* Of the middle of a texel of the flat map, in texels. */
static double lift_at(const kl_ground *ground, int64_t x, int64_t y)
{
    kilim_point point = {((double)x + 0.5) * ground->side, ((double)y + 0.5) * ground->side};
    const kilim_map *map = land_at(ground, &point);
    return map ? kl_clamp(kilim_map_surface_at(map, point) * kl_level_height(map) / ground->side, 0, MOST_LIFT) : 0;
}

/* Goes along the ground from front to back. Each texel shows the first ground that is drawn as high up as it is. */
static void find_lifts(const kl_ground *ground, int64_t x, kl_window texels, kl_ground_texel *column, ptrdiff_t stride)
{
    int row = texels.height - 1;
    double last_lift = 0;
    for (int y = row + ground->highest + 1; row >= 0; y--) {
        double lift = lift_at(ground, x, texels.y + y);
        for (; row >= 0 && y - row <= lift; row--) {
            double nearer = (lift - (y - row)) / (1 + lift - last_lift); /* of the way to the last sample */
            column[row * stride].lift = (y - row) * KL_LIFT_ONE + (int32_t)(nearer * KL_LIFT_ONE + 0.5);
        }
        last_lift = lift;
    }
}

/* The heights at the map's edge go on beyond it. */
static int corner_level(const kl_terrain *terrain, int x, int y)
{
    x = kl_min(kl_max(x, 0), terrain->width);
    y = kl_min(kl_max(y, 0), terrain->height);
    return kl_max(*kl_terrain_corner(terrain, x, y), terrain->desc.water_level);
}

static double mix(double a, double b, double share)
{
    return a + (b - a) * share;
}

static double level_at(const kl_terrain *terrain, kilim_point at)
{
    int x = (int)kl_floor(at.x), y = (int)kl_floor(at.y);
    return mix(mix(corner_level(terrain, x, y), corner_level(terrain, x + 1, y), at.x - x),
               mix(corner_level(terrain, x, y + 1), corner_level(terrain, x + 1, y + 1), at.x - x), at.y - y);
}

/* How far the ray to the sun goes along the map's axes over one cell, and how many levels it climbs meanwhile. */
typedef struct ray {
    kilim_point way;
    double climb;
    double level; /* the height of a level, in cells */
} ray;

static ray ray_to_sun(const kilim_map *map, const kilim_sun *sun)
{
    const kilim_grid *grid = &map->info.grid;
    kilim_transform heading = kl_rotation(sun->direction), up = kl_rotation(kl_clamp(sun->elevation, 1, 89));
    double across = heading.xx / grid->tile_width, down = heading.yx / grid->tile_height;
    double length = sqrt(2 * (across * across + down * down));
    /* A cell's side is its width on screen over the root of 2. */
    double level = fmax(kl_level_height(map), 1) * sqrt(2) / grid->tile_width;
    return (ray){{(down + across) / length, (down - across) / length}, up.yx / up.xx / level, level};
}

static void shine_on_corner(const kl_ground *ground, sun_corner *corner)
{
    const kl_terrain *terrain = corner->map->terrain;
    ray r = ray_to_sun(corner->map, &ground->sun);
    int x = corner->x, y = corner->y, level = corner_level(terrain, x, y);
    kilim_point rise = {(corner_level(terrain, x + 1, y) - corner_level(terrain, x - 1, y)) / 2.0,
                        (corner_level(terrain, x, y + 1) - corner_level(terrain, x, y - 1)) / 2.0};
    double tilt = sqrt(1 + (rise.x * rise.x + rise.y * rise.y) * r.level * r.level);
    corner->facing = kl_clamp((1 - (rise.x * r.way.x + rise.y * r.way.y) / r.climb) / tilt, 0, 1.5);

    /* The steps grow, since a far hill must be a large one to matter. */
    double above = kl_map_levels(corner->map).highest - level;
    corner->clearance = r.climb;
    double distance = 1;
    while (distance * r.climb - above < corner->clearance) {
        kilim_point at = {x + r.way.x * distance, y + r.way.y * distance};
        corner->clearance = fmin(corner->clearance, level + distance * r.climb - level_at(terrain, at));
        distance += fmax(0.5, distance / 8);
    }
    corner->clearance /= fmin(r.climb, 0.5); /* so that it is 1 or more in full sun */
}

static sun_corner get_corner(kl_ground *ground, const kilim_map *map, int x, int y)
{
    sun_corner *corner = &ground->corners[(y & (CACHE_SIDE - 1)) * CACHE_SIDE + (x & (CACHE_SIDE - 1))];
    if (corner->map == map && corner->x == x && corner->y == y) return *corner;
    *corner = (sun_corner){map, x, y, 0, 0};
    shine_on_corner(ground, corner);
    return *corner;
}

/* `around` holds the corners of the last cell, which is most often this one's too. */
static uint32_t sun_at(kl_ground *ground, kilim_point point, sun_corner around[4])
{
    const kilim_map *map = land_at(ground, &point);
    if (!map) return KL_SUN_ONE;
    kilim_point at = kl_point_in_cells(&map->info.grid, point);
    at = (kilim_point){kl_clamp(at.x, 0, map->terrain->width), kl_clamp(at.y, 0, map->terrain->height)};
    int x = (int)at.x, y = (int)at.y;
    if (around[0].map != map || around[0].x != x || around[0].y != y)
        for (int i = 0; i < 4; i++) around[i] = get_corner(ground, map, x + (i & 1), y + (i >> 1));
    double u = at.x - x, v = at.y - y;
    double facing = mix(mix(around[0].facing, around[1].facing, u), mix(around[2].facing, around[3].facing, u), v);
    double clearance =
        mix(mix(around[0].clearance, around[1].clearance, u), mix(around[2].clearance, around[3].clearance, u), v);
    double lit = kl_clamp((clearance + 0.5) / 1.5, 0, 1);
    return (uint32_t)(facing * lit * lit * (3 - 2 * lit) * KL_SUN_ONE + 0.5);
}

void kl_ground_survey(kl_ground *ground, kl_window texels, kl_ground_texel *to, ptrdiff_t stride, bool finds_lifts)
{
    for (int x = 0; finds_lifts && x < texels.width; x++) find_lifts(ground, texels.x + x, texels, to + x, stride);
    sun_corner around[4] = {0};
    for (int y = 0; y < texels.height; y++) {
        for (int x = 0; x < texels.width; x++) {
            kl_ground_texel *texel = &to[y * stride + x];
            kilim_point point = {((double)(texels.x + x) + 0.5) * ground->side,
                                 ((double)(texels.y + y) + 0.5 + (double)texel->lift / KL_LIFT_ONE) * ground->side};
            texel->sun = ground->sun.color.a ? sun_at(ground, point, around) : 0;
        }
    }
}
