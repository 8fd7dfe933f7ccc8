/* A game's frame: the camera scrolls, a crowd walks, and some of the ground is animated. */
#include "bench/cases.h"
#include "bench/must.h"
#include "bench/rivals.h"

#include <math.h>

enum {
    WALKERS = 1000,
    SORTED_WALKERS = 20000,
    WALKER_SIDE = 32,
    SHEET_ROW = 48, /* the figures are taller than the sprites, which show their fullest part */
    ABOVE_HEAD = 4,
    ANIMATION_STEP_MS = 100
};

static const kilim_point SCROLL = {3, 1};

typedef struct crowd {
    kilim_map *map;
    kilim_point corner; /* of the first frame */
    int count;
    struct walker {
        kilim_sprite sprite;
        kilim_point start, velocity; /* in the frame */
    } walkers[SORTED_WALKERS];
} crowd;

static double wrap(double value, double period)
{
    return value - floor(value / period) * period;
}

/* Whoever leaves the frame comes back on its other side. */
static void pose_crowd(void *user, int frame)
{
    const crowd *c = user;
    for (const struct walker *w = c->walkers; w < c->walkers + c->count; w++) {
        double x = wrap(w->start.x + frame * (w->velocity.x - SCROLL.x), FRAME_WIDTH - WALKER_SIDE);
        double y = wrap(w->start.y + frame * (w->velocity.y - SCROLL.y), FRAME_HEIGHT - WALKER_SIDE);
        kilim_sprite_move_to(c->map, w->sprite, c->corner.x + frame * SCROLL.x + x, c->corner.y + frame * SCROLL.y + y);
    }
}

static kilim_layer *gather_crowd(crowd *c, kilim_map *map)
{
    kilim_error error;
    kilim_layer *layer = kilim_map_add_layer(map, KILIM_LAYER_OBJECTS, NULL, &error);
    const kilim_image *image = layer ? kilim_map_load_image(map, KILIM_ASSETS "/walker.png", &error) : NULL;
    must(image, error.message);
    const kilim_image_info *sheet = kilim_image_get_info(image);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (struct walker *w = c->walkers; w < c->walkers + c->count; w++) {
        kilim_sprite_desc desc = {.image = image, .source = {0, 0, WALKER_SIDE, WALKER_SIDE}};
        desc.source.x = g_rand_int_range(dice, 0, sheet->width / WALKER_SIDE) * WALKER_SIDE;
        desc.source.y = g_rand_int_range(dice, 0, sheet->height / SHEET_ROW) * SHEET_ROW + ABOVE_HEAD;
        w->sprite = kilim_layer_add_sprite(layer, &desc, &error);
        must(w->sprite, error.message);
        w->start.x = g_rand_int_range(dice, 0, FRAME_WIDTH);
        w->start.y = g_rand_int_range(dice, 0, FRAME_HEIGHT);
        w->velocity.x = g_rand_boolean(dice) ? 2 : -2;
        w->velocity.y = g_rand_int_range(dice, -2, 3);
    }
    return layer;
}

typedef struct tile_use {
    const kilim_tile *tile;
    kilim_cell gid;
    int samples;
} tile_use;

static int by_falling_use(const void *a, const void *b)
{
    return ((const tile_use *)b)->samples - ((const tile_use *)a)->samples;
}

/* The tiles under a lattice of points in the frame. Returns how many points had one. */
static int sample_ground(const kilim_map *map, const kilim_layer *ground, kilim_point corner, GArray *uses)
{
    int total = 0;
    for (int y = 0; y < FRAME_HEIGHT; y += 16) {
        for (int x = 0; x < FRAME_WIDTH; x += 16) {
            kilim_coord at =
                kilim_grid_cell_at(&kilim_map_get_info(map)->grid, (kilim_point){corner.x + x, corner.y + y});
            kilim_cell gid = kilim_layer_get_cell(ground, at.x, at.y) & KILIM_CELL_GID;
            tile_use use = {kilim_map_find_tile(map, gid), gid, 0};
            if (!use.tile) continue;
            guint i = 0;
            while (i < uses->len && g_array_index(uses, tile_use, i).gid != gid) i++;
            if (i == uses->len) g_array_append_val(uses, use);
            g_array_index(uses, tile_use, i).samples++;
            total++;
        }
    }
    return total;
}

/* Makes tiles of the lowest layer alternate with a common one, as near as can be to a tenth of those in view, and
 * stills the rest of them. Returns the share that it reached. */
static double animate_ground(kilim_map *map, kilim_point corner)
{
    g_autoptr(GPtrArray) layers = visible_tile_layers(map);
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(tile_use));
    int total = layers->len ? sample_ground(map, layers->pdata[0], corner, all) : 0, animated = 0;
    if (!total) return 0;
    g_array_sort(all, by_falling_use);
    const tile_use *uses = &g_array_index(all, tile_use, 0), *end = uses + all->len;
    for (const tile_use *use = uses; use < end; use++) {
        const tile_use *other = uses;
        while (other < end && (other == use || other->tile->tileset != use->tile->tileset)) other++;
        bool moves = other < end && (animated + use->samples) * 10 <= total;
        kilim_animation_frame frames[] = {{use->tile->id, ANIMATION_STEP_MS},
                                          {moves ? other->tile->id : 0, ANIMATION_STEP_MS}};
        kilim_error error;
        must(kilim_map_set_tile_animation(map, use->gid, frames, moves ? 2 : 0, &error), error.message);
        animated += moves ? use->samples : 0;
    }
    return (double)animated / total;
}

static void race_crowd(const bench_job *job, int count)
{
    bench_shot shot = plain_shot(job);
    kilim_error error;
    shot.map = kilim_map_load(job->scene->path, NULL, &error); /* a copy to change */
    must(shot.map, error.message);
    g_autofree crowd *c = g_new(crowd, 1);
    c->map = shot.map;
    c->count = count;
    c->corner = (kilim_point){shot.middle.x - FRAME_WIDTH / 2.0, shot.middle.y - FRAME_HEIGHT / 2.0};
    bool is_sorted = count == SORTED_WALKERS;
    double share = is_sorted ? 0 : animate_ground(shot.map, c->corner);
    kilim_layer *layer =
        gather_crowd(c, kilim_map_member_count(shot.map) ? kilim_map_member_at(shot.map, 0) : shot.map);
    if (is_sorted) kilim_layer_set_sorting(layer, KILIM_SORT_FEET);
    int frames = is_sorted ? COLD_FRAMES : MOVING_FRAMES;
    shot.step = SCROLL;
    shot.pose = pose_crowd;
    shot.user = c;

    bench_take moving = {.shot = shot}, cold = moving;
    cold.shot.cold = true;
    bench_runner runners[] = {kilim_runner("Kilim", &moving, frames), kilim_runner("a cold frame", &cold, COLD_FRAMES)};
    bench_runner peer = race_rivals(job->table, &shot, runners, G_N_ELEMENTS(runners), job->rounds);
    check_take(job, &moving, frames);
    if (is_sorted) {
        add_race(job->table, "20,000 sprites, sorted by their feet", &runners[0], &peer, AS_FAST, 3);
    } else {
        add_race(job->table, table_text(job->table, "1,000 sprites, %.0f%% animated", share * 100), &runners[0], &peer,
                 AS_FAST, 4);
        add_hitch(job->table, "1,000 sprites, slowest frame", &runners[0], &runners[1]);
    }
    end_take(&moving);
    end_take(&cold);
    kilim_map_destroy(shot.map);
}

void measure_sprites(const bench_job *job)
{
    race_crowd(job, WALKERS);
    race_crowd(job, SORTED_WALKERS);
}
