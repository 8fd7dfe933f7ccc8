/* Making a pathfinder, and setting its cells. */
#include "play/path/finder.h"

#include "map/build.h"

enum {
    LONGEST_BLOCKED_SIDE = 16384
};

kilim_pathfinder *kilim_pathfinder_create(const kilim_map *map, kilim_error *error)
{
    if (!map) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "a pathfinder needs a map");
        return NULL;
    }
    const kilim_allocator *allocator = &map->store->allocator;
    kilim_pathfinder *finder = kl_allocate_zeroed(allocator, 1, sizeof *finder);
    if (!finder) {
        kl_fail_memory(error);
        return NULL;
    }
    finder->allocator = finder->queue.allocator = allocator;
    finder->targets.flood.graph = &finder->graph;
    finder->retained = kl_map_retain(map);
    kl_graph_init(&finder->graph, map);
    kl_nodes_init(&finder->nodes, allocator);
    return finder;
}

void kilim_pathfinder_destroy(kilim_pathfinder *finder)
{
    if (!finder) return;
    kl_targets_clear(&finder->targets);
    kl_graph_clear(&finder->graph);
    kl_sectors_clear(&finder->nodes.sectors);
    kl_queue_clear(&finder->queue);
    kl_free(finder->allocator, finder->cells.items);
    kl_free(finder->allocator, finder->points.items);
    kl_free(finder->allocator, finder->reach_cells.items);
    kl_free(finder->allocator, finder->reach_costs.items);
    kilim_map *map = finder->retained;
    kl_free(finder->allocator, finder);
    kl_map_release(map);
}

static bool is_between(int value, int low, int high)
{
    return value >= low && value <= high;
}

static bool check_grid(const kilim_grid *grid, kilim_error *error)
{
    if (!is_between((int)grid->orientation, KILIM_ORTHOGONAL, KILIM_OBLIQUE))
        return KL_REFUSE(error, "%d is no orientation", (int)grid->orientation);
    int smallest = grid->orientation == KILIM_ORTHOGONAL || grid->orientation == KILIM_OBLIQUE ? 1 : 2;
    if (!is_between(grid->tile_width, smallest, KL_MAX_TILE_SIDE) ||
        !is_between(grid->tile_height, smallest, KL_MAX_TILE_SIDE))
        return KL_REFUSE(error, "the grid's cells are %dx%d pixels; each side must be from %d to %d", grid->tile_width,
                         grid->tile_height, smallest, KL_MAX_TILE_SIDE);
    if (!is_between(grid->width, 0, KL_MAX_CELL_COORD) || !is_between(grid->height, 0, KL_MAX_CELL_COORD) ||
        !is_between(grid->hex_side, 0, KL_MAX_TILE_SIDE) ||
        !is_between(grid->skew_x, -KL_MAX_TILE_SIDE, KL_MAX_TILE_SIDE) ||
        !is_between(grid->skew_y, -KL_MAX_TILE_SIDE, KL_MAX_TILE_SIDE))
        return KL_REFUSE(error, "the grid's size, hexagon side or skew is out of range");
    if (grid->orientation == KILIM_OBLIQUE && grid->skew_x * grid->skew_y == grid->tile_width * grid->tile_height)
        return KL_REFUSE(error, "the grid's skew flattens its cells to a line");
    return true;
}

bool kilim_pathfinder_set_grid(kilim_pathfinder *finder, const kilim_grid *grid, kilim_error *error)
{
    if (!finder) return KL_REFUSE(error, "there is no pathfinder");
    if (grid && !check_grid(grid, error)) return false;
    kl_nav_grid *nav = &finder->graph.nav;
    kl_nav_grid_clear(nav);
    nav->is_chosen = grid != NULL;
    if (grid) nav->grid = *grid;
    return true;
}

kilim_grid kilim_pathfinder_get_grid(const kilim_pathfinder *finder)
{
    return finder ? kl_nav_grid_current(&finder->graph.nav) : (kilim_grid){0};
}

bool kilim_pathfinder_set_blocked(kilim_pathfinder *finder, kilim_area cells, bool blocked, kilim_error *error)
{
    if (!finder) return KL_REFUSE(error, "there is no pathfinder");
    const kilim_area range = {-KL_MAX_CELL_COORD, -KL_MAX_CELL_COORD, 2 * KL_MAX_CELL_COORD, 2 * KL_MAX_CELL_COORD};
    if (!is_between(cells.width, 0, LONGEST_BLOCKED_SIDE) || !is_between(cells.height, 0, LONGEST_BLOCKED_SIDE) ||
        !kl_area_holds(range, cells))
        return KL_REFUSE(error, "cannot set %dx%d cells at (%d, %d): each side must be from 0 to %d, within 2^28 of 0",
                         cells.width, cells.height, cells.x, cells.y, LONGEST_BLOCKED_SIDE);
    kl_nav_grid_refresh(&finder->graph.nav);
    return kl_nav_grid_set_blocked(&finder->graph.nav, cells, blocked) || kl_fail_memory(error);
}

bool kilim_pathfinder_is_blocked(const kilim_pathfinder *finder, kilim_coord cell)
{
    return finder && kl_cell_is_in_range(cell) && kl_nav_grid_is_blocked(&finder->graph.nav, cell);
}
