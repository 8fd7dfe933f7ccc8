/* The stamps on the GPU, as records that shaders/stamp.glsl reads. Stamps that are sampled alike share a record. */
#ifndef KL_GL_STAMPS_H
#define KL_GL_STAMPS_H

#include "art.h"
#include "lens.h"

/* How much of the shader a stamp needs. Each includes the one before. */
typedef enum kl_gl_sampler {
    KL_GL_PLAIN,
    KL_GL_TRANSFORMED,
    KL_GL_SMOOTH,
    KL_GL_SAMPLER_COUNT
} kl_gl_sampler;

typedef struct kl_gl_stamp {
    int32_t address; /* of its record */
    kl_gl_sampler sampler;
    kilim_rect bounds; /* of its box once turned, from its position */
} kl_gl_stamp;

typedef struct kl_gl_stamps {
    kl_gl_art art;
    kl_gl_store store;
    kl_gl_table records;
    uint64_t epoch; /* rises whenever the stamps that it gave out have to be found again; never 0 */
} kl_gl_stamps;

/* For a zeroed one. */
void kl_gl_stamps_init(kl_gl_stamps *stamps, kl_gl_device *device, size_t budget);

/* Uploads what is new of a stamp and its art. False without memory, or if either store is full. */
bool kl_gl_stamps_find(kl_gl_stamps *stamps, const kilim_stamp *stamp, const kl_gl_lens *lens, kl_gl_stamp *found);

/* Forgets the records, and frees its own memory. */
void kl_gl_stamps_forget(kl_gl_stamps *stamps);

/* A tint and a colour as the shaders take them: four bytes each, with red the lowest. */
typedef struct kl_gl_paint {
    uint32_t tint, color;
} kl_gl_paint;

kl_gl_paint kl_gl_paint_of(kilim_color tint, kilim_color color);

#define KL_GL_WHITE ((kilim_color){255, 255, 255, 255})

#endif
