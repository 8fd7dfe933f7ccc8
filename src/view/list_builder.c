#include "view/list_builder.h"

#include "view/overlays.h"

void kl_list_builder_init(kl_list_builder *builder, const kilim_map *map, const kilim_view_desc *desc)
{
    builder->allocator = &map->store->allocator;
    builder->desc = desc;
    kl_scene_init(&builder->cache.scene, map);
}

void kl_list_builder_clear(kl_list_builder *builder)
{
    kl_scene_clear(&builder->cache.scene);
    kl_glow_clear(&builder->glow, builder->allocator);
    KL_FREE_ALL(builder->allocator, builder->shape_canvas, builder->shape_key.items, builder->commands.items,
                builder->instances.items, builder->clips.items, builder->stamps.items, builder->quads.items,
                builder->areas.items, builder->strips.items);
}

void kl_list_builder_trim(kl_list_builder *builder, size_t budget)
{
    kl_scene_cache_trim(&builder->cache, &(kl_textures){0}, budget);
}

void kl_list_builder_begin(kl_list_builder *builder, const kl_frame *frame, bool has_shapes)
{
    builder->frame = *frame;
    builder->glow.images_used = 0;
    /* An image of shapes must have all that touch it, also where it reaches beyond the area that is being listed. */
    if (has_shapes) builder->frame.params.shape_margin = KL_SHAPE_MARGIN + KL_SHAPE_IMAGE_SIDE + 2;
    kl_frame_params params = kl_frame_sample_params(&builder->frame);
    kl_scene_cache_begin(&builder->cache, &params);
}

bool kl_list_builder_build(kl_list_builder *builder, kilim_area area)
{
    const kl_frame *frame = &builder->frame;
    kl_window window = kl_window_within(frame->window, area);
    int side = 1 << frame->coarseness;
    kl_window samples = {window.x * side, window.y * side, window.width * side, window.height * side};
    return kl_scene_cache_build(&builder->cache, kl_lens_region(&builder->cache.scene.list.lens, samples)) &&
           (frame->params.shape_margin == 0 || kl_list_builder_paint_shapes(builder, window)) &&
           kl_overlays_add(frame, &builder->cache.scene, window, &builder->glow);
}
