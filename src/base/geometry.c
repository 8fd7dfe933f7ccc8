#include "base/geometry.h"

kl_box kl_transform_box(const kilim_transform *transform, kl_box box)
{
    kl_box around = KL_NO_BOX;
    for (int i = 0; i < 4; i++) {
        kilim_point corner = {i & 1 ? box.right : box.left, i & 2 ? box.bottom : box.top};
        around = kl_box_around(around, kl_transform_point(transform, corner));
    }
    return around;
}

kilim_transform kl_transform_chain(kilim_transform first, kilim_transform then)
{
    kilim_point origin = kl_transform_point(&then, (kilim_point){first.x0, first.y0});
    return (kilim_transform){.xx = then.xx * first.xx + then.xy * first.yx,
                             .yx = then.yx * first.xx + then.yy * first.yx,
                             .xy = then.xx * first.xy + then.xy * first.yy,
                             .yy = then.yx * first.xy + then.yy * first.yy,
                             .x0 = origin.x,
                             .y0 = origin.y};
}

kilim_transform kl_rotation(double degrees)
{
    double radians = fmod(degrees, 360) * (KL_PI / 180);
    double sine = sin(radians), cosine = cos(radians);
    if (fmod(degrees, 90) == 0) {
        sine = round(sine);
        cosine = round(cosine);
    }
    return (kilim_transform){.xx = cosine, .yx = sine, .xy = -sine, .yy = cosine};
}
