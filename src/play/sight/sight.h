/* Fields of view and lines of sight.
 *
 * The plane around a viewer is cut into wedges: four on a grid of squares or diamonds, and six among hexagons. A wedge
 * is made of straight rows of cells. The row at `depth` lies that many steps out, and its cells are numbered by
 * `column`. A ray from the viewer is known by its slope, column / depth. In each row it meets the cell whose middle is
 * nearest, and an opaque one stops it. Seen from its other end, a ray meets the same cells, so sight is symmetric.
 *
 * Two rules settle the rest. A ray that runs exactly between cells counts as two, one just to each side, and either
 * will do. And no ray passes between two opaque cells that touch at a corner. All is in integers, so nothing rounds. */
#ifndef KL_PLAY_SIGHT_SIGHT_H
#define KL_PLAY_SIGHT_SIGHT_H

#include "base/sort.h"
#include "play/cells/nav_grid.h"
#include "play/cells/solids.h"
#include <kilim/sight.h>

enum {
    KL_STEPS_PER_LEVEL = 256 /* heights are counted in these */
};

/* The cell at a depth and a column is `depth * out + column * along` from the viewer, along the grid's axes. */
typedef struct kl_wedge {
    kilim_coord out, along;
    int lowest_slope; /* -1 or 0; the highest is 1 */
    int borrowed;     /* the slope of the edge whose cells the neighbouring wedge lists */
} kl_wedge;

/* A fraction, with a denominator above 0. */
typedef struct kl_ratio {
    int over, under;
} kl_ratio;

/* The rays between two slopes, which nothing has stopped so far. */
typedef struct kl_beam {
    kl_ratio low, high;
    kl_ratio horizon; /* on land: the steepest rise from the viewer's eyes to the ground that they have passed */
} kl_beam;

typedef KL_ARRAY(kl_beam) kl_beams;
typedef KL_ARRAY(kilim_coord) kl_coords;

/* The bitmaps of one sector, where their owners keep them. */
typedef struct kl_sight_sector {
    kilim_coord place;
    const kl_bitmap *outside, *opaque;
} kl_sight_sector;

struct kilim_sight {
    const kilim_allocator *allocator;
    kilim_map *retained;
    kilim_sight_desc desc;
    kilim_collider *own_collider; /* NULL unless it goes by the flag */
    kl_nav_grid nav;
    int eye_height;

    /* Of one search: */
    kl_solids *solids; /* NULL without a collider */
    kl_sight_sector recent[4];
    bool failed; /* for lack of memory */
    kilim_coord from;
    const kl_wedge *wedges;
    int wedge_count;
    bool is_hexagonal;
    int radius, radius_squared; /* both rounded down */

    /* Cells are along the axes until the search ends. */
    kl_coords cells, glimpsed;
    kilim_field_of_view field;

    kl_beams beams, next_beams; /* that come to a row, and that leave it */
    kl_sort_keys order;         /* scratch */
};

static inline bool kl_ratio_is_less(kl_ratio a, kl_ratio b)
{
    return (int64_t)a.over * b.under < (int64_t)b.over * a.under;
}

static inline kilim_coord kl_wedge_cell(const kilim_sight *sight, const kl_wedge *wedge, int depth, int column)
{
    return (kilim_coord){sight->from.x + depth * wedge->out.x + column * wedge->along.x,
                         sight->from.y + depth * wedge->out.y + column * wedge->along.y};
}

/* The slope of the edge between a column and the one before it. */
static inline kl_ratio kl_edge_before(int depth, int column)
{
    return (kl_ratio){2 * column - 1, 2 * depth};
}

/* The column that the rays just above a slope meet, and that which those just below it meet. A slope is at least -1, so
 * adding the depth keeps the division from rounding the wrong way. */
static inline int kl_column_above(kl_ratio slope, int depth)
{
    return (2 * depth * (slope.over + slope.under) + slope.under) / (2 * slope.under) - depth;
}

static inline int kl_column_below(kl_ratio slope, int depth)
{
    return (2 * depth * (slope.over + slope.under) + slope.under - 1) / (2 * slope.under) - depth;
}

static inline bool kl_beam_holds_middle(const kl_beam *beam, int depth, int column)
{
    return column * beam->low.under >= depth * beam->low.over && column * beam->high.under <= depth * beam->high.over;
}

/* How far a row's columns are within the radius, to either side. */
static inline int kl_sight_half_row(const kilim_sight *sight, int depth)
{
    int rest = sight->radius_squared - depth * depth;
    return sight->is_hexagonal || rest >= depth * depth ? depth : (int)sqrt(rest);
}

static inline void kl_sight_swap_beams(kilim_sight *sight)
{
    kl_beams spent = sight->beams;
    sight->beams = sight->next_beams;
    sight->next_beams = spent;
}

/* cells.c. What lies outside the map is opaque. */

void kl_sight_fetch_sector(kilim_sight *sight, kilim_coord place, kl_sight_sector *sector);

static inline const kl_sight_sector *kl_sight_sector_at(kilim_sight *sight, kilim_coord cell)
{
    kilim_coord place = {cell.x >> KL_SECTOR_SHIFT, cell.y >> KL_SECTOR_SHIFT};
    kl_sight_sector *sector = &sight->recent[(place.x & 1) + 2 * (place.y & 1)];
    if (!kl_same_cell(sector->place, place)) kl_sight_fetch_sector(sight, place, sector);
    return sector;
}

static inline bool kl_sight_is_outside(kilim_sight *sight, kilim_coord cell)
{
    return kl_bitmap_has(kl_sight_sector_at(sight, cell)->outside, cell);
}

bool kl_sight_ask_game(const kilim_sight *sight, kilim_coord cell);

static inline bool kl_sight_is_opaque(kilim_sight *sight, kilim_coord cell)
{
    const kl_sight_sector *sector = kl_sight_sector_at(sight, cell);
    int y = cell.y & KL_SECTOR_MASK;
    return (sector->outside->lines[KL_ROWS][y] | sector->opaque->lines[KL_ROWS][y]) & kl_bit(cell.x) ||
           (sight->desc.is_opaque && kl_sight_ask_game(sight, cell));
}

/* Whether all rays to a cell would pass between two opaque cells that touch at a corner. */
static inline bool kl_sight_is_sealed(kilim_sight *sight, const kl_wedge *wedge, int depth, int column)
{
    return column && !sight->is_hexagonal &&
           kl_sight_is_opaque(sight, kl_wedge_cell(sight, wedge, depth - 1, column)) &&
           kl_sight_is_opaque(sight, kl_wedge_cell(sight, wedge, depth, column + (column < 0 ? 1 : -1)));
}

/* Of the surface in the middle of a cell. 0 without land. */
int kl_sight_height(const kilim_sight *sight, kilim_coord cell);

/* shadows.c and horizons.c: each adds what is seen in a wedge to `cells` and `glimpsed`. The second is for land. */
void kl_sight_cast_shadows(kilim_sight *sight, const kl_wedge *wedge);
void kl_sight_trace_horizons(kilim_sight *sight, const kl_wedge *wedge);

/* line.c: whether the middle of the cell that lies `way` from the viewer is seen. Neither part is past the radius. */
bool kl_sight_reaches(kilim_sight *sight, kilim_coord way);

#endif
