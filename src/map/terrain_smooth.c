/* Setting all heights at once, and smoothing them into legal land, where neighbours differ by at most a level. */
#include "map/build.h"
#include "map/terrain.h"

#include <stdlib.h>
#include <string.h>

bool kl_check_steps(const uint8_t *heights, int columns, int rows, kilim_error_code code, const char *file,
                    kilim_error *error)
{
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++, heights++) {
            bool across = x && abs(*heights - heights[-1]) > 1, down = y && abs(*heights - heights[-columns]) > 1;
            if (across || down)
                return KL_FAIL_AT(error, code, file, 0,
                                  "corner (%d, %d) is at height %d and corner (%d, %d) at %d; neighbours differ by at "
                                  "most 1",
                                  x - across, y - !across, heights[across ? -1 : -columns], x, y, *heights);
        }
    return true;
}

/* Lowers each corner to at most a level above the two neighbours that were visited before it. `step` is 1 to go
 * from the first corner to the last, and -1 to go back. */
static void sweep(uint8_t *first, int columns, int rows, ptrdiff_t step)
{
    for (int y = 0; y < rows; y++) {
        uint8_t *row = first + step * y * columns;
        int before = KILIM_HEIGHT_MAX;
        for (int x = 0; x < columns; x++) {
            uint8_t *corner = row + step * x;
            int own = y ? kl_min(*corner, corner[-step * columns] + 1) : *corner;
            before = kl_min(own, before + 1);
            *corner = (uint8_t)before;
        }
    }
}

/* The highest legal land that is nowhere above these heights. */
static void cut_peaks(uint8_t *heights, int columns, int rows)
{
    sweep(heights, columns, rows, 1);
    sweep(heights + (ptrdiff_t)columns * rows - 1, columns, rows, -1);
}

static void invert(uint8_t *heights, size_t count)
{
    for (size_t i = 0; i < count; i++) heights[i] = (uint8_t)(KILIM_HEIGHT_MAX - heights[i]);
}

/* The lowest legal land that is nowhere below these heights. */
static void fill_pits(uint8_t *heights, int columns, int rows)
{
    invert(heights, (size_t)columns * (size_t)rows);
    cut_peaks(heights, columns, rows);
    invert(heights, (size_t)columns * (size_t)rows);
}

/* The mean of cut_peaks and fill_pits is legal too, and no legal land has a smaller worst error. But it spreads a cliff
 * twice as wide as need be. So each corner is then moved back towards its wanted height, as far as slopes allow. */
static size_t smooth(kl_terrain *terrain, const uint8_t *wanted, uint8_t *scratch)
{
    int columns = terrain->width + 1, rows = terrain->height + 1;
    size_t count = kl_terrain_corner_count(terrain), changed = 0;
    uint8_t *land = terrain->heights;
    cut_peaks(memcpy(land, wanted, count), columns, rows);
    fill_pits(memcpy(scratch, wanted, count), columns, rows);
    for (size_t i = 0; i < count; i++) land[i] = (uint8_t)kl_max((land[i] + scratch[i]) / 2, wanted[i]);
    cut_peaks(land, columns, rows);
    for (size_t i = 0; i < count; i++) land[i] = (uint8_t)kl_min(land[i], wanted[i]);
    fill_pits(land, columns, rows);
    for (size_t i = 0; i < count; i++) changed += land[i] != wanted[i];
    return changed;
}

bool kilim_map_write_heights(kilim_map *map, const uint8_t *heights, size_t *smoothed, kilim_error *error)
{
    if (smoothed) *smoothed = 0;
    if (!kl_check_land(map, error)) return false;
    if (!heights) return KL_REFUSE(error, "the array of heights is NULL");
    const kilim_grid *grid = &map->info.grid;
    bool legal =
        kl_check_steps(heights, grid->width + 1, grid->height + 1, KILIM_ERROR_ARGUMENT, NULL, smoothed ? NULL : error);
    kl_terrain *terrain = legal || smoothed ? kl_terrain_to_change(map, error) : NULL;
    if (!terrain) return false;
    uint8_t *scratch = legal ? NULL : kl_allocate(&map->store->allocator, kl_terrain_corner_count(terrain), 1);
    if (!kl_map_keep_terrain(map, terrain, legal || scratch)) return kl_fail_memory(error);

    terrain->has_notes = false;
    if (scratch)
        *smoothed = smooth(terrain, heights, scratch);
    else
        memcpy(terrain->heights, heights, kl_terrain_corner_count(terrain));
    kl_free(&map->store->allocator, scratch);
    kl_terrain_measure(terrain, kl_terrain_cells(terrain));
    kl_map_touch(map);
    return true;
}
