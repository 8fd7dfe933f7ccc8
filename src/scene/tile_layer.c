/* The cells of a tile layer that may show, in drawing order. */
#include "grid/grid.h"
#include "scene/scene.h"

enum {
    RECENT_CHUNKS = 32
};

typedef struct recent_chunk {
    uint64_t key; /* never 0 */
    const kilim_cell *cells;
} recent_chunk;

typedef struct walker {
    recent_chunk *recent;
    kl_scene *scene;
    const kl_pass *pass;
    const kilim_grid *grid;
    const kl_orientation *orientation;
    kl_shift shift;
    uint64_t look;
    bool prefetches;
    bool cells_are_tiny; /* so that many fall between the pixels */
} walker;

/* A run of cells, with their anchors. */
typedef struct placed_run {
    kl_run cells;
    kl_shift anchor, step;
} placed_run;

static uint32_t make_stamp(const walker *w, kilim_cell cell)
{
    const kilim_map *map = w->pass->layer->map;
    const kilim_tile *tile = kilim_map_find_tile(map, cell);
    kl_stamp stamp = kl_cell_stamp(map, tile, cell, w->scene->shot.time);
    stamp.paint.color.a = kl_scenery_alpha(w->scene, w->pass, 1);

    /* A square cell's art stands on its bottom edge, and a diamond's or hexagon's in its middle. */
    double half = w->orientation == &kl_orthogonal ? 0 : w->grid->tile_height / 2.0;
    kl_stance usual = {-half, {1, 1, fmax(-stamp.box.top - w->grid->tile_height, 0)}};
    return kl_scene_add_stamp(w->scene, w->pass, stamp, kl_tile_stance(tile, usual));
}

static inline uint32_t stamp_of(const walker *w, kilim_cell cell)
{
    uint32_t slot = cell + (cell >> 28) * 773 + w->pass->look * 1553;
    kl_known_cell *known = &w->scene->known[slot % KL_KNOWN_CELLS];
    if (known->key != (w->look | cell)) {
        uint32_t stamp = make_stamp(w, cell);
        if (stamp == KL_NO_STAMP) return stamp;
        *known = (kl_known_cell){w->look | cell, stamp};
    }
    return known->stamp;
}

static bool add_with_care(const walker *w, kl_quad quad, kilim_coord cell)
{
    kl_scene *scene = w->scene;
    kl_owner owner = {.pass = w->pass, .cell = cell};
    if (w->cells_are_tiny && !kl_scene_shows(scene, kl_quad_bounds(&scene->list, &quad))) return true;
    if (!w->pass->sorting) return kl_scene_emit(scene, quad, owner);
    kl_stance stance = scene->stances.items[quad.stamp];
    kl_footing footing = {
        kl_from_fixed(quad.y - w->shift.y) + stance.feet, {cell.x + 1.0, cell.y + 1.0}, 0, stance.extent};
    kl_item item = {.quad = quad, .owner = owner};
    return kl_scene_add_item(scene, &item, &footing, w->pass->sorting);
}

/* The run lies within the chunk. */
static bool add_cells(const walker *w, const kilim_cell *chunk, placed_run run)
{
    kl_list *list = &w->scene->list;
    kilim_coord first = run.cells.first, step = run.cells.step;
    const kilim_cell *cells = chunk + kl_index_in_chunk(first.x, first.y);
    int stride = step.y * KL_CHUNK_SIDE + step.x, count = 0;
    uint8_t filled[KL_CHUNK_SIDE] = {0};
    for (int i = 0; i < run.cells.count; i++) { /* without a branch, which a sparse layer would make a coin toss */
        filled[count] = (uint8_t)i;
        count += cells[i * stride] != 0;
    }
    if (!KL_RESERVE(w->scene->allocator, list->quads, list->quads.count + KL_CHUNK_SIDE)) return false;
    bool plainly = !w->pass->sorting && !w->scene->finds_owners && !w->cells_are_tiny;
    kl_quad *out = list->quads.items + list->quads.count;
    for (int n = 0; n < count; n++) {
        int i = filled[n];
        kl_quad quad = {run.anchor.x + i * run.step.x, run.anchor.y + i * run.step.y, stamp_of(w, cells[i * stride]),
                        0};
        if (quad.stamp == KL_NO_STAMP) return false;
        if (plainly)
            out[n] = quad;
        else if (!add_with_care(w, quad, (kilim_coord){first.x + i * step.x, first.y + i * step.y}))
            return false;
    }
    if (plainly) list->quads.count += (size_t)count;
    return true;
}

static int steps_in_chunk(int coordinate, int step)
{
    int inside = coordinate & KL_CHUNK_MASK;
    if (step == 0) return KL_CHUNK_SIDE;
    return step < 0 ? inside + 1 : (KL_CHUNK_SIDE - inside + step - 1) >> (step - 1);
}

static placed_run place_run(const walker *w, kl_run cells)
{
    kilim_point first = w->orientation->anchor(w->grid, cells.first);
    kilim_point second =
        w->orientation->anchor(w->grid, (kilim_coord){cells.first.x + cells.step.x, cells.first.y + cells.step.y});
    kilim_point drift = {0};
    if (w->pass->drifts) drift = kl_isometric_drift(w->grid, w->pass->drift_corner, cells.first);
    return (placed_run){cells,
                        {kl_to_fixed(first.x + drift.x) + w->shift.x, kl_to_fixed(first.y + drift.y) + w->shift.y},
                        {kl_to_fixed(second.x - first.x), kl_to_fixed(second.y - first.y)}};
}

