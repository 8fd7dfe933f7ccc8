/* An isometric village. Keys or a click lead a figure behind and before the houses, and the camera follows. */
#include "stage/stage.h"

#include <math.h>

#define SPEED 130.0 /* pixels a second */

typedef struct village {
    kilim_map *map;
    const kilim_grid *grid;
    kilim_view *view;
    kilim_collider *collider;
    kilim_pathfinder *finder;
    kilim_follower *follower; /* has a path while a click leads the figure */
    kilim_sprite sprite;
    kilim_body body;
} village;

static village open_village(const char *path)
{
    village v = {.map = kilim_map_load(path, NULL, trouble), .body.radius = 6};
    MUST(v.map);
    v.grid = &kilim_map_get_info(v.map)->grid;
    MUST(v.view = kilim_view_create(v.map, &(kilim_view_desc){.width = 800, .height = 600}, trouble));
    MUST(v.collider =
             kilim_collider_create(v.map, &(kilim_collider_desc){.property = "solid", .walled = true}, trouble));
    MUST(v.finder = kilim_pathfinder_create(v.map, trouble));
    MUST(v.follower = kilim_follower_create(v.map, trouble));

    kilim_layer *things = kilim_map_find_layer(v.map, "things");
    kilim_layer_set_sorting(things, KILIM_SORT_BOXES);
    kilim_sprite_desc figure = {.image = kilim_map_load_image(v.map, ASSETS "walker.png", trouble),
                                .anchor = {16, 45},
                                .extent = {0.1, 0.1, 40}};
    MUST(figure.image && (v.sprite = kilim_layer_add_sprite(things, &figure, trouble)));
    return v;
}

static void close_village(village *v)
{
    kilim_follower_destroy(v->follower);
    kilim_pathfinder_destroy(v->finder);
    kilim_collider_destroy(v->collider);
    kilim_view_destroy(v->view);
    kilim_map_destroy(v->map);
}

static void enter(village *v, kilim_coord cell)
{
    kilim_follower_set_path(v->follower, NULL, NULL);
    v->body.position = kilim_grid_cell_center(v->grid, cell);
    kilim_view_center_on(v->view, v->body.position.x, v->body.position.y);
}

/* Where the goal is solid, the path ends beside it. Outside the map there is none. */
static void plan_path(village *v, kilim_coord cursor)
{
    kilim_path_desc desc = {.from = kilim_grid_cell_at(v->grid, v->body.position),
                            .to = kilim_view_cell_at(v->view, NULL, cursor.x, cursor.y),
                            .diagonals = true,
                            .collider = v->collider,
                            .body = &v->body,
                            .straighten = true};
    MUST(kilim_follower_set_path(v->follower, kilim_pathfinder_find(v->finder, &desc, NULL), trouble));
}

static void walk(village *v, const stage_input *input)
{
    if (input->clicked) plan_path(v, input->cursor);
    /* Two keys together go along the streets, whatever the diamonds' shape. */
    kilim_point way = {input->arrows.x * v->grid->tile_width, input->arrows.y * v->grid->tile_height};
    double length = hypot(way.x, way.y);
    if (length > 0) kilim_follower_set_path(v->follower, NULL, NULL);
    if (kilim_follower_move(v->follower, &v->body, v->collider, SPEED, input->seconds) != KILIM_FOLLOWER_IDLE) return;
    v->body.velocity = length > 0 ? (kilim_point){way.x * SPEED / length, way.y * SPEED / length} : way;
    kilim_body_move(&v->body, v->collider, input->seconds);
}

int main(int argc, char **argv)
{
    const char *title = "Walker: arrows or a click walk, Tab changes the diamonds";
    village villages[] = {open_village(ASSETS "isometric.tmx"), open_village(ASSETS "isometric-square.tmx")};
    village *v = &villages[0];
    kilim_character figure = {.first = {0, 0, 32, 48}, .facings = 8, .walk_frames = 6, .facing = 2};
    enter(v, kilim_grid_cell_at(v->grid, kilim_object_get_position(kilim_map_find_object(v->map, "spawn"))));

    stage_open(argc, argv, title, v->view);
    for (stage_input input; stage_next(&input);) {
        kilim_coord cell = kilim_grid_cell_at(v->grid, v->body.position);
        if (input.key == '\t') {
            v = &villages[v == &villages[0]];
            enter(v, cell);
            stage_open(argc, argv, title, v->view);
        }
        walk(v, &input);
        kilim_sprite_move_to(v->map, v->sprite, v->body.position.x, v->body.position.y);
        kilim_sprite_set_source(v->map, v->sprite, kilim_character_update(&figure, v->body.velocity, input.seconds));
        kilim_view_follow(v->view, v->body.position, &(kilim_follow_options){{60, 40}, .half_life = 0.15},
                          input.seconds);
        stage_say("cell %d, %d", cell.x, cell.y);
    }
    stage_close();
    close_village(&villages[0]);
    close_village(&villages[1]);
    return 0;
}
