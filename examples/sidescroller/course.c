/* Layers at several depths, with scenery between them and things to meet. */
#include "sidescroller/course.h"

enum {
    CLIFF = 5, /* rows */
    LIFT_HEIGHT = 24
};

/* Cells: one more than the ids in side/tiles.tsx, and after them those of side/things.tsx. */
enum {
    GRASS = 2, /* this and EARTH have their left end before them, and their right end after */
    RAMP_UP = 5,
    RAMP_DOWN = 6,
    EARTH = 10,
    UNDER_RAMP_UP = 13,
    UNDER_RAMP_DOWN = 14,
    PLANK_LEFT = 21,
    PLANK = 22,
    PLANK_RIGHT = 23,
    BRICKS = 24,
    ROCK = 29,
    LADDER = 33,
    COIN = 34
};

/* A column each: ramps, planks [=], a wall #, a hall |::|, Trees, Lamps, Bushes, coins o, slimes s and the Goal.
 * A ladder H or a lift Uu leads up a cliff, v leads down one, and a lift Ff crosses a chasm ~. */
static const char COURSE[COLUMNS + 1] = ".T..L.B/T.[==]./B.|:::|.T\\.#.B.\\L.[=]s..B.H.oTov.B"
                                        ".L.Ff~~~~~~.B.o//o.s.T.\\\\.L.B.Uu.T.o[==].s.#.oB.v."
                                        ".L/B.|:::::|\\.T#.s.[=]s.#.L.H.B.Ff~~~~~~.o.T.v.B.."
                                        "L.[=].//o.s.B\\\\.T.L.Uu.o.s.H.B.[=].T./o/oB.L..G..B";

static kilim_layer *add_layer(kilim_map *map, kilim_layer_kind kind, const char *name)
{
    kilim_layer *layer = kilim_map_add_layer(map, kind, name, trouble);
    MUST(layer);
    return layer;
}

const kilim_image *picture(kilim_map *map, const char *path)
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

static kilim_object *plant(kilim_map *map, const char *layer, const char *path, double x, double y)
{
    kilim_object *object =
        kilim_layer_add_scenery(kilim_map_find_layer(map, layer), picture(map, path), (kilim_area){0}, x, y, trouble);
    MUST(object);
    return object;
}

static kilim_object *flagged(kilim_object *object, const char *name)
{
    kilim_property flag = {.name = name, .type = KILIM_PROPERTY_BOOL, .integer = 1};
    MUST(object && kilim_object_set_property(object, &flag, trouble));
    return object;
}

static void add_lift(kilim_map *map, int x, int row, const char *axis, double travel)
{
    kilim_object *lift = plant(map, "lifts", ASSETS "side/lift.png", (x + 1) * CELL, row * CELL + LIFT_HEIGHT);
    kilim_property way = {.name = axis, .type = KILIM_PROPERTY_FLOAT, .number = travel};
    MUST(kilim_object_set_property(flagged(flagged(lift, "lift"), "one_way"), &way, trouble));
}

static void add_coin(kilim_map *map, int x, int row)
{
    MUST(kilim_layer_add_tile_object(kilim_map_find_layer(map, "coins"), COIN, x * CELL, (row + 1) * CELL, trouble));
}

/* The row of the ground in each column, or ROWS for none. One more at each end repeats the last. */
static void find_ground(int ground[COLUMNS + 2])
{
    for (int x = 0, row = FIRST_GROUND_ROW; x < COLUMNS; x++) {
        char what = COURSE[x];
        row -= what == '/';
        ground[x + 1] = what == 'F' || what == 'f' || what == '~' ? ROWS : row;
        row += what == '\\' ? 1 : what == 'v' ? CLIFF : what == 'H' || what == 'u' ? -CLIFF : 0;
    }
    ground[0] = ground[1];
    ground[COLUMNS + 1] = ground[COLUMNS];
}

/* `ground` points to the column's own row, between its neighbours'. */
static void build_ground(kilim_map *map, int x, const int *ground, char what)
{
    for (int y = ground[0]; y < ROWS; y++) {
        int end = ground[-1] > y && ground[-1] > ground[0] + 1 ? -1 : ground[1] > y && ground[1] > ground[0] + 1;
        stack(map, "far", x, y, 1, (y == ground[0] ? GRASS : EARTH) + end);
    }
    if (what != '/' && what != '\\') return;
    stack(map, "far", x, ground[0], 1, what == '/' ? RAMP_UP : RAMP_DOWN);
    stack(map, "far", x, ground[0] + 1, 1, what == '/' ? UNDER_RAMP_UP : UNDER_RAMP_DOWN);
}

