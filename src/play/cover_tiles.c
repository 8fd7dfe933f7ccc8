/* The cover of a tile layer whose cells line up with the grid's. The search is asked once
 * about each kind of tile, and what it does there holds wherever else that tile lies. */
#include "play/cover.h"

#include "grid/axes.h"
#include "grid/grid.h"

#include <string.h>

enum {
    KINDS_KEPT = 256,
    MOST_PARTS = 32,   /* of the layer's cells along one of the grid's */
    LONGEST_REACH = 32 /* of a tile's shapes, in cells */
};

typedef struct reader {
    kl_survey *survey;
    const kl_tile_walk *walk;
    const kilim_grid *grid; /* the layer's */
    kilim_coord parts;      /* how many of its cells make one of the survey's, across and down */
    kilim_area cells;       /* those that make up the survey's */
    kilim_cell kinds[KINDS_KEPT];
    uint8_t effects[KINDS_KEPT]; /* of each of those: a kl_cover, or KL_COVER_VARIES */
} reader;

/* From the layer's pixels to the survey's. */
static kilim_point offset_of(const reader *r)
{
    return kl_minus(r->walk->offset, r->survey->origin);
}

/* Whether the layer's cell, that far from the first of `cells`, has that middle in the survey's pixels. */
static bool lines_up(const reader *r, kilim_coord step, kilim_point middle)
{
    kilim_coord cell = {r->cells.x + step.x, r->cells.y + step.y};
    kilim_point gap = kl_minus(kl_plus(kilim_grid_cell_center(r->grid, cell), offset_of(r)), middle);
    return fabs(gap.x) <= KL_COVER_SLACK && fabs(gap.y) <= KL_COVER_SLACK;
}

/* Finds `parts` and `cells`. False unless each of the survey's cells is made of whole cells of the layer. */
static bool line_up(reader *r)
{
    const kilim_grid *grid = r->survey->grid, *own = r->grid;
    kilim_area cells = r->survey->cells;
    r->parts = (kilim_coord){grid->tile_width / own->tile_width, grid->tile_height / own->tile_height};
    bool is_divided = grid->orientation == KILIM_ORTHOGONAL && own->orientation == KILIM_ORTHOGONAL &&
                      grid->tile_width % own->tile_width == 0 && grid->tile_height % own->tile_height == 0 &&
                      r->parts.x <= MOST_PARTS && r->parts.y <= MOST_PARTS;
    if (!is_divided && !kl_have_same_cells(grid, own)) return false;

    kilim_point to_first_part = {(own->tile_width - grid->tile_width) / 2.0,
                                 (own->tile_height - grid->tile_height) / 2.0};
    kilim_point middle = kl_plus(kilim_grid_cell_center(grid, (kilim_coord){cells.x, cells.y}), to_first_part);
    kilim_coord first = kilim_grid_cell_at(own, kl_minus(middle, offset_of(r)));
    if (!kl_cell_is_in_range(first)) return false;
    r->cells = (kilim_area){first.x, first.y, cells.width * r->parts.x, cells.height * r->parts.y};
    /* A second cell tells whether zigzags are in step. */
    return lines_up(r, (kilim_coord){0, 0}, middle) &&
           (is_divided ||
            lines_up(r, (kilim_coord){1, 1}, kilim_grid_cell_center(grid, (kilim_coord){cells.x + 1, cells.y + 1})));
}

/* How many cells away a tile may lie whose shapes reach into a cell. */
static double reach_of_shapes(const reader *r)
{
    kl_box reach = r->survey->collider->reach;
    if (reach.left > reach.right) return 0;
    if (r->grid->orientation == KILIM_OBLIQUE) return INFINITY;
    double pixels = fmax(fmax(-reach.left, reach.right), fmax(-reach.top, reach.bottom));
    int side = kl_min(r->grid->tile_width, r->grid->tile_height);
    return ceil(pixels / (r->grid->orientation == KILIM_ORTHOGONAL ? side : side >> 1)) + 2;
}

