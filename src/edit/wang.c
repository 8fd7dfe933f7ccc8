/* Autotiling. A cell's tile follows from its own eight colours and its position, and from nothing else. */
#include "edit/cells.h"
#include "grid/axes.h"

#include <stdio.h>
#include <string.h>

enum {
    PLACES = 8,
    SIDES = 0x55,
    CORNERS = 0xAA,
    /* What it costs a tile to differ from the colours wanted. Each outweighs all of those after it. */
    WRONG_COLOR = 1024,
    FOREIGN_COLOR = 64, /* in a bare place, a colour that the cell has nowhere */
    COVERED_PLACE = 1
};

typedef struct colors {
    uint8_t at[PLACES];
} colors;

/* The colours of a cell whose tile does not have them. It holds while that tile is there. */
typedef struct kl_wish {
    const kilim_layer *layer;
    kilim_coord cell;
    struct kl_wish *next;
    const kilim_wang_set *set; /* NULL once it is met; this and the rest are recorded */
    kilim_cell stand_in;
    colors wanted;
    bool is_gap;
} kl_wish;

typedef struct painting {
    kilim_history *history;
    kilim_layer *layer;
    const kilim_wang_brush *brush;
    unsigned used_places;
} painting;

static const colors BARE;

/* From a cell's middle to each place, in half cells. */
static const kilim_coord PLACE_AT[PLACES] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

static colors colors_of(const painting *self, const kilim_wang_tile *tile, kilim_cell flips)
{
    colors found = {0};
    for (int i = 0; i < PLACES; i++) {
        int place = flips & KILIM_CELL_FLIP_DIAGONAL ? 14 - i : i;
        if (flips & KILIM_CELL_FLIP_X) place = 16 - place;
        if (flips & KILIM_CELL_FLIP_Y) place = 20 - place;
        if (self->used_places >> i & 1) found.at[place % PLACES] = tile->colors[i];
    }
    return found;
}

/* An empty cell, and a tile from elsewhere, is bare. */
static colors colors_shown(const painting *self, kilim_cell cell)
{
    const kilim_wang_set *set = self->brush->set;
    uint32_t id = (cell & KILIM_CELL_GID) - self->brush->tileset->info.first_gid;
    for (size_t i = 0; cell && i < set->tile_count; i++)
        if (set->tiles[i].tile_id == id) return colors_of(self, &set->tiles[i], cell);
    return (colors){0};
}

static int cost_of(const colors *offered, const colors *wanted)
{
    int cost = 0;
    for (int i = 0; i < PLACES; i++) {
        if (offered->at[i] == wanted->at[i]) continue;
        if (wanted->at[i])
            cost += WRONG_COLOR;
        else
            cost += memchr(wanted->at, offered->at[i], PLACES) ? COVERED_PLACE : FOREIGN_COLOR;
    }
    return cost;
}

static double weight_of(const painting *self, const kilim_tile *tile, const colors *offered)
{
    double weight = tile->probability;
    for (int i = 0; i < PLACES; i++)
        if (offered->at[i] && offered->at[i] <= self->brush->set->color_count)
            weight *= self->brush->set->colors[offered->at[i] - 1].probability;
    return weight;
}

typedef struct choice {
    kilim_cell cell;
    int cost;
    bool is_gap;
} choice;

/* Among the nearest tiles, each draws a lot from the cell's position, so they turn up by their probabilities. */
static choice choose(const painting *self, kilim_coord cell, const colors *wanted)
{
    const kilim_wang_set *set = self->brush->set;
    const kilim_tileset *tileset = self->brush->tileset;
    choice best = {0, cost_of(&BARE, wanted), false};
    double best_lot = -INFINITY;
    bool has_bare_places = false;
    for (size_t i = 0; i < set->tile_count; i++) {
        const kilim_tile *tile = kilim_tileset_find_tile(tileset, set->tiles[i].tile_id);
        colors offered = colors_of(self, &set->tiles[i], 0);
        if (!tile || memcmp(&offered, &BARE, sizeof offered) == 0) continue;
        for (int place = 0; place < PLACES; place++)
            has_bare_places |= self->used_places >> place & 1 && !offered.at[place];
        int cost = cost_of(&offered, wanted);
        if (cost > best.cost) continue;
        double chance = (kl_hash_coord((int)kl_hash_coord(cell.x, cell.y), (int)tile->id) + 0.5) / 4294967296.0;
        double weight = weight_of(self, tile, &offered), lot = weight > 0 ? log(chance) / weight : -INFINITY;
        if (cost == best.cost && best.cell && lot <= best_lot) continue;
        best = (choice){tileset->info.first_gid + tile->id, cost, false};
        best_lot = lot;
    }
    /* A set that never leaves a place bare is meant to cover the ground, so covering one is no fault. */
    best.is_gap = best.cost >= (has_bare_places ? COVERED_PLACE : WRONG_COLOR);
    return best;
}

static bool holds(const kl_wish *wish)
{
    return wish && wish->set && kl_cells_get(&wish->layer->cells, wish->cell.x, wish->cell.y) == wish->stand_in;
}

