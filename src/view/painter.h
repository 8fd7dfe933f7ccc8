/* A painter is a scene and a raster together: it gives the pixels of any window. Each thread has one of its own. */
#ifndef KL_VIEW_PAINTER_H
#define KL_VIEW_PAINTER_H

#include "raster/magnify.h"
#include "raster/raster.h"
#include "view/frame.h"
#include "view/glow.h"
#include "view/scene_cache.h"
#include "view/static_index.h"

/* Only the caller's thread may call its `paint_shape`. So another thread stops at a job's first shape, and the
 * caller's thread then goes on from there. */
typedef enum kl_job_stage {
    KL_JOB_NEW,
    KL_JOB_AT_SHAPES,
    KL_JOB_DONE
} kl_job_stage;

/* A window, no larger than the frame's widest and tallest, and where its pixels go. */
typedef struct kl_job {
    kl_window window;
    kilim_pixels target;
    kl_index_part indexed; /* what to draw from the static index, which a far view never uses */
    bool clears;           /* else it is drawn over the target's pixels */
    kl_job_stage stage;
} kl_job;

typedef struct kl_painter {
    const kilim_view_desc *desc;
    const kl_frame *frame;
    bool is_callers_thread;
    kl_scene_cache cache;
    kl_static_index index;
    kl_textures textures;
    kl_raster raster, aligned_raster; /* the second draws at zoom 1, for the magnifier */
    kl_magnifier magnifier;
    kl_glow glow;
    KL_ARRAY(kl_pixel) samples;
} kl_painter;

/* For a zeroed one. */
void kl_painter_init(kl_painter *painter, const kilim_map *map, const kilim_view_desc *desc, const kl_kernels *kernels);
void kl_painter_clear(kl_painter *painter);

/* `frame` must stay as it is until the next call. */
void kl_painter_begin(kl_painter *painter, const kl_frame *frame);

/* The region that has to be listed for a window. */
kl_fixed_box kl_painter_region(const kl_painter *painter, kl_window window);

/* Takes a job to its next stage. False without memory. */
bool kl_painter_draw(kl_painter *painter, kl_job *job);

#endif
