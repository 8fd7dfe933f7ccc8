/* Jump point search (Harabor and Grastien, 2011 and 2014).
 *
 * Where all steps have one price, many paths tie, and it is enough to try those that take their diagonal steps as early
 * as they can. Such a path leaves a straight line only where a wall beside it ends, at a jump point. A scan finds the
 * next one in the bitmaps, 64 cells at a time. A sweep goes along a diagonal, and scans from each of its cells.
 * Without diagonals, vertical steps come as early as they can, and a sweep goes along a column. */
#include "play/path/search.h"

/* Scans and sweeps are cut short, so that on open ground the search stays near the way to its goal. */
enum {
    LONGEST_SCAN = 3, /* in sectors */
    LONGEST_SWEEP = 32
};

/* Where the jumps of one expansion start. */
typedef struct origin {
    const kl_search *search;
    kl_graph *graph;
    kilim_coord cell;
    double cost;
} origin;

/* A cell, with its sector at hand. */
typedef struct place {
    kilim_coord cell;
    const kl_wall_sector *sector;
} place;

static inline double cost_after(const origin *from, kilim_coord jump)
{
    return from->cost + kl_lattice_length(&from->graph->lattice, jump) * from->graph->least_price;
}

static inline void land(const origin *from, kilim_coord cell)
{
    kilim_coord jump = kl_coord_difference(cell, from->cell);
    double cost = cost_after(from, jump);
    kl_node node = kl_nodes_get(from->search->nodes, cell);
    if (cost < kl_node_cost(node) && !kl_node_is_closed(node)) kl_search_improve(from->search, cell, node, cost, jump);
}

static inline kilim_coord cell_on_line(kl_line_kind kind, int line, int along)
{
    return kind == KL_ROWS ? (kilim_coord){along, line} : (kilim_coord){line, along};
}

/* The walls of the line to one side, which may be the next sector's. */
static inline uint64_t walls_beside(kl_graph *graph, const kl_wall_sector *sector, kl_line_kind kind, int line,
                                    int along, int side)
{
    if ((unsigned)((line & KL_SECTOR_MASK) + side) > KL_SECTOR_MASK)
        sector = kl_graph_sector_at(graph, cell_on_line(kind, line + side, along));
    return sector->walls->lines[kind][(line + side) & KL_SECTOR_MASK];
}

/* The open cells of a line that come right after a wall. `before` has the walls of the sector that was scanned last. */
static inline uint64_t wall_ends(uint64_t walls, uint64_t before, int sign)
{
    return (sign > 0 ? walls << 1 | before >> KL_SECTOR_MASK : walls >> 1 | before << KL_SECTOR_MASK) & ~walls;
}

/* Goes along a row or column in the direction of `sign`, and lands on the first jump point before a wall. */
static void scan_far(const origin *from, place start, kl_line_kind kind, int sign)
{
    int line = kind == KL_ROWS ? start.cell.y : start.cell.x, along = kind == KL_ROWS ? start.cell.x : start.cell.y;
    int first = along & ~KL_SECTOR_MASK;
    const kl_wall_sector *sector = start.sector;
    uint64_t ahead = sign > 0 ? ~(uint64_t)1 << (along & KL_SECTOR_MASK) : kl_bit(along) - 1;
    uint64_t before[2] = {0, 0};
    for (int count = 1;; count++) {
        uint64_t walls = sector->walls->lines[kind][line & KL_SECTOR_MASK];
        uint64_t left = walls_beside(from->graph, sector, kind, line, first, -1);
        uint64_t right = walls_beside(from->graph, sector, kind, line, first, 1);
        uint64_t stops = walls | sector->irregular->lines[kind][line & KL_SECTOR_MASK] |
                         wall_ends(left, before[0], sign) | wall_ends(right, before[1], sign);
        if (count == LONGEST_SCAN) stops |= kl_bit(sign > 0 ? KL_SECTOR_MASK : 0);
        if (stops & ahead) {
            int stop = sign > 0 ? kl_first_bit(stops & ahead) : kl_last_bit(stops & ahead);
            if (!(walls >> stop & 1)) land(from, cell_on_line(kind, line, first + stop));
            return;
        }
        before[0] = left;
        before[1] = right;
        ahead = UINT64_MAX;
        first += sign * KL_SECTOR_SIDE;
        sector = kl_graph_sector_at(from->graph, cell_on_line(kind, line, first));
    }
}

static inline uint64_t rotated(uint64_t bits, unsigned by)
{
    return bits << by | bits >> ((0 - by) & KL_SECTOR_MASK);
}

/* The same. Most scans end in the sector where they start, and this settles those without a branch on the direction,
 * which the processor would often guess wrong. The bit that a rotation brings round lies behind the start. */
static inline void scan(const origin *from, place start, kl_line_kind kind, int sign)
{
    int line = kind == KL_ROWS ? start.cell.y : start.cell.x, along = kind == KL_ROWS ? start.cell.x : start.cell.y;
    unsigned index = line & KL_SECTOR_MASK, by = (unsigned)sign & KL_SECTOR_MASK;
    if (index - 1 < KL_SECTOR_SIDE - 2) {
        const uint64_t *walls = &start.sector->walls->lines[kind][index];
        uint64_t backwards = sign < 0 ? UINT64_MAX : 0, here = kl_bit(along);
        uint64_t stops = walls[0] | start.sector->irregular->lines[kind][index] |
                         (rotated(walls[-1], by) & ~walls[-1]) | (rotated(walls[1], by) & ~walls[1]);
        stops &= ((0 - here) ^ backwards) & ~here; /* those ahead */
        if (stops) {
            int first = kl_first_bit(stops), stop = first ^ ((first ^ kl_last_bit(stops)) & -(sign < 0));
            if (!(walls[0] >> stop & 1)) land(from, cell_on_line(kind, line, (along & ~KL_SECTOR_MASK) + stop));
            return;
        }
    }
    scan_far(from, start, kind, sign);
}

