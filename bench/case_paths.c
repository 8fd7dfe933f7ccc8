/* Paths through a collider and through a cost callback, beside libtcod's A* where that is installed. */
#include "bench/cases.h"
#include "bench/must.h"
#include "bench/path_maps.h"

#include <math.h>
#ifdef BENCH_HAS_LIBTCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

/* Each is a runner, whose one frame finds all routes of a map. */
typedef enum way {
    THROUGH_COLLIDER,
    AFTER_AN_EDIT,
    FIRST_SEARCH,
    THROUGH_CALLBACK,
    WAY_COUNT
} way;

static const struct {
    const char *label;
    double target, mean_target;
} WAYS[WAY_COUNT] = {{"path through a collider", 10, 50},
                     {"path through a collider, after an edit", 0, 0},
                     {"path through a collider, first search", 0, 0},
                     {"path through a cost callback", 0, 2}};

typedef struct searcher {
    bench_path_map *walls;
    kilim_map *map;
    kilim_collider *collider;
    kilim_pathfinder *finder;
    way way;
    bool was_wrong;
} searcher;

static void close_searcher(searcher *s)
{
    kilim_pathfinder_destroy(s->finder);
    kilim_collider_destroy(s->collider);
}

static void open_searcher(searcher *s)
{
    kilim_error error;
    s->collider = kilim_collider_create(s->map, &(kilim_collider_desc){.layer = kilim_map_layer_at(s->map, 0)}, &error);
    s->finder = s->collider ? kilim_pathfinder_create(s->map, &error) : NULL;
    must(s->finder, error.message);
}

/* A door shuts and opens where the search starts. */
static void edit(const searcher *s, kilim_coord cell)
{
    kilim_error error;
    kilim_layer *layer = kilim_map_layer_at(s->map, 0);
    must(kilim_layer_set_cell(layer, cell.x, cell.y, 1, &error) &&
             kilim_layer_set_cell(layer, cell.x, cell.y, 0, &error),
         error.message);
}

static void find_routes(void *user, int frame)
{
    (void)frame;
    searcher *s = user;
    for (guint i = 0; i < s->walls->routes->len; i++) {
        bench_route route = g_array_index(s->walls->routes, bench_route, i);
        if (s->way == AFTER_AN_EDIT) edit(s, route.from);
        if (s->way == FIRST_SEARCH) {
            close_searcher(s);
            open_searcher(s);
        }
        kilim_path_desc desc = {.from = route.from, .to = route.to, .diagonals = true, .user = s->walls};
        if (s->way == THROUGH_CALLBACK)
            desc.cost = price_on_path_map;
        else
            desc.collider = s->collider;
        kilim_error error;
        const kilim_path *path = kilim_pathfinder_find(s->finder, &desc, &error);
        must(path, error.message);
        if (path->outcome != KILIM_PATH_FOUND || fabs(path->cost - route.length) > 1e-5 * route.length)
            s->was_wrong = true;
    }
}

#ifdef BENCH_HAS_LIBTCOD
typedef struct peer {
    const bench_path_map *walls;
    TCOD_path_t path;
} peer;

static void find_routes_with_libtcod(void *user, int frame)
{
    (void)frame;
    const peer *p = user;
    for (guint i = 0; i < p->walls->routes->len; i++) {
        bench_route route = g_array_index(p->walls->routes, bench_route, i);
        must(TCOD_path_compute(p->path, route.from.x, route.from.y, route.to.x, route.to.y), "libtcod finds no path");
    }
}

/* The last runner is libtcod's. */
static void race_with_peer(const bench_path_map *walls, bench_runner *runners, int rounds)
{
    TCOD_map_t map = TCOD_map_new(walls->width, walls->height);
    for (int i = 0; i < walls->width * walls->height; i++)
        TCOD_map_set_properties(map, i % walls->width, i / walls->width, true, !walls->walls[i]);
    peer p = {walls, TCOD_path_new_using_map(map, (float)G_SQRT2)};
    runners[WAY_COUNT] = (bench_runner){.name = "libtcod A*", .run = find_routes_with_libtcod, .user = &p, .frames = 1};
    race(runners, WAY_COUNT + 1, rounds);
    TCOD_path_delete(p.path);
    TCOD_map_delete(map);
}
#else
static void race_with_peer(const bench_path_map *walls, bench_runner *runners, int rounds)
{
    (void)walls;
    runners[WAY_COUNT] = (bench_runner){0};
    race(runners, WAY_COUNT, rounds);
}
#endif

