/* An endless wood, whose maps are made as the figure comes near and freed behind it. Felled trees stay felled. */
#include "stage/stage.h"

#include <math.h>

#define SPEED 220.0 /* pixels a second */

enum {
    SIDE = 12, /* of a map, in cells */
    GRASS = 1, /* and four more kinds */
    DIRT = 6,
    WATER = 8,
    FIRST_TREE = 9,
    TREE_KINDS = 12
};

static const kilim_grid GRID = {.width = SIDE, .height = SIDE, .tile_width = 64, .tile_height = 64};

static unsigned hash(int x, int y)
{
    unsigned bits = ((unsigned)x * 0x9E3779B1U ^ (unsigned)y * 0x85EBCA77U) + 0x27D4EB2FU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return bits ^ bits >> 13;
}

/* By the cell's place in the world, so that a road or a pond goes on in the next map. */
static kilim_cell ground_at(int x, int y)
{
    if (y == 0 || x % 20 == 0) return DIRT;
    return sin(x * 0.31 + cos(y * 0.23)) + sin(y * 0.37) > 1.55 ? WATER : GRASS + hash(x, y) % 5;
}

static bool make_map(void *user, kilim_map *map, int column, int row, kilim_error *error)
{
    (void)user;
    /* A world reads an image once, and its maps share it. */
    kilim_tileset_desc sheet = {.image = kilim_map_load_image(map, ASSETS "ground64.png", error)};
    kilim_property solid = {.name = "solid", .type = KILIM_PROPERTY_BOOL, .integer = 1};
    const kilim_point square[] = {{0, 0}, {64, 0}, {64, 64}, {0, 64}};
    kilim_layer *ground = kilim_map_add_layer(map, KILIM_LAYER_TILES, "ground", error);
    kilim_layer *trees = kilim_map_add_layer(map, KILIM_LAYER_TILES, "trees", error);
    bool made = ground && trees && sheet.image && kilim_map_add_tileset(map, &sheet, error) &&
                kilim_map_set_tile_property(map, WATER, &solid, error) &&
                kilim_map_add_tile_shape(map, WATER, square, 4, error) &&
                kilim_map_load_tileset(map, ASSETS "tilesets/trees.tsx", error);
    for (int i = 0; made && i < SIDE * SIDE; i++) {
        int x = column * SIDE + i % SIDE, y = row * SIDE + i / SIDE;
        bool has_tree = ground_at(x, y) < DIRT && hash(y, x) % 4 == 0;
        made = kilim_layer_set_cell(ground, i % SIDE, i / SIDE, ground_at(x, y), error) &&
               kilim_layer_set_cell(trees, i % SIDE, i / SIDE, has_tree ? FIRST_TREE + hash(x, -y) % TREE_KINDS : 0,
                                    error);
    }
    return made;
}

typedef struct game {
    kilim_map *world;
    kilim_view *view;
    kilim_collider *collider;
    kilim_pathfinder *finder;
    kilim_follower *follower;
    kilim_sprite sprite;
    kilim_body body;
} game;

static void stream(const game *g)
{
    kilim_rect area = kilim_view_get_area(g->view);
    MUST(kilim_world_stream(g->world, &area, 1, trouble));
}

static game start(void)
{
    game g = {.body = {.position = {32, 32}, .radius = 6}};
    /* With so little memory, a map leaves as soon as it is far. */
    MUST(g.world = kilim_world_generate(&(kilim_map_desc){.grid = GRID}, make_map,
                                        &(kilim_stream_options){.memory = 1 << 20}, trouble));
    MUST(g.view = kilim_view_create(g.world, &(kilim_view_desc){.width = 800, .height = 600}, trouble));
    kilim_view_center_on(g.view, g.body.position.x, g.body.position.y);
    stream(&g);
    MUST(g.collider =
             kilim_collider_create(g.world, &(kilim_collider_desc){.property = "solid", .shapes = true}, trouble));
    MUST(g.finder = kilim_pathfinder_create(g.world, trouble));
    MUST(g.follower = kilim_follower_create(g.world, trouble));

    kilim_layer *actors = kilim_map_add_layer(g.world, KILIM_LAYER_OBJECTS, "actors", trouble);
    MUST(actors && kilim_world_place_layer(actors, KILIM_PLACE_AMONG, "trees", trouble));
    kilim_sprite_desc figure = {.image = kilim_map_load_image(g.world, ASSETS "walker.png", trouble),
                                .anchor = {16, 45}};
    MUST(figure.image && (g.sprite = kilim_layer_add_sprite(actors, &figure, trouble)));
    return g;
}

static void walk(game *g, const stage_input *input)
{
    if (input->clicked) {
        kilim_point goal = kilim_view_frame_to_map(g->view, (kilim_point){input->cursor.x, input->cursor.y});
        kilim_path_desc desc = {.from = kilim_grid_cell_at(&GRID, g->body.position),
                                .to = kilim_grid_cell_at(&GRID, goal),
                                .diagonals = true,
                                .collider = g->collider,
                                .body = &g->body,
                                .straighten = true};
        MUST(kilim_follower_set_path(g->follower, kilim_pathfinder_find(g->finder, &desc, NULL), trouble));
    }
    double length = hypot(input->arrows.x, input->arrows.y), pace = length > 0 ? SPEED / length : 0;
    if (length > 0) kilim_follower_set_path(g->follower, NULL, NULL);
    if (kilim_follower_move(g->follower, &g->body, g->collider, SPEED, input->seconds) != KILIM_FOLLOWER_IDLE) return;
    g->body.velocity = (kilim_point){input->arrows.x * pace, input->arrows.y * pace};
    kilim_body_move(&g->body, g->collider, input->seconds);
}

/* The trees around the figure may stand in up to four maps. */
static void fell(const game *g)
{
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            kilim_point point = {g->body.position.x + x * 64, g->body.position.y + y * 64};
            kilim_map *map = kilim_world_map_at(g->world, point);
            kilim_coord cell = kilim_grid_cell_at(&GRID, kilim_map_from_world(map, point));
            if (map) MUST(kilim_layer_set_cell(kilim_map_find_layer(map, "trees"), cell.x, cell.y, 0, trouble));
        }
    }
}

int main(int argc, char **argv)
{
    game g = start();
    kilim_character figure = {.first = {0, 0, 32, 48}, .facings = 8, .walk_frames = 6, .facing = 2};
    stage_open(argc, argv, "Wanderer: arrows or a click walk, Space fells trees", g.view);
    for (stage_input input; stage_next(&input);) {
        walk(&g, &input);
        if (input.space) fell(&g);
        kilim_sprite_move_to(g.world, g.sprite, g.body.position.x, g.body.position.y);
        kilim_sprite_set_source(g.world, g.sprite, kilim_character_update(&figure, g.body.velocity, input.seconds));
        kilim_view_follow(g.view, g.body.position, &(kilim_follow_options){.half_life = 0.1}, input.seconds);
        stream(&g);
        const kilim_level *here = kilim_map_get_level(kilim_world_map_at(g.world, g.body.position));
        stage_say("in map %s, with %zu loaded", here ? here->name : "none", kilim_map_member_count(g.world));
    }
    stage_close();
    kilim_follower_destroy(g.follower);
    kilim_pathfinder_destroy(g.finder);
    kilim_collider_destroy(g.collider);
    kilim_view_destroy(g.view);
    kilim_map_destroy(g.world);
    return 0;
}
