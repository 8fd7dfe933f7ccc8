#include "batch.h"

void kl_batch_init(kl_batch *batch, SDL_Renderer *renderer)
{
    static const int two_triangles[6] = {0, 1, 2, 0, 2, 3};
    SDL_memset(batch, 0, offsetof(kl_batch, vertices));
    batch->renderer = renderer;
    for (int quad = 0; quad < KL_BATCH_QUADS; quad++)
        for (int i = 0; i < 6; i++) batch->indices[quad][i] = (uint16_t)(4 * quad + two_triangles[i]);
}

static SDL_BlendMode sum_of(SDL_BlendFactor source, SDL_BlendFactor target, SDL_BlendFactor target_alpha)
{
    return SDL_ComposeCustomBlendMode(source, target, SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE, target_alpha,
                                      SDL_BLENDOPERATION_ADD);
}

SDL_BlendMode kl_blend_mode_of(kilim_blend blend)
{
    const SDL_BlendFactor one = SDL_BLENDFACTOR_ONE, uncovered = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    switch (blend) {
    case KILIM_BLEND_NORMAL: return sum_of(one, uncovered, uncovered);
    case KILIM_BLEND_ADD: return sum_of(one, one, one);
    case KILIM_BLEND_MULTIPLY: return sum_of(SDL_BLENDFACTOR_DST_COLOR, uncovered, uncovered);
    case KILIM_BLEND_SCREEN: return sum_of(one, SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR, uncovered);
    case KILIM_BLEND_EXCLUSION:
        return sum_of(SDL_BLENDFACTOR_ONE_MINUS_DST_COLOR, SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR, uncovered);
    case KILIM_BLEND_MODULATE:
        return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_DST_COLOR, uncovered, SDL_BLENDOPERATION_ADD,
                                          SDL_BLENDFACTOR_DST_ALPHA, uncovered, SDL_BLENDOPERATION_ADD);
    default: return SDL_BLENDMODE_INVALID;
    }
}

/* This first pass leaves the alpha as it is, so that the second can add the source where the backdrop is clear. */
SDL_BlendMode kl_multiply_anywhere(void)
{
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_DST_COLOR, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                      SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE,
                                      SDL_BLENDOPERATION_ADD);
}

static SDL_BlendMode fill_what_is_clear(void)
{
    const SDL_BlendFactor clear = SDL_BLENDFACTOR_ONE_MINUS_DST_ALPHA, one = SDL_BLENDFACTOR_ONE;
    return SDL_ComposeCustomBlendMode(clear, one, SDL_BLENDOPERATION_ADD, clear, one, SDL_BLENDOPERATION_ADD);
}

static bool submit(const kl_batch *batch)
{
    const kilim_vertex *first = batch->vertices[0];
    return KL_SDL_OK(SDL_RenderGeometryRaw(batch->renderer, batch->texture, &first->x, sizeof *first, batch->colors[0],
                                           sizeof(kl_vertex_color), &first->u, sizeof *first, 4 * batch->count,
                                           batch->indices, 6 * batch->count, sizeof(uint16_t)));
}

static bool submit_plain(const kl_batch *batch)
{
    SDL_BlendMode callers_mode = SDL_BLENDMODE_NONE;
    SDL_GetRenderDrawBlendMode(batch->renderer, &callers_mode);
    bool drawn = KL_SDL_OK(SDL_SetRenderDrawBlendMode(batch->renderer, batch->mode)) && submit(batch);
    SDL_SetRenderDrawBlendMode(batch->renderer, callers_mode);
    return drawn;
}

static bool submit_textured(const kl_batch *batch, SDL_BlendMode mode)
{
    return KL_SDL_OK(SDL_SetTextureBlendMode(batch->texture, mode)) && submit(batch);
}

static void scale_corners(kl_batch *batch)
{
    for (int quad = 0; quad < batch->count; quad++) {
        for (int i = 0; i < 4; i++) {
            batch->vertices[quad][i].x *= (float)batch->scale.x;
            batch->vertices[quad][i].y *= (float)batch->scale.y;
        }
    }
}

bool kl_batch_flush(kl_batch *batch, kilim_error *error)
{
    if (!batch->count) return true;
    if (batch->scale.x != 1 || batch->scale.y != 1) scale_corners(batch);
    bool drawn = batch->texture ? submit_textured(batch, batch->mode) : submit_plain(batch);
    batch->draw_calls++;
    if (drawn && batch->mode == kl_multiply_anywhere()) {
        drawn = submit_textured(batch, fill_what_is_clear());
        batch->draw_calls++;
    }
    batch->count = 0;
    return drawn || kl_sdl_fail_in_sdl(error);
}
