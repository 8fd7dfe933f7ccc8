#include "scene/roofs.h"

#include "grid/grid.h"
#include "grid/lattice.h"
#include "map/build.h"
#include "play/cells/bitmap.h"

typedef struct roof_sector {
    kl_sector sector;
    uint64_t rows[KL_SECTOR_SIDE];
} roof_sector;

static const kilim_allocator *allocator_of(const kl_roofs *roofs)
{
    return &roofs->map->store->allocator;
}

static bool is_within(const kilim_layer *layer, const kilim_layer *outer)
{
    while (layer && layer != outer) layer = layer->info.parent;
    return layer != NULL;
}

static bool roof_has(const kl_roof *roof, kilim_coord cell)
{
    const roof_sector *sector = kl_sectors_find(&roof->cells, cell.x >> KL_SECTOR_SHIFT, cell.y >> KL_SECTOR_SHIFT);
    return sector && kl_rows_have(sector->rows, cell);
}

uint8_t kl_roofs_alpha(const kl_roofs *roofs, const kilim_layer *layer, kilim_coord cell)
{
    int alpha = 255;
    for (const kl_roof *roof = roofs->all.items; roof < roofs->all.items + roofs->all.count; roof++)
        if (kl_area_has(roof->bounds, cell) && is_within(layer, roof->layer) && roof_has(roof, cell))
            alpha = kl_min(alpha, roof->alpha);
    return (uint8_t)alpha;
}

bool kl_scene_has_faded_tiles(const kl_scene *scene, const kl_pass *pass)
{
    const kl_roofs *roofs = scene->params.roofs;
    for (size_t i = 0; roofs && i < roofs->all.count; i++) {
        const kl_roof *roof = &roofs->all.items[i];
        if (kl_area_is_empty(roof->bounds) || !is_within(pass->layer, roof->layer)) continue;
        kl_box art = kl_box_sum(kl_grid_anchors(&pass->layer->map->info.grid, roof->bounds), pass->reach);
        if (kl_boxes_overlap(art, kl_list_region_from(&scene->list, kl_pass_shift(pass, &scene->params), 2)))
            return true;
    }
    return false;
}

/* Finding a roof. */

static bool has_tile(const kilim_layer *layer, kilim_coord cell)
{
    if (layer->info.kind == KILIM_LAYER_TILES) return kl_cells_get(&layer->cells, cell.x, cell.y) != 0;
    for (const kilim_layer *child = kilim_layer_child_at(layer, 0); child; child = kl_layer_next(child))
        if (has_tile(child, cell)) return true;
    return false;
}

/* Adds the cell if it has a tile and is new to the roof. */
static bool spread_to(kl_roofs *roofs, kl_roof *roof, kilim_coord cell)
{
    if (roof_has(roof, cell) || !has_tile(roof->layer, cell)) return true;
    int x = cell.x >> KL_SECTOR_SHIFT, y = cell.y >> KL_SECTOR_SHIFT;
    roof_sector *sector = kl_sectors_find(&roof->cells, x, y);
    if (!sector) {
        sector = kl_sectors_add(&roof->cells, x, y);
        if (!sector) return false;
        memset(sector->rows, 0, sizeof sector->rows);
    }
    sector->rows[cell.y & KL_SECTOR_MASK] |= kl_bit(cell.x);
    roof->bounds = kl_area_union(roof->bounds, (kilim_area){cell.x, cell.y, 1, 1});
    return KL_APPEND(allocator_of(roofs), roofs->waiting, cell);
}

/* Breadth first, so that only the rim of the flood waits. */
static bool flood(kl_roofs *roofs, kl_roof *roof)
{
    const kilim_map *map = roof->layer->map;
    kl_lattice lattice = kl_lattice_of(&map->info.grid, false);
    kl_sectors_reset(&roof->cells);
    roof->bounds = (kilim_area){0};
    roofs->waiting.count = 0;
    if (!spread_to(roofs, roof, roof->seed)) return false;
    while (roofs->waiting.count) {
        size_t rim = roofs->waiting.count;
        for (size_t i = 0; i < rim; i++) {
            for (int edge = 0; edge < lattice.edge_count; edge++) {
                kilim_coord next = kl_step(&lattice.grid, roofs->waiting.items[i], lattice.steps[edge]);
                if (!spread_to(roofs, roof, kl_wrap_cell(&map->wrap, next))) return false;
            }
        }
        roofs->waiting.count -= rim;
        memmove(roofs->waiting.items, roofs->waiting.items + rim, roofs->waiting.count * sizeof(kilim_coord));
    }
    return true;
}

static void touch(const kl_roofs *roofs, const kl_roof *roof)
{
    if (roof->layer && !kl_area_is_empty(roof->bounds)) roofs->touch(roofs->user, roof->layer, roof->bounds);
}

static bool refresh(kl_roofs *roofs, kl_roof *roof)
{
    if (!roof->is_stale || !roof->layer) return true;
    touch(roofs, roof);
    roof->is_stale = !flood(roofs, roof);
    touch(roofs, roof);
    return !roof->is_stale;
}

/* Following the map. */

static const kilim_layer *layer_with(const kilim_map *map, uint64_t serial)
{
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));)
        if (layer->serial == serial) return layer;
    for (size_t i = 0; i < map->members.count; i++) {
        const kilim_layer *layer = layer_with(map->members.items[i], serial);
        if (layer) return layer;
    }
    return NULL;
}

