#include "play/cells/solids.h"

#include "grid/grid.h"
#include "grid/lattice.h"
#include "play/cells/footprint.h"
#include "play/collider.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_SETS = 16 /* in a collider; past that, the one that has rested longest goes */
};

struct kl_solids {
    kl_solids *next; /* the most recently used comes first */
    kilim_collider *collider;
    kl_solids_desc desc;
    kilim_body body;
    kl_footprint footprint;
    kilim_area nearby; /* the footprint and one cell around it: the solids there can make a cell irregular */
    kilim_change_cursor cursor;
    kl_sectors sectors;
    size_t used; /* how many sectors the last search asked for */
    KL_ARRAY(uint8_t) covers;
};

static kilim_point position_at(const kl_solids *solids, kilim_coord cell)
{
    const kl_solids_desc *desc = &solids->desc;
    kilim_point middle = kilim_grid_cell_center(&desc->grid, kl_from_axes(&desc->grid, cell));
    return kl_along(kl_along(middle, desc->offset, 1), desc->origin, 1);
}

/* Making a sector. */

/* The eight covers from there on, as a bit for each that has `flag`. */
static uint64_t gather(const uint8_t *covers, unsigned flag)
{
    uint64_t bytes = (uint64_t)covers[0] | (uint64_t)covers[1] << 8 | (uint64_t)covers[2] << 16 |
                     (uint64_t)covers[3] << 24 | (uint64_t)covers[4] << 32 | (uint64_t)covers[5] << 40 |
                     (uint64_t)covers[6] << 48 | (uint64_t)covers[7] << 56;
    return (bytes / flag & 0x0101010101010101U) * 0x0102040810204080U >> 56;
}

static void put_bits(uint64_t row[2], int x, uint64_t bits)
{
    row[x >> KL_SECTOR_SHIFT] |= bits << (x & KL_SECTOR_MASK);
    if (x > 0 && x < KL_SECTOR_SIDE) row[1] |= bits >> (KL_SECTOR_SIDE - x);
}

/* Marks the cells that a solid fills, and those that one reaches into, as far as they matter to the sector. */
static bool survey(kl_solids *solids, kilim_coord first, kl_bit_window *full, kl_bit_window *part)
{
    _Static_assert(KL_COVER_PART == 1 && KL_COVER_FULL == 2, "each cover is one bit");
    const kilim_grid *grid = &solids->desc.grid;
    kilim_area nearby = solids->nearby;
    kilim_area axes = {first.x + nearby.x, first.y + nearby.y, KL_SECTOR_MASK + nearby.width,
                       KL_SECTOR_MASK + nearby.height};
    kilim_area cells = kl_area_from_axes(grid, axes);
    size_t count = (size_t)cells.width * (size_t)cells.height;
    if (!KL_RESERVE(solids->sectors.allocator, solids->covers, count + 8)) return false;
    uint8_t *covers = solids->covers.items;
    kl_collider_cover(solids->collider, grid, solids->desc.origin, cells, covers);
    memset(covers + count, KL_COVER_NONE, 8);

    for (int y = 0; y < axes.height; y++) {
        uint8_t unzigzagged[2 * KL_SECTOR_SIDE + 8] = {0};
        const uint8_t *row = kl_zigzags(grid) ? unzigzagged : covers + (size_t)y * (size_t)cells.width;
        for (int x = 0; kl_zigzags(grid) && x < axes.width; x++) {
            kilim_coord cell = kl_from_axes(grid, (kilim_coord){axes.x + x, axes.y + y});
            unzigzagged[x] = covers[(cell.y - cells.y) * cells.width + cell.x - cells.x];
        }
        /* The last eight may run past the row, into bits that nothing reads. */
        for (int x = 0; x < axes.width; x += 8) {
            int left = KL_WINDOW_MARGIN + nearby.x + x, top = KL_WINDOW_MARGIN + nearby.y + y;
            put_bits(full->rows[top], left, gather(row + x, KL_COVER_FULL));
            put_bits(part->rows[top], left, gather(row + x, KL_COVER_PART));
        }
    }
    return true;
}

