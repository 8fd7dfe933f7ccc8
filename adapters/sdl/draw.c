/* A frame: what is new goes from the atlas into the ring, and the ring goes to the caller's target. */
#include "corners.h"
#include "ring.h"

#include <kilim/sdl.h>

enum {
    DEFAULT_TEXTURE_BYTES = 128 << 20,
    MANY_DRAW_CALLS = 16
};

struct kilim_sdl {
    kilim_sdl_info info;
    kilim_allocator allocator;
    kilim_view *view;
    uint64_t serial;      /* of the list that the ring shows, or 0 */
    bool has_interlocked; /* any quad so far */
    kl_atlas atlas;
    kl_ring ring;
    kl_batch batch;
};

static bool draw_quads(kilim_sdl *sdl, const kilim_draw_list *list, kilim_error *error)
{
    const SDL_BlendMode normal = kl_blend_mode_of(KILIM_BLEND_NORMAL);
    kilim_color color = {0};
    kl_vertex_color premultiplied = {0};
    bool wraps = sdl->ring.origin.x || sdl->ring.origin.y;
    for (size_t i = 0; i < list->quad_count; i++) {
        const kilim_quad *quad = &list->quads[i];
        sdl->has_interlocked |= quad->interlocks;
        kl_piece piece = {.image = quad->image, .source = quad->source};
        if (list->filter != KILIM_FILTER_NEAREST) piece = kl_filtered_piece(quad, list->filter, sdl->has_interlocked);
        const kl_slot *slot = kl_atlas_get(&sdl->atlas, &piece, error);
        if (!slot) return false;

        SDL_BlendMode mode = quad->blend == KILIM_BLEND_NORMAL ? normal : kl_blend_mode_of(quad->blend);
        if (mode == SDL_BLENDMODE_INVALID) {
            mode = normal;
            sdl->info.inexact_quads++;
        }
        if (memcmp(&color, &quad->color, sizeof color) != 0) premultiplied = kl_premultiplied(color = quad->color);
        kilim_vertex *corners = kl_batch_add(&sdl->batch, slot->page->texture, mode, premultiplied, error);
        if (!corners) return false;
        kl_place_corners(quad, slot, corners);
        if (wraps && !kl_ring_wrap(&sdl->ring, &sdl->batch, error)) return false;
    }
    return kl_batch_flush(&sdl->batch, error);
}

static bool update_ring(kilim_sdl *sdl, const kilim_draw_list *list, kilim_error *error)
{
    SDL_Renderer *renderer = sdl->batch.renderer;
    if (!list->area_count) return true;
    if (!kl_ring_follow(&sdl->ring, renderer, list, error)) return false;
    kl_target callers = kl_target_of(renderer);
    if (!KL_SDL_OK(SDL_SetRenderTarget(renderer, sdl->ring.texture))) return kl_sdl_fail_in_sdl(error);
    bool drawn = kl_ring_erase(&sdl->ring, &sdl->batch, list, error) && draw_quads(sdl, list, error);
    kl_target_restore(renderer, &callers);
    return drawn;
}

bool kilim_sdl_draw(kilim_sdl *sdl, kilim_error *error)
{
    if (!sdl) return kl_sdl_fail(error, KILIM_ERROR_ARGUMENT, "there is nothing to draw with");
    const kilim_draw_list *list = kilim_view_build_changes(sdl->view, sdl->serial, error);
    sdl->serial = 0;
    if (!list) return false;
    kl_atlas *atlas = &sdl->atlas;
    if (sdl->info.draw_calls > MANY_DRAW_CALLS) kl_atlas_gather(atlas);
    if (!kl_atlas_begin(atlas)) return kl_sdl_fail_memory(error);

    sdl->info = (kilim_sdl_info){.quads = list->quad_count};
    sdl->batch.count = 0;
    sdl->batch.draw_calls = 0;
    bool drawn = update_ring(sdl, list, error) && kl_ring_show(&sdl->ring, &sdl->batch, list->color, error);
    if (drawn) sdl->serial = list->serial;
    sdl->info.draw_calls = sdl->batch.draw_calls;
    sdl->info.texture_bytes = atlas->bytes;
    sdl->info.uploads = atlas->uploads;
    return drawn;
}

static bool check_parts(SDL_Renderer *renderer, const kilim_view *view, kilim_error *error)
{
    if (!renderer || !view) return kl_sdl_fail(error, KILIM_ERROR_ARGUMENT, "drawing needs a renderer and a view");
    return !kl_renderer_facts_of(renderer).is_software ||
           kl_sdl_fail(error, KILIM_ERROR_DEVICE, "SDL has only its software renderer here, and no GPU");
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
    memset(sdl, 0, offsetof(kilim_sdl, batch));
    sdl->allocator = chosen.allocator;
    sdl->view = view;
    sdl->atlas = (kl_atlas){.batch = &sdl->batch,
                            .allocator = &sdl->allocator,
                            .budget = chosen.texture_bytes ? chosen.texture_bytes : DEFAULT_TEXTURE_BYTES,
                            .largest_side = SDL_max(kl_renderer_facts_of(renderer).largest_side, KL_USUAL_SHARED_SIDE)};
    kl_batch_init(&sdl->batch, renderer);
    return sdl;
}

void kilim_sdl_destroy(kilim_sdl *sdl)
{
    if (!sdl) return;
    kl_atlas_clear(&sdl->atlas);
    kl_ring_clear(&sdl->ring);
    kilim_allocator allocator = sdl->allocator;
    kl_sdl_free(&allocator, sdl);
}

const kilim_sdl_info *kilim_sdl_get_info(const kilim_sdl *sdl)
{
    return sdl ? &sdl->info : NULL;
}
