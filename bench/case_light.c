/* What lights with shadows add to a frame. */
#include "bench/cases.h"
#include "bench/must.h"

#include <math.h>

enum {
    LIGHTS = 64,
    FAR_LIGHTS = 100000,
    RADIUS = 128,
    ONE_WALL_IN = 8, /* cells */
    FRAMES = 60
};

typedef struct night {
    kilim_map *map;
    kilim_point corner; /* of the frame */
    kilim_light lights[LIGHTS];
    int moving; /* how many of them */
} night;

/* They circle round the points of a lattice that covers the frame. */
static void move_lights(void *user, int frame)
{
    const night *n = user;
    for (int i = 0; i < n->moving; i++) {
        int column = i % 8, row = i / 8;
        double angle = i + frame * 0.05;
        kilim_light_move_to(n->map, n->lights[i], n->corner.x + (column + 0.5) * FRAME_WIDTH / 8 + 40 * cos(angle),
                            n->corner.y + (row + 0.5) * FRAME_HEIGHT / 8 + 40 * sin(angle));
    }
}

/* The walls are on a hidden layer, so that the frame has the same art as an unlit one. */
static void scatter_walls(const night *n, GRand *random)
{
    kilim_error error;
    kilim_map *map = kilim_map_member_count(n->map) ? kilim_map_member_at(n->map, 0) : n->map;
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    kilim_layer *walls = kilim_map_add_layer(map, KILIM_LAYER_TILES, NULL, &error);
    kilim_property opaque = {KILIM_OPAQUE_PROPERTY, .type = KILIM_PROPERTY_BOOL, .integer = true};
    must(walls && kilim_layer_set_property(walls, &opaque, &error), error.message);
    kilim_layer_set_visible(walls, false);
    for (int y = -RADIUS; y < FRAME_HEIGHT + RADIUS; y += grid->tile_height) {
        for (int x = -RADIUS; x < FRAME_WIDTH + RADIUS; x += grid->tile_width) {
            kilim_coord cell = kilim_grid_cell_at(grid, (kilim_point){n->corner.x + x, n->corner.y + y});
            if (!g_rand_int_range(random, 0, ONE_WALL_IN)) kilim_layer_set_cell(walls, cell.x, cell.y, 1, NULL);
        }
    }
}

static kilim_light add_light(kilim_map *map, GRand *random, kilim_point position)
{
    kilim_error error;
    kilim_color color = {(uint8_t)g_rand_int(random), (uint8_t)g_rand_int(random), (uint8_t)g_rand_int(random), 255};
    kilim_light light = kilim_map_add_light(map, &(kilim_light_desc){position, RADIUS, .color = color}, &error);
    must(light != 0, error.message);
    return light;
}

static bench_shot begin_night(night *n, const bench_job *job, int moving, int far_lights)
{
    kilim_error error;
    bench_shot shot = plain_shot(job);
    *n = (night){kilim_map_load(job->scene->path, NULL, &error), /* a copy to change */
                 {shot.middle.x - FRAME_WIDTH / 2.0, shot.middle.y - FRAME_HEIGHT / 2.0},
                 .moving = LIGHTS};
    kilim_property ambient = {KILIM_AMBIENT_PROPERTY, .type = KILIM_PROPERTY_COLOR, .color = {40, 44, 80, 255}};
    must(n->map && kilim_map_set_property(n->map, &ambient, &error), error.message);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    scatter_walls(n, random);
    for (int i = 0; i < LIGHTS; i++) n->lights[i] = add_light(n->map, random, n->corner);
    for (int i = 0; i < far_lights; i++) {
        int column = i % 300, row = i / 300;
        add_light(n->map, random, (kilim_point){n->corner.x + 2 * FRAME_WIDTH + 64 * column, n->corner.y + 64 * row});
    }
    move_lights(n, 0);
    n->moving = moving;
    shot.map = n->map;
    shot.cold = true;
    shot.pose = move_lights;
    shot.user = n;
    return shot;
}

void measure_lights(const bench_job *job)
{
    night nights[3];
    bench_take takes[] = {{.shot = begin_night(&nights[0], job, LIGHTS, 0)},
                          {.shot = begin_night(&nights[1], job, 0, 0)},
                          {.shot = begin_night(&nights[2], job, LIGHTS, FAR_LIGHTS)},
                          {.shot = plain_shot(job)}};
    takes[3].shot.cold = true;
    bench_runner runners[] = {
        kilim_runner("64 moving lights alone", &takes[0], FRAMES), kilim_runner("still lights", &takes[1], FRAMES),
        kilim_runner("more out of view", &takes[2], FRAMES), kilim_runner("an unlit cold frame", &takes[3], FRAMES)};
    race(runners, G_N_ELEMENTS(runners), job->rounds);
    takes[0].shot.cold = false;
    check_take(job, &takes[0], 3);
    add_race(job->table, "64 moving lights with shadows", &runners[0], &runners[3], AS_MUCH, 4);
    add_race(job->table, "64 still lights, cold", &runners[1], &runners[3], AS_MUCH, 0);
    add_race(job->table, "100,000 more lights out of view", &runners[2], &runners[0], AS_MUCH, 1.2);
    for (size_t i = 0; i < G_N_ELEMENTS(takes); i++) end_take(&takes[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(nights); i++) kilim_map_destroy(nights[i].map);
}