static bool fits_in_window(kilim_area offsets)
{
    return offsets.x > -KL_WINDOW_MARGIN && offsets.x + offsets.width <= KL_WINDOW_MARGIN &&
           offsets.y > -KL_WINDOW_MARGIN && offsets.y + offsets.height <= KL_WINDOW_MARGIN;
}

static bool find_walls(kl_solids *solids, kilim_coord first, uint64_t *walls, uint64_t *irregular)
{
    if (!fits_in_window(solids->nearby)) {
        kl_rows_fill(irregular, (kilim_area){0, 0, KL_SECTOR_SIDE, KL_SECTOR_SIDE});
        return true;
    }
    kl_bit_window full = {0}, part = {0};
    if (!survey(solids, first, &full, &part)) return false;
    kl_bit_window_dilate(&part, solids->nearby, irregular);
    if (solids->footprint.is_exact)
        kl_bit_window_dilate(&full, solids->footprint.cells, walls);
    else
        kl_bit_window_dilate(&full, solids->nearby, irregular);
    return true;
}

static bool counts_as_wall(const kl_solids *solids, kilim_coord cell)
{
    kilim_point middle = position_at(solids, cell);
    if (kl_collider_blocks(solids->collider, &solids->body, middle)) return true;
    kl_lattice lattice = kl_lattice_of(&solids->desc.grid, false);
    for (int i = 0; i < lattice.edge_count; i++) {
        kilim_coord step = lattice.steps[i];
        if (step.y < 0 || (step.y == 0 && step.x < 0)) continue;
        kilim_point next = position_at(solids, kl_coord_sum(cell, step));
        if (kl_collider_blocks_way(solids->collider, &solids->body, middle, next) &&
            !kl_collider_blocks(solids->collider, &solids->body, next))
            return true;
    }
    return false;
}

static void settle_irregular(const kl_solids *solids, kilim_coord first, uint64_t *walls, uint64_t *irregular)
{
    for (int y = 0; y < KL_SECTOR_SIDE; y++) {
        for (uint64_t left = irregular[y] & ~walls[y]; left; left &= left - 1) {
            int x = kl_first_bit(left);
            if (counts_as_wall(solids, (kilim_coord){first.x + x, first.y + y})) walls[y] |= kl_bit(x);
        }
        irregular[y] = 0;
    }
}

static kl_solid_sector *make_sector(kl_solids *solids, int x, int y)
{
    kl_bitmap walls = {0}, cells = {0};
    kilim_coord first = {x * KL_SECTOR_SIDE, y * KL_SECTOR_SIDE};
    if (!find_walls(solids, first, walls.lines[KL_ROWS], cells.lines[KL_ROWS])) return NULL;
    if (solids->desc.whole_cells) settle_irregular(solids, first, walls.lines[KL_ROWS], cells.lines[KL_ROWS]);
    kl_irregular_cells *irregular = NULL;
    if (kl_bitmap_finish(&cells)) {
        irregular = kl_allocate_zeroed(solids->sectors.allocator, 1, sizeof *irregular);
        if (!irregular) return NULL;
        irregular->cells = cells;
    }
    kl_solid_sector *sector = kl_sectors_add(&solids->sectors, x, y);
    if (!sector) {
        kl_free(solids->sectors.allocator, irregular);
        return NULL;
    }
    sector->has_walls = kl_bitmap_finish(&walls);
    sector->walls = walls;
    sector->irregular = irregular;
    return sector;
}

const kl_solid_sector *kl_solids_sector(kl_solids *solids, int x, int y)
{
    solids->used++;
    const kl_solid_sector *sector = kl_sectors_find(&solids->sectors, x, y);
    return sector ? sector : make_sector(solids, x, y);
}

/* Following the map. */

static void drop_sector(kl_solids *solids, kl_solid_sector *sector)
{
    if (!sector) return;
    kl_free(solids->sectors.allocator, sector->irregular);
    kl_sectors_remove(&solids->sectors, &sector->sector);
}

static void drop_all_sectors(kl_solids *solids)
{
    while (solids->sectors.count) drop_sector(solids, (kl_solid_sector *)solids->sectors.all.items[0]);
}

