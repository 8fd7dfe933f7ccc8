/* Wang painting. It changes the colours of places, and a cell's tile then follows from its own eight colours and its
 * position, unless wang_mend.c has to bend those. */
#include "rules/wang.h"

#include "grid/axes.h"
#include "rules/wang_set.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* From a cell's middle to each place, in half cells. */
static const kilim_coord PLACE_AT[KL_WANG_PLACES] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                     {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

static bool is_current(const kilim_layer *layer, const kl_wang_note *note)
{
    return note && kl_cells_get(&layer->cells, note->cell.x, note->cell.y) == note->stand_in;
}

/* NULL where its tileset has been removed. */
static const kilim_wang_set *set_of(const kilim_map *map, const kl_wang_note *note)
{
    const kilim_tileset *tileset = kilim_map_tileset_at(map, kl_map_tileset_index(map, note->first_gid));
    if (!tileset || tileset->info.first_gid != note->first_gid) return NULL;
    return kilim_tileset_wang_set_at(tileset, note->set_number - 1);
}

kl_wang_colors kl_wang_colors_wanted(const kl_wang_palette *palette, const kilim_layer *layer, kilim_coord cell,
                                     const kl_wang_note **note)
{
    *note = kl_wang_notes_find(layer->wang_notes, cell);
    if (!is_current(layer, *note) || set_of(layer->map, *note) != palette->set) *note = NULL;
    if (!*note) return kl_wang_colors_shown(palette, kl_cells_get(&layer->cells, cell.x, cell.y));
    kl_wang_colors colors;
    memcpy(colors.at, (*note)->colors, KL_WANG_PLACES);
    return colors;
}

kl_wang_note kl_wang_note_of(const kl_wang_palette *palette, kilim_coord cell, const kl_wang_colors *wanted,
                             kl_wang_choice chosen)
{
    uint32_t set_number = (uint32_t)(palette->set - palette->tileset->wang_sets) + 1;
    kl_wang_note note = {cell, palette->tileset->info.first_gid, set_number, chosen.cell, .is_gap = chosen.is_gap};
    memcpy(note.colors, wanted->at, KL_WANG_PLACES);
    return note;
}

/* Along one axis, the steps from any cell that has the place at `a` to any that has the one at `b`. Both are in half
 * cells, so an odd one lies between two cells. */
static int cells_between(int a, int b)
{
    return kl_max(abs(a - b) - (a & 1) - (b & 1), 0) / 2;
}

/* How many cells it takes to join a place, given in half cells, to the nearest painted one: 0 for that place itself,
 * 1 where both are of one cell, and so on. */
static int distance_from_paint(const kl_wang_painter *self, unsigned places, kilim_coord at)
{
    int nearest = INT_MAX;
    for (int i = 0; i < KL_WANG_PLACES; i++) {
        if (!(places >> i & 1)) continue;
        if (at.x == PLACE_AT[i].x && at.y == PLACE_AT[i].y) return 0;
        int across = cells_between(at.x, PLACE_AT[i].x), down = cells_between(at.y, PLACE_AT[i].y);
        /* Without corners, cells that lie diagonally share nothing. */
        nearest =
            kl_min(nearest, 1 + (self->palette.set->type == KILIM_WANG_EDGE ? across + down : kl_max(across, down)));
    }
    return nearest;
}

bool kl_wang_paint_cell(const kl_wang_painter *self, kilim_coord cell, const int *distances, kilim_error *error)
{
    kilim_layer *layer = self->layer;
    const kl_wang_palette *palette = &self->palette;
    if (!kl_area_has(kl_map_room(layer->map), cell)) return true;
    const kl_wang_note *old_note;
    kl_wang_colors old = kl_wang_colors_wanted(palette, layer, cell, &old_note);
    kl_wang_colors wanted = old;
    for (int i = 0; i < KL_WANG_PLACES; i++)
        if (palette->used_places >> i & 1) wanted.at[i] = kl_wang_route_color(&self->routes, old.at[i], distances[i]);
    if (memcmp(&wanted, &old, sizeof old) == 0) return true;

    kl_wang_choice chosen = kl_wang_choose(palette, cell, &wanted);
    kl_wang_note note = kl_wang_note_of(palette, cell, &wanted, chosen);
    if (!chosen.cost) note.set_number = 0;
    bool needs_note = chosen.cost || kl_wang_notes_find(layer->wang_notes, cell);
    const kl_cell_sink *sink = self->sink;
    return (!needs_note || sink->set_wang_note(sink->user, layer, note, error)) &&
           sink->set_cell(sink->user, layer, cell, chosen.cell, error);
}

/* `places` are painted, of the cell that lies `step` back from this one. */
static bool paint_near(const kl_wang_painter *self, unsigned places, kilim_coord cell, kilim_coord step,
                       kilim_error *error)
{
    int distances[KL_WANG_PLACES] = {0};
    for (int i = 0; i < KL_WANG_PLACES; i++)
        if (self->palette.used_places >> i & 1)
            distances[i] = distance_from_paint(self, places,
                                               (kilim_coord){2 * step.x + PLACE_AT[i].x, 2 * step.y + PLACE_AT[i].y});
    return kl_wang_paint_cell(self, cell, distances, error);
}

bool kl_check_wang_brush(const kilim_layer *layer, const kilim_wang_brush *brush, kilim_error *error)
{
    if (!layer || layer->info.kind != KILIM_LAYER_TILES) return KL_REFUSE(error, "only a tile layer can be painted");
    const kilim_map *map = layer->map;
    const kilim_tileset *tileset = brush ? brush->tileset : NULL;
    bool has_set = false;
    for (size_t i = 0; tileset && i < tileset->wang_set_count; i++) has_set |= &tileset->wang_sets[i] == brush->set;
    if (!has_set || kilim_map_tileset_at(map, kl_map_tileset_index(map, tileset->info.first_gid)) != tileset)
        return KL_REFUSE(error, "a Wang brush needs one of the map's tilesets, and one of its sets");
    for (size_t i = 0; i < brush->set->tile_count; i++) {
        const kilim_tile *tile = kilim_tileset_find_tile(tileset, brush->set->tiles[i].tile_id);
        if (tile && !kilim_map_cell_of(map, tile))
            return KL_REFUSE(error, "tileset \"%s\" has outgrown its ids: renumber the map's tilesets",
                             tileset->info.name);
    }
    return (size_t)brush->color <= brush->set->color_count ||
           KL_REFUSE(error, "the Wang set \"%s\" has no colour %d", brush->set->name, brush->color);
}

bool kl_paint_wang(const kl_cell_sink *sink, kilim_layer *layer, kilim_coord cell, unsigned places,
                   const kilim_wang_brush *brush, kilim_error *error)
{
    if (!kl_check_wang_brush(layer, brush, error)) return false;
    if (!kl_cell_is_in_range(cell)) return true;
    const kilim_grid *grid = &layer->map->info.grid;
    kl_wang_painter self = {sink, layer, .palette = kl_wang_palette_of(brush, grid)};
    places &= self.palette.used_places;
    if (!places) return true;
    if (!kl_wang_find_routes(&self.routes, &self.palette, (uint8_t)brush->color, &layer->map->store->allocator))
        return kl_fail_memory(error);
    int reach = kl_max(self.routes.longest, 1);
    for (kilim_coord step = {0, -reach}; step.y <= reach; step.y++)
        for (step.x = -reach; step.x <= reach; step.x++)
            if (!paint_near(&self, places, kl_step(grid, cell, step), step, error)) return false;
    return kl_mend_wang(sink, layer, &self.palette, cell, reach, error);
}

bool kilim_layer_paint_wang(kilim_layer *layer, kilim_coord cell, unsigned places, const kilim_wang_brush *brush,
                            kilim_error *error)
{
    return kl_paint_wang(&kl_direct_sink, layer, cell, places, brush, error);
}

typedef struct gap_search {
    const kilim_layer *layer;
    kilim_wang_gap *gaps;
    size_t count, capacity;
} gap_search;

static bool list_if_gap(void *user, void *value)
{
    gap_search *search = user;
    const kl_wang_note *note = value;
    kilim_wang_gap gap = {.cell = note->cell, .set = set_of(search->layer->map, note)};
    if (!note->is_gap || !gap.set || !is_current(search->layer, note)) return true;
    memcpy(gap.colors, note->colors, KL_WANG_PLACES);
    if (search->count < search->capacity) search->gaps[search->count] = gap;
    search->count++;
    return true;
}

size_t kilim_layer_find_wang_gaps(const kilim_layer *layer, kilim_wang_gap *gaps, size_t capacity)
{
    gap_search search = {layer, gaps, 0, gaps ? capacity : 0};
    if (layer && layer->wang_notes) kl_table_filter(layer->wang_notes, NULL, list_if_gap, &search); /* it keeps all */
    return search.count;
}
