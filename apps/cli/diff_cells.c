/* What changes cell by cell: tiles and heights. */
#include "cli/blocks.h"
#include "cli/diff.h"

enum {
    LISTED = 10 /* unless all are asked for */
};

typedef struct tally {
    size_t count;
    kilim_coord low, high;
} tally;

/* Returns whether it is to be listed. */
static bool count_change(const app_diff *diff, tally *changes, int x, int y)
{
    if (!changes->count) changes->low = changes->high = (kilim_coord){x, y};
    changes->low = (kilim_coord){MIN(changes->low.x, x), MIN(changes->low.y, y)};
    changes->high = (kilim_coord){MAX(changes->high.x, x), MAX(changes->high.y, y)};
    return ++changes->count <= LISTED || diff->lists_all;
}

static void sum_up(app_diff *diff, const char *subject, const tally *changes, const char *things)
{
    if (changes->count > LISTED && !diff->lists_all)
        diff_tell(diff, subject, "%zu %s changed in all, from %d,%d to %d,%d", changes->count, things, changes->low.x,
                  changes->low.y, changes->high.x, changes->high.y);
}

static int compare_blocks(const void *a, const void *b)
{
    const kilim_area *first = a, *second = b;
    return first->y != second->y ? first->y - second->y : first->x - second->x;
}

static void diff_block(app_diff *diff, const char *subject, const kilim_layer *layers[2], kilim_area block,
                       tally *changes)
{
    kilim_cell cells[2][BLOCK_CELLS] = {{0}};
    for (app_side side = OLD; side <= NEW; side++)
        if (layers[side]) kilim_layer_read_cells(layers[side], block, cells[side], NULL);
    for (int i = 0; i < BLOCK_CELLS; i++) {
        if (are_same_cells(diff, cells[OLD][i], cells[NEW][i])) continue;
        kilim_coord at = {block.x + i % BLOCK_SIDE, block.y + i / BLOCK_SIDE};
        app_change change = !cells[OLD][i] ? CHANGE_ADDED : !cells[NEW][i] ? CHANGE_REMOVED : CHANGE_ALTERED;
        for (app_side side = OLD; side <= NEW; side++)
            mark_cell(diff->picture, side, diff->maps[side], layers[side], at, change);
        if (!layers[OLD] || !layers[NEW] || !count_change(diff, changes, at.x, at.y)) continue;
        g_autofree char *from = describe_cell(diff->maps[OLD], cells[OLD][i]),
                        *to = describe_cell(diff->maps[NEW], cells[NEW][i]);
        diff_tell(diff, subject, "cell %d,%d: %s -> %s", at.x, at.y, from, to);
    }
}

void diff_cells(app_diff *diff, const char *subject, const kilim_layer *old_layer, const kilim_layer *new_layer)
{
    const kilim_layer *layers[] = {old_layer, new_layer};
    g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(kilim_area));
    kilim_area block;
    for (app_side side = OLD; side <= NEW; side++)
        for (size_t cursor = 0; layers[side] && kilim_layer_next_block(layers[side], &cursor, &block);)
            g_array_append_val(blocks, block);
    g_array_sort(blocks, compare_blocks);
    tally changes = {0};
    for (guint i = 0; i < blocks->len; i++) {
        const kilim_area *next = &g_array_index(blocks, kilim_area, i);
        if (i == 0 || compare_blocks(next - 1, next) != 0) diff_block(diff, subject, layers, *next, &changes);
    }
    sum_up(diff, subject, &changes, "cells");
}

static void diff_corner(app_diff *diff, int x, int y, tally *changes)
{
    int before = kilim_map_get_corner_height(diff->maps[OLD], x, y),
        after = kilim_map_get_corner_height(diff->maps[NEW], x, y);
    if (before == after) return;
    for (int i = 0; i < 4; i++)
        for (app_side side = OLD; side <= NEW; side++)
            mark_cell(diff->picture, side, diff->maps[side], NULL, (kilim_coord){x - i % 2, y - i / 2}, CHANGE_ALTERED);
    if (count_change(diff, changes, x, y)) diff_tell(diff, "heights", "corner %d,%d: %d -> %d", x, y, before, after);
}

static void diff_foundation(app_diff *diff, int x, int y, tally *changes)
{
    bool before = kilim_map_get_land(diff->maps[OLD], x, y).has_foundation,
         after = kilim_map_get_land(diff->maps[NEW], x, y).has_foundation;
    int old_top = kilim_map_get_land(diff->maps[OLD], x, y).foundation_height,
        new_top = kilim_map_get_land(diff->maps[NEW], x, y).foundation_height;
    if (before == after && (!after || old_top == new_top)) return;
    for (app_side side = OLD; side <= NEW; side++)
        mark_cell(diff->picture, side, diff->maps[side], NULL, (kilim_coord){x, y},
                  !before  ? CHANGE_ADDED
                  : !after ? CHANGE_REMOVED
                           : CHANGE_ALTERED);
    if (!count_change(diff, changes, x, y)) return;
    if (before && after)
        diff_tell(diff, "foundations", "cell %d,%d: %d -> %d", x, y, old_top, new_top);
    else
        diff_tell(diff, "foundations", "cell %d,%d: %s", x, y, after ? "added" : "removed");
}

void diff_heights(app_diff *diff)
{
    if (!kilim_map_get_terrain(diff->maps[OLD]) && !kilim_map_get_terrain(diff->maps[NEW])) return;
    const kilim_grid *old_grid = &kilim_map_get_info(diff->maps[OLD])->grid,
                     *new_grid = &kilim_map_get_info(diff->maps[NEW])->grid;
    int width = MIN(old_grid->width, new_grid->width), height = MIN(old_grid->height, new_grid->height);
    tally corners = {0}, foundations = {0};
    for (int y = 0; y <= height; y++)
        for (int x = 0; x <= width; x++) diff_corner(diff, x, y, &corners);
    sum_up(diff, "heights", &corners, "corners");
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) diff_foundation(diff, x, y, &foundations);
    sum_up(diff, "foundations", &foundations, "cells");
}
