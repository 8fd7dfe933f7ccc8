/* The maps that are measured. */
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include <glib.h>
#include <kilim/kilim.h>

enum {
    FRAME_WIDTH = 1920,
    FRAME_HEIGHT = 1080
};

/* What a map is decides which cases it gets, and their targets. */
typedef enum bench_kind {
    KIND_PLAIN = 1,   /* orthogonal, with up to three tile layers */
    KIND_DEEP = 2,    /* orthogonal, with more */
    KIND_SLANTED = 4, /* any other orientation */
    KIND_LARGE = 8    /* over a million cells a layer, whatever else it is */
} bench_kind;

typedef struct bench_scene {
    char *path, *name;
    kilim_map *map;
    kilim_point middle; /* of the view, in map pixels */
    bench_kind kind;
} bench_scene;

/* From "MAP" or "MAP@X,Y", where X,Y is the top-left corner of a full frame at zoom 1. */
bench_scene open_scene(const char *argument);
void close_scene(bench_scene *scene);

/* The caller frees the array. */
GPtrArray *visible_tile_layers(const kilim_map *map);

/* own_scenes.c: writes a map of each of the kinds from the project's art, and adds its path to `paths`. */
void write_own_scenes(const char *folder, unsigned kinds, GPtrArray *paths);

typedef struct bench_repeat {
    int side;      /* of the new map, in cells */
    int period;    /* the side of the square that is copied, which divides `side` */
    int upper_gap; /* cells left empty between the copies, in all layers but the lowest */
    kilim_allocator allocator;
} bench_repeat;

/* repeat.c: a map made of copies of a square from the middle of another. */
kilim_map *repeat_map(const kilim_map *source, bench_repeat repeat);

#endif