static void build_structures(kilim_map *map, int x, int row, char what)
{
    if (what == '[' || what == '=' || what == ']')
        stack(map, "far", x, row - 3, 1, what == '[' ? PLANK_LEFT : what == ']' ? PLANK_RIGHT : PLANK);
    if (what == '#') stack(map, "far", x, row - 2, 2, BRICKS);
    if (what == '|' || what == ':') {
        stack(map, "back", x, row - 3, 4, ROCK + x % 4);
        stack(map, "far", x, row - 4, 1, BRICKS);
    }
    if (what == '|') stack(map, "near", x, row - 3, 3, BRICKS);
    if (what == 'H') stack(map, "far", x, row - CLIFF, CLIFF, LADDER);
    if (what == 'U') add_lift(map, x, row, "travel_y", -CLIFF * CELL);
    if (what == 'F') add_lift(map, x, row, "travel_x", 6 * CELL);
}

static void add_things(kilim_map *map, int x, int row, char what)
{
    kilim_point foot = {x * CELL + x * 29 % CELL, row * CELL + 4}; /* off the grid */
    if (what == 'T') plant(map, "trees", ASSETS "side/tree.png", foot.x, foot.y);
    if (what == 'B') plant(map, "plants", ASSETS "side/bush.png", foot.x, foot.y);
    if (what == '.' && x % 2) plant(map, "plants", ASSETS "side/grass.png", (x + 0.5) * CELL, foot.y);
    if (what == 'L')
        flagged(flagged(plant(map, "trees", ASSETS "side/lamp.png", foot.x, foot.y), "pickup"), "checkpoint");
    if (what == 'G') flagged(flagged(plant(map, "trees", ASSETS "side/pole.png", foot.x, foot.y), "pickup"), "goal");
    if (what == 'o' || what == ':' || (what == '~' && x % 2)) add_coin(map, x, row - 1);
    if (what == '=') add_coin(map, x, row - 4);
    kilim_rect start = {.x = foot.x, .y = row * CELL};
    if (what == 's')
        flagged(kilim_layer_add_shape(kilim_map_find_layer(map, "plants"), KILIM_SHAPE_POINT, start, trouble), "slime");
}

kilim_map *build_course(void)
{
    kilim_grid grid = {.width = COLUMNS, .height = ROWS, .tile_width = CELL, .tile_height = CELL};
    kilim_map *map = kilim_map_create(&(kilim_map_desc){.grid = grid}, trouble);
    MUST(map && kilim_map_load_tileset(map, ASSETS "side/tiles.tsx", trouble) &&
         kilim_map_load_tileset(map, ASSETS "side/things.tsx", trouble));
    add_backdrop(map, ASSETS "side/sky.png", (kilim_point){0.05, 0}, -300);
    add_backdrop(map, ASSETS "side/mountains.png", (kilim_point){0.15, 0.05}, -260);
    add_backdrop(map, ASSETS "side/forest.png", (kilim_point){0.4, 0.2}, -60);
    add_layer(map, KILIM_LAYER_TILES, "back");
    add_layer(map, KILIM_LAYER_OBJECTS, "trees");
    add_layer(map, KILIM_LAYER_OBJECTS, "coins");
    kilim_layer *solids = add_layer(map, KILIM_LAYER_GROUP, "solids");
    MUST(kilim_layer_move(add_layer(map, KILIM_LAYER_TILES, "far"), solids, 0, trouble));
    MUST(kilim_layer_move(add_layer(map, KILIM_LAYER_OBJECTS, "lifts"), solids, 1, trouble)); /* and the figures */
    add_layer(map, KILIM_LAYER_OBJECTS, "plants");
    add_layer(map, KILIM_LAYER_TILES, "near");
    int ground[COLUMNS + 2];
    find_ground(ground);
    for (int x = 0, row = 0; x < COLUMNS; x++) {
        if (ground[x + 1] < ROWS) row = ground[x + 1]; /* what is over a chasm is level with its edge */
        build_ground(map, x, &ground[x + 1], COURSE[x]);
        build_structures(map, x, row, COURSE[x]);
        add_things(map, x, row, COURSE[x]);
    }
    return map;
}
