/* Whether cost follows the view, on maps far larger than the scene. */
#include "bench/cases.h"
#include "bench/must.h"
#include "bench/picture.h"

#include <math.h>

enum {
    SMALL_SIDE = 128,
    FAR_SIDE = 4096,
    FAR_PERIOD = 512,
    LARGE_SIDE = 8192
};

#define CLOUD "cloud"

/* There and back, so that the map stays in view. */
static void pan(void *take, int frame)
{
    draw_take(take, MIN(frame + 1, MOVING_FRAMES - frame - 1));
}

/* Whether what two frames both show differs. The second is drawn cold, so that no cache can hide it. */
static bool shimmers(bench_take *take, const kilim_pixels *spare)
{
    draw_take(take, 0);
    kilim_pixels before = *take->shot.frame, after = *spare;
    take->shot.frame = spare;
    take->shot.cold = true;
    draw_take(take, 1);

    int across = (int)take->shot.step.x, down = (int)take->shot.step.y;
    before.data = (char *)before.data + down * before.stride + across * 4;
    after.width = before.width -= across;
    after.height = before.height -= down;
    return !look_alike(&before, &after, EXACTLY);
}

typedef struct cell_edit {
    kilim_layer *layer;
    kilim_coord at;
    kilim_cell tile;
} cell_edit;

static void toggle_cell(void *user, int frame)
{
    const cell_edit *edit = user;
    kilim_error error;
    must(kilim_layer_set_cell(edit->layer, edit->at.x, edit->at.y, frame % 2 ? 0 : edit->tile, &error), error.message);
}

