/* A map that wraps: each pass is added once for each repeat that shows, with the shift of that repeat in the params. */
#include "base/limits.h"
#include "grid/grid.h"
#include "map/build.h"
#include "scene/scene.h"

enum {
    MOST_REPEATS = 4096, /* along an axis; the two bounds below keep any region under it */
    SHORTEST_LAP = 4, /* frame pixels. With a shorter one, or with cells under a pixel, only some repeats are drawn, */
    FAR_LAPS = 1      /* this many on each side of the map */
};

static bool is_too_small(const kl_scene *scene, const kilim_map *map)
{
    const kl_lens *lens = &scene->params.lens;
    const kilim_grid *grid = &map->info.grid;
    double samples = 1 << lens->coarseness;
    double cell = fmin(grid->tile_width * lens->x.zoom, grid->tile_height * lens->y.zoom) / samples;
    kilim_coord cells = map->wrap.cells;
    return cell < 1 || cell * kl_min(cells.x ? cells.x : cells.y, cells.y ? cells.y : cells.x) < SHORTEST_LAP;
}

/* An image that repeats by itself fills that direction already. */
static kl_wrap wrap_of(const kl_pass *pass, bool is_static)
{
    const kilim_layer_info *info = &pass->layer->info;
    kl_wrap wrap = pass->layer->map->wrap;
    bool fills_x = is_static && info->image && info->repeat_x, fills_y = is_static && info->image && info->repeat_y;
    if ((fills_x && wrap.laps.xx != 0) || (fills_y && wrap.laps.yx != 0)) wrap.cells.x = 0;
    if ((fills_x && wrap.laps.xy != 0) || (fills_y && wrap.laps.yy != 0)) wrap.cells.y = 0;
    return wrap;
}

static kl_box box_of(const kl_pass *pass, bool is_static)
{
    const kilim_layer *layer = pass->layer;
    const kilim_image *image = layer->info.image;
    const kilim_grid *grid = &layer->map->info.grid;
    if (!is_static) return kl_wrap_bounded(layer->map, layer->actors->extent);
    if (layer->info.kind == KILIM_LAYER_TILES)
        return kl_box_sum(kl_grid_anchors(grid, kl_clip_to_room(layer->map, layer->cells.used)), pass->reach);
    double endless = KL_MAX_COORD * 4, width = image ? image->info.width : grid->tile_width;
    double height = image ? image->info.height : grid->tile_height;
    return kl_box_grown((kl_box){0, 0, width, height}, layer->info.repeat_x ? endless : 0,
                        layer->info.repeat_y ? endless : 0);
}

static kl_repeats repeats_of(const kl_scene *scene, const kl_pass *pass, const kl_wrap *wrap, bool is_static)
{
    double margin = (is_static ? 0 : scene->params.shape_margin) + (2 << scene->list.lens.coarseness);
    kl_box region = kl_list_region_from(&scene->list, kl_pass_shift(pass, &scene->params), margin);
    kl_box box = box_of(pass, is_static);
    if (!is_too_small(scene, pass->layer->map)) return kl_repeats_of(wrap, box, region, MOST_REPEATS);
    kl_repeats repeats = kl_repeats_of(wrap, box, region, INT32_MAX);
    repeats.laps = kl_box_intersection(repeats.laps, (kl_box){-FAR_LAPS, -FAR_LAPS, FAR_LAPS, FAR_LAPS});
    repeats.lap = (kilim_point){repeats.laps.left - 1, repeats.laps.top};
    return repeats;
}

/* Whether the tiles of two repeats can cover each other, so that it matters which comes first. */
static bool tiles_overlap(const kl_pass *pass)
{
    const kilim_grid *grid = &pass->layer->map->info.grid;
    kl_box reach = pass->reach;
    return grid->orientation != KILIM_ORTHOGONAL || reach.right - reach.left > grid->tile_width ||
           reach.bottom - reach.top > grid->tile_height;
}

