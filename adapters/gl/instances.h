/* The buffers that hold a plan's instances. An instance does not depend on where the camera is, so from one frame to
 * the next most of them only change their place in the order. The GPU copies those from the last frame's buffer, and
 * only the new ones are uploaded.
 *
 * A frame may have several plans: ranges of layers, planes, warps. So the instances of the last few are kept. */
#ifndef KL_GL_INSTANCES_H
#define KL_GL_INSTANCES_H

#include "plan.h"

enum {
    KL_GL_KEPT_PLANS = 8
};

typedef struct kl_gl_kept_plan {
    unsigned buffer;
    KL_GL_ARRAY(kl_gl_instance) instances; /* what that holds */
    const void *sources[2];                /* the plan's */
    uint64_t last_use;
} kl_gl_kept_plan;

/* Some instances in a row that a kept plan has too. */
typedef struct kl_gl_run {
    uint32_t from, to, count;
} kl_gl_run;

/* Zeroed is empty. */
typedef struct kl_gl_instances {
    unsigned vertex_array;
    unsigned spare; /* a buffer to put the next instances together in */
    kl_gl_kept_plan kept[KL_GL_KEPT_PLANS];
    uint64_t uses;
    KL_GL_ARRAY(uint32_t) index; /* a hash table of a kept plan's instances: 1 more than their places */
    KL_GL_ARRAY(kl_gl_run) runs;
} kl_gl_instances;

/* Binds the vertex array, and a buffer with the plan's instances. */
bool kl_gl_instances_bind(kl_gl_instances *instances, kl_gl_device *device, const kl_gl_plan *plan);

/* Has the next draw start at one of them. */
void kl_gl_instances_start_at(const kl_gl_device *device, size_t first);

/* Frees all that it holds; it can be used again. */
void kl_gl_instances_clear(kl_gl_instances *instances, const kl_gl_device *device, bool has_context);

#endif
