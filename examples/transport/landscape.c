/* Sea, hills and woods, from noise. */
#include "transport.h"

#include <math.h>
#include <stdlib.h>

enum {
    HILL_SEED = 10,
    SOUND_SEED = 20,
    WOOD_SEED = 30,
    CONTINENT_SEED = 242, /* one that has the sea on one side of home, and mountains on another */
    TREE_LINE = WATER_LEVEL + 21
};

static uint32_t hash(int x, int y, uint32_t seed)
{
    uint32_t bits = (uint32_t)x * 374761393U + (uint32_t)y * 668265263U + seed * 1442695041U;
    bits = (bits ^ bits >> 15) * 1274126177U;
    bits = (bits ^ bits >> 13) * 1103515245U;
    return bits >> 12;
}

uint32_t hash_at(const game_state *game, int x, int y, uint32_t seed)
{
    return hash(x - game->home * DISTRICT_SIDE, y - game->home * DISTRICT_SIDE, seed);
}

static double mix(double from, double to, double share)
{
    share = share < 0 ? 0 : share > 1 ? 1 : share;
    return from + (to - from) * share * share * (3 - 2 * share);
}

double noise_at(const game_state *game, int x, int y, int scale, uint32_t seed)
{
    int shift = 4096 - game->home * DISTRICT_SIDE; /* so that division rounds down */
    int column = (x + shift) / scale, row = (y + shift) / scale;
    double across = (double)((x + shift) % scale) / scale, down = (double)((y + shift) % scale) / scale;
    double upper = mix(hash(column, row, seed), hash(column + 1, row, seed), across);
    double lower = mix(hash(column, row + 1, seed), hash(column + 1, row + 1, seed), across);
    return mix(upper, lower, down) / (1 << 19) - 1;
}

/* Below 0 is sea, and an ocean lies all round. */
static double continent_at(const game_state *game, int x, int y)
{
    double inland = fmin(fmin(x, game->size - x), fmin(y, game->size - y));
    double height = noise_at(game, x, y, 110, CONTINENT_SEED) * 0.8 + noise_at(game, x, y, 37, CONTINENT_SEED) * 0.3;
    return mix(-0.6, height + 0.05, inland / game->size * 5);
}

district district_at(const game_state *game, int column, int row)
{
    district place = {.origin = {column * DISTRICT_SIDE, row * DISTRICT_SIDE}};
    bool is_home = column == game->home && row == game->home;
    double middle = continent_at(game, place.origin.x + DISTRICT_SIDE / 2, place.origin.y + DISTRICT_SIDE / 2);
    uint32_t luck = hash_at(game, place.origin.x, place.origin.y, 0);
    place.is_settled = is_home || (fabs(middle - 0.05) < 0.3 && luck % 4 != 0);
    place.is_transposed = !is_home && luck / 4 % 2;
    return place;
}

/* In levels above the water. */
static double rise_at(const game_state *game, district place, int x, int y)
{
    double continent = continent_at(game, x, y);
    double hills = noise_at(game, x, y, 9, HILL_SEED) * 3 + noise_at(game, x, y, 4, HILL_SEED + 1) * 1.5;
    double wild = continent * 16 + hills;
    if (continent > 0) wild += continent * 30 * (0.55 - fabs(noise_at(game, x, y, 21, HILL_SEED + 2)));
    if (!place.is_settled) return wild;

    double u = x - place.origin.x, v = y - place.origin.y;
    kilim_point plan = place.is_transposed ? (kilim_point){v, u} : (kilim_point){u, v};
    double crag = fmax(13 - hypot(plan.x - 47, plan.y - 13), 0), knoll = fmax(7 - hypot(plan.x - 43, plan.y - 28), 0);
    double tame = grade_at(x, y) - WATER_LEVEL + hills + crag + knoll;
    double off_course = fabs(plan.y - 37.5) - fmax(plan.x - 46, 0) * 0.5;
    double sound = off_course * 0.9 - 3.6 - noise_at(game, x, y, 6, SOUND_SEED) * 1.7;
    double mouth = mix(sound, fmin(sound, wild), (plan.x - 50) / 8); /* it opens onto any sea beyond */
    return mix(wild, fmin(tame, mouth), fmin(fmin(u, DISTRICT_SIDE - u), fmin(v, DISTRICT_SIDE - v)) / 9);
}

static void shape_land(game_state *game)
{
    size_t side = (size_t)game->size + 1, smoothed;
    uint8_t *heights = malloc(side * side), *corner = heights;
    if (!heights) abort();
    for (int y = 0; y <= game->size; y++) {
        district place = {0};
        for (int x = 0; x <= game->size; x++) {
            if (x % DISTRICT_SIDE == 0) place = district_at(game, x / DISTRICT_SIDE, y / DISTRICT_SIDE);
            *corner++ = (uint8_t)fmax(WATER_LEVEL + 0.5 + rise_at(game, place, x, y), 0);
        }
    }
    MUST(kilim_map_write_heights(game->map, heights, &smoothed, trouble));
    free(heights);
}

/* A tile of trees is the first plus how many more stand there. */
static kilim_cell wilderness_at(const game_state *game, int x, int y)
{
    kilim_land land = kilim_map_get_land(game->map, x, y);
    if (land.under_water) return game->tiles.sea;
    if (land.height == WATER_LEVEL || land.height > TREE_LINE) return game->tiles.clear;
    uint32_t luck = hash_at(game, x, y, WOOD_SEED);
    double wood = noise_at(game, x, y, 7, WOOD_SEED) + noise_at(game, x, y, 29, WOOD_SEED + 1) * 0.5;
    double count = wood * 5 - 1.2 + luck % 256 / 128.0;
    if (count >= 1) return game->tiles.trees + (kilim_cell)fmin(count - 1, 3);
    return luck / 256 % 14 ? game->tiles.clear : game->tiles.trees;
}

void generate_landscape(game_state *game)
{
    kilim_terrain_desc terrain = {LEVEL_HEIGHT, WATER_LEVEL, game->tiles.water, {176, 164, 146, 255}};
    MUST(kilim_map_set_terrain(game->map, &terrain, trouble));
    shape_land(game);
    for (int row = 0; row < game->size / DISTRICT_SIDE; row++)
        for (int column = 0; column < game->size / DISTRICT_SIDE; column++) {
            district place = district_at(game, column, row);
            if (place.is_settled) settle_district(game, place);
        }
}

void grow_wilderness(game_state *game, int column, int row)
{
    if (game->is_grown[row][column]) return;
    game->is_grown[row][column] = true;
    kilim_area area = {column * DISTRICT_SIDE, row * DISTRICT_SIDE, DISTRICT_SIDE, DISTRICT_SIDE};
    kilim_cell cells[DISTRICT_SIDE * DISTRICT_SIDE];
    MUST(kilim_layer_read_cells(game->layer, area, cells, trouble));
    for (int i = 0; i < DISTRICT_SIDE * DISTRICT_SIDE; i++)
        if (!cells[i]) cells[i] = wilderness_at(game, area.x + i % DISTRICT_SIDE, area.y + i / DISTRICT_SIDE);
    MUST(kilim_layer_write_cells(game->layer, area, cells, trouble));
}
