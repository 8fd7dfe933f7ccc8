#include "play/cells/nav_grid.h"

#include "grid/axes.h"
#include "grid/grid.h"
#include "map/build.h"

#include <string.h>

typedef struct blocked_sector {
    kl_sector sector;
    uint64_t rows[KL_SECTOR_SIDE];
} blocked_sector;

static const kl_nav_sector OPEN_SECTOR = {.is_open = true};

void kl_nav_grid_init(kl_nav_grid *nav, const kilim_map *map)
{
    const kilim_allocator *allocator = &map->store->allocator;
    *nav = (kl_nav_grid){.map = map,
                         .blocked = {.allocator = allocator, .sector_size = sizeof(blocked_sector)},
                         .cache = {.allocator = allocator, .sector_size = sizeof(kl_nav_sector)}};
}

void kl_nav_grid_clear(kl_nav_grid *nav)
{
    kl_sectors_clear(&nav->blocked);
    kl_sectors_clear(&nav->cache);
    nav->is_chosen = false;
}

/* A world's members, or else the map itself. */
static size_t map_count(const kl_nav_grid *nav)
{
    return nav->map->info.world ? kilim_map_member_count(nav->map) : 1;
}

static const kilim_map *map_at(const kl_nav_grid *nav, size_t index)
{
    return nav->map->info.world ? kilim_map_member_at(nav->map, index) : nav->map;
}

static kilim_point position_of(const kl_nav_grid *nav, const kilim_map *map)
{
    return map == nav->map ? (kilim_point){0} : map->info.position;
}

static bool has_map_grid(const kl_nav_grid *nav)
{
    return !nav->is_chosen && !nav->map->info.world;
}

kilim_grid kl_nav_grid_current(const kl_nav_grid *nav)
{
    return nav->is_chosen ? nav->grid : *kl_map_common_grid(nav->map);
}

/* How many cells of a grid make one lap, along a row or else a column. 0 where no whole number does. */
static int cells_in_lap(const kilim_grid *grid, kilim_point lap, bool is_row)
{
    int count = 0;
    for (int i = 0; i < 2; i++) { /* the second cell tells whether zigzags are in step */
        kilim_point start = kilim_grid_cell_center(grid, (kilim_coord){i, i}), end = {start.x + lap.x, start.y + lap.y};
        kilim_coord cell = kilim_grid_cell_at(grid, end);
        kilim_point middle = kilim_grid_cell_center(grid, cell);
        if (middle.x != end.x || middle.y != end.y || (is_row ? cell.y : cell.x) != i) return 0;
        count = (is_row ? cell.x : cell.y) - i;
    }
    return count > 0 && count <= KL_MAX_CELL_COORD ? count : 0;
}

static kl_wrap wrap_of(const kl_nav_grid *nav, const kilim_grid *grid)
{
    kl_wrap wrap = nav->map->wrap;
    if (wrap.cells.x) wrap.cells.x = cells_in_lap(grid, (kilim_point){wrap.laps.xx, wrap.laps.yx}, true);
    if (wrap.cells.y) wrap.cells.y = cells_in_lap(grid, (kilim_point){wrap.laps.xy, wrap.laps.yy}, false);
    return wrap;
}

void kl_nav_grid_refresh(kl_nav_grid *nav)
{
    nav->grid = kl_nav_grid_current(nav);
    nav->wrap = wrap_of(nav, &nav->grid);
    nav->misses_seam = !nav->wrap.cells.x != !nav->map->wrap.cells.x || !nav->wrap.cells.y != !nav->map->wrap.cells.y;
    if (nav->revision == nav->map->revision + 1) return;
    nav->revision = nav->map->revision + 1;
    kl_sectors_reset(&nav->cache);
    nav->is_infinite = nav->has_land = false;
    for (size_t i = 0; i < map_count(nav); i++) {
        nav->is_infinite |= map_at(nav, i)->info.infinite;
        nav->has_land |= map_at(nav, i)->terrain != NULL;
    }
}

static bool map_holds(const kl_nav_grid *nav, const kilim_map *map, kilim_coord cell, kilim_coord *map_cell)
{
    if (!kl_cell_is_in_range(cell)) return false;
    cell = kl_wrap_cell(&nav->wrap, cell);
    if (!has_map_grid(nav)) {
        kilim_point middle = kilim_grid_cell_center(&nav->grid, cell), position = position_of(nav, map);
        cell = kilim_grid_cell_at(&map->info.grid, (kilim_point){middle.x - position.x, middle.y - position.y});
    }
    *map_cell = cell = kl_wrap_cell(&map->wrap, cell);
    return kl_area_holds(kl_map_room(map), (kilim_area){cell.x, cell.y, 1, 1});
}

