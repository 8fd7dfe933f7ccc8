#include "view/scene_cache.h"

enum {
    MOST_KEPT_STAMPS = 16384,
    STREAMED_ART_BYTES = 8 << 20 /* the art of maps that have left would otherwise fill the whole budget */
};

static bool stamps_are_valid(const kl_scene_cache *cache, const kl_frame_params *now)
{
    const kl_scene *scene = &cache->scene;
    const kl_frame_params *then = &scene->params;
    return scene->list.stamps.count <= MOST_KEPT_STAMPS && cache->plan_serial == now->plan->serial &&
           now->lens.x.zoom == then->lens.x.zoom && now->lens.y.zoom == then->lens.y.zoom &&
           now->lens.filter == then->lens.filter && now->lens.coarseness == then->lens.coarseness &&
           now->scenery_opacity == then->scenery_opacity && now->time >= then->time && now->time < scene->still_until;
}

void kl_scene_cache_begin(kl_scene_cache *cache, const kl_frame_params *params)
{
    if (!stamps_are_valid(cache, params)) {
        kl_scene_drop_stamps(&cache->scene);
        cache->scene.still_until = INFINITY;
        cache->plan_serial = params->plan->serial;
    }
    kl_scene_set_params(&cache->scene, params);
}

bool kl_scene_cache_build(kl_scene_cache *cache, kl_fixed_box region)
{
    if (cache->scene.list.stamps.count > MOST_KEPT_STAMPS) kl_scene_drop_stamps(&cache->scene);
    return kl_scene_build(&cache->scene, region);
}

void kl_scene_cache_trim(kl_scene_cache *cache, kl_textures *textures, size_t budget)
{
    kl_scene *scene = &cache->scene;
    if (scene->params.plan && scene->params.plan->map->stream && budget > STREAMED_ART_BYTES)
        budget = STREAMED_ART_BYTES;
    /* Where the art in use is itself past the budget, sweeping each frame would only have it made again. */
    size_t bytes = textures->bytes + scene->derived.bytes;
    if (bytes <= budget || bytes <= cache->bytes_after_sweep / 2 * 3) return;

    /* The stamps may be many frames old, so they do not tell what is in use. Drop them, and sweep a frame later. */
    cache->plan_serial = 0;
    cache->will_sweep = !cache->will_sweep;
    if (cache->will_sweep) return;
    kl_derived_sweep(&scene->derived);
    kl_textures_sweep(textures, scene->allocator, scene->list.generation);
    cache->bytes_after_sweep = textures->bytes + scene->derived.bytes;
}

void kl_scene_cache_explain(kl_scene_cache *cache, const char *path, kilim_error *error)
{
    kilim_error *refusal = &cache->scene.derived.refusal;
    if (refusal->code == KILIM_OK) return;
    kl_error_set(error, KILIM_ERROR_LIMIT, path, 0, "%s", refusal->message);
    refusal->code = KILIM_OK;
    cache->plan_serial = 0; /* so that the next frame counts anew */
}
