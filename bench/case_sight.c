/* Fields of view, beside the fastest of libtcod's where that is installed. */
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