/* `times` are those of one search, with the peer's last. */
static void add_rows(bench_table *table, const char *peer_name, const double *times, bool are_means)
{
    for (int i = 0; i < WAY_COUNT; i++)
        add_row(table, (bench_row){.label = WAYS[i].label,
                                   .unit = "ms",
                                   .ours = times[i],
                                   .against = peer_name,
                                   .theirs = times[WAY_COUNT],
                                   .goal = AS_FAST,
                                   .target = are_means ? WAYS[i].mean_target : WAYS[i].target});
}

/* Gives the peer's name, or NULL. */
static const char *measure_map(const bench_job *job, bench_path_map *walls, double *times)
{
    searcher searchers[WAY_COUNT];
    bench_runner runners[WAY_COUNT + 1];
    for (int i = 0; i < WAY_COUNT; i++) {
        searchers[i] = (searcher){.way = (way)i, .walls = walls, .map = build_path_map(walls)};
        open_searcher(&searchers[i]);
        runners[i] = (bench_runner){.name = "Kilim", .run = find_routes, .user = &searchers[i], .frames = 1};
    }
    race_with_peer(walls, runners, MIN(job->rounds, 5));

    job->table->map = table_text(job->table, "%s", walls->name);
    for (int i = 0; i <= WAY_COUNT; i++) times[i] = runners[i].median / walls->routes->len;
    for (int i = 0; i < WAY_COUNT; i++) {
        if (searchers[i].was_wrong) add_fault(job->table, "a %s is not the shortest", WAYS[i].label);
        close_searcher(&searchers[i]);
        kilim_map_destroy(searchers[i].map);
    }
    add_rows(job->table, runners[WAY_COUNT].name, times, false);
    return runners[WAY_COUNT].name;
}

static void find_walled_in_goal(void *user, int frame)
{
    (void)frame;
    searcher *s = user;
    open_searcher(s);
    kilim_path_desc desc = {.from = {100, 100}, .to = {900, 700}, .diagonals = true, .collider = s->collider};
    const kilim_path *path = kilim_pathfinder_find(s->finder, &desc, NULL);
    if (!path || path->outcome != KILIM_PATH_BLOCKED || path->cells[path->cell_count - 1].y != 697) s->was_wrong = true;
    close_searcher(s);
}

static void measure_walled_in_goal(const bench_job *job)
{
    const int side = 1024;
    g_autofree bool *pen = g_new0(bool, (size_t)(side * side));
    for (int y = -2; y <= 2; y++)
        for (int x = -3; x <= 3; x++) pen[(700 + y) * side + 900 + x] = abs(x) == 3 || abs(y) == 2;
    searcher s = {.map = build_path_map(&(bench_path_map){.width = side, .height = side, .walls = pen})};
    bench_runner runner = {.name = "Kilim", .run = find_walled_in_goal, .user = &s, .frames = 1};
    race(&runner, 1, job->rounds);
    job->table->map = "1024x1024 cells";
    if (s.was_wrong) add_fault(job->table, "the path does not end beside the pen");
    add_limit(job->table, "path to a walled-in goal, first search", "ms", runner.median, 1);
    kilim_map_destroy(s.map);
}

void measure_paths(const bench_job *job)
{
    int route_count = job->quick ? 4 : 40;
    int map_count = job->path_maps->len ? (int)job->path_maps->len : OWN_PATH_MAP_COUNT;
    const char *peer_name = NULL;
    double means[WAY_COUNT + 1];
    for (int i = 0; i <= WAY_COUNT; i++) means[i] = 1;
    for (int index = 0; index < map_count; index++) {
        bench_path_map walls = job->path_maps->len ? read_path_map(job->path_maps->pdata[index], route_count)
                                                   : make_path_map(index, route_count);
        double times[WAY_COUNT + 1];
        peer_name = measure_map(job, &walls, times);
        for (int i = 0; i <= WAY_COUNT; i++) means[i] *= pow(times[i], 1.0 / map_count);
        free_path_map(&walls);
    }
    job->table->map = "geometric mean";
    add_rows(job->table, peer_name, means, true);
    measure_walled_in_goal(job);
}