/* `area` is in the collider's pixels. A solid counts for each cell whose box it touches, hence the first margin. */
static void drop_sectors_near(kl_solids *solids, kilim_rect area)
{
    const kilim_grid *grid = &solids->desc.grid;
    kl_box box = {area.x, area.y, area.x + area.width, area.y + area.height};
    box = kl_box_grown(kl_box_moved(box, -solids->desc.origin.x, -solids->desc.origin.y),
                       grid->tile_width + fabs((double)grid->skew_x), grid->tile_height + fabs((double)grid->skew_y));
    box = kl_box_to_axes(grid, box);
    kilim_area nearby = solids->nearby;
    int left = kl_floor_cell(box.left - nearby.x - nearby.width + 1) >> KL_SECTOR_SHIFT;
    int top = kl_floor_cell(box.top - nearby.y - nearby.height + 1) >> KL_SECTOR_SHIFT;
    int right = kl_floor_cell(box.right - nearby.x) >> KL_SECTOR_SHIFT;
    int bottom = kl_floor_cell(box.bottom - nearby.y) >> KL_SECTOR_SHIFT;

    if ((right - left + 1.0) * (bottom - top + 1.0) <= (double)solids->sectors.count) {
        for (int y = top; y <= bottom; y++)
            for (int x = left; x <= right; x++) drop_sector(solids, kl_sectors_find(&solids->sectors, x, y));
        return;
    }
    for (size_t i = solids->sectors.count; i-- > 0;) {
        kl_sector *sector = solids->sectors.all.items[i];
        if (sector->x >= left && sector->x <= right && sector->y >= top && sector->y <= bottom)
            drop_sector(solids, (kl_solid_sector *)sector);
    }
}

/* Paths over a seam leave sectors in other repeats of a map that wraps, so each sector is asked in turn. */
static void drop_sectors_near_repeats(kl_solids *solids, kilim_rect area)
{
    const kilim_grid *grid = &solids->desc.grid;
    kilim_area nearby = solids->nearby;
    kl_box changed = {area.x, area.y, area.x + area.width, area.y + area.height};
    changed = kl_box_grown(changed, 2.0 * (grid->tile_width + abs(grid->skew_x)),
                           2.0 * (grid->tile_height + abs(grid->skew_y)));
    for (size_t i = solids->sectors.count; i-- > 0;) {
        kl_sector *sector = solids->sectors.all.items[i];
        kilim_area axes = {sector->x * KL_SECTOR_SIDE + nearby.x, sector->y * KL_SECTOR_SIDE + nearby.y,
                           KL_SECTOR_MASK + nearby.width, KL_SECTOR_MASK + nearby.height};
        kl_repeats r = kl_repeats_of(&solids->collider->map->wrap, changed,
                                     kl_grid_anchors(grid, kl_area_from_axes(grid, axes)), 16);
        if (kl_next_repeat(&r)) drop_sector(solids, (kl_solid_sector *)sector);
    }
}

static void catch_up(kl_solids *solids)
{
    if (kl_sectors_have_outgrown(&solids->sectors, solids->used)) drop_all_sectors(solids);
    solids->used = 0;
    for (kilim_rect area; kilim_collider_next_change(solids->collider, &solids->cursor, &area);) {
        if (area.width >= KILIM_EVERYWHERE)
            drop_all_sectors(solids);
        else if (kl_wraps(&solids->collider->map->wrap))
            drop_sectors_near_repeats(solids, area);
        else if (solids->sectors.count)
            drop_sectors_near(solids, area);
    }
}

/* The collider's list. */

static bool are_alike(const kl_solids_desc *a, const kl_solids_desc *b)
{
    const kilim_grid *g = &a->grid, *h = &b->grid;
    return g->orientation == h->orientation && g->height == h->height && g->tile_width == h->tile_width &&
           g->tile_height == h->tile_height && g->stagger_x == h->stagger_x && g->stagger_even == h->stagger_even &&
           g->hex_side == h->hex_side && g->skew_x == h->skew_x && g->skew_y == h->skew_y &&
           a->origin.x == b->origin.x && a->origin.y == b->origin.y && a->offset.x == b->offset.x &&
           a->offset.y == b->offset.y && a->radius == b->radius && a->box.x == b->box.x && a->box.y == b->box.y &&
           a->box.width == b->box.width && a->box.height == b->box.height && a->whole_cells == b->whole_cells;
}

