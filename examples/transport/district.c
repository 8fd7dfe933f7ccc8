/* Building a district. Its plan counts (u, v) from its corner, and routes keep to multiples of 4. */
#include "transport.h"

#include <math.h>
#include <string.h>

const kilim_coord SIDES[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

enum {
    MAIN_ROAD = 24,
    NORTH_BANK = 30,
    SOUTH_BANK = 44,
    TOWN_SEED = 50
};

typedef enum way {
    LANE,
    STREET,
    RAILWAY
} way;

typedef enum works {
    FACTORY,
    POWER_STATION,
    REFINERY,
    FARM
} works;

/* Its ramps lie halfway between the multiples of 4, so a route is level across, and so is each bend and junction. */
static double terrace_at(double along)
{
    static const int terraces[DISTRICT_SIDE / 4 + 1] = {0, 0, 0, 0, 1, 2, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0};
    along = fmod(along, DISTRICT_SIDE);
    const int *before = &terraces[(int)along / 4];
    return before[0] + (before[1] - before[0]) * fmin(fmax(fmod(along, 4) - 2, 0), 1);
}

double grade_at(double x, double y)
{
    return WATER_LEVEL + 3 + terrace_at(x) + terrace_at(y);
}

kilim_point district_point(district place, double u, double v)
{
    return (kilim_point){place.origin.x + (place.is_transposed ? v : u),
                         place.origin.y + (place.is_transposed ? u : v)};
}

static kilim_coord cell_of(district place, int u, int v)
{
    kilim_point point = district_point(place, u, v);
    return (kilim_coord){(int)point.x, (int)point.y};
}

static kilim_area area_of(district place, int u, int v, int length, int depth)
{
    kilim_coord first = cell_of(place, u, v);
    return (kilim_area){first.x, first.y, place.is_transposed ? depth : length, place.is_transposed ? length : depth};
}

static void put(game_state *game, kilim_coord cell, kilim_cell tile)
{
    MUST(kilim_layer_set_cell(game->layer, cell.x, cell.y, tile, trouble));
}

static kilim_cell tile_beside(const game_state *game, kilim_coord cell, int side)
{
    return kilim_layer_get_cell(game->layer, cell.x + SIDES[side].x, cell.y + SIDES[side].y);
}

static void bring_to_grade(game_state *game, kilim_area cells)
{
    for (int y = cells.y; y <= cells.y + cells.height; y++)
        for (int x = cells.x; x <= cells.x + cells.width; x++)
            MUST(kilim_map_level_land(game->map, (kilim_area){x, y, 1, 1}, (int)grade_at(x, y), NULL, trouble));
}

/* Joins a cell to its neighbour on one side. Roads come before rails, which cross them. */
static void lay_piece(game_state *game, district place, kilim_coord cell, int side, way kind)
{
    const tile_set *tiles = &game->tiles;
    int v = place.is_transposed ? cell.x - place.origin.x : cell.y - place.origin.y;
    kilim_cell old = kilim_layer_get_cell(game->layer, cell.x, cell.y), along_x = side % 2 == 1;
    if (v > NORTH_BANK && v < SOUTH_BANK) {
        put(game, cell, tiles->bridge + (kind == RAILWAY ? 2 : 0) + !along_x);
        return;
    }
    bring_to_grade(game, (kilim_area){cell.x, cell.y, 1, 1});
    kilim_cell first = kind == RAILWAY ? tiles->rail : tiles->road, links = old ? old - first : 0;
    if (kind == RAILWAY && links >= LEVEL_CROSSING)
        put(game, cell, tiles->rail + LEVEL_CROSSING + along_x);
    else
        put(game, cell, first + (links | 1U << side | (kind == STREET ? PAVEMENT : 0)));
}

/* In a straight line, with rising u or v. */
static void lay(game_state *game, district place, way kind, int u, int v, int last_u, int last_v)
{
    kilim_coord cell = cell_of(place, u, v), last = cell_of(place, last_u, last_v);
    int side = last.x > cell.x ? 1 : 2;
    while (cell.x != last.x || cell.y != last.y) {
        lay_piece(game, place, cell, side, kind);
        cell = (kilim_coord){cell.x + SIDES[side].x, cell.y + SIDES[side].y};
        lay_piece(game, place, cell, (side + 2) % 4, kind);
    }
}

static void lay_ring(game_state *game, district place, way kind, int u, int v, int last_u, int last_v)
{
    lay(game, place, kind, u, v, last_u, v);
    lay(game, place, kind, u, last_v, last_u, last_v);
    lay(game, place, kind, u, v, u, last_v);
    lay(game, place, kind, last_u, v, last_u, last_v);
}

static bool has_neighbour(const game_state *game, district place, int u, int v)
{
    kilim_coord cell = cell_of(place, u, v);
    return cell.x >= 0 && cell.y >= 0 && district_at(game, cell.x / DISTRICT_SIDE, cell.y / DISTRICT_SIDE).is_settled;
}

static void lay_routes(game_state *game, district place)
{
    /* The main roads run on to the next district where that is settled too. */
    const int far = DISTRICT_SIDE;
    lay(game, place, LANE, has_neighbour(game, place, -1, 0) ? 0 : 16, MAIN_ROAD,
        has_neighbour(game, place, far, 0) ? far : 40, MAIN_ROAD);
    lay(game, place, LANE, MAIN_ROAD, has_neighbour(game, place, 0, -1) ? 0 : 16, MAIN_ROAD,
        has_neighbour(game, place, 0, far) ? far : 48);
    lay_ring(game, place, LANE, MAIN_ROAD, SOUTH_BANK, 32, 48);
    lay(game, place, LANE, 16, 48, MAIN_ROAD, 48);
    lay_ring(game, place, STREET, 16, 16, 32, 28);
    lay_ring(game, place, STREET, 20, 16, 28, 28);
    lay_ring(game, place, STREET, 16, 20, 32, MAIN_ROAD);
    lay(game, place, STREET, MAIN_ROAD, 16, MAIN_ROAD, 28);
    lay_ring(game, place, RAILWAY, 12, 12, 36, 52);
}

/* The first turn of one of the town's buildings for that use. */
static kilim_cell building_for(const game_state *game, const char *use, uint32_t luck)
{
    kilim_cell first = 0, count = 0;
    for (kilim_cell tile = game->tiles.town; is_of_class(game, tile, "town"); tile += 4) {
        const char *own = kilim_properties_get_string(kilim_map_find_tile(game->map, tile)->properties, "use", "");
        if (strcmp(own, use) == 0 && !count++) first = tile;
    }
    return count ? first + luck % count * 4 : game->tiles.town;
}

/* Nothing is built unless it can face a tile of that class. */
static void build_facing(game_state *game, kilim_coord cell, const char *use, const char *class_name)
{
    uint32_t luck = hash_at(game, cell.x, cell.y, TOWN_SEED);
    kilim_land land = kilim_map_get_land(game->map, cell.x, cell.y);
    if (land.under_water || kilim_layer_get_cell(game->layer, cell.x, cell.y)) return;
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t side = (luck + i) % 4;
        if (!is_of_class(game, tile_beside(game, cell, (int)side), class_name)) continue;
        put(game, cell, building_for(game, use, luck / 4) + (side + 2) % 4);
        if (land.slope) MUST(kilim_map_add_foundation(game->map, (kilim_area){cell.x, cell.y, 1, 1}, trouble));
        return;
    }
}