/* The place of a cell's quad in the order that one large grid would draw them in. */
static kl_sort_key place_in_grid(const kilim_grid *grid, kl_fixed_point origin, const kl_quad *quad)
{
    if (kl_orientation_of(grid) != &kl_orthogonal) return (kl_sort_key){quad->y, (uint64_t)quad->x ^ 1ULL << 63, 0};
    kilim_point anchor = kl_orthogonal.anchor(grid, (kilim_coord){0}),
                middle = kl_orthogonal.center(grid, (kilim_coord){0});
    kilim_coord cell =
        kl_orthogonal.cell_at(grid, (kilim_point){kl_from_fixed(quad->x - origin.x) - anchor.x + middle.x,
                                                  kl_from_fixed(quad->y - origin.y) - anchor.y + middle.y});
    bool goes_left = grid->render_order == KILIM_ORDER_LEFT_DOWN || grid->render_order == KILIM_ORDER_LEFT_UP;
    bool goes_up = grid->render_order == KILIM_ORDER_RIGHT_UP || grid->render_order == KILIM_ORDER_LEFT_UP;
    return (kl_sort_key){goes_up ? -cell.y : cell.y, (uint64_t)((int64_t)(goes_left ? -cell.x : cell.x) - INT32_MIN),
                         0};
}

/* Puts the quads from `first` on into that order, with their owners. The spare room of each array is scratch. */
static bool merge_tiles(kl_scene *scene, const kl_pass *pass, size_t first)
{
    kl_list *list = &scene->list;
    kl_sort_keys *order = &list->walk_order;
    size_t count = list->quads.count - first, owned = scene->finds_owners ? count : 0;
    if (!count) return true;
    if (!KL_RESERVE(scene->allocator, *order, count) || !KL_RESERVE(scene->allocator, list->quads, first + 2 * count) ||
        !KL_RESERVE(scene->allocator, scene->owners, scene->owners.count + owned))
        return false;
    kl_quad *quads = list->quads.items + first;
    kl_fixed_point origin = kl_pass_shift(pass, &scene->params);
    for (order->count = 0; order->count < count; order->count++) {
        order->items[order->count] = place_in_grid(&pass->layer->map->info.grid, origin, &quads[order->count]);
        order->items[order->count].index = (uint32_t)order->count;
    }
    if (!kl_sort(order, scene->allocator)) return false;
    memcpy(quads + count, quads, count * sizeof *quads);
    for (size_t i = 0; i < count; i++) quads[i] = quads[count + order->items[i].index];
    if (!owned) return true;
    kl_owner *owners = scene->owners.items + scene->owners.count - owned;
    memcpy(owners + owned, owners, owned * sizeof *owners);
    for (size_t i = 0; i < owned; i++) {
        owners[i] = owners[owned + order->items[i].index];
        owners[i].quad = first + i;
    }
    return true;
}

static bool has_several(kl_repeats repeats)
{
    int count = 0;
    while (count < 2 && kl_next_repeat(&repeats)) count++;
    return count == 2;
}

bool kl_scene_add_repeats(kl_scene *scene, const kl_pass *pass, bool is_static,
                          bool (*add)(kl_scene *scene, const kl_pass *pass))
{
    kl_wrap wrap = wrap_of(pass, is_static);
    if (!kl_wraps(&wrap)) return add(scene, pass);
    kl_repeats repeats = repeats_of(scene, pass, &wrap, is_static);
    scene->merges_tiles = is_static && kl_layer_has_cells(pass->layer) && !pass->sorting && !pass->on_land &&
                          tiles_overlap(pass) && !is_too_small(scene, pass->layer->map) && has_several(repeats);
    size_t first = scene->list.quads.count;
    bool added = true;
    while (added && kl_next_repeat(&repeats)) {
        scene->params.repeat = (kl_fixed_point){kl_to_fixed(repeats.shift.x), kl_to_fixed(repeats.shift.y)};
        scene->repeat_in_cells = (kilim_point){repeats.lap.x * wrap.cells.x, repeats.lap.y * wrap.cells.y};
        added = add(scene, pass);
    }
    scene->params.repeat = (kl_fixed_point){0};
    scene->repeat_in_cells = (kilim_point){0};
    added = added && (!scene->merges_tiles || merge_tiles(scene, pass, first));
    scene->merges_tiles = false;
    return added;
}
