/* The draw list in batches: one for each run of quads with the same page and blend mode. */
#include "corners.h"

#include <kilim/sdl.h>

enum {
    DEFAULT_TEXTURE_BYTES = 128 << 20,
    BATCH_QUADS = 1 << 14, /* so that indices have 16 bits */
    MANY_DRAW_CALLS = 16
};

struct kilim_sdl {
    kilim_sdl_info info;
    kilim_allocator allocator;
    kilim_view *view;
    kl_atlas atlas;

    /* The batch. */
    const kl_page *page;
    kilim_blend blend;
    int count;
    kilim_vertex vertices[BATCH_QUADS][4];
    kl_vertex_color colors[BATCH_QUADS][4];
    uint16_t indices[BATCH_QUADS][6];
};

static SDL_BlendMode sum_of(SDL_BlendFactor source, SDL_BlendFactor target, SDL_BlendFactor target_alpha)
{
    return SDL_ComposeCustomBlendMode(source, target, SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE, target_alpha,
                                      SDL_BLENDOPERATION_ADD);
}

/* For premultiplied colours. INVALID where the formula is no sum of two products. */
static SDL_BlendMode mode_of(kilim_blend blend)
{
    const SDL_BlendFactor one = SDL_BLENDFACTOR_ONE, uncovered = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    switch (blend) {
    case KILIM_BLEND_NORMAL: return sum_of(one, uncovered, uncovered);
    case KILIM_BLEND_ADD: return sum_of(one, one, one);
    case KILIM_BLEND_MULTIPLY: return sum_of(SDL_BLENDFACTOR_DST_COLOR, uncovered, uncovered);
    case KILIM_BLEND_SCREEN: return sum_of(one, SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR, uncovered);
    case KILIM_BLEND_EXCLUSION:
        return sum_of(SDL_BLENDFACTOR_ONE_MINUS_DST_COLOR, SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR, uncovered);
    default: return SDL_BLENDMODE_INVALID;
    }
}

static bool submit(kilim_sdl *sdl, SDL_Texture *texture, int count, kilim_error *error)
{
    const kilim_vertex *first = sdl->vertices[0];
    sdl->info.draw_calls++;
    return KL_SDL_OK(SDL_RenderGeometryRaw(sdl->atlas.renderer, texture, &first->x, sizeof *first, sdl->colors[0],
                                           sizeof(kl_vertex_color), &first->u, sizeof *first, 4 * count, sdl->indices,
                                           6 * count, sizeof(uint16_t))) ||
           kl_sdl_fail_in_sdl(error);
}

static bool flush(void *user, kilim_error *error)
{
    kilim_sdl *sdl = user;
    int count = sdl->count;
    if (!count) return true;
    sdl->count = 0;
    SDL_BlendMode mode = mode_of(sdl->blend);
    if (mode == SDL_BLENDMODE_INVALID) {
        mode = mode_of(KILIM_BLEND_NORMAL);
        sdl->info.inexact_quads += (size_t)count;
    }
    if (!KL_SDL_OK(SDL_SetTextureBlendMode(sdl->page->texture, mode))) return kl_sdl_fail_in_sdl(error);
    return submit(sdl, sdl->page->texture, count, error);
}

static bool draw_quads(kilim_sdl *sdl, const kilim_draw_list *list, kilim_error *error)
{
    kilim_color color = {0};
    kl_vertex_color premultiplied = {0};
    bool has_interlocked = false;
    for (size_t i = 0; i < list->count; i++) {
        const kilim_quad *quad = &list->quads[i];
        has_interlocked |= quad->interlocks;
        kl_piece piece = {.image = quad->image, .source = quad->source};
        if (list->filter != KILIM_FILTER_NEAREST) piece = kl_filtered_piece(quad, list->filter, has_interlocked);
        const kl_slot *slot = kl_atlas_get(&sdl->atlas, &piece, error);
        if (!slot) return false;
        bool joins = sdl->count && sdl->count < BATCH_QUADS && slot->page == sdl->page && quad->blend == sdl->blend;
        if (!joins && !flush(sdl, error)) return false;
        sdl->page = slot->page;
        sdl->blend = quad->blend;

        if (memcmp(&color, &quad->color, sizeof color) != 0) premultiplied = kl_premultiplied(color = quad->color);
        for (int corner = 0; corner < 4; corner++) sdl->colors[sdl->count][corner] = premultiplied;
        kl_place_corners(quad, slot, (kilim_point){list->width, list->height}, sdl->vertices[sdl->count++]);
    }
    return flush(sdl, error);
}

