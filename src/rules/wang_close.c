/* Closing the gaps that painting has left in a corner set, by changing the colours of corners nearby.
 *
 * Each corner near a gap starts with all colours as options. A cell strikes out those that none of the set's tiles
 * would allow, and its neighbours follow (arc consistency). Then the corners, from the gap outward, each keep their
 * colour if they can, and a dead end takes the last choice back. If that fails, corners further away join in.
 *
 * Unlike wang_mend.c, this changes corners for good, so its result may depend on the order of strokes. */
#include "rules/wang.h"

#include "grid/axes.h"
#include "rules/wang_set.h"

#include <stdlib.h>
#include <string.h>

enum {
    REACH = 6, /* cells on each side of a gap that may change */
    SIDE = 2 * REACH + 1,
    PITCH = SIDE + 1, /* a cell has the index of its top-left corner */
    CORNERS = PITCH * PITCH,
    MIDDLE = REACH * PITCH + REACH,
    MOST_DEAD_ENDS = 40,
    PASSES = 2 /* closing one gap may open the way for another */
};

/* A cell's corners: how far from its index, and which of its places. */
static const int CORNER_STEPS[4] = {0, 1, PITCH, PITCH + 1}, CORNER_PLACES[4] = {7, 1, 5, 3};

/* The colours of those four, a byte each. */
typedef uint32_t quad;

typedef enum cell_kind {
    IGNORED, /* outside the map or the window, or not wholly of the set */
    WHOLE,
    GAP
} cell_kind;

/* A bit for each colour. */
typedef struct color_set {
    uint64_t bits[4];
} color_set;

typedef struct options {
    color_set of[CORNERS];
} options;

typedef struct closer {
    const kl_cell_sink *sink;
    kilim_layer *layer;
    kl_wang_palette palette;
    KL_ARRAY(quad) quads; /* that the set has tiles for: sorted, and each once */
    KL_ARRAY(kl_wang_note) notes;
    bool lacks_memory;

    /* The window round one gap. */
    kilim_coord middle;
    cell_kind kinds[CORNERS];
    uint8_t before[CORNERS], found[CORNERS];
    bool is_locked[CORNERS];
    options *states; /* one for each depth of the search */
    int dead_ends;
} closer;

static uint8_t color_in(quad colors, int corner)
{
    return (uint8_t)(colors >> (8 * corner));
}

/* 0 where a corner is bare. */
static quad quad_of(const uint8_t *places)
{
    quad colors = 0;
    for (int i = 0; i < 4; i++) {
        if (!places[CORNER_PLACES[i]]) return 0;
        colors |= (quad)places[CORNER_PLACES[i]] << (8 * i);
    }
    return colors;
}

static quad quad_at(const uint8_t *corners, int cell)
{
    quad colors = 0;
    for (int i = 0; i < 4; i++) colors |= (quad)corners[cell + CORNER_STEPS[i]] << (8 * i);
    return colors;
}

static int compare_quads(const void *a, const void *b)
{
    return (*(const quad *)a > *(const quad *)b) - (*(const quad *)a < *(const quad *)b);
}

static bool prepare(closer *self, const kilim_allocator *allocator)
{
    const kl_wang_palette *palette = &self->palette;
    const kilim_wang_set *set = palette->set;
    self->states = kl_allocate(allocator, CORNERS + 1, sizeof *self->states);
    if (!self->states || !KL_RESERVE(allocator, self->quads, set->tile_count * (size_t)palette->flip_count + 1))
        return false;
    size_t count = 0;
    for (size_t i = 0; i < set->tile_count; i++) {
        for (int k = 0; k < palette->flip_count && kilim_tileset_find_tile(palette->tileset, set->tiles[i].tile_id);
             k++) {
            kl_wang_colors colors = kl_wang_colors_of(palette, &set->tiles[i], palette->flips[k]);
            if (quad_of(colors.at)) self->quads.items[count++] = quad_of(colors.at);
        }
    }
    qsort(self->quads.items, count, sizeof(quad), compare_quads);
    for (size_t i = 0; i < count; i++)
        if (!i || self->quads.items[i] != self->quads.items[i - 1])
            self->quads.items[self->quads.count++] = self->quads.items[i];
    return true;
}

static bool holds(const color_set *set, uint8_t color)
{
    return set->bits[color / 64] >> color % 64 & 1;
}

static void toggle(color_set *set, uint8_t color)
{
    set->bits[color / 64] ^= (uint64_t)1 << color % 64;
}

static color_set only(uint8_t color)
{
    color_set set = {0};
    toggle(&set, color);
    return set;
}

