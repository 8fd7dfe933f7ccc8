/* The maps on which paths are measured: cells that are open or not, and pairs of them to find the way between. */
#ifndef BENCH_PATH_MAPS_H
#define BENCH_PATH_MAPS_H

#include <glib.h>
#include <kilim/kilim.h>

typedef struct bench_route {
    kilim_coord from, to;
    double length; /* of the shortest way, with diagonals that cut no corner */
} bench_route;

typedef struct bench_path_map {
    char *name;
    int width, height;
    bool *walls; /* row by row */
    GArray *routes;
} bench_path_map;

enum {
    OWN_PATH_MAP_COUNT = 4
};

/* Blocks of houses, scattered rocks, rooms or a maze, with routes that are spread over all lengths. */
bench_path_map make_path_map(int index, int route_count);

/* A map of the Moving AI benchmarks, with evenly spaced routes from the scenario file PATH.scen. */
bench_path_map read_path_map(const char *path, int route_count);

void free_path_map(bench_path_map *map);

/* A cost callback whose `user` is the map. */
double price_on_path_map(void *map, kilim_coord from, kilim_coord to);

/* An orthogonal map whose one layer has a tile on each wall. */
kilim_map *build_path_map(const bench_path_map *map);

#endif
