#include "adapter.h"

enum {
    DEFAULT_TEXTURE_BYTES = 128 << 20,
    UNLIMITED_SIDE = 16384, /* for a renderer that states no largest texture */
    LEAST_SIDE = 16,
    PATCH_SIDE = 512
};

static kl_watch_result SDLCALL watch_for_resets(void *user, SDL_Event *event)
{
    kilim_sdl *sdl = user;
    if (event->type == KL_SDL_TARGETS_RESET || event->type == KL_SDL_DEVICE_RESET) KL_SDL_EXCHANGE(&sdl->was_reset, 1);
    return true;
}

static void drop_textures(kilim_sdl *sdl)
{
    kl_atlas_clear(&sdl->atlas);
    kl_ring_clear(&sdl->ring);
    kl_patches_clear(&sdl->patches);
    kl_picture_clear(&sdl->stage);
    kl_picture_clear(&sdl->picture);
    sdl->serial = 0;
}

void kl_sdl_heed_reset(kilim_sdl *sdl)
{
    if (KL_SDL_EXCHANGE(&sdl->was_reset, 0)) drop_textures(sdl);
}

static bool check_parts(SDL_Renderer *renderer, const kilim_view *view, kilim_error *error)
{
    if (!renderer || !view) return kl_sdl_fail(error, KILIM_ERROR_ARGUMENT, "drawing needs a renderer and a view");
    kl_renderer_facts facts = kl_renderer_facts_of(renderer);
    if (facts.is_software)
        return kl_sdl_fail(error, KILIM_ERROR_DEVICE, "SDL has only its software renderer here, and no GPU");
    return !facts.largest_side || facts.largest_side >= LEAST_SIDE ||
           kl_sdl_fail(error, KILIM_ERROR_DEVICE, "the renderer's largest texture is too small to draw with");
}

kilim_sdl *kilim_sdl_create(SDL_Renderer *renderer, kilim_view *view, const kilim_sdl_desc *desc, kilim_error *error)
{
    if (!check_parts(renderer, view, error)) return NULL;
    kilim_sdl_desc chosen = desc ? *desc : (kilim_sdl_desc){0};
    kilim_sdl *sdl = kl_sdl_resize(&chosen.allocator, NULL, 1, sizeof *sdl);
    if (!sdl) {
        kl_sdl_fail_memory(error);
        return NULL;
    }
    int largest_side = kl_renderer_facts_of(renderer).largest_side;
    if (!largest_side) largest_side = UNLIMITED_SIDE;
    memset(sdl, 0, offsetof(kilim_sdl, batch));
    sdl->allocator = chosen.allocator;
    sdl->view = view;
    sdl->atlas = (kl_atlas){.batch = &sdl->batch,
                            .allocator = &sdl->allocator,
                            .budget = chosen.texture_bytes ? chosen.texture_bytes : DEFAULT_TEXTURE_BYTES,
                            .largest_side = largest_side};
    sdl->patches = (kl_patches){view, &sdl->allocator, .side = SDL_min(largest_side, PATCH_SIDE)};
    kl_batch_init(&sdl->batch, renderer);
    SDL_AddEventWatch(watch_for_resets, sdl);
    return sdl;
}

void kilim_sdl_destroy(kilim_sdl *sdl)
{
    if (!sdl) return;
    KL_SDL_REMOVE_EVENT_WATCH(watch_for_resets, sdl);
    drop_textures(sdl);
    kilim_allocator allocator = sdl->allocator;
    kl_sdl_free(&allocator, sdl);
}

const kilim_sdl_info *kilim_sdl_get_info(const kilim_sdl *sdl)
{
    return sdl ? &sdl->info : NULL;
}
