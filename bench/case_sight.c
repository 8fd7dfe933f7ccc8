/* Fields of view, beside the fastest of libtcod's where that is installed; and what fog of war adds to a frame. */
#include "bench/cases.h"
#include "bench/must.h"
#include "bench/path_maps.h"

#ifdef BENCH_HAS_LIBTCOD
#include <libtcod/fov.h>
#endif

enum {
    RADIUS = 10,
    VIEWERS = 500
};

typedef struct ground {
    bench_path_map plan;
    kilim_coord viewers[VIEWERS];
    kilim_sight *sight;
} ground;

/* Noise, smoothed by a majority vote: a `share` of 0.45 gives caves, and 0 open ground. */
static void dig(ground *g, double share)
{
    int width = g->plan.width, count = width * g->plan.height;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    bool *walls = g->plan.walls = g_new0(bool, (size_t)count);
    for (int i = 0; i < count; i++) walls[i] = g_rand_double(random) < share;
    for (int round = 0; round < 3; round++) {
        g_autofree bool *old = g_memdup2(walls, (size_t)count);
        for (int i = width + 1; i < count - width - 1; i++) {
            int votes = 0;
            for (int j = 0; j < 9; j++) votes += old[i + (j / 3 - 1) * width + j % 3 - 1];
            walls[i] = votes >= 5;
        }
    }
    for (int found = 0; found < VIEWERS;) {
        int i = g_rand_int_range(random, 0, count);
        if (!walls[i]) g->viewers[found++] = (kilim_coord){i % width, i / width};
    }
}

static void look(void *user, int frame)
{
    (void)frame;
    const ground *g = user;
    kilim_error error;
    for (int i = 0; i < VIEWERS; i++) must(kilim_sight_find(g->sight, g->viewers[i], RADIUS, &error), error.message);
}

#ifdef BENCH_HAS_LIBTCOD
typedef struct peer {
    const ground *ground;
    TCOD_map_t map;
    TCOD_fov_algorithm_t algorithm;
} peer;

static void look_with_libtcod(void *user, int frame)
{
    (void)frame;
    const peer *p = user;
    for (const kilim_coord *from = p->ground->viewers; from < p->ground->viewers + VIEWERS; from++)
        must(TCOD_map_compute_fov(p->map, from->x, from->y, RADIUS, true, p->algorithm) == TCOD_E_OK, "libtcod fails");
}

/* The second runner becomes the algorithm that was fastest in a trial. */
static void race_with_peer(const ground *g, bench_runner runners[2], int rounds)
{
    const bench_path_map *plan = &g->plan;
    peer p = {g, TCOD_map_new(plan->width, plan->height), FOV_BASIC};
    for (int i = 0; i < plan->width * plan->height; i++)
        TCOD_map_set_properties(p.map, i % plan->width, i / plan->width, !plan->walls[i], true);
    runners[1] = (bench_runner){.name = "libtcod's fastest", .run = look_with_libtcod, .user = &p, .frames = 1};
    const TCOD_fov_algorithm_t algorithms[] = {FOV_BASIC, FOV_SHADOW, FOV_PERMISSIVE_0, FOV_RESTRICTIVE};
    TCOD_fov_algorithm_t fastest = FOV_BASIC;
    double best = G_MAXDOUBLE;
    for (size_t i = 0; i < G_N_ELEMENTS(algorithms); i++) {
        p.algorithm = algorithms[i];
        race(&runners[1], 1, 3);
        if (runners[1].median < best) fastest = p.algorithm;
        best = MIN(best, runners[1].median);
    }
    p.algorithm = fastest;
    race(runners, 2, rounds);
    TCOD_map_delete(p.map);
}
#else
static void race_with_peer(const ground *g, bench_runner runners[2], int rounds)
{
    (void)g;
    race(runners, 1, rounds);
}
#endif

static bool is_seen_back(const ground *g, kilim_coord from)
{
    const kilim_field_of_view *field = kilim_sight_find(g->sight, from, RADIUS, NULL);
    bool sees = field && field->mutual_count > 1;
    for (size_t i = 0; sees && i < field->mutual_count; i++)
        kilim_sight_test(g->sight, field->cells[i], from, RADIUS, &sees, NULL);
    return sees;
}

