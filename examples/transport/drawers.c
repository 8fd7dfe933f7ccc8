/* How each class of cell looks. Drawers only read, and give the same for a cell until it is marked. */
#include "transport.h"

#include <math.h>
#include <string.h>

/* What covers the land, from low to high. */
enum {
    DEEPS,
    SEA,
    SHALLOWS,
    BEACH,
    GRASS,
    MEADOW,
    MOOR,
    ROCK,
    SNOW
};

enum {
    COVER_VARIANTS = 4,
    COVER_SEED = 60,
    TREE_SEED = 70
};

static bool is_by_the_water(const game_state *game, int x, int y)
{
    for (int i = 0; i < 9; i++)
        if (kilim_map_get_corner_height(game->map, x - 1 + i % 3, y - 1 + i / 3) < WATER_LEVEL) return true;
    return false;
}

static int cover_at(const game_state *game, int x, int y)
{
    int rise = kilim_map_get_corner_height(game->map, x, y) - WATER_LEVEL;
    if (rise == 0 && is_by_the_water(game, x, y)) return BEACH;
    if (rise < 0) return rise == -1 ? SHALLOWS : rise > -4 ? SEA : DEEPS;
    double felt = rise + noise_at(game, x, y, 3, COVER_SEED) * 1.7;
    return GRASS + (felt > 4.5) + (felt > 10) + (felt > 15) + (felt > 21);
}

/* The tile that blends the covers of the cell's corners. */
static void add_cover(const game_state *game, kilim_site *site)
{
    int x = site->cell.x, y = site->cell.y;
    const int covers[] = {cover_at(game, x, y), cover_at(game, x + 1, y), cover_at(game, x + 1, y + 1),
                          cover_at(game, x, y + 1)};
    int peak = 0, mask = 0;
    for (int i = 1; i < 4; i++) peak = covers[i] > covers[peak] ? i : peak;
    int upper = covers[peak];
    for (int i = 0; i < 4; i++) mask |= (covers[i] == upper) << i;

    kilim_cell tile = game->tiles.edge + (kilim_cell)((upper - 1) * 16 + mask);
    if (mask == 15)
        tile =
            game->tiles.cover + (kilim_cell)upper * COVER_VARIANTS + hash_at(game, x, y, COVER_SEED) % COVER_VARIANTS;
    else if ((upper == BEACH || upper == GRASS) && covers[(peak + 2) % 4] == upper - 2)
        tile = game->tiles.shore + (kilim_cell)((upper - BEACH) * 4 + peak);
    kilim_site_add_ground(site, tile);
}

static void add_cursor(const game_state *game, kilim_site *site)
{
    if (site->cell.x == game->cursor.x && site->cell.y == game->cursor.y)
        kilim_site_add_ground(site, game->tiles.cursor);
}

/* The picture of a building as the view shows it. */
static kilim_cell turned(const kilim_site *site, kilim_cell first)
{
    kilim_cell number = site->tile - first;
    return first + number / 4 * 4 + (number + (kilim_cell)site->rotation / 90) % 4;
}

static void draw_sea(void *game, kilim_site *site)
{
    add_cover(game, site);
    add_cursor(game, site);
}

static void draw_clear(void *user, kilim_site *site)
{
    const game_state *game = user;
    if (site->tile == game->tiles.clear) {
        add_cover(game, site);
    } else {
        kilim_cell hedges = 0;
        for (int i = 0; i < 4; i++)
            if (kilim_layer_get_cell(site->layer, site->cell.x + SIDES[i].x, site->cell.y + SIDES[i].y) != site->tile)
                hedges |= 1U << i;
        kilim_site_add_ground(site, site->tile);
        if (hedges) kilim_site_add_ground(site, game->tiles.hedge + hedges);
    }
    add_cursor(game, site);
}

static kilim_cell tree_for(const game_state *game, int rise, uint32_t luck)
{
    int felt = rise + (int)(luck % 4);
    luck /= 4;
    if (felt > 7) return (felt > 20 ? game->tiles.snowy_pine : game->tiles.pine) + luck % 4;
    return game->tiles.broadleaf + (luck % 32 ? luck % 7 : 7); /* the last is in autumn's colours */
}

static void draw_trees(void *user, kilim_site *site)
{
    const game_state *game = user;
    add_cover(game, site);
    add_cursor(game, site);
    uint32_t first_quarter = hash_at(game, site->cell.x, site->cell.y, TREE_SEED);
    for (uint32_t i = 0; i <= site->tile - game->tiles.trees; i++) {
        uint32_t luck = hash_at(game, site->cell.x, site->cell.y, TREE_SEED + 1 + i), quarter = first_quarter + i;
        kilim_sprite_desc tree = sprite_of(game->map, tree_for(game, site->land.height - WATER_LEVEL, luck / 64));
        tree.position.x = (quarter & 1 ? 0.13 : -0.37) + luck % 8 / 29.0;
        tree.position.y = (quarter & 2 ? 0.13 : -0.37) + (luck >> 3) % 8 / 29.0;
        tree.extent = (kilim_extent){0.2, 0.2, 28};
        kilim_site_add_box(site, &tree);
    }
}

