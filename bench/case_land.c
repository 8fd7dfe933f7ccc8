/* Land with hills, and sorted boxes. These cases make their own maps, from the isometric sample. */
#include "bench/cases.h"
#include "bench/must.h"
#include "bench/picture.h"

#include <math.h>
#include <string.h>

enum {
    SAMPLE_SIDE = 32,
    SMALL_SIDE = 128,
    LARGE_SIDE = 4096,
    VEHICLES = 200,
    DEFAULT_CACHE_MB = 100,
    FEW_BOXES = 15000,
    MANY_BOXES = 150000
};

/* An allocator that keeps each block's size before it, to count the bytes in use. */
static void *count_bytes(void *user, void *block, size_t size)
{
    size_t *total = user, old_size = 0;
    max_align_t *head = block ? (max_align_t *)block - 1 : NULL;
    if (head) memcpy(&old_size, head, sizeof old_size);
    *total += size - old_size;
    head = g_realloc(head, size ? sizeof *head + size : 0);
    if (!head) return NULL;
    memcpy(head, &size, sizeof size);
    return head + 1;
}

static kilim_map *load_sample(void)
{
    kilim_error error;
    kilim_map *sample = kilim_map_load(KILIM_ASSETS "/isometric.tmx", NULL, &error);
    must(sample, error.message);
    return sample;
}

/* They repeat every 64 cells, so that the middles of all the maps look the same. */
static void raise_hills(kilim_map *map, int side)
{
    size_t corners = (size_t)side + 1;
    g_autofree uint8_t *heights = g_malloc_n(corners, corners);
    double wave[64];
    for (int i = 0; i < 64; i++) wave[i] = 4 * sin(i * G_PI / 32) + sin(i * G_PI / 8);
    for (size_t i = 0; i < corners * corners; i++)
        heights[i] = (uint8_t)(10.5 + wave[i % corners % 64] + wave[i / corners % 64]);
    kilim_error error;
    must(kilim_map_write_heights(map, heights, NULL, &error), error.message);
}

/* Ground everywhere, and the sample's woods and houses on a quarter of it, which has the middle of the view. */
static bench_take flat_take(const bench_job *job, int side, kilim_allocator allocator)
{
    kilim_map *sample = load_sample();
    kilim_map *map = repeat_map(
        sample, (bench_repeat){.side = side, .period = SAMPLE_SIDE, .upper_gap = SAMPLE_SIDE, .allocator = allocator});
    kilim_map_destroy(sample);
    kilim_layer_set_sorting(kilim_map_layer_at(map, 1), KILIM_SORT_BOXES);
    int middle = side / 2 + SAMPLE_SIDE / 2;
    kilim_point point = kilim_grid_cell_center(&kilim_map_get_info(map)->grid, (kilim_coord){middle, middle});
    return (bench_take){{.map = map, .middle = point, .zoom = 1, .cold = true, .frame = job->frames}, NULL};
}

/* A lorry of the transport example, which faces one of eight ways. */
static kilim_sprite add_box(kilim_layer *layer, const kilim_image *lorries, kilim_point position, int facing)
{
    kilim_sprite_desc desc = {.image = lorries,
                              .source = {40 * facing, 64, 40, 32},
                              .position = position,
                              .anchor = {20, 21},
                              .extent = {0.5, 0.5, 14}};
    kilim_error error;
    kilim_sprite sprite = kilim_layer_add_sprite(layer, &desc, &error);
    must(sprite, error.message);
    return sprite;
}

static const kilim_image *load_lorries(kilim_map *map)
{
    kilim_error error;
    const kilim_image *lorries = kilim_map_load_image(map, KILIM_ASSETS "/transport/vehicles.png", &error);
    must(lorries, error.message);
    return lorries;
}

typedef struct traffic {
    kilim_map *map;
    kilim_sprite sprites[VEHICLES];
    kilim_point starts[VEHICLES];
} traffic;

/* Along the map's axes, in all four directions. */
static void drive(void *user, int frame)
{
    const traffic *t = user;
    for (int i = 0; i < VEHICLES; i++)
        kilim_sprite_move_to(t->map, t->sprites[i], t->starts[i].x + frame * (i & 1 ? 2 : -2),
                             t->starts[i].y + frame * (i & 2 ? 1 : -1));
}