/* The options of a cell's corners that some tile uses. False where there is no such tile. */
static bool find_used_options(const closer *self, const options *state, int cell, color_set used[4])
{
    bool has_tile = false;
    for (size_t n = 0; n < self->quads.count; n++) {
        quad colors = self->quads.items[n];
        int fitting = 0;
        while (fitting < 4 && holds(&state->of[cell + CORNER_STEPS[fitting]], color_in(colors, fitting))) fitting++;
        for (int i = 0; fitting == 4 && i < 4; i++)
            if (!holds(&used[i], color_in(colors, i))) toggle(&used[i], color_in(colors, i));
        has_tile |= fitting == 4;
    }
    return has_tile;
}

/* Other gaps wait for their own turn. */
static void mark_cells_at(const closer *self, int corner, bool *is_due)
{
    for (int i = 0; i < 4; i++) {
        int cell = corner - CORNER_STEPS[i];
        if (cell == MIDDLE || (cell >= 0 && self->kinds[cell] == WHOLE)) is_due[cell] = true;
    }
}

/* Strikes options out until no cell is due. False where a cell is left without a tile. */
static bool narrow(const closer *self, options *state, bool *is_due)
{
    for (const bool *next; (next = memchr(is_due, true, CORNERS));) {
        int cell = (int)(next - is_due);
        color_set used[4] = {0};
        if (!find_used_options(self, state, cell, used)) return false;
        for (int i = 0; i < 4; i++) {
            int corner = cell + CORNER_STEPS[i];
            if (memcmp(&state->of[corner], &used[i], sizeof *used) != 0) mark_cells_at(self, corner, is_due);
            state->of[corner] = used[i];
        }
        is_due[cell] = false;
    }
    return true;
}

/* 1 for the gap's own corners, 2 for the next ring, and so on. */
static int ring_of(int corner)
{
    return (kl_max(abs(2 * (corner % PITCH) - SIDE), abs(2 * (corner / PITCH) - SIDE)) + 1) / 2;
}

static uint8_t first_of(const color_set *set)
{
    int color = 0;
    while (color < UINT8_MAX && !holds(set, (uint8_t)color)) color++;
    return (uint8_t)color;
}

static bool has_several(const color_set *set)
{
    int words = 0;
    for (size_t i = 0; i < KL_COUNT(set->bits); i++)
        words += !set->bits[i] ? 0 : set->bits[i] & (set->bits[i] - 1) ? 2 : 1;
    return words > 1;
}

/* The one nearest to the gap that still has a choice, or -1. */
static int next_corner(const options *state)
{
    int nearest = -1;
    for (int i = 0; i < CORNERS; i++)
        if (has_several(&state->of[i]) && (nearest < 0 || ring_of(i) < ring_of(nearest))) nearest = i;
    return nearest;
}

static bool narrow_round(const closer *self, options *state, int corner)
{
    bool is_due[CORNERS] = {0};
    mark_cells_at(self, corner, is_due);
    return narrow(self, state, is_due);
}

/* Chooses among the options that are left, and fills `found`. It uses the states after `state` as it goes deeper. */
static bool search(closer *self, options *state)
{
    for (int corner; (corner = next_corner(state)) >= 0;) {
        color_set *set = &state->of[corner];
        uint8_t color = holds(set, self->before[corner]) ? self->before[corner] : first_of(set);
        state[1] = *state;
        state[1].of[corner] = only(color);
        if (narrow_round(self, &state[1], corner) && search(self, &state[1])) return true;
        toggle(set, color);
        if (++self->dead_ends > MOST_DEAD_ENDS || !narrow_round(self, state, corner)) return false;
    }
    for (int i = 0; i < CORNERS; i++) self->found[i] = first_of(&state->of[i]);
    return true;
}

/* Only the corners of that many rings may change, and none of the colour `kept`. */
static bool solve(closer *self, int rings, uint8_t kept)
{
    options *state = self->states;
    bool is_due[CORNERS] = {[MIDDLE] = true};
    for (int i = 0; i < CORNERS; i++) {
        state->of[i] = only(self->before[i]);
        if (ring_of(i) > rings || self->is_locked[i] || !self->before[i] || self->before[i] == kept) continue;
        memset(&state->of[i], 0xFF, sizeof state->of[i]);
        mark_cells_at(self, i, is_due);
    }
    self->dead_ends = 0;
    return narrow(self, state, is_due) && search(self, state);
}

static bool solve_nearby(closer *self, uint8_t kept)
{
    for (int rings = 1; rings <= REACH; rings++)
        if (solve(self, rings, kept)) return true;
    return false;
}

static kilim_coord coord_of(const closer *self, int cell)
{
    return kl_step(&self->layer->map->info.grid, self->middle,
                   (kilim_coord){cell % PITCH - REACH, cell / PITCH - REACH});
}