static uint8_t learn_effect(reader *r, kilim_coord at)
{
    kl_survey *s = r->survey;
    if (s->collider->desc.filter) return KL_COVER_VARIES;
    kilim_point corner =
        kl_plus((kilim_point){(double)at.x * r->grid->tile_width, (double)at.y * r->grid->tile_height}, offset_of(r));
    s->watched = r->grid->orientation == KILIM_ORTHOGONAL
                     ? (kl_box){corner.x, corner.y, corner.x + r->grid->tile_width, corner.y + r->grid->tile_height}
                     : KL_NO_BOX;
    s->seen = KL_COVER_NONE;
    r->walk->visit_cell(r->walk->search, at);
    return s->seen & KL_COVER_VARIES ? KL_COVER_VARIES : s->seen & KL_COVER_FULL ? KL_COVER_FULL : (uint8_t)s->seen;
}

static inline uint8_t effect_of(reader *r, kilim_cell cell, int x, int y)
{
    unsigned slot = (cell ^ cell >> 24) % KINDS_KEPT; /* with the bits that flip it */
    if (r->kinds[slot] != cell) {
        r->kinds[slot] = cell;
        r->effects[slot] = cell ? learn_effect(r, (kilim_coord){x, y}) : KL_COVER_NONE;
    }
    return r->effects[slot];
}

/* A tile whose effect varies is visited, and needs nothing more. */
static inline uint8_t cover_by(reader *r, kilim_cell cell, int x, int y)
{
    uint8_t effect = effect_of(r, cell, x, y);
    if (effect != KL_COVER_VARIES) return effect;
    r->walk->visit_cell(r->walk->search, (kilim_coord){x, y});
    return KL_COVER_NONE;
}

static inline void raise_cover(uint8_t *cover, uint8_t least)
{
    *cover = least > *cover ? least : *cover;
}

static uint8_t *cover_at(const reader *r, int x, int y)
{
    return r->survey->covers + (size_t)(y - r->cells.y) * (size_t)r->cells.width + (size_t)(x - r->cells.x);
}

/* A layer that only says where the walls are often has one kind of tile, and these loops take many cells at once.
 * False for a chunk with several kinds. */
static bool read_chunk_of_one_kind(reader *r, const kilim_cell *restrict chunk, kilim_coord corner)
{
    int first = 0;
    while (first < KL_CHUNK_CELLS - 1 && !chunk[first]) first++;
    kilim_cell kind = chunk[first], others = 0;
    for (int i = 0; i < KL_CHUNK_CELLS; i++) others |= chunk[i] == kind ? 0 : chunk[i];
    if (others) return false;
    uint8_t effect = effect_of(r, kind, corner.x + first % KL_CHUNK_SIDE, corner.y + first / KL_CHUNK_SIDE);
    if (effect == KL_COVER_VARIES) return false;

    uint8_t effects[KL_CHUNK_CELLS], row[KL_CHUNK_SIDE];
    for (int i = 0; i < KL_CHUNK_CELLS; i++) effects[i] = chunk[i] ? effect : KL_COVER_NONE;
    for (int y = 0; y < KL_CHUNK_SIDE; y++) {
        uint8_t *covers = cover_at(r, corner.x, corner.y + y);
        memcpy(row, covers, sizeof row);
        for (int x = 0; x < KL_CHUNK_SIDE; x++) raise_cover(&row[x], effects[y * KL_CHUNK_SIDE + x]);
        memcpy(covers, row, sizeof row);
    }
    return true;
}

