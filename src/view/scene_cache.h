/* A scene that is used frame after frame. This decides how long it keeps its stamps and the art prepared for them. */
#ifndef KL_VIEW_SCENE_CACHE_H
#define KL_VIEW_SCENE_CACHE_H

#include "raster/texture.h"
#include "scene/scene.h"

/* Zero it, and initialise its scene. */
typedef struct kl_scene_cache {
    kl_scene scene;
    uint64_t plan_serial; /* that the stamps were made for; 0 to drop them */
    size_t bytes_after_sweep;
    bool will_sweep;
} kl_scene_cache;

/* Starts a frame, and drops the stamps unless they are still valid for it. */
void kl_scene_cache_begin(kl_scene_cache *cache, const kl_frame_params *params);

/* kl_scene_build, after dropping the stamps if there are too many to keep. */
bool kl_scene_cache_build(kl_scene_cache *cache, kl_fixed_box region);

/* Between frames: above `budget` bytes, frees the derived images and the textures that are not in use. */
void kl_scene_cache_trim(kl_scene_cache *cache, kl_textures *textures, size_t budget);

/* After a failure: sets the error if a limit was its cause. */
void kl_scene_cache_explain(kl_scene_cache *cache, const char *path, kilim_error *error);

#endif
