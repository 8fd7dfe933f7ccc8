/* An image layer, which may repeat. */
#include "scene/scene.h"

/* The copies of an image along one axis. */
typedef struct copies {
    const kl_axis *axis;
    kl_fixed start, size;
    bool repeats;
} copies;

/* The start of the first copy that a pixel at or after `from` shows. So none is listed that falls between pixels. */
static kl_fixed next_copy(const copies *c, kl_fixed from)
{
    if (!c->repeats) return from < c->start + c->size ? c->start : INT64_MAX;
    kl_fixed shown = kl_axis_sample(c->axis, kl_axis_first(c->axis, from));
    return shown - ((shown - c->start) % c->size + c->size) % c->size;
}

bool kl_scene_add_image(kl_scene *scene, const kl_pass *pass)
{
    const kilim_layer *layer = pass->layer;
    const kilim_image *image = layer->info.image;
    kl_stamp stamp = image ? kl_stamp_of(image, (kilim_area){0, 0, image->info.width, image->info.height})
                           : kl_cell_stamp(layer->map, NULL, 0, 0);
    stamp.box = kl_box_moved(stamp.box, 0, -stamp.box.top);
    stamp.paint.color = pass->paint.color;

    kl_fixed_point shift = kl_pass_shift(pass, &scene->params);
    copies across = {&scene->params.lens.x, shift.x, kl_to_fixed(stamp.box.right), image && layer->info.repeat_x};
    copies down = {&scene->params.lens.y, shift.y, kl_to_fixed(stamp.box.bottom), image && layer->info.repeat_y};
    kl_fixed_box region = scene->list.region;
    uint32_t index = KL_NO_STAMP;
    for (kl_fixed y = next_copy(&down, region.top); y < region.bottom; y = next_copy(&down, y + down.size)) {
        for (kl_fixed x = next_copy(&across, region.left); x < region.right; x = next_copy(&across, x + across.size)) {
            if (index == KL_NO_STAMP) index = kl_scene_share_stamp(scene, pass, stamp);
            if (index == KL_NO_STAMP || !KL_APPEND(scene->allocator, scene->list.quads, (kl_quad){x, y, index, 0}))
                return false;
        }
    }
    return true;
}