/* The next lines will cross the same chunk, so all of it is fetched at once and not a row at a time. */
static const kilim_cell *find_chunk(const walker *w, int x, int y)
{
    uint64_t key = (uint64_t)(uint32_t)y << 32 | (uint32_t)x << 1 | 1;
    recent_chunk *recent = &w->recent[(x - y) & (RECENT_CHUNKS - 1)];
    if (recent->key == key) return recent->cells;
    *recent = (recent_chunk){key, kl_cells_find_chunk(&w->pass->layer->cells, x, y)};
    for (int i = 0; recent->cells && w->prefetches && i <= KL_CHUNK_CELLS; i += KL_CHUNK_SIDE)
        KL_PREFETCH(recent->cells + i);
    return recent->cells;
}

static bool add_run(const walker *w, kl_run cells)
{
    if (!cells.count) return true;
    placed_run run = place_run(w, cells);
    if (w->cells_are_tiny && !run.step.y &&
        !kl_axis_meets(&w->scene->shot.lens.y, run.anchor.y + kl_to_fixed(w->pass->reach.top) - 1,
                       run.anchor.y + kl_to_fixed(w->pass->reach.bottom + 1.0 / 256)))
        return true;
    for (int left = cells.count; left > 0; left -= run.cells.count) {
        kilim_coord *at = &run.cells.first;
        int count = kl_min(left, kl_min(steps_in_chunk(at->x, cells.step.x), steps_in_chunk(at->y, cells.step.y)));
        const kilim_cell *chunk = find_chunk(w, at->x >> KL_CHUNK_SHIFT, at->y >> KL_CHUNK_SHIFT);
        run.cells.count = count;
        if (chunk && !add_cells(w, chunk, run)) return false;
        *at = (kilim_coord){at->x + count * cells.step.x, at->y + count * cells.step.y};
        run.anchor = (kl_shift){run.anchor.x + count * run.step.x, run.anchor.y + count * run.step.y};
    }
    return true;
}

/* Narrows a walk to some cells. False where none of them can show. */
static bool narrow(const walker *w, kl_walk *walk, kilim_area cells)
{
    walk->cells = cells;
    walk->anchors = kl_box_intersection(walk->anchors, kl_box_grown(kl_grid_anchors(w->grid, cells), 1, 1));
    return walk->anchors.left <= walk->anchors.right && walk->anchors.top <= walk->anchors.bottom;
}

static bool narrow_to_chunk(const walker *w, kl_walk *walk, uint32_t slot)
{
    const kl_chunk *chunk = &w->pass->layer->cells.slots[slot];
    return chunk->cells &&
           narrow(w, walk,
                  (kilim_area){chunk->x * KL_CHUNK_SIDE, chunk->y * KL_CHUNK_SIDE, KL_CHUNK_SIDE, KL_CHUNK_SIDE});
}

/* For a view over far more cells than the layer holds: takes the runs of each chunk, and sorts them. */
static bool walk_chunks(const walker *w, const kl_walk *whole)
{
    kl_sort_keys *runs = &w->scene->run_order;
    runs->count = 0;
    for (uint32_t slot = 0; slot < w->pass->layer->cells.capacity; slot++) {
        kl_walk walk = *whole;
        if (!narrow_to_chunk(w, &walk, slot)) continue;
        kl_lines lines = w->orientation->lines(w->grid, &walk);
        for (int64_t line = lines.first; line <= lines.last; line++) {
            kl_run run = w->orientation->run(w->grid, &walk, line);
            kl_sort_key key = {line, (uint64_t)((int64_t)run.first.x * run.step.x + INT32_MAX), slot};
            if (run.count && !KL_APPEND(w->scene->allocator, *runs, key)) return false;
        }
    }
    if (!kl_sort(runs, w->scene->allocator)) return false;
    for (size_t i = 0; i < runs->count; i++) {
        kl_walk walk = *whole;
        narrow_to_chunk(w, &walk, runs->items[i].index);
        if (!add_run(w, w->orientation->run(w->grid, &walk, runs->items[i].major))) return false;
    }
    return true;
}

bool kl_scene_add_tiles(kl_scene *scene, const kl_pass *pass)
{
    const kl_cells *cells = &pass->layer->cells;
    const kilim_grid *grid = &pass->layer->map->info.grid;
    const kl_lens *lens = &scene->shot.lens;
    recent_chunk recent[RECENT_CHUNKS] = {{0}};
    walker w = {.recent = recent,
                .scene = scene,
                .pass = pass,
                .grid = grid,
                .orientation = kl_orientation_of(grid),
                .shift = kl_pass_shift(pass, &scene->shot),
                .look = (uint64_t)(scene->first_look + pass->look) << 32,
                .cells_are_tiny = grid->tile_width * lens->x.zoom < 1 || grid->tile_height * lens->y.zoom < 1};
    kl_box field = kl_scene_field_in(scene, w.shift, 0),
           reach = kl_box_grown(pass->reach, 2 * pass->drifts, 2 * pass->drifts);
    kl_walk walk = {.anchors = {field.left - reach.right, field.top - reach.bottom, field.right - reach.left,
                                field.bottom - reach.top}};
    if (!cells->count || !narrow(&w, &walk, cells->used)) return true;

    kl_lines lines = w.orientation->lines(grid, &walk);
    double line_length = (walk.anchors.right - walk.anchors.left) / grid->tile_width;
    double lookups = (double)(lines.last - lines.first) * (1 + line_length / KL_CHUNK_SIDE);
    w.prefetches = lines.last - lines.first > 4 && line_length < (RECENT_CHUNKS - 1) * KL_CHUNK_SIDE / 2.0;
    if (lookups > 256.0 * cells->count) return walk_chunks(&w, &walk);
    for (int64_t line = lines.first; line <= lines.last; line++)
        if (!add_run(&w, w.orientation->run(grid, &walk, line))) return false;
    return true;
}
