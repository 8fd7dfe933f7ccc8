/* The cells of tile layers on the GPU, in the form that shaders/cells.glsl describes.
 * A layer of usual size is uploaded whole, once. Of a vast one, chunks are uploaded as they near the view. */
#ifndef KL_GL_LAYERS_H
#define KL_GL_LAYERS_H

#include "palette.h"

typedef struct kl_gl_layer {
    uint64_t id;
    kl_gl_palette palette;
    kl_gl_table chunks;
    int32_t table_address; /* of the copy of `chunks` */
    size_t table_capacity; /* that it had then */
    uint64_t cells_version;
    kilim_area current; /* the chunks in here are known to be those of that version */
    uint32_t visit;     /* counts the walks over its chunks */
} kl_gl_layer;

typedef struct kl_gl_layers {
    kl_gl_store store;
    kl_gl_table table;
    int spare_uploads; /* of chunks that are not in view yet, in this frame */
} kl_gl_layers;

/* For a zeroed one. */
void kl_gl_layers_init(kl_gl_layers *layers, kl_gl_device *device, size_t budget);

void kl_gl_layers_begin_frame(kl_gl_layers *layers);

/* Uploads a grid's chunks that are new or have changed. Its palette is left for the caller to update.
 * The layer is good until the next call. NULL without memory, or if the store is full. */
kl_gl_layer *kl_gl_layers_update(kl_gl_layers *layers, const kilim_command *command);

/* Forgets what the store holds, and frees its own memory. */
void kl_gl_layers_forget(kl_gl_layers *layers);

#endif
