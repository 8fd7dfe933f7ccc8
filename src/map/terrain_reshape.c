/* Raising, lowering and levelling land.
 *
 * A corner n steps from the nearest one in the rectangle must end within n levels of it. On legal land no other corner
 * of the rectangle asks for more, and a corner moves only if those between it and the rectangle do. So the corners that
 * move are found by walking outwards until one stays, with no queue and no copy of the land. */
#include "map/build.h"
#include "map/terrain.h"

#include <stdlib.h>

typedef struct reshaping {
    const kl_terrain *terrain;
    kl_reshape reshape;
    const kilim_reshape_options *options;
    kilim_area changed;
    kilim_coord refused;
} reshaping;

/* Called for a corner that moves. False ends the walk. */
typedef bool visitor(reshaping *job, int x, int y, int height);

static int target_of(const reshaping *job, int x, int y)
{
    return job->reshape.height + (job->reshape.relative ? *kl_terrain_corner(job->terrain, x, y) : 0);
}

static int pulled(int height, int target, int steps)
{
    return kl_min(kl_max(height, target - steps), target + steps);
}

static bool moves(const reshaping *job, int x, int y)
{
    kilim_area area = job->reshape.corners;
    int near_x = kl_min(kl_max(x, area.x), area.x + area.width - 1);
    int near_y = kl_min(kl_max(y, area.y), area.y + area.height - 1);
    int height = *kl_terrain_corner(job->terrain, x, y);
    return pulled(height, target_of(job, near_x, near_y), abs(x - near_x) + abs(y - near_y)) != height;
}

/* Visits the corners that move in the quadrant that opens from `first` towards `way`, where a 0 keeps to one line.
 * `steps` is how far `first` lies from the corner that pulls them to `target`. */
static bool walk_outwards(reshaping *job, visitor *visit, kilim_coord first, kilim_coord way, int target, int steps)
{
    const kl_terrain *terrain = job->terrain;
    for (int y = first.y; y >= 0 && y <= terrain->height; y += way.y, steps++) {
        int count = 0;
        for (int x = first.x; x >= 0 && x <= terrain->width && (way.x || !count); x += way.x, count++) {
            int old = *kl_terrain_corner(terrain, x, y), height = pulled(old, target, steps + count);
            if (height == old) break;
            if (!visit(job, x, y, height)) return false;
        }
        if (!count || !way.y) break;
    }
    return true;
}

static bool walk(reshaping *job, visitor *visit)
{
    kilim_area area = job->reshape.corners;
    int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
    for (int y = area.y; y <= bottom; y++)
        for (int x = area.x; x <= right; x++) {
            int target = target_of(job, x, y);
            for (int dy = -(y == area.y); dy <= (y == bottom); dy++)
                for (int dx = -(x == area.x); dx <= (x == right); dx++)
                    if (!walk_outwards(job, visit, (kilim_coord){x + dx, y + dy}, (kilim_coord){dx, dy}, target,
                                       abs(dx) + abs(dy)))
                        return false;
        }
    return true;
}

static kilim_area cells_around(const reshaping *job, int x, int y)
{
    return kl_area_intersection((kilim_area){x - 1, y - 1, 2, 2}, kl_terrain_cells(job->terrain));
}

static bool note_cells(reshaping *job, int x, int y, int height)
{
    (void)height;
    job->changed = kl_area_union(job->changed, cells_around(job, x, y));
    return true;
}

static bool is_first_to_move(const reshaping *job, kilim_coord cell, int x, int y)
{
    for (int i = 0; cell.x + i % 2 != x || cell.y + i / 2 != y; i++)
        if (moves(job, cell.x + i % 2, cell.y + i / 2)) return false;
    return true;
}

static bool ask_for_cells(reshaping *job, int x, int y, int height)
{
    (void)height;
    kilim_area cells = cells_around(job, x, y);
    for (int i = 0; i < cells.width * cells.height; i++) {
        kilim_coord cell = {cells.x + i % cells.width, cells.y + i / cells.width};
        if (!is_first_to_move(job, cell, x, y) || job->options->allow(job->options->user, cell)) continue;
        job->refused = cell;
        return false;
    }
    return true;
}

static bool move_corner(reshaping *job, int x, int y, int height)
{
    *kl_terrain_corner(job->terrain, x, y) = (uint8_t)height;
    return true;
}

static bool check_reshape(const reshaping *job, kilim_error *error)
{
    kilim_area area = job->reshape.corners, room = {0, 0, job->terrain->width + 1, job->terrain->height + 1};
    if (area.width < 0 || area.height < 0 || !kl_area_holds(room, area))
        return KL_REFUSE(error, "%dx%d corners at (%d, %d) are not within the map's %dx%d", area.width, area.height,
                         area.x, area.y, room.width, room.height);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if ((unsigned)target_of(job, x, y) > KILIM_HEIGHT_MAX)
                return KL_REFUSE(error, "corner (%d, %d) would be at height %d; heights are from 0 to %d", x, y,
                                 target_of(job, x, y), KILIM_HEIGHT_MAX);
    return true;
}

static bool is_allowed(reshaping *job, kilim_error *error)
{
    if (!job->options->allow || walk(job, ask_for_cells)) return true;
    return KL_FAIL(error, KILIM_ERROR_CANCELLED, "the land of cell (%d, %d) may not change", job->refused.x,
                   job->refused.y);
}

kilim_area kl_map_reshape_reach(const kilim_map *map, kl_reshape reshape)
{
    reshaping job = {.terrain = map->terrain, .reshape = reshape};
    if (check_reshape(&job, NULL)) walk(&job, note_cells);
    return job.changed;
}

bool kl_map_reshape(kilim_map *map, kl_reshape reshape, const kilim_reshape_options *options, kilim_error *error)
{
    static const kilim_reshape_options defaults = {0};
    if (!options) options = &defaults;
    if (options->changed) *options->changed = (kilim_area){0};
    kl_terrain *terrain = kl_terrain_to_change(map, error);
    if (!terrain) return false;
    reshaping job = {.terrain = terrain, .reshape = reshape, .options = options};
    if (!kl_map_keep_terrain(map, terrain, check_reshape(&job, error) && is_allowed(&job, error))) return false;

    walk(&job, note_cells);
    if (kl_area_is_empty(job.changed)) return true;
    kl_map_touch_land(map, job.changed);
    walk(&job, move_corner);
    kl_terrain_measure(terrain, job.changed);
    kl_map_touch_land(map, job.changed);
    if (options->changed) *options->changed = job.changed;
    return true;
}

bool kilim_map_raise_land(kilim_map *map, kilim_area corners, const kilim_reshape_options *options, kilim_error *error)
{
    return kl_map_reshape(map, (kl_reshape){corners, 1, true}, options, error);
}

bool kilim_map_lower_land(kilim_map *map, kilim_area corners, const kilim_reshape_options *options, kilim_error *error)
{
    return kl_map_reshape(map, (kl_reshape){corners, -1, true}, options, error);
}

bool kilim_map_level_land(kilim_map *map, kilim_area corners, int height, const kilim_reshape_options *options,
                          kilim_error *error)
{
    return kl_map_reshape(map, (kl_reshape){corners, height, false}, options, error);
}
