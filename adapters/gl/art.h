/* The images on the GPU: whole where they are small, and otherwise the pieces that stamps show. */
#ifndef KL_GL_ART_H
#define KL_GL_ART_H

#include "store.h"
#include "table.h"

#include <kilim/commands.h>

typedef struct kl_gl_art {
    kl_gl_store store;
    kl_gl_table pieces;
    KL_GL_ARRAY(uint32_t) scratch;
} kl_gl_art;

/* Where some texels lie in the store. */
typedef struct kl_gl_texels {
    int32_t address, stride;
} kl_gl_texels;

/* For a zeroed one. */
void kl_gl_art_init(kl_gl_art *art, kl_gl_device *device, size_t budget);

/* Finds a stamp's source at a size, and uploads it if it is new or has changed. Below its own size it is also tinted.
 * False without memory, or if the store is full. */
bool kl_gl_art_find(kl_gl_art *art, const kilim_stamp *stamp, int width, int height, kl_gl_texels *texels);

/* Forgets what the store holds, and frees its own memory. */
void kl_gl_art_forget(kl_gl_art *art);

#endif
