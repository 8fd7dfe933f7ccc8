/* The cells of an isometric map that may show on land. Each chunk is tested with its own heights and its own art,
 * so a far mountain or tower is found without a margin that every row would pay for. */
#include "scene/land.h"

typedef struct kl_land_run {
    kl_run cells; /* on the turned grid */
    const kilim_cell *chunk;
    double left, right; /* how far the art of a cell reaches from its anchor */
} land_run;

kl_land_pass kl_land_pass_of(kl_scene *scene, const kl_pass *pass)
{
    const kilim_map *map = pass->layer->map;
    kl_fixed_point shift = kl_pass_shift(pass, &scene->params);
    int quarters = scene->params.plan->quarters;
    return (kl_land_pass){scene,    pass,
                          map,      kl_grid_turned(&map->info.grid, quarters),
                          shift,    kl_list_region_from(&scene->list, shift, 0),
                          quarters, kl_level_height(map)};
}

/* Holds the flat anchors of the cells whose art may reach into the region. */
static kl_box anchors_that_reach(const kl_land_pass *land, kl_box reach, kl_levels levels)
{
    kl_box region = land->region;
    return (kl_box){region.left - reach.right, region.top - reach.bottom + levels.lowest * land->level_height,
                    region.right - reach.left, region.bottom - reach.top + levels.highest * land->level_height};
}

static bool narrow(const kl_land_pass *land, kl_walk *walk, kl_box reach, kl_levels levels)
{
    walk->anchors = kl_box_intersection(walk->anchors, anchors_that_reach(land, reach, levels));
    return walk->anchors.left <= walk->anchors.right && walk->anchors.top <= walk->anchors.bottom;
}

static bool meets(const kl_axis *axis, kl_fixed shift, double start, double end)
{
    return kl_axis_meets(axis, shift + kl_to_fixed(start), shift + kl_to_fixed(end));
}

static bool add_chunk(const kl_land_pass *land, const kl_land_walk *how, kilim_coord chunk)
{
    kl_scene *scene = land->scene;
    kilim_area cells =
        kl_area_intersection(kl_area_scaled((kilim_area){chunk.x, chunk.y, 1, 1}, KL_CHUNK_SIDE), how->cells);
    if (kl_area_is_empty(cells)) return true;
    kl_levels levels = kl_map_region_levels(land->map, cells.x, cells.y);
    kl_walk walk = {.cells = kl_area_turned(&land->map->info.grid, cells, land->quarters)};
    walk.anchors = kl_box_grown(kl_grid_anchors(&land->seen, walk.cells), 1, 1);
    kl_box reach = how->reach;
    if (!narrow(land, &walk, reach, levels)) return true;

    const kilim_cell *tiles = how->only_tiles ? kl_cells_find_chunk(&land->pass->layer->cells, chunk.x, chunk.y) : NULL;
    if (how->only_tiles && !tiles) return true;
    if (!how->measure(land, chunk, tiles, &reach)) return false;
    if (reach.left > reach.right || !narrow(land, &walk, reach, levels)) return true;

    kl_lines lines = kl_isometric.lines(&land->seen, &walk);
    reach.top -= levels.highest * land->level_height;
    reach.bottom -= levels.lowest * land->level_height;
    for (int64_t line = lines.first; line <= lines.last; line++) {
        double y = (double)(line + 2) * land->seen.tile_height / 2; /* of its anchors */
        if (how->skips_unseen && !meets(&scene->list.lens.y, land->shift.y, y + reach.top, y + reach.bottom)) continue;
        land_run run = {kl_isometric.run(&land->seen, &walk, line), tiles, reach.left, reach.right};
        kl_sort_key key = {line, (uint64_t)((int64_t)run.cells.first.x + INT32_MAX), (uint32_t)scene->land_runs.count};
        if (run.cells.count && !(KL_APPEND(scene->allocator, scene->land_runs, run) &&
                                 KL_APPEND(scene->allocator, scene->list.walk_order, key)))
            return false;
    }
    return true;
}