const kilim_map *kl_nav_grid_locate(const kl_nav_grid *nav, kilim_coord cell, kilim_coord *map_cell)
{
    for (size_t i = map_count(nav); i-- > 0;)
        if (map_holds(nav, map_at(nav, i), cell, map_cell)) return map_at(nav, i);
    return NULL;
}

/* Which cells lie within the map. */

static kilim_coord corner_of(kilim_coord first, int corner)
{
    return (kilim_coord){first.x + (corner & 1 ? KL_SECTOR_MASK : 0), first.y + (corner & 2 ? KL_SECTOR_MASK : 0)};
}

/* A cell's numbers change in one direction along each axis, so the corners decide. */
static bool is_wholly_inside(const kl_nav_grid *nav, kilim_coord first)
{
    kilim_coord unused;
    for (int corner = 0; corner < 4; corner++)
        if (!has_map_grid(nav) ||
            !map_holds(nav, nav->map, kl_from_axes(&nav->grid, corner_of(first, corner)), &unused))
            return false;
    return true;
}

/* The first column or row whose middle is at or past `pixel`. */
static int first_line_from(double pixel, int cell_size)
{
    return (int)ceil(kl_clamp(pixel / cell_size - 0.5, -KL_MAX_CELL_COORD, KL_MAX_CELL_COORD));
}

static kl_box box_of_middles(const kilim_grid *grid, kilim_coord first)
{
    kl_box box = KL_NO_BOX;
    for (int corner = 0; corner < 4; corner++)
        box = kl_box_around(box, kilim_grid_cell_center(grid, kl_from_axes(grid, corner_of(first, corner))));
    return box;
}

static void mark_cells_of_map(const kl_nav_grid *nav, const kilim_map *map, kilim_coord first, uint64_t *rows)
{
    const kilim_grid *grid = &nav->grid, *own = &map->info.grid;
    kilim_area room = kl_map_room(map);
    kilim_point position = position_of(nav, map);
    kl_box box = kl_box_moved(kl_orientation_of(own)->box(own, room), position.x, position.y);
    if (has_map_grid(nav) && !kl_zigzags(grid)) {
        kl_rows_fill(rows, (kilim_area){room.x - first.x, room.y - first.y, room.width, room.height});
    } else if (grid->orientation == KILIM_ORTHOGONAL && own->orientation == KILIM_ORTHOGONAL) {
        int left = first_line_from(box.left, grid->tile_width), top = first_line_from(box.top, grid->tile_height);
        kl_rows_fill(rows,
                     (kilim_area){left - first.x, top - first.y, first_line_from(box.right, grid->tile_width) - left,
                                  first_line_from(box.bottom, grid->tile_height) - top});
    } else if (kl_boxes_overlap(kl_box_grown(box, own->tile_width, own->tile_height), box_of_middles(grid, first))) {
        kilim_coord unused;
        for (int y = 0; y < KL_SECTOR_SIDE; y++)
            for (int x = 0; x < KL_SECTOR_SIDE; x++)
                if (map_holds(nav, map, kl_from_axes(grid, (kilim_coord){first.x + x, first.y + y}), &unused))
                    rows[y] |= kl_bit(x);
    }
}

static bool is_blocked(const kl_nav_grid *nav, kilim_coord cell)
{
    const blocked_sector *sector = kl_sectors_find(&nav->blocked, cell.x >> KL_SECTOR_SHIFT, cell.y >> KL_SECTOR_SHIFT);
    return sector && kl_rows_have(sector->rows, cell);
}

/* A seam may run anywhere through it, so this goes cell by cell. */
static const kl_nav_sector *make_wrapped_sector(kl_nav_grid *nav, int x, int y)
{
    kl_nav_sector *sector = kl_sectors_add(&nav->cache, x, y);
    for (int row = 0; sector && row < KL_SECTOR_SIDE; row++) {
        uint64_t outside = 0, blocked = 0;
        for (int column = 0; column < KL_SECTOR_SIDE; column++) {
            kilim_coord cell = {x * KL_SECTOR_SIDE + column, y * KL_SECTOR_SIDE + row}, unused;
            if (!map_holds(nav, nav->map, kl_from_axes(&nav->grid, cell), &unused)) outside |= kl_bit(column);
            if (nav->blocked.count && is_blocked(nav, kl_fold(&nav->wrap, &nav->grid, cell))) blocked |= kl_bit(column);
        }
        sector->outside[row] = outside;
        sector->walls.lines[KL_ROWS][row] = outside | blocked;
    }
    if (sector) sector->is_open = !kl_bitmap_finish(&sector->walls);
    return sector;
}

