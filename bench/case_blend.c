/* Cold frames with a translucent layer on top, of tiles or of sprites, in each blend mode. */
#include "bench/cases.h"
#include "bench/must.h"
#include "bench/picture.h"

#include <math.h>

enum {
    MODES = KILIM_BLEND_EXCLUSION + 1,
    GLOWS = 1000,
    GLOW_SIDE = 48
};

static const char *const MODE_NAMES[MODES] = {"normal",     "add",        "multiply",     "screen",      "overlay",
                                              "darken",     "lighten",    "colour dodge", "colour burn", "hard light",
                                              "soft light", "difference", "exclusion"};

/* Orange, and ever fainter away from its middle. */
static const kilim_image *add_glow(kilim_map *map, int width, int height)
{
    kilim_pixels pixels = new_frame(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            double distance = hypot((x + 0.5) / width - 0.5, (y + 0.5) / height - 0.5);
            ((kilim_color *)pixels.data)[y * width + x] = (kilim_color){60, 160, 250, (uint8_t)(230 - 300 * distance)};
        }
    }
    kilim_error error;
    const kilim_image *image = kilim_map_add_image(map, &pixels, KILIM_ALPHA_STRAIGHT, &error);
    must(image, error.message);
    free_frame(&pixels);
    return image;
}

static void cover_with_tiles(kilim_map *map, kilim_layer *layer)
{
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    kilim_error error;
    kilim_tileset_desc desc = {.image = add_glow(map, grid->tile_width, grid->tile_height)};
    const kilim_tileset *tileset = kilim_map_add_tileset(map, &desc, &error);
    must(tileset, error.message);
    kilim_pattern pattern = {.area = {0, 0, 1, 1}, .cells = &kilim_tileset_get_info(tileset)->first_gid};
    must(kilim_layer_fill_rectangle(layer, (kilim_area){0, 0, grid->width, grid->height}, &pattern, &error),
         error.message);
}

static void scatter_sprites(kilim_map *map, kilim_layer *layer, kilim_point middle)
{
    kilim_sprite_desc desc = {.image = add_glow(map, GLOW_SIDE, GLOW_SIDE)};
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int i = 0; i < GLOWS; i++) {
        desc.position.x = middle.x + g_rand_int_range(dice, -FRAME_WIDTH / 2, FRAME_WIDTH / 2 - GLOW_SIDE);
        desc.position.y = middle.y + g_rand_int_range(dice, -FRAME_HEIGHT / 2, FRAME_HEIGHT / 2 - GLOW_SIDE);
        kilim_error error;
        must(kilim_layer_add_sprite(layer, &desc, &error), error.message);
    }
}

typedef struct blending {
    kilim_layer *layer;
    kilim_blend mode;
    bench_take take;
} blending;

static void set_mode(void *user, int frame)
{
    const blending *b = user;
    (void)frame;
    kilim_layer_set_blend(b->layer, b->mode);
}

static void race_modes(const bench_job *job, bench_shot shot, kilim_layer *layer, const char *what)
{
    blending blendings[MODES];
    bench_runner runners[MODES];
    for (int i = 0; i < MODES; i++) {
        blendings[i] = (blending){layer, (kilim_blend)i, {.shot = shot}};
        blendings[i].take.shot.pose = set_mode;
        blendings[i].take.shot.user = &blendings[i];
        runners[i] = kilim_runner(MODE_NAMES[i], &blendings[i].take, COLD_FRAMES / 3);
    }
    race(runners, MODES, job->rounds);

    const bench_runner *slowest[] = {&runners[KILIM_BLEND_ADD], &runners[KILIM_BLEND_OVERLAY]};
    for (int i = 0; i < MODES; i++) {
        if (job->table->verbose) report("%s: %s takes %.3f ms", what, runners[i].name, runners[i].median);
        bool is_rare = i > KILIM_BLEND_SCREEN;
        if (i != KILIM_BLEND_NORMAL && runners[i].median > slowest[is_rare]->median) slowest[is_rare] = &runners[i];
        end_take(&blendings[i].take);
    }
    add_race(job->table, table_text(job->table, "%s: add, multiply or screen, the slowest", what), slowest[0],
             &runners[KILIM_BLEND_NORMAL], AS_MUCH, 1.5);
    add_race(job->table, table_text(job->table, "%s: the slowest other blend mode", what), slowest[1],
             &runners[KILIM_BLEND_NORMAL], AS_MUCH, 4);
}

void measure_blend(const bench_job *job)
{
    for (int has_sprites = 0; has_sprites < 2; has_sprites++) {
        bench_shot shot = plain_shot(job);
        kilim_error error;
        shot.cold = true;
        shot.map = kilim_map_load(job->scene->path, NULL, &error); /* a copy to change */
        must(shot.map, error.message);
        kilim_map *map = kilim_map_member_count(shot.map) ? kilim_map_member_at(shot.map, 0) : shot.map;
        kilim_layer *layer =
            kilim_map_add_layer(map, has_sprites ? KILIM_LAYER_OBJECTS : KILIM_LAYER_TILES, NULL, &error);
        must(layer, error.message);
        if (has_sprites)
            scatter_sprites(map, layer, shot.middle);
        else
            cover_with_tiles(map, layer);
        race_modes(job, shot, layer, has_sprites ? "1,000 glows" : "a translucent layer");
        kilim_map_destroy(shot.map);
    }
}
