/* What the adapter asks of the outside: memory, and the calls that differ between SDL2 and SDL3. */
#ifndef KL_SDL_SYSTEM_H
#define KL_SDL_SYSTEM_H

#include <kilim/base.h>

#if KILIM_SDL_MAJOR == 3
#include <SDL3/SDL.h>
#define KL_SDL_OK(call) (call)
#define KL_SDL_NEAREST SDL_SCALEMODE_NEAREST
#define KL_SDL_LINEAR SDL_SCALEMODE_LINEAR
#define KL_SDL_TARGETS_RESET SDL_EVENT_RENDER_TARGETS_RESET
#define KL_SDL_DEVICE_RESET SDL_EVENT_RENDER_DEVICE_RESET
#define KL_SDL_REMOVE_EVENT_WATCH SDL_RemoveEventWatch
#define KL_SDL_EXCHANGE SDL_SetAtomicInt
#define KL_SDL_FREE_SURFACE SDL_DestroySurface
typedef SDL_AtomicInt kl_atomic;
typedef bool kl_watch_result;
typedef SDL_FColor kl_vertex_color;
#else
#include <SDL.h>
#define KL_SDL_OK(call) ((call) == 0)
#define KL_SDL_NEAREST SDL_ScaleModeNearest
#define KL_SDL_LINEAR SDL_ScaleModeLinear
#define KL_SDL_TARGETS_RESET SDL_RENDER_TARGETS_RESET
#define KL_SDL_DEVICE_RESET SDL_RENDER_DEVICE_RESET
#define KL_SDL_REMOVE_EVENT_WATCH SDL_DelEventWatch
#define KL_SDL_EXCHANGE SDL_AtomicSet
#define KL_SDL_FREE_SURFACE SDL_FreeSurface
typedef SDL_atomic_t kl_atomic;
typedef int kl_watch_result;
typedef SDL_Color kl_vertex_color;
#endif

typedef struct kl_renderer_facts {
    bool is_software;
    int largest_side; /* of a texture; 0 where there is no limit */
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

/* The viewport, in the units that the renderer draws in. */
SDL_Rect kl_viewport_of(SDL_Renderer *renderer);

/* The size of the renderer's window, in points and in pixels. False where it draws into a texture, or has no window. */
bool kl_window_sizes_of(SDL_Renderer *renderer, kilim_coord *points, kilim_coord *pixels);

/* The viewport's pixels in RGBA order, for the caller to free. NULL where they cannot be read. */
SDL_Surface *kl_read_viewport(SDL_Renderer *renderer);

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