const kl_nav_sector *kl_nav_grid_sector(kl_nav_grid *nav, int x, int y)
{
    kl_nav_sector *sector = kl_sectors_find(&nav->cache, x, y);
    if (sector) return sector;
    if (kl_wraps(&nav->wrap)) return make_wrapped_sector(nav, x, y);
    const blocked_sector *blocked = kl_sectors_find(&nav->blocked, x, y);
    kilim_coord first = {x * KL_SECTOR_SIDE, y * KL_SECTOR_SIDE};
    bool is_inside = is_wholly_inside(nav, first);
    if (is_inside && !blocked) return &OPEN_SECTOR;
    sector = kl_sectors_add(&nav->cache, x, y);
    if (!sector) return NULL;

    uint64_t inside[KL_SECTOR_SIDE] = {0};
    for (size_t i = 0; !is_inside && i < map_count(nav); i++) mark_cells_of_map(nav, map_at(nav, i), first, inside);
    for (int row = 0; row < KL_SECTOR_SIDE; row++) {
        sector->outside[row] = is_inside ? 0 : ~inside[row];
        sector->walls.lines[KL_ROWS][row] = sector->outside[row] | (blocked ? blocked->rows[row] : 0);
    }
    sector->is_open = !kl_bitmap_finish(&sector->walls);
    return sector;
}

/* The game's walls. */

typedef enum wall_edit {
    MAKE_ROOM,
    BLOCK,
    UNBLOCK,
    GIVE_ROOM_BACK
} wall_edit;

static bool is_unused(const blocked_sector *sector)
{
    return memcmp(sector->rows, kl_empty_bitmap.lines[KL_ROWS], sizeof sector->rows) == 0;
}

/* `bits` are in the row of `cell`, and in its sector. */
static bool edit_run(kl_nav_grid *nav, kilim_coord cell, uint64_t bits, wall_edit edit)
{
    int x = cell.x >> KL_SECTOR_SHIFT, y = cell.y >> KL_SECTOR_SHIFT;
    blocked_sector *sector = kl_sectors_find(&nav->blocked, x, y);
    if (!sector && edit == MAKE_ROOM) {
        sector = kl_sectors_add(&nav->blocked, x, y);
        if (sector) memset(sector->rows, 0, sizeof sector->rows);
        return sector != NULL;
    }
    if (!sector || edit == MAKE_ROOM) return true;

    uint64_t *row = &sector->rows[cell.y & KL_SECTOR_MASK];
    if (edit == BLOCK) *row |= bits;
    if (edit == UNBLOCK) *row &= ~bits;
    if (!*row && is_unused(sector)) kl_sectors_remove(&nav->blocked, &sector->sector);
    kl_sector *outdated = kl_sectors_find(&nav->cache, x, y);
    if (outdated) kl_sectors_remove(&nav->cache, outdated);
    return true;
}

static bool edit_area(kl_nav_grid *nav, kilim_area cells, wall_edit edit)
{
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x, end = cells.x + cells.width, count; x < end; x += count) {
            kilim_coord cell = kl_to_axes(&nav->grid, kl_wrap_cell(&nav->wrap, (kilim_coord){x, y}));
            int offset = cell.x & KL_SECTOR_MASK;
            count = kl_zigzags(&nav->grid) || kl_wraps(&nav->wrap) ? 1 : kl_min(KL_SECTOR_SIDE - offset, end - x);
            if (!edit_run(nav, cell, UINT64_MAX >> (KL_SECTOR_SIDE - count) << offset, edit)) return false;
        }
    }
    return true;
}

bool kl_nav_grid_set_blocked(kl_nav_grid *nav, kilim_area cells, bool blocked)
{
    if (kl_wraps(&nav->wrap)) kl_sectors_reset(&nav->cache); /* the cells show in the sectors of every repeat */
    if (!blocked || edit_area(nav, cells, MAKE_ROOM)) return edit_area(nav, cells, blocked ? BLOCK : UNBLOCK);
    edit_area(nav, cells, GIVE_ROOM_BACK);
    return false;
}

bool kl_nav_grid_is_blocked(const kl_nav_grid *nav, kilim_coord cell)
{
    kilim_grid grid = kl_nav_grid_current(nav);
    kl_wrap wrap = wrap_of(nav, &grid);
    return is_blocked(nav, kl_to_axes(&grid, kl_wrap_cell(&wrap, cell)));
}
