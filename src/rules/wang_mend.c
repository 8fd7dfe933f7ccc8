/* Mending the cells of a corner set in which three terrains touch in a way that it has no tile for. Showing one corner
 * in another colour often gives all four cells around that corner a tile.
 *
 * The layer's notes keep the colours that were wanted, and what is shown is always worked out anew from those, by the
 * same steps everywhere. So it does not depend on the order of painting. */
#include "grid/axes.h"
#include "rules/wang_set.h"

#include <string.h>

enum {
    ROUNDS = 3,
    SPREAD = 2 * ROUNDS + 1 /* how many cells away a change can alter what is shown */
};

typedef struct patch_cell {
    kilim_coord at;
    kl_wang_colors wanted, shown;
    const kl_wang_note *note;
    bool is_read, is_broken; /* none outside the map is read */
    uint8_t gain, color;     /* of the best change to its top-left corner: how many cells it mends, and to what */
} patch_cell;

/* A square of cells, along the map's axes. */
typedef struct patch {
    const kl_wang_palette *palette;
    patch_cell *cells;
    int side;
} patch;

/* The four cells around a top-left corner, and the place that it is in each. */
static const int CORNER_PLACES[4] = {7, 1, 5, 3};

static patch_cell *around(const patch *self, int corner, int which)
{
    return &self->cells[corner - which % 2 - which / 2 * self->side];
}

static bool has_three_colors(const kl_wang_colors *colors)
{
    const uint8_t *at = colors->at;
    return (at[3] != at[1]) + (at[5] != at[1] && at[5] != at[3]) +
               (at[7] != at[1] && at[7] != at[3] && at[7] != at[5]) >=
           2;
}

/* 0 where it would break a cell. */
static int gain_of(const patch *self, int corner, uint8_t color)
{
    int gain = 0;
    for (int i = 0; i < 4; i++) {
        const patch_cell *cell = around(self, corner, i);
        kl_wang_colors colors = cell->shown;
        colors.at[CORNER_PLACES[i]] = color;
        if (cell->is_read && kl_wang_has_tile(self->palette, &colors))
            gain += cell->is_broken;
        else if (cell->is_read && !cell->is_broken)
            return 0;
    }
    return gain;
}

static void find_best_change(const patch *self, int corner)
{
    patch_cell *best = &self->cells[corner];
    best->gain = 0;
    for (int i = 0; i < 4; i++) {
        const patch_cell *cell = around(self, corner, i);
        for (int place = 1; cell->is_broken && has_three_colors(&cell->wanted) && place < KL_WANG_PLACES; place += 2) {
            uint8_t color = cell->shown.at[place];
            int gain = color && color != cell->shown.at[CORNER_PLACES[i]] ? gain_of(self, corner, color) : 0;
            if (gain <= best->gain) continue;
            best->gain = (uint8_t)gain;
            best->color = color;
        }
    }
}

/* Two corners of one cell cannot both change. The one that mends more does, or else the earlier. */
static bool beats_neighbours(const patch *self, int corner)
{
    for (int i = 0; i < 9; i++)
        if (self->cells[corner + i % 3 - 1 + (i / 3 - 1) * self->side].gain + (i < 4) > self->cells[corner].gain)
            return false;
    return true;
}

static void mend_once(const patch *self)
{
    for (int y = 1; y < self->side - 1; y++)
        for (int x = 1; x < self->side - 1; x++) find_best_change(self, y * self->side + x);
    for (int corner = 0; corner < self->side * self->side; corner++) {
        if (!self->cells[corner].gain || !beats_neighbours(self, corner)) continue;
        for (int i = 0; i < 4; i++) {
            patch_cell *cell = around(self, corner, i);
            cell->shown.at[CORNER_PLACES[i]] = self->cells[corner].color;
            cell->is_broken = cell->is_broken && !kl_wang_has_tile(self->palette, &cell->shown);
        }
    }
}

static void read_cell(const kl_wang_palette *palette, const kilim_layer *layer, patch_cell *cell)
{
    if (cell->is_read || !kl_area_has(kl_map_room(layer->map), cell->at)) return;
    cell->is_read = true;
    cell->wanted = cell->shown = kl_wang_colors_wanted(palette, layer, cell->at, &cell->note);
    cell->is_broken = cell->note && !kl_wang_has_tile(palette, &cell->wanted);
}

/* Only the cells that have a note, and the neighbours of those that are broken, play a part. */
static void read_patch(const patch *self, const kilim_layer *layer, kilim_coord middle)
{
    int side = self->side;
    for (int i = 0; i < side * side; i++) {
        patch_cell *cell = &self->cells[i];
        cell->at = kl_step(&layer->map->info.grid, middle, (kilim_coord){i % side - side / 2, i / side - side / 2});
        if (kl_wang_notes_find(layer->wang_notes, cell->at)) read_cell(self->palette, layer, cell);
    }
    for (int y = 1; y < side - 1; y++)
        for (int x = 1; x < side - 1; x++)
            for (int i = 0; i < 9 && self->cells[y * side + x].is_broken; i++)
                read_cell(self->palette, layer, &self->cells[(y + i / 3 - 1) * side + x + i % 3 - 1]);
}

static bool write_cell(const kl_cell_sink *sink, kilim_layer *layer, const kl_wang_palette *palette,
                       const patch_cell *cell, kilim_error *error)
{
    bool is_altered = memcmp(&cell->shown, &cell->wanted, sizeof cell->shown) != 0;
    if (!cell->is_read || (!is_altered && !cell->note)) return true;
    kilim_cell old = kl_cells_get(&layer->cells, cell->at.x, cell->at.y),
               original = cell->note ? cell->note->original : old;
    kl_wang_choice chosen =
        !is_altered && original ? (kl_wang_choice){.cell = original} : kl_wang_choose(palette, cell->at, &cell->shown);
    if (cell->note && chosen.cell == old && chosen.is_gap == cell->note->is_gap) return true;
    kl_wang_note note = kl_wang_note_of(palette, cell->at, &cell->wanted, chosen);
    note.original = original;
    if (!is_altered && !chosen.cost) note.set_number = 0;
    return sink->set_wang_note(sink->user, layer, note, error) &&
           sink->set_cell(sink->user, layer, cell->at, chosen.cell, error);
}

bool kl_mend_wang(const kl_cell_sink *sink, kilim_layer *layer, const kl_wang_palette *palette, kilim_coord middle,
                  int reach, kilim_error *error)
{
    if (palette->set->type != KILIM_WANG_CORNER || !layer->wang_notes || !layer->wang_notes->count) return true;
    const kilim_allocator *allocator = &layer->map->store->allocator;
    /* The outer cells are only read, so that the inner ones come out right. */
    int side = 2 * (reach + 2 * SPREAD) + 1;
    patch self = {palette, kl_allocate_zeroed(allocator, (size_t)side * (size_t)side, sizeof *self.cells), side};
    if (!self.cells) return kl_fail_memory(error);
    read_patch(&self, layer, middle);
    for (int round = 0; round < ROUNDS; round++) mend_once(&self);
    bool done = true;
    for (int y = SPREAD; y < side - SPREAD; y++)
        for (int x = SPREAD; done && x < side - SPREAD; x++)
            done = write_cell(sink, layer, palette, &self.cells[y * side + x], error);
    kl_free(allocator, self.cells);
    return done;
}