static bool may_alter(const kl_change *change, const kl_roof *roof)
{
    if (change->kind != KL_CHANGE_CELLS || !is_within(change->layer, roof->layer)) return false;
    kilim_area near = {roof->bounds.x - 2, roof->bounds.y - 2, roof->bounds.width + 4, roof->bounds.height + 4};
    return kl_wraps(&change->map->wrap) || !kl_area_is_empty(kl_area_intersection(near, change->cells));
}

static void follow_map(kl_roofs *roofs)
{
    const kilim_map *top = kl_map_const_top(roofs->map);
    bool is_lost = roofs->revision != top->revision || top->changes.count - roofs->change_count > KL_CHANGES_KEPT;
    for (size_t i = 0; is_lost && i < roofs->fades.count; i++)
        roofs->fades.items[i].layer = layer_with(roofs->map, roofs->serials.items[i]);
    for (size_t i = 0; i < roofs->all.count; i++) {
        kl_roof *roof = &roofs->all.items[i];
        if (is_lost) roof->layer = layer_with(roofs->map, roof->serial);
        roof->is_stale |= is_lost;
        for (uint64_t number = roofs->change_count; !roof->is_stale && number < top->changes.count; number++)
            roof->is_stale = may_alter(kl_change_at(&top->changes, number), roof);
    }
    roofs->revision = top->revision;
    roofs->change_count = top->changes.count;
}

/* Following the clock. */

/* It starts and ends slowly. A clock that has been set back ends it. */
static double opacity_at(const kl_roof *roof, double time)
{
    if (!(time >= roof->since && time - roof->since < roof->seconds)) return roof->to;
    double done = (time - roof->since) / roof->seconds;
    return roof->from + (roof->to - roof->from) * done * done * (3 - 2 * done);
}

static void head_for(kl_roof *roof, double opacity, double seconds, double time)
{
    if (opacity == roof->to) return;
    roof->from = opacity_at(roof, time);
    roof->to = opacity;
    roof->since = time;
    roof->seconds = seconds;
}

static kilim_coord cell_under(const kl_roofs *roofs, const kilim_roof_fade *fade)
{
    const kilim_map *map = fade->layer->map;
    kilim_point point = map == roofs->map ? fade->point : kilim_map_from_world(map, fade->point);
    return kl_wrap_cell(&map->wrap, kilim_grid_cell_at(&map->info.grid, point));
}

/* The first fade that asks for a roof decides. */
static bool want(kl_roofs *roofs, const kilim_roof_fade *fade, double time)
{
    kilim_coord cell = cell_under(roofs, fade);
    if (!has_tile(fade->layer, cell)) return true;
    size_t index = 0;
    while (index < roofs->all.count &&
           !(roofs->all.items[index].layer == fade->layer && roof_has(&roofs->all.items[index], cell)))
        index++;
    kl_roof fresh = {fade->layer, fade->layer->serial, .is_stale = true, .from = 1, .to = 1, .alpha = 255};
    fresh.cells = (kl_sectors){.allocator = allocator_of(roofs), .sector_size = sizeof(roof_sector)};
    if (index == roofs->all.count && !KL_APPEND(allocator_of(roofs), roofs->all, fresh)) return false;
    kl_roof *roof = &roofs->all.items[index];
    if (roof->is_wanted) return true;
    roof->is_wanted = true;
    roof->seed = cell;
    head_for(roof, fade->opacity, fade->seconds, time);
    return refresh(roofs, roof);
}

static void drop_finished(kl_roofs *roofs)
{
    size_t kept = 0;
    for (size_t i = 0; i < roofs->all.count; i++) {
        kl_roof *roof = &roofs->all.items[i];
        if (roof->layer && (roof->is_wanted || roof->alpha < 255))
            roofs->all.items[kept++] = *roof;
        else
            kl_sectors_clear(&roof->cells);
    }
    roofs->all.count = kept;
}

bool kl_roofs_update(kl_roofs *roofs, double time)
{
    follow_map(roofs);
    bool done = true;
    for (size_t i = 0; i < roofs->all.count; i++) {
        done &= refresh(roofs, &roofs->all.items[i]);
        roofs->all.items[i].is_wanted = false;
    }
    for (size_t i = 0; i < roofs->fades.count; i++)
        if (roofs->fades.items[i].layer) done &= want(roofs, &roofs->fades.items[i], time);
    for (size_t i = 0; i < roofs->all.count; i++) {
        kl_roof *roof = &roofs->all.items[i];
        if (!roof->is_wanted) head_for(roof, 1, roof->seconds, time);
        uint8_t alpha = kl_opacity_byte(opacity_at(roof, time));
        if (alpha != roof->alpha) touch(roofs, roof);
        roof->alpha = alpha;
    }
    drop_finished(roofs);
    return done;
}

bool kl_roofs_set(kl_roofs *roofs, const kilim_roof_fade *fades, size_t count, double time)
{
    if (!KL_RESERVE(allocator_of(roofs), roofs->fades, count) ||
        !KL_RESERVE(allocator_of(roofs), roofs->serials, count))
        return false;
    for (size_t i = 0; i < count; i++) {
        roofs->fades.items[i] = fades[i];
        roofs->serials.items[i] = fades[i].layer->serial;
    }
    roofs->fades.count = roofs->serials.count = count;
    return kl_roofs_update(roofs, time);
}

void kl_roofs_clear(kl_roofs *roofs)
{
    for (size_t i = 0; i < roofs->all.count; i++) kl_sectors_clear(&roofs->all.items[i].cells);
    KL_FREE_ALL(allocator_of(roofs), roofs->all.items, roofs->fades.items, roofs->serials.items, roofs->waiting.items);
}
