/* The list builder hands a frame to a back end outside the library: as commands, or as plain quads. */
#ifndef KL_VIEW_LIST_BUILDER_H
#define KL_VIEW_LIST_BUILDER_H

#include "view/frame.h"
#include "view/glow.h"
#include "view/scene_cache.h"
#include <kilim/commands.h>
#include <kilim/draw_list.h>

enum {
    KL_SHAPE_IMAGE_SIDE = 256
};

typedef struct kl_list_builder {
    const kilim_allocator *allocator;
    const kilim_view_desc *desc;
    kl_frame frame; /* that is being listed */
    kl_scene_cache cache;
    kl_glow glow;

    /* shape_images.c */
    uint64_t shape_epoch; /* rises when the caller would paint its shapes differently */
    kilim_image *shape_canvas;
    KL_ARRAY(uint64_t) shape_key;

    /* commands.c */
    kilim_command_list command_list;
    KL_ARRAY(kilim_command) commands;
    KL_ARRAY(kilim_instance) instances;
    KL_ARRAY(kilim_rect) clips;
    KL_ARRAY(kilim_stamp) stamps;

    /* plane_lists.c */
    kilim_warp warp, roll;
    KL_ARRAY(kilim_warp_strip) strips;
    kilim_warp_strip roll_strip;

    /* draw_list.c */
    kilim_draw_list draw_list;
    KL_ARRAY(kilim_quad) quads;
    KL_ARRAY(kilim_area) areas;
    uint64_t serial;
} kl_list_builder;

/* For a zeroed one. `desc` must outlive it. */
void kl_list_builder_init(kl_list_builder *builder, const kilim_map *map, const kilim_view_desc *desc);
void kl_list_builder_clear(kl_list_builder *builder);

/* Frees the images that it made and no longer uses, where they are past `budget` bytes. That ends its last list. */
void kl_list_builder_trim(kl_list_builder *builder, size_t budget);

/* Starts a frame. Each of the following needs one, and is false only without memory. */
void kl_list_builder_begin(kl_list_builder *builder, const kl_frame *frame, bool has_shapes);

/* Has the builder's scene list an area of the frame, with images in place of shapes. */
bool kl_list_builder_build(kl_list_builder *builder, kilim_area area);

/* shape_images.c: replaces the SHAPE commands of the scene's list, which is that of a window. */
bool kl_list_builder_paint_shapes(kl_list_builder *builder, kl_window window);

/* quads.c: appends to `quads` what an area of the frame shows. */
bool kl_list_builder_add_quads(kl_list_builder *builder, kilim_area area);

#endif
