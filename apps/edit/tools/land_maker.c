#include "edit/tools/land_maker.h"

#include "edit/document/plain_tiles.h"
#include "edit/tools/buildings.h"

#include <math.h>

enum {
    OCTAVES = 3
};

static const double PEAK_SHARE = 0.85; /* of the way from the water to the highest land */

/* From 0 to 1, and unlike its neighbours'. */
static double lattice_value(uint32_t seed, int x, int y)
{
    uint32_t bits = seed * 0x9E3779B1U ^ (uint32_t)x * 0x85EBCA77U ^ (uint32_t)y * 0xC2B2AE3DU;
    for (int round = 0; round < 2; round++) bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return (bits ^ bits >> 16) / (double)UINT32_MAX;
}

static double eased(double from, double to, double part)
{
    return from + (to - from) * part * part * (3 - 2 * part);
}

/* Value noise. Both coordinates are at least 0. */
static double noise_at(uint32_t seed, double x, double y)
{
    int column = (int)x, row = (int)y;
    return eased(eased(lattice_value(seed, column, row), lattice_value(seed, column + 1, row), x - column),
                 eased(lattice_value(seed, column, row + 1), lattice_value(seed, column + 1, row + 1), x - column),
                 y - row);
}

/* Each octave is half as wide and half as high as the last. */
static double relief_at(const app_land_plan *plan, const kilim_grid *grid, int x, int y)
{
    double sum = 0;
    for (int octave = 0; octave < OCTAVES; octave++) {
        double frequency = ldexp(1.0 / plan->hill_width, octave);
        sum += ldexp(noise_at((uint32_t)(plan->seed * OCTAVES + octave), (x + 7 * octave) * frequency,
                              (y + 3 * octave) * frequency),
                     -octave - 1);
    }
    double across = 2.0 * x / grid->width - 1, down = 2.0 * y / grid->height - 1;
    double outwards = eased(0, 1, fmin(sqrt(across * across + down * down), 1));
    return sum + 0.6 * (plan->shape == LAND_VALLEY ? outwards : plan->shape == LAND_ISLAND ? -1.5 * outwards : 0);
}

/* The relief is stretched to run from 0 to the highest level, so that the water level means the same for any seed. */
static bool generate_heights(app_editor *editor, const app_land_plan *plan)
{
    const kilim_grid *grid = editor_grid(editor);
    size_t count = (size_t)(grid->width + 1) * (size_t)(grid->height + 1), smoothed;
    float *relief = g_new(float, count);
    uint8_t *heights = g_malloc(count);
    float least = INFINITY, most = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        relief[i] =
            (float)relief_at(plan, grid, (int)(i % (size_t)(grid->width + 1)), (int)(i / (size_t)(grid->width + 1)));
        least = fminf(least, relief[i]);
        most = fmaxf(most, relief[i]);
    }
    for (size_t i = 0; i < count; i++)
        heights[i] = (uint8_t)lroundf((relief[i] - least) / fmaxf(most - least, 1e-6F) * (float)plan->highest);
    bool written = kilim_edit_write_heights(editor->document.history, heights, &smoothed, &editor->error);
    g_free(relief);
    g_free(heights);
    return written;
}

bool set_water_level(app_editor *editor, int level)
{
    const kilim_terrain_desc *land = kilim_map_get_terrain(editor->document.map);
    kilim_terrain_desc desc = land ? *land : (kilim_terrain_desc){0};
    if (level && !desc.water_level && !desc.water_tile) desc.water_tile = guess_water_tile(editor->document.map);
    desc.water_level = level;
    return kilim_edit_set_terrain(editor->document.history, &desc, &editor->error);
}

bool set_water_tile(app_editor *editor, kilim_cell tile)
{
    const kilim_terrain_desc *land = kilim_map_get_terrain(editor->document.map);
    kilim_terrain_desc desc = land ? *land : (kilim_terrain_desc){0};
    desc.water_tile = tile;
    return kilim_edit_set_terrain(editor->document.history, &desc, &editor->error);
}

/* The brush's if that could be ground, else the first such that is not animated, as water would be; else 0. */
static kilim_cell ground_tile(const app_editor *editor)
{
    g_autoptr(GArray) tiles = plain_tiles(editor->document.map);
    kilim_cell first_still = 0;
    for (guint i = 0; i < tiles->len; i++) {
        kilim_cell tile = g_array_index(tiles, kilim_cell, i);
        if (tile == brush_first_tile(&editor->brush)) return tile;
        if (!first_still && !kilim_map_find_tile(editor->document.map, tile)->frame_count) first_still = tile;
    }
    return first_still;
}

static bool cover_all(app_editor *editor, const app_land_plan *plan, kilim_area cells)
{
    kilim_layer *ground = ground_layer(editor->document.map);
    kilim_cell tile = ground_tile(editor);
    bool gets_terrain = plan->zones & 1U << ZONE_LAND && cover_terrain(editor, ZONE_LAND).set;
    bool is_bare = ground && !layer_obstacle(ground) && !kilim_layer_get_used_cells(ground).width;
    if (is_bare && tile && !gets_terrain &&
        !kilim_edit_fill_rectangle(editor->document.history, ground, cells, &(kilim_pattern){{0, 0, 1, 1}, &tile},
                                   &editor->error))
        return false;
    int peak = plan->water_level + (int)ceil((plan->highest - plan->water_level) * PEAK_SHARE);
    return cover_land(editor,
                      (app_cover_plan){{0, 0, cells.width + 1, cells.height + 1}, plan->zones, .peak_height = peak});
}

bool make_land(app_editor *editor, const app_land_plan *plan)
{
    kilim_history *history = editor->document.history;
    kilim_area cells = {0, 0, editor_grid(editor)->width, editor_grid(editor)->height};
    size_t smoothed;
    return kilim_edit_remove_foundation(history, cells, &editor->error) &&
           (plan->picture ? kilim_edit_load_heights(history, plan->picture, plan->highest, &smoothed, &editor->error)
                          : generate_heights(editor, plan)) &&
           set_water_level(editor, plan->water_level) && cover_all(editor, plan, cells) &&
           foundations_lay(editor, cells);
}