static bool write_wish(kilim_history *history, kl_wish *wish, kl_wish value, kilim_error *error)
{
    if (!kl_edit_remember(history, &wish->set, sizeof *wish - offsetof(kl_wish, set), (kl_audience){0}, error))
        return false;
    *wish = (kl_wish){wish->layer, wish->cell, wish->next, value.set, value.stand_in, value.wanted, value.is_gap};
    return true;
}

static kl_wish *add_wish(const painting *self, const char *key, kilim_coord cell)
{
    kilim_history *history = self->history;
    kl_wish *wish = kl_arena_allocate(&history->arena, 1, sizeof *wish);
    const char *kept_key = kl_arena_copy_string(&history->arena, key);
    if (!wish || !kept_key || !kl_names_put(&history->wishes_by_cell, history->allocator, kept_key, wish)) return NULL;
    *wish = (kl_wish){.layer = self->layer, .cell = cell, .next = history->wishes};
    return history->wishes = wish;
}

static kilim_cell constant_rule(const void *user, kilim_coord cell, kilim_cell old)
{
    (void)cell, (void)old;
    return *(const kilim_cell *)user;
}

static bool paint_cell(const painting *self, kilim_coord cell, unsigned places, kilim_error *error)
{
    kilim_history *history = self->history;
    if (!places || !kl_area_has(kl_map_room(history->map), cell)) return true;
    char key[64];
    snprintf(key, sizeof key, "%p %d %d", (void *)self->layer, cell.x, cell.y);
    kl_wish *wish = kl_names_get(&history->wishes_by_cell, key);
    bool is_wished = holds(wish) && wish->set == self->brush->set;
    colors old = is_wished ? wish->wanted : colors_shown(self, kl_cells_get(&self->layer->cells, cell.x, cell.y));
    colors wanted = old;
    for (int i = 0; i < PLACES; i++)
        if (places >> i & 1) wanted.at[i] = (uint8_t)self->brush->color;
    if (memcmp(&wanted, &old, sizeof old) == 0) return true;

    choice chosen = choose(self, cell, &wanted);
    if (chosen.cost && !wish && !(wish = add_wish(self, key, cell))) return kl_fail_memory(error);
    kl_wish left = {.stand_in = chosen.cell, .wanted = wanted, .is_gap = chosen.is_gap};
    if (chosen.cost) left.set = self->brush->set;
    return (!wish || write_wish(history, wish, left, error)) &&
           kl_edit_cells(history, self->layer, (kilim_area){cell.x, cell.y, 1, 1}, constant_rule, &chosen.cell, error);
}

/* Those of a cell's places that the cell a step away has too, as places of that one. */
static unsigned shared_places(unsigned places, kilim_coord step)
{
    unsigned shared = 0;
    for (int own = 0; own < PLACES; own++)
        for (int other = 0; places >> own & 1 && other < PLACES; other++)
            if (PLACE_AT[own].x == 2 * step.x + PLACE_AT[other].x && PLACE_AT[own].y == 2 * step.y + PLACE_AT[other].y)
                shared |= 1U << other;
    return shared;
}

static bool check_brush(const kilim_map *map, const kilim_wang_brush *brush, kilim_error *error)
{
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

static bool paint(kilim_history *history, kilim_layer *layer, kilim_coord cell, unsigned places,
                  const kilim_wang_brush *brush, kilim_error *error)
{
    if (!kl_edit_check_kind(history, layer, KILIM_LAYER_TILES, error) || !check_brush(history->map, brush, error))
        return false;
    if (!kl_cell_is_in_range(cell)) return true;
    static const unsigned used_by_type[] = {
        [KILIM_WANG_CORNER] = CORNERS, [KILIM_WANG_EDGE] = SIDES, [KILIM_WANG_MIXED] = CORNERS | SIDES};
    const painting self = {history, layer, brush, used_by_type[brush->set->type]};
    for (int i = 0; i < 9; i++) {
        kilim_coord step = {i % 3 - 1, i / 3 - 1};
        unsigned shared = shared_places(places & self.used_places, step);
        if (!paint_cell(&self, kl_step(&history->map->info.grid, cell, step), shared, error)) return false;
    }
    return true;
}

bool kilim_edit_paint_wang(kilim_history *history, kilim_layer *layer, kilim_coord cell, unsigned places,
                           const kilim_wang_brush *brush, kilim_error *error)
{
    return kl_edit_end(history, "Paint Terrain", paint(history, layer, cell, places, brush, error));
}

size_t kilim_history_find_wang_gaps(const kilim_history *history, const kilim_layer *layer, kilim_wang_gap *gaps,
                                    size_t capacity)
{
    size_t count = 0;
    for (const kl_wish *wish = history ? history->wishes : NULL; wish; wish = wish->next) {
        if (wish->layer != layer || !wish->is_gap || !holds(wish)) continue;
        if (gaps && count < capacity) {
            gaps[count] = (kilim_wang_gap){.cell = wish->cell, .set = wish->set};
            memcpy(gaps[count].colors, wish->wanted.at, PLACES);
        }
        count++;
    }
    return count;
}

bool kl_edit_drop_wishes(kilim_history *history, kilim_error *error)
{
    for (kl_wish *wish = history->wishes; wish; wish = wish->next)
        if (wish->set && !write_wish(history, wish, (kl_wish){0}, error)) return false;
    return true;
}
