#include "list/walk.h"

enum {
    RECENT_CHUNKS = 32
};

typedef struct recent_chunk {
    uint64_t key; /* never 0 */
    const kilim_cell *cells;
} recent_chunk;

typedef struct walker {
    kl_list *list;
    const kl_tile_grid *grid;
    const kl_orientation *orientation;
    kl_run_visitor *visit;
    void *user;
    bool prefetches;
    recent_chunk recent[RECENT_CHUNKS];
} walker;

static int steps_in_chunk(int coordinate, int step)
{
    int inside = coordinate & KL_CHUNK_MASK;
    if (step == 0) return KL_CHUNK_SIDE;
    return step < 0 ? inside + 1 : (KL_CHUNK_SIDE - inside + step - 1) >> (step - 1); /* the step is 1 or 2 */
}

/* The next lines will cross the same chunk, so all of it is fetched at once and not a row at a time. */
static const kilim_cell *find_chunk(walker *w, int x, int y)
{
    uint64_t key = (uint64_t)(uint32_t)y << 32 | (uint32_t)x << 1 | 1;
    recent_chunk *recent = &w->recent[(x - y) & (RECENT_CHUNKS - 1)];
    if (recent->key == key) return recent->cells;
    *recent = (recent_chunk){key, kl_cells_find_chunk(w->grid->cells, x, y)};
    for (int i = 0; recent->cells && w->prefetches && i <= KL_CHUNK_CELLS; i += KL_CHUNK_SIDE)
        KL_PREFETCH(recent->cells + i);
    return recent->cells;
}

static bool falls_between_rows(const walker *w, const kl_cell_run *run)
{
    kl_box reach = w->grid->reach;
    return kl_list_has_tiny_cells(w->list, w->grid) && !run->step.y &&
           !kl_axis_meets(&w->list->lens.y, run->anchor.y + kl_to_fixed(reach.top) - 1,
                          run->anchor.y + kl_to_fixed(reach.bottom + 1.0 / 256));
}

/* Cuts a line of cells at the edges of the chunks. */
static bool visit_line(walker *w, kl_run line)
{
    if (!line.count) return true;
    const kl_tile_grid *grid = w->grid;
    kilim_coord step = line.step;
    kilim_point first = w->orientation->anchor(grid->geometry, line.first);
    kilim_point second =
        w->orientation->anchor(grid->geometry, (kilim_coord){line.first.x + step.x, line.first.y + step.y});
    kl_cell_run run = {.line = line,
                       .stride = step.y * KL_CHUNK_SIDE + step.x,
                       .anchor = {kl_to_fixed(first.x) + grid->origin.x, kl_to_fixed(first.y) + grid->origin.y},
                       .step = {kl_to_fixed(second.x - first.x), kl_to_fixed(second.y - first.y)}};
    if (falls_between_rows(w, &run)) return true;
    for (int left = line.count, count; left > 0; left -= count) {
        kilim_coord at = run.line.first;
        count = kl_min(left, kl_min(steps_in_chunk(at.x, step.x), steps_in_chunk(at.y, step.y)));
        const kilim_cell *chunk = find_chunk(w, at.x >> KL_CHUNK_SHIFT, at.y >> KL_CHUNK_SHIFT);
        if (chunk) {
            run.line.count = count;
            run.cells = chunk + kl_index_in_chunk(at.x, at.y);
            if (!w->visit(w->user, &run)) return false;
        }
        run.line.first = (kilim_coord){at.x + count * step.x, at.y + count * step.y};
        run.anchor = (kl_fixed_point){run.anchor.x + count * run.step.x, run.anchor.y + count * run.step.y};
    }
    return true;
}

/* Narrows a walk to some cells. False where none of them can show. */
static bool narrow(const walker *w, kl_walk *walk, kilim_area cells)
{
    walk->cells = cells;
    walk->anchors = kl_box_intersection(walk->anchors, kl_box_grown(kl_grid_anchors(w->grid->geometry, cells), 1, 1));
    return walk->anchors.left <= walk->anchors.right && walk->anchors.top <= walk->anchors.bottom;
}

static bool narrow_to_chunk(const walker *w, kl_walk *walk, uint32_t slot)
{
    const kl_chunk *chunk = &w->grid->cells->slots[slot];
    return chunk->cells && narrow(w, walk, kl_area_scaled((kilim_area){chunk->x, chunk->y, 1, 1}, KL_CHUNK_SIDE));
}

