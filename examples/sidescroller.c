/* A platform game's world: layers at several depths with scenery between them, and a figure that runs and jumps. */
#include "stage/stage.h"

#define RUN_SPEED 300.0 /* pixels a second */
#define JUMP_SPEED 820.0
#define GRAVITY 2000.0

enum {
    COLUMNS = 200,
    ROWS = 100,
    CELL = 48,
    FIRST_GROUND_ROW = 90
};

/* Cells: one more than the ids in side/tiles.tsx. */
enum {
    GRASS = 2,
    RAMP_UP = 5,
    RAMP_DOWN = 6,
    EARTH = 10,
    UNDER_RAMP_UP = 13,
    UNDER_RAMP_DOWN = 14,
    PLANK_LEFT = 21,
    PLANK = 22,
    PLANK_RIGHT = 23,
    BRICKS = 24,
    ROCK = 29
};

/* A column each, over and over: ramps, planks [=], a wall #, a hall |::|, Trees, Lamps and Bushes. */
static const char COURSE[] = ".T..L.B/T.[==]./B.|:::|.T\\.#.B.\\L.[=].//T.B\\\\.T#..";

static kilim_layer *add_layer(kilim_map *map, kilim_layer_kind kind, const char *name)
{
    kilim_layer *layer = kilim_map_add_layer(map, kind, name, trouble);
    MUST(layer);
    return layer;
}

static const kilim_image *picture(kilim_map *map, const char *path)
{
    const kilim_image *image = kilim_map_load_image(map, path, trouble);
    MUST(image);
    return image;
}

/* `top` is from the middle of the window, while that is level with the first ground. */
static void add_backdrop(kilim_map *map, const char *path, kilim_point parallax, double top)
{
    kilim_layer *layer = add_layer(map, KILIM_LAYER_IMAGE, NULL);
    kilim_layer_set_image(layer, picture(map, path));
    kilim_layer_set_repeat(layer, true, false);
    kilim_layer_set_parallax(layer, parallax.x, parallax.y);
    kilim_layer_set_offset(layer, 0, top + parallax.y * FIRST_GROUND_ROW * CELL);
}

static void stack(kilim_map *map, const char *layer, int x, int top, int count, int cell)
{
    for (int y = top; y < top + count; y++)
        MUST(kilim_layer_set_cell(kilim_map_find_layer(map, layer), x, y, (kilim_cell)cell, trouble));
}

static void plant(kilim_map *map, const char *layer, const char *path, double x, double y)
{
    MUST(kilim_layer_add_scenery(kilim_map_find_layer(map, layer), picture(map, path), (kilim_area){0}, x, y, trouble));
}

static void build_column(kilim_map *map, int x, int row, char what)
{
    stack(map, "far", x, row, ROWS - row, EARTH);
    stack(map, "far", x, row, 1, what == '/' ? RAMP_UP : what == '\\' ? RAMP_DOWN : GRASS);
    if (what == '/' || what == '\\') stack(map, "far", x, row + 1, 1, what == '/' ? UNDER_RAMP_UP : UNDER_RAMP_DOWN);
    if (what == '[' || what == '=' || what == ']')
        stack(map, "far", x, row - 3, 1, what == '[' ? PLANK_LEFT : what == ']' ? PLANK_RIGHT : PLANK);
    if (what == '#') stack(map, "far", x, row - 2, 2, BRICKS);
    if (what == '|' || what == ':') {
        stack(map, "back", x, row - 3, 4, ROCK + x % 4);
        stack(map, "far", x, row - 4, 1, BRICKS);
    }
    if (what == '|') stack(map, "near", x, row - 3, 3, BRICKS);

    kilim_point foot = {x * CELL + x * 29 % CELL, row * CELL + 4}; /* off the grid */
    if (what == 'T') plant(map, "trees", ASSETS "side/tree.png", foot.x, foot.y);
    if (what == 'L') plant(map, "trees", ASSETS "side/lamp.png", foot.x, foot.y);
    if (what == 'B') plant(map, "plants", ASSETS "side/bush.png", foot.x, foot.y);
    if (what == '.' && x % 2) plant(map, "plants", ASSETS "side/grass.png", (x + 0.5) * CELL, foot.y);
}

