/* A*. */
#include <kilim/path.h>

#include "grid/lattice.h"
#include "map/build.h"
#include "map/terrain.h"
#include "play/collider.h"
#include "play/frontier.h"
#include "play/sweep.h"

#define DEAREST_STEP 1e290 /* so that no sum overflows */

enum {
    MOST_CELLS_IF_INFINITE = 1 << 20
};

struct kilim_pathfinder {
    const kilim_map *map;
    kl_frontier frontier;
    KL_ARRAY(kilim_coord) cells;
    kilim_path path;
};

typedef struct search {
    kilim_path_desc desc;
    kl_frontier *frontier;
    kl_lattice lattice;
    kilim_area room;
    const kl_terrain *terrain; /* NULL unless slopes count */
    kl_probe probe;            /* where there is a collider */
    kilim_point shift;         /* from the map's pixels to the collider's, which may be a world's */
} search;

kilim_pathfinder *kilim_pathfinder_create(const kilim_map *map, kilim_error *error)
{
    if (!kl_check_map(map, "a pathfinder", error)) return NULL;
    const kilim_allocator *allocator = &map->store->allocator;
    kilim_pathfinder *finder = kl_allocate(allocator, 1, sizeof *finder);
    if (finder)
        *finder = (kilim_pathfinder){.map = map, .frontier.allocator = allocator};
    else
        kl_fail_memory(error);
    return finder;
}

void kilim_pathfinder_destroy(kilim_pathfinder *finder)
{
    if (!finder) return;
    const kilim_allocator *allocator = finder->frontier.allocator;
    kl_frontier_clear(&finder->frontier);
    kl_free(allocator, finder->cells.items);
    kl_free(allocator, finder);
}

static bool is_on_map(const search *s, kilim_coord cell)
{
    return kl_area_holds(s->room, (kilim_area){cell.x, cell.y, 1, 1});
}

static kilim_point middle_of(const search *s, kilim_coord cell)
{
    return kl_along(kilim_grid_cell_center(&s->lattice.grid, cell), s->shift, 1);
}

static bool is_solid(search *s, kl_path_node *node)
{
    if (s->desc.collider && !node->probed) {
        s->probe.position = middle_of(s, node->cell);
        node->solid = kl_overlaps(&s->probe, NULL);
        node->probed = true;
    }
    return node->solid;
}

/* A figure may start in a cell whose middle is taken, and is let out of it. */
static bool is_way_clear(search *s, kl_path_node *from, kilim_coord to)
{
    if (!s->desc.collider || is_solid(s, from)) return true;
    kl_contact contact;
    s->probe.position = middle_of(s, from->cell);
    return !kl_sweep(&s->probe, kl_along(middle_of(s, to), s->probe.position, -1), &contact);
}

/* For each unit of a step's length; infinite where it is barred. */
static double cost_of(search *s, kilim_coord from, kilim_coord to)
{
    if (!is_on_map(s, to)) return INFINITY;
    double cost = s->desc.cost ? s->desc.cost(s->desc.user, from, to) : 1;
    if (!(cost > 0 && isfinite(cost)) || is_solid(s, kl_frontier_node(s->frontier, to))) return INFINITY;
    return kl_clamp(cost, s->desc.least_cost, DEAREST_STEP);
}

/* Infinite where the step is barred. */
static double slope_cost(const search *s, kilim_coord from, kilim_coord to)
{
    if (!s->terrain || !is_on_map(s, to)) return 0;
    double rise = kl_terrain_middle(s->terrain, to.x, to.y) - kl_terrain_middle(s->terrain, from.x, from.y);
    return rise > 0 ? rise * s->desc.climb_cost : rise < 0 ? -rise * s->desc.descent_cost : 0;
}

static bool is_open(search *s, kilim_coord from, kilim_coord to)
{
    return isfinite(cost_of(s, from, to)) && isfinite(slope_cost(s, from, to));
}

static bool can_go_round(search *s, kilim_coord from, kilim_coord first_step, kilim_coord to)
{
    kilim_coord side = kl_step(&s->lattice.grid, from, first_step);
    return is_open(s, from, side) && is_open(s, side, to);
}

static double distance_left(const search *s, kilim_coord cell)
{
    return kl_lattice_distance(&s->lattice, cell, s->desc.to);
}

/* The dear tests come last, and only for a step that would be an improvement. */
static void try_step(search *s, uint32_t index, int direction)
{
    kl_path_node *from = &s->frontier->nodes.items[index];
    kilim_coord step = s->lattice.steps[direction], cell = kl_step(&s->lattice.grid, from->cell, step);
    kl_path_node *to = kl_frontier_node(s->frontier, cell);
    if (to->visited) return;
    bool diagonal = direction >= s->lattice.edge_count;
    double cost = from->cost + cost_of(s, from->cell, cell) * (diagonal ? KL_DIAGONAL_LENGTH : 1);
    cost += slope_cost(s, from->cell, cell);
    if (cost >= to->cost) return;
    if (diagonal && !(can_go_round(s, from->cell, (kilim_coord){step.x, 0}, cell) &&
                      can_go_round(s, from->cell, (kilim_coord){0, step.y}, cell)))
        return;
    if (!is_way_clear(s, from, cell)) return;
    to->cost = cost;
    to->parent = index;
    kl_frontier_push(s->frontier, to, distance_left(s, cell) * s->desc.least_cost);
}