static void measure_ground(const bench_job *job, const char *name, kilim_coord size, double share, double target)
{
    ground g = {.plan = {.width = size.x, .height = size.y}};
    dig(&g, share);
    kilim_error error;
    kilim_map *map = build_path_map(&g.plan);
    kilim_property flag = {.name = KILIM_OPAQUE_PROPERTY, .type = KILIM_PROPERTY_BOOL, .integer = 1};
    must(kilim_layer_set_property(kilim_map_layer_at(map, 0), &flag, &error), error.message);
    g.sight = kilim_sight_create(map, NULL, &error);
    must(g.sight, error.message);

    bench_runner runners[2] = {{.name = "Kilim", .run = look, .user = &g, .frames = 1}};
    race_with_peer(&g, runners, job->rounds);
    job->table->map = table_text(job->table, "%s, %dx%d", name, size.x, size.y);
    if (!is_seen_back(&g, g.viewers[0])) add_fault(job->table, "a field of view is not symmetric");
    add_row(job->table, (bench_row){.label = "field of view, radius 10",
                                    .unit = "ns",
                                    .ours = runners[0].median * 1e6 / VIEWERS,
                                    .against = runners[1].name,
                                    .theirs = runners[1].median * 1e6 / VIEWERS,
                                    .goal = AS_FAST,
                                    .target = target});
    kilim_sight_destroy(g.sight);
    kilim_map_destroy(map);
    g_free(g.plan.walls);
}

void measure_sight(const bench_job *job)
{
    /* libtcod clears its whole map for each field, so a small map shows it at its best. */
    measure_ground(job, "caves", (kilim_coord){80, 50}, 0.45, 0);
    if (job->quick) return;
    measure_ground(job, "caves", (kilim_coord){256, 256}, 0.45, 10);
    measure_ground(job, "open ground", (kilim_coord){256, 256}, 0, 10);
}

/* Fog. */

/* Its viewers each take a step for each frame, which is far more often than in a game. */
typedef struct fogged {
    bench_take take; /* first, so that Kilim's runner can take it */
    kilim_sight *sight;
    kilim_fog *fog;
    int viewers;
    void (*begin_take)(void *take);
} fogged;

static void march(void *user, int frame)
{
    const fogged *f = user;
    const kilim_grid *grid = &kilim_map_get_info(f->take.shot.map)->grid;
    kilim_coord middle = kilim_grid_cell_at(grid, f->take.shot.middle);
    for (int i = 0; i < f->viewers; i++) {
        kilim_coord cell = {(middle.x + i * 37 + frame % 16) % grid->width, (middle.y + i * 61) % grid->height};
        kilim_error error;
        const kilim_field_of_view *field = kilim_sight_find(f->sight, cell, RADIUS, &error);
        must(field && kilim_fog_set_viewer(f->fog, (uint64_t)i, field->cells, field->cell_count, &error),
             error.message);
    }
}

static void begin_fogged(void *user)
{
    fogged *f = user;
    kilim_error error;
    f->begin_take(&f->take);
    must(kilim_view_set_fog(f->take.view, f->fog, NULL, &error), error.message);
    draw_take(&f->take, 0);
}

static void race_fog(const bench_job *job, const char *label, bench_shot shot, int viewers)
{
    kilim_error error;
    fogged f = {{shot, NULL}, kilim_sight_create(shot.map, NULL, &error), .viewers = viewers};
    must(f.sight && (f.fog = kilim_map_open_fog(shot.map, "", &error)), error.message);
    f.take.shot.pose = march;
    f.take.shot.user = &f;
    bench_take plain = {shot, NULL};
    plain.shot.cold = true;
    bench_runner runners[] = {kilim_runner("Kilim", &f.take, COLD_FRAMES),
                              kilim_runner("cold, no fog", &plain, COLD_FRAMES)};
    f.begin_take = runners[0].begin;
    runners[0].begin = begin_fogged;
    race(runners, 2, job->rounds);
    add_race(job->table, label, &runners[0], &runners[1], AS_MUCH, 0);
    end_take(&f.take);
    end_take(&plain);
    kilim_sight_destroy(f.sight);
    kilim_fog_remove(f.fog);
}

void measure_fog(const bench_job *job)
{
    bench_shot shot = plain_shot(job);
    shot.cold = true;
    race_fog(job, "cold frame in fog, a viewer moving", shot, 1);

    kilim_pixels small = *job->frames;
    small.width = small.height = 256;
    const kilim_grid *grid = &kilim_map_get_info(shot.map)->grid;
    shot = (bench_shot){shot.map, shot.middle, .zoom = 1.0 / grid->tile_width, .frame = &small};
    race_fog(job, "minimap in fog, 20 viewers moving", shot, 20);
}