/* A gap's corners are as its neighbours show them, and as it wanted them where none does. */
static void read_cell(closer *self, int cell)
{
    kilim_coord at = coord_of(self, cell);
    if (!kl_area_has(kl_map_room(self->layer->map), at)) return;
    const kl_wang_note *note;
    kl_wang_colors places = kl_wang_colors_wanted(&self->palette, self->layer, at, &note);
    self->kinds[cell] = !quad_of(places.at) ? IGNORED : note ? GAP : WHOLE;
    for (int i = 0; i < 4; i++) {
        uint8_t *color = &self->before[cell + CORNER_STEPS[i]];
        if (self->kinds[cell] == IGNORED)
            self->is_locked[cell + CORNER_STEPS[i]] = true;
        else if (!note || !*color)
            *color = places.at[CORNER_PLACES[i]];
    }
}

static void read_window(closer *self, kilim_coord middle)
{
    self->middle = middle;
    memset(self->kinds, 0, sizeof self->kinds);
    memset(self->before, 0, sizeof self->before);
    memset(self->is_locked, 0, sizeof self->is_locked);
    for (int i = 0; i < CORNERS; i++)
        if (i % PITCH < SIDE && i / PITCH < SIDE) read_cell(self, i);
}

static bool write_cell(const closer *self, int cell, kilim_error *error)
{
    kl_wang_colors places = {0};
    for (int i = 0; i < 4; i++) places.at[CORNER_PLACES[i]] = self->found[cell + CORNER_STEPS[i]];
    kilim_coord at = coord_of(self, cell);
    kl_wang_choice chosen = kl_wang_choose(&self->palette, at, &places);
    kl_wang_note note = kl_wang_note_of(&self->palette, at, &places, chosen);
    if (!chosen.cost) note.set_number = 0;
    return (self->kinds[cell] != GAP || self->sink->set_wang_note(self->sink->user, self->layer, note, error)) &&
           self->sink->set_cell(self->sink->user, self->layer, at, chosen.cell, error);
}

static bool close_gap(closer *self, kilim_coord gap, uint8_t kept, kilim_error *error)
{
    read_window(self, gap);
    if (self->kinds[MIDDLE] != GAP || !(solve_nearby(self, kept) || (kept && solve_nearby(self, 0)))) return true;
    for (int cell = 0; cell < CORNERS; cell++) {
        if (self->kinds[cell] == IGNORED) continue;
        bool is_changed = cell == MIDDLE || quad_at(self->found, cell) != quad_at(self->before, cell);
        if (is_changed && !write_cell(self, cell, error)) return false;
    }
    return true;
}

static bool list_note(void *user, void *value)
{
    closer *self = user;
    const kl_wang_note *note;
    kl_wang_colors_wanted(&self->palette, self->layer, ((const kl_wang_note *)value)->cell, &note);
    if (note && quad_of(note->colors))
        self->lacks_memory |= !KL_APPEND(&self->layer->map->store->allocator, self->notes, *note);
    return true;
}

static int compare_notes(const void *a, const void *b)
{
    kilim_coord first = ((const kl_wang_note *)a)->cell, second = ((const kl_wang_note *)b)->cell;
    return first.y != second.y ? (first.y > second.y) - (first.y < second.y)
                               : (first.x > second.x) - (first.x < second.x);
}

static bool close_all(closer *self, uint8_t kept, kilim_error *error)
{
    const kl_wang_note *notes = self->notes.items;
    /* What a mended cell shows is from now on what was wanted. */
    for (size_t i = 0; i < self->notes.count; i++)
        if (!notes[i].is_gap &&
            !self->sink->set_wang_note(self->sink->user, self->layer, (kl_wang_note){.cell = notes[i].cell}, error))
            return false;
    for (size_t n = 0; n < PASSES * self->notes.count; n++) {
        const kl_wang_note *note = &notes[n % self->notes.count];
        if (kl_wang_notes_find(self->layer->wang_notes, note->cell) && !close_gap(self, note->cell, kept, error))
            return false;
    }
    return true;
}

bool kl_close_wang_gaps(const kl_cell_sink *sink, kilim_layer *layer, const kilim_wang_brush *brush, kilim_error *error)
{
    if (!kl_check_wang_brush(layer, brush, error)) return false;
    if (brush->set->type != KILIM_WANG_CORNER || !layer->wang_notes || !layer->wang_notes->count) return true;
    const kilim_allocator *allocator = &layer->map->store->allocator;
    closer self = {sink, layer, .palette = kl_wang_palette_of(brush, &layer->map->info.grid)};
    kl_table_filter(layer->wang_notes, NULL, list_note, &self); /* it keeps all */
    if (self.notes.count) qsort(self.notes.items, self.notes.count, sizeof *self.notes.items, compare_notes);
    bool done = ((!self.lacks_memory && prepare(&self, allocator)) || kl_fail_memory(error)) &&
                close_all(&self, (uint8_t)brush->color, error);
    kl_free(allocator, self.notes.items);
    kl_free(allocator, self.quads.items);
    kl_free(allocator, self.states);
    return done;
}

bool kilim_layer_close_wang_gaps(kilim_layer *layer, const kilim_wang_brush *brush, kilim_error *error)
{
    return kl_close_wang_gaps(&kl_direct_sink, layer, brush, error);
}
