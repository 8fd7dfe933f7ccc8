#include "map/wrap.h"

#include "grid/axes.h"
#include "grid/grid.h"
#include "map/build.h"

static const char *const property_names[] = {"kilim:wrap_x", "kilim:wrap_y"};

bool kl_check_wrap(const kilim_map *map, bool x, bool y, kilim_error *error)
{
    const kilim_grid *grid = &map->info.grid;
    if (!x && !y) return true;
    if (map->info.world || map->world) return KL_REFUSE(error, "a world and its maps cannot wrap");
    if (map->info.infinite || !grid->width || !grid->height)
        return KL_REFUSE(error, "only a finite map that has cells can wrap");
    if (map->terrain) return KL_REFUSE(error, "a map with land cannot wrap");
    if (kl_zigzags(grid) && (grid->stagger_x ? x && grid->width % 2 : y && grid->height % 2))
        return KL_REFUSE(error, "the map needs an even number of %s to wrap, or its shifted ones would not line up",
                         grid->stagger_x ? "columns" : "rows");
    return true;
}

static kl_wrap wrap_of(const kilim_map *map)
{
    bool x = map->asks_wrap[0], y = map->asks_wrap[1];
    if (!(x || y) || !kl_check_wrap(map, x, y, NULL)) return (kl_wrap){0};
    const kilim_grid *grid = &map->info.grid;
    /* An axis that does not wrap only has to point the right way. Two cells leave a zigzag in step. */
    kilim_point start = kilim_grid_cell_center(grid, (kilim_coord){0, 0});
    kilim_point across = kilim_grid_cell_center(grid, (kilim_coord){x ? grid->width : 2, 0});
    kilim_point down = kilim_grid_cell_center(grid, (kilim_coord){0, y ? grid->height : 2});
    return (kl_wrap){{x ? grid->width : 0, y ? grid->height : 0},
                     {across.x - start.x, across.y - start.y, down.x - start.x, down.y - start.y, 0, 0}};
}

void kl_map_update_wrap(kilim_map *map)
{
    kl_wrap old = map->wrap, now = wrap_of(map);
    if (old.cells.x == now.cells.x && old.cells.y == now.cells.y && old.laps.xx == now.laps.xx &&
        old.laps.yy == now.laps.yy)
        return;
    map->wrap = now;
    map->info.wrap_x = now.cells.x;
    map->info.wrap_y = now.cells.y;
    kl_map_place_actors_again(map);
    kl_map_touch(map);
}

void kl_map_read_wrap(kilim_map *map)
{
    for (int i = 0; i < 2; i++)
        map->asks_wrap[i] = kilim_properties_get_bool(map->info.properties, property_names[i], false);
    kl_map_update_wrap(map);
}

bool kilim_map_set_wrap(kilim_map *map, bool x, bool y, kilim_error *error)
{
    if (!map) return KL_REFUSE(error, "the map is NULL");
    if (!kl_check_wrap(map, x, y, error)) return false;
    /* Both are made before either is changed. Changing the value of a bool then needs no memory. */
    const bool wanted[] = {x, y};
    bool had_first = kl_properties_find_own(map->info.properties, property_names[0]);
    for (int step = 0; step < 4; step++) {
        int i = step % 2;
        kilim_property property = {property_names[i], .type = KILIM_PROPERTY_BOOL,
                                   .integer = step < 2 ? map->asks_wrap[i] : wanted[i]};
        if (wanted[i] == map->asks_wrap[i] || kilim_map_set_property(map, &property, error)) continue;
        if (!had_first) kilim_map_remove_property(map, property_names[0], NULL);
        return false;
    }
    return true;
}

kilim_coord kilim_map_wrap_cell(const kilim_map *map, kilim_coord cell)
{
    return map ? kl_wrap_cell(&map->wrap, cell) : (kilim_coord){0};
}

/* Less some laps, of which only those count that the map wraps by. */
static kilim_point less_laps(const kl_wrap *wrap, kilim_point point, double across, double down)
{
    kilim_point shift =
        kl_transform_point(&wrap->laps, (kilim_point){wrap->cells.x ? across : 0, wrap->cells.y ? down : 0});
    return (kilim_point){point.x - shift.x, point.y - shift.y};
}

kilim_point kilim_map_wrap_point(const kilim_map *map, kilim_point point)
{
    if (!map) return (kilim_point){0};
    const kl_wrap *wrap = &map->wrap;
    if (!kl_wraps(wrap) || !isfinite(point.x + point.y)) return point;
    /* The edge of a staggered map is no straight line, so the cell decides. Far away, its number would overflow. */
    kilim_point laps = kl_transform_back(&wrap->laps, point);
    point = less_laps(wrap, point, fabs(laps.x) > 2 ? floor(laps.x) : 0, fabs(laps.y) > 2 ? floor(laps.y) : 0);
    kilim_coord cell = kilim_grid_cell_at(&map->info.grid, point);
    return less_laps(wrap, point, floor((double)cell.x / map->info.grid.width),
                     floor((double)cell.y / map->info.grid.height));
}

