#include "scene/projection.h"

#include "scene/derived.h"

static kl_facet facet_beyond(const kilim_map *map, kilim_coord cell)
{
    int water = map->terrain->desc.water_level, heights[4];
    for (int i = 0; i < 4; i++)
        heights[i] = kl_max(kilim_map_get_corner_height(map, cell.x + (i == 1 || i == 2), cell.y + (i >= 2)), water);
    return kl_facet_of(heights[0], heights[1], heights[2], heights[3]);
}

kl_plot kl_plot_of(const kilim_map *map, kilim_coord cell, int quarters)
{
    const kl_terrain *terrain = map->terrain;
    kl_plot plot = {.cell = cell, .seen = kl_cell_turned(&map->info.grid, cell, quarters)};
    if (!terrain) return plot;
    bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < terrain->width && cell.y < terrain->height;
    plot.below =
        inside ? kl_terrain_facet(terrain, cell.x, cell.y, terrain->desc.water_level) : facet_beyond(map, cell);
    plot.below.slope = kl_slope_turned(plot.below.slope, quarters);
    int top = inside ? kl_terrain_foundation(terrain, cell.x, cell.y, plot.below) : 0;
    plot.has_walls = top > plot.below.height;
    plot.surface = plot.has_walls ? (kl_facet){top, KILIM_SLOPE_FLAT} : plot.below;
    return plot;
}

kilim_point kl_project(const kilim_map *map, int quarters, kilim_point point, double lift)
{
    if (quarters) {
        kilim_transform turn = kl_turn_transform(&map->info.grid, quarters);
        point = kl_transform_point(&turn, point);
    }
    return (kilim_point){point.x, point.y - lift};
}

/* A line of sight. It passes over one cell of each row. Going from front to back, it hits the first cell whose land is
 * high enough. */
typedef struct sight {
    kl_plot plot;
    kilim_point corner; /* of the box around the flat diamond of the plot, at its surface's height, top-left */
    int64_t row;
} sight;

static sight start_sight(const kilim_map *map, kilim_point seen)
{
    double lowest_on_screen = seen.y + kl_map_levels(map).highest * kl_level_height(map);
    return (sight){.row = kl_floor_cell(2 * lowest_on_screen / map->info.grid.tile_height) + 1};
}

static void step_back(sight *s, const kilim_map *map, int quarters, kilim_point seen)
{
    kilim_grid grid = kl_grid_turned(&map->info.grid, quarters);
    int row = (int)--s->row;
    double start = kl_isometric.anchor(&grid, (kilim_coord){0, row}).x;
    int x = kl_floor_cell((seen.x - start) / grid.tile_width);
    kilim_coord cell = {x, kl_floor_cell((double)row - x)};
    s->plot = kl_plot_of(map, kl_cell_turned(&grid, cell, kl_turn_back(quarters)), quarters);
    s->corner = kl_isometric.anchor(&grid, cell);
    s->corner.y -= grid.tile_height + s->plot.surface.height * kl_level_height(map);
}

/* The rows that a line of sight can pass over. */
static int longest_sight(const kilim_map *map)
{
    return 2 * kl_map_levels(map).highest * kl_level_height(map) / map->info.grid.tile_height + 4;
}

/* Whether the line of sight is below the plot's top edge, and above the end of its art. */
static void test_pixel(const sight *s, const kilim_map *map, kilim_point seen, bool *reaches, bool *covers)
{
    const kilim_grid *grid = &map->info.grid;
    kl_cell_shape shape = {grid->tile_width, grid->tile_height, kl_level_height(map), .slope = s->plot.surface.slope};
    int x = kl_floor_cell(seen.x - s->corner.x),
        walls = (s->plot.surface.height - s->plot.below.height) * shape.level_height;
    kl_column top = kl_cell_shape_column(&shape, x);
    shape.slope = s->plot.below.slope;
    kl_column foot = kl_cell_shape_column(&shape, x);
    *reaches = seen.y - s->corner.y >= top.first - top.top_lift;
    *covers = *reaches && seen.y - s->corner.y < foot.end - foot.bottom_lift + walls + kl_wall_overlap(&shape);
}

kilim_coord kl_cell_seen_at(const kilim_map *map, int quarters, kilim_point seen)
{
    sight s = start_sight(map, seen);
    bool reaches = false, covers;
    for (int left = longest_sight(map); left > 0 && !reaches; left--) {
        step_back(&s, map, quarters, seen);
        test_pixel(&s, map, seen, &reaches, &covers);
    }
    /* Foundations are drawn after the land, so where the feet of walls overlap it, they are in front. */
    kl_plot found = s.plot;
    for (int left = 3; left > 0 && !found.has_walls; left--) {
        step_back(&s, map, quarters, seen);
        test_pixel(&s, map, seen, &reaches, &covers);
        if (covers && s.plot.has_walls) found = s.plot;
    }
    return found.cell;
}

/* How far below the corner the surface shows, `down` the cell and `across` from its middle, both in cells. */
static double row_of(const sight *s, const kilim_map *map, double across, double down)
{
    return down * map->info.grid.tile_height -
           kl_slope_height(s->plot.surface.slope, down + across, down - across) * kl_level_height(map);
}

/* The y of the flat, turned map. */
static double flat_y(const kilim_map *map, int quarters, kilim_point seen)
{
    const kilim_grid *grid = &map->info.grid;
    sight s = start_sight(map, seen);
    for (int left = longest_sight(map); left > 0; left--) {
        step_back(&s, map, quarters, seen);
        double across = (seen.x - s.corner.x) / grid->tile_width - 0.5, row = seen.y - s.corner.y;
        double from = fabs(across), to = 0.5;
        if (row < row_of(&s, map, across, from)) continue;
        if (row >= row_of(&s, map, across, 0.5)) { /* past the fold */
            to = 1 - from;
            from = 0.5;
        }
        double start = row_of(&s, map, across, from), end = row_of(&s, map, across, to);
        double down = from + (to - from) * kl_clamp((row - start) / (end - start), 0, 1 - 1e-9);
        return s.corner.y + s.plot.surface.height * kl_level_height(map) + down * grid->tile_height;
    }
    return seen.y;
}

kilim_point kl_unproject(const kilim_map *map, int quarters, kilim_point seen)
{
    if (map->terrain && isfinite(seen.x + seen.y)) seen.y = flat_y(map, quarters, seen);
    if (!quarters) return seen;
    kilim_grid grid = kl_grid_turned(&map->info.grid, quarters);
    kilim_transform back = kl_turn_transform(&grid, kl_turn_back(quarters));
    return kl_transform_point(&back, seen);
}

kl_box kl_anchors_seen(const kilim_map *map, int quarters, kilim_area cells, kl_levels levels)
{
    kilim_grid grid = kl_grid_turned(&map->info.grid, quarters);
    kl_box anchors = kl_grid_anchors(&grid, kl_area_turned(&map->info.grid, cells, quarters));
    anchors.top -= levels.highest * kl_level_height(map);
    anchors.bottom -= levels.lowest * kl_level_height(map);
    return anchors;
}