static void race_vehicles(const bench_job *job, bench_shot shot)
{
    traffic t = {.map = shot.map};
    const kilim_image *lorries = load_lorries(shot.map);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int i = 0; i < VEHICLES; i++) {
        t.starts[i].x = shot.middle.x + g_rand_double_range(dice, -0.42, 0.42) * FRAME_WIDTH;
        t.starts[i].y = shot.middle.y + g_rand_double_range(dice, -0.38, 0.38) * FRAME_HEIGHT;
        t.sprites[i] = add_box(kilim_map_layer_at(shot.map, 1), lorries, t.starts[i], i % 4 * 2);
    }
    shot.pose = drive;
    shot.user = &t;
    bench_take cold = {.shot = shot}, kept = cold;
    kept.shot.cold = false;
    kept.shot.desc.keeps_frame = true;
    bench_runner runners[] = {kilim_runner("Kilim", &kept, MOVING_FRAMES),
                              kilim_runner("a cold frame", &cold, COLD_FRAMES)};
    race(runners, 2, job->rounds);
    check_take(job, &kept, MOVING_FRAMES);
    add_race(job->table, "200 vehicles, still camera, kept frame", &runners[0], &runners[1], AS_MUCH, 0.25);
    end_take(&cold);
    end_take(&kept);
}

void measure_land(const bench_job *job)
{
    size_t bytes = 0;
    bench_take large = flat_take(job, LARGE_SIDE, (kilim_allocator){count_bytes, &bytes});
    bench_take small = flat_take(job, SMALL_SIDE, (kilim_allocator){0}), flat = small;
    flat.shot.frame = &job->frames[1];
    start_take(&flat);
    draw_take(&flat, 0);
    end_take(&flat);
    raise_hills(large.shot.map, LARGE_SIDE);
    raise_hills(small.shot.map, SMALL_SIDE);

    size_t land_bytes = bytes;
    bench_runner runners[] = {kilim_runner("4096x4096 cells", &large, COLD_FRAMES),
                              kilim_runner("128x128 cells", &small, COLD_FRAMES)};
    race(runners, 2, job->rounds * 3); /* the margin is narrow */
    if (look_alike(&job->frames[0], &job->frames[1], EXACTLY)) add_fault(job->table, "the hills do not show");
    add_limit(job->table, "4096x4096 cells, memory", "MB", (double)land_bytes / 1e6, 128);
    add_limit(job->table, "a view of them, memory", "MB", (double)(bytes - land_bytes) / 1e6, DEFAULT_CACHE_MB);
    add_race(job->table, "4096x4096 cells, cold frame", &runners[0], &runners[1], AS_MUCH, 1.1);
    end_take(&large);
    end_take(&small);
    race_vehicles(job, large.shot);
    kilim_map_destroy(large.shot.map);
    kilim_map_destroy(small.shot.map);
}

typedef struct box_field {
    kilim_map *map;
    kilim_view *view;
    size_t count;
} box_field;

/* A box in each cell, at some place within it, so that each overlaps as many others however many there are. */
static box_field scatter_boxes(int count)
{
    int side = (int)ceil(sqrt(count));
    kilim_map_desc desc = {.grid = {KILIM_ISOMETRIC, side, side, .tile_width = 32, .tile_height = 16}};
    kilim_error error;
    box_field field = {.map = kilim_map_create(&desc, &error), .count = (size_t)count};
    kilim_layer *layer = field.map ? kilim_map_add_layer(field.map, KILIM_LAYER_OBJECTS, NULL, &error) : NULL;
    must(layer, error.message);
    kilim_layer_set_sorting(layer, KILIM_SORT_BOXES);
    const kilim_image *lorries = load_lorries(field.map);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int i = 0; i < count; i++) {
        kilim_point middle = kilim_grid_cell_center(&desc.grid, (kilim_coord){i % side, i / side});
        double u = g_rand_double_range(dice, -0.25, 0.25), v = g_rand_double_range(dice, -0.25, 0.25);
        add_box(layer, lorries, (kilim_point){middle.x + (u - v) * 16, middle.y + (u + v) * 8}, i % 8);
    }
    field.view = kilim_view_create(field.map, &(kilim_view_desc){.width = side * 32, .height = side * 16}, &error);
    must(field.view, error.message);
    return field;
}

static void list_boxes(void *user, int frame)
{
    const box_field *field = user;
    (void)frame;
    kilim_view_invalidate(field->view);
    kilim_error error;
    const kilim_draw_list *list = kilim_view_build_list(field->view, &error);
    must(list, error.message);
    must(list->quad_count >= field->count, "not all boxes are in view");
}

void measure_boxes(const bench_job *job)
{
    box_field fields[] = {scatter_boxes(MANY_BOXES), scatter_boxes(FEW_BOXES)};
    bench_runner runners[] = {{.name = "150,000 boxes", .run = list_boxes, .user = &fields[0], .frames = 2},
                              {.name = "15,000 boxes", .run = list_boxes, .user = &fields[1], .frames = 5}};
    race(runners, 2, job->rounds);
    add_race(job->table, "150,000 boxes, sorted and listed", &runners[0], &runners[1], AS_MUCH, 15);
    for (int i = 0; i < 2; i++) {
        kilim_view_destroy(fields[i].view);
        kilim_map_destroy(fields[i].map);
    }
}
