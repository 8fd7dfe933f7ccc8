/* The programs, which are put together from the files in shaders/, and compiled when a frame first needs them. */
#ifndef KL_GL_PROGRAMS_H
#define KL_GL_PROGRAMS_H

#include "grid.h"

/* Each has its fragment shader in the file of that name. */
typedef enum kl_gl_job {
    KL_GL_GRID,
    KL_GL_TILES, /* a grid, drawn as quads that the vertex shader makes */
    KL_GL_QUADS,
    KL_GL_ENLARGE,
    KL_GL_AVERAGE,
    KL_GL_FILL,
    KL_GL_WARP,
    KL_GL_JOB_COUNT
} kl_gl_job;

typedef struct kl_gl_uniform {
    int at;           /* its location, or -1 where the program has none */
    int32_t value[4]; /* the bytes that painter.c has last set, for those that it compares. OpenGL starts from zero. */
} kl_gl_uniform;

typedef struct kl_gl_program {
    unsigned name;
    /* Each is u_NAME in the shaders. */
    kl_gl_uniform part, to_clip, area, home;
    kl_gl_uniform first_sample, sample_step, sample_rests, zoom;
    kl_gl_uniform blend, has_backdrop, background, color;
    kl_gl_uniform grids, grid_count, tile_range;
    kl_gl_uniform picture_corner, samples, last_row;
} kl_gl_program;

/* Zeroed is empty. */
typedef struct kl_gl_programs {
    kl_gl_program variants[2 * KL_GL_JOB_COUNT * KL_GL_SAMPLER_COUNT];
} kl_gl_programs;

/* Makes a program the current one. `blends` gives it the blend modes. NULL on failure. */
kl_gl_program *kl_gl_use_program(kl_gl_programs *programs, const kl_gl_device *device, kl_gl_job job,
                                 kl_gl_sampler sampler, bool blends);

void kl_gl_programs_delete(const kl_gl_programs *programs, const kl_gl_device *device);

#endif
