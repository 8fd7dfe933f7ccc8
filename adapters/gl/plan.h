/* The plan of a frame: the command list, turned into draws. Making it uploads all the art, stamps and cells that they
 * need, and draws nothing. So when a store fills up on the way, the plan can simply be made again. */
#ifndef KL_GL_PLAN_H
#define KL_GL_PLAN_H

#include "programs.h"

/* The attributes of shaders/area.glsl. Its area and its position count from the home of its lens. */
typedef struct kl_gl_instance {
    kl_gl_area area;
    kl_gl_point position;
    int32_t stamp;
    kl_gl_paint paint;
} kl_gl_instance;

typedef struct kl_gl_draw {
    const kl_gl_lens *lens; /* one of the plan's */
    kl_gl_area area;        /* holds all that it draws */
    kl_gl_sampler sampler;
    kilim_blend blend;
    bool reads_backdrop; /* the shader blends, with a copy of what lies behind. Its instances do not overlap. */
    kl_gl_job job;       /* GRID, TILES, QUADS or WARP */
    size_t first, count; /* of the plan's grids, or of its instances */
    kl_gl_tile_range tiles;
} kl_gl_draw;

/* What is known of one of the list's stamps. */
typedef struct kl_gl_known_stamp {
    const kl_gl_lens *lens; /* that it was found for; NULL if it has not been */
    kl_gl_stamp found;
    kl_gl_paint paint;
} kl_gl_known_stamp;

/* The picture that a warp lays. It starts at the bottom-left of its texture. */
typedef struct kl_gl_warped {
    unsigned texture;
    int height;
} kl_gl_warped;

typedef struct kl_gl_plan {
    kl_gl_device *device;
    kl_gl_stamps stamps;
    kl_gl_layers layers;
    uint64_t images_version;

    KL_GL_ARRAY(kl_gl_known_stamp) known;
    uint64_t known_version, known_epoch; /* of the list's stamps, and of ours */

    const kilim_command_list *list;
    kl_gl_lens lens, unzoomed_lens, frame_lens;
    KL_GL_ARRAY(kl_gl_draw) draws;
    KL_GL_ARRAY(kl_gl_instance) instances;
    const void *sources[2]; /* the first and the last layer of those, or the warp: to know the plan again by */
    KL_GL_ARRAY(kl_gl_grid) grids;
    size_t unzoomed_count; /* the first draws, which are made at zoom 1 and then enlarged */
    bool reads_backdrop;   /* every draw does whose blend mode is not the normal one */
    kl_gl_warped warped;
} kl_gl_plan;

/* For a zeroed one. */
void kl_gl_plan_init(kl_gl_plan *plan, kl_gl_device *device);

/* For one of the view's planes. On success the stores' textures are bound. After a failure, clear it. */
bool kl_gl_plan_make(kl_gl_plan *plan, kilim_view *view, size_t plane);

/* A plan that draws a warp's strips, in place of the commands of `list`. */
bool kl_gl_plan_make_warp(kl_gl_plan *plan, const kilim_command_list *list, const kilim_warp *warp,
                          kl_gl_warped warped);

/* Frees all that it holds; it can be used again. */
void kl_gl_plan_clear(kl_gl_plan *plan, bool has_context);

size_t kl_gl_plan_texture_bytes(const kl_gl_plan *plan);

#endif
