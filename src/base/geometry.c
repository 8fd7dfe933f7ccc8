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

/* The C library's sin and cos differ between machines in their last bits, and so would the paths of bodies. Within 45
 * degrees of a right angle, ten terms of their Taylor series are as precise as a double. */
kilim_transform kl_rotation(double degrees)
{
    degrees = fmod(degrees, 360);
    double quarters = floor(degrees / 90 + 0.5), radians = (degrees - 90 * quarters) * (KL_PI / 180);
    double sine = 1, cosine = 1;
    for (int n = 18; n > 0 && radians != 0; n -= 2) {
        sine = 1 - sine * radians * radians / (n * (n + 1));
        cosine = 1 - cosine * radians * radians / (n * (n - 1));
    }
    sine *= radians;
    for (int turns = (int)kl_clamp(quarters, -4, 4) & 3; turns > 0; turns--) {
        double old_sine = sine;
        sine = cosine;
        cosine = 0 - old_sine;
    }
    return (kilim_transform){.xx = cosine, .yx = sine, .xy = -sine, .yy = cosine};
}
