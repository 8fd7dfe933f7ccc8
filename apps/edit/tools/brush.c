#include "edit/tools/brush.h"

#include <glib.h>
#include <string.h>

enum {
    MOST_CELLS = 1 << 26
};

static const kilim_cell BOTH_FLIPS = KILIM_CELL_FLIP_X | KILIM_CELL_FLIP_Y;

static int count_of(const app_brush *brush)
{
    return brush->area.width * brush->area.height;
}

void brush_set(app_brush *brush, kilim_area area, const kilim_cell *cells)
{
    size_t count = (size_t)area.width * (size_t)area.height;
    kilim_cell *made = g_new0(kilim_cell, count);
    if (cells && made) memcpy(made, cells, count * sizeof *cells);
    g_free(brush->cells);
    brush->area = area;
    brush->cells = made;
}

bool brush_copy(app_brush *brush, const kilim_layer *layer, kilim_area area)
{
    if (area.width < 1 || area.height < 1 || (int64_t)area.width * area.height > MOST_CELLS) return false;
    brush_set(brush, area, NULL);
    return kilim_layer_read_cells(layer, area, brush->cells, NULL);
}

kilim_cell brush_first_tile(const app_brush *brush)
{
    for (int i = 0; i < count_of(brush); i++)
        if (brush->cells[i]) return brush->cells[i];
    return 0;
}

void brush_toggle_tile(app_brush *brush, kilim_cell tile)
{
    kilim_cell *row = g_new(kilim_cell, (size_t)count_of(brush) + 1);
    int count = 0;
    bool had_it = false;
    for (int i = 0; i < count_of(brush); i++) {
        bool is_it = (brush->cells[i] & KILIM_CELL_GID) == tile;
        if (brush->cells[i] && !is_it) row[count++] = brush->cells[i];
        had_it |= is_it;
    }
    if (!had_it) row[count++] = tile;
    brush_set(brush, (kilim_area){0, 0, count, count ? 1 : 0}, row);
    g_free(row);
}

/* From 0, and below 1. */
static double chance_at(int x, int y, uint32_t seed)
{
    uint64_t bits = ((uint64_t)(uint32_t)x << 32 | (uint32_t)y) + seed * 0xD1B54A32D192ED03U;
    for (int i = 0; i < 3; i++) bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15U + 1;
    return (double)(bits >> 11) / 0x1p53;
}

/* For each cell, the sum of the weights up to it and with it. Where all are 0, every tile counts as 1. */
static double *sum_weights(const app_brush *choices, const kilim_map *map)
{
    double *sums = g_new0(double, (size_t)count_of(choices)), sum = 0;
    for (int pass = 0; pass < 2 && sum == 0; pass++) {
        for (int i = 0; i < count_of(choices); i++) {
            const kilim_tile *tile = kilim_map_find_tile(map, choices->cells[i]);
            sums[i] = sum += !tile ? 0 : pass ? 1 : CLAMP(tile->probability, 0, 1e9);
        }
    }
    return sums;
}

void brush_set_random(app_brush *brush, kilim_area area, const app_brush *choices, const kilim_map *map, uint32_t seed)
{
    double *sums = sum_weights(choices, map);
    brush_set(brush, area, NULL);
    for (int i = 0; count_of(choices) && i < count_of(brush); i++) {
        int low = 0, high = count_of(choices) - 1;
        double drawn = chance_at(area.x + i % area.width, area.y + i / area.width, seed) * sums[high];
        while (low < high) {
            int middle = (low + high) / 2;
            if (sums[middle] > drawn)
                high = middle;
            else
                low = middle + 1;
        }
        brush->cells[i] = choices->cells[low];
    }
    g_free(sums);
}

void brush_flip(app_brush *brush, const kilim_grid *grid, bool horizontally)
{
    int width = brush->area.width, height = brush->area.height;
    kilim_cell flip = horizontally ? KILIM_CELL_FLIP_X : KILIM_CELL_FLIP_Y;
    kilim_cell *flipped = g_new0(kilim_cell, (size_t)count_of(brush));
    for (int i = 0; i < width * height; i++) {
        int x = horizontally ? width - 1 - i % width : i % width, y = horizontally ? i / width : height - 1 - i / width;
        if (brush->cells[i]) flipped[y * width + x] = brush->cells[i] ^ flip;
    }
    g_free(brush->cells);
    brush->cells = flipped;

    /* On a staggered grid the mirror image may start on a line of the other kind. */
    int *first_line = grid->stagger_x ? &brush->area.x : &brush->area.y, lines = grid->stagger_x ? width : height;
    if (horizontally != grid->stagger_x || lines % 2 == 0) *first_line ^= 1;
}

static void transpose(app_brush *brush)
{
    int width = brush->area.width, height = brush->area.height;
    kilim_cell *transposed = g_new0(kilim_cell, (size_t)count_of(brush));
    for (int i = 0; i < width * height; i++) {
        kilim_cell cell = brush->cells[i], flips = cell & BOTH_FLIPS;
        if (flips && flips != BOTH_FLIPS) cell ^= BOTH_FLIPS;
        if (cell) transposed[i % width * height + i / width] = cell ^ KILIM_CELL_FLIP_DIAGONAL;
    }
    g_free(brush->cells);
    brush->cells = transposed;
    brush->area.width = height;
    brush->area.height = width;
}

/* Its two turn flags count sixths, and flipping both ways is three more. */
static kilim_cell turn_hexagon(kilim_cell cell, int sixths)
{
    sixths += (cell & KILIM_CELL_FLIP_DIAGONAL ? 1 : 0) + (cell & KILIM_CELL_TURN_120 ? 2 : 0);
    cell &= ~(KILIM_CELL_FLIP_DIAGONAL | KILIM_CELL_TURN_120);
    if (sixths / 3 % 2) cell ^= BOTH_FLIPS;
    return cell | (sixths % 3 == 1 ? KILIM_CELL_FLIP_DIAGONAL : 0) | (sixths % 3 == 2 ? KILIM_CELL_TURN_120 : 0);
}

void brush_turn(app_brush *brush, const kilim_grid *grid, bool clockwise)
{
    if (grid->orientation != KILIM_HEXAGONAL) {
        transpose(brush);
        brush_flip(brush, grid, clockwise);
        return;
    }
    for (int i = 0; i < count_of(brush); i++)
        if (brush->cells[i]) brush->cells[i] = turn_hexagon(brush->cells[i], clockwise ? 1 : 5);
}
