/* Whether a body's move costs the same in a crowd of any size. */
#include "bench/cases.h"
#include "bench/must.h"

#include <math.h>

#define TICK (1.0 / 60)

enum {
    MANY_BODIES = 2000,
    FEW_BODIES = 200,
    CELL = 16,
    CELLS_A_BODY = 4,
    FRAMES = 30
};

typedef struct crowd {
    kilim_map *map;
    kilim_collider *collider;
    kilim_body *bodies;
    int count;
    GRand *random;
    long meetings; /* of two bodies */
} crowd;

static kilim_point any_velocity(GRand *random)
{
    double angle = g_rand_double_range(random, 0, 2 * G_PI);
    return (kilim_point){90 * cos(angle), 90 * sin(angle)};
}

/* Boxes and circles by turns, in a walled square with a pillar in every 16th cell. */
static crowd gather_crowd(int count)
{
    kilim_error error;
    int columns = (int)ceil(sqrt(count)), side = columns * (int)sqrt(CELLS_A_BODY);
    kilim_grid grid = {.width = side, .height = side, .tile_width = CELL, .tile_height = CELL};
    crowd c = {kilim_map_create(&(kilim_map_desc){.grid = grid}, &error), .bodies = g_new(kilim_body, count),
               .count = count, .random = g_rand_new_with_seed(1)};
    must(c.map, error.message);
    kilim_layer *pillars = kilim_map_add_layer(c.map, KILIM_LAYER_TILES, NULL, &error);
    must(pillars, error.message);
    for (int y = 1; y < side; y += 4)
        for (int x = 1; x < side; x += 4) must(kilim_layer_set_cell(pillars, x, y, 1, &error), error.message);
    c.collider = kilim_collider_create(c.map, &(kilim_collider_desc){.walled = true}, &error);
    must(c.collider, error.message);
    for (int i = 0; i < count; i++) {
        kilim_coord cell = {i % columns * side / columns, i / columns * side / columns};
        c.bodies[i] = (kilim_body){kilim_grid_cell_center(&grid, cell),
                                   any_velocity(c.random),
                                   .box = {-6, -6, 12, 12},
                                   .radius = i % 2 * 6,
                                   .groups = 1,
                                   .mask = 1};
        must(kilim_collider_add_body(c.collider, &c.bodies[i], &error), error.message);
    }
    return c;
}

static void move_crowd(void *user, int frame)
{
    (void)frame;
    crowd *c = user;
    for (kilim_body *body = c->bodies; body < c->bodies + c->count; body++) {
        must(kilim_body_move(body, c->collider, TICK), "a body of the crowd could not move");
        if (body->on_wall || body->on_ground || body->on_ceiling) body->velocity = any_velocity(c->random);
        c->meetings += body->wall.body != NULL;
    }
}

void measure_crowd(const bench_job *job)
{
    crowd crowds[] = {gather_crowd(MANY_BODIES), gather_crowd(FEW_BODIES)};
    bench_runner runners[] = {{.name = "2,000 bodies", .run = move_crowd, .user = &crowds[0], .frames = FRAMES},
                              {.name = "200 bodies", .run = move_crowd, .user = &crowds[1], .frames = FRAMES}};
    race(runners, 2, job->rounds);
    job->table->map = "pillars";
    add_race(job->table, "2,000 bodies that collide", &runners[0], &runners[1], AS_MUCH, 15);
    for (crowd *c = crowds; c < crowds + 2; c++) {
        bool apart = true;
        for (int i = 0; i < c->count; i++) apart = apart && kilim_body_fits(&c->bodies[i], c->collider);
        if (!apart || !c->meetings) add_fault(job->table, "the bodies of the crowd do not stop each other");
        kilim_collider_destroy(c->collider);
        kilim_map_destroy(c->map);
        g_free(c->bodies);
        g_rand_free(c->random);
    }
}