/* `nearby` holds the survey's cells, and those whose shapes may reach into them. */
static void read_chunk(reader *r, const kilim_cell *chunk, kilim_area bounds, kilim_area nearby)
{
    kilim_area inside = kl_area_intersection(bounds, r->cells);
    if (kl_areas_equal(inside, bounds) && read_chunk_of_one_kind(r, chunk, (kilim_coord){bounds.x, bounds.y})) return;
    nearby = kl_area_intersection(bounds, nearby);
    for (int y = nearby.y; y < nearby.y + nearby.height; y++) {
        uint8_t row[KL_CHUNK_SIDE];
        for (int x = nearby.x; x < nearby.x + nearby.width; x++)
            row[x & KL_CHUNK_MASK] = cover_by(r, chunk[kl_index_in_chunk(x, y)], x, y);
        if (kl_area_is_empty(inside) || y < inside.y || y >= inside.y + inside.height) continue;
        uint8_t *covers = cover_at(r, inside.x, y);
        for (int i = 0; i < inside.width; i++) raise_cover(&covers[i], row[(inside.x + i) & KL_CHUNK_MASK]);
    }
}

static void read_same_cells(reader *r, int reach)
{
    const kl_cells *cells = &r->walk->layer->cells;
    kilim_area nearby = {r->cells.x - reach, r->cells.y - reach, r->cells.width + 2 * reach,
                         r->cells.height + 2 * reach};
    nearby = kl_area_intersection(nearby, cells->used);
    if (kl_area_is_empty(nearby)) return;
    for (int y = nearby.y & ~KL_CHUNK_MASK; y < nearby.y + nearby.height; y += KL_CHUNK_SIDE) {
        for (int x = nearby.x & ~KL_CHUNK_MASK; x < nearby.x + nearby.width; x += KL_CHUNK_SIDE) {
            const kilim_cell *chunk = kl_cells_find_chunk(cells, x >> KL_CHUNK_SHIFT, y >> KL_CHUNK_SHIFT);
            if (chunk) read_chunk(r, chunk, (kilim_area){x, y, KL_CHUNK_SIDE, KL_CHUNK_SIDE}, nearby);
        }
    }
}

/* Solid parts that leave no gap count as one solid. */
static uint8_t cover_by_parts(reader *r, kilim_area parts)
{
    const kl_cells *cells = &r->walk->layer->cells;
    if (kl_area_is_empty(kl_area_intersection(parts, cells->used))) return KL_COVER_NONE;
    unsigned any = 0, all = KL_COVER_FULL;
    for (int y = parts.y; y < parts.y + parts.height; y++) {
        const kilim_cell *chunk = NULL;
        for (int x = parts.x; x < parts.x + parts.width; x++) {
            if (x == parts.x || !(x & KL_CHUNK_MASK))
                chunk = kl_cells_find_chunk(cells, x >> KL_CHUNK_SHIFT, y >> KL_CHUNK_SHIFT);
            uint8_t cover = chunk ? cover_by(r, chunk[kl_index_in_chunk(x, y)], x, y) : KL_COVER_NONE;
            any |= cover;
            all &= cover;
        }
    }
    return all ? KL_COVER_FULL : any ? KL_COVER_PART : KL_COVER_NONE;
}

static void read_smaller_cells(reader *r)
{
    uint8_t *cover = r->survey->covers;
    for (int y = r->cells.y; y < r->cells.y + r->cells.height; y += r->parts.y)
        for (int x = r->cells.x; x < r->cells.x + r->cells.width; x += r->parts.x)
            raise_cover(cover++, cover_by_parts(r, (kilim_area){x, y, r->parts.x, r->parts.y}));
}

bool kl_cover_tiles(kl_query *query, const kl_tile_walk *walk)
{
    reader r = {.survey = (kl_survey *)query, .walk = walk, .grid = &walk->layer->map->info.grid};
    double reach = reach_of_shapes(&r);
    if (reach > LONGEST_REACH || !line_up(&r)) return false;
    if (r.parts.x == 1 && r.parts.y == 1)
        read_same_cells(&r, (int)reach);
    else if (reach == 0)
        read_smaller_cells(&r);
    else
        return false;
    return true;
}
