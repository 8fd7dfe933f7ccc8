/* What all parts of the adapter share: OpenGL's functions and limits, memory, errors and counts. */
#ifndef KL_GL_DEVICE_H
#define KL_GL_DEVICE_H

#include "functions.h"

#include <kilim/gl.h>

/* Which texture unit holds what. The first three have array textures. */
typedef enum kl_gl_unit {
    KL_GL_UNIT_ART,
    KL_GL_UNIT_STAMPS,
    KL_GL_UNIT_CELLS,
    KL_GL_UNIT_PICTURE,
    KL_GL_UNIT_WARPED,
    KL_GL_UNIT_COUNT
} kl_gl_unit;

typedef struct kl_gl_device {
    kl_gl_functions gl;
    kilim_gl_desc desc;
    bool is_es;
    int largest_side, most_layers; /* of a texture */
    int store_side_bits;           /* see store.h */
    unsigned witness;              /* an object that shows whether the context is still the same */
    bool is_as_left;               /* in this draw: the state is as the last one left it */
    bool has_callers_target;       /* the caller's framebuffer and viewport are known to be the current ones */
    int callers_framebuffer, callers_viewport[4];
    kilim_gl_info info;
    kilim_error *error; /* of the call in hand; may be NULL */
} kl_gl_device;

/* Finds the current context's functions and limits. Set `desc` first. */
bool kl_gl_device_open(kl_gl_device *device);

/* False if the objects that were made since it was opened are gone, as when the context was lost. */
bool kl_gl_device_is_intact(const kl_gl_device *device);
void kl_gl_device_close(kl_gl_device *device);

/* Binds a framebuffer for drawing and reading, and sets the viewport. */
void kl_gl_bind_target(kl_gl_device *device, unsigned framebuffer, const int viewport[4]);

/* Makes a texture without filters, and binds it to a unit. */
unsigned kl_gl_create_texture(const kl_gl_device *device, kl_gl_unit unit);
void kl_gl_bind_texture(const kl_gl_device *device, kl_gl_unit unit, unsigned texture);

/* Fills in the error, and is false. */
#ifdef __GNUC__
__attribute__((format(printf, 3, 4)))
#endif
bool kl_gl_fail(const kl_gl_device *device, kilim_error_code code, const char *format, ...);

/* For after OpenGL has allocated something: fails if it has run out of memory, or lost the context. */
bool kl_gl_check(const kl_gl_device *device);

/* As realloc for an array, and fills in the error where that fails. */
void *kl_gl_resize(const kl_gl_device *device, void *block, size_t count, size_t size);
void kl_gl_free(const kl_gl_device *device, void *block);

/* Zeroed is empty. */
#define KL_GL_ARRAY(type)       \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

/* Makes room for `wanted` items. False without memory. */
#define KL_GL_RESERVE(device, array, wanted) \
    ((wanted) <= (array).capacity ||         \
     kl_gl_grow(device, &(array).items, &(array).capacity, wanted, sizeof *(array).items))
#define KL_GL_APPEND(device, array, item) \
    (KL_GL_RESERVE(device, array, (array).count + 1) && ((array).items[(array).count++] = (item), true))
bool kl_gl_grow(const kl_gl_device *device, void *items, size_t *capacity, size_t wanted, size_t size);

static inline int kl_gl_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int kl_gl_max(int a, int b)
{
    return a > b ? a : b;
}

#endif
