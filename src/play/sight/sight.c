/* The public functions of sight, and what they do about a map that wraps. */
#include "play/sight/sight.h"

#include "map/build.h"
#include "play/collider.h"

#include <stdlib.h>

/* Each `along` runs forwards on an axis where it can, as the bits of a bitmap do. */
static const kl_wedge QUARTERS[] = {
    {{0, -1}, {1, 0}, -1, 1}, {{1, 0}, {0, 1}, -1, 1}, {{0, 1}, {1, 0}, -1, -1}, {{-1, 0}, {0, 1}, -1, -1}};
static const kl_wedge SIXTHS_OF_ROWS[] = {{{1, 0}, {-1, 1}, 0, 1},  {{-1, 1}, {1, 0}, 0, 0}, {{-1, 0}, {0, 1}, 0, 0},
                                          {{-1, 0}, {1, -1}, 0, 1}, {{0, -1}, {1, 0}, 0, 1}, {{1, -1}, {0, 1}, 0, 1}};
static const kl_wedge SIXTHS_OF_COLUMNS[] = {{{1, 0}, {0, 1}, 0, 1},   {{0, 1}, {1, 0}, 0, 0},
                                             {{-1, 0}, {1, 1}, 0, 0},  {{-1, -1}, {0, 1}, 0, 0},
                                             {{-1, -1}, {1, 0}, 0, 1}, {{0, -1}, {1, 1}, 0, 1}};

static bool check_desc(const kilim_map *map, const kilim_sight_desc *desc, kilim_error *error)
{
    if (!map) return KL_REFUSE(error, "sight needs a map");
    if (desc->collider && desc->collider->map != map && desc->collider->map != map->world)
        return KL_REFUSE(error, "the collider of a sight must be of its map, or of that map's world");
    return (desc->eye_height >= 0 && desc->eye_height <= KILIM_HEIGHT_MAX) ||
           KL_REFUSE(error, "the height of eyes must be from 0 to %d levels", KILIM_HEIGHT_MAX);
}

kilim_sight *kilim_sight_create(const kilim_map *map, const kilim_sight_desc *desc, kilim_error *error)
{
    kilim_sight_desc own = desc ? *desc : (kilim_sight_desc){0};
    if (!check_desc(map, &own, error)) return NULL;
    kilim_sight *sight = kl_allocate_zeroed(&map->store->allocator, 1, sizeof *sight);
    if (!sight) {
        kl_fail_memory(error);
        return NULL;
    }
    sight->allocator = &map->store->allocator;
    sight->retained = kl_map_retain(map);
    sight->desc = own;
    sight->eye_height = own.eye_height > 0 ? (int)ceil(own.eye_height * KL_STEPS_PER_LEVEL) : KL_STEPS_PER_LEVEL;
    kl_nav_grid_init(&sight->nav, map);
    if (own.collider || own.is_opaque) return sight;
    sight->desc.collider = sight->own_collider =
        kilim_collider_create(map, &(kilim_collider_desc){.property = KILIM_OPAQUE_PROPERTY}, error);
    if (sight->own_collider) return sight;
    kilim_sight_destroy(sight);
    return NULL;
}

void kilim_sight_destroy(kilim_sight *sight)
{
    if (!sight) return;
    kilim_map *map = sight->retained;
    kilim_collider_destroy(sight->own_collider);
    kl_nav_grid_clear(&sight->nav);
    KL_FREE_ALL(sight->allocator, sight->cells.items, sight->glimpsed.items, sight->beams.items,
                sight->next_beams.items, sight->order.items, sight);
    kl_map_release(map);
}

kilim_grid kilim_sight_get_grid(const kilim_sight *sight)
{
    return sight ? kl_nav_grid_current(&sight->nav) : (kilim_grid){0};
}

static bool open_solids(kilim_sight *sight)
{
    const kilim_map *map = sight->nav.map;
    kl_solids_desc desc = {.grid = sight->nav.grid, .whole_cells = true};
    if (sight->desc.collider->map != map) desc.origin = map->info.position;
    sight->solids = kl_solids_open(sight->desc.collider, &desc);
    return sight->solids != NULL;
}

/* Takes a cell of the caller's to the axes. False for one outside the map. */
static bool take_cell(kilim_sight *sight, kilim_coord given, kilim_coord *cell)
{
    if (!kl_cell_is_in_range(given)) return false;
    *cell = kl_to_axes(&sight->nav.grid, kl_wrap_cell(&sight->nav.wrap, given));
    return !kl_sight_is_outside(sight, *cell);
}

static bool begin(kilim_sight *sight, kilim_coord from, double radius, kilim_error *error)
{
    if (!sight) return KL_REFUSE(error, "there is no sight");
    if (!(radius >= 0 && radius <= KILIM_SIGHT_RADIUS_MAX))
        return KL_FAIL(error, radius > 0 ? KILIM_ERROR_LIMIT : KILIM_ERROR_ARGUMENT,
                       "the radius of sight must be from 0 to %d cells", KILIM_SIGHT_RADIUS_MAX);
    kl_nav_grid *nav = &sight->nav;
    kl_nav_grid_refresh(nav);
    if (kl_sectors_have_outgrown(&nav->cache, 0)) kl_sectors_clear(&nav->cache);
    sight->failed = false;
    for (size_t i = 0; i < KL_COUNT(sight->recent); i++) sight->recent[i].place.x = INT32_MIN;
    if (sight->desc.collider && !open_solids(sight)) return kl_fail_memory(error);
    if (!take_cell(sight, from, &sight->from))
        return KL_REFUSE(error, "cannot look from the cell (%d, %d), which is outside the map", from.x, from.y);

    /* No cell is further than this by the short way round. */
    if (kl_wraps(&nav->wrap)) radius = fmin(radius, (double)nav->grid.width + nav->grid.height);
    sight->radius = (int)radius;
    sight->radius_squared = (int)(radius * radius);
    sight->is_hexagonal = nav->grid.orientation == KILIM_HEXAGONAL;
    sight->wedges = !sight->is_hexagonal ? QUARTERS : nav->grid.stagger_x ? SIXTHS_OF_COLUMNS : SIXTHS_OF_ROWS;
    sight->wedge_count = sight->is_hexagonal ? 6 : 4;
    return true;
}