static kilim_map *build_world(void)
{
    kilim_grid grid = {.width = COLUMNS, .height = ROWS, .tile_width = CELL, .tile_height = CELL};
    kilim_map *map = kilim_map_create(&(kilim_map_desc){.grid = grid}, trouble);
    MUST(map && kilim_map_load_tileset(map, ASSETS "side/tiles.tsx", trouble));
    add_backdrop(map, ASSETS "side/sky.png", (kilim_point){0.05, 0}, -300);
    add_backdrop(map, ASSETS "side/mountains.png", (kilim_point){0.15, 0.05}, -260);
    add_backdrop(map, ASSETS "side/forest.png", (kilim_point){0.4, 0.2}, -100);
    add_layer(map, KILIM_LAYER_TILES, "back");
    add_layer(map, KILIM_LAYER_OBJECTS, "trees");
    add_layer(map, KILIM_LAYER_TILES, "far"); /* the solid one, which the figure is on */
    add_layer(map, KILIM_LAYER_OBJECTS, "plants");
    add_layer(map, KILIM_LAYER_TILES, "near");
    for (int x = 0, row = FIRST_GROUND_ROW; x < COLUMNS; x++) {
        char what = COURSE[(size_t)x % (sizeof COURSE - 1)];
        row -= what == '/';
        build_column(map, x, row, what);
        row += what == '\\';
    }
    return map;
}

static kilim_area pose(const kilim_body *body, double time)
{
    static const kilim_animation running = {.first = {48, 0, 48, 64}, .frame_count = 6, .frames_per_second = 12};
    if (!body->on_ground) return (kilim_area){body->velocity.y < 0 ? 7 * 48 : 8 * 48, 0, 48, 64};
    return body->velocity.x != 0 ? kilim_animation_source(&running, time) : (kilim_area){0, 0, 48, 64};
}

int main(int argc, char **argv)
{
    kilim_map *map = build_world();
    kilim_layer *far = kilim_map_find_layer(map, "far");
    kilim_collider_desc solids = {far, .property = "solid", .one_way = "one_way", .shapes = true, .walled = true};
    kilim_collider *collider = kilim_collider_create(map, &solids, trouble);
    MUST(collider);
    kilim_body body = {.position = {150, FIRST_GROUND_ROW * CELL}, .box = {-10, -56, 20, 56}, .gravity = GRAVITY};
    kilim_sprite_desc figure = {.image = picture(map, ASSETS "side/runner.png"), .anchor = {24, 62}};
    kilim_sprite sprite = kilim_layer_add_sprite(far, &figure, trouble);
    MUST(sprite);

    kilim_view *view = kilim_view_create(map, &(kilim_view_desc){.width = 800, .height = 600}, trouble);
    MUST(view);
    kilim_view_clamp_to(view, kilim_map_get_bounds(map, KILIM_BOUNDS_GRID));
    const double look_up = 110; /* the sky is worth more room than the earth */
    kilim_view_center_on(view, body.position.x, body.position.y - look_up);

    stage_open(argc, argv, "Sidescroller: arrows run, Space jumps, Down drops", view);
    for (stage_input input; stage_next(&input);) {
        body.velocity.x = input.arrows.x * RUN_SPEED;
        body.drop_through = input.arrows.y > 0;
        if (body.on_ground && (input.space || input.arrows.y < 0)) body.velocity.y = -JUMP_SPEED;
        kilim_body_move(&body, collider, input.seconds);

        if (input.arrows.x != 0) figure.flip_x = input.arrows.x < 0;
        figure.position = body.position;
        figure.source = pose(&body, input.time);
        kilim_sprite_set_desc(map, sprite, &figure);
        kilim_view_follow(view, (kilim_point){body.position.x, body.position.y - look_up},
                          &(kilim_follow_options){.dead_zone = {80, 100}, .half_life = 0.1}, input.seconds);
        stage_say("%.0f, %.0f", body.position.x, body.position.y);
    }
    stage_close();
    kilim_view_destroy(view);
    kilim_collider_destroy(collider);
    kilim_map_destroy(map);
    return 0;
}
