#include "play/path/graph.h"

#include "map/build.h"
#include "map/terrain.h"
#include "play/collider.h"
#include "play/sweep.h"

#include <string.h>

enum {
    MOST_CELLS_IF_INFINITE = 1 << 20,
    LARGEST_UNIT = 16
};

void kl_graph_init(kl_graph *graph, const kilim_map *map)
{
    const kilim_allocator *allocator = &map->store->allocator;
    *graph = (kl_graph){.sectors = {.allocator = allocator, .sector_size = sizeof(kl_wall_sector)},
                        .mixtures = {.allocator = allocator, .sector_size = sizeof(kl_mixture)}};
    kl_nav_grid_init(&graph->nav, map);
    memset(&graph->all_walls, 0xFF, sizeof graph->all_walls);
    graph->spare = (kl_wall_sector){.walls = &graph->all_walls, .irregular = &kl_empty_bitmap};
}

void kl_graph_clear(kl_graph *graph)
{
    kl_nav_grid_clear(&graph->nav);
    kl_sectors_clear(&graph->sectors);
    kl_sectors_clear(&graph->mixtures);
}

/* Beginning a search. */

static bool check_desc(const kl_graph *graph, const kilim_path_desc *desc, kilim_error *error)
{
    const kilim_map *map = graph->nav.map;
    kl_probe probe;
    if (!(desc->least_cost >= 0 && desc->least_cost <= KL_DEAREST_STEP))
        return KL_REFUSE(error, "the least cost must be from 0 to %g", KL_DEAREST_STEP);
    if (!(desc->climb_cost >= 0 && desc->descent_cost >= 0))
        return KL_REFUSE(error, "the costs of climbing and descending must be 0 or more");
    if (desc->size < 0 || desc->size > LARGEST_UNIT)
        return KL_REFUSE(error, "the unit's size is %d; it must be from 0 to %d", desc->size, LARGEST_UNIT);
    if (desc->size > 1 && graph->nav.grid.orientation == KILIM_HEXAGONAL)
        return KL_REFUSE(error, "among hexagons a unit's size must be 1; give a larger unit a collider and a body");
    if (graph->nav.misses_seam)
        return KL_REFUSE(error, "the map wraps, but not after a whole number of the finder's cells");
    if (desc->collider && desc->collider->map != map && desc->collider->map != map->world)
        return KL_REFUSE(error, "the collider is another map's");
    if (desc->collider && desc->body && !kl_probe_body(&probe, desc->body, desc->collider))
        return KL_REFUSE(error, "the body's size or position is out of range");
    return true;
}

static bool open_solids(kl_graph *graph)
{
    const kilim_map *map = graph->nav.map;
    const kilim_body *body = graph->desc.body;
    kl_solids_desc desc = {.grid = graph->nav.grid};
    if (graph->desc.collider->map != map) desc.origin = map->info.position;
    if (body) {
        desc.offset = graph->offset;
        desc.radius = body->radius;
        if (body->radius == 0) desc.box = body->box;
    }
    graph->solids = kl_solids_open(graph->desc.collider, &desc);
    return graph->solids != NULL;
}

static void describe_steps(kl_graph *graph)
{
    const kilim_grid *grid = &graph->nav.grid;
    graph->lattice = kl_lattice_of(grid, graph->desc.diagonals);
    for (int i = 0; i < graph->lattice.step_count; i++) {
        kilim_coord step = graph->lattice.steps[i];
        bool is_diagonal = i >= graph->lattice.edge_count;
        graph->lengths[i] = is_diagonal ? KL_DIAGONAL_LENGTH : 1;
        graph->ends[i] = kl_around_bit(step.x, step.y);
        graph->sides[i] = is_diagonal ? kl_around_bit(step.x, 0) | kl_around_bit(0, step.y) : 0;
        graph->opposites[i] = i ^ (i < 4 ? 2 : 1);
    }
    kilim_coord last = {graph->desc.size - 1, graph->desc.size - 1};
    graph->offset = kl_scaled(kl_along(kilim_grid_cell_center(grid, kl_from_axes(grid, last)),
                                       kilim_grid_cell_center(grid, kl_from_axes(grid, (kilim_coord){0, 0})), -1),
                              0.5);
}