/* On a map that wraps, sight goes the short way round, or both ways where they are equal. */
static bool is_short_way(const kl_nav_grid *nav, kilim_coord way)
{
    kilim_coord halves = {2 * way.x, 2 * way.y}, lap = nav->wrap.cells; /* half columns and half rows */
    if (kl_zigzags(&nav->grid))
        halves = nav->grid.stagger_x ? (kilim_coord){2 * (way.x - way.y), way.x + way.y}
                                     : (kilim_coord){way.x - way.y, 2 * (way.x + way.y)};
    return (!lap.x || abs(halves.x) <= lap.x) && (!lap.y || abs(halves.y) <= lap.y);
}

static bool may_see_twice(const kilim_sight *sight)
{
    kilim_coord lap = sight->nav.wrap.cells;
    return (lap.x && lap.x <= 4 * sight->radius) || (lap.y && lap.y <= 4 * sight->radius);
}

/* Keeps the first sighting of each cell by the short way round. */
static bool drop_repeats(kilim_sight *sight)
{
    const kl_nav_grid *nav = &sight->nav;
    kilim_coord *cells = sight->cells.items;
    kl_sort_keys *order = &sight->order;
    order->count = 0;
    if (!KL_RESERVE(sight->allocator, *order, sight->cells.count)) return false;
    for (uint32_t i = 0; i < sight->cells.count; i++) {
        kilim_coord home = kl_fold(&nav->wrap, &nav->grid, cells[i]);
        if (is_short_way(nav, kl_coord_difference(cells[i], sight->from)))
            order->items[order->count++] = (kl_sort_key){home.y, (uint32_t)home.x, i};
        else
            cells[i].x = INT32_MIN;
    }
    if (!kl_sort(order, sight->allocator)) return false;
    for (size_t i = 1; i < order->count; i++)
        if (!kl_sorts_before(&order->items[i - 1], &order->items[i])) cells[order->items[i].index].x = INT32_MIN;

    size_t kept = 0, mutual = 0;
    for (size_t i = 0; i < sight->cells.count; i++) {
        if (cells[i].x == INT32_MIN) continue;
        cells[kept++] = cells[i];
        mutual += i < sight->field.mutual_count;
    }
    sight->cells.count = kept;
    sight->field.mutual_count = mutual;
    return true;
}

static bool find_cells(kilim_sight *sight)
{
    kl_coords *cells = &sight->cells, *glimpsed = &sight->glimpsed;
    cells->count = glimpsed->count = 0;
    if (!KL_APPEND(sight->allocator, *cells, sight->from)) return false;
    for (int i = 0; i < sight->wedge_count && sight->radius; i++)
        (sight->nav.has_land ? kl_sight_trace_horizons : kl_sight_cast_shadows)(sight, &sight->wedges[i]);
    if (sight->failed || !KL_RESERVE(sight->allocator, *cells, cells->count + glimpsed->count)) return false;
    sight->field.mutual_count = cells->count;
    for (size_t i = 0; i < glimpsed->count; i++) cells->items[cells->count++] = glimpsed->items[i];
    return !may_see_twice(sight) || drop_repeats(sight);
}

const kilim_field_of_view *kilim_sight_find(kilim_sight *sight, kilim_coord from, double radius, kilim_error *error)
{
    if (!begin(sight, from, radius, error)) return NULL;
    if (!find_cells(sight)) {
        kl_fail_memory(error);
        return NULL;
    }
    const kl_nav_grid *nav = &sight->nav;
    kilim_coord *cells = sight->cells.items;
    if (kl_zigzags(&nav->grid) || kl_wraps(&nav->wrap))
        for (size_t i = 0; i < sight->cells.count; i++)
            cells[i] = kl_wrap_cell(&nav->wrap, kl_from_axes(&nav->grid, cells[i]));
    sight->field.cells = cells;
    sight->field.cell_count = sight->cells.count;
    return &sight->field;
}

static bool sees_any_repeat(kilim_sight *sight, kilim_coord cell)
{
    const kl_nav_grid *nav = &sight->nav;
    kilim_coord lap = nav->wrap.cells, home = kl_from_axes(&nav->grid, cell);
    for (int y = home.y - lap.y; y <= home.y + lap.y; y += kl_max(lap.y, 1)) {
        for (int x = home.x - lap.x; x <= home.x + lap.x; x += kl_max(lap.x, 1)) {
            kilim_coord way = kl_coord_difference(kl_to_axes(&nav->grid, (kilim_coord){x, y}), sight->from);
            bool is_near = abs(way.x) <= sight->radius && abs(way.y) <= sight->radius;
            if (is_near && is_short_way(nav, way) && kl_sight_reaches(sight, way)) return true;
        }
    }
    return false;
}

bool kilim_sight_test(kilim_sight *sight, kilim_coord from, kilim_coord to, double radius, bool *sees,
                      kilim_error *error)
{
    if (!sees) return KL_REFUSE(error, "there is no place for the answer");
    *sees = false;
    if (!begin(sight, from, radius, error)) return false;
    kilim_coord cell;
    bool is_seen = take_cell(sight, to, &cell) && sees_any_repeat(sight, cell);
    *sees = is_seen && !sight->failed;
    return !sight->failed || kl_fail_memory(error);
}
