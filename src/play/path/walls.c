/* The walls of one search: the map's edge, the game's walls and the collider's, for the unit's size. */
#include "play/path/graph.h"

/* The bitmaps of one sector, from where they are kept. NULL for one with no bits. */
typedef struct wall_sources {
    const kl_bitmap *nav, *solids, *irregular;
} wall_sources;

static wall_sources sources_of(kl_graph *graph, int x, int y)
{
    const kl_nav_sector *nav = kl_nav_grid_sector(&graph->nav, x, y);
    const kl_solid_sector *solid = graph->solids ? kl_solids_sector(graph->solids, x, y) : NULL;
    if (!nav || (graph->solids && !solid)) graph->failed = true;
    return (wall_sources){nav && !nav->is_open ? &nav->walls : NULL, solid && solid->has_walls ? &solid->walls : NULL,
                          solid && solid->irregular ? &solid->irregular->cells : NULL};
}

/* `quarter` is 0 for the window's own sector, 1 for that to its right, and 2 and 3 for those below them. */
static void add_to_window(kl_bit_window *window, const kl_bitmap *bitmap, int quarter)
{
    int top = KL_WINDOW_MARGIN + (quarter & 2 ? KL_SECTOR_SIDE : 0);
    for (int y = 0; bitmap && y < (quarter & 2 ? KL_WINDOW_MARGIN : KL_SECTOR_SIDE); y++) {
        uint64_t bits = bitmap->lines[KL_ROWS][y];
        window->rows[top + y][quarter & 1] |= bits << KL_WINDOW_MARGIN;
        if (!(quarter & 1)) window->rows[top + y][1] |= bits >> KL_WINDOW_MARGIN;
    }
}

/* Gives the sector bitmaps of its own, as copies of those that it had. NULL without memory. */
static kl_mixture *own_bitmaps(kl_graph *graph, kl_wall_sector *sector)
{
    kl_mixture *own = kl_sectors_find(&graph->mixtures, sector->sector.x, sector->sector.y);
    if (own) return own;
    own = graph->failed ? NULL : kl_sectors_add(&graph->mixtures, sector->sector.x, sector->sector.y);
    if (!own) {
        graph->failed = true;
        return NULL;
    }
    own->walls = *sector->walls;
    own->irregular = *sector->irregular;
    sector->walls = &own->walls;
    sector->irregular = &own->irregular;
    return own;
}

/* A large unit cannot stand where any of its cells is a wall. With a body, the solids' bitmaps say so already. */
static void grow_walls(kl_graph *graph, kl_wall_sector *sector)
{
    kl_mixture *own = own_bitmaps(graph, sector);
    if (!own) return;
    kl_bit_window walls = {0}, irregular = {0};
    for (int quarter = 0; quarter < 4; quarter++) {
        wall_sources from = sources_of(graph, sector->sector.x + (quarter & 1), sector->sector.y + (quarter >> 1));
        add_to_window(&walls, from.nav, quarter);
        add_to_window(&walls, graph->desc.body ? NULL : from.solids, quarter);
        add_to_window(&irregular, graph->desc.body ? NULL : from.irregular, quarter);
    }
    kilim_area unit = {0, 0, graph->desc.size, graph->desc.size};
    kl_bit_window_dilate(&walls, unit, own->walls.lines[KL_ROWS]);
    kl_bit_window_dilate(&irregular, unit, own->irregular.lines[KL_ROWS]);
    kl_bitmap_finish(&own->walls);
    kl_bitmap_finish(&own->irregular);
}

kl_wall_sector *kl_graph_add_sector(kl_graph *graph, int x, int y)
{
    kl_wall_sector *sector = graph->failed ? NULL : kl_sectors_add(&graph->sectors, x, y);
    if (!sector) {
        graph->failed = true;
        return &graph->spare;
    }
    wall_sources from = sources_of(graph, x, y);
    sector->is_flooded = false;
    sector->walls = from.solids ? from.solids : from.nav ? from.nav : &kl_empty_bitmap;
    sector->irregular = from.irregular ? from.irregular : &kl_empty_bitmap;
    if (graph->desc.size > 1) {
        grow_walls(graph, sector);
    } else if (from.solids && from.nav) {
        kl_mixture *own = own_bitmaps(graph, sector);
        if (own) kl_bitmap_add(&own->walls, from.nav);
    }
    if (graph->failed) sector->walls = &graph->all_walls; /* so that no step leaves the map */
    return sector;
}

void kl_graph_mark_irregular(kl_graph *graph, kilim_coord cell)
{
    kl_mixture *own = own_bitmaps(graph, kl_graph_sector_at(graph, cell));
    if (!own) return;
    own->irregular.lines[KL_ROWS][cell.y & KL_SECTOR_MASK] |= kl_bit(cell.x);
    own->irregular.lines[KL_COLUMNS][cell.x & KL_SECTOR_MASK] |= kl_bit(cell.y);
}

unsigned kl_graph_walls_around_edge(kl_graph *graph, kilim_coord cell)
{
    const uint64_t *left = NULL, *right = NULL;
    int shift = (cell.x - 1) & KL_SECTOR_MASK;
    unsigned walls = 0;
    for (int i = 0, y = cell.y - 1; i < 3; i++, y++) {
        int row = y & KL_SECTOR_MASK;
        if (i == 0 || row == 0) {
            left = kl_graph_sector_at(graph, (kilim_coord){cell.x - 1, y})->walls->lines[KL_ROWS];
            right = kl_graph_sector_at(graph, (kilim_coord){cell.x + 1, y})->walls->lines[KL_ROWS];
        }
        walls |= (unsigned)((left[row] >> shift | right[row] << 1 << (KL_SECTOR_MASK - shift)) & 7) << 3 * i;
    }
    return walls;
}