static bool weighs_slopes(const kl_graph *graph)
{
    return (graph->desc.climb_cost > 0 || graph->desc.descent_cost > 0) && graph->nav.has_land;
}

bool kl_graph_begin(kl_graph *graph, const kilim_path_desc *desc, kilim_error *error)
{
    kl_nav_grid_refresh(&graph->nav);
    if (!check_desc(graph, desc, error)) return false;
    if (kl_sectors_have_outgrown(&graph->nav.cache, graph->sectors.count)) kl_sectors_clear(&graph->nav.cache);
    kl_sectors_reset(&graph->sectors);
    kl_sectors_reset(&graph->mixtures);
    graph->failed = false;

    graph->desc = *desc;
    if (desc->least_cost == 0) graph->desc.least_cost = 1;
    if (!desc->size) graph->desc.size = 1;
    if (!desc->most_cells) graph->desc.most_cells = graph->nav.is_infinite ? MOST_CELLS_IF_INFINITE : SIZE_MAX;
    graph->is_uniform = !desc->cost && !weighs_slopes(graph);
    graph->is_callback_alone = desc->cost && !weighs_slopes(graph) && desc->size <= 1 &&
                               !kl_zigzags(&graph->nav.grid) && !kl_wraps(&graph->nav.wrap);
    graph->least_price = desc->cost ? graph->desc.least_cost : fmax(graph->desc.least_cost, 1);
    describe_steps(graph);
    graph->solids = NULL;
    graph->failed = desc->collider && !open_solids(graph);
    return !graph->failed || kl_fail_memory(error);
}

static bool holds_square(kl_graph *graph, kilim_coord first, int size)
{
    for (int i = 0; i < size * size; i++) {
        kilim_coord cell = {first.x + i % size, first.y + i / size};
        const kl_nav_sector *sector =
            kl_nav_grid_sector(&graph->nav, cell.x >> KL_SECTOR_SHIFT, cell.y >> KL_SECTOR_SHIFT);
        if (!sector) graph->failed = true;
        if (!sector || kl_rows_have(sector->outside, cell)) return false;
    }
    return true;
}

bool kl_graph_holds(kl_graph *graph, kilim_coord cell)
{
    return holds_square(graph, cell, graph->desc.size);
}

bool kl_graph_take_cell(kl_graph *graph, kilim_coord given, int size, kilim_coord *cell, kilim_error *error)
{
    if (kl_cell_is_in_range(given)) {
        *cell = kl_to_axes(&graph->nav.grid, kl_wrap_cell(&graph->nav.wrap, given));
        if (holds_square(graph, *cell, size)) return true;
    }
    if (graph->failed) return kl_fail_memory(error);
    if (size > 1) return KL_REFUSE(error, "the unit at (%d, %d) is not wholly within the map", given.x, given.y);
    return KL_REFUSE(error, "the cell (%d, %d) is outside the map", given.x, given.y);
}

/* Steps. */

static double height_of(const kl_graph *graph, kilim_coord cell)
{
    const kilim_map *map = kl_nav_grid_locate(&graph->nav, cell, &cell);
    return map && map->terrain ? kl_terrain_middle(map->terrain, cell.x, cell.y) : 0;
}

static inline double cost_for_one_cell(const kl_graph *graph, kilim_coord from, kilim_coord to, double length)
{
    const kilim_path_desc *desc = &graph->desc;
    from = kl_wrap_cell(&graph->nav.wrap, kl_from_axes(&graph->nav.grid, from));
    to = kl_wrap_cell(&graph->nav.wrap, kl_from_axes(&graph->nav.grid, to));
    double cost = kl_graph_cost_at(graph, desc->cost ? desc->cost(desc->user, from, to) : 1, length);
    if (!weighs_slopes(graph) || cost == INFINITY) return cost;
    double rise = height_of(graph, to) - height_of(graph, from);
    return cost + (rise > 0 ? rise * desc->climb_cost : rise < 0 ? -rise * desc->descent_cost : 0);
}

