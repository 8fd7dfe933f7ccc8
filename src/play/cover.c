/* What a search over cells asks of a collider. */
#include "play/cover.h"

#include "grid/grid.h"
#include "play/sweep.h"

#include <string.h>

static uint8_t *cover_of(const kl_survey *s, kilim_coord at)
{
    return &s->covers[(size_t)(at.y - s->cells.y) * (size_t)s->cells.width + (size_t)(at.x - s->cells.x)];
}

static bool box_holds(kl_box outer, kl_box inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

/* False unless the solid is exactly a cell of the grid, which then is the only one that it reaches into. */
static bool cover_one_cell(const kl_survey *s, const kl_obstacle *solid, kl_box bounds)
{
    if (!solid->whole_cell || !solid->owner.layer || !kl_have_same_cells(&solid->owner.layer->map->info.grid, s->grid))
        return false;
    kilim_point middle = {(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2};
    kilim_coord at = kilim_grid_cell_at(s->grid, middle);
    kilim_point center = kilim_grid_cell_center(s->grid, at);
    if (fabs(center.x - middle.x) > KL_COVER_SLACK || fabs(center.y - middle.y) > KL_COVER_SLACK) return false;
    if (!kl_area_is_empty(kl_area_intersection(s->cells, (kilim_area){at.x, at.y, 1, 1})))
        *cover_of(s, at) = KL_COVER_FULL;
    return true;
}

static bool is_upright_box(const kl_outline *outline)
{
    if (outline->open || outline->count != 4) return false;
    kilim_point a = kl_outline_point(outline, 0), b = kl_outline_point(outline, 1);
    kilim_point c = kl_outline_point(outline, 2), d = kl_outline_point(outline, 3);
    return (a.y == b.y && b.x == c.x && c.y == d.y && d.x == a.x) ||
           (a.x == b.x && b.y == c.y && c.x == d.x && d.y == a.y);
}

/* Of a shape that reaches into `touched`, and fills `filled`. */
static unsigned effect_on_watched(const kl_survey *s, kl_box touched, kl_box filled)
{
    if (!box_holds(s->watched, touched)) return KL_COVER_VARIES;
    return box_holds(kl_box_grown(filled, KL_COVER_SLACK, KL_COVER_SLACK), s->watched) ? KL_COVER_FULL : KL_COVER_PART;
}

static void cover_cells(kl_query *query, const kl_obstacle *solid)
{
    kl_survey *s = (kl_survey *)query;
    if (solid->owner.one_way) return;
    kl_box bounds = kl_box_moved(kl_outline_bounds(&solid->outline), s->middle.x, s->middle.y), cell = s->cell;
    if (solid->whole_cell) s->seen |= KL_COVER_FULL;
    if (cover_one_cell(s, solid, bounds)) return;

    /* A line along the edge between two cells parts them, so it counts as being in both. */
    bool is_box = is_upright_box(&solid->outline);
    bool is_thin = solid->outline.open || bounds.right - bounds.left < KL_SKIN || bounds.bottom - bounds.top < KL_SKIN;
    kl_box touched =
        is_thin ? kl_box_grown(bounds, KL_SKIN, KL_SKIN) : kl_box_grown(bounds, -KL_COVER_SLACK, -KL_COVER_SLACK);
    if (!solid->whole_cell) s->seen |= effect_on_watched(s, touched, is_box ? bounds : KL_NO_BOX);
    kl_walk walk = {
        {touched.left - cell.right, touched.top - cell.bottom, touched.right - cell.left, touched.bottom - cell.top},
        s->cells};
    const kl_orientation *orientation = kl_orientation_of(s->grid);
    kl_lines lines = orientation->lines(s->grid, &walk);
    for (int64_t line = lines.first; line <= lines.last; line++) {
        kl_run run = orientation->run(s->grid, &walk, line);
        for (int i = 0; i < run.count; i++) {
            kilim_coord at = {run.first.x + i * run.step.x, run.first.y + i * run.step.y};
            kilim_point anchor = orientation->anchor(s->grid, at);
            kl_box box = kl_box_moved(cell, anchor.x, anchor.y);
            if (*cover_of(s, at) == KL_COVER_FULL || !kl_boxes_overlap(box, touched)) continue;
            bool is_full = is_box && box_holds(kl_box_grown(bounds, KL_COVER_SLACK, KL_COVER_SLACK), box);
            *cover_of(s, at) = is_full ? KL_COVER_FULL : KL_COVER_PART;
        }
    }
}

void kl_collider_cover(kilim_collider *collider, const kilim_grid *grid, kilim_point origin, kilim_area cells,
                       uint8_t *covers)
{
    if (kl_area_is_empty(cells)) return;
    memset(covers, KL_COVER_NONE, (size_t)cells.width * (size_t)cells.height);
    kl_outline outline;
    kl_outline_cell(&outline, grid);
    kl_survey s = {.collider = collider,
                   .grid = grid,
                   .origin = origin,
                   .cell = kl_outline_bounds(&outline),
                   .cells = cells,
                   .covers = covers};
    kl_box box = kl_box_grown(kl_box_sum(kl_grid_anchors(grid, cells), s.cell), KL_SKIN, KL_SKIN);
    s.middle = (kilim_point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    s.query = (kl_query){.origin = kl_along(s.middle, origin, 1),
                         .half_size = {box.right - s.middle.x, box.bottom - s.middle.y},
                         .limit = 1,
                         .visit = cover_cells,
                         .wanted.walk_tiles = kl_cover_tiles};
    kl_collider_search(collider, &s.query);
}

static bool probe_at(kl_probe *probe, kilim_collider *collider, const kilim_body *body, kilim_point position)
{
    if (!kl_probe_body(probe, body ? body : &(kilim_body){0}, collider)) return false;
    probe->position = position;
    probe->meets_platforms = false;
    return true;
}

bool kl_collider_blocks(kilim_collider *collider, const kilim_body *body, kilim_point position)
{
    kl_probe probe;
    return !probe_at(&probe, collider, body, position) || kl_overlaps(&probe, NULL);
}

bool kl_collider_blocks_way(kilim_collider *collider, const kilim_body *body, kilim_point from, kilim_point to)
{
    kl_probe probe;
    kl_contact contact;
    return !probe_at(&probe, collider, body, from) || kl_sweep(&probe, kl_along(to, from, -1), &contact);
}