static double dot(kilim_point a, kilim_point b)
{
    return a.x * b.x + a.y * b.y;
}

kilim_point kilim_map_nearest_repeat(const kilim_map *map, kilim_point point, kilim_point from)
{
    if (!map) return (kilim_point){0};
    const kl_wrap *wrap = &map->wrap;
    kilim_point way = {point.x - from.x, point.y - from.y}, best = point;
    if (!kl_wraps(wrap) || !isfinite(way.x + way.y)) return point;
    kilim_point across = {wrap->laps.xx, wrap->laps.yx}, down = {wrap->laps.xy, wrap->laps.yy};
    kilim_point laps = kl_transform_back(&wrap->laps, way);
    /* Along the shorter lap, the nearest is found by projection. Of the longer, only a few can have it. */
    bool across_is_short = wrap->cells.x && (!wrap->cells.y || dot(across, across) < dot(down, down));
    kilim_point short_lap = across_is_short ? across : down;
    double least = dot(way, way);
    for (int i = -2; i <= 2; i++) {
        double count = round(across_is_short ? laps.y : laps.x) + i;
        kilim_point rest = less_laps(wrap, way, across_is_short ? 0 : count, across_is_short ? count : 0);
        double other = round(dot(rest, short_lap) / dot(short_lap, short_lap));
        kilim_point tried = less_laps(wrap, point, across_is_short ? other : count, across_is_short ? count : other);
        rest = (kilim_point){tried.x - from.x, tried.y - from.y};
        if (dot(rest, rest) >= least) continue;
        least = dot(rest, rest);
        best = tried;
    }
    return best;
}

static void narrow(double *first, double *last, bool wraps, int most)
{
    double middle = floor((*first + *last) / 2);
    *first = wraps ? fmax(ceil(*first), middle - most / 2.0) : 0;
    *last = wraps ? fmin(floor(*last), middle + most / 2.0) : 0;
}

kl_repeats kl_repeats_of(const kl_wrap *wrap, kl_box box, kl_box region, int most)
{
    kl_repeats self = {.wrap = wrap, .lap.x = -1};
    if (!kl_wraps(wrap)) return self;
    self.shifts =
        (kl_box){region.left - box.right, region.top - box.bottom, region.right - box.left, region.bottom - box.top};
    if (box.left > box.right || region.left > region.right) {
        self.laps.bottom = -1;
        return self;
    }
    self.laps = KL_NO_BOX;
    kl_box bounded = kl_box_intersection(self.shifts, kl_box_grown((kl_box){0}, 8 * KL_MAX_COORD, 8 * KL_MAX_COORD));
    for (int i = 0; i < 4; i++) {
        kilim_point corner = {i & 1 ? bounded.right : bounded.left, i & 2 ? bounded.bottom : bounded.top};
        self.laps = kl_box_around(self.laps, kl_transform_back(&wrap->laps, corner));
    }
    narrow(&self.laps.left, &self.laps.right, wrap->cells.x, most);
    narrow(&self.laps.top, &self.laps.bottom, wrap->cells.y, most);
    self.lap = (kilim_point){self.laps.left - 1, self.laps.top};
    return self;
}

bool kl_next_repeat(kl_repeats *repeats)
{
    kilim_point *lap = &repeats->lap;
    if (!kl_wraps(repeats->wrap)) return ++lap->x == 0;
    while (repeats->laps.left <= repeats->laps.right) {
        if (++lap->x > repeats->laps.right) *lap = (kilim_point){repeats->laps.left, lap->y + 1};
        if (lap->y > repeats->laps.bottom) break;
        kilim_point shift = repeats->shift = kl_transform_point(&repeats->wrap->laps, *lap);
        const kl_box *shifts = &repeats->shifts;
        if (shift.x >= shifts->left && shift.x <= shifts->right && shift.y >= shifts->top && shift.y <= shifts->bottom)
            return true;
    }
    return false;
}

kl_box kl_wrap_home(const kilim_map *map)
{
    const kilim_grid *grid = &map->info.grid;
    kl_box anchors = kl_grid_anchors(grid, (kilim_area){0, 0, grid->width, grid->height});
    return kl_box_grown(anchors, grid->tile_width + fabs((double)grid->skew_x),
                        grid->tile_height + fabs((double)grid->skew_y));
}