double kl_graph_cost_in_full(const kl_graph *graph, kilim_coord from, kilim_coord to, double length)
{
    int size = graph->desc.size;
    if (size == 1) return cost_for_one_cell(graph, from, to, length);
    double dearest = 0;
    for (int i = 0; i < size * size && dearest < INFINITY; i++) {
        kilim_coord part = {i % size, i / size};
        dearest = fmax(dearest, cost_for_one_cell(graph, kl_coord_sum(from, part), kl_coord_sum(to, part), length));
    }
    return dearest;
}

/* The collider is asked about one body, or else about a point in each of the unit's cells. */
static int points_a_side(const kl_graph *graph)
{
    return graph->desc.body ? 1 : graph->desc.size;
}

/* Also where a fence runs between two of those points. */
static bool is_in_solid(kl_graph *graph, kilim_coord first)
{
    int side = points_a_side(graph);
    for (int i = 0; i < side * side; i++) {
        kilim_coord cell = {first.x + i % side, first.y + i / side};
        if (kl_solids_block_cell(graph->solids, cell) ||
            (cell.x > first.x && kl_solids_block_step(graph->solids, (kilim_coord){cell.x - 1, cell.y}, cell)) ||
            (cell.y > first.y && kl_solids_block_step(graph->solids, (kilim_coord){cell.x, cell.y - 1}, cell)))
            return true;
    }
    return false;
}

bool kl_graph_passes_solids(kl_graph *graph, kilim_coord from, int direction)
{
    if (!graph->solids) return true;
    kilim_coord step = graph->lattice.steps[direction], to = kl_coord_sum(from, step);
    if (is_in_solid(graph, to)) return false;
    if (graph->sides[direction] &&
        (is_in_solid(graph, (kilim_coord){to.x, from.y}) || is_in_solid(graph, (kilim_coord){from.x, to.y})))
        return false;
    if (is_in_solid(graph, from)) return true; /* a unit that starts in one is let out */
    int side = points_a_side(graph);
    for (int i = 0; i < side * side; i++) {
        kilim_coord part = {i % side, i / side};
        if (kl_solids_block_step(graph->solids, kl_coord_sum(from, part), kl_coord_sum(to, part))) return false;
    }
    return true;
}

double kl_graph_step(kl_graph *graph, kilim_coord from, int direction)
{
    const kl_wall_sector *sector = kl_graph_sector_at(graph, from);
    if (kl_graph_walls_around(graph, sector, from) & (graph->ends[direction] | graph->sides[direction]))
        return INFINITY;
    kilim_coord to = kl_coord_sum(from, graph->lattice.steps[direction]);
    double cost = kl_graph_cost(graph, from, to, graph->lengths[direction]);
    if (cost == INFINITY) return cost;
    if (graph->sides[direction] && !(kl_graph_can_go_round(graph, from, (kilim_coord){to.x, from.y}, to) &&
                                     kl_graph_can_go_round(graph, from, (kilim_coord){from.x, to.y}, to)))
        return INFINITY;
    return !kl_bitmap_has(sector->irregular, from) || kl_graph_passes_solids(graph, from, direction) ? cost : INFINITY;
}

bool kl_graph_has_way_in(kl_graph *graph, kilim_coord cell)
{
    for (int i = 0; i < kl_graph_joining_steps(graph); i++) {
        kilim_coord from = kl_coord_sum(cell, graph->lattice.steps[i]);
        if (kl_graph_is_wall(graph, from) || kl_graph_step(graph, from, graph->opposites[i]) == INFINITY) continue;
        if (!graph->solids || !is_in_solid(graph, from)) return true;
    }
    return false;
}

double kl_graph_distance_round(const kl_graph *graph, kilim_coord from, kilim_coord to)
{
    const kilim_grid *grid = &graph->nav.grid;
    kilim_coord lap = graph->nav.wrap.cells, goal = kl_wrap_cell(&graph->nav.wrap, kl_from_axes(grid, to));
    from = kl_graph_fold(graph, from);
    double least = INFINITY;
    for (int y = lap.y ? -1 : 0; y <= (lap.y > 0); y++) {
        for (int x = lap.x ? -1 : 0; x <= (lap.x > 0); x++) {
            kilim_coord repeat = kl_to_axes(grid, (kilim_coord){goal.x + x * lap.x, goal.y + y * lap.y});
            least = fmin(least, kl_lattice_length(&graph->lattice, kl_coord_difference(repeat, from)));
        }
    }
    return least;
}