static void build_town(game_state *game, district place)
{
    bring_to_grade(game, area_of(place, 35, 19, 1, 3));
    for (int v = 19; v <= 21; v++) build_facing(game, cell_of(place, 35, v), v == 20 ? "station" : "platform", "rail");
    build_facing(game, cell_of(place, 25, 25), "square", "road");
    build_facing(game, cell_of(place, 29, 25), "church", "road");
    double downtown = 2.5 + hash_at(game, place.origin.x, place.origin.y, TOWN_SEED) % 8 / 4.0;
    for (int v = 14; v < NORTH_BANK; v++)
        for (int u = 14; u < 35; u++) {
            kilim_coord cell = cell_of(place, u, v);
            double out = hypot(u - 23, v - 22) + hash_at(game, cell.x, cell.y, TOWN_SEED + 1) % 32 / 10.0;
            const char *use = out < downtown + 0.5 ? "tower" : out < downtown + 3.5 ? "block" : "house";
            if (out < downtown + 8.5) build_facing(game, cell, use, "road");
            bool is_courtyard = u % 4 == 2 && v % 4 == 2 && out < downtown + 8.5;
            if (is_courtyard && kilim_map_get_land(game->map, cell.x, cell.y).height > WATER_LEVEL)
                put(game, cell, game->tiles.trees + 1);
        }
}

