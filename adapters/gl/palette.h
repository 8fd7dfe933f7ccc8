/* A layer's palette: the kinds of cell that it holds, each with the address of the stamp that it now shows.
 * Cells on the GPU are indices into it, so neither an animation nor a zoom has to touch them. */
#ifndef KL_GL_PALETTE_H
#define KL_GL_PALETTE_H

#include "stamps.h"

enum {
    KL_GL_PALETTE_LIMIT = 1 << 16
};

typedef struct kl_gl_kind {
    kilim_cell cell; /* with its flips */
    int32_t stamp;
    bool is_animated;
} kl_gl_kind;

/* All that the stamps depend on, besides the time. */
typedef struct kl_gl_palette_state {
    kl_gl_scale scale;
    uint64_t stamps_epoch, tiles_version, tint;
    kilim_filter filter;
    bool is_faded; /* by its colour or its blend mode */
} kl_gl_palette_state;

typedef struct kl_gl_palette {
    kl_gl_table indices;           /* from a cell to its kind */
    KL_GL_ARRAY(kl_gl_kind) kinds; /* the first is the empty cell */
    bool has_overflowed;           /* some cells got no index */

    int32_t address; /* in the store of cells */
    size_t room;     /* for kinds, there */
    size_t found;    /* the first kinds, which have their stamps */
    kl_gl_palette_state state;
    double time;
    bool has_animations;
    kl_gl_sampler sampler; /* that serves all the stamps */
    kilim_rect reach;      /* holds them all */
} kl_gl_palette;

/* Turns a chunk's cells into indices, and adds the kinds that are new. A zeroed palette is empty. */
bool kl_gl_palette_index(kl_gl_palette *palette, const kl_gl_device *device, const kilim_cell *cells,
                         uint16_t *indices);

/* Brings the stamps up to date, and uploads what has changed. False without memory, or if a store is full. */
bool kl_gl_palette_update(kl_gl_palette *palette, kl_gl_store *store, kl_gl_stamps *stamps,
                          const kilim_command *command, const kl_gl_lens *lens, double time);

void kl_gl_palette_clear(kl_gl_palette *palette, const kl_gl_device *device);

#endif
