/* Painting many corners at once. Their distances are worked out together, and each cell's tile is chosen only once. */
#include "rules/wang.h"

#include "grid/axes.h"
#include "rules/wang_set.h"

enum {
    FAR = KL_WANG_MOST_STEPS + 2,
    MOST_CORNERS = 1 << 26
};

/* For each corner of some cells, how many cells it takes to join it to the nearest painted one, up to FAR. */
typedef struct distances {
    kilim_area corners;
    uint8_t *of;
} distances;

static uint8_t *distance_at(const distances *all, int x, int y)
{
    return &all->of[(ptrdiff_t)(y - all->corners.y) * all->corners.width + x - all->corners.x];
}

/* Brings each corner within 1 of the four neighbours that were visited before it. `step` is 1, or -1 to go back. */
static void sweep(const distances *all, int step)
{
    static const kilim_coord before[] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    kilim_area area = all->corners;
    int count = area.width * area.height;
    for (int i = step > 0 ? 0 : count - 1; i >= 0 && i < count; i += step) {
        for (size_t k = 0; k < KL_COUNT(before); k++) {
            kilim_coord other = {area.x + i % area.width + step * before[k].x,
                                 area.y + i / area.width + step * before[k].y};
            if (kl_area_has(area, other))
                all->of[i] = (uint8_t)kl_min(all->of[i], *distance_at(all, other.x, other.y) + 1);
        }
    }
}

static void measure(const distances *all, kilim_area corners, const bool *painted)
{
    for (int y = all->corners.y; y < all->corners.y + all->corners.height; y++)
        for (int x = all->corners.x; x < all->corners.x + all->corners.width; x++) {
            bool is_given = kl_area_has(corners, (kilim_coord){x, y});
            *distance_at(all, x, y) =
                is_given && painted[(ptrdiff_t)(y - corners.y) * corners.width + x - corners.x] ? 0 : FAR;
        }
    sweep(all, 1);
    sweep(all, -1);
}

/* A side is as far as the further of its ends. */
static bool paint_cell(const kl_wang_painter *painter, const distances *all, kilim_coord cell, kilim_error *error)
{
    int x = cell.x, y = cell.y;
    const int clockwise[] = {*distance_at(all, x, y), *distance_at(all, x + 1, y), *distance_at(all, x + 1, y + 1),
                             *distance_at(all, x, y + 1), *distance_at(all, x, y)};
    if (clockwise[0] > painter->routes.longest + 1) return true;
    int of_places[KL_WANG_PLACES];
    for (int i = 0; i < KL_WANG_PLACES; i++)
        of_places[i] = i % 2 ? clockwise[i / 2 + 1] : kl_max(clockwise[i / 2], clockwise[i / 2 + 1]);
    return kl_wang_paint_cell(painter, cell, of_places, error);
}

static bool paint_all(const kl_wang_painter *painter, const distances *all, kilim_error *error)
{
    kilim_area cells = {all->corners.x, all->corners.y, all->corners.width - 1, all->corners.height - 1};
    for (int i = 0; i < cells.width * cells.height; i++)
        if (!paint_cell(painter, all, (kilim_coord){cells.x + i % cells.width, cells.y + i / cells.width}, error))
            return false;
    for (int i = 0; i < cells.width * cells.height; i++) {
        kilim_coord cell = {cells.x + i % cells.width, cells.y + i / cells.width};
        const kl_wang_note *note = kl_wang_notes_find(painter->layer->wang_notes, cell);
        if (note && note->set_number && *distance_at(all, cell.x, cell.y) <= painter->routes.longest + 1 &&
            !kl_mend_wang(painter->sink, painter->layer, &painter->palette, cell, 0, error))
            return false;
    }
    return true;
}

bool kl_paint_wang_corners(const kl_cell_sink *sink, kilim_layer *layer, kilim_area corners, const bool *painted,
                           const kilim_wang_brush *brush, kilim_error *error)
{
    if (!kl_check_wang_brush(layer, brush, error)) return false;
    if (kl_zigzags(&layer->map->info.grid))
        return KL_REFUSE(error, "the corners of a staggered or hexagonal map lie in no rectangle");
    if (kl_area_is_empty(corners)) return true;
    if (!painted || !kl_cell_is_in_range((kilim_coord){corners.x, corners.y}) ||
        ((int64_t)corners.width + 2 * (int64_t)FAR) * ((int64_t)corners.height + 2 * (int64_t)FAR) > MOST_CORNERS)
        return KL_REFUSE(error, "painting needs an array of up to %d corners within the map's range", MOST_CORNERS);
    const kilim_allocator *allocator = &layer->map->store->allocator;
    kl_wang_painter painter = {sink, layer, .palette = kl_wang_palette_of(brush, &layer->map->info.grid)};
    if (!kl_wang_find_routes(&painter.routes, &painter.palette, (uint8_t)brush->color, allocator))
        return kl_fail_memory(error);

    int reach = kl_max(painter.routes.longest, 1);
    distances all = {
        .corners = {corners.x - reach, corners.y - reach, corners.width + 2 * reach, corners.height + 2 * reach}};
    all.of = kl_allocate(allocator, (size_t)all.corners.width, (size_t)all.corners.height);
    if (!all.of) return kl_fail_memory(error);
    measure(&all, corners, painted);
    bool done = paint_all(&painter, &all, error);
    kl_free(allocator, all.of);
    return done;
}

bool kilim_layer_paint_wang_corners(kilim_layer *layer, kilim_area corners, const bool *painted,
                                    const kilim_wang_brush *brush, kilim_error *error)
{
    return kl_paint_wang_corners(&kl_direct_sink, layer, corners, painted, brush, error);
}
