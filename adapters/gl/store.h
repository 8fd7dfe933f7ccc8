/* A store is one long array of texels on the GPU, folded into the rows and layers of an array texture.
 *
 * Shaders read it by address and filter by hand. So nothing has to be packed into rectangles, an image of any size fits
 * however small the largest texture is, and one draw can use any number of images.
 *
 * Room is handed out from front to back, and never given back. When a store is full, all in it is dropped, it may grow,
 * and the frame uploads again what it needs. */
#ifndef KL_GL_STORE_H
#define KL_GL_STORE_H

#include "device.h"

/* Set `device`, `unit` and `budget` of a zeroed one. The store of art has RGBA bytes, the others four ints a texel. */
typedef struct kl_gl_store {
    kl_gl_device *device;
    kl_gl_unit unit;
    size_t budget; /* in bytes: it grows past this only if one frame needs that */
    unsigned texture;
    size_t used, capacity; /* in texels */
    size_t wanted;         /* if not 0, it is full, and this capacity would have been enough so far */
    int age;               /* in frames, since it was last emptied */

    /* Writes that follow each other are uploaded together. */
    size_t pending_address, pending_count;
    uint8_t pending[16384];
} kl_gl_store;

/* Gives the address of `count` new texels. False, with no error, if it is full. */
bool kl_gl_store_allocate(kl_gl_store *store, size_t count, int32_t *address);

void kl_gl_store_write(kl_gl_store *store, size_t address, const void *texels, size_t count);

/* Finishes a frame's writes, and binds the texture to its unit. */
void kl_gl_store_finish(kl_gl_store *store);

/* Empties a store that is full, and gives it more room if it should have that. */
bool kl_gl_store_renew(kl_gl_store *store);

/* Gives up its texture, which is deleted unless the context has taken it along. */
void kl_gl_store_clear(kl_gl_store *store, bool has_context);

size_t kl_gl_store_bytes(const kl_gl_store *store);

/* The most texels that OpenGL lets it have. */
size_t kl_gl_store_limit(const kl_gl_store *store);

#endif