static kl_solids *create_set(kilim_collider *collider, const kl_solids_desc *desc)
{
    const kilim_allocator *allocator = &collider->map->store->allocator;
    kl_solids *solids = kl_allocate(allocator, 1, sizeof *solids);
    if (!solids) return NULL;
    *solids = (kl_solids){.collider = collider,
                          .desc = *desc,
                          .body = {.box = desc->box, .radius = desc->radius},
                          .sectors = {.allocator = allocator, .sector_size = sizeof(kl_solid_sector)}};
    kl_probe probe;
    kl_probe_body(&probe, &solids->body, collider);
    solids->footprint = kl_footprint_of(&desc->grid, &probe, desc->offset);
    kilim_area cells = solids->footprint.cells;
    solids->nearby = (kilim_area){cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2};
    return solids;
}

void kl_solids_destroy(kl_solids *list)
{
    while (list) {
        kl_solids *solids = list;
        list = solids->next;
        drop_all_sectors(solids);
        kl_sectors_clear(&solids->sectors);
        kl_free(solids->sectors.allocator, solids->covers.items);
        kl_free(solids->sectors.allocator, solids);
    }
}

kl_solids *kl_solids_open(kilim_collider *collider, const kl_solids_desc *desc)
{
    kl_solids **link = &collider->cell_solids;
    for (int count = 1; *link && !are_alike(&(*link)->desc, desc); count++) {
        if (count < MOST_SETS) {
            link = &(*link)->next;
        } else {
            kl_solids_destroy(*link);
            *link = NULL;
        }
    }
    kl_solids *solids = *link ? *link : create_set(collider, desc);
    if (!solids) return NULL;
    *link = solids->next;
    solids->next = collider->cell_solids;
    collider->cell_solids = solids;
    catch_up(solids);
    return solids;
}

/* Irregular cells. Each question has two bits among a cell's answers: that it was asked, and that a solid is there. */

enum {
    ASKED = 1,
    BLOCKED = 2
};

static const kl_solid_sector *sector_at(const kl_solids *solids, kilim_coord cell)
{
    return kl_sectors_find(&solids->sectors, cell.x >> KL_SECTOR_SHIFT, cell.y >> KL_SECTOR_SHIFT);
}

/* About the cell itself, or about the step to a neighbour that is to its right or in the row below. */
static bool answer(kl_solids *solids, kilim_coord cell, kilim_coord step)
{
    const kl_solid_sector *sector = sector_at(solids, cell);
    if (!sector || !sector->irregular || !kl_bitmap_has(&sector->irregular->cells, cell)) return false;
    uint16_t *answers = &sector->irregular->answers[cell.y & KL_SECTOR_MASK][cell.x & KL_SECTOR_MASK];
    int shift = 2 * (3 * step.y + step.x);
    if (!(*answers >> shift & ASKED)) {
        kilim_point from = position_at(solids, cell), to = position_at(solids, kl_coord_sum(cell, step));
        bool blocked = shift ? kl_collider_blocks_way(solids->collider, &solids->body, from, to)
                             : kl_collider_blocks(solids->collider, &solids->body, from);
        *answers |= (uint16_t)((blocked ? ASKED | BLOCKED : ASKED) << shift);
    }
    return *answers >> shift & BLOCKED;
}

bool kl_solids_block_cell(kl_solids *solids, kilim_coord cell)
{
    const kl_solid_sector *sector = sector_at(solids, cell);
    return (sector && kl_bitmap_has(&sector->walls, cell)) || answer(solids, cell, (kilim_coord){0, 0});
}

bool kl_solids_block_step(kl_solids *solids, kilim_coord from, kilim_coord to)
{
    bool forwards = to.y > from.y || (to.y == from.y && to.x > from.x);
    return forwards ? answer(solids, from, kl_coord_difference(to, from))
                    : answer(solids, to, kl_coord_difference(from, to));
}

bool kl_solids_block_line(kl_solids *solids, kilim_coord from, kilim_coord to)
{
    kilim_point start = position_at(solids, from);
    return kl_collider_blocks(solids->collider, &solids->body, start) ||
           kl_collider_blocks_way(solids->collider, &solids->body, start, position_at(solids, to));
}