/* For roads and rails alike, whose tiles are their own pictures. */
static void draw_way(void *game, kilim_site *site)
{
    add_cover(game, site);
    kilim_site_add_ground(site, site->tile);
    add_cursor(game, site);
}

static void draw_town(void *user, kilim_site *site)
{
    const game_state *game = user;
    kilim_sprite_desc building = sprite_of(game->map, turned(site, game->tiles.town));
    bool has_garden = strcmp(kilim_properties_get_string(building.tile->properties, "use", ""), "house") == 0;
    kilim_site_add_ground(site, has_garden ? game->tiles.clear : game->tiles.paving);
    add_cursor(game, site);
    building.extent.x = building.extent.y = 0.9;
    kilim_site_add_box(site, &building);
}

static void draw_industry(void *user, kilim_site *site)
{
    const game_state *game = user;
    kilim_site_add_ground(site, game->tiles.paving + 1);
    add_cursor(game, site);
    if (site->tile == game->tiles.yard) return;

    /* The box lies along the map's axes, so it comes from the cell's own tile, and the picture from the turned one. */
    const kilim_properties *own = kilim_map_find_tile(game->map, site->tile)->properties;
    kilim_sprite_desc works = sprite_of(game->map, turned(site, game->tiles.industry));
    works.extent.x = kilim_properties_get_float(own, "cells_x", 1);
    works.extent.y = kilim_properties_get_float(own, "cells_y", 1);
    works.position = (kilim_point){(fmod(works.extent.x, 2) - 1) / 2, (fmod(works.extent.y, 2) - 1) / 2};
    kilim_site_add_box(site, &works);

    kilim_sprite_desc smoke = sprite_of(game->map, game->tiles.smoke);
    smoke.position.x = kilim_properties_get_float(works.tile->properties, "smoke_x", 0);
    smoke.position.y = kilim_properties_get_float(works.tile->properties, "smoke_y", 0);
    if (smoke.position.y < 0) kilim_site_add_child(site, &smoke);
}

/* `aside` and `size` are for a bridge along x. */
static void add_bridge_piece(const game_state *game, kilim_site *site, kilim_cell first, double aside, double elevation,
                             kilim_extent size)
{
    bool along_y = (site->tile - game->tiles.bridge) % 2;
    kilim_sprite_desc piece = sprite_of(game->map, first + (along_y + (kilim_cell)site->rotation / 90) % 2);
    piece.position = along_y ? (kilim_point){aside, 0} : (kilim_point){0, aside};
    piece.extent = along_y ? (kilim_extent){size.y, size.x, size.height} : size;
    piece.elevation = elevation;
    piece.airborne = true;
    kilim_site_add_box(site, &piece);
}

/* Pier, deck and each parapet are boxes of their own, so that ships pass below and vehicles between. */
static void draw_bridge(void *user, kilim_site *site)
{
    const game_state *game = user;
    draw_sea(user, site);
    kilim_cell number = site->tile - game->tiles.bridge, for_rail = number & 2;
    int deck = (int)grade_at(site->cell.x + 0.5, site->cell.y + 0.5);
    int ground = site->land.under_water ? WATER_LEVEL : site->land.height;
    if ((number % 2 ? site->cell.y : site->cell.x) % 2 && ground < deck - 1) {
        kilim_extent size = {0.2, 0.56, (deck - ground) * LEVEL_HEIGHT - 3};
        add_bridge_piece(game, site, game->tiles.pier, 0, ground * LEVEL_HEIGHT, size);
        kilim_sprite_desc course =
            sprite_of(game->map, game->tiles.pier + (number + (kilim_cell)site->rotation / 90) % 2);
        for (int level = 1; level < deck - ground; level++) {
            course.elevation = fmin(level * LEVEL_HEIGHT, size.height - LEVEL_HEIGHT);
            kilim_site_add_child(site, &course);
        }
    }
    double top = deck * LEVEL_HEIGHT, half_width = (for_rail ? 10 : 12) / 32.0;
    add_bridge_piece(game, site, game->tiles.bridge + for_rail, 0, top - 3, (kilim_extent){1, 2 * half_width, 3});
    for (int side = -1; side <= 1; side += 2)
        add_bridge_piece(game, site, game->tiles.parapet + for_rail, side * half_width, top,
                         (kilim_extent){1, 0.02, for_rail ? 13 : 5});
}

void set_drawers(game_state *game)
{
    const struct {
        const char *class_name;
        kilim_drawer drawer;
    } classes[] = {
        {"sea", {draw_sea, game, 0, 0}},
        {"clear", {draw_clear, game, 0, 0}},
        {"trees", {draw_trees, game, 16, 32}},
        {"road", {draw_way, game, 0, 0}},
        {"rail", {draw_way, game, 0, 0}},
        {"town", {draw_town, game, 72, 8}},
        {"industry", {draw_industry, game, 80, 96}},
        {"bridge", {draw_bridge, game, 48, 12}},
    };
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++)
        MUST(kilim_map_set_drawer(game->map, classes[i].class_name, &classes[i].drawer, trouble));
}
