/* Whether a change costs what it touches, in a world of 1,000 maps as in one of 10. */
#include "bench/cases.h"
#include "bench/must.h"
#include "bench/picture.h"

#include <kilim/world.h>
#include <string.h>

enum {
    ROOM_SIDE = 16, /* in cells */
    ROOM_TILE = 32,
    ROOMS_ACROSS = 5
};

/* A world of equal rooms, and what its rows change in the first of them. */
typedef struct rooms {
    kilim_map *first;
    kilim_layer *ground, *empty;
    kilim_image *unused;
} rooms;

static kilim_image *add_grey_image(kilim_map *map, int side)
{
    g_autofree void *bytes = memset(g_malloc((size_t)(side * side) * 4), 200, (size_t)(side * side) * 4);
    kilim_error error;
    kilim_image *image = kilim_map_add_image(map, &(kilim_pixels){bytes, side, side, side * 4, KILIM_PIXELS_RGBA},
                                             KILIM_ALPHA_STRAIGHT, &error);
    must(image, error.message);
    return image;
}

static kilim_map *build_rooms(int count, rooms *r)
{
    kilim_error error;
    kilim_map *world = kilim_world_create(&(kilim_map_desc){0}, &error);
    must(world, error.message);
    kilim_tileset_desc tiles = {
        .image = add_grey_image(world, ROOM_TILE), .tile_width = ROOM_TILE, .tile_height = ROOM_TILE};
    kilim_grid grid = {.width = ROOM_SIDE, .height = ROOM_SIDE, .tile_width = ROOM_TILE, .tile_height = ROOM_TILE};
    kilim_cell cells[ROOM_SIDE * ROOM_SIDE];
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) cells[i] = 1;
    for (int i = 0; i < count; i++) {
        kilim_coord at = {i % ROOMS_ACROSS * ROOM_SIDE * ROOM_TILE, i / ROOMS_ACROSS * ROOM_SIDE * ROOM_TILE};
        kilim_map *room = kilim_world_add_map(world, NULL, &grid, (kilim_point){at.x, at.y}, &error);
        must(room && kilim_map_add_tileset(room, &tiles, &error), error.message);
        kilim_layer *ground = kilim_map_add_layer(room, KILIM_LAYER_TILES, NULL, &error);
        kilim_layer *empty = kilim_map_add_layer(room, KILIM_LAYER_TILES, NULL, &error);
        must(ground && empty &&
                 kilim_layer_write_cells(ground, (kilim_area){0, 0, ROOM_SIDE, ROOM_SIDE}, cells, &error),
             error.message);
        if (!i) *r = (rooms){room, ground, empty, add_grey_image(room, 8)};
    }
    return world;
}

static void fade_ground(void *user, int frame)
{
    kilim_layer_set_opacity(((rooms *)user)->ground, 0.9 - frame * 0.01);
}

static void toggle_empty_layer(void *user, int frame)
{
    kilim_layer_set_visible(((rooms *)user)->empty, frame % 2);
}

static void update_unused_image(void *user, int frame)
{
    const rooms *r = user;
    uint32_t pixel = 0xFF000000U | (uint32_t)frame;
    kilim_error error;
    must(kilim_map_update_image(r->first, r->unused, 0, 0, &(kilim_pixels){&pixel, 1, 1, 4, KILIM_PIXELS_RGBA},
                                KILIM_ALPHA_STRAIGHT, &error),
         error.message);
}

/* The fading is seen from near. The minimap shows all rooms of either world. */
void measure_maps(const bench_job *job)
{
    const struct {
        const char *label;
        void (*change)(void *user, int frame);
        double zoom;
    } rows[] = {{"1,000 maps, one layer fades", fade_ground, 1},
                {"1,000 maps, minimap, empty layer toggled", toggle_empty_layer, 1.0 / 128},
                {"1,000 maps, minimap, unused image updated", update_unused_image, 1.0 / 128}};
    job->table->map = "rooms";
    rooms changed[2];
    kilim_map *worlds[2] = {build_rooms(1000, &changed[0]), build_rooms(10, &changed[1])};
    for (size_t row = 0; row < G_N_ELEMENTS(rows); row++) {
        bench_take takes[2];
        double zoom = rows[row].zoom;
        for (int i = 0; i < 2; i++)
            takes[i] = (bench_take){.shot = {.map = worlds[i],
                                             .middle = {FRAME_WIDTH / 2.0 / zoom, FRAME_HEIGHT / 2.0 / zoom},
                                             .zoom = zoom,
                                             .desc.keeps_frame = true,
                                             .frame = job->frames,
                                             .pose = rows[row].change,
                                             .user = &changed[i]}};
        bench_runner runners[] = {kilim_runner("1,000 maps", &takes[0], 2 * COLD_FRAMES),
                                  kilim_runner("10 maps", &takes[1], 2 * COLD_FRAMES)};
        race(runners, 2, job->rounds);
        add_race(job->table, rows[row].label, &runners[0], &runners[1], AS_MUCH, 2);
        for (int i = 0; i < 2; i++) end_take(&takes[i]);
    }
    for (int i = 0; i < 2; i++) kilim_map_destroy(worlds[i]);
}
