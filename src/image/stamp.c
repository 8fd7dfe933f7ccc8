#include "image/stamp.h"

kl_stamp kl_stamp_of(const kilim_image *image, kilim_area source)
{
    return (kl_stamp){.image = image,
                      .source = source,
                      .box = {0, 0, source.width, source.height},
                      .cosine = 1,
                      .paint = {.tint = KL_WHITE, .color = KL_WHITE}};
}

static kilim_transform rotation_of(const kl_stamp *stamp)
{
    return (kilim_transform){.xx = stamp->cosine, .yx = stamp->sine, .xy = -stamp->sine, .yy = stamp->cosine};
}

void kl_stamp_turn(kl_stamp *stamp, double degrees, kilim_point about)
{
    if (degrees == 0) return;
    kilim_transform turn = kl_rotation(degrees), total = kl_transform_chain(rotation_of(stamp), turn);
    stamp->cosine = total.xx;
    stamp->sine = total.yx;

    /* Turning about the position instead moves the pivot, so move the box to bring it back. */
    kilim_point moved = kl_transform_point(&turn, about), back = {about.x - moved.x, about.y - moved.y};
    stamp->box = kl_box_moved(stamp->box, back.x * stamp->cosine + back.y * stamp->sine,
                              back.y * stamp->cosine - back.x * stamp->sine);
}

kl_box kl_stamp_bounds(const kl_stamp *stamp)
{
    if (kl_stamp_is_upright(stamp)) return stamp->box;
    kilim_transform rotation = rotation_of(stamp);
    return kl_transform_box(&rotation, stamp->box);
}

/* The middle row and the middle column stand for all of the art. */
static uint32_t probed_alpha(const kl_stamp *stamp, int index)
{
    kilim_area source = stamp->source;
    int x = index < source.width ? index : source.width / 2,
        y = index < source.width ? source.height / 2 : index - source.width;
    return kl_alpha(stamp->image->pixels[(ptrdiff_t)(source.y + y) * stamp->image->info.width + source.x + x]);
}

bool kl_stamp_is_see_through(const kl_stamp *stamp, bool by_paint)
{
    enum {
        NEARLY = 8 /* levels of alpha */
    };
    const kl_paint *paint = &stamp->paint;
    bool is_faded = by_paint && ((paint->color.a & paint->tint.a) != 255 || paint->blend != KILIM_BLEND_NORMAL);
    int count = stamp->source.width + stamp->source.height, visible = 0, even = 0;
    uint32_t most = 0;
    for (int i = 0; i < count && most < 255; i++)
        if (probed_alpha(stamp, i) > most) most = probed_alpha(stamp, i);
    if (!most || (most == 255 && !is_faded)) return false;
    for (int i = 0; i < count; i++) {
        uint32_t alpha = probed_alpha(stamp, i);
        visible += alpha > 0;
        even += alpha > 0 && alpha + NEARLY >= most;
    }
    return 4 * even >= 3 * visible;
}