/* The range of x + y, as top and bottom, and of x - y, as left and right, of the chunks that may show. */
static kl_box chunk_diagonals(const kl_land_pass *land, const kl_land_walk *how)
{
    const kilim_grid *grid = &land->map->info.grid;
    kl_box middles = kl_box_moved(anchors_that_reach(land, how->reach, kl_map_levels(land->map)),
                                  grid->tile_width / 2.0, -grid->tile_height / 2.0);
    kilim_transform back = kl_turn_transform(&land->seen, kl_turn_back(land->quarters));
    kilim_point first = kl_isometric.center(grid, (kilim_coord){0});
    middles = kl_box_moved(kl_transform_box(&back, middles), -first.x, -first.y);
    double across = grid->tile_width / 2.0 * KL_CHUNK_SIDE, down = grid->tile_height / 2.0 * KL_CHUNK_SIDE;
    return (kl_box){middles.left / across - 1, middles.top / down - 2, middles.right / across + 1,
                    middles.bottom / down + 0.01};
}

static bool add_chunks(const kl_land_pass *land, const kl_land_walk *how)
{
    kl_box range = chunk_diagonals(land, how);
    const kl_cells *cells = &land->pass->layer->cells;
    if (how->only_tiles && (range.right - range.left) * (range.bottom - range.top) > 4.0 * cells->capacity) {
        for (const kl_chunk *chunk = cells->slots; chunk < cells->slots + cells->capacity; chunk++)
            if (chunk->cells && !add_chunk(land, how, (kilim_coord){chunk->x, chunk->y})) return false;
        return true;
    }
    kilim_coord first = {how->cells.x >> KL_CHUNK_SHIFT, how->cells.y >> KL_CHUNK_SHIFT};
    kilim_coord last = {(how->cells.x + how->cells.width - 1) >> KL_CHUNK_SHIFT,
                        (how->cells.y + how->cells.height - 1) >> KL_CHUNK_SHIFT};
    kl_lines rows =
        kl_lines_within((range.top - range.right) / 2, (range.bottom - range.left) / 2, first.y, last.y - first.y + 1);
    for (int y = (int)rows.first; y <= rows.last; y++) {
        kl_lines columns = kl_lines_within(fmax(range.top - y, range.left + y), fmin(range.bottom - y, range.right + y),
                                           first.x, last.x - first.x + 1);
        for (int x = (int)columns.first; x <= columns.last; x++)
            if (!add_chunk(land, how, (kilim_coord){x, y})) return false;
    }
    return true;
}

bool kl_walk_land(const kl_land_pass *land, const kl_land_walk *walk)
{
    kl_scene *scene = land->scene;
    if (!scene->land && !(scene->land = kl_allocate_zeroed(scene->allocator, 1, sizeof *scene->land))) return false;
    scene->land_runs.count = scene->list.walk_order.count = 0;
    if (kl_area_is_empty(walk->cells)) return true;
    if (!add_chunks(land, walk) || !kl_sort(&scene->list.walk_order, scene->allocator)) return false;
    for (size_t i = 0; i < scene->list.walk_order.count; i++) {
        const land_run *run = &scene->land_runs.items[scene->list.walk_order.items[i].index];
        double first = kl_isometric.anchor(&land->seen, run->cells.first).x;
        for (int n = 0; n < run->cells.count; n++) {
            double x = first + (double)n * land->seen.tile_width;
            if (walk->skips_unseen && !meets(&scene->list.lens.x, land->shift.x, x + run->left, x + run->right))
                continue;
            kilim_coord seen = {run->cells.first.x + n, run->cells.first.y - n};
            kilim_coord cell = kl_cell_turned(&land->seen, seen, kl_turn_back(land->quarters));
            kilim_cell tile = run->chunk ? run->chunk[kl_index_in_chunk(cell.x, cell.y)] : 0;
            if ((tile || !run->chunk) && !walk->visit(land, cell, tile)) return false;
        }
    }
    return true;
}
