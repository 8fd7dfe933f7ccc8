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

void measure_far(const bench_job *job)
{
    bench_take take = {.shot = plain_shot(job)};
    take.shot.map = repeat_map(job->scene->map, (bench_repeat){.side = FAR_SIDE, .period = FAR_PERIOD});
    kilim_rect bounds = kilim_map_get_bounds(take.shot.map, KILIM_BOUNDS_GRID);
    take.shot.middle = (kilim_point){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    take.shot.zoom = fmin(FRAME_WIDTH / bounds.width, FRAME_HEIGHT / bounds.height);
    take.shot.step = (kilim_point){3, 1};
    take.shot.desc.filter = KILIM_FILTER_BILINEAR;
    start_take(&take);
    double start = now();
    draw_take(&take, 0);
    double first = now() - start;

    bench_runner runners[] = {{.name = "Kilim", .run = pan, .user = &take, .frames = MOVING_FRAMES},
                              memcpy_runner(job->frames)};
    race(runners, G_N_ELEMENTS(runners), job->rounds);
    if (shimmers(&take, &job->frames[1])) add_fault(job->table, "the picture shimmers as it pans at far zoom");
    add_race(job->table, "4096x4096 cells to fit, panning", &runners[0], &runners[1], AS_MUCH, 4);
    add_row(job->table, (bench_row){.label = "4096x4096 cells to fit, first frame", .unit = "ms", .ours = first});
    end_take(&take);
    kilim_map_destroy(take.shot.map);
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