/* For a region with far more cells than the grid holds: takes the lines of each chunk, and sorts them. */
static bool walk_chunks(walker *w, const kl_walk *whole)
{
    const kilim_grid *geometry = w->grid->geometry;
    kl_sort_keys *order = &w->list->walk_order;
    order->count = 0;
    for (uint32_t slot = 0; slot < w->grid->cells->capacity; slot++) {
        kl_walk walk = *whole;
        if (!narrow_to_chunk(w, &walk, slot)) continue;
        kl_lines lines = w->orientation->lines(geometry, &walk);
        for (int64_t line = lines.first; line <= lines.last; line++) {
            kl_run run = w->orientation->run(geometry, &walk, line);
            kl_sort_key key = {line, (uint64_t)((int64_t)run.first.x * run.step.x + INT32_MAX), slot};
            if (run.count && !KL_APPEND(w->list->allocator, *order, key)) return false;
        }
    }
    if (!kl_sort(order, w->list->allocator)) return false;
    for (size_t i = 0; i < order->count; i++) {
        kl_walk walk = *whole;
        narrow_to_chunk(w, &walk, order->items[i].index);
        if (!visit_line(w, w->orientation->run(geometry, &walk, order->items[i].major))) return false;
    }
    return true;
}

kl_box kl_list_visible_anchors(const kl_list *list, const kl_tile_grid *grid)
{
    kl_box region = kl_list_region_from(list, grid->origin, 0), reach = grid->reach;
    return (kl_box){region.left - reach.right, region.top - reach.bottom, region.right - reach.left,
                    region.bottom - reach.top};
}

bool kl_list_walk(kl_list *list, const kl_tile_grid *grid, kl_run_visitor *visit, void *user)
{
    walker w = {list, grid, kl_orientation_of(grid->geometry), visit, user, false, {{0}}};
    kl_walk walk = {.anchors = kl_list_visible_anchors(list, grid)};
    if (!grid->cells->count || !narrow(&w, &walk, grid->cells->used)) return true;

    kl_lines lines = w.orientation->lines(grid->geometry, &walk);
    double line_length = (walk.anchors.right - walk.anchors.left) / grid->geometry->tile_width;
    double lookups = (double)(lines.last - lines.first) * (1 + line_length / KL_CHUNK_SIDE);
    w.prefetches = lines.last - lines.first > 4 && line_length < (RECENT_CHUNKS - 1) * KL_CHUNK_SIDE / 2.0;
    if (lookups > 256.0 * grid->cells->count) return walk_chunks(&w, &walk);
    for (int64_t line = lines.first; line <= lines.last; line++)
        if (!visit_line(&w, w.orientation->run(grid->geometry, &walk, line))) return false;
    return true;
}

/* Drops the quads from `first` on that no pixel shows, and clips those that cross the grid's clip. */
static void filter_quads(kl_list *list, const kl_tile_grid *grid, size_t first)
{
    size_t kept = first;
    for (size_t i = first; i < list->quads.count; i++) {
        kl_quad quad = list->quads.items[i];
        kl_fixed_box bounds = kl_quad_bounds(list, &quad);
        if (grid->clip && !kl_fixed_box_holds(list->clips.items[grid->clip - 1], bounds)) quad.clip = grid->clip;
        if (kl_lens_shows(&list->lens, list->region, bounds)) list->quads.items[kept++] = quad;
    }
    list->quads.count = kept;
}

bool kl_list_expand_run(kl_list *list, const kl_tile_grid *grid, const kl_cell_run *shared, int first)
{
    const kl_cell_run run = *shared; /* a local copy, which the compiler can keep in registers */
    uint8_t filled[KL_CHUNK_SIDE] = {0};
    int count = 0;
    for (int i = first; i < run.line.count; i++) { /* without a branch, which a sparse layer would mispredict */
        filled[count] = (uint8_t)i;
        count += run.cells[i * run.stride] != 0;
    }
    size_t start = list->quads.count;
    if (!KL_RESERVE(list->allocator, list->quads, start + KL_CHUNK_SIDE)) return false;
    kl_quad *out = list->quads.items + start;
    for (int n = 0; n < count; n++) {
        int i = filled[n];
        uint32_t stamp = kl_list_cell_stamp(list, grid, run.cells[i * run.stride]);
        if (stamp == KL_NO_STAMP) return false;
        out[n] = (kl_quad){run.anchor.x + i * run.step.x, run.anchor.y + i * run.step.y, stamp, 0};
    }
    list->quads.count += (size_t)count;
    if (grid->clip || kl_list_has_tiny_cells(list, grid)) filter_quads(list, grid, start);
    return true;
}

typedef struct expansion {
    kl_list *list;
    const kl_tile_grid *grid;
} expansion;

static bool expand_run(void *user, const kl_cell_run *run)
{
    const expansion *e = user;
    return kl_list_expand_run(e->list, e->grid, run, 0);
}

bool kl_list_expand(kl_list *list, const kl_command *command, kl_quad_range *quads)
{
    *quads = command->kind == KL_COMMAND_QUADS ? command->quads : (kl_quad_range){0};
    if (command->kind != KL_COMMAND_GRID) return true;
    quads->first = list->quads.count;
    bool expanded = kl_list_walk(list, &command->grid, expand_run, &(expansion){list, &command->grid});
    quads->end = list->quads.count;
    return expanded;
}
