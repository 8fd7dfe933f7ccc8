/* What the SDL adapter costs a game's thread: queueing a frame and handing it to the driver. Waiting for its pixels is
 * not timed. */
#include "bench/blits.h"
#include "bench/cases.h"
#include "bench/gpu.h"
#include "bench/must.h"
#include "bench/picture.h"

#include <SDL.h>
#include <kilim/sdl.h>

enum {
    GPU_FRAMES = 5
};

typedef struct tile_copy {
    SDL_Texture *texture;
    SDL_Rect from, to;
    double angle;
    SDL_RendererFlip flip;
    kilim_color color;
} tile_copy;

typedef struct gpu_race {
    SDL_Renderer *renderer;
    bench_take ours, theirs;
    kilim_sdl *adapter;
    GHashTable *sheets; /* a texture for each image, which lets SDL join the copies */
    GArray *copies;
} gpu_race;

static SDL_Texture *find_sheet(const gpu_race *r, const kilim_image *image)
{
    const kilim_image_info *info = kilim_image_get_info(image);
    SDL_Texture *texture = g_hash_table_lookup(r->sheets, &image);
    if (texture) return texture;
    texture =
        SDL_CreateTexture(r->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, info->width, info->height);
    must(texture && SDL_UpdateTexture(texture, NULL, info->pixels, info->width * 4) == 0, SDL_GetError());
    SDL_BlendFactor one = SDL_BLENDFACTOR_ONE, rest = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    SDL_SetTextureBlendMode(
        texture, SDL_ComposeCustomBlendMode(one, rest, SDL_BLENDOPERATION_ADD, one, rest, SDL_BLENDOPERATION_ADD));
    g_hash_table_insert(r->sheets, g_memdup2(&image, sizeof image), texture);
    return texture;
}

static guint hash_image(const void *key)
{
    return g_direct_hash(*(const kilim_image *const *)key);
}

static gboolean images_equal(const void *a, const void *b)
{
    return *(const kilim_image *const *)a == *(const kilim_image *const *)b;
}

static tile_copy copy_of(const gpu_race *r, const kilim_quad *quad, bench_placing placing)
{
    kilim_area from = quad->source, to = placing.to;
    bool flip_x = placing.flip_x, flip_y = placing.flip_y;
    if (placing.sideways) { /* SDL flips first, and then turns about the middle */
        to = (kilim_area){to.x + (to.width - to.height) / 2, to.y + (to.height - to.width) / 2, to.height, to.width};
        flip_x = placing.flip_y;
        flip_y = !placing.flip_x;
    }
    return (tile_copy){find_sheet(r, quad->image),
                       {from.x, from.y, from.width, from.height},
                       {to.x, to.y, to.width, to.height},
                       placing.sideways ? 90 : 0,
                       (flip_x ? SDL_FLIP_HORIZONTAL : 0) | (flip_y ? SDL_FLIP_VERTICAL : 0),
                       quad->color};
}

static void wait_for_driver(void *user, int frame)
{
    (void)frame;
    uint32_t pixel;
    SDL_RenderReadPixels(((const gpu_race *)user)->renderer, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_BGRA32, &pixel,
                         4);
}

static void list_copies(void *user, int frame)
{
    gpu_race *r = user;
    wait_for_driver(r, frame);
    pose_take(&r->theirs, frame);
    kilim_error error;
    const kilim_draw_list *list = kilim_view_build_list(r->theirs.view, &error);
    must(list, error.message);
    g_array_set_size(r->copies, 0);
    for (const kilim_quad *quad = list->quads; quad < list->quads + list->quad_count; quad++) {
        bench_placing placing;
        if (!find_placing(quad, &placing)) continue;
        tile_copy copy = copy_of(r, quad, placing);
        g_array_append_val(r->copies, copy);
    }
}

static void set_color(SDL_Texture *texture, kilim_color color)
{
    SDL_SetTextureColorMod(texture, (Uint8)(color.r * color.a / 255), (Uint8)(color.g * color.a / 255),
                           (Uint8)(color.b * color.a / 255));
    SDL_SetTextureAlphaMod(texture, color.a);
}

static void copy_tiles(void *user, int frame)
{
    const gpu_race *r = user;
    (void)frame;
    SDL_RenderClear(r->renderer);
    for (guint i = 0; i < r->copies->len; i++) {
        const tile_copy *copy = &g_array_index(r->copies, tile_copy, i);
        bool is_tinted = (copy->color.r & copy->color.g & copy->color.b & copy->color.a) != 255;
        if (is_tinted) set_color(copy->texture, copy->color);
        if (copy->flip || copy->angle != 0)
            SDL_RenderCopyEx(r->renderer, copy->texture, &copy->from, &copy->to, copy->angle, NULL, copy->flip);
        else
            SDL_RenderCopy(r->renderer, copy->texture, &copy->from, &copy->to);
        if (is_tinted) set_color(copy->texture, (kilim_color){255, 255, 255, 255});
    }
    SDL_RenderFlush(r->renderer);
}

static void draw_with_adapter(void *user, int frame)
{
    gpu_race *r = user;
    pose_take(&r->ours, frame);
    kilim_error error;
    must(kilim_sdl_draw(r->adapter, &error), error.message);
    SDL_RenderFlush(r->renderer);
}

static void check_runner(const bench_job *job, const gpu_race *r, const bench_runner *runner)
{
    const kilim_pixels *expected = &job->frames[0], *actual = &job->frames[1];
    runner->prepare(runner->user, 0);
    runner->run(runner->user, 0);
    SDL_RenderReadPixels(r->renderer, NULL, SDL_PIXELFORMAT_BGRA32, actual->data, actual->stride);
    if (!look_alike(expected, actual, BUT_FOR_ROUNDING))
        add_fault(job->table, "%s draws another picture", runner->name);
}

static void race_on(const bench_job *job, SDL_Renderer *renderer)
{
    gpu_race r = {.renderer = renderer,
                  .ours = {.shot = plain_shot(job)},
                  .sheets = g_hash_table_new_full(hash_image, images_equal, g_free, NULL),
                  .copies = g_array_new(false, false, sizeof(tile_copy))};
    r.ours.shot.step = (kilim_point){3, 1};
    r.theirs = r.ours;
    start_take(&r.ours);
    start_take(&r.theirs);
    draw_take(&r.theirs, 0);
    kilim_error error;
    r.adapter = kilim_sdl_create(renderer, r.ours.view, NULL, &error);
    must(r.adapter, error.message);

    bench_runner runners[] = {
        {.name = "the adapter", .prepare = wait_for_driver, .run = draw_with_adapter, .user = &r, .frames = GPU_FRAMES},
        {.name = "SDL_RenderCopy", .prepare = list_copies, .run = copy_tiles, .user = &r, .frames = GPU_FRAMES}};
    for (int i = 0; i < 2; i++) check_runner(job, &r, &runners[i]);
    race(runners, 2, job->rounds);
    add_race(job->table, "SDL adapter, CPU time", &runners[0], &runners[1], AS_FAST, 3);
    add_limit(job->table, "SDL adapter, draw calls", "", (double)kilim_sdl_get_info(r.adapter)->draw_calls, 10);

    kilim_sdl_destroy(r.adapter);
    g_hash_table_destroy(r.sheets);
    g_array_free(r.copies, true);
    end_take(&r.ours);
    end_take(&r.theirs);
}

void measure_adapter(const bench_job *job)
{
    SDL_Renderer *renderer = open_gpu();
    if (!renderer) return;
    race_on(job, renderer);
    close_gpu(renderer);
}
