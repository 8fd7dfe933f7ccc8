/* The searches that have no one goal to aim at: the cells within a budget, and flow fields. */
#include "play/path/finder.h"

#include "map/build.h"
#include "play/sweep.h"

static bool begin(kilim_pathfinder *finder, const kilim_path_desc *desc, double budget, kilim_error *error)
{
    if (!finder || !desc) return KL_REFUSE(error, "a search needs a pathfinder and a desc");
    if (!(budget >= 0)) return KL_REFUSE(error, "the budget must be 0 or more");
    return kl_graph_begin(&finder->graph, desc, error);
}

static bool find_reach(kilim_pathfinder *finder, const kilim_path_desc *desc, double budget, kilim_error *error)
{
    kilim_coord cell;
    if (!begin(finder, desc, budget, error) ||
        !kl_graph_take_cell(&finder->graph, desc->from, finder->graph.desc.size, &cell, error))
        return false;
    kl_search search = {&finder->graph, &finder->nodes, &finder->queue, .aim_count = 0};
    kl_search_reset(&search);
    kl_search_seed(&search, cell);
    finder->reach = (kilim_reach){.outcome = KILIM_PATH_FOUND};
    finder->reach_cells.count = finder->reach_costs.count = 0;

    for (kl_node node; kl_search_next(&search, &cell, &node) && kl_node_cost(node) <= budget;) {
        if (finder->reach_cells.count == finder->graph.desc.most_cells) {
            finder->reach.outcome = KILIM_PATH_GAVE_UP;
            break;
        }
        if (!KL_APPEND(finder->allocator, finder->reach_cells, kl_from_axes(&finder->graph.nav.grid, cell)) ||
            !KL_APPEND(finder->allocator, finder->reach_costs, kl_node_cost(node)))
            return kl_fail_memory(error);
        kl_search_step_forward(&search, cell, node);
    }
    if (kl_search_has_failed(&search)) return kl_fail_memory(error);
    finder->reach.cells = finder->reach_cells.items;
    finder->reach.costs = finder->reach_costs.items;
    finder->reach.cell_count = finder->reach_cells.count;
    return true;
}

const kilim_reach *kilim_pathfinder_find_reach(kilim_pathfinder *finder, const kilim_path_desc *desc, double budget,
                                               kilim_error *error)
{
    return find_reach(finder, desc, budget, error) ? &finder->reach : NULL;
}

enum {
    FARTHEST_STAND_IN = 8 /* for a goal that cannot be entered, in steps */
};

/* It is the nodes of a search that went backward from the goals. The closed ones are in the field. */
struct kilim_flow_field {
    kilim_pathfinder *finder;
    kilim_map *retained; /* for its allocator, as the finder may go first */
    kl_nodes nodes;
    kilim_grid grid;
    kl_wrap wrap;
    kilim_point offset; /* from a cell's middle to the unit's */
};

kilim_flow_field *kilim_flow_field_create(kilim_pathfinder *finder, kilim_error *error)
{
    if (!finder) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "a flow field needs a pathfinder");
        return NULL;
    }
    kilim_flow_field *field = kl_allocate_zeroed(finder->allocator, 1, sizeof *field);
    if (!field) {
        kl_fail_memory(error);
        return NULL;
    }
    field->finder = finder;
    field->retained = kl_map_retain(finder->retained);
    kl_nodes_init(&field->nodes, finder->allocator);
    return field;
}

void kilim_flow_field_destroy(kilim_flow_field *field)
{
    if (!field) return;
    kl_sectors_clear(&field->nodes.sectors);
    kilim_map *map = field->retained;
    kl_free(field->nodes.sectors.allocator, field);
    kl_map_release(map);
}

/* A hero who leans on a wall may be in a cell where the crowd does not fit, and a base to attack is solid. */
static void seed_goal(const kl_search *search, kilim_coord goal)
{
    kl_graph *graph = search->graph;
    kl_search_seed(search, goal);
    if (kl_graph_has_way_in(graph, goal)) return;
    double nearest = FARTHEST_STAND_IN;
    for (int pass = 0; pass < 2; pass++) { /* the first finds the distance, and the second all cells at it */
        for (int y = -FARTHEST_STAND_IN; y <= FARTHEST_STAND_IN; y++) {
            for (int x = -FARTHEST_STAND_IN; x <= FARTHEST_STAND_IN; x++) {
                kilim_coord cell = {goal.x + x, goal.y + y};
                double distance = kl_graph_distance(graph, cell, goal);
                if (distance > nearest || !kl_graph_has_way_in(graph, cell)) continue;
                nearest = distance;
                if (pass) kl_search_seed(search, cell);
            }
        }
    }
}

static bool fill(kilim_flow_field *field, const kilim_coord *goals, size_t goal_count, double budget)
{
    kl_graph *graph = &field->finder->graph;
    kl_search search = {graph, &field->nodes, &field->finder->queue, .aim_count = 0};
    field->grid = graph->nav.grid;
    field->wrap = graph->nav.wrap;
    field->offset = graph->offset;
    kl_search_reset(&search);
    for (size_t i = 0; i < goal_count; i++) seed_goal(&search, kl_to_axes(&field->grid, goals[i]));

    kilim_coord cell;
    kl_node node;
    for (size_t count = 0; count < graph->desc.most_cells && kl_search_next(&search, &cell, &node); count++) {
        if (kl_node_cost(node) > budget) {
            kl_node_reopen(node);
            break;
        }
        kl_search_step_backward(&search, cell, node);
    }
    return !kl_search_has_failed(&search);
}

bool kilim_flow_field_update(kilim_flow_field *field, const kilim_path_desc *desc, const kilim_coord *goals,
                             size_t goal_count, double budget, kilim_error *error)
{
    if (!field || (goal_count && !goals)) return KL_REFUSE(error, "an update needs a flow field and its goals");
    kl_graph *graph = &field->finder->graph;
    graph->failed = false;
    bool updated = begin(field->finder, desc, budget, error);
    kilim_coord unused;
    for (size_t i = 0; updated && i < goal_count; i++) updated = kl_graph_take_cell(graph, goals[i], 1, &unused, error);
    if (!updated && !graph->failed) return false;
    if (updated && fill(field, goals, goal_count, budget)) return true;
    kl_nodes_reset(&field->nodes);
    return kl_fail_memory(error);
}

bool kilim_flow_field_get(const kilim_flow_field *field, kilim_coord cell, kilim_flow *flow)
{
    if (!field || !kl_cell_is_in_range(cell)) return false;
    cell = kl_to_axes(&field->grid, cell);
    kl_node node = kl_nodes_find(&field->nodes, kl_fold(&field->wrap, &field->grid, cell));
    if (!node.sector || !kl_node_is_closed(node)) return false;
    kilim_coord next = kl_from_axes(&field->grid, kl_coord_difference(cell, kl_node_arrival(node)));
    if (flow)
        *flow =
            (kilim_flow){kl_wrap_cell(&field->wrap, next),
                         kl_along(kilim_grid_cell_center(&field->grid, next), field->offset, 1), kl_node_cost(node)};
    return true;
}