static bool fill(kilim_sdl *sdl, const kilim_draw_list *list, kilim_color color, SDL_BlendMode mode, kilim_error *error)
{
    for (int i = 0; i < 4; i++) {
        sdl->vertices[0][i] =
            (kilim_vertex){.x = i == 1 || i == 2 ? (float)list->width : 0, .y = i >= 2 ? (float)list->height : 0};
        sdl->colors[0][i] = kl_premultiplied(color);
    }
    SDL_Renderer *renderer = sdl->atlas.renderer;
    SDL_BlendMode callers_mode = SDL_BLENDMODE_NONE;
    SDL_GetRenderDrawBlendMode(renderer, &callers_mode);
    bool filled =
        KL_SDL_OK(SDL_SetRenderDrawBlendMode(renderer, mode)) ? submit(sdl, NULL, 1, error) : kl_sdl_fail_in_sdl(error);
    SDL_SetRenderDrawBlendMode(renderer, callers_mode);
    return filled;
}

static bool tint(kilim_sdl *sdl, const kilim_draw_list *list, kilim_error *error)
{
    kilim_color color = list->color;
    SDL_BlendMode product =
        SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_SRC_COLOR, SDL_BLENDOPERATION_ADD,
                                   SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    return (color.r & color.g & color.b & color.a) == 255 || fill(sdl, list, color, product, error);
}

bool kilim_sdl_draw(kilim_sdl *sdl, kilim_error *error)
{
    if (!sdl) return kl_sdl_fail(error, KILIM_ERROR_ARGUMENT, "there is nothing to draw with");
    const kilim_draw_list *list = kilim_view_build_list(sdl->view, error);
    if (!list) return false;
    kl_atlas *atlas = &sdl->atlas;
    if (sdl->info.draw_calls > MANY_DRAW_CALLS) kl_atlas_gather(atlas);
    if (!kl_atlas_begin(atlas)) return kl_sdl_fail_memory(error);

    sdl->info = (kilim_sdl_info){.quads = list->count};
    sdl->count = 0;
    bool drawn = fill(sdl, list, list->background, SDL_BLENDMODE_NONE, error) && draw_quads(sdl, list, error) &&
                 tint(sdl, list, error);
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
    memset(sdl, 0, offsetof(kilim_sdl, vertices));
    sdl->allocator = chosen.allocator;
    sdl->view = view;
    sdl->atlas = (kl_atlas){.renderer = renderer,
                            .allocator = &sdl->allocator,
                            .budget = chosen.texture_bytes ? chosen.texture_bytes : DEFAULT_TEXTURE_BYTES,
                            .largest_side = SDL_max(kl_renderer_facts_of(renderer).largest_side, KL_USUAL_SHARED_SIDE),
                            .flush = flush,
                            .user = sdl};
    static const int two_triangles[6] = {0, 1, 2, 0, 2, 3};
    for (int quad = 0; quad < BATCH_QUADS; quad++)
        for (int i = 0; i < 6; i++) sdl->indices[quad][i] = (uint16_t)(4 * quad + two_triangles[i]);
    return sdl;
}

void kilim_sdl_destroy(kilim_sdl *sdl)
{
    if (!sdl) return;
    kl_atlas_clear(&sdl->atlas);
    kilim_allocator allocator = sdl->allocator;
    kl_sdl_free(&allocator, sdl);
}

const kilim_sdl_info *kilim_sdl_get_info(const kilim_sdl *sdl)
{
    return sdl ? &sdl->info : NULL;
}