static bench_take far_take(const bench_job *job, kilim_map *map, const kilim_pixels *frame)
{
    bench_take take = {.shot = plain_shot(job)};
    kilim_rect bounds = kilim_map_get_bounds(map, KILIM_BOUNDS_GRID);
    take.shot.map = map;
    take.shot.frame = frame;
    take.shot.middle = (kilim_point){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    take.shot.zoom = fmin(frame->width / bounds.width, frame->height / bounds.height);
    take.shot.desc.filter = KILIM_FILTER_BILINEAR;
    return take;
}

static void race_panning(const bench_job *job, kilim_map *map, const char *label)
{
    bench_take take = far_take(job, map, job->frames);
    take.shot.step = (kilim_point){3, 1};
    start_take(&take);
    draw_take(&take, 0);
    bench_runner runners[] = {{.name = "Kilim", .run = pan, .user = &take, .frames = MOVING_FRAMES},
                              memcpy_runner(job->frames)};
    race(runners, G_N_ELEMENTS(runners), job->rounds);
    bool has_parallax = kilim_map_find_layer(map, CLOUD);
    if (!has_parallax && shimmers(&take, &job->frames[1]))
        add_fault(job->table, "the picture shimmers as it pans at far zoom");
    add_race(job->table, label, &runners[0], &runners[1], AS_MUCH, 3);
    end_take(&take);
}

static void begin_anew(void *take)
{
    start_take(take);
}

static void race_first_frame_and_edit(const bench_job *job, kilim_map *map)
{
    bench_take first = far_take(job, map, job->frames), edited = first, cold = {.shot = plain_shot(job)};
    cell_edit edit = {kilim_map_layer_at(map, 0), {FAR_SIDE / 2, FAR_SIDE / 2}, 0};
    edit.tile = kilim_layer_get_cell(edit.layer, edit.at.x, edit.at.y);
    edited.shot.pose = toggle_cell;
    edited.shot.user = &edit;
    cold.shot.cold = true;
    bench_runner runners[] = {{"Kilim", begin_anew, .run = pan, .user = &first, .frames = 1},
                              kilim_runner("Kilim", &edited, 2 * COLD_FRAMES),
                              kilim_runner("a cold frame", &cold, COLD_FRAMES)};
    race(runners, G_N_ELEMENTS(runners), 3);
    add_row(job->table, (bench_row){"4096x4096 cells to fit, first frame", "ms", .ours = runners[0].median});
    add_race(job->table, "the same after one edit", &runners[1], &runners[2], AS_MUCH, 2);
    end_take(&first);
    end_take(&edited);
    end_take(&cold);
}

static void race_still_8k(const bench_job *job, kilim_map *map)
{
    kilim_pixels frames[2] = {new_frame(4 * FRAME_WIDTH, 4 * FRAME_HEIGHT),
                              new_frame(4 * FRAME_WIDTH, 4 * FRAME_HEIGHT)};
    bench_take take = far_take(job, map, frames);
    spoil_frame(&frames[1]);
    start_take(&take);
    draw_take(&take, 0);
    bench_runner runners[] = {{.name = "Kilim", .run = pan, .user = &take, .frames = 3}, memcpy_runner(frames)};
    runners[1].frames = 3;
    race(runners, G_N_ELEMENTS(runners), 3);
    add_race(job->table, "the same at rest, 7680x4320", &runners[0], &runners[1], AS_MUCH, 3);
    end_take(&take);
    free_frame(&frames[0]);
    free_frame(&frames[1]);
}

void measure_far(const bench_job *job)
{
    kilim_map *map = repeat_map(job->scene->map, (bench_repeat){.side = FAR_SIDE, .period = FAR_PERIOD});
    must(kilim_map_layer_count(map), "the map has no tile layer to enlarge");
    race_first_frame_and_edit(job, map);
    race_still_8k(job, map);
    race_panning(job, map, "the same, panning");

    kilim_error error;
    kilim_layer *cloud = kilim_map_add_layer(map, KILIM_LAYER_IMAGE, CLOUD, &error);
    const kilim_image *image = cloud ? kilim_map_load_image(map, KILIM_ASSETS "/walker.png", &error) : NULL;
    must(image, error.message);
    kilim_layer_set_image(cloud, image);
    kilim_layer_set_parallax(cloud, 0.5, 0.5);
    race_panning(job, map, "the same, with parallax on one image");
    kilim_map_destroy(map);
}

static void race_sizes(const bench_job *job, const char *label, bench_take takes[2])
{
    bench_runner runners[] = {kilim_runner("8192x8192 cells", &takes[0], 2 * COLD_FRAMES),
                              kilim_runner("128x128 cells", &takes[1], 2 * COLD_FRAMES)};
    race(runners, 2, job->rounds * 3); /* the margin is narrow */
    add_race(job->table, label, &runners[0], &runners[1], AS_MUCH, 1.1);
}

void measure_size(const bench_job *job)
{
    bench_take takes[2];
    cell_edit edits[2];
    for (int i = 0; i < 2; i++) {
        kilim_map *map =
            repeat_map(job->scene->map, (bench_repeat){.side = i ? SMALL_SIDE : LARGE_SIDE, .period = SMALL_SIDE});
        must(kilim_map_layer_count(map), "the map has no tile layer to enlarge");
        int middle = SMALL_SIDE / 2 + (i ? 0 : LARGE_SIDE / 2); /* both show the same cells */
        kilim_layer *ground = kilim_map_layer_at(map, 0);
        edits[i] = (cell_edit){ground, {middle, middle}, kilim_layer_get_cell(ground, middle, middle)};
        takes[i] = (bench_take){.shot = plain_shot(job)};
        takes[i].shot.map = map;
        takes[i].shot.middle = kilim_grid_cell_center(&kilim_map_get_info(map)->grid, edits[i].at);
        takes[i].shot.cold = true;
    }
    race_sizes(job, "8192x8192 cells, cold frame", takes);

    for (int i = 0; i < 2; i++) {
        takes[i].shot.cold = false;
        takes[i].shot.pose = toggle_cell;
        takes[i].shot.user = &edits[i];
    }
    race_sizes(job, "8192x8192 cells, one edit and a frame", takes);
    for (int i = 0; i < 2; i++) {
        end_take(&takes[i]);
        kilim_map_destroy(takes[i].shot.map);
    }
}