/* One cell in its middle draws the whole of it. */
static void build_works(game_state *game, district place, works kind, int u, int v)
{
    kilim_cell tile = game->tiles.industry + 4 * kind + place.is_transposed;
    const kilim_properties *properties = kilim_map_find_tile(game->map, tile)->properties;
    kilim_coord first = cell_of(place, u, v);
    kilim_area plot = {first.x, first.y, (int)kilim_properties_get_int(properties, "cells_x", 1),
                       (int)kilim_properties_get_int(properties, "cells_y", 1)};
    bring_to_grade(game, plot);
    MUST(kilim_map_add_foundation(game->map, plot, trouble));
    for (int i = 0; i < plot.width * plot.height; i++)
        put(game, (kilim_coord){plot.x + i % plot.width, plot.y + i / plot.width}, game->tiles.yard);
    put(game, (kilim_coord){plot.x + plot.width / 2, plot.y + plot.height / 2}, tile);
}

static void sow_fields(game_state *game, district place, int left, int top, int columns, int rows)
{
    for (int v = 0; v < rows * 3; v++)
        for (int u = 0; u < columns * 3; u++) {
            kilim_coord cell = cell_of(place, left + u, top + v), field = cell_of(place, left + u / 3, top + v / 3);
            kilim_cell crop = hash_at(game, field.x, field.y, TOWN_SEED) % (CROP_COUNT + 1);
            if (!kilim_layer_get_cell(game->layer, cell.x, cell.y) &&
                kilim_map_get_land(game->map, cell.x, cell.y).height > WATER_LEVEL)
                put(game, cell, game->tiles.clear + crop);
        }
}

bool is_fairway(const game_state *game, kilim_coord cell)
{
    district place = district_at(game, cell.x / DISTRICT_SIDE, cell.y / DISTRICT_SIDE);
    kilim_area lanes = area_of(place, 14, 36, 40, 3);
    return place.is_settled && cell.x >= lanes.x && cell.x < lanes.x + lanes.width && cell.y >= lanes.y &&
           cell.y < lanes.y + lanes.height;
}

void settle_district(game_state *game, district place)
{
    MUST(kilim_map_level_land(game->map, area_of(place, 8, 37, 48, 2), WATER_LEVEL - 2, NULL, trouble));
    lay_routes(game, place);
    build_town(game, place);
    bool swaps = hash_at(game, place.origin.x, place.origin.y, TOWN_SEED) % 2;
    build_works(game, place, FACTORY, 26, 45);
    build_works(game, place, swaps ? POWER_STATION : REFINERY, 20, 45);
    build_works(game, place, swaps ? REFINERY : POWER_STATION, 33, 45);
    build_works(game, place, FARM, 38, 22);
    sow_fields(game, place, 38, 18, 4, 2);
    sow_fields(game, place, 27, 29, 3, 1);
    sow_fields(game, place, 38, 46, 3, 3);
}
