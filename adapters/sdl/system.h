/* What the adapter asks of the outside: memory, and the calls that differ between SDL2 and SDL3. */
#ifndef KL_SDL_SYSTEM_H
#define KL_SDL_SYSTEM_H

#include <kilim/base.h>

#if KILIM_SDL_MAJOR == 3
#include <SDL3/SDL.h>
#define KL_SDL_OK(call) (call)
#define KL_SDL_NEAREST SDL_SCALEMODE_NEAREST
#define KL_SDL_LINEAR SDL_SCALEMODE_LINEAR
typedef SDL_FColor kl_vertex_color;
#else
#include <SDL.h>
#define KL_SDL_OK(call) ((call) == 0)
#define KL_SDL_NEAREST SDL_ScaleModeNearest
#define KL_SDL_LINEAR SDL_ScaleModeLinear
typedef SDL_Color kl_vertex_color;
#endif

typedef struct kl_renderer_facts {
    bool is_software;
    int largest_side; /* of a texture */
} kl_renderer_facts;

kl_renderer_facts kl_renderer_facts_of(SDL_Renderer *renderer);

/* Where a renderer draws. */
typedef struct kl_target {
    SDL_Texture *texture;
    SDL_Rect viewport, clip;
    float scale_x, scale_y;
    bool clips;
} kl_target;

kl_target kl_target_of(SDL_Renderer *renderer);
void kl_target_restore(SDL_Renderer *renderer, const kl_target *target);

kl_vertex_color kl_premultiplied(kilim_color color);

/* As realloc for an array; a count of 0 frees. */
void *kl_sdl_resize(const kilim_allocator *allocator, void *block, size_t count, size_t size);

static inline void kl_sdl_free(const kilim_allocator *allocator, void *block)
{
    if (block) kl_sdl_resize(allocator, block, 0, 1);
}

/* These fill `error`, which may be NULL, and are false. */
bool kl_sdl_fail(kilim_error *error, kilim_error_code code, const char *cause);
bool kl_sdl_fail_memory(kilim_error *error);
bool kl_sdl_fail_in_sdl(kilim_error *error);

#endif