/* Gives the visited node that is nearest to the goal; KL_NO_NODE without memory. */
static uint32_t explore(search *s, kilim_path *path)
{
    kl_frontier *frontier = s->frontier;
    kl_frontier_reset(frontier);
    if (!kl_frontier_reserve(frontier, 1)) return KL_NO_NODE;
    kl_path_node *start = kl_frontier_node(frontier, s->desc.from);
    start->cost = 0;
    kl_frontier_push(frontier, start, 0);

    uint32_t nearest = 0;
    double least_distance = INFINITY;
    path->outcome = KILIM_PATH_BLOCKED;
    for (uint32_t index; (index = kl_frontier_pop(frontier)) != KL_NO_NODE; path->visited++) {
        frontier->nodes.items[index].visited = true;
        double distance = distance_left(s, frontier->nodes.items[index].cell);
        if (distance < least_distance) {
            least_distance = distance;
            nearest = index;
        }
        if (distance == 0 || path->visited == s->desc.most_cells) {
            path->outcome = distance == 0 ? KILIM_PATH_FOUND : KILIM_PATH_GAVE_UP;
            break;
        }
        if (!kl_frontier_reserve(frontier, (size_t)s->lattice.step_count)) return KL_NO_NODE;
        for (int direction = 0; direction < s->lattice.step_count; direction++) try_step(s, index, direction);
    }
    return nearest;
}

static bool trace_back(kilim_pathfinder *finder, uint32_t last)
{
    const kl_path_node *nodes = finder->frontier.nodes.items;
    size_t count = 0;
    for (uint32_t i = last; i != KL_NO_NODE; i = nodes[i].parent) count++;
    if (!KL_RESERVE(finder->frontier.allocator, finder->cells, count)) return false;
    finder->path.cells = finder->cells.items;
    finder->path.cell_count = count;
    finder->path.cost = nodes[last].cost;
    for (uint32_t i = last; i != KL_NO_NODE; i = nodes[i].parent) finder->cells.items[--count] = nodes[i].cell;
    return true;
}

static bool prepare_probe(search *s, const kilim_map *map, kilim_error *error)
{
    const kilim_map *owner = s->desc.collider->map;
    if (owner != map && owner != map->world) return KL_REFUSE(error, "the collider is another map's");
    if (owner != map) s->shift = map->info.position;
    if (!kl_probe_body(&s->probe, s->desc.body ? s->desc.body : &(kilim_body){0}, s->desc.collider))
        return KL_REFUSE(error, "the body's size or position is out of range");
    s->probe.meets_platforms = false;
    return true;
}

static bool prepare(search *s, kilim_pathfinder *finder, const kilim_path_desc *desc, kilim_error *error)
{
    if (!finder || !desc) return KL_REFUSE(error, "a search needs a pathfinder and a desc");
    const kilim_map *map = finder->map;
    *s = (search){.desc = *desc,
                  .frontier = &finder->frontier,
                  .lattice = kl_lattice_of(&map->info.grid, desc->diagonals),
                  .room = kl_map_room(map)};
    if (!is_on_map(s, desc->from) || !is_on_map(s, desc->to))
        return KL_REFUSE(error, "the way from (%d, %d) to (%d, %d) has an end outside the map", desc->from.x,
                         desc->from.y, desc->to.x, desc->to.y);
    if (!(desc->least_cost >= 0 && desc->least_cost <= DEAREST_STEP))
        return KL_REFUSE(error, "the least cost must be from 0 to %g", DEAREST_STEP);
    if (!(desc->climb_cost >= 0 && desc->descent_cost >= 0))
        return KL_REFUSE(error, "the costs of climbing and descending must be 0 or more");
    if (desc->climb_cost > 0 || desc->descent_cost > 0) s->terrain = map->terrain;
    if (desc->least_cost == 0) s->desc.least_cost = 1;
    if (!desc->most_cells) s->desc.most_cells = map->info.infinite ? MOST_CELLS_IF_INFINITE : SIZE_MAX;
    return !desc->collider || prepare_probe(s, map, error);
}

const kilim_path *kilim_pathfinder_find(kilim_pathfinder *finder, const kilim_path_desc *desc, kilim_error *error)
{
    search s;
    if (!prepare(&s, finder, desc, error)) return NULL;
    finder->path = (kilim_path){0};
    uint32_t last = explore(&s, &finder->path);
    if (last != KL_NO_NODE && trace_back(finder, last)) return &finder->path;
    kl_fail_memory(error);
    return NULL;
}