static inline place step_from(kl_graph *graph, place at, int x, int y)
{
    kilim_coord cell = {at.cell.x + x, at.cell.y + y};
    bool stays = !(((cell.x ^ at.cell.x) | (cell.y ^ at.cell.y)) >> KL_SECTOR_SHIFT);
    return (place){cell, stays ? at.sector : kl_graph_sector_at(graph, cell)};
}

/* Among scattered walls, sweeps from many jump points run along the same line. Each leaves its cost behind, so that a
 * dearer one ends there. Where there are no nodes nearby, that is not worth the memory. */
static inline bool is_cheapest_so_far(const origin *from, kilim_coord cell)
{
    kl_node node = kl_nodes_find(from->search->nodes, cell);
    if (!node.sector) return true;
    kilim_coord jump = kl_coord_difference(cell, from->cell);
    double cost = cost_after(from, jump);
    if (cost >= kl_node_cost(node) || kl_node_is_closed(node)) return false;
    kl_node_set(node, cost, jump);
    return true;
}

static inline void scan_from_sweep(const origin *from, place at, kilim_coord step)
{
    scan(from, at, KL_ROWS, step.x ? step.x : 1);
    if (step.x)
        scan(from, at, KL_COLUMNS, step.y);
    else
        scan(from, at, KL_ROWS, -1);
}

static void sweep(const origin *from, place at, kilim_coord step)
{
    kl_graph *graph = from->graph;
    unsigned needed =
        kl_around_bit(step.x, step.y) | kl_around_bit(0, step.y) | (step.x ? kl_around_bit(step.x, 0) : 0);
    for (int count = 1; !(kl_graph_walls_around(graph, at.sector, at.cell) & needed); count++) {
        at = step_from(graph, at, step.x, step.y);
        if (count == LONGEST_SWEEP || kl_bitmap_has(at.sector->irregular, at.cell)) {
            land(from, at.cell);
            return;
        }
        if (!is_cheapest_so_far(from, at.cell)) return;
        scan_from_sweep(from, at, step);
    }
}

static inline bool is_sweep(const kl_graph *graph, kilim_coord step)
{
    return step.y && (step.x || graph->lattice.step_count == 4);
}

static inline void jump(const origin *from, place at, kilim_coord step)
{
    if (is_sweep(from->graph, step))
        sweep(from, at, step);
    else if (step.x)
        scan(from, at, KL_ROWS, step.x);
    else
        scan(from, at, KL_COLUMNS, step.y);
}

/* At the start, and at an irregular cell, no direction can be ruled out. */
static void jump_every_way(const origin *from, place at)
{
    kl_graph *graph = from->graph;
    unsigned walls = kl_graph_walls_around(graph, at.sector, at.cell);
    static const int SCANS_FIRST[] = {0, 2, 1, 3, 4, 5, 6, 7}; /* where they tie, the queue then prefers a sweep */
    for (int turn = 0; turn < graph->lattice.step_count; turn++) {
        int i = SCANS_FIRST[turn];
        if (walls & (graph->ends[i] | graph->sides[i])) continue;
        kilim_coord step = graph->lattice.steps[i];
        kl_node next = kl_nodes_get(from->search->nodes, kl_coord_sum(at.cell, step));
        if (from->cost + graph->lengths[i] * graph->least_price >= kl_node_cost(next)) continue;
        if (!kl_bitmap_has(at.sector->irregular, at.cell) || kl_graph_passes_solids(graph, at.cell, i))
            jump(from, at, step);
    }
}

/* After a scan, a path turns only round the end of a wall. */
static void turn_round_walls(const origin *from, place at, kilim_coord step)
{
    unsigned walls = kl_graph_walls_around(from->graph, at.sector, at.cell);
    for (int sign = -1; sign <= 1; sign += 2) {
        kilim_coord side = {step.x ? 0 : sign, step.x ? sign : 0};
        unsigned beside = kl_around_bit(side.x, side.y), behind = kl_around_bit(side.x - step.x, side.y - step.y);
        if ((walls & (beside | behind)) != behind) continue;
        jump(from, at, side);
        if (from->graph->lattice.step_count == 8) sweep(from, at, kl_coord_sum(step, side));
    }
}

void kl_search_jump(const kl_search *search, kilim_coord cell, kl_node node)
{
    origin from = {search, search->graph, cell, kl_node_cost(node)};
    place at = {cell, kl_graph_sector_at(search->graph, cell)};
    kilim_coord step = kl_last_step(search->graph, kl_node_arrival(node));
    if ((!step.x && !step.y) || kl_bitmap_has(at.sector->irregular, cell)) {
        jump_every_way(&from, at);
        return;
    }
    if (is_sweep(search->graph, step)) {
        scan_from_sweep(&from, at, step);
    } else {
        turn_round_walls(&from, at, step);
    }
    jump(&from, at, step);
}
