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
